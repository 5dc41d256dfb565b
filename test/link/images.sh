# shellcheck shell=bash
# What the tests of linking ask about an ELF file.

# loader_of FILE: nothing for a static program.
loader_of() { readelf --program-headers "$1" | sed -n 's/.*interpreter: \(.*\)]/\1/p'; }

# needed_by FILE: its shared libraries, on one line.
needed_by() { readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)]/\1/p' | xargs; }
