// Runs each case of cases.s on its inputs, and prints a line with all that the run could change.
// It uses no C library, so that one compiler can build it for every ABI.

#include <stdint.h>

enum { REGISTERS = 8, WINDOW_BEFORE = 8, WINDOW = 32 };

struct Input {
  void *code;
  int64_t keepsAt; // Whether the case is under `.set noat`.
  int64_t place;
  int64_t registers[REGISTERS];
};
extern const struct Input inputs[], inputs_end[];

// enter.S knows this layout.
struct State {
  int64_t registers[REGISTERS + 2]; // $8 records the path taken.
  int64_t hi, lo, gpChange, signal;
  double floats[2];
} state;

void enter(void *code);
void onSignal(int number);
long systemCall(long first, long second, long third, long fourth, long number);

#if _MIPS_SIM == _ABIO32
enum { WRITE = 4004, EXIT = 4001, SIGACTION = 4194 };
#elif _MIPS_SIM == _ABIN32
enum { WRITE = 6001, EXIT = 6058, SIGACTION = 6013 };
#else
enum { WRITE = 5001, EXIT = 5058, SIGACTION = 5013 };
#endif

static void catchSignals(void) {
  enum { SIGILL = 4, SIGSEGV = 11, SA_NODEFER = 0x40000000 };
  static struct {
    unsigned flags;
    void (*handler)(int);
    uint32_t mask[4];
  } action = {SA_NODEFER, onSignal, {0}};
  for (int number = SIGILL; number <= SIGSEGV; number++)
    systemCall(number, (long)&action, 0, sizeof action.mask, SIGACTION);
}

static char line[512], *end;

static void print(const char *name, const void *data, int size) {
  while (*name)
    *end++ = *name++;
  for (const unsigned char *byte = data; size--; byte++) {
    *end++ = "0123456789abcdef"[*byte >> 4];
    *end++ = "0123456789abcdef"[*byte & 15];
  }
}

static void printState(const unsigned char *window) {
  end = line;
  print("signal=", &state.signal, 8);
  if (!state.signal) {
    for (int number = 1; number < REGISTERS + 2; number++)
      print((char[]){' ', '$', '0' + number, '=', 0}, &state.registers[number], 8);
    print(" hi,lo=", &state.hi, 16);
    print(" gp=", &state.gpChange, 8);
    print(" f0,f2=", state.floats, 16);
    print(" memory=", window, WINDOW);
  }
  *end++ = '\n';
  systemCall(1, (long)line, end - line, 0, WRITE);
}

static void run(const struct Input *input) {
  volatile unsigned char *window = (unsigned char *)(long)input->place - WINDOW_BEFORE;
  for (int index = 0; index < WINDOW; index++)
    window[index] = 0x81 + 7 * index;
  for (int number = 0; number < REGISTERS + 2; number++)
    state.registers[number] = number < REGISTERS ? input->registers[number] : 0;
  state.signal = 0;
  enter(input->code);
  if (!input->keepsAt)
    state.registers[1] = 0;
  printState((unsigned char *)window);
  for (int index = 0; index < WINDOW; index++)
    window[index] = 0;
}

void start(void) {
  catchSignals();
  for (const struct Input *input = inputs; input < inputs_end; input++)
    run(input);
  systemCall(0, 0, 0, 0, EXIT);
}
