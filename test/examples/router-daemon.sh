#!/usr/bin/env bash
# The example daemon reports exact counters, and outlives clients that misbehave.
source "$(dirname "$0")/../lib.sh"

cp -R "$HERE/../../examples/router-daemon/." .
PATH=${FERRY%/*}:$PATH expect_silent make -s TARGET="$TARGET"
cat >table <<'END'
Inter-|   Receive                                                |  Transmit
 face |bytes    packets errs drop fifo frame compressed multicast|bytes    packets errs
br-lan:18446744073709551615 2 3 4 5 6 7 8 4294967296 10 11 12 13 14 15 16
   a"b:      21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36
END

port=$(free_port)
"$FERRY" run --cpu "$QEMU_MODEL" --timeout 120 ./trafficd 127.0.0.1 "$port" table 2>log &
daemon=$!
get() { curl -s --noproxy '*' --max-time 60 --retry 10 --retry-connrefused "${@:2}" "127.0.0.1:$port$1"; }

(
  trap 'kill $daemon' EXIT
  get /metrics >metrics
  expect_equal "$(grep -E 'receive_bytes|transmit_(bytes|errors)' metrics)" \
    '# TYPE network_receive_bytes_total counter
network_receive_bytes_total{device="br-lan"} 18446744073709551615
network_receive_bytes_total{device="a\"b"} 21
# TYPE network_transmit_bytes_total counter
network_transmit_bytes_total{device="br-lan"} 4294967296
network_transmit_bytes_total{device="a\"b"} 29
# TYPE network_transmit_errors_total counter
network_transmit_errors_total{device="br-lan"} 11
network_transmit_errors_total{device="a\"b"} 31'
  get /other --include | expect_match '^HTTP/1.0 404'
  expect_error 'cannot listen on 127.0.0.1' run ./trafficd 127.0.0.1 "$port"

  # One client sends too much, and may be cut off before it has finished. Another sends nothing.
  { (printf '%5000s' '') || true; } >"/dev/tcp/127.0.0.1/$port"
  exec 3<>"/dev/tcp/127.0.0.1/$port"
  get /metrics | diff - metrics

  rm table
  get /metrics --include --retry 0 | expect_match '^HTTP/1.0 500'
  expect_match 'table: No such file' log
)
