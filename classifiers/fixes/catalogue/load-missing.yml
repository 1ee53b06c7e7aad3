# Shared libraries that the Linux loader cannot find.

- id: runtime-library-not-installed
  title: A known shared library is missing at run time
  when:
    stage: load
    kind: [shared-library-not-found, load-error]
    message: '(?i)cannot open|not found|find|\.so\b.*(:|$)'
    facts: {provider: true}
  unless:
    - {facts: {os_family: 'windows|macos'}}
    - {message: '(?i)\.dll|\.dylib|ELF|too short'}
    - {facts: {provider: '^(cuda|cublas|cudnn|cufft|curand|cusolver|cusparse|nv|nccl|tensorrt)'}}
    - {log: '(?i)\bnixos\b|/nix/store/'}
  known_when:
    facts: {provider_runtime_package: true}
  priority: fallback
  values:
    package_to_install:
      apt: ['${provider_runtime_package}', '${provider_package}']
      default: ${provider_package}
    debian_package: ${provider_runtime_package}
  text: Install ${install_what}, then try again.
  run: ${install_command}
  why: The program needs `${subject_name}`, which is part of it.
  check: If you built it yourself, run `sudo ldconfig`, or add its folder to `LD_LIBRARY_PATH`. If you have another version, rebuild the program.
  cases:
    - when: {prose: '(\b(it|file|library)|\.so[.\d]*\W?) (is (present|there|in|existed)\b|(does )?exists?\b)'}
      certainty: possible
      text: Add the folder that holds `${subject_name}` to `LD_LIBRARY_PATH`.
      why: You have that file, but the program does not look there.
      check: The number at its end must be the same, and both must be 64-bit or both 32-bit.
  example:
    - |
      ./viewer: error while loading shared libraries: libpng16.so.16: cannot open shared object file: No such file or directory
    - |
      The file is in /opt/png/lib.
      ./viewer: error while loading shared libraries: libpng16.so.16: cannot open shared object file: No such file or directory
  near_miss: |
    ./viewer: error while loading shared libraries: libviewer.so.1: cannot open shared object file: No such file or directory

- id: library-not-on-loader-path
  title: A shared library is not on the loader's path
  when:
    kind: shared-library-not-found
    subject: '^[\w.+-]+\.so\b'
    facts: {provider: false}
  unless:
    - log: '(?i)dalvik|/data/app/'
    - message: 'dlopen failed: library'
    - facts: {target: android}
    - log: '(?i)\bnixos\b|/nix/store/'
    - facts: {said_regression: true}
  priority: fallback
  text: Add the folder that holds `${subject_name}` to `LD_LIBRARY_PATH`.
  why: The program cannot find that library.
  check: If it is in `/usr/local/lib`, run `sudo ldconfig`. If it is not on your disk, install the package that has it, or rebuild the program.
  cases:
    # Whoever built or unpacked the program has the file somewhere. Installed software lacks it.
    - when:
        - {prose: '\b(built|compil|unpack|unzip|extract|(it|file|library) (is (present|there|in)\b|(does )?exists?\b))'}
        - {log: '(^|\s)\./\w|/build\w*/|\bcmake [-.]|\bmake\b|setup\.py|\b(gcc|g\+\+|clang) |\s-[Ll][/.\w]|\b(go|cargo) (build|run|test)'}
      why: The program cannot find that library.
    - when: {subject: '\.so\.\d'}
      text: Install the package that has exactly `${subject_name}`, or a build of the program for the version that you have.
      why: Another version of that library cannot replace it.
      check: If that very file is on your disk, run `sudo ldconfig`, or add its folder to `LD_LIBRARY_PATH`.
  example:
    - |
      ./viewer: error while loading shared libraries: libviewer.so.1: cannot open shared object file: No such file or directory
    - |
      ImportError: libviewer.so.1: cannot open shared object file: No such file or directory
  near_miss:
    - |
      ./viewer: symbol lookup error: ./viewer: undefined symbol: viewer_open
    - |
      java.lang.IllegalArgumentException: dlopen failed: library "libOpenCL-vendor.so" not found
    - |
      Version 2.4.0 works, but the new download prints:
      ./viewer: error while loading shared libraries: libviewer.so.1: cannot open shared object file: No such file or directory

- id: installed-without-ldconfig
  title: A library was installed but the loader's cache was not updated
  when:
    - kind: shared-library-not-found
      message: 'error while loading shared libraries'
      log: '(make|ninja|cmake -)[ -]install|--target install|-- (Installing|Up-to-date): /usr/local/'
    - {kind: shared-library-not-found, subject: '^lib[\w.+-]+\.so', log: '/usr/local/lib(64)?/${subject_name}([^.\d]|$)'}
    - {kind: shared-library-not-found, subject: '^lib[\w.+-]+\.so', prose: '\b(in|under|at) \W?/usr/local/lib(64)?/?([^\w/]|$)'}
  unless:
    - facts: {provider: '^(cu|nv|nccl|tensorrt)'}
    - facts: {os_family: macos}
  known_when:
    log: 'sudo (make|ninja) install'
  text: Update the list of libraries, then try again.
  run: sudo ldconfig
  why: Installing from source does not tell the system about `${subject_name}`.
  check: If it still fails, add the library's folder to `LD_LIBRARY_PATH`, or to a file in `/etc/ld.so.conf.d`.
  cases:
    - when: {facts: {package_manager: '^(dnf|pacman)$'}}
      text: 'Add the install folder to `LD_LIBRARY_PATH`: run this, then try again in the same terminal.'
      run: export LD_LIBRARY_PATH=/usr/local/lib:/usr/local/lib64:$LD_LIBRARY_PATH
      why: Your system does not look for `${subject_name}` in `/usr/local`.
      check: To make it last, list the folder in a file in `/etc/ld.so.conf.d`, and run `sudo ldconfig`.
  tried: 'ldconfig'
  example:
    - |
      I ran sudo make install, and then:
      geotool: error while loading shared libraries: libgeo.so.2: cannot open shared object file: No such file or directory
    - |
      I can see the file in /usr/local/lib.
      ImportError: libgeo.so.2: cannot open shared object file: No such file or directory
  near_miss: |
    geotool: error while loading shared libraries: libgeo.so.2: cannot open shared object file: No such file or directory

- id: retired-library-version
  title: A binary needs another version of a library than the system has
  when:
    - kind: shared-library-not-found
      subject: '^lib((ssl|crypto)\.so\.(1\.[01]|10)|ffi\.so\.[67]|(tinfo|ncursesw?)\.so\.5|png12\.so|icu\w+\.so\.\d|readline\.so\.[67]|gfortran\.so\.[34]|boost_\w+\.so\.1|crypt\.so\.1|nsl\.so\.1|udev\.so\.0|fuse\.so\.2|webkit2gtk-4\.0|aio\.so\.1$)'
    # These change their file name with each release, and Debian 12 has another one.
    - kind: shared-library-not-found
      subject: '^lib(av(codec|format|util|device|filter)|sw(scale|resample)|x26[45]|vpx|proto(buf|c)[\w-]*|absl_\w+|grpc\S*|re2|fmt|spdlog|jsoncpp|yaml-cpp|glog|hdf5\w*|netcdf|gsl|gdal|proj|poppler|tiff|LLVM|git2|alpm)\.so\.\d'
      facts: {provider_runtime_package: false}
    - {kind: shared-library-not-found, subject: '^lib[\w.+-]+\.so\.(\d\d|[2-9])', facts: {package_manager: pacman, provider: false}}
    - {kind: shared-library-not-found, subject: '^lib[\w.+-]+\.so\.\d', prose: '\b(after|since)\b[^.\n]{0,40}\bup(dat|grad)', facts: {provider: false, said_regression: false}}
  unless:
    - log: '/${subject_name}([^.:\d]|$)'
    - prose: '\b(it|file|library) (is (present|there|in)\b|(does )?exists?\b)|\bis existed\b'
    - log: '(make|ninja|cmake -)[ -]install|--target install'
    - subject: '^lib(python|torch|c10|mkl|nv|cu[a-z]|sycl|amd|hip|roc|hsa|rccl|MIOpen)'
  known_when:
    subject: '^lib(ssl|crypto|ffi|tinfo|ncurses|png12)'
  priority: specific
  text: Rebuild the program on this system, or get a release made for your distribution.
  why: It needs `${subject_name}`, and your system has another version or none.
  check: Or install ${compatibility}. A symlink to another version is not safe.
  cases:
    - when: {subject: '^libfuse'}
      values: {software: FUSE 2, package: {apt: libfuse2, dnf: fuse-libs, pacman: fuse2, zypper: libfuse2}}
      text: Install ${install_what}, then try again.
      run: ${install_command}
      why: AppImages need it, and newer systems do not include it.
      check: Or start the AppImage with `--appimage-extract-and-run`.
    - when: {nearby: 'dyn\.load|unable to load shared object'}
      text: Reinstall the R package that the error names, from source.
      why: It was built with `${subject_name}`, and your system now has another version.
      check: Use `install.packages` with `type = "source"`, from CRAN itself. If it fails again, take conda off `PATH` first.
    - when: {subject: '^lib(gsl|hdf5|netcdf|gdal|proj|proto|absl|tiff|poppler|icu|boost|ssl|crypto|av)', facts: {conda: 'yes'}}
      text: Install the version of that library which has `${subject_name}` into your conda environment, from conda-forge.
      why: The environment has another version, often from another channel.
      check: Or create the environment again, with conda-forge as the first channel and strict channel priority.
    - when: {facts: {package_manager: pacman}, subject: '\.so\.(\d\d|[2-9]|1\.\d\d)'}
      text: Update the whole system, then rebuild the program from source.
      run: sudo pacman -Syu
      why: It needs `${subject_name}`, and your system has another version.
      check: An AUR package needs a clean build, and a `-bin` package must wait for a new release. A symlink to another version is not safe.
    - {when: {subject: '^lib(ssl|crypto)\.so\.1\.1'}, values: {compatibility: the old version's package (`libssl1.1` on Debian and Ubuntu)}}
    - {when: {subject: '^lib(?P<old>ffi|tinfo|ncursesw?|gfortran|readline)\.so\.(?P<major>\d)'}, values: {compatibility: "the old version's package (`lib${old}${major}` on Debian and Ubuntu)"}}
    - when: {subject: '^libcrypt\.'}
      values: {software: libxcrypt-compat, package: {'dnf, pacman': libxcrypt-compat, apt: libcrypt1}}
      text: Install ${install_what}, then try again.
      run: ${install_command}
      why: It has the old `${subject_name}` that this program needs.
      check: Or rebuild the program on this system.
    - values: {compatibility: a compatibility package with that exact version}
  source:
    - https://github.com/rust-openssl/rust-openssl/issues/1633
    - https://github.com/Jguer/yay/issues/2502
    - https://github.com/gagolews/stringi/issues/511
    - https://github.com/Xinglab/rmats-turbo/issues/256
  example:
    - |
      ./agent: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory
    - |
      ./player: error while loading shared libraries: libavcodec.so.58: cannot open shared object file: No such file or directory
    - |
      On Arch Linux:
      maps: error while loading shared libraries: libtiles.so.14: cannot open shared object file: No such file or directory
    - |
      Error in dyn.load(file): unable to load shared object '/home/me/R/geo/libs/geo.so':
        libgdal.so.30: cannot open shared object file: No such file or directory
  near_miss:
    - |
      ./agent: error while loading shared libraries: libssl.so.3: cannot open shared object file: No such file or directory
    - |
      The file is in /opt/ffmpeg/lib.
      ./player: error while loading shared libraries: libavcodec.so.58: cannot open shared object file: No such file or directory

- id: desktop-libraries-missing
  title: A server or container lacks OpenGL and other desktop libraries
  when:
    kind: shared-library-not-found
    subject: '^lib(GL|EGL|gthread-2\.0|glib-2\.0|SM|Xext|Xrender)\.so\.\d'
  unless:
    message: 'libm?awt|libsplashscreen'
  certainty: known
  priority: specific
  values:
    software: the desktop libraries
    package: {dnf: mesa-libGL mesa-libEGL glib2 libSM libXext libXrender, apt: libgl1 libegl1 libglib2.0-0 libsm6 libxext6 libxrender1, pacman: libglvnd glib2 libsm libxext libxrender}
    debian_package: libgl1 libegl1 libglib2.0-0 libsm6 libxext6 libxrender1
  text: Install ${install_what}, then try again.
  run: ${install_command}
  why: Servers and slim containers do not have `${subject_name}`.
  cases:
    - when: {log: '(?i)cv2|opencv'}
      check: If you open no windows, you can replace `opencv-python` with `opencv-python-headless` instead.
  source: [https://github.com/opencv/opencv-python/issues/370, https://github.com/opencv/opencv-python/issues/373]
  example: |
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libGLUtil.so.1: cannot open shared object file: No such file or directory

- id: browser-libraries-missing
  title: A server or container lacks the libraries that Chromium and Electron need
  when:
    kind: shared-library-not-found
    subject: '^lib(nss3|nspr4|gbm|atk-1\.0|atk-bridge-2\.0|cups|Xss|Xtst|Xcomposite|Xdamage|X11-xcb|xshmfence)\.so'
  unless:
    message: 'libm?awt|libsplashscreen'
  certainty: known
  priority: specific
  values:
    software: the desktop libraries
    package: {apt: libnss3 libgbm1 libgtk-3-0 libxss1 libxtst6 libx11-xcb1 libxshmfence1, dnf: nss mesa-libgbm gtk3 libXScrnSaver libXtst libX11-xcb libxshmfence}
    debian_package: libnss3 libgbm1 libgtk-3-0 libxss1 libxtst6 libx11-xcb1 libxshmfence1
  text: Install ${install_what}, then try again.
  run: ${install_command}
  why: Servers and slim containers do not have `${subject_name}`.
  check: '`ldd` on the program lists any that are still missing.'
  source: https://github.com/puppeteer/puppeteer/blob/main/docs/troubleshooting.md
  example: |
    /opt/chrome/chrome: error while loading shared libraries: libnss3.so: cannot open shared object file: No such file or directory
  near_miss: |
    /opt/chrome/chrome: error while loading shared libraries: libnssm.so: cannot open shared object file: No such file or directory

- id: library-not-at-its-path
  title: A program loads a library by a path at which there is none
  when:
    - kind: shared-library-not-found
      subject: '^\.{0,2}/\S*/lib[\w.+-]+\.so$'
      message: '^\W*OSError'
    - kind: load-error
      message: 'Cannot find (the \w+ library|the files|libraries)'
      nearby: 'List of candidates'
  unless:
    subject: '(site|dist)-packages|^/(usr/)?lib'
  priority: fallback
  text: Build `${subject_name}` first, then try again.
  why: The code loads it from a fixed path, and there is no such file.
  check: If the project builds that library, run that build step. If the file is elsewhere, correct the path. A relative path starts at the folder where you run the program.
  cases:
    - when: {kind: load-error}
      text: Build the native library first, then install the Python package again.
      why: The package did not find it at any of the listed paths.
      check: If you did build it, copy it to one of those paths. Or install a prebuilt package.
  example:
    - |
      OSError: ./build/libgauge.so: cannot open shared object file: No such file or directory
    - |
      RuntimeError: Cannot find the Warp library.
      List of candidates:
      /home/me/warp/lib/libwarp.so
  near_miss: |
    OSError: /venv/lib/python3.11/site-packages/gauge/libgauge.so: cannot open shared object file: No such file or directory
