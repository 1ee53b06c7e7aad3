- id: msbuild-toolset-missing
  title: The project asks for a Visual Studio toolset or Windows SDK that is not installed
  when: {message: 'MSB80(20|36|03|37)\b'}
  certainty: known
  priority: specific
  cases:
    - when: {message: 'MSB8020[\s\S]*?\b(?P<toolset>v1\d\d(_xp)?|ClangCL)\b'}
      text: In Visual Studio, right-click the solution and choose "Retarget solution".
      why: The project asks for the `${toolset}` platform toolset, which is not installed.
      check: 'Or add the `${toolset}` build tools in the Visual Studio Installer. With `msbuild`, pass your own toolset: `/p:PlatformToolset=v143` for Visual Studio 2022.'
    - when: {message: MSB8020}
      text: In Visual Studio, right-click the solution and choose "Retarget solution".
      why: The project asks for a platform toolset that is not installed.
      check: Or add those build tools in the Visual Studio Installer.
    - text: In Visual Studio, right-click the solution and choose "Retarget solution".
      why: The project asks for a Windows SDK version that is not installed.
      check: Or install that Windows SDK in the Visual Studio Installer. With `msbuild`, pass `/p:WindowsTargetPlatformVersion=10.0`.
  source:
    - https://github.com/libusb/libusb/pull/1116
    - https://github.com/microsoft/vcpkg/issues/637
  example:
    - "C:\\VS\\Microsoft.CppBuild.targets(439,5): error MSB8020: The build tools for v141 (Platform Toolset = 'v141') cannot be found."
    - "C:\\VS\\Microsoft.Cpp.WindowsSDK.targets(46,5): error MSB8036: The Windows SDK version 8.1 was not found."
  near_miss: "C:\\VS\\Microsoft.CppCommon.targets(234,5): error MSB6006: \"cmd.exe\" exited with code 1."

- id: visual-studio-component-missing
  title: An optional Visual Studio component (C++ targets, ATL, MFC, Spectre libraries) is missing
  when:
    - {message: 'MSB804[012]\b|MSB4019[\s\S]*Microsoft\.Cpp\.Default\.props'}
    - {kind: header-not-found, subject: '(?i)^(atl(base|str|com|comcli|conv|coll|types)|afx(win|res|ext)?)\.h$'}
  certainty: known
  priority: specific
  text: In the Visual Studio Installer, add ${component} under Modify > Individual components.
  why: This project needs it, and it is not installed by default.
  cases:
    - when: {message: MSB4019}
      text: In the Visual Studio Installer, add the "Desktop development with C++" workload.
      why: This MSBuild cannot build C++ projects.
      check: Then build with `msbuild` in the Developer Command Prompt, not with `dotnet build`.
    - when: {message: 'MSB804[02]'}
      text: In the Visual Studio Installer, add the Spectre-mitigated libraries under Modify > Individual components.
      why: This project needs them.
      check: Choose those for your toolset and CPU. Or set C/C++ > Code Generation > Spectre Mitigation to Disabled.
    - {when: {subject: '(?i)^atl'}, values: {component: the "C++ ATL" component}}
    - values: {component: the "C++ MFC" component}
  source:
    - https://github.com/MicrosoftDocs/visualstudio-docs/blob/main/docs/msbuild/errors/msb8040.md
    - https://www.fixlabguide.com/2025/09/how-to-fix-msb4019-error-in-visual.html
  example:
    - "C:\\VS\\Microsoft.CppBuild.targets(504,5): error MSB8040: Spectre-mitigated libraries are required for this project."
    - "C:\\src\\shell.cpp(3): fatal error C1083: Cannot open include file: 'atlbase.h': No such file or directory"
  near_miss: "C:\\src\\shell.cpp(3): fatal error C1083: Cannot open include file: 'atlas.h': No such file or directory"

- id: windows-path-too-long
  title: A path is longer than Windows allows
  when:
    - {message: '(?i)Filename too long|filename or extension is too long|less than 260 characters|exceeds the OS max path limit|Filename longer than 260|Windows Long Path support|The (command|input) line is too long'}
    - {message: 'C1083: Cannot open compiler generated file: \W\W: Invalid argument'}
    - {message: 'manifest \Wbuild\.ninja\W still dirty after', facts: {os_family: windows}}
  certainty: known
  priority: specific
  text: Move the project to a short path such as `C:\src`, then build again.
  why: A path is longer than Windows allows.
  check: Turning on long paths (`LongPathsEnabled` in the registry, and `git config --global core.longpaths true`) helps git and pip, but not every build tool.
  cases:
    - when: {tool: ninja, message: 'Filename longer than 260'}
      text: Make the build use Ninja 1.12 or later, and turn on long paths in Windows (`LongPathsEnabled`).
      why: Older Ninja versions, such as the Android SDK's, stop at 260 characters.
      check: On Android, pass the new `ninja.exe` as `-DCMAKE_MAKE_PROGRAM` in `build.gradle`, and delete `.cxx`. A short project path such as `C:\src` is sometimes enough.
    - when: {message: 'still dirty'}
      certainty: possible
      check: Delete the old build folder (`.cxx` on Android) too. If the path is short already, correct your computer's clock.
  source:
    - https://github.com/dotnet/runtime/issues/110407
    - https://github.com/microsoft/dotnet/issues/234
    - https://github.com/ninja-build/ninja/issues/1900
    - https://github.com/margelo/react-native-vision-camera/issues/1941
  example:
    - 'C:\VS\Microsoft.CppBuild.targets(321,5): error MSB3491: Could not write lines to file "a.tlog". The fully qualified file name must be less than 260 characters.'
    - |
      On Windows 11:
      ninja: error: manifest 'build.ninja' still dirty after 100 tries
  near_miss: "C:\\VS\\Microsoft.CppBuild.targets(321,5): error MSB3491: Could not write lines to file \"a.tlog\". Access is denied."

- id: bazel-version
  title: The Bazel version does not fit this source tree
  when:
    - {message: '(?i)Please (up|down)grade your bazel|Current Bazel version is|requires Bazel \d|Bazel version [^\n]{0,30}(is too|or (higher|newer) is required)'}
    - {message: 'The value \W\w+\W has been removed|name \W(http_archive|git_repository|new_http_archive|new_git_repository|set|REPOSITORY_NAME|PACKAGE_NAME|DATA_CFG|HOST_CFG)\W is not defined|The native (new_)?(http_archive|git_repository) rule is deprecated'}
    - {message: 'Unrecognized option: --(experimental|incompatible|no|enable_|repo_env)|--(no)?enable_workspace|No repository visible as \W@'}
  known_when: {message: '(?i)bazel (version|installation)|requires Bazel|is not defined|rule is deprecated'}
  text: Install Bazelisk, and use it as `bazel`.
  why: This project needs another Bazel version, and Bazelisk runs the one in `.bazelversion`.
  check: If there is no `.bazelversion`, upgrade or downgrade Bazel to the version in the project's build guide.
  source: https://github.com/tensorflow/tensorflow/issues/26249
  example: "ERROR: /src/ml/WORKSPACE:3:1: name 'http_archive' is not defined"
  near_miss: "ERROR: /src/ml/WORKSPACE:3:1: name 'load_widgets' is not defined"

- id: bazel-stale-toolchain
  title: Bazel's cached toolchain predates a compiler change
  when: {message: 'undeclared inclusion\(s\) in rule', nearby: '/(lib(64)?/(gcc|clang)|Xcode\.app|CommandLineTools)/\S*include'}
  certainty: known
  text: Clear Bazel's cache, then build again.
  run: bazel clean --expunge
  why: Bazel remembers the header folders of a compiler that has changed since.
  check: If `gcc` is a symlink or a ccache wrapper, set `CC` to the real compiler first.
  tried: 'expunge'
  source: https://github.com/nelhage/rules_boost/issues/174
  example: |
    ERROR: /src/ml/BUILD:5:1: undeclared inclusion(s) in rule '//:core':
    this rule is missing dependency declarations for the following files included by 'core.cc':
      '/usr/lib/gcc/x86_64-linux-gnu/12/include/stddef.h'
  near_miss: |
    ERROR: /src/ml/BUILD:5:1: undeclared inclusion(s) in rule '//:core':
    this rule is missing dependency declarations for the following files included by 'core.cc':
      'util/strings.h'

- id: bazel-visual-cpp
  title: Bazel cannot find Visual C++ or Bash on Windows
  when:
    - {stage: [build, compile, configure], nearby: 'couldn\Wt find a valid Visual C\+\+ build tools|vc_installation_error\w*\.bat|Visual C\+\+ build tools not found'}
    - {stage: [build, compile, configure], nearby: 'BAZEL_SH environment variable is not set'}
  certainty: known
  priority: specific
  text: Set `BAZEL_VC` to Visual Studio's `VC` folder, then run `bazel clean --expunge`.
  why: Bazel did not find the Visual C++ build tools.
  check: The folder is like `C:\Program Files\Microsoft Visual Studio\2022\Community\VC`. An old Bazel may not know a newer Visual Studio.
  cases:
    - when: {nearby: 'BAZEL_SH environment'}
      text: Install MSYS2, and set `BAZEL_SH` to its `usr\bin\bash.exe`.
      why: Bazel needs Bash for this step.
      check: Open a new terminal after you set it.
  source: https://github.com/google-ai-edge/mediapipe/issues/1318
  example: |
    ERROR: C:/src/app/BUILD:1:1: C++ compilation of rule '//:app' failed (Exit 1)
    Bazel couldn't find a valid Visual C++ build tools installation on your machine.
  near_miss: "ERROR: C:/src/app/BUILD:1:1: C++ compilation of rule '//:app' failed (Exit 2)"
