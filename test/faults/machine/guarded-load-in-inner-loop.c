// The only way out of both loops reads a key, but a rule that has none never gets that far.
// Targets: main
// Flags: -O2
#include "check.h"

struct Rule {
  const int *key, *items;
  const struct Rule *next;
};

__attribute__((noinline)) const int *find(const struct Rule *rule) {
  for (;; rule = rule->next) {
    const int *key = rule->key;
    for (const int *item = rule->items; item[0] > 0 && item[1] != 77; item++)
      if (*key == *item)
        return item;
  }
}

int main(void) {
  int key = 5, none[] = {3, 77, 0}, some[] = {4, 5, 6, 0};
  struct Rule second = {&key, some, NULL}, first = {NULL, none, &second};
  CHECK(find(OPAQUE(&first)) == some + 1);
}
