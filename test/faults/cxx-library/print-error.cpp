// std::print's exception carries the reason for a failed write.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++23
#include "check.h"

#include <print>
#include <system_error>
#include <unistd.h>

int main() {
  FILE *file = fopen("closed", "w");
  setbuf(file, nullptr);
  close(fileno(file));
  try {
    std::print(file, "text");
  } catch (const std::system_error &error) {
    CHECK(error.code() == std::errc::bad_file_descriptor);
    return 0;
  }
  return 1;
}
