// std::format and to_chars agree with printf, and stay inside their buffers.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++20
#include "check.h"

#include <cfloat>
#include <charconv>
#include <chrono>
#include <format>
#include <string>

template <class... Values> static std::string printed(const char *format, Values... values) {
  char text[6000];
  snprintf(text, sizeof text, format, values...);
  return text;
}

static void checkLongDouble() {
  for (long double value : {1 / 3.0L, -1e4000L, 1 + LDBL_EPSILON, 1e-4940L, LDBL_MAX, 1.5L}) {
    CHECK(std::format("{:.40e} {:.2f}", value, value) == printed("%.40Le %.2Lf", value, value));
    CHECK(strtold(std::format("{}", value).c_str(), nullptr) == value);
  }
  CHECK(std::format("{} {} {} {}", 0.1L, -0.0L, 1e30L, 10000.0L) == "0.1 -0 1e+30 10000");
  CHECK(std::format("{:A} {:a}", 0x1.8p16000L, 1.5L) == "1.8P+16000 1.8p+0");

  char text[36];
  CHECK(std::to_chars(text, text + 35, 1 / 3.0L).ec == std::errc::value_too_large);
  CHECK(std::to_chars(text, text + 36, 1 / 3.0L).ec == std::errc());
}

static void checkFullBuffer() {
  for (size_t length : {255, 256, 512}) {
    const std::string word(length, 'w');
    std::string text;
    std::format_to(std::back_inserter(text), "<{}>{:w>{}}, and more", word, "", length);
    CHECK(text == "<" + word + ">" + word + ", and more");
    text.clear();
    std::format_to(std::back_inserter(text), "{}, and a tail of some length", word);
    CHECK(text == word + ", and a tail of some length");
  }
}

int main() {
  for (double value : {0.0, 0.5, 0.00125, -0.0001, 1e-5, 12.5})
    CHECK(std::format("{:#g} {:#.2G}", value, value) == printed("%#g %#.2G", value, value));
  const std::chrono::duration<double, std::milli> time(1999.7);
  CHECK(std::format("{:%S} {:%T}", time, std::chrono::hh_mm_ss(time)) == "01.999 00:00:01.999");
  checkLongDouble();
  checkFullBuffer();
}
