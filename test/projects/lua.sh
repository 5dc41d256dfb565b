# shellcheck shell=bash
# Lua's interpreter, built in one command from the sources in $1.
source "$(dirname "$0")/../lib.sh"

shopt -s extglob
cc -O2 -DLUA_USE_POSIX -I"$HERE/lua-include" "$1"/src/!(luac).c -lm -o lua
expect_equal "$(run ./lua "$HERE/exercise.lua")" "all right"
expect_status 7 run ./lua -e 'os.exit(7)'
