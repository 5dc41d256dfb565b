// CMSIS start-up files set up the stack and the data, and leave the rest to the library's `_start`.

#include <stdlib.h>
#include <string.h>

extern char __bss_start__[], __bss_end__[];
void __libc_init_array(void);
int main(int count, char **arguments);

void _start(void) {
  memset(__bss_start__, 0, __bss_end__ - __bss_start__);
  __libc_init_array();
  char *none = NULL;
  exit(main(0, &none));
}
