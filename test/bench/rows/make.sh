# shellcheck shell=bash disable=SC2016 # Each script is expanded by the shell that is timed.
source "$CHECKOUT/test/dropin/upstream.sh"
mkdir lua
(cd lua && copy_upstream "$(source_dir LUA)")

# Each compiler builds in a folder of its own, which the first race leaves for the second.
make_lua='make -j2 --silent -C "$own/src" CC="$CC" AR="$AR rc" RANLIB="$AR s" \
  SYSCFLAGS=-DLUA_USE_POSIX all'
name_folder='own=lua-$(cksum <<<"${CC%-DRUN=*}" | tr " " -)'
race_builds "Lua, make -j2" 3 "$name_folder"'; rm -rf "$own"; cp -R lua "$own"; '"$make_lua"
race_builds "Lua, make after one file changes" 11 \
  "$name_folder"'; touch "$own/src/lzio.c"; '"$make_lua"
