# shellcheck shell=bash
# A musl device's root, with all its libraries in /usr/lib.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

write_hello
cc -pie hello.c -o probe
mkdir -p root/{lib,usr/lib}
cp -RL "$TREE/$TARGET/include" root/usr
cp "$TREE/$TARGET"/lib/{*crt*.o,libc.a,libc.so,libm.a} root/usr/lib
ln -s /usr/lib/libc.so "root$(loader_of probe)"

echo 'int onlyOnDevice(void) { return 9; }' >device.c
cc -shared -fPIC device.c -Wl,-soname,libdevice.so.1 -o root/usr/lib/libdevice.so.1
ln -s /usr/lib/libdevice.so.1 root/usr/lib/libdevice.so
echo 'int onlyOnDevice(void); int main(void) { return onlyOnDevice(); }' >main.c

cc --sysroot=root hello.c -lm -o static -Wl,--trace | expect_match '^root/usr/lib/libc\.a'
expect_equal "$(loader_of static)" ""
expect_equal "$(run ./static)" hello

expect_silent cc --sysroot=root main.c -ldevice -o main
expect_equal "$(needed_by main)" 'libdevice.so.1 libc.so'
expect_status 9 run --sysroot root ./main

# The device has no C++ library, and needs none.
cat >throw.cpp <<'END'
#include <new>
int main() { try { throw std::bad_alloc(); } catch (std::exception &) { return 5; } }
END
rm root/usr/lib/libc.a
expect_silent cxx --sysroot=root throw.cpp -o throw
expect_equal "$(needed_by throw)" libc.so
expect_status 5 run --sysroot root ./throw
expect_error "sysroot 'root' has no libc.a" cc --sysroot=root -static hello.c

# Where it has GCC's, as Alpine does, its libraries were built on that.
gcc=root/usr/lib/gcc/${TARGET%%-*}-alpine-linux-${TARGET##*-}/13.2.1
mkdir -p "$gcc" root/usr/include/c++/13.2.1
touch "$gcc/crtbegin.o"
echo 'enum { fromDevice };' >root/usr/include/c++/13.2.1/new
printf '#include <new>\nint main() { return fromDevice; }\n' >device.cpp
expect_silent cxx --sysroot=root -c device.cpp
cxx --sysroot=root -### device.o 2>&1 | expect_match "\"-L$gcc\".*\"-lstdc\\+\\+\""
expect_silent cxx --sysroot=root -stdlib=libc++ throw.cpp -o throw
expect_status 5 run --sysroot root ./throw

touch root/lib/libc.so.6
expect_error "holds glibc, but $TARGET uses musl" cc --sysroot=root hello.c
