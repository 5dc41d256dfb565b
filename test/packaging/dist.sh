# shellcheck shell=bash disable=SC2034
# For the scripts that take a build folder and the folder that make-dist.sh made from it.
source "$(dirname "$0")/../lib.sh"

BUILD=$1 DIST=$2
CHECKOUT=$(cd "$HERE/../.." && pwd)

build_setting() { sed -n "s/^$1:[A-Z]*=//p" "$BUILD/CMakeCache.txt"; }

VERSION=$(build_setting CMAKE_PROJECT_VERSION)
NAME=ferry-$VERSION-x86_64-linux
ARCHIVE=$DIST/$NAME.tar.zst
DEB=$DIST/ferry_${VERSION}_amd64.deb

# unpack FOLDER: unpacks the archive's top folder as FOLDER, and tests that copy from now on.
unpack() {
  mkdir -p "$1"
  tar --extract --preserve-permissions --file "$ARCHIVE" --directory "$1" --strip-components=1
  FERRY=$PWD/$1/bin/ferry TREE=$PWD/$1/lib/ferry
}

# expect_same_tree FOLDER FOLDER
expect_same_tree() {
  diff --recursive --no-dereference "$1" "$2"
  diff <(find "$1" -printf '%P %M\n' | sort) <(find "$2" -printf '%P %M\n' | sort)
}

# in_chroot ROOT PROGRAM [ARG...]: runs it in ROOT's /sources, unprivileged and with no environment.
in_chroot() {
  local user=(--map-current-user)
  ((EUID != 0)) || user=(--setuid=65534 --setgid=65534)
  env -i unshare "${user[@]}" --root="$1" --wd=/sources "${@:2}"
}

# build_samples_in_chroot ROOT FERRY: builds C, C++, firmware and kernels there, and tries them.
build_samples_in_chroot() {
  local sources=$1/sources compiler=(in_chroot "$1" "$2") kernel
  cp -R "$HERE/samples" "$sources"
  chmod -R a+rwX "$sources"

  "${compiler[@]}" --target=mipsel-linux-muslsf -O2 main.c answer.c -o c
  expect_equal "$(ferry run "$sources/c")" "answer 42"
  "${compiler[@]}" --target=aarch64-linux-gnu -O2 main.c answer.c -o glibc
  expect_equal "$(ferry run "$sources/glibc")" "answer 42"
  "${compiler[@]}" c++ --target=aarch64-linux-musl throw.cpp -o cxx
  expect_equal "$(ferry run "$sources/cxx")" "caught 42"
  "${compiler[@]}" --target=thumbv7em-none-eabihf -Os main.c answer.c -o firmware
  expect_equal "$(ferry run "$sources/firmware")" "answer 42"
  for kernel in wave.cl wave.hip; do
    "${compiler[@]}" --target=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 $kernel -o $kernel.hsaco
    ferry nm "$sources/$kernel.hsaco" | expect_match ' wave\.kd$'
    ferry nm --undefined-only "$sources/$kernel.hsaco" | expect_no_match .
  done
  # With no /tmp, intermediate files were written here too.
  rm "$sources"/{c,glibc,cxx,firmware,*.hsaco}
  diff --recursive "$HERE/samples" "$sources"
}
