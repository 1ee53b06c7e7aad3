- id: submodules-not-fetched
  title: The checkout lacks its git submodules
  when:
    - {stage: [configure, build, install], message: 'git\s+submodule\s+(update|init)|(?i:submodules?\s+(\S+\s+)?(is|are|was|were)?\s*(missing|not\s+(initiali[sz]ed|checked\s+out|found|present|downloaded)))'}
    - {stage: [configure, build], message: 'does\s+not\s+contain\s+a\s+CMakeLists\.txt\s+file|Subproject exists but has no (meson\.build|CMakeLists)|(?i:non-?existent build file)'}
    - {stage: [configure, build, install], message: ['(?i)not\s+an\s+existing\s+directory|Cannot\s+find\s+source\s+file|could\s+not\s+find\s+(load|requested)\s+file|No rule to make target|No such file or directory|missing and no known rule|does\s+not\s+(appear\s+to\s+contain|exist)|No\s+download\s+info\s+given', '(?i)(^|[\s/\\"''`‘])(third[_-]?party|3rd[_-]?party|extern(als?)?|submodules?|vendor|deps|subprojects|dmlc-core|mshadow|pybind11|googletest)[/\\]']}
    - {kind: header-not-found, subject: '(?i)(^|[\s/\\"''`‘])(third[_-]?party|3rd[_-]?party|extern(als?)?|submodules?|vendor|deps|subprojects|dmlc-core|mshadow|pybind11|googletest)[/\\]'}
    - {kind: header-not-found, subject: '^(dmlc|mshadow|nnvm|dlpack|rabit|cutlass|cute)/'}
    - {stage: [configure, build], message: ['not\s+an\s+existing\s+directory|Cannot\s+find\s+source\s+file|No rule to make target|No such file or directory', '(?i)(^|[\s/\x22''`‘])(libs?|contrib|ext|modules|dependencies)/[\w.+-]+(/[\w./+-]*(CMakeLists\.txt|\.mk|\.cmake)\b|\x22)|(^|[\s/])libs?/(imgui|glfw|glm|fmt|spdlog|json)/']}
    - {stage: configure, message: '-(master|main)[/\\]\S+[/\\]\S+\s+which\s+is\s+not\s+an\s+existing\s+directory'}
    - {kind: missing-input, message: 'no makefile found', nearby: '(?i)Entering directory \S*/(third[_-]?party|3rd[_-]?party|extern(als?)?|vendor|deps|submodules)/'}
    - {kind: header-not-found, subject: '^(imgui(/imgui)?\.h|stb_\w+\.h|toml\.hpp|cxxopts\.hpp|CLI/CLI\.hpp|catch2?(/catch)?\.hpp|doctest\.h|tiny_obj_loader\.h|tinygltf\.h|httplib\.h)$|^\.\./(lib|libs|ext)/[\w.-]+/'}
    - {log: '(?i)missing SConscript \W?(file \W?)?(godot[-_]cpp|third_?party|extern(al)?|deps|vendor)[/\\]'}
  unless:
    - {prose: 'packaging +[a-z]|packager\b|official (source|release)|\bsdist\b'}
    - {message: '_deps[/\\]|bazel|site-packages'}
    - {tool: bazel}
    - {subject: '\.(a|so(\.\d+)*|lib|dylib|o)$|/(downloads|build|gen)/'}
    # The project's own folders: a file was not committed.
    - {message: '[/\\](examples?|samples?|tests?|docs?|python|tools)\s+does\s+not\s+contain'}
    - {message: '/(\.?venv|bin)/'}
    - {subject: '(?i)(third[_-]?party|extern(als?)?|deps)/[\w.-]+\.cmake$'}  # Beside the submodules, not in one.
  known_when:
    - {message: '(?i)submodule|does\s+not\s+contain\s+a\s+CMakeLists|Subproject exists'}
    - {message: '(?i)(third[_-]?party|3rd[_-]?party|extern(als?)?|dmlc-core|mshadow|pybind11|googletest)[/\\]', stage: [configure, build], log: '(?i)\bzip\b|-(master|main)[/\\]|CMakeLists\.txt\W?$|\.mk\b|not\s+an\s+existing\s+directory'}
  text: 'Get the git submodules: run this in the source folder, then build again.'
  run: git submodule update --init --recursive
  why: A folder that the build needs is empty.
  check: ZIP and tar downloads have no submodules. If you used one, get the sources with `git clone --recursive`.
  cases:
    - when:
        - {prose: '\b(zip|tarball|tar\.gz|unpacked|unzipped)\b'}
        - {message: '[/\\][\w.]+-(master|main)[/\\]'}
      text: Get the sources with `git clone --recursive` instead of the ZIP or tar download.
      why: Those downloads leave out the git submodules.
      check: In a git clone, run `git submodule update --init --recursive`.
  tried: 'submodule (update|init)|--recurs'
  example:
    - |
      CMake Error at CMakeLists.txt:9 (add_subdirectory):
        The source directory /src/gauge/extern/fmt does not contain a CMakeLists.txt file.

      packaging  24.1
    - |
      CMake Error at CMakeLists.txt:31 (add_subdirectory):
        The source directory

          /home/ada/viewer/third_party/imgui

        does not contain a CMakeLists.txt file.
    - "make: *** No rule to make target 'external/lz4/lib/lz4.c', needed by 'lz4.o'.  Stop."
    - |
      scons: *** missing SConscript file 'thirdparty/noise/SConstruct'
  near_miss:
    - "make: *** No rule to make target 'src/lz4.c', needed by 'lz4.o'.  Stop."
    - 'tools/setup.sh: line 4: vendor/venv/bin/python: No such file or directory'

- id: submodules-out-of-date
  title: The submodules stayed behind when the checkout moved
  when:
    - kind: [undeclared-name, compile-error, header-not-found, missing-input]
      prose: '\b(switch(ed|ing) to|check(ed|ing) ?out|git checkout)\b[^\n]{0,40}\b(tag|branch|v?\d+\.\d+)'
      message: '(in namespace|not a member of) \W\w'
    - kind: [undeclared-name, compile-error, header-not-found, missing-input]
      prose: '\b(git pull|pulled|pulling|git checkout|switch(ed|ing) to|check(ed|ing) ?out|rebas(ed|ing))\b'
      nearby: '(?i)(^|[\s/\\])(third[_-]?party|3rd[_-]?party|submodules)[/\\]\S+:\d'
  unless: {message: '(namespace|member of) \W(std|boost|cv)\b'}
  priority: fallback
  text: Update the git submodules, then do a clean build.
  run:
    powershell: git submodule sync; git submodule update --init --recursive
    default: git submodule sync && git submodule update --init --recursive
  why: '`git checkout` and `git pull` leave them at the old version.'
  check: This is the cause if `git submodule status` shows lines that start with `+`.
  tried: 'submodule (update|sync)'
  example: |
    I switched to the v2.1 tag and rebuilt.
    src/pack.cc:40:12: error: 'Frame' in namespace 'codec' does not name a type
  near_miss: |
    This is a fresh clone.
    src/pack.cc:40:12: error: 'Frame' in namespace 'codec' does not name a type

- id: not-a-git-checkout
  title: The build asks git for its version, in a folder that is no repository
  when:
    - {stage: [configure, build, install], message: '(?i)fatal: not a git repository|setuptools-scm was unable to detect version'}
    - {stage: configure, message: '(?i)version|\b(string|list)\b', nearby: '(?i)fatal: (not a git repository|No names found, cannot describe)'}
    - {stage: [configure, build, install], message: 'detected dubious ownership|unsafe repository'}
  unless: {kind: dependency-not-found}
  known_when: {message: 'setuptools-scm|dubious|unsafe repo'}
  text: Get the sources with `git clone --recursive` instead of a downloaded archive.
  why: The build reads its version from git, and this folder has no git history.
  check:
    pip, setuptools: In a shallow clone, run `git fetch --tags --unshallow`. Or set `SETUPTOOLS_SCM_PRETEND_VERSION` to the version number.
    default: In a shallow clone, run `git fetch --tags --unshallow`.
  cases:
    - when: {message: 'dubious|unsafe repo'}
      text:
        windows: Run the `safe.directory` command that git's message shows, as the user who builds.
        default: 'Tell git to trust the source folder: run this in it, as the user who builds.'
      run:
        windows: []
        default: git config --global --add safe.directory "$PWD"
      why: git refuses a folder that another user owns.
      check: Do this only for a folder that you trust.
  example: |
    fatal: not a git repository (or any of the parent directories): .git
    CMake Error at cmake/Version.cmake:9 (string):
      string sub-command REGEX, mode REPLACE needs at least 6 arguments total to
      command.
  near_miss: |
    CMake Error at cmake/Version.cmake:9 (string):
      string sub-command REGEX, mode REPLACE needs at least 6 arguments total to
      command.

- id: git-tags-missing
  title: The build takes its version from git tags, which a fork or shallow clone lacks
  when:
    - {tool: cmake, message: 'VERSION\s+"[^"]*"\s+format\s+invalid|No\s+VERSION\s+specified\s+for\s+WRITE_BASIC'}
    - {tool: cmake, message: 'list\s+index:\s+1\s+out\s+of\s+range\s+\(-1,\s+0\)', nearby: 'list\s+index:\s+2\s+out\s+of\s+range'}
  unless:
    # A dependency that reads the tags of the project around it must be changed.
    - {message: '(?i)CMake Error at \S*\b(_?deps|submodules|extern(al)?|third[_-]?party)/'}
    - {nearby: '(?i)fatal: not a git repository'}
  text: Build from a full `git clone` of the original repository, with its tags.
  why: The build reads its version from git tags, and a fork, shallow clone or ZIP file may have none.
  check: '`git describe --tags` must print a version. In a shallow clone, run `git fetch --tags --unshallow`. In a fork, fetch the tags from the original.'
  tried: 'fetch[^\n]{0,20}tags|--unshallow'
  source:
    - https://github.com/obsproject/obs-studio/issues/12122
    - https://github.com/deskflow/deskflow/issues/8033
  example: |
    CMake Error at CMakeLists.txt:7 (project):
      VERSION "9c41d0e" format invalid.
  near_miss: |
    CMake Error at build/_deps/codec-src/CMakeLists.txt:7 (project):
      VERSION "9c41d0e" format invalid.

- id: git-url-unusable
  title: A submodule or dependency is fetched over git:// or SSH
  when:
    - {message: 'unauthenticated git protocol'}
    - {stage: [build, configure, install], nearby: ['git://github\.com/', '(?i)unable to connect|timed out|unauthenticated git protocol|clone of \S+ into submodule']}
    - {stage: [build, configure, install], nearby: 'git@github\.com: Permission denied \(publickey\)'}
  certainty: known
  priority: specific
  cases:
    - when: {nearby: publickey}
      text: Make git use HTTPS instead of SSH, then try again.
      run: 'git config --global url."https://github.com/".insteadOf git@github.com:'
      why: A dependency is cloned over SSH, and GitHub does not know your key.
      check: This applies to all your repositories. To change only this one, edit the URL in `.gitmodules` and run `git submodule sync`.
    - text: Make git use HTTPS instead of `git://`, then try again.
      run: git config --global url."https://github.com/".insteadOf git://github.com/
      why: GitHub turned off `git://` in 2022.
  source: https://github.com/ngsxfem/ngsxfem/issues/11
  example: |
    fatal: remote error:
      The unauthenticated git protocol on port 9418 is no longer supported.
    fatal: clone of 'git://github.com/example/codec.git' into submodule path '/src/codec' failed
  near_miss: "fatal: clone of 'https://github.com/example/codec.git' into submodule path '/src/codec' failed"

- id: cmake-without-https
  title: CMake was built without TLS and cannot download
  when: {stage: [build, configure], nearby: '(?i)"Unsupported protocol"|Protocol "?https"? not supported'}
  certainty: known
  priority: specific
  text: Install an official CMake, then configure in an empty build folder.
  run: ${pip_install} --upgrade cmake
  why: Your CMake was built without SSL, so it cannot download over HTTPS.
  check: cmake.org has installers too. To build CMake yourself, use `./bootstrap --system-curl`.
  source: https://github.com/SuperElastix/SimpleElastix/issues/236
  example: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
             status_code: 1
             status_string: "Unsupported protocol"
  near_miss: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
             status_code: 22
             status_string: "HTTP response code said error"

- id: download-blocked
  title: The build cannot reach the network, or does not trust a certificate
  when:
    - {stage: [build, configure, install], message: 'RPC failed; (curl|result)|fatal: early EOF|ReadTimeoutError'}
    - kind: [download-failed, package-not-found, install-error]
      nearby: '(?i)could(n\Wt| not) (resolve (host|proxy)|connect to server)|Name or service not known|Temporary failure in name resolution|Unknown ?host|(connect(ion)?|read) timed out|Failed to connect to|Timeout was reached|Connection (reset|refused)|Network is unreachable|ProxyError|SSL connect error|CERTIFICATE_VERIFY_FAILED|SSL (peer )?certificate|PKIX path|CondaHTTPError'
  priority: specific
  cases:
    - when: {nearby: '(?i)CERTIFICATE_VERIFY_FAILED|SSL (peer )?certificate|PKIX path'}
      text: Update your system's CA certificates, then try again.
      run:
        apt: sudo apt install --reinstall ca-certificates
      why: A download failed because this machine does not trust the server's certificate.
      check: Behind a company proxy, add its root certificate and set `SSL_CERT_FILE` (for pip, `PIP_CERT`) to it. If other networks fail too, the fault is the server's.
    - text: Retry on another network connection, or through a proxy.
      why: The build downloads a dependency and could not reach the server.
      check: For a proxy, set `https_proxy` and `http_proxy`. Or use a mirror, or download the file manually to the place that the log names.
  source:
    - https://github.com/deepmodeling/abacus-develop/issues/3340
    - https://github.com/intel/gprofiler/pull/945
  example: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
             status_code: 6
             status_string: "Couldn't resolve host name"
  near_miss: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
             status_code: 22
             status_string: "HTTP response code said error"

- id: download-hash-mismatch
  title: A downloaded dependency does not have the expected checksum
  when:
    - {stage: [build, configure, install], message: '(?i)HASH\s+mismatch|does\s+not\s+match\s+expected\s+value|Checksum was \w+ but wanted|does not have the expected hash'}
    - {stage: build, message: 'not in gzip format|does not look like a tar archive|End-of-central-directory signature'}
  # With a status, nothing was downloaded, and trying again changes nothing.
  unless: {message: 'status:\s+\[[1-9]'}
  text: Delete that file from the download folder, then build again.
  why: The downloaded file has the wrong checksum, usually because the download broke off.
  check: If the actual hash is the same every time, the upstream archive has changed, and the project must update the URL or hash.
  cases:
    - when: {message: 'gzip|tar archive|central-directory'}
      text: Change the download URL in the build script to the file's current address.
      why: The download is not an archive, but probably an error page.
      check: 'If the address works in a browser, the download broke off: delete the file and download it again.'
  example:
    - |
      CMake Error at cmake/fetch.cmake:12 (file):
        file DOWNLOAD HASH mismatch

          for file: [/src/build/zstd.tar.gz]
    - |
      gzip: stdin: not in gzip format
      make: *** [Makefile:4: sources] Error 2
  near_miss: |
    CMake Error at cmake/fetch.cmake:12 (file):
      file COPY cannot find "/src/build/zstd.tar.gz".

- id: opencv-contrib-mismatch
  title: OpenCV and opencv_contrib are of different versions
  when:
    - {stage: configure, message: 'Unknown\s+CMake\s+command\s+"ocv_', nearby: 'opencv_contrib'}
    - {stage: configure, message: 'Duplicated\s+modules\s+NAMES'}
    - {kind: [undeclared-name, compile-error], file: 'opencv_contrib[\w.-]*[/\\]modules', message: '\b(cv::|cv\W$|CV_|Ptr|(In|Out)putArray)|override|abstract'}
    - {stage: configure, message: 'requires\s+enabled\s+\Wcudev\W\s+module'}
  known_when: {stage: configure}
  priority: fallback
  text: Check out the same tag in `opencv` and `opencv_contrib`, then configure in an empty build folder.
  why: They build together only at the same version.
  check: "`git describe --tags` in the two folders shows whether they differ."
  cases:
    - when: {message: cudev}
      text: Get `opencv_contrib` at the same tag, and set `OPENCV_EXTRA_MODULES_PATH` to its `modules` folder.
      why: Since OpenCV 4, the CUDA modules are there.
      check: To build without CUDA, use `-DWITH_CUDA=OFF`.
  source: https://github.com/opencv/opencv_contrib/issues/1608
  example: |
    CMake Error at /src/opencv_contrib/modules/text/CMakeLists.txt:22 (ocv_add_testdata):
      Unknown CMake command "ocv_add_testdata".
  near_miss: |
    CMake Error at /src/viewer/CMakeLists.txt:22 (add_testdata):
      Unknown CMake command "add_testdata".

- id: download-gone
  title: A dependency is no longer at the address, branch or commit that the build names
  when:
    - {kind: download-failed, nearby: '(?i)returned error: 40[34]|\b404:? Not Found|HTTP Error 404|GET returned 404'}
    - {stage: [build, configure], nearby: 'Failed to checkout tag: \Wmaster\W|invalid reference: master'}
    - {stage: [build, configure], message: 'does not allow request for unadvertised object|reference is not a tree|no such remote ref|did not contain [0-9a-f]{7}|not our ref'}
    - {kind: download-failed, message: 'fatal: repository \S+ not found'}
  unless: {message: '\b[EW]: |Conda'}
  priority: fallback
  changes: project
  cases:
    - when: {nearby: '\Wmaster\b', message: 'checkout tag|invalid reference'}
      certainty: known
      text: Change the dependency's `GIT_TAG` from `master` to `main`.
      why: The dependency has renamed its branch.
      check: A release tag is safer than a branch.
    - when:
        - {message: 'unadvertised|not a tree|remote ref|did not contain|our ref'}
        - {message: 'repository \S+ not found', nearby: submodule}
      text: Update the submodules' addresses, and fetch them again without `--depth`.
      run: |-
        git submodule sync --recursive
        git submodule update --init --recursive
      why: git did not get the commit that the project pins.
      check: If a fresh `git clone --recursive` fails too, the commit is gone upstream, and the project must pin another.
    - text: Update to a newer version of the project.
      why: This version downloads from a URL that no longer works.
      check: Or change that URL to the new place. For a submodule, run `git submodule sync`. If the address works in a browser, a proxy blocks it.
  source:
    - https://github.com/apache/incubator-mxnet/issues/12464
    - https://github.com/microsoft/onnxruntime/issues/1342
  example: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
        The requested URL returned error: 404
  near_miss: |
    CMake Error at deps-stamp/download-zstd.cmake:159 (message):
      Each download failed!

        error: downloading 'https://example.org/zstd.tar.gz' failed
        The requested URL returned error: 503

- id: symlink-became-a-file
  title: A symbolic link was checked out or copied as a text file
  when:
    - {tool: cmake, nearby: 'Expected\s+a\s+command\s+name,\s+got\s+unquoted\s+argument\s+with\s+text\s+"(/|\.\./)\S+"'}
    - {stage: compile, message: ':1:1: error: expected', nearby: '^[\s\d|]*\.\./[\w./-]+\.(h|hpp|c|cpp)\s*$'}
  certainty: known
  priority: specific
  text: Clone the project again with `git clone -c core.symlinks=true`.
  why: This file should be a symlink, but it became a text file.
  check: On Windows, turn on Developer Mode first. In a catkin workspace, just delete `src/CMakeLists.txt`.
  source: https://github.com/ZJU-FAST-Lab/CMPCC/issues/4
  example: |
    CMake Error at CMakeLists.txt:1:
      Parse error.  Expected a command name, got unquoted argument with text
      "../common/top.cmake".
  near_miss: |
    CMake Error at CMakeLists.txt:7:
      Parse error.  Expected a command name, got unquoted argument with text
      "-Wall".

- id: ros-message-header
  title: A header that ROS generates from a message is missing
  when: {kind: header-not-found, subject: '^(?P<package>[a-z0-9_]+_(msgs|srvs|interfaces))/\w+(/\w+)?\.h(pp)?$'}
  priority: specific
  text: Build the `${package}` package first, then build again.
  why: ROS generates `${subject}` when it builds that package.
  check: The lasting fix is to add `${catkin_EXPORTED_TARGETS}` to the failing target's `add_dependencies`. If the package is not in your workspace, install it with `rosdep`.
  source: https://github.com/Adlink-ROS/neuronbot2/pull/27
  example: "src/node.cpp:3:10: fatal error: rover_msgs/Wheel.h: No such file or directory"
  near_miss: "src/node.cpp:3:10: fatal error: rover/Wheel.h: No such file or directory"

- id: generated-file-not-ready
  title: A generated header is missing or out of date
  when:
    - {kind: [header-not-found, missing-input], prose: '(-j ?\d*|parallel)[^\n]{0,80}\b(but|while|whereas)\b[^\n]{0,40}(-j ?1|plain|serial|single|second)[^\n]{0,30}(works|succeeds|fine|builds)|(works|succeeds|fine)[^\n]{0,20}(with -j ?1\b|without -j|second time)'}
    - {kind: header-not-found, subject: '^(\.\./)*config\.h$', log: '(?i)autoconf|Makefile\.(am|in)\b|HAVE_CONFIG_H'}
    - {kind: [undeclared-name, compile-error], file: '(^|/)build/[^\n]*\.(cpp|cc|c|h)$', prose: '\b(git pull|pulled|pulling|switch(ed|ing) (to|branch)|rebas(ed|ing))\b'}
  unless: {file: '/(_deps|third_party|external)/'}
  priority: fallback
  cases:
    - when: {prose: '(-j ?\d*|parallel)[^\n]{0,80}\b(but|while|whereas)\b[^\n]{0,40}(-j ?1|plain|serial|single|second)[^\n]{0,30}(works|succeeds|fine|builds)|(works|succeeds|fine)[^\n]{0,20}(with -j ?1\b|without -j|second time)'}
      text: Build with `-j1`.
      why: One parallel job needs `${subject}` before another has generated it.
      check: The lasting fix is to declare that dependency in the build files.
    - when: {kind: header-not-found}
      text: Run `./configure` or CMake until it ends without errors, then build.
      why: That step writes `config.h`.
      check: In a git clone, run `autoreconf -fi` first. If the file exists, add its folder to the include path.
    - text: 'Do a clean build: ${clean_how}.'
      run: ${clean_command}
      why: An earlier build generated this file from older sources.
      check: If a clean build fails too, the fault is in the project.
  example:
    - |
      It fails with -j8, but a plain make works.
      ```
      lexer.c:2:10: fatal error: grammar.h: No such file or directory
      ```
    - |
      It fails since I pulled today.
      ```
      build/gen/ops.cpp:12:5: error: 'blur_out' is not a member of 'ops'
      ```
  near_miss: |
    It fails with -j8 and with -j1.
    ```
    lexer.c:2:10: fatal error: grammar.h: No such file or directory
    ```

- id: vcpkg-baseline-not-fetched
  title: The vcpkg clone is older than the project's baseline
  when: {stage: [configure, build, install], nearby: 'while checking out baseline|versions/baseline\.json\W exists on disk, but not in|no version database entry for'}
  certainty: known
  priority: specific
  text: 'Update vcpkg: run this in your vcpkg folder, then configure again.'
  run: git pull
  why: The project asks for package versions that are newer than your vcpkg clone.
  check: In a shallow clone, run `git fetch --unshallow`. After the update, run `bootstrap-vcpkg` again.
  tried: 'git (pull|fetch)'
  source:
    - https://github.com/diasurgical/DevilutionX/pull/6176
    - https://github.com/dosbox-staging/dosbox-staging/issues/4260
  example: |
    error: while checking out baseline from commit '0a1b2c3d', failed to `git show` versions/baseline.json.
    CMake Error at vcpkg/scripts/buildsystems/vcpkg.cmake:900 (message):
      vcpkg install failed.
  near_miss: |
    CMake Error at vcpkg/scripts/buildsystems/vcpkg.cmake:900 (message):
      vcpkg install failed.
