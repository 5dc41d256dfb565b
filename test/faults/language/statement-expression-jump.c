// A jump in the condition or increment of a loop belongs to the enclosing statement, as in GCC.
// Targets: aarch64-linux-musl
// Flags: -O1 -Werror
#include "check.h"

#define OR_ELSE(condition, jump)                                                                   \
  ({                                                                                               \
    if (!(condition))                                                                              \
      jump;                                                                                        \
    1;                                                                                             \
  })

int main(void) {
  int rounds = 0, finished = 0;
  for (int i = 0; i < 3; i++, finished++)
    while (OR_ELSE(rounds < 2, break))
      rounds++;
  CHECK(rounds == 2 && finished == 0);

  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 5; j += OR_ELSE(j < 1, continue))
      CHECK(rounds++ < 100);
    finished++;
  }
  CHECK(rounds == 8 && finished == 0);

  // The switch on a constant must not be folded away.
  switch (1) {
  case 1:
    while (OR_ELSE(rounds < 8, break))
      rounds++;
    finished++;
  }
  CHECK(finished == 0);

  // With nothing around it, the loop itself is left.
  do
    rounds++;
  while (OR_ELSE(rounds < 10, break));
  CHECK(rounds == 10);
}
