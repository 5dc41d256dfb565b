#!/usr/bin/env bash
# record-profile.sh INSTRUMENTED OUTPUT: trains an instrumented ferry and stores what it counted.
set -euo pipefail
LLVM_PROFILE_FILE=${TRAINING_DIR:?}/%2m.profraw "$(dirname "$0")/train.sh" "$1"
"${LLVM_PREFIX:?}/bin/llvm-profdata" merge "$TRAINING_DIR"/*.profraw -o "$TRAINING_DIR/profile"
xz -9e "$TRAINING_DIR/profile"
mv "$TRAINING_DIR/profile.xz" "$2"
