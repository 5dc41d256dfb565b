# shellcheck shell=bash
# What Autoconf compiles to learn whether a structure has a member, with its default flags.
cat >probe.c <<'END'
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <inttypes.h>
#include <sys/types.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
  static struct stat status;
  return stat("/", &status) || status.st_mtim.tv_nsec;
}
END
race_compilers "a configure probe, -c" 101 -g -O2 -c probe.c -o probe.o
race_compilers "a configure probe, compiled and linked" 101 -g -O2 probe.c -o probe
