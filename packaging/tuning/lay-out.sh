#!/usr/bin/env bash
# lay-out.sh INPUT OUTPUT: has BOLT put the code that runs together, and the rest out of its way.
# BOLT's counts fit one exact executable, so they are taken anew each time.
set -euo pipefail
bin=${LLVM_PREFIX:?}/bin
counting=$2.counting

# Sampling would need branch records, which virtual machines lack. A static executable cannot save
# its counts as it exits, so a watching process does; the pipe to cat waits for the last of those.
"$bin/llvm-bolt" "$1" -o "$counting" -instrument -instrumentation-file=counts.fdata \
  -instrumentation-sleep-time=1 -instrumentation-no-counters-clear >"$2.log" 2>&1 ||
  { tail "$2.log" && exit 1; }
"$(dirname "$0")/train.sh" "$counting" | cat
rm "$counting"
"$bin/merge-fdata" -q "${TRAINING_DIR:?}"/*/counts.fdata -o "$2.fdata"

"$bin/llvm-bolt" "$1" -o "$2" -data "$2.fdata" -reorder-blocks=ext-tsp -reorder-functions=cdsort \
  -split-functions -split-all-cold -split-eh -icf=safe -use-gnu-stack >"$2.log" 2>&1 ||
  { tail "$2.log" && exit 1; }
