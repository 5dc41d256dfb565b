#define FLOAT_FORM(name) name
#define DOUBLE_FORM(name) name
#include "math-kernels.h"
