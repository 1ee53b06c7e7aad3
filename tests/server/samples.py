"""Issues for tests and benchmarks of the server."""

LOG = """\
The build stops at the last step on my Raspberry Pi.

```
[ 98%] Linking CXX executable engine
/usr/bin/ld: libcore.a(queue.cc.o): in function `Queue::pop()':
queue.cc:(.text+0x58): undefined reference to `__atomic_load_8'
collect2: error: ld returned 1 exit status
make[2]: *** [CMakeFiles/engine.dir/build.make:98: engine] Error 1
```
"""
LABELS = {"Build", "linker"}
UNRELATED = "It would be nice if the tutorial had a dark theme."

_MSVC_LOG = """\
I am trying to build it and get this. Any ideas?

```
main.obj : error LNK2019: unresolved external symbol __imp_WSAStartup referenced in function main
engine.exe : fatal error LNK1120: 1 unresolved externals
```
"""
_NVCC_LOG = """\
Compiling the CUDA kernels fails.

```
[ 12%] Building CUDA object src/CMakeFiles/engine.dir/kernels.cu.o
nvcc fatal   : Unsupported gpu architecture 'compute_89'
```
"""
FAILURES = [(LOG, LABELS), (_MSVC_LOG, {"Build", "Windows", "linker"}), (_NVCC_LOG, {"Build", "CUDA"})]


def is_triaged(issue):
    """For an issue of the fake GitHub whose body is `LOG`."""
    return set(issue.label_names) == LABELS and len(issue.bot_comments) == 1
