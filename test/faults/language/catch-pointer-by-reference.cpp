// A handler that takes a pointer by reference gets the pointer that was thrown.
// Targets: main mipsel-linux-gnu
// Flags: -O1
#include "check.h"

#include <exception>

static const char message[] = "thrown";

int main() {
  std::exception_ptr saved;
  try {
    throw message;
  } catch (const char *const &caught) {
    CHECK(caught == message);
    saved = std::current_exception();
  }
  try {
    std::rethrow_exception(saved);
  } catch (const char *&caught) {
    CHECK(caught == message);
  }
}
