#include "linked-caller.h"
