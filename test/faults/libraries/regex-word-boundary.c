// An end of the text is a word boundary only beside a word.
// Targets: aarch64-linux-musl aarch64-linux-gnu
// Flags: -O2

#include "check.h"

#include <regex.h>

static int matches(const char *text, const char *subject) {
  regex_t pattern;
  CHECK(regcomp(&pattern, text, REG_EXTENDED | REG_NOSUB) == 0);
  return regexec(&pattern, subject, 0, NULL, 0) == 0;
}

int main(void) {
  CHECK(matches("^\\bx\\b$", "x") && !matches("\\B", "x"));
  CHECK(!matches("\\b-", "-x") && !matches("-\\b", "x-") && !matches("\\b", ""));
  CHECK(matches("\\B-", "-x") && matches("-\\B", "x-"));
}
