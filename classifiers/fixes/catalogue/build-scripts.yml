- id: crlf-in-script
  title: A script has Windows line endings
  when:
    - {message: '\^M\W?: (bad interpreter|No such file|not found)|bad interpreter: \S*\^M|\\r\W{0,2}: (command not found|No such file|not found)|unexpected token \W[^\n]{0,12}\\r'}
    - {message: '^\.in\Wig\.status: error'}
    - {message: 'Hunk #\d+ FAILED at \d+ \(different line endings\)'}
  certainty: known
  priority: specific
  text: Run this, then clone the project again.
  run: git config --global core.autocrlf input
  why: The script has Windows (CRLF) line endings, which git probably added.
  check: To convert only one file, run `dos2unix` or `sed -i 's/\r$//'` on it.
  cases:
    - when: {message: '(^|\s)(?P<script>[\w./-]+\.sh): '}
      text: Convert the script to Unix line endings, then run it again.
      run:
        macos: perl -pi -e 's/\r$//' ${script}
        default: sed -i 's/\r$//' ${script}
      why: It has Windows (CRLF) line endings.
      check: If other scripts fail too, run `git config --global core.autocrlf input`, and clone the project again.
    - when: {message: Hunk}
      why: git changed the line endings to CRLF, so the patch does not fit.
  example:
    - "bash: ./build.sh: /bin/sh^M: bad interpreter: No such file or directory"
    - "./build.sh: line 2: $'\\r': command not found"
    - |
      Hunk #1 FAILED at 12 (different line endings).
      make: *** [Makefile:9: patched] Error 1
  near_miss: "bash: ./build.sh: /opt/bin/ksh: bad interpreter: No such file or directory"

- id: script-not-executable
  title: A build script has lost its execute permission
  when:
    - {stage: [build, configure], message: '(^|\s)(?P<script>[\w./-]*(\.(sh|py|pl|guess|sub)|/configure|/bootstrap|/gradlew|/install-sh)): Permission denied'}
    - {stage: [build, configure], message: 'permission denied: (?P<script>\./[\w./-]+)'}
  certainty: known
  why: Scripts lose that permission in a ZIP file or on a Windows drive.
  check: 'If it is executable already, the disk is mounted `noexec`: build in another folder.'
  cases:
    - when: {facts: {script: '^(\./)?\w'}}
      text: Make the script executable, then build again.
      run: chmod +x ${script}
    - when: {facts: {script: '(?P<script_name>[\w.-]+)$'}}
      text: 'Make the script executable: run this in the folder that holds it.'
      run: chmod +x ${script_name}
  example: |
    make: ./tools/version.sh: Permission denied
    make: *** [Makefile:8: version.h] Error 127
  near_miss: |
    mkdir: cannot create directory 'out': Permission denied
    make: *** [Makefile:8: out] Error 1

- id: bash-script-run-by-sh
  title: A Bash script is run by a plain POSIX shell
  when: {message: '\b\d+: (Syntax error: ("\(" unexpected|redirection unexpected|Bad for loop variable)|Bad substitution|(\[\[|source|pushd|popd|shopt|declare): not found|set: Illegal option -o pipefail)'}
  unless: {message: '\.(o|so|a|exe|bin): 1: |: 1: \S+: Syntax'}
  certainty: known
  priority: specific
  why: It uses Bash syntax, which `sh` does not understand.
  cases:
    - when: {message: '^\s*/bin/sh: \d+: '}
      text:
        make, autotools: Make the build use Bash.
        default: Run this command with `bash` instead of `sh`.
      run:
        make, autotools: make SHELL=/bin/bash
    - text: Run the script with `bash` instead of `sh`.
      check: The lasting fix is to make its first line `#!/usr/bin/env bash`.
  example: 'build.sh: 4: Syntax error: "(" unexpected'
  near_miss: "build.sh: 4: Syntax error: Unterminated quoted string"

- id: make-missing-separator
  title: A Makefile recipe is indented with spaces
  when: {message: '(?P<makefile>[\w./-]+):(?P<number>\d+): \*\*\* missing separator'}
  known_when: {message: 'did you mean TAB'}
  changes: project
  text: In line ${number} of `${makefile}`, replace the spaces at the start with one tab.
  why: make needs a tab before each command.
  check: If that line is no recipe, the file is meant for another make (BSD make, NMake, a newer GNU make) or holds a merge conflict.
  example: "Makefile:12: *** missing separator.  Stop."
  near_miss: "Makefile:12: *** unterminated variable reference.  Stop."

- id: make-without-makefile
  title: make or Ninja is run where nothing has been configured
  when: {message: 'No targets specified and no makefile found|ninja: error: loading \Wbuild\.ninja\W|Error: could not load cache|^g?make: \S+ No rule to make target \W(all|install)\W\.|^g?make: \*\*\* build/?: No such file|MSB1009'}
  priority: fallback
  text: Run the configure step (`cmake`, `./configure` or `meson setup`) until it ends without errors, then build.
  why: This folder has no build files yet.
  check: If the configure step prints an error, that is the real cause. With CMake, build with `cmake --build` and not with `make`.
  cases:
    - when: {message: 'No targets specified', log: 'Building for: Visual Studio'}
      text: 'Build with CMake instead of `make`: run this in the build folder.'
      run: cmake --build . --config Release
      why: CMake wrote a Visual Studio solution and no Makefile.
      check: To use `make`, configure an empty folder with `-G "MinGW Makefiles"`.
  example: "make: *** No targets specified and no makefile found.  Stop."
  near_miss: "make: *** [Makefile:4: all] Error 2"

- id: config-template-not-copied
  title: The build's settings file was not created from its template
  when: {message: '(^|[\s/])(?P<settings>Makefile\.config|config\.mk|make\.inc|Make\.inc)\W{0,2} ?(not found|No such file)'}
  known_when: {message: '\.example'}
  text: Copy the project's template (usually `${settings}.example`) to `${settings}`, then run `make` again.
  why: The Makefile reads its settings from that file.
  check: If there is no template, the project's `./configure` step writes this file.
  example: "Makefile:6: *** Makefile.config not found. See Makefile.config.example..  Stop."
  near_miss: "Makefile:6: *** PLATFORM is not set.  Stop."

- id: stale-dependency-files
  title: The build folder refers to system headers that have since moved
  when: {kind: missing-input, tool: [make, ninja], subject: '^/(usr|opt|Library|Applications|nix)/.*(include|Headers)/'}
  unless: {subject: '\.(a|so|dylib)$'}
  certainty: known
  text: 'Do a clean build: ${clean_how}.'
  run: ${clean_command}
  why: An earlier build remembers `${subject}`, which an upgrade has removed.
  check: Delete any `.d` files that are left in the build folder.
  example: "make: *** No rule to make target '/usr/lib/gcc/x86_64-linux-gnu/11/include/stddef.h', needed by 'main.o'.  Stop."
  near_miss: "make: *** No rule to make target 'src/parser.h', needed by 'main.o'.  Stop."

- id: stale-precompiled-header
  title: A precompiled header is left from another compiler or older sources
  when:
    - {code: [C1853, C2859]}
    - {stage: [compile, build], message: 'has been modified since the (precompiled header|module file)|PCH file (built from a different branch|uses an? (older|newer) PCH format)|not a PCH file|one or more PCH files were found, but they were invalid'}
  certainty: known
  text: 'Do a clean build: ${clean_how}.'
  run: ${clean_command}
  why: The precompiled header is from another compiler or from older sources.
  example: |
    fatal error: file '/usr/include/stdio.h' has been modified since the precompiled header 'pch.h.pch' was built
    make: *** [Makefile:8: main.o] Error 1
  near_miss: "main.cpp:1:10: fatal error: 'pch.h' file not found"

- id: space-in-path
  title: A space in the source path splits it in two
  when:
    - kind: [missing-input, command-not-found]
      subject: '^(/|[A-Za-z]:[/\\]).*[^/\\]$'
      log: '${subject} [\w()&+-]+( [\w()&+-]+)?[/\\]\w'
    - kind: missing-input
      subject: '^(?P<folder>[\w()&+-]+)[/\\]'
      log: 'Entering directory \W/[^\n]*\w ${folder}\b'
  priority: specific
  text: Move the project to a path without spaces, then build in an empty build folder.
  why: A build script cut the path at a space and got `${subject}`.
  check: The lasting fix is to quote that path in the script.
  example: |
    make: Entering directory '/home/ada/My Projects/viewer'
    make: *** No rule to make target '/home/ada/My', needed by 'viewer'.  Stop.
  near_miss: |
    make: Entering directory '/home/ada/viewer'
    make: *** No rule to make target '/home/ada/icons', needed by 'viewer'.  Stop.

- id: tool-for-another-cpu
  title: The build runs a program that was compiled for another CPU
  when: {stage: [build, configure], message: '[Ee]xec format error|cannot execute binary file|Bad CPU type in executable|: 1: (\S+ )?Syntax error: (word unexpected|"[()&]" unexpected)'}
  priority: specific
  text:
    macos: Install Rosetta, then build again.
    default: Replace the program that the error names with one built for this machine's CPU.
  run:
    macos: softwareupdate --install-rosetta
  why: The build runs a program that was made for another CPU architecture.
  check: In a cross build, tools that run during the build must be built for the host. `file` shows a program's architecture.
  cases:
    - when: {message: protoc}
      text: Give the build a `protoc` of the same version that is built for the host.
      why: This `protoc` was cross-compiled for the target, so it cannot run here.
      check: Download one from protobuf's releases page. The project's cross-compiling guide names the option for its path.
    - when: {message: 'exec user process|exec /bin/'}
      text: Use a Docker image that is made for this machine's CPU architecture.
      why: This image is for another one.
      check: To run it anyway, install QEMU (`qemu-user-static`) and build with `docker buildx`.
  example: |
    /bin/sh: 1: ./generate: Exec format error
    make: *** [Makefile:9: tables.h] Error 126
  near_miss: |
    /bin/sh: 1: ./generate: not found
    make: *** [Makefile:9: tables.h] Error 127

- id: timestamps-in-the-future
  title: The sources are dated later than the clock
  when: {message: 'newly created file is older than distributed files|manifest \Wbuild\.ninja\W still dirty after'}
  unless: {message: 'still dirty', facts: {os_family: windows}}
  known_when: {message: 'newly created file'}
  priority: specific
  text:
    windows: Correct your computer's clock, then build again.
    default: 'Reset the dates of the files: run this in the source folder.'
  run:
    windows: []
    default: find . -exec touch {} +
  why: Some files are dated in the future.
  check: Check the clock of the virtual machine or file server too.
  example: "ninja: error: manifest 'build.ninja' still dirty after 100 tries"
  near_miss: "ninja: error: unknown target 'al'"

- id: gnu-tools-expected
  title: The build expects GNU make, sed, Bash or coreutils, and gets BSD's
  when:
    - {message: 'Need an operator|Fatal errors encountered -- cannot continue|Invalid line type|U10(34|35|36)\b'}
    - {stage: [build, configure], nearby: '^\s*sed: (1: "[^\n]*": (invalid command code|command \w expects|extra characters|undefined label)|illegal option --)'}
    - {stage: [build, configure], message: 'declare: -A: invalid option|(mapfile|readarray): command not found'}
    - {stage: [build, configure], message: '\b(nproc|realpath|sha256sum|md5sum)\W{1,3}(command not found|No such file)|(readlink|cp|stat|date|install): illegal option', facts: {os_family: macos}}
    - {tool: make, message: '(?i)\b(GNU )?make\b[^\n]{0,25}\b(3\.82|4\.\d)[^\n]{0,25}(required|needed|or (newer|later|higher))|(requires?|need) GNU make\W+(version )?(>= ?)?(3\.82|4)|make (version )?is too old'}
  certainty: known
  priority: specific
  cases:
    - when: {tool: make, message: '(?i)required|requires|\bneed(ed)? GNU|needed|too old|or (newer|later|higher)'}
      text:
        linux, windows: Upgrade GNU make.
        default: Install GNU make, then build with `gmake`.
      run:
        macos: brew install make
      why: This Makefile needs a newer make than yours.
    - when: {message: 'U10\d\d'}
      text: Build with GNU make in MSYS2 instead of NMake.
      why: NMake cannot read a GNU Makefile.
      check: Or use the project's CMake or Visual Studio files, if it has them.
    - when: {message: 'operator|Fatal errors|line type'}
      text: Install GNU make, then build with `gmake`.
      why: This Makefile is for GNU make, and your `make` is BSD's.
    - when: {message: 'declare|mapfile|readarray'}
      text: Install a newer Bash, and run the script with it.
      run:
        linux, windows: []
        default: brew install bash
      why: The script needs Bash 4, and macOS has only 3.2.
    - when: {nearby: '^\s*sed: '}
      text: Install GNU sed, then build again in the same terminal.
      run:
        macos: |-
          brew install gnu-sed
          export PATH="$(brew --prefix gnu-sed)/libexec/gnubin:$PATH"
      why: The build uses options that BSD's `sed` does not have.
    - text: Install the GNU tools, then build again in the same terminal.
      run: |-
        brew install coreutils
        export PATH="$(brew --prefix coreutils)/libexec/gnubin:$PATH"
      why: The build uses commands or options that macOS does not have.
  source:
    - https://github.com/PlummersSoftwareLLC/Primes/issues/296
    - https://github.com/Singular/Singular/issues/469
  example:
    - |
      sed: 1: "./config.h": invalid command code .
      make: *** [config.h] Error 1
    - |
      Makefile:4: *** GNU Make 4.0 or later is required.  Stop.
  near_miss: |
    sed: can't read config.h.in: No such file or directory
    make: *** [config.h] Error 2

- id: unix-shell-expected
  title: A Makefile that uses Unix commands is run from a Windows prompt
  when:
    - {stage: build, nearby: 'CreateProcess\(NULL, (?P<program>[\w.+-]+)'}
    - {kind: command-not-found, message: 'not recognized', subject: '^(?P<program>rm|cp|mv|sh|bash|sed|grep|uname|cat|touch|pwd|which|chmod|ln|awk|test|export|\.)$'}
    - {stage: build, nearby: ['was unexpected at this time', 'make(\.exe)?: \*\*\*']}
  certainty: known
  priority: specific
  cases:
    - when: {nearby: 'was unexpected at this time'}
      text: Run make in an MSYS2 or Git Bash terminal.
      why: The Makefile is for a Unix shell, and cmd cannot run it.
    - when: {facts: {program: '^(rm|cp|mv|sh|bash|sed|grep|uname|cat|touch|pwd|which|chmod|ln|awk|test|export|mkdir|env|\.)$'}}
      text: Run the build in an MSYS2 or Git Bash terminal, or in WSL.
      why: It uses Unix commands such as `${program}`, which cmd and PowerShell do not have.
    - when: {facts: {program: '^cc$'}}
      text: Tell make to use `gcc`.
      run: make CC=gcc
      why: It runs `cc`, which MinGW does not have.
      check: MinGW's `bin` folder must be on `PATH`.
    - text: Install `${program}`, and add its folder to `PATH`.
      why: make cannot find that program.
  source: https://github.com/numworks/epsilon/issues/2355
  example: |
    process_begin: CreateProcess(NULL, rm -f main.o, ...) failed.
    make (e=2): The system cannot find the file specified.
    make: *** [Makefile:14: clean] Error 2
  near_miss: "make: *** [Makefile:14: clean] Error 2"

- id: perl-module-missing
  title: A Perl script in the build lacks a module
  when:
    - {stage: [build, configure, install], message: 'Can\Wt locate (?P<first>\w+)(/(?P<second>\w+))?\.pm in @INC'}
    - {stage: configure, message: '(?P<first>XML)::(?P<second>Parser) perl module is required'}
  certainty: known
  priority: specific
  values:
    module: ["${first}::${second}", "${first}"]
  text: Install your system's package for the Perl module `${module}`.
  run:
    dnf: sudo dnf install "perl(${module})"
    zypper: sudo zypper install "perl(${module})"
  why: A build step needs it.
  check: The package is named like `libxml-parser-perl` or `perl-xml-parser`. If the module is the project's own file, add its folder to `PERL5LIB`.
  example: |
    Can't locate IPC/Cmd.pm in @INC (you may need to install the IPC::Cmd module)
    make: *** [Makefile:20: configdata.pm] Error 2
  near_miss: |
    Died at tools/generate.pl line 9.
    make: *** [Makefile:20: tables.h] Error 2

- id: symlinks-not-supported
  title: The build folder cannot hold symbolic links
  when:
    message: '(?i)cmake_symlink_(library|executable): System Error: (Operation not|Protocol|Function not|Read-only|Input/output)|failed\s+to\s+create\s+symbolic\s+link[\s\S]*(operation\s+not\s+(permitted|supported)|protocol\s+error|function\s+not\s+implemented|required\s+privilege)|WinError 1314'
  certainty: known
  priority: specific
  text:
    windows: Turn on Developer Mode in Windows Settings, then build again.
    default: Move the build folder to a file system with symlinks, such as your home folder.
  why:
    windows: The build makes symlinks, which Windows otherwise allows only to administrators.
    default: Shared folders and FAT or exFAT disks do not support them.
  source: [https://github.com/BYVoid/OpenCC/issues/141, https://github.com/AcademySoftwareFoundation/openexr/pull/2144]
  example:
    - "CMake Error: cmake_symlink_library: System Error: Operation not supported"
    - |
      ln: failed to create symbolic link 'libviewer.so': Protocol error
      make: *** [Makefile:9: libviewer.so] Error 1
  near_miss: |
    ln: failed to create symbolic link 'libviewer.so': File exists
    make: *** [Makefile:9: libviewer.so] Error 1

- id: non-ascii-path
  title: A tool mishandles a path with non-ASCII characters
  when:
    - {kind: [command-not-found, missing-input], subject: '^(/|[A-Za-z]:)[^\n]*(\x{FFFD}|\?\?)[^\n]*[/\\]'}
    - {kind: [missing-input, library-not-found, build-error, link-error, compile-error], message: '(?i)(cannot|could not|can\Wt) (find|open|create)[^\n]*\b[A-Za-z]:[/\\][^\s''"‘’“”]*[\p{Han}\p{Cyrillic}\p{Hangul}\p{Katakana}][^\s''"‘’“”]*[/\\]'}
    - {message: 'ld\.exe: cannot find [^\n]*No space left on device'}
    - {message: 'project path contains non-ASCII'}
  priority: specific
  text: Move the project to a path with only ASCII (English) letters, then build in an empty build folder.
  why: Some build tools cannot read other letters.
  check: The same goes for the compiler's folder. If your user name has other letters, set `TEMP` and `TMP` to such a folder too.
  source: [https://github.com/niXman/mingw-builds/issues/649, https://github.com/ariya/phantomjs/issues/13744]
  example: |
    nvcc fatal   : Could not open output file 'C:/Users/Иван/AppData/Local/Temp/tmpxft_0001'
  near_miss: |
    nvcc fatal   : Could not open output file 'C:/Users/ivan/AppData/Local/Temp/tmpxft_0001'

- id: unix-variable-syntax
  title: A variable is set with Unix syntax at a Windows prompt
  when:
    - {log: '>[ \t]*(export )?(?P<variable>[A-Z][A-Z0-9_]+)=[^\n]*\n+[^\n]*(?P<reply>is not recognized as an internal|is not recognized as (the|a) name of a cmdlet)'}
  certainty: known
  priority: specific
  text: Set the variable first with `set "${variable}=..."`, then run the rest of the command on a new line.
  why: '`NAME=value command` works only in Unix shells.'
  cases:
    - when: {facts: {reply: cmdlet}}
      text: Set the variable first with `$env:${variable} = "..."`, then run the rest of the command on a new line.
  source: https://github.com/abetlen/llama-cpp-python/pull/498
  example:
    - |
      C:\work>CFLAGS=-O2 pip install .
      'CFLAGS' is not recognized as an internal or external command,
    - |
      PS C:\work> USE_GPU=1 cargo build
      USE_GPU=1 : The term 'USE_GPU=1' is not recognized as the name of a cmdlet
  near_miss: |
    C:\work>bake CFLAGS=-O2
    'bake' is not recognized as an internal or external command,
