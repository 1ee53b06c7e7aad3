# Linking and loading the CUDA libraries, cuDNN, NCCL and TensorRT.

- id: cudnn-7-functions
  title: The cuDNN library is older than its version 7 headers
  when:
    kind: [undefined-symbol, symbol-not-found]
    symbol: '^_?cudnn(\w*CTCLoss\w*|\w+Algorithm_v7|\w+AlgorithmMaxCount|[SG]etConvolution(GroupCount|MathType)|RestoreDropoutDescriptor|SetRNNMatrixMathType)$'
  unless:
    - symbol: '^_?cudnn(Create|Destroy|CreateTensorDescriptor|GetErrorString)$'
    - symbol: '_v[89]$'
  certainty: known
  priority: specific
  text: Remove the old cuDNN from your library path, then do a clean rebuild.
  why: '`${symbol}` came with cuDNN 7, so the libcudnn in use is older than the headers.'
  check:
    windows: '`where.exe cudnn*.dll` and `conda list cudnn` show the copies.'
    default: "`find / -name 'libcudnn*'` and `conda list cudnn` show the copies. Put the folder of the newer one first."
  source: [https://github.com/apache/mxnet/issues/12244, https://github.com/pytorch/pytorch/issues/10117]
  example: |
    conv.cc:(.text+0x61): undefined reference to `cudnnSetConvolutionMathType'
  near_miss: |
    conv.cc:(.text+0x61): undefined reference to `cudnnCreate'
    conv.cc:(.text+0x93): undefined reference to `cudnnSetConvolutionMathType'

- id: cudnn-version-differs
  title: cuDNN's headers and library are different versions
  when:
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^_?cudnn[A-Z]\w+'
    - stage: [gpu-start, load]
      message: 'Loaded runtime CuDNN library|cuDNN version (mismatch|incompatibility)|CUDNN_STATUS_(SUBLIBRARY_)?VERSION_MISMATCH|libcudnn\w*\.so[.\d]*: undefined symbol'
  unless:
    - symbol: '^_?cudnn(Create|Destroy|CreateTensorDescriptor|GetErrorString)$'
    - symbol: '^_?cudnn(\w*CTCLoss(Descriptor)?|\w+Algorithm_v7|\w+AlgorithmMaxCount|[SG]etConvolution(GroupCount|MathType)|RestoreDropoutDescriptor|SetRNNMatrixMathType)$'
    - facts: {provider_linked: 'no'}
  known_when:
    stage: [gpu-start, load]
  priority: specific
  text: Install the cuDNN version that the code was compiled with, and take other copies out of `${library_path}`.
  why: The cuDNN in use is an older or different version.
  check: It needs the same major version, and at least the same minor version. conda and PyTorch bring their own copies, which may be found first.
  cases:
    - when: {message: 'Loaded runtime CuDNN library: (?P<loaded>\d+\.\d+)[^\n]*compiled with: (?P<wanted>\d+\.\d+)', facts: {loaded: '<${wanted}'}}
      text: Upgrade cuDNN to ${wanted}, and take other copies out of `${library_path}`.
      why: The older cuDNN ${loaded} is loaded instead of the one that the code was compiled with.
  source: [https://github.com/tensorflow/tensorflow/issues/24828, https://github.com/NVIDIA/caffe/issues/25]
  example:
    - |
      conv.cc:(.text+0x61): undefined reference to `cudnnBackendExecute'
    - |
      E cuda_dnn.cc:359] Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.
  near_miss: |
    conv.cc:(.text+0x61): undefined reference to `net::CuDNNConv::Get()'

- id: cuda-runtime-not-linked
  title: The CUDA runtime is not linked
  when:
    kind: undefined-symbol
    symbol: '^_?(cuda(Malloc|Free|Memcpy|GetErrorString|GetLastError|SetDevice|GetDeviceCount|DeviceSynchronize|LaunchKernel)|__cuda(Un)?[rR]egisterFatBinary)$'
  unless:
    facts: {provider_linked: 'yes'}
  certainty: known
  values:
    remedy:
      cmake: add `find_package(CUDAToolkit REQUIRED)` and link the target to `CUDA::cudart` (`-lcudart`)
      msvc, msbuild: add `cudart.lib` from `%CUDA_PATH%\lib\x64` to the linker's inputs, and build for x64
      default: add `-L/usr/local/cuda/lib64 -lcudart` at the end of the link command
  text: 'Link the CUDA runtime: ${remedy}.'
  why: '`${symbol}` is in it, and only nvcc links it by itself.'
  example: |
    main.cpp:(.text+0x1f): undefined reference to `cudaMalloc'
  near_miss: |
    main.cpp:(.text+0x1f): undefined reference to `cudaMallocImage'

- id: cuda-device-link
  title: Relocatable device code has no device-link step
  when:
    - kind: [undefined-symbol, symbol-not-found]
      symbol: '^_?__cudaRegisterLinkedBinary|^__fatbinwrap_'
    - message: 'Unresolved extern function'
  certainty: known
  priority: specific
  changes: project
  text:
    cmake: Set the target's `CUDA_SEPARABLE_COMPILATION` and `CUDA_RESOLVE_DEVICE_SYMBOLS` properties to `ON`.
    default: Compile with `-rdc=true`, and link with `nvcc`.
  why: GPU code that is shared between files needs a device-link step.
  check: To keep your own linker, give it the object from `nvcc -dlink`, and `-lcudadevrt`.
  example: |
    step.cudafe1.cpp:(.text+0x9c): undefined reference to `__cudaRegisterLinkedBinary_39_step_cu_1a2b'
  near_miss: |
    step.cudafe1.cpp:(.text+0x9c): undefined reference to `register_step'

- id: cuda-libraries-differ
  title: CUDA libraries from two releases are mixed
  when:
    - kind: symbol-not-found
      symbol: '^_*(nvJitLink|nccl[A-Z]|cuda[A-Z]|cublas|cusparse|cusolver|cufft|cupti|nvrtc|free_gemm_select)'
    - stage: link
      message: 'newer than toolkit'
    - stage: load
      message: 'version .?lib(cublas|cublasLt|cudart|nvJitLink|cusparse|cupti)\.so'
    - kind: undefined-symbol
      symbol: '^__cuda((Push|Pop)CallConfiguration|RegisterFatBinaryEnd)$|^cuda(GetDeviceProperties_v2|ConfigureCall|SetupArgument)|@+lib(cu|nv)\w+\.so'
  unless:
    - symbol: '^_?(__cudaRegisterLinkedBinary|__cudaRegisterFatBinary$|cudaMalloc$)'
    - nearby: 'needed by \S+, not found'
  known_when:
    - message: 'nvJitLink|nccl|libcublasLt|CallConfiguration|RegisterFatBinaryEnd'
  priority: specific
  text: 'Take the other CUDA out of `LD_LIBRARY_PATH`: run this, then try again in the same terminal.'
  run: unset LD_LIBRARY_PATH
  why: NVIDIA libraries from two CUDA versions are mixed.
  check: With pip, reinstall the framework so that its `nvidia-*` packages match. Rebuild your own code with the `nvcc` of the same CUDA version. `ldd` shows where each library comes from.
  cases:
    - when:
        - {stage: link}
        - {symbol: '^__cuda'}
      text: Rebuild from clean, with `nvcc` and the CUDA libraries from the same CUDA version.
      why: Parts of two CUDA versions are mixed.
      check: For a PyTorch extension, `nvcc --version` must match `torch.version.cuda`.
  source: [https://github.com/pytorch/pytorch/issues/111469, https://github.com/rwth-i6/returnn/issues/1802]
  example: |
    ImportError: /venv/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12
  near_miss: |
    ImportError: /venv/ops/_C.so: undefined symbol: launch_cuda_kernel

- id: libcuda-for-linking
  title: The linker cannot find the driver's libcuda
  when:
    - kind: library-not-found
      message: '-l(cuda|nvidia-ml)(\s|:|$)'
    - stage: link
      nearby: 'libcuda\.so\.1, needed by'
  certainty: known
  priority: specific
  text: "Link against the CUDA toolkit's stubs: ${in_same_terminal}."
  run: export LIBRARY_PATH=/usr/local/cuda/lib64/stubs:$LIBRARY_PATH
  why: This library comes with the NVIDIA driver, and the linker cannot find it.
  check: Never put the stubs in `LD_LIBRARY_PATH` when you run the program. If the driver has only `libcuda.so.1`, a `libcuda.so` symlink to it in a folder of your own works too.
  cases:
    - when: {nearby: 'libcuda\.so\.1, needed by'}
      values: {flag: '-Wl,--allow-shlib-undefined'}
      text: "Let the linker skip the driver's library: ${link_flag_how}."
      run: ${link_flag_command}
      why: '`libcuda.so.1` comes with the NVIDIA driver, and is needed only at run time.'
      check: Or make a `libcuda.so.1` symlink to the file in `/usr/local/cuda/lib64/stubs`, and give `-Wl,-rpath-link` its folder.
  tried: '\bstubs\b'
  example: |
    /usr/bin/ld: cannot find -lcuda
  near_miss: |
    /usr/bin/ld: cannot find -lcudart

- id: cuda-library-path
  title: The CUDA libraries are not on the linker's path
  when:
    kind: library-not-found
    message: '(-l|\b)(?P<name>cudart(_static)?|cudadevrt|cublas(Lt)?|curand|cufft|cusparse|cusolver|nvrtc|nvToolsExt|culibos|cudnn|nccl|nvinfer\w*|nvonnxparser|nvparsers|nvcuvid|npp[a-z]+)(\.lib|\s|:|$)'
  known_when:
    facts: {name: '^cu(dart|dadevrt|rand|blas|dnn)|^nvinfer'}
  priority: specific
  text:
    windows: Add `%CUDA_PATH%\lib\x64` to the linker's library folders.
    default: "Add CUDA's library folder to the link path: ${in_same_terminal}."
  run:
    windows: []
    conda-env: export LIBRARY_PATH=$CONDA_PREFIX/lib:/usr/local/cuda/lib64:$LIBRARY_PATH
    pacman: export LIBRARY_PATH=/opt/cuda/lib64:$LIBRARY_PATH
    default: export LIBRARY_PATH=/usr/local/cuda/lib64:$LIBRARY_PATH
  why: The linker cannot find NVIDIA's `${name}`.
  check:
    windows: If the file is not there, install the full CUDA toolkit.
    default: Change the folder if your toolkit is elsewhere. `-L/usr/local/cuda/lib64` in the link flags does the same. If the file is not there, install the full CUDA toolkit.
  cases:
    - when: {facts: {name: '^nppi$'}}
      text: Link `nppial`, `nppicc`, `nppig` and the other `nppi*` libraries instead of `nppi`.
      why: CUDA 9 split that library.
      check: Or upgrade the project that still asks for it.
    - when: {facts: {name: '^nvcuvid$'}}
      text: Add the `Lib` folder of NVIDIA's Video Codec SDK to the library path.
      why: '`nvcuvid` is not part of the CUDA toolkit.'
      check: On Linux, use the SDK's `stubs` folder. A container needs `NVIDIA_DRIVER_CAPABILITIES=all`.
    - when: {facts: {name: '^(cudnn|nccl|nvinfer|nvonnx|nvparsers)'}}
      text: Install NVIDIA's `${name}`, and add its `lib` folder to the linker's library path (`-L`).
      why: It is a separate download from the CUDA toolkit.
      check: If you have only a file with a number after `.so`, install the development package too.
  example: |
    /usr/bin/ld: cannot find -lcudart
  near_miss: |
    /usr/bin/ld: cannot find -lcuda

- id: cuda-library-not-loaded
  title: A CUDA library of the required version is not found at run time
  when:
    - {kind: shared-library-not-found, subject: '(?i)^(.*[/\\])?(lib)?(cudart|cublas(Lt)?|cupti|nvrtc|nvJitLink|npp[a-z]+)(\.so\.|64_)((?P<major>1[1-9])|(?P<old>10|[6-9])(\.?(?P<minor>\d))?)'}
    - {kind: shared-library-not-found, subject: '(?i)^(.*[/\\])?(lib)?(cudart|cublas(Lt)?|curand|cufftw?|cusparse(Lt)?|cusolver|cupti|nvrtc(-builtins)?|nvToolsExt|nvJitLink|nvjpeg|npp\w+|nccl)(64_\w+\.dll|\.so|[.\d]*\.dylib)'}
  unless: {message: 'Error loading \S*torch\W+lib\W'}
  known_when: {facts: {cuda: true, wanted: true}}
  priority: specific
  values:
    folder:
      windows: its `bin` folder
      default: its `lib64` folder
    wanted: ['${major}', '${old}.${minor}', '${old}']
  text:
    - Install CUDA ${wanted}, and add ${folder} to `${library_path}`.
    - Install the CUDA toolkit version that this package was built for, and add ${folder} to `${library_path}`.
  why: The package needs `${subject_name}`, which other CUDA versions do not have.
  check: Or install the build of the package that matches your CUDA version. Without an NVIDIA GPU, use the CPU build.
  cases:
    # PyTorch's packages bring their own CUDA libraries, so the system's toolkit is not what they lack.
    - when: {subject: '\.so', nearby: 'torch(audio|vision)[/\\]'}
      certainty: possible
      text: Reinstall torch, torchvision and torchaudio together, with one command from pytorch.org.
      why: They must be built for the same CUDA version, and yours are not.
      check: Uninstall them first. Rebuild any other extension against the new torch.
    - when: {subject: '\.so', nearby: 'from torch\._C import|_load_global_deps'}
      certainty: possible
      text: &reinstall_torch Reinstall PyTorch with the command from pytorch.org, in a new environment.
      why: &incomplete_torch It brings `${subject_name}` in one of its `nvidia-*` packages, which is missing or broken.
      check: &without_nvidia Without an NVIDIA GPU, choose the CPU build. A PyTorch that you built yourself needs the folder of that file in `LD_LIBRARY_PATH`.
    - when: {subject: '^libcudart\.so', nearby: '\b(import|from) [\w.]*(\b_C|\b_ext|_cuda)\b|torch\.ops\.load_library', log: '(?i)torch|vllm|flash.att|mmcv'}
      certainty: possible
      text: Install this extension's build for the same CUDA version as your PyTorch, or rebuild it from source.
      why: It needs `${subject_name}`, which your PyTorch does not bring.
      check: '`torch.version.cuda` shows your version. Or install the PyTorch build for the CUDA version of the extension.'
    - when:
        - {subject: '\.so', log: '(\$|#) ?sudo (python|\./)'}
        - {subject: '\.so', prose: '\b(file|library|it) (is (present|there)|(does )?exists?)\b|\bset LD_LIBRARY_PATH|pycharm'}
      certainty: possible
      text: Put the folder of `${subject_name}` in a file in `/etc/ld.so.conf.d`, then run `sudo ldconfig`.
      why: '`LD_LIBRARY_PATH` does not reach programs that `sudo`, an IDE or a service starts.'
      check: If your file has another number, install the CUDA version that this build needs, or the build that matches your CUDA version.
    - {when: {subject: '\.so\.10$', facts: {cuda: '==10.0', old: true}}, values: {wanted: '10.1'}}
    - when: {subject: '\.so', facts: {cuda: '==${wanted}'}}
      certainty: possible
      text: "Add CUDA's `lib64` folder to `LD_LIBRARY_PATH`: run this, then try again in the same terminal."
      run: export LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH
      why: You have CUDA ${wanted}, but `${subject_name}` is not found.
      check: If the file is not in that folder, search the disk for it, or install CUDA ${wanted} in full. Your minor version may differ from the one that the package needs.
    - when: {subject: '\.dll', facts: {cuda: '==${wanted}'}}
      certainty: possible
      text: Add the `bin` folder of CUDA ${wanted} to `PATH`, then restart your terminal or IDE.
      why: You have that version, but Windows does not find `${subject_name}`.
      check: If the file is not in that folder, install CUDA ${wanted} in full. The program must be 64-bit.
    - {when: {subject: '\.dll'}, values: {folder: its `bin` folder, library_path: PATH}}
  source: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  example:
    - |
      ImportError: libcublas.so.11: cannot open shared object file: No such file or directory
    - |
      The file exists in /usr/local/cuda/lib64.
      ImportError: libcurand.so.10: cannot open shared object file: No such file or directory
    - |
      from torch._C import *
      ImportError: libcusparseLt.so.0: cannot open shared object file: No such file or directory
    - |
      With torch 2.8:
          import warp._C
      ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory

- id: cudnn-not-loaded
  title: cuDNN of the required version is not found at run time
  when:
    stage: [load, gpu-start]
    message: '(?P<name>(lib)?cudnn\w*?(64_|\.so\.)(?P<major>\d+)(\.dll)?)'
  unless:
    - kind: [symbol-not-found, version-not-found]
    - message: 'WinError 1455|undefined symbol|Error: lib(cuda|nvrtc|cublas)'
    - message: 'Error loading \S*torch\W+lib\W'
  certainty: known
  priority: specific
  values: {folder: {windows: '`bin`', default: '`lib`'}}
  text: Install cuDNN ${major} for your CUDA version, and add its ${folder} folder to `${library_path}`.
  why: '`${name}` is part of it, and other cuDNN versions do not have it.'
  check: cuDNN is a separate download from CUDA. If pip installed it, the folder is in `site-packages/nvidia/cudnn`. Or use a release of the package that was built for the cuDNN that you have.
  cases:
    - when: {subject: '^libcudnn\.so', nearby: 'from torch\._C import|_load_global_deps'}
      certainty: possible
      text: *reinstall_torch
      why: *incomplete_torch
      check: *without_nvidia
    - {when: {message: '\.dll'}, values: {folder: '`bin`', library_path: PATH}}
  source: [https://github.com/yeyupiaoling/Whisper-Finetune/issues/16, https://github.com/PaddlePaddle/Paddle/issues/54767]
  example: |
    ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libdnnl.so.3: cannot open shared object file: No such file or directory

- id: cudnn-needs-zlib
  title: cuDNN 8 on Windows needs zlibwapi.dll
  when:
    stage: [load, gpu-start]
    message: 'zlibwapi\.dll'
  certainty: known
  priority: specific
  text: Put the 64-bit `zlibwapi.dll` from cuDNN's installation guide in a folder on `PATH`.
  why: cuDNN 8 for Windows needs it, but does not include it.
  source: [https://github.com/NickSwardh/YoloDotNet/issues/18, https://github.com/microsoft/onnxruntime/issues/17510]
  example: |
    Could not locate zlibwapi.dll. Please make sure it is in your library path!
  near_miss: |
    The code execution cannot proceed because zlib1.dll was not found.

- id: tensorrt-not-loaded
  title: TensorRT of the required version is not found at run time
  when:
    kind: shared-library-not-found
    subject: '(lib)?(nvinfer\w*|nvonnxparser\w*|nvparsers|myelin)\.(so|dll)'
  certainty: known
  priority: specific
  text: Install the TensorRT version that has `${subject_name}`, and add its `lib` folder to `${library_path}`.
  why: The program was built for that version.
  check: TensorRT's Python package must have the same version. After a TensorRT or JetPack upgrade, rebuild the program.
  source: [https://github.com/open-mmlab/mmdeploy/issues/2594, https://github.com/onnx/onnx-tensorrt/issues/257]
  example: |
    ImportError: libnvinfer.so.8: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libinfer.so.8: cannot open shared object file: No such file or directory

- id: gpu-provider-not-loaded
  title: A GPU plug-in cannot load the CUDA libraries on Windows
  when:
    stage: load
    message: ['(?i)error:? 126|WinError 126', '(?i)\w*(cuda|tensorrt|_gpu)\w*\.dll']
  unless: {message: 'Error loading \S*torch\W+lib\W'}
  text: Install the CUDA and cuDNN versions that this release was built for, and add their `bin` folders to `PATH`.
  why: Windows cannot find their DLLs.
  check: Or install the release that matches your versions. `dumpbin /dependents` on the DLL lists the files that it needs.
  source: https://github.com/lazydog28/mc_auto_boss/issues/205
  example: |
    RuntimeError: LoadLibrary failed with error 126 "" when trying to load "C:\env\onnxruntime\capi\onnxruntime_providers_cuda.dll"
  near_miss: |
    RuntimeError: LoadLibrary failed with error 126 "" when trying to load "C:\env\audio\codec.dll"

- id: tensorrt-not-linked
  title: A TensorRT library is not linked
  when:
    kind: undefined-symbol
    symbol: '^(createInfer\w+_INTERNAL|getInferLibVersion|getPluginRegistry|initLibNvInferPlugins|createNvOnnxParser_INTERNAL)$'
  text:
    cmake: Add `nvinfer`, `nvinfer_plugin` and `nvonnxparser` to the failing target's `target_link_libraries`.
    msvc, msbuild: Add TensorRT's `.lib` files (`nvinfer`, `nvinfer_plugin`, `nvonnxparser`) to the linker's inputs.
    default: 'Link TensorRT: add `-lnvinfer -lnvinfer_plugin -lnvonnxparser` at the end of the link command.'
  why: '`${symbol}` is in TensorRT.'
  check: If they are linked already, the headers are from another TensorRT version than the libraries.
  source: [https://github.com/xjsxujingsong/FairMOT_TensorRT_C/issues/1, https://github.com/NVIDIA/TensorRT/issues/3358]
  example: |
    engine.cpp:(.text+0x4d): undefined reference to `createInferRuntime_INTERNAL'
  near_miss: |
    engine.cpp:(.text+0x4d): undefined reference to `createInferenceEngine'
