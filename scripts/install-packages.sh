#!/bin/sh
# Installs the Debian or Ubuntu packages that each named group lacks.
# On another system it lists them and lets the build try.
set -eu

mingw="g++-mingw-w64-x86-64-posix"
packages=""
for group in "$@"; do
  case $group in
    build)
      # ccache is here from the start, because its arrival changes every command and so rebuilds everything.
      packages="$packages g++ ccache cmake ninja-build python3"
      packages="$packages libcadical-dev libgmp-dev libisl-dev libpugixml-dev nlohmann-json3-dev rapidjson-dev"
      packages="$packages libasmjit-dev libminizip-dev libseccomp-dev libstb-dev libutf8proc-dev zlib1g-dev"
      ;;
    test) packages="$packages libgtest-dev libgmock-dev librapidcheck-dev strace" ;;
    lint) packages="$packages git clang-format-16 clang-tidy-16 flake8 mypy shellcheck $mingw" ;;
    fuzz) packages="$packages clang-16 libclang-rt-16-dev llvm-16" ;;
    dist) packages="$packages $mingw file git" ;;
    wine) packages="$packages git wine wine64" ;;
    cross) packages="$packages bzip2 dpkg-dev fonts-katex m4 xz-utils" ;;
    browser)
      command -v chromium >/dev/null || packages="$packages chromium"
      command -v firefox-esr >/dev/null || command -v firefox >/dev/null || packages="$packages firefox-esr"
      ;;
    bench) packages="$packages spin time" ;;
    *) echo "usage: $0 build|test|lint|fuzz|dist|wine|cross|browser|bench..." >&2; exit 2 ;;
  esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu. jugada needs this system's equivalents of:$packages" >&2
  exit 0
fi

missing=""
for package in $packages; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=""
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 1
  fi
  as_root=sudo
fi

echo "Installing:$missing"
# One broken source among many is no reason to stop: the install says if a package cannot be had.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # The list is meant to split into words.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
