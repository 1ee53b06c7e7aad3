needs: [gcc, cmake, make, /usr/include/libxml2/libxml/parser.h]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(feed C)
    add_library(feed feed.c)
  feed.c: "#include <libxml/parser.h>\n"
build: cmake -S . -B build && cmake --build build
repair: (cd build && eval "$COMMAND")
