# Linkers that do not fit the rest of the system, or cannot finish.

- id: conda-linker
  title: conda's linker or sysroot is mixed with the system's libraries
  when:
    - stage: link
      nearby: ['(compiler_compat|conda[^\s:]*/bin)/ld', 'needed by \S+, not found|@+GLIBC(XX)?_|relr\.dyn|unable to initialize decompress|cannot find (/usr)?/lib(64)?/|unrecognized option|cannot find -l(m|c|pthread)\b']
    - stage: link
      nearby: 'compiler_compat/ld: /+(usr|lib)\S*: (undefined reference|file not recognized)'
  certainty: known
  priority: specific
  text: Leave conda, then build again in a new build folder.
  run: conda deactivate
  why: conda's own `ld` cannot use the system's libraries.
  check: ${otherwise}
  cases:
    - when: {nearby: 'x86_64-conda[_-]\w*-?linux\S*/ld: \S+ undefined reference to \S+@+GLIBC_(?P<wanted>2\.\d+)'}
      text: Install a newer glibc for conda's compilers.
      run: conda install -c conda-forge "sysroot_linux-64>=${wanted}"
      why: This library needs glibc ${wanted}, and conda links against its own older copy.
      check: Or use the system's compiler (`conda deactivate`).
    - when: {nearby: compiler_compat}
      text: "Use the system's linker: ${in_same_terminal}."
      run: export CC=gcc CXX=g++ LDSHARED="gcc -shared" LDCXXSHARED="g++ -shared"
      why: conda's Python selects its own `ld` (in `compiler_compat`), which cannot use the system's libraries.
      check: >-
        If the log says that a library is "not found", add its folder to `LD_LIBRARY_PATH` instead. Or use conda's compilers throughout (`conda
        install -c conda-forge compilers`).
    - when: {nearby: 'needed by \S+, not found'}
      text: Add the folder of the library that is "not found" to `LD_LIBRARY_PATH`, and build again.
      why: conda's own `ld` does not search the system's folders.
      check: Or build outside conda (`conda deactivate`).
    - values:
        otherwise: To stay in conda, use its compilers throughout (`conda install -c conda-forge compilers`).
  source: [https://github.com/karpathy/llama2.c/issues/553, https://github.com/bigchaindb/bigchaindb/issues/2746]
  example:
    - |
      /opt/conda/compiler_compat/ld: warning: libm.so.6, needed by /usr/lib/libmpi.so, not found (try using -rpath or -rpath-link)
      /opt/conda/compiler_compat/ld: /usr/lib/libmpi.so: undefined reference to `log@GLIBC_2.29'
    - |
      /opt/conda/compiler_compat/ld: /usr/lib/libtiles.so: undefined reference to `grid_open'
    - |
      /opt/conda/bin/../x86_64-conda-linux-gnu/bin/ld: /opt/conda/lib/libtiles.so: undefined reference to `getentropy@GLIBC_2.25'
  near_miss: |
    /opt/conda/compiler_compat/ld: ext.o: undefined reference to `ext_init'

- id: second-copy-of-library
  title: A second copy of a system library, often conda's, shadows the right one
  when:
    - kind: undefined-symbol
      message: '\.so[.\d]*: undefined reference to .?\w+@+(?P<tag>[A-Za-z][\w.]+)'
    - kind: symbol-not-found
      message: 'undefined symbol: \w+, version (?P<tag>[A-Z][\w.]+)|symbol \S+,? version (?P<defined_tag>[A-Z][\w.]+) not defined'
    - kind: version-not-found
      message: 'version .?(?P<tag>[A-Z][\w.]+).? not found'
  unless:
    - message: '(@|version .?)(GLIBC|GLIBCXX|CXXABI|Qt)_'
    - nearby: 'needed by \S+, not found'
  known_when:
    - {kind: undefined-symbol, log: '(?i)(ana|mini)conda|miniforge|mambaforge|/conda/'}
    - {message: '(^|\s)(/usr)?/lib(64)?/|conda|forge', log: '(?i)(ana|mini)conda|miniforge|mambaforge|/conda/'}
  values:
    version: ["`${tag}`", "`${defined_tag}`"]
  text:
    conda-env: Take conda out of `PATH` and `LD_LIBRARY_PATH` (`conda deactivate`), and try again.
    default: Take the other copy of the library, often conda's, out of `PATH` and `LD_LIBRARY_PATH`.
  why: The copy that is found first lacks the symbol version ${version}.
  check: >-
    `ldd` shows which copy is used; look in `/usr/local/lib`, conda or MATLAB. For a build, start from a new build folder. If there is only one
    copy, upgrade it or rebuild against it.
  source: [https://github.com/BVLC/caffe/issues/1559, https://github.com/ut-amrl/graph_navigation/issues/40]
  example: |
    /usr/lib/x86_64-linux-gnu/libgdal.so.26: undefined reference to `TIFFClientOpen@LIBTIFF_4.0'
  near_miss: |
    /usr/lib/x86_64-linux-gnu/libgdal.so.26: undefined reference to `GDALHelper'

- id: binutils-too-old
  title: The linker is older than the compiler that made its inputs
  when:
    stage: link
    nearby: 'unrecognized relocation \(0x2[ab]\)|unsupported reloc(ation type)? 4[23]|unknown type \[0x13\] section|unable to initialize decompress status|unresolvable R_X86_64_NONE|ld(\.\w+)?: (unrecognized option .)?--(push-state|dependency-file|compress-debug-sections)'
  unless:
    nearby: '(compiler_compat|conda[^\s:]*/bin)/ld'
  certainty: known
  priority: specific
  text: Upgrade binutils.
  why: This `ld` is too old for an input or option from a newer toolchain.
  check: "`which -a ld` shows whether an older linker comes first on `PATH`. Or rebuild that input with this toolchain."
  source: https://github.com/conda-forge/clangdev-feedstock/issues/399
  example: |
    /usr/bin/ld: libfast.a(scan.o): unrecognized relocation (0x2a) in section `.text'
    /usr/bin/ld: final link failed: Bad value
  near_miss: |
    /usr/bin/ld: libfast.a(scan.o): undefined reference to `scan_relocation'

- id: linker-out-of-memory
  title: The linker ran out of memory
  when:
    - message: '\bld(\.\w+)? terminated with signal 9|\bld(\.\w+)?: .*([Mm]emory exhausted|[Oo]ut of memory|Cannot allocate memory)|linker command failed due to signal.*Killed'
    - code: LNK1102
  certainty: known
  priority: specific
  text:
    msvc, msbuild: "Use the 64-bit tools: `-T host=x64` for CMake, or `/p:PreferredToolArchitecture=x64` for MSBuild."
    default: "Build with fewer parallel jobs: ${one_job_how}."
  run:
    msvc, msbuild: []
    default: ${one_job_command}
  why: The linker ran out of memory.
  check:
    msvc, msbuild: Turn off whole-program optimisation (`/GL`, `/LTCG`).
    default: Add RAM or swap; in Docker or WSL, raise the memory limit. A Release build without LTO needs far less, and so does `-fuse-ld=lld`.
  example: |
    collect2: fatal error: ld terminated with signal 9 [Killed]
  near_miss: |
    collect2: fatal error: ld terminated with signal 11 [Segmentation fault]

- id: version-script-undefined
  title: A version script names symbols that do not exist
  when:
    stage: link
    message: 'version script assignment of .* failed: symbol not defined'
  certainty: known
  priority: specific
  values: {flag: '-Wl,--undefined-version'}
  text: ${link_flag_step}
  run: ${link_flag_command}
  why: Since version 16, lld rejects a version script that lists a missing symbol.
  check: The lasting fix is to remove the symbol from the script.
  tried: '--undefined-version'
  example: |
    ld.lld: error: version script assignment of 'GEO_1.0' to symbol 'geo_legacy' failed: symbol not defined
  near_miss: |
    ld.lld: error: undefined symbol: geo_legacy

- id: output-in-use
  title: The linker cannot overwrite a program that is running
  when:
    - code: LNK1168
    - code: LNK1104
      message: '(?i)\.(exe|dll|pyd)\b'
    - stage: link
      message: 'cannot open output file .*: (Permission denied|Text file busy)'
  priority: specific
  text: Close the program that has the output file open, and build again.
  why: The linker cannot write that file.
  check: It may be a debugger, a Python session or a virus scanner. Or the build folder is not writable, as after a build as root or administrator.
  source: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk1104
  example: |
    LINK : fatal error LNK1168: cannot open C:\game\Debug\game.exe for writing
  near_miss: |
    LINK : fatal error LNK1104: cannot open file 'engine.lib'

- id: output-folder-missing
  title: The folder for the linker's output does not exist
  when:
    stage: link
    message: 'cannot open output file (?P<folder>\S+)/[^\s/]+: '
  unless:
    message: 'Permission denied|Text file busy|Is a directory|Read-only'
  known_when:
    message: No such file or directory
  changes: project
  text: "Create the output folder: run this where the link runs."
  run: mkdir -p ${folder}
  why: The linker does not create it.
  check: If that folder exists, it is not writable for you.
  example: |
    /usr/bin/ld: cannot open output file bin/gauge: No such file or directory
  near_miss: |
    /usr/bin/ld: cannot open output file bin/gauge: Is a directory

- id: chosen-linker-missing
  title: The linker that -fuse-ld selects is not installed
  when:
    - log: 'invalid linker name in argument .-fuse-ld=(?P<linker>lld|gold|mold)\b'
    - message: 'collect2(\.exe)?: fatal error: cannot find .ld'
      log: '-fuse-ld=(?P<linker>lld|gold|mold)\b'
    - message: 'collect2: fatal error: cannot find .ld'
  certainty: known
  priority: specific
  values:
    software: the `${linker}` linker
    package:
      apt, dnf, zypper, pacman, apk, conda, brew: ${name}
  text: Install ${install_what}.
  run: ${install_command}
  why: The build selects it with `-fuse-ld=${linker}`.
  check: Or remove that flag from the build's configuration (for Rust, in `.cargo/config.toml`).
  cases:
    - when: {facts: {linker: false}}
      certainty: possible
      text: "Install the linker that the build selects with `-fuse-ld=`: gold, lld or mold."
      why: GCC cannot find it.
      check: Or remove that flag. If `ld --version` fails too, install `binutils`.
    - when: {facts: {linker: gold}}
      values:
        package:
          apt, dnf, zypper, apk: binutils-gold
    - when: {facts: {linker: mold}}
      values:
        name: mold
    - values:
        name: lld
  example:
    - |
      clang: error: invalid linker name in argument '-fuse-ld=mold'
    - |
      collect2: fatal error: cannot find 'ld'
  near_miss: |
    clang -fuse-ld=lld main.o
    ld.lld: error: undefined symbol: geo_area

- id: host-linker-in-cross-build
  title: A cross build runs the host's linker
  when:
    stage: link
    message: 'unrecogni[sz]ed emulation mode: '
  priority: specific
  text: Install the binutils for your target, such as `binutils-aarch64-linux-gnu`.
  why: The compiler targets another architecture, but runs this machine's own `ld`.
  check: They must be on `PATH`. Or link with `-fuse-ld=lld`, which handles every target.
  example: |
    /usr/bin/ld: unrecognised emulation mode: aarch64linux
    clang: error: linker command failed with exit code 1 (use -v to see invocation)
  near_miss: |
    /usr/bin/ld: cannot find -lemulation

- id: conda-library-in-system-link
  title: A link by the system's compiler picks up conda's copy of a library
  when:
    - kind: undefined-symbol
      facts: {link_line: &with_conda '(conda|forge)[\w.-]*/(envs/[\w.-]+/)?lib[/:\s]'}
      log: &system_compiler '/usr/(bin|lib/ccache)/(c|g|clang)\+\+(-\d+)?\s'
      file: '^(/usr)?/lib\S*\.so[.\d]*$'
    - {kind: undefined-symbol, log: *system_compiler, facts: {link_line: *with_conda, provider_linked: 'yes'}}
  unless: [{nearby: 'compiler_compat|needed by \S+, not found'}, {message: '@+[A-Z]'}, {facts: {provider: '^(python|glibc|libstdcxx|cu.*)$'}}]
  text: "Build outside conda: run this until no environment is active, then configure in a new build folder."
  run: conda deactivate
  why: The link mixes conda's libraries with the system's, which are other versions.
  check: If CMake still finds them, take conda off `PATH`, or set `CMAKE_IGNORE_PREFIX_PATH` to its folder.
  source: [https://github.com/colmap/colmap/issues/1945, https://github.com/colmap/colmap/issues/2302]
  example: |
    /usr/bin/c++ fit.o -o fit /usr/lib/libsolve.so.2 /opt/anaconda3/lib/libtrace.so.1
    /usr/bin/ld: /usr/lib/libsolve.so.2: undefined reference to `trace::kDefaultLevel'
  near_miss: |
    /usr/bin/c++ fit.o -o fit /usr/lib/libsolve.so.2 /usr/lib/libtrace.so.1
    /usr/bin/ld: /usr/lib/libsolve.so.2: undefined reference to `trace::kDefaultLevel'
