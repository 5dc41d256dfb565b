// An undefined weak variable that is small enough for small data has a null address.
// Targets: mips-none-elf
// Flags: -O2 -G8 -mgpopt -mextern-sdata
extern int missing __attribute__((weak));

int main(void) {
  return &missing != 0;
}
