needs: [gcc]
files:
  module.c: "#include <numpy/numpyconfig.h>\n"
build: gcc -c module.c
certainty: known
repair: PATH=$(dirname "$PYTHON"):$PATH && eval "$COMMAND"
