// adrl reaches labels on either side, at distances that take one immediate or two.
// Targets: armv7-linux-musleabihf armeb-linux-musleabi
// Flags: -marm -O2

// Defines a function that returns 0 if adrl gives the addresses that the linker does.
#define DEFINE_CHECK(name, distance)                                                               \
  int name(void);                                                                                  \
  __asm__(".text; .arm; .balign 4; 1: .space " #distance "\n"                                      \
          ".type " #name ", %function; " #name ": cmp r0, r0\n"                                    \
          "adreql r0, 1b + 1; adrnel r0, .; ldr r1, =1b + 1; eor r0, r0, r1\n"                     \
          "adrl r2, 2f; ldr r1, =2f; eor r2, r2, r1; orr r0, r0, r2; bx lr\n"                      \
          ".ltorg; .space " #distance "; 2:");

DEFINE_CHECK(adjacent, 0)
DEFINE_CHECK(near, 1000)
DEFINE_CHECK(far, 50004)

int main(void) {
  return adjacent() || near() || far();
}
