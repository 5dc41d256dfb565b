// The first store of a loop may overlap its last load by less than one element.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void appendInverted(unsigned char *bytes, long words) {
  for (long i = 0; i < words; i++) {
    unsigned word;
    memcpy(&word, bytes + 4 * i, 4);
    word = ~word;
    memcpy(bytes + 4 * i + 4 * words - 1, &word, 4);
  }
}

int main(void) {
  for (long words = 2; words <= 16; words++) {
    unsigned char bytes[128] = {0};
    appendInverted(bytes, OPAQUE(words));
    // The first store sets the last byte of the input, which is inverted again.
    CHECK(bytes[8 * words - 2] == 0);
  }
}
