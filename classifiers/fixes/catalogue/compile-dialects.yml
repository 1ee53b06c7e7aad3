- id: newer-compiler-is-stricter
  title: A newer compiler rejects faulty C++ that older ones let through
  when: {kind: [compile-error, undeclared-name, error-directive, warning-as-error]}
  certainty: known
  changes: project
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: ${since} rejects it, where older versions did not.
  check: The lasting fix is to upgrade the library that the file belongs to.
  cases:
    - {when: {message: '-Wenum-constexpr-conversion'}, values: {since: Clang 16 to 19, flag: -Wno-enum-constexpr-conversion}}
    - {when: {message: '-Wmissing-template-arg-list-after-template-kw'}, values: {since: Clang 19, flag: -Wno-missing-template-arg-list-after-template-kw}}
    - {when: {message: '-Wtemplate-body'}, values: {since: GCC 15, flag: -Wno-template-body}}
    - when: {message: 'comparison object must be invocable as const|C3848\b'}
      text: Mark the comparator's `operator()` as `const`.
      why: C++17 requires that for `std::set` and `std::map`.
      check: ""
    - when: {message: 'must have the same value_type as its allocator'}
      text: "Give the allocator the container's exact `value_type`: for a map, `std::pair<const Key, Value>`."
      why: Newer compilers check that they match.
      check: ""
    - when: {message: 'ordered comparison (of|between) pointer (with integer|and) zero'}
      text: Write `!= nullptr` or `== nullptr` on that line.
      why: Newer compilers reject comparing a pointer to zero with `<` or `>`.
      check: ""
    - when: {message: 'cannot convert \Wbool\W to \W[^\n]*\*\W in return|return object of type \W[^\n]*\*\W with an rvalue of type \Wbool'}
      text: Return `nullptr` on that line, in place of `false`.
      why: Since C++11, `false` is not a null pointer.
      check: ""
    - when: {message: 'undefined template \Wstd::(__1::)?char_traits<'}
      text: Upgrade the library that this file belongs to.
      why: libc++ 19 (Xcode 16.3) removed `std::char_traits` for types that are not characters.
      check: To port it, use `std::vector` in place of that `std::basic_string`.
    - when: {message: 'const char8_t ?(\*|\[)'}
      values:
        cxx_flag:
          msvc: /Zc:char8_t-
          default: -fno-char8_t
      text: "Turn `char8_t` off: ${compile_flag_how}."
      run: ${compile_flag_command}
      why: In C++20, `u8"…"` literals have that type.
      check: Or compile as C++17.
    - when: {message: 'unable to find string literal operator|invalid suffix on literal; C\+\+11 requires a space'}
      text: Put a space between the string and the macro, as in `"%" PRId64`.
      why: Since C++11, a macro that touches a string is read as its suffix.
      check: ""
    - when: {message: 'reference to \W(?P<name>data|size|empty|array|optional|clamp|lerp|gcd|sample|any|span|ranges|filesystem)\W is ambiguous', nearby: 'std::(__1::)?${name}\b'}
      text: Write `::${name}` there, or remove `using namespace std;`.
      why: Newer C++ has a `std::${name}`, which clashes with this code's own.
      check: ""
  example:
    - "list.cpp:9:14: error: ordered comparison of pointer with integer zero ('char*' and 'int')"
    - "/usr/include/c++/12/bits/stl_tree.h:770:15: error: static assertion failed: comparison object must be invocable as const"
  near_miss: "list.cpp:9:14: error: comparison between distinct pointer types 'Node*' and 'Leaf*' lacks a cast"

- id: bundled-library-too-old
  title: A bundled zlib, libpng or RapidJSON is too old for the compiler
  when:
    - {stage: compile, nearby: 'expanded from macro \Wfdopen|define fdopen\(fd, ?mode\) NULL'}
    - {kind: header-not-found, subject: '^fp\.h$'}
    - {stage: compile, file: 'document\.h$', message: 'read-only member[^\n]*GenericStringRef|member \Wlength\W with const-qualified type'}
  certainty: known
  priority: specific
  changes: project
  text: Update the project's bundled copy to ${fixed}.
  why: ${old}.
  check: A newer version of the project may have done that. Or switch it to the system's library, if it has such an option.
  cases:
    - when: {subject: '^fp'}
      values:
        old: This old libpng takes newer Xcode for classic Mac OS
        fixed: a current libpng
    - when: {file: 'document\.h$'}
      values:
        old: GCC 14 and Clang 19 reject RapidJSON 1.1.0
        fixed: RapidJSON's master branch
    - values:
        old: This old zlib clashes with the headers of newer Xcode
        fixed: zlib 1.3.1 or later
  source:
    - https://github.com/openMSX/openMSX/pull/1926
    - https://github.com/epam/Indigo/issues/3459
  example: |
    /Library/Developer/SDKs/MacOSX.sdk/usr/include/_stdio.h:320:7: error: expected identifier or '('
    deps/zlib/zutil.h:140:33: note: expanded from macro 'fdopen'
  near_miss: "src/stream.c:32:7: error: expected identifier or '('"

- id: posix-names-hidden
  title: A strict -std=c… hides the POSIX and GNU declarations
  when:
    - {stage: compile, message: 'storage size of|incomplete type', nearby: 'struct (addrinfo|timespec|sigaction|ifreq|ucred)\b', file: '\.c$'}
    - {kind: undeclared-name, file: '\.c$', subject: '^(CLOCK_(MONOTONIC|REALTIME)|O_(CLOEXEC|DIRECT)|MAP_ANONYMOUS|RTLD_(NEXT|DEFAULT)|DT_(DIR|REG)|SA_RESTART|AI_PASSIVE|sigset_t|siginfo_t|cpu_set_t|pthread_(rwlock|barrier|spinlock)_t|PTHREAD_MUTEX_RECURSIVE)$'}
    - {stage: compile, file: '\.[ch]$', message: '\W(?P<keyword>asm|typeof)\W undeclared|implicit declaration of function \W(?P<keyword>asm|typeof)\W'}
  unless: {facts: {os_family: '^(windows|macos)'}}
  known_when: {log: '\s-(std=c(89|99|11|17)|ansi)\b'}
  priority: specific
  values: {flag: -D_GNU_SOURCE}
  text: "Define `_GNU_SOURCE`: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: The C library hides this name unless its extensions are on.
  check: If that changes nothing, the file does not include the header that declares it.
  cases:
    - when: {facts: {keyword: true}}
      certainty: known
      text: Compile with `-std=gnu11` in place of `-std=c11` or `-std=c99`.
      why: Strict C turns the keyword `${keyword}` off.
      check: Or write `__${keyword}__`.
  example: "timer.c:12:19: error: 'CLOCK_MONOTONIC' undeclared (first use in this function)"
  near_miss: "timer.c:12:19: error: 'CLOCK_SPEED' undeclared (first use in this function)"

- id: compiler-feature-off
  title: The code needs a compiler feature that the flags turn off or limit
  when: {kind: [compile-error, undeclared-name]}
  certainty: known
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: This code needs ${feature}.
  cases:
    - when: {message: 'requires -frtti|with \W?-fno-rtti'}
      values:
        feature: RTTI, which the build turns off
        cxx_flag: -frtti
      check: If a later `-fno-rtti` wins, remove it, or the project's option that adds it.
    - when: {message: 'exception handling disabled|with exceptions disabled'}
      values:
        feature: exceptions, which the build turns off
        cxx_flag: -fexceptions
      check: If a later `-fno-exceptions` wins, remove it, or the project's option that adds it.
    - when: {message: 'template instantiation (depth exceeds|exceeded) maximum (depth )?of \d{2,4}\b'}
      certainty: possible
      values:
        feature: deeper template nesting than the compiler allows
        cxx_flag: -ftemplate-depth=4096
      check: 'If it fails at that depth too, the recursion never ends.'
    - when: {message: 'incompatible type|cannot convert', nearby: 'use \W?-flax-vector-conversions'}
      values: {feature: "implicit conversions between vector types, which Clang allows and GCC does not", flag: -flax-vector-conversions}
      text: ${compile_flag_step}
      run: ${compile_flag_command}
  example: "shape.cpp:7:22: error: cannot use 'typeid' with '-fno-rtti'"
  near_miss: "shape.cpp:7:22: error: must '#include <typeinfo>' before using 'typeid'"

- id: merge-conflict-markers
  title: A source file holds an unresolved merge conflict
  when:
    - {stage: compile, message: 'version control conflict marker'}
    - {stage: [compile, configure, build], message: 'expected|syntax error|Parse error|missing separator', nearby: '^[\s\d|]*<{7} (HEAD|Updated upstream)'}
  certainty: known
  priority: specific
  changes: project
  text: Open the file, and resolve the conflict that git has marked with `<<<<<<<`.
  why: A merge or pull was left unfinished.
  check: "`git status` lists all such files."
  example: "src/main.c:12:1: error: version control conflict marker in file"
  near_miss: "src/main.c:12:1: error: expected expression before '<<' token"

- id: file-shadows-standard-header
  title: A file of the project has the name of a standard header
  when: {stage: [compile, build], message: '(^|\s)(?P<stray>\S*/(version|VERSION)):1:\d+: error'}
  certainty: known
  priority: specific
  changes: project
  text: Rename `${stray}`, for example to `VERSION.txt`.
  why: The compiler takes that file for C++20's `<version>` header.
  check: Or pass its folder with `-iquote` in place of `-I`.
  example: "./version:1:1: error: expected unqualified-id"
  near_miss: "./version.h:1:1: error: expected unqualified-id"

- id: windows-header-elsewhere
  title: The code includes a header that only Windows has
  when: {kind: header-not-found, subject: '(?i)^(windows|winsock2?|conio|direct|intrin|tchar|process|io|crtdbg|d3d\d+)\.h$', facts: {os_family: '^(linux|macos)'}}
  unless: {nearby: '#\s*include\s*"(io|process|direct)\.h"'}
  priority: specific
  cases:
    - when: {subject: '^[A-Z]', log: '(?i)mingw'}
      certainty: known
      text: Write `${subject}` in lower case in that `#include`.
      why: MinGW's headers have lower-case names.
    - text: Put this include, and the code that needs it, under `#ifdef _WIN32`.
      why: "`${subject}` exists only on Windows."
      check: >-
        To build a Windows program from here, cross-compile with MinGW-w64. If the project supports your system, an option has selected its
        Windows code.
  example: "/home/ada/game/input.cpp:3:10: fatal error: conio.h: No such file or directory"
  near_miss: "/home/ada/game/input.cpp:3:10: fatal error: console.h: No such file or directory"

- id: old-compiler-fails-on-modern-code
  title: An old GCC fails inside its own library, or says that it lacks a feature
  when:
    - {stage: compile, message: 'sorry, unimplemented: (non-trivial designated|mangling|use of|string literal|unexpected AST)'}
    - {kind: [compile-error, undeclared-name], tool: gcc, file: '/include/c\+\+/(4|5)[./]'}
    - {kind: undeclared-name, message: '\W(is_trivially_(copyable|constructible|copy_\w+)|put_time|get_time|hexfloat|defaultfloat|align|codecvt_utf8\w*|max_align_t)\W+(is not a member of|in namespace) \Wstd', facts: {compiler_version: '<5'}}
  known_when: {message: 'unimplemented|is not a member'}
  priority: fallback
  text: Upgrade to a newer GCC, and build in a new build folder.
  why: Yours has only part of modern C++.
  check: Select it with `CC` and `CXX`. If a newer compiler gives the same error, the fault is in the code.
  source: https://github.com/microsoft/onnxruntime/issues/2735
  example: "config.cpp:14:1: sorry, unimplemented: non-trivial designated initializers not supported"
  near_miss: "config.cpp:14:1: error: designator order for field 'Config::size' does not match declaration order"

- id: stray-bytes-in-source
  title: A source file has characters or an encoding that the compiler does not take
  when: {kind: compile-error, message: 'stray \W\\(302|342|343|357|376|377)\W in program|UTF-16 \(\w+\) byte order mark|extended character \S+ is not valid in an identifier'}
  certainty: known
  changes: project
  cases:
    - when: {message: '\\37[67]|UTF-16'}
      text: Save the file as UTF-8.
      why: It is in UTF-16, an encoding that this compiler cannot read.
      check: "`iconv -f UTF-16 -t UTF-8` converts it."
    - when: {message: ':1:1: [^\n]*\\357'}
      text: Save the file as UTF-8 without a byte order mark (BOM).
      why: This compiler does not skip that mark.
    - text: Type this line again by hand.
      why: It has a non-ASCII character, such as a curly quote pasted from a web page.
  example: |
    main.c:4:10: error: stray '\342' in program
  near_miss: |
    main.c:4:10: error: stray '#' in program

- id: conda-compiler-in-use
  title: conda's compiler is mixed with the system's headers or SDK
  when:
    - {kind: [compile-error, undeclared-name], file: 'conda[\w-]*-linux-gnu/sysroot/usr/include/'}
    - {kind: [compile-error, undeclared-name], file: '^/usr/include/([\w-]+-linux-gnu/)?(bits/|sys/|std|wchar|time|features)', nearby: '-conda\w*-linux-gnu'}
    - {stage: configure, nearby: ['is\s+not\s+able\s+to\s+compile|cannot create executables', '/bin/\w+-(conda\w*-linux-gnu|apple-darwin[\d.]+)-(cc|c\+\+|gcc|g\+\+|clang)']}
  text: "Use the system's compiler: run this, then configure in a new build folder."
  run: |-
    conda deactivate
    export CC=/usr/bin/cc CXX=/usr/bin/c++
  why: conda's compiler does not mix with the system's libraries.
  check: "`echo $CC` shows whether the environment selects it."
  source: [https://github.com/ANTsX/ANTs/issues/739, https://github.com/conda/conda-build/issues/4390]
  example: |
    /opt/conda/x86_64-conda-linux-gnu/sysroot/usr/include/time.h:60:9: error: '__clock_t' does not name a type
  near_miss: |
    src/clock.h:60:9: error: '__clock_t' does not name a type

- id: system-macro-clash
  title: A macro of X11 replaces one of the code's names
  when: {kind: compile-error, message: 'expected (identifier|unqualified-id|\W\}\W before numeric)', nearby: ['X11/X(lib)?\.h\b', '\b(?P<name>None|Status|Bool|Success|Complex|Always|True|False|Opposite|Convex)\b']}
  known_when: {nearby: '(expanded from|expansion of) macro \W${name}\W'}
  changes: project
  text: Add `#undef ${name}` after the X11, GLX or EGL includes.
  why: X11 defines `${name}` as a macro, which breaks this code.
  check: If the error stays, try the other names on that line.
  source: [https://github.com/mikke89/RmlUi/issues/4, https://github.com/mosra/magnum/issues/460]
  example: |
    In file included from /usr/include/X11/Xlib.h:44,
                     from window.cpp:1:
    style.h:4:20: error: expected identifier before numeric constant
        4 | enum class Border { None, Thin };
  near_miss: |
    style.h:4:20: error: expected identifier before numeric constant
        4 | enum class Border { 0, Thin };
