"""One error, several causes: the rest of the post picks the first step."""

import pytest

from classifiers.fixes.examples import fixes_for
from classifiers.fixes.knowledge import Knowledge

MISSING = ": cannot open shared object file: No such file or directory"
NO_CODE = "RuntimeError: HIP error: invalid device function"
TENSILE = "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : "
NO_DLL = "ImportError: DLL load failed while importing adder: The specified module could not be found."


@pytest.mark.parametrize(
    ("post", "step"),
    [
        (f"I built it myself.\nImportError: libtiles.so.3{MISSING}", "LD_LIBRARY_PATH"),
        (f"ImportError: libtiles.so.3{MISSING}", "package that has exactly"),
        (f"I see it in /usr/local/lib.\nImportError: libtiles.so.3{MISSING}", "sudo ldconfig"),
        (f"On Arch Linux:\nImportError: libtiles.so.3{MISSING}", "rebuild the program"),
        (f"The file is in /opt/av/lib.\nImportError: libavcodec.so.58{MISSING}", "LD_LIBRARY_PATH"),
        (f"Error in dyn.load(file): unable to load shared object 'a.so':\n  libicuuc.so.70{MISSING}", "R package"),
        (f"With torch 2.8:\nimport warp._C\nImportError: libcudart.so.13{MISSING}", "CUDA version as your PyTorch"),
        (f"from torch._C import *\nImportError: libcudnn.so.9{MISSING}", "Reinstall PyTorch"),
        (f"ImportError: libtorch_cuda_cu.so{MISSING}", "wheel for your torch"),
        ("RuntimeError: Library cublas64_12.dll is not found or cannot be loaded", "`bin` folder to `PATH`"),
        (f"On an RX 6600:\n{NO_CODE}", '"10.3.0"'),
        (f"On an RX 6600 and Windows 11:\n{NO_CODE}", "GPU_TARGETS"),
        (f"On an RX 9070 XT:\n{NO_CODE}", "newer ROCm build"),
        (f"{TENSILE}gfx1103\n/opt/rocm/lib/rocblas/library/TensileLibrary_lazy_gfx1031.dat", '"11.0.0"'),
        (f"{TENSILE}gfx1036", "HIP_VISIBLE_DEVICES"),
        (NO_DLL, "Redistributable"),
        (f"I compiled it with MinGW.\n{NO_DLL}", "add_dll_directory"),
    ],
)
def test_the_first_step_follows_from_the_post(post, step):
    assert step in fixes_for(post, Knowledge())[0].text.partition("<details")[0]
