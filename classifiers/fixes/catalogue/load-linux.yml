# The Linux loader: libraries that are too old or unusable when a program starts.

- id: libstdcxx-too-old
  title: The libstdc++ that is loaded is older than the binary needs
  when:
    stage: load
    message: '\b(?P<tag>(GLIBCXX|CXXABI)_(ARM_)?\d[\d.]*\d)'
  certainty: known
  priority: specific
  values: {gcc: ['GCC ${glibcxx_gcc} or newer', a newer GCC]}
  text: Build the program from source on this system, or upgrade libstdc++.
  why: '`${tag}` needs the libstdc++ of ${gcc}, and yours is older.'
  check: On Ubuntu, `ppa:ubuntu-toolchain-r/test` has a newer `libstdc++6`. If you have such a GCC, put its `lib64` folder first in `LD_LIBRARY_PATH`. If the error names an application's own copy, take that folder out of `LD_LIBRARY_PATH`.
  cases:
    - when: {message: '(conda|forge|/envs/)\S*/libstdc\+\+'}
      text: "Update conda's libstdc++: run this in the environment."
      run: conda install -c conda-forge libstdcxx-ng
      why: '`${tag}` needs the one from ${gcc}.'
      check: If your system's libstdc++ is newer, load that one with `LD_PRELOAD`.
    - when: {facts: {conda: 'yes'}}
      text: 'Use a newer libstdc++ from conda: run this in the environment, then try again.'
      run: |-
        conda install -c conda-forge libstdcxx-ng
        export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH
      why: '`${tag}` needs the one from ${gcc}.'
      check: Or build the program from source on this system.
  source: https://github.com/rapidsai/ci-imgs/issues/185
  example: |
    ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/app/_core.so)
  near_miss: |
    ImportError: /lib64/libc.so.6: version `GLIBC_2.29' not found (required by /opt/app/_core.so)

- id: glibc-too-old
  title: The binary was built on a system with a newer glibc
  when:
    stage: load
    message: '\bGLIBC_(?P<wanted>2\.\d+)'
  certainty: known
  priority: specific
  text: Build it from source on this machine, or use a release made for older systems.
  why: This binary needs glibc ${wanted}, and yours is older.
  check: A newer OS or a container works too. `ldd --version` shows your glibc. Never replace glibc by hand.
  cases:
    - when: {message: '(?P<copy>/\S*conda\S*/lib(c|m|pthread)\.so\.\d): version'}
      text: Rename `${copy}` so that it is not loaded.
      why: That old copy hides your system's newer library.
      check: Or take its folder out of `LD_LIBRARY_PATH`.
    - when: {message: '(?P<copy>/\S*(MATLAB|/snap/)\S*/lib(c|m|pthread)\.so\.\d): version'}
      text: Take the folder of `${copy}` out of `LD_LIBRARY_PATH`.
      why: That old copy hides your system's newer library.
      check: Or start the program from a terminal outside that application.
  example:
    - |
      ./agent: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by ./agent)
    - |
      ImportError: /opt/conda/lib/libm.so.6: version `GLIBC_2.29' not found (required by /usr/lib/libgeo.so.2)
  near_miss: |
    ./agent: /usr/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./agent)

- id: glibc-binary-on-musl
  title: A glibc binary is run on Alpine
  when:
    - stage: load
      message: 'Error loading shared library (ld-linux|libresolv\.so\.2|libcrypt\.so\.1|libnsl)|Error relocating \S+ (__\w+|\w+64|\w+_np|backtrace\w*|gnu_get_libc_version|(make|get|set|swap)context|mallinfo|malloc_trim): symbol not found'
    - stage: load
      message: 'ld-linux[\w-]*\.so'
      log: '(?i)alpine|musl'
  certainty: known
  priority: specific
  text: Use a glibc-based image, such as Debian slim, instead of Alpine.
  why: This binary was built for glibc, and Alpine uses musl.
  check: Or use a musl build, or build from source on Alpine. For some programs, `apk add gcompat` is enough.
  source: https://github.com/gliderlabs/docker-alpine/issues/219
  example: |
    OSError: Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/libcore.so)
  near_miss: |
    OSError: Error loading shared library libcore.so: No such file or directory

- id: wrong-elf-class
  title: A library for another architecture is loaded
  when:
    stage: load
    message: 'wrong ELF class|is (32|64)-bit instead of|is for EM_\w+ .* instead of|unexpected e_machine|Possible cause: (can.t load|architecture word width)'
  certainty: known
  priority: specific
  text: Install or build the library for the program's architecture.
  why: They are for different CPUs, or one is 32-bit and the other 64-bit.
  check: '`file` shows which is which. A 32-bit program on a 64-bit system needs the `i386` or `lib32` packages.'
  example: |
    OSError: /opt/sdk/libcam.so: wrong ELF class: ELFCLASS32
  near_miss: |
    OSError: /opt/sdk/libcam.so: invalid ELF header

- id: static-tls
  title: A library is loaded too late to get thread-local storage
  when:
    stage: load
    message: 'static TLS'
  certainty: known
  priority: specific
  text: Set `LD_PRELOAD` to the library that the error names, then try again.
  why: It must be loaded before other libraries use up the thread-local storage.
  check: Or move the import that fails to the top of your program.
  cases:
    - when: {message: '(?P<copy>/(usr/)?lib(64)?/[\w./+-]*\.so[.\d]*): cannot allocate'}
      text: 'Load this library first: run this, then try again in the same terminal.'
      run: export LD_PRELOAD=${copy}
      why: Other libraries use up the thread-local storage that it needs.
  source: [https://github.com/dmlc/xgboost/issues/8488, https://github.com/NVIDIA/DALI/pull/5519]
  example: |
    ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block
  near_miss: |
    ImportError: libtls.so.1: cannot open shared object file: No such file or directory

- id: executable-stack
  title: A library asks for an executable stack
  when:
    stage: load
    message: 'cannot enable executable stack'
  certainty: known
  priority: specific
  text: Upgrade the package that has this library.
  why: It asks for an executable stack, which glibc 2.41 and later refuse.
  check: Or run `patchelf --clear-execstack` on the package's copy. If you build it, link with `-Wl,-z,noexecstack`. WSL 1 and SELinux refuse it too.
  source: [https://github.com/libretro/gpsp/issues/276, https://github.com/HyperInspire/InspireFace/issues/229]
  example: |
    ImportError: libinfer.so.4: cannot enable executable stack as shared object requires: Invalid argument
  near_miss: |
    ImportError: libstack.so.4: cannot open shared object file: No such file or directory

- id: noexec-mount
  title: A library lies on a file system that forbids execution
  when:
    stage: load
    message: 'failed to map segment from shared object'
  known_when:
    nearby: '/tmp/|Operation not permitted|noexec'
  priority: specific
  text: Set `TMPDIR` to a folder in your home, then try again.
  run: mkdir -p ~/tmp && export TMPDIR=~/tmp
  why: The library is on a disk that is probably mounted `noexec`.
  check: For Java, use `-Djava.io.tmpdir`. If the library is not in `/tmp`, move it to another disk. If `mount` shows no `noexec`, the process is out of memory.
  source: [https://github.com/raspberrypi/piserver/issues/53, https://github.com/signalapp/Signal-Desktop/issues/2707]
  example: |
    ImportError: /tmp/_MEI41/libz.so.1: failed to map segment from shared object
  near_miss: |
    ImportError: /tmp/_MEI41/libz.so.1: file too short

- id: older-library-loaded
  title: Another version of a known library is loaded than was built against
  when:
    kind: symbol-not-found
    facts: {provider: true}
  priority: fallback
  text: Rebuild against the installed ${provider_name}, or put the right version first in `${library_path}`.
  why: The copy that is loaded is another version, without `${symbol}`.
  check:
    macos: Remove the stale copy if you installed one, often in `/usr/local/lib` or conda. If `otool -L` does not list that library at all, it was left out of the link, and must be added.
    windows: Remove the stale copy if you installed one, often in `/usr/local/lib` or conda. `where` with the DLL's name lists the copies on `PATH`.
    default: Remove the stale copy if you installed one, often in `/usr/local/lib` or conda. If `ldd` does not list that library at all, it was left out of the link, and must be added.
  example: |
    ./pack: symbol lookup error: ./pack: undefined symbol: crc32_combine_gen
  near_miss: |
    ImportError: /opt/app/_core.so: undefined symbol: core_checksum

- id: stale-library-loaded
  title: A program loads an older installed copy of its library
  when:
    # The linker checks a program's symbols but not a library's, so a library counts only if the system installed it.
    - kind: symbol-not-found
      message: 'symbol lookup error: (\S*/)?[\w+-]+(\.(bin|exe|out|[\d.]+))?: '
      facts: {provider: false}
    - kind: symbol-not-found
      file: '^/+(usr/(local/)?)?lib(64)?/([\w-]+-linux-\w+/)?lib[\w.+-]+\.so'
      facts: {provider: false}
    - kind: symbol-not-found
      nearby: 'Expected in: +(<\S+> )?/(usr/local|opt|Users)/'
      facts: {provider: false}
    # A binding and the C++ library behind it are installed in separate steps.
    - kind: symbol-not-found
      message: 'ImportError: \S+: undefined symbol: _ZNK?\d'
      prose: '\b(re)?(buil[dt]|compil|make\b)'
      facts: {provider: false, said_regression: false}
  priority: fallback
  text: Remove the old installed copy of the library, then rebuild from clean and install again.
  why: The stale copy that is loaded does not have `${symbol}`.
  check:
    macos: '`otool -L` on the file that the error names shows which copy is loaded. It is often in `/usr/local/lib` or conda. Or take its folder out of `DYLD_LIBRARY_PATH`.'
    default: '`ldd` on the file that the error names shows which copy is loaded. It is often in `/usr/local/lib` or conda. Or take its folder out of `LD_LIBRARY_PATH`, and run `sudo ldconfig`.'
  cases:
    - when: {nearby: 'Expected in: .*\.app/Frameworks/'}
      text: Delete Xcode's DerivedData and the installed app, then build again.
      why: The app holds an old framework without `${symbol}`.
      check: Clean the build folder too.
  example:
    - |
      geotool: symbol lookup error: geotool: undefined symbol: geo_area
    - |
      ImportError: /usr/lib/x86_64-linux-gnu/libmap.so.3: undefined symbol: geo_area
    - |
      I compiled the library and then its binding.
      ImportError: /home/me/.local/lib/python3.11/site-packages/maps/core.so: undefined symbol: _ZN4maps4Tile4drawEv
  near_miss:
    - |
      geotool.c:(.text+0x8): undefined reference to `geo_area'
    - |
      ./game: symbol lookup error: ./plugins/libsound.so: undefined symbol: mixer_open

- id: two-glibcs
  title: Parts of two glibc installations are mixed
  when:
    stage: [load, link]
    message: 'GLIBC_PRIVATE'
  unless:
    nearby: '(compiler_compat|conda[^\s:]*/bin)/ld'
  priority: specific
  text: Take the other glibc out of `LD_LIBRARY_PATH` and the `-L` flags.
  why: Parts of two glibc versions are mixed.
  check: The path in the error shows where the other copy is, often in conda or Nix. If there is none, build the program from source on this system.
  cases:
    - when: {message: '/snap/'}
      text: Run this, then try again in the same terminal.
      run: unset GTK_PATH
      why: An editor that is installed as a snap makes programs load the snap's glibc.
      check: Or use a terminal outside the editor.
  source: https://github.com/fangq/mcx/issues/39
  example: |
    ./viewer: symbol lookup error: /snap/core20/current/lib/x86_64-linux-gnu/libpthread.so.0: undefined symbol: __libc_pthread_init, version GLIBC_PRIVATE
  near_miss: |
    ./viewer: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by ./viewer)

- id: mesa-driver-not-loaded
  title: Mesa cannot load its graphics driver
  when:
    stage: load
    message: '_dri\.so'
  unless:
    message: 'GLIBC'
  priority: specific
  values: {software: Mesa's drivers, package: {apt: libgl1-mesa-dri, dnf: mesa-dri-drivers, pacman: mesa}}
  text:
    conda-env: Update conda's libstdc++, then try again.
    default: Install ${install_what}, then try again.
  run:
    conda-env: conda install -c conda-forge libstdcxx-ng
    default: ${install_command}
  why:
    conda-env: Mesa's driver needs a newer one.
    default: Mesa cannot load its graphics driver.
  check: "An old libstdc++ from conda or the application causes this too: load your system's with `LD_PRELOAD`. `LIBGL_DEBUG=verbose` shows the real reason."
  source: [https://github.com/hdl/conda-eda/issues/312, https://github.com/conda-forge/ctng-compilers-feedstock/issues/95]
  example: |
    libGL error: MESA-LOADER: failed to open iris: /usr/lib/dri/iris_dri.so: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libdriver.so.1: cannot open shared object file: No such file or directory

- id: hdf5-version-differs
  title: HDF5's headers and library are different versions
  when:
    stage: load
    message: 'HDF5 library version mismatch'
  certainty: known
  priority: specific
  text: Rebuild or reinstall the program against the HDF5 that you have.
  why: It was built with another HDF5 version.
  check: For h5py, uninstall it with both pip and conda, then install it with one. Take other copies of HDF5 out of `${library_path}`.
  source: [https://github.com/h5py/h5py/issues/853, https://github.com/daverio/LATfield2/issues/4]
  example: |
    Warning! ***HDF5 library version mismatched error***
  near_miss: |
    ImportError: libhdf5.so.200: cannot open shared object file: No such file or directory

- id: gflags-linked-twice
  title: gflags or glog is linked both statically and dynamically
  when:
    stage: load
    message: 'linked both statically and dynamically'
  certainty: known
  priority: specific
  text: Build gflags and glog as shared libraries (`-DBUILD_SHARED_LIBS=ON`), then rebuild everything that uses them.
  why: The program holds two copies of one.
  source: [https://github.com/facebookincubator/velox/issues/12358, https://github.com/openmoq/moqx/issues/516]
  example: |
    ERROR: something wrong with flag 'flagfile' in file 'gflags.cc'.  One possibility: file 'gflags.cc' is being linked both statically and dynamically into this executable.
  near_miss: |
    ERROR: unknown command line flag 'flagfile'

- id: asan-not-first
  title: AddressSanitizer's runtime is not the first library
  when:
    stage: load
    message: 'ASan runtime does not come first'
  certainty: known
  priority: specific
  text: Link the program itself with `-fsanitize=address`.
  why: AddressSanitizer must be loaded before all other libraries.
  check: If you cannot, as with Python, run it with `LD_PRELOAD=$(gcc -print-file-name=libasan.so)`.
  example: |
    ==412==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.
  near_miss: |
    ==412==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010

- id: cpu-lacks-instructions
  title: A prebuilt package uses instructions that the CPU lacks
  when:
    log: '^\W*(\S*python\S* -c \W)?(import [\w.]+( as \w+)?|from [\w.]+ import \w+)\W*\n.{0,40}(?i:illegal (hardware )?instruction)'
  unless:
    stage: [configure, compile, link, load]
  text: Build the package from source on this machine, or install a build without AVX.
  why: It uses instructions that your CPU does not have.
  check:
    macos: "`sysctl machdep.cpu` lists the CPU's features. Rosetta has no AVX before macOS 15, so use an arm64 Python there."
    windows: Your CPU's specification tells whether it has AVX and AVX2.
    default: '`grep -o ''avx\w*'' /proc/cpuinfo` shows which the CPU has; a virtual machine can hide them.'
  cases:
    - when: {log: '(?i)aarch64|armv\d|jetson|raspberry'}
      text: Build the package from source on this machine.
      why: It was compiled for a newer Arm CPU than yours.
      check: If importing NumPy alone fails too, set `OPENBLAS_CORETYPE=ARMV8` on a 64-bit system.
  source:
    - https://github.com/apache/mxnet/issues/14664
    - https://github.com/tensorflow/tensorflow/issues/18322
  example: |
    Installing with pip works, but:
    >>> import warp
    Illegal instruction (core dumped)
  near_miss: |
    >>> import warp
    >>> warp.train(model)
    Illegal instruction (core dumped)
