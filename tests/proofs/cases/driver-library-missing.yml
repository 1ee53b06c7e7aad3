needs: [gcc]
files:
  driver.c: |
    int cuInit(unsigned flags) { return flags; }
  main.c: |
    int cuInit(unsigned flags);
    int main(int count, char **words) { return count > 1 && cuInit(0); }
prepare: |
  mkdir stubs && gcc -shared -fPIC driver.c -Wl,-soname,libcuda.so.1 -o stubs/libcuda.so
  gcc main.c -o generate -Lstubs -lcuda
report: This step fails during docker build.
build: ./generate
certainty: known
repair: eval "$(echo "$COMMAND" | sed "s,/usr/local/cuda/lib64,$PWD,")"
says: /usr/local/cuda/lib64/stubs
