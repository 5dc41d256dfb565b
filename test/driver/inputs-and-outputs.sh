#!/usr/bin/env bash
# Clang's kinds of input and output.
source "$(dirname "$0")/../lib.sh"

TARGET=armv7-linux-musleabihf
write_hello
echo '#define ANSWER 42' >answer.h
printf '#include "answer.h"\nint answer(void) { return ANSWER; }\n' >answer.c
echo 'int answer(void); int main(void) { return answer(); }' >main.c

cc -E answer.c | expect_match 'return 42'
cc -MM answer.c | expect_match '^answer.o: answer.c answer.h$'
cc -c -MMD -MF deps.d -MT product answer.c
expect_match '^product: answer.c answer.h$' deps.d

cc -S -O2 answer.c
cc answer.s main.c -o from-assembly
expect_status 42 ferry run ./from-assembly
printf '#include "answer.h"\n.globl answer\nanswer: mov r0, #ANSWER + 1\nbx lr\n' >upper.S
cc upper.S main.c -o from-upper
expect_status 43 ferry run ./from-upper

cc -x c - -o from-stdin <hello.c
expect_equal "$(ferry run ./from-stdin)" hello
cc -x c - main.c -o from-both <answer.c
expect_status 42 ferry run ./from-both
cc -x assembler -c - -o /dev/null <answer.s

# This is what /dev/stdout is.
ln -s /proc/self/fd/1 stdout
for arguments in '-S answer.c' '-c answer.s' hello.c; do
  # shellcheck disable=SC2086
  cc $arguments -o stdout >streamed
  # shellcheck disable=SC2086
  cc $arguments -o named
  cmp streamed named
  test -L stdout
done

echo "--target=$TARGET '-DGREETING=\"two words\"' @inner" >outer
echo 'greet.c -o greet' >inner
printf '#include <stdio.h>\nint main(void) { puts(GREETING); }\n' >greet.c
ferry @outer
expect_equal "$(ferry run ./greet)" "two words"

cc -save-temps answer.c main.c -o saved
expect_status 42 ferry run ./saved
test -s answer.i

# The commands that -### prints are real ones.
cc -### -c answer.c -o planned.o 2>plan
expect_absent planned.o
eval "$(grep '^ "' plan)"
cc -c answer.c
cmp planned.o answer.o
cc -v hello.c 2>&1 | expect_match '/ld" .*"-lc"'

echo 'int f(void) { return missing; }' >broken.c
expect_error $'\e\\[0;1;31merror' cc -fcolor-diagnostics -c broken.c hello.c
expect_error 'error: use of undeclared' cc -c broken.c
script --quiet --command "TERM=xterm '$FERRY' --target=$TARGET -c broken.c hello.c" /dev/null \
  </dev/null | expect_match $'\e\\[0;1;31merror'

TMPDIR=/no/such/folder cc hello.c -o without-tmp
expect_equal "$(ferry run ./without-tmp)" hello
expect_no_temporaries
