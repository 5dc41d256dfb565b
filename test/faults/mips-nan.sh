#!/bin/bash
# Folded NaNs have the encoding of the target's FPU.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

sources=("$HERE/mips-nan.c" "$HERE/mips-nan-divide.c")
for flags in -O0 -O2 '-O2 -flto' '-O2 -flto=thin'; do
  # shellcheck disable=SC2086
  cc $flags "${sources[@]}" -o nan
  run ./nan
done

# A link apart from the compilation learns the encoding from the bitcode.
cc -O2 -flto -c "${sources[@]}"
cc mips-nan.o mips-nan-divide.o -o nan
run ./nan

# Textual IR holds a float as a double, and gives back the same bits.
cat >bits.c <<'END'
float nans[] = {__builtin_nanf(""), __builtin_nansf(""), __builtin_nanf("1"), __builtin_nansf("1"),
                __builtin_bit_cast(float, 0x7fc00000)};
END
cc -S bits.c -o direct.s
cc -S -emit-llvm bits.c
cc -S bits.ll -o through-text.s
expect_equal "$(grep -c 0x7f direct.s)" 5
diff <(grep 0x7f direct.s) <(grep 0x7f through-text.s)
