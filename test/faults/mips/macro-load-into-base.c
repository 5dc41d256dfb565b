// A load with a large offset may name its base register as the destination.
// Targets: mipsel-linux-muslsf mips64el-linux-muslabi64
// Flags: -O2

static int words[20000] = {[10000] = 7};

int main(void) {
  long loaded = (long)words;
  __asm__("lw %0, 40000(%0)" : "+r"(loaded) : : "memory");
  return loaded != 7;
}
