#include "board.h"

#include <errno.h>
#include <stddef.h>
#include <sys/stat.h>
#include <unistd.h>

int _write(int file, char *data, int size) {
  for (int i = 0; i < size; ++i)
    boardSend(data[i]);
  return size;
}

void *_sbrk(ptrdiff_t change) {
  extern char _end, _estack, _Min_Stack_Size;
  static char *top = &_end;
  if (top + change > &_estack - (uintptr_t)&_Min_Stack_Size) {
    errno = ENOMEM;
    return (void *)-1;
  }
  top += change;
  return top - change;
}

void _exit(int status) {
  boardReset();
}
