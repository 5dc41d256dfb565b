// Edge values and seeded ones of any binary format, made with integer arithmetic alone.
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t high, low;
} Bits;

typedef struct {
  int exponentBits, fractionBits;
} Format;

typedef struct {
  int negative, exponent; // The exponent is the biased field.
  Bits fraction;
} Parts;

static uint64_t randomState;

static uint64_t randomWord(void) {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 7;
  return randomState ^= randomState << 17;
}

static int randomBelow(int limit) {
  return (int)(((uint32_t)(randomWord() >> 48) * (uint32_t)limit) >> 16);
}

static int randomAround(int middle, int reach) {
  return middle - reach + randomBelow(2 * reach + 1);
}

static Bits lowOnes(int count) {
  if (count < 64)
    return (Bits){0, (UINT64_C(1) << count) - 1};
  return (Bits){count < 128 ? (UINT64_C(1) << (count - 64)) - 1 : UINT64_MAX, UINT64_MAX};
}

static Bits both(Bits a, Bits b) {
  return (Bits){a.high & b.high, a.low & b.low};
}

static Bits flip(Bits a, Bits b) {
  return (Bits){a.high ^ b.high, a.low ^ b.low};
}

static Bits oneBit(int place) {
  return flip(lowOnes(place), lowOnes(place + 1));
}

// Uniform bits almost never make a tie or a long carry, so most patterns are a few runs.
static Bits randomBits(int width) {
  Bits bits = {0, 0};
  if (randomBelow(3) == 0) {
    bits.high = randomWord();
    bits.low = randomWord();
    if (randomBelow(2))
      bits = flip(bits, both(bits, lowOnes(randomBelow(width))));
  }
  for (int runs = randomBelow(3); runs > 0; --runs) {
    int place = randomBelow(width);
    bits = flip(bits, randomBelow(2) ? oneBit(place) : lowOnes(place));
  }
  return randomBelow(2) ? both(bits, lowOnes(width))
                        : flip(both(bits, lowOnes(width)), lowOnes(width));
}

static int biasOf(Format format) {
  return (1 << (format.exponentBits - 1)) - 1;
}

// An exponent that is out of range becomes that of the subnormals or of the largest numbers.
static Parts randomWithExponent(Format format, int exponent) {
  int largest = 2 * biasOf(format);
  Parts parts = {randomBelow(2),
                 exponent < 0         ? 0
                 : exponent > largest ? largest
                                      : exponent,
                 {0, 0}};
  parts.fraction = randomBits(format.fractionBits);
  if (exponent < 0 && exponent > -format.fractionBits)
    parts.fraction = both(parts.fraction, lowOnes(format.fractionBits + exponent));
  return parts;
}

static Parts randomFirst(Format format) {
  // Where some narrower format or an integer type begins or ends.
  static const int limits[] = {-1074, -1022, -149, -126, -24, -14, 0, 15, 31, 63, 127, 1023};
  int bias = biasOf(format);
  switch (randomBelow(4)) {
  case 0:
    return randomWithExponent(format, randomBelow(2 * bias + 1));
  case 1: {
    int end = randomBelow(2) ? 0 : 2 * bias;
    return randomWithExponent(format, randomAround(end, format.fractionBits));
  }
  default: {
    int limit = limits[randomBelow(sizeof limits / sizeof *limits)];
    return randomWithExponent(format, randomAround(bias + limit % (2 * bias), 12));
  }
  }
}

// The sum, the product or the quotient with `first` is hard to round, or near an end of the range.
static Parts randomSecond(Format format, Parts first) {
  int bias = biasOf(format), end = randomBelow(4) ? 0 : 2 * bias;
  int reach = randomBelow(2) ? 2 : format.fractionBits + 3;
  switch (randomBelow(4)) {
  case 0:
    return randomFirst(format);
  case 1:
    return randomWithExponent(format, randomAround(first.exponent, reach));
  case 2:
    return randomWithExponent(format, randomAround(end + bias - first.exponent, reach));
  default:
    return randomWithExponent(format, randomAround(first.exponent + bias - end, reach));
  }
}

// Something to add to the product of the two.
static Parts randomAddend(Format format, Parts first, Parts second) {
  int product = first.exponent + second.exponent - biasOf(format);
  int distance = randomAround(0, 2) * format.fractionBits;
  return randomWithExponent(format, randomAround(product + distance, randomBelow(2) ? 3 : 30));
}

enum { EdgeExponents = 11, EdgeFractions = 5, EdgeCount = 2 * EdgeExponents * EdgeFractions };

static Parts edge(Format format, int index) {
  int bias = biasOf(format), width = format.fractionBits;
  const int exponents[EdgeExponents] = {0,         1,        2,           bias - width - 1,
                                        bias - 1,  bias,     bias + 1,    bias + 31,
                                        bias + 63, 2 * bias, 2 * bias + 1};
  const Bits fractions[EdgeFractions] = {
      {0, 0}, oneBit(0), lowOnes(width - 1), oneBit(width - 1), lowOnes(width)};
  return (Parts){index % 2, exponents[index / 2 % EdgeExponents],
                 fractions[index / 2 / EdgeExponents]};
}

static Bits encode(Format format, Parts parts) {
  uint64_t top = (uint64_t)(parts.negative << format.exponentBits | parts.exponent);
  Bits bits = parts.fraction;
  if (format.fractionBits < 64)
    bits.low |= top << format.fractionBits;
  else
    bits.high |= top << (format.fractionBits - 64);
  return bits;
}

static int isNaN(Format format, Bits bits) {
  Bits infinity = encode(format, (Parts){0, 2 * biasOf(format) + 1, {0, 0}});
  bits = both(bits, lowOnes(format.exponentBits + format.fractionBits));
  return bits.high > infinity.high || (bits.high == infinity.high && bits.low > infinity.low);
}
