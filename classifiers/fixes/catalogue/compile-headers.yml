- id: header-not-installed
  title: A well-known library's header is not found
  when: {kind: header-not-found, facts: {provider: true}}
  unless:
    - {facts: {provider: '^(glibc|libstdcxx|windows)$'}}
    # Needing a library that is turned off is the project's fault.
    - {prose: '(USE|WITH|ENABLE)_${provider}(:BOOL)?=(OFF|0)\b'}
    - {facts: {provider: '^cu(da|blas|rand|fft|sparse|solver)'}, prose: '(USE|WITH|ENABLE)_CUDA(:BOOL)?=(OFF|0)\b'}
    # The library's own sources, where it is not the installed copy that is missing.
    - {file: '(?i)opencv[\w.-]*[/\\]modules[/\\]', subject: '^opencv2/'}
    # A library's private header goes missing when its version is wrong, not when it is absent.
    - &private {subject: '/(src|internal|detail)/|/private\.'}
  certainty: known
  priority: fallback
  text: Install ${install_what}.
  run: ${install_command}
  why: The compiler cannot find `${subject}`, which is in its development package.
  check: If you have it, add its `include` folder to the include path (`-I`, or `include_directories` in CMake).
  cases:
    - when: {facts: {provider: '^(glm|pybind11|gtest|json|spdlog|fmt|abseil)$'}}
      certainty: possible
      text: Install ${install_what}.
      run: ${install_command}
      check: >-
        If the project bundles it, run `git submodule update --init --recursive` instead. If you have it, add its `include` folder to the include
        path.
    - when: {facts: {provider: '^(blas|openblas|atlas)$'}}
      values:
        software: OpenBLAS
        package: {apt: libopenblas-dev, 'dnf, zypper': openblas-devel, apk: openblas-dev, 'pacman, brew, vcpkg, conda': openblas}
      text: Install ${install_what}.
      run: ${install_command}
      check: >-
        Select it in the project's BLAS option, if there is one. If you have it, add its `include` folder (often `include/openblas`) to the
        include path.
    - when: {facts: {os_family: macos, provider_package: true, package_manager: brew}}
      text: "Install ${provider_name}, and add Homebrew's folders: ${in_same_terminal}."
      run: |-
        ${install_command}
        export CPATH="$(brew --prefix ${provider_package})/include" LIBRARY_PATH="$(brew --prefix ${provider_package})/lib"
      why: The compiler cannot find `${subject}`.
      check: ""
    # On Linux, "I have installed it" mostly means the run-time package.
    - when:
        - {facts: {said_installed: true}, prose: '-dev(el)?\b|from source|\b(built|compiled|downloaded)\b|make install'}
        - {facts: {said_installed: true, os_family: 'windows|macos'}}
        - {facts: {said_installed: true, package_manager: 'pacman|conda'}}
      values: {where_headers: ["`${package_to_install}`", a `-dev` or `-devel` package]}
      text: Add the folder that holds `${subject}` to the include path, with `-I`.
      why: You have ${provider_name}, but the compiler does not look there.
      check: In CMake, use `include_directories`. If the file is not on your disk, the development files (${where_headers}) are missing.
    - when: {facts: {said_installed: true}}
      certainty: possible
      text: Install the development files of ${install_what}.
      run: ${install_command}
      why: "`${subject}` is not in the package that programs need to run."
  example:
    - "src/image.c:5:10: fatal error: png.h: No such file or directory"
    - "src/gemm.cc:2:10: fatal error: cblas.h: No such file or directory"
  near_miss:
    - |
      src/image.c:5:10: fatal error: image_private.h: No such file or directory
    - |
      I configured with -DWITH_TBB=OFF.
      ```
      pool.h:9:10: fatal error: tbb/concurrent_queue.h: No such file or directory
      ```

- id: external-header-not-found
  title: A header of some other library is not found
  when:
    kind: header-not-found
    subject: '^(?P<top>[A-Za-z][\w+.-]*)/[\w./+-]+$'
    nearby: '#\s*include\s*<${subject}>'
    facts: {provider: false}
  unless:
    - {file: '(?i)${top}'}
    - {subject: '(?i)config|version|export|generated|\.pb\.h|^(sys|bits|asm|linux|net|netinet|arpa|mach|src|include|experimental|ext|tr1)/'}
  priority: fallback
  text: Install the library that has `${subject}`, with its development files.
  why: The compiler cannot find that header.
  check: If you have it, add its folder to the include path with `-I`. If the project bundles it, run `git submodule update --init --recursive`.
  cases:
    - when: [{facts: {said_installed: true}}, {facts: {build_system: direct}}, {file: '^[^/\\]+$'}, {prose: '(?i)install\w*[^.\n]{0,30}\b${top}\b'}]
      text: Add the folder that holds `${top}` to the include path, with `-I`.
      check: If you do not have that library, install it with its development files (`-dev` or `-devel`).
  example: |
    src/scan.c:7:10: fatal error: sane/sane.h: No such file or directory
        7 | #include <sane/sane.h>
  near_miss: |
    src/scan.c:7:10: fatal error: scan/options.h: No such file or directory
        7 | #include <scan/options.h>

- id: python-headers-missing
  title: Python.h or NumPy's headers are not found
  when: {kind: header-not-found, subject: '(^|/)(Python|pyconfig)\.h$|^numpy/'}
  certainty: known
  values:
    software: Python's development headers
    package: {'apt, apk': python3-dev, 'dnf, zypper': python3-devel}
  cases:
    - when: {subject: '^numpy/'}
      text:
        windows, bazel: Add the folder that this prints to the include path.
        default: "Add NumPy's folder to the include path: ${in_same_terminal}."
      run:
        windows, bazel: python -c "import numpy; print(numpy.get_include())"
        default: export CPATH="$(python3 -c 'import numpy; print(numpy.get_include())')${CPATH:+:$CPATH}"
      why: NumPy's headers are inside its package, where the compiler does not look.
      check: In `setup.py`, write `include_dirs=[numpy.get_include()]`.
    - when: {log: '-I/usr/include/python(?P<release>3\.\d+)m?\b', facts: {package_manager: apt, said_installed: false}}
      text: Install the headers of Python ${release}.
      run: sudo apt install python${release}-dev
      why: The compiler cannot find `${subject_name}`.
      check: "`python3-dev` has them only for the system's default Python."
    - when: {facts: {said_installed: true}, prose: 'python[\d.]*-dev'}
      text: Install the headers for the exact Python that you build with, such as `python3.11-dev`.
      why: Those that you installed seem to be for another version.
      check: Then add what that version's `python3-config --includes` prints to the flags.
    - when: {facts: {os_family: windows}}
      text: Build with a full Python installation, not the embeddable one.
      why: The compiler cannot find Python's headers.
      check: If you have a full one, add its `include` folder to the include path.
    - text: Install ${install_what}.
      run: ${install_command}
      why: The compiler cannot find `${subject_name}`.
      check: >-
        They must be for the Python that you build with, such as `python3.11-dev`. If you have them, add what `python3-config --includes` prints
        to the include path.
  example:
    - "src/module.c:1:10: fatal error: Python.h: No such file or directory"
    - "src/module.c:2:10: fatal error: numpy/arrayobject.h: No such file or directory"
    - |
      I have already installed python3-dev.
      src/module.c:1:10: fatal error: Python.h: No such file or directory
  near_miss: "src/module.c:1:10: fatal error: python_bindings.h: No such file or directory"

- id: cuda-headers-not-found
  title: A header of the CUDA toolkit is not found
  when:
    kind: [header-not-found, missing-input]
    subject: '^(cuda(_runtime(_api)?|_fp16|_bf16|_profiler_api)?|cublas(_v2|Lt)?|curand(_kernel)?|cusparse|cusolverDn|cufft|nvrtc|vector_types|driver_types|device_launch_parameters|crt/host_\w+|helper_(cuda|math|functions|timer|string)|cutil\w*)\.h$|^(thrust|cub|cuda/std)/|^nv/target$'
  unless: {prose: '(USE|WITH|ENABLE)_CUDA(:BOOL)?=(OFF|0)\b'}
  certainty: known
  cases:
    - when: {subject: '^(helper_|cutil)'}
      text: Clone `NVIDIA/cuda-samples`, and add its `Common` folder to the include path.
      why: "`${subject}` is in the CUDA samples, not in the toolkit."
      check: Before CUDA 11.6, the folder is the toolkit's `samples/common/inc`. `cutil` went away with CUDA 5.
    - when: {subject: '^(thrust|cub|cuda/std)/', facts: {cuda: '>=13'}}
      text: Add the toolkit's `include/cccl` folder to the include path.
      why: CUDA 13 moved Thrust, CUB and libcu++ there.
    - when: {subject: '^cub/', facts: {cuda: '<11'}}
      certainty: possible
      text: Upgrade the CUDA toolkit to 11 or newer.
      why: Older toolkits do not include CUB.
      check: >-
        Or fetch the project's own copy with `git submodule update --init --recursive`. If the toolkit's `include` folder has `cub`, add that
        folder to the include path.
    - when: {subject: '^cub/', facts: {cuda: false}}
      certainty: possible
      text: Add the CUDA toolkit's `include` folder to the include path.
      why: Since CUDA 11, CUB is there.
      check: With an older toolkit, upgrade CUDA, or fetch the project's own CUB with `git submodule update --init --recursive`.
    # nvcc itself includes `cuda_runtime.h`, and PyTorch itself passes the toolkit's folder.
    - when: [{kind: missing-input}, {message: '(<command-line>|cc1plus|stdc-predef\.h)[:\d]*: fatal'}, {file: 'torch[/\\]include[/\\]'}]
      certainty: possible
      text: Install the full CUDA toolkit, and set `CUDA_HOME` to its folder.
      why: The CUDA installation that the build uses has no `${subject}`.
      check: >-
        Take the version that the project or your PyTorch needs. In conda, the package is `cuda-toolkit`; `cudatoolkit` and `cuda-nvcc` are not
        enough. In Docker, use a `devel` image.
    - values:
        usual:
          pacman: /opt/cuda
          default: /usr/local/cuda
      text:
        windows: Add the CUDA toolkit's `include` folder, under `CUDA_PATH`, to the include path.
        bazel: Add the CUDA toolkit's `include` folder to the include path of the failing rule.
        default: "Add the CUDA toolkit's `include` folder to the include path: ${in_same_terminal}."
      run:
        windows, bazel: []
        default: export CPATH="${CUDA_HOME:-${usual}}/include${CPATH:+:$CPATH}"
      why: It has `${subject}`.
      check: >-
        If the file is not on your disk, install the full CUDA toolkit; the driver has no headers. In CMake, the lasting fix is to link
        `CUDA::cudart` after `find_package(CUDAToolkit)`.
  example:
    - "src/device.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory"
    - "cc1plus: fatal error: cuda_runtime.h: No such file or directory"
    - "main.cu:9:10: fatal error: helper_cuda.h: No such file or directory"
  near_miss: "src/device.cpp:3:10: fatal error: cuda_utils.h: No such file or directory"

- id: header-in-subfolder
  title: Eigen, HDF5, OpenCV 4 or another library keeps its headers in a subfolder
  when: {kind: header-not-found}
  unless: [*private, {facts: {os_family: '^(windows|macos)'}}]
  certainty: known
  values:
    flag:
      bazel: -I${folder}
      default: ["-I${local} -I${folder}", "-I${folder}"]
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: "`${subject}` is in that subfolder."
  check: If there is no such folder, ${to_install}. `pkg-config --cflags ${module}` prints the flags for your system.
  cases:
    - when: {subject: '^(hdf5(_hl)?|H5Cpp|H5public)\.h$', facts: {package_manager: '^(dnf|pacman|apk|zypper|conda)$'}}
      text: Install ${install_what}.
      run: ${install_command}
      why: The compiler cannot find `${subject}`.
      check: ""
    # These two are often not installed yet, or built from source into /usr/local.
    - when: {subject: &eigen '^(unsupported/)?Eigen/', facts: {said_installed: false}}
      values: &eigen3 {folder: /usr/include/eigen3, local: /usr/local/include/eigen3, module: eigen3}
      text: &install_and_include "Install ${install_what}, and use its headers: ${compile_flag_how}."
      run: &both_commands ["${install_command}\n${compile_flag_command}", "${compile_flag_command}", "${install_command}"]
      check: &pkg_config "`pkg-config --cflags ${module}` prints the flags for your system."
    - when: {subject: &opencv '^opencv2/(opencv|(core|highgui|imgproc|imgcodecs|videoio)(/\w+)?)\.hpp$', facts: {said_installed: false}}
      values: &opencv4 {folder: /usr/include/opencv4, local: /usr/local/include/opencv4, module: opencv4}
      text: *install_and_include
      run: *both_commands
      check: *pkg_config
    - {when: {subject: *eigen}, values: *eigen3}
    - {when: {subject: *opencv}, values: *opencv4}
    - {when: {subject: '^(hdf5(_hl)?|H5Cpp|H5public)\.h$'}, values: {folder: /usr/include/hdf5/serial, module: hdf5}}
    - {when: {subject: '^libxml/'}, values: {folder: /usr/include/libxml2, module: libxml-2.0}}
    - {when: {subject: '^ft2build\.h$'}, values: {folder: /usr/include/freetype2, module: freetype2}}
    - {when: {subject: '^json/json\.h$'}, values: {folder: /usr/include/jsoncpp, module: jsoncpp}}
    - {when: {subject: '^glib(config)?\.h$'}, values: {folder: /usr/include/glib-2.0, module: glib-2.0}}
    - {when: {subject: '^SDL\.h$'}, values: {folder: /usr/include/SDL2, module: sdl2}}
    - {when: {subject: '^rpc/(rpc|types|xdr)\.h$'}, values: {folder: /usr/include/tirpc, module: libtirpc}}
    - when: {subject: '^mpi\.h$'}
      text: "Build with MPI's compiler wrappers: run this, then configure in a new build folder."
      run: export CC=mpicc CXX=mpicxx
      why: Only they add the folder of `mpi.h`.
      check: If MPI is missing, ${to_install}. In CMake, link `MPI::MPI_CXX`.
  example:
    - "src/pose.h:4:10: fatal error: Eigen/Dense: No such file or directory"
    - "src/store.cpp:8:18: fatal error: hdf5.h: No such file or directory"
  near_miss: "src/pose.h:4:10: fatal error: geometry/Dense.h: No such file or directory"

- id: header-removed-from-glibc
  title: The code includes a header that glibc has removed
  when: {kind: header-not-found, subject: '^(sys/(sysctl|ustat|vtimes)|xlocale|stropts|termio|libio)\.h$'}
  unless: {facts: {os_family: '^(windows|macos)'}}
  certainty: known
  priority: specific
  changes: project
  values:
    instead: Remove the `#include` of `${subject}`
  text: ${instead}.
  why: glibc ${release} removed that header, so no package has it.
  check: A newer version of the project may have this fix.
  cases:
    - {when: {subject: sysctl}, values: {release: '2.32'}}
    - when: {subject: xlocale}
      values:
        release: "2.26"
        instead: Include `<locale.h>` in place of `<xlocale.h>`
    - when: {subject: stropts}
      values:
        release: "2.30"
        instead: Include `<sys/ioctl.h>` in place of `<stropts.h>`
    - when: {subject: termio}
      values:
        release: "2.42"
        instead: Port the code from `<termio.h>` to `<termios.h>` and `<sys/ioctl.h>`
    - {when: {subject: vtimes}, values: {release: '2.33'}}
    - values: {release: '2.28'}
  example: "src/cpu.c:9:10: fatal error: sys/sysctl.h: No such file or directory"
  near_miss: "src/cpu.c:9:10: fatal error: sys/sysinfo_compat.h: No such file or directory"

- id: system-headers-missing
  title: The compiler cannot find the C or C++ standard headers
  when:
    kind: header-not-found
    subject: '^(std(io|lib|int|def|arg|bool)|string|math|limits|assert|errno|ctype|wchar|_?time|inttypes|features|unistd|sys/(types|cdefs)|bits/[\w+-]+|gnu/stubs[\w-]*|asm/\w+|linux/(limits|errno|types|version))\.h$|^(iostream|vector|string|algorithm|memory|map|ios|new|utility|cassert|cmath|cstd\w+|cstring|c?limits|cerrno|cctype|ctime|atomic|array|chrono|complex|exception|functional|fstream|sstream|stdexcept|type_traits|unordered_map|initializer_list|random|tuple|mutex|thread|system_error|cfloat|list|set|iosfwd|typeinfo|iterator|numeric|condition_variable|forward_list|unordered_set)$'
  unless:
    - {facts: {os_family: windows}}
    - {subject: 'stdc\+\+'}
    - {nearby: '(?i)avr|arm-none-eabi|xtensa|wasm|android|riscv\d*-unknown-elf'}
    - {file: '^/(gnu|nix)/store/'}
  cases:
    - when: {nearby: 'stdlibc\+\+ headers not found|libstdc\+\+ is deprecated|macosx-10\.[5-8]\b'}
      certainty: known
      text: "Build with libc++: ${in_same_terminal}."
      run: export MACOSX_DEPLOYMENT_TARGET=10.9 CFLAGS="$CFLAGS -stdlib=libc++"
      why: For an old macOS target, Clang picks libstdc++, which Xcode no longer has.
    - when: {subject: '^\w+$', file: '\.c$'}
      text: "Compile this file as C++: use a C++ compiler, and give the file a `.cpp` name."
      why: "`${subject}` is a C++ header."
      check: If the file is meant to be C, include the C header instead, such as `stdio.h`.
    - when: {nearby: 'no such sysroot directory', facts: {os_family: macos}}
      text: "Install the Command Line Tools: run this, then build in a new build folder."
      run: xcode-select --install
      why: The build asks for a macOS SDK that is not on your Mac.
      check: If you have them, point the build's `-isysroot` or `CMAKE_OSX_SYSROOT` at the folder that `xcrun --show-sdk-path` prints.
    - when: {subject: '^\w+$', facts: {os_family: macos}}
      text: "Point the compiler at the SDK's C++ headers: ${in_same_terminal}."
      run: |-
        export SDKROOT="$(xcrun --show-sdk-path)"
        export CPLUS_INCLUDE_PATH="$SDKROOT/usr/include/c++/v1"
      why: An update of the Command Line Tools can hide them.
      check: >-
        The lasting fix is to reinstall the Command Line Tools. If the build targets a very old macOS, set `MACOSX_DEPLOYMENT_TARGET=10.9` to get
        libc++.
    - when: {facts: {os_family: macos}}
      certainty: known
      text: "Tell the compiler where the macOS SDK is: run this, then build in a new build folder."
      run: export SDKROOT="$(xcrun --show-sdk-path)"
      why: It cannot find the SDK's headers.
      check: If that is not enough, install the Command Line Tools again (`xcode-select --install`).
    - when: {nearby: '#\s*include_next', file: '/c\+\+/'}
      certainty: known
      text:
        cmake: "Keep `-isystem /usr/include` off the compile line: ${in_build_folder}."
        default: Remove `-isystem /usr/include` from the compile line.
      run:
        cmake: cmake . -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON
      why: It breaks the `#include_next` in GCC's own headers.
      check: If the project sets the flag itself, remove it there, or make it `-I`.
    - when: [{subject: '^gnu/stubs-32'}, {subject: '^(bits|asm|sys)/', log: '\s-m32\b'}, {subject: 'libc-header-start'}]
      certainty: known
      values: {software: the 32-bit development files, package: {apt: gcc-multilib g++-multilib, dnf: glibc-devel.i686 libstdc++-devel.i686}}
      text: Install ${install_what}.
      run: ${install_command}
      why: This build is for another architecture, usually 32-bit x86 (`-m32`).
    - when: {subject: '^std(def|arg|bool)\.h$', message: 'file not found'}
      values: {software: Clang, package: {'apt, dnf, pacman, apk, zypper': clang}}
      text: Install ${install_what}.
      run: ${install_command}
      why: "`${subject}` comes with the compiler, and libclang alone does not find it."
      check: It must have the version of the libclang in use. If you have it, add the `include` folder under `clang -print-resource-dir` with `-I`.
    - when: {subject: '^(linux|asm)/'}
      certainty: known
      values: {software: the kernel's user-space headers, package: {apt: linux-libc-dev, apk: linux-headers, dnf: kernel-headers, pacman: linux-api-headers}}
      text: Install ${install_what}.
      run: ${install_command}
      why: "`${subject}` is one of them."
    - when: {subject: '^\w+$', message: 'file not found'}
      certainty: known
      text: Install the C++ library for your newest GCC.
      run: ${newest_libstdcxx_command}
      why: Clang uses that GCC's headers, and they are missing.
      check: >-
        `clang++ -v` names it as "Selected GCC installation"; install `g++` or `libstdc++-N-dev` in that version. With `-stdlib=libc++`, install
        `libc++-dev` instead.
    - when: {subject: '^\w+$'}
      text: "Compile this file as C++: use `g++`, or give it a `.cpp` name."
      why: "`${subject}` is a C++ header."
      check: If it is already compiled as C++, the C++ library's headers are missing, and reinstalling `g++` brings them back.
    - values: {software: the C library's headers, package: {apt: build-essential libc6-dev, 'dnf, zypper': glibc-devel, apk: musl-dev}}
      text: Install ${install_what}.
      run: ${install_command}
      why: The compiler cannot find the standard header `${subject}`.
      check: If they are installed, a `--sysroot` or `-nostdinc` flag, or a cross or conda compiler, is looking elsewhere.
  source:
    - https://github.com/huggingface/neuralcoref/issues/97
    - https://github.com/lopespm/agent-trainer/issues/2
    - https://github.com/cloudflare/boring/issues/388
  example:
    - "vendor/store.h:65:10: fatal error: 'stdbool.h' file not found"
    - "main.cpp:1:10: fatal error: 'iostream' file not found"
    - "/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory"
    - |
      macOS 14.2
      main.c:1:10: fatal error: 'stdio.h' file not found
  near_miss: "main.cpp:1:10: fatal error: 'streams.h' file not found"

- id: linux-header-on-macos
  title: The code includes a header that only Linux or GCC has
  when:
    - {kind: header-not-found, subject: '^(malloc\.h|bits/stdc\+\+\.h)$', message: 'file not found'}
    - {kind: header-not-found, subject: '^(malloc|endian|byteswap|GL/(gl|glu|glut)|CL/cl|sys/(epoll|sysinfo|prctl|inotify|eventfd|sendfile)|linux/\w+)\.h$', facts: {os_family: macos}}
  certainty: known
  priority: specific
  changes: project
  text: On macOS, include ${instead} in place of `${subject}`.
  why: macOS does not have that header.
  check: Use `#ifdef __APPLE__` if other systems still need the old one.
  cases:
    - when: {subject: '^malloc'}
      text: Replace `#include <malloc.h>` with `#include <stdlib.h>`.
      check: ""
    - when: {subject: '^bits'}
      text: Replace `bits/stdc++.h` with the standard headers that the file uses.
      why: Only GCC has that header.
      check: ""
    - {when: {subject: '^endian'}, values: {instead: '`<machine/endian.h>` and `<libkern/OSByteOrder.h>`'}}
    - {when: {subject: '^byteswap'}, values: {instead: '`<libkern/OSByteOrder.h>` (`OSSwapInt32` for `bswap_32`)'}}
    - {when: {subject: '^GL/'}, values: {instead: '`<OpenGL/gl.h>`, `<OpenGL/glu.h>` or `<GLUT/glut.h>`'}}
    - {when: {subject: '^CL/'}, values: {instead: '`<OpenCL/opencl.h>`'}}
    - text: Build in a Linux container or VM.
      why: "`${subject}` exists only on Linux."
      check: Or turn off the part of the project that needs it.
  source: https://github.com/koka-lang/libhandler/issues/8
  example: "src/pool.c:2:10: fatal error: 'malloc.h' file not found"
  near_miss: "src/pool.c:2:10: fatal error: 'pool_malloc.h' file not found"

- id: protobuf-code-not-generated
  title: A header that protoc generates is missing
  when: {kind: header-not-found, subject: '\.pb\.h$'}
  unless: {subject: '^google/protobuf/'}
  text: Run the project's `protoc` step to generate `${subject_name}`.
  why: That file is made from a `.proto` file, and is not there yet.
  check: If it exists, add its folder to the include path. If a second build or `-j1` works, the build lacks a dependency on that step.
  source: https://github.com/qradiolink/qradiolink/issues/3
  example: "src/net.cpp:6:10: fatal error: proto/model.pb.h: No such file or directory"
  near_miss: "src/net.cpp:6:10: fatal error: proto/model.h: No such file or directory"

- id: emscripten-not-in-use
  title: Code for the web is compiled without Emscripten
  when: {kind: header-not-found, subject: '^emscripten(\.h$|/)', message: 'No such file|Cannot open'}
  priority: specific
  text:
    cmake: Configure with `emcmake cmake`, in a new build folder.
    default: Build with Emscripten's `emcc`, in place of your usual compiler.
  why: Only Emscripten has `${subject}`.
  check: Activate emsdk in that terminal first. If you do not build for the web, turn the project's web option off.
  source: https://emscripten.org/docs/compiling/Building-Projects.html
  example: "src/web.c:4:10: fatal error: emscripten/html5.h: No such file or directory"
  near_miss: "src/web.c:4:10: fatal error: emscripten_glue.h: No such file or directory"
