- id: standard-include-missing
  title: The code uses a standard name without including its header
  when: {kind: [undeclared-name, compile-error]}
  unless:
    - {nearby: 'only available from C\+\+|available only with C\+\+|requires compiler and library support'}
    # Windows has these POSIX names in other headers, if at all.
    - {subject: '^(O_|F_|AF_|SOCK_|SOL_|FD_|fd_|hton|ntoh|inet_|socklen|(ssize|off|pid|mode|uid)_t$|u_|uint$|ulong$)', facts: {os_family: windows}}
    - {file: '^/usr/(local/)?include/(c\+\+|x86_64|aarch64|std|string|sys/|bits/)'}
  certainty: known
  changes: project
  values:
    place:
      - "`${file_name}`"
      - the failing file
  text: Add `#include <${header}>` at the top of ${place}.
  why: It uses a standard name without including its header.
  cases:
    - when: {message: '\W(std::)?(u?int(8|16|32|64|ptr|max|_least\d+|_fast\d+)_t|U?INT(8|16|32|64)_(MAX|MIN|C)|SIZE_MAX)\W+(\w+ )?(does not name|has not been|was not decl|in namespace \Wstd|is not a member of \Wstd|undeclared|is undefined|在|不是)|(unknown type name|undeclared identifier|named|"std" has no member) \W(u?int(8|16|32|64|ptr)_t)\W'}
      values:
        header: cstdint
      text: Add `#include <${header}>` at the top of ${place}.
      why: Newer compilers no longer bring in the fixed-width integer types through other headers.
      check: In C, the header is `<stdint.h>`.
    - {when: {tool: nvcc, message: 'namespace "std" has no member "(?P<header>string|vector|array|map|set|tuple|atomic|mutex)"'}}
    - {when: {kind: undeclared-name, subject: '^(std::)?numeric_limits$'}, values: {header: limits}}
    - when: {kind: undeclared-name, nearby: '\W(std::)?${subject}\W is defined in header \W<(?P<header>[\w./]+)>'}
    - {when: {message: [&in_std '(of|namespace|不是|空间) ?\Wstd(::__1)?\W( |$|;|\[|的|中)', '\W(runtime_error|logic_error|invalid_argument|out_of_range|length_error|overflow_error)\W']}, values: {header: stdexcept}}
    - {when: {message: [*in_std, '\W(function|bind|placeholders|mem_fn|reference_wrapper)\W+(in namespace|is not a m|has not)']}, values: {header: functional}}
    - {when: {message: [*in_std, '\W(unique_ptr|shared_ptr|weak_ptr|make_shared)\W']}, values: {header: memory}}
    - {when: {message: [*in_std, '\W(sort|stable_sort|find(_if)?|count(_if)?|transform|remove_if|for_each|(all|any|none)_of|(max|min)_element|copy_(n|if)|fill(_n)?|reverse|unique|(lower|upper)_bound|max|min|replace)\W+(in namespace|is not a m|不是)']}, values: {header: algorithm}}
    - {when: {subject: '^((stable_)?sort|(find|count|copy|remove)(_if)?|for_each|(all|any|none)_of|(max|min)_element|transform|reverse|fill)$', message: '(of|namespace) \Wstd::ranges\W'}, values: {header: algorithm}}
    - {when: {message: [*in_std, '\W(accumulate|iota|inner_product|partial_sum)\W']}, values: {header: numeric}}
    - {when: {message: [*in_std, '\W(set(w|precision|fill)|put_time)\W']}, values: {header: iomanip}}
    - {when: {message: [*in_std, '\W(back_inserter|inserter|ostream_iterator)\W']}, values: {header: iterator}}
    - {when: {message: [*in_std, '\W(mt19937(_64)?|random_device|uniform_(int|real)_distribution)\W']}, values: {header: random}}
    - {when: {message: [*in_std, '\W(cout|cerr|endl)\W']}, values: {header: iostream}}
    - {when: {message: [*in_std, '\W(floor|ceil|sqrt|pow|fabs|exp|log|round|isnan|isinf|isfinite)\W+(in namespace|is not a m|不是)']}, values: {header: cmath}}
    - {when: {message: [*in_std, '\Wexchange\W']}, values: {header: utility}}
    - {when: {message: [*in_std, '\W(?P<header>string|vector|array|map|set|deque|list|unordered_map|unordered_set|atomic|mutex|thread|tuple|queue|stack|bitset|chrono|future|condition_variable|regex|complex)\W+(in namespace|is not a m)']}}
    - when: {message: '(\Wsleep_for\W+(is not a member of|in namespace) \Wstd::|\Wstd::)this_thread\W( has not|$)'}
      values: {header: thread}
    - {when: {message: '\W(system_clock|steady_clock|high_resolution_clock)\W+(is not a member of|in namespace) \Wstd::chrono'}, values: {header: chrono}}
    - {when: {message: '(incomplete type|undefined (template|class)) \W(const )?std::(__1::)?array<|\Wstd::array<[^\n]*has (initializer but )?incomplete type'}, values: {header: array}}
    - {when: {message: '(incomplete type|undefined (template|class))[^\n]*std::(__1::)?(basic_)?[io]?stringstream|stringstream \w+\W has (initializer but )?incomplete type'}, values: {header: sstream}}
    - {when: {kind: undeclared-name, subject: '^(std::)?(mem(cpy|set|cmp|move)|str(len|cmp|ncmp|cpy|ncpy|error|r?chr|str|n?cat|dup|tok|n?casecmp))$'}, values: {header: string.h}}
    - {when: {kind: undeclared-name, subject: '^(U?(INT|LONG|LLONG|CHAR|SHRT)_(MAX|MIN)|CHAR_BIT|PATH_MAX)$'}, values: {header: limits.h}}
    - {when: {kind: undeclared-name, subject: '^(FLT|DBL)_(MAX|MIN|EPSILON)$'}, values: {header: float.h}}
    - {when: {kind: undeclared-name, subject: '^assert$'}, values: {header: assert.h}}
    - {when: {kind: undeclared-name, subject: '^(usleep|sleep|getpid|getcwd|unlink|isatty)$', message: 'was not declared'}, values: {header: unistd.h}}
    - {when: {kind: undeclared-name, subject: '^(major|minor|makedev)$'}, values: {header: sys/sysmacros.h}}
    - {when: {message: [*in_std, '\W(unique_lock|lock_guard|recursive_mutex|once_flag|call_once)\W']}, values: {header: mutex}}
    - {when: {message: [*in_std, '\W(move|forward|pair|make_pair|swap)\W+(in namespace|is not a m)']}, values: {header: utility}}
    - {when: {message: [*in_std, '\W(getline|to_string|sto(i|l|ul|f|d))\W: is not a m']}, values: {header: string}}
    - {when: {message: [*in_std, '\W(to(lower|upper)|is(space|digit|alpha|alnum))\W']}, values: {header: cctype}}
    - {when: {message: [*in_std, '\W(system|steady|high_resolution)_clock\W']}, values: {header: chrono}}
    - when: {message: 'undefined (template|class) \Wstd::(__1::)?(?P<header>vector|map|set|deque|tuple)<'}
    - {when: {message: 'undefined (template|class) \Wstd::(__1::)?basic_string<'}, values: {header: string}}
    - {when: {message: '(incomplete type|undefined (template|class))[^\n]*std::(__1::)?(basic_)?[io]?fstream|fstream \w+\W has (initializer but )?incomplete type'}, values: {header: fstream}}
    - when: {message: [*in_std, '\W(?P<function>sqrt|fabs|pow|floor|ceil|round|sin|cos|tan|atan2|exp|log|fmod)f\W']}
      text: Call `std::${function}` in place of `std::${function}f`.
      why: GCC's `<cmath>` has that name only from version 14 on.
    - when: {kind: undeclared-name, subject: '^(isnan|isinf|isfinite)$', message: 'was not declared|undeclared identifier'}
      text: Write `std::${subject}`, and add `#include <cmath>` at the top of ${place}.
      why: Since C++11, it is a function in `std`.
    - when: {message: 'call (of overloaded|to) \Wabs(\([^\n]*\))?\W is ambiguous'}
      certainty: possible
      text: Add `#include <cmath>`, and call `std::abs` there.
      why: Several `abs` functions fit this call equally.
      check: For an unsigned value, cast it to a signed type first.
    - when: {kind: undeclared-name, subject: '^((stable_)?sort|(find|count|remove)_if|for_each|(max|min)_element|(lower|upper)_bound|reverse)$', message: &unqualified 'was not declared|undeclared identifier|identifier not found|does not name a type|unknown type name'}
      text: Add `#include <algorithm>` at the top of ${place}, and write `std::${subject}`.
    - {when: {subject: '^(accumulate|iota)$', message: *unqualified}, values: {header: numeric}}
    - {when: {subject: '^(sqrt|pow|fabs|floor|ceil|round|sin|cos|tan|atan2?|exp|log(2|10|f)|fmod)f?$', message: *unqualified}, values: {header: math.h}}
    - {when: {subject: '^((f|s|sn)?printf|s?scanf|f(open|close|read|write|flush)|perror|std(err|out)|FILE|EOF)$', message: *unqualified}, values: {header: stdio.h}}
    - {when: {subject: '^(exit|abort|[mc]alloc|realloc|free|ato[ifl]|s?rand|getenv|qsort|EXIT_(FAILURE|SUCCESS))$', message: *unqualified}, values: {header: stdlib.h}}
    - {when: {subject: '^(time|time_t|localtime|gmtime|strftime|mktime|CLOCKS_PER_SEC)$', message: *unqualified}, values: {header: time.h}}
    - {when: {subject: '^(size_t|ptrdiff_t|NULL|offsetof)$', message: *unqualified}, values: {header: stddef.h}}
    - {when: {subject: '^(errno|EINVAL|EINTR|ENOENT|EAGAIN)$'}, values: {header: errno.h}}
    - {when: {subject: '^va_(list|start|end)$'}, values: {header: stdarg.h}}
    - {when: {subject: '^gettimeofday$', facts: {os_family: '^(linux|macos)'}}, values: {header: sys/time.h}}
    - {when: {subject: '^SIOCGSTAMP(NS)?$'}, values: {header: linux/sockios.h}}
    - when: {message: 'before \WPRI[diuxX](8|16|32|64|PTR|MAX)\W'}
      text: Add `#include <inttypes.h>` at the top of ${place}.
      check: With glibc before 2.18, C++ also needs `-D__STDC_FORMAT_MACROS`.
    - {when: {subject: '^(O_(RDONLY|WRONLY|RDWR|CREAT|TRUNC|NONBLOCK)|F_[GS]ETF[LD])$', kind: undeclared-name}, values: {header: fcntl.h}}
    - {when: {subject: '^(ssize_t|off_t|pid_t|mode_t|uid_t|u_(char|short|int|long)|uint|ulong)$', message: *unqualified}, values: {header: sys/types.h}}
    - {when: {subject: '^(AF_INET6?|SOCK_STREAM|SOL_SOCKET|socklen_t)$', kind: undeclared-name}, values: {header: sys/socket.h}}
    - {when: {subject: '^(hton[sl]|ntoh[sl]|inet_addr)$', kind: undeclared-name}, values: {header: arpa/inet.h}}
    - {when: {subject: '^(fd_set|FD_(SET|ZERO))$', kind: undeclared-name}, values: {header: sys/select.h}}
  tried: 'includ\w*\W+${header}\b'
  source: https://github.com/ars3niy/tdlib-purple/issues/123
  example:
    - "src/table.h:14:5: error: 'uint32_t' does not name a type"
    - "src/range.cpp:22:21: error: 'numeric_limits' is not a member of 'std'"
    - "src/io.cpp:31:16: error: no member named 'runtime_error' in namespace 'std'"
    - |
      raster.h(24): error: namespace "std" has no member "uintptr_t"
    - |
      store.c:51:24: error: 'O_RDWR' undeclared (first use in this function)
    - |
      args.cpp:9:28: error: no member named 'any_of' in namespace 'std::ranges'
  near_miss: "src/table.h:14:5: error: 'row_id_t' does not name a type"

- id: cxx-standard-too-low
  title: The code needs a newer C++ standard than it is compiled with
  when: {kind: [undeclared-name, compile-error, error-directive, warning-as-error]}
  unless: {kind: undeclared-name, nearby: '${subject}\W is defined in header'}
  certainty: known
  values:
    to_raise:
      cmake: set `CMAKE_CXX_STANDARD` to ${year} in `CMakeLists.txt`
      node-gyp: set `-std=c++${year}` in `binding.gyp`, or upgrade the module
      r: set `CXX_STD = CXX${year}` in the package's `src/Makevars`
      msvc: add `/std:c++${year}` to the compiler's flags
      setuptools: put `-std=c++${year}` in `extra_compile_args` in `setup.py`
      bazel: build with `--cxxopt=-std=c++${year} --host_cxxopt=-std=c++${year}`
      meson: run `meson configure -Dcpp_std=c++${year}` in the build folder
      default: add `-std=c++${year}` to `CXXFLAGS`
  text:
    - Upgrade from your GCC ${compiler_version} to GCC ${gcc_for_standard} or newer.
    - "Compile as C++${year}: ${to_raise}."
  why: This code, or a header that it includes, needs C++${year}.
  check: >-
    Change any older `-std=` flag to `-std=c++${year}`. If that is set already, the compiler is too old: upgrade to a newer one, select it with
    `CC` and `CXX`, and use a new build folder.
  cases:
    - when: {message: 'OpenCV 4\.x\+ requires', nearby: 'from \S+\.c:\d'}
      text: Build against OpenCV 3.4.0 or older.
      why: OpenCV 4 has no C API, and this is a C file.
      check: Or use a version of the project that supports OpenCV 4, or turn its OpenCV option off.
    - when: {message: '/Zc:__cplusplus'}
      values: {flag: '/Zc:__cplusplus'}
      text: ${compile_flag_step}
      run: ${compile_flag_command}
      why: Without it, Visual C++ reports C++98 to this library.
      check: It also needs `/std:c++17` or later.
    - when: {message: '(?i)C\+\+ versions less than C\+\+(?P<year>\d\d)|(needs?|requires?|required to use|at least|minimum of) (at least |an? |ISO |enabled )?C\+\+ ?(?P<year>11|14|17|20)\b|C\+\+ ?(?P<year>11|14|17|20)\b[^\n]{0,40}(is required|required|must be enabled)|ISO C\+\+ 20(?P<year>11)|C\+\+ ?(?P<year>11|14|17|20) or (later|newer|higher|above)'}
    - when: {message: '(only available with|requires (at least|language flag|compiler flag)) \W?[-/]std[=:]c\+\+(?P<year>11|14|17|20)|is a C\+\+(?P<year>11|14|17|20) extension'}
    - when: {nearby: 'only available (from|with) \W?(-std=c|C)\+\+(?P<year>11|14|17|20)|available only with C\+\+(?P<year>17|20)'}
    - when: [{message: 'expected unqualified-id before \W\[\W token', nearby: 'auto\s*&*\s*\['}, {message: 'expected \W\(\W before \Wconstexpr'}, {message: 'expected \W\{\W before \W::\W token', nearby: 'namespace \w+::\w'}]
      values: {year: '17'}
      text: "Upgrade to a newer GCC: version 8 or later."
      why: Yours does not know this C++17 syntax.
      check: Select it with `CC` and `CXX`, use a new build folder, and compile with `-std=c++17`.
    - when: {message: 'body of \W?constexpr\W? function[^\n]*not a return-statement'}
      values:
        year: "14"
    - {when: {message: 'only available with \W?-std=c\+\+1z'}, values: {year: '17'}}
    - {when: {message: 'only available with \W?-std=c\+\+2a'}, values: {year: '20'}}
    - {when: {message: 'C\+\+98|-std=c\+\+0x|\W(nullptr|constexpr|noexcept)\W (was not declared|does not name)|unknown type name \Wconstexpr'}, values: {year: '11'}}
    - {when: {message: [&std '\bstd\b', '\b(make_unique|(enable_if|decay|conditional|remove_(reference|cv|const|pointer)|common_type|underlying_type|result_of|tuple_element)_t|(make_)?(index|integer)_sequence|shared_timed_mutex|is_final)\W+(in namespace|is not a m|has not|不是)']}, values: {year: '14'}}
    - {when: {message: [*std, '\b(optional|nullopt|variant|any|string_view|filesystem|byte|clamp|shared_mutex|scoped_lock|invoke(_result(_t)?)?|void_t|is_\w+_v|apply|as_const|in_place_t|gcd|(con|dis)junction)\W+(in namespace|is not a (m|namespace)|has not|不是)']}, values: {year: '17'}}
    - {when: {message: [*std, '\b(span|ranges|bit_(cast|width|ceil|floor)|popcount|count[lr]_zero|jthread|numbers|source_location|remove_cvref_t|same_as|integral|endian|erase_if)\W+(in namespace|is not a m|has not)']}, values: {year: '20'}}
    - {when: {message: '\W(concept|consteval|char8_t)\W does not name a type|basic_string[^\n]*no member named \W(starts|ends)_with|no member named \W(starts|ends)_with\W in \Wstd'}, values: {year: '20'}}
    - when: {message: 'error: expected ', nearby: '(\Wauto\W type specifier|range-based for loop|rvalue references|deleted function definitions|\Woverride\W keyword|alias declarations) (is|are) a C\+\+(?P<year>11) extension'}
    - {when: {message: 'missing template arguments before', nearby: 'std::(lock_guard|unique_lock|scoped_lock|array|pair|tuple|vector) \w+ ?[({=]'}, values: {year: '17'}}
    - {when: {message: '\W(to_string|sto(i|l|ll|ul|ull|f|d))\W (is not a member of \Wstd|was not declared)'}, values: {year: '11'}}
    - {when: {message: [*std, '(map|set)<', 'no member named \W(try_emplace|insert_or_assign)\W']}, values: {year: '17'}}
    - {when: {message: [*std, '(map|set)<', 'no member named \Wcontains\W']}, values: {year: '20'}}
    - {when: {message: [*std, '\b(expected|unreachable|to_underlying|byteswap|println)\W+(in namespace|is not a m|has not)']}, values: {year: '23'}}
    - when: {message: [*std, '\bv?format\W+(in namespace|is not a m)']}
      text: "`std::format` needs C++20, `#include <format>`, and GCC 13, Clang 17 or Visual Studio 2019 16.10. Upgrade an older compiler, and compile as C++20."
    - {when: {message: 'should be \W> >\W within|space is required between consecutive right angle'}, values: {year: '11'}}
    - {when: {message: 'does not name a type', nearby: '\Wauto\W (changes|will change) meaning in C\+\+'}, values: {year: '11'}}
    - {when: {message: '\Wfilesystem\W is not a namespace-name'}, values: {year: '17'}}
    - {when: {file: '/pcl/point_types\.h$', message: 'pcl::traits'}, values: {year: '14'}}
  example:
    - "include/absl/base/policy_checks.h:79:2: error: #error \"C++ versions less than C++14 are not supported.\""
    - "src/paths.cpp:12:10: error: 'std::filesystem' has not been declared"
    - "src/make.cpp:8:17: error: no member named 'make_unique' in namespace 'std'"
    - |
      In file included from /usr/local/include/opencv2/core/core_c.h:48,
                       from src/grab.c:2:
      /usr/local/include/opencv2/core/cvdef.h:690:4: error: #error "OpenCV 4.x+ requires enabled C++11 support"
  near_miss: "src/paths.cpp:12:10: error: 'util::filesystem' has not been declared"

- id: compiler-lacks-standard
  title: The compiler is too old for the C++ standard or library header in use
  when:
    - {kind: unknown-option, message: '-std=(c|gnu)\+\+(?P<year>\d\w)|invalid value \W(c|gnu)\+\+(?P<year>\d\w)'}
    - {kind: header-not-found, subject: '^(filesystem|optional|variant|any|string_view|charconv|execution|memory_resource|span|ranges|concepts|compare|bit|numbers|version|coroutine|source_location|barrier|latch|semaphore|stop_token|format|expected|print|stacktrace|generator)$'}
    - {kind: [unknown-option, compile-error], message: 'Value \Wc\+\+(?P<year>\d\d)\W is not defined for option \Wstd'}
    - {kind: header-not-found, subject: '^stdatomic\.h$'}
    - {kind: undeclared-name, subject: '^(append|insert|assign|prepend)_range$|^from_range$', message: '\Wstd\b'}
    - {kind: undeclared-name, subject: '^to$', message: '\Wstd::ranges\W'}
    - {code: C1083, subject: '^(stdbool|stdint|inttypes)\.h$'}
    - {kind: undeclared-name, subject: '^(_mm(256|512)_\w+|vld1q?_[usf]\d+_x[234])$'}
    - {tool: cl, message: '\W(?P<subject>noexcept|constexpr|snprintf|thread_local|alignas|alignof|__func__)\W', facts: {visual_studio: '<=2013'}}
    - {kind: compile-error, message: 'invalid initializer|incompatible type|类型不兼容', nearby: 'implicit declaration of function \W(?P<subject>_mm(256|512)_\w+|vld1q?_[usf]\d+_x[234])'}
    - {kind: warning-as-error, message: 'implicit declaration of function \W(?P<subject>_mm(256|512)_\w+|vld1q?_[usf]\d+_x[234])'}
    - {stage: compile, message: 'thread-local\s+storage\s+(is\s+)?not\s+supported', log: '(?i)darwin|Xcode|macOS|OS ?X'}
    - {kind: compile-error, message: 'invalid initializer|incompatible types', nearby: '(?P<subject>vld1q?_[usf]\d+_x[234])\b'}
  certainty: known
  priority: specific
  values:
    to_upgrade:
      msvc: Update to a newer Visual Studio
      macos: Update Xcode or its Command Line Tools
      default: Upgrade to GCC ${gcc} or newer, and build in a new build folder
  text: ${to_upgrade}.
  why: Your compiler is too old to have `${subject}`.
  check:
    msvc: Also compile with `/std:c++17` or later.
    default: Select the new compiler with `CC` and `CXX`. A recent Clang works too.
  cases:
    - when: {tool: cl, facts: {visual_studio: '<=2013'}}
      text: Build with a newer Visual Studio.
      check: ""
    - when: {message: 'thread-local'}
      text: Update to Xcode 8 or later.
      why: Older Apple compilers have no `thread_local`.
      check: The deployment target must be at least macOS 10.7 or iOS 9.
    - when: {facts: {subject: '^(_mm|vld1)'}}
      certainty: possible
      text: Upgrade to a newer GCC or Clang.
      check: >-
        Or turn off the project's option for that instruction set. If the compiler is recent, the file does not include `<immintrin.h>` or
        `<arm_neon.h>`.
    - when: {code: C1083, subject: '^std(bool|int)|^inttypes'}
      text: Build with a newer Visual Studio.
      check: Python 2.7 extensions always use the 2008 compiler, so move to Python 3.
    - {when: {subject: '^stdatomic'}, values: {gcc: '5'}}
    - when: {subject: '_range$'}
      values: {gcc: '15'}
      check: &cxx23 Select it with `CC` and `CXX`, and compile as C++23.
    - {when: {subject: '^to$'}, values: {gcc: '14'}, check: *cxx23}
    - when: {message: 'for option \Wstd'}
      text: Upgrade the CUDA toolkit.
      why: This nvcc is too old for C++${year}.
      check: C++14 needs CUDA 9, C++17 CUDA 11, and C++20 CUDA 12. If you have a newer one, put its `bin` first on `PATH`, and set `CUDA_HOME`.
    - when: {subject: '^filesystem$'}
      values: {gcc: '9'}
    - {when: {subject: '^(print|stacktrace|generator)$'}, values: {gcc: '14'}}
    - {when: {subject: '^(format|expected)$'}, values: {gcc: '13'}}
    - {when: {subject: '^(optional|variant|any|string_view|charconv|execution|memory_resource)$'}, values: {gcc: '9'}}
    - {when: {kind: header-not-found}, values: {gcc: '11'}}
    - when: {facts: {year: '^(11|0x|14|1y)'}}
      values: {gcc: '5'}
    - when: {facts: {year: '^(17|1z|2a)'}}
      values: {gcc: '8'}
    - when: {facts: {year: '^20'}}
      values: {gcc: '10'}
    - when: {facts: {year: '^(23|2b)'}}
      values: {gcc: '11'}
    - values: {gcc: '14'}
  source:
    - https://github.com/preda/gpuowl/issues/115
    - https://github.com/aristocratos/btop/issues/89
    - https://github.com/rpclib/rpclib/issues/123
  example:
    - "g++: error: unrecognized command line option '-std=c++20'; did you mean '-std=c++2a'?"
    - "src/paths.cpp:3:10: fatal error: filesystem: No such file or directory"
    - |
      dot.c:30:9: warning: implicit declaration of function '_mm256_set_m128'
      dot.c:30:9: error: incompatible type for argument 1 of '_mm256_add_ps'
    - |
      On macOS 10.11.
      pool.cc:8:8: error: thread-local storage is not supported for the current target
    - |
      wire.cpp:30:12: error: 'class std::vector<char>' has no member named 'append_range'
  near_miss: "g++: error: unrecognized command line option '-stdlib=libc++'"

- id: removed-in-cxx17
  title: The code uses something that C++17 removed
  when:
    - {stage: compile, message: 'ISO C\+\+1[7z] does not allow (?P<feature>dynamic exception specifications|\Wregister\W)'}
    - {kind: [undeclared-name, compile-error], message: ['\b(?P<feature>auto_ptr|random_shuffle|unary_function|binary_function|bind1st|bind2nd|ptr_fun|mem_fun(_ref)?)\b', '\bstd\b|undeclared|not found|no template named|base class undefined']}
    - {kind: undeclared-name, message: '\W(?P<feature>result_of|is_literal_type|uncaught_exception|not[12])\W+(in namespace|is not a member of) \Wstd'}
  certainty: known
  priority: specific
  values:
    cxx_flag:
      msvc: /std:c++14
      default: -std=c++14
  text:
    cmake+pip: "Compile as C++14: ${compile_flag_how}."
    cmake: "Compile as C++14: ${in_build_folder}."
    default: "Compile as C++14: ${compile_flag_how}."
  run:
    cmake+pip: ${compile_flag_command}
    cmake: cmake . -DCMAKE_CXX_STANDARD=14
    default: ${compile_flag_command}
  why: C++17, now the default, removed what this code uses.
  check: The flag is `${cxx_flag}`. The lasting fix is to ${port}.
  cases:
    - when: {message: 'did you mean \W__(un|bin)ary_function'}
      values:
        cxx_flag: -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
      text: ${compile_flag_step}
      run: ${compile_flag_command}
      why: Newer libc++ (Xcode 15) hides `std::${feature}` in C++17.
      check: In Xcode, add it to Preprocessor Macros, without `-D`. The lasting fix is to upgrade the library that uses it; Boost 1.81 no longer does.
    - when: {message: 'result_of|is_literal_type|uncaught_exception|not[12]\W'}
      text: Compile as C++17.
      why: C++20 removed `std::${feature}`.
      check: Or upgrade the library that uses it. `std::invoke_result` replaces `result_of`.
    - {when: {message: 'dynamic exception'}, values: {port: remove the `throw(…)` lists from the declarations (`noexcept(false)` means the same)}}
    - {when: {message: 'register'}, values: {port: remove the `register` keyword}}
    - {when: {message: 'auto_ptr'}, values: {port: replace `std::auto_ptr` with `std::unique_ptr`}}
    - {when: {message: 'random_shuffle'}, values: {port: replace `std::random_shuffle` with `std::shuffle`}}
    - {when: {message: 'ary_function'}, values: {port: 'drop the `${feature}` base class, or upgrade the library that uses it (Boost 1.81 did)'}}
    - values: {port: 'replace `${feature}` with a lambda'}
  example:
    - "src/parser.h:30:20: error: ISO C++17 does not allow dynamic exception specifications"
    - "Pods/boost/boost/container_hash/hash.hpp:131:33: error: no template named 'unary_function' in namespace 'std'; did you mean '__unary_function'?"
  near_miss: "src/parser.h:30:20: error: ISO C++ forbids declaration of 'parse' with no type"

- id: c-standard-too-low
  title: C99 code is compiled as C89
  when: {stage: compile, message: 'only allowed in C99|used outside C99 mode|C\+\+ style comments are not allowed in ISO C90'}
  certainty: known
  values:
    c_flag: -std=gnu99
  text: "Compile as C99: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: Your compiler defaults to C89, as GCC did before version 5.
  check: "`-std=c99` works too."
  example: "sum.c:4:5: error: 'for' loop initial declarations are only allowed in C99 mode"
  near_miss: "sum.c:4:5: error: expected ';' before 'for'"

- id: c23-by-default
  title: GCC 15 compiles old C code as C23
  when:
    - {stage: compile, message: '\W(bool|true|false|nullptr)\W cannot be defined via|cannot use keyword \W(false|true|bool)\W as enumeration constant'}
    - {stage: compile, nearby: 'is a keyword with \W-std=c23\W onwards'}
    - {stage: compile, message: 'too many arguments to function [^\n]*expected 0, have'}
    - {stage: compile, message: 'conflicting types for|incompatible pointer type', nearby: '\(\*?\)?\(?void\)', facts: {compiler: '^(gcc|mingw)', compiler_version: '>=15'}}
  certainty: known
  priority: specific
  values:
    c_flag: -std=gnu17
  text: "Compile as C17: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: GCC 15 defaults to C23, which breaks this older code.
  check: The lasting fix is to use `<stdbool.h>` and full prototypes.
  source: https://github.com/pkoutoupis/rapiddisk/issues/199
  example: "src/types.h:9:13: error: 'bool' cannot be defined via 'typedef'"
  near_miss: "src/types.h:9:13: error: conflicting types for 'word'"

- id: legacy-c-now-an-error
  title: GCC 14 and Clang 16 reject old C that used to be a warning
  when:
    - {stage: compile, message: 'error: [^\n]*\[(-Werror[=,])?-?W?(?P<warning>implicit-function-declaration|implicit-int|int-conversion|incompatible-(function-)?pointer-types|return-mismatch)\]'}
    - {stage: compile, message: 'error: (implicit declaration of function|call to undeclared (library )?function)'}
  # A library's header is there but lacks the function, so the link would fail next.
  unless: &function_absent {message: 'function \W{1,2}([A-Za-z]+_\w+_\w+|[a-z]+[A-Z][a-z]+[A-Z]\w+)\W{1,2}; did you mean'}
  known_when: {message: 'implicit-int|int-conversion|pointer-types|return-mismatch|library function|function \W(exit|printf|malloc|free|str\w+|mem\w+|close|read|write|ioctl|time|is(alpha|digit|space)|to(upper|lower))\W'}
  values:
    c_flag:
      - -Wno-error=${warning}
      - -Wno-error=implicit-function-declaration
  text: "Make this a warning again: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: GCC 14 and Clang 16 reject old C code that used to compile.
  check: The lasting fix is to ${port}. If linking then fails on the same name, your version of the library lacks it.
  cases:
    - {when: {message: 'implicit-int'}, values: {port: write out the missing `int`}}
    - {when: {message: 'conversion|pointer-types|mismatch'}, values: {port: 'correct the type, or add a cast'}}
    - {when: {nearby: 'include (the header |\W)<(?P<header>[\w./]+)>'}, values: {port: 'add `#include <${header}>`'}}
    - values: {port: 'include the header that declares the function, or declare it before its use'}
  example: "util.c:14:5: error: implicit declaration of function 'exit' [-Wimplicit-function-declaration]"
  near_miss:
    - "util.c:14:5: warning: implicit declaration of function 'exit' [-Wimplicit-function-declaration]"
    - |
      tune.c:14:5: error: implicit declaration of function 'tuner_set_band'; did you mean 'tuner_set_gain'? [-Wimplicit-function-declaration]

- id: warning-as-error
  title: A warning stops the build because of -Werror or /WX
  when: {kind: warning-as-error}
  unless: [{code: C4235}, *function_absent]
  priority: fallback
  values:
    flag: ["-Wno-error=${subject}", -Wno-error]
  text: "Let this warning pass: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: It stops the build only because of `-Werror`.
  check: Or remove `-Werror` from the project's flags, or turn off its warnings-as-errors option. The lasting fix is to correct that line.
  cases:
    - when: {message: '\bC(2220|4\d{3})\b'}
      text: Turn off "Treat Warnings As Errors" (`/WX-`), or the project's option for it.
      why: This is only a warning.
      check: "`/sdl` also makes some warnings errors. `/wd` with its number disables just this one."
    - when: {message: '\[-Werror\]'}
      text: Remove `-Werror` from the project's flags, or turn off its warnings-as-errors option.
      why: This is only a warning.
      check: "`-Wno-error` after it does the same."
  tried: 'Wno-error'
  example: "src/list.c:40:9: error: unused variable 'last' [-Werror=unused-variable]"
  near_miss: "src/list.c:40:9: warning: unused variable 'last' [-Wunused-variable]"

- id: char-is-unsigned
  title: Negative values are stored in a char, which is unsigned on Arm
  when: {stage: compile, message: 'narrowing conversion of \W-\d+\W from \Wint\W to \Wchar\W|evaluates to -\d+ which cannot be narrowed to type \Wchar\W'}
  certainty: known
  priority: specific
  values: {flag: -fsigned-char}
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: On Arm, PowerPC and RISC-V, `char` cannot hold a negative value.
  check: The lasting fix is to write `signed char`.
  example: "table.cpp:3:24: error: narrowing conversion of '-1' from 'int' to 'char' [-Wnarrowing]"
  near_miss: "table.cpp:3:24: error: narrowing conversion of '300' from 'int' to 'char' [-Wnarrowing]"

- id: narrowing-in-braces
  title: A narrowing conversion in braces, which C++11 forbids
  when: {stage: compile, message: 'error: [^\n]*(\[-W(c\+\+11-)?narrowing(-const-reference)?\]|narrowing conversion of|cannot be narrowed)'}
  certainty: known
  changes: project
  values:
    cxx_flag: -Wno-narrowing
  text: "Allow narrowing: ${compile_flag_how}."
  run: ${compile_flag_command}
  why: Since C++11, a value in braces must fit its type.
  check: The lasting fix is a `static_cast` there, or a wider type.
  example: "table.cpp:3:24: error: narrowing conversion of '300' from 'int' to 'char' [-Wnarrowing]"
  near_miss: "table.cpp:3:24: warning: narrowing conversion of 'n' from 'int' to 'char' [-Wnarrowing]"

- id: permissive-cxx
  title: Old C++ that GCC accepts only with -fpermissive
  when: {kind: compile-error, message: '(ISO C\+\+ forbids|extra qualification|there are no arguments to|declarations in dependent base|jump to (case )?label|invalid conversion from \Wconst char\*\W to \Wchar\*|needed for in-class initialization)[^\n]*\[-fpermissive\]'}
  unless: {facts: {said_regression: true}}
  priority: fallback
  changes: project
  values:
    cxx_flag: -fpermissive
  text: ${compile_flag_step}
  run: ${compile_flag_command}
  why: This is not valid C++, though older compilers accepted it.
  check: If other errors remain with that flag, the code needs an older compiler or a newer version of the project.
  cases:
    - when: {message: 'in-class initialization'}
      certainty: known
      text: Change `static const` to `static constexpr` on that line.
      why: Since C++11, such a member must be `constexpr`.
      check: Or ${to_add_compile_flag}.
    - when: {message: 'from \Wconst char\*'}
      text: Declare that variable as `const char*`.
      why: It gets a `const` value, often from a newer library.
      check: Or ${to_add_compile_flag}.
  example: "shape.h:8:10: error: extra qualification 'Shape::' on member 'area' [-fpermissive]"
  near_miss: "shape.h:8:10: error: 'area' is private within this context"

- id: glibc-api-change
  title: Old code clashes with a newer glibc (SIGSTKSZ, gettid, sys_errlist)
  when:
    - {stage: compile, message: 'altStackMem|sigStackSize|SIGSTKSZ|non-\W?constexpr\W? function \Wlong int sysconf'}
    - {stage: compile, message: 'missing binary operator|variably modified|not an integral constant', nearby: 'SIGSTKSZ'}
    - {stage: compile, message: '(ambiguating new declaration of|static declaration of|conflicting types for) \W(long int |pid_t )?gettid'}
    - {kind: undeclared-name, subject: '^_?(sys_(errlist|nerr|siglist)|stime|_STAT_VER)$'}
    - {stage: compile, message: 'Please port gnulib'}
    - {stage: compile, message: 'incomplete type \W(const )?(struct )?ucontext\W'}
  certainty: known
  priority: specific
  changes: project
  check: A newer version of the project may have this fix.
  cases:
    - when: {subject: 'sys_(errlist|nerr)'}
      text: Call `strerror(errno)` in place of `${subject}`.
      why: glibc 2.32 removed it.
    - when: {subject: 'siglist'}
      text: Call `strsignal` in place of `${subject}`.
      why: glibc 2.32 removed it.
    - when: {subject: 'stime'}
      text: Call `clock_settime(CLOCK_REALTIME, …)` in place of `stime`.
      why: glibc 2.31 removed it.
    - when: {subject: 'STAT_VER'}
      text: Call `stat` directly, in place of the `__xstat` functions.
      why: glibc 2.33 removed them and `_STAT_VER`.
    - when: {message: 'ucontext'}
      text: Replace `struct ucontext` with `ucontext_t`.
      why: glibc 2.26 removed the old name.
    - when: {message: 'gnulib'}
      text: Build a newer release of this package, such as m4 1.4.19.
      why: Its gnulib does not work with glibc 2.28 or later.
      check: Or use your system's copy of it.
    - when: {message: 'gettid'}
      text: Rename this code's own `gettid`, for example to `sys_gettid`.
      why: glibc 2.30 added a function of that name.
    - text: Replace `SIGSTKSZ` or `MINSIGSTKSZ` on that line with 32768.
      why: Since glibc 2.34, they are not constants.
      check: "The lasting fix is to update the bundled code: Catch2 to 2.13.5, doctest to 2.4.6, or m4 to 1.4.19."
  example: "tests/catch.hpp:10822:58: error: call to non-'constexpr' function 'long int sysconf(int)'"
  near_miss: "tests/timer.hpp:22:58: error: call to non-'constexpr' function 'long int ticks(int)'"
