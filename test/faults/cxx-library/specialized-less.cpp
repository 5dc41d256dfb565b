// Sets and maps call a specialization of std::less or std::greater, not the key's own operators.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++17
// Flags: -O1 -std=c++20
#include "check.h"

#include <map>
#include <set>

struct Job {
  int id, priority;
#if __cplusplus >= 202002
  auto operator<=>(const Job &) const = default;
#else
  bool operator<(const Job &other) const { return id < other.id; }
  bool operator>(const Job &other) const { return id > other.id; }
#endif
};

template <> struct std::less<Job> {
  bool operator()(const Job &a, const Job &b) const { return a.priority < b.priority; }
};

template <> struct std::greater<Job> {
  bool operator()(const Job &a, const Job &b) const { return a.priority > b.priority; }
};

int main() {
  std::set<Job> rising;
  std::set<Job, std::greater<Job>> falling;
  std::map<Job, int> ids;
  for (int id = 0; id < 10; ++id) {
    const Job job{id, 9 - id};
    rising.insert(job);
    falling.insert(job);
    ids[job] = id;
  }
  CHECK(rising.begin()->id == 9 && falling.begin()->id == 0 && ids.begin()->second == 9);
  CHECK(rising.lower_bound({0, 3})->id == 6 && ids.upper_bound({0, 3})->second == 5);
  CHECK(ids.find({0, 2}) != ids.end() && rising.count({0, 2}) == 1);
}
