#define FLOAT_FORM(name) name##f
#define DOUBLE_FORM(name) name
#include "math-kernels.h"
