#!/usr/bin/env bash
# gpu-kernel.sh HOST: the example's kernel and host program count bytes as od does.
source "$(dirname "$0")/../lib.sh"

cp -R "$HERE/../../examples/gpu-kernel/." .
# Every byte value, and more than one chunk, of which the last is no multiple of the grid.
head -c 1060001 "$FERRY" >input
od -An -v -tx1 input | awk '{ for (i = 1; i <= NF; ++i) ++n[$i] } END { for (b in n) print b, n[b] }' |
  LC_ALL=C sort >expected

for gpu in gfx942 gfx1100; do
  PATH=${FERRY%/*}:$PATH make -B GPUS=$gpu
  "$1" histogram.hsaco <input | diff - expected
done
