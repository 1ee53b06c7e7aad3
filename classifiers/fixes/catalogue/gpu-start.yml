# CUDA fails as it starts: the driver, the GPU's architecture, or a library's first call.

- id: driver-library-missing
  title: The NVIDIA driver's library is not there at run time
  when:
    kind: [shared-library-not-found, cuda-driver]
    message: '(?P<name>libcuda\.so(\.1)?|libnvidia-ml\.so(\.1)?|nvcuda\.dll)'
  certainty: known
  priority: specific
  text: Install the NVIDIA driver, then reboot.
  why: '`${name}` comes with the driver, not with the CUDA toolkit.'
  check: Start a container with `--gpus all`. Without an NVIDIA GPU, use the CPU build.
  cases:
    - when: {log: '(?i)docker ?(build|file)|^(Step \d+/\d+ :|#\d+ \d)|\bRUN \w|make(\[\d+\])?: \*\*\*', message: libcuda}
      text: "For this build step only, load CUDA's stub of the driver: ${in_same_terminal}."
      run: export LD_PRELOAD=/usr/local/cuda/lib64/stubs/libcuda.so
      why: A build machine or `docker build` has no NVIDIA driver.
      check: 'Or make a `libcuda.so.1` symlink to the stub, in a folder on `LD_LIBRARY_PATH`. Do not use the stub when you run the program: start the container with `--gpus all`.'
    - when: {log: '(?i)\bwsl'}
      text: "Add WSL's driver folder to `LD_LIBRARY_PATH`: run this, then try again in the same terminal."
      run: export LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH
      why: '`${name}` comes from the NVIDIA driver for Windows.'
      check: If the file is not there, update the NVIDIA driver in Windows. Do not install one inside WSL.
    - when: {facts: {container: 'yes'}}
      text: Start the container with `--gpus all`.
      why: "`${name}` comes from the host's NVIDIA driver."
      check: The host needs the driver and the NVIDIA Container Toolkit. Without an NVIDIA GPU, use the CPU build.
  example: |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory

- id: driver-too-old
  title: The NVIDIA driver is older than the CUDA runtime
  when:
    stage: gpu-start
    message: '(?i)driver version is insufficient|InsufficientDriver|INSUFFICIENT_DRIVER|driver on your system is too old|requires a newer driver|unsatisfied condition: cuda'
  certainty: known
  text: Update the NVIDIA driver, then reboot.
  why: It is too old for the CUDA version of this build.
  check:
    - "CUDA ${cuda} needs driver ${cuda_min_driver} or later. Or use a build for an older CUDA: `nvidia-smi` shows the newest that your driver supports. A container uses the host's driver, and needs `--gpus all`."
    - "Or use a build for an older CUDA: `nvidia-smi` shows the newest that your driver supports. A container uses the host's driver, and needs `--gpus all`."
  source: https://github.com/microsoft/onnxruntime/issues/8852
  example: |
    RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version
  near_miss: |
    RuntimeError: CUDA error: out of memory

- id: ptx-too-new
  title: The driver cannot compile PTX from a newer toolkit
  when:
    stage: gpu-start
    message: '(?i)PTX was compiled with an unsupported toolchain|UNSUPPORTED_?PTX_?VERSION|Unsupported \.version'
  certainty: known
  priority: specific
  text: Update the NVIDIA driver, then reboot.
  why: The GPU code is from a newer CUDA toolkit than your driver supports.
  check: Or build with an older toolkit, or for your exact GPU with `CMAKE_CUDA_ARCHITECTURES=native`.
  source: [https://github.com/BachiLi/diffvg/issues/84, https://github.com/ComputationalRadiationPhysics/cuda_memtest/issues/31]
  example: |
    CUDA error: the provided PTX was compiled with an unsupported toolchain.
  near_miss: |
    CUDA error: an illegal memory access was encountered

- id: no-kernel-image
  title: The binary has no code for this GPU's architecture
  when:
    - kind: cuda-kernel-image
    - message: 'CUDNN_STATUS_ARCH_MISMATCH'
  unless:
    - message: '(?i)unsupported toolchain|UNSUPPORTED_?PTX_?VERSION|Unsupported \.version'
    - message: '(?i)\bhip ?error|\broc(m|blas) error'
    - log: 'found \d+ ROCm devices'
  known_when:
    message: '(?i)no kernel image|NoKernelImage|NO_BINARY_FOR_GPU|not compatible with the current PyTorch'
  values:
    option:
      cmake:
        - '`-DCMAKE_CUDA_ARCHITECTURES=${sm}`'
        - '`-DCMAKE_CUDA_ARCHITECTURES=native`'
      default:
        - '`-gencode arch=compute_${sm},code=sm_${sm}`'
        - '`-arch=native` for nvcc'
    needs: ['This GPU needs CUDA ${sm_min_cuda} or newer.', '']
  text: Rebuild from clean for your GPU's compute capability, with ${option}.
  why: This build has no code for your GPU's architecture.
  check: For a prebuilt package, install a build for a newer CUDA if the GPU is new, or an older release if it is old. `nvidia-smi --query-gpu=compute_cap --format=csv` prints the compute capability. ${needs}
  cases:
    - when: {message: ARCH_MISMATCH}
      text: Build without cuDNN, or use a cuDNN version that supports your GPU.
      why: This cuDNN does not support your GPU's compute capability.
      check: '`nvidia-smi --query-gpu=compute_cap --format=csv` prints it; cuDNN needs at least 3.0, and version 9 at least 5.0.'
    - when: {message: '(?i)flash.?att|ggml|xformers|bitsandbytes|csrc/', log: '(?i)torch'}
      text: Rebuild the extension that the error names for your GPU, or install a build of it that supports your GPU.
      why: It has no code for your GPU's compute capability.
      check: Put the compute capability in `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`. Some extensions do not support old GPUs at all. ${needs}
    - when: {log: '(?i)torch', facts: {sm: '>=100'}}
      text: Install a PyTorch build for CUDA ${sm_min_cuda} or newer, with the command from pytorch.org.
      why: Older builds have no code for your GPU's compute capability.
      check: Then rebuild or reinstall each extension that has GPU code.
    - when: {log: '(?i)torch'}
      values: {option: '`TORCH_CUDA_ARCH_LIST=${capability}`'}
      text: Install a PyTorch build that supports your GPU's compute capability, with the command from pytorch.org.
      why: This build has no code for your GPU.
      check: A new GPU needs a build for a newer CUDA, and an old GPU needs an older release. If the error is in an extension, rebuild it from source with your GPU in `TORCH_CUDA_ARCH_LIST`. ${needs}
  source: [https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md, https://github.com/pytorch/pytorch/issues/31285]
  example: |
    RuntimeError: CUDA error: no kernel image is available for execution on the device
  near_miss: |
    RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.

- id: driver-parts-differ
  title: The driver's kernel module and libraries are different versions
  when:
    - stage: gpu-start
      message: '(?i)Driver/library version mismatch|forward compatibility was attempted|COMPAT_NOT_SUPPORTED|unsupported display driver|SYSTEM_DRIVER_MISMATCH|does not match DSO version'
    - kind: shared-library-not-found
      subject: 'libnvidia-[\w-]+\.so\.\d{3}\.'
  certainty: known
  priority: specific
  text: Reboot the machine.
  why: The NVIDIA driver was updated, but the old version is still loaded.
  check: If the error stays, reinstall the driver in one version. In a container, update the host's driver, or use an image with an older CUDA.
  source: [https://github.com/pytorch/pytorch/issues/40671, https://github.com/Haidra-Org/horde-worker-reGen/issues/349]
  example: |
    RuntimeError: cuda runtime error (804) : forward compatibility was attempted on non supported HW
  near_miss: |
    RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version

- id: no-gpu-visible
  title: CUDA sees no GPU
  when:
    stage: gpu-start
    message: '(?i)no CUDA-capable device|CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|No CUDA GPUs are available|Found no NVIDIA driver|communicate with the NVIDIA driver|CUDA driver initialization failed'
  text: Run this, and if it fails, reinstall the NVIDIA driver and reboot.
  run: nvidia-smi
  why: CUDA sees no GPU.
  check: If it works, check that `CUDA_VISIBLE_DEVICES` is not set to a missing GPU. Start a container with `--gpus all`. Without an NVIDIA GPU, run on the CPU.
  source: https://github.com/microsoft/onnxruntime/issues/1424
  example: |
    RuntimeError: CUDA error: no CUDA-capable device is detected
  near_miss: |
    RuntimeError: CUDA error: device-side assert triggered

- id: nvidia-uvm
  title: CUDA fails to start after a suspend, or without nvidia_uvm
  when: {stage: gpu-start, message: '(?i)CUDA unknown error|cuInit.*(CUDA_ERROR_UNKNOWN|\b999\b)|initialize CUDA: unknown error'}
  unless:
    facts: {os_family: windows}
  text: Stop all programs that use the GPU, then reload the driver's module.
  run: sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm
  why: CUDA often loses it after a suspend or a driver update.
  check: A reboot does the same. If the error stays, install a build that matches your driver and CUDA version.
  source: [https://github.com/pytorch/pytorch/issues/49081, https://github.com/tensorflow/tensorflow/issues/5777]
  example: |
    RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment
  near_miss: |
    RuntimeError: CUDA error: no CUDA-capable device is detected

- id: fabric-manager
  title: An NVSwitch system lacks the fabric manager
  when:
    stage: gpu-start
    message: '(?i)system not yet initialized|SYSTEM_NOT_READY|cudaErrorSystemNotReady'
  certainty: known
  priority: specific
  text: Install `nvidia-fabricmanager` in exactly your driver's version, then start it.
  run: sudo systemctl enable --now nvidia-fabricmanager
  why: CUDA needs it on machines with NVSwitch.
  source: https://github.com/gpustack/gpustack/issues/1254
  example: |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized
  near_miss: |
    RuntimeError: CUDA error: out of memory

- id: cuda-library-handle
  title: cuDNN or cuBLAS cannot create its handle
  when:
    kind: cuda-library-start
    message: '(?i)(CUDNN|CUBLAS|CUSOLVER)_STATUS_(NOT_INITIALIZED|ALLOC_FAILED|INTERNAL_ERROR)|cuDNN failed to initialize'
  unless:
    log: 'Loaded runtime CuDNN library'
  text: 'Free GPU memory: stop other programs on the GPU, or lower the batch size.'
  why: cuDNN and cuBLAS cannot start with too little free memory.
  check: If `nvidia-smi` shows plenty of free memory, check that the driver, CUDA and cuDNN versions match those that the package was built for.
  cases:
    - when: {message: CUDNN_STATUS_NOT_INITIALIZED, log: '(?i)kernel version|driver version|insufficient'}
      text: Update the NVIDIA driver, then reboot.
      why: It is probably too old for this CUDA and cuDNN.
      check: Also use the CUDA and cuDNN versions that the package was built for. If they match, too little GPU memory is free.
    - when: {message: 'CUBLAS_STATUS_NOT_INITIALIZED when calling'}
      check: If much memory is free, run once on the CPU, which shows an index that is out of range. Then check that the CUDA version matches the package.
    - when: {message: _STATUS_NOT_INITIALIZED}
      text: Use the CUDA and cuDNN versions that match this package, and take other versions out of `${library_path}`.
      why: These libraries cannot start when their versions are mixed.
      check: If they match, free some GPU memory, or update the NVIDIA driver.
    - when: {log: '(?i)tensorflow|keras|stream_executor'}
      values: {variable: TF_FORCE_GPU_ALLOW_GROWTH, setting: 'true'}
      text: 'Turn on GPU memory growth: run this, then start your program in the same terminal.'
      run: ${variable_command}
      why: TensorFlow takes almost all GPU memory, and leaves too little for cuDNN.
      check: In code, use `set_memory_growth` or `allow_growth`. If much memory is free, check that the driver, CUDA and cuDNN versions match the package.
  tried: 'allow_growth|memory[_ ]growth'
  source: https://github.com/tensorflow/tensorflow/issues/24828
  example: |
    E cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
  near_miss: |
    RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM

- id: container-toolkit-missing
  title: Docker has no NVIDIA runtime
  when:
    stage: gpu-start
    message: 'could not select device driver'
  certainty: known
  priority: specific
  text:
    macos: Start the container without `--gpus`.
    windows: Update the NVIDIA driver, and use the WSL 2 engine in Docker Desktop.
    default: Install `nvidia-container-toolkit` on the host, then run this.
  run:
    macos, windows: []
    default: |-
      sudo nvidia-ctk runtime configure --runtime=docker
      sudo systemctl restart docker
  why:
    macos, windows: Docker finds no NVIDIA GPU here.
    default: Docker needs it to give a container the GPU.
  check:
    macos, windows: []
    default: A Docker that was installed as a snap does not find it.
  source: [https://github.com/NVIDIA/nvidia-docker/issues/1034, https://github.com/NVIDIA/nvidia-docker/issues/1642]
  example: |
    docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
  near_miss: |
    docker: Error response from daemon: could not select an address for the bridge.

- id: built-without-cuda
  title: A library or an extension was built without CUDA
  when:
    stage: gpu-start
    message: '(?i)not compiled with (CUDA|GPU)|USE_CUDA=1 to enable|CPU-only Caffe'
  certainty: known
  priority: specific
  text: Set `CUDA_HOME` and `FORCE_CUDA=1`, delete the extension's `build` folder, and install it again.
  why: It was built without CUDA, so it has no GPU code.
  check: PyTorch itself must be a CUDA build too.
  cases:
    - when: {message: 'USE_CUDA=1'}
      text: Replace this MXNet with the `mxnet-cu` package for your CUDA version.
      why: Yours is the CPU-only build.
      check: Or build with `USE_CUDA=1`. Without an NVIDIA GPU, use `mx.cpu()`.
    - when: {message: 'CPU-only Caffe'}
      text: 'Run on the CPU, with `solver_mode: CPU` or `caffe.set_mode_cpu()`.'
      why: This Caffe was built with `CPU_ONLY`.
      check: To use the GPU, rebuild from clean without that option.
    - when: {message: 'Torch not compiled', facts: {os_family: macos}}
      text: Change the device in the code from `cuda` to `mps` or `cpu`.
      why: There is no CUDA for macOS.
      check: "`mps` uses Apple's GPU."
    - when: {message: 'Torch not compiled'}
      text: Uninstall PyTorch, then install a CUDA build with the command from pytorch.org.
      why: Yours is the CPU-only build.
      check: Without an NVIDIA GPU, change the device in the code from `cuda` to `cpu`.
  source:
    - https://github.com/X-PLUG/MobileAgent/issues/60
    - https://github.com/karpathy/nanoGPT/issues/281
    - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
    - https://github.com/apache/mxnet/issues/3739
  example:
    - |
      AssertionError: Torch not compiled with CUDA enabled
    - |
      RuntimeError: Not compiled with GPU support
    - |
      MXNetError: Compile with USE_CUDA=1 to enable GPU usage
    - |
      F0304 solver.cpp:12] Cannot use GPU in CPU-only Caffe: check mode.
  near_miss: |
    RuntimeError: CUDA error: no CUDA-capable device is detected

- id: libdevice-not-found
  title: XLA cannot find CUDA's libdevice
  when:
    stage: gpu-start
    message: 'libdevice'
  certainty: known
  priority: specific
  values:
    variable: XLA_FLAGS
    setting: --xla_gpu_cuda_data_dir=${root}
    root:
      powershell: "'$env:CUDA_PATH'"
      windows: "'%CUDA_PATH%'"
      conda-env: $CONDA_PREFIX
      pacman: /opt/cuda
      default: /usr/local/cuda
  text: 'Tell XLA where CUDA is: run this, then start your program in the same terminal.'
  run: ${variable_command}
  why: XLA cannot find CUDA's `libdevice`.
  check: The folder must hold `nvvm/libdevice`. With conda, install `cuda-nvcc` to get it.
  tried: 'xla_gpu_cuda_data_dir'
  source: [https://github.com/tensorflow/tensorflow/issues/58681, https://github.com/jax-ml/jax/issues/989]
  example: |
    InternalError: libdevice not found at ./libdevice.10.bc
  near_miss: |
    RuntimeError: CUDA error: no CUDA-capable device is detected

- id: tensorrt-engine-version
  title: A TensorRT engine was built by another TensorRT
  when:
    stage: gpu-start
    message: 'Version tag does not match'
  certainty: known
  priority: specific
  text: Build the `.engine` or `.trt` file again on this machine.
  why: It loads only in the TensorRT version that built it.
  check: If you did, you have two TensorRT versions, such as one for `trtexec` and one for Python. Use the same for both.
  source: [https://github.com/GeekAlexis/FastMOT/issues/127, https://github.com/NVIDIA/TensorRT/issues/2105]
  example: |
    [TRT] [E] 1: Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match.
  near_miss: |
    ImportError: libnvinfer.so.8: cannot open shared object file: No such file or directory

- id: nvrtc-too-old-for-gpu
  title: The run-time compiler is older than the GPU
  when:
    message: 'nvrtc: error: invalid value for --gpu-architecture'
  certainty: known
  priority: specific
  values: {newer: ['CUDA ${sm_min_cuda} or later', a newer CUDA]}
  text: Upgrade the package to a build for ${newer}.
  why: Its CUDA is older than your GPU.
  check: The RTX 40 series needs CUDA 11.8, and RTX 50 needs 12.8. PyTorch brings its own CUDA, so upgrade PyTorch and not your system's toolkit.
  source: [https://github.com/pytorch/pytorch/issues/87595, https://github.com/sczhou/CodeFormer/issues/167]
  example: |
    RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)
  near_miss: |
    nvcc fatal   : Unsupported gpu architecture 'compute_89'

- id: cuda-stub-loaded
  title: The toolkit's stub is loaded in place of the driver
  when:
    stage: gpu-start
    message: 'driver is a stub library|CUDA_ERROR_STUB_LIBRARY'
  certainty: known
  priority: specific
  text: Take the `stubs` folder out of `LD_LIBRARY_PATH`, then start the program again.
  why: It loaded CUDA's stub, which is only for linking, instead of the driver.
  check: Check the program's run path too, and any `libcuda.so.1` symlink that you made.
  source: https://github.com/NVIDIA/warp/issues/219
  example: |
    RuntimeError: CUDA error: CUDA driver is a stub library
  near_miss: |
    RuntimeError: CUDA error: no CUDA-capable device is detected
