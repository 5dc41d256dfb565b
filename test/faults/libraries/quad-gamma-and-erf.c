// Where long double has 128 bits, the gamma and error functions have its range and precision.
// The expected digits are from arithmetic of 300 bits.
// Targets: aarch64-linux-musl mips64-linux-muslabi64 aarch64-linux-gnu
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <float.h>
#include <math.h>

static int isNear(long double value, long double expected) {
  return fabsl(value / expected - 1) <= 4 * LDBL_EPSILON;
}

static void checkPrecision(void) {
  CHECK(isNear(erfl(0.5), 0.520499877813046537682746653891964529L));
  CHECK(isNear(erfl(-2), -0.995322265018952734162069256367252929L));
  CHECK(isNear(erfcl(-1), 1.84270079294971486934122063508260926L));
  CHECK(isNear(erfcl(0.5), 0.479500122186953462317253346108035471L));
  CHECK(isNear(erfcl(3), 2.20904969985854413727761295823203798e-5L));
  CHECK(isNear(erfcl(100), 6.40596142492173203902133914858639415e-4346L));
  CHECK(isNear(tgammal(0.5), 1.77245385090551602729816748334114518L));
  CHECK(isNear(tgammal(-2.5), -0.945308720482941881225689324448610764L));
  CHECK(isNear(tgammal(-101.25), 1.48453107093605028039723564450835588e-160L));
  CHECK(isNear(tgammal(1700), 1.76373717974024593805948889156741968e+4752L));
  CHECK(isNear(lgammal(1.5), -0.120782237635245222345518445781647212L));
  CHECK(isNear(lgammal(-2.45703125), -9.86906899903409862828056221597392549e-6L));
  CHECK(isNear(lgammal(-50.5), -149.296498941152541189214839842736741L));
  CHECK(isNear(lgammal(1e10), 2.20258509288810581470041923123460127e+11L));
  CHECK(isNear(lgammal(1 + 0x1p-20L), -5.5047500661488667909224344234911111e-7L));
  CHECK(isNear(lgammal(2 - 0x1p-80L), -3.49719005284574566436954205039379937e-25L));
}

static void checkFactorials(void) {
  long double factorial = 1;
  for (int n = 1; n <= 20; factorial *= n++)
    CHECK(tgammal(n) == factorial);
}

static void checkEdges(void) {
  CHECK(isnan(tgammal(-3)) && tgammal(-0.0) == -INFINITY && isinf(tgammal(1756)));
  CHECK(tgammal(-2000.5) == 0 && signbit(tgammal(-2000.5)) && lgammal(-3) == INFINITY);
  CHECK(lgammal(1) == 0 && lgammal(2) == 0 && isfinite(lgammal(1e4000L)));
  CHECK(lgammal(-0.5) > 0 && signgam == -1 && lgammal(-1.5) > 0 && signgam == 1);
  CHECK(erfl(LDBL_MIN) > LDBL_MIN && erfl(-INFINITY) == -1 && erfcl(200) == 0);
}

int main(void) {
  checkPrecision();
  checkFactorials();
  checkEdges();
}
