# shellcheck shell=bash disable=SC2016 # Each script is expanded by the shell that is timed.
cp "$(source_dir LUA)"/src/*.[ch] "$CHECKOUT"/test/projects/lua-include/* .
race_builds "Lua, one process per file, -O0 -g" 3 'for f in *.c; do $CC -O0 -g -c $f; done'
race_builds "Lua, one process per file, -O2" 3 'for f in *.c; do $CC -O2 -c $f; done'
