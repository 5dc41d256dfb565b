// The first process of the kernel that linux.sh builds.

#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
  if (fork() == 0)
    return 42;
  int status = 0;
  wait(&status);
  printf("init: process %d has a child that exited with %d\n", getpid(), WEXITSTATUS(status));
  fflush(stdout);
  tcdrain(STDOUT_FILENO);
  return reboot(RB_AUTOBOOT);
}
