# shellcheck shell=bash
source "$(dirname "$0")/projects.sh"

# Started by root, the daemon becomes another user, who gets a copy of ferry within reach.
mkdir -p farm/bin farm/lib/ferry
cp "$FERRY" farm/bin
cp -RL "$TREE/$TARGET" farm/lib/ferry
touch daemon.log
chmod -R a+rX "$SCRATCH"
chmod a+w "$TMPDIR" daemon.log
farm/bin/ferry setup "$TARGET" toolchain >/dev/null
PATH=$PWD/toolchain/bin:$PATH
echo "$PWD/toolchain/bin/$TARGET-cc" >allowed

# start_daemon PORT: succeeds once our own daemon listens there.
start_daemon() {
  : >daemon.log
  DISTCC_CMDLIST=$PWD/allowed distccd --daemon --no-detach --jobs 1 --verbose \
    --listen 127.0.0.1 --allow 127.0.0.1 --port "$1" --log-file "$PWD/daemon.log" &
  daemon=$!
  until grep -q 'listening on' daemon.log; do
    kill -0 "$daemon" 2>/dev/null || return 1
    sleep 0.1
  done
}

(
  for port in {23632..23640}; do
    if start_daemon "$port"; then break; fi
  done
  grep -q 'listening on' daemon.log || fail "distccd did not start: $(cat daemon.log)"
  trap 'kill "$daemon"' EXIT
  write_hello
  DISTCC_DIR=$SCRATCH DISTCC_HOSTS=127.0.0.1:$port DISTCC_FALLBACK=0 \
    expect_silent distcc "$TARGET-cc" -O2 -Wall -MD -c hello.c -o hello.o
)
expect_match "$TARGET-cc .*completed ok|COMPILE_OK" daemon.log
cc hello.o -o hello
expect_equal "$(run ./hello)" hello
