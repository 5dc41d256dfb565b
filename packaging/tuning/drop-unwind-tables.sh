#!/usr/bin/env bash
# drop-unwind-tables.sh FOLDER FILE...: copies LLVM's archives and objects into FOLDER without their
# unwind tables, and writes FOLDER/inputs.txt, with which LLD takes the copies instead. No exception
# passes through LLVM, and BOLT would store its tables twice: 24 MB in all.
set -euo pipefail
folder=$1
shift
mkdir -p "$folder"
for file; do
  "${LLVM_PREFIX:?}/bin/llvm-objcopy" --remove-section='*.eh_frame' "$file" "$folder/${file##*/}"
  echo "*/${file##*/}=$folder/${file##*/}"
done >"$folder/inputs.partial"
mv "$folder/inputs.partial" "$folder/inputs.txt"
