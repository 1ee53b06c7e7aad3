- id: pip-needs-visual-cpp
  title: pip must compile a package on Windows and finds no Visual C++
  when:
    - {message: 'Microsoft Visual C\+\+ [\d.]+ (or greater )?is required|Unable to find vcvarsall'}
    - {message: 'DISTUTILS_USE_SDK is not set'}
  certainty: known
  priority: specific
  text: Install the Visual Studio Build Tools with the "Desktop development with C++" workload.
  run: winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
  why: There is no wheel for your Python, so the package must be compiled.
  check: If you have Visual Studio, add that workload in its installer. To avoid compiling, use a newer release of the package, or an older Python version that has a wheel.
  cases:
    - when: {message: DISTUTILS_USE_SDK}
      text: Run this, then install again in the same terminal.
      run:
        powershell: $env:DISTUTILS_USE_SDK = "1"
        default: set DISTUTILS_USE_SDK=1
      why: The build must be told that this terminal has Visual C++ set up.
      check: ''
  source:
    - https://github.com/vsakkas/sydney.py/issues/129
    - https://github.com/microsoft/Codex-CLI/issues/128
  example: 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
  near_miss: "error: command 'C:\\\\VS\\\\bin\\\\cl.exe' failed with exit code 2"

- id: pytorch-cuda-mismatch
  title: The CUDA toolkit differs from the one that PyTorch was built with
  when:
    - {stage: [configure, build, install], nearby: 'detected CUDA version \((?P<toolkit>[\d.]+)\) mismatches the version that was used to compile\s+PyTorch \((?P<wanted>[\d.]+)\)'}
    - {stage: [configure, build, install], nearby: 'version of Cuda that does not match the version used to compile Pytorch(?s:.{0,60}compiled with Cuda (?P<wanted>\d+\.\d+))?'}
    - {stage: [configure, build, install], message: 'Installed CUDA version (?P<toolkit>[\d.]+) does not match the version torch was compiled with (?P<wanted>\d+\.\d+)'}
  certainty: known
  priority: specific
  values:
    theirs: ["CUDA ${wanted}", "the CUDA version in `torch.version.cuda`"]
    yours: ["CUDA ${toolkit}", "the version that `nvcc --version` shows"]
  text: Install the toolkit for ${theirs}, and point `CUDA_HOME` and `PATH` at it.
  why: An extension must be compiled with the same CUDA version as PyTorch.
  check: Or reinstall PyTorch for ${yours}, with the command from pytorch.org.
  source: https://github.com/aeolusguan/NMRF/issues/7
  example: |
    running build_ext
    RuntimeError:
    The detected CUDA version (12.1) mismatches the version that was used to compile
    PyTorch (11.7). Please make sure to use the same CUDA versions.
  near_miss: |
    running build_ext
    UserWarning: The detected CUDA version (12.1) has a minor version mismatch with the version that was used to compile PyTorch (12.4).

- id: torch-cuda-arch-list
  title: PyTorch cannot work out which GPU architecture to build an extension for
  when:
    - {stage: [configure, compile, build, install], message: 'Unknown CUDA (arch|Architecture Name)'}
    - {stage: [configure, build, install], message: 'IndexError: list index out of range', log: 'arch_list\[-1\]|_get_cuda_arch_flags'}
  certainty: known
  priority: specific
  values: {variable: TORCH_CUDA_ARCH_LIST, setting: ['${sm_dotted}', 7.5;8.0;8.6+PTX]}
  cases:
    - when: {message: IndexError}
      text: 'Name the GPU architecture: ${in_same_terminal}.'
      run: ${variable_command}
      why: PyTorch sees no GPU here, as in `docker build`, so it cannot choose one.
      check: Use the compute capability of the GPU that will run the code.
    - text: Upgrade PyTorch, then build again.
      why: Your PyTorch is older than this GPU architecture.
      check: Or set `TORCH_CUDA_ARCH_LIST` to one that it knows, such as `7.5+PTX`.
  source:
    - https://github.com/OpenBMB/BMTrain/issues/83
    - https://github.com/tianweiy/CenterPoint/issues/234
  example: |
    running build_ext
        arch_list[-1] += '+PTX'
    IndexError: list index out of range
    error: subprocess-exited-with-error
  near_miss: |
    running build_ext
        version = lines[-1]
    IndexError: list index out of range
    error: subprocess-exited-with-error

- id: pip-cannot-write
  title: pip may not change the system's Python
  when:
    - {stage: install, message: 'externally-managed-environment'}
    - {stage: [install, build], message: '(Could not install packages|could not create|can\Wt create or remove)[^\n]*(Permission denied|Access is denied|WinError 5|install directory)'}
    - {stage: install, message: 'Cannot uninstall', nearby: 'distutils installed project|RECORD file|no-record-file'}
    - {stage: [install, build], message: 'Errno 18\] Invalid cross-device link'}
  certainty: known
  values:
    venv:
      powershell: |-
        python -m venv .venv
        .venv\Scripts\Activate.ps1
      windows: |-
        python -m venv .venv
        .venv\Scripts\activate
      default: python3 -m venv .venv && . .venv/bin/activate
  text: 'Use a virtual environment: run this, then install again in the same terminal.'
  run: ${venv}
  why: Your user may not write to this Python's folders.
  check: Or add `--user`. On Windows, close any program that uses the package.
  cases:
    - when: {message: cross-device}
      text: Install again with `--no-cache-dir`.
      why: The build moves a file into pip's cache, which is on another disk.
      check: Or set `TMPDIR` to a folder on the same disk as the cache.
    - when: {message: externally}
      why: pip may not change the Python that belongs to your system.
      check: For an application, `pipx` does this for you.
    - when: {message: 'Cannot uninstall'}
      why: Your system installed that package, so pip cannot remove it.
      check: In a container, you can add `--ignore-installed` instead.
  source:
    - https://github.com/Yikun/hub-mirror-action/pull/190
    - https://github.com/Dao-AILab/flash-attention/issues/598
  example:
    - "error: externally-managed-environment"
    - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/lib/python3/dist-packages/fastparse'"
  near_miss: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/tmp/build/fastparse'"

- id: pip-conflicting-requirements
  title: The requirements contradict each other
  when: {stage: install, message: 'conflicting dependencies|ResolutionImpossible'}
  priority: fallback
  text: Relax or remove the pin on one of the packages that pip lists under "The conflict is caused by".
  why: Their versions exclude each other.
  check: If the pins are not yours, try a new virtual environment with another Python version.
  example: "ERROR: Cannot install fastparse==1.0 and tables==2.0 because these package versions have conflicting dependencies."
  near_miss: "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."

- id: conda-package-not-found
  title: conda does not find a package in its channels
  when: [{kind: package-not-found, tool: conda}, {message: 'LibMambaUnsatisfiableError[\s\S]*nothing provides'}]
  known_when: {nearby: '^\s*- [\w.-]+==?[\w.]+=\w*(h[0-9a-f]{7}|py\d+|_\d)'}
  cases:
    - when: {nearby: '^\s*- [\w.-]+==?[\w.]+=\w*(h[0-9a-f]{7}|py\d+|_\d)'}
      text: Remove the build strings (the part after the second `=`) from the environment file.
      why: They exist only for the system that the file was made on.
      check: Remove packages that only that system has, too. `conda env export --no-builds` writes a file without them.
    - text: Add the channel that has this package to your command, often `-c conda-forge`.
      why: Your channels do not have that version for your system.
      check: Or remove the version, or install it with pip. `conda search` lists what exists.
  source: https://github.com/raraz15/electronic_music_downloader/issues/7
  example: |
    ResolvePackageNotFound:
      - zlib==1.2.13=h5eee18b_0
  near_miss: "CondaValueError: prefix already exists: /opt/conda/envs/vision"

- id: conda-unsatisfiable
  title: conda cannot solve the environment
  when: {tool: conda, message: 'UnsatisfiableError|Could not solve for environment'}
  unless: {message: nothing provides}
  priority: fallback
  text: Create a new environment, and name the package in the same `conda create` command.
  why: It conflicts with this environment, usually with its Python version.
  check: If a new environment fails too, the pins or the mix of channels contradict each other.
  source: https://github.com/conda/conda/issues/5285
  example: "UnsatisfiableError: The following specifications were found to be incompatible with each other:"
  near_miss: "CondaValueError: prefix already exists: /opt/conda/envs/vision"
