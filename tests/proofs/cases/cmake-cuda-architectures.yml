needs: [cmake, make, nvcc]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(app CUDA)
build: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=
certainty: known
rebuild: rm -r build && cmake -S . -B build -DCMAKE_CUDA_COMPILER=$(command -v nvcc) -DCMAKE_CUDA_ARCHITECTURES=75
advice: [-DCMAKE_CUDA_COMPILER=, -DCMAKE_CUDA_ARCHITECTURES=]
