#include "linked-callee.h"
