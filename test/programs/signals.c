#include "check.h"

#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t received;
static void *volatile faultAddress;
static sigjmp_buf recovery;

static void note(int number) {
  received = number;
}

static void recover(int number, siginfo_t *info, void *context) {
  received = context ? number : 0;
  faultAddress = info->si_addr;
  siglongjmp(recovery, 1);
}

static void testBlockedSignalWaits(void) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  CHECK(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = note}, NULL) == 0);
  CHECK(sigprocmask(SIG_BLOCK, &set, NULL) == 0 && raise(SIGUSR1) == 0 && !received);
  CHECK(sigprocmask(SIG_UNBLOCK, &set, NULL) == 0 && received == SIGUSR1);
}

// pselect passes its mask through a structure whose layout depends on the ABI.
static void testSelectUnblocks(void) {
  sigset_t all, none;
  sigfillset(&all);
  sigemptyset(&none);
  received = 0;
  CHECK(sigprocmask(SIG_SETMASK, &all, NULL) == 0 && raise(SIGUSR1) == 0 && !received);
  CHECK(pselect(0, NULL, NULL, NULL, &(struct timespec){.tv_sec = 20}, &none) == -1);
  CHECK(errno == EINTR && received == SIGUSR1 && sigprocmask(SIG_SETMASK, &none, NULL) == 0);
}

// The second fault is delivered only if siglongjmp restored the signal mask.
static void testRecoveryFromFaults(void) {
  char *page = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(page != MAP_FAILED);
  struct sigaction action = {.sa_sigaction = recover, .sa_flags = SA_SIGINFO};
  CHECK(sigaction(SIGSEGV, &action, NULL) == 0);
  for (volatile int offset = 0; offset < 2; ++offset) {
    if (sigsetjmp(recovery, 1) == 0)
      *(volatile char *)(page + offset) = 1;
    CHECK(received == SIGSEGV && faultAddress == page + offset);
  }
}

static void testChildReportsItsSignal(void) {
  pid_t child = fork();
  if (child == 0)
    _exit(raise(SIGTERM));
  int status = 0;
  CHECK(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
}

int main(void) {
  testBlockedSignalWaits();
  testSelectUnblocks();
  testRecoveryFromFaults();
  testChildReportsItsSignal();
}
