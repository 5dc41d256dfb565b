# shellcheck shell=bash
source "$(dirname "$0")/projects.sh"

unset "${!CCACHE_@}"
export CCACHE_DIR=$SCRATCH/cache
count() { ccache --print-stats | awk -v name="$1" '$1 == name { print $2 }'; }

printf '#include <stdio.h>\n#include "value.h"\nint main(void) { return VALUE; }\n' >main.c
echo '#define VALUE 3' >value.h
# ccache distrusts a file that is as new as the compilation.
touch -d '1 minute ago' main.c value.h
set_up
enter_toolchain
ccache "$CC" -MD -c main.c
mv main.o first.o
ccache "$CC" -MD -c main.c
expect_equal "$(count direct_cache_hit)" 1
cmp first.o main.o

echo '#define VALUE 4' >value.h
ccache "$CC" -MD -c main.c
"$CC" main.o -o main
expect_status 4 run ./main

# Every toolchain is the same executable, yet none may get another's objects.
ferry setup "$1" other >/dev/null
ccache "other/bin/$1-cc" -MD -c main.c
"other/bin/$1-cc" main.o -o main
expect_equal "$(count direct_cache_hit)" 1
# Nor through this variable, which ccache cannot see.
for triple in "$TARGET" "$1"; do
  FERRY_TARGET=$triple ccache "$FERRY" -c main.c
  ferry --target="$triple" main.o -o main
done

# A toolchain with flags has scripts, which stay as they are when ferry is upgraded in place.
mkdir -p installed/{bin,lib}
cp "$FERRY" installed/bin/
ln -s "$TREE" installed/lib/ferry
installed/bin/ferry setup "$TARGET" scripts -O2 >/dev/null
echo nop >start.s
touch -d '1 minute ago' value.h start.s
hits() { echo $(($(count direct_cache_hit) + $(count preprocessed_cache_hit))); }
compile_both() {
  ccache "scripts/bin/$TARGET-cc" -MD -c main.c
  ccache "scripts/bin/$TARGET-cc" -c start.s
  "$CC" main.o start.o -o main
  expect_status 4 run ./main
}
ccache --zero-stats >/dev/null
compile_both
compile_both
expect_equal "$(hits)" 1
echo >>installed/bin/ferry
compile_both
expect_equal "$(hits)" 1
compile_both
expect_equal "$(hits)" 2
