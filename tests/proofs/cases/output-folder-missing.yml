needs: [gcc]
files:
  main.c: "int main(void) { return 0; }\n"
build: gcc main.c -o bin/gauge
certainty: known
repair: eval "$COMMAND"
