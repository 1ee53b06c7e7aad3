needs: [autoconf, autoreconf, automake]
files:
  configure.ac: |
    AC_INIT([app], [1.0])
    AM_INIT_AUTOMAKE([foreign])
    AC_CONFIG_FILES([Makefile])
    AC_OUTPUT
  Makefile.am: ""
prepare: aclocal && autoconf
build: ./configure
certainty: known
repair: eval "$COMMAND"
