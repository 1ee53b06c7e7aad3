# Undefined symbols that come from how the sources or the link command were written.

- id: library-left-out
  title: A program is built by hand without the library that it uses
  when:
    - kind: undefined-symbol
      nearby: '(/tmp/|Temp\\)cc\w{6}\.o|\b\w+-[0-9a-f]{6}\.o\b'
      facts: {provider: false}
    - kind: undefined-symbol
      file: '(?i)(^|[/\\])(main|source|hello\w*|demo|example|sample|test|ConsoleApplication\d*)\.'
      prose: '\b(my|our) (own |test |simple |small )?(project|program|app|application|code|executable)\b'
      facts: {provider: false}
    - {kind: undefined-symbol, file: '(?i)(^|[/\\])(main|hello\w*|\w*(demo|example|sample))\.c\w*(\.o(bj)?)?$', facts: {provider: false, origin: false, build_system: false}}
  unless:
    # A library's inline functions make its symbols look like the program's own, unless the command shows one lone source.
    - facts: {origin: own, link_line: false}
    - facts: {origin: own, link_line: '\.(c|cc|cpp|cxx|o)\s(.*\s)?\S+\.(c|cc|cpp|cxx|o|a)\b|\s-l'}
    - nearby: '\.ltrans'
    - log: '(implicit declaration of|call to undeclared) function \W{1,2}${symbol}\b'
    - facts: {link_line: '\s-l\S+\s(.*\s)?[^\s-]\S*\.(c|cc|cpp|cxx)(\s|$)'}
  priority: fallback
  text:
    cmake: "Link the library that has `${symbol}`: add it to your target's `target_link_libraries`."
    msvc, msbuild: "Link the library that has `${symbol}`: add its `.lib` file to Linker > Input > Additional Dependencies."
    default: "Link the library that has `${symbol}`: add it with `-L` and `-l` at the end of the link command."
  why: Including its header is not enough.
  check: If it is linked already, it is for another architecture, or is another version than its headers.
  example:
    - |
      /usr/bin/ld: /tmp/ccA1b2C3.o: in function `main':
      demo.c:(.text+0xa): undefined reference to `gauge_read'
    - |
      g++ demo.cpp
      /tmp/ccA1b2C3.o: In function `geo::Point::Point()':
      demo.cpp:(.text+0x1c): undefined reference to `vtable for geo::Point'
  near_miss: |
    /usr/bin/ld: CMakeFiles/gauge.dir/src/meter.c.o: in function `main':
    meter.c:(.text+0xa): undefined reference to `gauge_read'

- id: stale-objects
  title: Objects from before an update are still in the build folder
  when:
    kind: undefined-symbol
    prose: '\b(after|since) (a |the |I |doing |running )*(git pull|pull(ing|ed)|switch(ing|ed) (to \S+ )?branch)|\b(pulled|updated) (the |my )?(latest |local )?(checkout|clone|submodules|master|sources?)\b|git submodule update'
    facts: {provider: false}
  unless:
    prose: '\b(clean|fresh|from scratch)'
  priority: fallback
  text: "Do a clean build: ${clean_how}."
  run: ${clean_command}
  why: The build folder can hold files from before you updated the sources.
  check: Also run `git submodule update --init --recursive`. If a fresh clone fails too, the fault is in the project.
  example: |
    This started after a git pull.
    meter.c:(.text+0xa): undefined reference to `gauge_read'
  near_miss: |
    This started after a git pull, and a clean build fails too.
    meter.c:(.text+0xa): undefined reference to `gauge_read'

- id: constexpr-member-undefined
  title: A static constexpr member has no definition before C++17
  when:
    kind: undefined-symbol
    symbol: '^[\w:]+(<.*>)?::(k[A-Z]\w*|[A-Z][A-Z0-9_]{2,})$'
    log: '(?i)\bdebug\b|-O0\b|constexpr|-std=(c|gnu)\+\+1[14]'
  unless:
    - symbol: '\)( const)?$'
    - code: [LNK2001, LNK2019]
    - facts: {provider: true}
  priority: fallback
  changes: project
  text: Define `${symbol}` outside its class, in one source file.
  why: Before C++17, a `static constexpr` member needs that, mostly in Debug builds.
  check: Or compile with `-std=c++17`.
  example: |
    Only the Debug build fails.
    pool.cpp:(.text+0x1e): undefined reference to `Pool::kMaxSize'
  near_miss: |
    Only the Debug build fails.
    pool.cpp:(.text+0x1e): undefined reference to `Pool::grow()'

- id: c99-inline
  title: Old C code relies on GNU89's meaning of inline
  when:
    # The headers of an old glibc define these as `extern inline`.
    - kind: duplicate-symbol
      symbol: '^(gnu_dev_major|__strtok_r_1c|__strsep_1c)$'
    - kind: [undefined-symbol, duplicate-symbol]
      symbol: '^(?P<name>[A-Za-z_]\w*)$'
      log: 'inline( \w+){0,3} \W{0,3}${name}\b'
  changes: project
  values:
    c_flag: -fgnu89-inline
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: "`${symbol}` is declared `inline`, whose meaning changed in C99."
  check: The lasting fix is to make it `static inline`.
  example:
    - |
      util.h:3:12: warning: inline function 'clamp' declared but never defined
      main.c:(.text+0x9): undefined reference to `clamp'
    - |
      b.c:(.text+0x0): multiple definition of `gnu_dev_major'; a.o:a.c:(.text+0x0): first defined here
  near_miss: |
    main.c:(.text+0x9): undefined reference to `clamp'

- id: sysmacros-not-included
  title: major, minor and makedev moved to sys/sysmacros.h
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(major|minor|makedev)$'
  certainty: known
  changes: project
  text: Add `#include <sys/sysmacros.h>` to the file that uses `${symbol}`.
  why: Since glibc 2.28, `<sys/types.h>` no longer has this macro.
  example: |
    disk.c:(.text+0x31): undefined reference to `makedev'
  near_miss: |
    disk.c:(.text+0x31): undefined reference to `major_version'

- id: mpi-not-linked
  title: MPI code is built without MPI's compiler wrappers, or with two MPIs
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(ompi_\w+|P?MPI_[A-Z][a-z]\w*|MPI::.*|mpi_[a-z_]+_)$'
  text:
    windows: Link your MPI library, such as `msmpi.lib`.
    default: "Build with MPI's compiler wrappers: run this, then configure in a new build folder."
  run:
    windows: []
    default: export CC=mpicc CXX=mpicxx FC=mpif90
  why: "`${symbol}` is in the MPI library (`-lmpi`)."
  check: "In CMake, link `MPI::MPI_CXX`. The old C++ bindings need `-lmpi_cxx`. All parts must use the same MPI: `ompi_*` names belong to Open MPI."
  source: [https://github.com/svenreiche/Genesis-1.3-Version4/issues/48, https://github.com/lattice/quda/pull/1012]
  example: |
    ring.c:(.text+0x2c): undefined reference to `ompi_mpi_comm_world'
  near_miss: |
    ring.c:(.text+0x2c): undefined reference to `compile_world'

- id: static-link-of-shared-library
  title: A static link is given a shared library
  when:
    stage: link
    message: 'attempted static link of dynamic object'
  certainty: known
  priority: specific
  text: Link the `.a` version of this library, or remove `-static`.
  why: A static link cannot use a `.so` file.
  check: In CMake, set `CMAKE_FIND_LIBRARY_SUFFIXES` to `.a` before searching. `-static-libgcc -static-libstdc++` is often enough.
  example: |
    /usr/bin/ld: attempted static link of dynamic object `/usr/lib/x86_64-linux-gnu/libz.so'
    collect2: error: ld returned 1 exit status
  near_miss: |
    /usr/bin/ld: cannot find -lstatic_helpers

- id: yywrap-undefined
  title: A flex scanner has no yywrap
  when:
    kind: undefined-symbol
    symbol: '^yywrap(\(\))?$'
  known_when:
    facts: {symbol_count: '==1'}
  priority: specific
  text: Add `%option noyywrap` to the `.l` file.
  why: Without it, a flex scanner needs flex's library.
  check: Or install flex and its library (`libfl-dev`), run `configure` again, and link `-lfl` (`-ll` on macOS).
  source: [https://github.com/rlaager/docsis/issues/46, https://github.com/unfs3/unfs3/issues/16]
  example: |
    lex.yy.c:(.text+0x3d8): undefined reference to `yywrap'
  near_miss: |
    main.c:(.text+0x3d8): undefined reference to `yyparse'

- id: libpng-neon
  title: A bundled libpng lacks its Arm sources
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^png_\w+_neon$'
  certainty: known
  priority: specific
  values: {flag: -DPNG_ARM_NEON_OPT=0}
  text: "Turn off libpng's NEON code: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: The build leaves out the sources in libpng's `arm` folder.
  check: Or add those sources to the build.
  source: [https://github.com/julienr/libpng-android/issues/6, https://github.com/davisking/dlib/issues/262]
  example: |
    pngrutil.c:(.text+0x1e50): undefined reference to `png_init_filter_functions_neon'
  near_miss: |
    load.c:(.text+0x1e50): undefined reference to `png_init_io'

- id: static-library-dependencies
  title: An installed static library's own dependencies are not linked
  when:
    - kind: undefined-symbol
      nearby: '(^|[\s:])/+(usr|opt)/(\S*/)?lib(?P<name>[\w+-]+)\.a\(\S+\): ?([iI]n function|\(\.|\S+: undefined)'
      facts: {provider: false, origin: false}
    - kind: undefined-symbol
      nearby: '(\.conan2?|vcpkg\w*)/\S*/lib(?P<name>[\w+-]+)\.a\(\S+\): ?([iI]n function|\(\.|\S+: undefined)'
      facts: {provider: false}
    # A program that is compiled and linked in one command is the reporter's own.
    - kind: undefined-symbol
      nearby: '\blib(?P<name>[\w+-]+)\.a\(\S+\): ?([iI]n function|\(\.|\S+: undefined)'
      facts: {provider: false, link_line: '\.(c|cc|cpp|cxx)\s.*(-l${name}\b|lib${name}\.a)'}
  unless:
    - facts: {name: '^(c|gcc|gcc_eh|stdc\+\+|mingw\w*|c_nano|g)$'}
    - facts: {abi_mismatch: 'yes'}
  priority: fallback
  text: Also link the libraries that `lib${name}.a` uses, after it.
  why: A static library does not bring its dependencies along.
  check: "`pkg-config --static --libs` lists them if it has a `.pc` file. Or link its shared version (`-DBUILD_SHARED_LIBS=ON`, `--enable-shared`)."
  source: https://github.com/dankamongmen/libnetstack/issues/48
  example:
    - |
      /usr/bin/ld: /usr/local/lib/libgauge.a(read.c.o): in function `gauge_read':
      read.c:(.text+0x2c): undefined reference to `bus_open'
    - |
      gcc demo.c -Lbuild -lgauge -o demo
      /usr/bin/ld: build/libgauge.a(read.c.o): in function `gauge_read':
      read.c:(.text+0x2c): undefined reference to `bus_open'
  near_miss: |
    /usr/bin/ld: ../lib/libgauge.a(read.c.o): in function `gauge_read':
    read.c:(.text+0x2c): undefined reference to `bus_open'

- id: glad-not-compiled
  title: glad's loader source is not part of the build
  when:
    kind: undefined-symbol
    symbol: '^(gladLoad\w+|glad_gl\w+)$'
  certainty: known
  priority: specific
  changes: project
  text: Add `glad.c` (`gl.c` for glad 2) to your program's sources.
  why: "`${symbol}` is defined in that file."
  check: With CMake, `project()` must also enable the `C` language.
  example: |
    main.cpp:(.text+0x8a): undefined reference to `gladLoadGLLoader'
  near_miss: |
    main.cpp:(.text+0x8a): undefined reference to `gladiator_load'

- id: undeclared-function
  title: C code calls a function that no header declares
  when:
    kind: undefined-symbol
    symbol: '^(?P<name>[A-Za-z_]\w*)$'
    log: '(implicit declaration of|call to undeclared) function \W{1,2}${name}\b'
  priority: fallback
  changes: project
  text: Add the `#include` that declares `${symbol}`.
  why: The compiler warned earlier that no header declares it.
  check: If no installed header has the name, your version of the system or library lacks it.
  example: |
    swap.c:4:10: warning: implicit declaration of function 'bswap_32' [-Wimplicit-function-declaration]
    swap.c:(.text+0x11): undefined reference to `bswap_32'
  near_miss: |
    swap.c:4:10: warning: implicit declaration of function 'puts' [-Wimplicit-function-declaration]
    swap.c:(.text+0x11): undefined reference to `bswap_32'

- id: cgo-library
  title: A Go binding's C library is not linked, or is too old
  when:
    kind: undefined-symbol
    nearby: '_Cfunc_${symbol}\b'
    facts: {provider: false}
  priority: fallback
  text: Upgrade the C library that this Go package uses.
  why: The installed one lacks `${symbol}`.
  check: Select a newer copy with `-L` in `CGO_LDFLAGS`. If all its functions are undefined, add it there with `-l`.
  source: [https://github.com/intel/pmem-csi/issues/180, https://github.com/bolknote/go-gd/issues/1]
  example: |
    /tmp/go-build41/b159/_x007.o: In function `_cgo_0eba3381006a_Cfunc_gauge_read':
    /tmp/go-build/cgo-gcc-prolog:264: undefined reference to `gauge_read'
  near_miss: |
    /tmp/go-build41/b159/_x007.o: In function `meter_start':
    meter.c:264: undefined reference to `gauge_read'
