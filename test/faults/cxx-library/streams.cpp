// Streams read what they hold: numbers beside letters, subnormal ones, and text after a move.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

#include <fstream>
#include <sstream>
#include <string>

static bool reads(const char *text, double number, const char *rest) {
  std::istringstream stream(text);
  double value;
  if (!(stream >> value) || value != number)
    return false;
  std::string word;
  stream >> word;
  return word == rest;
}

static void checkMove() {
  std::ofstream("words") << "one two three";
  std::ifstream file;
  file.rdbuf()->pubsetbuf(nullptr, 0);
  file.open("words");
  std::string word;
  file >> word;
  std::ifstream moved(std::move(file));
  CHECK(moved >> word && word == "two");
}

int main() {
  CHECK(reads("10cm", 10, "cm") && reads("-1.5f", -1.5, "f") && reads("12px", 12, "px"));
  CHECK(reads("640x480", 640, "x480") && reads("1e3dB", 1000, "dB") && reads("2E1e", 20, "e"));
  CHECK(reads("-0x1.aP1f", -3.25, "f") && reads("0XEp-1", 7, ""));
  CHECK(reads("1e-310", 1e-310, "") && !reads("1e400", __builtin_inf(), ""));
  checkMove();
}
