// Every kind of condition, used by every kind of select. It needs no C
// library, so that it also runs on CPUs that have no sysroot.

struct Values {
  int integer[2];
  float single[2];
  double wide[2];
};

static volatile int detour;

// What may lie between computing a condition and using it.
static inline void nothing(void) {}

static inline void branch(void) {
  if (detour)
    detour = 2;
}

static inline void spill(void) {
  __asm__ volatile("" ::
                       : "memory", "$f0", "$f1", "$f2", "$f3", "$f4", "$f5", "$f6", "$f7", "$f8",
                         "$f9", "$f10", "$f11", "$f12", "$f13", "$f14", "$f15", "$f16", "$f17",
                         "$f18", "$f19", "$f20", "$f21", "$f22", "$f23", "$f24", "$f25", "$f26",
                         "$f27", "$f28", "$f29", "$f30", "$f31");
}

// Each case puts all three pairs in order by comparing just one of them.
#define DEFINE_CASE(compared, between)                                                             \
  static void compared##_##between(struct Values *v) {                                             \
    int less = v->compared[0] < v->compared[1];                                                    \
    int i = v->integer[0], j = v->integer[1];                                                      \
    float a = v->single[0], b = v->single[1];                                                      \
    double c = v->wide[0], d = v->wide[1];                                                         \
    v->wide[0] = less ? c : d;                                                                     \
    v->single[0] = less ? a : b;                                                                   \
    v->integer[0] = less ? i : j;                                                                  \
    between();                                                                                     \
    v->wide[1] = less ? d : c;                                                                     \
    v->single[1] = less ? b : a;                                                                   \
    v->integer[1] = less ? j : i;                                                                  \
  }
#define NAME_CASE(compared, between) compared##_##between,
#define CASES_COMPARING(DO, compared) DO(compared, nothing) DO(compared, branch) DO(compared, spill)
#define CASES(DO)                                                                                  \
  CASES_COMPARING(DO, integer)                                                                     \
  CASES_COMPARING(DO, single) CASES_COMPARING(DO, wide)

CASES(DEFINE_CASE)
static void (*volatile const cases[])(struct Values *) = {CASES(NAME_CASE)};

static int putsInOrder(void (*order)(struct Values *), int low) {
  struct Values v;
  v.integer[low] = 1, v.integer[!low] = 2;
  v.single[low] = 3.1F, v.single[!low] = 4.1F;
  v.wide[low] = 5.1, v.wide[!low] = 6.1;
  order(&v);
  return v.integer[0] == 1 && v.integer[1] == 2 && v.single[0] == 3.1F && v.single[1] == 4.1F &&
         v.wide[0] == 5.1 && v.wide[1] == 6.1;
}

static void leave(long status) {
  register long number __asm__("$2") = sizeof(long) == 4 ? 4001 : 5058;
  register long argument __asm__("$4") = status;
  __asm__ volatile("syscall" : : "r"(number), "r"(argument));
}

void start(void) {
  int failures = 0;
  for (unsigned i = 0; i < sizeof cases / sizeof *cases; ++i)
    failures += !putsInOrder(cases[i], 0) + !putsInOrder(cases[i], 1);
  leave(failures);
}
