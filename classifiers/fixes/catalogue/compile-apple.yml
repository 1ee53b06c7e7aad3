- id: macos-deployment-target
  title: The code needs a newer macOS than the build targets
  when:
    - {stage: compile, message: '(is unavailable: introduced in|is only available on) macOS (?P<release>\d+(\.\d+)?)'}
    - {message: 'invalid deployment target for -stdlib=libc\+\+ \(requires (OS X|macOS) (?P<release>[\d.]+)'}
  certainty: known
  priority: specific
  text:
    cmake+pip: "Target macOS ${release}: ${in_same_terminal}."
    cmake: "Target macOS ${release}: ${in_build_folder}."
    bazel: Build with `--macos_minimum_os=${release}`.
    default: "Target macOS ${release}: ${in_same_terminal}."
  run:
    cmake+pip: export MACOSX_DEPLOYMENT_TARGET=${release}
    cmake: cmake . -DCMAKE_OSX_DEPLOYMENT_TARGET=${release}
    bazel: []
    default: export MACOSX_DEPLOYMENT_TARGET=${release}
  why: This code needs it, and the build targets an older one.
  check: Raise any `-mmacosx-version-min` flag too. If your own macOS is older, upgrade it or build with Homebrew's GCC.
  source:
    - https://github.com/RainerKuemmerle/g2o/issues/791
    - https://github.com/MiKTeX/miktex/issues/1551
  example: "src/files.cpp:20:18: error: 'exists' is unavailable: introduced in macOS 10.15"
  near_miss: "src/files.cpp:20:18: error: 'system' is unavailable: not available on iOS"

- id: macos-sdk-headers-mixed
  title: The C++ library's headers meet C headers from another SDK
  when:
    - {stage: compile, file: '/cmath$', message: 'no member named \W(signbit|fpclassify|isfinite|isnan|isinf)\W in the global namespace'}
    - {stage: compile, message: 'tried including <\w+\.h> but didn\Wt find libc\+\+'}
  certainty: known
  priority: specific
  text:
    linux, windows: Remove the `-I` or `-isystem` flag that points at the C headers, often `/usr/include`.
    default: "Use one SDK only: run this, then build in a new build folder."
  run:
    linux, windows: []
    default: |-
      unset CPATH CPLUS_INCLUDE_PATH
      export SDKROOT="$(xcrun --show-sdk-path)"
  why: Other C headers come before libc++'s own.
  check:
    macos: Remove any `-I` that points into an SDK's `usr/include`. Stray copies such as `/usr/local/include/math.h` have the same effect.
  source:
    - https://github.com/PointCloudLibrary/pcl/issues/2750
    - https://github.com/smithlabcode/preseq/issues/54
  example: "/Library/Developer/CommandLineTools/usr/include/c++/v1/cmath:320:9: error: no member named 'isinf' in the global namespace"
  near_miss: "/Users/ada/src/stats.cpp:20:9: error: no member named 'median' in the global namespace"

- id: macos-architecture-flags
  title: The build passes an -arch that the macOS SDK does not support
  when: {stage: compile, file: '\.sdk/usr/include/', message: '(?i)error: (#error )?(unsupported architecture|architecture not supported)'}
  text:
    pip, setuptools: "Build only for your own architecture: ${in_same_terminal}."
    default: Build only for your own architecture (`-arch`, or `CMAKE_OSX_ARCHITECTURES`), in a new build folder.
  run:
    pip, setuptools: export ARCHFLAGS="-arch $(uname -m)"
  why: The build asks for one that your SDK lacks.
  check: The `-arch` flags on the compile line show what it asks for; for arm64, the SDK must be that of Xcode 12.2 or later.
  source: https://github.com/amitdev/lru-dict/issues/36
  example: "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/sys/cdefs.h:807:2: error: Unsupported architecture"
  near_miss: "/Users/ada/src/simd.h:80:2: error: Unsupported architecture"

- id: homebrew-prefix-moved
  title: The build looks for Homebrew in /usr/local on Apple silicon
  when: {kind: [command-not-found, missing-input], subject: '^/usr/local/(opt|Cellar)/'}
  known_when: {facts: {arch: arm64}}
  priority: specific
  text: Replace `/usr/local` with `/opt/homebrew` in the path that the build uses.
  why: On Apple silicon, Homebrew is in that folder.
  check: On an Intel Mac, the formula is not installed or has been upgraded, so install it and configure in an empty build folder.
  source:
    - https://github.com/AsahiLinux/m1n1/issues/343
    - https://github.com/Drewol/unnamed-sdvx-clone/issues/471
  example: |
    make: /usr/local/opt/llvm/bin/clang: No such file or directory
    make: *** [main.o] Error 1
  near_miss: |
    make: /opt/llvm/bin/clang: No such file or directory
    make: *** [main.o] Error 1

- id: gcc-and-macos-sdk
  title: GCC does not fit the macOS SDK
  when:
    - {stage: compile, file: 'apple-darwin[^\n]*/include-fixed/'}
    - {kind: compile-error, file: '\.sdk/(usr/include|System/Library)/', message: 'expected [^\n]*before \W'}
  known_when: {file: 'include-fixed'}
  priority: specific
  text: "Build with Apple's Clang: run this, then configure in a new build folder."
  run: export CC=clang CXX=clang++
  why: This GCC cannot read your macOS SDK's headers.
  check: To stay with GCC, run `brew reinstall gcc`. If Clang fails too, one of the project's macros clashes with that header.
  source: [https://github.com/iains/gcc-14-branch/issues/11, https://github.com/simonjwright/building-gcc-macos-native/issues/12]
  example: |
    /opt/gcc/lib/gcc/aarch64-apple-darwin22/13/include-fixed/stdio.h:80:8: error: unknown type name 'FILE'
  near_miss: |
    On macOS 14.
    src/dump.h:80:8: error: unknown type name 'FILE'

- id: apple-sdk-too-old
  title: The code uses a name from a newer Apple SDK
  when: {kind: undeclared-name, subject: '^(MTL(GPUFamily|LanguageVersion|Residency|MathMode)\w+|kIOMainPortDefault|kAudioObjectPropertyElementMain)$'}
  priority: specific
  text: Update Xcode or its Command Line Tools, and build in a new build folder.
  why: Your SDK is too old to have `${subject}`.
  check: "`xcrun --show-sdk-version` shows it; a newer one may need a newer macOS. Or turn off the part of the project that fails, such as Metal."
  source: [https://github.com/ggml-org/whisper.cpp/issues/2717, https://github.com/ggml-org/llama.cpp/issues/3962]
  example: "src/device.m:31:40: error: use of undeclared identifier 'MTLGPUFamilyApple8'"
  near_miss: "src/device.m:31:40: error: use of undeclared identifier 'MTLDeviceCache'"
