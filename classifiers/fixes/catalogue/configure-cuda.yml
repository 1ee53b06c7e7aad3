- id: cuda-toolkit-not-found
  title: The build cannot find nvcc or the CUDA toolkit
  when:
    - {stage: configure, message: 'No\s+CMAKE_CUDA_COMPILER\s+could|The\s+CMAKE_CUDA_COMPILER:|Failed\s+to\s+find\s+nvcc|Could\s+not\s+find\s+\W?nvcc|CUDA_TOOLKIT_ROOT_DIR|environment\s+variable\s+CUDACXX|(?i:CUDA\s+Toolkit\s+not\s+found|cannot\s+find\s+the\s+CUDA\s+libraries)'}
    - {kind: dependency-not-found, subject: '(?i)^(cuda|cudatoolkit|nvcc)$'}
    - {kind: command-not-found, subject: '(^|[/\\])(nvcc|cicc|ptxas)(\.exe)?$'}
    - {message: 'CUDA_HOME (environment variable is not set|does not exist)|nvcc (binary could not be located|was not found)|No such file or directory: \W[^\n]*\bnvcc\W'}
    - {stage: [build, configure, install], message: '(?i)cuda is not availab|CUDA not found|unsupported operand[^\n]*NoneType', log: 'setup\.py|build_ext', nearby: '(?i)cuda|nvcc'}
  unless: {message: 'unsuitable\s+version'}
  certainty: known
  values:
    pointer:
      cmake: set `CUDACXX` to the full path of `nvcc`
      default: set `CUDA_HOME` to its folder
    root:
      pacman: /opt/cuda
      windows: C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.8
      default: /usr/local/cuda
  text: Install the full CUDA toolkit, and add its `bin` folder to `PATH`.
  why: The build cannot find `nvcc`, which the driver and PyTorch do not include.
  check: If it is installed, ${pointer}. In Docker, use a `devel` image. Without an NVIDIA GPU, turn the project's CUDA option off.
  cases:
    - when: {facts: {os_family: macos}}
      text: Turn the project's CUDA option off, and build again.
      why: There is no CUDA for macOS.
      check: Some projects have a Metal option for Apple's GPUs.
    - when: {message: CUDA_HOME, log: '(?i)\bradeon\b|\brocm[ -]?\d|/opt/rocm'}
      text: Install the ROCm build of PyTorch, with the command from pytorch.org.
      why: Your PyTorch is not for AMD GPUs, so the build looks for CUDA.
      check: '`torch.version.hip` is set in a ROCm build. If it is, this extension may not support AMD GPUs.'
    - when: {message: 'No\s+CMAKE_CUDA_COMPILER', log: 'Building for: Visual Studio'}
      text: Install the CUDA toolkit again, with "Visual Studio Integration" ticked, then configure in an empty build folder.
      why: Visual Studio finds `nvcc` only if CUDA was installed after it.
      check: The CUDA version must support your Visual Studio. With the Ninja generator, CUDA's `bin` folder on `PATH` is enough.
    - when:
        - {facts: {cuda: true, os_family: linux}}
        - {facts: {os_family: linux}, prose: '(cuda|nvcc|toolkit) is (already )?installed|(have|already) installed (the )?cuda'}
      text: 'Put `nvcc` on `PATH`: ${in_same_terminal}, without `sudo`.'
      run: |-
        export CUDA_HOME=${root}
        export CUDACXX=$CUDA_HOME/bin/nvcc PATH=$CUDA_HOME/bin:$PATH
      why: The build cannot find the CUDA compiler.
      check: 'Change the folder if your toolkit is elsewhere. If you have no `nvcc`, install the full CUDA toolkit: the driver, PyTorch and `runtime` Docker images do not include it.'
    - when: {facts: {cuda: true, os_family: windows}}
      text: Add the CUDA toolkit's `bin` folder to `PATH`, then build in a new terminal.
      why: The build cannot find `nvcc`.
      check: 'Or ${pointer}. If you have no `nvcc`, install the full CUDA toolkit: the driver and PyTorch do not include it.'
    - when: {message: CUDA_HOME}
      text: Install the full CUDA toolkit, and set `CUDA_HOME` to its folder.
      check: The folder is like `${root}`. In Docker, use a `devel` image. If it is set already, check that your PyTorch is a CUDA build.
  source: https://github.com/chiehwangs/gaussian-head/issues/13
  example:
    - |
      -- The CUDA compiler identification is unknown
      CMake Error at CMakeLists.txt:5 (enable_language):
        No CMAKE_CUDA_COMPILER could be found.
    - |
      running build_ext
      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
    - "make: nvcc: Command not found"
  near_miss: "make: nasm: Command not found"

- id: cuda-home-is-a-list
  title: CUDA_HOME holds a colon, as if it were a search path
  when: {message: '[\s''"](?P<path>(:|/[\w./-]*:)[\w./:-]*/bin/nvcc)\b'}
  certainty: known
  priority: specific
  text: 'Set `CUDA_HOME` to one folder: ${in_same_terminal}.'
  run: export CUDA_HOME=/usr/local/cuda
  why: Yours has a colon in it, which gives the wrong path `${path}`.
  check: Use your own toolkit's folder if it differs. Correct the line in your shell's start-up file too.
  source: https://github.com/open-mmlab/mmdetection/issues/944
  example: |
    running build_ext
    error: [Errno 2] No such file or directory: ':/usr/local/cuda-11.8/bin/nvcc'
  near_miss: |
    running build_ext
    error: [Errno 2] No such file or directory: '/usr/local/cuda-11.8/bin/nvcc'

- id: cuda-visual-studio-integration
  title: CUDA's Visual Studio integration is not installed
  when:
    - {stage: configure, message: 'No\s+CUDA\s+toolset\s+found'}
    - {message: 'MSB4019[\s\S]*CUDA\s\d+\.\d+\.(props|targets)'}
    - {message: 'The CUDA Toolkit v?[\d.]* ?directory \W\W does not exist'}
  certainty: known
  priority: specific
  text: Run the CUDA installer again, with "Visual Studio Integration" ticked.
  why: Visual Studio does not have CUDA's build files.
  check: With only the Build Tools, copy the files in CUDA's `extras\visual_studio_integration\MSBuildExtensions` to Visual Studio's `BuildCustomizations` folder. If a `.vcxproj` names another CUDA version, change it. CMake's Ninja generator needs none of this.
  cases:
    - when: {message: toolset}
      text: Copy the files in CUDA's `extras\visual_studio_integration\MSBuildExtensions` folder to Visual Studio's `BuildCustomizations` folder, then configure again.
      why: CUDA's installer does not put them into the Build Tools, or into a Visual Studio that came later.
      check: The folder is like `2022\BuildTools\MSBuild\Microsoft\VC\v170\BuildCustomizations`. Use the Visual Studio that CMake names in the log. CMake's Ninja generator needs none of this.
    - when: {message: 'directory \W\W does not'}
      text: Set `CUDA_PATH` to the CUDA toolkit's folder, then restart Visual Studio or the terminal.
      why: Visual Studio does not know where CUDA is.
      check: Set the variable with the version too, such as `CUDA_PATH_V12_4`.
  source: https://github.com/mitsuba-renderer/mitsuba2/issues/103
  example: |
    CMake Error at C:/tools/cmake/Modules/CMakeDetermineCompilerId.cmake:503 (message):
      No CUDA toolset found.
  near_miss: |
    CMake Error at CMakeLists.txt:5 (enable_language):
      No CMAKE_CUDA_COMPILER could be found.

- id: cmake-cuda-architectures
  title: CMake has no list of GPU architectures
  when:
    stage: configure
    message: 'CUDA_ARCHITECTURES\s+(is\s+empty|must\s+be\s+(non-empty|valid)|is\s+set\s+to\s+"native",\s+but\s+no)|Failed\s+to\s+detect\s+a\s+default\s+CUDA\s+architecture|(?i:(set|specify|define)\s+CMAKE_CUDA_ARCHITECTURES)'
  certainty: known
  priority: specific
  values: {number: ['${gpu_sm}', native]}
  cases:
    - when: {message: 'non-empty|default\s+CUDA\s+architecture'}
      text: Add the CUDA toolkit's `bin` folder to `PATH`, then configure in an empty build folder.
      run:
        windows: []
        default: export PATH=/usr/local/cuda/bin:$PATH
      why: CMake could not run `nvcc`.
      check: Or give `-DCMAKE_CUDA_COMPILER=` the path of `nvcc`, and add `-DCMAKE_CUDA_ARCHITECTURES=${number}`.
    - when: {message: 'set\s+to\s+"native"'}
      text: Set `CMAKE_CUDA_ARCHITECTURES` to your GPU's compute capability, such as `86`.
      why: '`native` needs a GPU, and CMake sees none here.'
    - text: Configure with `-DCMAKE_CUDA_ARCHITECTURES=${number}`.
      why: CMake does not know which GPU to compile for.
      check: '`native` needs CMake 3.24. Otherwise give the number that `nvidia-smi --query-gpu=compute_cap --format=csv` prints, without the dot.'
  example: |
    CMake Error in CMakeLists.txt:
      CUDA_ARCHITECTURES is empty for target "kernels".
  near_miss: |
    CMake Warning (dev) in CMakeLists.txt:
      CUDA_ARCHITECTURES is empty for target "kernels".

- id: cmake-cuda-library-notfound
  title: CMake looks for a CUDA library that the toolkit dropped or lacks
  when: {stage: configure, message: 'NOTFOUND', nearby: '\bCUDA_(?P<part>[a-z]\w+|CUDA|CUDART)_LIBRARY\b'}
  certainty: known
  priority: specific
  cases:
    - when: {nearby: CUDA_cublas_device_LIBRARY}
      text: Upgrade CMake to 3.15 or later, then configure in an empty build folder.
      run: ${pip_install} --upgrade cmake
      why: Older versions ask for `cublas_device`, which CUDA 10 removed.
    - when: {nearby: CUDA_nppi_LIBRARY}
      text: Upgrade CMake and the project, then configure in an empty build folder.
      why: Their `FindCUDA.cmake` asks for `nppi`, which CUDA 9 split into several libraries.
    - when: {nearby: CUDA_CUDA_LIBRARY}
      text: "Link against the CUDA toolkit's stubs: ${in_build_folder}."
      run: cmake . -DCMAKE_LIBRARY_PATH=/usr/local/cuda/lib64/stubs
      why: '`libcuda` comes with the NVIDIA driver, which is not here.'
    - certainty: possible
      text: Install the full CUDA toolkit, then configure in an empty build folder.
      why: CMake did not find CUDA's `${part}` library.
      check: If the file is on your disk, set `CUDA_${part}_LIBRARY` to its path, or upgrade CMake.
  source: https://github.com/CannyLab/tsne-cuda/issues/61
  example: |
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    CUDA_cublas_device_LIBRARY (ADVANCED)
  near_miss: |
    CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
    Please set them or make sure they are set and tested correctly in the CMake files:
    SNDFILE_LIBRARY

- id: nvtoolsext-removed
  title: CUDA 12 no longer ships the nvToolsExt library
  when: {stage: configure, message: 'Failed\s+to\s+find\s+nvToolsExt|CUDA::nvToolsExt'}
  certainty: known
  priority: specific
  text: Upgrade PyTorch or libtorch, or the library that asks for `nvToolsExt`.
  why: Newer CUDA 12 toolkits no longer have that library.
  check: In your own project, link `CUDA::nvtx3` instead of `CUDA::nvToolsExt`. On Windows, the "Nsight NVTX" part of the CUDA 11.8 installer brings it back.
  source:
    - https://github.com/pytorch/pytorch/issues/133293
    - https://github.com/tatsy/torchmcubes/issues/23
  example: |
    CMake Error at libtorch/share/cmake/Caffe2/public/cuda.cmake:70 (message):
      Failed to find nvToolsExt
  near_miss: |
    CMake Error at cmake/tools.cmake:70 (message):
      Failed to find clang-format

- id: cudnn-not-found
  title: cuDNN is not installed, or not where the build looks
  when:
    - {kind: header-not-found, subject: '^cudnn\w*\.h$'}
    - {kind: dependency-not-found, subject: '(?i)^cudnn'}
    - {stage: [configure, build], message: '(?i)(could\s+not|cannot|can\Wt|failed\s+to)\s+find\s+(any\s+|the\s+)?(lib)?cudnn|requires\s+cudnn\.\s|cudnn\s+(was\s+)?not\s+found'}
    - {stage: configure, message: 'cuDNN', log: 'Found cuDNN: v\?'}
  unless: {message: 'unsuitable\s+version'}
  certainty: known
  priority: specific
  cases:
    - when: {log: 'Found cuDNN: v\?'}
      text: Update to a newer version of the project.
      why: This one looks for cuDNN's version in `cudnn.h`, and cuDNN 8 moved it to `cudnn_version.h`.
      check: Or make its CMake script read `cudnn_version.h`.
    - when: {message: 'cudnn_(version|ops|cnn|adv|graph)\w*\.h'}
      text: Install cuDNN 8 or later with all its `cudnn*.h` headers.
      why: Since version 8, `cudnn.h` alone is not enough.
    - text: Install cuDNN, with its headers, for your CUDA version.
      why: It is a separate download from the CUDA toolkit.
      check: If you have it, give the build its folder, usually in `CUDNN_ROOT`. To do without it, turn the project's cuDNN option off.
  source:
    - https://github.com/AlexeyAB/darknet/issues/378
    - https://github.com/pjreddie/darknet/issues/2356
  example: "src/conv.cpp:4:10: fatal error: cudnn.h: No such file or directory"
  near_miss: "src/conv.cpp:4:10: fatal error: cudnn_helpers.hpp: No such file or directory"

- id: tensorrt-not-found
  title: TensorRT is not installed, or not where the build looks
  when:
    - {kind: header-not-found, subject: '^Nv(Infer|OnnxParser)\w*\.h$'}
    - {kind: dependency-not-found, subject: '(?i)(^|/)(tensorrt|nvinfer)'}
  certainty: known
  priority: specific
  text: Install TensorRT for your CUDA version, and give the build its folder (usually `TENSORRT_ROOT`).
  why: The CUDA toolkit and the `tensorrt` wheel do not have its headers.
  check: Or add its `include` folder to the include path, and its `lib` folder to the library path.
  source: https://github.com/mit-han-lab/inter-operator-scheduler/issues/3
  example: "detector.h:6:10: fatal error: NvInfer.h: No such file or directory"
  near_miss: "detector.h:6:10: fatal error: infer.h: No such file or directory"

- id: distribution-nvcc-chosen
  title: CMake tests the distribution's nvcc, although NVIDIA's toolkit is installed too
  when:
    stage: configure
    message: 'CMakeCUDACompilerId\.cu'
    log: 'PATH=/usr/lib/nvidia-cuda-toolkit/bin:(\S*:)?(?P<toolkit>/usr/local/cuda(-[\d.]+)?)/bin'
  priority: specific
  text: "Use the `nvcc` of NVIDIA's toolkit: run this, then configure in an empty build folder."
  run: export CUDACXX=${toolkit}/bin/nvcc
  why: CMake took the one from the `nvidia-cuda-toolkit` package, and the two toolkits do not mix.
  check: If you do not need that package, remove it.
  tried: CUDACXX|CMAKE_CUDA_COMPILER
  source:
    - https://github.com/NVlabs/instant-ngp/issues/747
    - https://github.com/Karbo123/segmentator/issues/5
  example: |
    CMake Error at /usr/share/cmake-3.28/Modules/CMakeDetermineCompilerId.cmake:780 (message):
      Compiling the CUDA compiler identification source file
      "CMakeCUDACompilerId.cu" failed.

      Compiler: /usr/bin/nvcc

      #$ PATH=/usr/lib/nvidia-cuda-toolkit/bin:/usr/local/cuda-12.4/bin:/usr/bin
  near_miss: |
    CMake Error at /usr/share/cmake-3.28/Modules/CMakeDetermineCompilerId.cmake:780 (message):
      Compiling the CUDA compiler identification source file
      "CMakeCUDACompilerId.cu" failed.

      Compiler: /usr/bin/nvcc

      #$ PATH=/usr/lib/nvidia-cuda-toolkit/bin:/usr/local/bin:/usr/bin
