# Undefined symbols of other libraries: one that is not linked, is linked too early, or is not the version of its headers.

- id: link-order
  title: A library stands before the code that uses it
  when:
    - kind: undefined-symbol
      facts: {provider_order: before}
    - kind: undefined-symbol
      nearby: '(?P<archive>lib[\w+-]+\.a)\('
      facts: {link_line: '\s${provider_flag}\s.*${archive}'}
  unless:
    - facts: {link_line: '${archive}\s(.*\s)?${provider_flag}(\s|$)'}
    - code: [LNK2001, LNK2019]
    - facts: {os_family: macos}
    - symbol: '^(pthread|sem)_'
  certainty: known
  priority: specific
  text: Move `${provider_flag}` to the end of the link command.
  why: "The order matters: the linker drops a library that comes before the code that uses it."
  check: In a Makefile, it belongs in `LDLIBS` or `LIBS`, not in `LDFLAGS` or `CFLAGS`.
  example: |
    gcc -lz pack.o -o pack
    pack.c:(.text+0x2e): undefined reference to `deflate'
  near_miss: |
    gcc pack.o -lz -o pack
    pack.c:(.text+0x2e): undefined reference to `deflate'

- id: libraries-before-objects
  title: Every library stands before the objects
  when:
    kind: undefined-symbol
    facts: {link_line: '\s(-l:?[\w.+-]+|\S*lib[\w+-]+\.a|[`$(]+pkg-config[^`)]*--libs[^`)]*[`)])\s(.*\s)?[^\s-]\S*\.(o|c|cc|cpp|cxx)(\s|$)'}
  unless:
    # A library follows the objects, other than -lm, -lrt, -ldl and -lpthread.
    - facts: {link_line: '\.(o|c|cc|cpp|cxx)\s(.*\s)?(-l([^mrdp\s]|m\w|r[^t]|rt\w|d[^l]|dl\w|p[^t])|\S+\.(a|so)\b|\S*pkg-config)'}
    - facts: {provider_linked: true}
    - facts: {origin: own}
    - facts: {os_family: macos}
  text: Move the `-l` flags to the end of the link command, after the source and object files.
  why: The linker drops a library that comes too early.
  check: The order matters if one of those libraries defines `${symbol}`. In a Makefile, move them from `LDFLAGS` or `CFLAGS` to `LDLIBS`.
  cases:
    - when: {log: '[\s/](?P<archive>lib[\w+-]+\.a) ([^\n]* )?[^\s-]\S*\.(o|c|cc|cpp|cxx)(\s|$)', facts: {link_line: '${archive}'}}
      text: Move `${archive}` and the other libraries to the end of the link command.
  example:
    - |
      gcc -L. -lgauge main.c -o meter
      main.c:(.text+0xa): undefined reference to `gauge_read'
    - |
      gcc -l:libgauge.a main.c -o meter -lrt
      main.c:(.text+0xa): undefined reference to `gauge_read'
    - |
      gcc lib/libgauge.a main.c -o meter
      main.c:(.text+0xa): undefined reference to `gauge_read'
  near_miss: |
    gcc main.c -L. -lgauge -o meter
    main.c:(.text+0xa): undefined reference to `gauge_read'

- id: dso-missing
  title: A library is used directly but linked only indirectly
  when:
    - stage: link
      nearby: 'lib(?P<library>[\w+.-]+?)(-\d\.\d+)?\.so[.\d]*: (error adding symbols: DSO missing|could not read symbols: Invalid operation)'
    - stage: link
      message: '\(try adding -l(?P<library>[\w+.-]+)\)'
    # Translations of the message keep the word DSO.
    - stage: link
      nearby: 'lib(?P<library>[\w+.-]+?)(-\d\.\d+)?\.so[.\d]* ?: .*\bDSO\b'
  unless:
    - facts: {library: '^(pthread|atomic|c|tinfow?|absl_.*|boost_.*)$'}
    - nearby: 'referenced by DSO'
    - nearby: 'may conflict with lib${library}\.so'
  certainty: known
  priority: specific
  text: ${link_step}
  run: ${link_command}
  why: The code uses `lib${library}`, but the link command does not name it.
  example: |
    /usr/bin/ld: view.o: undefined reference to symbol 'XFlush'
    /usr/lib/x86_64-linux-gnu/libX11.so.6: error adding symbols: DSO missing from command line
  near_miss: |
    /usr/bin/ld: view.o: undefined reference to `view_flush'

- id: library-not-linked
  title: A known library is used but not linked
  when:
    kind: undefined-symbol
    facts: {provider: true}
  unless:
    - facts: {provider_linked: 'yes'}
    - facts: {provider: '^(glibc|libstdcxx|libatomic|gfortran|opencv)$'}
    - nearby: 'cmTC_|cmTryCompileExec|conftest'
    # A library that this very build made lacks it, so the fault is in the project or its bundled copy.
    - {file: '^\.\./\S*\.so[.\d]*$', facts: {build_system: cmake}}
    # The build uses a library that was switched off, which is the project's fault.
    - log: '(?i)(-D((with|use|enable)_)?${provider}=(off|0)|--(disable|without)-${provider})(\s|$)'
  known_when:
    - facts: {provider_linked: 'no'}
    - facts: {provider: '^(zlib|windows)$'}
  priority: fallback
  text:
    - ${link_step}
    - Add the libraries of ${provider_name} at the end of the link command.
  run: ${link_command}
  why: "`${symbol}` is in ${provider_name}."
  check: If the verbose link command already ends with that library, the copy found is another version than its headers.
  cases:
    - {when: {facts: {provider: '^sdl2$'}, log: 'SDL3'}, values: {library: SDL3}, why: "`${symbol}` is in SDL."}
    # A library that is left out takes its everyday functions with it, so a lone specialised one points to the version.
    - when:
        symbol: '^(cublas|cusparse|cusolver|cufft|cuda|nccl|nvrtc)[A-Z]'
        facts: {symbol_count: '<=4', provider_linked: false}
      text: Use one CUDA toolkit, in a version that the project supports, for both headers and libraries.
      why: The linked copy of ${provider_name} lacks `${symbol}`, so it is probably older than the headers.
      check: If `${provider_flag}` is not on the verbose link command at all, add it at the end.
    - when: {file: '\.so[.\d]*$'}
      certainty: possible
  example:
    - |
      pack.c:(.text+0x2e): undefined reference to `deflate'
    - |
      table.c:(.text+0x2e): undefined reference to `H5Fopen'
    - |
      mul.cc:(.text+0x2e): undefined reference to `cublasGemmStridedBatchedEx'
  near_miss:
    - |
      pack.c:(.text+0x2e): undefined reference to `pack_deflate_all'
    - |
      cmake -DWITH_ZLIB=OFF ..
      pack.c:(.text+0x1a): undefined reference to `deflate'
    - |
      [ 90%] Linking C executable ../bin/pack
      ../lib/libpack.so.2: undefined reference to `deflate'

- id: library-version-differs
  title: The library that is linked is not the version of its headers
  when:
    kind: undefined-symbol
    facts: {provider_linked: 'yes'}
  unless:
    - facts: {provider: '^(glibc|libstdcxx|windows)$'}
  priority: fallback
  text: Use the same version of ${provider_name} for the headers and the library.
  why: The copy that is linked lacks `${symbol}`, so it is an older or different version.
  check: >-
    The extra copy is often in `/usr/local` or a conda environment; linking with `-Wl,--trace` prints the file in use. Take it off the include and
    library paths, then ${to_clean}.
  example: |
    gcc pack.o -o pack -lz
    pack.c:(.text+0x2e): undefined reference to `crc32_combine_gen'
  near_miss: |
    gcc pack.o -o pack -lz
    pack.c:(.text+0x2e): undefined reference to `pack_checksum'

- id: blas-not-linked
  title: BLAS or LAPACK is used but not linked
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(gotoblas|cblas_\w+|LAPACKE_\w+|(i?[sdcz](gemm|gemv|axpy|dot|scal|copy|nrm2|amax|trsm|syrk|ger|swap|gesv|getr[fis]|potr[fis]|syev[drx]?|heev[drx]?|geev|gesvd|gesdd|geqrf|gels[dsy]?|lamch|lange|orgqr)|xerbla|lsame|ilaenv)_)$'
  known_when:
    - facts: {provider_linked: 'no'}
    - {kind: undefined-symbol, symbol: '(gemm|gemv|axpy|dot)_?$', facts: {provider_linked: false}}
  values: {library: openblas, reference: -llapack -lblas}
  text:
    macos: Add `-framework Accelerate` to the link flags.
    default: "Link OpenBLAS: ${link_how}."
  run:
    macos: []
    default: ${link_command}
  why: "`${symbol}` is a BLAS or LAPACK function, and no linked library has it."
  check:
    macos: Or run `brew install openblas` and add `-L"$(brew --prefix openblas)/lib" -lopenblas`, which also has LAPACKE.
    default: If you built OpenBLAS yourself, add its folder with `-L`. With the reference libraries, link `${reference}` instead.
  cases:
    - when: {symbol: '^gotoblas$'}
      text: Select OpenBLAS for both `libblas.so.3` and `liblapack.so.3`, with `update-alternatives --config`.
      why: OpenBLAS's LAPACK is loaded together with another BLAS.
      check: "`ldd` on the library shows where each of the two comes from."
    - {when: {symbol: '^LAPACKE_'}, values: {reference: -llapacke -llapack -lblas}}
    - {when: {symbol: '^cblas_'}, values: {reference: -lcblas -lblas}}
  source: https://github.com/apache/mxnet/issues/1067
  example: |
    fit.c:(.text+0x9c): undefined reference to `cblas_sgemm'
  near_miss: |
    fit.c:(.text+0x9c): undefined reference to `fit_gemm'

- id: openssl-version-differs
  title: OpenSSL's headers and library are different versions
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?(SSL_library_init|SSL_load_error_strings|SSLv23_\w*method|SSLv[23]_\w*method|SSLeay\w*|OPENSSL_add_all_algorithms_\w+|OpenSSL_add_all_\w+|EVP_MD_CTX_(create|destroy|cleanup|new|free)|EVP_CIPHER_CTX_(init|cleanup|reset)|HMAC_CTX_(init|cleanup|new)|CRYPTO_(num_locks|set_locking_callback)|ERR_load_crypto_strings|sk_(num|value)|OPENSSL_init_(ssl|crypto)|OPENSSL_sk_\w+|TLS_(client_|server_)?method|SSL_get1?_peer_certificate|EVP_(PKEY|MD|CIPHER)(_CTX)?_(get_)?(id|base_id|size|bits|block_size|iv_length|key_length)|FIPS_mode(_set)?|ERR_put_error|ERR_set_debug)(@|$)'
  unless:
    facts: {provider_linked: 'no'}
  known_when:
    facts: {symbol_count: '<=6'}
  text: Build with the headers and the library of the same OpenSSL version.
  why: "`${symbol}` exists in only some versions, so two are probably mixed."
  check: >-
    With CMake, set `OPENSSL_ROOT_DIR` in a new build folder. Rebuild prebuilt parts against that version too. If all OpenSSL functions are
    undefined, add `-lssl -lcrypto` at the end of the link command.
  cases:
    # Every version has these, so OpenSSL may not be linked at all.
    - when: {symbol: '^_?(SSL_(CTX_)?(new|free|ctrl)|SSL_(read|write|connect)|BIO_(new|free)|EVP_Digest\w+)$'}
      certainty: possible
      text: Add `-lssl -lcrypto` at the end of the link command.
      why: "`${symbol}` is in OpenSSL."
      check: If they are there already, the headers and the library come from different OpenSSL versions.
  source: [https://github.com/Icinga/icinga2/issues/9619, https://github.com/haskell-cryptography/HsOpenSSL/issues/25]
  example: |
    tls.c:(.text+0x15): undefined reference to `SSL_library_init'
  near_miss: |
    tls.c:(.text+0x15): undefined reference to `tls_library_init'

- id: boost-not-linked
  title: A compiled Boost library is missing, or is not the version of the headers
  when:
    kind: undefined-symbol
    symbol: '^[^(<]*\bboost::(?P<scope>system|filesystem|program_options|(this_)?thread|chrono|iostreams|log|locale|serialization|archive|timer|regex|re_detail\w*|python|unit_test)::'
  unless:
    facts: {abi_mismatch: 'yes'}
  text:
    cmake: Add `${part}` to Boost's `find_package` components, and link `Boost::${part}`.
    default: Add `-lboost_${part}` at the end of the link command.
  why: "`${symbol}` is in a compiled Boost library."
  check: >-
    If `boost_${part}` is linked already, it is another Boost version than the headers, or from another compiler. Point `BOOST_ROOT` at one
    installation, and rebuild from scratch.
  cases:
    # The build names the library already, or asks for helpers that only some releases have.
    - when: [{facts: {link_line: 'boost_${scope}\b'}, symbol: '^boost::(system|program_options|iostreams|log|locale|filesystem::path)'}, {symbol: '^boost::filesystem::\S*(_v[34]\(|path_algorithms)', log: 'Linking CXX'}]
      text: Point `BOOST_ROOT` at one Boost installation, and configure in a new build folder.
      why: The headers and the library seem to be from different Boost versions.
      check: The second one is often in `/usr/local` or conda. If `boost_${scope}` is not on the link command, add it.
    - {when: {facts: {scope: '^re_detail'}}, values: {part: regex}}
    - {when: {facts: {scope: '^this_thread'}}, values: {part: thread}}
    - {when: {facts: {scope: '^archive'}}, values: {part: serialization}}
    - {when: {facts: {scope: '^unit_test'}}, values: {part: unit_test_framework}}
    - when: {symbol: '^boost::filesystem::detail::copy_file\(', facts: {symbol_count: '==1'}}
      text: Define `BOOST_NO_CXX11_SCOPED_ENUMS` before you include `boost/filesystem.hpp`.
      why: Before Boost 1.57, `copy_file` differs under C++11 from the one in the library.
      check: Or upgrade Boost.
    - {values: {part: "${scope}"}}
  source: [https://github.com/libnifalcon/libnifalcon/issues/28, https://github.com/jtriley/gizmod/pull/1]
  example:
    - |
      walk.cpp:(.text+0x6f): undefined reference to `boost::system::generic_category()'
    - |
      find.cpp:(.text+0x6f): undefined reference to `boost::re_detail_107400::get_mem_block()'
    - |
      [ 90%] Linking CXX executable walk
      walk.cpp:(.text+0x6f): undefined reference to `boost::filesystem::path::filename_v3() const'
  near_miss: |
    walk.cpp:(.text+0x6f): undefined reference to `walk::run(boost::system::error_code&)'

- id: protobuf-version-differs
  title: Protobuf's library, headers and protoc are not one version
  when:
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^[^(<]*\bgoogle::protobuf::'
    - stage: load
      message: 'of the Protocol Buffer runtime'
  unless:
    facts: {provider_linked: 'no'}
  known_when:
    - message: 'of the Protocol Buffer runtime'
    - {stage: load, facts: {string_abi: false}}
  values:
    dll:
      windows: "With protobuf as a DLL, also define `PROTOBUF_USE_DLLS`."
      default: ""
  text: Use `protoc`, the headers and `libprotobuf` of the same protobuf version, and rebuild from scratch.
  why: The library in use is not the version that the code was compiled for.
  check: >-
    A second version is often in conda or `/usr/local`; compare `protoc --version` with the linked library. Regenerate the `.pb.cc` files. If all
    protobuf symbols are undefined, link `-lprotobuf`. ${dll}
  source: [https://github.com/protocolbuffers/protobuf/issues/4001, https://github.com/grpc/grpc/issues/2262]
  example: |
    msg.pb.cc:(.text+0x5e): undefined reference to `google::protobuf::internal::AssignDescriptors(google::protobuf::internal::DescriptorTable const*)'
  near_miss: |
    rpc.cc:(.text+0x5e): undefined reference to `rpc::Send(google::protobuf::Message const&)'

- id: abseil-not-linked
  title: Abseil, which protobuf 22 and gRPC depend on, is missing or built differently
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^[^(<]*\babsl::'
    log: '(?i)protobuf|grpc|\.pb\.(cc|o)'
  unless:
    file: 'site-packages'
  priority: specific
  text:
    cmake: "Link Abseil too: use `find_package(Protobuf CONFIG)` and `protobuf::libprotobuf`, which add the `absl` libraries."
    default: "Link the Abseil libraries too: add `$(pkg-config --libs protobuf)` to the link command."
  why: protobuf 22 and later need them.
  check: Abseil must be the same release as its headers, and built with the same C++ standard (`-DCMAKE_CXX_STANDARD=17`) as your code.
  source: [https://github.com/protocolbuffers/protobuf/issues/12292, https://github.com/protocolbuffers/protobuf/issues/12271]
  example: |
    msg.pb.cc:(.text+0x7a): undefined reference to `absl::lts_20230802::log_internal::LogMessageFatal::~LogMessageFatal()'
  near_miss: |
    rpc.cc:(.text+0x7a): undefined reference to `rpc::Fail(absl::lts_20230802::Status)'

- id: opencv-not-linked
  title: An OpenCV module is missing from the link, or is another version
  when:
    # Only a link that lacks a whole module misses these; a rarer function alone is usually a fault in OpenCV or its version.
    - kind: undefined-symbol
      symbol: '(^|__cdecl |__thiscall )cv::(im(read|write|show|decode|encode)|waitKey|namedWindow|fastFree|cvtColor|resize|Video(Capture|Writer)::|String::(de)?allocate|Mat::(Mat|~Mat|deallocate|create)\(|error\()'
    - kind: undefined-symbol
      facts: {provider: '^opencv$', provider_linked: 'no'}
  unless:
    - facts: {abi_mismatch: 'yes'}
    - nearby: 'libopencv_\w+\.(a\(|so[.\d]*: undefined)|(example|opencv)_\w+\.dir|in opencv2\('
  text:
    cmake: "Link all of OpenCV: add `${OpenCV_LIBS}` to `target_link_libraries`, after `find_package(OpenCV REQUIRED)`."
    msvc, msbuild: Add OpenCV's `opencv_world….lib` to the linker's inputs, and build for x64.
    default: Add `$(pkg-config --libs opencv4)` at the end of the link command.
  why: "`${symbol}` is in an OpenCV module that is not linked."
  check: >-
    `imread` is in `opencv_imgcodecs`, and `VideoCapture` in `opencv_videoio`. If they are linked already, the headers and libraries are from two
    OpenCV versions: select one with `OpenCV_DIR`.
  source: https://github.com/opencv/opencv/issues/13000
  example: |
    show.cpp:(.text+0x4b): undefined reference to `cv::waitKey(int)'
  near_miss:
    - |
      show.cpp:(.text+0x4b): undefined reference to `show::draw(cv::Mat const&)'
    - |
      mat.cpp:(.text+0x4b): undefined reference to `cv::UMat::diagonal(int)'

- id: python-not-linked
  title: Code that calls Python's C API is linked without libpython
  when:
    kind: undefined-symbol
    symbol: '^(__imp_)?_*Py(_|[A-Z][A-Za-z]+_)[A-Z]\w+$'
  unless:
    - facts: {provider_linked: 'yes'}
    - symbol: '_Py_(RefTotal|NegativeRefcount|(INC|DEC)REF_)'
  text:
    macos: Add `-undefined dynamic_lookup` to the link flags of the extension module.
    windows: Link the `.lib` in the `libs` folder of a Python with your build's architecture (64-bit for x64).
    default: Add `$(python3-config --ldflags --embed)` at the end of the link command.
  why: "`${symbol}` is in Python's own library."
  check:
    macos: In Rust, build through maturin. A program that embeds Python needs `$(python3-config --ldflags --embed)` instead.
    windows: It must be the Python whose headers were used. A 32-bit Python does not link into a 64-bit build.
    default: >-
      In CMake, link `Python3::Python`. An extension module needs no libpython: link it with `-shared` and without `-Wl,--no-undefined`. If only a
      few functions are undefined, the library is another Python version than the headers.
  example: |
    embed.c:(.text+0x9): undefined reference to `Py_Initialize'
  near_miss: |
    embed.c:(.text+0x9): undefined reference to `Pyramid_build'

- id: ffmpeg-function-removed
  title: The code calls a function that FFmpeg has removed
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(av(codec|filter)?_register_all|avcodec_(alloc_frame|free_frame|get_frame_defaults|(de|en)code_(video2?|audio\d?))|av_free_packet|av_close_input_file|av_open_input_file|avpicture_\w+)$'
  unless:
    symbol: '^(avcodec_(open2|find_(de|en)coder)|avformat_(open_input|alloc_context)|av_(read_frame|malloc|free))$'
  priority: specific
  text: Build against an older FFmpeg, such as 4.4.
  why: Newer versions removed `${symbol}`.
  check: >-
    Or use a version of the project that supports your FFmpeg. `avcodec_alloc_frame` needs FFmpeg 2.8. To port the code, drop the `register_all`
    calls, and use `av_frame_alloc`, `av_packet_unref` and `avcodec_send_packet`.
  source: [https://github.com/DeaDBeeF-Player/deadbeef/pull/1291, https://github.com/pixop/video-compare/pull/14]
  example: |
    play.c:(.text+0x2b): undefined reference to `av_register_all'
  near_miss: |
    play.c:(.text+0x2b): undefined reference to `av_register_all'
    play.c:(.text+0x4f): undefined reference to `avformat_open_input'

- id: fortran-interface-not-linked
  title: The Fortran interface of netCDF or HDF5 is a library of its own
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_*((netcdf|h5\w*)_(MOD|mp)_(nf90_|h5)\w+|nf_(open|close|create|inq|get|put|def|strerror)\w*_)$'
  priority: specific
  text: Add `-lnetcdff -lnetcdf` at the end of the link command.
  why: "`${symbol}` is in netCDF-Fortran, which is separate from the C library."
  check: If it is linked already, it was built by another Fortran compiler than yours.
  cases:
    - when: {symbol: '^_*h5'}
      text: Add `-lhdf5_fortran -lhdf5` at the end of the link command.
      why: "`${symbol}` is in HDF5's Fortran library."
      check: "`h5fc -show` prints all the flags. If it is linked already, it was built by another Fortran compiler."
  source: https://github.com/Unidata/netcdf-fortran/issues/302
  example:
    - |
      grid.f90:(.text+0x50): undefined reference to `__netcdf_MOD_nf90_open'
    - |
      save.f90:(.text+0x31): undefined reference to `__h5f_MOD_h5fclose_f'
  near_miss: |
    grid.f90:(.text+0x50): undefined reference to `__grid_MOD_open_file'

- id: two-versions-linked
  title: Two versions of one library meet in a link
  when:
    - kind: undefined-symbol
      nearby: 'warning: (?P<wanted>lib${provider}[\w.+-]*), needed by \S+ may conflict with (?P<other>[\w.+-]*\w)'
    - kind: undefined-symbol
      nearby: 'warning: (?P<wanted>lib(?P<needed>\w+)\.so[.\d]*), needed by \S+ may conflict with (?P<other>[\w.+-]*\w)'
      facts: {symbol: '\b${needed}::'}
  certainty: known
  priority: specific
  text: Build all parts against one version of ${provider_name}.
  why: One input needs `${wanted}`, and another `${other}`.
  check: With CMake, select it with `${provider_cmake}_DIR` in a new build folder. The second copy is often in `/usr/local`, or comes with ROS.
  source: https://github.com/ov2slam/ov2slam/issues/6
  example:
    - |
      /usr/bin/ld: warning: libopencv_core.so.4.5, needed by lib/libtrack.so, may conflict with libopencv_core.so.4.2
      lib/libtrack.so: undefined reference to `cv::Mat::Mat()'
    - |
      /usr/bin/ld: warning: libfmt.so.10, needed by /usr/lib/libspdlog.so, may conflict with libfmt.so.9
      log.cpp:(.text+0x4a): undefined reference to `spdlog::logger::log(fmt::v9::basic_string_view<char>)'
  near_miss: |
    /usr/bin/ld: warning: libopencv_core.so.4.5, needed by lib/libtrack.so, may conflict with libopencv_core.so.4.2
    main.cpp:(.text+0x1c): undefined reference to `Tracker::reset()'

- id: toolkit-not-linked
  title: A toolkit that the index does not hold is used but not linked
  when:
    # Functions that every user calls, so that a project's own faults and version differences do not match.
    kind: undefined-symbol
    symbol: '(^|cdecl |thiscall )(QApplication::QApplication\(|sf::RenderWindow::~?RenderWindow\(|ros::init\(|ImGui::(Begin|NewFrame)\(|(luaL_newstate|mexPrintf|mexErrMsg\w+|bcm_host_init|vc_dispmanx_update_start|wiringPiSetup\w*|InitWindow)$)'
  unless:
    facts: {symbol_count: '==1', string_abi: true}
  text: Link ${flags}.
  why: "`${symbol}` is in ${toolkit}."
  check: If it is linked already, it was built for another architecture or by another compiler.
  cases:
    - {when: {symbol: 'QApplication::'}, values: {toolkit: Qt Widgets, flags: '`Qt6::Widgets` or `Qt5::Widgets` (with qmake, `QT += widgets`)'}}
    - {when: {symbol: 'sf::Render'}, values: {toolkit: SFML, flags: '`-lsfml-graphics -lsfml-window -lsfml-system`; for its static libraries, also define `SFML_STATIC`'}}
    - {when: {symbol: '^ros::init'}, values: {toolkit: roscpp, flags: '`${catkin_LIBRARIES}`, with `roscpp` among the components of `find_package(catkin)`'}}
    - {when: {symbol: 'ImGui::'}, values: {toolkit: Dear ImGui, flags: 'the objects of its `imgui*.cpp` files and of your back end'}}
    - {when: {symbol: '^luaL_'}, values: {toolkit: Lua, flags: '`-llua` (on Debian and Ubuntu, with the version, as in `-llua5.4`)'}}
    - when: {symbol: '^mex'}
      values:
        toolkit: MATLAB's MEX interface
        flags: "`-lmex -lmx` from MATLAB's `bin` folder"
    - {when: {symbol: '^(bcm_host|vc_dispmanx)'}, values: {toolkit: "the Raspberry Pi's VideoCore library", flags: '`-L/opt/vc/lib -lbcm_host`'}}
    - {when: {symbol: '^wiringPi'}, values: {toolkit: WiringPi, flags: '`-lwiringPi`'}}
    - {when: {symbol: '^InitWindow'}, values: {toolkit: raylib, flags: '`-lraylib`'}}
  source: https://github.com/raspberrypi/quake3/issues/14
  example:
    - |
      view.c:(.text+0x10): undefined reference to `bcm_host_init'
    - |
      main.cpp:(.text+0x10): undefined reference to `QApplication::QApplication(int&, char**, int)'
  near_miss: |
    main.cpp:(.text+0x10): undefined reference to `QApplication::restoreAll()'

- id: fmt-version-differs
  title: fmt's headers and library are not one version
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '\bfmt::v(?P<major>\d+)::'
    facts: {provider: '^(fmt|spdlog)$'}
  unless:
    nearby: 'may conflict with libfmt'
  text: Use the same fmt version for the headers, the library and spdlog.
  why: The code was compiled for fmt ${major}, and no library of that version is linked.
  check: >-
    A second copy is often bundled, or in `/usr/local`. If fmt is not linked at all, add `-lfmt` (`fmt::fmt` in CMake), or define
    `FMT_HEADER_ONLY`.
  source: [https://github.com/snes9xgit/snes9x/issues/987, https://github.com/lefticus/cpp_weekly_game_project/issues/3]
  example: |
    log.cpp:(.text+0x37): undefined reference to `fmt::v11::report_error(char const*)'
  near_miss: |
    log.cpp:(.text+0x37): undefined reference to `app::log(fmt::v11::basic_string_view<char>)'

- id: libtorch-not-linked
  title: PyTorch's libraries are not linked
  when:
    # Every user of these libraries calls them, so that a single unexported function does not match.
    kind: undefined-symbol
    symbol: '(^|cdecl )(c10::(Error::|detail::torch(CheckFail|InternalAssertFail)|UndefinedTensorImpl::_singleton)|at::_ops::\w+::call|TH(Float|Cuda)Tensor_\w+$)'
  unless:
    - facts: {string_abi: true, symbol_count: '<=6'}
    - nearby: 'lib(torch|caffe2|c10)\w*\.(so: |a\()|caffe2[/\\]CMakeFiles'
  text:
    cmake: Link `${TORCH_LIBRARIES}`, after `find_package(Torch REQUIRED)`.
    setuptools: Build it as a `CppExtension` or `CUDAExtension` from `torch.utils.cpp_extension`.
    msvc, msbuild: Add `c10.lib`, `torch_cpu.lib` and `torch.lib` to the linker's inputs.
    default: Add `-ltorch -ltorch_cpu -lc10` at the end of the link command, with `-L` for PyTorch's `lib` folder.
  why: "`${symbol}` is in PyTorch's libraries."
  check: If they are linked already, the headers are from another PyTorch version.
  source:
    - https://github.com/pytorch/pytorch/issues/18416
    - https://github.com/idaholab/moose/issues/32784
  example: |
    infer.cpp:(.text+0x4c): undefined reference to `c10::detail::torchCheckFail(char const*, char const*, unsigned int, char const*)'
  near_miss: |
    infer.cpp:(.text+0x4c): undefined reference to `at::native::blend_kernel(at::Tensor const&)'

- id: grpc-not-linked
  title: gRPC is linked without its core libraries
  when:
    kind: undefined-symbol
    symbol: '^_?(gpr_(log|malloc|free|mu_\w+|once_init|now|inf_future)|grpc_(init|shutdown|slice_\w+|completion_queue_\w+))$'
  text:
    cmake: Link `gRPC::grpc++`, after `find_package(gRPC CONFIG REQUIRED)`.
    msvc, msbuild: Link `grpc.lib` and `gpr.lib` as well as `grpc++.lib`.
    default: Add `$(pkg-config --libs grpc++ grpc)` at the end of the link command.
  why: "`${symbol}` is in gRPC's core libraries (`-lgrpc -lgpr`)."
  check: If they are linked already, they come from two gRPC versions.
  source:
    - https://github.com/inexorgame-obsolete/conan-grpc/issues/20
    - https://github.com/grpc/grpc/pull/6599
  example: |
    client.cc:(.text+0x91): undefined reference to `gpr_malloc'
  near_miss: |
    client.cc:(.text+0x91): undefined reference to `grpc_client_retry_policy'
