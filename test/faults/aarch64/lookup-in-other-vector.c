// A vector of bytes is looked up lane by lane in a table of another length or lane width.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

typedef unsigned char Bytes8 __attribute__((vector_size(8)));
typedef unsigned char Bytes16 __attribute__((vector_size(16)));
typedef unsigned short Shorts8 __attribute__((vector_size(16)));

#define LOOKUP(name, Table)                                                                        \
  __attribute__((noinline)) Bytes8 name(Table t, Bytes8 i) {                                       \
    return (Bytes8){t[i[0]], t[i[1]], t[i[2]], t[i[3]], t[i[4]], t[i[5]], t[i[6]], t[i[7]]};       \
  }
LOOKUP(inShorts, Shorts8)
LOOKUP(inBytes, Bytes16)

int main(void) {
  Bytes8 indices = {3, 1, 4, 1, 5, 7, 2, 6};
  Bytes8 fromShorts = inShorts((Shorts8){10, 11, 12, 13, 14, 15, 16, 17}, indices);
  Bytes8 fromBytes = inBytes((Bytes16){10, 11, 12, 13, 14, 15, 16, 17}, indices);
  for (int lane = 0; lane < 8; lane++)
    CHECK(fromShorts[lane] == 10 + indices[lane] && fromBytes[lane] == 10 + indices[lane]);
}
