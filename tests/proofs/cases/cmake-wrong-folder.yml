needs: [cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app NONE)
prepare: mkdir build
build: cd build && cmake .
certainty: known
rebuild: eval "$COMMAND"
