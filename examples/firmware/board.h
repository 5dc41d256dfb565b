#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { timerInterrupt = 8 };
void onTimer(void);

/// Starts the clock, and connects the standard streams to the serial port.
void startBoard(void);
_Noreturn void resetBoard(void);

uint32_t milliseconds(void);
void sleepFor(uint32_t duration);

void setLed(bool on);
bool isLedOn(void);
