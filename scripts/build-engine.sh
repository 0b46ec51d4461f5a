#!/usr/bin/env bash
# Builds the commands as WebAssembly, into build/wasm. Further arguments go to CMake.
# Emscripten and the libraries built with it are kept in the user's cache folder.
set -euo pipefail
cd "$(dirname "$0")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/jugada
version=4.0.9

emcc_version() { emcc -dumpversion 2>/dev/null || true; }
has_recent_emcc() { [[ $(emcc_version) =~ ^([0-9]+)\. ]] && [ "${BASH_REMATCH[1]}" -ge "${version%%.*}" ]; }

if ! has_recent_emcc; then
  if [ ! -x "$cache/emscripten/bin/emcc" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "The studio needs Emscripten ${version%%.*} or later. Put its emcc on PATH, or install micromamba," \
        "with which this script gets it from conda-forge." >&2
      exit 1
    fi
    echo "Installing Emscripten $version (2 GB) into $cache"
    micromamba create --yes --quiet --prefix "$cache/emscripten" --override-channels --channel conda-forge \
      "emscripten=$version"
  fi
  export CONDA_PREFIX=$cache/emscripten PATH=$cache/emscripten/bin:$PATH
fi

# The 64-bit numbers that serve as indices are all bounded by the size of a table.
export EMCC_CFLAGS=-Wno-shorten-64-to-32
libraries=$cache/wasm-$(emcc_version)
scripts/cross-libraries.sh wasm "$libraries"
emcmake cmake -S . -B build/wasm -G Ninja --log-level=WARNING "-DCMAKE_FIND_ROOT_PATH=$libraries" \
  "-DCMAKE_PREFIX_PATH=$libraries" "$@" >/dev/null

# The page shows all that is in build/wasm/licences. Debian's notices name the GNU licences and leave their texts out.
cp -r "$libraries/licences" build/wasm
cp "$libraries/built/gmp" build/wasm/gmp.version
cp /usr/share/common-licenses/{LGPL-3,GPL-3} build/wasm/licences
cp /usr/share/doc/fonts-katex/copyright build/wasm/licences/katex-fonts
emscripten=$(em-config EMSCRIPTEN_ROOT)
cp "$emscripten/LICENSE" build/wasm/licences/emscripten
cp "$emscripten/system/lib/libc/musl/COPYRIGHT" build/wasm/licences/musl
for part in libcxx libcxxabi libunwind compiler-rt; do
  cp "$emscripten/system/lib/$part/LICENSE.TXT" "build/wasm/licences/$part"
done

cmake --build build/wasm -j "${JOBS:-$(nproc)}" --target engine -- -k 0
