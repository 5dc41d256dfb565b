#!/bin/bash
# generated.sh GENERATOR MACHINE FIRST_SEED COUNT: random scripts mean the same to both linkers.
# shellcheck source=test/gnu/scripts/compare.sh
. "$(dirname "$0")/compare.sh"
use_machine "$2"

for ((seed = $3; seed < $3 + $4; seed++)); do
  "$1" $seed
  "$gnu-as" in.s -o in.o
  compare "seed $seed" @options -T script.ld in.o
done
conclude
