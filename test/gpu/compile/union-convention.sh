#!/usr/bin/env bash
# Objects of ferry 0.1 still link, except where a padded union would cross from one convention to
# the other.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

link() { gpu -mcpu=gfx942 -O2 "$@"; }

# The signatures that ferry 0.1 gave to the functions of value.h.
cat >callee.ll <<'END'
target triple = "amdgcn-amd-amdhsa"
define i64 @take({ i8, i64 } %value) {
  %payload = extractvalue { i8, i64 } %value, 1
  ret i64 %payload
}
define { { i8, i64 } } @make() {
  ret { { i8, i64 } } zeroinitializer
}
define i64 @takePlain(i8 %tag, i64 %payload) {
  ret i64 %payload
}
END
cat >caller.ll <<'END'
target triple = "amdgcn-amd-amdhsa"
declare i64 @take({ i8, i64 })
define amdgpu_kernel void @old(ptr addrspace(1) %out) {
  %result = call i64 @take({ i8, i64 } { i8 1, i64 2 })
  store i64 %result, ptr addrspace(1) %out
  ret void
}
END
cat >value.h <<'END'
typedef struct { char tag; long payload; } Tagged;
typedef union { Tagged tagged; long word; } Value;
long take(Value);
Value make(void);
long takePlain(Tagged);
END
write_kernel() {
  printf '#include "value.h"\nkernel void %s(global long *out) { *out = %s; }\n' "$1" "$2" >"$1.cl"
}
write_kernel passes 'take((Value){.word = *out})'
write_kernel receives 'make().word'
write_kernel plain 'takePlain((Tagged){1, *out})'
printf '#include "value.h"\nlong take(Value value) { return value.word; }\n' >take.c
link -c callee.ll caller.ll

expect_silent link caller.o plain.cl callee.o -o old.hsaco
expect_complete old.hsaco old plain
expect_silent link passes.cl take.c -o new.hsaco
expect_complete new.hsaco passes

expect_error "'callee.o' pass the values of 'take' in different registers" link passes.cl callee.o
expect_error "'callee.o' pass the values of 'make' in different registers" link receives.cl callee.o
expect_error "'caller.o' .* 'take' in different registers" link caller.o take.c
expect_absent a.out
