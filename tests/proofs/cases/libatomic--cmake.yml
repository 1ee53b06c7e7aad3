needs: [gcc, cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(wide C)
    add_executable(wide wide.c)
  wide.c: |
    _Atomic __int128 total;
    int main(void) { return (int)total; }
build: cmake -S . -B build && cmake --build build
certainty: known
repair: (cd build && eval "$COMMAND")
