needs: [gcc, cmake]
files:
  driver.c: |
    int cuInit(unsigned flags) { return flags; }
  engine.c: |
    int cuInit(unsigned flags);
    int start(void) { return cuInit(0); }
  main.c: |
    int start(void);
    int main(void) { return start(); }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app C)
    add_executable(app main.c)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/libengine.so)
prepare: |
  gcc -shared -fPIC driver.c -Wl,-soname,libcuda.so.1 -o driver.so
  gcc -shared -fPIC engine.c driver.so -o libengine.so && rm driver.so
  cmake -S . -B build
build: cmake --build build
repair: (cd build && eval "$COMMAND")
