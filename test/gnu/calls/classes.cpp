// Types that only C++ has, and others that the generator leaves out, for harness.c.

extern "C" {
#include "harness.h"
}

namespace {

struct Empty {};
struct OtherEmpty {};
struct OneDouble {
  double a;
};
struct OneFloat {
  float a;
};
struct DoubleOnEmpty : Empty {
  double a;
};
struct FloatsOnEmpties : Empty, OtherEmpty {
  float a, b;
};
struct DoubleOnDouble : OneDouble {
  double b;
};
struct FloatOnFloat : OneFloat {
  float b;
};
struct OnlyBase : OneDouble {};
struct EmptyMember {
  Empty empty;
  double a;
};
struct OverlaidEmpty {
  [[no_unique_address]] Empty empty;
  double a;
};
struct OverlaidInBase {
  [[no_unique_address]] Empty empty;
};
struct DoubleOnOverlaid : OverlaidInBase {
  double a;
};
struct ZeroWidth {
  float a;
  int : 0;
  float b;
};
struct WithStatic {
  static int count;
  using Part = double;
  Part a, b;
  Part sum() const;
};
struct OwnCopy {
  double a;
  constexpr OwnCopy(double a = 0) : a(a) {}
  constexpr OwnCopy(const OwnCopy &other) : a(other.a) {}
  OwnCopy &operator=(const OwnCopy &) = default;
};
struct Huge {
  double a;
  long long b;
  double c;
  char gap[36 << 10];
  double d;
};
struct HugeOnDouble : OneDouble {
  double b;
  char gap[2000];
};
struct Pair {
  int a, b;
};
enum class Byte : signed char {};
enum class Word : unsigned {};
using Member = int Pair::*;
using Null = decltype(nullptr);

template <typename T> constexpr T value{};

/// Passes a T first, in the last registers and on the stack, and returns one.
template <typename T> struct Case {
  static inline constinit T wanted = value<T>, got[4] = {};
  static inline constinit double wantedAfter = 1.1, gotAfter = 0;

  static T callee(T first, double after, int, int, T second, int, int, T third) {
    got[1] = first, got[2] = second, got[3] = third, gotAfter = after;
    return wanted;
  }
  static void caller(function *other) {
    got[0] = reinterpret_cast<decltype(callee) *>(other)(wanted, wantedAfter, 1, 2, wanted, 3, 4,
                                                         wanted);
  }

  template <typename U> static constexpr item itemOf(U &wanted, U &got) {
    return {&wanted, &wanted, &got, sizeof(U), __alignof__(U), alignof(U)};
  }
  static constexpr item items[] = {itemOf(wanted, got[0]), itemOf(wanted, got[1]),
                                   itemOf(wanted, got[2]), itemOf(wanted, got[3]),
                                   itemOf(wantedAfter, gotAfter)};
};

} // namespace

// clang-format off
#define TYPES(DO) \
  DO(Empty) \
  DO(DoubleOnEmpty, {}, 2.3) \
  DO(FloatsOnEmpties, {}, {}, 2.3F, 4.7F) \
  DO(DoubleOnDouble, {2.3}, 4.7) \
  DO(FloatOnFloat, {2.3F}, 4.7F) \
  DO(OnlyBase, {2.3}) \
  DO(EmptyMember, {}, 2.3) \
  DO(OverlaidEmpty, {}, 2.3) \
  DO(DoubleOnOverlaid, {}, 2.3) \
  DO(ZeroWidth, 2.3F, 4.7F) \
  DO(WithStatic, 2.3, 4.7) \
  DO(OwnCopy, 2.3) \
  DO(Huge, 2.3, 0x123456789abcdef, 4.7, {}, 8.9) \
  DO(HugeOnDouble, {2.3}, 4.7, {1, 2, 3}) \
  DO(Byte, -77) \
  DO(Word, 0x87654321) \
  DO(Member, &Pair::b) \
  DO(Null)
// clang-format on

#define DEFINE_VALUE(T, ...) template <> constexpr T value<T>{__VA_ARGS__};
#define LIST_SIGNATURE(T, ...)                                                                     \
  {#T, Case<T>::caller, (function *)Case<T>::callee, Case<T>::items, 5},

namespace {
TYPES(DEFINE_VALUE)
} // namespace

const signature SIDE[] = {TYPES(LIST_SIGNATURE){}};
