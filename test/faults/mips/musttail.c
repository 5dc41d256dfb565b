// musttail calls use no stack and deliver their arguments, even where these change places.
// Targets: mipsel-linux-muslsf mips-linux-musl mipsisa32r6el-linux-musl
// Flags: -O0
// Flags: -O2
// Flags: -O2 -fno-pic
// Targets: mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O0
// Flags: -O2 -fPIC -mxgot
// Targets: mipsel-linux-muslsf
// Flags: -O2 -mmicromips
// Flags: -O2 -mmicromips -fno-pic
#include "check.h"

#define FUNCTION __attribute__((noinline))
#define JUMP __attribute__((musttail)) return

enum { Rounds = 1001 };

// Each function of a chain must find the stack where the first did.
static char *depth;
#define SAME_DEPTH()                                                                               \
  do {                                                                                             \
    if (!depth)                                                                                    \
      depth = __builtin_dwarf_cfa();                                                               \
    CHECK(depth == __builtin_dwarf_cfa());                                                         \
  } while (0)

#define TEN long a, long b, long c, long d, long e, long f, long g, long h, long i, long j
FUNCTION long long rotate(int n, double x, TEN, float y);
static long long (*volatile next)(int, double, TEN, float) = rotate;

FUNCTION static long long reverse(int n, double x, TEN, float y) {
  SAME_DEPTH();
  JUMP next(n - 1, y, j, i, h, g, f, e, d, c, b, a, x);
}

long long rotate(int n, double x, TEN, float y) {
  SAME_DEPTH();
  if (n == 0) {
    long long digits = 0;
    long all[] = {a, b, c, d, e, f, g, h, i, j, x, y};
    for (unsigned k = 0; k < COUNT(all); ++k)
      digits = digits * 16 + all[k];
    return digits;
  }
  JUMP reverse(n, x, b, c, d, e, f, g, h, i, j, a, y);
}

// The small structure is split into words; the large one is copied.
struct Small {
  int words[9];
};
struct Large {
  int words[300];
};

#define SWAP(Type)                                                                                 \
  FUNCTION struct Type pong##Type(int n, struct Type a, struct Type b, int last);                  \
  FUNCTION struct Type ping##Type(int n, struct Type a, struct Type b, int last) {                 \
    SAME_DEPTH();                                                                                  \
    if (n == 0) {                                                                                  \
      a.words[1] = last + b.words[0];                                                              \
      return a;                                                                                    \
    }                                                                                              \
    JUMP pong##Type(n - 1, b, a, a.words[COUNT(a.words) - 1]);                                     \
  }                                                                                                \
  struct Type pong##Type(int n, struct Type a, struct Type b, int last) {                          \
    ++a.words[2];                                                                                  \
    JUMP ping##Type(n, a, b, last);                                                                \
  }                                                                                                \
  static void swap##Type(void) {                                                                   \
    static struct Type a, b;                                                                       \
    enum { Size = COUNT(a.words) };                                                                \
    for (int i = 0; i < Size; ++i)                                                                 \
      a.words[i] = i, b.words[i] = 1000 + i;                                                       \
    depth = NULL;                                                                                  \
    struct Type result = ping##Type(OPAQUE(Rounds), a, b, 0);                                      \
    b.words[1] = Size - 1;                                                                         \
    b.words[2] += Rounds / 2 + 1;                                                                  \
    CHECK(memcmp(&result, &b, sizeof b) == 0);                                                     \
  }

SWAP(Small)
SWAP(Large)

// The C library is position independent, whatever its caller is.
FUNCTION long parse(const char *text, char **end, int base) {
  JUMP strtol(text + 1, end, base);
}

int main(void) {
  CHECK(rotate(OPAQUE(Rounds), 10, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11) == 0x0987654321ba);
  swapSmall();
  swapLarge();
  CHECK(parse(OPAQUE(&"#ff"[0]), NULL, 16) == 255);
}
