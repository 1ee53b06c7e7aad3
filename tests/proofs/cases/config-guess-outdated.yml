needs: [autoconf, automake]
files:
  configure.ac: |
    AC_INIT([app], [1.0])
    AC_CANONICAL_BUILD
  # How a config.guess ends when it does not know the machine.
  config.guess: "exit 1\n"
prepare: autoconf && cp "$(automake --print-libdir)/config.sub" .
build: ./configure
certainty: known
repair: eval "$COMMAND"
