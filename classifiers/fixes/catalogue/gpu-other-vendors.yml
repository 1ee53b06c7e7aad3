# AMD's ROCm and Intel's oneAPI fail as they start.

- id: rocm-no-code-for-gpu
  title: A ROCm build has no code for this GPU
  when:
    - {kind: cuda-kernel-image, message: '(?i)\bhip ?error|\broc(m|blas) error'}
    - {kind: cuda-kernel-image, log: 'found \d+ ROCm devices'}
  priority: specific
  values:
    variable: HSA_OVERRIDE_GFX_VERSION
    which: '`rocminfo` prints the architecture of each GPU, which starts with `gfx`.'
  text: Install a newer ROCm build that supports your GPU, or rebuild with its architecture in `GPU_TARGETS`.
  why: This build has no code for your GPU.
  check: ${which} For PyTorch the option is `PYTORCH_ROCM_ARCH`. Hide a GPU inside the CPU with `HIP_VISIBLE_DEVICES`. On Linux, `HSA_OVERRIDE_GFX_VERSION` lets a GPU run the code of a close relative.
  # Logs list the architectures that a build has, so only the card's name, or a line about the device, counts.
  cases:
    - when:
        - {message: 'arch ?: gfx(1036|1037|90c)'}
        - {log: ['(Name:|Device \d:.*,) +gfx(1036|1037|90c)\b', '(Name:|Device \d:.*,) +gfx(1030|110[01]|120\d)\b']}
      text: Hide the GPU that is inside your CPU, by setting `HIP_VISIBLE_DEVICES` to the number of your graphics card.
      why: ROCm tries to use it, and has no code for it.
      check: ${which} They are numbered from 0. Or disable the integrated GPU in the BIOS.
    - when:
        - {facts: {os_family: windows}}
        - {message: '[A-Z]:\\'}
        - {log: '(?i)\bRX ?90\d0|\b90[67]0 ?XT|HSA_OVERRIDE_GFX_VERSION ?= ?\W?\d'}
      why: This build has no code for your GPU.
    - when: {log: '(?i)\bRX ?6[4-7]\d0|\b6[4-7]\d0 ?XT|\b6[68]0M\b|steam ?deck|(arch ?:|Name:|Device \d:.*,) +gfx103[1-5]\b'}
      values: {setting: 10.3.0}
      text: &override 'Let your GPU use the code of a close relative: run this, then try again in the same terminal.'
      run: ${variable_command}
      check: &relative Or use a build that has your GPU's architecture in `GPU_TARGETS`. ${which}
    - when: {log: '(?i)\bRX ?7[6-8]00|\b7[6-8]00 ?XT|\b7[468]0M\b|(arch ?:|Name:|Device \d:.*,) +gfx110[1-3]\b'}
      values: {setting: 11.0.0}
      text: *override
      run: ${variable_command}
      check: *relative
  source:
    - https://github.com/ROCm/tensorflow-upstream/issues/1800
    - https://github.com/LostRuins/koboldcpp/issues/676
  example:
    - |
      RuntimeError: HIP error: invalid device function
    - |
      My card is an RX 6600.
      ROCm error: invalid device function
    - |
      rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103
    - |
      rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1036
  near_miss: |
    RuntimeError: CUDA error: invalid device function

- id: rocm-library-not-loaded
  title: A ROCm library of the required version is not found at run time
  when:
    kind: shared-library-not-found
    subject: '^lib(amdhip64|amd_(comgr|smi)|hsa-runtime64|hsakmt|hip(blas|blaslt|fft|rand|rtc|solver|sparse|_hcc)|roc(blas|fft|rand|solver|sparse|tracer64|tx64|m_smi64)|rccl|MIOpen|mcwamp)\.so'
  priority: specific
  text: Install the ROCm version that this program was built for, and add its `lib` folder to `LD_LIBRARY_PATH`.
  why: The program needs `${subject_name}`, which is part of it.
  check: The folder is usually `/opt/rocm/lib`. If the file there has another number, install the build of the program for your ROCm version.
  cases:
    - when: {nearby: '\b(rocminfo|clinfo)\b', subject: '^lib(hsa|amd_comgr)', message: 'dlerror|while loading|libraries:'}
      text: Remove all ROCm packages, then do a clean install of one version.
      why: ROCm's own tools cannot find `${subject_name}`, so the installation is incomplete or mixed.
      check: Your distribution must be one that this ROCm version supports. If the file is in `/opt/rocm/lib`, add that folder to `LD_LIBRARY_PATH`.
  source: [https://github.com/ggml-org/llama.cpp/issues/25807, https://github.com/ROCm/rocprofiler/issues/62]
  example:
    - |
      ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory
    - |
      rocminfo: error while loading shared libraries: libhsa-runtime64.so.1: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: librocksdb.so.8: cannot open shared object file: No such file or directory

- id: oneapi-library-not-loaded
  title: Intel's SYCL runtime of the required version is not found
  when:
    kind: shared-library-not-found
    subject: '^libsycl\.so'
  priority: specific
  text: Install the oneAPI version that this program was built for, then run this in the same terminal.
  run: source /opt/intel/oneapi/setvars.sh
  why: The program needs `${subject_name}`, which other oneAPI versions do not have.
  check: '`libsycl.so.7` is from oneAPI 2024, and `.8` from 2025. Or install the build of the program for your version.'
  source: [https://github.com/intel/ipex-llm/issues/12763, https://github.com/ggml-org/llama.cpp/issues/25573]
  example: |
    ./chat: error while loading shared libraries: libsycl.so.7: cannot open shared object file: No such file or directory
  near_miss: |
    ./chat: error while loading shared libraries: libsync.so.7: cannot open shared object file: No such file or directory
