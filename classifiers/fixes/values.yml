# Ready-made values that any entry may use. Each but those for a clean build reads a value that the entry sets.
# A `…_command` is for `run`, and is unknown where no command can be pasted. Its `…_how` ends the sentence in `text`:
# it says where to run the command, or what to do instead. A `…_step` is a whole such sentence.
# A `to_…` is a clause that needs no command.

in_build_folder: run this in your build folder, then build again
in_same_terminal: run this, then build again in the same terminal
in_same_prompt: {powershell: "${in_same_terminal}", default: "run this in `cmd`, then build again there"}
with_your_options: run this with your usual options, then build again

link_flag:
  msvc: ["${library}.lib", "${provider_flag}"]
  default: ["-l${library}", "${provider_flag}"]

link_name: ["${library}", "${provider_library}"]

# These flags stand before the objects, where GNU ld drops a library that nothing has asked for yet.
early_link_flag:
  windows, macos: "${link_flag}"
  default: "-Wl,--no-as-needed ${link_flag}"

# On Windows, CMAKE_CXX_STANDARD_LIBRARIES holds the system's libraries and must not be replaced.
link_command:
  msvc+cmake+powershell, msvc+pip+powershell, msvc+setuptools+powershell: '$env:_LINK_ = "${link_flag}"'
  msvc+cmake, msvc+pip, msvc+setuptools: set _LINK_=${link_flag}
  windows, mingw, msvc: []
  cmake+pip: export CMAKE_ARGS="$CMAKE_ARGS -DCMAKE_C_STANDARD_LIBRARIES=${link_flag} -DCMAKE_CXX_STANDARD_LIBRARIES=${link_flag}"
  cmake: cmake . -DCMAKE_C_STANDARD_LIBRARIES=${link_flag} -DCMAKE_CXX_STANDARD_LIBRARIES=${link_flag}
  meson: meson configure -Dc_link_args=${link_flag} -Dcpp_link_args=${link_flag}
  cargo: export RUSTFLAGS="$RUSTFLAGS -C link-arg=${link_flag}"
  go: export CGO_LDFLAGS="$CGO_LDFLAGS ${link_flag}"
  setuptools, node-gyp: export LDFLAGS="$LDFLAGS ${early_link_flag}"
  autotools: ./configure LIBS=${link_flag}

link_where:
  msvc+cmake, msvc+pip, msvc+setuptools: ${in_same_prompt}
  windows, mingw, msvc, bazel: []
  cmake+pip, cargo, go, setuptools, node-gyp: ${in_same_terminal}
  cmake, meson: ${in_build_folder}
  autotools: ${with_your_options}

link_how: ["${link_where}", "${to_link}"]
link_step: ["Link `${link_flag}`: ${link_where}.", "To fix this, ${to_link}."]

to_link:
  cmake: "add `${link_name}` to the failing target's `target_link_libraries`"
  meson: "add `link_args: '${link_flag}'` to the failing target in `meson.build`"
  bazel: "build with `--linkopt=${link_flag}`"
  cargo: "build with `RUSTFLAGS=\"-C link-arg=${link_flag}\"` set"
  go: "build with `CGO_LDFLAGS=${link_flag}` set"
  setuptools: "add `'${link_name}'` to the extension's `libraries` in `setup.py`"
  node-gyp: "add `${link_flag}` to `libraries` in `binding.gyp`"
  gem: "add `-- --with-ldflags=${link_flag}` at the end of `gem install`"
  r: "add `${link_flag}` to `PKG_LIBS` in the package's `src/Makevars`"
  scons: "add `'${link_name}'` to `LIBS` in the SCons script"
  msbuild, msvc: "add `${link_flag}` in Visual Studio under Linker > Input > Additional Dependencies"
  autotools: "run `./configure LIBS=${link_flag}` and build again"
  make: "add `${link_flag}` to `LDLIBS` or `LIBS` in the Makefile"
  default: "add `${link_flag}` at the end of the link command"

link_flag_command:
  msvc+cmake+powershell, msvc+pip+powershell, msvc+setuptools+powershell: '$env:_LINK_ = "${flag}"'
  msvc+cmake, msvc+pip, msvc+setuptools: set _LINK_=${flag}
  msvc, windows+pip, windows+setuptools, windows+cargo, windows+go, windows+node-gyp: []
  cmake+pip, setuptools, node-gyp: export LDFLAGS="$LDFLAGS ${flag}"
  cmake: cmake . -DCMAKE_EXE_LINKER_FLAGS="${flag}" -DCMAKE_SHARED_LINKER_FLAGS="${flag}"
  meson: meson configure -Dc_link_args="${flag}" -Dcpp_link_args="${flag}"
  cargo: export RUSTFLAGS="$RUSTFLAGS -C link-arg=${flag}"
  go: export CGO_LDFLAGS="$CGO_LDFLAGS ${flag}"
  autotools: ./configure LDFLAGS="${flag}"

link_flag_where:
  msvc+cmake, msvc+pip, msvc+setuptools: ${in_same_prompt}
  msvc, windows+pip, windows+setuptools, windows+cargo, windows+go, windows+node-gyp: []
  cmake+pip, setuptools, node-gyp, cargo, go: ${in_same_terminal}
  cmake, meson: ${in_build_folder}
  autotools: ${with_your_options}

link_flag_how: ["${link_flag_where}", "${to_add_link_flag}"]
link_flag_step: ["Link with `${flag}`: ${link_flag_where}.", "To fix this, ${to_add_link_flag}."]

to_add_link_flag:
  cmake+pip, setuptools, node-gyp: "build with `LDFLAGS=\"${flag}\"` set"
  cmake: "configure with `-DCMAKE_EXE_LINKER_FLAGS=\"${flag}\"`"
  meson: "run `meson configure -Dcpp_link_args=\"${flag}\"` in the build folder"
  bazel: "build with `--linkopt=${flag}`"
  cargo: "build with `RUSTFLAGS=\"-C link-arg=${flag}\"` set"
  go: "build with `CGO_LDFLAGS=\"${flag}\"` set"
  gem: "add `-- --with-ldflags=\"${flag}\"` at the end of `gem install`"
  r: "add the line `LDFLAGS += ${flag}` to `~/.R/Makevars`"
  scons: "add `${flag}` to SCons's `LINKFLAGS`"
  msbuild, msvc: "add `${flag}` in Visual Studio under Linker > Command Line"
  autotools: "run `./configure LDFLAGS=\"${flag}\"` and build again"
  make: "add `${flag}` to `LDFLAGS` in the Makefile"
  default: "add `${flag}` to the link command"

# An entry sets `c_flag` or `cxx_flag` in place of `flag` if the other language must not get it.
any_flag: ["${c_flag}", "${cxx_flag}", "${flag}"]
flag_variables:
  - "`${c_flag}` to `CFLAGS`"
  - "`${cxx_flag}` to `CXXFLAGS`"
  - "`${flag}` to `CFLAGS` and `CXXFLAGS`"

# MSVC reads _CL_ under any build tool, whereas CMAKE_CXX_FLAGS would replace its default /EHsc.
compile_flag_command:
  msbuild: []
  msvc+powershell: '$env:_CL_ = "${any_flag}"'
  msvc: set _CL_=${any_flag}
  windows+pip, windows+setuptools, windows+cargo, windows+go, windows+node-gyp: []
  cmake+pip, setuptools, node-gyp, cargo:
    - export CFLAGS="$CFLAGS ${c_flag}"
    - export CXXFLAGS="$CXXFLAGS ${cxx_flag}"
    - export CFLAGS="$CFLAGS ${flag}" CXXFLAGS="$CXXFLAGS ${flag}"
  cmake:
    - cmake . -DCMAKE_C_FLAGS="${c_flag}"
    - cmake . -DCMAKE_CXX_FLAGS="${cxx_flag}"
    - cmake . -DCMAKE_C_FLAGS="${flag}" -DCMAKE_CXX_FLAGS="${flag}"
  meson:
    - meson configure -Dc_args="${c_flag}"
    - meson configure -Dcpp_args="${cxx_flag}"
    - meson configure -Dc_args="${flag}" -Dcpp_args="${flag}"
  go:
    - export CGO_CFLAGS="-O2 ${c_flag}"
    - export CGO_CXXFLAGS="-O2 ${cxx_flag}"
    - export CGO_CFLAGS="-O2 ${flag}" CGO_CXXFLAGS="-O2 ${flag}"
  autotools:
    - ./configure CFLAGS="-O2 ${c_flag}"
    - ./configure CXXFLAGS="-O2 ${cxx_flag}"
    - ./configure CFLAGS="-O2 ${flag}" CXXFLAGS="-O2 ${flag}"

compile_flag_where:
  msbuild: []
  msvc: ${in_same_prompt}
  windows+pip, windows+setuptools, windows+cargo, windows+go, windows+node-gyp: []
  cmake+pip, setuptools, node-gyp, cargo, go: ${in_same_terminal}
  cmake, meson: ${in_build_folder}
  autotools: ${with_your_options}

compile_flag_how: ["${compile_flag_where}", "${to_add_compile_flag}"]
compile_flag_step: ["Compile with `${any_flag}`: ${compile_flag_where}.", "To fix this, ${to_add_compile_flag}."]

to_add_compile_flag:
  msvc+pip, msvc+setuptools, msvc+cmake, msvc+node-gyp, msvc+cargo: "build with the variable `_CL_` set to `${any_flag}`"
  cmake+pip, setuptools, node-gyp, cargo: add ${flag_variables} in the environment
  cmake: ["add `${c_flag}` to `CMAKE_C_FLAGS`", "add `${any_flag}` to `CMAKE_CXX_FLAGS`"]
  meson: ["add `${c_flag}` to Meson's `c_args`", "add `${any_flag}` to Meson's `cpp_args`"]
  bazel: ["build with `--conlyopt=${c_flag}`", "build with `--cxxopt=${cxx_flag}`", "build with `--copt=${flag}`"]
  go: ["add `${cxx_flag}` to `CGO_CXXFLAGS`", "add `${any_flag}` to `CGO_CFLAGS`"]
  gem:
    - add `-- --with-cxxflags="${cxx_flag}"` at the end of `gem install`
    - add `-- --with-cflags="${any_flag}"` at the end of `gem install`
  r: add ${flag_variables} in `~/.R/Makevars`
  scons: add ${flag_variables} in the SCons script
  msbuild: "add `${any_flag}` in Visual Studio under C/C++ > Command Line"
  autotools: add ${flag_variables} when you run `./configure`
  make: add ${flag_variables} in the Makefile
  default: "add `${any_flag}` to the compiler's flags"

one_job_command:
  windows+pip, windows+setuptools, windows+node-gyp, windows+r: []
  pip, setuptools: export MAX_JOBS=1 CMAKE_BUILD_PARALLEL_LEVEL=1
  node-gyp: export JOBS=1
  cmake: cmake --build . -j1
  meson: ninja -j1
  cargo: cargo build -j1
  make, autotools: make -j1

one_job_how:
  windows+pip, windows+setuptools: set `MAX_JOBS` and `CMAKE_BUILD_PARALLEL_LEVEL` to 1
  windows+node-gyp: set `JOBS` to 1
  pip, setuptools, node-gyp: ${in_same_terminal}
  cmake, meson, cargo, make, autotools: run this in your build folder
  bazel: add `--jobs=2` to the Bazel command
  go: add `-p 1` to the Go command
  r: set `MAKEFLAGS` to `-j1`
  default: add `-j1` to your build command

# nvcc reads NVCC_APPEND_FLAGS from CUDA 11.5 on.
nvcc_flag_command:
  powershell: '$env:NVCC_APPEND_FLAGS = "${flag}"'
  windows: set NVCC_APPEND_FLAGS=${flag}
  default: export NVCC_APPEND_FLAGS="${flag}"

nvcc_flag_how: {windows: "${in_same_prompt}", default: "${in_same_terminal}"}

to_add_nvcc_flag:
  cmake+pip, setuptools, bazel: "set `NVCC_APPEND_FLAGS=\"${flag}\"` in the environment (CUDA 11.5 or later) and build again"
  cmake: "configure with `-DCMAKE_CUDA_FLAGS=\"${flag}\"` (`CUDA_NVCC_FLAGS` if the project uses FindCUDA)"
  msbuild: "add `${flag}` to nvcc's options (in Visual Studio: CUDA C/C++ > Command Line)"
  default: "add `${flag}` to nvcc's flags"

clean_command:
  pip: []
  bazel: bazel clean --expunge
  cargo: cargo clean
  go: go clean -cache
  node-gyp: npm rebuild
  scons: scons --clean
  make, autotools: make clean

clean_how:
  pip: ${to_clean}
  node-gyp: run this in your project's folder
  bazel, cargo, go, scons, make, autotools: run this, then build again
  default: ${to_clean}

to_clean:
  pip: "delete the `build` folder and install again with `--no-cache-dir`"
  cmake, meson: "delete the build folder, then configure and build again"
  bazel, cargo, go, scons, make, autotools: "run `${clean_command}` and build again"
  node-gyp: "run `${clean_command}`"
  r: "install again with `R CMD INSTALL --preclean`"
  msbuild: "clean the solution and rebuild it"
  default: "delete the build output and build again"

package_to_install: ["${package}", "${provider_package}"]

install_command:
  apt: "sudo apt install ${package_to_install}"
  dnf: "sudo dnf install ${package_to_install}"
  pacman: "sudo pacman -S ${package_to_install}"
  apk: "apk add ${package_to_install}"
  zypper: "sudo zypper install ${package_to_install}"
  brew: "brew install ${package_to_install}"
  vcpkg: "vcpkg install ${package_to_install}"
  msys2: "pacman -S ${package_to_install}"
  conda: "conda install -c conda-forge ${package_to_install}"

# Clang uses the C++ library of the newest GCC that it finds.
newest_libstdcxx_command:
  apt: sudo apt install libstdc++-$(ls /usr/lib/gcc/$(uname -m)-linux-gnu | sort -V | tail -1)-dev

software_name: ["${software}", "${provider_name}"]

# For "Install ${install_what}." above `install_command`. It names Debian's package only if the system is unknown.
install_what:
  windows, macos, apt, dnf, pacman, apk, zypper, brew, vcpkg, msys2, conda: ${software_name}
  default: ["${software_name} (`${debian_package}` on Debian and Ubuntu)", "${software_name}"]

to_install: ["install ${software_name} (`${install_command}`)", "install ${install_what}"]

library_path:
  windows: PATH
  macos: DYLD_LIBRARY_PATH
  default: LD_LIBRARY_PATH

# Sets `variable` to `setting` until the terminal is closed.
variable_command:
  powershell: '$env:${variable} = "${setting}"'
  msys2: export ${variable}="${setting}"
  windows: set "${variable}=${setting}"
  default: export ${variable}="${setting}"

# An environment that uv made has no pip, and outside an environment most Unix systems have no `python`.
pip_install: ["${pip_frontend} pip install", "${python_command} -m pip install"]

python_command:
  linux, macos: python3
  default: python
