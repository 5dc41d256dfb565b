// From reset to main.

#include "../semihost/host.h"
#include "board.h"

#include <stdlib.h>
#include <string.h>

extern char __data_source[], __data_start[], __data_end[], __bss_start[], __bss_end[];
extern char __heap_start[], __heap_end[];
// The linker fills this in.
extern const struct {
  uint32_t source, dataSize, size, alignment;
} __thread_variables;

void __libc_init_array(void);
int main(int count, char **arguments);

// Ends each word with a zero byte, and returns their number. `ferry run` puts a backslash before
// each blank or backslash that belongs to a word.
static int splitWords(char *line, size_t *size) {
  int count = 1;
  char *to = line;
  for (const char *from = line; *from; ++from) {
    if (*from == ' ') {
      *to++ = '\0';
      ++count;
    } else {
      from += *from == '\\' && from[1];
      *to++ = *from;
    }
  }
  *to++ = '\0';
  *size = to - line;
  return count;
}

// The arguments arrive in the heap, which is still unused, and move to the stack.
static _Noreturn void runMain(void) {
  if (__host_command_line(__heap_start, __heap_end - __heap_start) < 0)
    __board_fault("no room for the arguments", 0);
  size_t size = 0;
  int count = splitWords(__heap_start, &size);
  char words[size];
  char *arguments[count + 1];
  char *word = memcpy(words, __heap_start, size);
  for (int i = 0; i < count; ++i, word += strlen(word) + 1)
    arguments[i] = word;
  arguments[count] = NULL;

  __libc_init_array();
  exit(main(count, arguments));
}

void __board_start(void) {
  memcpy(__data_start, __data_source, __data_end - __data_start);
  memset(__bss_start, 0, __bss_end - __bss_start);
  __board_protect_memory();

  uintptr_t alignment = __thread_variables.alignment;
  char room[__thread_variables.size + alignment];
  char *variables = __builtin_align_up(&room[0], alignment);
  memset(variables, 0, __thread_variables.size);
  memcpy(variables, (char *)(uintptr_t)__thread_variables.source, __thread_variables.dataSize);
  __board_set_thread_pointer(variables, alignment);
  runMain();
}
