# MSVC and MinGW: files and tools that the linker cannot find or read.

- id: python-debug-library
  title: A Debug build asks for Python's debug library
  when:
    - stage: link
      message: '(?P<name>python\d+t?_d\.lib)'
    - kind: undefined-symbol
      symbol: '_Py_(RefTotal|NegativeRefcount|(INC|DEC)REF_)'
  certainty: known
  priority: specific
  text: Build the Release configuration.
  why: A Debug build needs Python's debug library, which is not installed by default.
  check: RelWithDebInfo works too. Or run Python's installer again, and select "Download debug binaries".
  example: |
    LINK : fatal error LNK1104: cannot open file 'python311_d.lib'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'python311.lib'

- id: python-import-library
  title: The linker cannot find Python's import library
  when:
    code: [LNK1104, LNK1181]
    message: '(?P<name>python\d+t?\.lib)'
  priority: specific
  text: Add the `libs` folder of your full Python installation to `LIB`.
  why: "`${name}` is there; virtual environments and the embeddable Python lack it."
  check: '`python -c "import sys; print(sys.base_prefix)"` prints the installation to look in.'
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk1104
  example: |
    LINK : fatal error LNK1104: cannot open file 'python311.lib'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'python311_d.lib'

- id: windows-sdk-libraries
  title: The Windows SDK's or MSVC's own libraries are not on the path
  when:
    code: [LNK1104, LNK1181]
    message: '(?i)\b(?P<name>(kernel32|user32|advapi32|gdi32|shell32|ole32|uuid|ws2_32|ntdll|(lib)?ucrtd?|msvcrtd?|msvcprtd?|libcmtd?|libcpmtd?|oldnames|(lib)?vcruntimed?|delayimp|atls|mfc\d+u?d?)\.lib)'
  certainty: known
  priority: specific
  text: In the Visual Studio Installer, add the Windows SDK and the MSVC build tools for your architecture.
  why: "`${name}` comes with them."
  check: >-
    Some projects also need ATL, MFC or the Spectre-mitigated libraries. If all is installed, build from the x64 Native Tools Command Prompt
    (`vcvarsall.bat`), or retarget the project to your SDK.
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk1104
  example: |
    LINK : fatal error LNK1104: cannot open file 'kernel32.lib'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'kernels.lib'

- id: unix-library-on-windows
  title: A Unix-only library is requested on Windows
  when:
    - code: [LNK1104, LNK1181]
      message: '(^|[\s''"“‘«])(?P<name>m|pthread|dl|rt|stdc\+\+|util|gomp)\.lib'
    - code: LNK1218
      nearby: 'LNK4044: .*/l(?P<name>m|pthread|dl|rt)\b'
    - kind: library-not-found
      message: '-l(?P<name>dl|rt|util)(\s|:|$)'
      facts: {os_family: windows}
  certainty: known
  priority: specific
  changes: project
  text: Remove `${name}` from the linked libraries on Windows.
  why: It is a Unix library that this toolchain does not have.
  check: In CMake, link it only `if(UNIX)`, or use `Threads::Threads` and `${CMAKE_DL_LIBS}`. In `setup.py`, drop it from `libraries`.
  example: |
    LINK : fatal error LNK1181: cannot open input file 'm.lib'
  near_miss: |
    LINK : fatal error LNK1181: cannot open input file 'llvm.lib'

- id: boost-auto-link
  title: Boost's auto-linking asks for a variant that is not there
  when:
    code: [LNK1104, LNK1181]
    message: '(?P<name>(lib)?boost_\w+-(vc|clang)[\w-]+\.lib)'
  certainty: known
  priority: specific
  text: Add Boost's `stage\lib` folder to the linker's library directories.
  why: Boost's headers ask for `${name}` by themselves.
  check: >-
    If that file is missing, build this variant with `b2` (`gd` is Debug, and a leading `lib` is static). If CMake or vcpkg supplies Boost, define
    `BOOST_ALL_NO_LIB`.
  source: [https://github.com/introlab/rtabmap/issues/678, https://github.com/lballabio/QuantLib/issues/486]
  example: |
    LINK : fatal error LNK1104: cannot open file 'libboost_thread-vc143-mt-gd-x64-1_82.lib'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'booster.lib'

- id: deepspeed-probes
  title: DeepSpeed probes for Linux-only libraries on Windows
  when:
    code: LNK1181
    message: '\b(aio|cufile)\.lib'
  certainty: known
  priority: specific
  text: To install DeepSpeed on Windows, set the variable `DS_BUILD_OPS` to `0`.
  why: It tests for libaio and cuFile, which exist only on Linux.
  check: If the program goes on, these lines are harmless. Uninstall DeepSpeed if you do not use it.
  source: [https://github.com/6Morpheus6/deepspeed-windows-wheels/issues/2, https://github.com/unslothai/unsloth/issues/1909]
  example: |
    LINK : fatal error LNK1181: cannot open input file 'aio.lib'
  near_miss: |
    LINK : fatal error LNK1181: cannot open input file 'audio.lib'

- id: import-library-not-produced
  title: A library of the same solution produced no .lib
  when:
    code: [LNK1104, LNK1181]
    message: '(?P<name>[\w.+-]+)\.lib'
    log: '(?i)\b${name}\.dll\b|BUILD_SHARED_LIBS(:BOOL)?=(ON|1|TRUE)'
    facts: {provider: false}
  changes: project
  text:
    cmake: "Export the DLL's symbols: ${in_build_folder}."
    default: Export the DLL's functions with `__declspec(dllexport)`.
  run:
    cmake: cmake . -DCMAKE_WINDOWS_EXPORT_ALL_SYMBOLS=ON
  why: MSVC writes no `${name}.lib` for a DLL that exports nothing.
  check: Or build a static library (`-DBUILD_SHARED_LIBS=OFF`). If the DLL is missing too, look for an earlier error.
  source: [https://github.com/zxing-cpp/zxing-cpp/issues/77, https://github.com/ttroy50/cmake-examples/issues/76]
  example: |
    geo.vcxproj -> C:\map\build\Release\geo.dll
    LINK : fatal error LNK1181: cannot open input file 'Release\geo.lib'
  near_miss: |
    LINK : fatal error LNK1181: cannot open input file 'Release\geo.lib'

- id: lib-not-on-path
  title: MSVC cannot find a library that we do not know
  when:
    # In a Visual Studio solution, a missing library is usually one of its own projects, which failed or was not built.
    - code: [LNK1104, LNK1181]
      message: '(^|[\s''"“‘«])(?P<name>[\w.+-]+\.lib)'
      facts: {provider: false, build_system: 'setuptools|cargo|direct'}
    - code: [LNK1104, LNK1181]
      message: '(^|[\s''"“‘«])(?P<name>[\w.+-]+\.lib)'
      prose: '\b(installed|downloaded|dependenc|sdk\b|vcpkg|nuget|my (own )?(project|program|app))'
      facts: {provider: false}
  unless:
    - facts: {name: '^(optimized|debug|general)\.lib$'}
  priority: fallback
  text: Add the folder that holds `${name}` to `LIB`, or to the linker's library directories.
  why: The linker cannot find that file.
  check: If you do not have it, install or build it for the same architecture. If this solution builds it, look for an earlier error.
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk1104
  example: |
    I downloaded the gauge SDK.
    LINK : fatal error LNK1181: cannot open input file 'gauge.lib'
  near_miss:
    - |
      LINK : fatal error LNK1181: cannot open input file '..\Release\gauge.lib'
    - |
      LINK : fatal error LNK1181: cannot open input file 'gauge.lib'

- id: dll-given-to-linker
  title: A DLL is linked in place of its import library
  when:
    - code: LNK1107
      message: '(?i)\.dll\b'
    - stage: link
      message: 'Did you specify a DLL instead of an import library'
  certainty: known
  priority: specific
  changes: project
  text: Link the library's `.lib` file in place of its `.dll`.
  why: MSVC links a DLL only through its import library.
  check: Keep the DLL next to the program. For an imported CMake target, set `IMPORTED_IMPLIB`.
  example: |
    C:\sdk\bin\cam.dll : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'cam.lib'

- id: resource-compiler-missing
  title: The linker cannot run rc.exe or mt.exe
  when:
    code: LNK1158
  certainty: known
  priority: specific
  text: Add the Windows SDK folder that holds `rc.exe` to `PATH`.
  why: Older toolsets do not find it in newer SDKs.
  check: Look for the `x64` folder under `C:\Program Files (x86)\Windows Kits\10\bin`. Install the Windows SDK if it is missing.
  source: https://github.com/FreeRDP/FreeRDP/issues/4655
  example: |
    LINK : fatal error LNK1158: cannot run 'rc.exe'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'rc.lib'

- id: coff-conversion
  title: An old cvtres.exe fails to convert resources
  when:
    code: LNK1123
  priority: specific
  text: Install Visual Studio 2010 SP1.
  why: Its old `cvtres.exe` stops working once .NET 4.5 is installed.
  check: Or link with `/INCREMENTAL:NO`. `where cvtres` shows which copy runs.
  source: https://github.com/danoli3/Multithreaded-Ray-Tracer/issues/5
  example: |
    LINK : fatal error LNK1123: failure during conversion to COFF: file invalid or corrupt
  near_miss: |
    LINK : fatal error LNK1120: 2 unresolved externals

- id: too-many-exports
  title: A MinGW DLL exports more than 65,535 symbols
  when:
    stage: link
    message: 'export ordinal too large|too many exported symbols'
  certainty: known
  priority: specific
  text: Link with `-Wl,--exclude-all-symbols`, and mark the API with `dllexport`.
  why: A DLL can export only 65,535 symbols, and MinGW exports all by default.
  check: Or build Release, or a static library. In Rust, drop `cdylib` or `dylib` from `crate-type` if unused.
  example: |
    C:/mingw64/bin/ld.exe: error: export ordinal too large: 70211
  near_miss: |
    C:/mingw64/bin/ld.exe: cannot find -lordinal

- id: coreutils-link
  title: Git's link command is run in place of MSVC's linker
  when:
    log: 'link(\.exe)?: (extra operand|unknown option)|Try .(/usr/bin/)?link(\.exe)? --help'
  certainty: known
  priority: specific
  text: Build from the x64 Native Tools Command Prompt.
  why: The `link` that ran is Git Bash's Unix tool, not Microsoft's linker.
  check: If you have no such prompt, install the Visual Studio Build Tools with "Desktop development with C++". In CI, use the `cmd` or `pwsh` shell.
  source: [https://github.com/ilammy/msvc-dev-cmd/issues/25, https://github.com/rust-lang/cargo/issues/3687]
  example: |
    error: linking with `link.exe` failed: exit code: 1
      = note: /usr/bin/link: extra operand 'C:\tool\main.o'
  near_miss: |
    error: linking with `link.exe` failed: exit code: 1120

- id: libtool-no-undefined
  title: Libtool builds a DLL only with -no-undefined
  when:
    log: 'libtool: +error: can.t build \S+ shared library unless -no-undefined'
  certainty: known
  priority: specific
  changes: project
  text: Build with libtool's `-no-undefined` flag.
  run: make LDFLAGS=-no-undefined
  why: libtool makes a DLL only with it.
  check: Do not pass it to `configure`. The lasting fix is to add it to the library's `_la_LDFLAGS` in `Makefile.am`.
  source: [https://github.com/strukturag/libheif/issues/28, https://github.com/oetiker/rrdtool-1.x/pull/1090]
  example: |
    libtool:   error: can't build x86_64-w64-mingw32 shared library unless -no-undefined is specified
  near_miss: |
    libtool:   error: cannot find the library 'libgeo.la'

- id: link-path-with-space
  title: A space splits a path on MSVC's link command
  when:
    - code: [LNK1104, LNK1181]
      subject: '(?i)^([a-z]:[\\/](Program|Users[\\/][^\\/]+)\.obj|Files([\\/].*|\.obj)|\(x86\)[\\/].*|Studio([\\/].*|\.obj))$'
  certainty: known
  priority: specific
  text: Put quotes around the library path that has a space in it.
  why: "`${subject}` is one half of that path."
  check: Or move the project or library to a folder without spaces.
  source: [https://github.com/microsoftarchive/redis/issues/412, https://github.com/electron/electron/issues/1919]
  example: |
    LINK : fatal error LNK1104: cannot open file 'C:\Program.obj'
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'C:\game\program.obj'

- id: python-init-function
  title: A Python extension has no init function of its name
  when:
    code: [LNK2001, LNK2019]
    symbol: '^_?PyInit_'
  changes: project
  text: Give the `Extension` in `setup.py` the same name as the module in the code.
  why: No source file defines `${symbol}`.
  check: >-
    Look for `PyInit_`, `PYBIND11_MODULE` or the `.pyx` file's name. Code with `Py_InitModule` is for Python 2. A plain library for ctypes needs
    an empty function of that name.
  source: [https://github.com/axcheron/pydasm/issues/2, https://github.com/fiorix/nitgen-bsp/issues/8]
  example: |
    LINK : error LNK2001: unresolved external symbol PyInit_gauge
  near_miss: |
    gauge.obj : error LNK2001: unresolved external symbol GaugeInit_all
