#!/usr/bin/env bash
# The GPU's string functions are plain C, so a CPU can check their answers.
# shellcheck source=test/lib.sh
source "$(dirname "$0")/../../lib.sh"

libc=$HERE/../../../sysroots/libs/rocm/additions
mapfile -t renames < <(sed -En 's/.*\b((mem|str)[a-z]+)\(.*/-D\1=gpu_\1/p' "$libc/include/string.h")
cc -O2 -I"$libc/include" "${renames[@]}" -c "$libc/string.c"
cc -O2 "$HERE/strings.c" string.o -o strings
run ./strings
