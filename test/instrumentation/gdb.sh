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

# debugs ADDRESS REMOTE READY...: a session once the command READY succeeds.
debugs() {
  "$FERRY" run --gdb "$1" ./point &
  emulator=$!
  CLEAN_UP="kill -KILL $emulator"
  until "${@:3}"; do
    kill -0 $emulator
    sleep 0.1
  done
  # A board's QEMU may exit before gdb has acknowledged that, which gdb counts as an error.
  gdb-multiarch -batch -nx -ex 'set remotetimeout 60' -ex "set sysroot $(cc -print-sysroot)" \
    -ex "target remote $2" -ex 'break point.c:4' -ex continue -ex 'print point' \
    -ex 'print result' -ex backtrace -ex continue point >transcript || true
  expect_match '^[$]1 = \{x = 6, y = 7\.5\}' transcript
  expect_match '^[$]2 = 45' transcript
  expect_match '^#1 .* main \(\) at point\.c:6' transcript
  expect_status 45 wait $emulator
}
debugs "$PWD/debugger" "$PWD/debugger" test -S debugger

port=$(free_port)
# The kernel lists a listener on 127.0.0.1, and no other address, in this form.
listener=$(printf '0100007F:%04X 00000000:0000 0A' "$port")
debugs "$port" "127.0.0.1:$port" grep -q "$listener" /proc/net/tcp
expect_no_temporaries

for bad in 0 65536 12x name; do
  expect_error 'takes a port' ferry run --gdb $bad ./point
done
