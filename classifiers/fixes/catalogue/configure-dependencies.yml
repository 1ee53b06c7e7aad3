- id: dependency-not-installed
  title: Configuring stops at a library that it cannot find
  when:
    - {kind: dependency-not-found, message: 'library\s+with\s+(?P<subject>BLAS|LAPACK)\s+API'}
    - {kind: dependency-not-found, subject: '^$', nearby: '(No package|[Pp]ackage) \W(?P<subject>[\w.+-]+)\W,? (found|not found|required by)'}
    - {kind: dependency-not-found, subject: '^$', nearby: 'Checking for (one of the )?modules? \W(?P<subject>[\w.+-]+)[^\n]*\n[^\n]*CMake Error'}
    - {kind: dependency-not-found, subject: '^([\d.]+)?$', message: '(?P<subject>[A-Za-z][\w+-]+)( >=? ?[\d.]+ not found| (headers?|library) (is |are )?missing)'}
    - {tool: meson, message: 'Neither a subproject directory nor|Subproject \S+ required but not found', nearby: 'fallback subproject for the dependency (?P<subject>[\w.+-]+)'}
    - {kind: dependency-not-found, message: 'CMake files:\s+/\S*/(?P<subject>\w+)_(INCLUDE_DIRS?|LIBRAR(Y|IES))\b'}
    - {kind: configure-error, message: 'Please\s+install\s+(the\s+)?(?P<subject>[\w+-]+)\s+(development|dev|library)\b[\s\S]*\(missing:'}
    - {kind: dependency-not-found, subject: '[A-Za-z]'}
  unless:
    - {tool: [python, bazel]}
    - {message: 'generator\s+expression|target\s+was\s+not\s+found'}
    - {subject: '^(?i:the|a|an|any|be|to|it|is|or|and|file|files|compiler|library|libraries|headers?|version|target|module|package|directory|python|executable|program|toolchain|suitable|required|development|path|one|all|some|your|configuration)$'}
    - {subject: '^\.{0,2}/(.*[^A-Z])?$|\\'}  # A path, unless it ends in a CMake variable.
    # A report on what the project installs, or on its own search.
    - {prose: '(does ?n\W?o?t|should|fails? to) (generate|install|export|ship|provide)[^\n]{0,30}(config|\.pc\b|\.cmake\b)|Find\w+\.cmake[^\n]{0,40}\b(is (wrong|broken|outdated)|hard.?code|looks (only )?(for|in))'}
  # A library that is installed, or that no index knows, is as often missed by the project's own search.
  known_when:
    - {facts: {provider: true, said_installed: false}}
    - {message: 'Package requirements|No package|required packages?\s+(was|were)\s+not\s+found|pkg-config search path', facts: {said_installed: false}}
    - {tool: meson, facts: {said_installed: false}}
  priority: fallback
  values:
    wanted: ['${provider_name}', '`${subject}`']
    where_headers: ['`${package_to_install}`', a `-dev` or `-devel` package]
    get_unknown:
      cmake: Install `${subject}` with its headers, and add its install folder to `CMAKE_PREFIX_PATH`.
      windows: Install `${subject}` with its headers, for example with vcpkg.
      macos: Install `${subject}`, for example with Homebrew.
      pacman: Install the package that has `${subject}`.
      dnf, zypper: Install the `-devel` package of `${subject}`.
      default: Install the development (`-dev`) package of `${subject}`.
    point: add its folders to `CPPFLAGS` (`-I`) and `LDFLAGS` (`-L`)
  text:
    - Install ${install_what} with its headers, then configure again.
    - ${get_unknown}
  run: ${install_command}
  why: The build needs it and did not find it.
  check: If you have it already, ${point}.
  cases:
    - when: {tool: R, message: 'not available for package'}
      certainty: possible
      text: Install the R package `${subject}` first, and fix the error that it prints.
      why: This package needs it, and R could not install it.
      check: If R does not find it, it may need a newer R, or come from Bioconductor or GitHub.
    - when: {subject: '^opencv$', message: 'pkg-config search path|No package'}
      text: Change `opencv` to `opencv4` in the Makefile's `pkg-config` calls.
      why: That is OpenCV 4's name for pkg-config.
      check: If that is not found either, ${to_install}. For your own build of OpenCV, use `-DOPENCV_GENERATE_PKGCONFIG=ON`, and add its `lib/pkgconfig` folder to `PKG_CONFIG_PATH`.
    - when: {message: 'Could\s+NOT\s+find\s+\S+\s+\(missing:\s+(?P<variable>\w+_LIBRAR(Y|IES))\s*\)', facts: {said_installed: false}}
      certainty: possible
      text: Set `${variable}` to the full path of the library file, in an empty build folder.
      why: CMake found the headers of ${wanted}, but not its library.
      check:
        - If there is no such file, ${to_install}.
        - If there is no such file, install ${wanted} in full.
    - when: {subject: '(?i)^(?P<module>numpy|cython|jinja2|mako|sphinx)$'}
      text: Install `${module}` for the Python that the build uses, then configure again.
      run: ${pip_install} ${module}
      why: The build needs this Python package.
      check: Use an empty build folder.
    - when: {message: '\(missing:\s+glslc\s*\)'}
      values:
        software: glslc
        package: {'apt, dnf': glslc, 'pacman, apk, zypper, brew, conda, vcpkg': shaderc, msys2: $MINGW_PACKAGE_PREFIX-shaderc}
      text: Install ${install_what}, then configure again.
      run: ${install_command}
      why: Vulkan is there, but its shader compiler is not.
      check: The Vulkan SDK includes it too.
    - when: {subject: '(?i)^vulkan$', facts: {os_family: '^(windows|macos)', said_installed: false}}
      text: Install the Vulkan SDK, then configure again in a new terminal.
      run:
        msys2: pacman -S $MINGW_PACKAGE_PREFIX-vulkan-devel $MINGW_PACKAGE_PREFIX-shaderc
        windows: winget install KhronosGroup.VulkanSDK
      why: The graphics driver does not have Vulkan's headers and tools.
      check: The SDK is at vulkan.lunarg.com. If you have it, set `VULKAN_SDK` to its folder.
    - when: {subject: '^Vulkan$', message: '\sglslc\b', facts: {said_installed: false}}
      values:
        software: Vulkan's headers and glslc
        package: {apt: libvulkan-dev glslc, dnf: vulkan-loader-devel glslc, pacman: vulkan-devel shaderc}
      text: Install ${install_what}, then configure again.
      run: ${install_command}
      check: The Vulkan SDK from vulkan.lunarg.com has both.
    - when: {subject: '^libclang$'}
      values: {software: libclang, package: {apt: libclang-dev, dnf: clang-devel, brew: llvm, pacman: clang}}
      text:
        windows: Install LLVM, then build again in a new terminal.
        default: Install ${install_what}, then build again.
      run:
        windows: winget install LLVM.LLVM
        default: ${install_command}
      why: The build needs libclang and did not find it.
      check: If you have it, set `LIBCLANG_PATH` to its folder.
    - when: {message: ['vcpkg\.cmake', 'package\s+configuration\s+file']}
      text: Install `${subject}` with vcpkg for the triplet of this build, such as `x64-windows`.
      why: vcpkg does not have it for that triplet.
      check: If the project has a `vcpkg.json`, list it there. `-DVCPKG_TARGET_TRIPLET` chooses the triplet, in an empty build folder.
    - when: {subject: '\.h(pp)?$', facts: {provider: false, said_installed: false}}
      text: Install the development package that has `${subject}`, then configure again.
    - when: {subject: '^Threads$'}
      certainty: possible
      text: Read the compiler's own error in `CMakeFiles/CMakeConfigureLog.yaml` or `CMakeError.log`, and fix that.
      why: Threads are always there, so CMake's test failed for another reason.
      check: Usual causes are bad `CFLAGS`, a broken toolchain, or a `project()` that does not turn on C.
    - when: {subject: '^OpenMP'}
      text: Install the OpenMP runtime (libomp), then configure in an empty build folder.
      run:
        apt: sudo apt install libomp-dev
        dnf: sudo dnf install libomp-devel
        pacman: sudo pacman -S openmp
      why: This compiler has no working OpenMP.
      check: Or build with GCC, or turn the project's OpenMP option off.
    # Most who say that they have a library have only its program or its run-time package.
    - when:
        - {facts: {said_installed: true, provider: false}}
        - {facts: {said_installed: true, os_family: '^(windows|macos)'}}
        - {facts: {said_installed: true, package_manager: '^(pacman|conda)'}}
        - {facts: {said_installed: true}, prose: '\w-dev(el)?\b|headers? (is|are) |\b(built|compiled)\b|from (the )?source|make install|(^|[\s`])(/opt|/usr/local|/home|~)/'}
      text:
        cmake: Add the folder where you installed ${wanted} to `CMAKE_PREFIX_PATH`, and configure in an empty build folder.
        default: Add the folder with the `.pc` file of ${wanted} to `PKG_CONFIG_PATH`, then configure again.
      why: You have it, but the build does not look there.
      check:
        cmake: You also need its headers, which are in ${where_headers}. Or set the `_DIR`, `_ROOT` or other variables that the error names.
        default: You also need its headers, which are in ${where_headers}. Or add its folders to `CPPFLAGS` (`-I`) and `LDFLAGS` (`-L`).
    - when: {facts: {said_installed: true}}
      text: Install the development package of ${install_what}, then configure again.
      run: ${install_command}
      why: Its headers are not in the package with the program or library.
      check: If you have that package too, add its folder to `CMAKE_PREFIX_PATH` or `PKG_CONFIG_PATH`.
    - {when: {message: 'package\s+configuration\s+file|\s[\w+-]+Config\.cmake'}, values: {point: ['give `-DCMAKE_PREFIX_PATH=` its install folder, or set `${subject}_DIR` to the folder with its `Config.cmake` file', give `-DCMAKE_PREFIX_PATH=` its install folder]}}
    - {when: [{nearby: '(?i)pkg-?config|PKG_CONFIG|No package \W\S+ found|Package requirements|Checking for (one of the )?modules?'}, {tool: meson}], values: {point: add the folder with its `.pc` file to `PKG_CONFIG_PATH`}}
    - {when: {message: 'set\s+to\s+NOTFOUND'}, values: {point: set the variable that the error lists to its path}}
    - {when: {tool: cmake, message: '(?P<hint>[A-Z][A-Z0-9]*_ROOT(_DIR)?)\b'}, values: {point: 'set `${hint}` to its install folder, in an empty build folder'}}
    - {when: {tool: cmake}, values: {point: 'give `-DCMAKE_PREFIX_PATH=` its install folder, or set the variables that the error lists as missing'}}
  example:
    - |
      CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
    - |
      CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        A required library with BLAS API not found.
    - 'meson.build:12:0: ERROR: Dependency "libportal" not found, tried pkgconfig and cmake'
    - |
      configure: error: Package requirements (libnotify >= 0.7) were not met:

      No package 'libnotify' found
    - 'ERROR: libwebp >= 0.2.0 not found using pkg-config'
    - |
      CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
      Please set them or make sure they are set and tested correctly in the CMake files:
      /src/viewer/GLYPH_INCLUDE_DIR
    - |
      CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Please install the libglyph development package (missing: GLYPH_LIBRARIES)
    - |
      Looking for a fallback subproject for the dependency glyph-2
      meson.build:8:0: ERROR: Subproject "subprojects/glyph" required but not found.
    - |
      ERROR: dependency ‘xml2’ is not available for package ‘inkwell’
  near_miss:
    - |
      -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
      -- Configuring done
    - |
      Your install step does not generate a config file:
      ```
      CMake Error at CMakeLists.txt:4 (find_package):
        Could not find a package configuration file provided by "Viewer"
      ```

- id: configure-probe-failed
  title: configure gives up right after its test for a well-known library fails
  when:
    - {kind: configure-error, nearby: 'checking for \w+ in (?P<needed>-l[\w+-]+)\.\.\. no\nconfigure: error', facts: {provider: true, said_installed: false}}
    - {kind: configure-error, nearby: 'checking for (?P<needed>[\w/+-]+\.h)\.\.\. no\nconfigure: error', facts: {provider: true, said_installed: false}}
  # One function may be missing only from this version of the library.
  known_when: {nearby: 'checking for (main in -l\S+|\S+\.h)\.\.\. no\nconfigure: error'}
  text: Install ${install_what} with its headers, then configure again.
  run: ${install_command}
  why: '`configure` stopped right after it did not find `${needed}`.'
  check: If you have it already, `config.log` shows why that test failed. Add its folders to `CPPFLAGS` (`-I`) and `LDFLAGS` (`-L`).
  source: https://www.gnu.org/software/autoconf/manual/autoconf-2.72/html_node/Libraries.html
  example:
    - |
      checking for gzopen in -lz... no
      configure: error: see the README
    - |
      checking for png.h... no
      configure: error: see the README
  near_miss: |
    checking for gzopen in -lz... no
    checking for a supported CPU... no
    configure: error: see the README

- id: dependency-wrong-version
  title: A dependency is found, but in a version that the project rejects
  when:
    - {stage: configure, message: 'Could\s+NOT\s+find\s+(?P<needed>[\w+-]+):\s+Found\s+unsuitable\s+version\s+"(?P<found>\d[^"]*)"'}
    - {stage: configure, message: 'configuration\s+file\s+for\s+package\s+"(?P<needed>[^"]+)"\s+that\s+(is\s+compatible|exactly\s+matches)'}
    - {stage: configure, nearby: 'Requested \W(?P<needed>[\w.+-]+) >?= [\d.]+\W but version of [^\n]* is (?P<found>\d\S*)'}
    - {stage: configure, nearby: 'Package \W(?P<needed>[\w.+-]+)\W has version \W(?P<found>\d[\w.]*)\W, required version'}
    - {stage: configure, message: '(?i)Invalid version(?: of dependency)?, need \W(?P<needed>[\w.+-]+)\W'}
    - {stage: configure, message: 'Found\s+unsuitable\s+(?P<needed>Qt)\s+version\s+\W(?P<found>\d[\d.]*)'}
    - {tool: meson, message: 'Neither a subproject directory nor|Subproject \S+ required but not found', nearby: ['fallback subproject for the dependency (?P<needed>[\w.+-]+)', 'Dependency ${needed} found: NO\W+[Ff]ound (?P<found>\d[\d.]*) but need']}
  certainty: known
  values:
    yours: ['version ${found}', another version]
    pointer:
      cmake: give `-DCMAKE_PREFIX_PATH=` its folder, in an empty build folder
      default: put the folder with its `.pc` file first in `PKG_CONFIG_PATH`
  cases:
    - when: {message: 'version:\s+[\d.]+\s+\((64|32)bit\)'}
      text: Configure for 64-bit (`-A x64`) in an empty build folder, with a 64-bit `${needed}`.
      why: One of the two is 32-bit and the other 64-bit.
    - when: {message: 'package\s+"OpenCV"', nearby: 'version:\s+4\.'}
      text: Change the version in `find_package(OpenCV)` to 4.
      why: The project asks for an older OpenCV than yours.
      check: If the code then fails to compile, install the version that it asks for, and set `OpenCV_DIR` to it.
    - when: {message: 'find\s+CUDA:[\s\S]*exact\s+version', nearby: 'OpenCVConfig\.cmake'}
      text: Build OpenCV again with your CUDA, then configure in an empty build folder.
      why: Your OpenCV was built with another CUDA version, and asks for exactly that one.
      check: Or set `OpenCV_DIR` to an OpenCV without CUDA.
    - text: Install the version of `${needed}` that the message asks for.
      why: The build found ${yours}, which does not fit.
      check: If you have the right version too, ${pointer}. If your system has none, build it from source, or use an older release of the project.
  example: |
    CMake Error at /usr/share/cmake-3.16/Modules/FindPackageHandleStandardArgs.cmake:146 (message):
      Could NOT find Protobuf: Found unsuitable version "3.6.1", but required is
      at least "3.12" (found /usr/lib/x86_64-linux-gnu/libprotobuf.so)
  near_miss: |
    CMake Error at /usr/share/cmake-3.16/Modules/FindPackageHandleStandardArgs.cmake:146 (message):
      Could NOT find Protobuf (missing: Protobuf_LIBRARIES) (Required is at least
      version "3.12")

- id: openssl-not-found-macos
  title: OpenSSL is not found on macOS, which ships no headers for it
  when:
    - {kind: header-not-found, subject: '^openssl/', facts: {os_family: macos}}
    - {kind: dependency-not-found, message: '(?i)openssl|libcrypto|libssl', facts: {os_family: macos}}
  certainty: known
  priority: specific
  values:
    pointer:
      cmake: export OPENSSL_ROOT_DIR="$(brew --prefix openssl)"
      cargo: export OPENSSL_DIR="$(brew --prefix openssl)"
      default: export CPPFLAGS="-I$(brew --prefix openssl)/include" LDFLAGS="-L$(brew --prefix openssl)/lib"
  text: 'Install OpenSSL and point the build at it: ${in_same_terminal}.'
  run: |-
    brew install openssl
    ${pointer}
  why: macOS has no OpenSSL headers.
  source: https://github.com/rust-openssl/rust-openssl/issues/400
  example: |
    I am on macOS 14.
    /Users/ada/net/tls.c:3:10: fatal error: 'openssl/ssl.h' file not found
  near_miss: |
    I am on Ubuntu 22.04.
    tls.c:3:10: fatal error: openssl/ssl.h: No such file or directory

- id: cmake-python-not-found
  title: CMake finds no Python, or one without its development files
  when:
    - {stage: configure, message: 'Could\s+NOT\s+find\s+(?P<module>Python(Libs|Interp|[23])?)\b'}
    - {stage: configure, message: 'Target\s+"(?P<module>Python3?)::\w+"\s+not\s+found'}
    - {stage: configure, message: 'Python config failure: Python is (32|64)-bit'}
    - {stage: configure, message: '(?i)no suitable Python interpreter found'}
  priority: specific
  values:
    software: Python's development files
    package: {'apt, apk': python3-dev, 'dnf, zypper': python3-devel, 'pacman, brew, conda': python}
    variable: "${module}_EXECUTABLE"
  text:
    windows: Give `-D${variable}=` the path of your Python, in an empty build folder.
    default: Install ${install_what}, then configure in an empty build folder.
  run:
    windows: []
    default: ${install_command}
  why: CMake found no Python with headers and library.
  check: If you have several Pythons, give `-D${variable}=` the path of the right one. Older projects may also need `PYTHON_INCLUDE_DIR` and `PYTHON_LIBRARY`.
  cases:
    - when: {message: 'config failure'}
      text: Use a 64-bit Python and the 64-bit compiler (`-A x64`), in an empty build folder.
      why: One of the two is 32-bit.
      check: With Ninja, use the "x64 Native Tools Command Prompt".
    - when: {message: 'suitable Python interpreter'}
      text: Install the Python version that the project needs, and give `./configure` its path in `PYTHON`.
      why: '`configure` did not find that version.'
      check: '`config.log` shows which ones it tried.'
    - when: {message: '(?i)(missing:[^)]*|::)numpy'}
      text: Install NumPy, then configure in an empty build folder.
      run: ${pip_install} numpy
      why: The Python that CMake chose does not have it.
      check: If you have several Pythons, give `-D${variable}=` the path of the right one.
    - when: {message: 'Python[23]?:\s+Found\s+unsuitable\s+version\s+"(?P<found>\d[\d.]*)"'}
      text: Give `-D${module}_EXECUTABLE=` the path of a Python in the version that the message asks for, in an empty build folder.
      why: CMake chose Python ${found}, which does not fit.
      check: Install that version first if you do not have it.
    - when: {prose: 'python[\d.]*-dev(el)?\b[^\n]{0,30}installed|installed[^\n]{0,40}python[\d.]*-dev'}
      text: Give `-DPython3_EXECUTABLE=` the path of your Python, in an empty build folder.
      why: CMake probably chose another Python, which has no headers.
      check: Older projects read `PYTHON_EXECUTABLE`, `PYTHON_INCLUDE_DIR` and `PYTHON_LIBRARY`.
    # python3-dev is only for the system's default version.
    - when: {message: 'Python3?\s+\(missing:[^)]*\)\s+\(found\s+(suitable\s+)?version\s+"(?P<minor>3\.\d+)'}
      values:
        software: the development files of Python ${minor}
        package: {apt: 'python${minor}-dev', 'dnf, zypper': python3-devel, apk: python3-dev}
    - {when: {message: 'find\s+Python(Libs|Interp)'}, values: {variable: PYTHON_EXECUTABLE}}
  example: |
    CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development.Module)
  near_miss: |
    CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Perl (missing: PERL_EXECUTABLE)

- id: cmake-package-location
  title: CMake must be told where Qt, libtorch, pybind11, LLVM, a JDK or ROS is
  when:
    - {kind: dependency-not-found, tool: cmake}
    - {stage: configure, message: 'set\s+OpenCV_FOUND\s+to\s+FALSE'}
  unless: {message: 'unsuitable\s+version|is\s+compatible\s+with'}
  certainty: known
  cases:
    - when: {message: OpenCV_FOUND}
      text: Set `OpenCV_DIR` to OpenCV's `lib` folder under `x64`, and build for x64 with Visual C++.
      why: CMake found no OpenCV binaries for your compiler.
      check: For MinGW, OpenCV must be built from source.
    - when: {message: 'required\s+Qt\s+component\s+"(?P<module>\w+)"'}
      text: Install the development package of Qt's ${module} module.
      why: You have Qt, but each module has its own package, or its own part in the Qt installer.
      check:
        apt: '`apt-file search Qt6${module}Config.cmake` names the package.'
        default: If you have several Qt installations, add the right one to `CMAKE_PREFIX_PATH`.
    - when: {subject: '^Qt(5|(?P<six>6))(LinguistTools|UiTools|Designer|Help)$'}
      values:
        software: Qt Tools
        package: {apt: ['qt${six}-tools-dev qt6-tools-dev-tools qt6-l10n-tools', qttools5-dev qttools5-dev-tools], dnf: ['qt${six}-qttools-devel', qt5-qttools-devel], pacman: ['qt${six}-tools', qt5-tools]}
      text: Install ${install_what}, then configure again.
      run: ${install_command}
      why: '`${subject}` is in that separate package.'
      check: If you have it, add your Qt folder to `CMAKE_PREFIX_PATH`.
    - when: {subject: '^(?i:qt)(?P<major>[56])(?P<module>[A-Z]\w+)$'}
      text: Install the development package of Qt ${major}'s ${module} module.
      why: Each Qt module has its own package, or its own part in the Qt installer.
      check:
        apt: '`apt-file search Qt${major}${module}Config.cmake` names the package. If you have it, add your Qt folder to `CMAKE_PREFIX_PATH`.'
        default: If you have it, add your Qt folder (the one with `lib/cmake`) to `CMAKE_PREFIX_PATH`.
    - when: {subject: '^(?i:qt)(5|(?P<six>6))?$'}
      values:
        software: Qt's development files
        package: {apt: '${qt_apt}', dnf: '${qt_dnf}', brew: '${qt_brew}', pacman: ['qt${six}-base', qt5-base]}
        qt_apt: ['qt${six}-base-dev', qtbase5-dev]
        qt_dnf: ['qt${six}-qtbase-devel', qt5-qtbase-devel]
        qt_brew: ['qt@${six}', qt@5]
      text:
        windows: Add your Qt folder (the one with `lib/cmake`) to `CMAKE_PREFIX_PATH`, then configure again.
        default: Install ${install_what}, then configure again.
      run:
        windows: []
        default: ${install_command}
      why: CMake did not find Qt.
      check: CMake does not look for a Qt from the Qt installer or Homebrew. Add that folder to `CMAKE_PREFIX_PATH`, or set `${subject}_DIR`.
    - when: {subject: '^(Torch|Caffe2)$'}
      text: Add libtorch's folder to `CMAKE_PREFIX_PATH`, then configure again.
      why: CMake does not know where it is.
      check: Use the full path. For a PyTorch from pip, `python -c "import torch; print(torch.utils.cmake_prefix_path)"` prints it.
    - when: {subject: '^pybind11$'}
      text: Install pybind11, then configure again.
      run: ${pip_install} "pybind11[global]"
      why: CMake did not find it.
      check: If you have it, set `pybind11_DIR` to what `python -m pybind11 --cmakedir` prints.
    - when: {subject: '^(LLVM|Clang|MLIR|LLD)$'}
      text: Install ${subject}'s development files, in the version that the project needs.
      why: CMake did not find them.
      check: On Debian and Ubuntu they are `llvm-dev` and `libclang-dev`. If you have them, set `${subject}_DIR` to their CMake folder. `llvm-config --cmakedir` prints LLVM's.
    - when: {subject: '^(JNI|Java)$'}
      values:
        software: a full JDK
        package: {apt: default-jdk, dnf: java-devel, pacman: jdk-openjdk, 'brew, conda': openjdk}
      text: Install ${install_what}, then configure in an empty build folder.
      run: ${install_command}
      why: CMake found none, and a JRE or headless package is not enough.
      check: If you have one, set `JAVA_HOME` to its folder.
    - when: {subject: '^(catkin|ament_cmake\w*)$'}
      text: Source the `setup.bash` of your ROS (in `/opt/ros`), then build again.
      why: '`${subject}` is part of ROS, which this terminal has not loaded.'
      check: "`catkin` needs ROS 1 and `ament_cmake` needs ROS 2. Check that the project's branch fits yours."
    - when: {nearby: 'catkinConfig\.cmake|/opt/ros/|colcon|catkin_(ws|make)|Invoking "(cmake|make)', subject: '^[a-z0-9]+(_[a-z0-9]+)+$'}
      certainty: possible
      text: 'Install the missing ROS packages: run this in your workspace, then build again.'
      run: rosdep install --from-paths src --ignore-src
      why: The build needs `${subject}`.
      check: If rosdep does not know it, clone it into `src`.
    - when: {subject: '^OpenMP', facts: {os_family: macos}}
      text: Install OpenMP, then configure in an empty build folder in the same terminal.
      run: |-
        brew install libomp
        export CMAKE_PREFIX_PATH="$(brew --prefix libomp):$CMAKE_PREFIX_PATH"
      why: Apple's Clang comes without it.
      check: Or set `OpenMP_ROOT` to that folder, or build with Homebrew's GCC or LLVM.
  source: https://github.com/pytorch/pytorch/issues/116242
  example: |
    CMake Error at CMakeLists.txt:4 (find_package):
      By not providing "FindTorch.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Torch", but
      CMake did not find one.
  near_miss: |
    CMake Error at CMakeLists.txt:4 (find_package):
      By not providing "FindCeres.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Ceres", but
      CMake did not find one.

- id: boost-component-missing
  title: Boost is found, but one of its compiled libraries is not
  when:
    - {stage: configure, message: 'provided\s+by\s+"boost_(?P<component>\w+)"'}
    - {stage: configure, message: 'Could\s+NOT\s+find\s+Boost\s+\(missing:\s+(?P<component>[a-z]\w+)'}
    - {stage: configure, message: 'Could\s+not\s+find\s+the\s+following\s+(static\s+)?Boost\s+libraries:\s+boost_(?P<component>\w+)'}
  certainty: known
  priority: specific
  values:
    software: all of Boost's libraries
    package: {apt: libboost-all-dev, 'dnf, zypper': boost-devel, apk: boost-dev, 'pacman, brew, vcpkg': boost, conda: libboost-devel}
  cases:
    - when: {facts: {component: '^system$'}, nearby: '1\.(89|9\d)\.\d'}
      text: Remove `system` from `find_package(Boost)`, and `Boost::system` from the link lists.
      why: Boost 1.89 removed that library, which is only headers now.
      check: Or use Boost 1.88 or older.
    - when: {facts: {component: '^signals$'}}
      text: Remove `signals` from `find_package(Boost)`.
      why: Boost 1.69 removed that library, and Signals2 is only headers.
    - when: {facts: {component: '^(python|numpy)'}}
      text: Add your Python version to the name in `find_package(Boost)`, as in `python312`.
      why: Since Boost 1.67, Boost.Python's name includes it.
      check: 'Boost.Python must be installed too: `libboost-python-dev`, or `boost-python3` in Homebrew.'
    - text: Install ${install_what}, then configure again.
      run: ${install_command}
      why: CMake found Boost's headers, but not its `${component}` library.
      check: For a Boost that you built, set `BOOST_ROOT` and `BOOST_LIBRARYDIR`. If it has only static libraries, add `-DBoost_USE_STATIC_LIBS=ON`.
  source: https://github.com/ompl/ompl/issues/1305
  example: |
    CMake Error at /usr/lib/cmake/Boost-1.90.0/BoostConfig.cmake:141 (find_package):
      Could not find a package configuration file provided by "boost_system"
      (requested version 1.90.0) with any of the following names:
  near_miss: |
    CMake Error at /usr/share/cmake-3.22/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Boost (missing: Boost_INCLUDE_DIR system)

- id: required-version-not-met
  title: The project's own check asks for a newer CUDA, Python, Autoconf or other tool
  when:
    - {stage: [configure, build, install], message: '(?i)\b(?P<software>CUDA|cuDNN|Python|Autoconf|Automake|Ninja|NASM|SWIG|Qt|OpenCV|Boost|LLVM|Cython|PyTorch|Go)\s+(version\s+)?(>=\s*)?v?(?P<wanted>\d+(\.\d+)*)\s+(or\s+(higher|newer|later|above|greater)\s+)?(is\s+)?(required|needed)'}
    - {stage: [configure, build, install], message: '(?i)(requires?|needs?|supported\s+on)\s+(at\s+least\s+)?(?P<software>CUDA|cuDNN|Python|Autoconf|Automake|Ninja|NASM|SWIG|Qt|OpenCV|Boost|LLVM|Cython|PyTorch|intltool)\s+(version\s+)?(>=\s*(?P<wanted>\d+(\.\d+)*)|(?P<wanted>\d+(\.\d+)*)\s+(or|and)\s+(higher|newer|later|above|greater))'}
    - {stage: [build, install], nearby: 'only supported on (?P<software>CUDA) (?P<wanted>[\d.]+) and above'}
    - {message: '(?P<software>ninja) version \([\d.]+\) incompatible with build file ninja_required_version version \((?P<wanted>[\d.]+)\)'}
    - {stage: [configure, build, install], message: 'SyntaxError', nearby: 'File \W[^\n]*(setup|build|configure|gen\w*)\.py\W, line \d+\n[^\n]*(\bf["''][^\n]*\{|\*\w+, \w+=|\) -> \w|, file=sys| := )'}
    - {stage: [configure, build, install], message: 'No module named \W?dataclasses|future feature annotations is not defined'}
  unless: [{kind: package-not-found}, {log: 'Found cuDNN: v\?'}]
  certainty: known
  text: Upgrade to ${software} ${wanted} or later, then configure in an empty build folder.
  why: The build found an older version, or none.
  check: If you have a newer one, put it first on `PATH`.
  cases:
    - when: {message: 'SyntaxError|dataclasses'}
      text: Run the build with a newer Python 3 (`python3`).
      why: This script is too new for the Python that ran it.
      check: Use an empty build folder, because the old path is remembered.
  example:
    - |
      configure.ac:3: error: Autoconf version 2.71 or higher is required
    - |
      $ python setup.py install
        File "setup.py", line 12
          print(f"building {name}")
      SyntaxError: invalid syntax
  near_miss: "configure.ac:3: error: AC_INIT should be called with package and version arguments"
