// wcin decodes characters of several bytes.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::ofstream("price") << "caf\u00e9 2\u20ac";
  CHECK(freopen("price", "r", stdin));
  std::wcin.imbue(std::locale("C.UTF-8"));
  std::wstring drink, price;
  CHECK(std::wcin >> drink >> price && drink == L"caf\u00e9" && price == L"2\u20ac");
}
