needs: [gcc, meson, ninja, /usr/include/zlib.h]
files:
  meson.build: |
    project('pack', 'c')
    executable('pack', 'main.c')
  main.c: |
    #include <zlib.h>
    int main(void) { return deflate(0, 0) == 0; }
build: meson setup build && meson compile -C build
repair: (cd build && eval "$COMMAND")
rebuild: meson compile -C build
