#!/usr/bin/env bash
# Large commands, and many at once.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
count=2000
for i in $(seq $count); do echo "int f$i(void) { return $i; }" >"f$i.c"; done
{
  seq -f 'int f%g(void);' $count
  echo 'int main(void) { return 0'
  seq -f '+ f%g()' $count
  echo "!= $((count * (count + 1) / 2)); }"
} >main.c

peak_kilobytes() {
  /usr/bin/time --format=%M --output=peak "$FERRY" --target=$TARGET "$@"
  cat peak
}
few=$(peak_kilobytes f1.c f2.c -nostdlib -e f1)
many=$(
  ulimit -n 64
  peak_kilobytes ./f*.c main.c -o sum
)
ferry run ./sum
((many < few * 2)) || fail "$count inputs took $many kB, and two took $few kB"

write_hello
seq 50 | xargs -P 50 -I{} "$FERRY" --target=$TARGET hello.c -o hello{}
expect_equal "$(cksum hello[0-9]* | cut -d' ' -f1 | uniq -c | awk '{ print $1 }')" 50
expect_equal "$(ferry run ./hello50)" hello

echo @loop >loop
expect_error 'recursive expansion' timeout 20 "$FERRY" --target=$TARGET @loop
expect_no_temporaries
