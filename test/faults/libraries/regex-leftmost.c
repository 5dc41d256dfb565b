// The match that starts first wins, also over a longer one that can be made in two ways.
// Targets: aarch64-linux-musl
// Flags: -O2

#include "check.h"

#include <regex.h>

static int finds(const char *text, const char *subject, int start, int end) {
  regex_t pattern;
  regmatch_t match;
  CHECK(regcomp(&pattern, text, REG_EXTENDED) == 0);
  return regexec(&pattern, subject, 1, &match, 0) == 0 && match.rm_so == start &&
         match.rm_eo == end;
}

int main(void) {
  CHECK(finds("ab|b(c|cd)d?", "abcd", 0, 2));
  CHECK(finds("ab|b(c|cd)d?", "xbcd", 1, 4));
  CHECK(finds("ba|a*(aa|a)", "baaa", 0, 2));
}
