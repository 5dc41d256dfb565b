# shellcheck shell=bash
# Plain make: Lua, from the sources in $1.
source "$(dirname "$0")/projects.sh"

copy_upstream "$1"
set_up
enter_toolchain
build=(make posix "CC=$CC" "AR=$AR rcu" "RANLIB=$RANLIB")
quietly "${build[@]}"
run src/luac -o exercise.luac "$HERE/../projects/exercise.lua"
expect_equal "$(run src/lua exercise.luac)" "all right"

expect_equal "$(changed_by "${build[@]}")" ""
touch src/lctype.h
expect_equal "$(changed_by "${build[@]}")" "lctype.o llex.o lobject.o"
