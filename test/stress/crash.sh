#!/usr/bin/env bash
# A crash inside LLVM is reported so that it can be reproduced.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
echo '#warning before' >before.c
echo '#warning after' >after.c

for kind in crash llvm_fatal_error; do
  echo "#pragma clang __debug $kind" >bad.c
  for inputs in 'bad.c' 'before.c bad.c after.c'; do
    # shellcheck disable=SC2086
    expect_status 70 cc -c $inputs 2>report
    expect_match "internal failure while compiling 'bad.c' for $TARGET" report
    expect_absent bad.o
    expect_no_temporaries
  done
  expect_match 'warning: before' report
  expect_match 'warning: after' report
  reproducer=$(grep '^ "' report)
  if bash -c "$reproducer" 2>/dev/null; then fail "the reproducer did not fail"; fi
  rm -f bad-*.tmp
  echo 'int fine;' >bad.c
  bash -c "$reproducer"
  rm bad.o

  echo "#pragma clang __debug $kind" >bad.c
  expect_status 70 cc bad.c 2>/dev/null
  expect_status 70 cc bad.c before.c 2>/dev/null
  expect_absent a.out
  expect_no_temporaries
done
