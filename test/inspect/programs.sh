#!/usr/bin/env bash
# A row's own programs are recognized as that row's.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

row() { ferry targets --json | jq -c --arg triple "$TARGET" ".[] | select(.triple == \$triple) | $1"; }

write_hello
cc -O2 hello.c -o static
expect_fields static '[.kind, .target, .floatAbi, .loader, .libraries, .oldestGlibc, .sizes.flash]' \
  "$(row '["static program", .triple, .floatAbi, null, [], null, null]')"
expect_fields static '.sizes | [.text, .data, .bss]' \
  "$(llvm-size-22 static | awk 'NR == 2 { printf "[%d,%d,%d]", $1, $2, $3 }')"

echo 'int answer(void) { return 42; }' >answer.c
cc -shared -fPIC answer.c -Wl,-soname=libanswer.so.1 -o libanswer.so
expect_fields libanswer.so '[.kind, .target, .soname]' \
  "$(row '["shared library", .triple, "libanswer.so.1"]')"

cc hello.c libanswer.so -o dynamic
expect_fields dynamic '[.kind, .target, .loader, .libraries]' \
  "$(row '["dynamic program", .triple, .loader, ["libanswer.so.1", "libc.so"]]')"
ferry inspect dynamic | expect_match "^target +$TARGET$"
