#!/bin/bash
# --icf keeps apart what differs only in the strings that it names, or in the type that it catches.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

for name in left right; do
  echo "const char *const ${name}[] = {\"shared\", \"$name\"};" >$name.c
done
sed s/left/twin/ left.c >twin.c
cat >tables.c <<'EOF'
#include <string.h>
extern const char *const left[], *const right[], *const twin[];
const void *volatile folded[] = {left, twin};
int main(void) { return strcmp(left[1], "left") || strcmp(right[1], "right") || folded[0] != folded[1]; }
EOF
for TARGET in $MAIN_TARGETS; do
  cc -O0 -fdata-sections -fno-addrsig tables.c left.c right.c twin.c -o program \
    -Wl,--icf=all,--ignore-data-address-equality
  ferry run ./program
done

cat >handlers.cpp <<'EOF'
template <class T> [[gnu::noinline]] bool catches(void (*function)()) {
  try {
    function();
  } catch (T) {
    return true;
  }
  return false;
}
void (*volatile throwInt)() = [] { throw 1; }, (*volatile throwChar)() = [] { throw 'c'; };
int main() { return !catches<int>(throwInt) || !catches<char>(throwChar); }
EOF
TARGET=armv7-linux-musleabihf
cxx -O2 -ffunction-sections handlers.cpp -Wl,--icf=all -o program
ferry run ./program
