- id: cmake-too-old
  title: The project needs a newer CMake
  when:
    - stage: configure
      message: 'CMake\s+(?P<wanted>\d[\d.]*\d)\s+or\s+higher\s+is\s+required'
    - {stage: configure, message: 'Policy\s+"?CMP\d+"?\s+is\s+not\s+known\s+to\s+this\s+version'}
    - stage: configure
      message: 'Unknown\s+CMake\s+command\s+"(?i:target_link_options|add_link_options|target_link_directories|add_compile_definitions|target_precompile_headers|cmake_path|target_sources|target_compile_features|include_guard|block)"'
    - {stage: configure, message: 'Unrecognized\s+"version"\s+field|(list|string|file)\s+does\s+not\s+recognize\s+sub-command\s+[A-Z_]+'}
    - {tool: cmake, message: 'CMake Error: (Unknown argument|The source directory "[^"]*/)\s*-?-(preset|parallel|install|fresh)\b'}
    - {stage: configure, message: 'By\s+not\s+providing\s+"Find(CUDAToolkit|Python3?)\.cmake"'}
    - {stage: configure, message: 'is\s+imported\s+but\s+not\s+globally\s+visible|cannot\s+create\s+ALIAS\s+target[\s\S]*is\s+IMPORTED|install\s+TARGETS\s+given\s+no\s+(LIBRARY|ARCHIVE|RUNTIME)\s+DESTINATION|Object\s+library\s+target\s+\S+\s+may\s+not\s+link|INTERFACE_LIBRARY\s+targets\s+may\s+only\s+have\s+whitelisted'}
    - {stage: configure, message: '\$<(COMPILE_LANG_AND_ID|LINK_LIBRARY|LINK_LANGUAGE|TARGET_RUNTIME_DLLS|CUDA_COMPILER_ID|HOST_LINK|IF):[\s\S]*known\s+generator\s+expression'}
    - {stage: configure, message: 'Could\s+not\s+create\s+named\s+generator\s+(Visual Studio (15 2017|16 2019|17 2022|18 2026)|Ninja Multi-Config)\s*$', facts: {os_family: windows}}
    - {tool: cmake, message: 'The source directory \W\S*/build\W does not exist', log: 'cmake (\. |-S \S+ )?-B +\S*build'}
    - {stage: configure, message: 'install\s+TARGETS\s+given\s+target\s+\S+\s+which\s+does\s+not\s+exist\s+in\s+this\s+directory|Attempt\s+to\s+add\s+link\s+library[\s\S]*not\s+built\s+in\s+this\s+directory', facts: {cmake: '<3.13'}}
  unless: {nearby: 'No (project\(\)|cmake_minimum_required) command is present'}  # CMake was run in a subfolder.
  certainty: known
  priority: specific
  values:
    release: ["CMake ${wanted} or later", "a newer CMake"]
  text: Upgrade to ${release}, then configure in an empty build folder.
  run:
    msys2: pacman -Syu $MINGW_PACKAGE_PREFIX-cmake
    windows: winget install Kitware.CMake
    brew: brew install cmake
    default: ${pip_install} --upgrade cmake
  why: Your CMake is too old for this project.
  check: 'Check `cmake --version` in a new terminal: the old one may come first on `PATH`. If pip refuses, use `pipx install cmake` or an installer from cmake.org.'
  source: https://cmake.org/cmake/help/v3.31/command/cmake_minimum_required.html
  example:
    - |
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        CMake 3.24 or higher is required.  You are running version 3.16.3
    - |
      CMake Error at src/CMakeLists.txt:40 (target_link_options):
        Unknown CMake command "target_link_options".
  near_miss: |
    CMake Error at CMakeLists.txt:40 (add_widget):
      Unknown CMake command "add_widget".

- id: cmake-4-old-project
  title: CMake 4 refuses a project written for CMake before 3.5
  when:
    - {stage: configure, message: 'Compatibility\s+with\s+CMake\s+<\s+3\.5\s+has\s+been\s+removed'}
    - {stage: configure, message: 'Policy\s+(?P<policy>CMP\d+)\s+may\s+not\s+be\s+set\s+to\s+OLD'}
  certainty: known
  priority: specific
  values: {variable: CMAKE_POLICY_VERSION_MINIMUM, setting: '3.5'}
  text: 'Let CMake accept the old project: ${in_same_terminal}.'
  run: ${variable_command}
  why: CMake 4 refuses projects that ask for a version below 3.5.
  check: Or configure with `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`. The lasting fix is to raise `cmake_minimum_required` in the file that the error names.
  cases:
    - when: {facts: {policy: true}}
      text: Remove the line `cmake_policy(SET ${policy} OLD)`.
      why: CMake 4 no longer has that old behaviour.
      check: 'Or use the older CMake 3: `${pip_install} "cmake<4"`.'
  source:
    - https://cmake.org/cmake/help/v4.3/command/cmake_minimum_required.html
    - https://github.com/cginternals/globjects/issues/410
  example: |
    CMake Error at deps/yaml/CMakeLists.txt:2 (cmake_minimum_required):
      Compatibility with CMake < 3.5 has been removed from CMake.
  near_miss: |
    CMake Deprecation Warning at CMakeLists.txt:1 (cmake_minimum_required):
      Compatibility with CMake < 3.10 will be removed from a future version of
      CMake.

- id: cmake-stale-cache
  title: The build folder was configured for another path, generator or tool version
  when:
    - stage: configure
      message: '(?i)does\s+not\s+match\s+the\s+(generator|platform|toolset|source)\s+("[^"]*"\s+)?used|CMakeCache\.txt\s+directory\s[\s\S]*is\s+different\s+than|could\s+not\s+find\s+specified\s+instance\s+of\s+Visual\s+Studio'
    - {message: 'source directory already configured|Build directory has been generated with Meson version'}
    - {kind: command-not-found, message: '/cmake\W{1,3}(No such file|not found|Command not found)', nearby: 'Re-running CMake|--regenerate-during-build|cmake_check_build_system'}
  certainty: known
  text: Delete `CMakeCache.txt` and the `CMakeFiles` folder in your build folder, then configure again.
  why: They are from a run with another generator, toolchain or source path.
  cases:
    - when: {kind: command-not-found}
      text: Delete the build folder, then configure and build again.
      why: It remembers the path of a CMake that was upgraded or moved since.
      check: Do the same for other folders with a `CMakeCache.txt`, such as those of dependencies.
    - when: {message: 'already configured'}
      text: Run this in the source folder, then configure again.
      run: make distclean
      why: It holds files from an earlier `configure`.
    - when: {message: Meson}
      text: Delete the build folder, then run `meson setup` again.
      why: Another Meson version made it.
      check: '`sudo` may run an older Meson than yours.'
  example: |
    CMake Error: Error: generator : Ninja
    Does not match the generator used previously: Unix Makefiles
    Either remove the CMakeCache.txt file and CMakeFiles directory or choose a different binary directory.
  near_miss: |
    CMake Error: Could not create named generator Ninjaa

- id: cmake-wrong-folder
  title: CMake, Meson or SCons was pointed at the wrong folder
  when:
    - {tool: cmake, message: 'does\s+not\s+appear\s+to\s+contain\s+CMakeLists\.txt'}
    - {tool: meson, message: 'Neither directory contains a build file'}
    - {tool: scons, message: 'No SConstruct file found'}
  unless: {log: '(?i)pip-(install|req-build|build)|setup\.py|Performing configure step|vcpkg|cargo:'}
  known_when: {message: '"(/home/[^/"]+|/Users/[^/"]+|[^"]*/build)"'}
  text: Run this in the folder that has the top `CMakeLists.txt`, with your usual options.
  run: cmake -S . -B build
  why: CMake was given a folder without that file.
  check: 'If the folder is right but empty, it is a submodule: run `git submodule update --init --recursive`.'
  cases:
    - when: {tool: meson}
      certainty: possible
      text: Run this in the folder that has the top `meson.build`.
      run: |-
        meson setup build
        ninja -C build
      why: Meson was started in another folder.
      check: A Meson older than 0.54 takes `compile` for a folder's name, and prints this too.
    - when: {tool: scons}
      text: Change to the folder that has the `SConstruct` file, then run `scons` again.
      why: SCons was started in another folder.
      check: 'If that folder is empty, it is a submodule: run `git submodule update --init --recursive`. If there is no such file, this version is not built with SCons.'
  source:
    - https://github.com/elementary/icons/issues/587
  example:
    - |
      CMake Error: The source directory "/home/ada/viewer/build" does not appear to contain CMakeLists.txt.
    - |
      $ meson compile
      ERROR: Neither directory contains a build file meson.build.
    - 'scons: *** No SConstruct file found.'
  near_miss: |
    CMake Error at CMakeLists.txt:9 (add_executable):
      No SOURCES given to target: viewer

- id: cmake-run-in-subfolder
  title: CMake is run in a subfolder, such as the examples, that does not build alone
  when:
    - {tool: cmake, nearby: 'No (project\(\)|cmake_minimum_required) command is present', message: 'Unknown\s+CMake\s+command|command is present|given\s+no\s+\w+\s+DESTINATION|could\s+not\s+find\s+(load|requested)\s+file'}
    - tool: cmake
      message: 'CMake Error at CMakeLists\.txt:'
      nearby: 'Unknown\s+CMake\s+command'
      log: '(?i)\b(examples?|samples?|demos?|tutorials?)[/\\]|\b(the|an?) (examples|samples|demos)\b|\b(examples?|samples?|demos?) (sub-?)?(directory|folder)|\bsub-?(directory|folder)'
  # CMake itself or an installed package defines these.
  unless: {nearby: '(?i)Unknown\s+CMake\s+command\s+"(FetchContent|ExternalProject|pkg|check|cmake|cuda|target|find|protobuf|pybind11|gtest|qt\d?|catkin|ament|idf|pico|add_(link|compile))_'}
  known_when: {nearby: 'command is present'}
  text: Run CMake in the project's top folder, not in a subfolder.
  run: cmake -S . -B build
  why: This `CMakeLists.txt` needs commands that the top one defines.
  check: Examples often need an option such as `-DBUILD_EXAMPLES=ON`. `cmake --build build --target` with a name builds only that one.
  source:
    - https://github.com/google/filament/issues/5958
    - https://github.com/raysan5/raylib/issues/4032
  example:
    - |
      CMake Error at CMakeLists.txt:2 (add_demo):
        Unknown CMake command "add_demo".

      CMake Warning (dev) in CMakeLists.txt:
        No cmake_minimum_required command is present.  A line of code such as
    - |
      I ran cmake in samples/cube.
      ```
      CMake Error at CMakeLists.txt:2 (add_demo):
        Unknown CMake command "add_demo".
      ```
  near_miss: |
    CMake Error at samples/cube/CMakeLists.txt:2 (add_demo):
      Unknown CMake command "add_demo".

- id: cmake-in-source-build
  title: The project forbids building inside its source folder
  when: {stage: configure, message: '(?i)in-?\s?source\s+builds?\s+(are|is)?\s*(not|disabled|forbidden|prohibited)|out-of-source\s+build\s+is\s+required'}
  certainty: known
  text: Delete `CMakeCache.txt` and `CMakeFiles` from the source folder, then run this there.
  run: cmake -S . -B build
  why: This project must be built in a separate folder.
  example: |
    CMake Error at CMakeLists.txt:11 (message):
      In-source builds are not allowed.
  near_miss: |
    CMake Error at CMakeLists.txt:11 (message):
      32-bit builds are not allowed.

- id: cmake-module-not-included
  title: A CMake command is used without the module that defines it
  when: {stage: configure, message: 'Unknown\s+CMake\s+command\s+"(?P<command>\w+)"'}
  certainty: known
  changes: project
  text: Add `${line}` before the first use of `${command}`.
  why: That command is not built into CMake.
  cases:
    - when: {message: '(?i)"FetchContent_MakeAvailable"'}
      text: Add `include(FetchContent)` before the first use of `${command}`.
      check: If that line is there, upgrade CMake to 3.14 or later.
    - {when: {message: '(?i)"FetchContent_'}, values: {line: include(FetchContent)}}
    - {when: {message: '(?i)"ExternalProject_'}, values: {line: include(ExternalProject)}}
    - {when: {message: '(?i)"pkg_(check|search)_module'}, values: {line: find_package(PkgConfig REQUIRED)}}
    - {when: {message: '(?i)"check_cxx_compiler_flag"'}, values: {line: include(CheckCXXCompilerFlag)}}
    - {when: {message: '(?i)"check_c_compiler_flag"'}, values: {line: include(CheckCCompilerFlag)}}
    - {when: {message: '(?i)"check_cxx_source_compiles"'}, values: {line: include(CheckCXXSourceCompiles)}}
    - {when: {message: '(?i)"check_c_source_compiles"'}, values: {line: include(CheckCSourceCompiles)}}
    - {when: {message: '(?i)"check_include_file"'}, values: {line: include(CheckIncludeFile)}}
    - {when: {message: '(?i)"check_include_files"'}, values: {line: include(CheckIncludeFiles)}}
    - {when: {message: '(?i)"check_function_exists"'}, values: {line: include(CheckFunctionExists)}}
    - {when: {message: '(?i)"check_symbol_exists"'}, values: {line: include(CheckSymbolExists)}}
    - {when: {message: '(?i)"check_library_exists"'}, values: {line: include(CheckLibraryExists)}}
    - {when: {message: '(?i)"cmake_dependent_option"'}, values: {line: include(CMakeDependentOption)}}
    - {when: {message: '(?i)"find_dependency"'}, values: {line: include(CMakeFindDependencyMacro)}}
    - {when: {message: '(?i)"find_package_handle_standard_args"'}, values: {line: include(FindPackageHandleStandardArgs)}}
    - {when: {message: '(?i)"(configure_package_config|write_basic_package_version)_file"'}, values: {line: include(CMakePackageConfigHelpers)}}
    - {when: {message: '(?i)"gtest_discover_tests"'}, values: {line: include(GoogleTest)}}
    - when: {message: '(?i)"cuda_(add_(library|executable)|compile|include_directories)"'}
      text: Install the CUDA toolkit, and set `CUDA_TOOLKIT_ROOT_DIR` to its folder.
      why: '`${command}` exists only after `find_package(CUDA)` has found it.'
      check: Without an NVIDIA GPU, turn the project's CUDA option off.
    - when: {message: '(?i)"protobuf_generate_cpp"'}
      text: "Turn on protobuf's old CMake commands: ${in_build_folder}."
      run: cmake . -Dprotobuf_MODULE_COMPATIBLE=ON
      why: protobuf leaves out `${command}` by default.
      check: Or call `find_package(Protobuf REQUIRED)` without `CONFIG`.
    - when: {message: '(?i)"pybind11_add_module"'}
      certainty: possible
      text: 'Get the git submodules: run this in the source folder, then configure again.'
      run: git submodule update --init --recursive
      why: '`${command}` comes with pybind11, which was not loaded.'
      check: If the project does not bundle pybind11, install it and call `find_package(pybind11 REQUIRED)`.
  example: |
    CMake Error at CMakeLists.txt:14 (pkg_check_modules):
      Unknown CMake command "pkg_check_modules".
  near_miss: |
    CMake Error at CMakeLists.txt:14 (add_plugin):
      Unknown CMake command "add_plugin".

- id: cmake-imported-target-missing
  title: A target links to an imported target that nothing defined
  when:
    - {stage: configure, message: 'links\s+to(\s+target|:)\s+"?(?P<imported>(?P<owner>[\w-]+)::[\w:+-]+)"?\s+but\s+the\s+target\s+was\s+not\s+found'}
    - {stage: configure, message: 'link\s+interface\s+of\s+target\s+"[^"]+"\s+contains:\s+(?P<imported>(?P<owner>[\w-]+)::[\w:+-]+)\s+but'}
  known_when: {message: '\b(Threads::Threads|OpenMP::|ZLIB::ZLIB|OpenSSL::|Eigen3::Eigen|MPI::)'}
  changes: project
  values: {package_name: "${owner}"}
  text: Add `find_package(${package_name} REQUIRED)` before the target that links `${imported}`.
  why: That call defines `${imported}`.
  check: If the call is there, add the component to it, or upgrade the package or CMake. An installed package should call `find_dependency(${package_name})` in its config file.
  cases:
    - {when: {message: '\bCUDA::'}, values: {package_name: CUDAToolkit}}
  example: |
    CMake Error at CMakeLists.txt:8 (add_executable):
      Target "server" links to target "Threads::Threads" but the target was not
      found.  Perhaps a find_package() call is missing for an IMPORTED target, or
      an ALIAS target is missing?
  near_miss: |
    CMake Error at CMakeLists.txt:8 (target_link_libraries):
      Cannot specify link libraries for target "server" which is not built by
      this project.

- id: cmake-imported-file-missing
  title: An installed CMake package names a file that is not there
  when:
    - {stage: configure, message: 'imported\s+target\s+"(?P<imported>[^"]+)"\s+references\s+the\s+file\s+"(?P<path>[^"]+)"'}
    - {stage: configure, message: 'Imported\s+target\s+"(?P<imported>[^"]+)"\s+includes\s+non-existent\s+path\s+"(?P<path>[^"]+)"'}
  text: Install the package that has `${path}`, then configure again.
  why: The installed `${imported}` needs that file, and it is missing.
  check: It is often in a separate tools, static or `-dev` package. Otherwise reinstall the library, and delete `CMakeCache.txt`.
  example: |
    CMake Error at /usr/lib/cmake/mesh/MeshTargets.cmake:91 (message):
      The imported target "mesh::convert" references the file

         "/usr/bin/mesh-convert"

      but this file does not exist.  Possible reasons include:
  near_miss: |
    CMake Error at CMakeLists.txt:20 (install):
      install TARGETS given target "convert" which does not exist.

- id: cmake-backslash-path
  title: A Windows path with backslashes is read as CMake escapes
  when: {stage: configure, nearby: 'Invalid\s+(character\s+escape|escape\s+sequence)\s+\W?\\[A-Za-z0-9]'}
  certainty: known
  text: Write the path with forward slashes (`C:/Users`), then configure in an empty build folder.
  why: CMake reads a backslash as an escape.
  check: The path may come from a `-D` option or an environment variable. A script can convert it with `file(TO_CMAKE_PATH)`.
  example: |
    CMake Error at CMakeLists.txt:6 (set):
      Syntax error in cmake code at

        C:/work/app/CMakeLists.txt:6

      when parsing string

        C:\Libraries\zlib

      Invalid character escape '\L'.
  near_miss: |
    CMake Error at CMakeLists.txt:6:
      Parse error.  Function missing ending ")".  End of file reached.

- id: cmake-language-dialect
  title: CMake or the compiler is too old for the language standard
  when:
    - {stage: configure, message: 'requires\s+the\s+language\s+dialect\s+"(?P<dialect>\w+)"'}
    - {stage: configure, message: '(?P<dialect>(CXX|CUDA|C)_STANDARD)\s+is\s+set\s+to\s+invalid\s+value\s+\W\d\d\W'}
    - {stage: configure, message: '(compiler\s+feature|unknown\s+feature)\s+"(?P<dialect>(cxx|cuda|c)_std_\d+)"'}
    - {stage: configure, message: 'No\s+known\s+features\s+for\s+(C|CXX)\s+compiler'}
  certainty: known
  cases:
    - when: {message: 'No\s+known\s+features'}
      certainty: possible
      text: Upgrade CMake, then configure in an empty build folder.
      run: ${pip_install} --upgrade cmake
      why: Your CMake does not know this compiler.
      check: If the compiler's name in the message is empty, `project()` does not enable that language.
    - when: {message: '(?i)"cuda(_std_)?\d\d"|CUDA_STANDARD'}
      text: Upgrade CMake, then configure in an empty build folder.
      run: ${pip_install} --upgrade cmake
      why: Your CMake or nvcc is too old for `${dialect}`.
      check: C++17 needs CUDA 11 and CMake 3.18. C++20 needs CUDA 12 and CMake 3.25.2. If an older nvcc is first on `PATH`, set `CMAKE_CUDA_COMPILER` to the newer one.
    - text: Upgrade CMake, then configure in an empty build folder.
      run: ${pip_install} --upgrade cmake
      why: Your CMake or compiler is too old for `${dialect}`.
      check: If the error stays, install a newer compiler and set `CC` and `CXX` to it.
  source:
    - https://github.com/deephealthproject/ecvl/issues/29
    - https://github.com/autc04/Retro68/issues/61
  example: |
    CMake Error in kernels/CMakeLists.txt:
      Target "kernels" requires the language dialect "CUDA17" , but CMake does
      not know the compile flags to use to enable it.
  near_miss: |
    CMake Error: Cannot determine link language for target "kernels".

- id: cmake-script-mistake
  title: A CMakeLists.txt makes one of the usual mistakes
  when: {tool: cmake, stage: configure}
  certainty: known
  changes: project
  cases:
    - when: {message: '(keyword|plain)\s+signature\s+for\s+target_link_libraries\s+has\s+already'}
      text: Add `PRIVATE` or `PUBLIC` to every `target_link_libraries` call for this target.
      why: CMake does not allow calls with and without a keyword together.
      check: For FindCUDA's own call, set `CUDA_LINK_LIBRARIES_KEYWORD`.
    - when: {message: 'cannot\s+create\s+(imported\s+)?target\s+"(?P<name>[\w:.+-]+)"\s+because\s+another\s+target'}
      certainty: possible
      text: Put `if(NOT TARGET ${name})` around the second definition of `${name}`.
      why: It is defined twice, usually by two subprojects with the same dependency.
      check: The message names the folder of the first definition.
    - when: {message: 'needs\s+to\s+be\s+enabled\s+before\s+use|works\s+only\s+for\s+enabled\s+languages|FindThreads\s+only\s+works\s+if'}
      text: Add `LANGUAGES C CXX` to the `project()` call.
      why: This check needs a language that the project has not turned on, usually C.
    - when: {message: '(?i)can\s?not\s+determine\s+link(er)?\s+language'}
      certainty: possible
      text: Add the language of this target's sources to the `project()` call.
      why: The target has no source file in a language that is turned on.
      check: For headers alone, make it an `INTERFACE` library. A `file(GLOB)` may have matched nothing, as in an empty submodule.
    - when: {nearby: 'Parse\s+error\s+in\s+command\s+line\s+argument'}
      text: Write the option as `-DNAME=value`, with no space around `=`.
      why: CMake could not read the option that the message names.
      check: Put quotes around it if the value has spaces.
    - when: {message: 'leading\s+or\s+trailing\s+whitespace'}
      text: Remove the space with `string(STRIP "${VARIABLE}" VARIABLE)` before `target_link_libraries`.
      why: A variable that lists libraries starts or ends with a space.
    - when: {message: 'requires\s+changing\s+an\s+RPATH\s+from\s+the\s+build\s+tree'}
      text: 'Build with the install RPATH: ${in_build_folder}.'
      run: cmake . -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON
      why: Ninja cannot link this target again when it is installed.
  example: |
    CMake Error at CMakeLists.txt:9 (target_link_libraries):
      The keyword signature for target_link_libraries has already been used with
      the target "viewer".
  near_miss: |
    CMake Error at CMakeLists.txt:9 (target_link_libraries):
      target_link_libraries called with incorrect number of arguments

- id: cmake-generator-unusable
  title: The CMake generator does not exist here or does not fit the options
  when:
    - {tool: cmake, message: 'Could\s+not\s+create\s+named\s+generator|does\s+not\s+support\s+(platform|toolset)\s+specification|sh\.exe\s+was\s+found\s+in\s+your\s+PATH'}
    - {tool: cmake, message: '(?i)32.?bit\s+(builds?|platforms?|compilers?)?\s*(is|are)\s+not\s+supported|only\s+(supports\s+)?64.?bit', facts: {os_family: windows}}
  certainty: known
  cases:
    - when: {message: '(?i)(32|64).?bit'}
      text: Configure with `-A x64` in an empty build folder.
      why: CMake chose the 32-bit compiler.
      check: With Ninja, use the "x64 Native Tools Command Prompt" instead.
    - when: {message: 'sh\.exe'}
      text: Upgrade CMake to 3.17 or later.
      why: Older versions refuse a `sh.exe` on `PATH` with MinGW Makefiles.
      check: Or configure with `-DCMAKE_SH=CMAKE_SH-NOTFOUND`.
    - when: {message: specification}
      text:
        windows: Install Visual Studio's "Desktop development with C++" workload, then configure in an empty build folder.
        default: Configure in an empty build folder without `-A` and `-T`.
      why: Only the Visual Studio generators take `-A` and `-T`, and CMake chose another.
      check:
        windows: To keep this generator, leave those options out.
    - when: {message: '20(19|22|26) Win64'}
      text: Remove `Win64` from the generator's name, and add `-A x64`.
      why: Since Visual Studio 2019, the name does not include the architecture.
    - text: Use a generator name from the list that this prints.
      run: cmake --help
      why: Your CMake has no generator with that name.
      check: Upgrade CMake if your Visual Studio is newer than it. The CMake of MSYS, Cygwin or WSL has no Visual Studio generators.
  example: "CMake Error: Could not create named generator Ninjaa"
  near_miss: "CMake Error: Generator: execution of make failed. Make command was: make all"

- id: package-manager-step-missing
  title: The files that vcpkg or Conan should supply are not there
  when:
    - {tool: cmake, message: 'Could\s+not\s+find\s+toolchain\s+file'}
    - {tool: cmake, message: 'could\s+not\s+find\s+(load|requested)\s+file:\s+\S*(conanbuildinfo|conan_toolchain|conan_paths|vcpkg)\.cmake'}
    - {message: 'Missing prebuilt package for'}
    - {tool: msbuild, message: 'references NuGet package\(s\) that are missing|NETSDK1004'}
  certainty: known
  priority: specific
  cases:
    - when: {tool: msbuild}
      text: "Restore the NuGet packages: run this in the solution's folder, then build again."
      run: msbuild -t:restore -p:RestorePackagesConfig=true
      why: They have not been downloaded yet.
      check: In Visual Studio, right-click the solution and choose "Restore NuGet Packages".
    - when: {message: prebuilt}
      text: Add `--build=missing` to your `conan install` command.
      why: Conan has no binary of this package for your compiler.
    - when: {message: conan}
      text: Run the project's `conan install` step first, for the same build folder.
      why: Conan writes the missing file.
      check: '`conanbuildinfo.cmake` needs Conan 1.'
    - when: {message: vcpkg}
      text: Set `VCPKG_ROOT` to your vcpkg folder, then configure in an empty build folder.
      why: CMake cannot find vcpkg's toolchain file.
      check: '`CMAKE_TOOLCHAIN_FILE` must be the full path of `scripts/buildsystems/vcpkg.cmake`. If vcpkg is a submodule, run `git submodule update --init`.'
    - text: Give `-DCMAKE_TOOLCHAIN_FILE` the full path of the file, and configure in an empty build folder.
      why: There is no file at this path.
      check: Check that each variable in the path, such as `ANDROID_NDK`, is set.
  example:
    - |
      CMake Error at /usr/share/cmake-3.25/Modules/CMakeDetermineSystem.cmake:130 (message):
        Could not find toolchain file: /scripts/buildsystems/vcpkg.cmake
    - |
      C:\src\viewer.vcxproj(90,5): error : This project references NuGet package(s) that are missing on this computer.
  near_miss: |
    CMake Error at CMakeLists.txt:4 (include):
      include could not find requested file:

        cmake/options.cmake

- id: cmake-installation-broken
  title: CMake cannot find its own modules
  when: {message: '(?i)Could ?not find CMAKE_ROOT'}
  priority: specific
  text: Open a new terminal, then configure again.
  why: This `cmake` was replaced, or is mixed with another installation.
  check:
    windows: If the error stays, reinstall CMake. `where.exe cmake` lists the copies.
    default: If the error stays, reinstall CMake. `which -a cmake` lists the copies.
  source: https://github.com/msys2/MINGW-packages/issues/11507
  example: |
    CMake Error: Could not find CMAKE_ROOT !!!
  near_miss: |
    CMake Error at CMakeLists.txt:4 (message):
      Could not find BOOST_ROOT
