# MSVC and MinGW: inputs that were built with different runtimes, toolsets or architectures.

- id: msvc-debug-and-release
  title: Debug and Release code are linked together
  when:
    - stage: link
      message: '_ITERATOR_DEBUG_LEVEL|Debug\b.*\bM[DT]_\w+Release|Release\b.*\bM[DT]d_\w+Debug'
    - kind: undefined-symbol
      symbol: '^(__imp_)?_*(CrtDbgReportW?|(calloc|malloc|free)_dbg|invalid_parameter)$'
  certainty: known
  priority: specific
  text: "Build the program and all its libraries in the same configuration: all Release, or all Debug."
  why: This link mixes the two.
  check: If a prebuilt library comes only as Release, build Release or RelWithDebInfo (`--config Release` for CMake).
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk2038
  example: |
    geo.lib(point.obj) : error LNK2038: mismatch detected for '_ITERATOR_DEBUG_LEVEL': value '0' doesn't match value '2' in main.obj
  near_miss: |
    geo.lib(point.obj) : error LNK2038: mismatch detected for '_MSC_VER': value '1800' doesn't match value '1900' in main.obj

- id: msvc-runtime-library
  title: The static (/MT) and DLL (/MD) runtimes are linked together
  when:
    - stage: link
      nearby: ['MTd?_Static', 'MDd?_Dynamic']
    - code: LNK2005
      message: ['(?i)\b(libcmtd?|libcpmtd?|libucrtd?)\.lib', '(?i)\b(msvcrtd?|msvcprtd?|ucrtd?|vcruntimed?)\.lib']
    - code: LNK2005
      message: '(?i)\b(msvcprtd?|libcpmtd?)\.lib'
    - code: [LNK2001, LNK2019]
      symbol: '^__imp__?[a-z_]+$'
      log: 'LNK4098'
    - kind: undefined-symbol
      symbol: '^__imp__?(strn?(cat|cpy|cmp|dup|tok)|strto[dl]|m?alloc|calloc|realloc|free|fopen|fclose|fread|fwrite|rand|qsort|getenv|wassert)$'
      nearby: '\.obj\b'
  known_when:
    - {log: 'LNK(2005|2038|4098)|MTd?_Static'}
  priority: specific
  values:
    how:
      cmake: >-
        Set `CMAKE_MSVC_RUNTIME_LIBRARY` to `MultiThreadedDLL` or `MultiThreaded` for all of them; GoogleTest needs `-Dgtest_force_shared_crt=ON`
        for `/MD`.
      cargo: "`-C target-feature=+crt-static` selects `/MT` for Rust."
      default: In Visual Studio, it is C/C++ > Code Generation > Runtime Library.
  text: "Build the program and all its libraries with the same runtime library: all `/MD`, or all `/MT`."
  why: This link mixes the two.
  check: ${how} vcpkg's `-static` triplets use `/MT`, and `-static-md` uses `/MD`.
  source:
    - https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk2038
    - https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk2005
    - https://github.com/mlabbe/nativefiledialog/issues/20
  example:
    - |
      geo.lib(point.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in main.obj
    - |
      LIBCMT.lib(free.obj) : error LNK2005: _free already defined in MSVCRT.lib(MSVCR120.dll)
  near_miss: |
    MSVCRT.lib(MSVCR120.dll) : error LNK2005: _round already defined in compat.obj

- id: msvc-toolset-too-old
  title: A library was built by a newer MSVC than the one that links
  when:
    kind: undefined-symbol
    symbol: '^(__imp_)?_*(std_(find|search|min|max|reverse|count|remove|mismatch|replace|swap_ranges|init_once|bitset|adjacent|unique|rotate|system_error|fs_|atomic_)\w*|CxxFrameHandler4|GSHandlerCheck_EH4|Thrd_sleep_for|Cnd_timedwait_for\w*)(@\d+)?$'
  certainty: known
  priority: specific
  text: Update Visual Studio, and build with its latest toolset.
  why: A static library was built with a newer MSVC than yours.
  check: Or rebuild that library from source with your version.
  source: [https://github.com/uxlfoundation/oneDNN/issues/1861, https://github.com/BugSplat-Git/my-qt-crasher/issues/44]
  example: |
    geo.lib(index.obj) : error LNK2001: unresolved external symbol __std_find_trivial_4
  near_miss: |
    geo.lib(index.obj) : error LNK2001: unresolved external symbol geo_find_trivial

- id: msvc-toolset-differs
  title: A library is tied to another MSVC version
  when:
    - code: C1047
    - code: LNK2038
      message: '_MSC_VER'
    - code: [C1900, LNK1257]
      nearby: 'C1047|C1900'
  certainty: known
  priority: specific
  text: Rebuild the project and its libraries from clean, with the same Visual Studio version.
  why: One input was made by another compiler version.
  check: For a prebuilt library, update or switch to the Visual Studio that built it.
  source: [https://github.com/GrognardsFromHell/TemplePlus/issues/543, https://github.com/winsiderss/systeminformer/issues/1737]
  example: |
    LINK : fatal error C1047: The object or library file 'geo.lib' was created with an older compiler than other objects; rebuild old objects and libraries
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'geo.lib'

- id: msvc-legacy-stdio
  title: A library predates the Universal C Runtime
  when:
    - kind: undefined-symbol
      symbol: '^(__imp_)?_*(iob_func|iob)$'
    - code: [LNK2001, LNK2019]
      symbol: '^(__imp_)?_*(v?f?printf|v?sn?w?printf|sscanf|fscanf|vscprintf)$'
  certainty: known
  priority: specific
  text: Add `legacy_stdio_definitions.lib` to the linker's inputs.
  why: A library was built for the C runtime from before Visual Studio 2015.
  check: Or rebuild that library with your compiler.
  cases:
    - when: {symbol: iob}
      text: Rebuild the library that uses `${symbol}` with your compiler.
      check: "`legacy_stdio_definitions.lib` does not have this symbol."
  source: [https://github.com/libusb/libusb/issues/533, https://github.com/tomdalling/opengl-series/issues/8]
  example: |
    jpeg.lib(error.obj) : error LNK2019: unresolved external symbol __imp___iob_func referenced in function report
  near_miss: |
    view.obj : error LNK2019: unresolved external symbol log_printf referenced in function report

- id: mingw-runtime-differs
  title: Objects come from different Windows toolchains
  when:
    kind: undefined-symbol
    symbol: '^(__imp_)?_*(acrt_iob_func|gxx_personality_(sj0|seh0)|Unwind_SjLj_\w+|mingw_\w+printf|chkstk_ms|ms_vsnprintf|intrinsic_setjmpex|security_cookie|security_check_cookie|GSHandlerCheck)$'
  unless:
    code: [LNK2001, LNK2019]
    symbol: 'security_c|GSHandler|acrt_iob'
  priority: specific
  text: Rebuild the static library with the same toolchain as your program.
  why: It was built with MSVC or another MinGW, whose runtime has `${symbol}`.
  check: In MSYS2, update with `pacman -Syu`, and take all packages from one environment, such as UCRT64. `where gcc` shows a second MinGW on `PATH`.
  source: [https://github.com/rust-lang/rust/issues/47048, https://github.com/msys2/MINGW-packages/issues/3531]
  example: |
    C:/mingw64/bin/ld.exe: libgeo.a(log.o):log.c:(.text+0x1c): undefined reference to `__imp___acrt_iob_func'
  near_miss: |
    C:/mingw64/bin/ld.exe: libgeo.a(log.o):log.c:(.text+0x1c): undefined reference to `geo_log_func'

- id: msvc-machine-type
  title: 32-bit and 64-bit inputs are linked together
  when:
    - code: LNK1112
    - stage: link
      message: 'machine type \w+ conflicts with'
    - code: [LNK2001, LNK2019, LNK1120]
      log: 'LNK4272'
  certainty: known
  priority: specific
  text:
    cmake: Configure a new build folder for your libraries' architecture, usually with `-A x64`.
    default: Build for your libraries' architecture, usually from the x64 Native Tools Command Prompt.
  why: This link mixes different architectures, such as 32-bit and 64-bit.
  check: In Visual Studio, select the x64 platform. Python must have the same architecture too. Clean the old objects first.
  source: https://github.com/curl/curl/issues/1165
  example: |
    geo.lib(point.obj) : fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'
  near_miss: |
    geo.lib(point.obj) : error LNK2001: unresolved external symbol machine_type

- id: msvc-safeseh
  title: A 32-bit input has no safe exception handler table
  when:
    - code: [LNK2026, LNK1281]
    - stage: link
      message: 'is not compatible with SEH'
  certainty: known
  text: Link with `/SAFESEH:NO`.
  why: An input, usually assembly, has no table of safe exception handlers.
  check: In Visual Studio, that is Linker > Advanced > Image Has Safe Exception Handlers. Or assemble it with `ml /safeseh`.
  example: |
    crc.obj : error LNK2026: module unsafe for SAFESEH image.
  near_miss: |
    crc.obj : error LNK2001: unresolved external symbol _crc_table

- id: static-library-declared-as-dll
  title: Headers declare a static library's functions as DLL imports
  when:
    - kind: undefined-symbol
      symbol: '^_?_imp__?(curl_|glew|_glew|xml[A-Z]|XML_|pcre2?_|lzma_|zmq_|archive_|nghttp2_|yaml_|sodium_|crypto_|ares_|FLAC__|al[A-Z]|cairo_|mysql_|ssh_|zip_)'
    - kind: undefined-symbol
      message: '_imp_|__declspec\(dllimport\)'
      prose: '\bstatically\b|\bstatic (\w+ )?(lib|link|build|version)|\b(as|link|linking|built?) static\b'
      facts: {provider: false}
    - kind: undefined-symbol
      message: '_imp_|__declspec\(dllimport\)'
      log: '-windows-static\b'
      facts: {provider: false}
    - kind: undefined-symbol
      symbol: '^_?_imp__?[a-z]\w{2,}_[a-z]'
      facts: {provider: false, origin: false, symbol_count: '>=2'}
  unless:
    - message: 'std::(basic_|_X|locale)|\b_?_imp___\w'
      facts: {provider: false}
    - log: 'LNK4098'
    - symbol: '^(getopt|pthread_)'
  priority: specific
  changes: project
  text: Define the library's "static" macro for your code, such as `CURL_STATICLIB` or `GLEW_STATIC`.
  why: Without it, the header expects `${symbol}` to come from a DLL.
  check: The header tests that macro just before `dllimport`. If you meant to use the DLL, link its import library, for the same architecture.
  source: [https://github.com/jedisct1/libsodium/issues/247, https://github.com/Zeex/subhook/issues/48]
  example:
    - |
      C:/mingw64/bin/ld.exe: get.o:get.c:(.text+0x10): undefined reference to `__imp_curl_easy_init'
    - |
      vcpkg install gauge:x64-windows-static
      meter.obj : error LNK2001: unresolved external symbol __imp_gauge_read
  near_miss: |
    get.c:(.text+0x10): undefined reference to `curl_easy_init'

- id: windows-entry-point
  title: The entry point does not fit the Windows subsystem
  when:
    - kind: undefined-symbol
      symbol: '^_?(w?WinMain(@16)?|SDL_main)$'
    - code: [LNK2001, LNK2019]
      symbol: '^_?main$'
    - code: LNK1561
  priority: specific
  changes: project
  text:
    msvc, msbuild: Link with `/SUBSYSTEM:CONSOLE` if your program has `main`, or `/SUBSYSTEM:WINDOWS` if it has `WinMain`.
    default: Add the file that has `main` to the link.
  why: The linker finds no entry point.
  check:
    msvc, msbuild: If it has neither, add the file with `main`, or build a library.
    default: For `wmain` or `wWinMain`, add `-municode`. For a DLL, add `-shared`.
  cases:
    - when: {log: 'SDL3'}
      text: Add `#include <SDL3/SDL_main.h>` to the file that has `main`.
      why: In SDL 3, that header supplies the entry point.
      check: Declare it as `int main(int argc, char **argv)`.
    - when: {log: 'SDL'}
      text: Define `SDL_MAIN_HANDLED` before you include `SDL.h`.
      why: SDL renames your `main`, so the linker finds no entry point.
      check: Or declare `int main(int argc, char **argv)`, and link `SDL2main` before `SDL2` (with MinGW, `-lmingw32 -lSDL2main -lSDL2`).
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk2019
  example: |
    MSVCRT.lib(exe_winmain.obj) : error LNK2019: unresolved external symbol WinMain referenced in function invoke_main
  near_miss: |
    app.obj : error LNK2019: unresolved external symbol WindowMain referenced in function main

- id: winrt-not-linked
  title: C++/WinRT code lacks WindowsApp.lib
  when:
    kind: undefined-symbol
    symbol: '^(__imp_)?_?(WINRT_\w+|Ro(Initialize|GetActivationFactory|Originate\w+|ActivateInstance)|Windows(Create|Delete)String\w*)(@\d+)?$'
  certainty: known
  priority: specific
  text: Add `WindowsApp.lib` to the linker's inputs.
  why: "`${symbol}` is a Windows Runtime function."
  check: "`runtimeobject.lib` works too."
  source: [https://github.com/microsoft/Windows-classic-samples/pull/428, https://github.com/natsuk4ze/gal/pull/286]
  example: |
    toast.obj : error LNK2019: unresolved external symbol WINRT_IMPL_RoGetActivationFactory referenced in function show
  near_miss: |
    toast.obj : error LNK2019: unresolved external symbol RotateToast referenced in function show

- id: msys-compiler-in-use
  title: MSYS2's own GCC runs in place of the MinGW one
  when: {stage: [compile, link], nearby: '/usr/lib/gcc/\w+-pc-(msys|cygwin)/', log: '\b(MINGW|UCRT|CLANG)64\b'}
  priority: specific
  text: "Install MinGW's GCC: run this in your MINGW64 or UCRT64 shell, then rebuild from clean."
  run: pacman -S $MINGW_PACKAGE_PREFIX-gcc
  why: The MSYS `gcc` ran, which does not build native Windows programs.
  check: "`gcc -dumpmachine` must end in `mingw32`. Libraries must be `mingw-w64-` packages too."
  source: https://www.msys2.org/docs/environments/
  example:
    - |
      me@pc UCRT64 ~/tide
      $ make
      /usr/lib/gcc/x86_64-pc-msys/13.3.0/../../../../x86_64-pc-msys/bin/ld: main.o:main.c:(.text+0x1e): undefined reference to `_kbhit'
  near_miss:
    - |
      me@pc UCRT64 ~/tide
      $ make
      C:/msys64/ucrt64/bin/../lib/gcc/x86_64-w64-mingw32/13.2.0/../../../../x86_64-w64-mingw32/bin/ld.exe: main.o:main.c:(.text+0x1e): undefined reference to `tide_open'
