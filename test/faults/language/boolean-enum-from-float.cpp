// A floating-point value converts to an enumeration based on bool as it does to bool.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

enum class Switch : bool { off, on };

int main() {
  volatile double quarter = 0.25, zero = 0;
  CHECK(static_cast<Switch>(0.25) == Switch::on);
  CHECK(static_cast<Switch>(quarter) == Switch::on);
  CHECK(static_cast<Switch>(zero) == Switch::off);
}
