# Native code loaded by Java, Android, .NET, Node.js and Qt.

- id: java-library-path
  title: A JNI library is not on java.library.path
  when:
    stage: load
    message: 'no (?P<name>[\w.+-]+) in java\.library\.path'
  unless:
    facts: {name: '^(awt|awt_xawt|fontmanager|splashscreen)$'}
  known_when:
    facts: {name: 'opencv_java'}
  priority: specific
  text: Start Java with `-Djava.library.path=` and the folder that holds the `${name}` library.
  why: Java cannot find that native library.
  check: If the jar is meant to bundle the library, it has none for your system and architecture, and you need the matching native artifact.
  tried: '-Djava\.library\.path'
  example: |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: no gauge in java.library.path: /usr/lib
  near_miss: |
    Exception in thread "main" java.lang.ClassNotFoundException: gauge.Meter

- id: jni-method-not-found
  title: A native method has no implementation in the loaded libraries
  when:
    stage: load
    message: 'No implementation found for|Native method not found|UnsatisfiedLinkError: .?([\w.$\[\]]+ )?[\w.$]+\.\w+\('
  text: Load the native library with `System.loadLibrary` before the first call.
  why: No loaded library has this native method.
  check: Look for an earlier load error. The library must have the same version as the Java classes, and export the function as `extern "C"`. ${on_android}
  cases:
    - {when: {log: '(?i)android'}, values: {on_android: "It must be built for the device's ABI, such as `arm64-v8a`. With R8 or ProGuard, keep those classes."}}
    - values: {on_android: ''}
  example: |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: 'int gauge.Meter.read()'
  near_miss: |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: no gauge in java.library.path: /usr/lib

- id: android-libcxx-shared
  title: The app does not package libc++_shared.so
  when:
    stage: load
    message: '"libc\+\+_shared\.so" not found|find "libc\+\+_shared\.so"'
  certainty: known
  priority: specific
  text: Add `-DANDROID_STL=c++_shared` to the `externalNativeBuild` arguments in Gradle.
  why: Android does not have `libc++_shared.so`, so the app must include it.
  check: Or copy the file from the NDK into `jniLibs`, for each ABI.
  source: https://github.com/sureshjoshi/android-ndk-swig-example/issues/17
  example: |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libc++_shared.so" not found
  near_miss: |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libscan.so" not found

- id: android-abi-missing
  title: The app has no native library for the device's ABI
  when:
    stage: load
    message: 'couldn.t find "(?P<name>lib[\w.+-]+\.so)"|dlopen failed: library "(?P<library_file>lib[\w.+-]+\.so)" not found|findLibrary returned null'
  unless:
    - message: 'libc\+\+_shared|libOpenCL'
    # React Native packs its own libraries, so there is no file to put anywhere.
    - message: 'lib(react|rn|hermes|jsc|jsi|fbjni)\w*\.so'
  values:
    wanted: ["`${name}`", "`${library_file}`", "the library"]
  text: Put ${wanted} in `jniLibs` for this device's ABI, usually `arm64-v8a`.
  why: The app does not contain it for that ABI.
  check: The emulator needs `x86_64`. Limit `ndk.abiFilters` to the ABIs that all your libraries have. The APK's `lib` folder shows what is there.
  source: [https://github.com/ant-media/LibRtmp-Client-for-Android/issues/25, https://github.com/android/ndk-samples/pull/286]
  example: |
    java.lang.UnsatisfiedLinkError: dalvik.system.PathClassLoader[DexPathList[[zip file "/data/app/notes/base.apk"]]] couldn't find "libscan.so"
  near_miss: |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libc++_shared.so" not found

- id: dotnet-native-library
  title: .NET cannot load a package's native library
  when:
    stage: load
    message: 'DllNotFoundException|Unable to load shared library .\S+. or one of its dependencies'
  values:
    dependency:
      windows: most often the Visual C++ Redistributable
      macos: which `otool -L` shows
      default: which `ldd` shows
  text: Reference the native package in the start-up project, and build for x64 instead of AnyCPU.
  why: .NET cannot load the native library.
  check: Or copy the library next to the executable, or add its folder to `${library_path}`. If it is there already, something that it needs is missing, ${dependency}.
  cases:
    - when: {log: '(?i)\balpine\b|Error loading shared library'}
      text: Use a glibc-based image, such as Debian, instead of Alpine.
      why: Most native libraries do not load with Alpine's C library, musl.
      check: Or use a `linux-musl` build of the library.
    - when: {message: 'library .libdl(\.so)?. or'}
      text: Upgrade the package that asks for `libdl`.
      why: Linux has only `libdl.so.2`, and old packages use the name without the number.
      check: Before glibc 2.34, installing `libc6-dev` is enough. For System.Drawing, install `libgdiplus` too.
    - when: {facts: {cudnn: true}}
      text: Install the CUDA and cuDNN versions that this package was built for, and add their folders to `${library_path}`.
      why: A GPU build cannot load without them.
      check: If the CPU package fails too, reference it in the start-up project, and build for x64 instead of AnyCPU.
    - when: {message: 'Unable to load shared library'}
      text: Add the NuGet package that has this library for your system, or install the library with your system's package manager.
      why: .NET cannot find it, or a library that it needs.
      check: If the file is in your output folder, something that it needs is missing, ${dependency}. If it is elsewhere, add its folder to `${library_path}`.
  source: [https://github.com/microsoft/onnxruntime/issues/8162, https://github.com/microsoft/onnxruntime/issues/9260]
  example: |
    System.DllNotFoundException: Unable to load shared library 'scan' or one of its dependencies.
  near_miss: |
    System.IO.FileNotFoundException: Could not find file 'scan.json'.

- id: node-module-version
  title: A native Node.js module was built for another Node.js
  when:
    stage: load
    nearby: 'NODE_MODULE_VERSION \d+|Module version mismatch|\.node: undefined symbol: _ZN(2v8|4node)'
  priority: specific
  text: "Rebuild the native modules: run this in your project's folder."
  run: npm rebuild
  why: They were built for another Node.js version.
  check: Build and run with the same Node.js; a service or an IDE may use another. If it still fails, delete `node_modules` and install again.
  cases:
    - when:
        - {log: '(?i)\belectron\b'}
        # No release of Node.js itself has these numbers.
        - {nearby: 'requires\s+NODE_MODULE_VERSION (69|7[0356]|8[02579]|9[7-9]|10[13679]|11[0346-9]|12[1358]|13[023569]|14[03])\b'}
      text: "Rebuild the native modules for Electron: run this in your project's folder."
      run: npx @electron/rebuild
      why: Electron has its own Node.js version.
      check: The tool's old name is `electron-rebuild`. Outside Electron, run `npm rebuild`.
  source: [https://github.com/electron/electron/issues/21391, https://github.com/adopted-ember-addons/ember-electron/issues/243]
  example: |
    Error: The module '/app/node_modules/store/build/Release/store.node'
    was compiled against a different Node.js version using
    NODE_MODULE_VERSION 108. This version of Node.js requires
    NODE_MODULE_VERSION 115.
  near_miss: |
    Error: Cannot find module 'store'

- id: qt-xcb-plugin
  title: Qt's xcb plugin lacks a system library
  when:
    stage: load
    message: 'load the Qt (platform plugin .xcb|xcb platform plugin)'
  unless:
    log: '(?i)could not connect to display'
  known_when:
    log: 'xcb-cursor0 is needed'
  priority: specific
  values:
    software: the xcb libraries
    package: {apt: libxcb-cursor0 libxcb-xinerama0, 'dnf, pacman': xcb-util-cursor}
  text: Install ${install_what}, then try again.
  run: ${install_command}
  why: Qt's xcb plugin needs them.
  check: Running with `QT_DEBUG_PLUGINS=1` names the missing library.
  cases:
    - when: {message: '/cv2/'}
      text: Uninstall `opencv-python`, and install `opencv-python-headless` instead.
      why: The Qt inside `opencv-python` conflicts with yours.
  source: [https://github.com/ActivityWatch/activitywatch/issues/960, https://github.com/pawelsalawa/letos/issues/4958]
  example: |
    qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.
  near_miss: |
    qt.qpa.xcb: could not connect to display :0
    qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.

- id: two-qt-versions
  title: Libraries of two Qt versions are mixed
  when:
    stage: [load, link]
    message: 'Cannot mix incompatible Qt library|(version .?|@)Qt_\d|qt_version_tag'
  known_when:
    message: 'Cannot mix|_PRIVATE_API|qt_version_tag|Qt_\d\.\d'
  priority: specific
  text: Take the other Qt out of `${library_path}` and `QT_PLUGIN_PATH`.
  why: Libraries from two Qt versions are mixed in one program.
  check: The other one often comes from conda or a pip wheel. After a Qt upgrade, rebuild the program and its plugins. If all come from the application's own folder, the fault is in how it was packaged.
  source: [https://github.com/mbruel/ngPost/issues/138, https://github.com/QuasarApp/CQtDeployer/issues/750]
  example: |
    ./notes: /usr/lib/x86_64-linux-gnu/libQt5Core.so.5: version `Qt_5.15' not found (required by ./notes)
  near_miss: |
    ./notes: error while loading shared libraries: libQt5Core.so.5: cannot open shared object file: No such file or directory

- id: android-text-relocations
  title: Android 6 and later refuse libraries with text relocations
  when:
    stage: load
    message: 'has text relocations'
  certainty: known
  priority: specific
  text: Update this library, or rebuild it with a current NDK and `-fPIC`.
  why: Android 6 and later refuse libraries with text relocations.
  check: For FFmpeg or x264 on x86, configure with `--disable-asm`. `readelf -d` must not show `TEXTREL`.
  source: [https://github.com/bilibili/ijkplayer/issues/2238, https://github.com/begeekmyfriend/yasea/issues/485]
  example: |
    java.lang.UnsatisfiedLinkError: dlopen failed: /data/app/org.example.map-1/lib/x86/libtiles.so: has text relocations
  near_miss: |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libtiles.so" not found

- id: java-without-desktop
  title: A Java program needs a desktop that its runtime lacks
  when:
    stage: load
    message: 'lib(awt_xawt|mawt|splashscreen)\.so|no (awt_xawt|splashscreen) in java\.library\.path'
  certainty: known
  priority: specific
  values:
    software: the full Java runtime
    package: {apt: default-jre, dnf: java-latest-openjdk, pacman: jre-openjdk}
  text: Install ${install_what}, then try again.
  run: ${install_command}
  why: Yours is the headless kind, or has no X11 libraries.
  check: Choose the same Java version as you have now. If the program needs no windows, start it with `-Djava.awt.headless=true`.
  source: [https://github.com/freerouting/freerouting/issues/189, https://github.com/deephaven/deephaven-core/issues/1747]
  example:
    - |
      java.lang.UnsatisfiedLinkError: Can't load library: /usr/lib/jvm/java-21/lib/libawt_xawt.so
    - |
      java.lang.UnsatisfiedLinkError: /opt/jre/lib/libawt_xawt.so: libXtst.so.6: cannot open shared object file: No such file or directory
  near_miss: |
    java.lang.UnsatisfiedLinkError: Can't load library: /opt/gauge/libgauge.so

- id: qt-plugin-not-deployed
  title: Qt's platform plugin is not where Qt looks
  when:
    stage: load
    message: '(?i)not find (or load )?the Qt platform plugin .(?P<plugin>windows|cocoa)'
  priority: specific
  text: Run `windeployqt` or `macdeployqt` on the program.
  why: Qt cannot find its `${plugin}` plugin, and that tool copies it.
  check: For a Python package, set `QT_QPA_PLATFORM_PLUGIN_PATH` to its Qt's `plugins/platforms` folder. `QT_DEBUG_PLUGINS=1` shows where Qt looks.
  source: [https://github.com/eteran/nedit-ng/issues/94, https://github.com/yvt/terravox/issues/9]
  example: |
    qt.qpa.plugin: Could not find the Qt platform plugin "windows" in ""
  near_miss: |
    qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.

- id: node-binding-not-built
  title: A native Node.js module has no binary
  when: {message: 'Could not locate the bindings file'}
  text: "Build the native modules: run this in your project's folder."
  run: npm rebuild
  why: This module's install script did not run, or it failed.
  check: 'If that prints an error, it is the real cause. If the file exists, a bundler has moved the code: mark the module as external.'
  cases:
    - when: {log: '\bpnpm\b'}
      text: "Allow the module's install script: run this in your project's folder."
      run: pnpm approve-builds
      why: Since version 10, pnpm does not run such scripts unless you allow them.
      check: 'Then run `pnpm rebuild`. If the file exists, a bundler has moved the code: mark the module as external.'
  tried: 'npm rebuild|approve-builds'
  source:
    - https://github.com/WiseLibs/better-sqlite3/issues/1331
    - https://github.com/pnpm/pnpm/issues/9073
  example:
    - |
      Error: Could not locate the bindings file. Tried:
       → /app/node_modules/store/build/store.node
    - |
      Error: Could not locate the bindings file. Tried:
       → /app/node_modules/.pnpm/store@1.0.0/node_modules/store/build/store.node
  near_miss: |
    Error: Cannot find module 'store'
