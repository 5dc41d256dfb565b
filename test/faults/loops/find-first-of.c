// The first character that is in a set is found even if the set fills several vectors.
// Targets: aarch64-linux-musl
// Flags: -O3 -march=armv9-a
#include "check.h"

__attribute__((noinline)) const char *firstOf(const char *text, const char *end, const char *set,
                                              const char *setEnd) {
  if (text == end || set == setEnd)
    return end;
  for (; text != end; text++)
    for (const char *member = set; member != setEnd; member++)
      if (*text == *member)
        return text;
  return end;
}

// The vector loop runs only on arrays that lie within a page.
_Alignas(64) char text[] = "12 zebras and 30 yaks", letters[] = "abcdefghijklmnopqrstuvwxyz";

int main(void) {
  CHECK(firstOf(text, text + 21, letters, letters + 26) == text + 3);
  CHECK(firstOf(text, text + 21, letters, letters + 20) == text + 4);
  CHECK(firstOf(text + 13, text + 21, letters + 1, letters + 26) == text + 17);
  CHECK(firstOf(text, text + 3, letters, letters + 26) == text + 3);
}
