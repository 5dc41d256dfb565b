// A reference to this symbol brings in the full vfscanf, which outranks that of nano.specs.

#include <stdio.h>

__typeof__(vfscanf) __d_vfscanf;
__typeof__(vfscanf) *const _scanf_float = __d_vfscanf;
