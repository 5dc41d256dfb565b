# shellcheck shell=bash
# A % in a folder's name is no pattern for temporary names.
source "$(dirname "$0")/../lib.sh"

folder=$PWD/feature%2Fx
mkdir "$folder"
write_hello
echo nop >nop.s
export TMPDIR=$folder
cc -c nop.s -o "$folder/nop.o"
ferry ar rc "$folder/nop.a" "$folder/nop.o"
cc hello.c "$folder/nop.a" -o "$folder/hello"
ferry strip "$folder/hello"
expect_equal "$(run "$folder/hello")" hello
