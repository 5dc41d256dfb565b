#include <stdlib.h>

int answer(void) {
  return atoi("42");
}
