- id: out-of-memory
  title: The compiler runs out of memory
  when:
    - {kind: compiler-killed}
    - {stage: build, message: '\*\*\* \[[^\n]*\.(o|obj)\] (Killed|Error 137)'}
    - {stage: [build, compile, install], nearby: '\(signal: 9, SIGKILL'}
  unless: {message: 'C10(60|02|76)|C3859|internal-error'}
  certainty: known
  text: "Build with fewer parallel jobs: ${one_job_how}."
  run: ${one_job_command}
  why: The compiler ran out of memory.
  check: If even `-j1` fails, add swap space or RAM. In Docker, WSL or a VM, raise the memory limit.
  source: https://github.com/NVlabs/nvdiffrast/issues/183
  example:
    - "c++: fatal error: Killed signal terminated program cc1plus"
    - "virtual memory exhausted: Cannot allocate memory"
  near_miss: "solver.cpp:210:1: internal compiler error: in tsubst_copy, at cp/pt.c:16487"

- id: compiler-bug
  title: The compiler crashes
  when: {kind: compiler-crashed}
  unless: [{subject: '^cudafe'}, {file: '/chrono$', log: 'nvcc'}]
  priority: fallback
  text: Build with a newer compiler version, or with a different compiler.
  why: The compiler itself crashed.
  check: >-
    Or try a lower optimisation level for that file. If it crashes in another place each time, build again with fewer
    jobs: memory may be short or faulty.
  cases:
    - when: {message: 'nvcc|ptxas|cicc'}
      text: Upgrade to a newer CUDA toolkit.
      why: Its compiler crashed.
      check: Or compile only for your own GPU architecture. If it crashes in another place each time, build again with fewer jobs.
  source:
    - https://github.com/dmlc/xgboost/issues/1319
    - https://github.com/lewissbaker/cppcoro/issues/154
  example: "solver.cpp:210:1: internal compiler error: in tsubst_copy, at cp/pt.c:16487"
  near_miss: "c++: internal compiler error: Killed (program cc1plus)"

- id: apple-clang-openmp
  title: Apple's Clang has no OpenMP
  when:
    - {kind: unknown-option, message: 'unsupported option \W-fopenmp'}
    - {kind: header-not-found, subject: '^omp\.h$'}
  certainty: known
  priority: specific
  values: {software: LLVM's OpenMP runtime, package: {apt: libomp-dev, 'dnf, zypper': libomp-devel, pacman: openmp}}
  cases:
    - when: {kind: header-not-found, facts: {os_family: linux}}
      text: Install ${install_what}.
      run: ${install_command}
      why: With Clang, OpenMP is a separate package.
      check: It must have Clang's version. Or build with GCC.
    - when: {facts: {os_family: windows}}
      text: Install your compiler's OpenMP package.
      why: The compiler was installed without it.
      check: Or turn the project's OpenMP option off.
    - text: "Use Homebrew's Clang: run this, then build in a new build folder."
      run: |-
        brew install llvm libomp
        export CC="$(brew --prefix llvm)/bin/clang" CXX="$(brew --prefix llvm)/bin/clang++"
      why: Apple's Clang has no OpenMP.
      check: >-
        To stay with Apple's, use `-Xpreprocessor -fopenmp` and `-lomp`, with libomp's `include` and `lib` folders. Or turn the project's OpenMP
        option off.
  source: https://github.com/ccsb-scripps/AutoGrid/issues/5
  example: "clang: error: unsupported option '-fopenmp'"
  near_miss: "clang: error: unsupported option '-fopenacc'"

- id: assembly-for-another-cpu
  title: Assembly is given to the assembler of another processor or word size
  when:
    - {kind: assembler-error, message: 'invalid instruction suffix for \W(push|pop|call|ret)|unsupported instruction \Wmov\W|operand type mismatch for \W(push|pop)\W'}
    - {kind: assembler-error, message: 'no such instruction: \W(ldr|str|ldp|stp|mrs|msr|dmb|dsb|isb|yield|csr[rw]|addi|mv|fence)\b'}
    - {kind: assembler-error, message: '(unknown mnemonic|bad instruction|unrecognized opcode:?) \W(movl|movq|pushq|pause|rdtsc|cpuid|mfence|xchg|lock)\b'}
  priority: specific
  cases:
    - when: {message: 'instruction suffix|unsupported instruction|operand type'}
      text: Compile and link with `-m32`.
      why: This is 32-bit x86 assembly, but it is built as 64-bit code.
      check: For `as`, the flag is `--32`. The project may expect a 32-bit cross compiler.
    - text: Use a cross compiler for the processor that this assembly is written for.
      why: Your compiler targets another architecture.
      check: "`cc -dumpmachine` prints its target. Or set the project's target option, so that it leaves this code out."
  example:
    - "boot.S:9: Error: invalid instruction suffix for `push'"
    - "spin.c:4: Error: no such instruction: `dmb ish'"
    - "/tmp/cc1.s:31: Error: unknown mnemonic `pause' -- `pause'"
  near_miss: "gemm.S:12: Error: no such instruction: `vpermpd $0xb1,%ymm0,%ymm0'"

- id: x86-code-on-other-cpu
  title: x86 flags or intrinsics are used on Arm or another CPU
  when:
    - {kind: unknown-option, message: '\W-m(sse[\d.a]*|ssse3|avx\w*|f16c|fma|cx16|popcnt|aes|pclmul|bmi2?|mmx|fpmath=sse|no-(sse|avx)\w*|64|32)\b'}
    - {kind: header-not-found, subject: '^([xepstinaw]?mmintrin|immintrin|x86intrin|cpuid)\.h$'}
    - {stage: compile, message: 'only meant to be used on x86|invalid output constraint \W[=+][abcd]\W'}
  # An x86 compiler can be too old for these.
  unless:
    - {message: '-m(no-)?(avx|f16c|fma|bmi)', facts: {arch: false}}
    - {message: '-m(no-)?(avx|f16c|fma|bmi)', facts: {arch: '86|amd64|x64'}}
  certainty: known
  priority: specific
  cases:
    - when: {kind: unknown-option}
      text: Remove `${subject}` and the other x86 flags from the build files.
      why: You are compiling for another CPU, such as Arm.
      check: The project may have options that turn SSE and AVX off. Code with x86 intrinsics needs a version with Arm support, or sse2neon.
    - text: Turn off the project's SSE and AVX options.
      why: This code is only for x86, and you are compiling for another CPU, such as Arm.
      check: Or guard it with `#if defined(__x86_64__)`. sse2neon or SIMDe can stand in for the intrinsics.
  example:
    - "cc: error: unrecognized command-line option '-msse2'"
    - "simd.c:1:10: fatal error: immintrin.h: No such file or directory"
  near_miss: "cc: error: unrecognized command-line option '-mfpu=neon'"

- id: cpu-flag-not-accepted
  title: The compiler does not accept a -march, -mcpu or -mfpu value
  when:
    - {kind: unknown-option, message: '-m(arch|cpu|tune|fpu|float-abi)\b|unknown target CPU'}
    - {kind: unknown-option, message: '-m(no-)?(avx|amx|f16c|fma|bmi)'}
    - {stage: compile, message: 'selected (processor|architecture) lacks an FPU'}
    - {message: '64-bit mode not compiled in'}
  certainty: known
  cases:
    - when: {message: 'lacks an FPU'}
      text: Write `-march=armv7-a+fp` in place of `-march=armv7-a`.
      why: Since GCC 11, the plain name means no FPU.
      check: Or add `-mfpu=vfpv3-d16` or `-mfpu=neon`.
    - when: {message: 'not compiled in'}
      text: Install a 64-bit MinGW-w64, such as MSYS2's, and put it first on `PATH`.
      why: This GCC builds only 32-bit programs.
    - when: {message: 'does not support \W-march=native|unsupported argument \Wnative'}
      text: Remove `-march=native` from the build, or turn off the project's "native" option.
      why: This Clang does not take it for Arm.
      check: On Apple silicon, `-mcpu=apple-m1` works, and so does Clang 15 or later.
    - when: {message: '(option|argument) \W-m(fpu|float-abi)'}
      text: Remove `-mfpu` and `-mfloat-abi` from the project's flags.
      why: They exist only for 32-bit Arm.
      check: If you meant to cross-compile, set `CC` and `CXX` to the `arm-linux-gnueabihf` compilers.
    - when: {message: 'native'}
      text: Remove `-march=native` from the build, or turn off the project's "native" option.
      why: This compiler cannot detect the CPU, as when cross-compiling.
    - when: [{message: 'avx|sse|well|lake|bridge|znver|x86-64|core2|nocona', facts: {arch: 'arm|aarch|ppc|riscv'}}, {message: 'armv|cortex', facts: {arch: '86|amd64|x64'}}]
      text: Remove this flag from the build, or turn off the project's option that adds it.
      why: It is for another CPU architecture than yours.
      check: To cross-compile, set `CC` and `CXX` to the target's compilers.
    - certainty: possible
      text: Upgrade to a newer GCC or Clang.
      why: Your compiler does not know this CPU or instruction set.
      check: "If the flag is for another architecture than your target, remove it: x86 flags never work on Arm."
  example:
    - "clang: error: the clang compiler does not support '-march=native'"
    - "cc1plus: error: bad value ('znver3') for '-march=' switch"
  near_miss: "cc: error: unrecognized command-line option '-fmarch'"

- id: flag-for-another-compiler
  title: The build passes a flag that this compiler does not have
  when:
    - {kind: unknown-option, tool: [gcc, clang, gfortran]}
    - {kind: warning-as-error, message: 'unknown warning option \W(?P<subject>-[\w=+-]+)'}
    - {stage: compile, message: '\W(?P<subject>-Werror=[\w+-]+)\W?: no option'}
  known_when: {message: '-stdlib=libc\+\+|unknown warning option|: no option|\W-W'}
  priority: fallback
  text: Remove `${subject}` from the project's build files.
  why: This compiler does not know that flag.
  check: >-
    Or upgrade or switch to the compiler that the project expects (set `CC` and `CXX`). The flag may also come from `CFLAGS` or `CXXFLAGS` in your
    environment.
  cases:
    - when: {nearby: 'unrecognized command.line option \W{1,2}-std=(c|gnu)\+\+'}
      text: Upgrade to a newer GCC, and build in a new build folder.
      why: Yours is too old for this flag, and for the C++ standard in use.
      check: Select it with `CC` and `CXX`. On Windows, use MSYS2's MinGW-w64.
    - when: {subject: '^-dumpspecs'}
      text: Give nvcc the host compiler by its real name, as in `-ccbin /usr/bin/clang`.
      why: nvcc takes it for GCC, but it is Clang.
      check: In CMake, set `CUDA_HOST_COMPILER`.
  example: "g++: error: unrecognized command line option '-stdlib=libc++'"
  near_miss: "g++: error: main.cpp: No such file or directory"

- id: simd-not-enabled
  title: Intrinsics are used without the flag that enables them
  when: {stage: compile, message: 'target specific option mismatch|requires target feature|needs (isa option|target feature)|instruction set not enabled|NEON (support not enabled|intrinsics not available)'}
  certainty: known
  values: {flag: -march=native}
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: The code uses CPU instructions that are not turned on.
  check: If your CPU or VM lacks them, turn off the project's SIMD option instead.
  cases:
    - when: {message: 'soft-float ABI'}
      text: Use the hard-float toolchain, `arm-linux-gnueabihf`.
      why: NEON does not work with this compiler's soft-float ABI.
      check: Or add `-mfloat-abi=softfp -mfpu=neon`.
    - when: [{message: '(?i)neon|\Wv\w+_[fsu](8|16|32|64)\b', facts: {arch: 'aarch64|arm64'}}, {message: '\Wv(dot\w*|\w+_f16)', nearby: aarch64}]
      values:
        flag: -march=armv8.2-a+fp16+dotprod
    - when: {message: '(?i)neon|\Wv\w+_[fsu](8|16|32|64)\b'}
      values:
        flag: -mfpu=neon
      check: On 64-bit Arm, use `-mcpu=native` instead. If your CPU has no NEON, turn off the project's SIMD option.
    - {when: {message: '_mm512_|_maskz?_'}, values: {flag: -march=native}}
    - {when: {message: '_fn?m(add|sub)_'}, values: {flag: -mavx2 -mfma}}
    - {when: {message: '_cvtp[hs]_p[hs]\b'}, values: {flag: -mf16c}}
    - {when: {message: '_mm256_'}, values: {flag: -mavx2}}
    - {when: {message: '_mm_aes|_mm_clmul'}, values: {flag: -maes -mpclmul}}
    - {when: {message: '_mm_|(?i)sse'}, values: {flag: -msse4.2}}
  example: "avxintrin.h:141:1: error: inlining failed in call to 'always_inline' '_mm256_add_ps': target specific option mismatch"
  near_miss: "vec.h:14:1: error: inlining failed in call to 'always_inline' 'add': function body not available"

- id: assembler-too-old
  title: The assembler does not know an instruction that the compiler emits
  when:
    - {kind: assembler-error, message: '(no such|unsupported) instruction:? \W(v[a-z]\w+|sh[lr]x|sarx|mulx|rorx|tile\w+|tdp\w+|ldtilecfg|endbr\d+|k(mov|or|and)\w+|sha\w+|ad[co]x)|unknown (pseudo-op: \W\.(base64|cfi)|architectural extension)|unrecognized option \W--gdwarf'}
    - {kind: assembler-error, message: 'operand type mismatch for \W(shr|sar)\W', file: 'mathops\.h$'}
  certainty: known
  text: Upgrade binutils.
  why: Your assembler is too old for the instructions that your compiler uses.
  check: "`as --version` must show the new one. Or remove `-march=native`, or turn off the project's native or AVX-512 option."
  cases:
    - when: {file: 'mathops'}
      text: Build FFmpeg 6.1 or later.
      why: binutils 2.41 and later reject this assembly in older FFmpeg.
      check: ""
  source: https://github.com/briansmith/ring/issues/551
  example:
    - |
      /tmp/ccA1b2C3.s:812: Error: no such instruction: `vpdpbusd %ymm2,%ymm1,%ymm0'
    - |
      ./libavcodec/x86/mathops.h:125: Error: operand type mismatch for `shr'
  near_miss: "start.s:12: Error: no such instruction: `mvo %eax,%ebx'"

- id: arm-instruction-not-enabled
  title: The Arm target lacks an instruction that the code uses
  when: {kind: assembler-error, message: 'selected processor does not support|instruction requires:'}
  text: Compile for your CPU, with `-mcpu=native`.
  why: The selected Arm architecture lacks this instruction.
  check: >-
    When cross-compiling, name it: `-march=armv7-a` on 32-bit, or `-march=armv8.2-a+dotprod+fp16` on 64-bit Arm. If your CPU lacks the
    instruction, turn off the project's optimised code.
  example: "/tmp/ccA1b2C3.s:88: Error: selected processor does not support `yield' in ARM mode"
  near_miss: "/tmp/ccA1b2C3.s:88: Error: junk at end of line, first unrecognized character is `,'"

- id: fortran-legacy-code
  title: gfortran 10 and later reject argument mismatches and other old Fortran
  when: {stage: compile, message: '(Type|Rank) mismatch (between actual argument|in argument)|Actual argument contains too few|BOZ literal constant|Line truncated at|Element of assumed-shape or pointer array'}
  certainty: known
  text:
    cmake+pip, setuptools+linux, setuptools+macos: "Compile with `${flag}`: ${in_same_terminal}."
    cmake, meson: "Compile with `${flag}`: ${in_build_folder}."
    autotools: "Compile with `${flag}`: ${with_your_options}."
    default: Add `${flag}` to the Fortran flags (`FFLAGS` or `FCFLAGS`).
  run:
    cmake+pip, setuptools+linux, setuptools+macos: export FFLAGS="$FFLAGS ${flag}"
    cmake: cmake . -DCMAKE_Fortran_FLAGS=${flag}
    meson: meson configure -Dfortran_args=${flag}
    autotools: ./configure FFLAGS="-O2 ${flag}" FCFLAGS="-O2 ${flag}"
  why: Since version 10, gfortran rejects this old Fortran code.
  cases:
    - when: {message: 'BOZ'}
      values: {flag: -fallow-invalid-boz}
    - when: {message: 'truncated'}
      values: {flag: -ffree-line-length-none}
      why: This line is longer than gfortran's limit of 132 columns.
    - values: {flag: -fallow-argument-mismatch}
  example: |
    solve.f:40:20:
    Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).
  near_miss: |
    solve.f:40:20:
    Error: Symbol 'n' at (1) has no IMPLICIT type

- id: fortran-module-unusable
  title: A Fortran module file is missing or from another compiler
  when: {stage: compile, message: '(Cannot|Can\Wt) (read|open) module file \W(?P<module>[\w./-]+)|is not a GNU Fortran module file'}
  known_when: {message: 'different version|not a GNU Fortran'}
  priority: specific
  check: If the module is the project's own, its source must be compiled first, so look for an earlier error or build with `-j1`.
  cases:
    - when: {message: 'different version|not a GNU Fortran'}
      text: Rebuild the library that has this module with your gfortran.
      why: A `.mod` file works only with the compiler version that wrote it.
      check: If the module is this project's own, ${to_clean}.
    - text: Add the folder that holds `${module}` to the flags, with `-I`.
      why: gfortran does not search `/usr/include` for modules.
      check: >-
        If you lack the file, install its library's Fortran development files. If it is the project's own, look for an earlier error, or build
        with `-j1`.
  example: "Fatal Error: Cannot open module file 'netcdf.mod' for reading at (1): No such file or directory"
  near_miss: "Error: Symbol 'nf90_open' referenced at (1) not found in module 'grid'"

- id: header-names-the-flag
  title: A header's own check names the flag or define that it needs
  when: {kind: error-directive}
  unless: {message: '-std=|/std:|__cplusplus'}
  certainty: known
  priority: fallback
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: The header that fails asks for it.
  cases:
    - {when: {message: 'position independent code'}, values: {flag: -fPIC}}
    - {when: {message: '(add|missing|with|pass|use) -D(?P<macro>\w+)=(?P<number>\d+)'}, values: {flag: '-D${macro}=${number}'}}
    - {when: {message: '((add|missing|with|pass|use) -D|must define (the macro )?)(?P<macro>[A-Z_][A-Z0-9_]+)\b'}, values: {flag: '-D${macro}'}}
    - {when: {message: '(requires|with|add|pass|use) \W?-(?P<option>[fm][a-z][\w.-]*\w)'}, values: {flag: '-${option}'}}
    - {when: {message: '/Zc:(?P<option>preprocessor)'}, values: {flag: '/Zc:${option}'}}
    - when: {message: '(?i)\b(SSE[\d.]*|AVX[\w-]*)\b[^\n]{0,30}(required|not enabled|needed)|requires? (SSE|AVX)'}
      certainty: possible
      values: {flag: {msvc: '/arch:AVX2', default: -march=native}}
      why: This code needs x86 vector instructions that are not turned on.
      check: If your CPU lacks them, as every Arm CPU does, turn off the project's SIMD option instead.
    - when: {message: 'generated using the moc from'}
      text: "Do a clean build: ${clean_how}."
      run: ${clean_command}
      why: The `moc_` files are from another Qt version than the headers.
      check: "`moc` and the headers must come from the same Qt."
  example: "/usr/include/store/config.h:30:2: error: #error Please add -D_FILE_OFFSET_BITS=64 to your compile flags"
  near_miss: "/usr/include/store/config.h:30:2: error: #error This platform is not supported"

- id: build-freezes
  title: The machine freezes during a build
  when:
    prose:
      - '\b(freez(es?|ing)|froze|hangs?|stuck|locks? up|unresponsive)\b[^\n]{0,60}\b\d\d ?%|\b(make|build|compil\w+)\b[^\n.]{0,40}\b(freez(es|ing)|froze|locks up)\b|\b(freezes|hangs|stuck) (up )?(during|while|on|at) (the )?(install|build|compil|make)|\b(pi|system|machine|computer|laptop|board|pc)\b[^\n]{0,20}\b(freezes|froze|locks up|hangs)\b'
    log: '%\]? Building (C|CXX|CUDA|NVCC)\b|\bmake -j'
  unless: {stage: [configure, compile, link, load, install, gpu-start]}
  priority: fallback
  text: "Build with fewer parallel jobs: ${one_job_how}."
  run: ${one_job_command}
  why: The machine has probably run out of memory.
  check: A bare `-j` has no limit. Add swap space if `-j1` is not enough. `free -m` shows whether memory fills up.
  source: [https://github.com/gabime/spdlog/issues/1229, https://github.com/openDsh/dash/issues/162]
  example: |
    My Raspberry Pi freezes when I build with `make -j4`. The last line is
    ```
    [ 71%] Building CXX object src/CMakeFiles/viewer.dir/scene.cpp.o
    ```
  near_miss: |
    I built it with `make -j4`. The window freezes when I open a large file.
