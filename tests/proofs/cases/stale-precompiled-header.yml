needs: [make, clang]
files:
  Makefile: "main.o: main.c pch.h.pch\n\tclang -include-pch pch.h.pch -c main.c\npch.h.pch:\n\tclang -x c-header pch.h -o $@\nclean:\n\trm -f *.o *.pch\n"
  pch.h: "int count;\n"
  main.c: "int main(void) { return count; }\n"
prepare: make pch.h.pch && echo 'int total;' >> pch.h
build: make
certainty: known
repair: eval "$COMMAND"
