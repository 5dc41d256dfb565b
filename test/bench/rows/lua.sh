# shellcheck shell=bash
lua=$(source_dir LUA)/src
cp "$lua"/*.h "$lua"/*.c "$CHECKOUT"/test/projects/lua-include/* .
rm luac.c
# shellcheck disable=SC2016 # The script expands these.
{
  race_builds "Lua, one process per file, -O0 -g" 3 'for f in *.c; do $CC -O0 -g -c $f; done'
  race_builds "Lua, one process per file, -O2" 3 'for f in *.c; do $CC -O2 -c $f; done'
}
race_compilers "Lua in one command, -O2" 3 -O2 ./*.c -o lua -lm
