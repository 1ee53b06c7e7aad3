needs: [cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app NONE)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
build: cmake -S . -B build -DPython3_EXECUTABLE=/opt/gone/python3
advice: -DPython3_EXECUTABLE=
rebuild: rm -r build && cmake -S . -B build -DPython3_EXECUTABLE=$PYTHON
