needs: [gcc, cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(view C)
    add_executable(view main.c view.c)
  view.c: "int verbose;\n"
  main.c: "int verbose;\nint main(void) { return verbose; }\n"
build: cmake -S . -B build && cmake --build build
repair: (cd build && eval "$COMMAND")
