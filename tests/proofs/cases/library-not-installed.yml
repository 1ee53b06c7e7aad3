# With -nostdlib, the linker searches none of the system's folders, as if zlib were not installed.
needs: [gcc, ld]
files:
  zlib.c: |
    const char *zlibVersion(void) { return "1.3"; }
  main.c: |
    const char *zlibVersion(void);
    int pack(void) { return !zlibVersion(); }
prepare: mkdir libs && gcc -shared -fPIC zlib.c -o libs/libz.so && gcc -c -fPIC main.c
report: Ubuntu 22.04
build: ld -nostdlib -shared main.o -o pack.so -lz
says: sudo apt install zlib1g-dev
advice: -L
rebuild: ld -nostdlib -shared main.o -o pack.so -Llibs -lz
