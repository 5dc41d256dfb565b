#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define RCC_APB2ENR REGISTER(0x40023844)
#define USART1_SR REGISTER(0x40011000)
#define USART1_DR REGISTER(0x40011004)
#define USART1_BRR REGISTER(0x40011008)
#define USART1_CR1 REGISTER(0x4001100c)
#define SYST_CSR REGISTER(0xe000e010)
#define SYST_RVR REGISTER(0xe000e014)
#define SCB_AIRCR REGISTER(0xe000ed0c)
#define SCB_CPACR REGISTER(0xe000ed88)

uint32_t SystemCoreClock = 16000000;
static volatile uint32_t ticks;

void SystemInit(void) {
  SCB_CPACR |= 0xf << 20;
}

void SysTick_Handler(void) {
  ++ticks;
}

void boardStart(void) {
  RCC_APB2ENR |= 1 << 4;
  USART1_BRR = SystemCoreClock / 115200;
  USART1_CR1 = 1 << 13 | 1 << 3;
  SYST_RVR = SystemCoreClock / 1000 - 1;
  SYST_CSR = 7;
}

void boardSend(char character) {
  while (!(USART1_SR & 1 << 7)) {
  }
  USART1_DR = character;
}

void boardWait(uint32_t milliseconds) {
  for (uint32_t start = ticks; ticks - start < milliseconds;)
    __asm__ volatile("wfi");
}

void boardReset(void) {
  SCB_AIRCR = 0x05fa0004;
  for (;;) {
  }
}
