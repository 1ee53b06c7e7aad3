needs: [gcc, cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gauge C)
    add_executable(gauge main.c)
    target_compile_options(gauge PRIVATE --coverage)
  main.c: "int main(void) { return 0; }\n"
build: cmake -S . -B build && cmake --build build
repair: (cd build && eval "$COMMAND")
