// A thread that is cancelled in a stream function runs its destructors.
// Targets: aarch64-linux-gnu
// Flags: -O2 -w
#include "check.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static int released;
static char line[8];

struct Guard {
  ~Guard() { ++released; }
};

template <int which> static void *cancelSelf(void *) {
  Guard guard;
  pthread_cancel(pthread_self());
  if (which == 0)
    fgets(line, sizeof line, stdin);
  if (which == 1)
    getchar();
  if (which == 2)
    fread(line, 1, sizeof line, stdin);
  if (which == 3)
    printf("never\n");
  return nullptr;
}

int main() {
  setbuf(stdout, nullptr);
  void *(*const bodies[])(void *) = {cancelSelf<0>, cancelSelf<1>, cancelSelf<2>, cancelSelf<3>};
  for (auto body : bodies) {
    pthread_t thread;
    void *result;
    released = 0;
    pthread_create(&thread, nullptr, body, nullptr);
    pthread_join(thread, &result);
    CHECK(result == PTHREAD_CANCELED && released == 1);
  }
}
