# Libraries and start files that the linker cannot find.

- id: library-not-installed
  title: The development package of a known library is missing
  when:
    kind: library-not-found
    facts: {provider: true}
  unless:
    - subject: '^-llib'
    - nearby: 'cmTC_|cmTryCompileExec|conftest'
    - facts: {provider: '^(glibc|windows)$'}
  known_when:
    facts: {os_family: linux, provider_package: true}
  priority: fallback
  values:
    search:
      msvc, msbuild: add its folder to `LIB`, or to Linker > General > Additional Library Directories
      default: add its folder with `-L` or `LIBRARY_PATH`
  text: Install ${install_what}.
  run: ${install_command}
  why: The linker cannot find `${subject}`, which is in its development package.
  check: If you have the library, ${search}.
  cases:
    - when: {facts: {said_installed: true}, prose: '-dev(el)?\b|from source|\b(built|compiled)\b|make install'}
      certainty: possible
      text: "Tell the linker where ${provider_name} is: ${search}."
      why: It does not find `${subject}` in its own folders.
      check: If you installed only the run-time package, ${to_install}.
    - when: {facts: {said_installed: true}}
      certainty: possible
  example: |
    /usr/bin/ld: cannot find -lpng
  near_miss: |
    /usr/bin/ld: cannot find -lpng_helpers_of_ours

- id: library-not-on-link-path
  title: The linker cannot find a library that we do not know
  when:
    kind: library-not-found
    message: '(^|\s)-l(?P<name>[A-Za-z][\w+.-]*\w)\b'
    facts: {provider: false}
  unless:
    - facts: {os_family: macos}
    - nearby: 'cmTC_|cmTryCompileExec|conftest'
    # The project builds this library itself, or others of its family.
    - log: '(Built target|Building \w+ object \S*CMakeFiles/|add_library\() ?${name}\b'
    - log: '(Linking|\bar [a-z]+|-o|\bAR|\bLD) [^\n]{0,100}\blib${name}\.(a|so|la)\b'
    - message: '-l[\w-]+\.(?P<family>[A-Za-z][\w+.-]+)'
      log: '\blib\w+\.${family}\.(a|so)'
  priority: fallback
  text:
    pip, setuptools, cargo, go, node-gyp, gem, r: Install the development package (`-dev` or `-devel`) of `lib${name}`.
    default: Add the folder that holds `lib${name}` to the linker's path, with `-L` or `LIBRARY_PATH`.
  why: The linker cannot find that library.
  check: >-
    If you do not have it, install its development package. If you do, add its folder to `LIBRARY_PATH`. If this project builds it, look for an
    earlier error.
  cases:
    - when: {log: '\blib${name}\.so\.\d'}
      text: Install the development package (`-dev` or `-devel`) of `lib${name}`.
      why: The linker needs `lib${name}.so`, without a version number.
      check: If there is no package, add a symlink of that name in your own folder, and pass the folder with `-L`.
    - when: {prose: 'LD_LIBRARY_PATH'}
      text: Add the folder of `lib${name}` with `-L` or `LIBRARY_PATH`.
      why: The linker does not search `LD_LIBRARY_PATH`.
    - when: {facts: {os_family: windows}}
      text: Install or build `lib${name}` for MinGW, and add its folder with `-L`.
      check: If this project builds that library itself, look for an earlier error.
  example: |
    /usr/bin/ld: cannot find -lgauge
  near_miss:
    - |
      [ 40%] Built target gauge
      /usr/bin/ld: cannot find -lgauge
    - |
      ar rcs out/libgauge.a read.o
      /usr/bin/ld: cannot find -lgauge

- id: library-named-differently
  title: The distribution installs the library under another name or folder
  when: {kind: library-not-found, subject: '^-l(hdf5(_hl|_cpp)?|boost_(python|numpy)[\w-]*|boost_\w+-mt|cblas|atlas|GL|brcm(EGL|GLESv2)|gfortran|fl|l|opencv_(dep_\w+|xfeatures2d|ximgproc|aruco|face|tracking|cuda\w+|contrib|legacy|nonfree|gpu|ocl|imgcodecs|videoio))$'}
  unless:
    facts: {os_family: windows}
  check: Search the library folders for the name that the file really has.
  cases:
    - when: {subject: hdf5, facts: {package_manager: '^(dnf|pacman|apk|zypper|brew|conda)$'}}
      text: Install ${install_what}.
      run: ${install_command}
      why: The linker cannot find `${subject}`, which is in its development package.
    - when: {subject: 'hdf5'}
      certainty: known
      text: "Add HDF5's own folder to the linker's path: ${in_same_terminal}."
      run: export LIBRARY_PATH="/usr/lib/$(gcc -print-multiarch)/hdf5/serial:$LIBRARY_PATH"
      why: Debian and Ubuntu keep it in `hdf5/serial`.
      check: Install `libhdf5-dev` if that folder is missing. Or link `-lhdf5_serial -lhdf5_serial_hl`.
    - when: {subject: 'python|numpy'}
      certainty: known
      text: Replace `${subject}` in the build files with the name that your Boost.Python has, such as `-lboost_python311`.
      why: Its name includes the Python version.
      check: Look the name up in the library folder. If there is none, install `libboost-python-dev`, or Homebrew's `boost-python3`.
    - when: {subject: '-mt$'}
      text: Remove `-mt` from `${subject}` in the build files.
      why: Current Boost packages do not use that suffix.
    - when: {subject: 'cblas|atlas'}
      text: Switch the build to OpenBLAS, and link `-lopenblas` in place of `-lcblas` and `-latlas`.
      why: Those come with ATLAS, which new systems no longer have.
      check: Up to Debian 12 and Ubuntu 24.04, you can install `libatlas-base-dev` instead.
    - when: {subject: gfortran, facts: {os_family: macos}, log: 'R\.framework|\*source\* package'}
      certainty: known
      text: Install the gfortran that your R was built with, from https://mac.r-project.org/tools/.
      why: R looks for `libgfortran` in that compiler's folder.
      check: To use Homebrew's `gcc` instead, set `FC` and `FLIBS` to it in `~/.R/Makevars`.
    - when: {subject: brcm}
      text: Link Mesa's `-lGLESv2 -lEGL` in place of the `-lbrcm…` libraries.
      why: Raspberry Pi OS no longer has Broadcom's graphics libraries.
      check: Install `libgles-dev` and `libegl-dev`, and select the project's DRM or desktop back end.
    - when: {subject: 'gfortran'}
      text: Install gfortran in the same version as your `gcc`.
      run:
        apt: sudo apt install gfortran
        dnf: sudo dnf install gcc-gfortran
        pacman: sudo pacman -S gcc-fortran
        brew: brew install gcc
      why: "`libgfortran` is in the folder of one GCC version."
      check: If you have it, add the folder that `gfortran -print-file-name=libgfortran.a` prints with `-L`.
    - when: {subject: '^-lf?l$'}
      values:
        software: flex's library
        package:
          apt: libfl-dev
          dnf: libfl-static
          pacman, brew: flex
      text: Install ${install_what}.
      run: ${install_command}
      why: The linker cannot find `${subject}`.
      check: It is `-lfl` on Linux, and `-ll` on macOS.
    - when: {subject: 'opencv_dep_'}
      text: "Turn off CUDA's static runtime: ${in_build_folder}."
      run: cmake . -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF
      why: This name comes from an OpenCV that was built with it.
    - when: {subject: 'opencv_(contrib|legacy|nonfree|gpu|ocl)$'}
      text: Remove `${subject}` from the build files.
      why: OpenCV 3 removed this module.
      check: If the code uses it, build against OpenCV 2.4.
    - when: {subject: 'opencv_(imgcodecs|videoio)$'}
      text: Install OpenCV 3 or later, and add its `lib` folder with `-L`.
      why: OpenCV 2 does not have this module.
      check: Or set the build to OpenCV 2, and drop `${subject}`.
    - when: {subject: 'opencv_'}
      text: Rebuild OpenCV with `opencv_contrib`, by setting `OPENCV_EXTRA_MODULES_PATH` to its `modules` folder.
      why: This module is not part of plain OpenCV.
      check: The CUDA modules also need `-DWITH_CUDA=ON`.
    - when: {facts: {os_family: macos}}
      text: Replace `-lGL` and `-lGLU` with `-framework OpenGL`.
      why: macOS has OpenGL as a framework.
      check: Replace `-lglut` with `-framework GLUT`.
    - text: Install ${install_what}.
      run:
        apt: sudo apt install --reinstall ${provider_package}
        default: ${install_command}
      why: The linker cannot find `libGL.so`, which is in its development package.
      check: "If it is installed, a graphics driver has left a broken symlink: reinstall the package."
  source: [https://github.com/BVLC/caffe/issues/5267, https://github.com/kiyo-masui/bitshuffle/issues/64]
  example:
    - |
      /usr/bin/ld: cannot find -lhdf5_hl
    - |
      /usr/bin/ld: cannot find -lopencv_ximgproc
    - |
      * installing *source* package 'tidal' ...
      clang -dynamiclib -L/Library/Frameworks/R.framework/Resources/lib -o tidal.so fit.o -lgfortran
      ld: library not found for -lgfortran
    - "/usr/bin/ld: cannot find -lbrcmEGL"
  near_miss: |
    /usr/bin/ld: cannot find -lhdf4

- id: library-file-missing
  title: The build refers to a system library file that does not exist
  when:
    kind: missing-input
    subject: '^(/usr|/opt|/lib|/Library|/Applications)\S*/lib(?P<name>[\w+-]+?)(\.[\d.]+)?\.(a|so|dylib|tbd)[.\d]*$'
  unless:
    subject: '/(build|src)/'
  priority: specific
  values:
    get: ["${to_install}", "install the development package that provides it"]
  text: Delete the build folder, then configure and build again.
  why: The build still uses `${subject}`, which does not exist.
  check: If the library is not installed at all, ${get}. `ls -lL` on the path shows a broken symlink.
  cases:
    - when: {subject: 'llvm\S*/libPolly'}
      certainty: known
      text: Install Polly for your LLVM version, such as `libpolly-18-dev` on Debian and Ubuntu.
      why: LLVM's CMake files need it, but it is a separate package.
      check: ""
    - when: {subject: '^/usr/lib\S*/lib[\w+-]+\.(so|a)$', facts: {provider_package: true, said_installed: false}}
      text: Install ${install_what}.
      run: ${install_command}
      why: The build needs its `${subject_name}`, which is missing.
      check: "If it is installed, the path is old: delete the build folder, then configure and build again. `ls -lL` on the path shows a broken symlink."
  example: |
    make[2]: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libpng.so', needed by 'viewer'.  Stop.
  near_miss: |
    make[2]: *** No rule to make target 'src/libviewer.a', needed by 'viewer'.  Stop.

- id: cmake-target-as-flag
  title: An unresolved CMake name reached the linker
  when:
    kind: library-not-found
    message: '-l(?P<name>\w+::[\w:]*\w|[\w-]+-NOTFOUND)'
  certainty: known
  priority: specific
  changes: project
  text: Call `find_package(… REQUIRED)` for the package of `${name}` before `target_link_libraries`.
  why: CMake did not know this name, and passed it on to the linker.
  check: For `Threads::Threads`, that is `find_package(Threads REQUIRED)`. The package must be installed.
  example: |
    /usr/bin/ld: cannot find -lThreads::Threads
  near_miss: |
    /usr/bin/ld: cannot find -lthreads

- id: c-runtime-files-missing
  title: The C library's start files or static archives are missing
  when:
    - stage: link
      message: '\b(S?crt[1in]|crtbegin[ST]?)\.o\b'
      kind: library-not-found
    - kind: library-not-found
      message: '-l(c|m|gcc|gcc_s|pthread|dl|rt)(\s|:|$)'
  unless:
    - facts: {os_family: 'macos|windows'}
    - log: '(?i)\bndk\b|linux-android'
    - nearby: 'relr\.dyn'
  priority: specific
  values:
    software: the C library's development files
    package:
      apt: libc6-dev
      dnf, zypper: glibc-devel
      apk: musl-dev
  text: Install ${install_what}.
  run: ${install_command}
  why: The linker cannot find the C library's own files.
  check: >-
    A cross compiler needs `--sysroot` to point at the target's libraries. `-m32` needs `gcc-multilib` (`glibc-devel.i686`), and `-static` on
    Fedora needs `glibc-static`.
  cases:
    - when: {log: '\s-m32\b'}
      values:
        software: the 32-bit development files
        package:
          apt: gcc-multilib g++-multilib
          dnf: glibc-devel.i686 libstdc++-devel.i686
          pacman: lib32-glibc lib32-gcc-libs
    - when: {message: '-l(c|m|pthread|dl|rt)\b', facts: {package_manager: dnf}}
      values:
        software: the static C library
        package: glibc-static
  example: |
    /usr/bin/ld: cannot find crti.o: No such file or directory
  near_miss: |
    /usr/bin/ld: cannot find parser.o: No such file or directory

- id: libstdcxx-dev-missing
  title: libstdc++'s development files are missing for the GCC that is selected
  when:
    kind: library-not-found
    message: '-l(stdc\+\+|c\+\+(abi)?)(\s|:|$)'
  unless:
    - facts: {os_family: macos}
    - message: 'library not found for'
    - log: '(?i)\bndk\b|linux-android'
  certainty: known
  priority: specific
  text:
    dnf: Install the development files of libstdc++.
    apt: Install the C++ library for your newest GCC.
    default: Install libstdc++ for your newest GCC (`g++` on Debian and Ubuntu, `libstdc++-static` on Fedora and RHEL).
  run:
    dnf: sudo dnf install gcc-c++ libstdc++-devel libstdc++-static
    apt: ${newest_libstdcxx_command}
  why: The linker finds no libstdc++.
  check: clang uses the newest GCC (`clang++ -v` names it), even if its `libstdc++-N-dev` is missing. `-m32` needs `g++-multilib`.
  cases:
    - when: {subject: '^-lc\+\+'}
      values: {software: libc++, package: {apt: libc++-dev libc++abi-dev, dnf: libcxx-devel, pacman: libc++}}
      text: Install ${install_what}.
      run: ${install_command}
      why: It is packaged apart from clang.
      check: Or drop `-stdlib=libc++`.
  example:
    - |
      /usr/bin/ld: cannot find -lstdc++: No such file or directory
    - |
      /usr/bin/ld: cannot find -lc++abi: No such file or directory
  near_miss: |
    /usr/bin/ld: cannot find -lstdc_helpers

- id: sanitizer-runtime-missing
  title: The compiler's sanitizer runtime is not installed
  when:
    kind: library-not-found
    subject: 'libclang_rt\.|(lib|-l)(a|ub|t|l)san\b|libasan_preinit'
  certainty: known
  priority: specific
  text:
    mingw: Build without `-fsanitize`.
    default: "Install your compiler's sanitizer runtime: `compiler-rt` or `libclang-rt-dev` for clang, `libasan` and `libubsan` for GCC."
  why:
    mingw: MinGW's GCC has no sanitizers.
    default: It is a separate package.
  check: It must have the compiler's version. Or build without `-fsanitize`.
  example: |
    /usr/bin/ld: cannot find /usr/lib/llvm-14/lib/clang/14.0.6/lib/linux/libclang_rt.asan-x86_64.a: No such file or directory
  near_miss: |
    /usr/bin/ld: cannot find -lsane

- id: dependency-of-library-not-found
  title: The linker cannot find what a shared library depends on
  when:
    stage: link
    nearby: 'warning: (?P<needed>lib[\w.+-]+), needed by (?P<user>\S+), not found'
  unless:
    - nearby: 'compiler_compat|-conda[_-]\w*-?linux'
    - facts: {needed: '^libcuda\.so'}
  certainty: known
  priority: specific
  text: Install `${needed}`, or add the folder that holds it to `LD_LIBRARY_PATH` for the build.
  why: "`${user}` needs it, and the linker cannot find it."
  check: "`-Wl,-rpath-link,` with that folder works too, but `-L` does not. If the system now has another version, rebuild the library that needs it."
  example: |
    /usr/bin/ld: warning: libgeo.so.2, needed by lib/libmap.so, not found (try using -rpath or -rpath-link)
    /usr/bin/ld: lib/libmap.so: undefined reference to `geo_distance'
  near_miss: |
    /usr/bin/ld: lib/libmap.so: undefined reference to `geo_distance'

- id: static-version-missing
  title: A static link needs the library's .a file
  when:
    kind: library-not-found
    message: '(^|\s)-l(?P<name>[A-Za-z][\w+.-]*)\b'
    facts: {link_line: '\s"?(-static(-pie)?"?(\s|$)|-Wl,-Bstatic\s(-l\S+\s)*-l${name}\b)', provider: true}
  unless:
    - facts: {provider: '^(glibc|libstdcxx|windows)$'}
    - facts: {os_family: macos}
  text: Install the static version of ${provider_name}, or link without `-static`.
  why: A static link accepts only `lib${name}.a`.
  check: Fedora and Alpine have `-static` packages. If there is none, build the library from source.
  example:
    - |
      gcc -static fetch.o -o fetch -lcurl
      /usr/bin/ld: cannot find -lcurl
    - |
      gcc fetch.o -o fetch -Wl,-Bstatic -lcurl -Wl,-Bdynamic
      /usr/bin/ld: cannot find -lcurl
  near_miss: |
    gcc -static-libgcc fetch.o -o fetch -lcurl
    /usr/bin/ld: cannot find -lcurl

- id: library-flag-misspelled
  title: A -l flag is empty, or repeats the lib prefix or the extension
  when:
    - kind: library-not-found
      subject: '^-llib(?P<name>[\w+-]+?)(\.(a|so))?$'
    - kind: library-not-found
      subject: '^-l(?P<name>[\w+-]+)\.(a|so)$'
    - kind: library-not-found
      message: 'cannot find -l\s+-'
    - kind: library-not-found
      subject: '^-l:?(?P<whole_path>/\S+)$'
  unless:
    facts: {os_family: windows}
  priority: specific
  changes: project
  text: Write `-l${name}` in place of `${subject}`.
  why: The linker adds `lib` and the file ending by itself.
  check: If a build system generated the flag, a CMake target or `.pc` file of that name was expected and not found.
  cases:
    - when: {facts: {whole_path: true}}
      certainty: known
      text: Put `${whole_path}` on the link line without `-l`.
      why: "`-l` takes a name, not a path."
      check: ""
    - when: {facts: {name: false}}
      certainty: known
      text: Find the empty library name in the build files, and set it or remove its `-l`.
      why: The link command has a `-l` without a name.
      check: ""
  example:
    - |
      /usr/bin/ld: cannot find -llibgauge
    - |
      /usr/bin/ld: cannot find -l -lgauge
    - |
      /usr/bin/ld: cannot find -l:/opt/gauge/libgauge.so
  near_miss: |
    /usr/bin/ld: cannot find -lgauge
