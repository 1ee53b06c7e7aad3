needs: [cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer NONE)
build: cmake -S . -B build -A x64
certainty: known
rebuild: rm -rf build && cmake -S . -B build
says: without `-A`
