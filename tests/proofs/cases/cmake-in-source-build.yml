needs: [cmake, make]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app NONE)
    if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
      message(FATAL_ERROR "In-source builds are not allowed.")
    endif()
build: cmake .
repair: rm -r CMakeCache.txt CMakeFiles
advice: CMakeCache.txt
rebuild: eval "$COMMAND"
