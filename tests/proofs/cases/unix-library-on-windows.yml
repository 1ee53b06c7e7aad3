needs: [x86_64-w64-mingw32-gcc]
files:
  app.c: |
    int main(void) { return 0; }
build: x86_64-w64-mingw32-gcc app.c -o app.exe -lrt
report: Windows 11, MinGW
certainty: known
says: Remove `rt`
rebuild: x86_64-w64-mingw32-gcc app.c -o app.exe
