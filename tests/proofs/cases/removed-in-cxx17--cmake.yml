needs: [g++, cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(old CXX)
    add_library(old old.cpp)
  old.cpp: "void load() throw(int) {}\n"
build: cmake -S . -B build && cmake --build build
repair: (cd build && eval "$COMMAND")
