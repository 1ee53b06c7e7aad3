needs: [git, g++]
files:
  codec/codec.h: "namespace codec {}\n"
  app/main.cpp: "#include \"codec/codec.h\"\ncodec::Frame frame;\n"
  .gitconfig: "[user]\nname = Test\nemail = test@example.org\n[protocol \"file\"]\nallow = always\n"
report: I switched to the v2.0 tag and built again.
prepare: |
  git -C codec init && git -C codec add . && git -C codec commit -m First
  echo 'namespace codec { struct Frame {}; }' > codec/codec.h && git -C codec commit -am Second
  git -C app init && git -C app submodule add ../codec && git -C app add . && git -C app commit -m First
  git -C app/codec checkout HEAD~
build: g++ -c app/main.cpp
repair: (cd app && eval "$COMMAND")
