// Passes each type of types.h at several places among the arguments, and returns it. Each compiler
// builds this file, as C or as C++, with its own name as SIDE and the other's as OTHER.

#define VECTOR(type, size) type __attribute__((vector_size(size)))
#define PACKED __attribute__((packed))
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

struct Empty {};

#ifdef __aarch64__
#pragma pack(8)
struct LimitedHugeBits {
  __int128 m : 128;
};
#pragma pack()
#endif

#ifdef __cplusplus
struct OtherEmpty {};
struct alignas(16) AlignedEmpty {};
struct alignas(16) AlignedInts {
  int m[4];
};
struct Floats {
  float m[2];
};
struct WithStaticMember {
  static long double shared;
  int m[2];
};
struct WithConstructor {
  WithConstructor() {}
  double m[2];
};
struct WithDestructor {
  ~WithDestructor() {}
  float m;
};
struct WithTail {
  WithTail() {}
  int a;
  char b;
};
extern "C" {
#endif

int printf(const char *, ...);

static void expect(int holds, const char *type, const char *place) {
  if (!holds)
    printf("%s: wrong %s\n", type, place);
}

// No run of these bytes is a NaN.
static void fill(void *data, unsigned size) {
  for (unsigned i = 0; i < size; ++i)
    ((volatile char *)data)[i] = (char)(i % 100 + 1);
}

static int isFilled(const void *data, unsigned size) {
  for (unsigned i = 0; i < size; ++i)
    if (((const volatile char *)data)[i] != (char)(i % 100 + 1))
      return 0;
  return 1;
}

// Each list leaves a gap that an aligned argument skips: in the registers, or after them.
#define FEW int i, float f
#define FEW_VALUES 1, 1.0f
#define MANY                                                                                       \
  int i0, int i1, int i2, int i3, int i4, int i5, int i6, int i7, int i8, double d0, double d1,    \
      double d2, double d3, double d4, double d5, double d6, double d7
#define MANY_VALUES 0, 1, 2, 3, 4, 5, 6, 7, 8, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0
#define FLOATS                                                                                     \
  int i, double d0, double d1, double d2, double d3, double d4, double d5, double d6, double d7,   \
      float f
#define FLOATS_VALUES 1, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 1.0f

#define CALLEE(name, place)                                                                        \
  name JOIN(OTHER, name##place)(place, name, int, float, double);                                  \
  name JOIN(SIDE, name##place)(place, name x, int a, float b, double c) {                          \
    expect(name##Arrived(&x) && a == 77 && b == 88 && c == 99, #name, "after " #place);            \
    return x;                                                                                      \
  }

#define CALL(name, place, isReturned)                                                              \
  do {                                                                                             \
    name result = JOIN(OTHER, name##place)(place##_VALUES, x, 77, 88, 99);                         \
    expect(!(isReturned) || name##Arrived(&result), #name, "result");                              \
  } while (0)

#define DEFINE(name, data, size, isReturned, ...)                                                  \
  typedef __VA_ARGS__ name;                                                                        \
  static int name##Arrived(name *x) {                                                              \
    return isFilled(data, size);                                                                   \
  }                                                                                                \
  static void name##Fill(name *x) {                                                                \
    fill(data, size);                                                                              \
  }                                                                                                \
  extern const unsigned JOIN(SIDE, name##Layout), JOIN(OTHER, name##Layout);                       \
  const unsigned JOIN(SIDE, name##Layout) = LAYOUT(name);                                          \
  CALLEE(name, FEW)                                                                                \
  CALLEE(name, MANY)                                                                               \
  CALLEE(name, FLOATS)                                                                             \
  static void name##Check(void) {                                                                  \
    name x;                                                                                        \
    name##Fill(&x);                                                                                \
    expect(JOIN(OTHER, name##Layout) == LAYOUT(name), #name, "layout");                            \
    CALL(name, FEW, isReturned);                                                                   \
    CALL(name, MANY, isReturned);                                                                  \
    CALL(name, FLOATS, isReturned);                                                                \
  }

#define LAYOUT(name) (sizeof(name) << 16 | __alignof__(name))

#define WHOLE(name, ...) DEFINE(name, x, sizeof *x, 1, __VA_ARGS__)
#define ARGUMENT(name, ...) DEFINE(name, x, sizeof *x, 0, __VA_ARGS__)
#define PART(name, member, ...) DEFINE(name, &x->member, sizeof x->member, 1, __VA_ARGS__)
#define NONE(name, ...) DEFINE(name, x, 0, 1, __VA_ARGS__)
#include "types.h"

#undef DEFINE
#define DEFINE(name, ...) name##Check();

void JOIN(SIDE, CheckAll)(void) {
#include "types.h"
}

#ifdef __cplusplus
}
#endif
