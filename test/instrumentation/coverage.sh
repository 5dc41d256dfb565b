# shellcheck shell=bash
# Both kinds of coverage count each line, add up over runs, and feed the optimizer.
source "$(dirname "$0")/../lib.sh"

cat >count.c <<'END'
int main(int count, char **words) {
  volatile int sum = 0;
  for (int i = 0; i < 7; ++i)
    sum += i;
  if (count > 5)
    sum = 0;
  return sum != 21;
}
END
for mode in -static -pie; do
  rm -f ./*.gcda ./*.profraw
  cc --coverage -c count.c
  cc --coverage "$mode" count.o -o gcov
  run ./gcov
  run ./gcov
  llvm-cov-22 gcov --stdout count.c >lines
  expect_match '^ +14: +4:' lines
  expect_match '^ +#####: +6:' lines

  cc -fprofile-instr-generate -fcoverage-mapping "$mode" count.c -o profiled
  LLVM_PROFILE_FILE=%m.profraw run ./profiled
  LLVM_PROFILE_FILE=%m.profraw run ./profiled
  llvm-profdata-22 merge ./*.profraw -o counts.profdata
  llvm-cov-22 show profiled -instr-profile=counts.profdata >lines
  expect_match '^ +4\| +14\|' lines
  expect_match '^ +6\| +0\|' lines
done
cc -fprofile-instr-use=counts.profdata -S -emit-llvm count.c -o - |
  expect_match '"function_entry_count", i64 2'
