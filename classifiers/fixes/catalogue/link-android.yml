# Linking with the Android NDK.

- id: android-api-level
  title: Native code was built for a higher Android API level
  when:
    - stage: load
      message: 'cannot locate symbol "(?P<name>[a-z_]\w*)"'
    - kind: undefined-symbol
      symbol: '^(?P<name>stderr|stdout|stdin|__sF|__register_atfork|bsd_signal|getifaddrs|freeifaddrs|posix_memalign|sigemptyset|srand|rand|atof|strtof|fseeko64|ftello64|mmap64|getrandom|aligned_alloc|__\w+_chk)$'
      log: '(?i)\bndk\b|linux-android'
  unless:
    - message: 'cannot locate symbol "_Z'
    - {message: 'cannot locate symbol "(cblas_|[sdcz]gemm_)'}
  priority: specific
  text: Rebuild the native library for your app's lowest Android API level (`minSdkVersion`).
  why: It was built for another API level or NDK, and this one lacks `${name}`.
  check: Set `ANDROID_PLATFORM` (`APP_PLATFORM` for ndk-build), and use one NDK for all parts. For a prebuilt library, raise `minSdkVersion`.
  source: [https://developer.android.com/ndk/guides/common-problems, https://github.com/libmx3/mx3/issues/64]
  example: |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "__register_atfork" referenced by "libscan.so"...
  near_miss: |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "_ZN4scan4PageC1Ev" referenced by "libscan.so"...

- id: android-system-library
  title: An NDK library such as liblog is not linked
  when:
    kind: undefined-symbol
    symbol: '^(__android_log_\w+|AAsset\w+_\w+|ANativeWindow_\w+|AndroidBitmap_\w+)$'
  certainty: known
  priority: specific
  text: "Link the NDK's `${library}` library: ${link_how}."
  run: ${link_command}
  why: It has `${symbol}`.
  check: With ndk-build, add `-l${library}` to `LOCAL_LDLIBS`.
  cases:
    - {when: {symbol: '^__android_log_'}, values: {library: log}}
    - {when: {symbol: '^AndroidBitmap_'}, values: {library: jnigraphics}}
    - {values: {library: android}}
  source: [https://github.com/axboe/fio/pull/843, https://github.com/log4cplus/log4cplus/issues/543]
  example: |
    ld: error: undefined symbol: __android_log_print
  near_miss: |
    ld: error: undefined symbol: android_logger_print

- id: android-has-no-such-library
  title: The NDK has no libpthread, librt or libgcc
  when:
    kind: library-not-found
    subject: '^-l(pthread|rt|gcc)$'
    log: '(?i)\bndk\b|linux-android'
  certainty: known
  priority: specific
  changes: project
  text: Remove `${subject}` from the Android build.
  why: Android's C library has these functions itself.
  check: In CMake, link `Threads::Threads`, and `rt` only `if(NOT ANDROID)`.
  cases:
    - when: {subject: gcc}
      text: Link `-lunwind` in place of `-lgcc`.
      why: NDK r23 removed libgcc.
      check: For Rust, upgrade to 1.68 or later. NDK r22 also works.
  source: [https://github.com/assimp/assimp/issues/3187, https://github.com/an-tao/trantor/pull/344]
  example: |
    /opt/ndk/toolchains/llvm/prebuilt/linux-x86_64/bin/ld: error: unable to find library -lpthread
  near_miss: |
    /opt/ndk/toolchains/llvm/prebuilt/linux-x86_64/bin/ld: error: unable to find library -lscan

- id: android-library-missing-for-abi
  title: A prebuilt library is missing for one of the app's ABIs
  when: {kind: library-not-found, message: '-l\w', nearby: 'linux-android', facts: {provider: false}}
  unless: {subject: '^-l(pthread|rt|gcc|unwind|log|c|m|dl|c\+\+\w*|stdc\+\+)$'}
  text: Limit `abiFilters` in `build.gradle` to the ABIs for which you have this library.
  why: Gradle builds each ABI, and finds no `${subject}` for this one.
  check: If you have the library for this ABI, add its folder with `-L` or `target_link_directories`.
  source: https://developer.android.com/ndk/guides/abis
  example:
    - |
      /opt/ndk/toolchains/llvm/prebuilt/linux-x86_64/bin/i686-linux-android-ld: error: cannot find -lsparrow
      clang++: error: linker command failed with exit code 1 (use -v to see invocation)
  near_miss:
    - "/usr/bin/ld: cannot find -lsparrow"

- id: ndk-path-with-space
  title: A space in the NDK's path makes Windows run clang++ as a C compiler
  when:
    - {kind: undefined-symbol, log: 'CLANG_~\d\.EXE'}
    - {kind: undefined-symbol, symbol: '^(std::|operator (new|delete)|__cxa_|__gxx_)', message: '__ndk1', log: '[A-Z]:[/\\]Users[/\\]\w+ [\w ]+[/\\]'}
  known_when: {log: 'CLANG_~\d\.EXE'}
  priority: specific
  text: Move the Android SDK to a folder without spaces, such as `C:\Android\Sdk`, and point `ANDROID_HOME` at it.
  why: With a space in the path, `clang++` runs under a short name, and leaves out the C++ library.
  check: Correct `sdk.dir` in `local.properties` too. Then delete the app's `.cxx` folder, and build again.
  source: [https://github.com/react-native-community/cli/issues/2620, https://github.com/react/react-native/issues/49113]
  example: |
    C:\Users\ADALOV~1\Sdk\ndk\271~1.122\bin\CLANG_~1.EXE --target=aarch64-none-linux-android24 -shared -o libscan.so scan.o
    ld.lld: error: undefined symbol: std::__ndk1::mutex::lock()
  near_miss: |
    C:\Sdk\ndk\27.1\bin\clang.exe --target=aarch64-none-linux-android24 -shared -o libscan.so scan.o
    ld.lld: error: undefined symbol: std::__ndk1::mutex::lock()
