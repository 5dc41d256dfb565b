#include "stream.h"

DEFINE_STREAM(stderr, STDERR_FILENO, 1, NULL, write, __SWR, 0);
