# shellcheck shell=bash
# With a device's sysroot, build systems find its libraries, and tests run against them.
source "$(dirname "$0")/projects.sh"

root=$PWD/root
libraries=$root/usr/lib
mkdir -p "$libraries/pkgconfig" "$root"/{lib,usr/include/answer}
cp -RL "$TREE/$TARGET/include" "$root/usr"
cp "$TREE/$TARGET"/lib/{*crt*.o,libc.a,libc.so} "$root/usr/lib"
cp "$TREE/$TARGET/lib/libc.so" "$root/lib/ld-musl-aarch64.so.1"
echo 'int answer(void);' >"$root/usr/include/answer/answer.h"
echo 'int answer(void) { return 42; }' | cc -shared -fPIC -xc - -o "$libraries/libanswer.so" \
  -Wl,-soname,libanswer.so
printf '%s\n' 'Name: answer' 'Description: a library' 'Version: 1' 'Libs: -lanswer' \
  'Cflags: -I/usr/include/answer' >"$libraries/pkgconfig/answer.pc"
printf '#include <answer.h>\nint main(void) { return answer() != 42; }\n' >main.c
ln -s /usr/lib/libanswer.so "$libraries/libalias.so"
set_up --sysroot="$root" 2>&1 | expect_match "warning: .*absolute links .*libalias.so"
rm "$libraries/libalias.so"
set_up --sysroot="$root" 2>warnings
expect_equal "$(cat warnings)" ""

(enter_toolchain && expect_equal "$(pkg-config --cflags answer | xargs)" "-I$root/usr/include/answer")
(enter_toolchain && "$LD" -shared --trace -lanswer -o uses.so | expect_match "^$libraries/libanswer.so")

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ANSWER REQUIRED answer)
add_executable(main main.c)
target_include_directories(main PRIVATE ${ANSWER_INCLUDE_DIRS})
target_link_libraries(main ${ANSWER_LIBRARIES})
enable_testing()
add_test(NAME main COMMAND main)
add_test(old-form main)
END
quietly cmake -B by-cmake -G Ninja --toolchain "$TOOLCHAIN/toolchain.cmake"
quietly ninja -C by-cmake
quietly ctest --test-dir by-cmake --no-tests=error --output-on-failure

echo "project('user', 'c')
test('main', executable('main', 'main.c', dependencies: dependency('answer')))" >meson.build
quietly meson setup by-meson --cross-file "$TOOLCHAIN/meson.ini"
quietly meson test -C by-meson --print-errorlogs
expect_match '^Ok: +1' "$SCRATCH/log"
