// The count of a flexible array can be a bit-field.
// Targets: aarch64-linux-musl mips-linux-musl
// Flags: -O2
#include "check.h"

struct Packet {
  unsigned kind : 3, length : 7, flags : 6;
  short data[] __attribute__((counted_by(length)));
};

int main(void) {
  struct Packet *packet = OPAQUE(calloc(1, 100));
  packet->kind = packet->flags = 5;
  packet->length = 9;
  CHECK(__builtin_dynamic_object_size(packet->data, 1) == 9 * sizeof(short));
}
