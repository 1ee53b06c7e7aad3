needs: [make, gcc]
files:
  Makefile: "main.o: main.c\n\tgcc -MD -c main.c\nclean:\n\trm -f main.o main.d\n-include main.d\n"
  main.c: "#include <stddef.h>\n"
# The dependency file of a compiler that has since been replaced.
prepare: make && sed -i -E 's|/[0-9]+/include/|/3/include/|' main.d
build: make
certainty: known
repair: eval "$COMMAND"
