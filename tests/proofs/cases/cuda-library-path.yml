needs: [gcc, /usr/local/cuda/lib64/libcudart.so]
files:
  main.c: |
    #include <cuda_runtime_api.h>
    int main(void) { void *memory; return cudaMalloc(&memory, 4); }
prepare: gcc -I/usr/local/cuda/include -c main.c
build: env -u LIBRARY_PATH gcc main.o -o app -lcudart
certainty: known
rebuild: eval "$COMMAND" && gcc main.o -o app -lcudart
