needs: [autoconf, gcc]
files:
  configure.ac: |
    AC_INIT([app], [1.0])
    AC_PROG_CC
prepare: autoconf
build: LDFLAGS=-lgone ./configure
says: config.log
rebuild: export LDFLAGS=-lgone && eval "$COMMAND" && ./configure
