# shellcheck shell=bash
# A Debian device's root: multiarch folders, absolute links, and at first no compiler.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

root="$PWD/my device"
lib=usr/lib/$TARGET
cross=/usr/$TARGET
gcc=$(dirname "$("$TARGET-gcc" -print-libgcc-file-name)")
mkdir -p "$root"/{"$lib",usr/include/"$TARGET",etc/alternatives,opt}
ln -s /usr/lib "$root/lib"
cp -P "$cross"/lib/{*crt*.o,ld*.so.*,lib{c,m}[._]*,libgcc_s.so.1} "$root/$lib"
loader=$(cd "$cross/lib" && echo ld*.so.*)
ln -s "/lib/$TARGET/$loader" "$root/usr/lib/$loader"
sed -i "s|$cross/lib/|/lib/$TARGET/|g" "$root/$lib/libc.so"
ln -sf "/lib/$TARGET/libm.so.6" "$root/$lib/libm.so"
cp -R "$cross"/include/{*.h,asm-generic,linux} "$root/usr/include"
cp -R "$cross"/include/{asm,bits,gnu,sys} "$root/usr/include/$TARGET"

# The host has a zlib.h at the very path that this link names, and the device has another.
test -e /usr/include/zlib.h
echo 'int onlyOnDevice(void);' >"$root/usr/include/zlib.h"
ln -s /usr/include/zlib.h "$root/etc/alternatives/device.h"
ln -s /etc/alternatives/device.h "$root/usr/include/device.h"
echo 'int onlyOnDevice(void) { return 9; }' >device.c
cc -shared -fPIC device.c -Wl,-soname,libdevice.so.1 -o "$root/$lib/libdevice.so.1"
ln -s "/$lib/libdevice.so.1" "$root/$lib/libdevice.so"
ln -s /opt/loop "$root/opt/loop"
ln -s /opt/loop "$root/$lib/libloop.so"

cat >main.c <<'END'
#include <device.h>
#include <math.h>
#include <stdio.h>
int main(void) { printf("%g", cbrt(3 * onlyOnDevice())); }
END
on_device() { LD_LIBRARY_PATH=/$lib run --sysroot "$root" "$@"; }
expect_silent cc --sysroot="$root" -c -MD main.c
cc --sysroot="$root" main.o -ldevice -lm -o main -Wl,--trace >inputs
expect_equal "$(on_device main)" 3
needed_by main | expect_match '^libdevice\.so\.1 libm\.so\.6 libc\.so\.6'
expect_match 'usr/include/zlib\.h' main.d
{ grep -vF -e "$root" -e "$TREE/$TARGET/lib/gcc/" inputs || true; } | expect_no_match /

# CMake names libraries by their paths, and people name the sysroot by a relative one.
expect_silent cc --sysroot "../work/my device/" main.c "$root/$lib/libdevice.so" -lm -o by-path
expect_equal "$(on_device ./by-path)" 3

expect_error 'unable to find library -lloop' cc --sysroot="$root" main.o -lloop
expect_error 'unable to find library -lresolv' cc --sysroot="$root" main.o -lresolv
expect_error "sysroot '$PWD' has no libc.so" cc --sysroot="$PWD" main.o
expect_error 'lacks its loader' run --sysroot "$PWD" main

# With GCC installed, all comes from the device.
own_gcc=$root/usr/lib/gcc/$TARGET/12
mkdir -p "$own_gcc" "$root/usr/include/$TARGET/c++"
cp "$gcc"/{crt*.o,libgcc*} "$own_gcc"
cp -P "$cross"/lib/libstdc++.so.6* "$root/$lib"
ln -s "/$lib/libstdc++.so.6" "$own_gcc/libstdc++.so"
cp -R "$cross/include/c++" "$root/usr/include"
mv "$root/usr/include/c++/12/$TARGET" "$root/usr/include/$TARGET/c++/12"
cat >throw.cpp <<'END'
#include <new>
int main() { try { throw std::bad_alloc(); } catch (std::exception &) { return 5; } }
END
cxx --sysroot="$root" throw.cpp -o throw -Wl,--trace >inputs
expect_status 5 on_device ./throw
{ grep -vF -e "$root" -e "$TMPDIR" inputs || true; } | expect_no_match /
