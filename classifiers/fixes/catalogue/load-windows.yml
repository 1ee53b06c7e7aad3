# DLLs that Windows cannot load.

- id: visual-cpp-runtime-missing
  title: The Visual C++ runtime is not installed
  when:
    stage: load
    message: '(?i)\b(?P<name>(vcruntime|msvcp|msvcr|vcomp|concrt)\d+(_\d+)?d?\.dll|ucrtbased\.dll|api-ms-win-crt-[\w-]+\.dll)'
  certainty: known
  priority: specific
  values: {year: 2015+}
  text: Install the Microsoft Visual C++ Redistributable, then try again.
  run: winget install Microsoft.VCRedist.${year}.x64
  why: '`${name}` is part of it.'
  check: For a 32-bit program, install the `x86` one.
  cases:
    - when: {facts: {name: '(\dd|based)\.dll$'}}
      text: Use a Release build of the program and of all its DLLs.
      why: '`${name}` is for Debug builds, and comes only with Visual Studio.'
      check: The Redistributable does not have it.
    - {when: {facts: {name: '[a-z]120\.'}}, values: {year: '2013'}}
    - {when: {facts: {name: '[a-z]110\.'}}, values: {year: '2012'}}
    - {when: {facts: {name: '[a-z]100\.'}}, values: {year: '2010'}}
    - {when: {facts: {name: '[a-z]90\.'}}, values: {year: '2008'}}
  source: https://github.com/pybind/pybind11/issues/1083
  example: |
    The code execution cannot proceed because VCRUNTIME140_1.dll was not found. Reinstalling the program may fix this problem.
  near_miss: |
    The code execution cannot proceed because engine.dll was not found. Reinstalling the program may fix this problem.

- id: mingw-runtime-dll
  title: MinGW's runtime DLLs are missing or come from another toolchain
  when:
    - stage: load
      message: '(?i)lib(stdc\+\+-6|gcc_s_\w+-1|winpthread-1|gomp-1|gfortran-\d|ssp-0)\.dll'
      # A download without these DLLs was packaged wrongly, and its user has no MinGW.
      log: '(?i)\b(built|build\w*|compil\w+|mingw\w*|msys2?|cmake|gcc|gfortran|rtools|cgo|clion)\b|g\+\+'
    - stage: load
      message: '(?i)entry point _*(Z|gxx_)'
  certainty: known
  priority: specific
  text: Put your MinGW compiler's `bin` folder first on `PATH`.
  why: The program needs that compiler's DLLs, and Windows finds none or the wrong ones.
  check: Or copy `libstdc++-6.dll`, `libgcc_s_*.dll` and `libwinpthread-1.dll` next to the program. To do without them, link with `-static -static-libgcc -static-libstdc++`.
  source: [https://github.com/opencv/opencv/issues/19843, https://github.com/shonumi/gbe-plus/issues/23]
  example: |
    I built it with g++.
    The code execution cannot proceed because libstdc++-6.dll was not found.
  near_miss:
    - |
      The code execution cannot proceed because libstore-6.dll was not found.
    - |
      The download does not start: The code execution cannot proceed because libgcc_s_seh-1.dll was not found.

- id: dll-dependency-missing
  title: A DLL, or one that it depends on, cannot be found
  when:
    stage: load
    message: '(?i)DLL load failed|WinError 126|error:? (code )?126\b|0x8007007E|Could not find module|find dependent libraries|Unable to load DLL|\.dll.? (was not found|is missing)|0xc0000135|LoadLibrary failure|Error: The specified module could not be found'
  unless:
    - facts: {said_regression: true}
    - message: '(?i)lib(stdc\+\+-6|gcc_s_\w+-1|winpthread-1|ssp-0)\.dll'
    - message: '(?i)procedure|程序。|プロシージャ|Prozedur|процедур|procédure|procedimiento|프로시저|ini[tcz]iali[sz]|inizializz|инициализ|초기화|初始化|初期化|valid Win32|%1|paging file|页面文件|denied|WinError (127|193|1114|1455)'
  priority: fallback
  values:
    then: Put it next to the program, or its folder on `PATH`.
    for_python: Put its folder on `PATH`, or from Python 3.8 on, pass it to `os.add_dll_directory()`.
  text: Install the latest Microsoft Visual C++ Redistributable, then try again.
  run: winget install Microsoft.VCRedist.2015+.x64
  why: Windows cannot find a DLL, most often the C++ runtime.
  check: The Dependencies tool or `dumpbin /dependents` shows which DLL is missing. ${then}
  cases:
    - when: {message: 'importing (win32\w+|pywintypes|pythoncom)'}
      text: Reinstall pywin32, then try again.
      run: ${pip_install} --force-reinstall pywin32
      why: Its DLLs are missing, or another version hides them.
      check: With conda, install conda's `pywin32` instead. Outside a virtual environment, also run `python Scripts/pywin32_postinstall.py -install`.
    - when: {nearby: 'fbgemm\.dll'}
      text: Upgrade PyTorch to 2.4.1 or later.
      why: PyTorch 2.4.0 needs `libomp140.x86_64.dll`, but does not include it.
      check: With any other version, install the latest Microsoft Visual C++ Redistributable (x64).
    - when: {message: '\bQt\d\w+\.dll'}
      text: Run `windeployqt` on the program.
      why: Qt's DLLs are not next to it, and that tool copies them.
      check: Use the Qt version that built the program. Or add Qt's `bin` folder to `PATH`.
    - when: {message: '(?i)\b(vulkan-1|opencl)\.dll.? (was not found|is missing)'}
      text: Install the latest driver for your graphics card, from its maker's site.
      why: This DLL comes with the driver.
      check: A very old card or a virtual machine may not have it at all.
    - when: {message: '(?i)\b(d3dx\d+|d3dcompiler|xinput1|x3daudio1)_([34]\d|[37])\.dll.? (was not found|is missing)'}
      text: Install Microsoft's DirectX End-User Runtime, then try again.
      why: This DLL is part of it, and Windows does not include it.
      check: It installs beside the DirectX that you have.
    - when: {message: '(?P<dll>[\w.+-]+\.dll).? (was not found|is missing)'}
      text: Copy `${dll}` next to the program, or add its folder to `PATH`.
      why: Windows cannot find it.
      check: If the file is nowhere on the disk, install the library that it belongs to.
    - when: {message: 'importing (_C|_ext|\w+_(cuda|cpp|ext))\b', log: '(?i)torch'}
      text: Install this extension's wheel for your torch and CUDA versions, or rebuild it from source.
      why: It needs the DLLs of the versions that it was built for.
      check: '`import torch` must come before it. If that fails too, install the latest Microsoft Visual C++ Redistributable (x64).'
    - when: {nearby: 'Error loading \S*torch\W+lib\W'}
      text: Install the latest Microsoft Visual C++ Redistributable, then reinstall PyTorch with the command from pytorch.org.
      run: winget install Microsoft.VCRedist.2015+.x64
      why: PyTorch brings all its other DLLs itself, those of CUDA too.
      check: Use a new environment, so that no file of an older version is left.
    - when:
        - {log: '(?i)[a-z]-gpu\b|[-+]cu\d\d|\bcu1\d\d\b|_cuda\W+lib\W|cudnn(64_| ?v?\d)|\bcuda ?v?\d|_(cuda|cublas)=(on|1)\b'}
        - {facts: {cudnn: true}}
        - {message: '(?i)(cuda|tensorrt|_gpu)\w*\.dll'}
      text: Install the CUDA and cuDNN versions that this package was built for, and add their `bin` folders to `PATH`.
      why: A GPU build cannot load without their DLLs.
      check: Without an NVIDIA GPU, use the CPU build. If that fails too, install the latest Microsoft Visual C++ Redistributable (x64).
    # Whoever compiled the module has the C++ runtime, and Python 3.8 and later ignore PATH.
    - when:
        - {message: 'DLL load failed', prose: '\b(mingw|msys2|vcpkg)'}
        - {message: 'DLL load failed', prose: ['\b(pybind11|nanobind|swig|cython|f2py|maturin)\b', '\b(built|build|compil)']}
      text: Pass the folder of each DLL that your module uses to `os.add_dll_directory()`, before the import.
      why: Python does not look for them on `PATH`.
      check: With MinGW, that is the compiler's `bin` folder. Or copy the DLLs next to the `.pyd` file. The Dependencies tool shows which are missing.
    - when: {nearby: '(?i)importing cv2|\bimport cv2'}
      check: Windows N and Server also need the Media Feature Pack. If you built OpenCV yourself, its `bin` folder is missing. ${for_python}
    - {when: {facts: {conda: 'yes'}}, values: {then: 'If it is in conda''s `Library\bin`, activate the environment first, which puts that folder on `PATH`.'}}
    - {when: {nearby: 'ImportError|DLL load failed|WinError|ctypes'}, values: {then: '${for_python}'}}
  source: [https://github.com/pybind/pybind11/issues/1083, https://github.com/google-ai-edge/mediapipe/issues/1839]
  example:
    - |
      ImportError: DLL load failed while importing _core: The specified module could not be found.
    - |
      ImportError: DLL load failed while importing win32api: The specified module could not be found.
    - |
      Error: unable to load shared object 'C:/R/library/geo/libs/x64/geo.dll':
        LoadLibrary failure:  The specified module could not be found.
    - |
      With torch 2.1:
      ImportError: DLL load failed while importing warp_cuda: The specified module could not be found.
    - |
      The code execution cannot proceed because tiles.dll was not found.
    - |
      I compiled my module with MinGW.
      ImportError: DLL load failed while importing adder: The specified module could not be found.
    - |
      The code execution cannot proceed because vulkan-1.dll was not found.
    - |
      OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\cudnn_cnn64_9.dll" or one of its dependencies.
  near_miss:
    - |
      ImportError: DLL load failed while importing _core: The specified procedure could not be found.
    - |
      The previous release works, but this one stops with:
      LoadLibrary failed with error 126: The specified module could not be found.

- id: dll-version-differs
  title: Another version of a DLL is found first
  when:
    - stage: load
      message: '(?i)entry point .* could not be located|WinError (127|182)\b.*Error loading'
    - stage: load
      message: 'EntryPointNotFoundException'
      facts: {os_family: windows}
    - kind: symbol-not-found
      message: 'DLL load failed while importing (Qt[A-Z]\w+|_ssl|_sqlite3|_?gdal|defs|_imaging)\b'
  unless:
    message: '(?i)kernel32|api-ms-win|user32'
  priority: fallback
  text: Put the matching DLL next to the program, and take other versions off `PATH`.
  why: Windows loaded an older or different version with the same name.
  check: "`where.exe` with the DLL's name lists the copies. For Python packages, reinstall them together in matching versions."
  cases:
    - when: {message: 'EntryPointNotFoundException[^\n]*(?i:cuda|gpu|tensorrt|dml|directml)'}
      text: Keep only the GPU package in all your projects, and remove the CPU package.
      why: Both have a DLL with this name, and the CPU one was loaded.
      check: Another package may bring in the CPU one. Delete the `bin` folder before you build again.
  source: [https://github.com/groops-devs/groops/issues/250, https://github.com/opencv/opencv/issues/19843]
  example:
    - |
      The procedure entry point geo_area could not be located in the dynamic link library C:\tools\geo.dll.
    - |
      ImportError: DLL load failed while importing QtGui: The specified procedure could not be found.
  near_miss: |
    ImportError: DLL load failed while importing _core: The specified module could not be found.

- id: dll-bitness
  title: A 32-bit DLL is loaded into a 64-bit process, or the reverse
  when:
    stage: load
    message: '(?i)%1 .*Win32|WinError 193|error (code )?193\b|0xc000007b|BadImageFormatException|0x8007000B|load (IA 32|AMD 64)-bit'
  unless:
    nearby: 'CreateProcess|_execute_child'
  certainty: known
  priority: specific
  text: Use a 64-bit program (Python, Java or the x64 platform target) with 64-bit DLLs.
  why: One of them is 32-bit and the other 64-bit.
  check: Take folders with 32-bit DLLs off `PATH`. `dumpbin /headers` shows which kind a DLL is.
  source: [https://github.com/10se1ucgo/cue_sdk/issues/7, https://github.com/microsoft/BlingFire/issues/18]
  example: |
    ImportError: DLL load failed while importing _core: %1 is not a valid Win32 application.
  near_miss: |
    ImportError: DLL load failed while importing _core: The specified module could not be found.

- id: dll-initialisation
  title: A DLL fails while it initialises
  when:
    stage: load
    message: '(?i)WinError 1114|error:? 1114\b|initialization routine failed|初始化例程失败|初期化ルーチン|Initialisierungsroutine|(rotina|rutina) de inicializa|routine d.initialisation|routine di inizializzazione|инициализации библиотеки|초기화 루틴'
  priority: specific
  text: Install the latest Microsoft Visual C++ Redistributable, then try again.
  run: winget install Microsoft.VCRedist.2015+.x64
  why: The DLL fails as it starts, usually because of an old `msvcp140.dll`.
  check: Import this package before others that bring their own copy, such as PyQt. With conda, update `vs2015_runtime`. Also check that your CPU has AVX.
  cases:
    - when: {nearby: _pywrap_tensorflow}
      text: Check that your CPU has AVX, and if not, use a TensorFlow build without AVX.
      why: TensorFlow's wheels fail like this without it.
      check: Or build it from source. If your CPU has AVX, install the latest Microsoft Visual C++ Redistributable.
    - when: {log: '\bPyQt[56]?\b', nearby: 'site-packages|ImportError'}
      text: Import the package that fails before PyQt, at the top of your program.
      why: PyQt loads its own old `msvcp140.dll`, which newer packages cannot use.
      check: If that does not help, install the latest Microsoft Visual C++ Redistributable.
    - when: {facts: {conda: 'yes'}}
      text: "Update conda's Visual C++ runtime: run this in the environment."
      run: conda install -c conda-forge "vs2015_runtime>=14.40"
      why: Its old `msvcp140.dll` is loaded instead of the system's.
      check: Install the latest Microsoft Visual C++ Redistributable too.
  source: [https://github.com/microsoft/onnxruntime/issues/26127, https://github.com/nagadomi/nunif/issues/701]
  example:
    - |
      ImportError: DLL load failed while importing _core: A dynamic link library (DLL) initialization routine failed.
    - |
      ImportError: DLL load failed: Uma rotina de inicialização da biblioteca de vínculo dinâmico (DLL) falhou.
  near_miss: |
    ImportError: DLL load failed while importing _core: The specified module could not be found.

- id: paging-file
  title: Windows has too little virtual memory to load the DLLs
  when:
    stage: load
    message: 'WinError 1455|paging file is too small|页面文件太小'
  certainty: known
  priority: specific
  text: Start fewer worker processes, for example with `num_workers=0`.
  why: Each one reserves gigabytes of virtual memory, and Windows has run out.
  check: Or make the paging file larger, under Advanced system settings > Performance > Virtual memory.
  source: [https://github.com/thu-ml/tianshou/issues/297, https://github.com/bmaltais/kohya_ss/issues/449]
  example: |
    OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.
  near_miss: |
    OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.

- id: windows-too-old
  title: A program needs a newer Windows
  when:
    stage: load
    message: '(?i)entry point .* could not be (located|found).*\b(kernel32|user32|advapi32)\.dll'
  known_when:
    prose: '\bwin(dows)? ?(7|8|xp|vista|server 20(03|08|12))\b'
  priority: specific
  text: Upgrade to Windows 10 or later, or use an older release of the program.
  why: It calls a function that your Windows does not have.
  check: On Windows 7, update KB2533623 adds `SetDefaultDllDirectories` and `AddDllDirectory`.
  source: [https://github.com/element-hq/element-web/issues/24693, https://github.com/velopack/velopack/issues/422]
  example: |
    The procedure entry point GetSystemTimePreciseAsFileTime could not be located in the dynamic link library KERNEL32.dll
  near_miss: |
    The procedure entry point geo_area could not be located in the dynamic link library geo.dll

- id: torch-extension-dll
  title: A PyTorch extension on Windows was built for another PyTorch
  when:
    - kind: symbol-not-found
      message: 'DLL load failed while importing (_C|_ext|\w+_(cuda|cpp|ext))\b'
      log: '(?i)torch'
    - kind: symbol-not-found
      message: 'WinError 127'
      nearby: 'torch\.ops\.load_library|torch\W_ops\.py'
  unless:
    nearby: 'from torch\._C import'
  text: Install this extension's wheel for your torch and CUDA versions, or rebuild it from source.
  why: It was built for another PyTorch version.
  check: Compare `torch.__version__` with the version that the wheel was built for.
  source:
    - https://github.com/facebookresearch/pytorch3d/issues/1872
    - https://github.com/turboderp-org/exllamav2/issues/434
  example: |
    With torch 2.1:
    ImportError: DLL load failed while importing warp_cuda: The specified procedure could not be found.
  near_miss: |
    from torch._C import *
    ImportError: DLL load failed while importing _C: The specified procedure could not be found.
