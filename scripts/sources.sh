# shellcheck shell=bash
# Libraries built from source, pinned by version and checksum. Sourced by build.sh.
#
# Debian takes them from its own mirror's source packages, which closed networks can reach.
# Other systems clone the same versions from their makers.

# name | Debian source package | upstream tarball | SHA-256 | maker's repository | tag | paths to unpack
SOURCES='
zlib|zlib|zlib_1.3.dfsg+really1.3.1.orig.tar.gz|60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb|madler/zlib|v1.3.1|
png|libpng1.6|libpng1.6_1.6.48.orig.tar.gz|b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0|pnggroup/libpng|v1.6.48|
jpeg|libjpeg-turbo|libjpeg-turbo_2.1.5.orig.tar.gz|254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c|libjpeg-turbo/libjpeg-turbo|2.1.5|
zip|libzip|libzip_1.11.3.orig.tar.xz|9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b|nih-at/libzip|v1.11.3|
exif|libexif|libexif_0.6.25.orig.tar.gz|ee0795432c20d2fdb2a8a579dd6fc0e19d402e36f14f42c03ab60d2345950f09|libexif/libexif|v0.6.25|
utf8proc|utf8proc|utf8proc_2.9.0.orig.tar.gz|18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1|JuliaStrings/utf8proc|v2.9.0|
stb|libstb|libstb_0.0~git20241109.5c20573+ds.orig.tar.xz|a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74|nothings/stb|5c205738c191bcb0abc65c4febfa9bd25ff35234|
spectra|spectra|spectra_1.1.0.orig.tar.gz|d29671e3d1b8036728933cadfddb05668a3cd6133331e91fc4535a9b85bedc79|yixuan/spectra|v1.1.0|
imgui|imgui|imgui_1.90.1+ds.orig.tar.xz|ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c|ocornut/imgui|v1.90.1|
sdl|libsdl2|libsdl2_2.32.4+dfsg.orig.tar.gz|d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277|libsdl-org/SDL|release-2.32.4|
dlib|dlib|dlib_19.24.6+dfsg.orig.tar.bz2|bfe842a3990c9b8fbf5d393857407af63201b6a9e2ff074b8f265df16851e53d|davisking/dlib|v19.24.6|*/dlib/*
models|dlib|dlib_19.24.6+dfsg.orig-dlib-models.tar.bz2|b34daeba5365abb2461757f75f080ae7c3cf866a2bb2debbdd4b8327ea123fa7|davisking/dlib-models|master|*/shape_predictor_5_face_landmarks.dat*
'
LANDMARK_MODEL_SHA256=c4b1e9804792707d3a405c2c16a80a20269e6675021f64a41d30fffafbc41888

debian_mirror() {
  [[ -f /usr/share/keyrings/debian-archive-keyring.gpg ]] && grep -qx ID=debian /etc/os-release || return 0
  # shellcheck disable=SC2016 # apt expands this itself
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | grep -m1 '/debian/*$' || true
}

check_sum() {
  [[ $(cmake -E sha256sum "$1") == "$2 "* ]] || {
    rm -f "$1"
    fail "$(basename "$1") does not match its pinned checksum"
  }
}

# Debian's pool keeps a source package under its first letter, or under "lib" and the next one.
download_tarball() {
  local mirror=$1 package=$2 file=$3 shelf=${2:0:1}
  [[ $package != lib* ]] || shelf=${package:0:4}
  mkdir -p "$CACHE/downloads"
  [[ -f $CACHE/downloads/$file ]] ||
    quietly /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" download-file \
      "${mirror%/}/pool/main/$shelf/$package/$file" "$CACHE/downloads/$file"
}

unpack_source() {
  local name package file sum repository tag paths mirror
  IFS='|' read -r name package file sum repository tag paths <<<"$1"
  local folder="$CACHE/src/$name"
  say "Fetching $name"
  rm -rf "$folder"
  mkdir -p "$folder"
  mirror=$(debian_mirror)
  if [[ -n $mirror ]]; then
    download_tarball "$mirror" "$package" "$file"
    check_sum "$CACHE/downloads/$file" "$sum"
    tar -xf "$CACHE/downloads/$file" -C "$folder" --no-same-owner --strip-components=1 ${paths:+--wildcards "$paths"}
  else
    quietly git -C "$folder" init
    quietly git -C "$folder" fetch --depth 1 "https://github.com/$repository" "$tag"
    quietly git -C "$folder" checkout FETCH_HEAD
  fi
  case $name in
    zlib) # Debian leaves out the Windows files, and in wasm the shared library would also be named libz.a.
      sed -i.orig -e 's|win32/zlib1.rc||' -e 's/zlib zlibstatic PROPERTIES/zlibstatic PROPERTIES/' "$folder/CMakeLists.txt"
      ;;
    dlib) # libc++ has character traits for the standard character types only.
      sed -i.orig 's/using unichar = uint32/using unichar = char32_t/' "$folder/dlib/unicode/unicode.h"
      sed -i.orig 's/USE_DEFAULT_INT_SERIALIZATION_FOR(short)/& USE_DEFAULT_INT_SERIALIZATION_FOR(char32_t)/' "$folder/dlib/serialize.h"
      ;;
    models)
      local model="$folder/shape_predictor_5_face_landmarks.dat"
      [[ -f $model ]] || bzip2 -d "$model.bz2"
      check_sum "$model" "$LANDMARK_MODEL_SHA256"
      ;;
  esac
}

fetch_sources() {
  local name row
  for name in "$@"; do
    row=$(grep "^$name|" <<<"$SOURCES")
    once "src-$name" "$row" unpack_source "$row"
  done
}

install_library() {
  local platform=$1 name=$2 prefix="$CACHE/lib/$1" work="$CACHE/work/$1-$2" wrapper=(env)
  shift 2
  say "Building $name for $platform"
  [[ $platform == native ]] || wrapper=(env "CFLAGS=-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm" emcmake)
  rm -rf "$work"
  quietly "${wrapper[@]}" cmake -G Ninja -S "$CACHE/src/$name" -B "$work" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DCMAKE_POLICY_VERSION_MINIMUM=3.10 \
    -DCMAKE_POSITION_INDEPENDENT_CODE="$([[ $platform == native ]] && echo ON || echo OFF)" -DBUILD_SHARED_LIBS=OFF \
    -DZLIB_INCLUDE_DIR="$prefix/include" -DZLIB_LIBRARY="$prefix/lib/libz.a" "$@"
  quietly cmake --build "$work" --target install
  rm -rf "$work"
}

# library PLATFORM NAME CMAKE_OPTION...
library() { once "lib-$1-$2" "$* $(<"$CACHE/stamps/src-$2")" install_library "$@"; }

# The libraries that bring a CMake build of their own; cmake/Dependencies.cmake compiles the rest.
build_libraries() {
  local platform=$1 simd=ON
  fetch_sources zlib png jpeg zip exif utf8proc stb spectra imgui dlib models
  [[ $platform == native ]] || simd=OFF
  library "$platform" zlib -DZLIB_BUILD_EXAMPLES=OFF
  library "$platform" png -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF -DPNG_FRAMEWORK=OFF -DPNG_HARDWARE_OPTIMIZATIONS=$simd
  library "$platform" jpeg -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=$simd
  library "$platform" zip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
  if [[ $platform == wasm ]]; then
    fetch_sources sdl
    library wasm sdl -DSDL_{SHARED,TEST,AUDIO,RENDER,HAPTIC,SENSOR,POWER,HIDAPI,PTHREADS}=OFF
  fi
}
