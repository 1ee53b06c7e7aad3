needs: [gcc, cmake, make, /usr/include/zlib.h]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pack C)
    find_package(ZLIB REQUIRED)
    add_executable(pack pack.c)
    target_link_libraries(pack ZLIB::ZLIB)
  pack.c: |
    int main(void) { return 0; }
prepare: cmake -S . -B build -DZLIB_LIBRARY=/usr/lib/removed/libz.so
build: cmake -S . -B build && cmake --build build
says: Delete the build folder
repair: rm -r build
