# shellcheck shell=bash
# Objects and shared libraries of ferry and of Debian's GCC call, and throw to, each other.
source "$(dirname "$0")/../lib.sh"

cat >shared.h <<'END'
#include <stdexcept>
#include <string>
struct Mixed { char tag; double real; long long whole; };
struct Refusal : std::runtime_error { using runtime_error::runtime_error; };
extern "C" Mixed halve(Mixed mixed, float extra, void (*callback)(), int *cleanups);
std::string repeat(const std::string &text, int count);
END
cat >middle.c <<'END'
struct Mixed { char tag; double real; long long whole; };
static void note(int **cleanups) { ++**cleanups; }
struct Mixed halve(struct Mixed mixed, float extra, void (*callback)(void), int *cleanups) {
  int *guard __attribute__((cleanup(note))) = cleanups;
  callback();
  return (struct Mixed){mixed.tag + 1, mixed.real / 2 + extra, mixed.whole / mixed.tag};
}
END
cat >library.cpp <<'END'
#include "shared.h"
std::string repeat(const std::string &text, int count) {
  if (count < 0)
    throw Refusal("negative " + text);
  return count ? text + repeat(text, count - 1) : "";
}
END
cat >main.cpp <<'END'
#include "shared.h"
#include <cstdio>
int main() {
  int cleanups = 0;
  Mixed half = halve({2, 5, 1LL << 40}, 0.25f, [] {}, &cleanups);
  std::printf("%d %g %lld %s ", half.tag, half.real, half.whole, repeat("ab", 2).c_str());
  try {
    halve(half, 0, [] { repeat("count", -1); }, &cleanups);
  } catch (const Refusal &refusal) {
    std::printf("%s %d", refusal.what(), cleanups);
  }
}
END
expected="3 2.75 $((1 << 39)) abab negative count 2"

with_ferry() { cxx "$@"; }
with_gcc() { "$TARGET-g++" "$@"; }
for maker in ferry gcc; do
  "with_$maker" -O1 -fPIC -fexceptions -c -x c middle.c -o "middle-$maker.o"
  "with_$maker" -O1 -fPIC -c library.cpp -o "library-$maker.o"
  "with_$maker" -O1 -c main.cpp -o "main-$maker.o"
done

# Every pairing of who compiled the library, who linked it and who built the program.
for maker in ferry gcc; do
  for linker in ferry gcc; do
    expect_silent "with_$linker" -shared {middle,library}-$maker.o -o libmixed.so
    readelf --dynamic libmixed.so | expect_no_match TEXTREL
    for user in ferry gcc; do
      expect_silent "with_$user" "main-$user.o" -L. -lmixed -o program
      expect_equal "$(run ./program)" "$expected"
    done
  done
done

for linker in ferry gcc; do
  for mode in -pie -static; do
    for objects in 'main-ferry.o middle-gcc.o library-gcc.o' 'main-gcc.o middle-ferry.o library-ferry.o'; do
      # shellcheck disable=SC2086
      "with_$linker" $mode $objects -Wl,--gc-sections -o program
      expect_equal "$(run ./program)" "$expected"
    done
  done
done
