// The size of a union or class includes the flexible array that its initializer gives it.
// Targets: aarch64-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

union Word {
  int number;
  char text[];
};

class Message {
public:
  int length;
  char text[];
};

Word word = {.text = "welcome home"};
Message message = {7, "welcome"};

int main() {
  CHECK(__builtin_object_size(&word, 0) >= sizeof "welcome home");
  CHECK(__builtin_object_size(message.text, 0) >= sizeof "welcome");
}
