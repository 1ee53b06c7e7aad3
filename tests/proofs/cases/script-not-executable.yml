needs: [make]
files:
  Makefile: "all:\n\t./version.sh\n"
  version.sh: "#!/bin/sh\necho 1.0 > version\n"
build: make
certainty: known
repair: eval "$COMMAND"
