#!/usr/bin/env bash
# mirror.sh SUITE: prints the mirror from which the system's apt gets SUITE, or fails if it has none.
set -euo pipefail

# shellcheck disable=SC2016 # The fields are apt's, not the shell's.
apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
  awk -v suite="$1" '$2 == suite && !found++ { print $1 } END { exit !found }'
