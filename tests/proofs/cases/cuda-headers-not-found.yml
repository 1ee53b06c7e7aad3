needs: [g++, /usr/local/cuda/include/cuda_runtime.h]
files:
  device.cpp: "#include <cuda_runtime.h>\n"
build: g++ -c device.cpp
certainty: known
repair: eval "$COMMAND"
