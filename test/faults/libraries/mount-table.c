// getmntent drops the end of a short line, and hasmntopt matches only whole options.
// Targets: aarch64-linux-musl
// Flags: -O2

#include "check.h"

#include <mntent.h>

int main(void) {
  char table[] = "tmpfs /run tmpfs noexec,size=4m\n";
  struct mntent *entry = getmntent(fmemopen(table, strlen(table), "r"));
  CHECK(strcmp(entry->mnt_opts, "noexec,size=4m") == 0);
  CHECK(hasmntopt(entry, "noexec") && hasmntopt(entry, "size"));
  CHECK(!hasmntopt(entry, "exec") && !hasmntopt(entry, "no"));
}
