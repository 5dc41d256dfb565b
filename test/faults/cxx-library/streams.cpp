// Streams read what they hold: numbers beside letters, subnormal ones, days of the year, and text
// after a move, a write or a question for the position. They pad the name of a bool.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

#include <fstream>
#include <iomanip>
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

static void checkWidePosition() {
  std::ofstream text("accents");
  for (int i = 0; i < 3000; ++i)
    text << "\u00e9" << i % 10;
  text.close();
  std::wifstream file;
  file.imbue(std::locale("C.UTF-8"));
  file.open("accents");
  for (int pairs : {10, 2000, 2999}) {
    file.seekg(0).ignore(2 * pairs + 1);
    CHECK(file.tellg() == 3 * pairs + 2 && file.get() == wint_t(L'0' + pairs % 10));
  }
}

static void checkChangeOfDirection() {
  std::ofstream("letters") << "abcdef";
  std::fstream file("letters");
  CHECK(file.put('A') && file.get() == 'b' && file.put('C') && file.get() == 'd');
  std::string word;
  CHECK(file.seekg(0) >> word && word == "AbCdef");
}

static void checkTime() {
  std::tm time{};
  CHECK(std::istringstream("001") >> std::get_time(&time, "%j") && time.tm_yday == 0);
  CHECK(std::istringstream("366 31") >> std::get_time(&time, "%j %Od") && time.tm_mday == 31);
}

int main() {
  CHECK(reads("10cm", 10, "cm") && reads("-1.5f", -1.5, "f") && reads("12px", 12, "px"));
  CHECK(reads("640x480", 640, "x480") && reads("1e3dB", 1000, "dB") && reads("2E1e", 20, "e"));
  CHECK(reads("-0x1.aP1f", -3.25, "f") && reads("0XEp-1", 7, ""));
  CHECK(reads("1e-310", 1e-310, "") && !reads("1e400", __builtin_inf(), ""));
  checkMove();
  checkWidePosition();
  checkChangeOfDirection();
  checkTime();

  std::ostringstream row;
  row << std::boolalpha << std::setw(6) << true << 1 << std::left << std::setw(6) << false << 2;
  CHECK(row.str() == "  true1false 2");
}
