#!/usr/bin/env bash
# lay-out.sh INPUT TWIN OUTPUT: has BOLT put the code that runs together, and the rest out of its way.
# TWIN is the same code, linked dynamically. BOLT's counts fit only that exact code, so they are
# taken anew each time.
set -euo pipefail
input=$1 twin=$2 output=$3

bolt() {
  "${LLVM_PREFIX:?}/bin/llvm-bolt" "$@" >"$output.log" 2>&1 || { tail "$output.log" && exit 1; }
}

# Sampling would need branch records, which virtual machines lack.
bolt "$twin" -o "$twin.counting" -instrument -instrumentation-file=counts.fdata
"$(dirname "$0")/train.sh" "$twin.counting"
"$LLVM_PREFIX/bin/merge-fdata" -q "${TRAINING_DIR:?}"/*/counts.fdata -o "$output.fdata"
rm -r "$twin.counting" "$TRAINING_DIR"

# The threshold leaves rarely called functions where they are, since each moved one is stored twice.
bolt "$input" -o "$output" -data "$output.fdata" -reorder-blocks=ext-tsp -reorder-functions=cdsort \
  -split-functions -split-all-cold -split-eh -icf=safe -use-gnu-stack -lite-threshold-count=15
"$(dirname "$0")/restore-stack-header.sh" "$output"
