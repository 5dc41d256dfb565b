// ferry ends with _exit, which skips the hook in which an executable that BOLT has instrumented
// writes its counts. The link redirects _exit here.

#include <link.h>
#include <unistd.h>

static pid_t firstProcess;

__attribute__((constructor)) static void noteFirstProcess(void) {
  firstProcess = getpid();
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): --wrap's.
_Noreturn void __real__exit(int status);

_Noreturn void __wrap__exit(int status) {
  // Forked workers share their parent's counters.
  if (getpid() == firstProcess)
    for (const Elf64_Dyn *entry = _DYNAMIC; entry->d_tag != DT_NULL; ++entry)
      if (entry->d_tag == DT_FINI)
        ((void (*)(void))entry->d_un.d_ptr)();
  __real__exit(status);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
