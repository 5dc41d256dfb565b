// No <math.h>: the built-in forms must reach the device library by themselves.
#define FLOAT_FORM(name) __builtin_##name##f
#define DOUBLE_FORM(name) __builtin_##name
#include "math-kernels.h"
