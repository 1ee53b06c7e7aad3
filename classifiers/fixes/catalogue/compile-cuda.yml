- id: gpu-architecture-too-new
  title: The CUDA toolkit is older than the GPU architecture
  when: {kind: unsupported-gpu, message: 'nvcc|ptxas|Unsupported gpu', facts: {sm_min_cuda: true}}
  unless:
    - {facts: {sm: '<=37'}}
    - {facts: {cuda: '>${sm_last_cuda}'}}
    - {facts: {sm: '<=72', cuda: false}}
  certainty: known
  values: &architectures
    setting:
      pip, setuptools: "`TORCH_CUDA_ARCH_LIST` or the `-gencode` flags"
      cmake: "`CMAKE_CUDA_ARCHITECTURES`"
      bazel: "`TF_CUDA_COMPUTE_CAPABILITIES`"
      default: the `-gencode` or `-arch` flags
  text: Upgrade the CUDA toolkit to ${sm_min_cuda} or newer.
  why: This `nvcc` is too old for `${subject}`.
  check: >-
    If you have a newer one, put it first on `PATH`; `nvcc --version` tells, not `nvidia-smi`. To keep this toolkit, remove that architecture from
    ${setting}.
  cases:
    - when: {facts: {gpu_sm: '<${sm}'}}
      text: Remove `${subject}` from ${setting}, and keep only your own GPU's architecture.
      why: Your GPU does not need it, and this `nvcc` is too old for it.
      check: Or upgrade the CUDA toolkit to ${sm_min_cuda} or newer.
  source: https://github.com/lbin/DCNv2/issues/25
  example: "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
  near_miss: "nvcc fatal   : Unsupported gpu architecture 'compute_30'"

- id: gpu-architecture-dropped
  title: The CUDA toolkit has dropped a GPU architecture that the build asks for
  when:
    - {kind: unsupported-gpu, message: 'nvcc|ptxas|Unsupported gpu', facts: {sm: '<=37'}}
    - {kind: unsupported-gpu, facts: {cuda: '>${sm_last_cuda}'}}
    - {kind: unsupported-gpu, message: 'nvcc|ptxas|Unsupported gpu', facts: {sm: '<=72', cuda: false}}
  certainty: known
  values:
    <<: *architectures
    last: ["CUDA ${sm_last_cuda} was the last to support it", "newer toolkits have dropped it"]
  text: Remove `${subject}` from ${setting}, and keep only your own GPU's architecture.
  why: Your CUDA toolkit no longer supports it.
  check: "Then build in a new build folder. If your GPU is that old, you need an older toolkit: ${last}."
  cases:
    - when: {facts: {gpu_sm: '^${sm}$', sm_last_cuda: true}}
      text: "Use an older CUDA toolkit: ${sm_last_cuda} or before."
      why: Newer ones no longer support your GPU (`${subject}`).
      check: ""
  example: "nvcc fatal   : Unsupported gpu architecture 'compute_30'"
  near_miss: "nvcc fatal   : Unsupported gpu architecture 'compute_89'"

- id: gpu-architecture-not-resolved
  title: nvcc is given `native` or an empty architecture
  when: {kind: unsupported-gpu, subject: '^((compute|sm)_)?(native|all(-major)?|)$', message: '\W((compute|sm)_(native|all(-major)?)?|native|all(-major)?)\W'}
  certainty: known
  priority: specific
  text:
    cmake:
      - Set `CMAKE_CUDA_ARCHITECTURES` to ${gpu_sm}, for your GPU.
      - Set `CMAKE_CUDA_ARCHITECTURES` to your GPU's compute capability.
    default: Name your GPU's compute capability in the build's `-arch` flag.
  why: The build failed to detect your GPU, and left the architecture empty.
  check: "`nvidia-smi --query-gpu=compute_cap --format=csv` prints the number. Write it without the dot, as in `-arch=sm_86`."
  cases:
    - when: {message: '(compute|sm)_(native|all)'}
      text: Upgrade CMake to 3.24 or later.
      why: Older versions do not understand `native` or `all` as a GPU architecture.
      check: Or set `CMAKE_CUDA_ARCHITECTURES` to your GPU's compute capability without the dot, such as 86.
    - when: {message: 'native|all'}
      text: Upgrade the CUDA toolkit to 11.6 or later.
      why: This nvcc is too old for `-arch=native` and `-arch=all`.
      check: Or name your GPU's compute capability without the dot, as in `-arch=sm_86`.
  example: "nvcc fatal   : Unsupported gpu architecture 'compute_native'"
  near_miss: "nvcc fatal   : Unsupported gpu architecture 'compute_90'"

- id: cuda-host-compiler-too-new
  title: GCC or Clang is newer than the CUDA toolkit supports
  when:
    - {stage: [compile, configure], nearby: 'unsupported\s+GNU\s+version!\s+gcc\s+(versions\s+)?(later\s+than\s+(?P<newest>\d+(\.\d+)?))?'}
    - {stage: [compile, configure], nearby: 'unsupported\s+clang\s+version|version\s+\S+\s+of\s+the\s+host\s+compiler'}
    - {stage: [compile, configure], nearby: '(bits/(mathcalls|floatn[\w-]*)|stdlib|wchar)\.h\W[^\n]{0,30}error[^\n]{0,40}_Float(32|64|128)', log: 'nvcc|\.cu\b|(?i:cuda)'}
    - {message: 'is greater than the maximum required version by CUDA'}
  certainty: known
  priority: specific
  values:
    gcc_limit:
      - ${newest}
      - ${cuda_max_gcc}
    select:
      pip, setuptools: export CC=gcc-${gcc_limit} CXX=g++-${gcc_limit} CUDAHOSTCXX=g++-${gcc_limit}
      cmake: export CUDAHOSTCXX=g++-${gcc_limit}
      default: export NVCC_PREPEND_FLAGS="-ccbin g++-${gcc_limit}"
  text:
    apt: "Use GCC ${gcc_limit} for CUDA: run this, then build in a new build folder."
    default:
      - Install GCC ${gcc_limit} or older, and make it nvcc's host compiler (`-ccbin`).
      - Upgrade the CUDA toolkit, or give nvcc an older host compiler (`-ccbin`).
  run:
    apt: |-
      sudo apt install g++-${gcc_limit}
      ${select}
  why: Your compiler is too new for this CUDA toolkit.
  check: >-
    In CMake, the setting is `CMAKE_CUDA_HOST_COMPILER` (`CUDA_HOST_COMPILER` for FindCUDA). Or upgrade to a newer CUDA toolkit.
    `-allow-unsupported-compiler` only skips the check.
  cases:
    - when: [{facts: {os_family: macos}}, {nearby: 'Apple clang'}]
      text: Install an older Xcode that your CUDA toolkit supports, and select it with `xcode-select`.
      check: NVIDIA's installation guide for your CUDA version names it. CUDA 10.2 was the last for macOS.
    - when: {nearby: 'unsupported\s+clang|host\s+compiler\W+clang'}
      text:
        - Install Clang ${cuda_max_clang} or older, and make it nvcc's host compiler (`-ccbin`).
        - Upgrade the CUDA toolkit, or give nvcc an older Clang with `-ccbin`.
  source: https://github.com/ggml-org/llama.cpp/issues/10629
  example:
    - "/usr/local/cuda/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!"
    - |
      macOS 10.13, CUDA 9.0
      nvcc fatal   : The version ('90100') of the host compiler ('Apple clang') is not supported
  near_miss: "/usr/include/widget/config.h:32:2: error: #error unsupported platform"

- id: cuda-visual-studio-too-new
  title: Visual Studio is newer than the CUDA toolkit supports
  when:
    - {stage: [compile, configure], nearby: 'unsupported\s+Microsoft\s+Visual\s+Studio\s+version|STL1002|expected\s+CUDA\s+\d+\.\d+\s+or\s+newer'}
    - {stage: compile, message: 'calling a __host__ function\W+__(ceilf|floorf|copysignf?|roundf|truncf)\W'}
  certainty: known
  priority: specific
  # A PyTorch extension must be built with PyTorch's own CUDA version.
  text:
    setuptools: Install an older Visual Studio toolset that your CUDA supports, and build from its x64 Native Tools Command Prompt.
    default: Upgrade to a newer CUDA toolkit.
  why: Your Visual Studio is too new for your CUDA toolkit.
  check: >-
    Visual Studio 2022 17.10 needs CUDA 12.4 or newer. An older MSVC toolset works too: select it with `vcvars64.bat -vcvars_ver=14.29`, or `-T
    v142` for CMake. `-allow-unsupported-compiler` only skips the check.
  source:
    - https://github.com/kokkos/kokkos/pull/7064
    - https://github.com/davisking/dlib/issues/1560
  example: "C:\\CUDA\\v12.1\\include\\crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!"
  near_miss: "C:\\src\\config.h(15): fatal error C1189: #error:  unsupported Windows version"

- id: cuda-gcc-11-parameter-packs
  title: CUDA 11.5 cannot compile GCC 11's std::function
  when: {stage: [compile, configure], nearby: 'std_function\.h:\d+:\d+:\s+error:\s+parameter\s+packs\s+not\s+expanded'}
  certainty: known
  priority: specific
  text: Upgrade the CUDA toolkit to 11.7 or newer.
  why: nvcc 11.5, which Ubuntu 22.04 ships, cannot compile GCC 11's headers.
  check: >-
    Make sure that `/usr/bin/nvcc` is not the one that runs. Or install `g++-10` and use it as the host compiler (`-ccbin g++-10`, or
    `-DCMAKE_CUDA_HOST_COMPILER=g++-10`).
  source: https://github.com/NVIDIA/nccl/issues/650
  example: "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"
  near_miss: "src/signal.h:35:14: error: parameter packs not expanded with '...':"

- id: cuda-glibc-math-clash
  title: CUDA's math headers clash with glibc 2.41 or later
  when: {stage: [compile, configure], nearby: 'exception\s+specification\s+is\s+incompatible\s+with\s+that\s+of\s+previous\s+function\s+"(cospi|sinpi|rsqrt)f?"'}
  certainty: known
  priority: specific
  text: Upgrade to the newest CUDA toolkit.
  why: This one declares `sinpi`, `cospi` and `rsqrt` differently from glibc 2.41 and later.
  check: Or build in a container with an older distribution, such as NVIDIA's `nvidia/cuda` images.
  source:
    - https://github.com/NVIDIA/nccl/issues/1700
    - https://github.com/CHIP-SPV/chipStar/issues/1325
  example: '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
  near_miss: 'src/alloc.cuh(79): error: exception specification is incompatible with that of previous function "release"'

- id: nvcc-needs-cl
  title: nvcc cannot find Visual C++
  when: {message: 'Cannot find compiler \Wcl(\.exe)?\W in PATH|Error checking compiler version for cl|\Wwhere\W, \Wcl\W|Host compiler targets unsupported OS|Could not set up the environment for Microsoft Visual Studio|Microsoft Visual Studio configuration file \W\S+ could not be found|32.bit compilation is only supported'}
  certainty: known
  priority: specific
  text: Build from Visual Studio's "x64 Native Tools Command Prompt".
  why: nvcc needs the 64-bit `cl.exe` on `PATH`.
  check: If you have no such prompt, install the "Desktop development with C++" workload. `vcvars64.bat` sets up any prompt. MinGW cannot stand in.
  source: https://github.com/elda27/pydrr/issues/6
  example: "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
  near_miss: "nvcc fatal   : Cannot find input file 'kernel.cu'"

- id: nvcc-given-host-flag
  title: A host compiler's flag is passed straight to nvcc
  when:
    - {stage: compile, message: 'nvcc fatal\s*: Unknown option \W-?(?P<option>(W|f|m|openmp|EH|pthread|rdynamic|pedantic)[\w=,+.-]*)'}
    - {stage: compile, message: 'A single input file is required for a non-link phase'}
    - {stage: compile, message: 'nvcc fatal\s*: \W[^\n]*\W: expected a number'}
    - {stage: compile, message: 'nvcc fatal\s*: redefinition of argument \W(?P<repeated>[\w-]+)'}
  known_when: {message: 'Unknown option'}
  changes: project
  text:
    windows:
      - Pass `-${option}` to nvcc as `-Xcompiler -${option}`.
      - Put `-Xcompiler` before MSVC flags, such as `/bigobj`, on the nvcc command line.
    default:
      - Pass `-${option}` to nvcc as `-Xcompiler -${option}`.
      - Remove the stray word from the nvcc command line, often a broken flag or a path with a space.
  why:
    - nvcc does not take `-${option}` directly.
    - nvcc took it for a second input file.
  check: Or keep the host compiler's flags away from CUDA files; in CMake, wrap them in `$<$<COMPILE_LANGUAGE:CXX>:…>`.
  cases:
    - when: {facts: {repeated: true}}
      certainty: known
      text: Remove the second `${repeated}` option from the project's CUDA flags.
      why: nvcc refuses the duplicate.
      check: CMake adds `-std`, `-O` and `-ccbin` by itself; look in `CMAKE_CUDA_FLAGS` or `CUDA_NVCC_FLAGS`.
    - when: {message: 'expected a number'}
      text: Write `-O2` or `-O3` for nvcc, in place of a bare `-O`.
      why: nvcc expected a number here.
      check: A host flag that starts with `-m` or `-O`, such as `-march=native` or `-Ofast`, does the same, and needs `-Xcompiler` before it.
  source:
    - https://github.com/dmlc/decord/issues/65
  example:
    - |
      nvcc fatal   : Unknown option '-fPIC'
    - |
      nvcc fatal   : redefinition of argument 'std'
  near_miss: "nvcc fatal   : Unknown option '--threads'"

- id: nvcc-too-old-for-option
  title: nvcc is too old for an option that the build passes
  when: {stage: compile, message: 'nvcc fatal\s*: Unknown option \W-*(?P<option>threads|generate-dependencies-with-compile|forward-unknown-to-host-\w+|extended-lambda|expt-[\w-]+|allow-unsupported-compiler|compress-mode|list-gpu-\w+|MD|MMD)\b'}
  certainty: known
  text: Upgrade the CUDA toolkit.
  why: This `nvcc` is too old to know `${option}`.
  check: If you have a newer one, put its `bin` first on `PATH`, and set `CUDA_HOME`. `nvcc --version` shows which one runs.
  source: https://github.com/levihsu/OOTDiffusion/issues/65
  example: "nvcc fatal   : Unknown option '--threads'"
  near_miss: "nvcc fatal   : Unknown option '-fPIC'"

- id: nvcc-feature-flag
  title: CUDA code needs an nvcc feature flag
  when:
    - {stage: compile, message: '--(?P<feature>expt-relaxed-constexpr|(expt-)?extended-lambda)|requires separate compilation mode'}
    - {file: '^/usr/include/string\.h$', subject: '^memcpy$'}
  certainty: known
  priority: specific
  values: {flag: ["--${feature}", -rdc=true]}
  text: "Give nvcc `${flag}`: ${nvcc_flag_how}."
  run: ${nvcc_flag_command}
  why: This code uses a CUDA feature that is off by default.
  check: Before CUDA 11.5, or as the lasting fix, ${to_add_nvcc_flag}.
  cases:
    - when: {subject: '^memcpy$'}
      values: {flag: -D_FORCE_INLINES}
      text: Add `-D_FORCE_INLINES` to nvcc's flags.
      why: CUDA 7.5 and older clash with glibc 2.23.
      check: Or upgrade CUDA.
  example: "map.cu(9): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag"
  near_miss: 'map.cu(9): error: calling a __host__ function("load") from a __global__ function("run") is not allowed'

- id: gpu-architecture-too-low
  title: The code uses an intrinsic that the chosen GPU architecture lacks
  when:
    - {stage: compile, message: 'no instance of overloaded function "atomicAdd"', nearby: 'argument types are: \((double|(__|c10::)?[hH]alf2?) \*'}
    - {kind: undeclared-name, subject: '^(__(dp[24]a|ldg|h(add|sub|mul|fma|div|neg|gt|lt|eq)2?|nanosleep|reduce_\w+_sync|match_\w+_sync)|atomic\w+_(block|system))$'}
    - {stage: compile, message: 'requires \.target sm_(?P<needed_sm>\d+) or higher|only supported for sm_(?P<needed_sm>\d+) and up'}
    - {stage: compile, message: 'name followed by "::" must be a class or namespace|name must be a namespace name', nearby: 'wmma|nvcuda'}
    - {stage: compile, message: 'only allowed on the compute_(?P<needed_sm>\d+) architecture or above'}
    - {stage: configure, message: 'requires\s+(CC|compute\s+capability)\s+(?P<needed_capability>\d\.\d)\s+or\s+higher'}
  unless: [{kind: undeclared-name, facts: {cuda: '<10'}}, {nearby: '[hH]alf2? \*', facts: {cuda: '<10'}}]
  certainty: known
  priority: specific
  values:
    <<: *architectures
    floor: ["`sm_${needed_sm}` or later", "compute capability ${needed_capability}", "a higher compute capability (6.0 for `atomicAdd` on doubles, 6.1 for `__dp4a`, 7.0 for half atomics and tensor cores)"]
  text: "Compile only for your own GPU's architecture: set it in ${setting}."
  why: The build also targets GPUs that are too old for this code.
  check: It needs ${floor}; for example, `-arch=sm_75`. If your GPU is older, it cannot run this code.
  source: https://github.com/gunrock/gunrock/issues/460
  example: |
    sum.cu(12): error: no instance of overloaded function "atomicAdd" matches the argument list
                argument types are: (double *, double)
  near_miss: |
    sum.cu(12): error: no instance of overloaded function "atomicAdd" matches the argument list
                argument types are: (Cell *, Cell)

- id: cuda-api-removed
  title: The code uses a CUDA feature that newer toolkits removed
  when: {stage: compile}
  certainty: known
  priority: specific
  changes: project
  cases:
    - when: {message: 'texture is not a template|\W(cuda(Bind|Unbind)Texture\w*|textureReference)\W|\Wtexture\W (does not name a type|is undefined)'}
      text: Build with CUDA 11.8 or older.
      why: CUDA 12 removed texture references, which this code uses.
      check: Or use a version of the project that supports CUDA 12. To port it, replace `texture<…>` with `cudaTextureObject_t`.
    - when: {message: 'Instruction \W(shfl|vote)\W without \W\.sync\W|identifier "__(shfl(_up|_down|_xor)?|ballot|any|all)" is undefined'}
      text: Use the `_sync` warp functions, such as `__shfl_down_sync`, with `0xffffffff` as the first argument.
      why: The old ones do not exist from compute capability 7.0 on.
    - when: {message: '__CUDACC_VER__ is no longer supported'}
      text: "Upgrade the library with this header: Eigen to 3.3.5, or Boost to 1.65.1 or later."
      why: CUDA 9 removed `__CUDACC_VER__`.
      check: Or use `__CUDACC_VER_MAJOR__` in its place.
    - when: {message: 'function "atomicAdd\(double \*, double\)" has already been defined'}
      text: Remove the project's own `atomicAdd` for doubles.
      why: CUDA has had one since version 8.
      check: For old GPUs, keep it under `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600`.
    - when: {message: ['cudaDeviceProp', '\W(clockRate|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled)\W']}
      text: Build with CUDA 12.
      why: CUDA 13 removed this field from `cudaDeviceProp`.
      check: To port the code, read it with `cudaDeviceGetAttribute`.
    - when: {message: 'namespace "cub" has no member "(Min|Max|Sum|Equality|(Transform|Counting|Constant)InputIterator|DiscardOutputIterator|LaneId)"'}
      text: Use the latest version of the project, or build with CUDA 12.
      why: The CUB of CUDA 13 removed `cub::${subject}`.
      check: To port the code, use `cuda::minimum`, `cuda::maximum`, `cuda::std::plus` and Thrust's iterators.
    - when: {message: 'CUB requires a definition of CUB_NS_QUALIFIER'}
      text: Use the latest version of the project, or build with CUDA 11.4.
      why: This code wraps CUB in a way that later toolkits reject.
      check: To port it, define `CUB_NS_QUALIFIER`, or remove `CUB_NS_PREFIX` and `CUB_NS_POSTFIX`.
    - when: {message: 'namespace "thrust" has no member|is not a member of \Wthrust'}
      certainty: possible
      text: Add the Thrust header for this name, such as `#include <thrust/sort.h>` for `thrust::sort`.
      why: Newer Thrust headers no longer include each other.
      check: "`thrust::device` is in `<thrust/execution_policy.h>`. If no header has the name, the project needs an older CUDA toolkit."
    - when: {message: 'THRUST_IGNORE_CUB_VERSION_CHECK|version of CUB in your include path is not compatible'}
      text: Take the project's own copy of CUB off the include path.
      why: Since CUDA 11, the toolkit has its own CUB.
      check: Or define `THRUST_IGNORE_CUB_VERSION_CHECK`.
    - when: {kind: undeclared-name, subject: '^(cusparse[SDCZ](csrmm2?|csrmv|csrgemm|csr2csc|gemmi|csrsv2?_\w+|csrsm2?_\w+)|cusparse(SolveAnalysisInfo|HybMat)_t|csrsv2Info_t|CUSPARSE_(CSRMV_ALG1|MV_ALG_DEFAULT|MM_ALG_DEFAULT))$'}
      text: Build with the older CUDA toolkit that the project lists.
      why: CUDA 11 or 12 removed `${subject}`.
      check: Or use a newer version of the project.
    - when: {kind: undeclared-name, subject: '^CUBLAS_DATA_(HALF|FLOAT)$'}
      text: Replace `CUBLAS_DATA_HALF` with `CUDA_R_16F`, and `CUBLAS_DATA_FLOAT` with `CUDA_R_32F`.
      why: CUDA 8 renamed them.
    - when: {kind: header-not-found, subject: '^(dynlink_)?(nvcuvid|cuviddec|nvEncodeAPI)\.h$'}
      text: Download NVIDIA's Video Codec SDK, and add its headers to the include path.
      why: Since CUDA 10, `${subject}` is not in the toolkit.
      check: Or turn the project's video option off (`-DWITH_NVCUVID=OFF` for OpenCV).
  source: https://github.com/PointCloudLibrary/pcl/issues/5995
  example:
    - "resize.cu(32): error: texture is not a template"
    - 'reduce.cu(7): error: identifier "__shfl_down" is undefined'
    - |
      reduce.cu(7): error: namespace "cub" has no member "Max"
  near_miss: "resize.cu(32): error: Image is not a template"

- id: cudnn-version
  title: The code is written for another cuDNN version
  when:
    - {kind: undeclared-name, subject: '^(CUDNN_[A-Z]|cudnn[A-Z])'}
    - {kind: compile-error, message: '(too (few|many) arguments|cannot convert|invalid conversion|incompatible with parameter)[^\n]*\bcudnn[A-Z]|\bcudnn[A-Z]\w+_t\W is incompatible'}
    - {kind: compile-error, message: 'too (few|many) arguments in function call', file: '(?i)cudnn'}
  unless:
    - {subject: '^(cudnn(Handle|Status)_t|CUDNN_(CHECK|CALL)\w*)$'}
    - {prose: '(USE|WITH|ENABLE)_CUDNN(:BOOL)?=(OFF|0)\b'}
  priority: specific
  cases:
    - when: {message: 'too few arguments[^\n]*cudnnSetConvolution2dDescriptor'}
      certainty: known
      text: Add `CUDNN_DATA_FLOAT` as the last argument of this call.
      why: This code is for cuDNN 5; version 6 added that argument.
      check: Or use a newer version of the project, or build with its cuDNN option off.
    - when: {kind: compile-error}
      text: Install the cuDNN version that the project lists.
      why: This code is written for another one than yours.
      check: "`CUDNN_MAJOR` in `cudnn_version.h` shows yours. Or use a newer version of the project, or build with its cuDNN option off."
    - when: {subject: 'SPECIFY_WORKSPACE_LIMIT|PREFER_FASTEST|NO_WORKSPACE|^cudnnGetConvolution\w+Algorithm$|Preference_t$|^cudnnSetRNNDescriptor(_v5)?$'}
      certainty: known
      text: Use a version of the project that supports cuDNN 8.
      why: cuDNN 8 removed `${subject}`.
      check: Or downgrade to cuDNN 7.6, or build with the cuDNN option off. To port the code, call the `_v7` functions.
    - when: {subject: '^cudnn(RNN(Forward(Training|Inference)|Backward(Data|Weights))(Ex)?|SetRNNDescriptor_v6|GetRNN(Workspace|Params|TrainingReserve)Size|GetRNNLinLayer\w+)$'}
      certainty: known
      text: Downgrade to cuDNN 8.
      why: cuDNN 9 removed `${subject}`.
      check: Or upgrade to a version of the project that supports cuDNN 9.
    - text: Upgrade cuDNN to the version that the project lists.
      why: Your cuDNN headers do not have `${subject}`.
      check: "`CUDNN_MAJOR` in `cudnn_version.h` or `cudnn.h` shows the version; look for an older copy too. Or build with the cuDNN option off."
  source:
    - https://github.com/BVLC/caffe/issues/6970
    - https://github.com/dannyblueliu/YOLO-Face-detection/issues/7
    - https://github.com/tbennun/cudnn-training/issues/22
  example:
    - "conv.cpp:131:7: error: 'CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT' was not declared in this scope"
    - "conv.cpp:90:7: error: 'CUDNN_TENSOR_OP_MATH' was not declared in this scope"
    - |
      src/conv.c:40:5: error: too few arguments to function 'cudnnSetConvolution2dDescriptor'
    - |
      src/cudnn_pool.cu(31): error: too few arguments in function call
  near_miss:
    - |
      conv.cpp:90:7: error: 'cudnn_handle' was not declared in this scope
    - |
      I build with USE_CUDNN=0.
      ```
      rnn.cu(40): error: identifier "cudnnRNNDescriptor_t" is undefined
      ```

- id: cuda-toolkit-too-old
  title: The code uses a name that came with a newer CUDA toolkit
  when:
    - {kind: undeclared-name, subject: '^(cuda(Graph|MallocAsync|FreeAsync|MemPool|StreamCapture|StreamGetCapture|Launch(Config|Attribute|KernelEx|HostFunc)|Mem(ory)?Advise|DevAttr)\w*|CUBLAS_(COMPUTE|TF32|STATUS|GEMM|TENSOR)\w*|CUBLASLT_\w+|cublas(ComputeType_t|GemmEx|Lt\w+|GetStatusString|SetWorkspace)|__cvta_\w+|CUDA_R_\w+|CU_(DEVICE_ATTRIBUTE|MEM)_\w+|CUmem\w+|__nv_(bfloat16|fp8)\w*|__(shfl\w*|any|all|ballot)_sync|__h(max|min)2?|__activemask|cuda(Host|Func|Device|Stream|Event|Get|Memcpy|Mem)[A-Z]\w+|__syncwarp|CUSPARSE_SP\w+|CURAND_STATUS_\w+|nvmlDevice\w+|cudaError[A-Z]\w+)$'}
    - {kind: header-not-found, subject: '^(cuda_(bf16|fp8|fp4)\.h|cooperative_groups/\w+\.h)$'}
  unless: {subject: '^cuda(GetErrorString|GetLastError|GetDevice(Count|Properties)?|DeviceSynchronize|Memcpy(HostToDevice|DeviceToHost|Async)|StreamSynchronize|DeviceProp)$'}
  priority: specific
  text: Upgrade the CUDA toolkit to the version that the project lists.
  why: Yours is too old to have `${subject}`.
  check: If a newer toolkit is installed, an older one comes first; compare `nvcc --version` with the include folders on the compile line.
  source: https://github.com/NVlabs/instant-ngp/issues/1030
  example: "gemm.cu(41): error: identifier \"CUBLAS_COMPUTE_32F\" is undefined"
  near_miss: "gemm.cu(41): error: identifier \"cuda_stream\" is undefined"

- id: cuda-host-compiler-mismatch
  title: nvcc fails inside the host compiler's own headers, or on CMake's test program
  when:
    - {tool: nvcc, kind: [compile-error, undeclared-name], file: '/include/c\+\+/|/lib/gcc/|^/usr/include/(\w+-linux-gnu/)?bits/|(?i:MSVC[/\\][\d.]+[/\\]include|Windows Kits)'}
    - {kind: compiler-not-usable, message: 'The\s+CUDA\s+compiler[\s\S]*not\s+able\s+to\s+compile|CUDA\s+compiler\s+identification\s+source', nearby: '(/include/|\\include\\)\S+?(\(\d+\)|:\d+)\S*\s+error'}
    - {message: 'cudafe\+\+\W died with status 0xC0000(005|409)'}
    - {kind: [compile-error, compiler-crashed], file: '/c\+\+/[\d.]+/(chrono|bits/basic_string\.tcc|tuple)$', log: 'nvcc|\.cu\b'}
    - {kind: compile-error, message: '_M_set_sharable\(\)[^\n]*without object'}
  priority: fallback
  text: Upgrade to a newer CUDA toolkit.
  why:
    windows: This one seems not to support your MSVC version.
    default: This one seems not to support your GCC version.
  check:
    windows: Or install an older MSVC toolset, and select it (`-T v142` for CMake).
    default: Or install an older GCC, and select it with `-ccbin` (`CMAKE_CUDA_HOST_COMPILER` in CMake).
  cases:
    - when: {message: '_M_set_sharable'}
      certainty: known
      text: Upgrade the CUDA toolkit.
      why: This is a bug in the nvcc of CUDA 10.1.
      check: ""
    - when: {message: 'cudafe'}
      text: Build from the x64 Native Tools Command Prompt, not the x86 one.
      why: nvcc crashes like this with the 32-bit `cl.exe`.
      check: Or upgrade the CUDA toolkit, or select an older MSVC toolset.
    - when: {file: 'Windows Kits'}
      text: Select a newer Windows SDK (`CMAKE_SYSTEM_VERSION` in CMake).
      why: nvcc cannot compile this SDK's headers.
      check: Or upgrade the CUDA toolkit.
  source:
    - https://github.com/NVIDIA/nccl/issues/102
    - https://github.com/yuxumin/PoinTr/issues/38
  example:
    - |
      /usr/lib/gcc/x86_64-linux-gnu/5/include/avx512fintrin.h(9220): error: argument of type "const void *" is incompatible with parameter of type "const float *"
    - |
      /usr/include/c++/7/bits/basic_string.tcc:1067:16: error: cannot call member function 'void std::basic_string<char16_t>::_Rep::_M_set_sharable()' without object
  near_miss: 'src/gather.cu(92): error: argument of type "const void *" is incompatible with parameter of type "const float *"'

- id: nvcc-host-compiler-missing
  title: nvcc cannot run the host compiler that it was given
  when: {tool: nvcc, message: 'Failed to preprocess host compiler properties'}
  known_when: {nearby: 'No such file or directory|cc1plus'}
  text: Install the `g++` that the build gives to nvcc.
  why: nvcc could not run its host compiler.
  check: >-
    A `gcc` without the `g++` of the same version is not enough. Or correct the `-ccbin` flag (`CMAKE_CUDA_HOST_COMPILER` in CMake, `CC` for
    PyTorch extensions).
  example: |
    g++-8: No such file or directory
    nvcc fatal   : Failed to preprocess host compiler properties.
  near_miss: "nvcc fatal   : Cannot find input file 'kernel.cu'"

- id: cuda-parts-mixed
  title: The build mixes parts of two CUDA toolkits
  when:
    - {stage: [compile, configure], nearby: 'Unsupported \.version [\d.]+; current version is'}
    - {stage: configure, message: 'FindCUDA\s+says\s+CUDA\s+version\s+is|Found\s+two\s+conflicting\s+CUDA\s+(installs|versions)'}
    - {stage: compile, message: 'CUDA compiler and CUDA toolkit headers are incompatible'}
  unless: {nearby: 'application ptx input'}  # The driver's compiler, at run time.
  certainty: known
  priority: specific
  text: Put one CUDA toolkit's `bin` first on `PATH`, and set `CUDA_HOME` to that toolkit.
  why: The build mixes parts of two toolkits.
  check: >-
    Then use a new build folder; set `CMAKE_CUDA_COMPILER` too. On Ubuntu, the other toolkit is often the `nvidia-cuda-toolkit` package in
    `/usr/bin`.
  source: https://github.com/conda-forge/cudatoolkit-dev-feedstock/issues/66
  example: "ptxas /tmp/kernel.ptx, line 9; fatal   : Unsupported .version 8.4; current version is '7.5'"
  near_miss: "ptxas /tmp/kernel.ptx, line 9; fatal   : Parsing error near '.foo': syntax error"

- id: cuda-code-given-to-host-compiler
  title: CUDA code is compiled by the host compiler
  when:
    - {kind: undeclared-name, subject: '^(threadIdx|blockIdx|blockDim|gridDim|__(global|device|host|shared|syncthreads)(__)?)$', tool: [gcc, clang, cl]}
    - {kind: compile-error, message: 'expected (primary-)?expression|C2059', nearby: '\w\s*<<<[^\n]*>>>', tool: [gcc, clang, cl]}
  certainty: known
  changes: project
  text: Move this code into a `.cu` file, and compile it with `nvcc`.
  why: It is CUDA code, but the C++ compiler got it.
  check: Or pass `-x cu` to nvcc. In CMake, enable the `CUDA` language.
  example: "scale.cpp:4:11: error: 'threadIdx' was not declared in this scope"
  near_miss: "scale.cpp:4:11: error: 'threadCount' was not declared in this scope"
