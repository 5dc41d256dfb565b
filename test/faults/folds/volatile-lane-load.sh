#!/bin/bash
# A vector that is written to volatile memory is not read back from there to get at a lane.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >send.c <<'END'
typedef int Lanes __attribute__((vector_size(16)));
int send(volatile Lanes *device, Lanes lanes, int lane) {
  *device = lanes;
  return lanes[lane];
}
END
ferry --target=aarch64-linux-musl -O2 -S send.c
expect_match 'str.*\[x0\]' send.s
expect_no_match 'ldr.*\[x0' send.s
