needs: [gcc]
files:
  wide.c: |
    _Atomic __int128 total;
    int wide(void) { return (int)total; }
  main.c: |
    int wide(void);
    int main(void) { return wide(); }
prepare: gcc -shared -fPIC wide.c -o libwide.so && gcc main.c ./libwide.so -Wl,--allow-shlib-undefined -o app
build: ./app
certainty: known
repair: eval "$COMMAND"
