# shellcheck shell=bash
# CMake accepts the toolchain of each row and builds with it. The arguments are flags for it.
source "$(dirname "$0")/projects.sh"

echo 'int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer() != 42; }' >main.c
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(answer C)
add_library(answer STATIC answer.c)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  include(CheckFunctionExists)
  check_function_exists(strlen HAVE_STRLEN)
  check_function_exists(no_such_function HAVE_NONSENSE)
  if(NOT HAVE_STRLEN OR HAVE_NONSENSE)
    message(FATAL_ERROR "a probe got an untrue answer")
  endif()
  add_executable(main main.c)
  target_link_libraries(main answer)
  enable_testing()
  add_test(NAME main COMMAND main)
  add_test(old-form main)
  add_test(on-the-host test "" != "a;b")
endif()
END
set_up "$@"
quietly cmake -B build -G Ninja --toolchain "$TOOLCHAIN/toolchain.cmake"
quietly ninja -C build -j1
ferry nm build/libanswer.a | expect_match 'T answer'
[[ -z $QEMU_MODEL ]] || quietly ctest --test-dir build --no-tests=error --output-on-failure
