# shellcheck shell=bash
# The names of GCC's C++ libraries work on a link line, from the C driver too.
source "$(dirname "$0")/../lib.sh"

cat >throw.cpp <<'END'
#include <new>
int main() { try { throw std::bad_alloc(); } catch (std::exception &) { return 5; } }
END
cc -c throw.cpp
links() {
  expect_silent "$@" -o program
  expect_status 5 run ./program
}
links cc throw.o -lstdc++
links cc throw.o -lsupc++ -lstdc++fs
links cc -pie throw.o -lstdc++ -lgcc_s -lgcc -latomic
links cc -nodefaultlibs throw.o -lc++ -lc++abi -lunwind -lgcc -lc
links cxx throw.o -static-libstdc++ -static-libgcc -fexperimental-library
links cxx -static-pie throw.o
links cxx -flto -O2 -pie throw.cpp

# A header is precompiled without -c, and used with and without it.
echo 'struct Empty {};' >common.hpp
cxx common.hpp -o common.pch
cxx -include-pch common.pch -c throw.cpp
links cxx -include-pch common.pch throw.cpp

expect_error 'undefined symbol' cc throw.o
expect_error 'the C\+\+ library of .* is libc\+\+' cxx -stdlib=libstdc++ throw.o
