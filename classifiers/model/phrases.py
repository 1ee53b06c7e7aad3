"""The phrases behind the cues, as RE2 patterns that ignore letter case."""

_BUILD = r"(?:re-?|cross[- ]?)?(?:buil[dt](?:s|ing)?|compil(?:e[ds]?|ing|ation)|compl(?:ie|ing|ied))"
_INSTALL = r"(?:re)?install(?:s|ed|ing|ation|er)?"
_FAILS = r"(?:fail\w*|errors?|broken?|breaks?|problems?|issues?|stops?|aborts?|dies)"
_CANNOT = r"(?:can ?not|can.?t|could ?n.?t|could not|unable to|not able to|fail\w* to|(?:does|do|will|wo) ?n[o'’]?t)"
_MODEL = r"(?:(?:model|graph|network|engine|layer|shader|kernel|doc)s?|index|keras|xla|jit|tpu|regexp?|documentation)"

# What people write.
SAID = {
    "build": rf"\b{_BUILD}\b|编译|編譯|构建|ビルド|コンパイル|빌드|сборк|компил",
    # Not "this build" or "built-in", but the work of building.
    "building": (
        r"\b(?:(?:re-?|cross[- ]?)?(?:building|compil(?:e|es|ing|ation))|(?:to|not|n.?t|cannot|i|we) (?:re)?build)\b"
        r"|^\W*build\W|\bbuilds? (?:on|with|for|from|system|scripts?|instructions?|options?|support)\b"
    ),
    "install": rf"\b{_INSTALL}\b|安装|インストール",
    "build-tool": (
        r"\b(?:c?make(?:files?|lists)|cmake|bazel|ninja|meson|scons|msbuild|autoconf|mingw\w*|msvc|ndk|toolchain"
        r"|(?:gcc|clang)[\d.]*|compiler|bootstrap\w*|setup\.py|vcpkg|conan|pkg-?config|header files?)\b"
        r"|\bfrom sources?\b|\bg\+\+|\./configure|\bmake (?:-j|all\b|install|err|fail)"
    ),
    "package": r"\b(?:pip3?|conda|wheels?|whl|nuget|pypi|homebrew|brew|apt-get|packag(?:e|es|ing)|pre-?built)\b",
    "build-failed": (
        rf"\b(?:{_BUILD}|{_INSTALL}|c?make|configur(?:e|ing)|linking|linker)(?: \S+){{0,2}} {_FAILS}\b"
        rf"|\b{_CANNOT} (?:\w+ )?(?:{_BUILD}|{_INSTALL}|make|configure)\b"
        rf"|\b{_FAILS} (?:\w+ )?(?:when|while|during|in|on|with) (?:\w+ ){{0,3}}(?:{_BUILD}|{_INSTALL}|c?make)\b"
        rf"|\b{_FAILS} (?:building|compiling|installing|linking)\b|\bftbfs\b|(?:编译|安装)(?:失败|错误|报错|出错)"
    ),
    "build-attempt": (
        rf"\b(?:try|tried|trying|want|attempt\w*|how|way|possible)(?: \w+){{1,2}} (?:{_BUILD}|{_INSTALL})\b"
        rf"|\b(?:when|while)(?: i| we)? (?:{_BUILD}|{_INSTALL})\b"
    ),
    "build-worked": (
        rf"\bsuccess\w* (?:{_BUILD}|{_INSTALL})\b|\bafter (?:{_BUILD}|{_INSTALL})\b"
        rf"|\b(?:{_BUILD}|{_INSTALL})(?: \S+){{0,2}} (?:success\w*|succeed\w*|fine|ok|without|with no)\b"
    ),
    "other-build": (
        rf"\b{_BUILD} (?:\S+ ){{0,2}}{_MODEL}\b|\b{_MODEL}\W{{1,2}}{_BUILD}\b|\.(?:compile|build)\b|\bbuilt-?in\b"
        r"|\b(?:nvrtc|rtc|jit|aot|xla|torchscript|tpu|dynamo|inductor)\b|\b(?:nightly|latest) builds?\b"
        r"|\binternal compiler error|\bcompiler (?:message|diagnostic|panic)|\bkernel build"
        r"|\b(?:tests?|crash\w*|slow\w*)\b.{0,30}\b(?:in|on|the|with)\b.{0,20}\bbuilds?\b"
        rf"|\bafter {_BUILD}\b|\b(?:with an?|in the|on the) \S+ build\b|\b(?:built|compiled) (?:with|without|from)\b"
    ),
    "failure": rf"\b(?:{_FAILS}|{_CANNOT}|missing|not found)\b",
    "run-time": r"\b(?:tests?|runtest|flaky|crash\w*|seg(?:mentation )?fault|slow\w*|accuracy|train\w*|leak|hangs?)\b",
    "question": (
        r"^\W*(?:how|why|what|where|which|is|are|does|do i|can (?:i|we)|question|help)\b|\?\s*$"
        r"|\b(?:how (?:to|can|do)|please help|help me|any (?:ideas?|help|suggestions?)|doing wrong|i.m new)\b"
    ),
    "request": (
        r"^\W*(?:add|support|allow|provide|implement|enable|expose|improve|feature|feat|proposal|rfc|suggestion)\b"
        r"|\b(?:feature request|would be (?:\w+ )?(?:nice|great|good|useful|helpful)|please add|i propose|we should)\b"
    ),
    "warning": r"\bwarnings?\b",
    "link": (
        r"\b(?:link(?:er|ing|age)|ld|lld|lnk ?\d+)\b|\blink(?:[- ]time)? (?:error|fail|stage|step|against|with)"
        r"|\b(?:undefined|unresolved|missing|duplicate)(?: external)? (?:symbol|reference)|链接错误"
    ),
    "link-failed": (
        rf"\b(?:linker|linking|link[- ]time|dll load(?:ing)?) {_FAILS}\b|\b{_FAILS} (?:when |while )?linking\b"
        rf"|\b{_CANNOT} link\b[^.\n]{{0,40}}(?:lib|static|gcc|clang|msvc)"
        r"|\b(?:undefined|unresolved)(?: external)? (?:symbol|reference)"
    ),
    "load": r"\b(?:dlls?|dylib|dlopen|(?:shared|dynamic) (?:librar\w+|objects?)|ld_library_path|rpath)\b|\.so\b",
    "cuda": (
        r"(?:\b|_|lib|py|-l)(?:cuda|cudnn|cublas|cufft|cusolver|cusparse|curand|nvrtc|nccl)"
        r"|\b(?:nvcc|ptx(?:as)?|(?:sm|compute)_\d+)\b"
    ),
    "nvidia": r"nvidia|tensorrt|nvinfer|\b(?:trt|geforce|[gr]tx ?\d+|titan|tesla|[vpah]100|cu\d{2,3})\b",
    "gpu": r"(?:\b|_|multi)gpus?(?:\b|_)",
    "gpu-only": (
        r"\b(?:fine|works?|ok|correct\w*|well)\b[^.\n]{0,30}\b(?:on|with|in|using) (?:the )?cpu\b"
        r"|\bonly\b[^.\n]{0,25}\b(?:gpu|cuda)\b|\bcpu\b[^.\n]{0,20}\b(?:works|fine|ok)\b"
    ),
    "gpu-fails": (
        r"\b(?:crash\w*|segfault\w*|fail\w*|wrong|incorrect|nan|hangs?|bug\w*|different\w*|inconsisten\w+|errors?)\b"
        r"[^.\n]{0,40}\b(?:on|with|in|using) (?:the |a )?(?:gpu|cuda)"
        r"|\b(?:gpu|cuda)\b[^.\n]{0,20}\b(?:wrong|crash|fail)"
    ),
    "no-gpu": (
        r"\b(?:without|no|non)[- ](?:an? )?(?:cuda|gpu)\b|cpu[-_ ]only|(?:use|with)_cuda ?(?:=|is) ?(?:0|off)"
        r"|\b(?:fine|works?|ok)\b[^.\n]{0,10}\b(?:on|with) (?:the )?(?:gpu|cuda)|\bboth (?:the )?(?:cpu|gpu|cuda) and"
    ),
    "other-gpu": (
        r"\b(?:opencl|ocl|opengl|vulkan|metal|mps|rocm|hip|amd|radeon|directml|dml|webgl|webgpu|sycl|openvino|mali"
        r"|adreno|android|ios|tf ?lite|delegate|directx|d3d\d*)\b"
    ),
    "windows": r"\b(?:windows|win ?(?:32|64|7|8|10|11|xp)|uwp|winrt|mingw\w*|msys2?|cygwin)(?:\b|\d)",
    # The system, as against the windows of a screen or a signal.
    "windows-system": (
        r"\b(?:on|in|for|under|with|using|ms|microsoft|bit|x64|x86) windows\b|(?-i:\bWindows\b|WINDOWS)|^\W*windows"
        r"|\bwindows[ -]?(?:\d|xp|server|build|os|platform|x64|x86|binar|support|version|only|ci\b)|-windows"
        r"|\b(?:win ?(?:32|64|7|8|10|11|xp)|uwp|winrt|mingw\w*|msys2?|cygwin)\b"
    ),
    "visual-studio": r"\b(?:visual ?(?:studio|c\+\+)|msvc|msvs|msbuild|vs ?20[012]\d|(?:vs|vc)(?:20)?(?:1\d|22)\b)",
    "windows-only": (
        r"\b(?:only|specific)\b[^.\n]{0,25}\bwindows\b|\bwindows[- ](?:only|specific)"
        r"|\b(?:fine|works?|ok|not)\b[^.\n]{0,20}\b(?:on|in|under) (?:linux|ubuntu|mac)"
    ),
    "other-windows": (
        r"\b(?:fine|works?|ok|well)\b[^.\n]{0,20}\b(?:on|in|under) windows\b|\bwindows\b[^.\n]{0,15}\b(?:works|is fine)"
        r"|\b(?:sliding|rolling|more|multiple|two|all|other|named|time|pooling|overlapping|image|open|close) windows"
    ),
    "unix": r"\b(?:linux|ubuntu|debian|centos|fedora|rhel|red ?hat|mac ?os|os ?x|mac|raspb\w+|jetson|freebsd|wsl)",
}

# What programs print. These also catch the fragments from which the log parsers make no finding.
PRINTED = {
    "build-log": (
        r"\bmake(?:\[\d+\])?: \*\*\*|cmake error|ninja: build stopped|build did not complete|compilation terminated"
        r"|\berrors? generated|\berror\s(?:c|msb)\d{4}|\bbuild failed|configuring incomplete|failed building wheel"
    ),
    "compile-failure": (
        r"not declared|undeclared|not a member of|does not name a type|no matching function|has no member"
        r"|\.h(?:pp)?\W{1,4}(?:no such file|(?:file )?not found)"
    ),
    "link-failure": (
        r"undefined (?:reference|symbols? for)|unresolved external|\blnk ?[12]\d{3}|cannot find -l|ld returned"
        r"|linker command failed|multiple definition|library not found for|but linking in|未定义的引用"
    ),
    "load-failure": (
        r"error(?::|\s+in )[^\n]*(?:cannot open shared object|undefined symbol|symbol not found)"
        r"|dll load failed|library not loaded|unable to load (?:dll|shared library)|unsatisfiedlinkerror"
        r"|dllnotfound|entrypointnotfound|symbol lookup error|loading shared libraries|winerror 12[67]|by ld\.so"
        r"|loadlibrary failed|(?:glibc|glibcxx|cxxabi)_[\d.]+\W{1,3}not found|\.dll\W{1,3}(?:is missing|was not found)"
    ),
    "cuda-failure": (
        r"cuda(?: runtime| driver)?[ _]?(?:error|failure)|cudasuccess|cu(?:dnn|blas|solver|sparse|rand)_status_"
        r"|cu(?:dnn|blas) (?:error|failure)|nccl (?:error|failure)|no cuda-capable|device-side assert|launch failure"
        r"|illegal memory access|invalid device function|no kernel image|cuda kernel not found|nvrtc_error|gpu api call"
    ),
    "cuda-source": r"\.cuh?\b|\bnvcc\b|\bptxas\b|\bnvlink\b|tmpxft_",
    "gpu-code": r"\.cuda\(|\bcuda:\d|['\"]cuda['\"]|\bgpu\(\d?\)|cudaexecutionprovider|cuda::",
    "jit-output": r"nvrtc_?(?:error|compile|success)|\brtc\b|jit_compile|\bjit compil|clbuildprogram",
    "windows-output": (
        r"\b[c-h]:[\\/]{1,2}\w|\.(?:vcxproj|sln|obj|dll|exe|bat|lib)\b(?:[^.]|\.\W|\.?$)|\b(?:lnk|msb)\d{4}"
        r"|error\sc\d{4}|dll load failed|winerror|win_amd64"
    ),
    "unix-output": r"/(?:usr|home|opt|tmp)/|\.(?:so|dylib)\b",
    "python-error": r"\b(?:value|type|attribute|key|index|runtime|assertion|notimplemented)error\b|check failed",
    "missing-module": r"no module named|cannot import name",
}
