# Inputs that the linker finds but cannot use: compiled the wrong way, for another target, or damaged.

- id: static-library-without-pic
  title: A static library without -fPIC is linked into a shared one
  when:
    - kind: bad-relocation
      message: ['(?P<archive>lib[\w.+-]+\.a)\(', '-fPIC']
    - kind: bad-relocation
      message: '-fPIC'
      nearby: '>>> (defined in|referenced by)[^\n]*?(?P<archive>lib[\w.+-]+\.a)'
    - stage: link
      message: '(?P<archive>lib[\w.+-]+\.a)\(.*relocation not permitted in shared object'
  unless:
    message: 'PIE object|libpython'
  certainty: known
  priority: specific
  text: Rebuild `${archive}` with `-fPIC`, from a clean folder.
  why: It goes into a shared library, and the flag on your own code does not help.
  check: >-
    Configure that library with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or with `CFLAGS=-fPIC CXXFLAGS=-fPIC`. Or build it as a shared library
    (`-DBUILD_SHARED_LIBS=ON`, `--enable-shared`). Then install it again.
  cases:
    - when: {message: ['R_X86_64_PC32|ADR_PREL_PG_HI21', 'lib(av\w+|sw\w+|x26[45])\.a|\.(S|s|asm)\.o\)']}
      certainty: possible
      values:
        flag: -Wl,-Bsymbolic
      text: ${link_flag_step}
      run: ${link_flag_command}
      why: The assembly code in `${archive}` ignores `-fPIC`.
      check: Its C code must still be built with `-fPIC`; for FFmpeg and x264, configure with `--enable-pic`.
  example:
    - |
      /usr/bin/ld: /usr/local/lib/libfmt.a(format.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC
    - |
      /usr/bin/ld: libarena.a(pool.o)(.text+0x70): R_ARM_TLS_LE32 relocation not permitted in shared object
      collect2: error: ld returned 1 exit status
  near_miss: |
    /usr/bin/ld: format.o: relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC

- id: object-without-pic
  title: Objects for a shared library were compiled without -fPIC
  when:
    kind: bad-relocation
    message: '-fPIC'
  unless:
    - message: '\.a\(|PIE object|truncated to fit|out of range'
    # No flag changes hand-written assembly, or helps a file that was just compiled with it.
    - message: '\.(s|S|asm)\.o\b'
    - message: '(?P<object>[\w+.-]+\.o): '
      log: '^[^\n]*\s-f(PIC|pic)\s[^\n]*-c\s[^\n]*\b${object}\b'
  certainty: known
  values:
    flag: -fPIC
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: Code in a shared library must be position-independent.
  check: Old objects must be rebuilt, so ${to_clean}. For nvcc, the flag is `-Xcompiler -fPIC`.
  example: |
    /usr/bin/ld: format.o: relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC
  near_miss:
    - |
      /usr/bin/ld: format.o: relocation R_X86_64_32 against `.rodata' can not be used when making a PIE object; recompile with -fPIE
    - |
      /usr/bin/ld: add.s.o: relocation R_X86_64_32S against `.data' can not be used when making a shared object; recompile with -fPIC
    - |
      gcc -O2 -fPIC -c -o hook.o hook.c
      /usr/bin/ld: hook.o: relocation R_X86_64_PC32 against symbol `on_call' can not be used when making a shared object; recompile with -fPIC

- id: object-without-pie
  title: The compiler makes position-independent executables by default
  when:
    kind: bad-relocation
    message: 'PIE|-fPIE'
  certainty: known
  values: {flag: -no-pie}
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: One input was compiled without `-fPIE`, which this compiler expects.
  check: Or rebuild that input with `-fPIC`.
  tried: '-no-pie'
  example: |
    /usr/bin/ld: libdev.a(io.o): relocation R_X86_64_32S against `.data' can not be used when making a PIE object; recompile with -fPIE
  near_miss: |
    /usr/bin/ld: io.o: relocation R_X86_64_32S against `.data' can not be used when making a shared object; recompile with -fPIC

- id: binary-over-2-gb
  title: The binary is too large for its code model
  when:
    - stage: link
      message: 'truncated to fit: R_(X86_64|AARCH64)_|relocation R_(X86_64|AARCH64)_\w+ out of range|failed to convert GOTPCREL|PC-relative offset overflow'
    - code: [LNK1248, LNK1189]
  unless:
    message: 'against undefined symbol .([^_]|_[^_]|__[^g])'  # Start-up code's `__gmon_start__` is always undefined.
  priority: specific
  values:
    flag: -mcmodel=medium
  text:
    msvc, msbuild: Build the Release configuration, or split the library into several.
    default: ${compile_flag_step}
  run:
    msvc, msbuild: []
    default: ${compile_flag_command}
  why: The output is too large for the linker.
  check:
    msvc, msbuild: "`/Zi` in place of `/Z7`, and `/INCREMENTAL:NO`, also make it smaller. Compile CUDA code only for your own GPU architecture."
    default: On AArch64, use `-mcmodel=large`. A Release build, shared libraries or smaller static arrays also help.
  cases:
    - when: [{facts: {cuda: true}}, {log: '\bnvcc\b|\.cu\.o|CUDA(:BOOL)?=(ON|1)|-gencode'}]
      text: Compile the CUDA code only for your own GPU architecture (`CMAKE_CUDA_ARCHITECTURES`, or `TORCH_CUDA_ARCH_LIST`).
      why: Code for many GPUs makes the output too large.
      check: A Release build is smaller too.
    - when: {message: AARCH64}
      values:
        flag: -mcmodel=large
      text: Build the Release configuration, with shared libraries in place of static ones.
      why: The output is too large for the linker.
      check: With large static arrays, compile with `${flag}`.
  example:
    - |
      grid.c:(.text+0x1b): relocation truncated to fit: R_X86_64_PC32 against symbol `cells' defined in .bss section in grid.o
    - |
      crti.o:(.init+0x7): relocation truncated to fit: R_X86_64_GOTPCREL against undefined symbol `__gmon_start__'
  near_miss: |
    grid.c:(.text+0x1b): undefined reference to `cells'

- id: lto-version-differs
  title: Objects hold LTO code from another compiler version
  when:
    - message: 'bytecode stream.*LTO version'
    - stage: link
      message: 'Producer: .(APPLE_\d_|LLVM).*Reader: '
  certainty: known
  priority: specific
  text: "Rebuild from clean: ${clean_how}."
  run: ${clean_command}
  why: An input has link-time optimisation code from another compiler version.
  check: Clear ccache too. If the input is a dependency, rebuild it with the same compiler, or link with `-fno-lto`.
  example: |
    lto1: fatal error: bytecode stream in file 'util.o' generated with LTO version 11.2 instead of the expected 12.0
  near_miss: |
    lto1: fatal error: LTO_tags out of range

- id: lto-plugin-missing
  title: The linker or archiver cannot read LTO objects
  when:
    - stage: link
      nearby: 'LLVMgold\.so: |plugin needed to handle lto object'
    - stage: link
      message: 'file format not recognized|archive has no index'
      log: '-flto\b'
  priority: specific
  text:
    gcc: Build with `AR=gcc-ar RANLIB=gcc-ranlib` set.
    default: Link with `-flto -fuse-ld=lld`.
  why: The objects were compiled with `-flto`, and these tools cannot read them.
  check: With clang, archive with `llvm-ar`; with GCC, with `gcc-ar`. Or turn LTO off (`-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF`, or remove `-flto`).
  example: |
    /usr/bin/ld: /usr/lib/llvm-14/lib/LLVMgold.so: error loading plugin: cannot open shared object file: No such file or directory
    clang: error: linker command failed with exit code 1 (use -v to see invocation)
  near_miss: |
    /usr/bin/ld: cannot find -lgold

- id: damaged-object
  title: An object file is truncated or corrupt
  when:
    - stage: link
      message: '(?i)file truncated|\.o: file not recognized: file format not recognized|malformed archive|file is empty|file too small|section header table goes past'
    - stage: [link, load]
      message: '\.(o|a)\)?: file too short'
    - code: [LNK1136, LNK1127, LNK1143, LNK1285, LNK1103, LNK1163]
  known_when:
    message: '(?i)file truncated'
  text: "Rebuild from clean: ${clean_how}."
  run: ${clean_command}
  why: An object file is damaged, as after a stopped build or a full disk.
  check: Make sure that the disk has free space.
  cases:
    - when: {message: '(?i)(^|\s)(/usr)?/lib(32|64)?/[^\s:]+\.(so[.\d]*|a|o)(\(\S+\))?: (file|malformed|error|section)|Program Files[^\n]*\.lib'}
      text: Reinstall the package that this library came with.
      why: The installed file is damaged.
      check: "Do not remove the file by hand: other programs need it. Make sure that the disk has free space."
    - when: {message: 'format not recognized', log: '-flto|\bLTO\b|(?i)\bclang\b'}
      text: Link with `-flto -fuse-ld=lld`.
      why: With clang's `-flto`, objects hold bitcode that this linker cannot read.
      check: Or turn LTO off. If it is not on, the file is damaged, so ${to_clean}.
  example: |
    build/mesh.o: file not recognized: file truncated
    collect2: error: ld returned 1 exit status
  near_miss: |
    mesh.c:(.text+0x4): undefined reference to `truncate_file'

- id: library-is-a-text-file
  title: A library is a Git LFS pointer or a flattened symlink
  when:
    - stage: link
      nearby: '\.(so[.\d]*|a): ?file format not recognized; treating as linker script|\.(so[.\d]*|a):1: (syntax error|unknown directive)'
    - stage: load
      message: 'file too short|invalid ELF header|bad ELF magic'
  unless:
    message: '\.(o|a)\)?: file too short'
  text: Download or build this library again, on the system where you use it.
  why: The file is not a binary for this system.
  check: >-
    `file` shows what it is. For a Git LFS pointer, run `git lfs install && git lfs pull`. A symlink turns into text in a ZIP archive or on
    Windows. Packages copied from macOS or Windows do not run on Linux.
  example:
    - |
      /usr/bin/ld:vendor/libface.so: file format not recognized; treating as linker script
      /usr/bin/ld:vendor/libface.so:1: syntax error
      collect2: error: ld returned 1 exit status
    - |
      OSError: /app/vendor/libface.so: invalid ELF header
  near_miss: |
    OSError: /app/vendor/libface.so: wrong ELF class: ELFCLASS32

- id: library-for-other-architecture
  title: An input was built for another architecture
  when:
    - stage: link
      message: 'file in wrong format|[Rr]elocations in generic ELF|architecture of input file .* is incompatible|is incompatible with (elf|aarch64|arm|\S+\.o)|incompatible target|\.so[.\d]*: file not recognized: [Ff]ile format not'
    - kind: library-not-found
      nearby: 'skipping incompatible '
  unless:
    nearby: 'relr\.dyn|libgcc\.a|libc\.so|libstdc\+\+\.(so|a)'
  certainty: known
  priority: specific
  text: Use a build of this library for your target's architecture.
  why: The linker was given a file for another one, such as x86 in place of Arm.
  check: "`file` shows the architecture. Rebuild the library with the same compiler or cross toolchain. If it is left from another build, ${to_clean}."
  example: |
    /usr/bin/ld: skipping incompatible vendor/libcam.so when searching for -lcam
    /usr/bin/ld: cannot find -lcam
  near_miss: |
    /usr/bin/ld: cannot find -lcam

- id: arm-float-abi
  title: Hard-float and soft-float Arm code are mixed
  when:
    stage: link
    message: 'uses VFP register arguments'
  certainty: known
  priority: specific
  text: Build all code and libraries with the same `-mfloat-abi` (`hard` or `softfp`).
  why: Some inputs are hard-float, and others are not.
  check: Use a `gnueabihf` toolchain for hard-float, and `gnueabi` otherwise.
  example: |
    arm-linux-gnueabi-ld: error: dsp.o uses VFP register arguments, firmware.elf does not
  near_miss: |
    arm-linux-gnueabi-ld: dsp.o: undefined reference to `vfp_enable'

- id: archive-without-index
  title: A static library has no symbol index
  when:
    - stage: link
      message: 'archive has no (index|table of contents)'
    - stage: link
      nearby: 'built for archive which is not|built for macOS-x86_64 but attempting to link with file built for unknown-unsupported|archive member ./+. not a mach-o'
  text:
    macos: "Use Apple's archive tools: run this, then rebuild from clean in the same terminal."
    default: Run `ranlib` on the static library.
  run:
    macos: export AR=/usr/bin/ar RANLIB=/usr/bin/ranlib
  why: The linker cannot read the library's symbol index.
  check: When cross-compiling, set `AR` and `RANLIB` to those of the target's toolchain, and rebuild it.
  source: https://github.com/openwall/john/issues/3687
  example: |
    /usr/bin/ld: libgeo.a: error adding symbols: archive has no index; run ranlib to add one
  near_miss: |
    /usr/bin/ld: cannot find libgeo.a: No such file or directory

- id: region-overflowed
  title: The firmware does not fit its memory region
  when:
    stage: link
    nearby: 'region .?(?P<region>\w+).? overflowed|will not fit in region .?(?P<region_name>\w+)'
  unless:
    kind: undefined-symbol
  changes: project
  text: Compile with `-Os -ffunction-sections -fdata-sections`, and link with `-Wl,--gc-sections`.
  why: The program is too large for the chip's memory.
  check: Make sure that the board or linker script matches your chip. Turn off features that you do not need; with newlib, add `--specs=nano.specs`.
  example: |
    arm-none-eabi-ld: app.elf section `.text' will not fit in region `FLASH'
    arm-none-eabi-ld: region `FLASH' overflowed by 912 bytes
    collect2: error: ld returned 1 exit status
  near_miss: |
    arm-none-eabi-ld: main.o: undefined reference to `flash_region'

- id: wasm-given-native-object
  title: The WebAssembly linker is given a native object or library
  when: {log: 'wasm-ld: (error|warning): [^\n]*(neither Wasm object file nor LLVM bitcode|unknown file type)'}
  unless: {stage: [configure, compile]}
  text: Rebuild that library with Emscripten (`emcmake cmake` or `emconfigure ./configure`), in a new build folder.
  why: It was compiled for your own machine, not for WebAssembly.
  check: Archive it with `emar`, not `ar`.
  cases:
    - when: {log: '\.rmeta\W+is neither'}
      text: Use an earlier emsdk version that worked, in place of `latest`.
      why: Some releases of its linker reject the metadata in Rust's libraries.
      check: Or update both emsdk and Rust to their newest releases.
  source: https://emscripten.org/docs/compiling/Building-Projects.html
  example:
    - |
      wasm-ld: error: unknown file type: adler32.o
      emcc: error: 'wasm-ld -o app.wasm main.o libz.a' failed (returned 1)
  near_miss:
    - "wasm-ld: error: main.o: undefined symbol: adler32"

- id: wasm-memory-setting
  title: A WebAssembly program's memory settings do not fit its code
  when: {log: 'wasm-ld: error: (initial memory too small|--shared-memory is disallowed by)'}
  unless: {stage: [configure, compile]}
  text: Compile all code and libraries with `-pthread`, from clean.
  why: The link uses threads, but one input was compiled without them.
  check: Or link without `-pthread`. In Rust, the flag is `-C target-feature=+atomics,+bulk-memory`.
  cases:
    - when: {log: 'initial memory too small, (?P<needed_bytes>\d+)'}
      text: Raise `-sINITIAL_MEMORY` in the link flags above ${needed_bytes}, to a multiple of 65536.
      why: The program's data and stack do not fit.
      check: "`-sALLOW_MEMORY_GROWTH` alone does not help."
  source: [https://emscripten.org/docs/porting/pthreads.html, https://emscripten.org/docs/tools_reference/settings_reference.html]
  example:
    - "wasm-ld: error: --shared-memory is disallowed by mix.o because it was not compiled with 'atomics' or 'bulk-memory' features."
    - "wasm-ld: error: initial memory too small, 25165824 bytes needed"
  near_miss:
    - "wasm-ld: error: mix.o: undefined symbol: gain"

- id: emscripten-flag-missing
  title: Emscripten brings a library or feature only when a flag asks for it
  when:
    - {kind: undefined-symbol, symbol: '^_*(embind_|emval_|emscripten_(fetch|longjmp|websocket_)|(wasm|c)_longjmp|cpp_exception|resumeException)'}
    - {kind: [undefined-symbol, header-not-found], nearby: 'wasm-ld|wasm32-\w+-emscripten|\bem(cc|\+\+): error', log: '(?i)emscripten|emsdk|\bem(cc|\+\+)'}
  priority: specific
  text: Add `${flag}` to Emscripten's compile and link flags.
  why: Emscripten then uses its own port of that library; the system's copy does not work for WebAssembly.
  check: "`emcc --show-ports` lists the ports. Do not add the system's include or library folders."
  cases:
    - when: {symbol: 'longjmp$|^_*(cpp_exception|resumeException)'}
      text: Compile and link all code, libraries too, with the same exception flag, such as `-fwasm-exceptions`.
      why: This link mixes two ways to handle exceptions and `longjmp`.
      check: C files need the flag too. Build from clean.
    - when: {symbol: '^_*(embind|emval)_'}
      values: {flag: -lembind}
      <<: &link_only
        text: Add `${flag}` to Emscripten's link flags.
        why: It brings in `${symbol}`.
        check: In CMake, use `target_link_options`.
    - {when: {symbol: '^_?emscripten_fetch'}, values: {flag: -sFETCH}, <<: *link_only}
    - {when: {symbol: '^_?emscripten_websocket_'}, values: {flag: -lwebsocket.js}, <<: *link_only}
    - {when: {symbol: '^_?glfw(Init|CreateWindow|SwapBuffers|PollEvents|Terminate|GetTime)$'}, values: {flag: -sUSE_GLFW=3}, <<: *link_only}
    - when: {symbol: '^_?glfw[A-Z]'}
      text: Update emsdk to its latest version.
      why: Emscripten has its own GLFW, and yours seems to lack `${symbol}`.
      check: The link also needs `-sUSE_GLFW=3`. If the latest lacks the function too, the project must avoid it on the web.
    - {when: {facts: {provider: '^zlib$'}}, values: {flag: -sUSE_ZLIB}}
    - {when: {facts: {provider: '^png$'}}, values: {flag: -sUSE_LIBPNG}}
    - {when: {facts: {provider: '^jpeg$'}}, values: {flag: -sUSE_LIBJPEG}}
    - {when: {facts: {provider: '^freetype$'}}, values: {flag: -sUSE_FREETYPE}}
    - {when: {subject: '^SDL2/SDL\.h$'}, values: {flag: -sUSE_SDL=2}}
  source:
    - https://github.com/emscripten-core/emscripten/issues/21109
    - https://github.com/emscripten-core/emscripten/issues/23732
    - https://emscripten.org/docs/compiling/Building-Projects.html
  example:
    - "wasm-ld: error: bind.o: undefined symbol: _embind_register_function"
    - "wasm-ld: error: parse.o: undefined symbol: emscripten_longjmp"
    - |
      wasm-ld: error: pack.o: undefined symbol: deflate
      emcc: error: 'wasm-ld -o pack.wasm pack.o' failed (returned 1)
  near_miss: |
    wasm-ld: error: pack.o: undefined symbol: pack_all
    emcc: error: 'wasm-ld -o pack.wasm pack.o' failed (returned 1)
