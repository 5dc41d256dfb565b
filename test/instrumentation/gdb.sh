# shellcheck shell=bash
# A debugger stops at a line of a program that `ferry run` holds, and reads its variables.
source "$(dirname "$0")/../lib.sh"

cat >point.c <<'END'
struct Point { int x; double y; };
static int area(struct Point point) {
  int result = point.x * point.y;
  return result;
}
int main(void) { return area((struct Point){6, 7.5}); }
END
cc -g point.c -o point

# The test's own QEMU listens here. QEMU opens a TCP port to the whole network, and this to nobody.
socket=$PWD/debugger
"$FERRY" run --gdb "$socket" ./point &
emulator=$!
trap 'kill -KILL $emulator 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT
until [[ -S $socket ]]; do
  kill -0 $emulator
  sleep 0.1
done
gdb-multiarch -batch -nx -ex 'set remotetimeout 60' -ex "set sysroot $(cc -print-sysroot)" \
  -ex "target remote $socket" -ex 'break point.c:4' -ex continue -ex 'print point' \
  -ex 'print result' -ex backtrace -ex continue point >session
expect_match '^[$]1 = \{x = 6, y = 7\.5\}' session
expect_match '^[$]2 = 45' session
expect_match '^#1 .* main \(\) at point\.c:6' session
expect_status 45 wait $emulator

# A port reaches QEMU in the same way.
qemu=$(jq -r ".[] | select(.triple == \"$TARGET\").qemu" "$HERE/../../backends/targets.json")
mkdir fake
printf '#!/bin/sh\necho "$*"\n' >"fake/$qemu"
chmod +x "fake/$qemu"
PATH=$PWD/fake ferry run --gdb 1234 ./point | expect_match ' -g 1234 '
for bad in 0 65536 12x name; do
  expect_error 'takes a port' ferry run --gdb $bad ./point
done
