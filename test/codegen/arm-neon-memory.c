// VLD1-4 and VST1-4. Each form has an opcode for every element size, for D and Q registers and for
// each kind of write-back, and the Q forms of VLD3, VLD4, VST3 and VST4 take two instructions.

#include "check.h"

#include <arm_neon.h>

typedef enum { Load, Store, LoadLane, StoreLane, LoadDuplicate } Form;
typedef enum { Keep, Advance, AddRegister } WriteBack;

typedef struct {
  const char *name;
  uint8_t *(*function)(uint8_t *memory, uint8_t *registers, int step);
  Form form;
  WriteBack writeBack;
  int count, elementSize, lanes, lane;
} Case;

enum { Step = 72 };

/// Memory holds structures of `count` elements; register r has element r of each.
REFERENCE void transfer(const Case *c, uint8_t *memory, uint8_t *registers) {
  for (int r = 0; r < c->count; ++r) {
    for (int lane = 0; lane < c->lanes; ++lane) {
      if ((c->form == LoadLane || c->form == StoreLane) && lane != c->lane)
        continue;
      int structure = c->form == Load || c->form == Store ? lane : 0;
      uint8_t *inMemory = memory + (structure * c->count + r) * c->elementSize;
      uint8_t *inRegister = registers + (r * c->lanes + lane) * c->elementSize;
      if (c->form == Store || c->form == StoreLane)
        memcpy(inMemory, inRegister, c->elementSize);
      else
        memcpy(inRegister, inMemory, c->elementSize);
    }
  }
}

static inline int distance(Form form, WriteBack writeBack, int structureSize, int lanes, int step) {
  int transferred = form == Load || form == Store ? structureSize * lanes : structureSize;
  return writeBack == Keep ? 0 : writeBack == Advance ? transferred : step;
}

/// Clang turns VLD1 and VST1 into ordinary loads and stores, for which LLVM has other choices too.
static const char *ordinaryAccess(const Case *c) {
  if (c->form == Load && c->writeBack == Keep)
    return "; (vld1[^;]*\\[r0|vldr [^;]*\\[r0|vldmia r0)";
  if (c->form == LoadLane && c->writeBack != Keep)
    return "; (ldr[bh]? [^;]*\\], .*; vmov\\.|vld1[^;]*\\[[0-7]\\].*; add )";
#ifdef __thumb__
  if (c->form == StoreLane && c->writeBack == AddRegister)
    return "; vst1[^;]*\\[[0-7]\\].*; add ";
#endif
  return NULL;
}

static void expectInstruction(const Case *c) {
  static const char *const lists[] = {"d[0-9]+(, d[0-9]+)*", "d[0-9]+(, d[0-9]+)*",
                                      "[^}]*\\[[0-7]\\]", "[^}]*\\[[0-7]\\]", "[^}]*\\[\\]"};
  static const char *const endings[] = {"", "!", ", r2"};
  int isSplit =
      c->count > 2 && c->lanes * c->elementSize == 16 && (c->form == Load || c->form == Store);
  // The first of two instructions always advances, and an addition does the rest.
  WriteBack writeBack = isSplit ? Advance : c->writeBack;
  expectCode(c->name, "; v%s%d\\.%d \\{%s\\}, \\[[a-z0-9:]+\\]%s;",
             c->form == Store || c->form == StoreLane ? "st" : "ld", c->count, 8 * c->elementSize,
             lists[c->form], endings[writeBack]);
}

static void check(const Case *c) {
  for (int offset = 0; offset < 16; offset += c->elementSize) {
    struct {
      _Alignas(16) uint8_t memory[128], registers[64];
    } actual, expected;
    fillRandomly(&actual, sizeof actual);
    expected = actual;
    transfer(c, expected.memory + 16 + offset, expected.registers);
    uint8_t *start = actual.memory + 16 + offset;
    expectEqual(c->name, c->function(start, actual.registers, Step) - start,
                distance(c->form, c->writeBack, c->count * c->elementSize, c->lanes, Step));
    expectSameBytes(c->name, &actual, &expected, sizeof actual);
  }
  if (c->count == 1 && ordinaryAccess(c))
    expectCode(c->name, "%s", ordinaryAccess(c));
  else
    expectInstruction(c);
}

#define DO_Load(n, q, bits, lane) v.all = vld##n##q##_u##bits(p)
#define DO_Store(n, q, bits, lane) vst##n##q##_u##bits(p, v.all)
#define DO_LoadLane(n, q, bits, lane) v.all = vld##n##q##_lane_u##bits(p, v.all, lane)
#define DO_StoreLane(n, q, bits, lane) vst##n##q##_lane_u##bits(p, v.all, lane)
#define DO_LoadDuplicate(n, q, bits, lane) v.all = vld##n##q##_dup_u##bits(p)

// The empty assembly keeps each vector whole and in a register.
#define TEST_NAMED(name, form, writeBack, n, q, bits, lanes, lane)                                 \
  SUBJECT uint8_t *name(uint8_t *memory, uint8_t *registers, int step) {                           \
    uint##bits##_t *p = (void *)memory, *saved = (void *)registers;                                \
    union {                                                                                        \
      __typeof__(vld##n##q##_u##bits(p)) all;                                                      \
      uint##bits##x##lanes##_t one[n];                                                             \
    } v;                                                                                           \
    _Pragma("unroll") for (int r = 0; r < n; ++r) {                                                \
      v.one[r] = vld1##q##_u##bits(saved + r * lanes);                                             \
      __asm__("" : "+w"(v.one[r]));                                                                \
    }                                                                                              \
    DO_##form(n, q, bits, lane);                                                                   \
    _Pragma("unroll") for (int r = 0; r < n; ++r) {                                                \
      __asm__("" : "+w"(v.one[r]));                                                                \
      vst1##q##_u##bits(saved + r * lanes, v.one[r]);                                              \
    }                                                                                              \
    return memory + distance(form, writeBack, n * bits / 8, lanes, step);                          \
  }                                                                                                \
  TEST(name) {                                                                                     \
    static const Case c = {#name, name, form, writeBack, n, bits / 8, lanes, lane};                \
    check(&c);                                                                                     \
  }

#define TEST_ONE(form, writeBack, n, q, bits, lanes, lane)                                         \
  TEST_NAMED(form##n##_##bits##x##lanes##_##lane##writeBack, form, writeBack, n, q, bits, lanes,   \
             lane)
#define TEST_FORM(form, ...)                                                                       \
  TEST_ONE(form, Keep, __VA_ARGS__)                                                                \
  TEST_ONE(form, Advance, __VA_ARGS__)                                                             \
  TEST_ONE(form, AddRegister, __VA_ARGS__)

#define TEST_WHOLE(...)                                                                            \
  TEST_FORM(Load, __VA_ARGS__, 0)                                                                  \
  TEST_FORM(Store, __VA_ARGS__, 0)                                                                 \
  TEST_FORM(LoadDuplicate, __VA_ARGS__, 0)
#define TEST_LANE(...)                                                                             \
  TEST_FORM(LoadLane, __VA_ARGS__)                                                                 \
  TEST_FORM(StoreLane, __VA_ARGS__)

// A lane of a Q register lies in its lower or its upper D register, so both are tried.
#define TEST_STRUCTURES_OF(n)                                                                      \
  TEST_WHOLE(n, , 8, 8)                                                                            \
  TEST_WHOLE(n, , 16, 4)                                                                           \
  TEST_WHOLE(n, , 32, 2)                                                                           \
  TEST_WHOLE(n, q, 8, 16)                                                                          \
  TEST_WHOLE(n, q, 16, 8)                                                                          \
  TEST_WHOLE(n, q, 32, 4)                                                                          \
  TEST_LANE(n, , 8, 8, 7)                                                                          \
  TEST_LANE(n, , 16, 4, 2)                                                                         \
  TEST_LANE(n, , 32, 2, 1)                                                                         \
  TEST_LANE(n, q, 16, 8, 1)                                                                        \
  TEST_LANE(n, q, 16, 8, 7)                                                                        \
  TEST_LANE(n, q, 32, 4, 0)                                                                        \
  TEST_LANE(n, q, 32, 4, 3)

TEST_STRUCTURES_OF(1)
TEST_STRUCTURES_OF(2)
TEST_STRUCTURES_OF(3)
TEST_STRUCTURES_OF(4)
// Only VLD1 and VST1 reach a byte of a Q register.
TEST_LANE(1, q, 8, 16, 3)
TEST_LANE(1, q, 8, 16, 12)
