needs: [gcc, /usr/include/zlib.h]
files:
  old.c: |
    const char *zlibVersion(void) { return "1.1.4"; }
  pack.c: |
    #include <zlib.h>
    int main(void) { return compressBound(1) == 0; }
prepare: mkdir local && gcc -shared -fPIC old.c -o local/libz.so
build: gcc pack.c -o pack -Llocal -lz
says: same version of zlib
repair: rm local/libz.so
