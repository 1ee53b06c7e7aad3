- id: library-api-differs
  title: A well-known library's headers lack what the code uses
  when: {kind: [undeclared-name, compile-error, header-not-found]}
  unless:
    # The library's own sources, where the fault is not in what is installed.
    - {log: '(?i)(^|[\s/\\])(opencv[\w.-]*[/\\](modules|build)\w*|llvm-project|aten[/\\]src|torch[/\\]csrc|caffe2[/\\]\w+)[/\\]\S+\.(cc|cpp|cu)\b', message: '\b(cv|llvm|clang|mlir|at|c10|torch)\b'}
    - {file: 'pyopencv_generated|[/\\]viz[/\\]src|local_config_'}
    # The whole namespace is unknown, so a header is missing.
    - {message: 'error: \W\w+\W (does not name a type|has not been declared)', subject: '^[A-Za-z0-9]+$'}
    - {subject: '^nccl(Comm|Result)_t$'}
  priority: fallback
  text: Install the ${library} version that the project lists.
  why:
    - Yours lacks `${subject}`, so the code seems to be for another version.
    - The code seems to be for another version than yours.
  check: >-
    Upgrade, if yours is older; or use a release of the project that supports yours. An older copy in `/usr/local` or conda may be the one that
    the compiler finds.
  cases:
    - {when: {message: [&lacks 'no (member|type|template) named|is not a member of|has no member|does not name a (template )?type|has not been declared|no matching (member )?function for call', '[\s''‘"]cv(::|\W$|[''’"])']}, values: {library: OpenCV}}
    - {when: {message: [*lacks, '[\s''‘"]Eigen(::|[''’"])']}, values: {library: Eigen}}
    - {when: {message: [*lacks, '[\s''‘"]boost(::|[''’"])']}, values: {library: Boost}}
    - {when: [{message: [*lacks, '[\s''‘"](llvm|clang|mlir)(::|[''’"])']}, {kind: header-not-found, subject: '^(llvm|clang)/(Support/(Host|TargetRegistry)|ADT/(Triple|Optional)|TargetParser/\w+|MC/TargetRegistry|IR/CallSite|Transforms/IPO/PassManagerBuilder)\.h$'}], values: {library: LLVM}}
    - {when: {message: [*lacks, '[\s''‘"](at|c10|torch)(::|[''’"])']}, values: {library: PyTorch}}
    - {when: {message: 'error[^\n]*[\s''‘"]google::protobuf'}, values: {library: protobuf}}
    - {when: {message: [*lacks, '[\s''‘"]pybind11(::|[''’"])']}, values: {library: pybind11}}
    - {when: {message: [*lacks, '[\s''‘"]absl(::|[''’"])']}, values: {library: Abseil}}
    - {when: {message: [*lacks, '[\s''‘"]YAML(::|[''’"])']}, values: {library: yaml-cpp}}
    - {when: {message: [*lacks, '[\s''‘"]sf(::|[''’"])']}, values: {library: SFML}}
    - {when: {message: [*lacks, '[\s''‘"]ImGui(IO|Style)?(::|[''’"])']}, values: {library: Dear ImGui}}
    - {when: {message: [*lacks, '[\s''‘"]testing(::|[''’"])']}, values: {library: GoogleTest}}
    - when: {message: [*lacks, '[\s''‘"](?P<library>pcl|ceres|g2o|gtsam|fmt|spdlog|grpc|flatbuffers|benchmark|rocksdb|leveldb|arrow|tbb|nlohmann|libtorrent|rclcpp|Poco|Botan|CGAL|Ogre)(::|[''’"])']}
    - {when: {message: [*lacks, '(class|member of|in|call to) \W?(const )?(Qt|Q[A-Z][a-z]\w+)(::|<|[''’"])']}, values: {library: Qt}}
    - {when: {message: [*lacks, '[\s''‘"]wx[A-Z]\w+']}, values: {library: wxWidgets}}
    - {when: {kind: undeclared-name, subject: '^(SSL_|EVP_|X509_|TLS1?_|OPENSSL_|OSSL_|NID_)\w+$'}, values: {library: OpenSSL}}
    - {when: {kind: undeclared-name, subject: '^CURL(OPT|INFO|E|MOPT|U|_HTTP|_SSLVERSION)_\w+$'}, values: {library: libcurl}}
    - {when: {kind: undeclared-name, subject: '^SDL_\w+$'}, values: {library: SDL}}
    - {when: {kind: undeclared-name, subject: '^GLFW_\w+$'}, values: {library: GLFW}}
    - when: [{kind: undeclared-name, subject: '^(VK_[A-Z]+_\w+_\w+|Vk[A-Z]\w+|PFN_vk\w+)$'}, {subject: '^(PhysicalDevice\w+|\w+(KHR|EXT|NV))$', message: [*lacks, '[\s''‘"]vk(::|[''’"])']}]
      text: Upgrade the Vulkan headers, or install the latest Vulkan SDK.
      why: Yours are too old to have `${subject}`.
      check: If you have a new SDK, an older copy of the headers comes first on the include path.
    - {when: {kind: undeclared-name, subject: '^(AV_[A-Z]+_\w+|av(codec|format)?_\w+)$'}, values: {library: FFmpeg}}
    - {when: {kind: undeclared-name, subject: '^(SQLITE_[A-Z_]+|sqlite3_\w+)$'}, values: {library: SQLite}}
    - {when: {kind: undeclared-name, subject: '^(LIBUSB_|libusb_)\w+$'}, values: {library: libusb}}
    - {when: {kind: undeclared-name, subject: '^ZSTD_\w+$'}, values: {library: zstd}}
    - {when: {kind: undeclared-name, subject: '^(luaL?_|LUA_)\w+$'}, values: {library: Lua}}
    - {when: {kind: undeclared-name, subject: '^(GTK|GDK|gtk|gdk)_\w+$'}, values: {library: GTK}}
    - {when: [{kind: undeclared-name, subject: '^(wlr|WLR)_\w+$'}, {message: [*lacks, 'struct wlr_\w+']}], values: {library: wlroots}}
    - {when: {kind: undeclared-name, subject: '^nccl[A-Z]\w+$'}, values: {library: NCCL}}
  source: https://github.com/google/benchmark/issues/882
  example:
    - "src/detect.cpp:41:19: error: 'class cv::dnn::Net' has no member named 'enableWinograd'"
    - "src/fetch.c:80:30: error: 'CURLOPT_MIMEPOST' undeclared (first use in this function)"
    - |
      gpu.cpp:16:9: error: no type named 'PhysicalDeviceVulkan13Features' in namespace 'vk'
  near_miss:
    - "src/detect.cpp:41:19: error: 'class app::Net' has no member named 'enableWinograd'"
    - "/src/opencv/modules/dnn/src/net.cpp:41:19: error: 'class cv::dnn::Net' has no member named 'enableWinograd'"

- id: library-usage-changed
  title: A newer fmt, Ceres, Qt, GLM or glog wants the code written differently
  when: {kind: [undeclared-name, compile-error, error-directive, header-not-found]}
  certainty: known
  changes: project
  cases:
    - when: {message: 'Cannot format an argument|type_is_unformattable_for'}
      text: Build with the older fmt that the project was written for.
      why: fmt 9 and 10 no longer format enums, or types with `operator<<`, by themselves.
      check: Or cast the argument, or add a `fmt::formatter` or `format_as` for its type.
    - when: {message: 'call to consteval function \Wfmt::[^\n]*FMT_COMPILE_STRING'}
      text: Upgrade fmt to 12.1 or later, or the package that bundles it.
      why: Newer Clang, as in Xcode 26.4, rejects `FMT_STRING` in older fmt.
      check: Or compile fmt as C++17.
    - when: {message: ['\Wjoin\W', '\Wfmt\W']}
      text: Add `#include <fmt/ranges.h>` to that file.
      why: fmt 11 moved `fmt::join` there.
    - when: [{message: ['[Pp]arameterization', 'ceres']}, {message: 'expected class-name', nearby: 'ceres::LocalParameterization'}]
      text: Build against Ceres 2.1 or older.
      why: Ceres 2.2 replaced `LocalParameterization` with `Manifold`.
    - when: {message: 'QPainterPath[^\n]*incomplete type|incomplete type[^\n]*QPainterPath'}
      text: Add `#include <QPainterPath>` to that file.
      why: Since Qt 5.15, `<QPainter>` no longer includes it.
    - when: {message: ['\W(SkipEmptyParts|KeepEmptyParts|endl)\W', '(member of|namespace) \WQt\W']}
      text: Upgrade to Qt 5.14 or later.
      why: Yours is too old to have `Qt::${subject}`.
    - when: {message: 'GLM_ENABLE_EXPERIMENTAL'}
      values: {flag: -DGLM_ENABLE_EXPERIMENTAL}
      text: "Define `GLM_ENABLE_EXPERIMENTAL`: ${compile_flag_how}."
      run: ${compile_flag_command}
      why: Newer GLM needs it for its `gtx` headers.
    - when: {message: 'glog/\w+\.h> was not included correctly'}
      text: Link `glog::glog`, after `find_package(glog)`.
      why: Since 0.7, glog needs the definitions of its CMake target.
      check: Or define `GLOG_USE_GLOG_EXPORT`, or build against glog 0.6.
    - when: {message: '(gl|glext)\.h included before glew\.h|OpenGL header already included'}
      text: Include `glew.h` or `glad.h` before any other OpenGL, GLFW or GLUT header.
      why: The loader's header must come first.
    - when: {file: 'pybind11/\S*cast\.h$', message: 'expected template-name before'}
      text: Use `g++-11` as the host compiler (set `CC` and `CXX`).
      why: With GCC 12, the nvcc of CUDA 12.2 and older misreads pybind11.
      check: Or upgrade CUDA, or upgrade pybind11 to 2.12 (PyTorch bundles its own).
    - when: {subject: '^math_functions\.hpp$', file: 'Eigen'}
      text: Upgrade Eigen to 3.3.5 or later.
      why: Older versions include `math_functions.hpp`, which CUDA 9.1 moved.
      check: Or include `<cuda_runtime.h>` on that line instead.
    - when: {message: 'ERROR macro is defined'}
      text: Define `GLOG_NO_ABBREVIATED_SEVERITIES` for the whole project.
      why: "`<windows.h>` defines `ERROR`, which clashes with glog's."
    - when: {message: 'chrono::monotonic_clock'}
      text: Replace `monotonic_clock` with `std::chrono::steady_clock`.
      why: C++11 renamed it.
  source:
    - https://github.com/ceres-solver/ceres-solver/issues/955
    - https://github.com/pybind/pybind11/pull/4893
    - https://github.com/BachiLi/diffvg/issues/87
  example:
    - |
      src/view.cpp:52:18: error: aggregate 'QPainterPath outline' has incomplete type and cannot be defined
    - |
      deps/pybind11/include/pybind11/cast.h:45:120: error: expected template-name before '<' token
    - |
      /usr/include/eigen3/Eigen/Core:42:14: fatal error: math_functions.hpp: No such file or directory
    - |
      fmt/format-inl.h:60:24: error: call to consteval function 'fmt::basic_format_string<char, int>::basic_format_string<FMT_COMPILE_STRING, 0>' is not a constant expression
  near_miss: "src/view.cpp:52:18: error: aggregate 'Outline outline' has incomplete type and cannot be defined"

- id: protoc-too-old
  title: protoc is too old for the .proto files
  when: {message: 'Explicit \Woptional\W labels are disallowed in the Proto3|experimental_allow_proto3_optional|Unrecognized syntax identifier "proto3"'}
  certainty: known
  priority: specific
  text: Upgrade `protoc` to 3.15 or later.
  why: Yours is too old for these `.proto` files.
  check: "`protoc --version` must show the new one. Versions 3.12 to 3.14 accept `--experimental_allow_proto3_optional`."
  source: https://github.com/golang/protobuf/issues/1595
  example: |
    model.proto: This file contains proto3 optional fields, but --experimental_allow_proto3_optional was not set.
    make: *** [Makefile:9: model.pb.cc] Error 1
  near_miss: |
    model.proto:9:3: "Tensor" is not defined.
    make: *** [Makefile:9: model.pb.cc] Error 1

- id: node-addon-api
  title: A native Node.js module is written for another Node version
  when:
    - {stage: [compile, build], message: ['error', '\bv8::|\Wv8\W|\bNan::']}
    - {stage: compile, file: '(^|[/\\])nan[/\\]nan\w*\.h$|[/\\]include[/\\]node[/\\]'}
  unless: {file: '(^|[/\\])v8[/\\]src[/\\]'}
  known_when: {log: 'gyp|node_modules'}
  priority: specific
  text: Upgrade this native module to its latest version.
  why: The one that you have does not support your Node.js version.
  check: Upgrade its `nan` dependency too. Or switch to the older Node version that it was written for, for example with nvm.
  cases:
    - when: {message: 'C\+\+20 or later required'}
      certainty: possible
      values: {build_system: node-gyp, cxx_flag: {msvc: '/std:c++20', default: -std=c++20}}
      text: "Compile as C++20: ${compile_flag_how}."
      run: ${compile_flag_command}
      why: Node.js 23 and Electron 32 need it, and this module asks for an older standard.
      check: Or upgrade the module to its latest version, or use Node.js 22. The lasting fix is to raise the standard in `binding.gyp`.
  source: [https://github.com/nodejs/node-gyp/issues/1690, https://github.com/tree-sitter/tree-sitter/issues/5062]
  example:
    - "../node_modules/nan/nan.h:410:22: error: 'Handle' is not a member of 'v8'"
    - '/home/ada/.cache/node-gyp/24.1.0/include/node/v8config.h:13:2: error: #error "C++20 or later required."'
  near_miss: "../src/addon.cc:41:22: error: 'Handle' is not a member of 'addon'"

- id: kernel-module-build
  title: A kernel module is built without the kernel's headers, or for another kernel
  when:
    - {message: '/lib/modules/\S+/build\W{0,2}(:|：)|[Kk]ernel headers for kernel \S+ cannot be found'}
    - {kind: [undeclared-name, compile-error, warning-as-error], log: &in_kernel '/lib/modules/\S+/build|/usr/src/(linux-headers|kernels)|scripts/Makefile\.build:'}
    - {kind: header-not-found, subject: '^(linux|asm|net)/', log: *in_kernel}
  priority: specific
  values:
    software: the headers of the running kernel
    package: {apt: 'linux-headers-$(uname -r)', dnf: 'kernel-devel-$(uname -r)', pacman: linux-headers, zypper: kernel-default-devel}
  cases:
    - when: {stage: [build, configure, install]}
      certainty: known
      text: Install ${install_what}.
      run: ${install_command}
      why: A kernel module needs them.
      check: If you have just upgraded the kernel, reboot first, so that the two match.
    - text: Use the latest version of this module.
      why: This one does not support your kernel version.
      check: Or boot an older kernel. Compare `uname -r` with the versions that the project lists.
  source:
    - https://github.com/kuba-moo/mt7601u/issues/11
    - https://github.com/jurobystricky/Netgear-A6210/issues/93
  example: |
    make[1]: *** /lib/modules/6.1.0-18-amd64/build: No such file or directory.  Stop.
    make: *** [Makefile:4: all] Error 2
  near_miss: "make[1]: *** ../modules/build: No such file or directory.  Stop."

- id: extension-for-another-pytorch
  title: An extension is written for another PyTorch version
  when:
    - {kind: [compile-error, undeclared-name], file: '(?i)-packages[/\\]torch[/\\](lib[/\\])?include[/\\](ATen|c10|torch)\b'}
    - {kind: compile-error, message: '(could not|cannot) convert[^\n]*\b(at|c10|torch)::', log: 'command \W[^\n]* failed|-packages[/\\]torch|build_ext'}
    - {kind: compile-error, message: 'expected primary-expression', nearby: ['\.data_ptr<', '-packages/torch/']}
  unless:
    - {message: '\b(at|c10|torch)(::\w+)*\W (has no member|does not name)|is not a member of|member named'}
    - {message: 'non-template struct \Whash', facts: {os_family: macos}}
  priority: fallback
  text: Install the PyTorch version that the project lists.
  why: This extension seems to be written for another one.
  check: >-
    Or use a commit of the extension from the time of your PyTorch. If `#include <torch/extension.h>` alone fails too, your compiler or CUDA does
    not suit this PyTorch.
  source: [https://github.com/NVIDIA/apex/issues/808, https://github.com/princeton-vl/CornerNet/issues/73]
  example:
    - |
      /venv/lib/python3.9/site-packages/torch/include/c10/util/Exception.h:90:3: error: expected ';' before 'do'
    - |
      src/pool.cpp:12:30: error: could not convert 'kind' from 'at::Type' to 'c10::IntArrayRef'
      error: command 'g++' failed with exit status 1
  near_miss: |
    /src/pytorch/aten/src/ATen/native/Pool.cpp:90:3: error: expected ';' before 'do'

- id: installed-library-differs
  title: A call does not fit the declaration in an installed library
  when:
    - kind: compile-error
      message: 'too (few|many) arguments to function|no matching (member )?function for call|no declaration matches'
      nearby: '^\W*(/usr(/local)?|/opt/[\w/.-]+)/include/(?P<library>[A-Za-z][\w-]*[A-Za-z0-9])/\S+ note: +(declared here|candidate)'
    - {kind: undeclared-name, nearby: '^\W*(/usr/local|/opt(/[\w/.-]+)?)/include/(?P<library>[A-Za-z][\w-]*[A-Za-z0-9])/\S+ note: [^\n]*declared here', facts: {subject: '^${library}_'}}
  unless:
    - {facts: {library: '^(sys|bits|linux|\w+-linux-\w+|boost|eigen3|opencv[24]|google|llvm\S*|qt[56]?|pcl\S*)$'}}
    - {message: '\Wstd::\w+(<|\()'}
    - {message: 'no matching', prose: '\b(my|our) (own )?(code|program|project|app)'}
  priority: fallback
  text: Install the `${library}` version that the project lists.
  why: Yours declares this function differently.
  check: If the call is in your own code, compare its arguments with the declaration that the log shows.
  cases:
    - when: {kind: undeclared-name}
      text: Upgrade the installed `${library}`.
      why: Its headers lack `${subject}`.
      check: If you are building `${library}` itself, uninstall the old copy, or put the source tree first on the include path.
  source:
    - https://github.com/BatchDrake/SigDigger/issues/23
    - https://github.com/osmcode/libosmium/issues/260
    - https://github.com/nghttp2/nghttp2/issues/192
  example:
    - |
      src/radio.cpp:31:22: error: too few arguments to function 'int tuner_open(int, int)'
      /usr/local/include/tuner/tuner.h:12:5: note: declared here
    - |
      scan.c:18:9: error: use of undeclared identifier 'TUNER_BAND_DAB'; did you mean 'TUNER_BAND_AM'?
      /usr/local/include/tuner/tuner.h:12:5: note: 'TUNER_BAND_AM' declared here
  near_miss: |
    src/radio.cpp:31:22: error: too few arguments to function 'int tuner_open(int, int)'
    src/tuner.h:12:5: note: declared here
