#include <dlfcn.h>
#include <stdio.h>

int main(void) {
  if (!dlopen("./libanswer.so", RTLD_NOW))
    puts(dlerror());
  return 0;
}
