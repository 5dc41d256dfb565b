// Where an anchor does not hold, a match takes another way past it.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2

#include "check.h"

#include <regex.h>

// Gives the offsets of the match and of the first group.
static const char *find(const char *text, int flags, const char *subject) {
  static char result[64];
  regex_t pattern;
  regmatch_t match[2];
  CHECK(regcomp(&pattern, text, flags) == 0);
  if (regexec(&pattern, subject, 2, match, 0) != 0)
    return "none";
  sprintf(result, "%d %d, %d %d", (int)match[0].rm_so, (int)match[0].rm_eo, (int)match[1].rm_so,
          (int)match[1].rm_eo);
  return result;
}

int main(void) {
  CHECK_FORMAT("0 2, -1 -1", "%s", find("a(^)?b", REG_EXTENDED, "ab"));
  CHECK_FORMAT("1 2, -1 -1", "%s", find("(^)?a", REG_EXTENDED, "ba"));
  CHECK_FORMAT("0 1, 0 0", "%s", find("(^)?a", REG_EXTENDED, "ab"));
  CHECK_FORMAT("0 1, -1 -1", "%s", find("a($)*", REG_EXTENDED, "ab"));
  // POSIX prefers an empty match to none, though glibc does not here.
  CHECK_FORMAT("0 1, 1 1", "%s", find("a($)?", REG_EXTENDED, "a"));
  CHECK_FORMAT("1 2, 1 1", "%s", find("(^|x*)a", REG_EXTENDED, "ba"));
  CHECK_FORMAT("0 2, 2 2", "%s", find("[a-cx]+(^|$)", REG_EXTENDED, "ax"));
  CHECK_FORMAT("none", "%s", find("a(^|$)b", REG_EXTENDED, "ab"));
  CHECK_FORMAT("3 4, 3 3", "%s", find("(^|\\<)a", REG_EXTENDED, "ba a"));
  CHECK_FORMAT("0 3, 0 1", "%s", find("\\(a\\)\\(\\<\\)*b\\1", 0, "aba"));

  // The ways past many anchors must not multiply.
  char many[512] = "(a)";
  for (int i = 0; i < 40; i++)
    strcat(many, "(^|$|\\<)?");
  CHECK_FORMAT("0 2, 0 1", "%s", find(strcat(many, "b"), REG_EXTENDED, "ab"));
}
