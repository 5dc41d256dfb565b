#!/bin/bash
# picolibc's own tests, from its source in $PICOLIBC. With arguments, only those named.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

suite=$PICOLIBC/test

# Why a file is not run as a test of its own.
declare -A left_out=(
  [lock-valid]="helper" [native-locks]="helper" [math_errhandling_tests]="helper"
  [rounding-mode-sub]="helper" [testcases]="helper" [try-ilp32-sub]="helper"
  [constructor-skip]="for picolibc's start-up code that runs no constructors"
  [test-flockfile]="needs the host's threads"
  [test-encode]="prints for comparison with the host's library"
  [test-wcase]="prints for comparison with the host's library"
  [test-wctype]="prints for comparison with the host's library"
  [test-gets]="needs picolibc's own QEMU scripts for its input"
  [test-ubsan]="for a build of picolibc with sanitizers"
  [test-vfprintf_s]="not in picolibc's own list"
  [test-vsnprintf_s]="not in picolibc's own list"
)
declare -A expected_status=([abort]=134 [test-except]=139)

# check NAME FILE [FLAG...]
check() {
  local name=$1 status=0 sources=("$2")
  [[ ! -e ${2%.c}-sub.c ]] || sources+=("${2%.c}-sub.c")
  cc -std=c18 -Os -w -fno-builtin -frounding-math -D_TEST_LONG_DOUBLE \
    -fstack-protector-strong -DTESTS_ENABLE_STACK_PROTECTOR "-DTEST_FILE_NAME=\"$name.txt\"" \
    "${sources[@]}" "${@:3}" -o test.elf >log 2>&1 || status=unbuilt
  [[ $status != 0 ]] || run --timeout 900 test.elf >log 2>&1 || status=$?
  # 77 is how a test says that the CPU or the configuration lacks its subject.
  if [[ $status == 77 ]]; then
    echo "does not apply: $name"
  elif [[ $status == "${expected_status[$name]-0}" ]]; then
    ((++passed))
  else
    echo "FAILED: $name ($status)"
    tail -n 8 log
    ((++failed))
  fi
}

passed=0 failed=0
for file in "$suite"/*.c "$suite"/libc-testsuite/*.c; do
  name=$(basename "$file" .c)
  [[ -z ${left_out[$name]-} && ($# == 0 || " $* " == *" $name "*) ]] || continue
  check "$name" "$file"
  # The smaller printf is the one that nano.specs selects.
  [[ $name != printf* ]] || check "$name" "$file" --specs=nano.specs -DPICOLIBC_LONG_LONG_PRINTF_SCANF
done
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
