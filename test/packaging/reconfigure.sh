# shellcheck shell=bash
# Neither the stage nor an installed tree keeps what an earlier configuration built. A project with
# one small recipe stands in for ferry's.
source "$(dirname "$0")/../lib.sh"

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(small NONE)
set(FERRY_STAGE "${PROJECT_BINARY_DIR}/stage")
set(FERRY_CACHE "${PROJECT_SOURCE_DIR}/cache")
set(FERRY /usr/bin/true)
include("${CHECKOUT}/sysroots/engine/recipe.cmake")
# No row needs this one.
set(LINUX_DIR "${PROJECT_SOURCE_DIR}/linux")
set(LINUX_KEY 1)
ferry_recipe(linux/headers SOURCES linux=LINUX)
ferry_recipe(clang/resource-dir TARGETS ${FERRY_BUILT_TARGETS})
ferry_uninstall_dropped_recipes()
include("${CHECKOUT}/packaging/install.cmake")
END

mkdir -p linux/usr/any/include
touch linux/usr/any/include/kernel.h

llvm_prefix=$1
build_rows() {
  cmake -G Ninja -B "the build" -DCHECKOUT="$HERE/../.." -DLLVM_PREFIX="$llvm_prefix" \
    -DFERRY_BUILT_TARGETS="$1"
  cmake --build "the build"
}
rows_in() { find "$1/lib/ferry" -mindepth 1 -maxdepth 1 ! -name include -printf '%f\n' | sort | xargs; }

build_rows "one;two"
expect_equal "$(rows_in "the build/stage")" "one two"
build_rows one
expect_equal "$(rows_in "the build/stage")" one
build_rows "two;three"
expect_equal "$(rows_in "the build/stage")" "three two"

# Files of the user's stay in the stage, and out of the installed tree.
touch "the build/stage/lib/ferry/"{two,three}/mine
build_rows two
expect_equal "$(ls "the build/stage/lib/ferry/three")" mine
DESTDIR="$PWD/the root" cmake --install "the build" --prefix /opt
expect_equal "$(find "the root" ! -type d -printf '%P\n' | sort | xargs)" \
  "opt/bin/ferry opt/lib/ferry/include/linux/kernel.h opt/lib/ferry/two/clang/include"
