# The libraries that the index knows. `python -m scripts.provider_index` reads their symbols, headers, library files
# and pkg-config names from the real packages. Where two provide the same thing, the first one here counts.
#
#   packages  development packages, as "apt dnf pacman brew conda vcpkg apk"; "-" where there is none to name
#   msys2     its MSYS2 package, without the prefix of the environment
#   left_debian  the apt package is gone from Debian 13 and Ubuntu 25.10 on
#   read      the packages to read, if not the apt one: Debian's, or conda-forge's after "conda:"
#   symbols   a pattern for the symbols to index; none without it, so that no project's `init` is taken for theirs
#   prefix    a pattern for symbols that are theirs even if the version read does not have them
#   link      the library to link when the index does not tell
#   headers   further headers, or folders, that stand below an include path of their own
#   names     what build systems call it, the name for CMake's find_package first
#   only      the OS family on which it exists

glibc: {name: the C library, packages: libc6-dev glibc-devel glibc - - - musl-dev, symbols: '.', only: linux}
libatomic: {name: libatomic, packages: libatomic1 libatomic gcc-libs - - - libatomic, symbols: '^__atomic_', link: atomic}
libstdcxx:
  name: libstdc++
  packages: g++ gcc-c++ gcc - cxx-compiler - g++
  read: libstdc++6
  symbols: '^(std::|__cxa_|__gxx_|__cxxabiv1|__gnu_cxx|operator_|__dynamic_cast)'
  link: stdc++
openmp: {name: OpenMP (libgomp), packages: libgomp1 libgomp gcc-libs libomp libgomp - libgomp, symbols: '^(GOMP|omp)_', link: gomp, names: [OpenMP]}
llvm-openmp: {name: LLVM's OpenMP (libomp), packages: libomp-dev libomp-devel openmp libomp llvm-openmp - openmp-dev, read: libomp5-14, symbols: '^_*kmpc?_', prefix: '^__kmpc_', link: omp, headers: [omp.h]}
gfortran: {name: gfortran's run-time library, packages: gfortran gcc-gfortran gcc-fortran gcc gfortran - gfortran, read: libgfortran5, symbols: '^_gfortran_', prefix: '^_gfortran_', link: gfortran}
quadmath: {name: libquadmath, packages: libquadmath0 libquadmath-devel gcc-libs - - - -, symbols: '^quadmath_|^strtoflt128|^(sqrt|sin|cos|pow|exp|log|fabs)q$', link: quadmath}
blas: {name: BLAS, packages: libblas-dev blas-devel blas openblas libblas blas -, symbols: '^cblas_|^[a-z0-9]{4,7}_$', link: blas, names: [BLAS, cblas], headers: [cblas.h]}
lapack: {name: LAPACK, packages: liblapack-dev lapack-devel lapack lapack liblapack lapack lapack-dev, msys2: lapack, symbols: '^[a-z0-9_]{4,}_$', link: lapack, names: [LAPACK]}
lapacke: {name: LAPACKE, packages: liblapacke-dev lapack-devel lapacke lapack liblapacke - lapack-dev, symbols: '^LAPACKE_', prefix: '^LAPACKE_', link: lapacke, names: [LAPACKE]}
openblas: {name: OpenBLAS, packages: libopenblas-dev openblas-devel openblas openblas openblas openblas openblas-dev, msys2: openblas, read: libopenblas-pthread-dev, symbols: '^(openblas|cblas|goto)_', link: openblas, names: [OpenBLAS]}
atlas: {name: ATLAS, packages: libatlas-base-dev atlas-devel - - - - -, left_debian: true, symbols: '^clapack_', prefix: '^ATL_', link: atlas, names: [Atlas]}
zlib: {name: zlib, packages: zlib1g-dev zlib-devel zlib zlib zlib zlib zlib-dev, msys2: zlib, symbols: '^(deflate|inflate|gz|z|(un)?compress|crc32|adler32)', link: z, names: [ZLIB]}
openssl: {name: OpenSSL, packages: libssl-dev openssl-devel openssl openssl openssl openssl openssl-dev, msys2: openssl, symbols: '^([A-Z]{2}|[di]2[di]_|X509|OpenSSL)', prefix: '^(SSL|EVP|X509|OPENSSL|CRYPTO|BIO|HMAC_CTX)_|^(SSL|TLS)v\d|^SSLeay', names: [OpenSSL]}
boost:
  name: Boost
  packages: libboost-all-dev boost-devel boost boost libboost-devel boost boost-dev
  msys2: boost
  read: >-
    libboost1.74-dev libboost-system1.74-dev libboost-filesystem1.74-dev libboost-thread1.74-dev
    libboost-program-options1.74-dev libboost-regex1.74-dev libboost-iostreams1.74-dev libboost-serialization1.74-dev
    libboost-chrono1.74-dev libboost-date-time1.74-dev libboost-locale1.74-dev libboost-random1.74-dev
    libboost-timer1.74-dev libboost-context1.74-dev libboost-test1.74-dev libboost-log1.74-dev
  symbols: '^boost::'
  prefix: '^boost::'
  names: [Boost]
protobuf: {name: Protocol Buffers, packages: libprotobuf-dev protobuf-devel protobuf protobuf libprotobuf protobuf protobuf-dev, msys2: protobuf, prefix: '^google::protobuf::', link: protobuf, headers: [google/protobuf/], names: [Protobuf]}
abseil: {name: Abseil, packages: libabsl-dev abseil-cpp-devel abseil-cpp abseil libabseil abseil abseil-cpp-dev, msys2: abseil-cpp, symbols: '^absl::', prefix: '^absl::', names: [absl]}
opencv: {name: OpenCV, packages: libopencv-dev opencv-devel opencv opencv libopencv opencv4 opencv-dev, msys2: opencv, symbols: '^cv(::|[A-Z])', prefix: '^cv::', headers: [opencv2/, opencv/], names: [OpenCV]}
windows: {name: the Windows SDK, read: mingw-w64-x86-64-dev, symbols: '.', only: windows}

cudart: {name: the CUDA runtime, read: "conda:cuda-cudart_linux-64=12 conda:cuda-cudart-dev_linux-64=12", packages: "- - cuda - cuda-cudart-dev - -", symbols: '^_*cuda', prefix: '^__cuda(Register|Unregister|P)|^cuda(SetupArgument|ConfigureCall|Launch|(Unb|B)indTexture\w*)$', link: cudart, names: [CUDAToolkit, CUDA]}
cuda-driver: {name: the NVIDIA driver's CUDA library, read: "conda:cuda-driver-dev_linux-64=12", symbols: '^cu[A-Z]', link: cuda}
cublas: {name: cuBLAS, read: "conda:libcublas-dev=12", packages: "- - cuda - libcublas-dev - -", symbols: '^cublas', prefix: '^cublas[A-Z]', link: cublas}
cudnn: {name: cuDNN, read: "conda:cudnn=8", packages: "- - cudnn - cudnn - -", symbols: '^cudnn[A-Z]', prefix: '^cudnn(Get|Set|Create|Destroy|Find|Backend|RNN)[A-Z]', link: cudnn, names: [CUDNN]}
cufft: {name: cuFFT, read: "conda:libcufft-dev=11", packages: "- - cuda - libcufft-dev - -", symbols: '^cufft', link: cufft}
curand: {name: cuRAND, read: "conda:libcurand-dev=10", packages: "- - cuda - libcurand-dev - -", symbols: '^curand', link: curand}
cusolver: {name: cuSOLVER, read: "conda:libcusolver-dev=11", packages: "- - cuda - libcusolver-dev - -", symbols: '^cusolver', prefix: '^cusolver(Dn|Sp)', link: cusolver}
cusparse: {name: cuSPARSE, read: "conda:libcusparse-dev=12", packages: "- - cuda - libcusparse-dev - -", symbols: '^cusparse', prefix: '^cusparse[A-Z]', link: cusparse}
npp: {name: NVIDIA's NPP, read: "conda:libnpp-dev=12", packages: "- - cuda - libnpp-dev - -", prefix: '^npp[is][A-Z]'}
nvrtc: {name: NVRTC, read: "conda:cuda-nvrtc-dev=12", packages: "- - cuda - cuda-nvrtc-dev - -", symbols: '^nvrtc', link: nvrtc}
nvml: {name: the NVIDIA driver's management library (NVML), read: "conda:cuda-nvml-dev=12", symbols: '^nvml[A-Z]', link: nvidia-ml}
nccl: {name: NCCL, read: "conda:nccl=2", packages: "- - nccl - nccl - -", symbols: '^nccl[A-Z]', link: nccl, names: [NCCL]}

python: {name: Python's development files, packages: python3-dev python3-devel python - - - python3-dev, read: libpython3.11-dev, prefix: '^_?Py([A-Z][A-Za-z]+)?_[A-Z]', headers: [Python.h, pyconfig.h], names: [Python3, Python, PythonLibs]}
alsa: {name: ALSA, packages: libasound2-dev alsa-lib-devel alsa-lib - alsa-lib alsa alsa-lib-dev, symbols: '^snd_(pcm|seq|mixer|ctl|strerror)', link: asound, names: [ALSA], only: linux}
archive: {name: libarchive, packages: libarchive-dev libarchive-devel libarchive libarchive libarchive libarchive libarchive-dev, msys2: libarchive, symbols: '^archive_', link: archive, names: [LibArchive]}
brotli: {name: Brotli, packages: libbrotli-dev brotli-devel brotli brotli brotli brotli brotli-dev, msys2: brotli, symbols: '^Brotli'}
bzip2: {name: bzip2, packages: libbz2-dev bzip2-devel bzip2 bzip2 bzip2 bzip2 bzip2-dev, msys2: bzip2, symbols: '^BZ2_', link: bz2, names: [BZip2]}
cairo: {name: cairo, packages: libcairo2-dev cairo-devel cairo cairo cairo cairo cairo-dev, msys2: cairo, symbols: '^cairo_', link: cairo, headers: [cairo.h]}
cap: {name: libcap, packages: libcap-dev libcap-devel libcap - libcap libcap libcap-dev, symbols: '^cap_', link: cap, only: linux}
ceres: {name: Ceres Solver, packages: libceres-dev ceres-solver-devel ceres-solver ceres-solver ceres-solver ceres -, prefix: '^ceres::', link: ceres, names: [Ceres]}
crypt: {name: libcrypt, packages: libcrypt-dev libxcrypt-devel libxcrypt - libxcrypt - -, symbols: '^crypt(_r)?$', link: crypt, only: linux}
curl: {name: libcurl, packages: libcurl4-openssl-dev libcurl-devel curl curl libcurl curl curl-dev, msys2: curl, symbols: '^curl_', link: curl, names: [CURL]}
dbus: {name: D-Bus, packages: libdbus-1-dev dbus-devel dbus dbus dbus dbus dbus-dev, symbols: '^dbus_', link: dbus-1, headers: [dbus/], names: [DBus1]}
drm: {name: libdrm, packages: libdrm-dev libdrm-devel libdrm - libdrm - libdrm-dev, symbols: '^drm[A-Z]', link: drm, only: linux}
edit: {name: libedit, packages: libedit-dev libedit-devel libedit libedit libedit libedit libedit-dev, symbols: '^el_', link: edit, names: [LibEdit]}
egl: {name: EGL, packages: libegl-dev mesa-libEGL-devel libglvnd - libegl-devel - mesa-dev, symbols: '^egl[A-Z]', link: EGL, only: linux}
eigen: {name: Eigen, packages: libeigen3-dev eigen3-devel eigen eigen eigen eigen3 eigen-dev, msys2: eigen3, headers: [Eigen/, unsupported/Eigen/], names: [Eigen3, Eigen]}
elf: {name: libelf, packages: libelf-dev elfutils-libelf-devel libelf - elfutils elfutils elfutils-dev, symbols: '^g?elf(32|64)?_', link: elf, names: [LibElf]}
event: {name: libevent, packages: libevent-dev libevent-devel libevent libevent libevent libevent libevent-dev, msys2: libevent, symbols: '^(event_base|evbuffer|bufferevent|evhttp|evthread|evutil)_', link: event, names: [Libevent]}
expat: {name: Expat, packages: libexpat1-dev expat-devel expat expat expat expat expat-dev, msys2: expat, symbols: '^XML_', link: expat, names: [EXPAT]}
ffi: {name: libffi, packages: libffi-dev libffi-devel libffi libffi libffi libffi libffi-dev, msys2: libffi, symbols: '^ffi_', link: ffi, names: [FFI]}
ffmpeg:
  name: FFmpeg
  packages: libavcodec-dev,libavformat-dev,libavutil-dev,libswscale-dev ffmpeg-free-devel ffmpeg ffmpeg ffmpeg ffmpeg ffmpeg-dev
  msys2: ffmpeg
  symbols: ^(av|avcodec|avformat|avio|sws|swr)_
  prefix: ^(avcodec|avformat|avpicture)_|^av_(register_all|free_packet)$
  names: [FFMPEG]
fftw: {name: FFTW, packages: libfftw3-dev fftw-devel fftw fftw fftw fftw3 fftw-dev, msys2: fftw, symbols: '^fftwf?_(plan|execute|destroy|malloc|free|alloc|init|cleanup)', link: fftw3, names: [FFTW3, FFTW]}
fmt: {name: fmt, packages: libfmt-dev fmt-devel fmt fmt fmt fmt fmt-dev, msys2: fmt, prefix: '^fmt::v\d', link: fmt, names: [fmt]}
fontconfig: {name: Fontconfig, packages: libfontconfig-dev fontconfig-devel fontconfig fontconfig fontconfig fontconfig fontconfig-dev, msys2: fontconfig, symbols: '^Fc[A-Z]', link: fontconfig, names: [Fontconfig]}
freetype: {name: FreeType, packages: libfreetype-dev freetype-devel freetype2 freetype freetype freetype freetype-dev, msys2: freetype, symbols: '^FT_', link: freetype, headers: [ft2build.h, freetype/], names: [Freetype]}
gflags: {name: gflags, packages: libgflags-dev gflags-devel gflags gflags gflags gflags gflags-dev, msys2: gflags, prefix: '^gflags::|^google::(FlagRegisterer|ParseCommandLine|SetUsageMessage|ShowUsage|SetCommandLineOption)', link: gflags, names: [gflags]}
gl: {name: OpenGL, packages: libgl-dev mesa-libGL-devel libglvnd - libgl-devel - mesa-dev, symbols: '^gl[A-Z][A-Za-z0-9]*[a-z0-9D]$', link: GL, names: [OpenGL], only: linux}
glew: {name: GLEW, packages: libglew-dev glew-devel glew glew glew glew glew-dev, msys2: glew, symbols: '^glew', prefix: '^__(glew|GLEW)', link: GLEW, names: [GLEW]}
glfw: {name: GLFW, packages: libglfw3-dev glfw-devel glfw glfw glfw glfw3 glfw-dev, msys2: glfw, symbols: '^glfw', link: glfw, names: [glfw3]}
glib: {name: GLib, packages: libglib2.0-dev glib2-devel glib2 glib glib glib glib-dev, msys2: glib2, symbols: '^g_(object|type|signal|main|str|hash|list|malloc|free|log|thread|mutex)', headers: [glib.h, glib-object.h, glib/, gio/], names: [GLIB2, GLib]}
glm: {name: GLM, packages: libglm-dev glm-devel glm glm glm glm glm-dev, msys2: glm, names: [glm]}
glog: {name: glog, packages: libgoogle-glog-dev glog-devel google-glog glog glog glog glog-dev, msys2: glog, prefix: '^google::(LogMessage|InitGoogleLogging|base::CheckOp|InstallFailure|ErrnoLogMessage)', link: glog, names: [glog]}
glu: {name: GLU, packages: libglu1-mesa-dev mesa-libGLU-devel glu - libglu - glu-dev, symbols: '^glu[A-Z]', link: GLU, only: linux}
glut: {name: GLUT, packages: freeglut3-dev freeglut-devel freeglut freeglut freeglut freeglut freeglut-dev, msys2: freeglut, read: libglut-dev, symbols: '^glut[A-Z]', link: glut, names: [GLUT]}
gmp: {name: GMP, packages: libgmp-dev gmp-devel gmp gmp gmp gmp gmp-dev, msys2: gmp, prefix: '^__gmp[znqf]?_', link: gmp, names: [GMP]}
gnutls: {name: GnuTLS, packages: libgnutls28-dev gnutls-devel gnutls gnutls gnutls libgnutls gnutls-dev, msys2: gnutls, prefix: '^gnutls_', link: gnutls, names: [GnuTLS]}
grpc: {name: gRPC, packages: libgrpc++-dev grpc-devel grpc grpc libgrpc grpc grpc-dev, msys2: grpc, prefix: '^grpc::', link: grpc++, names: [gRPC]}
gsl: {name: the GNU Scientific Library, packages: libgsl-dev gsl-devel gsl gsl gsl gsl gsl-dev, msys2: gsl, prefix: '^gsl_', link: gsl, names: [GSL]}
gstreamer: {name: GStreamer, packages: libgstreamer1.0-dev gstreamer1-devel gstreamer gstreamer gstreamer gstreamer gstreamer-dev, symbols: '^gst_(init|element|pipeline|bus|parse|object|caps|buffer|bin|pad)', headers: [gst/gst.h], names: [GStreamer]}
gtest: {name: GoogleTest, packages: libgtest-dev gtest-devel gtest googletest gtest gtest gtest-dev, msys2: gtest, prefix: '^testing::(Test|UnitTest|InitGoogleTest|Message|AssertionSuccess|internal::(AssertHelper|MakeAndRegister|GetTestTypeId|EqFailure))', link: gtest, names: [GTest]}
gtk3: {name: GTK 3, packages: libgtk-3-dev gtk3-devel gtk3 gtk+3 gtk3 gtk3 gtk+3.0-dev, msys2: gtk3, prefix: '^gtk_', headers: [gtk/gtk.h], names: [GTK3]}
hdf5: {name: HDF5, packages: libhdf5-dev hdf5-devel hdf5 hdf5 hdf5 hdf5 hdf5-dev, msys2: hdf5, prefix: '^H5(::|[A-Z]{1,2}[a-z_]|open|check)', headers: [hdf5.h, hdf5_hl.h, H5Cpp.h, H5public.h], names: [HDF5, hdf5_hl]}
icu: {name: ICU, packages: libicu-dev libicu-devel icu icu4c icu icu icu-dev, msys2: icu, prefix: '^icu_\d+::|^u(cnv|col|loc|brk)?_\w+_\d\d$', names: [ICU]}
jemalloc: {name: jemalloc, packages: libjemalloc-dev jemalloc-devel jemalloc jemalloc jemalloc jemalloc jemalloc-dev, symbols: '^(mallctl|[mrd]allocx)', link: jemalloc, names: [JeMalloc]}
jpeg: {name: libjpeg, packages: libjpeg-dev libjpeg-turbo-devel libjpeg-turbo jpeg-turbo libjpeg-turbo libjpeg-turbo libjpeg-turbo-dev, msys2: libjpeg-turbo, read: libjpeg62-turbo-dev, symbols: '^jpeg_', link: jpeg, names: [JPEG]}
json: {name: nlohmann's JSON library, packages: nlohmann-json3-dev json-devel nlohmann-json nlohmann-json nlohmann_json nlohmann-json nlohmann-json, msys2: nlohmann-json, names: [nlohmann_json]}
jsoncpp: {name: JsonCpp, packages: libjsoncpp-dev jsoncpp-devel jsoncpp jsoncpp jsoncpp jsoncpp jsoncpp-dev, msys2: jsoncpp, symbols: '^Json::', link: jsoncpp, headers: [json/json.h], names: [jsoncpp]}
krb5: {name: Kerberos, packages: libkrb5-dev krb5-devel krb5 krb5 krb5 krb5 krb5-dev, prefix: '^(gss|krb5)_', headers: [gssapi/, krb5.h]}
ldap: {name: OpenLDAP, packages: libldap2-dev openldap-devel libldap openldap openldap openldap openldap-dev, read: libldap-dev, symbols: '^ldap_', link: ldap}
leveldb: {name: LevelDB, packages: libleveldb-dev leveldb-devel leveldb leveldb leveldb leveldb leveldb-dev, prefix: '^leveldb::', link: leveldb, names: [LevelDB]}
lmdb: {name: LMDB, packages: liblmdb-dev lmdb-devel lmdb lmdb lmdb lmdb lmdb-dev, symbols: '^mdb_', link: lmdb, names: [LMDB]}
lz4: {name: LZ4, packages: liblz4-dev lz4-devel lz4 lz4 lz4-c lz4 lz4-dev, msys2: lz4, symbols: '^LZ4', link: lz4, names: [LZ4]}
lzma: {name: liblzma, packages: liblzma-dev xz-devel xz xz xz liblzma xz-dev, msys2: xz, symbols: '^lzma_', link: lzma, names: [LibLZMA]}
mpfr: {name: MPFR, packages: libmpfr-dev mpfr-devel mpfr mpfr mpfr mpfr mpfr-dev, msys2: mpfr, prefix: '^mpfr_', link: mpfr, names: [MPFR]}
mpi: {name: MPI, packages: libopenmpi-dev openmpi-devel openmpi open-mpi openmpi mpi openmpi-dev, prefix: '^(MPI_[A-Z][a-z]|ompi_)', link: mpi, headers: [mpi.h], names: [MPI]}
mysql: {name: the MySQL client library, packages: default-libmysqlclient-dev mariadb-connector-c-devel mariadb-libs mysql-client mysql-devel libmysql mariadb-dev, read: libmariadb-dev libmariadb-dev-compat, symbols: '^mysql_', link: mysqlclient, headers: [mysql.h, mysql/], names: [MySQL]}
ncurses: {name: ncurses, packages: libncurses-dev ncurses-devel ncurses ncurses ncurses ncurses ncurses-dev, msys2: ncurses, symbols: '^(initscr|endwin|stdscr|w(refresh|getch|move|addn?str)|(mv)?w?printw|t(get(ent|num|str|flag)|puts|goto|igetnum)|setupterm|(set|del)_curterm|cbreak|noecho|keypad|curs_set)$', link: ncurses, names: [Curses]}
netcdf: {name: netCDF, packages: libnetcdf-dev netcdf-devel netcdf netcdf libnetcdf netcdf-c netcdf-dev, msys2: netcdf, symbols: '^nc_(open|close|create|inq|get|put|def|strerror)', link: netcdf, names: [netCDF]}
numa: {name: libnuma, packages: libnuma-dev numactl-devel numactl - libnuma numactl numactl-dev, symbols: '^numa_|^mbind$|et_mempolicy$', link: numa, names: [Numa], only: linux}
openal: {name: OpenAL, packages: libopenal-dev openal-soft-devel openal openal-soft openal-soft openal-soft openal-soft-dev, msys2: openal, symbols: '^alc?[A-Z]', link: openal, names: [OpenAL]}
opencl: {name: OpenCL, packages: ocl-icd-opencl-dev ocl-icd-devel ocl-icd - ocl-icd opencl opencl-dev, read: ocl-icd-opencl-dev ocl-icd-libopencl1, symbols: '^cl[A-Z]', link: OpenCL, headers: [CL/], names: [OpenCL]}
pcap: {name: libpcap, packages: libpcap-dev libpcap-devel libpcap libpcap libpcap libpcap libpcap-dev, read: libpcap0.8-dev, symbols: '^pcap_', link: pcap, names: [PCAP]}
pcre: {name: PCRE, packages: libpcre3-dev pcre-devel pcre pcre pcre pcre pcre-dev, left_debian: true, symbols: '^pcre_', link: pcre, names: [PCRE]}
pcre2: {name: PCRE2, packages: libpcre2-dev pcre2-devel pcre2 pcre2 pcre2 pcre2 pcre2-dev, msys2: pcre2, symbols: '^pcre2_', link: pcre2-8, names: [PCRE2]}
png: {name: libpng, packages: libpng-dev libpng-devel libpng libpng libpng libpng libpng-dev, msys2: libpng, symbols: '^png_', link: png, names: [PNG]}
portaudio: {name: PortAudio, packages: portaudio19-dev portaudio-devel portaudio portaudio portaudio portaudio portaudio-dev, msys2: portaudio, symbols: '^Pa_', link: portaudio, names: [PortAudio]}
postgresql: {name: PostgreSQL's client library, packages: libpq-dev libpq-devel postgresql-libs libpq libpq libpq libpq-dev, symbols: '^PQ[a-z]', link: pq, headers: [libpq-fe.h, pg_config.h], names: [PostgreSQL]}
pulse: {name: PulseAudio, packages: libpulse-dev pulseaudio-libs-devel libpulse pulseaudio pulseaudio-client - pulseaudio-dev, symbols: '^pa_(simple|context|stream|mainloop)_', link: pulse, names: [PulseAudio]}
pybind11: {name: pybind11, packages: pybind11-dev pybind11-devel pybind11 pybind11 pybind11 pybind11 py3-pybind11-dev, msys2: pybind11, names: [pybind11]}
qt5: {name: Qt 5, packages: qtbase5-dev qt5-qtbase-devel qt5-base qt@5 qt-main qt5-base qt5-qtbase-dev, msys2: qt5-base, names: [Qt5]}
qt6: {name: Qt 6, packages: qt6-base-dev qt6-qtbase-devel qt6-base qt qt6-main qtbase qt6-qtbase-dev, msys2: qt6-base, names: [Qt6]}
readline: {name: Readline, packages: libreadline-dev readline-devel readline readline readline readline readline-dev, msys2: readline, symbols: '^(rl_|readline$|(add|read|write|using)_history$)', link: readline, names: [Readline]}
sasl: {name: Cyrus SASL, packages: libsasl2-dev cyrus-sasl-devel libsasl cyrus-sasl cyrus-sasl - cyrus-sasl-dev, symbols: '^sasl_', link: sasl2}
sdl2: {name: SDL 2, packages: libsdl2-dev SDL2-devel sdl2 sdl2 sdl2 sdl2 sdl2-dev, msys2: SDL2, symbols: '^SDL_', link: SDL2, headers: [SDL.h], names: [SDL2]}
snappy: {name: Snappy, packages: libsnappy-dev snappy-devel snappy snappy snappy snappy snappy-dev, msys2: snappy, prefix: '^snappy(::|_)', link: snappy, names: [Snappy]}
sndfile: {name: libsndfile, packages: libsndfile1-dev libsndfile-devel libsndfile libsndfile libsndfile libsndfile libsndfile-dev, msys2: libsndfile, symbols: '^sf_', link: sndfile, names: [SndFile]}
sodium: {name: libsodium, packages: libsodium-dev libsodium-devel libsodium libsodium libsodium libsodium libsodium-dev, msys2: libsodium, symbols: '^sodium_|^randombytes_', link: sodium}
spdlog: {name: spdlog, packages: libspdlog-dev spdlog-devel spdlog spdlog spdlog spdlog spdlog-dev, msys2: spdlog, prefix: '^spdlog::', link: spdlog, names: [spdlog]}
sqlite: {name: SQLite, packages: libsqlite3-dev sqlite-devel sqlite sqlite libsqlite sqlite3 sqlite-dev, msys2: sqlite3, symbols: '^sqlite3_', link: sqlite3, names: [SQLite3]}
suitesparse: {name: SuiteSparse, packages: libsuitesparse-dev suitesparse-devel suitesparse suite-sparse suitesparse suitesparse suitesparse-dev, msys2: suitesparse, symbols: '^cholmod_', headers: [cholmod.h, umfpack.h], names: [SuiteSparse, CHOLMOD]}
systemd: {name: libsystemd, packages: libsystemd-dev systemd-devel systemd-libs - libsystemd libsystemd -, symbols: '^sd_(bus|journal|notify|listen)', link: systemd, only: linux}
tbb: {name: oneTBB, packages: libtbb-dev tbb-devel onetbb tbb tbb-devel tbb onetbb-dev, msys2: tbb, prefix: '^tbb::', link: tbb, names: [TBB]}
tiff: {name: libtiff, packages: libtiff-dev libtiff-devel libtiff libtiff libtiff tiff tiff-dev, msys2: libtiff, symbols: '^_?TIFF', link: tiff, names: [TIFF]}
tirpc: {name: libtirpc, packages: libtirpc-dev libtirpc-devel libtirpc - libtirpc - libtirpc-dev, symbols: '^xdr(mem|stdio)?_', link: tirpc, headers: [rpc/rpc.h, rpc/xdr.h, rpc/types.h], only: linux}
udev: {name: libudev, packages: libudev-dev systemd-devel systemd-libs - libudev - eudev-dev, symbols: '^udev_', link: udev, names: [UDev], only: linux}
unwind: {name: libunwind, packages: libunwind-dev libunwind-devel libunwind - libunwind libunwind libunwind-dev, prefix: '^_UL?(x86_64|aarch64|arm|x86)_', link: unwind, names: [Unwind]}
usb: {name: libusb, packages: libusb-1.0-0-dev libusb1-devel libusb libusb libusb libusb libusb-dev, msys2: libusb, symbols: '^libusb_', link: usb-1.0, headers: [libusb.h], names: [LibUSB]}
uuid: {name: libuuid, packages: uuid-dev libuuid-devel util-linux-libs - libuuid libuuid util-linux-dev, symbols: '^uuid_', link: uuid, names: [UUID], only: linux}
uv: {name: libuv, packages: libuv1-dev libuv-devel libuv libuv libuv libuv libuv-dev, msys2: libuv, symbols: '^uv_', link: uv, names: [LibUV]}
vulkan: {name: Vulkan, packages: libvulkan-dev vulkan-loader-devel vulkan-devel vulkan-loader libvulkan-loader vulkan vulkan-loader-dev, msys2: vulkan-devel, symbols: '^vk[A-Z]', link: vulkan, names: [Vulkan]}
wayland: {name: Wayland, packages: libwayland-dev wayland-devel wayland - wayland wayland wayland-dev, symbols: '^wl_(display|proxy|egl)_', names: [Wayland], only: linux}
webp: {name: libwebp, packages: libwebp-dev libwebp-devel libwebp webp libwebp libwebp libwebp-dev, msys2: libwebp, symbols: '^WebP', link: webp, names: [WebP]}
x11: {name: Xlib, packages: libx11-dev libX11-devel libx11 libx11 xorg-libx11 - libx11-dev, symbols: '^X(kb)?[A-Z][a-z]', link: X11, names: [X11]}
xcb: {name: XCB, packages: libxcb1-dev libxcb-devel libxcb libxcb libxcb - libxcb-dev, symbols: '^xcb_(connect|disconnect|flush|generate_id|get_setup|poll|wait)', link: xcb, names: [XCB]}
xcursor: {name: libXcursor, packages: libxcursor-dev libXcursor-devel libxcursor libxcursor xorg-libxcursor - libxcursor-dev, symbols: '^Xcursor', link: Xcursor}
xdo: {name: libxdo, packages: libxdo-dev libxdo-devel xdotool - - - xdotool-dev, symbols: '^xdo_', link: xdo, only: linux}
xext: {name: libXext, packages: libxext-dev libXext-devel libxext libxext xorg-libxext - libxext-dev, symbols: '^X(Shm|Shape|Sync)', link: Xext}
xi: {name: libXi, packages: libxi-dev libXi-devel libxi libxi xorg-libxi - libxi-dev, symbols: '^XI[A-Z]', link: Xi}
xinerama: {name: libXinerama, packages: libxinerama-dev libXinerama-devel libxinerama libxinerama xorg-libxinerama - libxinerama-dev, symbols: '^Xinerama', link: Xinerama}
xkbcommon: {name: libxkbcommon, packages: libxkbcommon-dev libxkbcommon-devel libxkbcommon libxkbcommon libxkbcommon libxkbcommon libxkbcommon-dev, symbols: '^xkb_', link: xkbcommon, names: [XKB]}
xrandr: {name: libXrandr, packages: libxrandr-dev libXrandr-devel libxrandr libxrandr xorg-libxrandr - libxrandr-dev, symbols: '^XRR', link: Xrandr}
xrender: {name: libXrender, packages: libxrender-dev libXrender-devel libxrender libxrender xorg-libxrender - libxrender-dev, symbols: '^XRender', link: Xrender}
xsm: {name: libSM, packages: libsm-dev libSM-devel libsm libsm xorg-libsm - libsm-dev, link: SM}
xt: {name: libXt, packages: libxt-dev libXt-devel libxt libxt xorg-libxt - libxt-dev, symbols: '^Xt[A-Z]', link: Xt}
xxf86vm: {name: libXxf86vm, packages: libxxf86vm-dev libXxf86vm-devel libxxf86vm libxxf86vm xorg-libxxf86vm - libxxf86vm-dev, symbols: '^XF86VidMode', link: Xxf86vm}
xml2: {name: libxml2, packages: libxml2-dev libxml2-devel libxml2 libxml2 libxml2-devel libxml2 libxml2-dev, msys2: libxml2, symbols: '^xml[A-Z]', link: xml2, headers: [libxml/], names: [LibXml2]}
xslt: {name: libxslt, packages: libxslt1-dev libxslt-devel libxslt libxslt libxslt libxslt libxslt-dev, msys2: libxslt, symbols: '^xslt[A-Z]', link: xslt, names: [LibXslt]}
yaml: {name: LibYAML, packages: libyaml-dev libyaml-devel libyaml libyaml yaml libyaml yaml-dev, msys2: libyaml, symbols: '^yaml_', link: yaml}
yaml-cpp: {name: yaml-cpp, packages: libyaml-cpp-dev yaml-cpp-devel yaml-cpp yaml-cpp yaml-cpp yaml-cpp yaml-cpp-dev, msys2: yaml-cpp, prefix: '^YAML::(Load|Node|Emitter|detail|Exception|Bad|Invalid|Parser)', link: yaml-cpp, names: [yaml-cpp]}
zmq: {name: ZeroMQ, packages: libzmq3-dev zeromq-devel zeromq zeromq zeromq zeromq zeromq-dev, msys2: zeromq, symbols: '^zmq_', link: zmq, names: [ZeroMQ, ZMQ]}
zstd: {name: Zstandard, packages: libzstd-dev libzstd-devel zstd zstd zstd zstd zstd-dev, msys2: zstd, symbols: '^ZSTD_', link: zstd, names: [zstd]}
