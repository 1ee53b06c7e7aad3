needs: [gcc]
files:
  gauge.c: |
    int gauge_read(void) { return 0; }
  main.c: |
    int gauge_read(void);
    int main(void) { return gauge_read(); }
prepare: gcc -c gauge.c && ar rcs libgauge.a gauge.o
build: gcc ./libgauge.a main.c -o meter
says: "`libgauge.a` and the other libraries to the end"
rebuild: gcc main.c ./libgauge.a -o meter && ./meter
