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

# The LGPL lets a static program be passed on together with the means to link it again: its own source, and that of
# each LGPL library in the very version that it holds.
work=$(mktemp -d)
# shellcheck source=scripts/debian-sources.sh
. scripts/debian-sources.sh
read_apt_lists
sources=jugada-$version-sources
mkdir "$work/$sources"
git ls-files -z | tar --null --files-from=- --transform="s,^,jugada-$version/,S" -czf "$work/$sources/jugada-$version.tar.gz"
for package in $(dpkg-query -W -f '${source:Package}=${source:Version}\n' libgmp-dev libc6-dev libseccomp-dev |
  cat - build/wasm/gmp.version "$libraries/built/gmp" | sort -u); do
  if ! (cd "$work/$sources" && get_source --download-only "$package"); then
    echo "The source of $package cannot be had, and the release must hold it. Upgrade the package, and build again." >&2
    rm -r build/dist
    exit 1
  fi
done
cp THIRD_PARTY.md "$work/$sources"
tar -C "$work" -cf "build/dist/$sources.tar" "$sources"
rm -rf "$work"

(cd build/dist && sha256sum jugada* >SHA256SUMS)
ls -1 build/dist/*
