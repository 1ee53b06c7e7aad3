needs: [git, cmake, make]
files:
  codec/CMakeLists.txt: ""
  origin/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app NONE)
    add_subdirectory(third_party/codec)
  .gitconfig: "[user]\nname = Test\nemail = test@example.org\n[protocol \"file\"]\nallow = always\n"
prepare: |
  git -C codec init && git -C codec add . && git -C codec commit -m First
  git -C origin init && git -C origin submodule add ../codec third_party/codec
  git -C origin add . && git -C origin commit -m First
  git clone origin app
build: cmake -S app -B build
certainty: known
repair: (cd app && eval "$COMMAND")
