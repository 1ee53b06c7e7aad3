# Undefined symbols that belong to the compiler's own run-time libraries or to the C library.

- id: libatomic
  title: Atomic operations need libatomic
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?__atomic_(load|store|exchange|compare_exchange|fetch_\w+|\w+_fetch|is_lock_free|test_and_set)'
  certainty: known
  values:
    library: atomic
  text: ${link_step}
  run: ${link_command}
  why: "`${symbol}` is in libatomic, which the compiler does not link by itself here."
  cases:
    - when: {kind: symbol-not-found}
      text: "Load libatomic first: run this, then start the program in the same terminal."
      run: export LD_PRELOAD=libatomic.so.1
      why: This binary needs `${symbol}`, but was linked without `-latomic`.
  tried: '-latomic\b'
  example:
    - |
      queue.cc:(.text+0x20): undefined reference to `__atomic_load_8'
    - |
      ImportError: /opt/app/_queue.cpython-39-arm-linux-gnueabihf.so: undefined symbol: __atomic_fetch_add_8
  near_miss: |
    queue.cc:(.text+0x20): undefined reference to `queue_atomic_load'

- id: pthread-not-linked
  title: Threads are used without -pthread
  when:
    - kind: undefined-symbol
      symbol: '^(__imp_)?(pthread_\w+|sem_(init|wait|post|destroy|timedwait|trywait|open|close))(@|$)'
    - kind: symbol-not-found
      symbol: '^pthread_(create|once|atfork|join|detach|key_create)$'
      message: 'undefined symbol: \w+\W*$'
  unless:
    - nearby: 'cmTC_|cmTryCompileExec|CheckSymbolExists|CheckFunctionExists|conftest'
    - symbol: '^pthread_(yield|cancel|mutex_consistent_np|mutexattr_setrobust_np)$'
      facts: {link_line: '\s-pthread\b'}
    - code: [LNK2001, LNK2019]
    - log: '(?i)\bndk\b|linux-android'
  certainty: known
  values:
    flag: -pthread
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: "`${symbol}` is in the threads library."
  check: >-
    In CMake, the lasting fix is `find_package(Threads REQUIRED)` and linking `Threads::Threads`. `-lpthread` counts only after the objects that
    use it.
  tried: '(^|[\s`=])-pthread\b|Threads::Threads'
  example:
    - |
      pool.cc:(.text+0x91): undefined reference to `pthread_create'
    - |
      g++ -lpthread pool.o main.o -o server
      pool.cc:(.text+0x91): undefined reference to `pthread_create'
  near_miss: |
    /usr/bin/cc CMakeFiles/cmTC_4f1a2.dir/src.c.o -o cmTC_4f1a2
    src.c:(.text+0x3e): undefined reference to `pthread_create'

- id: libc-part-not-linked
  title: A separate part of the C library (libm, libdl, librt, libutil) is not linked
  when:
    - kind: undefined-symbol
      facts: {provider: '^glibc$', provider_library: '^(m|dl|rt|util|resolv|anl)$'}
    # glibc has since moved these into libc itself.
    - kind: undefined-symbol
      symbol: '^(clock_(gettime|getres|settime|nanosleep)|shm_(open|unlink)|timer_(create|settime|delete)|mq_(open|send|receive)|aio_(read|write|error)|dl(open|sym|close|error|addr)|openpty|forkpty)$'
    - kind: symbol-not-found
      symbol: '^(clock_gettime|shm_(open|unlink)|timer_create|dl(open|sym)|openpty|forkpty)$'
      message: 'undefined symbol: \w+\W*$'
  unless:
    - facts: {provider_linked: 'yes'}
    - log: '(?i)none-eabi|mingw'
    - facts: {os_family: 'windows|macos'}
    - nearby: 'cmTC_|cmTryCompileExec|conftest'
    - message: '\.so[.\d]*: undefined reference to .\w+@+GLIBC'
    - symbol: '_finite$'
  certainty: known
  text: ${link_step}
  run: ${link_command}
  why: "`${symbol}` is in `lib${library}`, which this system links only on request."
  cases:
    - {when: {symbol: '^(clock|shm|timer|mq|aio)_'}, values: {library: rt}}
    - {when: {symbol: '^dl(open|sym|close|error|addr)$'}, values: {library: dl}}
    - {when: {symbol: '^(open|fork)pty$'}, values: {library: util}}
    - {values: {library: "${provider_library}"}}
  example:
    - |
      stats.c:(.text+0x44): undefined reference to `sqrt'
    - |
      plugin.c:(.text+0x1d): undefined reference to `dlopen'
    - |
      timer.c:(.text+0x1d): undefined reference to `clock_gettime'
  near_miss: |
    stats.c:(.text+0x44): undefined reference to `fast_sqrt'

- id: cxx-runtime-not-linked
  title: C++ code is linked by the C compiler
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_*(gxx_personality_\w+|cxa_(begin_catch|allocate_exception|guard_acquire|pure_virtual|throw)$)|^std::(ios_base::Init::|string::(_M_create|~basic_string)|cout$|cerr$|terminate\(\)$)|^operator (new(\[\])?\(unsigned (int|long|long long)\)|delete(\[\])?\(void\*\))$|^vtable for __cxxabiv1::'
  unless:
    - facts: {link_line: '(\+\+|nvcc|mpicxx)(-\d+)?(\.exe)?"?\s|\s-l(std)?c\+\+\s'}
    - message: 'std::__(1|ndk1)::|@+(GLIBCXX|CXXABI)_'
    - symbol: '__gxx_personality_(sj0|seh0)'
  known_when:
    facts: {link_line: '(^|[\s/-])(gcc|cc|clang|gfortran|mpicc|mpif90)(-\d+)?(\.exe)?"?\s'}
  values:
    runtime: {macos: -lc++, default: -lstdc++}
  text:
    cmake: "Link `${runtime}`: add `CXX` to `project()`, and set the target's `LINKER_LANGUAGE` to `CXX`."
    cargo, go: Link the C++ library by adding `${runtime}` to the link flags.
    default: Link with `g++` or `clang++`, in place of `gcc` or `clang`.
  why: "`${symbol}` is in the C++ standard library."
  check: Or add `${runtime}` at the end of the link command.
  example: |
    gcc main.o -o tool
    main.cpp:(.text+0x3c): undefined reference to `std::ios_base::Init::Init()'
  near_miss: |
    g++ main.o -o tool
    main.cpp:(.text+0x3c): undefined reference to `Tool::Init()'

- id: stdcxx-fs
  title: std::filesystem needs its own library before GCC 9
  when:
    - kind: library-not-found
      subject: '^-l(std)?c\+\+fs$'
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^[^(]*\bstd::(experimental::|__1::__fs::)?filesystem::'
  unless:
    message: '@+GLIBCXX_'
  certainty: known
  priority: specific
  values: {library: stdc++fs}
  text: ${link_step}
  run: ${link_command}
  why: Before GCC 9, `std::filesystem` is in a library of its own.
  check: With libc++ before LLVM 9, it is `-lc++fs`. Or use GCC 9 or newer, where only `std::experimental::filesystem` needs it.
  cases:
    - when: {kind: library-not-found}
      text: Remove `${subject}` from the link flags.
      why: Current compilers need no extra library for `std::filesystem`.
      check: A GCC before 5.3 lacks it, and must be upgraded.
  tried: '-lstdc\+\+fs'
  example:
    - |
      scan.cpp:(.text+0x5b): undefined reference to `std::filesystem::status(std::filesystem::__cxx11::path const&)'
    - |
      ld: library not found for -lstdc++fs
  near_miss: |
    scan.cpp:(.text+0x5b): undefined reference to `scan::walk(std::filesystem::__cxx11::path const&)'

- id: openmp-not-linked
  title: OpenMP is on when compiling but not when linking
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?(GOMP_\w+|omp_(get|set|in|init|destroy|unset)_\w+|__kmpc_\w+)$'
  unless:
    - message: '@+G?OMP_\d'
    - nearby: 'libgomp\.so\S*, needed by'
  certainty: known
  values:
    flag: -fopenmp
  text:
    macos: Install Homebrew's `libomp`, and link it with `-L"$(brew --prefix libomp)/lib" -lomp`.
    msvc: Compile with `/openmp`.
    default: ${link_flag_step}
  run:
    macos: brew install libomp
    msvc: []
    default: ${link_flag_command}
  why: "`${symbol}` is in the OpenMP runtime."
  check: >-
    `GOMP_*` is in GCC's `-lgomp`, and `__kmpc_*` in LLVM's `-lomp` or Intel's `-liomp5`. In CMake, link `OpenMP::OpenMP_CXX`. Or turn the
    project's OpenMP option off.
  example: |
    blur.c:(.text+0x7e): undefined reference to `GOMP_parallel'
  near_miss: |
    blur.c:(.text+0x7e): undefined reference to `comp_get_level'

- id: gfortran-not-linked
  title: Fortran code is linked without its runtime
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?_gfortran_\w+'
  unless:
    message: '@+GFORTRAN_'
  certainty: known
  values: {library: gfortran}
  text: ${link_step}
  run: ${link_command}
  why: "`${symbol}` is in the Fortran runtime."
  check: It must come after LAPACK or other Fortran libraries, and from the gfortran version that compiled them.
  tried: '-lgfortran'
  example: |
    /opt/lib/liblapack.a(xerbla.o): undefined reference to `_gfortran_st_write'
  near_miss: |
    solver.c:(.text+0x12): undefined reference to `call_fortran_solver'

- id: sanitizer-not-linked
  title: Code built with a sanitizer is linked without it
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?__(asan|ubsan|tsan|msan|lsan)_'
  certainty: known
  values:
    flag: -fsanitize=address
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: Some objects were compiled with that flag, and need its runtime.
  check: >-
    Use the same compiler for both steps. With clang, drop `-Wl,--no-undefined` for shared libraries. To load such a library into another program,
    put the runtime in `LD_PRELOAD`.
  cases:
    - when: {symbol: __ubsan_}
      values:
        flag: -fsanitize=undefined
    - when: {symbol: __tsan_}
      values:
        flag: -fsanitize=thread
    - when: {symbol: __msan_}
      values:
        flag: -fsanitize=memory
    - when: {symbol: __lsan_}
      values:
        flag: -fsanitize=leak
  example: |
    parse.c:(.text+0x52): undefined reference to `__asan_report_load4'
  near_miss: |
    parse.c:(.text+0x52): undefined reference to `hasan_report'

- id: coverage-not-linked
  title: Code built for coverage is linked without it
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?(__gcov_(init|exit|merge_\w+)|llvm_gcda_\w+|llvm_gcov_init)'
  certainty: known
  values: {flag: --coverage}
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: Some objects were compiled for coverage, and need its runtime (`-lgcov`).
  check: If they are left from an earlier build, ${to_clean}.
  example: |
    parse.c:(.text+0x9a): undefined reference to `__gcov_init'
  near_miss: |
    parse.c:(.text+0x9a): undefined reference to `report_coverage'

- id: libssp-not-linked
  title: Stack protection or _FORTIFY_SOURCE needs libssp
  when:
    kind: undefined-symbol
    symbol: '^_?__(stack_chk_(fail|guard|fail_local)|chk_fail|(mem|str|stp)\w+_chk)$'
  unless:
    log: '(?i)musl|alpine'
  known_when:
    log: '(?i)mingw|msys'
  values:
    library: ssp
  text: ${link_step}
  run: ${link_command}
  why: This toolchain keeps `${symbol}` in libssp.
  check: Or pass `-fstack-protector` to the link too. Compile a kernel or firmware with `-fno-stack-protector` instead.
  example: |
    C:/msys64/mingw64/bin/ld.exe: util.o:util.c:(.text+0x4f): undefined reference to `__memcpy_chk'
  near_miss: |
    util.c:(.text+0x4f): undefined reference to `stack_check_failed'

- id: intel-runtime-not-linked
  title: Code from Intel's compilers is linked by another compiler
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(_+intel_(fast_mem|sse|ssse|avx|cpu_feature|new_feature)\w+|__svml_\w+|for_(write|read)_(seq|int)\w*|for_(alloc|dealloc)_allocatable|for_stop_core)$'
  priority: specific
  text: Link with the same Intel compiler that compiled the code.
  why: "`${symbol}` is in its runtime."
  check: >-
    For a Python extension, set `LDSHARED`. Or add `-lirc -lsvml -limf`, and `-lifcore` for Fortran. If you did not mean to use Intel's compilers,
    unload them and rebuild from clean.
  source: [https://github.com/SSCHAcode/CellConstructor/issues/29, https://github.com/sneumann/mzR/issues/28]
  example: |
    libsolve.a(lu.o):lu.c:(.text+0x87): undefined reference to `_intel_fast_memcpy'
  near_miss: |
    libsolve.a(lu.o):lu.c:(.text+0x87): undefined reference to `for_each_row'

- id: libmvec-not-linked
  title: Vectorised maths functions need libmvec
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_ZGV[a-z]N\d+v+_\w+'
  certainty: known
  priority: specific
  values: {library: m}
  text: ${link_step}
  run: ${link_command}
  why: With `-ffast-math` or `-Ofast`, GCC calls vector maths functions from libmvec.
  check: Or compile without those flags.
  example: |
    wave.c:(.text+0x44): undefined reference to `_ZGVbN2v_sin'
  near_miss: |
    wave.c:(.text+0x44): undefined reference to `_ZGVZ4mainE5table'
