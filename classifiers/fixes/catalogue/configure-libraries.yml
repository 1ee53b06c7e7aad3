- id: development-package-missing
  title: A library that the index of providers lacks is not installed
  when: {kind: [header-not-found, dependency-not-found]}
  unless:
    - {tool: [python, bazel]}
    - {message: 'unsuitable\s+version|is\s+compatible\s+with|but version of|has version'}
    # Projects have headers of their own with these names.
    - {subject: '^(usb|zip|sql|magic|proj|fuse)\.h$', nearby: '#\s*include\s*"${subject}"'}
  certainty: known
  values:
    software_name: ${software}
    elsewhere:
      cmake: add its folder to `CMAKE_PREFIX_PATH`
      default: add its `include` folder to the include path, or the folder with its `.pc` file to `PKG_CONFIG_PATH`
  text: Install ${install_what} with its headers, then build again.
  run: ${install_command}
  why: The build cannot find `${subject}`.
  check: If you have it already, ${elsewhere}.
  cases:
    - {when: {tool: gem, subject: '^ruby'}, values: {software: Ruby, package: {'apt, apk': ruby-dev, dnf: ruby-devel}}}
    - when: {subject: '^(?i:optix)(\w*\.h)?$'}
      text: Install NVIDIA's OptiX SDK, and set `OptiX_INSTALL_DIR` to its folder.
      why: '`${subject}` comes with that separate download.'
      check: Or turn the project's OptiX option off.
    - when: {subject: '(?i)^d3dx(9|1[01])\w*\.h$'}
      text: Add the `Microsoft.DXSDK.D3DX` NuGet package to the project.
      why: '`${subject}` is from the old DirectX SDK, and not in the Windows SDK.'
      check: Or install the DirectX SDK (June 2010), and add its `Include` folder.
    - when: {subject: '(?i)^(ntddk|wdm|ntifs|wdf|fltKernel)\.h$'}
      text: Install the Windows Driver Kit (WDK) with the same version as your Windows SDK.
      why: '`${subject}` comes with it.'
      check: Install its Visual Studio extension too.
    - when: {subject: '^jni(_md)?\.h$'}
      text: Install a JDK, and set `JAVA_HOME` to its folder.
      why: '`${subject}` comes with it.'
      check: The include path needs the JDK's `include` folder, and its `linux`, `darwin` or `win32` subfolder.
    - when: {subject: '^(hip/|(?i:hip|rocblas|hipblas|rocm)$)'}
      text: Install ROCm's HIP development packages, and add its folder (usually `/opt/rocm`) to `CMAKE_PREFIX_PATH`.
      why: '`${subject}` comes with ROCm.'
      check: Set `ROCM_PATH` to that folder too. Without an AMD GPU, turn the project's HIP option off.
    - when: {subject: '^(mkl(_\w+)?\.h|MKL)$'}
      text: Install Intel's MKL with its headers, and set `MKLROOT` to its folder.
      why: '`${subject}` comes with it.'
      check: oneAPI's `setvars` script sets it. Or choose another BLAS, such as OpenBLAS.
    - when: {subject: '^(execinfo\.h|sys/(cdefs|queue)\.h|fts\.h)$', log: '(?i)alpine|musl'}
      text: Turn off the feature that needs `${subject}`, or put `#ifdef __GLIBC__` around it.
      why: musl, Alpine's C library, does not have that header.
      check: '`bsd-compat-headers` has `sys/queue.h` and `sys/cdefs.h`, and `musl-fts-dev` has `fts.h`.'
    - {when: {subject: '(?i)^(bsd/|libbsd)'}, values: {software: libbsd, package: {apt: libbsd-dev, dnf: libbsd-devel, pacman: libbsd}}}
    - {when: {subject: '(?i)^(security/(pam|_pam)|(lib)?pam$)'}, values: {software: PAM, package: {apt: libpam0g-dev, dnf: pam-devel, pacman: pam}}}
    - {when: {subject: '(?i)^(lua(\.h|\.hpp|lib\.h|5[\d.]*|-5[\d.]*)?|lauxlib\.h)$'}, values: {software: Lua (in the version that the project needs), package: {apt: liblua5.4-dev, dnf: lua-devel, brew: lua}}}
    - {when: {subject: '(?i)^luajit'}, values: {software: LuaJIT, package: {apt: libluajit-5.1-dev, dnf: luajit-devel, brew: luajit, pacman: luajit}}}
    - {when: {subject: '(?i)(XTest\.h|extensions/record\.h|^xtst)$'}, values: {software: libXtst, package: {apt: libxtst-dev, dnf: libXtst-devel, brew: libxtst, pacman: libxtst}}}
    - {when: {subject: '(?i)(scrnsaver\.h|^xscrnsaver)$'}, values: {software: libXss, package: {apt: libxss-dev, dnf: libXScrnSaver-devel, pacman: libxss}}}
    - {when: {subject: '(?i)(xf86vmode\.h|^xxf86vm)$'}, values: {software: libXxf86vm, package: {apt: libxxf86vm-dev, dnf: libXxf86vm-devel, pacman: libxxf86vm}}}
    - {when: {subject: '(?i)(Xft\.h|^xft)$'}, values: {software: libXft, package: {apt: libxft-dev, dnf: libXft-devel, brew: libxft, pacman: libxft}}}
    - {when: {subject: '(?i)(xpm\.h|^xpm)$'}, values: {software: libXpm, package: {apt: libxpm-dev, dnf: libXpm-devel, brew: libxpm, pacman: libxpm}}}
    - {when: {subject: '(?i)(Xfixes\.h|^xfixes)$'}, values: {software: libXfixes, package: {apt: libxfixes-dev, dnf: libXfixes-devel, pacman: libxfixes}}}
    - {when: {subject: '(?i)^X11/Xmu/'}, values: {software: libXmu, package: {apt: libxmu-dev, dnf: libXmu-devel, pacman: libxmu}}}
    - {when: {subject: '(?i)^RandR$'}, values: {software: libXrandr, package: {apt: libxrandr-dev, dnf: libXrandr-devel, pacman: libxrandr}}}
    - {when: {subject: '(?i)(^|/)SDL2?_image'}, values: {software: SDL2_image, package: {apt: libsdl2-image-dev, dnf: SDL2_image-devel, brew: sdl2_image, pacman: sdl2_image}}}
    - {when: {subject: '(?i)(^|/)SDL2?_ttf'}, values: {software: SDL2_ttf, package: {apt: libsdl2-ttf-dev, dnf: SDL2_ttf-devel, brew: sdl2_ttf, pacman: sdl2_ttf}}}
    - {when: {subject: '(?i)(^|/)SDL2?_mixer'}, values: {software: SDL2_mixer, package: {apt: libsdl2-mixer-dev, dnf: SDL2_mixer-devel, brew: sdl2_mixer, pacman: sdl2_mixer}}}
    - {when: {subject: '(?i)(^|/)SDL2?_net'}, values: {software: SDL2_net, package: {apt: libsdl2-net-dev, dnf: SDL2_net-devel, brew: sdl2_net, pacman: sdl2_net}}}
    - {when: {subject: '(?i)^(SDL/SDL\.h|sdl)$'}, values: {software: SDL 1.2, package: {apt: libsdl1.2-dev, dnf: SDL-devel}}}
    - {when: {subject: '(?i)^SFML(/|$)'}, values: {software: SFML, package: {apt: libsfml-dev, dnf: SFML-devel, brew: sfml, pacman: sfml}}}
    - {when: {subject: '(?i)^fuse3'}, values: {software: FUSE 3, package: {apt: libfuse3-dev, dnf: fuse3-devel, pacman: fuse3}}}
    - {when: {subject: '(?i)^fuse(\.h|/|$)'}, values: {software: FUSE, package: {apt: libfuse-dev, dnf: fuse-devel, pacman: fuse2}}}
    - {when: {subject: '(?i)^(bluetooth/|bluez$)'}, values: {software: BlueZ, package: {apt: libbluetooth-dev, dnf: bluez-libs-devel, pacman: bluez-libs}}}
    - {when: {subject: '(?i)^(sql(ext|types)?\.h|(unix)?odbc)$'}, values: {software: unixODBC, package: {apt: unixodbc-dev, dnf: unixODBC-devel, brew: unixodbc, pacman: unixodbc}}}
    - {when: {subject: '(?i)^(graphviz/|libcgraph|libgvc)'}, values: {software: Graphviz, package: {apt: libgraphviz-dev, dnf: graphviz-devel, brew: graphviz, pacman: graphviz}}}
    - {when: {subject: '(?i)^libaio'}, values: {software: libaio, package: {apt: libaio-dev, dnf: libaio-devel, pacman: libaio}}}
    - {when: {subject: '(?i)^liburing'}, values: {software: liburing, package: {apt: liburing-dev, dnf: liburing-devel, pacman: liburing}}}
    - {when: {subject: '(?i)^(lib)?seccomp'}, values: {software: libseccomp, package: {apt: libseccomp-dev, dnf: libseccomp-devel, pacman: libseccomp}}}
    - {when: {subject: '(?i)^(libnl|netlink/)'}, values: {software: libnl, package: {apt: libnl-3-dev libnl-genl-3-dev, dnf: libnl3-devel, pacman: libnl}}}
    - {when: {subject: '(?i)^(lib)?gcrypt'}, values: {software: Libgcrypt, package: {apt: libgcrypt20-dev, dnf: libgcrypt-devel, brew: libgcrypt, pacman: libgcrypt}}}
    - {when: {subject: '(?i)^mbedtls'}, values: {software: Mbed TLS, package: {apt: libmbedtls-dev, dnf: mbedtls-devel, brew: mbedtls, pacman: mbedtls}}}
    - {when: {subject: '(?i)^libssh2'}, values: {software: libssh2, package: {apt: libssh2-1-dev, dnf: libssh2-devel, brew: libssh2, pacman: libssh2}}}
    - {when: {subject: '(?i)^(json-c(/|$))'}, values: {software: json-c, package: {apt: libjson-c-dev, dnf: json-c-devel, brew: json-c, pacman: json-c}}}
    - {when: {subject: '(?i)^jansson'}, values: {software: Jansson, package: {apt: libjansson-dev, dnf: jansson-devel, brew: jansson, pacman: jansson}}}
    - {when: {subject: '(?i)^rapidjson(/rapidjson\.h|/document\.h)?$'}, values: {software: RapidJSON, package: {apt: rapidjson-dev, dnf: rapidjson-devel, brew: rapidjson, pacman: rapidjson}}}
    - {when: {subject: '(?i)^libconfig'}, values: {software: libconfig, package: {apt: libconfig-dev libconfig++-dev, dnf: libconfig-devel, brew: libconfig, pacman: libconfig}}}
    - {when: {subject: '(?i)^(magic\.h|libmagic)$'}, values: {software: libmagic, package: {apt: libmagic-dev, dnf: file-devel, brew: libmagic, pacman: file}}}
    - {when: {subject: '(?i)^(libzip|zip\.h)$'}, values: {software: libzip, package: {apt: libzip-dev, dnf: libzip-devel, brew: libzip, pacman: libzip}}}
    - {when: {subject: '(?i)^(lzo/|lzo2?$)'}, values: {software: LZO, package: {apt: liblzo2-dev, dnf: lzo-devel, brew: lzo, pacman: lzo}}}
    - {when: {subject: '(?i)^(gif_lib\.h|gif)$'}, values: {software: giflib, package: {apt: libgif-dev, dnf: giflib-devel, brew: giflib, pacman: giflib}}}
    - {when: {subject: '(?i)^(lib)?turbojpeg'}, values: {software: TurboJPEG, package: {apt: libturbojpeg0-dev, dnf: turbojpeg-devel, brew: jpeg-turbo, pacman: libjpeg-turbo}}}
    - {when: {subject: '(?i)^(ogg|vorbis(file|enc)?)(/|$)'}, values: {software: Ogg Vorbis, package: {apt: libvorbis-dev, dnf: libvorbis-devel, brew: libvorbis, pacman: libvorbis}}}
    - {when: {subject: '(?i)^opus(/opus\.h|\.h)?$'}, values: {software: Opus, package: {apt: libopus-dev, dnf: opus-devel, brew: opus, pacman: opus}}}
    - {when: {subject: '(?i)^jack(/|$)'}, values: {software: JACK, package: {apt: libjack-jackd2-dev, dnf: jack-audio-connection-kit-devel, brew: jack}}}
    - {when: {subject: '(?i)^(lib)?samplerate'}, values: {software: libsamplerate, package: {apt: libsamplerate0-dev, dnf: libsamplerate-devel, brew: libsamplerate, pacman: libsamplerate}}}
    - {when: {subject: '(?i)^(libpipewire|pipewire/)'}, values: {software: PipeWire, package: {apt: libpipewire-0.3-dev, dnf: pipewire-devel, pacman: libpipewire}}}
    - {when: {subject: '(?i)^hidapi'}, values: {software: HIDAPI, package: {apt: libhidapi-dev, dnf: hidapi-devel, brew: hidapi, pacman: hidapi}}}
    - {when: {subject: '(?i)^(usb\.h)$'}, values: {software: libusb 0.1, package: {apt: libusb-dev, dnf: libusb-compat-0.1-devel, brew: libusb-compat, pacman: libusb-compat}}}
    - {when: {subject: '(?i)^(winscard\.h|libpcsclite|PCSC/)'}, values: {software: PC/SC Lite, package: {apt: libpcsclite-dev, dnf: pcsc-lite-devel, pacman: pcsclite}}}
    - {when: {subject: '(?i)^libevdev'}, values: {software: libevdev, package: {apt: libevdev-dev, dnf: libevdev-devel, pacman: libevdev}}}
    - {when: {subject: '(?i)^gtk\+-2\.0$'}, values: {software: GTK 2, package: {apt: libgtk2.0-dev, dnf: gtk2-devel, brew: gtk+}}}
    - {when: {subject: '(?i)^gtk4$'}, values: {software: GTK 4, package: {apt: libgtk-4-dev, dnf: gtk4-devel, brew: gtk4, pacman: gtk4}}}
    - {when: {subject: '(?i)^(gobject-introspection|girepository)-1'}, values: {software: GObject Introspection, package: {apt: libgirepository1.0-dev, dnf: gobject-introspection-devel, brew: gobject-introspection, pacman: gobject-introspection}}}
    - {when: {subject: '(?i)^webkit2gtk-4\.1'}, values: {software: WebKitGTK, package: {apt: libwebkit2gtk-4.1-dev, dnf: webkit2gtk4.1-devel, pacman: webkit2gtk-4.1}}}
    - {when: {subject: '(?i)^(wx/|wxWidgets$)'}, values: {software: wxWidgets, package: {apt: libwxgtk3.2-dev, dnf: wxGTK-devel, brew: wxwidgets, pacman: wxwidgets-gtk3}}}
    - {when: {subject: '(?i)^(gdal(_priv)?\.h|gdal)$'}, values: {software: GDAL, package: {apt: libgdal-dev, dnf: gdal-devel, brew: gdal, pacman: gdal}}}
    - {when: {subject: '(?i)^(proj(\.h)?)$'}, values: {software: PROJ, package: {apt: libproj-dev, dnf: proj-devel, brew: proj, pacman: proj}}}
    - {when: {subject: '(?i)^(glpk(\.h)?)$'}, values: {software: GLPK, package: {apt: libglpk-dev, dnf: glpk-devel, brew: glpk, pacman: glpk}}}
    - {when: {subject: '(?i)^(metis(\.h)?)$'}, values: {software: METIS, package: {apt: libmetis-dev, dnf: metis-devel, brew: metis}}}
    - {when: {subject: '(?i)^armadillo$'}, values: {software: Armadillo, package: {apt: libarmadillo-dev, dnf: armadillo-devel, brew: armadillo}}}
    - {when: {subject: '(?i)^(assimp(/Importer\.hpp|/scene\.h)?)$'}, values: {software: Assimp, package: {apt: libassimp-dev, dnf: assimp-devel, brew: assimp, pacman: assimp}}}
    - {when: {subject: '(?i)^CGAL$'}, values: {software: CGAL, package: {apt: libcgal-dev, dnf: CGAL-devel, brew: cgal, pacman: cgal}}}
    - {when: {subject: '(?i)^PCL$'}, values: {software: PCL, package: {apt: libpcl-dev, dnf: pcl-devel, brew: pcl}}}
    - {when: [{subject: '(?i)^libobs$', facts: {os_family: linux}}, {subject: '(?i)^libobs$', facts: {os_family: false}}], values: {software: libobs, package: {apt: libobs-dev, dnf: obs-studio-devel, pacman: obs-studio}}}
    - {when: {subject: '(?i)^hwloc'}, values: {software: hwloc, package: {apt: libhwloc-dev, dnf: hwloc-devel, brew: hwloc, pacman: hwloc}}}
    - {when: {subject: '(?i)^(infiniband/|(lib)?ibverbs)'}, values: {software: libibverbs, package: {apt: libibverbs-dev, dnf: rdma-core-devel, pacman: rdma-core}}}
    - {when: {subject: '(?i)^(bpf/|libbpf$)'}, values: {software: libbpf, package: {apt: libbpf-dev, dnf: libbpf-devel, pacman: libbpf}}}
    - {when: {subject: '(?i)^hiredis'}, values: {software: hiredis, package: {apt: libhiredis-dev, dnf: hiredis-devel, brew: hiredis, pacman: hiredis}}}
    - {when: {subject: '(?i)^(htslib/|htslib$)'}, values: {software: HTSlib, package: {apt: libhts-dev, dnf: htslib-devel, brew: htslib}}}
    - {when: {subject: '(?i)^(tesseract/|leptonica/|lept$)'}, values: {software: Tesseract and Leptonica, package: {apt: libtesseract-dev libleptonica-dev, dnf: tesseract-devel, brew: tesseract, pacman: tesseract}}}
    - {when: {subject: '(?i)^(tcl|tk)\.h$'}, values: {software: Tcl/Tk, package: {apt: tcl-dev tk-dev, dnf: tcl-devel tk-devel, brew: tcl-tk, pacman: tk}}}
    - {when: {subject: '(?i)^ECM$'}, values: {software: KDE's Extra CMake Modules, package: {apt: extra-cmake-modules, dnf: extra-cmake-modules, brew: extra-cmake-modules}}}
    - {when: {subject: '(?i)^wayland-(protocols|scanner)$'}, values: {software: Wayland's tools and protocols, package: {apt: libwayland-dev wayland-protocols, dnf: wayland-devel wayland-protocols-devel}}}
    - {when: {kind: header-not-found, subject: '^(Q[A-Z][a-z]\w+|Qt(Core|Gui|Widgets)/\w+)$'}, values: {software: Qt, package: {apt: qtbase5-dev, dnf: qt5-qtbase-devel, brew: qt, pacman: qt5-base}}}
  source: https://github.com/zedshaw/liblcthw/pull/22
  example:
    - "auth.c:4:10: fatal error: security/pam_appl.h: No such file or directory"
    - "tiles.cpp:2:10: fatal error: SDL2/SDL_image.h: No such file or directory"
    - |
      gem install viewer
      mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h
  near_miss:
    - "auth.c:4:10: fatal error: security/tokens.h: No such file or directory"
    - |
      main.c:4:10: fatal error: usb.h: No such file or directory
          4 | #include "usb.h"

- id: dependency-named-in-message
  title: A configure check or setup.py names a well-known library in its own words
  when:
    - stage: [configure, build, install]
      message:
        - '(?i)not (be )?(found|available|installed|detect|link|locate|find)|(can\W?t|cannot|unable to|failed to) (find|locate|link)|missing|\bno \w+ (library|headers?|found)|\bNo (BLAS|lapack)|\b(requires|need) |(is|are) required|please (install|make sure)|RequiredDependency'
        - '(?i)\b(lib)?(?P<needed>boost|zlib|openssl|readline|n?curses|protobuf|gmp|mpfr|xml2|jpeg|png|pcre2?|sqlite3?|curl|x11|fftw3?|gsl|hdf5|blas|lapack|freetype|pcap|alsa|bzip2|lzma|expat|ffi|gnutls|icu)(\b|_[a-z])'
      facts: {provider: true}
    - {stage: configure, message: '(?i)no termcap library found|(tinfo|termcap)[^\n]{0,30}not found'}
  unless:
    - {kind: [missing-input, download-failed, package-not-found, command-not-found]}
    - {tool: [bazel, make, ninja, msbuild]}
    - {message: 'CMake Error at [^\n]*\((add_|target_|set_|install|file|list|string)'}
    - {message: '(?i)No module named|unsuitable|too old|target was not|Could NOT find \w+ \(|configuration\s+file|pkg-config (script|could)'}
  priority: fallback
  text: Install ${install_what} with its headers, then build again.
  run: ${install_command}
  why: The build needs it and did not find it.
  check: If you have it already, add its folders to `CPPFLAGS` (`-I`) and `LDFLAGS` (`-L`). `config.log` or CMake's log shows the test that failed.
  cases:
    - when: {message: '(?i)termcap|tinfo'}
      values: {software: ncurses, package: {apt: libncurses-dev, 'dnf, zypper': ncurses-devel, apk: ncurses-dev}}
      why: The termcap functions come with it.
    - when: {message: '(?i)Could not (link against boost|find a version of the Boost)'}
      values:
        software: all of Boost's libraries
        package: {apt: libboost-all-dev, 'dnf, zypper': boost-devel, 'pacman, brew': boost}
      text: Install ${install_what}, then configure again.
      run: ${install_command}
      why: "`configure` found only Boost's headers."
      check: If you have them, give `--with-boost-libdir` their folder, such as `/usr/lib/aarch64-linux-gnu`.
  example:
    - |
      configure: error: *** zlib.h missing - please install first ***
    - |
      configure: error: no termcap library found
  near_miss: "configure: error: *** widget.h missing - please install first ***"

- id: qt-module-missing
  title: qmake lacks a Qt module, or finds no Qt
  when: {message: 'Unknown module\(s\) in QT: (?P<module>[\w-]+)|could not find a Qt installation|could not exec \W\S+/qmake'}
  certainty: known
  priority: specific
  text: Install Qt's `${module}` module with its development files, then run `qmake` again.
  run: ${install_command}
  why: Each Qt module has its own package.
  check: In the Qt installer, it is a separate part. `qmake -v` shows which Qt you use.
  cases:
    - when: {message: 'Qt installation|could not exec'}
      values: {software: Qt's development files, package: {apt: qtbase5-dev qt5-qmake, dnf: qt5-qtbase-devel}}
      text: Install ${install_what}, then run `qmake` again.
      run: ${install_command}
      why: This `qmake` is only a launcher, and finds no Qt.
      check: If you have Qt, set `QT_SELECT=qt5`, or run that Qt's own `qmake`.
    - {when: {message: 'QT: (core|gui|widgets|network|sql|opengl|printsupport)(\s|$)'}, values: {package: {apt: qtbase5-dev, dnf: qt5-qtbase-devel}}}
    - {when: {message: 'QT: (qml|quick|quickwidgets)(\s|$)'}, values: {package: {apt: qtdeclarative5-dev, dnf: qt5-qtdeclarative-devel}}}
    - {when: {message: 'QT: multimedia'}, values: {package: {apt: qtmultimedia5-dev, dnf: qt5-qtmultimedia-devel}}}
    - {when: {message: 'QT: webengine'}, values: {package: {apt: qtwebengine5-dev, dnf: qt5-qtwebengine-devel}}}
    - {when: {message: 'QT: (uitools|designer|help)'}, values: {package: {apt: qttools5-dev, dnf: qt5-qttools-devel}}}
    - {when: {message: 'QT: script'}, values: {package: {apt: qtscript5-dev, dnf: qt5-qtscript-devel}}}
    - {when: {message: 'QT: (svg|serialport|websockets|x11extras|charts|xmlpatterns)(\s|$)'}, values: {package: {apt: 'libqt5${module}5-dev', dnf: 'qt5-qt${module}-devel'}}}
  source:
    - https://github.com/splintermind/Dwarf-Therapist/issues/111
    - https://github.com/visualfc/goqt/issues/54
  example: "Project ERROR: Unknown module(s) in QT: serialport"
  near_miss: "Project ERROR: This project needs Qt 5.15"

- id: r-system-library-missing
  title: An R package lacks a system library, and its configure script names the package
  when:
    log:
      - 'Configuration failed (because|to find)[^\n]*Try installing:\s+\* deb: (?P<deb>lib[\w.+-]+-dev)( (?P<second_deb>lib[\w.+-]+-dev))?'
      - '\* rpm: (?P<rpm>\w[\w.+-]*-devel)( (?P<second_rpm>\w[\w.+-]*-devel))?'
  unless:
    - {facts: {os_family: '^(windows|macos)'}}
    - {log: '/private/var/|/Library/Frameworks/|conda[\w.-]*/'}
    - {prose: '\w-dev(el)?\b'}
  priority: specific
  values:
    package:
      apt: ['${deb} ${second_deb}', '${deb}']
      dnf: ['${rpm} ${second_rpm}', '${rpm}']
  text:
    apt, dnf: Install the missing system library in a terminal, then install the R package again.
    default: Install the system package that the message lists (`${deb}` on Debian and Ubuntu), then install the R package again.
  run:
    apt, dnf: ${install_command}
  why: R compiles this package on Linux, and needs the library's headers for that.
  check: If you have it, install pkg-config too, or add the folder with its `.pc` file to `PKG_CONFIG_PATH`.
  source:
    - https://github.com/ImperialCollegeLondon/epidemia/issues/58
    - https://github.com/IRkernel/IRkernel/issues/425
  example: |
    On Ubuntu 24.04:
    ```
    Configuration failed to find the glyph library. Try installing:
     * deb: libglyph-dev libshape-dev (Debian, Ubuntu, etc)
     * rpm: glyph-devel shape-devel (Fedora, EPEL)
    ERROR: configuration failed for package 'inkwell'
    ```
  near_miss: |
    I have libglyph-dev already.
    ```
    Configuration failed to find the glyph library. Try installing:
     * deb: libglyph-dev (Debian, Ubuntu, etc)
     * rpm: glyph-devel (Fedora, EPEL)
    ERROR: configuration failed for package 'inkwell'
    ```
