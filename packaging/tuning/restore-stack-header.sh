#!/usr/bin/env bash
# restore-stack-header.sh EXECUTABLE: BOLT takes the PT_GNU_STACK header for its own segment, as
# otherwise its output cannot be stripped. Without that header glibc makes threads' stacks
# executable, which hardened systems refuse. So the PT_NOTE header, which nothing needs, becomes one.
set -euo pipefail

index=$("${LLVM_PREFIX:?}/bin/llvm-readelf" --program-headers "$1" |
  awk '$2 ~ /^0x/ { if ($1 == "NOTE") print count; ++count }')
file_header_size=64 header_size=56
# The type, and the flags for reading and writing.
printf '\x51\xe5\x74\x64\x06\0\0\0' |
  dd of="$1" bs=1 seek=$((file_header_size + ${index:?} * header_size)) conv=notrunc status=none
