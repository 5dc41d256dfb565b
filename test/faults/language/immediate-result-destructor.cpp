// The result of a consteval call is destroyed exactly once.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++23
#include "check.h"

static int destroyed;

struct Token {
  int id;
  constexpr ~Token() {
    if !consteval {
      destroyed += id;
    }
  }
};

consteval Token makeToken() {
  return {1};
}
static void take(Token) {}
static Token forward() {
  return makeToken();
}

struct Owner {
  Token token = makeToken();
};

int main() {
  (void)makeToken();
  CHECK(destroyed == 1);
  take(makeToken());
  CHECK(destroyed == 2);
  {
    Token token = makeToken();
    const Token &reference = makeToken();
    Token returned = forward();
    Owner owner;
    CHECK(destroyed == 2);
  }
  CHECK(destroyed == 6);
}
