// A back reference must come after the end of its group, and matches just what that group did.
// Targets: aarch64-linux-musl
// Flags: -O2

#include "check.h"

#include <locale.h>
#include <regex.h>

static int finds(const char *text, int flags, const char *subject, const char *wanted) {
  regex_t pattern;
  regmatch_t match;
  CHECK(regcomp(&pattern, text, flags) == 0);
  if (regexec(&pattern, subject, 1, &match, 0) != 0)
    return !wanted;
  size_t length = match.rm_eo - match.rm_so;
  return wanted && length == strlen(wanted) && memcmp(subject + match.rm_so, wanted, length) == 0;
}

int main(void) {
  regex_t pattern;
  CHECK(regcomp(&pattern, "\\(x\\1\\)", 0) == REG_ESUBREG);
  CHECK(regcomp(&pattern, "\\(x\\)\\2\\(y\\)", 0) == REG_ESUBREG);

  CHECK(finds("\\(\\([xy]\\)\\2\\)\\1", 0, "xyyyy", "yyyy"));
  CHECK(finds("\\(.\\)y\\1", 0, "yyxyx", "xyx"));
  CHECK(finds("\\(x\\)*y\\1", 0, "y", NULL));
  CHECK(finds("x*\\(y*\\)\\1", 0, "xx", "xx"));
  CHECK(finds("\\(x\\)\\1", REG_ICASE, "xX", "xX"));

  setlocale(LC_ALL, "C.UTF-8");
  CHECK(finds("\\(.\\)\\1", 0, "größer süüß", "üü"));
}
