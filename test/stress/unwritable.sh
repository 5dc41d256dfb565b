#!/usr/bin/env bash
# When the output cannot be written, ferry says so and leaves none of it.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
echo 'char big[300000] = {1}; int main(void) { return big[1]; }' >big.c
printf '.data\n.fill 300000, 1, 1\n' >big.s
seq -f 'int line%g;' 100000 >long.c
cc -c big.c -o whole.o

# Past this limit a write fails, as it does on a full disk.
on_full_disk() { (ulimit -f 100 && cc "$@"); }
for arguments in '-c big.c' '-c big.s' '-E long.c' big.c 'big.c big.s' whole.o; do
  # shellcheck disable=SC2086
  expect_error 'File too large' on_full_disk $arguments -o product
  expect_absent product
  expect_no_temporaries
done

for arguments in '-c big.c' '-c big.s' whole.o; do
  # shellcheck disable=SC2086
  expect_error 'No space left' cc $arguments -o /dev/full
  # shellcheck disable=SC2086
  expect_error 'folder' cc $arguments -o "$(mktemp -d folder.XXX)"
done
test -c /dev/full
expect_error 'No space left' cc -E long.c >/dev/full
expect_error 'No space left' cc -E long.c big.c >/dev/full

for inputs in long.c 'long.c big.c'; do
  # shellcheck disable=SC2086
  { cc -E $inputs 2>errors || echo $? >status; } | head -1 >/dev/null
  expect_match '^(74|141)$' status
  expect_equal "$(cat errors)" ""
  rm status
done
expect_no_temporaries
