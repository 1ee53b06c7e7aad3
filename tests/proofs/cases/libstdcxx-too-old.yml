needs: [gcc, g++]
files:
  old.map: |
    GLIBCXX_3.4 { global: *; };
  old.c: |
    int placeholder;
  main.cpp: |
    #include <bits/functexcept.h>
    int main(int count, char **) { if (count > 9) std::__throw_bad_array_new_length(); }
prepare: |
  mkdir bundled && gcc -shared -fPIC old.c -Wl,--version-script=old.map -o bundled/libstdc++.so.6
  g++ main.cpp -o app
build: LD_LIBRARY_PATH=bundled ./app
certainty: known
says: GCC 11
advice: LD_LIBRARY_PATH
rebuild: env -u LD_LIBRARY_PATH ./app
