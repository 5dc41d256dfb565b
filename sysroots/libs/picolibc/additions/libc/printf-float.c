// A reference to this symbol brings in the full vfprintf, which outranks that of nano.specs.

#include <stdio.h>

__typeof__(vfprintf) __d_vfprintf;
__typeof__(vfprintf) *const _printf_float = __d_vfprintf;
