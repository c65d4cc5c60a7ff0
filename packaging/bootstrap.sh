#!/usr/bin/env bash
# Installs what is missing, builds into build/release, and then does what was asked.
set -euo pipefail

usage() {
  cat <<'EOF'
Usage: packaging/bootstrap.sh ACTION [arguments]
  run         build the window, then open it
  test        build, then run the tests; no display is needed
  build       build the window and the command line
  tools       only install what .ci/run needs on top of these
  sanitizers  only install what .ci/harden needs on top of these
  windows     only install what .ci/windows needs on top of these
  portable    only install what packaging/portable.sh needs on top of these
  bare-root   only install what .ci/portable needs on top of that
  inspect     only install the tools for driving, picturing and timing the programs
EOF
}

build_packages=(
  build-essential cmake ninja-build ccache
  qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
  qt6-qpa-plugins qt6-translations-l10n libqt6opengl6-dev libgl-dev
  fonts-dejavu-core fonts-open-sans fonts-noto-cjk
  libhwy-dev libtbb-dev libeigen3-dev libboost-dev libicu-dev libsqlite3-dev libsqlitecpp-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev libexpected-dev libxxhash-dev
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
)
test_packages=(parallel)
tool_packages=(git clang-format-19 clang-tidy-22 shellcheck
  dpkg-dev file lintian appstream desktop-file-utils)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
windows_packages=(g++-mingw-w64-x86-64-posix clang-19 lld-19 llvm-19 wine wine64 nsis
  dpkg-dev icu-devtools tcl unzip jq)
portable_packages=(patchelf qt6-xdgdesktopportal-platformtheme)
bare_root_packages=(debootstrap bubblewrap xvfb xauth xdotool)
inspect_packages=(xvfb xauth openbox xdotool xclip imagemagick poppler-utils
  time hyperfine linux-perf mold)

install() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not a Debian system. Install your system's equivalents of these, if you have not:"
    printf '  %s\n' "$@"
    echo "Plain CMake works too: cmake --preset release && cmake --build --preset release"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

build() {
  (cd "$root" && cmake --preset release && cmake --build --preset release --parallel "$cores" "$@")
}

action=${1:-}
shift || true
case $action in
  run)
    install "${build_packages[@]}"
    build --target strategy-explorer
    program=strategy-explorer
    [[ $OSTYPE != darwin* ]] || program="Strategy Explorer.app/Contents/MacOS/Strategy Explorer"
    exec "$root/build/release/bin/$program" "$@"
    ;;
  test)
    install "${build_packages[@]}" "${test_packages[@]}"
    build
    cd "$root" && ctest --preset release --parallel "$cores" "$@"
    ;;
  build)
    install "${build_packages[@]}"
    build --target strategy-explorer strategy-explorer-cli
    ;;
  tools)
    install "${build_packages[@]}" "${test_packages[@]}" "${tool_packages[@]}"
    ;;
  sanitizers)
    install "${build_packages[@]}" "${test_packages[@]}" "${sanitizer_packages[@]}"
    ;;
  windows)
    install "${build_packages[@]}" "${windows_packages[@]}"
    ;;
  portable)
    install "${build_packages[@]}" "${portable_packages[@]}"
    ;;
  bare-root)
    install "${bare_root_packages[@]}"
    ;;
  inspect)
    install "${inspect_packages[@]}"
    ;;
  -h | --help)
    usage
    ;;
  *)
    usage >&2
    exit 2
    ;;
esac
