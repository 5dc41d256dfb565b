// With no system to return to, a program that has ended stays where it is.

#include <unistd.h>

__attribute__((weak)) void _exit(int status) {
  for (;;) {
  }
}
