# What people say, one idea each. An idea's `patterns` are RE2 alternatives, one a line, in which letter case does not
# count, `^` and `$` match at each line, and `${name}` stands for another idea. The text that they search has plain
# apostrophes, also where the writer left one out ("didnt"). The tests run each `example` and `near_miss`.
# Trained models hold the names of the ideas that are cues, so an idea that changes its meaning needs a new name.

# Words that other ideas are made of.

build-verb:
  patterns: \b(re-?|cross[- ]?)?(buil[dt](s|ing)?|compil(e[ds]?|ing|ation)|compl(ie|ing|ied))\b
  example: [rebuilding it, cross-compile, I complied it]
  near_miss: [the builder, compiler]
install-verb:
  patterns: \b(re)?install(s|ed|ing|ation|er)?\b
  example: [reinstalled]
  near_miss: [uninstall]
build-or-install:
  patterns: ${build-verb}|${install-verb}
  example: [built, installing]
  near_miss: [running]
fails:
  patterns: \b(fail\w*|errors?|broken?|breaks?|stops?|aborts?|dies)\b
  example: [it failed, Errors]
  near_miss: [terror]
goes-wrong:
  patterns: ${fails}|\b(crash|hang|seg\w* ?fault|complain|stuck)
  example: [it crashes, a segmentation fault]
  near_miss: [it changes]
trouble-noun:
  patterns: \b(error|problem|issue|failure)s?\b
  example: [two problems]
  near_miss: [a tissue]
fault:
  patterns: ${fails}|${trouble-noun}
  example: [a problem, it broke]
  near_miss: [a wish]
negation:
  patterns: n't\b|\b(not|cannot|never|unable)\b
  example: [it didnt, it doesn’t, I can`t, not at all]
  near_miss: [my environment, a different one, I want a note]
cannot:
  patterns: \b(can ?not|can't|(could|does|do|will)(n't| not)|won't|(unable|not able|fail\w*) to)\b
  example: [I cant, it doesn’t, failed to]
  near_miss: [I can, a scant log]
fixed:
  patterns: \b(fixed|(re)?solved)\b
  example: [Resolved]
  near_miss: [unresolved, prefixed]
model-noun:
  patterns: \b((model|graph|network|engine|layer|shader|kernel|doc)s?|index|keras|xla|jit|tpu|regexp?|documentation)\b
  example: [the graphs]
  near_miss: [docker]
no-effect:
  patterns: |
    \b(did|does|do|is|was|has|have)(n't| not)( \w+){0,2} (work|help|fix|(re)?solve|change|make a)
    \bno (luck|avail|effect|change|difference)\b|\bnothing changed|\bchanged nothing|\bwithout success
    \bsame (\w+ )?(${trouble-noun}|(result|thing|outcome)s?\b)|(${trouble-noun}|\bresults?) (\w+ ){0,2}(is|are|was|stays?|remains?) (\w+ )?(the )?same\b
  example: [That didnt help, "I fixed the path, same error.", It made no difference]
  near_miss: [That did help, on the same machine]

# What an issue is about: the cues of the labels.

build:
  patterns: ${build-verb}|编译|編譯|构建|ビルド|コンパイル|빌드|сборк|компил
  example: [Nightly build, 编译失败]
  near_miss: [Wrong sum]
building: # Not "this build" or "built-in", but the work of building.
  patterns: |
    \b(re-?|cross[- ]?)?(building|compil(e|es|ing|ation))\b|(\b(to|i|we)|${negation}) (re)?build\b
    \A\W*build\W|\bbuilds? (on|with|for|from|system|scripts?|instructions?|options?|support)\b
  example: [It doesnt build, Build on Haiku]
  near_miss: [a different build, the built-in sort]
install:
  patterns: ${install-verb}|安装|インストール
  example: [Installation hangs]
  near_miss: [It stalls]
build-tool:
  patterns: |
    \b(c?make(files?|lists)|cmake|bazel|ninja|meson|scons|msbuild|autoconf|mingw\w*|msvc|ndk|toolchain)\b
    \b((gcc|clang)[\d.]*|compiler|bootstrap\w*|setup\.py|vcpkg|conan|pkg-?config|header files?)\b
    \bfrom sources?\b|\bg\+\+|\./configure|\bmake (-j|all\b|install|err|fail)
  example: [with CMake, make -j4]
  near_miss: [make it faster]
package:
  patterns: \b(pip3?|conda|wheels?|whl|nuget|pypi|homebrew|brew|apt-get|pre-?built)\b|\bpackag(e|es|ing)([^.\w]|\.\W|\.?$)
  example: [No wheel for ARM]
  near_miss: [Update package.json, a pipeline]
build-failed:
  patterns: |
    (${build-or-install}|\b(c?make|configur(e|ing)|linking|linker))( \S+){0,2} ${fault}
    ${cannot} (\w+ )?(${build-or-install}|(make|configure)\b)
    ${fault} (\w+ )?(when|while|during|in|on|with) (\w+ ){0,3}(${build-or-install}|c?make\b)
    ${fault} (building|compiling|installing|linking)\b|\bftbfs\b|(编译|安装)(失败|错误|报错|出错)
  example: [Build fails, Cannot compile, Error while running cmake]
  near_miss: [Build is slow]
build-stopped: # Surer than `build-failed`: enough to take a line that any program may print for a build's error.
  patterns: |
    (^|[^\w.-])(build|compil(e|ation)|install(ation)?|cmake)( is)? ${fails}
    (${cannot}|${negation}) (build|compile|install)\b
    ${fails}( while| when| during| in)? (building|compiling|installing)\b
  example: [Build is broken, It doesnt compile, Error when installing]
  near_miss: [torch.compile fails, Build issue, Slow in a different build]
own-build-stopped: # Sure even in the middle of a log.
  patterns: \bbuild (is )?${fails}|${cannot} build (from|it|on|with)
  example: [The build fails, I cannot build it]
  near_miss: [Failed to build the engine]
build-attempt:
  patterns: |
    \b(try|tried|trying|want|attempt\w*|how|way|possible)( \w+){1,2} ${build-or-install}
    \b(when|while)( i| we)? ${build-or-install}
  example: [I am trying to build it]
  near_miss: [I am trying to train it]
build-worked:
  patterns: |
    \b(success\w*|after) ${build-or-install}
    ${build-or-install}( \S+){0,2} (success\w*|succeed\w*|fine|ok|without|with no)\b
  example: [It compiles fine]
  near_miss: [It compiles slowly]
built-by-a-program:
  patterns: ${model-noun}|\b(after|internal)\b
  example: [Cannot build a quantised model, Internal compile error]
  near_miss: [Cannot build on RISC-V]
other-build:
  patterns: |
    ${build-verb} (\S+ ){0,2}${model-noun}|${model-noun}\W{1,2}${build-verb}|\.(compile|build)\b|\bbuilt-?in\b
    \b(nvrtc|rtc|jit|aot|xla|torchscript|tpu|dynamo|inductor)\b|\b(nightly|latest) builds?\b
    \binternal compiler error|\bcompiler (message|diagnostic|panic)|\bkernel build
    \b(tests?|crash\w*|slow\w*)\b.{0,30}\b(in|on|the|with)\b.{0,20}\bbuilds?\b
    \bafter ${build-verb}|\b(with an?|in the|on the) \S+ build\b|\b(built|compiled) (with|without|from)\b
  example: [Cannot build the graph, Crash in a debug build]
  near_miss: [Cannot build the library]
failure:
  patterns: ${fault}|${cannot}|\b(missing|not found)\b
  example: [Header not found]
  near_miss: [Add a header]
run-time:
  patterns: \b(tests?|runtest|flaky|crash\w*|seg(mentation )?fault|slow\w*|accuracy|train\w*|leak|hangs?)\b
  example: [Flaky test]
  near_miss: [The latest release]
question:
  patterns: |
    \A\W*(how|why|what|where|which|is|are|does|do i|can (i|we)|question|help)\b|\?\s*\z
    \b(how (to|can|do)|please help|help me|any (ideas?|help|suggestions?)|doing wrong|i'm new)\b
  example: [Why is it slow, Im new here]
  near_miss: [It is slow]
request:
  patterns: |
    \A\W*(add|support|allow|provide|implement|enable|expose|improve|feature|feat|proposal|rfc|suggestion)\b
    \b(feature request|would be (\w+ )?(nice|great|good|useful|helpful)|please add|i propose|we should)\b
  example: [Support Haiku]
  near_miss: [Address is wrong]
warning:
  patterns: \bwarnings?\b
  example: [Many warnings]
  near_miss: [Many errors]
link:
  patterns: |
    \b(link(er|ing|age)|ld|lld|lnk ?\d+)\b|\blink([- ]time)? (error|fail|stage|step|against|with)
    ${undefined-symbol}|\b(missing|duplicate)( external)? (symbol|reference)|链接错误
  example: [Link error, duplicate symbol]
  near_miss: [Dead link in the guide]
undefined-symbol:
  patterns: \b(undefined|unresolved)( external)? (symbol|reference)
  example: [Unresolved external symbol]
  near_miss: [undefined behaviour]
link-failed:
  patterns: |
    \b(linker|linking|link[- ]time|dll load(ing)?) ${fault}|${fault} (when |while )?linking\b
    ${cannot} link\b[^.\n]{0,40}(lib|static|gcc|clang|msvc)|${undefined-symbol}
  example: [Cannot link the static library]
  near_miss: [Cannot link my account]
load:
  patterns: \b(dlls?|dylib|dlopen|(shared|dynamic) (librar\w+|objects?)|ld_library_path|rpath)\b|\.so\b
  example: [libfrob.so is missing]
  near_miss: [Cannot load the image]
cuda:
  patterns: |
    (\b|_|lib|py|-l)(cuda|cudnn|cublas|cufft|cusolver|cusparse|curand|nvrtc|nccl)
    \b(nvcc|ptx(as)?|(sm|compute)_\d+)\b
  example: [libcudnn, USE_CUDA]
  near_miss: [barracuda]
nvidia:
  patterns: nvidia|tensorrt|nvinfer|\b(trt|geforce|[gr]tx ?\d+|titan|tesla|[vpah]100|cu\d{2,3})\b
  example: [RTX 4090]
  near_miss: [RX 7900]
gpu:
  patterns: (\b|_|multi)gpus?(\b|_)
  example: [multiGPU, use_gpu]
  near_miss: [WebGPU]
gpu-only:
  patterns: |
    \b(fine|works?|ok|correct\w*|well)\b[^.\n]{0,30}\b(on|with|in|using) (the )?cpu\b
    \bonly\b[^.\n]{0,25}\b(gpu|cuda)\b|\bcpu\b[^.\n]{0,20}\b(works|fine|ok)\b
  example: [It works on the CPU]
  near_miss: [It fails on the CPU]
gpu-fails:
  patterns: |
    \b(crash\w*|segfault\w*|fail\w*|wrong|incorrect|nan|hangs?|bug\w*|different\w*|inconsisten\w+|errors?)\b[^.\n]{0,40}\b(on|with|in|using) (the |a )?(gpu|cuda)
    \b(gpu|cuda)\b[^.\n]{0,20}\b(wrong|crash|fail)
  example: [Wrong sum on the GPU]
  near_miss: [Run it on the GPU]
no-gpu:
  patterns: |
    ${without-gpu}
    \b(fine|works?|ok)\b[^.\n]{0,10}\b(on|with) (the )?(gpu|cuda)|\bboth (the )?(cpu|gpu|cuda) and
  example: [It works on the GPU, on both CPU and GPU]
  near_miss: [It fails on the GPU]
without-gpu:
  patterns: \b(without|no|non)[- ](an? )?(cuda|gpu)\b|cpu[-_ ]only|(use|with)_cuda ?(=|is) ?(0|off)
  example: [CPU only, USE_CUDA=0]
  near_miss: [USE_CUDA=1]
other-gpu:
  patterns: |
    \b(opencl|ocl|opengl|vulkan|metal|mps|rocm|hip|amd|radeon|directml|dml|webgl|webgpu|sycl|openvino|mali)\b
    \b(adreno|android|ios|tf ?lite|delegate|directx|d3d\d*)\b
  example: [with ROCm]
  near_miss: [on amd64]
amd-gpu:
  patterns: \b(rocm|hip(cc|ify|blas\w*)?|radeon|amdgpu|miopen|gfx\d{3,4}a?|mi[123]\d0[ax]?|amd (gpu|card|instinct)s?|rx ?\d{3,4})(\b|\d|_|xt)
  example: [ROCm6.2, RX 7900 XTX, HIP_VISIBLE_DEVICES]
  near_miss: [AMD Ryzen, amd64, a chip]
nvidia-only: # Programs say "cuda" on AMD's GPUs too.
  patterns: ${nvidia}|\b(nvcc|ptxas|cuda toolkit|cuda[ -]?v?\d+\.\d|(sm|compute)_\d+)\b|libcu(da|dnn|blas)
  example: [CUDA 12.4, nvcc fatal]
  near_miss: [torch.cuda.is_available() is False]
compiler-crash:
  patterns: (?-i:\bICE\b)|\binternal compiler error|\b(compiler|rustc|clang) (panic|crash|bug)
  example: [ICE when building serde]
  near_miss: [Building on ice]
windows-variant:
  patterns: \b(win ?(32|64|7|8|10|11|xp)|uwp|winrt|mingw\w*|msys2?|cygwin)(\b|\d)
  example: [Win10, MinGW64]
  near_miss: [darwin10]
windows:
  patterns: \bwindows(\b|\d)|${windows-variant}
  example: [windows10, sliding windows]
  near_miss: [a window]
windows-system: # As against the windows of a screen or a signal.
  patterns: |
    \b(on|in|for|under|with|using|ms|microsoft|bit|x64|x86) windows\b|(?-i:\bWindows\b|WINDOWS)|\A\W*windows
    \bwindows[ -]?(\d|xp|server|build|os|platform|x64|x86|binar|support|version|only|ci\b)|-windows
    ${windows-variant}
  example: [fails on windows]
  near_miss: [two sliding windows]
visual-studio:
  patterns: \b(visual ?(studio|c\+\+)|msvc|msvs|msbuild|vs ?20[012]\d|(vs|vc)(20)?(1\d|22)\b)
  example: [VS2022]
  near_miss: [CPU vs GPU]
windows-only:
  patterns: |
    \b(only|specific)\b[^.\n]{0,25}\bwindows\b|\bwindows[- ](only|specific)
    \b(fine|works?|ok|not)\b[^.\n]{0,20}\b(on|in|under) (linux|ubuntu|mac)
  example: [only on Windows, It works on Linux]
  near_miss: [also on Windows]
other-windows:
  patterns: |
    \b(fine|works?|ok|well)\b[^.\n]{0,20}\b(on|in|under) windows\b|\bwindows\b[^.\n]{0,15}\b(works|is fine)
    \b(sliding|rolling|more|multiple|two|all|other|named|time|pooling|overlapping|image|open|close) windows
  example: [It works on Windows, sliding windows]
  near_miss: [It fails on Windows]
unix:
  patterns: \b(linux|ubuntu|debian|centos|fedora|rhel|red ?hat|mac ?os|os ?x|mac|raspb\w+|jetson|freebsd|wsl)
  example: [Red Hat]
  near_miss: [Windows 11]

# What programs print. These cues also catch the fragments from which the log parsers make no finding.

build-log:
  patterns: |
    \bmake(\[\d+\])?: \*\*\*|cmake error|ninja: build stopped|build did not complete|compilation terminated
    \berrors? generated|\berror\s(c|msb)\d{4}|\bbuild failed|configuring incomplete|failed building wheel
  example: ["make[2]: *** [all] Error 1"]
  near_miss: ["make: Entering directory"]
compile-failure:
  patterns: |
    not declared|undeclared|not a member of|does not name a type|no matching function|has no member
    \.h(pp)?\W{1,4}(no such file|(file )?not found)
  example: ["frob.h: No such file"]
  near_miss: ["frob.txt: No such file"]
link-failure:
  patterns: |
    undefined (reference|symbols? for)|unresolved external|\blnk ?[12]\d{3}|cannot find -l|ld returned
    linker command failed|linking with \S+ failed|multiple definition|library not found for|but linking in|未定义的引用
  example: [error LNK2019]
  near_miss: [warning LNK4098]
load-failure:
  patterns: |
    error(:|\s+in )[^\n]*(cannot open shared object|undefined symbol|symbol not found)
    dll load failed|library not loaded|unable to load (dll|shared library)|unsatisfiedlinkerror
    dllnotfound|entrypointnotfound|symbol lookup error|loading shared libraries|winerror 12[67]|by ld\.so
    loadlibrary failed|(glibc|glibcxx|cxxabi)_[\d.]+\W{1,3}not found|\.dll\W{1,3}(is missing|was not found)
  example: ["ImportError: libfrob.so: cannot open shared object file"]
  near_miss: ["W libfrob.so: cannot open shared object file"]
cuda-failure:
  patterns: |
    cuda( runtime| driver)?[ _]?(error|failure)|cudasuccess|cu(dnn|blas|solver|sparse|rand)_status_
    cu(dnn|blas) (error|failure)|nccl (error|failure)|no cuda-capable|device-side assert|launch failure
    illegal memory access|invalid device function|no kernel image|cuda kernel not found|nvrtc_error|gpu api call
  example: [CUDNN_STATUS_BAD_PARAM]
  near_miss: [CUDA 12.4]
cuda-source:
  patterns: \.cuh?\b|\bnvcc\b|\bptxas\b|\bnvlink\b|tmpxft_
  example: [sum.cu]
  near_miss: [sum.cur]
gpu-code:
  patterns: |
    \.cuda\(|\bcuda:\d|['"]cuda['"]|\bgpu\(\d?\)|cudaexecutionprovider|cuda::
  example: ["x.to('cuda')"]
  near_miss: ["x.to('cpu')"]
amd-output:
  patterns: /opt/rocm|\+rocm\d|\bhip(error| error)|\bhsa_(status|override)|\blibamdhip|\brocminfo\b|\bgfx\d{3,4}
  example: ["RuntimeError: HIP error", torch 2.4.0+rocm6.1]
  near_miss: ["ROCM used to build PyTorch: N/A"]
jit-output:
  patterns: nvrtc_?(error|compile|success)|\brtc\b|jit_compile|\bjit compil|clbuildprogram
  example: [NVRTC_ERROR_COMPILATION]
  near_miss: [-lnvrtc]
windows-output:
  patterns: |
    \b[c-h]:[\\/]{1,2}\w|\.(vcxproj|sln|obj|dll|exe|bat|lib)\b([^.]|\.\W|\.?\z)|\b(lnk|msb)\d{4}
    error\sc\d{4}|dll load failed|winerror|win_amd64
  example: ['C:\src', frob.dll]
  near_miss: [numpy.lib.index]
unix-output:
  patterns: /(usr|home|opt|tmp)/|\.(so|dylib)\b
  example: [/usr/bin/ld]
  near_miss: ['C:\usr\bin']
python-error:
  patterns: \b(value|type|attribute|key|index|runtime|assertion|notimplemented)error\b|check failed
  example: ["KeyError: 3"]
  near_miss: ["ImportError: frob"]
missing-module:
  patterns: no module named|cannot import name
  example: [No module named frob]
  near_miss: [No file named frob]

# What the reporter has told of their set-up: the name of a field that they filled in, or their own words.

os-field:
  patterns: \A(\w+ )?(os|operating system|platform|distro|distribution)\b
  example: [Host OS, Distro]
  near_miss: [Output]
compiler-field:
  patterns: \A(\w+ )?(gcc|compiler|toolchain)\b
  example: [GCC/Compiler version]
  near_miss: [Bazel version]
cuda-field:
  patterns: \A(\w+ )?cuda(\S* version|\z)
  example: [CUDA/cuDNN version]
  near_miss: [CUDA error]
cudnn-field:
  patterns: \A(\w+ )?\S*cudnn( version|\z)
  example: [CUDA/cuDNN version]
  near_miss: [CUDA version]
compiler-stated:
  patterns: \b(gcc|clang|ndk)\W?(version |r)?\d
  example: [NDK r21, gcc version 13]
  near_miss: [with gcc]
build-program:
  patterns: (sudo )?(\w*make|ninja|bazel|pip3?|conda|cargo|npm|vcpkg|conan|brew|configure|msbuild|gradle|docker|\S+\.(sh|bat|ps1)\b)
  example: [sudo make, ./build.sh]
  near_miss: [python]
command-stated:
  patterns: |
    \bfollow(ed|ing|s)?\b( \S+){0,5} \[?(instruction|guide|tutorial|steps|doc|readme|link|page|https?:)
    \b(according to|as (described|documented|explained|per|in))\b( \S+){0,4} \[?(instruction|guide|doc|readme)
    (\b(run|ran|running|type|typed|execut\w+|call\w*|with|using|use|via|during|do|did)|^\W*\d+)\W+(the )?${build-program}
    && (\./)?${build-program}|\b${build-program}( [^\s.]+){0,3} &&
    \b(this|that|these|the following|above|below|same) (\w+ )?commands?\b|\bcommands?( \w+){0,5}:
    \b(following|this) (\w+ )?(config\w*|script|options|flags|steps):|\bbuild (script|command) is\b
    \bwith --\w|\bcmake.(gui|config\w*|options|flags|settings)\b|\bdockerfile\b|(^|[\s`])-D\w+=
    \b(in|with|from) (visual studio|vs ?20\d\d|xcode|android studio|clion|qt creator)
  example: [I followed the install guide, I ran make, git pull && make, make clean && ./go]
  near_miss: [It stops at 40%, I cannot make sense of it]
regression:
  patterns: |
    (\b(previous|older|old|earlier) (version|release)|(^|[.,;] |\b(but|while|version) )v?\d+\.\d+\.\d+)[\d., ]*(it |still )*(works|worked|(is|was|starts|started|imports|runs|ran) fine)
    \b(after|since) (updating|upgrading|the (update|upgrade)) to v?\d+\.\d+\.\d+
    \bsince (today|yesterday)'s (update|release)|\bsince (version |release |v)?\d+\.\d|\bregression\b
    \b(works|worked) (fine |well )?(with|in|on) (version |release |v)?\d+\.\d+\.\d
  example: [The previous version works, after upgrading to 2.1.0]
  near_miss: [The previous version fails too]

# What the reporter has done.

tried:
  patterns: |
    \b(already|tried|attempted|even (after|with|though|when|if)|despite|still)\b|${no-effect}
    \bplease (add|include|link|define)\b
    \b(is|are|was|were) (also )?installed\b|\b(i|we) (do )?have (\S+ ){1,5}installed\b
    \b(i|we)('ve| have| had| also| did| then| even| just)* (re-?)?(added|ran|run|set|did|done|passed|installed|built|cleaned|deleted|removed|updated|upgraded|exported|downgraded|linked|enabled|disabled|cloned|booted|started|checked|verified|made sure)\b
  example: [Ive added -lm, I have zlib installed, That did not help]
  near_miss: [Adding -lm may help]
not-tried:
  patterns: |
    \b(have|has|had|did)( not|n't)( yet)? (tr(y|ied)|run|done|install|add|set)|\bnot yet|\bnever tried
    \bshould (i|we)\b|\b(do|would|will) (i|we) (still )?(need|have)|\b(i|we) (do )?have (not|to) (\S+ ){0,4}installed\b
  example: [I havent tried it, Should I add it?]
  near_miss: [I have tried it]
refers-back:
  patterns: \A\W*(but|and|it|that|this|unfortunately|however)\b
  example: [That did not help]
  near_miss: [Items are lost]
tells-how:
  patterns: \b(by \w+ing|after \w+ing|because|turn(s|ed) out|had to|(fix|solution) (is|was))\b
  example: [Solved by updating CMake]
  near_miss: ["Solved, thanks"]

# How far the reporter has got.

success:
  patterns: |
    ${fixed}|\b((re)?solves|fixes) (it|this|that|the|my|issue|problem)\b
    \bsorted( it| out)\b|\bfigured (it|this) out|\btook care of it|${got-past}
    \b(that|this|\w+ing( \S+){1,4}) (did it|helped)\W*$|^\W*(success|all good)\W*$
    \b(all|everything|it)('?s| is| looks| seems)? (good|fine|ok|okay) now\b|\b(everything|now it)('?s| is| looks| seems) (good|fine|ok|okay)\b
    \b(found|here is|here's) (a|the|my) (solution|workaround|fix)\b|\b(the|my) (solution|fix) (\w+ )?(is|was)\b|\b(seems?|appears?) to (fix|(re)?solve|work|be working)\b
    \w work(s|ed)( (fine|well|great))?\W*$|\b(i|we) (can (now|finally)|(am|are) (now|finally) able to) \w|\bi'm (now|finally) able to \w
    \b(managed to|(am|i'm|was|were|now|finally) able to|can (now|finally)|made it|now (i|we) can|successfully) (${build-or-install}|import|link|complete|(get|make) \w+ (to )?work)
    \b(i|we) can( \w+){1,5} now\b
    \b(build|compilation) (now |finally )?(succeed(s|ed)|complete[sd]|pass(es|ed)?)\b|\b(build|it) went through\b
    \b(it|that|this|which|everything|all|fix|workaround|solution|suggestion)('?s| is| now| does| did)? work
    \bwork(s|ed|ing)( \w+){0,2} (now|again)\b|\bnow\b( \S+){0,3} (work|build|compile|link|run)(s|ing)\b
    \bwork(s|ed) (for me|like a charm|perfectly|great)|^\W*work(s|ed)\b|\bgot it (to )?(work|build|compil)
    \bdid the (trick|job)|\bthat was (it|the (issue|problem|cause))
    \b(built|compiled|builds?|compiles|linked|links|installed|installs)\b( \w+){0,2} (success|fine|ok\b|now)
    \bclosing( (it|this|the|as|now|for|in|since|because|due|issue)\b|\W*$)
    \b(can|please|will|i'?ll|going to|feel free to) (be |go ahead and )?close
    解决了|已解决|已经解决|解決了|已解決|可以了|成功了|解決しました|해결(했|되었|됐)
    решено|заработало|gelöst|funktioniert jetzt|résolu|ça marche|resuelto|solucionado|resolvido|çözüldü
  example: [That worked, I managed to build it, its working]
  near_miss: [I am working on it]
got-past:
  patterns: |
    (${fixed}|\bgot (past|around)|\bworked around) (that|this|it|the (first|above))\b
    (${trouble-noun}|\b(that|this) one|\bit('s)?) (is |are |has |have )?(now )?(gone|went away|disappeared)
  example: [I got past that, The error is gone]
  near_miss: [I cannot get past that]
withdrawal:
  patterns: |
    \bnever ?mind\b|^\W*nvm\b|\bfalse alarm\b|\buser error\b
    \bplease (ignore|disregard)( (this|it|this issue))?([,.!]|$)
    \bno (longer|more) (fail|error|happen|occur|an? (issue|problem))|\bno ${trouble-noun} now\b
    ${negation} (see|get|have|reproduce|happen|occur)( \w+){0,3} any ?(more|longer)|\bno longer (see|get|have|repro|able to repro)
  example: [Never mind, I dont see the error anymore]
  near_miss: [Please ignore the previous log]
in-doubt: # Success that is asked about, bound to a condition, reported by others or partial.
  patterns: |
    [?？]|吗|\b(only|likely|probably|until|once|if|whether|unless|except|sometimes|partly|partially|one of)\b
    \b(thought|says?|said|claims?|supposed(ly)?|hop(e|ing|efully)|maybe|last (week|month|year))\b
  example: [Is it fixed?, I thought it was fixed]
  near_miss: [It is fixed]
not-meant: # Success that is denied, wished for or past, or a word that means something else.
  patterns: |
    ${negation}|\b(nothing|none|neither|no)\s
    \b(should|would|might|may|how|used to|before|previously|ago|try|trying)\b
    \b(to|will|can|could|must|please) (be|get|make|have)( \w+)? (${fixed}|work)
    \bnow ${goes-wrong}
    \b(a|the) fixed\b|\bfixed (size|shape|point|length|width)|\bresolved to\b
    \bfixed (the|my) (formatting|title|description|post|comment|\w+ above)
    没有?解决|未解决|沒有?解決|не\s|nicht|\bpas\b|\bnão\b
  example: [It used to work, a fixed size]
  near_miss: [It works in my environment now]
works-elsewhere:
  patterns: \b(work(s|ed|ing)|fine|well|ok|successfully) (on|in|under|without|with|for ([^m]|m[^e]))\w*\b
  example: [It works on my laptop]
  near_miss: [It works for me]
news:
  patterns: \b(now|after|finally|thanks?|appreciate|my bad|managed|trick|clos(e|ed|ing)|solution|(re)?solves|fixes)\b|${fixed}|${got-past}|[^\x00-\x{24f}\x{2000}-\x{27ff}]{2}
  example: [It works on my laptop now]
  near_miss: [It works on my laptop]
still-fails:
  patterns: |
    \bstill\b( \S+){0,4} (error|fail|problem|issue|same|broken|happen|occur|there|exist|not|can't|cannot)
    ${trouble-noun} (\w+ ){0,2}(persist|remain|is back|came back)|${no-effect}
    ${trouble-noun} (is|occurs|happens|appears) (just|only)\b
    \bnot (\w+ )?(working|${fixed})|\breopen|\bspoke too soon|还是|仍然|依然|還是
  example: [I still get the error, The problem persists]
  near_miss: [I still need to run the tests]
another-failure:
  patterns: |
    \b(new|another|different|other|next|second)( \w+){0,2} (error|failure)|\berror (has )?changed
    \b(a new|another|a different) (problem|issue) (\w+ )?(appear|occur|ar[io]se|came|comes)|\b(get|got|getting|hit|have|seeing|facing|into) (a new|another|a different) (problem|issue|one)\b
    \b(but|however),? (now|then)\b( \S+){0,6} ${goes-wrong}
    \bnow,? (i|we|it)\b\S*( \S+){0,5} (error|fail)|\bnow\b( \S+){0,3} ${cannot} (build|link|comp)
    新的(错误|问题)|又报错
  example: [I get a new error, Now it doesnt link]
  near_miss: [I got a new laptop]
now-gets:
  patterns: \b(and|but) now (i (get|have|am getting|see)|i'm getting|it ${fails})
  example: ["but now I get:"]
  near_miss: [and now it works]
now-goes-wrong:
  patterns: \bnow( \S+){0,4} ${goes-wrong}|^\W*but,? now\b|\b(hit|get|got) something else
  example: [Now it hangs]
  near_miss: [Now it links]
turn:
  patterns: ^\W*(but|however|although|though|yet|unfortunately|sadly)\b|\bthough\W*$
  example: [but the link fails]
  near_miss: [Button works]
trouble:
  patterns: ${goes-wrong}|${trouble-noun}|${negation}|\bstill\b
  example: [but it doesnt link]
  near_miss: [but in a different environment]
looking-back:
  patterns: |
    \bfor (the record|(future )?reference|posterity|(any|some)(one|body)|others|those who)\b
    \bin case (any|some)(one|body)|\b(error|log|output|message)( i (got|had|saw))? was\b
  example: [For the record, The error was]
  near_miss: [The error is]
lead-in:
  patterns: \A\W*((@\S+|thanks?( you| a lot)?|thx|hi|ok(ay)?|yes|yep|no|nope|great|perfect|hmm+|sorry|sadly|unfortunately)\W+)+
  example: ["Thanks, that worked"]
  near_miss: [That worked]
about-the-advice: # A reply that opens with a subject of its own is about something else.
  patterns: |
    (${lead-in}|\A\W*)(that|this|it|(your|the|that|this|the bot's) (\w+ )?(fix|suggestion|advice|command|answer|workaround))\b
    (${lead-in}|\A\W*)((i|we)('ve)? )?(have |had |already |just )*(tried|did|ran|followed) (that|this|it|what you|the sugg)
    (${lead-in}|\A\W*)((did|does)(n't| not)\b|not working|work(s|ed)\b|no (luck|change|difference)|(i |we )?still\b|(the )?same\b)
  example: ["Thanks, that worked", I've already tried that, No luck]
  near_miss: ["I reinstalled GCC, and it worked"]
own-way:
  patterns: ${tells-how}|\b(instead|myself)\b|\bfor me:\B
  example: [It works after reinstalling, I used Clang instead]
  near_miss: [That worked]
marked-solved:
  patterns: '[\[(](${fixed})[\])]|已解决'
  example: ["[SOLVED] Cannot link"]
  near_miss: [Fixed size is wrong]

# Why the reporter writes. The confidence model weighs most of these beside the words themselves.

cannot-build:
  patterns: |
    ${build-failed}|${build-stopped}|${undefined-symbol}|\bbroken (\w+ )?build
    \b(re-?)?(buil[dt]|compil|link|install|import|load|c?make\b|configur|bazel\b)\w*( [^\s.]\S*){0,6} (${fails}|stuck|${negation} (work|succeed|finish|complete))
    (${cannot}|\b(fail\w*|errors?|trouble|impossible))( \S+){0,2} (re-?)?(buil[dt]|compil|link|install|import|load|c?make\b|configur)
    (编译|編譯|构建|链接|安装|安裝).{0,12}(失败|失敗|错误|錯誤|报错|出错)
    (ビルド|コンパイル|リンク).{0,12}(失敗|エラー|できな)
    (빌드|컴파일|링크).{0,12}(실패|오류|에러)
    ошибка (при )?(сборк|компиляц|линковк)|не (собирается|компилируется)
    (erreur|error|erro|fehler) (de|al|ao|beim|à la) (compil|kompil)|derleme hatası
  example: [Import fails, make stops with an error, 编译失败]
  near_miss: [How to build for Android]
asks-or-warns:
  patterns: |
    ${question}|${request}|${warning}|警告|如何|怎么|怎样
    \A\W*(\[[^\]]*\]\W*)*(how|is|are|does|do|can|could|would|will|should|what|which|where|when|any|please) 
    \b(question|feature|request|proposal|rfc|suggestion|doc(s|umentation)?|instructions?|tutorial|support for)\b
  example: ['[Build] Can I use Clang', Add Haiku support]
  near_miss: [Link step is slow]
faulty-wording:
  patterns: |
    \b((broken|dead|wrong) (link|url)s?|typos?) (in|on) (\S+ ){0,4}(doc|readme|guide|tutorial|website)
    ^\W*(raise|throw|give|show|print|improve|better|clearer)( \w+){0,3} errors?\b
    \b(spurious|cryptic|misleading|unhelpful|noisy|harmless) (\w+ )?(error|message)
    \binconsistent error (behavio|handling|message)
    ^\W*doc(s|umentation)?[\]:]|\b(broken|dead|404) (\w+ )?(link|url)s?\b|\btypos?\b
  example: [Misleading error message, Broken link in the docs]
  near_miss: [Link error on ARM]
docs-or-tests-fail:
  patterns: |
    ^\W*(\w+ ){0,2}tests? (\w+ )?fail(s|ed|ing|ures?)?($| (when|while|after|during|on|in|with)\b)
    \b(sphinx|doxygen|javadoc|website|install\w* page)\b|\bdoc(s|umentation)? (build|generation)\b
  example: [Tests fail on ARM, Sphinx build fails]
  near_miss: [Build fails on ARM]
blames-project:
  patterns: |
    \b(since|after|introduced|caused|due to|broken|breaks?|broke|regress\w*|started|starting|reverting)( \S+){0,4} [(\[`]?(#\d+|(commit |pr |pull request )\S*\d|[0-9a-f]{7,40}\b|https://github\.com/\S+/(commit|pull)/)
    (#\d+|(commit |pr |pull request )\S*\d|[0-9a-f]{7,40}\b|https://github\.com/\S+/(commit|pull)/)\S*( \S+){0,4} (broke|breaks|introduced|caused|causes)\b
    \b(since|after|by|from|with) (this|that|the following|the recent) (commit|pr|pull request|merge)\b
    \bchanges? (from|in) #\d+|\bbisect(ed|ing|ion)\b|\bfirst bad commit
    ^\W*(ci|cd|nightly)\W+(\S+ ){0,4}(fail|broke|flak)|^\[(ci|cd)\]|\bflaky (test|ci|build)
    ^\W*(jenkins|travis|appveyor|buildbot) (\w+ )?(fail|broke|error)
    ^\W*\S+ ci (\w+ )?(fail|broke)
    \b(jobs?|pipelines?|workflows?) (\w+ )?(fail\w*|broken|red) (on|in) (master|main|trunk)\b
    \b(master|main|trunk|nightly) (ci|pipeline|builder)\b|\bunrelated (pr|pull request)s?\b
    \bci\b( \S+){0,4} (on|for|in) (master|main|trunk|(all |my |this )?prs?)\b
    https?://\S*/blue/organizations/jenkins|https?://jenkins\.\S+/job/
  example: [Broken since commit 3f9a2c1d, CI fails on main]
  near_miss: [My wifi is flaky, It broke after I moved the folder]
offers-patch:
  patterns: |
    \b(i|we)('ll|'ve|'d|'m| \w+)( \w+){0,4} (submit|send|open|made|make|creat|prepar|rais|push|fil)\w*( \w+){0,2} (pr|pull request|patch)\b
    \b(happy|glad|willing|going|ready|about) to (\w+ ){1,3}(pr|pull request|patch)\b
    \b(i|we) have a (fix|patch|pr)([.,]|$| (for|ready|that|which)\b)
    \b(following|this|attached|below|simple|my|a) (patch|diff|change|commit|pr) (\w+ )?(fixes|(re)?solves)
    \b(the|my|our) (current |temporary )?workaround is to\b
    \b(pr|patch|fix) (is )?(incoming|attached|to follow|coming|on (its|the) way)
  example: [I can send a PR, We have a patch for this]
  near_miss: [We have a patch applied for our board]
explains-cause:
  patterns: |
    \b(the|root) (reason|cause|culprit|fix|solution) (is|was|seems|appears|would be)\b
    \bis (\w+ )?the cause\b|\bthe (reason|cause) (for|of)( \w+){1,4} (is|was|seems|appears)\b
    \bthe (problem|issue|bug|reason) (is|was|(might|may|seems to) be) that\b
    \b(possible|proposed|suggested) (fix|solution)(:| is\b| would\b|\W*\n\w)
    \b(fixed|solved) (by|in) #\d|^\W*solution: *\w
    \bmade (my|the) build (work|succeed|pass)
    \bthe (problem|issue|bug) (is|was|seems to be) (in|caused by|due to)\b|\bis (caused by|due to)\b
    \b(can|could|may) be (\w+ )?(fixed|(re)?solved|avoided) (by|with)\b
    \beasy fix\b|\bto fix (this|it), 
    \b(adding|removing|changing|replacing|including|setting|commenting)\b( \S+){1,12} (fixe|(re)?solve)[sd]\b
    \b(i|we) (\w+ )?(fixed|(re)?solved|worked around) (it|this|that|the)\b
    \bas a workaround\b|^\W*workaround
    \bshould (be (changed|replaced|added|removed|renamed)|include|read)\b
    \bplease (add|include) \S+ (to|as|in)\b
    \b(got|able to get) it to (compile|build|link|work) by\b|\bis (already )?fixed (in|by|upstream)\b
    ^\W*(problem )?(explanation|analysis|root cause)\W*$
    https://github\.com/\S+/blob/\S+#L\d+
  example: [The reason is a missing cast, Adding the flag fixes it]
  near_miss: ['What is the reason?']
speaks-of-remedy:
  patterns: |
    ${success}|\bwork.?around|\bfix(es|ing)?\b
  example: [There is a workaround]
  near_miss: [It has a prefix]
addresses-team:
  patterns: |
    \bcc:? @|\bwe (should|need|could)\b|\bshould (be|probably|not)\b|\bneeds to be\b
  example: [cc @ana, We should pin it]
  near_miss: [What should I do]
asks-for-help:
  patterns: |
    \bhelp\b|\bany (idea|sugg|advice)|\bhow (can|do|to|should)\b|\bwhat (should|can|am) i\b
    \bthanks? in adv|(n't| not) know|\bno idea|\bappreciate
  example: [Any ideas, I dont know why]
  near_miss: [The helper fails]
quotes-error:
  patterns: |
    \b(error|exception)\w*( \w+)? ?[:：] *\S.{10}|\b(error|says|complains|message)( \w+)?[:,]? [\"“'`]\w
    [\"“][^\"”\n]{15,200}[\"”] error\b|\b(says|complains) (error|that|about)\b
    not found|no such file|not a member|not declared|no module named|illegal instruction|segmentation fault
    \b(cannot|can't|could not|couldn't|unable to|failed to) (open|find|locate|download|fetch|resolve)\b
  example: [It says that zlib is not found]
  near_miss: [It stops with an error]
links-log:
  patterns: |
    https?://(\S*\.)?(pastebin|paste|dpaste|hastebin|travis-ci|appveyor|circleci|buildkite)\.
    https?://\S+/(actions/runs/\d|_build/results)
    \b(\w*log|output|full build)\b( \S+){0,4} (is|are|be) (available|found|uploaded)\b
  example: [The full log is available here]
  near_miss: [The log is empty]
shows-image:
  patterns: |
    !\[[^\]]*\]\(|<img\s
  example: ['![shot](a.png)']
  near_miss: ['[log](a.txt)']
same-failure:
  patterns: |
    \b(same|identical)\b|\b(my|our) (\w+ )?(log|output|error)\b|\bi (get|got|see)\b
  example: [I get the same]
  near_miss: [You wrote]
cross-build:
  patterns: |
    \bcross[- ]?(compil|buil[dt])
  example: [When cross-compiling]
  near_miss: [It is cross-platform]
avoids:
  patterns: |
    \b(without|disabl\w+|avoid\w*|(do not|don't|must not|cannot|can't) (want|need|use|have)( to use)?)( (using|an?|the|any))*
  example: [Build without NEON, I dont want CUDA]
  near_miss: [Build with NEON]
goes-well:
  patterns: |
    \b(works?|worked|fine|ok|succe\w+|builds|compiles)\b
  example: [It works without CUDA]
  near_miss: [It fails without CUDA]

# Parts of larger patterns, which say where in a line they count. Python's `re` runs these, so they must stay linear.

form-instruction:
  patterns: |
    no response_?$|a clear and concise|if applicable
    if possible, please|if there are|if you (?:are|have|developed|can)\b
    please (?:make sure|provide|fill|describe|include|paste|read|use|go to|do not|answer|complete|copy|attach)
    (?:include|add) any|provide (?:a|the)|(?:briefly )?describe (?:the|steps|what|your|how)|paste (?:the|your)
    attach the|we recommend|you can (?:also )?(?:collect|obtain)|thank you for (?:submitting|reporting|opening)
    this (?:template|is a template)|for (?:general )?questions|note: providing
  example: [Please paste the whole log]
  near_miss: [Please help]
house-rule:
  patterns: |
    issue tracker|github policy|issues on github|tag:\w+_template
  example: [This issue tracker is for bugs]
  near_miss: [The tracker module fails]
went-well-with:
  patterns: |
    \b(?:work(?:s|ed)|fine|ok|succe\w+)\b[\w ]{0,16}\b(?:on|with|in|under|for)
  example: [It worked well with]
  near_miss: [It failed with]
before-other-version:
  patterns: |
    \b(?:requires?|needs?|than|at least|up to|since|(?:compiled|built) (?:with|against|for)|(?:up|down)graded? from)
  example: [I upgraded from]
  near_miss: [I upgraded to]
after-other-version:
  patterns: |
    (?:or|and) (?:later|newer|higher|above|greater|up|older|below|earlier)|is required|works|worked
  example: [or newer]
  near_miss: [is installed]
without-trouble:
  patterns: |
    \b(?:with no|without(?: any)?) (?:error|problem|issue|failure)s?
  example: [It ran without any errors]
  near_miss: [It ran with errors]
fixed-by:
  patterns: |
    \b(?:fixed|resolved|solved|addressed|closed) (?:by|in|with|via)
  example: [Resolved via]
  near_miss: [Broken by]
