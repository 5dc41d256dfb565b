#!/bin/bash
# Unoptimized Thumb code never compares two low registers with the encoding for high ones.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
int word = 1;
long long pair = 1LL << 40;
int main(void) {
  return !__sync_bool_compare_and_swap(&word, 1, 2) || __sync_bool_compare_and_swap(&pair, 0, 2) ||
         !__sync_bool_compare_and_swap(&pair, 1LL << 40, 2);
}
END
ferry --target=armv7-linux-musleabihf -mthumb -O0 -c main.c
ferry objdump -d main.o >main.txt
expect_match ldrexd main.txt
expect_no_match ': 45[0-3][0-9a-f] ' main.txt
ferry --target=armv7-linux-musleabihf main.o -o main
ferry run ./main
