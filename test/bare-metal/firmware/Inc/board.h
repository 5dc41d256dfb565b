#pragma once

#include <stdint.h>

void boardStart(void);
void boardSend(char character);
void boardWait(uint32_t milliseconds);
_Noreturn void boardReset(void);
