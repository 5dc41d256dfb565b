#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define CLOCK_HFCLKSTART REGISTER(0x40000000)
#define UART_STARTRX REGISTER(0x40002000)
#define UART_STARTTX REGISTER(0x40002008)
#define UART_RXDRDY REGISTER(0x40002108)
#define UART_TXDRDY REGISTER(0x4000211c)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_PSELTXD REGISTER(0x4000250c)
#define UART_PSELRXD REGISTER(0x40002514)
#define UART_RXD REGISTER(0x40002518)
#define UART_TXD REGISTER(0x4000251c)
#define UART_BAUDRATE REGISTER(0x40002524)
#define TIMER_START REGISTER(0x40008000)
#define TIMER_COMPARE0 REGISTER(0x40008140)
#define TIMER_SHORTS REGISTER(0x40008200)
#define TIMER_INTENSET REGISTER(0x40008304)
#define TIMER_PRESCALER REGISTER(0x40008510)
#define TIMER_CC0 REGISTER(0x40008540)
#define GPIO_OUT REGISTER(0x50000504)
#define GPIO_OUTSET REGISTER(0x50000508)
#define GPIO_OUTCLR REGISTER(0x5000050c)
#define GPIO_DIRSET REGISTER(0x50000518)
#define GPIO_PIN_CNF(pin) REGISTER(0x50000700 + 4 * (pin))
#define NVIC_ISER REGISTER(0xe000e100)
#define SCB_AIRCR REGISTER(0xe000ed0c)

enum { ledColumnPin = 4, ledRowPin = 13, transmitPin = 24, receivePin = 25 };

static volatile uint32_t ticks;

static void startSerialPort(void) {
  GPIO_OUTSET = 1 << transmitPin;
  GPIO_DIRSET = 1 << transmitPin;
  GPIO_PIN_CNF(receivePin) = 0; // An input, connected.
  UART_PSELTXD = transmitPin;
  UART_PSELRXD = receivePin;
  UART_BAUDRATE = 0x01d7e000; // 115,200 baud.
  UART_ENABLE = 4;
  UART_STARTTX = 1;
  UART_STARTRX = 1;
}

static void startTimer(void) {
  TIMER_PRESCALER = 4; // 16 MHz / 2^4.
  TIMER_CC0 = 1000;
  TIMER_SHORTS = 1; // Start again on reaching CC0.
  TIMER_INTENSET = 1 << 16;
  NVIC_ISER = 1 << timerInterrupt;
  TIMER_START = 1;
}

void startBoard(void) {
  CLOCK_HFCLKSTART = 1;
  GPIO_DIRSET = 1 << ledColumnPin | 1 << ledRowPin;
  startSerialPort();
  startTimer();
}

void resetBoard(void) {
  SCB_AIRCR = 0x05fa0004;
  for (;;) {
  }
}

void onTimer(void) {
  TIMER_COMPARE0 = 0;
  (void)TIMER_COMPARE0; // Waits for the write, or the interrupt would be taken again.
  ++ticks;
}

uint32_t milliseconds(void) {
  return ticks;
}

void sleepFor(uint32_t duration) {
  for (uint32_t start = ticks; ticks - start < duration;)
    __asm__ volatile("wfi");
}

void setLed(bool on) {
  if (on)
    GPIO_OUTSET = 1 << ledRowPin;
  else
    GPIO_OUTCLR = 1 << ledRowPin;
}

bool isLedOn(void) {
  return GPIO_OUT >> ledRowPin & 1;
}

static void send(char character) {
  UART_TXDRDY = 0;
  UART_TXD = character;
  while (!UART_TXDRDY) {
  }
}

// The C library's streams end in these two.

int _write(int file, const char *text, int size) {
  (void)file;
  for (int i = 0; i < size; ++i) {
    if (text[i] == '\n')
      send('\r');
    send(text[i]);
  }
  return size;
}

int _read(int file, char *text, int size) {
  (void)size;
  while (!UART_RXDRDY) {
  }
  UART_RXDRDY = 0;
  char character = UART_RXD;
  *text = character == '\r' ? '\n' : character;
  return _write(file, text, 1); // Echo.
}
