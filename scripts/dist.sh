#!/usr/bin/env bash
# Makes the release's files in build/dist. Requires `make studio`, whose page both binaries embed.
set -euo pipefail
cd "$(dirname "$0")/.."

jobs=${JOBS:-$(nproc)}
libraries=${XDG_CACHE_HOME:-$HOME/.cache}/jugada/windows-$(x86_64-w64-mingw32-g++-posix -dumpversion | cut -d- -f1)
version=$(build/jugada --version | cut -d' ' -f2)

if ! file build/jugada | grep -q 'statically linked'; then
  echo "build/jugada is not static. Run 'make clean', or configure with -DJUGADA_STATIC=ON." >&2
  exit 1
fi
cmake --build build -j "$jobs" --target man_pages

scripts/cross-libraries.sh windows "$libraries"
cmake -S . -B build/windows -G Ninja --log-level=WARNING --toolchain cmake/Windows.cmake \
  "-DCMAKE_FIND_ROOT_PATH=$libraries" "-DCMAKE_PREFIX_PATH=$libraries" "-DJUGADA_STUDIO_PAGE=$PWD/build/studio.html"
cmake --build build/windows -j "$jobs" --target jugada

rm -rf build/dist
cpack --config build/CPackConfig.cmake -B build/dist -G 'TGZ;DEB' >/dev/null
cpack --config build/windows/CPackConfig.cmake -B build/dist -G ZIP >/dev/null
rm -rf build/dist/_CPack_Packages
cp build/studio.html "build/dist/jugada-$version-studio.html"
(cd build/dist && sha256sum jugada* >SHA256SUMS)
ls -1 build/dist/*
