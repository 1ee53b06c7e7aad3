# Python extension modules that do not fit the interpreter or the packages around them.

- id: torch-extension-abi
  title: An extension was built for another PyTorch version
  when:
    - kind: symbol-not-found
      symbol: '^([\w ]+ )?(c10|at|torch|caffe2)::|^_?_ZNK?(3c10|2at|5torch|6caffe2)|^THP\w+'
    - stage: load
      message: 'operator torchvision::nms does not exist|Couldn.t load custom C\+\+ ops|PyTorch and torch\w+ were compiled with different CUDA'
  unless:
    file: 'torch/(lib/|_C\.)|libtorch_(cpu|cuda|python)|libc10'
  certainty: known
  priority: specific
  text: Rebuild the extension against your installed PyTorch, or install its wheel for your torch and CUDA versions.
  why: It was built for another PyTorch version.
  check: To rebuild, uninstall it, delete its `build` folder, and install with `--no-build-isolation --no-cache-dir`. ${also}
  cases:
    - when: {symbol: 'UndefinedTensorImpl::_singleton|_typeMetaDataInstance_preallocated|^THP\w+'}
      certainty: possible
      text: Add `import torch` before you import this extension.
      why: It takes `${symbol}` from PyTorch's libraries.
      check: 'If you do that already, it was built for another PyTorch version: delete its `build` folder and rebuild it.'
    - when: {nearby: 'torch(vision|audio|text)'}
      text: Reinstall torch, torchvision and torchaudio together, with one command from pytorch.org.
      why: Their versions must match, and yours do not.
      check: Uninstall them first. Rebuild any other extension against the new torch.
    - {when: {facts: {string_abi: true}}, values: {also: 'Both must also have the same `_GLIBCXX_USE_CXX11_ABI` setting, which needs GCC 5 or later.'}}
    - values: {also: ''}
  source: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  example:
    - |
      ImportError: /venv/lib/python3.11/site-packages/ops/_C.so: undefined symbol: _ZN2at4_ops5zeros4callEv
    - |
      ImportError: /src/ops/_C.so: undefined symbol: _ZN2at19UndefinedTensorImpl10_singletonE
  near_miss: |
    ImportError: /venv/lib/python3.11/site-packages/ops/_C.so: undefined symbol: _ZN3ops5zerosEv

- id: torch-libraries-not-loaded
  title: An extension cannot find PyTorch's own libraries
  when:
    kind: shared-library-not-found
    subject: 'lib(c10|torch|caffe2)\w*\.(so|dylib)'
  priority: specific
  text: Add `import torch` before you import this extension.
  why: "`${subject_name}` is one of PyTorch's own libraries."
  check: 'Or add the `lib` folder of the `torch` package to `${library_path}`. If the file is not there, the extension is for another PyTorch version or for a CUDA build: install the matching torch, or rebuild the extension.'
  cases:
    - when: {message: 'error while loading shared libraries'}
      text: Add libtorch's `lib` folder to `${library_path}`.
      check: If the file is not there, the program was built with another libtorch version, or with its GPU build.
    - when: {subject: '_(cuda|hip)', nearby: 'torch(vision|audio|text)'}
      text: Reinstall torch, torchvision and torchaudio together, with one command from pytorch.org.
      why: Their versions and GPU builds must match, and yours do not.
      check: Uninstall them first. Rebuild any other extension against the new torch.
    - when: {subject: '_(cuda|hip)'}
      text: Install this extension's wheel for your torch and CUDA versions, or rebuild it from source.
      why: It was built for a PyTorch that has `${subject_name}`, and yours is another version or a CPU build.
      check: '`torch.__version__` shows which you have. `import torch` must come before the extension.'
  source: https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  example:
    - |
      ImportError: libc10.so: cannot open shared object file: No such file or directory
    - |
      ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libc1.so: cannot open shared object file: No such file or directory

- id: tensorflow-op-abi
  title: A custom op was built for another TensorFlow
  when:
    - kind: symbol-not-found
      symbol: '^([\w ]+ )?(tensorflow|tsl)::|^_?_Z(TI)?NK?(10tensorflow|3tsl)'
    - kind: shared-library-not-found
      subject: 'libtensorflow_framework'
      log: 'NotFoundError|load_op_library'
  unless:
    file: '(^|/)(org_)?tensorflow(_core)?/|bazel-out|libtensorflow'
  known_when:
    - file: 'site-packages|dist-packages'
    - nearby: 'NotFoundError'
  priority: specific
  text: Rebuild this op against your installed TensorFlow.
  why: It was built for another version.
  check: Build with the flags from `tf.sysconfig.get_compile_flags()` and `get_link_flags()`. They set `_GLIBCXX_USE_CXX11_ABI`, and `-ltensorflow_framework` goes after the objects.
  cases:
    - when: {file: '(site|dist)-packages'}
      text: Install the release of this add-on that matches your TensorFlow version.
      check: Its README usually has a table of versions. Or rebuild it against your TensorFlow.
  source: [https://github.com/sampepose/flownet2-tf/issues/87, https://github.com/kentonl/e2e-coref/issues/90]
  example: |
    tensorflow.python.framework.errors_impl.NotFoundError: ./roi_op.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev
  near_miss: |
    ImportError: ./roi_op.so: undefined symbol: _ZN3roi6KernelD2Ev

- id: mkl-without-itt
  title: MKL 2024.1 dropped symbols that conda's PyTorch uses
  when:
    kind: symbol-not-found
    symbol: '^iJIT_\w+'
  certainty: known
  priority: specific
  text: 'Install the older MKL: run this in the environment.'
  run: conda install "mkl=2024.0"
  why: This PyTorch needs `${symbol}`, which MKL 2024.1 removed.
  check: Or install PyTorch with pip, whose wheels do not need it.
  source: [https://github.com/pytorch/pytorch/issues/123097, https://github.com/agentmorris/MegaDetector/issues/127]
  example: |
    ImportError: /env/lib/python3.9/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_IsProfilingActive
  near_miss: |
    ImportError: /env/lib/python3.9/site-packages/jit/_core.so: undefined symbol: jit_notify

- id: mkl-not-found
  title: MKL's libraries are missing or mixed at run time
  when:
    - kind: shared-library-not-found
      subject: '(lib)?(mkl_\w+|iomp5|imf|svml|intlc)\.'
    - kind: symbol-not-found
      symbol: '^(mkl_|vm[sd][A-Z])'
    - stage: load
      message: 'MKL FATAL ERROR'
  priority: specific
  text:
    conda-env: Install the `mkl` version that this program was built with, using conda.
    default: Install Intel's MKL and OpenMP runtime, and add their `lib` folder to `${library_path}`.
  why: The program cannot find the version that it needs.
  check: oneAPI's `setvars` script sets the path. A name that ends in `.1` is MKL 2021, and `.2` is 2022 or later.
  cases:
    - when: {message: 'FATAL ERROR|libmkl_(avx|def|mc)\w*\.so[.\d]*: undefined'}
      text: Link `-lmkl_rt` instead of the separate MKL libraries.
      why: MKL cannot load its own parts.
      check: With conda, `conda install nomkl` changes to OpenBLAS.
    - when: {kind: symbol-not-found}
      text: Take other copies of MKL out of `${library_path}`.
      why: Libraries from two MKL versions are mixed.
      check: If there is only one, reinstall it in the version that the program was built with.
  source: [https://github.com/davisking/dlib/issues/587, https://github.com/facebookresearch/faiss/issues/3195, https://github.com/ContinuumIO/anaconda-issues/issues/698]
  example: |
    ImportError: libmkl_intel_lp64.so.1: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libmk.so.1: cannot open shared object file: No such file or directory

- id: extension-for-other-python
  title: An extension was built for another Python version
  when:
    - kind: symbol-not-found
      symbol: '^_*Py(_|[A-Z][A-Za-z0-9]+_)\w+$'
    - stage: load
      message: 'Module use of python\d+\.dll conflicts|Python version mismatch|does not define (module export|init) function'
  unless:
    file: '/libtorch/lib/'
  known_when:
    message: 'conflicts with this version|version mismatch|PyUnicodeUCS[24]|Py(String|Int|Class|CObject)_|_Py_ZeroStruct'
  priority: specific
  text: Rebuild or reinstall it with this interpreter, in an empty build folder.
  why: The extension was compiled for another Python version.
  check: With pip, add `--force-reinstall --no-cache-dir`. With CMake, set `Python_EXECUTABLE` (`PYTHON_EXECUTABLE` and `PYTHON_LIBRARY` in older projects). Check `PYTHONPATH` too. A program that embeds Python must load libpython with `RTLD_GLOBAL`.
  cases:
    - when: {message: 'does not define'}
      text: Rebuild the module with the same Python version that imports it.
      why: Python finds no init function for this module's name.
      check: The file's name must also match the name in `PYBIND11_MODULE` or after `PyInit_`.
  example: |
    ImportError: /opt/app/_speedups.so: undefined symbol: PyString_FromString
  near_miss: |
    ImportError: /opt/app/_speedups.so: undefined symbol: Pyramid_build

- id: boost-python-version
  title: Boost.Python was built for another Python
  when:
    kind: [symbol-not-found, undefined-symbol]
    symbol: '^boost::python::detail::init_module'
  certainty: known
  priority: specific
  text: Link the Boost.Python for your Python version, such as `-lboost_python312`, then rebuild from clean.
  why: The one in use is for another Python, or is missing.
  source: [https://github.com/luckiezhou/DynamicTriad/issues/12, https://github.com/boostorg/histogram/issues/39]
  example: |
    ImportError: ./_net.so: undefined symbol: _ZN5boost6python6detail11init_moduleER11PyModuleDefPFvvE
  near_miss: |
    ImportError: ./_net.so: undefined symbol: _ZN3net11init_moduleEv

- id: libpython-not-shared
  title: Python's shared library is missing
  when:
    - kind: shared-library-not-found
      subject: 'libpython\d'
    - kind: bad-relocation
      message: 'libpython[\d.m]+\.a'
  certainty: known
  priority: specific
  text:
    conda-env: "Add conda's `lib` folder to `LD_LIBRARY_PATH`: run this, then try again in the same terminal."
    default: "Add your Python's `lib` folder to `LD_LIBRARY_PATH`: run this, then try again in the same terminal."
  run:
    conda-env: export LD_LIBRARY_PATH="$CONDA_PREFIX/lib:$LD_LIBRARY_PATH"
    default: export LD_LIBRARY_PATH="$(python3 -c 'import sys; print(sys.base_prefix)')/lib:$LD_LIBRARY_PATH"
  why: The program cannot find `${subject_name}`.
  check: If the file is not there, install the `libpython` package of exactly that version. A Python built from source needs `--enable-shared`.
  cases:
    - when: {kind: bad-relocation}
      text: Rebuild Python with `--enable-shared`.
      why: Its static library was built without `-fPIC`, so it cannot go into a shared one.
      check: With pyenv, set `PYTHON_CONFIGURE_OPTS=--enable-shared`.
    - when: {subject: '\.dylib'}
      certainty: possible
      text: Create the virtual environment again, and reinstall the package.
      why: The Python that had `${subject_name}` is gone or has moved.
      check: If the file exists, add its folder to `DYLD_LIBRARY_PATH`.
  source: [https://github.com/Skylark0924/Rofunc/issues/35, https://github.com/silvery107/rl-mpc-locomotion/issues/19]
  example: |
    ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
  near_miss: |
    ImportError: libpythia8.so: cannot open shared object file: No such file or directory

- id: numpy-abi
  title: An extension was built for another NumPy
  when:
    stage: load
    nearby: 'compiled using NumPy 1\.x|numpy\.(dtype|ndarray|ufunc) size changed|compiled against (API|ABI) version|_ARRAY_API not found|multiarray failed to import'
  known_when:
    nearby: 'compiled using NumPy 1\.x|size changed|compiled against (API|ABI) version|_ARRAY_API'
  priority: specific
  text: Go back to NumPy 1, then try again.
  run: ${pip_install} "numpy<2"
  why: A compiled module was built for another NumPy version than yours.
  check: Better, upgrade or rebuild the package that fails. If you have NumPy 1 already, upgrade NumPy.
  cases:
    - when:
        - {nearby: 'compiled against API version'}
        - {nearby: 'Expected (88|216) from C header, got (80|192)'}
      text: Upgrade NumPy, then try again.
      run: ${pip_install} --upgrade numpy
      why: A compiled module was built for a newer NumPy than yours.
      check: Or rebuild that module against the NumPy that you have.
  source: [https://github.com/pydata/bottleneck/issues/453, https://github.com/groupeLIAMG/ttcr/issues/73]
  example: |
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
  near_miss: |
    ValueError: cannot reshape array of size 96 into shape (88,)

- id: two-openmp-runtimes
  title: Two OpenMP runtimes are loaded into one process
  when:
    message: 'Error #15: Initializing \S+, but found'
  certainty: known
  priority: specific
  text: 'Keep only one OpenMP runtime: install all packages from one source, conda or pip, in a new environment.'
  why: Two packages each load their own.
  check: "`conda install nomkl` removes Intel's. `KMP_DUPLICATE_LIB_OK=TRUE` hides the error, but can give crashes or wrong results."
  source: https://github.com/dmlc/xgboost/issues/1715
  example: |
    OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.
  near_miss: |
    OMP: Info #276: omp_set_nested routine deprecated

- id: wrapped-library-not-found
  title: A binding cannot find the native library that it wraps
  when:
    - log: 'find_library\(\) did not manage to locate a library called|OSError: no library called|OSError: (sndfile|PortAudio) library not found|failed to find libmagic|Unable to find \w+ shared library'
    - log: '(OSError|error): .*dlopen\([^\s,]*lib[\w.+-]+\.dylib ?, \w+\): (image not found|tried: .*no such file)'
    - log: 'UnsatisfiedLinkError: Unable to load library .\w+.'
  unless:
    - log: 'incompatible architecture|Library not loaded|libSystem|libpython'
    - stage: [configure, compile, link]
  priority: fallback
  text:
    windows: Install the native library that the error names, and add the folder with its DLLs to `PATH`.
    macos: Install the library that the error names with Homebrew, then run this in the same terminal.
    default: Install the library that the error names with your system's package manager.
  run:
    macos: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
  why: This package uses that library, but does not include it.
  check:
    windows: It must be 64-bit if Python is. Python 3.8 and later also need `os.add_dll_directory()`. Cairo and Pango come with MSYS2.
    macos: Or load the library by its full path.
    default: Examples are `libsndfile1`, `libportaudio2`, `libmagic1` and `libzbar0` on Debian. If you have it, add its folder to `${library_path}`.
  source: [https://github.com/vpelletier/python-libusb1/issues/73, https://github.com/Kozea/cairocffi/issues/57]
  example:
    - |
      OSError: cannot load library 'gauge': error 0x7e.  Additionally, ctypes.util.find_library() did not manage to locate a library called 'gauge'
    - |
      java.lang.UnsatisfiedLinkError: Unable to load library 'gauge': Native library (linux-x86-64/libgauge.so) not found in resource path
  near_miss: |
    ModuleNotFoundError: No module named 'gauge'

- id: two-pytorch-installations
  title: PyTorch's own libraries come from two installations
  when:
    - kind: symbol-not-found
      file: 'torch/(lib/|_C\.)'
      symbol: '^([\w ]+ )?(c10|at|torch|caffe2)::|^(\w+ for )?TH[A-Z]'
    - kind: symbol-not-found
      file: '/libtorch/lib/libtorch_python'
  priority: specific
  text: Uninstall torch with both pip and conda until none is left, then install it once.
  why: Libraries from two PyTorch versions are mixed.
  check: Take any libtorch or older build out of `${library_path}` too.
  source: [https://github.com/pytorch/pytorch/issues/10234, https://github.com/pytorch/pytorch/issues/13893, https://github.com/pytorch/pytorch/issues/62650]
  example: |
    ImportError: /venv/lib/python3.11/site-packages/torch/lib/libtorch_python.so: undefined symbol: _ZN3c107Warning4warnEv
  near_miss: |
    ImportError: /venv/lib/python3.11/site-packages/ops/_C.so: undefined symbol: _ZN3c107Warning4warnEv

- id: extension-not-built
  title: A package's compiled module is missing
  when:
    message: '(No module named \W?([\w.]+\.)?|cannot import name \W?)(?P<module>_C|_ext|_caffe)\b'
  priority: specific
  text: 'Build the package: run this in its source folder.'
  run: ${pip_install} --no-build-isolation -e .
  why: '`${module}` is its compiled part, and it is not built for your Python.'
  check: If it is installed already, the source folder hides the installed copy, and you must run from another directory.
  cases:
    - when: {facts: {module: _caffe}}
      text: Build Caffe's Python module, and add Caffe's `python` folder to `PYTHONPATH`.
      run: make pycaffe
      why: '`_caffe` is not built.'
    - when: {nearby: '(site|dist)-packages'}
      text: Reinstall the package in a build for your Python, PyTorch and CUDA versions.
      why: '`${module}` is its compiled part, and the installed copy does not have it.'
      check: If it is installed in full, a source folder of the same name hides it, and you must run from another directory.
  source:
    - https://github.com/Scalsol/mega.pytorch/issues/34
    - https://github.com/CharlesShang/DCNv2/issues/39
  example:
    - |
      ImportError: cannot import name '_C' from 'warp' (/home/me/warp/warp/__init__.py)
    - |
      ModuleNotFoundError: No module named 'warp._ext'
  near_miss: |
    ModuleNotFoundError: No module named 'warp._extras'

- id: extension-without-kernels
  title: A PyTorch extension was built without its CUDA sources
  when:
    kind: symbol-not-found
    symbol: '^\w*(_cuda|_gpu|[Ll]auncher)\w*\(.*\bat::Tensor'
  text: Set `CUDA_HOME` and `FORCE_CUDA=1`, delete the `build` folder, and install again.
  why: The extension was built without its GPU code, so `${symbol}` is missing.
  check: If the build log shows that nvcc compiled them, the function's declaration and definition differ.
  source: https://github.com/MIC-DKFZ/nnDetection/issues/20
  example: |
    ImportError: /src/warp/_C.so: undefined symbol: _Z9warp_cudaRKN2at6TensorE
  near_miss: |
    ImportError: /src/warp/_C.so: undefined symbol: _Z8warp_cpuRKN2at6TensorE
