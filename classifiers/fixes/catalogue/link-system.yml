# Undefined symbols that come from a C library, C++ library or libgcc other than the one that the code expects.

- id: built-for-newer-glibc
  title: A prebuilt library needs a newer glibc than the linker uses
  when:
    - kind: undefined-symbol
      message: '\.so[.\d]*: undefined reference to [^\n]*@+GLIBC_(?P<glibc_needed>2\.\d+)'
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^(__isoc23_\w+|__libc_single_threaded|fcntl64|_dl_find_object|[fl]?stat64|getentropy|memfd_create|getrandom|reallocarray|explicit_bzero|arc4random(_buf)?)$'
  unless:
    - nearby: 'compiler_compat|-conda[_-]\w*-?linux'
    - facts: {os_family: 'macos|windows'}
    - facts: {target: android}
  priority: specific
  values:
    wanted: ["glibc ${glibc_needed} or newer", "a newer glibc"]
  text: Rebuild that library from source on this system.
  why: It was built for ${wanted}, which has `${symbol}`.
  check: Or link on a newer distribution. `ldd --version` shows your glibc; a cross compiler uses the one in its sysroot.
  example:
    - |
      /opt/sdk/libcam.so: undefined reference to `pow@GLIBC_2.29'
    - |
      conf.c:(.text+0x88): undefined reference to `__isoc23_strtol'
  near_miss: |
    conf.c:(.text+0x88): undefined reference to `conf_strtol'

- id: built-for-older-glibc
  title: A prebuilt library uses symbols that glibc has dropped
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(__\w+_finite|sys_(siglist|errlist|nerr)|pthread_yield|stime|__(malloc|free|realloc)_hook)$'
  priority: specific
  text: Rebuild the code that uses `${symbol}` from its current source, on this system.
  why: Newer versions of glibc no longer have it.
  check: >-
    For `__*_finite`, compile with `-fno-finite-math-only`. `strerror`, `strsignal` and `sched_yield` replace `sys_errlist`, `sys_siglist` and
    `pthread_yield`.
  example: |
    libaudio.a(mix.o): undefined reference to `__exp_finite'
  near_miss: |
    libaudio.a(mix.o): undefined reference to `mix_is_finite'

- id: built-for-newer-libstdcxx
  title: A library was built by a newer GCC than the one that links
  when:
    - kind: undefined-symbol
      message: 'undefined reference to [^s][^\n]*@+(GLIBCXX|CXXABI)_\d'
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^std::(__throw_bad_array_new_length|__throw_out_of_range_fmt|__glibcxx_assert_fail|ios_base_library_init|__exception_ptr::exception_ptr::_M_(release|addref)|\w*stringstream::basic_\w+\(\)$|string::_M_replace_cold)|^__cxa_(call_terminate|throw_bad_array_new_length|init_primary_exception)'
    # Parts of the library that came with GCC 5 and 6.
    - kind: [undefined-symbol, symbol-not-found]
      message: 'std::(__cxx11::|thread::_(State|M_start_thread))|_Z\w*St(7__cxx11|6thread|8ios_base7failureB5)'
      symbol: '^(\w+ for )?std::(\w*string\w*|thread|ios_base)\b'
  unless:
    - nearby: 'libstdc\+\+\.so\S*, needed by'
    - facts: {os_family: macos}
    - facts: {link_line: '(^|[\s/-])(gcc|cc|clang|gfortran)(-\d+)?\s'}
      message: 'std::__cxx11::'
    - symbol: '::filesystem::|^std::(ios_base::Init::|cout$)|^operator (new|delete)(\[\])?\([^,]*$|gxx_personality'
  known_when:
    message: '@+(GLIBCXX|CXXABI)_\d'
  priority: specific
  values:
    newer: ["GCC ${glibcxx_gcc} or newer", "a newer GCC"]
  text:
    conda-env: Update conda's libstdc++, then build again.
    default: Build with ${newer} and its libstdc++, in a new build folder.
  run:
    conda-env: conda install -c conda-forge libstdcxx-ng
  why: A library needs a newer libstdc++ than the one in use.
  check: Select the compiler with `CC` and `CXX`. Or rebuild that library with your own compiler.
  cases:
    # CMake links with the library folder of nvcc's host compiler.
    - when: {symbol: '^__cxa_call_terminate$', message: 'call_terminate[^@]', log: 'nvcc|host compiler GNU|/stubs\b|(?i:\bcuda ?1\d)'}
      text: Set `CXX` to the same `g++` that nvcc uses, and configure in a new build folder.
      why: The code was compiled by GCC 14 or later, but is linked with an older GCC's libstdc++.
      check: If the symbol is wanted by a system library, upgrade CUDA until it supports your system's GCC.
  source: https://github.com/rapidsai/ci-imgs/issues/185
  example:
    - |
      /opt/sdk/libcam.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'
    - |
      ImportError: /opt/conda/lib/python3.9/site-packages/crf/_core.so: undefined symbol: _ZTINSt8ios_base7failureB5cxx11E
    - |
      ImportError: /srv/crf/_core.so: undefined symbol: _ZNSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEC1Ev
    - |
      -- The CUDA compiler identification is NVIDIA 12.4.131 with host compiler GNU 13.3.0
      fit.cc:(.text+0x10): undefined reference to `__cxa_call_terminate'
  near_miss: |
    cam.cc:(.text+0x10): undefined reference to `cam::throw_bad_length()'

- id: execinfo-not-linked
  title: backtrace() is not in musl or the BSD C library
  when:
    kind: undefined-symbol
    symbol: '^backtrace(_symbols(_fd)?)?$'
  certainty: known
  priority: specific
  values:
    library: execinfo
  text:
    apk: Turn off the project's backtrace support.
    default: ${link_step}
  run:
    apk: []
    default: ${link_command}
  why: Only glibc has `${symbol}` built in.
  check: Alpine has `libexecinfo-dev`, for `-lexecinfo`, only up to 3.16.
  tried: '-lexecinfo'
  source: [https://github.com/namhyung/uftrace/issues/1298, https://github.com/milgra/sov/pull/32]
  example: |
    crash.c:(.text+0x2d): undefined reference to `backtrace_symbols'
  near_miss: |
    crash.c:(.text+0x2d): undefined reference to `print_backtrace'

- id: iconv-not-linked
  title: GNU libiconv's or gettext's header is used without its library
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(__imp_)?_?((lib)?iconv(_open|_close)?|libintl_\w+)$'
  known_when:
    kind: undefined-symbol
  priority: specific
  values:
    library: iconv
  text: ${link_step}
  run: ${link_command}
  why: "`${symbol}` is in a separate library."
  check: >-
    If it is linked already, its header is from another copy, such as conda's, Homebrew's or MacPorts'. Keep one copy on the include and library
    paths.
  cases:
    - when: {symbol: libintl_}
      values:
        library: intl
  source: https://github.com/microsoft/onnxruntime/issues/4234
  example: |
    text.c:(.text+0x31): undefined reference to `libiconv_open'
  near_miss: |
    text.c:(.text+0x31): undefined reference to `icon_open'

- id: tinfo-not-linked
  title: ncurses' terminal functions are in libtinfo
  when:
    kind: undefined-symbol
    symbol: '^_?(tgetent|tgetstr|tgetnum|tgetflag|tputs|tgoto|setupterm|tigetnum|tigetstr|set_curterm|del_curterm|stdscr|cbreak|keypad|nodelay|curs_set|acs_map|LINES|COLS)(@|$)'
  unless:
    message: '\.so[.\d]*: undefined reference to .\w+@'
  certainty: known
  priority: specific
  text: Add `-lncurses -ltinfo` at the end of the link command.
  why: "`${symbol}` is in ncurses, which many systems split into two libraries."
  check: They must come after `-lreadline`. `pkg-config --libs ncurses` prints the flags for your system.
  tried: '-ltinfo'
  example: |
    prompt.c:(.text+0x17): undefined reference to `tgetent'
  near_miss: |
    prompt.c:(.text+0x17): undefined reference to `target_entry'

- id: newlib-system-calls
  title: Bare-metal code lacks newlib's system calls
  when:
    kind: undefined-symbol
    symbol: '^_(sbrk|exit|write|read|close|fstat|isatty|lseek|kill|getpid)$'
    log: 'none-eabi|unknown-elf|none-elf|newlib|lib[cg](_nano)?\.a'
  certainty: known
  priority: specific
  values: {flag: --specs=nosys.specs}
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: newlib calls `${symbol}`, which a bare-metal program must supply.
  check: These stubs do nothing. For working output or a heap, add your board's `syscalls.c`.
  tried: 'nosys'
  source: https://github.com/memfault/interrupt/issues/158
  example: |
    /usr/lib/arm-none-eabi/bin/ld: libc.a(lib_a-sbrkr.o): in function `_sbrk_r':
    sbrkr.c:(.text+0xc): undefined reference to `_sbrk'
  near_miss: |
    /usr/lib/arm-none-eabi/bin/ld: main.o: in function `main':
    main.c:(.text+0xc): undefined reference to `uart_write'

- id: outline-atomics
  title: AArch64 atomics need the libgcc of GCC 10
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^__aarch64_(ldadd|cas|swp|ldset|ldclr|ldeor)\d'
  certainty: known
  priority: specific
  text: Link with the same, newer compiler that built the code.
  why: "`${symbol}` is in the libgcc of GCC 10 and later."
  check: On Android, use NDK r23 or later. Or compile that code with `-mno-outline-atomics`.
  source: https://github.com/seL4/seL4/pull/526
  example: |
    ref.c:(.text+0x18): undefined reference to `__aarch64_ldadd4_acq_rel'
  near_miss: |
    ref.c:(.text+0x18): undefined reference to `aarch64_add_ref'

- id: libgcc-not-linked
  title: Arithmetic helpers from libgcc are missing
  when:
    kind: undefined-symbol
    symbol: '^__(u?(div|mod)(mod)?[dst]i[34]|aeabi_(u?[il]div(mod)?|[df](add|sub|mul|div)))$'
  text: Add `-lgcc` at the end of the link command.
  why: "`${symbol}` is in libgcc, which `-nostdlib` leaves out."
  check: Link through the compiler, not `ld`. Linux kernel code cannot use libgcc, and must divide with `div_u64()` or `do_div()`.
  tried: '-lgcc\b'
  example: |
    clock.c:(.text+0x24): undefined reference to `__aeabi_uldivmod'
  near_miss: |
    clock.c:(.text+0x24): undefined reference to `clock_divide'

- id: glibc-extension-not-linked
  title: fts, argp and obstack are separate libraries outside glibc
  when:
    kind: undefined-symbol
    symbol: '^_?(?P<library>fts|argp|obstack)_(open|read|close|children|set|parse|usage|error|failure|begin|newchunk|free)$'
  known_when:
    log: '(?i)musl|alpine|uclibc|openwrt'
  priority: specific
  text: Install the `${library}` library, and add `-l${library}` at the end of the link command.
  run:
    apk: apk add ${apk}
  why: Only glibc has `${symbol}` built in.
  check: On Alpine, the package is `${apk}`.
  cases:
    - {when: {symbol: argp}, values: {apk: argp-standalone}}
    - {when: {symbol: fts}, values: {apk: musl-fts-dev}}
    - {values: {apk: musl-obstack-dev}}
  source: [https://github.com/rpki-client/rpki-client-portable/pull/21, https://github.com/gentoo/musl/pull/87]
  example: |
    walk.c:(.text+0x51): undefined reference to `fts_open'
  near_miss: |
    search.c:(.text+0x51): undefined reference to `fts_index_open'

- id: sync-builtins
  title: The target CPU lacks the __sync builtins
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?__sync_\w+_(1|2|4|8|16)$'
  priority: specific
  why: The compiler targets a CPU that has no instruction for `${symbol}`.
  check: "`gcc -Q --help=target` shows the default `-march`."
  cases:
    - when: {symbol: '_16$'}
      values:
        flag: -mcx16
      text: ${compile_flag_step}
      run: ${compile_flag_command}
    - text: "Compile for a newer CPU: `-march=i686` on 32-bit x86, `-march=armv7-a` on Arm."
      check: On 32-bit MIPS and PowerPC, the code must use the `__atomic` builtins, and link `-latomic`.
  source: [https://github.com/AcademySoftwareFoundation/OpenImageIO/issues/583, https://github.com/wg/wrk/pull/395]
  example: |
    count.c:(.text+0x14): undefined reference to `__sync_add_and_fetch_4'
  near_miss: |
    count.c:(.text+0x14): undefined reference to `sync_count_4'

- id: sun-rpc-not-linked
  title: Sun RPC and XDR moved from glibc to libtirpc
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(xdr(mem|stdio|rec)_create|xdr_(u_)?(int|long|short|char)|xdr_(float|double|string|opaque|bytes|array|vector|enum|bool|void)|clnt_create|svc_register|pmap_(un)?set)$'
  unless:
    - facts: {os_family: 'windows|macos'}
    - facts: {link_line: '\s-ltirpc\b'}
  priority: specific
  values: {library: tirpc, software: libtirpc, package: {'apt, apk': libtirpc-dev, dnf: libtirpc-devel, 'pacman, conda': libtirpc}}
  text: ${link_step}
  run: ${link_command}
  why: Newer glibc leaves `${symbol}` to libtirpc.
  check: If it is missing, ${to_install}. Its headers are in `/usr/include/tirpc`.
  tried: '-ltirpc'
  example: |
    save.c:(.text+0x31): undefined reference to `xdrstdio_create'
  near_miss: |
    save.c:(.text+0x31): undefined reference to `xdr_settings'
