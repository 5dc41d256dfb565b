#include "stream.h"

DEFINE_STREAM(stdin, STDIN_FILENO, 128, read, NULL, __SRD, 0);
