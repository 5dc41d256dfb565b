# shellcheck shell=bash
# Each module carries the C++ runtime, and yet the process behaves as if it had one.
source "$(dirname "$0")/../lib.sh"

source "$HERE/../link/images.sh"

cat >shared.h <<'END'
#include <iostream>
#include <system_error>
struct Refusal { int code; };
END
cat >library.cpp <<'END'
#include "shared.h"
extern "C" void act(int what) {
  if (what == 0)
    throw Refusal{7};
  if (what == 1)
    throw std::system_error(std::make_error_code(std::errc::io_error));
  if (what == 2)
    throw;
  std::cout << 255 << ' ';
}
END
cat >main.cpp <<'END'
#include "shared.h"
#include <dlfcn.h>
int main(int, char **words) {
  std::cout << std::hex;
  auto act = (void (*)(int))dlsym(dlopen(words[1], RTLD_NOW), "act");
  try { act(0); } catch (Refusal refusal) { std::cout << refusal.code << ' '; }
  try { act(1); } catch (std::system_error &error) { std::cout << (error.code() == std::errc::io_error) << ' '; }
  try { try { throw 3; } catch (...) { act(2); } } catch (int number) { std::cout << number << ' '; }
  act(3);
  std::cout << std::uncaught_exceptions();
}
END
expected='7 1 3 ff 0'
cxx -fPIC -c library.cpp main.cpp
cxx -pie main.o -o opening
expect_equal "$(needed_by opening)" libc.so

echo '{ global: act; local: *; };' >exports.map
for flag in -s -Wl,--version-script=exports.map -Wl,-Bsymbolic -Wl,--exclude-libs,ALL \
  -static-libstdc++; do
  expect_silent cxx -shared library.o "$flag" -Wl,--gc-sections,--no-undefined -o library.so
  expect_equal "$(needed_by library.so)" libc.so
  expect_equal "$(run ./opening ./library.so)" "$expected"
  cxx main.o ./library.so -o linked
  expect_equal "$(run ./linked ./library.so)" "$expected"
done

# A program depends on nothing that a library only happens to carry, but for operator new.
readelf --wide --dyn-syms linked | awk '$7 == "UND" { print $8 }' | expect_no_match '^_Z(N|T|St)|cxa_throw'

cxx -shared library.o -lc++_shared -o small.so
cxx main.o -lc++_shared -o small
expect_equal "$(needed_by small)" 'libc++_shared.so libc.so'
expect_equal "$(run ./small ./small.so)" "$expected"
(($(stat -c %s small.so) < 100000))

# A C program can open a C++ library.
echo '#include <dlfcn.h>
int main(void) { ((void (*)(int))dlsym(dlopen("./library.so", RTLD_NOW), "act"))(3); }' >host.c
cc -pie host.c -o host
expect_equal "$(run ./host)" '255 '
