# shellcheck shell=bash
# For tests that need compile jobs to stay running for as long as the test likes. Each job's source
# includes a named pipe, and so waits until the test writes to it.

# write_held NAME...: makes NAME.c for each.
write_held() {
  local name
  for name; do
    mkfifo "$name.h"
    printf '#include "%s.h"\nint %s;\n' "$name" "$name" >"$name.c"
  done
}

# release NAME...: lets those jobs finish, whenever they start.
release() {
  local name
  for name; do echo >"$name.h" & done
}

# await COMMAND...: waits for it to succeed, for a minute at most.
await() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || fail "gave up waiting for: $*"
    sleep 0.05
  done
}

# held_jobs: the ferry processes in this test's folder that wait on a pipe.
held_jobs() {
  local process
  for process in $(ferry_processes); do
    if grep -qsE 'wait_for_partner|fifo_open' "/proc/$process/wchan"; then echo "$process"; fi
  done
}

ferry_processes() {
  local process
  for process in $(pgrep --exact ferry || true); do
    if [[ /proc/$process/cwd -ef . ]]; then echo "$process"; fi
  done
}

has_held_jobs() { (($(held_jobs | wc -l) >= $1)); }
has_no_processes() { [[ -z $(ferry_processes) ]]; }

# expect_held_jobs N: that many come to run at once, and no more.
expect_held_jobs() {
  await has_held_jobs "$1"
  sleep 0.3
  expect_equal "$(held_jobs | wc -l)" "$1"
}
