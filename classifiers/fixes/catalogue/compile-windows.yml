- id: too-many-sections
  title: An object file has more sections than the Windows format allows
  when: {stage: compile, message: 'C1128|too many sections|string table overflow|\.obj\W?: \W?(file|File) too big'}
  certainty: known
  priority: specific
  changes: project
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: This file is too large for an ordinary object file.
  cases:
    - {when: {message: 'C1128'}, values: {flag: /bigobj}}
    - values: {flag: '-Wa,-mbig-obj'}
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1128.md
  example: "C:\\src\\bindings.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj"
  near_miss: "C:\\src\\bindings.cpp(90): fatal error C1004: unexpected end-of-file found"

- id: msvc-out-of-heap
  title: Visual C++ runs out of heap space
  when: {stage: compile, message: '\b(C1060|C1002|C1076|C3859)\b'}
  certainty: known
  text:
    cmake: "Use the 64-bit compiler: configure a new build folder with `-T host=x64`."
    default: "Use the 64-bit compiler: build from the x64 Native Tools Command Prompt."
  why: The compiler ran out of memory.
  check: For MSBuild, pass `/p:PreferredToolArchitecture=x64`. Fewer parallel jobs and a larger page file help too.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1060.md
  example: "C:\\src\\ops.h(210): fatal error C1060: compiler is out of heap space"
  near_miss: "C:\\src\\ops.h(210): fatal error C1061: compiler limit: blocks nested too deeply"

- id: gcc-flag-given-to-msvc
  title: A GCC flag is passed to Visual C++
  when: {message: 'D8021\b[^\n]*?\W(?P<option>/W[\w=+-]+)'}
  certainty: known
  changes: project
  values:
    place:
      pip, setuptools: "`extra_compile_args` in `setup.py`"
      cmake: "`CMakeLists.txt`"
      default: the project's build files
  text: Remove `${option}` and the other GCC flags from ${place}.
  why: Visual C++ does not have them.
  check: They start with a hyphen there. In CMake, you can keep them under `if(NOT MSVC)`; in `setup.py`, they are in `extra_compile_args`.
  source: https://github.com/MicrosoftDocs/cpp-docs/issues/679
  example: "cl : Command line error D8021 : invalid numeric argument '/Wextra'"
  near_miss: "cl : Command line warning D9002 : ignoring unknown option '-O3'"

- id: msvc-options-clash
  title: Two Visual C++ options exclude each other
  when: {message: 'D8016\b\W+(?P<first>/[\w:+-]+)\W[^/\n]*(?P<second>/[\w:+-]+)'}
  certainty: known
  text: Remove `${first}` or `${second}` from the project's flags.
  why: They cannot be used together.
  check: One of them may come from the `CL` environment variable.
  cases:
    - when: {message: '/RTC'}
      text: Build the Release configuration (`--config Release`).
      why: In a Debug build, `${first}` and `${second}` clash.
      check: Or remove one of the two flags.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/tool-errors/command-line-error-d8016.md
  example: "cl : Command line error D8016 : '/O2' and '/RTC1' command-line options are incompatible"
  near_miss: "cl : Command line warning D9025 : overriding '/W3' with '/W4'"

- id: msvc-source-encoding
  title: Visual C++ reads UTF-8 sources in the local code page
  when:
    - {stage: compile, message: 'C2001\b|C3688\b|C2220\b|C4819\b|C2015\b', log: 'C4819\b'}
    - {stage: compile, message: 'Unicode support requires compiling with /utf-8'}
    - {stage: compile, message: 'C2001\b\W*(常量中有换行符|常數中包含新行字元|定数が 2 行目|상수에 줄 바꿈)'}
  certainty: known
  priority: specific
  values:
    flag: /utf-8
    compiler: msvc
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: Visual C++ reads these UTF-8 sources in your system's code page.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/reference/utf-8-set-source-and-executable-character-sets-to-utf-8.md
  example: |
    C:\src\menu.cpp(1): warning C4819: The file contains a character that cannot be represented in the current code page (936).
    C:\src\menu.cpp(52): error C2001: newline in constant
  near_miss: 'C:\src\menu.cpp(52): error C2001: newline in constant'

- id: windows-min-max-macros
  title: windows.h defines min and max as macros
  when:
    - {code: C2589, message: '\W\(\W'}
    - {stage: compile, message: 'macro "(min|max)" (requires|passed) \d arguments'}
  certainty: known
  changes: project
  text: Define `NOMINMAX` for the whole project (`-DNOMINMAX`).
  why: Without it, `<windows.h>` defines `min` and `max` as macros, which breaks `std::min` and `std::max`.
  check: Or write `(std::max)(a, b)`.
  cases:
    - when: [{message: 'macro "', facts: {compiler: '^(gcc|clang|apple)'}}, {message: 'macro "', log: '(?i)arduino'}, {message: 'macro "', facts: {os_family: false}}]
      text: Add `#undef min` and `#undef max` after the header that defines them.
      why: These macros break `std::min` and `std::max`.
  source: https://github.com/eProsima/Fast-DDS/issues/665
  example: "C:\\src\\clip.h(84): error C2589: '(': illegal token on right side of '::'"
  near_miss: "C:\\src\\clip.h(84): error C2589: 'constant': illegal token on right side of '::'"

- id: math-constants-hidden
  title: M_PI is not defined without _USE_MATH_DEFINES
  when: {kind: undeclared-name, subject: '^M_(PI(_[24])?|E|SQRT2|SQRT1_2|LN2|LN10|LOG2E|LOG10E|[12]_PI|2_SQRTPI)$'}
  certainty: known
  priority: specific
  changes: project
  values:
    flag:
      mingw, msvc: -D_USE_MATH_DEFINES
      linux, macos: -D_GNU_SOURCE
      default: -D_USE_MATH_DEFINES
  text: "Turn on the maths constants: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: "`${subject}` is not part of standard C or C++."
  check: The file must also include `<math.h>` or `<cmath>`.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/c-runtime-library/math-constants.md
  example: "C:\\src\\angle.cpp(7): error C2065: 'M_PI': undeclared identifier"
  near_miss: "C:\\src\\angle.cpp(7): error C2065: 'M_TAU': undeclared identifier"

- id: windows-byte-ambiguous
  title: std::byte clashes with the byte of the Windows headers
  when: {stage: compile, message: 'C2872\W+byte\W|reference to \Wbyte\W is ambiguous'}
  certainty: known
  changes: project
  text: Remove `using namespace std;`, or include `<windows.h>` before it.
  why: C++17's `std::byte` clashes with the `byte` of the Windows headers.
  check: With Visual C++, defining `_HAS_STD_BYTE=0` also works.
  source: https://github.com/gcherchi/FastAndRobustMeshArrangements/issues/17
  example: "C:\\Kits\\10\\Include\\shared\\rpcndr.h(192): error C2872: 'byte': ambiguous symbol"
  near_miss: "C:\\src\\main.cpp(19): error C2872: 'Node': ambiguous symbol"

- id: winsock-include-order
  title: windows.h is included before winsock2.h
  when:
    - {code: [C2011, C2375], file: '(?i)(ws2def|winsock2?|ws2ipdef)\.h$'}
    - {stage: compile, message: 'include winsock2\.h before windows\.h|WinSock\.h has already been included'}
  certainty: known
  priority: specific
  changes: project
  text: Include `<winsock2.h>` before `<windows.h>`.
  why: Otherwise the old `<winsock.h>` comes first, and the two clash.
  check: Or define `WIN32_LEAN_AND_MEAN` for the whole project.
  example: "C:\\Kits\\10\\Include\\shared\\ws2def.h(240): error C2011: 'sockaddr': 'struct' type redefinition"
  near_miss: "C:\\src\\types.h(24): error C2011: 'Point': 'struct' type redefinition"

- id: windows-sdk-headers-missing
  title: Visual C++ cannot find the Windows SDK or its own standard headers
  when:
    code: C1083
    subject: '(?i)^(io|basetsd|corecrt|crtdbg|windows|winsock2|winapifamily|sdkddkver|winres|std(io|lib|def|arg)|assert|math|string|float|ctype|limits|malloc|excpt|vcruntime)\.h$|^(iostream|string|vector|cstdio|cstddef|algorithm|memory)$'
  certainty: known
  priority: specific
  text: In the Visual Studio Installer, add the Windows SDK under "Desktop development with C++".
  why: The compiler cannot find its header `${subject}`.
  check: >-
    If it is installed, build from the "x64 Native Tools Command Prompt", which sets `INCLUDE`. In a Visual Studio project, retarget it to your
    SDK.
  source: https://github.com/shizhuolin/PyCTP/issues/7
  example: "C:\\Python311\\include\\pyconfig.h(59): fatal error C1083: Cannot open include file: 'io.h': No such file or directory"
  near_miss: "C:\\src\\main.c(5): fatal error C1083: Cannot open include file: 'app_io.h': No such file or directory"

- id: posix-header-on-windows
  title: The code includes a POSIX header that Windows does not have
  when:
    - {code: C1083, subject: &posix '^(unistd|pthread|dirent|dlfcn|getopt|strings|termios|netdb|poll|pwd|libgen|semaphore|syslog|err|execinfo|regex|glob|grp|ifaddrs|endian|sys/(time|socket|mman|wait|ioctl|resource|select|param|uio|un|file|times|epoll)|netinet/\w+|arpa/inet)\.h$'}
    - {kind: header-not-found, subject: *posix, facts: {os_family: windows}}
  known_when: {subject: '^(termios|pwd|grp|syslog|sys/(wait|epoll|ioctl|un))\.h$'}
  priority: specific
  changes: project
  values: {instead: the Windows equivalent}
  text: Build this in WSL.
  why: "`${subject}` is a POSIX header, so this code is for Linux or macOS."
  check: Cygwin or MSYS2 may work too. To port it, guard the include with `#ifndef _WIN32`, and use ${instead}.
  cases:
    # Code that is meant for Windows too often includes these by mistake.
    - when: {subject: '^(unistd|strings)\.h$', facts: {installer: false}}
      text: Put `#ifndef _WIN32` and `#endif` around the `#include` of `${subject}`.
      why: Windows does not have that header, and the code may not need it.
      check: If functions are then missing, look in `<io.h>` and `<process.h>`. If the project is only for Linux and macOS, build it in WSL.
    - {when: {subject: '^unistd'}, values: {instead: '`<io.h>` and `<process.h>`'}}
    - {when: {subject: '^(pthread|semaphore)'}, values: {instead: '`std::thread`, or a pthreads port (`vcpkg install pthreads`)'}}
    - {when: {subject: 'socket|netinet|arpa|netdb|select'}, values: {instead: '`<winsock2.h>` and `<ws2tcpip.h>`'}}
    - {when: {subject: 'time'}, values: {instead: '`<chrono>` or `<time.h>`'}}
    - {when: {subject: '^dirent'}, values: {instead: '`<filesystem>`, or a port (`vcpkg install dirent`)'}}
  source:
    - https://github.com/FLIF-hub/FLIF/issues/262
    - https://github.com/msys2/msys2/issues/110
  example: "C:\\src\\main.c(6): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"
  near_miss: "C:\\src\\main.c(6): fatal error C1083: Cannot open include file: 'units.h': No such file or directory"

- id: mingw-without-threads
  title: MinGW with the win32 thread model has no std::thread or std::mutex
  when:
    - {kind: undeclared-name, message: &threads '\W(std::)?(mutex|recursive_mutex|thread|this_thread|condition_variable|once_flag)\W+(in namespace \Wstd|is not a member of \Wstd|has not been)', log: '(?i)mingw'}
    - {kind: undeclared-name, message: *threads, facts: {os_family: windows, compiler: '^(gcc|mingw)'}}
  certainty: known
  priority: specific
  text: Switch to a MinGW-w64 with posix threads, such as MSYS2's.
  why: Before GCC 13, the win32 thread model has no `std::thread` or `std::mutex`.
  check: "`g++ -v` shows the model. When cross-compiling, use `x86_64-w64-mingw32-g++-posix`."
  source: https://github.com/doitsujin/dxvk/issues/1880
  example: "C:/mingw64/src/queue.h:12:8: error: 'mutex' in namespace 'std' does not name a type"
  near_miss: "/home/ada/src/queue.h:12:8: error: 'mutex' in namespace 'std' does not name a type"

- id: msvc-secure-crt
  title: Visual C++ rejects standard C functions as unsafe
  when: {stage: compile, message: '(?i)error\W+C4996\b[^\n]*(unsafe|_CRT_SECURE_NO_WARNINGS|POSIX name|_WINSOCK_DEPRECATED)'}
  certainty: known
  priority: specific
  changes: project
  text: Define `${macro}` for the project, under C/C++ > Preprocessor.
  why: This is only a warning, which `/sdl` or `/WX` makes an error.
  cases:
    - {when: {message: 'POSIX name'}, values: {macro: _CRT_NONSTDC_NO_WARNINGS}}
    - {when: {message: '_WINSOCK'}, values: {macro: _WINSOCK_DEPRECATED_NO_WARNINGS}}
    - values: {macro: _CRT_SECURE_NO_WARNINGS}
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/c-runtime-library/security-features-in-the-crt.md
  example: "C:\\src\\load.c(14): error C4996: 'fopen': This function or variable may be unsafe. Consider using fopen_s instead."
  near_miss: "C:\\src\\load.c(14): warning C4996: 'fopen': This function or variable may be unsafe. Consider using fopen_s instead."

- id: msvc-string-literals
  title: Visual C++ refuses a string literal as char* or as a wide string
  when: {code: [C2440, C2664], message: '\Wconst (char|wchar_t) \[\d+\]\W to \W(char \*|wchar_t \*|LPW?STR|LPCWSTR)|\Wconst char \*\W to \WLPCWSTR'}
  certainty: known
  changes: project
  cases:
    - when: {message: 'const char [^\n]*WSTR'}
      text: Write the string as `L"…"`.
      why: The project is built for Unicode, so Windows functions take wide strings.
      check: Or call the `…A` form of the function, or set Character Set to Multi-Byte.
    - text: Make that pointer a `const char *`.
      why: String literals are `const`, which Visual C++ now enforces.
      check: Or add `/Zc:strictStrings-`, or set Conformance mode to No.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/reference/zc-strictstrings-disable-string-literal-type-conversion.md
  example: "C:\\src\\main.cpp(9): error C2440: 'initializing': cannot convert from 'const char [6]' to 'char *'"
  near_miss: "C:\\src\\main.cpp(9): error C2440: 'initializing': cannot convert from 'Widget *' to 'char *'"

- id: msvc-precompiled-header-expected
  title: A source file does not include the project's precompiled header
  when: {code: C1010}
  certainty: known
  changes: project
  text: Set this file to "Not Using Precompiled Headers", under Properties > C/C++ > Precompiled Headers.
  why: It does not include the project's precompiled header.
  check: Or make `pch.h` or `stdafx.h` its first `#include`.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1010.md
  example: "C:\\src\\codec.cpp(310): fatal error C1010: unexpected end of file while looking for precompiled header."
  near_miss: "C:\\src\\codec.cpp(310): fatal error C1004: unexpected end-of-file found"

- id: msvc-needs-option
  title: Visual C++ needs an option or a define for this code
  when: {tool: cl}
  certainty: known
  values:
    compiler: msvc
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  cases:
    - when: {code: C1041}
      values:
        flag: /FS
      why: Parallel compilers write to the same `.pdb` file.
      check: Keep the build folder out of OneDrive, and away from virus scanners.
    - when: {message: 'C atomic support is not enabled|C atomics require C11'}
      values:
        flag: /std:c11 /experimental:c11atomics
      why: Visual C++ has C11 atomics from 17.5 on, but off by default.
    - when: {code: C3016}
      values:
        flag: /openmp:llvm
      why: The default, OpenMP 2.0, needs a signed loop index.
      check: Or change the index to `int`.
    - when: {code: [C2065, C2146], message: '\W(not|and|or)\W(: undeclared|$)'}
      values:
        flag: /permissive-
      why: Visual C++ knows `and`, `or` and `not` only in that mode.
    - when: {message: 'experimental/filesystem> header[^\n]*deprecated'}
      values:
        flag: /D_SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING
      text: "Allow `<experimental/filesystem>`: ${compile_flag_how}."
      run: ${compile_flag_command}
      why: Visual C++ has deprecated it.
      check: The lasting fix is `<filesystem>` with `/std:c++17`.
    - when: {code: C2011, message: '\Wtimespec\W'}
      values:
        flag: /DHAVE_STRUCT_TIMESPEC
      why: "`<time.h>` and the old pthreads port both define `timespec`."
    - when: {message: 'Macro definition of v?snprintf conflicts'}
      text: Remove the project's `#define snprintf _snprintf`.
      why: Since Visual Studio 2015, the C library has `snprintf`.
    - when: {code: C2760, file: '(?i)combaseapi\.h$'}
      text: Retarget the project to a Windows 10 SDK.
      why: SDK 8.1 does not compile in conforming mode.
      check: Or remove `/permissive-` (set Conformance mode to No).
    - when: {message: 'requires MFC shared dll'}
      text: Set "Use of MFC" to "Use MFC in a Shared DLL".
      why: With `/MD`, MFC must be the shared one (`_AFXDLL`).
      check: Or switch the runtime library to `/MT`.
    - when: {message: '\W(_BitScan(Forward|Reverse)64|_umul128|__popcnt64|_mm_(popcnt_u64|crc32_u64|cvtsi128_si64))\W'}
      text: Build for x64, in a new build folder.
      why: This intrinsic exists only on 64-bit targets.
      check: Use `-A x64` for CMake, or the x64 Native Tools prompt.
    - when: {code: C4235}
      text: Build for Win32, or replace the `__asm` block with intrinsics.
      why: Visual C++ has inline assembly only for 32-bit x86.
    - when: {code: [C2951, C2872], file: '(?i)torch[/\\]', message: 'C2951|\Wstd\W: ambiguous'}
      certainty: possible
      text: "Remove `/permissive-`: set C/C++ > Language > Conformance mode to No."
      why: Older libtorch headers do not compile in that mode.
      check: Or upgrade libtorch. It needs Visual Studio 2017 or newer.
    - when: {message: 'No Target Architecture'}
      text: Include `<windows.h>` before the other Windows headers.
      why: They need it to name the architecture.
    - when: {code: C2872, message: '\W(?P<name>ACCESS_MASK|IServiceProvider|Rectangle|IDataObject|Polygon)\W'}
      text: Remove the `using namespace` line, or include `<windows.h>` before it.
      why: A library's `${name}` clashes with that of the Windows headers.
    - when: {code: C2491}
      certainty: possible
      text: Define the library's export macro, which usually ends in `_EXPORTS`.
      why: Its own functions are being compiled as `dllimport`.
      check: To compile its sources into your own program, define its static macro instead. The header with `__declspec(dllexport)` names both.
    - when: {code: [C2275, C2143], file: '\.c$', message: 'illegal use of this type as an expression|before \Wtype\W'}
      certainty: possible
      text: Move this declaration to the start of its block.
      why: Before Visual Studio 2013, C code had to follow C89.
      check: Or build with a newer Visual Studio. With a newer one, look for a mistake on the line before.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/reference/fs-force-synchronous-pdb-writes.md
  example:
    - |
      C:\src\mesh.cpp : fatal error C1041: cannot open program database 'C:\src\vc143.pdb'; if multiple CL.EXE write to the same .PDB file, please use /FS
    - |
      C:\Kits\10\um\winnt.h(173): fatal error C1189: #error:  "No Target Architecture"
    - |
      C:\src\grab.c(40): error C2275: 'size_t' : illegal use of this type as an expression
  near_miss: "C:\\src\\mesh.cpp(40): error C2011: 'Vertex': 'struct' type redefinition"

- id: gcc-extension-on-msvc
  title: The code uses a GCC or POSIX extension that Visual C++ lacks
  when: {tool: cl, kind: [undeclared-name, compile-error]}
  certainty: known
  changes: project
  text: ${port}.
  why: Visual C++ has no ${extension}.
  check: Or build with MinGW or clang-cl.
  cases:
    - when: {message: '\Wssize_t\W'}
      text: Add `#include <BaseTsd.h>` and `typedef SSIZE_T ssize_t;` under `#ifdef _MSC_VER`.
      why: Visual C++ has no `ssize_t`.
      check: ""
    - when: {message: '\W(?P<function>strn?casecmp)\W'}
      text: Define `strcasecmp` as `_stricmp`, and `strncasecmp` as `_strnicmp`, under `#ifdef _MSC_VER`.
      why: Visual C++ has no `${function}`.
      check: ""
    - when: {message: '\W__attribute__\W'}
      values:
        extension: "`__attribute__`"
        port: Put the attribute under `#ifdef __GNUC__`
    - when: {message: '\W__PRETTY_FUNCTION__\W'}
      values:
        extension: "`__PRETTY_FUNCTION__`"
        port: Use `__FUNCSIG__` on that line
    - when: {message: '\W(?P<function>__builtin_(clz|ctz|popcount|expect|prefetch|bswap)\w*)\W'}
      values:
        extension: "`${function}`"
        port: Use the matching function from `<intrin.h>` or C++20's `<bit>`
    - when: {code: [C2131, C2057, C2466]}
      certainty: possible
      values: {extension: 'variable-length arrays, which GCC and Clang allow', port: 'Replace the array with a `std::vector` or `malloc`'}
      check: This is the cause if that line declares an array whose size is not a constant.
  source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/compiler-error-c2131.md
  example: "C:\\src\\grid.cpp(31): error C2131: expression did not evaluate to a constant"
  near_miss: "C:\\src\\grid.cpp(31): error C2065: 'cell_count': undeclared identifier"

- id: windows-api-level
  title: The Windows headers hide functions of newer Windows versions
  when:
    - {kind: undeclared-name, subject: '^(inet_(pton|ntop)|GetTickCount64|WSAPoll|InitOnceExecuteOnce|(Initialize|Acquire|Release)SRWLock\w*|SRWLOCK|CONDITION_VARIABLE|CreateFile2|FILE_SKIP_\w+|CancelIoEx|GetFinalPathNameByHandle[AW]?|CreateSymbolicLink[AW]?|GetSystemTimePreciseAsFileTime|SetProcessDPIAware)$', log: '(?i)mingw'}
    - {kind: undeclared-name, subject: '^(_tfopen|_wfopen(_s)?|_O_(RDONLY|BINARY|TEXT)|_MAX_PATH|_stricmp)$', tool: gcc, log: '(?i)\bmsys2?\b'}
  values: {flag: -D_WIN32_WINNT=0x0A00}
  text: "Target Windows 10: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: MinGW's headers hide `${subject}` for older Windows versions.
  check: If that changes nothing, the header is not included (`<ws2tcpip.h>` for sockets), or this is the old MinGW and not MinGW-w64.
  cases:
    - when: {subject: '^_'}
      text: Build from the MINGW64 or UCRT64 shell, with that environment's GCC.
      why: The plain MSYS compiler does not have `${subject}`.
      check: "`gcc -dumpmachine` must end in `mingw32`."
  source:
    - https://github.com/finalburnneo/FBNeo/issues/1157
  example: "C:/mingw64/src/net.cpp:22:9: error: 'inet_pton' was not declared in this scope"
  near_miss: "/home/ada/src/net.cpp:22:9: error: 'inet_pton' was not declared in this scope"

- id: mingw-headers-too-old
  title: An old MinGW lacks part of the Windows API
  when:
    - kind: undeclared-name
      subject: '^((THREAD|PROCESS)_INFORMATION_CLASS|P?WIN32_MEMORY_RANGE_ENTRY|[GS]etThreadDescription|DPI_AWARENESS_CONTEXT\w*)$'
      log: &mingw '(?i)mingw|tdm-gcc|strawberry|w64devkit'
      tool: [gcc, clang]
    - {kind: header-not-found, subject: '(?i)^(intrin|dinput|xinput|d3d1[12](_\d)?|dxgi(\d_\d)?|dwrite(_\d)?|dwmapi|shellscalingapi|versionhelpers|afunix)\.h$', log: *mingw, tool: [gcc, clang], facts: {os_family: windows}}
  priority: specific
  text: Install a current MinGW-w64, such as MSYS2's, and put it first on `PATH`.
  why: Your MinGW's headers lack `${subject}`.
  check: "`where gcc` shows which one runs. If it is current, compile with `-D_WIN32_WINNT=0x0A00`. Or build with Visual Studio."
  source: [https://github.com/arvidn/libtorrent/issues/7321, https://github.com/godotengine/godot/issues/6227]
  example: "C:/mingw64/src/pool.c:90:5: error: unknown type name 'THREAD_INFORMATION_CLASS'"
  near_miss: "C:/mingw64/src/pool.c:90:5: error: unknown type name 'THREAD_POOL_STATE'"
