// Where long double has 128 bits, the complex functions have its range and precision.
// The expected digits are from arithmetic of 300 bits.
// Targets: aarch64-linux-musl mips64-linux-muslabi64 aarch64-linux-gnu
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <complex.h>
#include <float.h>
#include <math.h>

static int isNear(long double value, long double expected) {
  return fabsl(value / expected - 1) <= 4 * LDBL_EPSILON;
}

static int hasParts(long double complex value, long double real, long double imaginary) {
  return isNear(creall(value), real) && isNear(cimagl(value), imaginary);
}

static void checkPrecision(long double complex z) {
  CHECK(hasParts(csqrtl(z), 1.20124954450134606325087111360552443L,
                 -0.83246649672205511287182929146713261L));
  CHECK(hasParts(cexpl(z), -0.880982859883612443175854787390160178L,
                 -1.92498266769583047795386338291817194L));
  CHECK(hasParts(csinhl(z), -0.342204506634880141083179303688285977L,
                 -1.177252179310876405949103698323212L));
  CHECK(hasParts(ccoshl(z), -0.538778353248732302092675483701874202L,
                 -0.747730488384954072004759684594959944L));
  CHECK(hasParts(ctanhl(z), 1.25342717133468363820162056671918216L,
                 0.445501321436741789434897112698088355L));
  CHECK(hasParts(csinl(z), 2.56445840583537730593180722947549536L,
                 -2.65373338938082985540410940756848592L));
  CHECK(hasParts(casinl(z), 0.326770402782327406400133460558509219L,
                 -1.49252103198802168199025025913049916L));
}

static void checkRange(void) {
  CHECK(csqrtl(-0x1p16382L) == 0x1p8191L * I && csqrtl(0x1p-16493L * I) == 0x1p-8247L * (1 + I));
  // The exponential of the real part alone would overflow.
  CHECK(isfinite(cimagl(cexpl(11357 + 0.5 * I))) && isfinite(creall(ccoshl(-11357 + I))));
  CHECK(creall(csinhl(-11357 + I)) < -1e4900L && cimagl(ctanhl(1000 + I)) > 0);
}

int main(void) {
  checkPrecision(0.75 - 2 * I);
  checkRange();
}
