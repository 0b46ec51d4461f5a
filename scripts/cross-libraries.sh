#!/usr/bin/env bash
# Builds the libraries that jugada links, for a target that Debian has no packages for, from Debian's source packages.
#
#   cross-libraries.sh wasm|windows PREFIX
#
# The target's compiler must be on PATH. A library that PREFIX already has is not built again, and
# PREFIX/built/NAME holds its version.
set -euo pipefail

target=$1
prefix=$2
jobs=${JOBS:-$(nproc)}
case $target in
  wasm)
    export CC=emcc CXX=em++ AR=emar RANLIB=emranlib NM=emnm CFLAGS="-O2" CXXFLAGS="-O2 -fwasm-exceptions"
    # The configuration links its trials, and conda-forge's Binaryen fails on any link above -O1.
    configure=(emconfigure ./configure --host=none-unknown-linux CFLAGS=-O1 CXXFLAGS=-O1)
    ;;
  windows)
    host=x86_64-w64-mingw32
    export CC=$host-gcc-posix CXX=$host-g++-posix AR=$host-ar RANLIB=$host-ranlib CFLAGS="-O2" CXXFLAGS="-O2"
    configure=(./configure "--host=$host")
    ;;
  *) echo "usage: $0 wasm|windows PREFIX" >&2; exit 2 ;;
esac
configure+=("--prefix=$prefix" --disable-shared)
make=(make -j "$jobs" "CFLAGS=$CFLAGS" "CXXFLAGS=$CXXFLAGS")

mkdir -p "$prefix/include" "$prefix/lib" "$prefix/built" "$prefix/licences"
work=$(mktemp -d)

# shellcheck source=scripts/debian-sources.sh
. "$(dirname "$0")/debian-sources.sh"

# The newest version that can be had: a mirror may list one whose files it lacks.
unpack() {
  for version in $(source_versions "$1"); do
    if get_source "$1=$version"; then
      echo "$1=$version" >"$work/$1.version"
      return
    fi
    echo "The source of $1 $version cannot be had." >&3
  done
  echo "No apt source offers the source of $1." >&3
  return 1
}

# archive NAME COMPILER-COMMAND... -- FILES...
archive() {
  local name=$1 command=()
  shift
  while [ "$1" != -- ]; do command+=("$1"); shift; done
  shift
  mkdir "objects-$name"
  realpath -z "$@" | (cd "objects-$name" && xargs -0 -n 1 -P "$jobs" "${command[@]}" -c)
  "$AR" rcs "$prefix/lib/lib$name.a" "objects-$name"/*.o
}

build_gmp() {
  # Debian leaves the manual out, though the configuration names it; and make must not try to generate that again.
  mkdir -p doc && printf 'all install:\n' >doc/Makefile.in
  touch aclocal.m4 configure config.in
  find . -name Makefile.in -exec touch {} +
  # No assembly: WebAssembly has none, and the Windows binary must run on any x86-64.
  CC_FOR_BUILD=gcc "${configure[@]}" --enable-cxx --disable-assembly
  "${make[@]}" install
}

build_isl() {
  "${configure[@]}" --with-int=imath-32 --disable-dependency-tracking
  "${make[@]}" gitversion.h libisl.la
  make install-libLTLIBRARIES install-pkgincludeHEADERS install-nodist_pkgincludeHEADERS
}

build_cadical() {
  # shellcheck disable=SC2046,SC2086 # The flags and the file names are meant to split into words.
  archive cadical "$CXX" $CXXFLAGS -DNDEBUG -DNBUILD -DQUIET -DNUNLOCKED -- \
    $(find src -name '*.cpp' ! -name cadical.cpp ! -name mobical.cpp)
  cp src/cadical.hpp "$prefix/include"
}

build_pugixml() {
  # shellcheck disable=SC2086
  archive pugixml "$CXX" $CXXFLAGS -DNDEBUG -- src/pugixml.cpp
  cp src/pugi*.hpp "$prefix/include"
}

build_zlib() {
  archive z "$CC" "$CFLAGS" -w -- adler32.c compress.c crc32.c deflate.c inf{back,fast,late,trees}.c trees.c zutil.c
  archive minizip "$CC" "$CFLAGS" -w "-I$PWD" -DNOCRYPT -DNOUNCRYPT -- contrib/minizip/{ioapi,unzip,zip}.c
  mkdir -p "$prefix/include/minizip"
  cp zlib.h zconf.h "$prefix/include"
  cp contrib/minizip/{ioapi,unzip,zip}.h "$prefix/include/minizip"
}

build_libstb() {
  archive stb "$CC" "$CFLAGS" -DSTB_IMAGE_WRITE_IMPLEMENTATION -x c -- stb_image_write.h
  mkdir -p "$prefix/include/stb"
  cp stb_image_write.h "$prefix/include/stb"
}

build_utf8proc() {
  archive utf8proc "$CC" "$CFLAGS" -DUTF8PROC_STATIC -- utf8proc.c
  cp utf8proc.h "$prefix/include"
}

build_nlohmann-json3() {
  cp -r single_include/nlohmann "$prefix/include"
}

build_rapidjson() {
  cp -r include/rapidjson "$prefix/include"
}

for package in gmp isl cadical pugixml zlib libstb utf8proc nlohmann-json3 rapidjson; do
  [ ! -s "$prefix/built/$package" ] || continue
  echo "Building $package for $target, once, into $prefix"
  read_apt_lists
  mkdir "$work/$package"
  # A subshell that is tested would ignore `set -e`, so it runs apart and is waited for.
  (
    cd "$work/$package"
    unpack "$package"
    cd ./*/
    cp debian/copyright "$prefix/licences/$package"
    "build_$package"
  ) 3>&2 >"$work/log" 2>&1 &
  if ! wait $!; then
    tail -n 30 "$work/log" >&2
    echo "Could not build $package for $target. The attempt is in $work." >&2
    exit 1
  fi
  mv "$work/$package.version" "$prefix/built/$package"
done
rm -rf "$work"
