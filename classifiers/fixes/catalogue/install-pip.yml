- id: no-wheel-for-this-python
  title: pip finds no release for this Python, platform or version
  when:
    - {kind: package-not-found, message: 'satisfies the requirement|No matching distribution|installation candidates|requires a different Python|wheel for the current platform'}
  # A wish for wheels comes from someone who knows that there are none.
  unless: {prose: '(please|(could|can|will) you|any plans?( to| for)?|(nice|great) to)\W+(\w+\W+){0,3}(support|provide|publish|add|build|release|upload|have)\b[^\n]{0,40}\b(wheels?|python ?3\.\d+|aarch64|arm64|m1)\b|^\W*(add )?(support|wheels?) (for )?python ?3\.\d+|^\W*python ?3\.\d+ (support|wheels?)\W*$'}
  priority: fallback
  values:
    yours: ["Python ${python}", "your Python version"]
  text: Install `${name}` instead of `${subject}`.
  run: ${pip_install} ${name}
  why: The package has another name than the module that you import.
  cases:
    - when: {nearby: 'ssl module in Python is not available'}
      certainty: known
      text:
        windows: Activate your conda environment, then install again.
        default: Install OpenSSL's headers (`libssl-dev` or `openssl-devel`), then rebuild Python.
      why: This Python cannot load its `ssl` module, so pip cannot download.
    - when: {nearby: 'Please use pip<24\.1'}
      certainty: known
      text: Use an older pip, then install again.
      run: ${pip_install} "pip<24.1"
      why: pip 24.1 and later skip this release, because its metadata is invalid.
      check: A newer release of the package may not need this.
    - when: {log: '(?i)\balpine\b', message: 'from versions: (none)?\)'}
      certainty: known
      text: Use a glibc-based image such as `python:3-slim` instead of Alpine.
      why: "`${subject}` has no wheel for Alpine's C library, musl."
      check: Or build it from source.
    - when: {message: '(torch|torchvision|torchaudio)==[\d.]+\+(?P<build>cu\d+|cpu|rocm[\d.]+)'}
      certainty: known
      text: Add `--extra-index-url https://download.pytorch.org/whl/${build}` to your install command.
      why: PyTorch's `+${build}` builds are not on PyPI.
      check: 'If it still fails, that release has no wheel for ${yours}: use an older Python.'
    - {when: {message: 'requirement cv2\b'}, certainty: known, values: {name: opencv-python}}
    - {when: {message: 'requirement (PIL|Image)\b'}, certainty: known, values: {name: Pillow}}
    - {when: {message: 'requirement yaml\b'}, certainty: known, values: {name: PyYAML}}
    - {when: {message: 'requirement skimage\b'}, certainty: known, values: {name: scikit-image}}
    - when: {message: 'requires a different Python'}
      certainty: known
      text: Use a Python version in the range that the message gives.
      why: This package does not support ${yours}.
      check: Or install a release of the package that supports yours.
    - when:
        - {subject: '^(?P<linux_only>triton|nvidia-nccl-cu\d+|uvloop)($|[=<>~])', facts: {os_family: '^(windows|macos)'}}
        - {subject: '^(?P<linux_only>triton|nvidia-nccl-cu\d+|uvloop)($|[=<>~])', message: 'from versions: none', facts: {os_family: false}}
      text: Remove `${linux_only}` from the requirements, or install on Linux.
      why: It has no wheel for your operating system.
      check: On Windows, WSL counts as Linux.
    - when: {subject: '==(?P<pin>\d+(\.\d+)*)$', nearby: '[:;] ${pin} Requires-Python (?P<range>[<>=!~][<>=!~\d.*, ]*[\d*])'}
      text: Use a Python version in the range `${range}`.
      why: '`${subject}` does not support ${yours}.'
      check: Or relax the pin to one of the versions that pip lists.
    - when: {facts: {python: '<3'}, message: 'from versions: (none)?\)'}
      text: Install with Python 3.
      why: '`${subject}` has no wheel for Python 2.'
      check: Use `python3 -m pip` instead of `pip`.
    - when:
        - {subject: '==(?P<pin>\d+(\.\d+)*)', message: '(versions:|,) (?P<newest>\d+(\.\d+)*)[\w.]*\)', facts: {pin: '>${newest}', python: '<3.8'}}
        - {subject: '==(?P<pin>\d+(\.\d+)*)', message: '(versions:|,) (?P<newest>\d+(\.\d+)*)[\w.]*\)', facts: {pin: '>${newest}'}, log: 'You are using pip version'}
      text: Upgrade pip, then install again.
      run: ${pip_install} --upgrade pip
      why: With your pip and Python, the newest version on offer is ${newest}.
      check: If it still fails, that release needs a newer Python or a newer system. Or install one of the versions that pip lists.
    - when: {subject: '==(?P<pin>\d+(\.\d+)*)', message: '(versions:|,) (?P<newest>\d+(\.\d+)*)[\w.]*\)', facts: {pin: '>${newest}'}}
      text: Use a newer Python version, and upgrade pip.
      why: For yours, the newest version on offer is ${newest}.
      check: If they are new already, that release has no wheel for your system. Relax the pin to a version that pip lists.
    - when: {subject: '==(?P<pin>\d+(\.\d+)*)', message: 'from versions: (?P<oldest>\d+(\.\d+)*)', facts: {pin: '<${oldest}'}}
      text: Use an older Python version that `${subject}` supports.
      why: For yours, the oldest version on offer is ${oldest}.
      check: Its "Download files" page on PyPI shows which ones it supports. Relax the pin if you do not need exactly that version.
    - when: {message: 'from versions: \d', subject: '[=<>~]'}
      text: Relax the pin to one of the versions that pip lists.
      why: '`${subject}` has no wheel for ${yours} on this system.'
      check: To keep that version, use an older Python. The release's "Download files" page on PyPI shows which ones it supports.
    - when: {prose: 'python ?3\.\d+\W+(and|or|nor)\W+(python ?)?3\.\d+'}
      text: Check on PyPI's "Download files" page that `${subject}` exists for your operating system and CPU.
      why: Several Python versions fail, so it probably does not.
      check: If it does not, use the package for your system, or build from source.
    - when: {facts: {arch: '^(armv|arm$|i[36]86)'}}
      text: Use a 64-bit system and Python, or build from source.
      why: '`${subject}` has no wheel for your 32-bit CPU.'
      check: Its "Download files" page on PyPI shows which wheels exist.
    - when: {facts: {python: '>=3.10'}}
      text: Use an older Python version (64-bit) that `${subject}` has a wheel for.
      why: There is none for ${yours} on this system.
      check: Its "Download files" page on PyPI shows which wheels exist. If yours is there, upgrade pip. If there is none for your OS or CPU, build from source.
    - text: Use another Python version (64-bit) that `${subject}` has a wheel for.
      why: Often only an older Python has one, but not a very old one.
      check: Its "Download files" page on PyPI shows which wheels exist. If yours is there, upgrade pip. If there is none for your OS or CPU, build from source.
  example:
    - |
      ERROR: Could not find a version that satisfies the requirement fastinfer (from versions: none)
      ERROR: No matching distribution found for fastinfer
    - "ERROR: Could not find a version that satisfies the requirement torch==2.1.0+cu118 (from versions: 2.0.1, 2.1.0)"
  near_miss:
    - |
      ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'
    - |
      Could you publish wheels for Python 3.13?
      ```
      ERROR: No matching distribution found for viewer
      ```

- id: built-for-lack-of-a-wheel
  title: pip compiles a package that normally comes as a wheel, because Python is too new for that release
  when:
    - kind: [compiler-not-usable, dependency-not-found, command-not-found, configure-error]
      log: &normally_a_wheel '(pip-install-\w+[/\\]|sdists-v\d+/pypi/|Failed building wheel for )(?P<name>pyarrow|numpy|pandas|scipy|scikit-learn|matplotlib|sentencepiece)(_[0-9a-f]+\b|[/\\\s]|$)'
      facts: {python: '>=3.12'}
    - {message: 'WinError 2\]', log: *normally_a_wheel, facts: {python: '>=3.12'}}
  unless:
    - {log: '(?i)--no-binary|\b(alpine|musl|termux|freebsd|pypy|armv[67]l|s390x|ppc64le|riscv64|mingw|msys2?)\b|Python3\d+-(32|arm64)'}
    - {prose: 'from (the )?source'}
    - {tool: python, message: 'No module named'}
  priority: specific
  text: Install with an older Python version, for which this release of `${name}` has a wheel.
  why: pip found none for Python ${python}, and tried to compile it.
  check: Or allow a newer `${name}` in the requirements. With `--only-binary ${name}`, pip takes only releases that have a wheel.
  source:
    - https://github.com/apache/arrow/issues/46331
    - https://github.com/google/sentencepiece/issues/1104
  example: |
    creating build/lib.linux-x86_64-cpython-314/pyarrow
    error: command 'cmake' failed: No such file or directory
    ERROR: Failed building wheel for pyarrow
  near_miss: |
    creating build/lib.linux-x86_64-cpython-314/shapes
    error: command 'cmake' failed: No such file or directory
    ERROR: Failed building wheel for shapes

- id: wheel-for-another-platform
  title: A wheel file is for another Python or platform
  when: {kind: package-not-found, message: 'is not a supported wheel on this platform'}
  text: Download the wheel for your Python version, operating system and CPU.
  why: The tags in this wheel's name do not match them (`cp312` means Python 3.12).
  check: '`python -m pip debug --verbose` lists the tags that fit. If the name has one of them, upgrade pip.'
  cases:
    - when: {log: '(?i)\balpine\b', subject: manylinux}
      certainty: known
      text: Use a glibc-based image such as `python:3-slim` instead of Alpine.
      why: A `manylinux` wheel does not work with Alpine's C library, musl.
      check: Or build from source.
    - when: {log: 'bdist_wheel|build_wheel|build_pip_package'}
      text: Install the wheel with `python -m pip`, using the Python that built it.
      why: This `pip` belongs to another Python.
      check: "`python -m pip debug --verbose` lists the tags that the wheel's name must match."
  example: "ERROR: fastinfer-1.2-cp38-cp38-win_amd64.whl is not a supported wheel on this platform."
  near_miss: "ERROR: fastinfer.whl is not a valid wheel filename."

- id: build-isolation-hides-package
  title: setup.py imports a package that pip's build environment lacks
  when:
    stage: [configure, build, install]
    message: 'No module named \W?(?P<module>\w+)'
    log: 'pip-build-env|Getting requirements to build|get_requires_for_build|build_meta|egg_info|setup\.py|builds-v0|Preparing metadata|Building wheel for'
  certainty: known
  text: Install `${name}` first, then install this package again with `--no-build-isolation`.
  run: ${pip_install} ${name} setuptools wheel
  why: Its build imports `${module}`, but runs where your packages are hidden.
  check: The lasting fix is to list it under `[build-system] requires` in `pyproject.toml`.
  cases:
    - when: {facts: {module: '^_(ctypes|ssl|bz2|lzma|sqlite3)$'}}
      text: Install the headers of libffi, OpenSSL, bzip2, xz and SQLite, then rebuild Python.
      run:
        dnf: sudo dnf install libffi-devel openssl-devel bzip2-devel xz-devel sqlite-devel
        apt: sudo apt install libffi-dev libssl-dev libbz2-dev liblzma-dev libsqlite3-dev
      why: This Python was compiled without `${module}`.
      check: With pyenv, install that Python version again.
    - when: {facts: {module: '^cmake$'}}
      text: Uninstall pip's `cmake` package, and install CMake from your system's packages.
      why: pip's copy cannot run inside an isolated build.
      check: Or install with `--no-build-isolation`.
    - when: {facts: {module: '^skbuild$'}}
      text: Upgrade pip, then install again.
      run: ${pip_install} --upgrade pip scikit-build
      why: Your pip is too old to see this package's wheels or build requirements.
      check: ''
    - when: {facts: {module: '^setuptools_rust$'}}
      text: Upgrade pip, then install again.
      run: ${pip_install} --upgrade pip setuptools-rust
      why: Your pip is too old to see this package's wheels or build requirements.
      check: ''
    - when: {facts: {module: '^(setuptools|wheel)$'}}
      text: Install the packaging tools, then install again.
      run: ${pip_install} --upgrade pip setuptools wheel
      why: The build needs `${module}`.
      check: ''
    - {when: {facts: {module: '^(?P<name>torch|numpy|Cython|pybind11|packaging|psutil|scipy|tensorflow|cffi|ninja|pip|versioneer|setuptools_scm|jinja2|six|requests)$'}, log: 'pip-build-env|Getting requirements to build|get_requires_for_build|builds-v0'}}
    - when: {facts: {module: '^(?P<name>torch|numpy|Cython|pybind11|packaging|psutil|scipy|tensorflow|cffi|jinja2|six|typing_extensions)$'}}
      text: Install `${module}` first, then install this package again.
      run: ${pip_install} ${name}
      why: Its `setup.py` imports `${module}` before any dependency is installed.
      check: If it still fails, add `--no-build-isolation`.
  example: |
    Getting requirements to build wheel ... error
      File "/tmp/pip-build-env-a1/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
    ModuleNotFoundError: No module named 'numpy'
    error: subprocess-exited-with-error
  near_miss: |
    Traceback (most recent call last):
      File "train.py", line 1, in <module>
    ModuleNotFoundError: No module named 'numpy'

- id: build-script-module-missing
  title: A code generator in the build lacks a Python module
  when:
    - stage: [configure, build]
      message: 'No module named \W?(?P<module>yaml|jinja2|mako|numpy|six|typing_extensions|em|catkin_pkg|google|ply|lxml|elftools|packaging|jsonschema|tqdm|requests|toml|lark|markupsafe|serial|Cython|pybind11|cpplint|kconfiglib|future|psutil|setuptools|wheel|click|cryptography|pexpect|docutils|sphinx)\b'
      log: 'make(\[\d+\])?: \*\*\*|ninja: build stopped|CMake Error|Executing genrule|FAILED: '
    - {stage: [configure, build], message: 'module \W(?P<module>em)\W has no attribute'}
    - {stage: configure, message: '(?i)Python[^\n]{0,12} (?P<module>mako|jinja2|yaml|ply) module'}
  unless: {log: 'pip-build-env|Getting requirements to build'}
  certainty: known
  values: {name: "${module}"}
  text: Install `${name}` for the interpreter that the build uses, then build again.
  run: ${pip_install} ${name}
  why: A build step runs a Python script that needs it.
  check: "If pip refuses, install your system's package for it. The build may use another Python than your terminal: CMake takes it from `Python3_EXECUTABLE` or `PYTHON_EXECUTABLE`."
  cases:
    - when: {message: 'has no attribute'}
      text: Install EmPy 3, then build again.
      run: ${pip_install} empy==3.3.4
      why: Your `em` module is EmPy 4 or another package.
      check: If a package named `em` is installed, uninstall it first.
    - {when: {facts: {module: '^yaml$'}}, values: {name: pyyaml}}
    - {when: {facts: {module: '^em$'}}, values: {name: empy==3.3.4}}
    - {when: {facts: {module: '^google$'}}, values: {name: protobuf}}
    - {when: {facts: {module: '^elftools$'}}, values: {name: pyelftools}}
    - {when: {facts: {module: '^serial$'}}, values: {name: pyserial}}
  example: |
    Traceback (most recent call last):
      File "tools/generate.py", line 3, in <module>
    ModuleNotFoundError: No module named 'yaml'
    make: *** [Makefile:12: ops.h] Error 1
  near_miss: |
    Traceback (most recent call last):
      File "tools/generate.py", line 3, in <module>
    ModuleNotFoundError: No module named 'schema_tools'
    make: *** [Makefile:12: ops.h] Error 1

- id: package-predates-python
  title: A package's build uses modules that newer Python removed
  when:
    stage: [configure, build, install]
    message: 'no attribute \W(ImpImporter|SafeConfigParser)|No module named \W?(imp|distutils(\.\w+)?|numpy\.distutils)\W?$|Cannot install on Python version|\Wplatform\W has no attribute \W(linux_distribution|dist)|\Wcollections\W has no attribute \W(Mutable)?Mapping|Missing parentheses in call to \Wprint|No module named \W?(ConfigParser|urllib2|StringIO)\W?$|name \W(execfile|unicode|basestring)\W is not defined|newer than PyO3\Ws maximum'
  unless: {message: 'distutils\.msvccompiler'}
  certainty: known
  priority: specific
  cases:
    - when: {message: 'named \W?distutils\W?$', facts: {build_system: node-gyp}}
      text: Install setuptools for the Python that node-gyp uses, then install again.
      run:
        brew: brew install python-setuptools
        apt: sudo apt install python3-setuptools
        pacman: sudo pacman -S python-setuptools
        default: ${pip_install} setuptools
      why: An old node-gyp needs `distutils`, which Python 3.12 removed.
      check: Or upgrade node-gyp to version 10 or later.
    - when: {message: ImpImporter, log: 'pip[/\\]_vendor[/\\]pkg_resources'}
      text: Upgrade pip with Python's own copy, then install again.
      run: ${python_command} -m ensurepip --upgrade
      why: Your pip is too old for this Python.
      check: Or make a new virtual environment with `python -m venv`.
    - when: {message: 'maximum supported version\s+\((?P<newest>3\.\d+)\)'}
      text: Install with Python ${newest}.
      why: This release does not support a newer Python.
      check: A newer release of the package may support yours. The lasting fix is to update its `pyo3` crate.
    - when:
        - {message: 'ImpImporter|named \W?distutils\W?$', log: 'pip-build-env|builds-v0|get_requires_for_build|Getting requirements to build'}
      text: Install with Python 3.11.
      why: A package is pinned to a release that does not build on Python 3.12 or later.
      check: Or remove the pin of the package that fails. It is often NumPy, which needs 1.26 or later.
    - when: {message: ImpImporter, nearby: 'site-packages[/\\]pkg_resources'}
      text: Upgrade setuptools, then try again.
      run: ${pip_install} --upgrade "setuptools<82"
      why: Yours is too old for Python 3.12 and later.
      check: Or use Python 3.11.
    - when: {message: 'named \W?distutils\.(util|core|cmd|sysconfig|spawn)'}
      text: Install setuptools, then install again.
      run: ${pip_install} setuptools
      why: This Python has no complete `distutils`, and setuptools provides it.
      check: On Debian and Ubuntu before Python 3.12, install `python3-distutils`.
    - when: {message: 'named \W?distutils\W?$'}
      text: Install setuptools, then install again.
      run: ${pip_install} setuptools
      why: Python 3.12 removed `distutils`, and setuptools provides it.
      check: If an old pinned package fails, such as NumPy before 1.26, upgrade that package, or use Python 3.11.
    - when: {message: 'Missing parentheses|ConfigParser\W?$|urllib2|StringIO|execfile|unicode|basestring'}
      text: Upgrade the package to a release that supports Python 3.
      why: This build script is written for Python 2.
      check: If there is none, use a fork, or Python 2.7.
    - when: {message: 'linux_distribution|attribute \Wdist\W'}
      text: Upgrade the package to a newer release.
      why: This one uses `platform.linux_distribution` or `platform.dist`, which Python 3.8 removed.
      check: In your own code, use the `distro` package.
    - text: Upgrade the package that fails, or remove its version pin.
      why: That release is too old for your Python.
      check: Python 3.12 needs NumPy 1.26 or later. Upgrade pip and setuptools too. To keep the old release, use an older Python version.
  source:
    - https://github.com/thuml/TimeXer/issues/8
    - https://github.com/numpy/numpy.org/issues/642
  example: |
    Getting requirements to build wheel ... error
    AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?
    error: subprocess-exited-with-error
  near_miss: |
    Getting requirements to build wheel ... error
    AttributeError: module 'version' has no attribute 'number'
    error: subprocess-exited-with-error

- id: setuptools-too-new
  title: A package's setup.py needs an older setuptools
  when: {stage: [configure, build, install]}
  certainty: known
  priority: specific
  text: Install a setuptools older than ${release}, then install this package again with `--no-build-isolation`.
  run: ${pip_install} "setuptools<${release}" wheel
  why: Version ${release} ${change}.
  check: A newer release of the package may not need this.
  cases:
    - when: {message: 'use_2to3 is invalid|(extras_require|install_requires)\W must be a (dictionary|string or)|InvalidVersion: Invalid version|name \WFeature\W from \Wsetuptools|distutils\W has no attribute \Wversion', facts: {python: '>=3.12'}}
      text: Upgrade the package that fails, or remove its version pin.
      why: That release needs an old setuptools, which does not run on Python ${python}.
      check: To keep the old release, use Python 3.11.
    - when: {message: 'use_2to3 is invalid'}
      values: {release: '58', change: 'removed `use_2to3`, which this package uses'}
      check: That setuptools runs only on Python 3.11 or older. A newer release of the package may not need it.
    - {when: {message: 'No module named \W?pkg_resources'}, values: {release: '82', change: 'removed `pkg_resources`, which this build imports'}}
    - {when: {message: 'No module named \W?setuptools\.command\.test'}, values: {release: '72', change: 'removed the `test` command, which this package imports'}}
    - when: {message: '(extras_require|install_requires)\W must be a (dictionary|string or)|InvalidVersion: Invalid version'}
      values: {release: '66', change: and later reject this package's malformed version or requirement}
      check: That setuptools runs only on Python 3.11 or older. A newer release of the package may not need it.
    - when: {message: 'cannot import name \WFeature\W from \Wsetuptools'}
      values: {release: '46', change: 'removed `Feature`, which this package imports'}
      check: That setuptools runs only on Python 3.11 or older. A newer release of the package may not need it.
    - {when: {message: 'No module named \W?distutils\.msvccompiler'}, values: {release: '74', change: 'removed `distutils.msvccompiler`, which this build imports'}}
    - {when: {message: 'cannot import name \Wpackaging\W from \Wpkg_resources'}, values: {release: '70', change: 'removed `pkg_resources.packaging`, which this build imports'}}
    - when: {message: 'module \W(setuptools\._)?distutils\W has no attribute \Wversion'}
      values: {release: '59.6', change: 'no longer imports `distutils.version`, which this build relies on'}
      check: That setuptools runs only on Python 3.11 or older. A newer release of the package may not need it.
    - {when: {message: 'Invalid dash-separated (key|options?)'}, values: {release: '78', change: rejects option names with dashes in `setup.cfg`}}
    - when: {message: 'Multiple top-level (packages|modules) discovered'}
      text: List your packages in `setup.py` (`packages=`) or in `pyproject.toml` (`[tool.setuptools]`).
      why: setuptools does not choose among several top folders.
      check: If there are none, set `py_modules=[]`.
    - when: {message: 'No module named \W?pip\.(req|download)'}
      text: Upgrade the package to a newer release.
      why: Its `setup.py` imports parts of pip that pip 10 removed.
      check: Or change it to read its requirements file itself.
  source:
    - https://github.com/liftoff/pyminifier/issues/132
    - https://github.com/echostack-org/echopype/issues/1603
    - https://github.com/pypa/setuptools/issues/4612
  example: |
    error in oldparser setup command: use_2to3 is invalid.
    error: metadata-generation-failed
  near_miss: |
    error in oldparser setup command: package_data must be a dictionary mapping package names to lists
    error: metadata-generation-failed

- id: packaging-tools-too-old
  title: pip, setuptools or wheel is missing or too old for the package
  when:
    - {message: 'invalid command \Wbdist_wheel|editable mode currently requires a setup|missing the \Wbuild_editable\W hook|File "setup\.py" not found|No module named \W?setuptools\.build_meta'}
    - {stage: [configure, build, install], message: 'canonicalize_version\(\) got an unexpected keyword|has no attribute \W__legacy__|configuration error: \Wproject\.license\W must be'}
  certainty: known
  priority: specific
  text: Upgrade the packaging tools, then install again.
  run: ${pip_install} --upgrade pip setuptools wheel packaging
  why: Yours are missing, or too old for this package.
  source: https://github.com/Neutree/COMTool/issues/13
  example: |
    Building wheel for fastparse (setup.py) ... error
    error: invalid command 'bdist_wheel'
    ERROR: Failed building wheel for fastparse
  near_miss: |
    Building wheel for fastparse (setup.py) ... error
    error: invalid command 'build_docs'
    ERROR: Failed building wheel for fastparse

- id: cython-3-breaks-build
  title: A package written for Cython 0.29 is built with Cython 3
  when:
    - {stage: [configure, build, install], message: 'AttributeError: [^\n]*cython_sources'}
    - {stage: [compile, build, install], nearby: 'Cannot assign type [^\n]*(except|noexcept)|undeclared name not builtin: (long|unicode|basestring)'}
    - {stage: [compile, build, install], nearby: '\W(int|long)_t\W is not a type identifier|undeclared name not builtin: xrange'}
  certainty: known
  priority: specific
  text: Install the older Cython, then install this package again with `--no-build-isolation`.
  run: ${pip_install} "cython<3" setuptools wheel
  why: It does not build with Cython 3.
  check: A newer release of the package may not need this.
  cases:
    - when: {message: cython_sources, log: '(?i)pyyaml'}
      text: Upgrade PyYAML to 6.0.1 or later in your requirements.
      why: Older releases do not build with Cython 3.
      check: To keep the old one, install `"cython<3"` first, and add `--no-build-isolation`.
    - when: {nearby: 'is not a type identifier'}
      text: Install the older NumPy, then install this package again with `--no-build-isolation`.
      run: ${pip_install} "numpy<2" cython setuptools wheel
      why: NumPy 2 removed `int_t` and `long_t`.
      check: The lasting fix is to replace them with `np.int64_t` or `np.intp_t`.
  source: https://github.com/alisw/alidist/pull/5091
  example: |
    Getting requirements to build wheel ... error
    AttributeError: cython_sources
    error: subprocess-exited-with-error
  near_miss: |
    Getting requirements to build wheel ... error
    AttributeError: extra_sources
    error: subprocess-exited-with-error

- id: setup-py-encoding
  title: setup.py reads a UTF-8 file in the locale's encoding
  when: {stage: [configure, build, install], message: 'UnicodeDecodeError: \W(gbk|charmap|ascii|cp\d+)\W codec', log: 'setup\.py|egg_info|Getting requirements to build'}
  certainty: known
  values: {variable: PYTHONUTF8, setting: '1'}
  text: "Turn on Python's UTF-8 mode: run this, then install again in the same terminal."
  run: ${variable_command}
  why: '`setup.py` reads a UTF-8 file in another encoding.'
  check: The lasting fix is to pass `encoding="utf-8"` to that `open()` call.
  source: https://github.com/tvst/jsbuilder/issues/2
  example: |
    Running setup.py egg_info for package fastparse
    running egg_info
    UnicodeDecodeError: 'gbk' codec can't decode byte 0x94 in position 14: illegal multibyte sequence
    error: metadata-generation-failed
  near_miss: |
    Traceback (most recent call last):
      File "train.py", line 9, in <module>
    UnicodeDecodeError: 'gbk' codec can't decode byte 0x94 in position 14: illegal multibyte sequence

- id: cython-output-missing
  title: A C file that Cython should generate is missing
  when: {kind: missing-input, subject: '^[\w./\\-]+\.(c|cpp)$', log: ['building \W[\w.]+\W extension|running build_ext', '(?i)cython|\.pyx\b|[/\\]_\w+\.c(pp)?\b']}
  unless: {subject: '^(/|\.\.)'}
  text: Install Cython, then install this package again with `--no-build-isolation`.
  run: ${pip_install} cython
  why: Cython probably generates `${subject}`.
  check: This is the cause if a `.pyx` file of the same name is in the sources.
  tried: 'install[^\n]*cython|cython[^\n]*installed'
  source:
    - https://github.com/facebookresearch/DensePose/issues/125
    - https://github.com/daler/gffutils/issues/9
  example: |
    building 'shapes._fill' extension
    gcc: error: shapes/_fill.c: No such file or directory
  near_miss: |
    building 'shapes.fill' extension
    gcc: error: src/fill.c: No such file or directory

- id: pip-given-the-wrong-thing
  title: pip is given a folder, name or requirements file that it cannot install
  when:
    - {stage: install, message: 'is not installable\. Neither|does not appear to be a Python project|DO NOT MATCH THE HASHES|If you have updated the package versions'}
    - {stage: install, message: 'No such file or directory: \W[^\n]*(/tmp/build/|conda-bld|feedstock_root|croot|[/\\]ci[\w-]*[/\\])[^\n]*work'}
    - {stage: [install, build, configure], nearby: 'The \W(?P<wrong>sklearn)\W PyPI package is deprecated|You tried to install \W(?P<wrong>pytorch)\W'}
  certainty: known
  priority: specific
  cases:
    - when: {facts: {wrong: sklearn}}
      text: Install `scikit-learn` instead of `sklearn`.
      run: ${pip_install} scikit-learn
      why: That is the package's real name.
      check: If a dependency asks for `sklearn`, set `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`.
    - when: {facts: {wrong: pytorch}}
      text: Install `torch` instead of `pytorch`.
      run: ${pip_install} torch
      why: That is PyTorch's name on PyPI.
      check: pytorch.org gives the command for each CUDA version.
    - when: {message: 'HASHES|package versions'}
      certainty: possible
      text: Install again with `--no-cache-dir`, from PyPI itself and not from a mirror.
      why: The downloaded file is damaged.
      check: If your requirements file pins hashes, they may be those of another version or platform.
    - when: {message: 'No such file'}
      text: Remove the `@ file:///` parts from the requirements file.
      why: They are paths on the machine where conda built those packages.
      check: '`pip list --format=freeze` writes a file without them.'
    - text: Change to the folder that has `setup.py` or `pyproject.toml`, then install again.
      why: This folder has neither.
      check: It is often `python/`. If the folder is empty, run `git submodule update --init --recursive`.
  source: https://github.com/apache/incubator-mxnet/issues/17089
  example: "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
  near_miss: "ERROR: Invalid requirement: './'"
