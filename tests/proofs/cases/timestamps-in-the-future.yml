needs: [ninja]
files:
  build.ninja: |
    rule regenerate
      command = touch build.ninja
      generator = 1
    build build.ninja: regenerate project.txt
    build all: phony
    default all
  project.txt: ""
prepare: touch -d '+1 day' project.txt
build: ninja
repair: eval "$COMMAND"
