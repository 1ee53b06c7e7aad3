# Symbols whose names differ between two parts of a program, or that are defined twice or not at all.

- id: libtorch-string-abi
  title: PyTorch and other C++ code use different std::string ABIs
  when:
    - kind: undefined-symbol
      symbol: '(?i)std:: ?string\b|__cxx11|abi:cxx11'
      log: '(?i)libtorch|Found torch|find_package\(Torch'
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^(c10|at|torch|caffe2)::.*(std::string|__cxx11|abi:cxx11)'
  unless:
    facts: {os_family: 'windows|macos'}
  priority: specific
  text: Build your code and its libraries with the same `_GLIBCXX_USE_CXX11_ABI` value as PyTorch.
  why: "`std::string` has two ABIs, and this link mixes them."
  check: >-
    `torch.compiled_with_cxx11_abi()` gives PyTorch's value; wheels before 2.7 use 0. With system libraries, use the "cxx11 ABI" download of
    libtorch.
  source: [https://github.com/pytorch/pytorch/issues/14684, https://github.com/BIGBALLON/PyTorch-CPP/issues/7]
  example: |
    -- Found Torch: /opt/libtorch/lib/libtorch.so
    demo.cpp:(.text+0x88): undefined reference to `YAML::LoadFile(std::string const&)'
  near_miss: |
    -- Found Torch: /opt/libtorch/lib/libtorch.so
    demo.cpp:(.text+0x88): undefined reference to `demo::run(int)'

- id: string-abi
  title: Two parts use different std::string ABIs
  when:
    - kind: [undefined-symbol, symbol-not-found]
      facts: {abi_mismatch: 'yes'}
    - kind: [undefined-symbol, symbol-not-found]
      facts: {string_abi: old}
    - kind: [undefined-symbol, symbol-not-found]
      facts: {string_abi: new, origin: library}
    # CentOS and RHEL before version 8 have only the old ABI.
    - kind: [undefined-symbol, symbol-not-found]
      facts: {string_abi: new}
      log: '(?i)pre-?(built|compiled)|_GLIBCXX_USE_CXX11_ABI|(centos|rhel) ?[67]|devtoolset|(gcc|gnu)[ /-]4\.\d'
  unless:
    - facts: {origin: own}
    - facts: {provider_linked: 'no'}
    - facts: {os_family: macos}
    - code: [LNK2001, LNK2019]
    - facts: {provider: '^(libstdcxx|fmt|spdlog)$'}
    - nearby: 'may conflict with lib${provider}'
  known_when:
    facts: {abi_mismatch: 'yes'}
  text: Rebuild the library that has this symbol with the same compiler and C++ ABI as your code.
  why: "`std::string` has two ABIs, and this link seems to mix them."
  check: >-
    For a prebuilt library with the old ABI, compile your code with `-D_GLIBCXX_USE_CXX11_ABI=0` (`=1` for the new one). `nm -C` on the library
    shows `__cxx11` for the new ABI.
  example:
    - |
      main.cpp:(.text+0x51): undefined reference to `YAML::LoadFile(std::string const&)'
    - |
      This is on CentOS 7.
      scan.cc:(.text+0x51): undefined reference to `bam::Reader::open(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&)'
  near_miss:
    - |
      main.cpp:(.text+0x51): undefined reference to `Config::load(char const*)'
    - |
      [ 40%] Built target birch
      main.cpp:(.text+0x21): undefined reference to `birch::load(std::string const&)'

- id: libcxx-and-libstdcxx
  title: Code built for libc++ is mixed with code built for libstdc++
  when:
    - kind: undefined-symbol
      symbol: '^(vtable for |typeinfo for )?std::__(1|ndk1)::'
    - kind: [undefined-symbol, symbol-not-found]
      symbol: 'std::__1::'
      facts: {os_family: linux, origin: library}
    - kind: [undefined-symbol, symbol-not-found]
      message: 'std::(__cxx11::|string\b|basic_string<)|St7__cxx11|RKSs'
      facts: {os_family: macos}
    - kind: undefined-symbol
      message: 'std::__ndk1::'
      facts: {origin: library}
  unless:
    - symbol: '::filesystem::'
    - facts: {origin: own}
    - symbol: '^_?main$'
  text: Build the program and all its C++ libraries with the same compiler and `-stdlib` setting.
  why: This link mixes LLVM's libc++ with GCC's libstdc++.
  check: "`nm -C` on a library shows `std::__1` for libc++, and `std::__cxx11` for libstdc++."
  cases:
    - when: {symbol: '^(\w+ for )?std::(basic_)?(filebuf|[io]?fstream|[io]?stringstream|stringbuf)\b', message: '__ndk1', nearby: 'in archive \S+\.a\b'}
      text: Build with the latest NDK.
      why: A prebuilt library seems to come from a newer NDK than yours.
      check: If yours is as new, set `ANDROID_STL` to `c++_shared` for all parts of the app.
    - when: {message: 'std::__ndk1::'}
      text: Set `ANDROID_STL` to `c++_shared` for all parts of the app.
      why: "`${symbol}` needs the NDK's libc++."
      check: A prebuilt library for gnustl, which NDK r18 removed, must be rebuilt or replaced.
    - when: {symbol: '^(vtable for |typeinfo for )?std::__1::'}
      text: "Link libc++: use `clang++ -stdlib=libc++` for the link, or add `-lc++`."
      why: Some code was compiled for libc++, and the link lacks it.
      check: If it is linked already, build all C++ libraries with the same compiler and `-stdlib` setting.
  source: [https://github.com/flightaware/cpptcl/issues/8, https://github.com/gperftools/gperftools/issues/876]
  example:
    - |
      libcodec.a(frame.o): undefined reference to `std::__1::mutex::lock()'
    - |
      Undefined symbols for architecture x86_64:
        "db::open(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&)", referenced from:
            _main in main.o
  near_miss:
    - |
      libcodec.a(frame.o): undefined reference to `codec::mutex::lock()'
    - |
      Undefined symbols for architecture arm64:
        "db::open(std::__1::basic_string<char, std::__1::char_traits<char>, std::__1::allocator<char> > const&)", referenced from:
            _main in main.o

- id: extern-c
  title: A C header is included from C++ without extern "C"
  when:
    kind: undefined-symbol
    symbol: '(^|__cdecl )(av_|avcodec_|avformat_|avio_|avfilter_|avdevice_|sws_|swr_|lua_|luaL_|cblas_|x264_|[sdcz][a-z]{3,5}_\()\w*\(?[^:]*\)$'
  certainty: known
  priority: specific
  changes: project
  text: Wrap the library's `#include` lines, or the declaration, in `extern "C" { … }`.
  why: The library is written in C, but the linker looks for a C++ name.
  tried: 'extern "?C\b'
  example: |
    play.cpp:(.text+0x2b): undefined reference to `avformat_close_input(AVFormatContext**)'
  near_miss: |
    play.cpp:(.text+0x2b): undefined reference to `avformat_close_input'

- id: qt-moc
  title: moc has not run for a Q_OBJECT class
  when:
    - kind: undefined-symbol
      symbol: '::(staticMetaObject|qt_metacall|qt_metacast|metaObject)\b'
    - kind: undefined-symbol
      symbol: '^vtable for '
      log: '\bQt ?\d?\b|\bQ_OBJECT\b|qmake|\bmoc_|libQt'
  unless:
    symbol: '^(vtable for |__imp_)?(Q[A-Z][a-z]\w+|__cxxabiv1::\w+)(::|$)'
  priority: specific
  changes: project
  text:
    cmake: Set `CMAKE_AUTOMOC` to `ON`, and list the class's header among the target's sources.
    default: List the class's header in `HEADERS`, then run `qmake` again and rebuild.
  why: Qt's moc generates `${symbol}`, and its output is old or missing.
  check: With CMake, set `CMAKE_AUTOMOC`. If the class has no `Q_OBJECT`, one of its virtual functions is declared but not defined.
  source: [https://github.com/zealdocs/zeal/issues/721, https://github.com/LibreCAD/LibreCAD/issues/908]
  example: |
    Built with Qt 5.15.
    dial.cpp:(.text+0x2f): undefined reference to `vtable for Dial'
  near_miss: |
    dial.cpp:(.text+0x2f): undefined reference to `vtable for Dial'

- id: rtti-differs
  title: A library was built without RTTI
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^typeinfo for '
    facts: {symbol_count: '<=6'}
  unless:
    - symbol: '^vtable for |\)( const)?$'
    - symbol: '^typeinfo for std::'
  values:
    cxx_flag: -fno-rtti
  text: "Compile your code with `-fno-rtti`: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: Only type information is missing, so the library was probably built without it.
  check: Or rebuild the library with RTTI (for LLVM, `-DLLVM_ENABLE_RTTI=ON`). `nm -C` on it lists the class's `vtable` but no `typeinfo`.
  example: |
    pass.o:(.data.rel.ro+0x10): undefined reference to `typeinfo for llvm::FunctionPass'
  near_miss: |
    pass.cpp:(.text+0x10): undefined reference to `Pass::run()'

- id: gpu-template-not-instantiated
  title: One of the project's own GPU templates is not instantiated
  when:
    kind: undefined-symbol
    symbol: '^[^(]*<[^(]*\b(gpu|GPU\w*|CUDA\w*)\b'
    nearby: '\.cu\.o(bj)?\b|_gpu\.o\b|cudafe1'
  unless:
    facts: {origin: library}
  priority: fallback
  changes: project
  text: "Do a clean build: ${clean_how}."
  run: ${clean_command}
  why: "No library is missing: the project's own GPU template `${symbol}` has no instantiation in any object file."
  check: If a clean build fails too, the `.cu` file that defines the template needs an explicit instantiation for these types.
  example: |
    /usr/bin/ld: scale_gpu.o: in function `run()':
    scale.cudafe1.cpp:(.text+0x1c): undefined reference to `void ops::Scale<ops::gpu, double>(double*)'
  near_miss: |
    scale.cpp:(.text+0x1c): undefined reference to `ops::Scale(double*)'

- id: main-undefined
  title: An executable is linked from code that has no main
  when:
    kind: undefined-symbol
    symbol: '^_?main$'
  unless:
    - nearby: 'cmTC_|conftest'
    - code: [LNK2001, LNK2019]
  changes: project
  text: Add `-shared` to the command if it builds a library, or else the file that has `main`.
  why: The command links a program, but no input defines `main`.
  check: To compile one file only, add `-c`. For GoogleTest, link `gtest_main`. For Boost.Test, define `BOOST_TEST_MODULE`.
  example: |
    /usr/bin/ld: /usr/lib/x86_64-linux-gnu/Scrt1.o: in function `_start':
    (.text+0x17): undefined reference to `main'
  near_miss: |
    start.c:(.text+0x17): undefined reference to `main_loop'

- id: fcommon
  title: Old C code relies on -fcommon, which GCC 10 turned off
  when:
    - kind: duplicate-symbol
      nearby: '\(\.bss[.\w]*\+0x\w+\)'
      symbol: '^[A-Za-z_]\w*$'
    - kind: duplicate-symbol
      nearby: '\w\.h:\d+'
      symbol: '^[A-Za-z_]\w*$'
    - kind: duplicate-symbol
      symbol: '^[A-Za-z_]\w*$'
      log: '(?i)\bgcc[ -]?(v|version )?1\d\b|clang[ -]?(version )?1[1-9]\b|/gcc/[\w-]+/1\d[./]'
    # Apple's linker does not say whether the symbol is a variable.
    - kind: duplicate-symbol
      symbol: '^[a-z]\w*$'
      message: 'duplicate symbol \S+ in:\s+\S+\.o\s+\S+\.o\b'
      facts: {build_system: '^(make|autotools|cmake|setuptools)$'}
  unless:
    - message: '\.(cpp|cc|cxx|hpp|cu)\b|\(\.text'
    - symbol: '::|\(|^main$'
    - code: LNK2005
    - nearby: '[iI]n function .${symbol}|\.(cpp|cc|cxx)\.o\b'
    - {message: '(^|\s)/usr/include/\S+: multiple'}
  known_when:
    - message: '\(\.bss[.\w]*\+0x\w+\)'
    - message: '\.h:\d+: multiple'
  priority: specific
  values:
    c_flag: -fcommon
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: Several C files define `${symbol}`, which GCC 10 and clang 11 no longer accept.
  check: Clean the old objects first. The lasting fix is to declare it `extern` in the header, and define it in one `.c` file.
  tried: '-fcommon'
  example:
    - |
      /usr/bin/ld: view.o:(.bss+0x0): multiple definition of `verbose'; main.o:(.bss+0x0): first defined here
    - |
      duplicate symbol '_verbose' in:
          main.o
          view.o
      ld: 1 duplicate symbol for architecture arm64
      make: *** [viewer] Error 1
  near_miss: |
    view.c:(.text+0x0): multiple definition of `draw'; main.o:main.c:(.text+0x0): first defined here

- id: defined-in-header
  title: A C++ header defines a function or variable that is not inline
  when:
    - kind: duplicate-symbol
      symbol: '\)( const)?$'
      message: '(?P<header>[\w.+-]+\.(h|hh|hpp|hxx|cuh)):\d+: '
    - kind: duplicate-symbol
      symbol: '\)( const)?$'
      prose: 'header-only|single[- ]header|includ\w+ [^.\n]{0,40} (in|into|from|inside) (a |my )?(second|two|several|multiple|another|more than one)'
    - {kind: duplicate-symbol, symbol: '^[\w:]+::\w+$', nearby: '\.o\s+\S+\.o\b'}
  changes: project
  values:
    source:
      - "`${header}`"
      - its header
  text: Mark `${symbol}` as `inline` in ${source}.
  why: Each source file that includes the header gets its own copy.
  check: Or move its body into one source file. For a single-header library, define its `…_IMPLEMENTATION` macro in one file only.
  cases:
    - when: {symbol: '^[\w:]+::\w+$'}
      text: Declare `${symbol}` as `extern` in its header, and define it in one source file.
      why: Two source files define this variable.
      check: In C++17, you can mark it `inline` in the header instead.
  example:
    - |
      duplicate symbol 'viewer::scale' in:
          main.o
          draw.o
      ld: 1 duplicate symbol for architecture arm64
    - |
      /usr/bin/ld: b.o: in function `clamp(int)':
      /src/util.hpp:3: multiple definition of `clamp(int)'; a.o:/src/util.hpp:3: first defined here
    - |
      It happens once I include it in a second file.
      b.obj : error LNK2005: "int __cdecl clamp(int)" (?clamp@@YAHH@Z) already defined in a.obj
  near_miss: |
    /src/b.cpp:3: multiple definition of `clamp(int)'; a.o:/src/a.cpp:9: first defined here

- id: library-linked-twice
  title: Two libraries hold the same code
  when:
    - kind: duplicate-symbol
      message:
        - '(?P<first>[\w.+-]+)(\[\d+\])?\((?P<member>[\w+-]+)(\.c\w*)?\.o(bj)?\)'
        - '(?s)\(${member}(\.c\w*)?\.o(bj)?\).*?(?P<second>[\w.+-]+)(\[\d+\])?\(${member}(\.c\w*)?\.o(bj)?\)'
  unless:
    - facts: {second: '^${first}$'}
    - message: '(?i)\b(libcmt|libcpmt|libucrt|msvcp?rt)d?\.lib'
  priority: specific
  text: Remove `${first}` or `${second}` from the link.
  why: Both contain `${member}`, so one library is linked twice.
  check: If neither can go, build one of them to use the other's copy.
  source: [https://github.com/AppsFlyerSDK/AppsFlyerFramework/issues/58, https://github.com/zodiacon/TotalPE2/issues/5]
  example: |
    geo.lib(point.obj) : error LNK2005: geo_distance already defined in mapkit.lib(point.c.obj)
  near_miss: |
    geo.lib(point.obj) : error LNK2005: geo_distance already defined in mapkit.lib(route.obj)

- id: qt-module-not-linked
  title: A Qt module is used but not linked
  when:
    kind: undefined-symbol
    symbol: '(^|cdecl |thiscall )Q(NetworkAccessManager|(Tcp|Udp)Socket|TcpServer|SqlQuery|SerialPort|Printer|DomDocument|Svg(Renderer|Generator)|MediaPlayer|WebSocket)::~?Q'
  unless:
    facts: {link_line: 'Qt\d(Network|Sql|SerialPort|PrintSupport|Xml|Svg|Multimedia|WebSockets)'}
  changes: project
  text:
    cmake: Add `${module}` to Qt's `find_package` components, and link `Qt6::${module}` (or `Qt5::${module}`).
    default: Add `QT += ${key}` to the `.pro` file, and run qmake again.
  why: "`${symbol}` is in Qt's ${module} module."
  check: With CMake, link `Qt6::${module}`. If it is linked already, that Qt is for another compiler or architecture.
  cases:
    - {when: {symbol: 'QSql'}, values: {module: Sql, key: sql}}
    - {when: {symbol: 'QSerialPort'}, values: {module: SerialPort, key: serialport}}
    - {when: {symbol: 'QPrinter'}, values: {module: PrintSupport, key: printsupport}}
    - {when: {symbol: 'QDom'}, values: {module: Xml, key: xml}}
    - {when: {symbol: 'QSvg'}, values: {module: Svg, key: svg}}
    - {when: {symbol: 'QMediaPlayer'}, values: {module: Multimedia, key: multimedia}}
    - {when: {symbol: 'QWebSocket'}, values: {module: WebSockets, key: websockets}}
    - values: {module: Network, key: network}
  source: https://evileg.com/en/post/290
  example: |
    fetch.cpp:(.text+0x20): undefined reference to `QTcpSocket::QTcpSocket(QObject*)'
  near_miss: |
    fetch.cpp:(.text+0x20): undefined reference to `QTcpTunnel::QTcpTunnel(QObject*)'

- id: msvc-library-in-mingw
  title: A C++ library made by MSVC is linked with MinGW
  when:
    kind: undefined-symbol
    symbol: '^\w+::'
    message: 'undefined reference'
    log: ['(?i)g\+\+|mingw', '(?i)[/\\]x(64|86)[/\\]vc\d+\b']
  priority: specific
  text: Use a MinGW build of this library, such as the one from MSYS2.
  why: A library in a `vc…` folder is for MSVC, and MinGW cannot link its C++ code.
  check: Or build your program with MSVC. A library for MinGW comes as `.dll.a` or `.a` files.
  source: https://github.com/live-keys/livekeys/issues/71
  example: |
    g++ view.cpp -o view.exe -LC:\opencv\build\x64\vc16\lib -lopencv_world480
    view.cpp:(.text+0x3c): undefined reference to `cv::waitKey(int)'
  near_miss: |
    g++ view.cpp -o view.exe -LC:\opencv\build\x64\mingw\lib -lopencv_core480
    view.cpp:(.text+0x3c): undefined reference to `cv::waitKey(int)'

- id: long-is-not-int64
  title: A PyTorch extension asks a tensor for `long` data on Windows or macOS
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: 'at::Tensor(Base)?::(\w+_)?data(_ptr)?<long\b( int)?[,>]'
  unless:
    facts: {os_family: linux}
  certainty: known
  priority: specific
  changes: project
  text: Replace `long` with `int64_t` in the extension's sources, as in `data_ptr<int64_t>()`.
  why: The two are the same type only on Linux.
  source: https://github.com/pytorch/pytorch/issues/54406
  example: |
    nms.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::TensorBase::data_ptr<long>(void)const "
  near_miss: |
    nms.obj : error LNK2001: unresolved external symbol "public: float * __cdecl at::TensorBase::data_ptr<float>(void)const "
