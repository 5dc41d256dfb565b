#include "stream.h"

DEFINE_STREAM(stdout, STDOUT_FILENO, 128, NULL, write, __SWR, __BLBF);
