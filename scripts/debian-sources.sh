# shellcheck shell=bash
# Functions that fetch Debian's source packages. They keep their files in the folder $work, and leave the system's own
# lists as they are.

apt_options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=${work:?}/apt/sources"
  -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)")

# Reads the machine's own apt sources as sources of source packages, once.
read_apt_lists() {
  [ ! -d "$work/apt" ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This step takes Debian's source packages, and needs apt-get." >&2
    exit 1
  fi
  mkdir -p "$work/apt/sources" "$work/apt/lists/partial"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if [ -r "$list" ]; then
      sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/apt/sources/${list##*/}"
    fi
  done
  # Not every source offers source packages. The download says if one cannot be had.
  apt-get "${apt_options[@]}" update 2>/dev/null || true
}

# Prints the versions of a source package, newest first.
source_versions() { apt-cache "${apt_options[@]}" madison "$1" | awk '{ print $3 }' | sort -ruV; }

# Takes the arguments of `apt-get source`, and works in the current folder.
get_source() { apt-get "${apt_options[@]}" source "$@"; }
