# dyld, the loader of macOS.

- id: libomp-missing
  title: The OpenMP runtime is not installed on macOS
  when:
    - stage: load
      message: 'Library not loaded: .?\S*libomp\.dylib'
    - kind: library-not-found
      message: 'library (not found for -l|.)g?omp\b'
  unless:
    message: 'incompatible architecture'
  certainty: known
  priority: specific
  text: Install the OpenMP runtime, then try again.
  run: brew install libomp
  why: macOS does not include it.
  cases:
    - when: {kind: library-not-found}
      text: 'Install the OpenMP runtime: ${in_same_terminal}.'
      run: |-
        brew install libomp
        export LIBRARY_PATH="$(brew --prefix libomp)/lib:$LIBRARY_PATH"
      check: With Apple's Clang, link `-lomp` and not `-lgomp`.
    - when: {facts: {conda: 'yes'}}
      check: For a conda package, run `conda install -c conda-forge llvm-openmp`.
  tried: 'install libomp'
  source: https://github.com/dmlc/xgboost/issues/8488
  example: |
    OSError: dlopen(/venv/lib/boost/lib_boost.dylib, 0x0006): Library not loaded: /usr/local/opt/libomp/lib/libomp.dylib
  near_miss: |
    OSError: dlopen(/venv/lib/boost/lib_boost.dylib, 0x0006): Library not loaded: @rpath/libcompat.dylib

- id: homebrew-library-moved
  title: A Homebrew library is missing or was upgraded
  when:
    stage: load
    message: 'Library not loaded: .?(/usr/local|/opt/homebrew|@@HOMEBREW_PREFIX@@)/(opt|Cellar)/(?P<formula>[\w.+-]+(@[\d.]+)?)/'
  unless:
    - message: 'libomp\.dylib'
    - nearby: 'incompatible architecture|code signature'
  known_when:
    nearby: 'Referenced from: +(<\S+> )?(/usr/local|/opt/homebrew)/(bin|opt|Cellar)/'
  text: Install Homebrew's `${formula}`, then try again.
  run: brew install ${formula}
  why: The program needs a library from it that is not there.
  check: If you have another version, rebuild or reinstall the program. If this download should work without Homebrew, the fault is in how it was packaged.
  cases:
    - when: {subject: '(icu|boost|protobuf|absl|libav|libsw|ssl|crypto|readline)[^/]*\.\d[^/]*$|\.\d+\.\d+[^/]*$', nearby: 'Referenced from: +(<\S+> )?(/usr/local|/opt/homebrew)/(bin|opt|Cellar)/'}
      text: Reinstall or rebuild the program that fails, for example with `brew reinstall`.
      why: Homebrew has upgraded `${formula}`, and the program still needs the old version.
      check: '`brew upgrade` updates all its programs together.'
    # dyld follows the link into the Cellar only if the formula is installed.
    - when: {nearby: 'tried:.*/Cellar/${formula}/\d'}
      text: Upgrade Homebrew's packages, then reinstall or rebuild the program that fails.
      run: brew update && brew upgrade
      why: You have `${formula}`, but in another version than the program needs.
      check: If you downloaded the program, it needs a release for that version.
  source: [https://github.com/Homebrew/homebrew-php/issues/1901, https://github.com/phpbrew/phpbrew/issues/832]
  example: |
    dyld[412]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuuc.72.dylib
      Referenced from: /opt/homebrew/bin/indexer
  near_miss: |
    dyld[412]: Library not loaded: @rpath/libindex.dylib

- id: dylib-not-found
  title: dyld cannot find a library
  when:
    kind: shared-library-not-found
    message: 'Library not loaded'
  unless:
    - nearby: 'incompatible architecture|code signature|Did find:|duplicate LC_RPATH'
    - facts: {said_regression: true}
    # An application that looks outside its bundle was packaged wrongly, which only its makers can mend.
    - {subject: '^/', nearby: 'Referenced from: .*\.app/Contents/'}
  priority: fallback
  text: Install the library `${subject_name}`, or rebuild the program on this machine.
  why: The program looks for it at `${subject}`, and it is not there.
  check: If the library is in another folder, set `DYLD_LIBRARY_PATH` to it, or correct the path with `install_name_tool -change`.
  cases:
    - when: {subject: '^@rpath/\w+\.framework', log: '\.app\b|(?i)xcode|\bios\b|iphone|cocoapods|carthage'}
      text: In Xcode, set `${subject_name}` to "Embed & Sign" in the app target.
      why: The app links that framework, but does not contain it.
      check: Keep `@executable_path/Frameworks` in Runpath Search Paths.
    - when: {subject: '^@rpath/lib[\w+-]+[.\d]*\.\d+\.dylib', nearby: 'Referenced from: .*(conda|forge)'}
      text: Reinstall the package in a new conda environment, from one channel.
      why: It needs `${subject_name}`, and this environment has another version or none.
      check: If the file exists in another folder, add that one with `install_name_tool -add_rpath` or `DYLD_LIBRARY_PATH`.
    - when: {subject: '^@rpath/\w+\.framework'}
      text: Add the folder of `${subject_name}` to the program's rpath, with `install_name_tool -add_rpath`.
      why: macOS does not know where that framework is.
      check: An app must embed the framework instead.
    - when: {subject: '^@rpath/'}
      text: Add the folder that holds `${subject_name}` to `DYLD_LIBRARY_PATH`.
      why: No rpath of the program leads to it.
      check: The lasting fix is to link with `-Wl,-rpath`, or to run `install_name_tool -add_rpath` on the program.
  source: [https://github.com/OpenTimelineIO/toucan/issues/12, https://github.com/intel/pcm/issues/624]
  example:
    - |
      dyld[412]: Library not loaded: @rpath/libindex.dylib
        Referenced from: /Users/me/indexer
    - |
      dyld: Library not loaded: @rpath/libtiles.2.dylib
        Referenced from: /Users/me/miniconda3/bin/maps
        Reason: image not found
  near_miss:
    - |
      dyld[412]: Symbol not found: _index_open
    - |
      dyld: Library not loaded: /opt/local/lib/libtiles.2.dylib
        Referenced from: /Applications/Maps.app/Contents/MacOS/Maps
        Reason: image not found

- id: mach-o-architecture
  title: An Intel library is loaded on Apple silicon, or the reverse
  when:
    stage: load
    nearby: 'incompatible architecture|but wrong architecture|no matching architecture in universal|missing compatible architecture'
  priority: specific
  text: Reinstall or rebuild the library for the same architecture as the program.
  why: One is for Intel (x86_64) and the other for Apple silicon (arm64).
  check: '`file` shows which is which. Use a terminal that does not run under Rosetta.'
  cases:
    - when: {nearby: '(?i)python|ImportError'}
      text: Reinstall the package with `--force-reinstall --no-cache-dir`, using an arm64 Python on Apple silicon.
      why: It is built for another architecture than your Python.
      check: Use a terminal that does not run under Rosetta. To force a build for arm64, set `ARCHFLAGS="-arch arm64"`.
    - when: {nearby: 'have \W?arm64\W*, need \W?x86_64'}
      text: Install the arm64 version of the program that loads this library, and run it without Rosetta.
      why: The library is for Apple silicon, but the program runs as an Intel one.
      check: '`arch` must print `arm64` in your terminal. On an Intel Mac, get the x86_64 build of the library.'
  source: [https://github.com/malcolmw/pykonal/issues/24, https://github.com/ml-explore/mlx/issues/621]
  example: |
    ImportError: dlopen(/venv/_core.so, 0x0002): tried: '/venv/_core.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))
  near_miss: |
    ImportError: dlopen(/venv/_core.so, 0x0002): tried: '/venv/_core.so' (no such file)

- id: built-for-newer-macos
  title: The binary was built for a newer macOS
  when:
    - stage: load
      nearby: 'which was built for (Mac OS X|iOS)|which is newer than running OS|load command 0x80000034 is unknown'
    - kind: symbol-not-found
      nearby: 'Expected in: +(<\S+> )?/usr/lib/lib(System\.B|c\+\+\.1|c\+\+abi)\.dylib'
  priority: specific
  text: Upgrade macOS, or use an older release of this program.
  why: It was built for a newer macOS than yours.
  check: Or build it from source on this machine. Its makers can support your version with `MACOSX_DEPLOYMENT_TARGET`. `otool -l` shows the `minos` that it needs.
  source: [https://github.com/roc-lang/roc/issues/4133, https://github.com/rswilem/winctrl-xplane-plugin/issues/75]
  example: |
    dyld: Symbol not found: ____chkstk_darwin
      Referenced from: /Applications/Notes.app/Contents/MacOS/notes (which was built for Mac OS X 10.15)
      Expected in: /usr/lib/libSystem.B.dylib
  near_miss: |
    dyld: Symbol not found: _notes_open
      Expected in: /usr/local/lib/libnotes.dylib

- id: code-signature
  title: macOS refuses a quarantined or badly signed library
  when:
    stage: load
    nearby: 'not valid for use in process|code signature invalid|missing code signature|disallowed by system policy'
  priority: specific
  text: Sign the library again with `codesign --force --sign -`.
  why: macOS refuses it because its code signature is missing or invalid.
  check: A hardened app loads only its own team's libraries, unless it has the `com.apple.security.cs.disable-library-validation` entitlement.
  cases:
    - when: {nearby: 'disallowed by system policy'}
      text: 'If you trust this download, remove its quarantine mark: run this in its folder.'
      run: xattr -dr com.apple.quarantine .
      why: macOS blocks downloaded libraries that Apple has not checked.
      check: Or allow it in System Settings > Privacy & Security.
  source: [https://github.com/3noch/nix-bundle-exe/issues/8, https://github.com/ffi/ffi/issues/836]
  example: |
    dyld[88]: Library not loaded: @rpath/libcam.dylib
      Reason: tried: '/sdk/libcam.dylib' (code signature in '/sdk/libcam.dylib' not valid for use in process: library load disallowed by system policy)
  near_miss: |
    dyld[88]: Library not loaded: @rpath/libcam.dylib
      Reason: tried: '/sdk/libcam.dylib' (no such file)

- id: flat-namespace
  title: An extension was built without a library that it needs
  when:
    kind: symbol-not-found
    nearby: 'flat namespace'
  text: Install the library that has `${symbol}`, then rebuild the package from source.
  why: The package was built without that library.
  check: Set `LDFLAGS="-L$(brew --prefix)/lib"`, and install with `--force-reinstall --no-cache-dir`. The library must be for the same CPU as Python.
  source: [https://github.com/coin-or/CyLP/issues/193, https://github.com/invoke-ai/InvokeAI/issues/580]
  example: |
    ImportError: dlopen(/venv/_db.cpython-311-darwin.so, 0x0002): symbol not found in flat namespace '_PQbackendPID'
  near_miss: |
    dyld: Symbol not found: _db_open
      Expected in: /usr/local/lib/libdb.dylib

- id: duplicate-rpath
  title: macOS 15.4 and later refuse a library that lists an rpath twice
  when:
    stage: load
    nearby: 'duplicate LC_RPATH'
  priority: specific
  text: Update the package that has this library, or rebuild it with a current Xcode.
  why: It lists one rpath twice, which macOS refuses since 15.4.
  check: '`install_name_tool -delete_rpath` removes the second one. Then sign the file again with `codesign --force --sign -`.'
  cases:
    - when: {nearby: ['libgfortran', 'conda|mamba|forge|/envs/']}
      text: "Update conda's Fortran library: run this in the environment."
      run: conda install -c conda-forge "libgfortran5>=14"
      check: With pixi or a lock file, update the lock file instead.
  source: [https://github.com/facebook/zstd/issues/4369, https://github.com/tpoechtrager/cctools-port/pull/166]
  example: |
    ImportError: dlopen(/envs/lab/_core.so, 0x0002): Library not loaded: @rpath/libgfortran.5.dylib
      Reason: tried: '/envs/lab/lib/libgfortran.5.dylib' (duplicate LC_RPATH '@loader_path')
  near_miss: |
    dyld[412]: Library not loaded: @rpath/libindex.dylib
      Reason: no LC_RPATH's found
