// std::regex matches as ECMAScript and POSIX say.
// Targets: aarch64-linux-musl
// Flags: -O0
#include "check.h"

#include <regex>
#include <string>

using std::regex;

// Puts each match in brackets.
static std::string mark(const char *text, const char *pattern, regex::flag_type flags = {}) {
  return std::regex_replace(text, regex(pattern, flags), "[$&]");
}

static void checkContext() {
  CHECK(mark("ab a", R"(a(?=\b))") == "ab [a]");
  CHECK(mark("to be", R"(\b)") == "[]to[] []be[]");
  CHECK(mark("a+a", R"(\B)") == "a+a");
  CHECK(mark("a\nb", "a\n^b", regex::multiline) == "[a\nb]");
  CHECK(mark("ab", "^a??") == "[][a]b");

  const char *text = "xab";
  CHECK(std::regex_match(text + 1, regex("a|ab"), std::regex_constants::match_prev_avail));
  CHECK(!std::regex_search(text + 1, regex("^a"), std::regex_constants::match_prev_avail));
  std::string lines = "x\nab";
  CHECK(std::regex_search(lines.begin() + 2, lines.end(), regex("^a", regex::multiline),
                          std::regex_constants::match_prev_avail));
}

static void checkBrackets() {
  CHECK(mark("-^", "[]-a]", regex::basic) == "-[^]" && mark("-^", "[]-]", regex::basic) == "[-]^");
  CHECK(mark("a_Z", "[A-z]", regex::icase) == "[a][_][Z]");
  CHECK(mark("a_Z", "[ -Z]", regex::icase) == "[a]_[Z]");
  CHECK(mark("a_1 ", R"([\W\D])") == "[a][_]1[ ]" && mark("_ ", R"([\W\S])") == "[_][ ]");
}

static void checkBackReferences() {
  CHECK(mark("'a' b", R"((')?\w\1)") == "['a'] [b]");
  CHECK(!std::regex_search("b", regex(R"(\(a\)*b\1)", regex::basic)));
  CHECK(mark("aab", R"((.)(?=(.))\2(?!\1))") == "[aa]b");
}

int main() {
  checkContext();
  checkBrackets();
  checkBackReferences();
}
