"""NVIDIA's compilers, and CUDA failing to start at run time. ROCm's twins of those messages are here too."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Rank, Tool

nvcc = Tool("nvcc")
nvlink = Tool("nvlink")
ptxas = Tool("ptxas")
cuda = Tool("cuda")

RULES = (
    nvcc(
        Kind.UNSUPPORTED_GPU,
        "Unsupported gpu architecture {subject}",
        "Value {subject} is not defined for option 'gpu-(architecture|name|code)",
        "nvrtc: error: invalid value for --gpu-architecture",
        r"Unknown CUDA (arch|Architecture Name) \(?{subject}",
    ),
    nvcc(Kind.UNKNOWN_OPTION, "nvcc fatal : (Unknown option|Value) {subject}"),
    nvcc(
        Kind.COMPILER_NOT_USABLE,
        "nvcc fatal : Cannot find compiler {subject}",
        "nvcc fatal : (Host compiler targets unsupported|Failed to preprocess host|Microsoft Visual Studio conf)",
        r"nvcc fatal : (The version .{1,20} of the host compiler|Could not set up the environment)",
    ),
    nvcc(Kind.ERROR_DIRECTIVE, "unsupported (GNU|Microsoft Visual Studio|clang) version!"),
    nvcc(Kind.COMPILER_KILLED, "died due to signal 9", "Catastrophic error: out of memory", rank=Rank.DECISIVE),
    nvcc(Kind.COMPILER_CRASHED, r"nvcc error : {subject} died (due to signal|with status)", r"\(\d+\): internal error"),
    nvcc(Kind.UNDECLARED_NAME, "identifier {quoted} is undefined", "error: …has no member {quoted}"),
    nvlink(
        Kind.UNDEFINED_SYMBOL, "nvlink error : Undefined reference to {symbol}", "Unresolved extern function {symbol}"
    ),
    nvlink(Kind.DUPLICATE_SYMBOL, "nvlink error : Multiple definition of {symbol}"),
    nvcc(
        Kind.COMPILE_ERROR,
        r"\d errors? detected in the compilation of",
        "(Ptx assembly aborted due to errors|nvlink fatal : merge_elf failed)",
        rank=Rank.SUMMARY,
    ),
    nvlink(Kind.LINK_ERROR, "nvlink (error|fatal) :", is_shape=True),
    ptxas(Kind.ASSEMBLER_ERROR, "ptxas (error|fatal) :", r"ptxas …line \d+; (error|fatal) :", is_shape=True),
    nvcc(
        Kind.COMPILE_ERROR,
        "(nvcc|fatbinary) (fatal|error) :",
        r"\w\(\d+\) ?: (catastrophic|fatal)? error( #\d+(-D)?)? :",
        is_shape=True,
    ),
    cuda(
        Kind.CUDA_DRIVER,
        "(CUDA driver version is insufficient|cudaErrorInsufficientDriver|NVIDIA driver on your system is too old)",
        "(no (CUDA|ROCm)-capable device is detected|CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|Found no NVIDIA driver)",
        "(forward compatibility was attempted on non supported HW|unsupported display driver / cuda driver)",
        "(Driver/library version mismatch|couldn't communicate with the NVIDIA driver|system not yet initialized)",
        r"(CUDA driver initialization failed|unknown error at \S*THCGeneral)",
        "(CUDA unknown error - this may|failed to initialize (CUDA|ROCm): |Unexpected error from cudaGetDeviceCount)",
        "(CUDA driver is a stub library|CUDA_ERROR_(SYSTEM_DRIVER_MISMATCH|STUB_LIBRARY)|unsatisfied condition: cuda)",
        r"(Error: No (CUDA|HIP) GPUs are available|could not select device driver …\[\[gpu)",
    ),
    cuda(
        Kind.CUDA_KERNEL_IMAGE,
        "(no kernel image is available|cudaErrorNoKernelImageForDevice|(CUDA_ERROR_|hipError)NO_?BINARY_?FOR_?GPU)",
        r"(invalid device function|device kernel image is invalid|CUDA_ERROR_(INVALID_PTX|UNSUPPORTED_PTX_VERSION))",
        "(PTX was compiled with an unsupported toolchain|a PTX JIT compilation failed)",
        "with CUDA capability {subject} is not compatible with",
        "rocBLAS error: Cannot read …TensileLibrary",
    ),
    cuda(
        Kind.CUDA_LIBRARY_START,
        "(?P<subject>(?-i:CU(DNN|BLAS|SPARSE|SOLVER)))_STATUS_(NOT_INITIALIZED|ARCH_MISMATCH|SUBLIBRARY_|VERSION_MIS)",
        "(could not|failed to|cannot) create (?P<subject>cudnn|cublas|cusolver) handle",
        "(Loaded runtime CuDNN library|cuDNN version (incompatibility|mismatch))",
        "(libdevice not found at|Serialization assertion …Version tag does not match)",
        "Error: (Torch)? not compiled with (CUDA enabled|GPU support|CUDA support)",
        r"(Compile with USE_CUDA=1 to enable GPU|\] Cannot use GPU in CPU-only Caffe)",
    ),
    # TensorFlow logs these on a machine without a working GPU, and carries on with the CPU.
    cuda(
        Kind.CUDA_DRIVER,
        "failed call to cuInit",
        r"kernel version \S+ does not match DSO version",
        r"tracer\.cc:\d+\] …CUDA_ERROR_",
        rank=Rank.HINT,
    ),
    cuda(Kind.CUDA_LIBRARY_START, "because cuDNN failed to initialize", rank=Rank.VAGUE),
)
