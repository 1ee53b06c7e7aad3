- id: tool-not-installed
  title: A program that the build runs is not installed
  when:
    - {message: '(?i)(?P<program>pkg-config)( script| executable| command)? (could not be found|not found|is required)|Could not run \W[^\n]*(?P<program>pkg-config)'}
    # Without pkg-config, the error names the first library that it should have found.
    - {kind: dependency-not-found, log: '(Failed to run \W{1,4}|Did not find )(?P<program>pkg-config)( by name|[^\n]*No such file)'}
    - {kind: compiler-not-usable, subject: '^(?P<program>gcc|g\+\+)$', message: '%PATH%'}
    - {message: '(?i)(?P<program>CMake) (must be|is not) installed|Please install (?P<program>CMake)\b|(Cannot|could not|unable to) find (command )?\W?(?P<program>cmake|git)\W?( executable)?(\s|$)'}
    - {message: '(?i)\b(?P<program>pg_config|mysql_config|mariadb_config|gdal-config|geos-config|curl-config|llvm-config)\W{0,2} ?(executable )?(not found|command not found)'}
    - {message: '(?i)\b(?P<program>nasm)/yasm not found|No CMAKE_ASM_(?P<program>NASM)_COMPILER'}
    - {stage: configure, message: '(?i)\b(no (usable|acceptable|suitable)|neither) (?P<program>m4|flex|bison|yacc|nasm|yasm|swig|perl|gperf)\b|\b(?P<program>flex|bison|gperf|nasm|yasm|swig|makeinfo|intltool)\b[^\n]{0,20}(is required|is needed|not found|missing|too old)'}
    - {stage: [configure, build, install], nearby: 'Specify MYSQLCLIENT_CFLAGS'}
    - {stage: [configure, build, install], nearby: 'Provide a path to (?P<program>gdal-config)'}
    - {stage: configure, message: '(?i)(Protobuf compiler|Protobuf_PROTOC_EXECUTABLE)\W+not ?found|Could not find \W?protoc'}
    - {kind: missing-input, tool: python, subject: '^(?P<program>[\w.+-]+)$'}
    - {stage: [build, install], message: 'WinError 2\]', nearby: '(check_call|check_output|run|Popen)\(\[\W(?P<program>[\w.+-]+)\W'}
    - {kind: [command-not-found, dependency-not-found], subject: '(?i)(^|[/\\])(?P<program>[\w.+-]+?)(\.exe)?$'}
    - {stage: [configure, build], message: '(?i)(unable to|cannot|could not|can\Wt) find[^\n]{0,30}\b(?P<program>libtoolize|autoreconf|aclocal|autopoint)\b'}
    - {log: ['\bem(cmake|configure) (?P<program>cmake)\b', 'Error 2\] The system cannot find the file']}
  unless:
    - {message: 'unsuitable\s+version|\d\s+or\s+(higher|newer|later)\s+is'}
    # The project should have built or downloaded that copy itself.
    - {kind: command-not-found, subject: '(^|/)(third[_-]?party|3rdparty|_?deps|build|src)/'}
    - {message: '/cmake\b', nearby: 'Re-running CMake|--regenerate-during-build|cmake_check_build_system'}  # The path of an earlier CMake.
    - {log: 'Running cmake for (?i:pyarrow)|Failed building wheel for pyarrow', facts: {python: '>=3.12'}}  # With CMake, it fails at the next step.
  certainty: known
  values:
    software: "${name}"
    software_name: "${software}"  # Never a library of the same name.
    package: {'apt, dnf, pacman, apk, zypper, brew, conda, msys2': "${name}"}
  text: Install ${install_what}, then build again.
  run:
    msys2: ${install_command}
    windows: winget install ${winget}
    vcpkg: []
    default: ${install_command}
  why: The build runs `${program}` and cannot find it.
  check: If it is installed, add its folder to `PATH`. Open a new terminal, and start again from the configure step.
  cases:
    - when: {message: '(?i)Please install CMake'}
      certainty: possible
      values: {name: cmake, software: CMake}
      why: The build could not run CMake.
      check: If `cmake --version` works, CMake itself has failed, and its log holds the reason.
    - {when: {message: '(?i)Protobuf compiler|PROTOC_EXECUTABLE|find \W?protoc'}, values: {program: protoc, software: the protobuf compiler, package: {'apt, dnf': protobuf-compiler, conda: libprotobuf, default: protobuf}}}
    - when: {nearby: 'Specify MYSQLCLIENT_CFLAGS'}
      values:
        software: MySQL's client development files and pkg-config
        package: {apt: default-libmysqlclient-dev pkg-config, dnf: mariadb-connector-c-devel pkgconf, brew: mysql pkg-config}
      why: mysqlclient finds its C library with pkg-config, and one of the two is missing.
    - {when: {facts: {program: '^cmake3?$'}}, values: {software: CMake, package: {msys2: $MINGW_PACKAGE_PREFIX-cmake, default: cmake}, winget: Kitware.CMake}}
    - {when: {facts: {program: '^g?make$', package_manager: msys2}}, values: {name: make}}
    - when: {facts: {program: '^(g|mingw32-)?make$', os_family: windows}}
      text:
        cmake: 'Build with CMake instead of `make`: run this in the build folder.'
        default: Install MSYS2 with its `make` and compiler, and build in its terminal.
      run:
        cmake: cmake --build .
      why: Windows has no `make`.
      check: MinGW names it `mingw32-make`. WSL works too.
    - when: [{facts: {program: '^(gcc|g\+\+|cc|gfortran)$', os_family: windows}}, {kind: compiler-not-usable, message: '%PATH%'}]
      text:
        msys2: Install GCC, then build again.
        default: Install MinGW-w64 (for example with MSYS2), and add its `bin` folder to `PATH`.
      run:
        msys2: pacman -S $MINGW_PACKAGE_PREFIX-toolchain
      check: Open a new terminal after that.
    - {when: {facts: {program: '^g?make$'}}, values: {name: make, package: {apt: build-essential, default: make}}}
    - {when: {facts: {program: '^ninja(-build)?$'}}, values: {software: Ninja, package: {'apt, dnf, apk': ninja-build, 'pacman, zypper, brew, conda': ninja, msys2: $MINGW_PACKAGE_PREFIX-ninja}, winget: Ninja-build.Ninja}}
    - {when: {facts: {program: '^(pkg-?config|pkgconf)$'}}, values: {software: pkg-config, package: {'apt, brew, conda': pkg-config, msys2: $MINGW_PACKAGE_PREFIX-pkgconf, default: pkgconf}}}
    - {when: {facts: {program: '^(auto(reconf|conf|header|make)|aclocal|g?libtool(ize)?)$'}}, values: {software: 'Autoconf, Automake and Libtool', name: autoconf automake libtool}}
    - {when: {facts: {program: '^(bison|yacc)$'}}, values: {name: bison}}
    - {when: {facts: {program: '^f?lex$'}}, values: {name: flex}}
    - {when: {facts: {program: '^(makeinfo|texi2any)$'}}, values: {name: texinfo}}
    - {when: {facts: {program: '^(msgfmt|xgettext|msgmerge|autopoint|gettext)$'}}, values: {software: gettext, package: {apt: gettext autopoint, dnf: gettext-devel, default: gettext}}}
    - {when: {facts: {program: '^protoc$'}}, values: {software: the protobuf compiler, package: {'apt, dnf': protobuf-compiler, conda: libprotobuf, default: protobuf}}}
    - {when: {facts: {program: '^(ld|as|ar|ranlib|objcopy|objdump|strip|readelf)$', os_family: linux}}, values: {name: binutils}}
    - {when: {facts: {program: '^clang(\+\+)?$'}}, values: {name: clang, package: {brew: llvm, 'apt, dnf, pacman, apk, zypper': clang}, winget: LLVM.LLVM}}
    - {when: {facts: {program: '^llvm-config'}}, values: {software: LLVM's development files, package: {'apt, apk': llvm-dev, dnf: llvm-devel, default: llvm}}}
    - {when: {facts: {program: '^(qmake|moc|uic|rcc)(-qt5)?$'}}, values: {software: Qt's build tools, package: {apt: qtbase5-dev qt5-qmake, dnf: qt5-qtbase-devel, brew: qt@5, pacman: qt5-base}}}
    - {when: {facts: {program: '^lrelease'}}, values: {software: Qt's translation tools, package: {apt: qttools5-dev-tools, dnf: qt5-linguist, pacman: qt5-tools}}}
    - {when: {facts: {program: '^(mpi(cc|cxx|c\+\+|f90|fort|f77))$'}}, values: {software: an MPI implementation, package: {apt: libopenmpi-dev, dnf: openmpi-devel, brew: open-mpi, 'pacman, conda': openmpi}}}
    - {when: {facts: {program: '^(javac|java|jar)$'}}, values: {software: a JDK, package: {apt: default-jdk, dnf: java-devel, 'brew, conda': openjdk, pacman: jdk-openjdk}}}
    - {when: {facts: {program: '^glsl(c|angValidator)$'}}, values: {software: the Vulkan SDK's shader compilers, package: {apt: glslc glslang-tools, dnf: glslc glslang, pacman: shaderc glslang}}}
    - {when: {facts: {program: '^arm-none-eabi-'}}, values: {software: the Arm embedded toolchain, package: {apt: gcc-arm-none-eabi, pacman: arm-none-eabi-gcc}}}
    - {when: {facts: {program: '^aarch64-linux-gnu-'}}, values: {software: the AArch64 cross compiler, package: {apt: g++-aarch64-linux-gnu, pacman: aarch64-linux-gnu-gcc}}}
    - {when: {facts: {program: '^arm-linux-gnueabihf-'}}, values: {software: the Arm cross compiler, package: {apt: g++-arm-linux-gnueabihf}}}
    - {when: {facts: {program: -w64-mingw32-}}, values: {software: MinGW-w64, package: {'apt, brew': mingw-w64, pacman: mingw-w64-gcc}}}
    - when: {facts: {program: '^pg_config$'}}
      values:
        software: PostgreSQL's client development files
        package: {apt: libpq-dev, dnf: libpq-devel, apk: postgresql-dev, brew: postgresql, pacman: postgresql}
      check: For psycopg2, the `psycopg2-binary` package needs no build.
    - {when: {facts: {program: '^(mysql|mariadb)_config$'}}, values: {software: MySQL's client development files, package: {apt: default-libmysqlclient-dev pkg-config, dnf: mariadb-connector-c-devel, brew: mysql, pacman: mariadb-libs}}}
    - {when: {facts: {program: '^gdal-config$'}}, values: {software: GDAL's development files, package: {apt: libgdal-dev, dnf: gdal-devel, 'brew, conda': gdal, pacman: gdal}}}
    - {when: {facts: {program: '^geos-config$'}}, values: {software: GEOS's development files, package: {apt: libgeos-dev, dnf: geos-devel, 'brew, conda': geos, pacman: geos}}}
    - {when: {facts: {program: '^krb5-config$'}}, values: {software: Kerberos's development files, package: {apt: libkrb5-dev, dnf: krb5-devel}}}
    - {when: {facts: {program: '^curl-config$'}}, values: {software: libcurl's development files, package: {apt: libcurl4-openssl-dev, dnf: libcurl-devel, pacman: curl}}}
    - {when: {facts: {program: '^sdl2-config$'}}, values: {software: SDL 2's development files, package: {apt: libsdl2-dev, dnf: SDL2-devel, 'brew, pacman': sdl2}}}
    - {when: {facts: {program: '^python3?-config$'}}, values: {software: Python's development files, package: {'apt, apk': python3-dev, 'dnf, zypper': python3-devel}}}
    - when: {facts: {program: '^(?P<listed>cython|meson|scons|conan)$'}}
      text: Install `${program}`, then build again.
      run: ${pip_install} ${listed}
      check: If pip warns that its scripts folder is not on `PATH`, add it.
    - when: {facts: {program: '^bazel$'}}
      text: Install Bazelisk under the name `bazel`.
      check: It fetches the Bazel version that the project needs.
    - {when: {facts: {program: '^git$'}}, values: {name: git, winget: Git.Git}}
    - {when: {facts: {program: '^swig$'}}, values: {name: swig}}
    - {when: {facts: {program: '^doxygen$'}}, values: {name: doxygen}}
    - {when: {facts: {program: '^nasm$'}}, values: {name: nasm, winget: NASM.NASM}}
    - {when: {facts: {program: '^perl$'}}, values: {name: perl, winget: StrawberryPerl.StrawberryPerl}}
    - {when: {facts: {program: '^m4$'}}, values: {name: m4}}
    - {when: {facts: {program: '^intltool'}}, values: {name: intltool}}
    - {when: {facts: {program: '^(rst2man|rst2html)'}}, values: {software: Docutils, package: {'apt, dnf': python3-docutils, brew: docutils}}}
    - {when: {facts: {program: '^sphinx-build$'}}, values: {software: Sphinx, package: {'apt, dnf': python3-sphinx, brew: sphinx-doc}}}
    - {when: {facts: {program: '^mm-common'}}, values: {name: mm-common}}
    - {when: {facts: {program: '^gtkdocize$'}}, values: {software: gtk-doc, package: {apt: gtk-doc-tools, default: gtk-doc}}}
    - {when: {facts: {program: '^xz$'}}, values: {software: xz, package: {apt: xz-utils, default: xz}}}
    - {when: {facts: {program: '^dtc$'}}, values: {software: the device tree compiler, package: {apt: device-tree-compiler, default: dtc}}}
    - {when: {facts: {program: '^valac$'}}, values: {software: Vala, package: {apt: valac, default: vala}}}
    - {when: {facts: {program: '^(go|golang)$'}}, values: {software: Go, package: {'apt, dnf': golang, default: go}, winget: GoLang.Go}}
    - {when: {facts: {program: '^avr-'}}, values: {software: the AVR toolchain, package: {apt: gcc-avr avr-libc, pacman: avr-gcc avr-libc}}}
    - {when: {facts: {program: '^wx-config$'}}, values: {software: wxWidgets's development files, package: {apt: libwxgtk3.2-dev, dnf: wxGTK-devel, brew: wxwidgets, pacman: wxwidgets-gtk3}}}
    - when: {facts: {program: '^(emcc|em\+\+|emcmake|emmake)$'}}
      text: Run Emscripten's `emsdk_env` script in this terminal, then build again.
      check: If you do not have Emscripten, install the emsdk first.
    - when: {facts: {program: '^(ndk-build)$'}}
      text: Install the Android NDK, and add its folder to `PATH`.
    - {when: {facts: {program: '^(?P<listed>git-lfs|sassc|itstool|xsltproc|gperf|yasm|ragel|re2c|help2man|patchelf)$'}}, values: {name: '${listed}'}}
    - {when: {kind: command-not-found, facts: {program: '^(?P<listed>patch|unzip|zip|wget|curl|ccache|ruby|cpio|gawk|bc|rsync|xxd|bzip2|lld|mold|asciidoc|xmlto|pandoc|gengetopt)$'}}, values: {name: '${listed}'}}
  example:
    - 'CMake must be installed to build the following extensions: shapes'
    - nasm/yasm not found or too old.
    - 'make: bison: No such file or directory'
    - './autogen.sh: line 4: autoreconf: command not found'
    - "'cmake' is not recognized as an internal or external command,"
    - |
      CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)
    - |
      $ ./bootstrap.sh
      error: cannot find autoreconf in your PATH
      make: *** [Makefile:2: configure] Error 1
    - |
      # runtime/cgo
      cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in %PATH%
  near_miss: "./build.sh: line 9: prepare_assets: command not found"

- id: python-command-missing
  title: The build runs `python`, and only `python3` exists
  when:
    - {kind: command-not-found, subject: '(^|/)python2?(\.7)?$'}
    - {message: 'env: \W?python2?\W?: No such file'}
    - {message: 'Could not find any Python installation to use|Can\Wt find Python executable|install the latest version of Python'}
  certainty: known
  priority: specific
  cases:
    - when: {message: 'Python (installation|executable)|version of Python'}
      text: Install Python 3, then install again in a new terminal.
      run:
        windows: winget install Python.Python.3.13
      why: node-gyp needs Python and did not find it.
      check: If you have it, set `npm_config_python` to its path.
    - when: {message: python2}
      text: Install Python 2, or change the script to run `python3`.
      why: This build step runs Python 2, which new systems do not have.
    - when: {facts: {os_family: windows}}
      text: Install Python with "Add python.exe to PATH" ticked, then open a new terminal.
      why: The build runs `python` and cannot find it.
    - text:
        apt, dnf: Make `python` run Python 3, then build again.
        default: Activate a virtual environment, then build again in the same terminal.
      run:
        apt: sudo apt install python-is-python3
        dnf: sudo dnf install python-unversioned-command
        default: python3 -m venv .venv && . .venv/bin/activate
      why: The build runs `python`, but your system has only `python3`.
      check: You can also put a symlink from `python` to `python3` in a folder of your own on `PATH`.
  example: |
    /usr/bin/env: 'python': No such file or directory
    make: *** [Makefile:20: tables.h] Error 127
  near_miss: |
    /usr/bin/env: 'tclsh': No such file or directory
    make: *** [Makefile:20: tables.h] Error 127

- id: node-gyp-too-old
  title: An old node-gyp does not run on a new Python
  when: {message: 'invalid mode: \WrU\W while trying to load'}
  certainty: known
  priority: specific
  text: Upgrade Node.js and npm to a current LTS release, then install again.
  why: Your npm has an old node-gyp, which does not work with Python 3.11 or later.
  check: If the project has its own old node-gyp, or you must keep this Node.js, set `npm_config_python` to a Python 3.10.
  source: https://github.com/dashpresshq/dashpress/issues/99
  example: |
    ValueError: invalid mode: 'rU' while trying to load binding.gyp
    gyp ERR! configure error
  near_miss: |
    gyp: Undefined variable arch in binding.gyp while trying to load binding.gyp
    gyp ERR! configure error

- id: rust-compiler-missing
  title: A package with Rust code is built without a Rust toolchain
  when:
    - {message: '(?i)can\W?(no)?t find Rust compiler|can not find Rust compiler|Cargo, the Rust package manager, is not installed'}
    - {kind: command-not-found, subject: '^(cargo|rustc)$'}
  certainty: known
  priority: specific
  text: Install Rust with rustup, then build again in a new terminal.
  run:
    windows: winget install Rustlang.Rustup
  why:
    pip, setuptools: There is no wheel for your Python, and building this package needs Rust.
    default: This build needs Rust.
  check:
    pip, setuptools: To avoid the build, upgrade pip and the package, or use an older Python version that has a wheel.
    default: rustup is at https://rustup.rs. `cargo` must be on `PATH`.
  source: https://github.com/apple/ml-stable-diffusion/issues/2
  example: |
    running build_rust
    error: can't find Rust compiler
    ERROR: Failed building wheel for fastcodec
  near_miss: |
    running build_rust
    error: could not compile `fastcodec` due to 2 previous errors

- id: disk-full
  title: The disk or the temporary folder is full
  when:
    - {kind: disk-full}
    - {message: 'No space left on device|not enough space on the disk'}
  unless: {message: 'ld\.exe: cannot find'}  # MinGW's word for a path that it cannot convert.
  certainty: known
  priority: specific
  text: Free some disk space, then build again.
  why: The disk with the build folder or the temporary folder is full.
  check:
    windows: Check the drive that holds `%TEMP%` too.
    default: '`df -h . /tmp` shows which. If it is `/tmp`, set `TMPDIR` to a folder on a larger disk. `docker system df` shows what Docker uses.'
  source: https://github.com/tensorflow/tensorflow/issues/28832
  example: |
    big.cpp:900:1: fatal error: error writing to /tmp/ccQ1x.s: No space left on device
    make: *** [Makefile:8: big.o] Error 1
  near_miss: "big.cpp:900:1: fatal error: opening dependency file big.d: No such file or directory"

- id: install-permission-denied
  title: Installing into a system folder without the right to write there
  when:
    - {message: 'file\s+(INSTALL\s+cannot\s+(copy|make\s+directory|set\s+permissions)|cannot\s+create\s+directory)', nearby: 'Permission\s+denied|Operation\s+not\s+permitted|administrative\s+privileges'}
    - {message: '(install|mkdir|cp|ln): (cannot (create|remove)[^\n]*)?\W?/(usr|opt|etc|lib)\b[^\n]*Permission denied'}
    - {tool: cmake, message: 'Cannot open file for write|Unable to (open|create) [^\n]*(cache|directory)', nearby: 'Permission denied'}
  # A path that ignores DESTDIR is the Makefile's fault.
  unless: {log: '\bDESTDIR=\S'}
  certainty: known
  values:
    prefix:
      cmake+windows: set `CMAKE_INSTALL_PREFIX` to a folder of your own
      cmake: configure with `-DCMAKE_INSTALL_PREFIX=$HOME/.local`
      autotools: run `./configure --prefix=$HOME/.local`
      default: choose an install prefix that you own (usually `PREFIX=$HOME/.local`)
    elevated:
      windows: from an administrator prompt
      default: with `sudo`
  text: Run only the install step ${elevated}.
  why: The build worked, but your user may not write to the install folder.
  check: Or ${prefix}, and install again.
  cases:
    - when: {message: 'file for write|Unable to'}
      text: Delete the build folder, then build again without `sudo`.
      why: Your user may not write there, usually after a build as root.
      check: Or take the folder back with `chown`.
  source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_INSTALL_PREFIX.rst
  example: |
    CMake Error at cmake_install.cmake:46 (file):
      file INSTALL cannot copy file "/home/ada/viewer/build/viewer" to
      "/usr/local/bin/viewer": Permission denied.
  near_miss:
    - |
      CMake Error at cmake_install.cmake:46 (file):
        file INSTALL cannot find "/home/ada/viewer/build/viewer": No such file or
        directory.
    - |
      $ make install DESTDIR=/tmp/stage
      mkdir: cannot create directory '/usr/local/share/viewer': Permission denied
      make: *** [Makefile:9: install] Error 1

- id: rust-too-old
  title: The Rust toolchain is older than a crate needs
  when:
    - {message: 'requires rustc \d|rustc [\d.]+ is not supported by'}
    - {stage: [build, install, configure, compile], nearby: 'feature \Wedition20\d\d\W is required|lock file version \W?\d\W? (requires|was found)|this version of Cargo is older than'}
  certainty: known
  priority: specific
  text: Update Rust, then build again.
  run: rustup update stable
  why: This project, or one of its crates, needs a newer Rust.
  check: If Rust came from your system's packages, install it with rustup instead. `cargo build --locked` keeps the crate versions that the project tested.
  source: https://github.com/carzum/termviz/issues/83
  example: "error: package `grid v2.1.0` cannot be built because it requires rustc 1.80 or newer, while the currently active rustc version is 1.63.0"
  near_miss: "error: could not compile `grid` due to 2 previous errors"

- id: apt-package-unknown
  title: apt does not know a package that the instructions name
  when: {kind: package-not-found, tool: apt}
  text: Install `${successor}` instead of `${subject}`.
  run: sudo apt install ${successor}
  why: Newer Debian and Ubuntu releases have only `${successor}`.
  check: If it still fails, your release has another name for the package. `apt search` finds it.
  cases:
    - {when: {subject: '^libgl1-mesa-glx$'}, certainty: known, values: {successor: libgl1}}
    - {when: {subject: '^qt5-default$'}, certainty: known, values: {successor: qtbase5-dev qt5-qmake}}
    - {when: {subject: '^python(?P<part>-(dev|pip|numpy|setuptools))?$'}, certainty: known, values: {successor: ['python3${part}', python3]}}
    - {when: {subject: '^libpng12-dev$'}, certainty: known, values: {successor: libpng-dev}}
    - {when: {subject: '^libdc1394-22-dev$'}, certainty: known, values: {successor: libdc1394-dev}}
    - {when: {subject: '^libavresample-dev$'}, certainty: known, values: {successor: libswresample-dev}}
    - {when: {subject: '^libatlas-base-dev$'}, certainty: known, values: {successor: libopenblas-dev}}
    - {when: {subject: '^libegl1-mesa$'}, certainty: known, values: {successor: libegl1}}
    - {when: {subject: '^libwxgtk3\.0(-gtk3)?-dev$'}, certainty: known, values: {successor: libwxgtk3.2-dev}}
    - {when: {subject: '^libtbb2$'}, certainty: known, values: {successor: libtbb12}}
    # Any other name is as likely a vendor's own package, or gone from this release.
    - when: {subject: '^(build-essential|gcc|g\+\+|gfortran|clang|make|cmake|ninja-build|pkg-config|git|curl|wget|unzip|autoconf|automake|libtool|python3(-dev|-pip|-venv)?|libssl-dev|zlib1g-dev)$'}
      text: Update apt's package list, then install again.
      run: sudo apt update
      why: Every release has `${subject}`, so your list is empty or old.
      check: If it still fails, look for errors in that command's output.
  source:
    - https://github.com/ev3dev/ev3dev-lang-python-demo/pull/38
    - https://github.com/cocoa-xu/evision/issues/282
  example:
    - "E: Unable to locate package build-essential"
    - "E: Package 'qt5-default' has no installation candidate"
  near_miss:
    - "E: Could not get lock /var/lib/dpkg/lock-frontend"
    - "E: Unable to locate package viewer-dkms"

- id: deb-dependencies-missing
  title: dpkg installs a .deb file without its dependencies
  when:
    - {tool: dpkg, message: 'Package (?P<dependency>[a-z][\w.+-]*)(:\w+)? is not installed'}
    - {tool: dpkg, message: 'Version of (?P<dependency>[a-z][\w.+-]*)(:\w+)? on system is'}
  text: Let apt install the missing packages.
  run: sudo apt --fix-broken install
  why: The package needs `${dependency}`, and `dpkg` does not install dependencies.
  check: If apt offers to remove the package instead, the `.deb` file is for another release of your system.
  cases:
    - when: [{message: 'on system is'}, {facts: {dependency: '^lib.*(\d\.\d|icu\d\d)'}}]
      text: Use a `.deb` file that is made for your release of Debian or Ubuntu, or build from source.
      why: This one needs `${dependency}` in the version of another release.
      check: '`sudo apt --fix-broken install` installs it if your release has it, and otherwise removes the unfinished package.'
  tried: 'fix-broken|-f install|install -f'
  source:
    - https://github.com/ipfs/ipfs-desktop/issues/630
    - https://github.com/aguinet/usbtop/issues/10
  example: |
    dpkg: dependency problems prevent configuration of viewer:
     viewer depends on libxcb-cursor0; however:
      Package libxcb-cursor0 is not installed.
  near_miss: |
    dpkg: dependency problems prevent configuration of viewer:
     viewer depends on viewer-data; however:
      Package viewer-data is not configured yet.

- id: cgo-disabled
  title: A Go package with C code is built with cgo turned off
  when: {log: 'build constraints exclude all Go files in [^\n]*(pkg[/\\]mod|vendor)[/\\]|Binary was compiled with \WCGO_ENABLED=0'}
  unless:
    - {log: 'syscall/js|golang\.org/x/sys/(unix|windows)|GOOS=\W?(js|wasip1)'}
    - {stage: [compile, link]}
  values:
    compiler_name:
      windows: MinGW-w64's GCC
      default: a C compiler
    variable: CGO_ENABLED
    setting: '1'
  text: 'Install ${compiler_name} and turn on cgo: ${in_same_terminal}.'
  run: ${variable_command}
  why: Go skips files with C code when cgo is off.
  check: '`gcc` must be on `PATH`. For another `GOOS` or `GOARCH`, also set `CC` to a cross compiler. If cgo is on already, the package does not support this system.'
  tried: CGO_ENABLED
  source:
    - https://github.com/golang/go/issues/29074
    - https://github.com/Fclash/Fclash/issues/64
  example: |
    $ go build
    package viewer
    	imports example.org/gl: build constraints exclude all Go files in /go/pkg/mod/example.org/gl@v1.0.0
  near_miss: |
    $ go build
    package viewer
    	imports syscall/js: build constraints exclude all Go files in /usr/local/go/src/syscall/js

- id: rust-target-missing
  title: Rust's standard library for the target is not installed
  when: {log: 'the \W(?P<triple>(wasm32|x86_64|i686|aarch64|armv7|arm|thumbv\w+|riscv\w+)-[\w-]+)\W target may not be installed'}
  priority: specific
  text: Add the target to Rust, then build again.
  run: rustup target add ${triple}
  why: Rust needs a separate standard library for each target.
  check: If it is added already, another Rust (from Homebrew or your system) comes before rustup's on `PATH`.
  cases:
    - when: {facts: {os_family: macos}}
      text: "Use rustup's Rust and add the target: ${in_same_terminal}."
      run: |-
        export PATH="$HOME/.cargo/bin:$PATH"
        rustup target add ${triple}
      why: Homebrew's Rust often comes first, and it has no other targets.
      check: "`which cargo` shows the one in use. `brew uninstall rust` removes Homebrew's."
  source:
    - https://github.com/rust-embedded/discovery-mb2/issues/8
    - https://github.com/embassy-rs/embassy/issues/1691
  example: |
    error[E0463]: can't find crate for `core`
      = note: the `wasm32-unknown-unknown` target may not be installed
  near_miss: |
    error[E0463]: can't find crate for `grid`

- id: android-tools-not-found
  title: Gradle finds no Android SDK, or not the NDK that the project names
  when:
    - {log: 'SDK location not found\. Define'}
    - {log: '(?P<ndk>NDK not configured|No version of NDK matched|NDK at \S+ did not have a source\.properties file)'}
  unless: {stage: [compile, link]}
  values:
    variable: ANDROID_HOME
    setting:
      powershell: $env:LOCALAPPDATA\Android\Sdk
      windows: '%LOCALAPPDATA%\Android\Sdk'
      macos: $HOME/Library/Android/sdk
      default: $HOME/Android/Sdk
  text: 'Tell Gradle where the Android SDK is: ${in_same_terminal}.'
  run: ${variable_command}
  why: Gradle does not see `ANDROID_HOME`.
  check: Do not build with `sudo`. Android Studio's SDK Manager shows the folder, if yours is elsewhere. You can also put it in `local.properties`, as `sdk.dir`.
  cases:
    - when: {facts: {ndk: true}}
      text: In Android Studio's SDK Manager, install the NDK version that the project names in `ndkVersion`.
      why: That version is missing, or its download broke off.
      check: Look under SDK Tools, and tick "Show Package Details". If it is ticked already, uninstall it and install it again.
  source:
    - https://github.com/react/react-native/issues/21105
    - https://github.com/michalchudziak/react-native-geolocation/issues/41
  example:
    - |
      * What went wrong:
      > SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable.
    - |
      * What went wrong:
      > NDK not configured. Download it with SDK manager.
  near_miss: |
    * What went wrong:
    > Plugin with id 'maven' not found.

- id: rtools-missing
  title: R compiles a package on Windows without Rtools
  when:
    - {kind: command-not-found, subject: '(^|/)(make|gcc|g\+\+|gfortran)$', log: ['ERROR: compilation failed for package', '(?i)win-library|rtools|\b[A-Z]:/PROGRA']}
    - {log: ['ERROR: compilation failed for package', 'winshlib\.mk[^\n]*had status 127|Warning in system\(cmd\) : \Wmake\W not found']}
  priority: specific
  text: Install the Rtools that matches your R version from CRAN, then restart R and install again.
  why: This package must be compiled, and R on Windows comes without a compiler.
  check: To avoid compiling, add `type = "binary"` to `install.packages`. That may give an older release.
  source:
    - https://github.com/mailund/pmatch/issues/69
    - https://github.com/tidyverse/tidyr/issues/105
  example: |
    sh: line 1: g++: command not found
    make: *** [C:/PROGRA~1/R/R-44~1.1/etc/x64/Makeconf:296: pen.o] Error 127
    ERROR: compilation failed for package 'inkwell'
  near_miss: |
    sh: line 1: g++: command not found
    make: *** [/usr/lib/R/etc/Makeconf:204: pen.o] Error 127
    ERROR: compilation failed for package 'inkwell'
