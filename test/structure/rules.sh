#!/bin/bash
# The rules of docs/architecture.md: which folder may use which, and where architectures are named.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

# A line's code, after its place, and without any comment.
code_in() { grep -Hn '' "$1"/*.{cpp,h} | sed -E 's,(:[0-9]+:| )//.*,\1,'; }

# wrong_includes FOLDER FORBIDDEN: FORBIDDEN is a pattern for the start of a header's path.
wrong_includes() { code_in "$1" | grep -E "# *include *[\"<](\.\./|/|(test|packaging|$2)/)" || true; }

# GPU code calls the namespace `gpu` through headers named after the architecture, and --help says
# what ferry is for.
architecture_names() {
  code_in "$1" | grep -vE '^driver/help.cpp:|#include "backends/amdgpu_' |
    grep -P ':\d+:.*((?i:mips|aarch64|amdg(pu|cn)|gfx|thumb|cortex|x86)|(?<![A-Za-z])arm|Arm|ARM)' || true
}

breaches() {
  wrong_includes driver 'clang|lld'
  wrong_includes frontend-glue 'driver|lld|boost'
  wrong_includes backends 'driver|frontend-glue|sysroots|clang|boost'
  wrong_includes sysroots 'driver|frontend-glue|backends|clang|lld|boost'
  architecture_names driver
  architecture_names frontend-glue
  architecture_names sysroots
}

for folder in driver frontend-glue backends sysroots; do
  mkdir $folder
  cp "$1/$folder"/*.{cpp,h} $folder
done
expect_equal "$(breaches)" ""

# Each kind of breach would be seen.
while read -r folder line; do
  echo "$line" >"$folder/breach.h"
  breaches | expect_match "^$folder/breach.h:1:"
  rm "$folder/breach.h"
done <<'END'
driver #include "clang/Driver/Driver.h"
frontend-glue #include "driver/commands.h"
backends #include "../frontend-glue/plan/plan.h"
sysroots #include "backends/target/target.h"
driver return row.backend == "arm";
frontend-glue return triple.isMIPS();
END
