needs: [make, dash]
files:
  Makefile: "all:\n\tparts=(core viewer)\n"
build: make
certainty: known
rebuild: eval "$COMMAND"
