- id: compiler-not-installed
  title: No C, C++ or Fortran compiler is installed
  when:
    - {stage: configure, message: 'No\s+CMAKE_(C|CXX|Fortran)_COMPILER\s+could\s+be\s+found|The\s+CMAKE_(C|CXX|Fortran)_COMPILER:[\s\S]*is\s+not\s+a\s+full\s+path'}
    - {stage: configure, message: '(?i)no acceptable C(\+\+)? compiler found|Unknown compiler\(s\)|(no|requires? an?) (working |suitable )?(C\+\+|Fortran( \d+)?) compiler|C\+\+ preprocessor "/lib/cpp" fails'}
    - {kind: [command-not-found, compiler-not-usable], subject: '^(\S*/)?((x86_64|i686)-linux-gnu-)?(cc|gcc|g\+\+|c\+\+|gfortran|f77|f95|cc1plus|cc1|f951)$'}
    - {stage: [build, compile, configure, install], message: '(cannot execute|error trying to exec) \W(cc1plus|cc1|f951)\W'}
    - {message: 'cannot read spec file \W(nano|nosys|rdimon)\.specs'}
    - {stage: [build, install, configure], message: 'no Fortran compiler found'}
  unless: [{facts: {os_family: windows}}, {message: '%PATH%'}, {log: '/etc/(x64|i386)/Makeconf'}]
  certainty: known
  text: Install ${install_what}, then build again in an empty build folder.
  run: ${install_command}
  why: The build found no ${language} compiler.
  check: If you have one under another name, set ${variable} to it.
  cases:
    - when: {message: 'spec file'}
      values: {software: newlib, package: {apt: libnewlib-arm-none-eabi, 'dnf, pacman': arm-none-eabi-newlib}}
      why: This Arm compiler came without its C library.
      check: Arm's own toolchain includes it.
    - {when: {message: '(?i)fortran|\bf(77|95|951)\b'}, values: {language: Fortran, variable: '`FC`', software: gfortran, package: {'apt, apk, conda': gfortran, dnf: gcc-gfortran, 'pacman, zypper': gcc-fortran, brew: gcc}}}
    - when: {facts: {os_family: macos}}
      text: Install Apple's command line tools, then build again in an empty build folder.
      run: xcode-select --install
      why: The build found no compiler.
      check: If they are installed, run `sudo xcode-select --reset`.
    - when: {log: '(?i)\bnixos\b'}
      text: Build in a Nix shell that has a compiler.
      run: nix-shell -p gcc
      why: NixOS has none on `PATH` by default.
      check: If the project has a `flake.nix`, run `nix develop` instead.
    - when: {message: cc1plus}
      values:
        software: GCC with g++
        package: {apt: build-essential g++, 'dnf, zypper': gcc gcc-c++ make, pacman: base-devel, apk: build-base, conda: compilers}
      why: Your GCC has no C++ compiler (`cc1plus`).
      check: With several GCC versions, install the `g++` of the version that `gcc --version` shows.
    - values:
        software: GCC with g++
        package: {apt: build-essential g++, 'dnf, zypper': gcc gcc-c++ make, pacman: base-devel, apk: build-base, conda: compilers}
        language: C or C++
        variable: '`CC` and `CXX`'
  example:
    - |
      -- The CXX compiler identification is unknown
      CMake Error at CMakeLists.txt:3 (project):
        No CMAKE_CXX_COMPILER could be found.
    - "gcc: error trying to exec 'cc1plus': execvp: No such file or directory"
    - "configure: error: no acceptable C compiler found in $PATH"
    - |
      subprocess.CalledProcessError: Command '['which', 'g++']' returned non-zero exit status 1.
    - |
      error: [Errno 2] No such file or directory: 'gcc'
  near_miss: |
    CMake Error at CMakeLists.txt:3 (project):
      No CMAKE_CUDA_COMPILER could be found.

- id: compiler-path-stale
  title: CC, CXX or the CMake cache names a compiler that is not there
  when:
    - {stage: configure, message: 'is\s+not\s+a\s+full\s+path\s+to\s+an\s+existing\s+compiler\s+tool|Could\s+not\s+find\s+(the\s+)?compiler\s+(set|specified)\s+in\s+(the\s+)?environment\s+variable\s+(CC|CXX|FC)\b'}
    - {stage: configure, message: 'The\s+CMAKE_(C|CXX|Fortran)_COMPILER:\s+(?P<program>[\w.+-]*(-\d+|clang\+*|-gcc|-g\+\+))\s+is\s+not\s+a\s+full\s+path'}
    - {kind: command-not-found, subject: '(^|/)(?P<program>(gcc|g\+\+|clang(\+\+)?|gfortran)-[\d.]+|\w+-conda\w*-linux-gnu-[\w+]+)$'}
  unless: {message: 'CUDA'}
  certainty: known
  priority: specific
  text: Set `CC` and `CXX` to a compiler that you have, delete `CMakeCache.txt`, and configure again.
  why:
    - The build cannot find `${program}`.
    - The build cannot find the compiler that it was told to use.
  check: The name may also come from `CMAKE_C_COMPILER`, `CMAKE_CXX_COMPILER` or a toolchain file. Or install that compiler.
  cases:
    - when: {subject: -conda}
      text: Install conda's compilers, then activate the environment again.
      run: conda install -c conda-forge compilers
      why: This Python asks for them by name.
      check: Or set `CC=gcc` and `CXX=g++`.
    - when: {kind: command-not-found}
      text: Install `${program}`, then build again.
      why: The build asks for exactly that compiler version.
      check: 'To use the compiler that you have, set `CC` and `CXX`: `make CC=gcc CXX=g++`.'
  example: |
    CMake Error at CMakeLists.txt:2 (project):
      The CMAKE_C_COMPILER:

        /opt/gcc-9/bin/gcc

      is not a full path to an existing compiler tool.
  near_miss: |
    CMake Error at CMakeLists.txt:2 (project):
      No CMAKE_C_COMPILER could be found.

- id: compiler-cannot-link
  title: The compiler fails configure's first test program
  when:
    - {stage: configure, message: '(?i)compiler cannot create executables|cannot run C(\+\+)? compiled programs|Compiler \S+ can ?not compile programs'}
    - {stage: configure, message: 'The\s+(C|CXX|C\+\+)\s+compiler\s+"[^"]*"\s+is\s+not\s+able\s+to\s+compile'}
  priority: fallback
  values:
    software: the full compiler toolchain
    package: {apt: build-essential, 'dnf, zypper': gcc gcc-c++ glibc-devel make, pacman: base-devel, apk: build-base}
    record:
      cmake: The output below the message
      meson: '`meson-logs/meson-log.txt`'
      default: '`config.log`'
  text:
    windows: Build in the compiler's own terminal, in an empty build folder.
    macos: Install Apple's command line tools, then configure again in an empty build folder.
    default: Install ${install_what}, then configure again in an empty build folder.
  run:
    windows: []
    macos: xcode-select --install
    default: ${install_command}
  why: The compiler cannot build even an empty program.
  check: ${record} has the compiler's own error. A wrong `CC`, `CFLAGS` or `LDFLAGS` has the same effect.
  cases:
    - when: {message: 'cannot run C'}
      text: If you cross-compile, add `--host` with the target's name to `./configure`.
      why: '`configure` built a test program that does not run on this machine.'
      check: Otherwise check `LDFLAGS` and `LD_LIBRARY_PATH`, and that the disk is not mounted `noexec`.
    - when: {log: '\b(C|CXX|LD)FLAGS=\W?[\w-]|unrecognized command.line option|unknown argument'}
      text: Configure again without your own compiler flags, in an empty build folder.
      run:
        windows: []
        default: unset CFLAGS CXXFLAGS LDFLAGS
      why: With these flags, the compiler cannot build even an empty program.
      check: ${record} has the compiler's own error.
  example: |
    checking whether the C compiler works... no
    configure: error: C compiler cannot create executables
  near_miss: |
    checking whether the C compiler works... yes
    configure: error: unrecognized option: --enable_shared

- id: build-program-missing
  title: CMake cannot find make or Ninja
  when:
    - {stage: configure, message: 'unable\s+to\s+find\s+a\s+build\s+program\s+corresponding\s+to\s+"(?P<generator>[^"]+)"'}
    - {stage: configure, message: 'Running\s+\W\S*ninja(\.exe)?\W\s+\W--version\W\s+failed'}
    - {stage: [configure, install, build], message: '(?i)Could not detect Ninja|Ninja is required to load C\+\+ extensions'}
    - {stage: configure, message: 'Something went wrong bootstrapping makefile fragments'}
  certainty: known
  priority: specific
  cases:
    - when: {message: 'bootstrapping makefile'}
      text: Install GNU make, then run `./configure` again.
      why: '`configure` could not run it.'
      check: On BSD, pass `MAKE=gmake`. Or add `--disable-dependency-tracking`.
    - when: {message: '(?i)ninja'}
      values: {software: Ninja, package: {'apt, dnf, apk': ninja-build, 'pacman, zypper, brew, conda': ninja}}
      text: Install Ninja, then configure in an empty build folder.
      run:
        pip, setuptools: ${pip_install} ninja
        msys2: pacman -S $MINGW_PACKAGE_PREFIX-ninja
        windows: winget install Ninja-build.Ninja
        default: ['${install_command}', '${pip_install} ninja']
      why: The build uses Ninja and cannot find it on `PATH`.
    - when: {facts: {os_family: windows}}
      text: Install `mingw32-make`, and add its `bin` folder to `PATH`.
      run:
        msys2: pacman -S $MINGW_PACKAGE_PREFIX-make
      why: CMake's generator `${generator}` needs a make program.
      check: To use Visual Studio instead, delete the build folder and leave out `-G`.
    - values: {software: make, package: {apt: build-essential, 'dnf, pacman, apk, zypper, conda': make}}
      text: Install ${install_what}, then configure again.
      run: ${install_command}
      why: CMake's generator `${generator}` needs it.
  example:
    - "RuntimeError: Ninja is required to load C++ extensions"
    - |
      CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.  You probably need to select a different build tool.
  near_miss: |
    ninja: error: unknown target 'instal'

- id: xcode-tools-missing
  title: Apple's command line tools are missing or not selected
  when:
    - {message: 'invalid active developer path|xcode-select: (note|error): [Nn]o developer tools|No Xcode or CLT version detected'}
    - {message: 'requires Xcode, but active developer directory|SDK "\w+" cannot be located|xcrun: error: unable to find utility'}
    - {log: 'due to missing Metal Toolchain'}
    - {message: 'not agreed to the Xcode license|Agreeing to the Xcode.{0,10} license'}
    - {message: 'invalid version number in \W(MACOSX_DEPLOYMENT_TARGET|-mmacosx-version-min)=\d|unable to load libxcrun|Your (CLT does not support macOS|Command Line Tools are too outdated)'}
  certainty: known
  priority: specific
  cases:
    - when: {message: 'invalid version number|libxcrun|Your C'}
      text: Update Apple's command line tools in System Settings > Software Update.
      why: Yours are too old for this macOS, or are for another CPU.
      check: If no update is offered, download them from developer.apple.com/download/all.
    - when: {log: due to missing Metal Toolchain}
      text: Download Xcode's Metal compiler, then build again.
      run: xcodebuild -downloadComponent MetalToolchain
      why: Since Xcode 26, it is a separate download.
      check: If that command fails, run `xcodebuild -runFirstLaunch` first.
    - when: {message: license}
      text: Accept Xcode's licence, then build again.
      run: sudo xcodebuild -license
      why: Its tools do not run until you do.
    - when: {message: 'requires Xcode|cannot be located|unable to find utility'}
      text: Install the full Xcode, then select it.
      run: sudo xcode-select --switch /Applications/Xcode.app/Contents/Developer
      why: The command line tools alone are not enough for this build.
    - text: Install Apple's command line tools, then build again.
      run: xcode-select --install
      why: They are missing, as often after a macOS upgrade.
      check: If it says that they are installed, run `sudo xcode-select --reset`.
  source: https://github.com/DudeNr33/screen-on-time/issues/4
  example: "xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun"
  near_miss: "xcodebuild: error: The project named \"Viewer\" does not contain a scheme named \"All\"."

- id: visual-studio-not-found
  title: The build finds no Visual C++ compiler
  when:
    - {stage: configure, message: 'could\s+not\s+find\s+any\s+instance\s+of\s+Visual\s+Studio|Running\s+\Wnmake\W\s+\W-\?\W'}
    - {stage: configure, message: 'No\s+CMAKE_(C|CXX)_COMPILER\s+could|CMAKE_(C|CXX)_COMPILER(:|\s+not\s+set)|Unknown compiler\(s\)', facts: {os_family: windows}}
    - {stage: configure, message: 'The\s+CMAKE_(C|CXX)_COMPILER:\s+cl(\.exe)?\s'}
    - {kind: command-not-found, subject: '(?i)^(cl|nmake|msbuild|devenv|link|rc|lib|vcvarsall)(\.exe|\.bat)?$'}
    - {message: 'Could not find any Visual Studio installation|You need to install the latest version of Visual Studio'}
    - {kind: compiler-not-usable, subject: '^link\.exe$'}
    - {message: 'MSB3428|TRK0005|Failed\s+to\s+run\s+MSBuild\s+command'}
  unless: {message: 'existing\s+compiler\s+tool'}
  certainty: known
  priority: specific
  text: Install the Visual Studio Build Tools with the "Desktop development with C++" workload.
  run: winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
  why: The build found no Visual C++ compiler.
  check: If you have Visual Studio, add that workload in its installer. Then build in the "x64 Native Tools Command Prompt" (a Developer Command Prompt), in an empty build folder.
  cases:
    - when: {message: '(?i)\b(rc|mt)\.exe'}
      text: Add the Windows SDK in the Visual Studio Installer, then build in the "x64 Native Tools Command Prompt".
      why: The resource tools come with it.
      check: If the SDK is installed, add its `x64` tools folder to `PATH`.
    - when: {log: 'find VS unknown version \Wundefined\W found at [^\n]*Visual Studio\\+(20\d\d|\d\d)\\'}
      text: Upgrade Node.js and the project's node-gyp, then install again.
      why: This node-gyp is older than your Visual Studio, and does not know it.
      check: Visual Studio 2022 needs node-gyp 8.4 or later. Or install the Build Tools of the previous Visual Studio too.
    - when: {log: 'find VS - msvs_version does not match this version'}
      text: Remove `msvs_version` from your `.npmrc` and your environment, then install again.
      why: It names another Visual Studio than the one that you have.
      check: Or set it to the year of yours.
    - when: {log: ['find VS - found VC\+\+ toolset', 'find VS - missing any Windows SDK']}
      text: In the Visual Studio Installer, add a Windows SDK under Modify > Individual components.
      why: node-gyp found the compiler, but no SDK.
      check: If you have one, upgrade node-gyp.
    - when: {message: 'Visual\s+Studio\s+1[0-6]\s+(?P<year>201\d)[\s\S]*any\s+instance'}
      text: Change the CMake generator (`-G`) to the Visual Studio version that you have, in an empty build folder.
      why: The build asks for Visual Studio ${year}, which is not installed.
      check: It may be set in a script, a preset or `CMakeSettings.json`. If you have that version, add its "Desktop development with C++" workload.
    - when: {message: 'any\s+instance'}
      why: CMake cannot find the Visual Studio version that it was asked for.
      check: If you have another version, make `-G` name that one, or leave `-G` out, in an empty build folder. It needs the same workload.
    - when:
        - {kind: command-not-found}
        - {tool: cmake, facts: {visual_studio: true}}
      text: Build in Visual Studio's "x64 Native Tools Command Prompt", in an empty build folder.
      why: Only such a Developer Command Prompt has the compiler on `PATH`.
      check: If the Start menu does not have it, install the Visual Studio Build Tools with the "Desktop development with C++" workload.
  source:
    - https://github.com/lharri73/PySimlink/issues/19
    - https://github.com/DiligentGraphics/DiligentEngine/issues/54
  example:
    - |
      CMake Error at CMakeLists.txt:4 (project):
        Running

         'nmake' '-?'

        failed with:

         no such file or directory
    - |
      'cl' is not recognized as an internal or external command,
      make: *** [main.obj] Error 1
  near_miss: "'protoc' is not recognized as an internal or external command,"

- id: compiler-too-old
  title: The project's own check asks for a newer compiler
  when:
    - stage: configure
      message: '(?i)\b(gcc|g\+\+|clang|compiler)\b[^\n]{0,40}(too\s+old|must\s+be\s+(at\s+least|>=|greater)|or\s+(newer|later|higher|greater|above)\s+is\s+(required|needed))|requires?\s+(at\s+least\s+)?(gcc|g\+\+|clang)\s*(version\s*)?(>=?\s*)?\d'
    - {stage: configure, message: '(?i)compiler\s+with\s+support\s+for\s+C\+\+\d\d|compiler\s+(\S+\s+)?(does\s+not\s+support|has\s+no|must\s+support)\s+C\+\+\s?\d\d'}
    - {kind: error-directive, message: '(?i)requires?\s+(at\s+least\s+)?(gcc|g\+\+|clang)\s*(version\s*)?(>=?\s*)?\d|(gcc|clang) \d[\d.]* or (later|newer|higher)|(gcc|compiler)[^\n]{0,30}too old|too old version of GCC'}
    - {stage: compile, message: 'STL1000|expected Clang \d+[\d.]* or newer|Libc\+\+ only supports (Apple)?Clang'}
  unless: {message: '(?i)cuda|nvcc'}
  certainty: known
  text:
    msvc: Update Visual Studio, then configure in an empty build folder.
    default: Install a newer compiler, set `CC` and `CXX` to it, and configure in an empty build folder.
  why: Your compiler is too old for this project.
  cases:
    - when: {message: 'STL1000|expected Clang|Libc\+\+ only'}
      text: Upgrade Clang to the version that the message names.
      why: The C++ library's headers need a newer Clang.
      check: Or use an older toolset or SDK.
  source: https://github.com/autc04/Retro68/issues/61
  example: "configure: error: *** A compiler with support for C++17 language features is required."
  near_miss: "configure: error: *** A kernel with support for io_uring is required."
