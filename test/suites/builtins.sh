#!/bin/bash
# compiler-rt's unit tests of the builtins, against the row's library. COMPILER_RT is its source.
# shellcheck source=test/suites/suite.sh
. "$(dirname "$0")/suite.sh"
unit=$COMPILER_RT/test/builtins/Unit

declare -A excluded=(
  [ctor_dtor]="tests .ctors and .dtors, which musl does not run"
  [gcc_personality_test]="is switched off upstream"
)

macros=$(cc -dM -E -x c /dev/null)
if [[ $macros == *__mips64* && $macros != *__mips_nan2008* ]]; then
  excluded+=([trunctfdf2_test]="expects the NaNs of IEEE 754-2008" [trunctfsf2_test]="likewise")
fi

# The features that a test can require, by the names that LLVM's test runner gives them.
declare -A has=([c99-complex]=1 [int128]=1 [native-run]=1 [crt]=1 ["$BACKEND-target-arch"]=1)
for member in $(ferry ar t "$(cc -print-libgcc-file-name)"); do
  has[librt_has_${member%%.*}]=1
done

flags=(-w -fno-builtin -ffp-contract=off "-I$COMPILER_RT/lib/builtins")
[[ $macros != *__ARM_PCS_VFP* || $BACKEND != arm ]] || flags+=(-DCOMPILER_RT_ARMHF_TARGET)
[[ $macros != *__FLT16_MANT_DIG__* ]] || flags+=(-DCOMPILER_RT_HAS_FLOAT16)

# Of a requirement with alternatives, only the first concerns these rows.
applies() {
  local keyword condition
  while read -r _ keyword condition _; do
    if [[ $keyword == REQUIRES: ]]; then
      [[ -v has[$condition] ]] || return 1
    elif [[ $condition =~ ^target=(.*)\{\{(.*)\}\} ]]; then
      [[ ! $TARGET =~ ^${BASH_REMATCH[1]}${BASH_REMATCH[2]} ]] || return 1
    fi
  done < <(sed -En '/^\/\/ (REQUIRES|UNSUPPORTED):/p' "$1")
}

passes() {
  cc "${flags[@]}" "$1" -lm -o program || return
  if [[ $1 == */emupac.c ]]; then
    emulate ./program 1 && emulate ./program 2 && ! emulate ./program 3 && ! emulate ./program 4
  else
    emulate ./program
  fi
}

# A test for a type that the row lacks says so and exits with 0.
inapplicable=0
for source in "$unit"/{.,arm,aarch64}/*.c; do
  name=${source##*/} name=${name%.c}
  [[ ! -v excluded[$name] ]] || continue
  if ! applies "$source"; then
    inapplicable=$((inapplicable + 1))
    continue
  fi
  try "$name" passes "$source"
  if [[ $(<log) == skipped && ${failed[*]: -1} != "$name" ]]; then
    passed=$((passed - 1)) inapplicable=$((inapplicable + 1))
  fi
done
finish "${#excluded[@]} excluded, $inapplicable for other targets"
