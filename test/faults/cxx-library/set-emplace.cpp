// All of emplace's arguments make a set's element, also when the first has the element's type.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

#include <map>
#include <set>
#include <string>
#include <unordered_set>

template <class Set> void checkSuffixes() {
  const std::string path = "/etc/hosts";
  Set names{path};
  CHECK(names.emplace(path, 5).second);
  CHECK(names.count("hosts") == 1);
  CHECK(!names.emplace(std::string("ghosts"), 1).second);
  CHECK(*names.emplace_hint(names.end(), path, 9) == "s");
  CHECK(names.size() == 3);
}

int main() {
  checkSuffixes<std::set<std::string>>();
  checkSuffixes<std::unordered_set<std::string>>();

  // A map still finds a key that it has without consuming the value.
  std::map<int, std::string> words{{1, "one"}};
  std::string word(100, 'x');
  CHECK(!words.emplace(1, std::move(word)).second);
  CHECK(word.size() == 100);
}
