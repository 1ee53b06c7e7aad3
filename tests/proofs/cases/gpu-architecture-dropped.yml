needs: [nvcc]
files:
  kernel.cu: "__global__ void run() {}\n"
build: nvcc --fatbin -gencode arch=compute_30,code=sm_30 -gencode arch=compute_75,code=sm_75 kernel.cu
certainty: known
says: Remove `compute_30`
advice: -gencode
rebuild: nvcc --fatbin -gencode arch=compute_75,code=sm_75 kernel.cu
