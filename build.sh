#!/usr/bin/env bash
# Installs what is needed, then lets CMake do the building.
set -euo pipefail
shopt -s globstar nullglob
cd "$(dirname "$0")"

usage() {
  cat <<'END'
usage: ./build.sh COMMAND [ARGS]

  demo          build ferry with one target per back end, and try each
  test          build every target and run the tests; ARGS go to ctest
  conformance   run the long tests; ARGS go to ctest
  bench         time ferry beside clang-22 and cross GCC; ARGS choose rows by name
  package       build every target with every runtime, tune ferry, and leave a release in dist/
  retune        renew the profile and the list of LLVM's hot files
  lint          run clang-format, clang-tidy and shellcheck

The result is build/stage/bin/ferry, and build/tuned/bin/ferry if it is tuned.

  FERRY_TUNING     full, no-bolt or none (default: full for package and bench, else none)
  FERRY_CACHE      where downloads and built libraries are kept (default ~/.cache/ferry)
  FERRY_TARBALLS   a folder of files that stand in for downloads
END
}

step() { printf '\n== %s\n' "$*"; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# LLVM 22 is only in Debian 12's security suite, which a system made by debootstrap lacks.
add_security_suite() {
  local file=/etc/apt/sources.list.d/bookworm-security.sources
  sysroots/mirror.sh bookworm-security >/dev/null && return
  if ! grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
    echo "build.sh: ferry builds on Debian 12 only" >&2
    exit 1
  fi
  step "Adding Debian's security suite to apt, in $file"
  printf '%s\n' 'Types: deb' 'URIs: http://deb.debian.org/debian-security' \
    'Suites: bookworm-security' 'Components: main' \
    'Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg' | as_root tee "$file"
}

# install_packages LIST...
install_packages() {
  local package missing=()
  while read -r package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done < <(grep -hv '^#' "$@" | sort -u)
  ((${#missing[@]} > 0)) || return 0
  add_security_suite
  step "Installing packages as root: ${missing[*]}"
  as_root apt-get update
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

# configure TARGETS TESTS CONFORMANCE [ALL_RUNTIMES]
configure() {
  local tuning=${FERRY_TUNING:-none}
  [[ $tuning == none ]] || install_packages packaging/tuning/packages.txt
  local cache=${FERRY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ferry}
  # With this, a new checkout does not compile LLVM's files again.
  local ccache="env;CCACHE_DIR=$cache/ccache;CCACHE_BASEDIR=$PWD;CCACHE_DEPEND=1;ccache"
  local options=(
    "-DFERRY_TARGETS=$1" "-DFERRY_TESTS=$2" "-DFERRY_CONFORMANCE=$3" "-DFERRY_ALL_RUNTIMES=${4:-OFF}"
    "-DFERRY_TUNING=$tuning" "-DFERRY_CACHE=$cache" "-DFERRY_TARBALLS=${FERRY_TARBALLS:-}"
    "-DCMAKE_C_COMPILER_LAUNCHER=$ccache" "-DCMAKE_CXX_COMPILER_LAUNCHER=$ccache"
  )
  [[ $(cat build/options 2>/dev/null) != "${options[*]}" || ! -d $cache/sources ]] || return 0
  step "Configuring, and fetching sources"
  rm -f build/options
  CC=clang-22 CXX=clang++-22 cmake -S . -B build -G Ninja "${options[@]}"
  echo "${options[*]}" >build/options
}

# build [TARGET]
build() {
  step "Building"
  cmake --build build --parallel "$(nproc)" --target "${1:-all}"
}

run_tests() {
  step "Testing"
  ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

command=${1:-}
shift || true
case $command in
demo)
  install_packages packages.txt
  FERRY_TUNING=none configure \
    "aarch64-linux-musl;armv7-linux-musleabihf;mipsel-linux-muslsf;amdgcn-amd-amdhsa" OFF OFF
  build
  step "Trying each target"
  test/demo/demo.sh build/stage/bin/ferry build/demo
  ;;
test)
  install_packages packages.txt test/**/packages.txt
  configure all ON OFF
  build
  run_tests "$@"
  ;;
conformance)
  install_packages packages.txt test/**/{,conformance-}packages.txt
  configure all ON ON
  build
  run_tests --label-regex conformance "$@"
  ;;
bench)
  install_packages packages.txt test/**/{,bench-}packages.txt
  FERRY_TUNING=${FERRY_TUNING:-full} configure all ON OFF
  build
  step "Timing"
  test/bench/bench.sh build "$@"
  ;;
package)
  install_packages packages.txt test/{,packaging/}packages.txt
  FERRY_TUNING=${FERRY_TUNING:-full} configure all OFF OFF ON
  build
  step "Packing"
  rm -rf dist build/dist
  packaging/make-dist.sh "$PWD/build" build/dist
  step "Checking the release"
  test/packaging/check-release.sh "$PWD/build" "$PWD/build/dist"
  mv build/dist dist
  ls -l dist
  ;;
retune)
  install_packages packages.txt
  FERRY_TUNING=no-bolt configure all OFF OFF
  build list-hot-sources
  build record-profile
  ;;
lint)
  install_packages packages.txt test/**/packages.txt .ci/packages.txt
  configure all ON OFF
  # Some of the headers are generated.
  build
  .ci/lint
  ;;
-h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
