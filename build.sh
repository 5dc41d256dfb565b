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
  packages      list the Debian packages that the command in ARGS needs

The result is build/stage/bin/ferry, and build/tuned/bin/ferry if it is tuned.

  FERRY_TUNING     full, no-bolt or none (default: full for package and bench, else none)
  FERRY_CACHE      where downloads and built libraries are kept (default ~/.cache/ferry)
  FERRY_TARBALLS   a folder of files that stand in for downloads
  FERRY_TESTED     the absolute path of another ferry for the tests to run
END
}

step() { printf '\n== %s\n' "$*"; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# LLVM 22 is only in Debian 12's security suite, which a system made by debootstrap lacks.
add_security_suite() {
  local file=/etc/apt/sources.list.d/bookworm-security.sources
  sysroots/fetch/mirror.sh bookworm-security >/dev/null && return
  if ! grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
    echo "build.sh: ferry builds on Debian 12 only" >&2
    exit 1
  fi
  step "Adding Debian's security suite to apt, in $file"
  printf '%s\n' 'Types: deb' 'URIs: http://deb.debian.org/debian-security' \
    'Suites: bookworm-security' 'Components: main' \
    'Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg' | as_root tee "$file"
}

# Prints the Debian packages that COMMAND needs.
packages_for() {
  local lists=(packages.txt)
  case $1 in
  demo | retune) ;;
  test | package) lists+=(test/**/packages.txt) ;;
  conformance | bench) lists+=(test/**/{,"$1"-}packages.txt) ;;
  lint) lists+=(test/**/packages.txt .ci/packages.txt) ;;
  *) usage >&2 && exit 2 ;;
  esac
  [[ $(tuning_for "$1") == none ]] || lists+=(packaging/tuning/packages.txt)
  grep -hv '^#' "${lists[@]}" | sort -u
}

tuning_for() {
  case $1 in
  demo) echo none ;;
  retune) echo no-bolt ;;
  bench | package) echo "${FERRY_TUNING:-full}" ;;
  *) echo "${FERRY_TUNING:-none}" ;;
  esac
}

install_packages() {
  local package missing=()
  while read -r package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done < <(packages_for "$command")
  ((${#missing[@]} > 0)) || return 0
  add_security_suite
  step "Installing packages as root: ${missing[*]}"
  as_root apt-get update
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

# configure TARGETS TESTS CONFORMANCE [ALL_RUNTIMES]
configure() {
  install_packages
  local cache=${FERRY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ferry}
  # With this, a new checkout does not compile LLVM's files again.
  local ccache="env;CCACHE_DIR=$cache/ccache;CCACHE_BASEDIR=$PWD;CCACHE_DEPEND=1"
  # ccache takes no precompiled header without this.
  ccache+=";CCACHE_SLOPPINESS=pch_defines,time_macros;ccache"
  local options=(
    "-DFERRY_TARGETS=$1" "-DFERRY_TESTS=$2" "-DFERRY_CONFORMANCE=$3" "-DFERRY_ALL_RUNTIMES=${4:-OFF}"
    "-DFERRY_TUNING=$(tuning_for "$command")" "-DFERRY_CACHE=$cache"
    "-DFERRY_TARBALLS=${FERRY_TARBALLS:-}" "-DFERRY_TESTED=${FERRY_TESTED:-}"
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

# test_as_shipped ARCHIVE: tuning and stripping must not have cost ferry any of its mended faults.
test_as_shipped() {
  rm -rf build/shipped
  mkdir build/shipped
  tar --extract --file "$1" --directory build/shipped --strip-components=1
  run_tests --tests-regex '^(tuning|faults|codegen|generated|soft-float|gpu/(mended|generated))'
}

command=${1:-}
shift || true
case $command in
demo)
  configure "main;amdgcn-amd-amdhsa" OFF OFF
  build
  step "Trying each target"
  cmake --build build --target demo
  ;;
test)
  configure all ON OFF
  build
  run_tests "$@"
  ;;
conformance)
  configure all ON ON
  build
  run_tests --label-regex conformance "$@"
  ;;
bench)
  configure all ON OFF
  build
  step "Timing"
  test/bench/bench.sh build "$@"
  ;;
package)
  FERRY_TESTED=$PWD/build/shipped/bin/ferry configure all ON OFF ON
  build
  step "Packing"
  rm -rf dist build/dist
  packaging/make-dist.sh "$PWD/build" build/dist
  step "Checking the release"
  test/packaging/check-release.sh "$PWD/build" "$PWD/build/dist"
  test_as_shipped build/dist/*.tar.zst
  mv build/dist dist
  ls -l dist
  ;;
retune)
  configure all OFF OFF
  build list-hot-sources
  build record-profile
  ;;
lint)
  configure all ON OFF
  # Some of the headers are generated.
  build
  .ci/lint
  ;;
packages) packages_for "${1:-}" ;;
-h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
