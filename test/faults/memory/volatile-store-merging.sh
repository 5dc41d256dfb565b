#!/bin/bash
# A volatile or atomic store is not merged with a plain one.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

compile() { ferry --target=armv7-linux-musleabihf -O2 -S -emit-llvm -o - -xc -; }

compile <<'END' | expect_match 'store volatile i8 3'
void start(unsigned *control) { *control = 0; ((volatile unsigned char *)control)[2] = 3; }
END

compile <<'END' | expect_match 'store atomic i8 3'
void publish(unsigned *word) { *word = 0; __atomic_store_n((char *)word + 2, 3, __ATOMIC_RELEASE); }
END

compile <<'END' | expect_match 'memset.*i32 256, i1 true'
void send(const volatile char *packet);
void build(const char *header) {
  volatile char packet[256] = {0};
  __builtin_memcpy((char *)packet, header, 64);
  send(packet);
}
END
