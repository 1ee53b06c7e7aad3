needs: [gcc, meson, ninja]
files:
  meson.build: |
    project('gauge', 'c', default_options: ['werror=true'])
    executable('gauge', 'main.c')
  main.c: "int main(void) { int last; return 0; }\n"
build: meson setup build && meson compile -C build
repair: (cd build && eval "$COMMAND")
rebuild: meson compile -C build
