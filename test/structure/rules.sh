#!/bin/bash
# The rules of docs/architecture.md: which folder may use which, and where architectures are named.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
checkout=$1
architectures='aarch64|amdgpu|arm|mips'

# Each line of code in and below the folders, after its place, and without any comment.
code_in() { grep -rHn '' "$@" | sed -E 's,(:[0-9]+:| )//.*,\1,'; }

# wrong_includes FOLDER FORBIDDEN [EXCEPT]: patterns for the start of a header's path, and of the
# path of a file that may include it all the same.
wrong_includes() {
  code_in "$1" | grep -P "^(?!${3:-none}).*# *include *[\"<](\.\./|/|(test|packaging|$2)/)" || true
}

# GPU code calls the namespace `gpu` through headers in the architecture's folder, and --help says
# what ferry is for.
architecture_names() {
  code_in "$@" | grep -vE '^driver/help.cpp:|#include "backends/amdgpu/' |
    grep -P ':\d+:.*((?i:mips|aarch64|amdg(pu|cn)|gfx|thumb|cortex|x86)|(?<![A-Za-z])arm|Arm|ARM)' || true
}

# Files in a folder that docs/architecture.md does not list, or with their folder's name as a prefix.
misplaced_files() {
  local file folder
  find driver frontend-glue backends sysroots -type f | while read -r file; do
    folder=${file%/*}
    if [[ ${file##*/} == "${folder##*/}"_* ]] ||
      ! grep -qF "\`$folder/\`" "$checkout/docs/architecture.md"; then
      echo "$file:1:"
    fi
  done
}

breaches() {
  local own
  wrong_includes driver 'clang|lld|ELF'
  wrong_includes driver boost driver/options.cpp
  wrong_includes driver/startup 'driver|frontend-glue|backends|sysroots'
  wrong_includes driver/jobs 'driver/(?!jobs)\w+|frontend-glue/(flags|libc|link|offload)'
  wrong_includes frontend-glue 'driver|lld|ELF|boost'
  wrong_includes frontend-glue/flags 'frontend-glue/(?!flags)\w+'
  wrong_includes frontend-glue/libc 'frontend-glue/(compile|offload|plan)'
  wrong_includes frontend-glue/link 'frontend-glue/(compile|offload|plan)'
  wrong_includes backends 'driver|frontend-glue|sysroots|clang|boost'
  wrong_includes backends 'lld|ELF' 'backends/(linker/|binutils/image.cpp)'
  wrong_includes backends/support 'backends/(?!support)\w+'
  wrong_includes backends/linker 'backends/(?!support|linker)\w+'
  wrong_includes backends/target "backends/($architectures)"
  for own in ${architectures//|/ }; do
    wrong_includes "backends/$own" "backends/(?!$own)($architectures)"
  done
  wrong_includes sysroots 'driver|frontend-glue|backends|clang|lld|ELF|boost'
  architecture_names driver frontend-glue sysroots backends/{linker,support}
  misplaced_files
}

# What is below sysroots/libs runs on the targets.
(cd "$checkout" && find driver frontend-glue backends sysroots -path sysroots/libs -prune -o \
  \( -name '*.cpp' -o -name '*.h' -o -name '*.inc' \) -print0 | xargs -0 cp --parents -t "$OLDPWD")
expect_equal "$(breaches)" ""

# Each kind of breach would be seen, in every folder that has a rule.
while read -r file line; do
  mkdir -p "${file%/*}"
  echo "$line" >"$file"
  breaches | expect_match "^$file:1:"
  rm "$file"
done <<'END'
driver/breach.h #include "clang/Driver/Driver.h"
driver/run/breach.h #include <boost/program_options.hpp>
driver/startup/breach.h #include "backends/support/error.h"
driver/jobs/breach.h #include "driver/run/emulator.h"
driver/jobs/breach.h #include "frontend-glue/flags/invocation.h"
frontend-glue/plan/breach.h #include "driver/commands.h"
frontend-glue/flags/breach.h #include "frontend-glue/link/link.h"
frontend-glue/libc/breach.h #include "frontend-glue/plan/job.h"
frontend-glue/link/breach.h #include "frontend-glue/plan/job.h"
backends/elf/breach.h #include "../../frontend-glue/plan/plan.h"
backends/amdgpu/breach.h #include "ELF/Driver.h"
backends/support/breach.h #include "backends/target/target.h"
backends/linker/breach.h #include "backends/target/target.h"
backends/target/breach.h #include "backends/mips/features.h"
backends/arm/breach.h #include "backends/mips/features.h"
sysroots/locate/breach.h #include "backends/target/target.h"
driver/setup/breach.h return row.backend == "arm";
frontend-glue/offload/breach.h return triple.isMIPS();
backends/mips/mips_breach.h
backends/stray/breach.h
END
