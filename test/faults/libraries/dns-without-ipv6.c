// Without IPv6, the resolver falls back to IPv4 exactly if some name server has such an address.
// The resolver's own entry point takes the servers, and no socket is ever opened.
// Targets: aarch64-linux-musl
// Flags: -O2 -static -Wl,--wrap=socket

#include "check.h"

#include <errno.h>
#include <sys/socket.h>

// As in musl's src/network/lookup.h.
typedef struct {
  struct {
    int family;
    unsigned scope;
    unsigned char address[16];
    int sortKey;
  } servers[3];
  unsigned serverCount, attempts, dots, timeout;
} Configuration;

int __res_msend_rc(int count, const unsigned char *const *queries, const int *queryLengths,
                   unsigned char *const *answers, int *answerLengths, int answerSize,
                   const Configuration *configuration);

static int lastFamily;

int __wrap_socket(int family, int type, int protocol) {
  (void)type, (void)protocol;
  lastFamily = family;
  errno = EAFNOSUPPORT;
  return -1;
}

static int familyTriedLast(int first, int second, int unused) {
  Configuration configuration = {{{first}, {second}, {unused}}, 2, 1, 1, 1};
  CHECK(__res_msend_rc(1, NULL, NULL, NULL, NULL, 512, &configuration) == -1);
  return lastFamily;
}

int main(void) {
  CHECK(familyTriedLast(AF_INET6, AF_INET, AF_INET6) == AF_INET);
  CHECK(familyTriedLast(AF_INET6, AF_INET6, AF_INET) == AF_INET6);
}
