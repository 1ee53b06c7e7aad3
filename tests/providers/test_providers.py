import re
import subprocess
from pathlib import Path

import pytest

from classifiers.logs import find_errors
from classifiers.providers import cuda, index, symbols_are_own
from classifiers.providers.index import Provider
from classifiers.providers.ownership import abi_mismatch
from tests.tools import on_path

NEW_STRING = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > const&"


def undefined(*symbols, referrer="main", file="main.o"):
    references = "".join(f"a.cc:(.text+0x1): undefined reference to `{symbol}'\n" for symbol in symbols)
    log = f"/usr/bin/ld: {file}: in function `{referrer}':\n{references}"
    return find_errors(log)[0], log


@pytest.mark.parametrize(
    ("symbol", "provider", "link"),
    [
        ("pthread_create", "glibc", "pthread"),
        ("dlopen", "glibc", "dl"),
        ("SDL_Init", "sdl2", "SDL2"),
        ("shm_open", "glibc", "rt"),
        ("pow@@GLIBC_2.29", "glibc", "m"),
        ("__atomic_load_8", "libatomic", "atomic"),
        ("std::ios_base::Init::Init()", "libstdcxx", "stdc++"),
        ("operator new(unsigned long)", "libstdcxx", "stdc++"),
        ("GOMP_parallel", "openmp", "gomp"),
        ("_gfortran_concat_string", "gfortran", "gfortran"),
        ("dgemm_", "blas", "blas"),
        ("dgesv_", "lapack", "lapack"),
        ("inflateInit2_", "zlib", "z"),
        ("SSL_new", "openssl", "ssl"),
        ("EVP_sha256", "openssl", "crypto"),
        ("boost::filesystem::detail::status(boost::filesystem::path const&)", "boost", "boost_filesystem"),
        ("boost::system::generic_category()", "boost", "boost_system"),
        ("vtable for google::protobuf::Message", "protobuf", "protobuf"),
        ("absl::lts_20230125::Mutex::Lock()", "abseil", "absl_synchronization"),
        ("cv::imread(cv::String const&, int)", "opencv", "opencv_imgcodecs"),
        ("public: __cdecl cv::Mat::Mat(void)", "opencv", "opencv_core"),
        ("__imp_WSAStartup", "windows", "ws2_32"),
        ("_imp__socket", "windows", "ws2_32"),
        ("cudaMalloc", "cudart", "cudart"),
        ("cuInit", "cuda-driver", "cuda"),
        ("cublasSgemm_v2", "cublas", "cublas"),
        ("cudnnSetConvolutionGroupCount", "cudnn", "cudnn"),
    ],
)
def test_who_provides_a_symbol(symbol, provider, link):
    assert index.provider_of_symbol(symbol) == Provider(provider, link)


@pytest.mark.parametrize(
    "symbol",
    ["init", "cudaResizeMyImage", "app::CuDNNRegistry<cv::Mat>::Get()", "std::vector<int> app::load()", "", "<(>"],
)
def test_a_projects_symbol_has_no_provider(symbol):
    assert index.provider_of_symbol(symbol) is None


def test_the_provider_depends_on_the_system():
    assert index.provider_of_symbol("socket", "windows") == Provider("windows", "ws2_32")
    assert index.provider_of_symbol("socket", "linux") == Provider("glibc", "c")
    assert index.provider_of_symbol("CreateFileW", "linux") is None
    assert index.provider_of_header("unistd.h", "windows") is None


@pytest.mark.parametrize(
    ("look_up", "name", "provider"),
    [
        (index.provider_of_header, "openssl/ssl.h", "openssl"),
        (index.provider_of_header, "google/protobuf/new_header.h", "protobuf"),
        (index.provider_of_header, "X11/extensions/Xrandr.h", "xrandr"),
        (index.provider_of_header, "config.h", None),
        (index.provider_of_library, "-lz", "zlib"),
        (index.provider_of_library, "/usr/lib/libGL.so.1", "gl"),
        (index.provider_of_library, "libcudart.10.2.dylib", "cudart"),
        (index.provider_of_library, "opencv_world455d.lib", "opencv"),
        (index.provider_of_library, "cudnn64_7.dll", "cudnn"),
        (index.provider_of_library, "libpython3.7m.so.1.0", "python"),
        (index.provider_of_package, "OpenMP_CXX", "openmp"),
        (index.provider_of_library, "-lmenu", None),
        (index.provider_of_package, "Eigen3", "eigen"),
        (index.provider_of_package, "libxml-2.0", "xml2"),
    ],
)
def test_who_provides_a_header_library_or_package(look_up, name, provider):
    assert getattr(look_up(name), "id", None) == provider


def test_packages():
    assert Provider("zlib").library.packages["dnf"] == "zlib-devel"
    assert index.runtime_package("libGL.so.1") == "libgl1"
    assert index.runtime_package("libssl.so.1.0.0") is None


def test_which_gcc_brought_a_symbol_version():
    versions = ("GLIBCXX_3.4.21", "CXXABI_1.3.13", "GLIBCXX_3.4.32", "GLIBCXX_3.4.99")
    assert [index.gcc_for(version) for version in versions] == ["5.1", "11.1", "13.2", None]


@pytest.mark.parametrize(
    ("error_and_log", "is_own"),
    [
        (undefined("app::op::Kernel<int>::Launch()", referrer="void app::op::Compute<int>(int)"), True),
        (undefined("Parser::parse()", file="build/parser.cpp.o"), True),
        (undefined("other::Thing::get()", referrer="app::run(other::Thing const&)"), False),
        (undefined("app::run()", "deflate", referrer="app::main()"), False),
        (undefined("some_c_function"), False),
    ],
)
def test_own_symbols(error_and_log, is_own):
    assert symbols_are_own(*error_and_log) == is_own


def test_a_librarys_inline_function_does_not_make_its_symbols_the_projects():
    log = undefined("lib::Scope::create()")[1] + undefined("lib::Node::free()", referrer="lib::Node::~Node()")[1]
    assert not symbols_are_own(find_errors(log)[0], log)


def test_an_abi_mismatch_needs_evidence_of_both_abis():
    error, log = undefined(f"lib::greet({NEW_STRING})")
    assert not abi_mismatch(error, log)
    assert abi_mismatch(error, f"built with -D_GLIBCXX_USE_CXX11_ABI=0\n{log}")
    error, log = undefined(f"lib::greet({NEW_STRING})", "lib::count(int)")
    assert not abi_mismatch(error, f"built with -D_GLIBCXX_USE_CXX11_ABI=0\n{log}")


def test_cuda_against_host_compiler():
    releases = ("10.2.89", "11.8", "12.4", "11", "99.0")
    assert [cuda.newest_host_compiler(release, "gcc") for release in releases] == ["8", "11", "13", None, None]
    assert [cuda.newest_host_compiler(release, "gcc") for release in ("13.3", "13.4")] == ["15", "16"]
    assert cuda.oldest_cuda_for_compiler("gcc", "12.2.0") == "12.0"
    assert cuda.oldest_cuda_for_compiler("msvc", "2022") == "11.6"


def test_cuda_against_driver():
    assert cuda.oldest_driver("10.2", windows=True) == "441.22"
    assert cuda.oldest_driver("12.6", windows=False) == "525"
    assert [cuda.newest_cuda_for_driver(driver, windows=False) for driver in ("418.87", "470.1")] == ["10.1", "11"]


@pytest.mark.parametrize(
    ("gpu", "sm"), [("rtx3080ti", "86"), ("Tesla K80", "37"), ("NVIDIA A100", "80"), ("Jetson Orin Nano", "87")]
)
def test_the_architecture_of_a_gpu(gpu, sm):
    assert cuda.architecture_of_gpu(gpu).sm == sm


def test_the_tables_agree_with_the_installed_toolkit():
    on_path("nvcc")

    def nvcc(*options):
        done = subprocess.run(["nvcc", *options], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        return done.stdout

    release = re.search(r"release ([\d.]+)", nvcc("--version"))[1]
    tabled = {known.sm for known in cuda.architectures_of_cuda(release)}
    assert tabled == set(re.findall(r"compute_(\d+)", nvcc("--list-gpu-arch")))
    include = re.search(r'INCLUDES="-I([^"]+)', nvcc("--dryrun", "-c", "x.cu"))[1]
    limit = re.search(r"gcc versions later than (\d+)", Path(include, "crt/host_config.h").read_text())[1]
    assert cuda.newest_host_compiler(release, "gcc") == limit
