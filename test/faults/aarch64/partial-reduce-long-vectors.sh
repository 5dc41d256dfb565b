#!/bin/bash
# Bytes that are summed into 64 bits all count, whatever the length of SVE's vectors.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
__attribute__((noinline)) unsigned long sum(const unsigned char *bytes, int count) {
  unsigned long total = 0;
  for (int i = 0; i < count; i++)
    total += bytes[i];
  return total;
}
__attribute__((noinline)) long dot(const signed char *a, const signed char *b, int count) {
  long total = 0;
  for (int i = 0; i < count; i++)
    total += (long)a[i] * b[i];
  return total;
}
unsigned char ramp[100];
signed char minusTwo[100];
int main(void) {
  for (int i = 0; i < 100; i++)
    ramp[i] = i, minusTwo[i] = -2;
  return sum(ramp, 100) != 4950 || dot((signed char *)ramp, minusTwo, 100) != -9900;
}
END
ferry --target=aarch64-linux-musl -mcpu=neoverse-v1 -O2 main.c -o main
for bits in 128 256 512; do ferry run --cpu "max,sve$bits=on" ./main; done
