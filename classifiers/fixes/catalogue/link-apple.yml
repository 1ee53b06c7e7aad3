# Apple's linker, on macOS and iOS.

- id: apple-architecture-differs
  title: Intel and Apple silicon code are linked together
  when:
    stage: link
    nearby: '(?i)building for macOS-(x86_64|arm64) but attempting to link with file built for macOS-|found architecture .\w+., required architecture|file was built for (x86_64|arm64|i386) which is not|missing (required )?architecture|has architecture \w+ which is incompatible'
  unless:
    nearby: 'iOS|iphonesimulator|built for archive which'
  certainty: known
  priority: specific
  text: Reinstall or rebuild the ignored library for the architecture that you build for.
  why: One is x86_64 and the other arm64, so the linker skipped it.
  check: >-
    On Apple silicon, Homebrew in `/opt/homebrew` is arm64. Homebrew in `/usr/local`, and all that runs under Rosetta, is x86_64. `lipo -archs`
    shows what a library has. `CMAKE_OSX_ARCHITECTURES` or `ARCHFLAGS` sets the target.
  source: [https://github.com/github/codeql-action/issues/2266, https://github.com/Homebrew/homebrew-core/issues/109109]
  example: |
    ld: warning: ignoring file /usr/local/lib/libgeo.dylib, building for macOS-arm64 but attempting to link with file built for macOS-x86_64
    Undefined symbols for architecture arm64:
      "_geo_open", referenced from:
          _main in main.o
  near_miss: |
    Undefined symbols for architecture arm64:
      "_geo_open", referenced from:
          _main in main.o

- id: ios-simulator-slice
  title: A library has no slice for the iOS Simulator
  when:
    stage: link
    nearby: '(?i)building for .?iOS[ -]Simulator.*built for .?iOS'
  priority: specific
  text: Set `EXCLUDED_ARCHS[sdk=iphonesimulator*]` to `arm64`, in both your app's project and the Pods project.
  why: This library's arm64 code is only for real devices.
  check: >-
    The Simulator then runs under Rosetta. Or run on a device. The lasting fix is a version of the library that ships as an XCFramework with a
    simulator slice.
  source: [https://github.com/hanabi1224/flutter_appcenter_bundle/issues/47, https://github.com/ibireme/YYKit/issues/576]
  example: |
    ld: in Pods/Scan/libscan.a(page.o), building for iOS Simulator, but linking in object file built for iOS, for architecture arm64
    clang: error: linker command failed with exit code 1 (use -v to see invocation)
  near_miss: |
    ld: library not found for -lscan

- id: apple-framework-not-linked
  title: A system framework is used but not linked
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^(k?(CF[A-Z][a-z]|Sec(Trust|Certificate|Item|Key|Policy|Random|Copy)|IO(Service|Registry|Object|Iterator|HID|MasterPort|MainPort)|SC(DynamicStore|Network))|SSL(Handshake|CreateContext)$|OBJC_CLASS_\$_(NS|MTL)|NSLog$|objc_msgSend$|MTL[A-Z][a-z]|Audio(Object|Unit|Component|Queue|OutputUnit)|FSEventStream|UT(Type|Tag)|LS(Open|Copy)|CG(Color|Context|Image|Display|Event|Rect|Bitmap|Main)|CV(Pixel|Buffer|DisplayLink)|CM(Time|Sample|Block|Video)|VT(Dec|C)ompression|OBJC_CLASS_\$_(AV(Capture|Audio|Asset|Player)|CA(Metal)?Layer)|gl(Clear|Enable|Viewport|Begin|BindTexture|GetString)|glut[A-Z]|cl(GetPlatformIDs|CreateContext|BuildProgram)|vDSP_|vImage[A-Z])\w*$'
  unless:
    - facts: {os_family: 'linux|windows'}
    - nearby: 'Expected in: +(<\S+> )?/System|built for'
  known_when:
    facts: {symbol_count: '>=2'}
  priority: specific
  text:
    cmake: Add `"${frameworks}"` to the failing target's `target_link_libraries`.
    default: Add `${frameworks}` to the link flags.
  why: "`${symbol}` is in one of Apple's frameworks."
  check: "In Xcode, use Link Binary With Libraries. If it is linked already, update Xcode: the symbol is newer than your SDK."
  cases:
    - {when: {symbol: '^k?(Sec[A-Z]|SSL[A-Z])'}, values: {frameworks: -framework Security -framework CoreFoundation}}
    - {when: {symbol: '^k?IO[A-Z]'}, values: {frameworks: -framework IOKit -framework CoreFoundation}}
    - {when: {symbol: '^k?SC[A-Z]'}, values: {frameworks: -framework SystemConfiguration -framework CoreFoundation}}
    - {when: {symbol: '(^|_)MTL'}, values: {frameworks: -framework Metal -framework Foundation}}
    - {when: {symbol: '^Audio'}, values: {frameworks: -framework CoreAudio -framework AudioToolbox}}
    - {when: {symbol: '^k?UT[A-Z]', log: 'iOS|(?i)iphone'}, values: {frameworks: -framework MobileCoreServices}}
    - {when: {symbol: '^k?(FSEvent|UT[A-Z]|LS[A-Z])'}, values: {frameworks: -framework CoreServices}}
    - {when: {symbol: '^k?CG[A-Z]'}, values: {frameworks: -framework CoreGraphics}}
    - when: {symbol: '^k?(CV|CM|VT)[A-Z]|\$_AV'}
      values: {frameworks: -framework AVFoundation -framework CoreMedia -framework CoreVideo -framework VideoToolbox}
    - {when: {symbol: '\$_CA'}, values: {frameworks: -framework QuartzCore}}
    - {when: {symbol: '^v(DSP|Image)'}, values: {frameworks: -framework Accelerate}}
    - {when: {symbol: '^glut'}, values: {frameworks: -framework GLUT -framework OpenGL}}
    - {when: {symbol: '^gl[A-Z]'}, values: {frameworks: -framework OpenGL}}
    - {when: {symbol: '^cl[A-Z]'}, values: {frameworks: -framework OpenCL}}
    - {when: {symbol: '(^|_)NS[A-Z]|^objc_'}, values: {frameworks: -framework Foundation -framework AppKit}}
    - {values: {frameworks: -framework CoreFoundation}}
  source: [https://github.com/andlabs/libui/issues/245, https://github.com/awslabs/aws-c-cal/issues/125]
  example:
    - |
      Undefined symbols for architecture arm64:
        "_CFRelease", referenced from:
            _zone_name in libtime.a(zone.o)
    - |
      Undefined symbols for architecture arm64:
        "_glClear", referenced from:
            _draw in view.o
  near_miss: |
    Undefined symbols for architecture arm64:
      "_ConfigRelease", referenced from:
          _zone_name in libtime.a(zone.o)

- id: homebrew-library-path
  title: Homebrew's libraries are not on the linker's path
  when:
    kind: library-not-found
    message: 'library not found for -l(?P<name>[\w.+-]+)|library .(?P<quoted>[\w.+-]+). not found'
  unless:
    - message: '(-l|\W)(System|m|c|pthread|stdc\+\+[.\d]*|(std)?c\+\+fs|c\+\+|rt|atomic|crt[01][.\w]*|gcc_s[.\d]*|gomp|omp|gfortran|GLU?|glut|ld_classic|Pods[\w-]*)(. not found)?\s*$'
    - log: '(?i)\bpod(s|file| install)\b|cocoapods|iphone(os|simulator)'
    - log: '\*\* BUILD FAILED|(?i)xcodebuild|DerivedData|flutter'
      facts: {provider: false}
    - log: '(Built target|add_library\() ?${wanted}\b'
  known_when:
    facts: {provider: true}
  values:
    wanted: ["${name}", "${quoted}"]
    formula:
      brew: ${provider_package}
  text:
    brew: "Install `${formula}` and add its folder to `LIBRARY_PATH`: ${in_same_terminal}."
    default: Install `lib${wanted}`, and add its folder to `LIBRARY_PATH`.
  run: |-
    brew install ${formula}
    export LIBRARY_PATH="$(brew --prefix ${formula})/lib:$LIBRARY_PATH"
  why: Apple's linker does not search Homebrew's folders.
  check: If this project builds that library itself, look for an earlier error.
  source: [https://github.com/prusa3d/PrusaSlicer/issues/6564, https://github.com/lambdaclass/concrete/pull/222]
  example:
    - |
      ld: library not found for -lssl
    - |
      ld: library 'zstd' not found
  near_miss:
    - |
      ld: library not found for -lSystem
    - |
      ld: library 'scan' not found
      ** BUILD FAILED **
    - "ld: library not found for -lgfortran"

- id: cocoapods-library
  title: The Pods project is not part of the build
  when:
    kind: library-not-found
    message: '(library|framework) (not found|.\S+. not found)'
    log: '(?i)\bpod(s|file| install)\b|cocoapods|-lPods'
  unless:
    message: 'stdc\+\+'
  text: Install the pods again, then open the `.xcworkspace` and not the `.xcodeproj`.
  run: pod install
  why: Xcode cannot find a library that CocoaPods should build.
  check: >-
    Run it in the folder with the `Podfile`, and clean the build folder. Then look for an old `-l` entry in Other Linker Flags, or a Podfile
    platform newer than the app's deployment target.
  source: [https://github.com/TeehanLax/Upcoming/issues/158, https://github.com/jessesquires/JSQMessagesViewController/issues/835]
  example: |
    ld: library not found for -lPods-Notes
  near_miss: |
    ld: library not found for -lnotes

- id: apple-sdk-not-found
  title: The linker cannot find the macOS SDK
  when:
    kind: library-not-found
    message: '(-l|library .)(System|m|c|pthread|c\+\+|crt1[.\w]*)(. not found|\s|$)'
    facts: {os_family: macos}
  certainty: known
  priority: specific
  text: "Tell the compiler where the macOS SDK is: ${in_same_terminal}."
  run: export SDKROOT="$(xcrun --show-sdk-path)"
  why: Since macOS 11, the system's libraries are only in the SDK.
  check: Install or update the Command Line Tools (`xcode-select --install`). Reinstall a GCC or gfortran that is older than your macOS.
  source: [https://github.com/corrosion-rs/corrosion/issues/104, https://github.com/mcpp-community/mcpp/pull/162]
  example:
    - |
      ld: library not found for -lSystem
    - |
      ld: library not found for -lm
  near_miss: |
    ld: library not found for -lSystemMonitor

- id: apple-libstdcxx-removed
  title: Xcode 10 removed libstdc++
  when:
    kind: library-not-found
    message: 'library not found for -l(stdc\+\+([^f]|$)|gcc_s\.10)|library .stdc\+\+[.\d]*. not found'
  certainty: known
  priority: specific
  text: "Build with libc++: ${in_same_terminal}."
  run: export MACOSX_DEPLOYMENT_TARGET=10.9 CXXFLAGS="$CXXFLAGS -stdlib=libc++"
  why: Xcode 10 removed libstdc++, which clang picks for older macOS targets.
  check: Replace any `-lstdc++` in the build files with `-lc++`.
  source: [https://github.com/MacPaw/XADMaster/issues/84, https://github.com/craigstar/SophusPy/issues/1]
  example: |
    ld: library not found for -lstdc++
  near_miss: |
    /usr/bin/ld: cannot find -lstdc++

- id: linux-flag-on-macos
  title: A Linux-only library or linker option is used on macOS
  when:
    - kind: library-not-found
      message: 'library (not found for -l|.)(?P<name>rt|atomic|crt0\.o)(. not found|\s|$)'
    - message: 'ld: unknown options?: +-+(?P<name>(no-)?as-needed|no-undefined|(no-)?whole-archive|(start|end)-group|gc-sections|soname|version-script|export-dynamic|Bsymbolic|Bstatic|exclude-libs|z\b|rpath=|build-id)'
    - {message: 'ld: unknown options?: +--(?P<name>[a-z][\w-]+)'}
  certainty: known
  priority: specific
  changes: project
  text: ${instead}.
  why: Apple's linker does not have the GNU option `${name}`.
  check: In CMake, add it only `if(NOT APPLE)`.
  cases:
    - when: {facts: {name: '^(rt|atomic)$'}}
      text: Remove `-l${name}` from the link flags on macOS.
      why: macOS has these functions in its system library.
    - when: {facts: {name: '^crt0'}}
      text: Remove `-static` from the link flags.
      why: macOS does not support fully static programs.
    - when: {facts: {name: gc-sections}}
      values:
        instead: Replace that linker flag with `-dead_strip` on macOS
    - when: {facts: {name: whole-archive}}
      values:
        instead: Replace that linker flag with `-force_load` on macOS
    - when: {facts: {name: soname}}
      values:
        instead: Replace that linker flag with `-install_name` on macOS
    - values:
        instead: Remove that linker flag on macOS
  source: [https://github.com/quixdb/squash/issues/50, https://github.com/ithewei/libhv/pull/620]
  example:
    - |
      ld: library not found for -lrt
    - |
      ld: unknown option: --gc-sections
  near_miss: |
    ld: library not found for -lrtmp

- id: apple-linker-too-old
  title: An old linker, often conda's, cannot read the SDK
  when:
    stage: link
    nearby: 'unsupported tapi file type|\.tbd, file was built for unsupported file format|unexpected token: !tapi'
  certainty: known
  priority: specific
  text:
    conda-env: Leave conda, then build again in a new build folder.
    default: Update the Command Line Tools, and put Apple's `ld` first on `PATH`.
  run:
    conda-env: conda deactivate
  why: The `ld` in use is too old for your macOS SDK.
  check: >-
    `which -a ld` shows it; often it is conda's. To stay in conda, update `ld64` and `cctools` from conda-forge, or point `CONDA_BUILD_SYSROOT` at
    an older SDK.
  source: [https://github.com/ContinuumIO/anaconda-issues/issues/13087, https://github.com/numba/llvmlite/pull/1227]
  example: |
    ld: unsupported tapi file type '!tapi-tbd' in YAML file '/SDKs/MacOSX.sdk/usr/lib/libSystem.tbd' for architecture x86_64
    clang: error: linker command failed with exit code 1 (use -v to see invocation)
  near_miss: |
    ld: library not found for -ltapi

- id: xcode-15-linker
  title: The linker of Xcode 15 rejects what the old one accepted
  when:
    - stage: link
      nearby: 'ld: Assertion failed|ld::AtomPlacement|does not point to a LDR|ld: unknown options?: -commons|pointer not aligned|ld: duplicate LC_RPATH'
    - stage: link
      prose: 'xcode ?15|(clt|command line tools) 15'
      message: 'duplicate symbol|unknown option|not a mach-o'
  priority: specific
  values: {flag: '-Wl,-ld_classic'}
  text: Update Xcode and the Command Line Tools to 15.3 or later.
  why: The first releases of Xcode 15's new linker fail on valid input.
  check: "Or select the old linker: ${to_add_link_flag}."
  tried: 'ld_classic'
  source: [https://github.com/OpenFUSIONToolkit/OpenFUSIONToolkit/issues/12, https://github.com/darktable-org/darktable/pull/15347]
  example: |
    ld: Assertion failed: (resultIndex < sectData.atoms.size()), function findAtom, file Relocations.cpp, line 1336.
    collect2: error: ld returned 1 exit status
  near_miss: |
    ld: library not found for -lassert

- id: libarclite-removed
  title: Xcode 14.3 dropped the library for old deployment targets
  when:
    log: '(?i)(file not found|SDK does not contain).*libarclite'
  certainty: known
  priority: specific
  text: Raise the deployment target of the app and of each pod to at least iOS 12 or macOS 10.13.
  why: Xcode 14.3 removed `libarclite`, which older targets need.
  check: The settings are `IPHONEOS_DEPLOYMENT_TARGET` and `MACOSX_DEPLOYMENT_TARGET`. For pods, set them in the Podfile's `post_install` hook.
  source: [https://github.com/SVProgressHUD/SVProgressHUD/issues/1104, https://github.com/libsdl-org/SDL/issues/7584]
  example: |
    ld: file not found: /Applications/Xcode.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr/lib/arc/libarclite_macosx.a
  near_miss: |
    ld: file not found: /opt/archive/libarc.a

- id: bitcode-missing
  title: A target with bitcode links a library without it
  when:
    stage: link
    message: 'does not contain bitcode|built without (full )?bitcode'
  certainty: known
  priority: specific
  text: "Turn bitcode off: set `ENABLE_BITCODE=NO` in the target's build settings."
  why: This library has no bitcode, which Apple deprecated in Xcode 14.
  source: [https://github.com/react-native-google-signin/google-signin/issues/8, https://github.com/st3fan/ios-openssl/issues/24]
  example: |
    ld: 'libgeo.a(point.o)' does not contain bitcode. You must rebuild it with bitcode enabled (Xcode setting ENABLE_BITCODE), obtain an updated library from the vendor, or disable bitcode for this target. for architecture arm64
  near_miss: |
    ld: library not found for -lbitcode

- id: agl-framework-removed
  title: Xcode 26 removed the AGL framework
  when: {kind: library-not-found, subject: '^AGL$'}
  certainty: known
  priority: specific
  text: Remove `-framework AGL` from the project's link flags.
  why: Xcode 26 removed it, and 64-bit programs do not need it.
  check: If the flag comes from Qt, upgrade to Qt 6.9.2 or later. A newer version of the project may have this fix.
  cases:
    - when: [{log: '(?i)\bqt@?5|\bqt[ /]5\.'}]
      text: Remove `-framework AGL` from the link flags; with qmake, set `QMAKE_LIBS_OPENGL = -framework OpenGL`.
      check: Qt 5 adds that flag. Qt 6.9.2 and later do not.
    - when: {log: '(?i)\b(qt6?|qmake|qtcore)\b'}
      text: Upgrade to Qt 6.9.2 or later, and build in a new build folder.
      why: Older Qt links AGL, which Xcode 26 removed.
      check: Or remove `AGL` from Qt's `FindWrapOpenGL.cmake`. With qmake, set `QMAKE_LIBS_OPENGL = -framework OpenGL`.
  source: [https://github.com/ahrm/sioyek/issues/1491, https://github.com/wxWidgets/wxWidgets/issues/25798]
  example:
    - "ld: framework 'AGL' not found"
    - |
      I build with Qt 6.5.
      ld: framework 'AGL' not found
  near_miss: "ld: framework 'Eagle' not found"
