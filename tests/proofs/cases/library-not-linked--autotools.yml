needs: [gcc, autoconf, make, /usr/include/zlib.h]
files:
  configure.ac: |
    AC_INIT([pack], [1])
    AC_PROG_CC
    AC_CONFIG_FILES([Makefile])
    AC_OUTPUT
  Makefile.in: "pack: main.c\n\t@CC@ @CFLAGS@ main.c -o pack @LIBS@\n"
  main.c: |
    #include <zlib.h>
    int main(void) { return deflate(0, 0) == 0; }
prepare: autoconf
build: ./configure && make
repair: eval "$COMMAND"
rebuild: make
