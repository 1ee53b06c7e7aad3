- id: autoconf-macro-missing
  title: An m4 macro was missing when `configure` was generated
  when:
    - {message: '(possibly undefined|undefined or overquoted) macro: (?P<macro>\w+)'}
    - {message: 'syntax error near unexpected token', nearby: 'configure: line \d+:\W*(?P<macro>(PKG|AX|AM|AC|LT|IT|GTK|GOBJECT|XORG)_\w+)'}
    - {message: 'configure: line \d+: (?P<macro>(PKG|AX|AM|AC|LT|IT)_\w+): command not found'}
    - {message: 'Libtool library used but \W(?P<macro>LIBTOOL)\W is undefined'}
    - {message: 'macro \W(?P<macro>AM_\w+)\W not found in library'}
    - {message: 'cannot open < (?P<macro>aminclude_static)\.am'}
  certainty: known
  priority: specific
  text: Install ${install_what}, then generate `configure` again and run it.
  run:
    - |-
      ${install_command}
      autoreconf -fi
    - autoreconf -fi
  why: '`configure` was generated without the macro `${macro}`.'
  check: If the project has an `autogen.sh`, run that instead of `autoreconf`.
  cases:
    - {when: {facts: {macro: '^(LT_|LIBTOOL)|_LIBTOOL|^AC_(DISABLE|ENABLE)_(STATIC|SHARED)'}}, values: {software: Libtool, package: libtool}}
    - {when: {facts: {macro: '^PKG_'}}, values: {software: pkg-config, package: {'apt, brew, conda': pkg-config, default: pkgconf}}}
    - {when: {facts: {macro: '^AX_|^aminclude'}}, values: {software: the Autoconf Archive, package: autoconf-archive}}
    - {when: {facts: {macro: 'GETTEXT|ICONV|^AM_NLS|^AC_LIB_'}}, values: {software: gettext, package: {apt: gettext autopoint, 'dnf, zypper': gettext-devel, apk: gettext-dev, default: gettext}}}
    - {when: {facts: {macro: INTLTOOL}}, values: {software: intltool, package: intltool}}
    - {when: {facts: {macro: '^AM_(INIT_AUTOMAKE|CONDITIONAL|PROG_|CONFIG_HEADER|MAINTAINER|SILENT)'}}, values: {software: Automake, package: automake}}
    - when: {facts: {macro: '^(AC_(MSG_|DEFINE|SUBST|CHECK_|SEARCH_)|AS_IF|dnl)'}}
      values:
        software: pkg-config and the Autoconf Archive
        package: {'apt, brew, conda': pkg-config autoconf-archive, default: pkgconf autoconf-archive}
      why: "`${macro}` is Autoconf's own, so the missing macro is one around it."
    - text: Install the development package that has the macro `${macro}`, then run this.
      run: autoreconf -fi
      why: '`configure` was generated without it.'
  example:
    - "configure.ac:14: error: possibly undefined macro: AC_PROG_LIBTOOL"
    - |
      ./configure: line 4102: syntax error near unexpected token `GLIB,'
      ./configure: line 4102: `PKG_CHECK_MODULES(GLIB, glib-2.0)'
  near_miss: |
    ./configure: line 4102: syntax error near unexpected token `fi'
    ./configure: line 4102: `fi'

- id: autotools-files-stale
  title: Generated Autotools files are missing or from another version
  when:
    - {message: '\b(aclocal|automake)-1\.\d+\W{1,3}(is missing|(command )?not found)'}
    - {message: 'libtool: Version mismatch error|version mismatch\.\s+This is Automake'}
    - {message: 'cannot find (install-sh|required auxiliary files|input file: \W\S*Makefile\.in)|required file \W[^\n]*(ltmain\.sh|compile|missing|depcomp|install-sh|config\.(guess|sub))\W not found'}
    - {kind: [command-not-found, missing-input], message: '\./configure\W{1,3}(No such file|not found)|no such file or directory: \./configure'}
  certainty: known
  priority: specific
  values:
    software: Autoconf, Automake and Libtool
    package: autoconf automake libtool
  text: 'Generate the build files: run this in the source folder.'
  run: autoreconf -fi && ./configure
  why: They are missing, or were made by another Autotools version.
  check: If the project has an `autogen.sh` or `bootstrap`, run that instead. If `autoreconf` is missing, ${to_install}.
  example:
    - |
      /src/tool/missing: line 81: aclocal-1.15: command not found
      make: *** [Makefile:410: aclocal.m4] Error 127
    - "bash: ./configure: No such file or directory"
  near_miss: "bash: ./benchmark: No such file or directory"

- id: config-guess-outdated
  title: config.guess and config.sub do not know this machine
  when: {stage: configure, nearby: 'cannot guess build type|unable to guess system type|Invalid configuration \W(aarch64|arm64|riscv64|loongarch64|ppc64le)[^\n]*not recognized'}
  certainty: known
  priority: specific
  text: 'Update `config.guess` and `config.sub`: run this in the folder that holds them.'
  run: cp "$(automake --print-libdir)"/config.{guess,sub} .
  why: The project's copies are too old to know your CPU.
  check: This needs Automake. Or name your machine, as in `./configure --build=aarch64-unknown-linux-gnu`.
  example: "configure: error: cannot guess build type; you must specify one"
  near_miss: "configure: error: cannot find sources (src/main.c) in . or .."

- id: meson-too-old
  title: The project needs a newer Meson
  when:
    - {stage: configure, message: 'Meson version is (?P<found>[\d.]+) but project requires\W+(?P<wanted>\d[\d.]*\d)'}
    - {tool: meson, message: 'Unknown (method|function) \W(override_dependency|summary|allowed|require|disable_auto_if|project_(source|build)_root|global_source_root|replace|add_devenv)\W'}
    - {tool: meson, message: '(ERROR:|column \d+:)\s+(Expecting \w+ got|Unknown (type|method|function|keyword|kwarg)|lexer)|Unknown type \w+\.', log: 'The Meson build system\s+Version: (?P<found>0\.[0-5]\d)'}
    - {tool: meson, message: 'Value \W(c|gnu)(\+\+)?\d\w\W[^\n]*language standard[^\n]*not one of the choices'}
  certainty: known
  values:
    gap: ["You have Meson ${found}, and the project needs ${wanted} or later", "You have Meson ${found}, which is older than this project needs", Your Meson is older than this project needs]
  text: Upgrade Meson, then set up a new build folder.
  run: ${pip_install} --upgrade meson
  why: ${gap}.
  check: Check that `meson --version` shows the new one. If pip refuses, run `pipx install meson`.
  source: https://github.com/xbelanch/OBS4Pi/issues/18
  example:
    - |
      meson.build:1:0: ERROR: Meson version is 0.53.2 but project requires >= 0.60.0
    - |
      The Meson build system
      Version: 0.29.0
      Meson encountered an error in file meson.build, line 9, column 0:
      Unknown function "join_paths".
  near_miss: 'meson.build:8:0: ERROR: Unknown variable "version".'

- id: bison-too-old
  title: The Bison that macOS ships is too old
  when:
    - {stage: configure, message: '(?i)bison[^\n]{0,60}(too old|or (newer|higher|later)|unsuitable\s+version)'}
    - {message: '(?i)require bison [\d.]+, but have|\.yy?:[\d.:-]+ (invalid directive|syntax error, unexpected (identifier|string))'}
  certainty: known
  priority: specific
  text:
    linux, windows: Install Bison 3 or later, then configure in an empty build folder.
    default: Install a newer Bison, then configure in an empty build folder in the same terminal.
  run:
    linux, windows: []
    default: |-
      brew install bison
      export PATH="$(brew --prefix bison)/bin:$PATH"
  why: Your Bison is too old for this project.
  source: https://github.com/steveicarus/iverilog/issues/666
  example: |
    CMake Error at /opt/homebrew/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:233 (message):
      Could NOT find BISON: Found unsuitable version "2.3", but required is at
      least "3.0" (found /usr/bin/bison)
  near_miss: |
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:233 (message):
      Could NOT find BISON (missing: BISON_EXECUTABLE)
