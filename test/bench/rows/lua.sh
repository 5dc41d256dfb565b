# shellcheck shell=bash
cp "$(source_dir LUA)"/src/*.[ch] "$CHECKOUT"/test/projects/lua-include/* .
rm luac.c
race_compilers "Lua in one command, -O2" 3 -O2 ./*.c -o lua -lm
