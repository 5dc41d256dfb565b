#!/bin/bash
# macros.sh GENERATOR FIRST_SEED COUNT ARCH [FLAG...]: seeded macro instructions do the same when
# assembled by ferry and by GNU as, in fixed and in position-independent code. The flags go to both.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
# shellcheck source=test/gnu/mips-assembler/gnu.sh
. "$HERE/gnu.sh"
generator=$1 first_seed=$2 end=$(($2 + $3)) arch=$4
flags=("-march=$arch" "${@:5}")
runs_per_case=4

features=() model=$QEMU_MODEL
[[ $arch != *r6 ]] || features+=(r6)
[[ $arch != mips1 ]] || features+=(no-traps)
[[ $arch != mips64r6 ]] || model=I6400
[[ $arch != octeon ]] || model=Octeon68XX
[[ ${flags[*]} != *-mmicromips* ]] || model=M14Kc features+=(no-likely)
[[ ${flags[*]} != *-msoft-float* ]] || features+=(no-fpu)
arena=0x20000000
[[ $ABI != 64 ]] || arena=0x128000000

# GNU as warns where it knows its expansion to be wrong.
gnu_refusals='Error|Warning: (.*delay slot|used .at|.*PIC code)'

# drop_refused PATTERN ASSEMBLER...: assembles cases.s, after emptying each case that gets such a
# message. Prints the cases that went.
drop_refused() {
  local lines
  for _ in 1 2 3 4; do
    "${@:2}" cases.s 2>messages || true
    lines=$(sed -nE "s/^cases.s:([0-9]+):([0-9]+:)? ($1).*/\1/p" messages | sort -un)
    [[ $lines ]] || return 0
    awk 'NR == FNR { refused[$1]; next }
      FNR in refused && /# seed/ { print; sub(/.*#/, "#") } { print >"rest.s" }' - cases.s <<<"$lines"
    mv rest.s cases.s
  done
  fail "$2 keeps refusing: $(head messages)"
}

# link_and_run NAME OBJECT LINKER...: the harness is not PIC, which both linkers remark on.
link_and_run() {
  "${@:3}" -m "$EMULATION" -e start --section-start=.arena=$arena "$2" inputs.o harness.o enter.o \
    -o "$1" 2>messages || fail "cannot link $1: $(grep -vi 'warning' messages | head)"
  timeout 300 "$QEMU" -cpu "$model" "./$1" >"$1.out"
  expect_equal "$(wc -l <"$1.out")" $((count * runs_per_case))
}

# differing NAME: prints each case whose runs differ from GNU's, with the first difference.
differing() {
  grep '# seed' cases.s | awk -v runs=$runs_per_case -v other="$1.out" '{
    report = ""
    for (run = 0; run < runs; run++) {
      getline expected <"gnu.out"
      getline actual <other
      if (actual == expected || report) continue
      split(actual, got)
      for (field = split(expected, wanted); field > 0; field--)
        if (got[field] != wanted[field]) report = wanted[field] " from GNU, but " got[field]
    }
    if (report) print $0 ": " report
  }'
}

compare() {
  local mode=$1 gnu_mode=(-call_nonpic) ferry_mode=(-fno-pic)
  [[ $ABI != 64 ]] || gnu_mode=() ferry_mode+=(-mno-abicalls)
  [[ $mode != pic ]] || gnu_mode=(-KPIC) ferry_mode=(-fPIC)
  local gnu=(gnu_as "${flags[@]/-mxgot/-xgot}" "${gnu_mode[@]}")
  rm -f gnu.o ferry.o
  "$generator" "$ABI" "$mode" "$first_seed" "$count" "${features[@]}"
  "${gnu[@]}" inputs.s -o inputs.o
  drop_refused "$gnu_refusals" "${gnu[@]}" -o gnu.o >invalid
  drop_refused error cc "${flags[@]}" "${ferry_mode[@]}" -c -o ferry.o >refused
  [[ ! -s refused ]] || "${gnu[@]}" -W cases.s -o gnu.o
  # GNU as reaches the constants of li.d with 32-bit addresses, even on n64.
  link_and_run gnu gnu.o "$GNU-ld" -Ttext-segment=0x400000
  link_and_run ferry ferry.o "$GNU-ld"
  link_and_run all-ferry ferry.o "$TREE/bin/ld"
  differing ferry >wrong
  [[ -s wrong ]] || differing all-ferry >wrong

  local valid=$((count - $(wc -l <invalid)))
  echo "$mode: GNU as takes $valid cases; ferry refuses $(wc -l <refused)," \
    "and $(wc -l <wrong) differ"
  ((valid * 2 > count)) || fail "GNU as refuses most cases: $(head invalid)"
  head -n 20 refused wrong | sed '/^==>/d; /^$/d' | tee -a faults
}

for source in harness.c enter.S; do
  "$GNU-gcc" -mabi="$ABI" "$ORDER" "${flags[@]}" -O1 -G0 -mno-abicalls -fno-pic -ffreestanding \
    -c "$HERE/$source"
done
# A branch has to reach across all the cases of a batch.
for (( ; first_seed < end; first_seed += count)); do
  count=$((end - first_seed < 2000 ? end - first_seed : 2000))
  compare fixed
  compare pic
done
[[ ! -s faults ]] || fail "ferry disagrees with GNU as on the cases above"
