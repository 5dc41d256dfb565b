// A count inside other repetitions does not mix its characters up with those that follow.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2

#include "check.h"

#include <regex.h>

static int matches(const char *text, const char *subject) {
  regex_t pattern;
  CHECK(regcomp(&pattern, text, REG_EXTENDED | REG_NOSUB) == 0);
  return regexec(&pattern, subject, 0, NULL, 0) == 0;
}

int main(void) {
  CHECK(!matches("^((a{2})+|b)?$", "a"));
  CHECK(!matches("^((a{2})+|b)?$", "ba"));
  CHECK(matches("^((a{2})+|b)?$", "aaaa"));

  const char *list = "^(([0-9a-f]{2}:)+x[yz]{2,3},){1,2}$";
  CHECK(matches(list, "0f:a1:xyz,22:xzzz,"));
  CHECK(!matches(list, "0f:a1:xy,") && !matches(list, "0f:axyz,") && !matches(list, "0:xyz,"));
}
