// An alias has the address of what it names.
// Targets: main
// Flags: -O2
#include "check.h"

int variable, other;
extern int variableAlias __attribute__((alias("variable")));

void function(void) {}
void functionAlias(void) __attribute__((alias("function")));

// An alias is still known not to be null.
static const int present = &functionAlias != 0;

int main(void) {
  CHECK(present);
  CHECK(&variable == &variableAlias ? 1 : 0);
  CHECK(function == functionAlias ? 1 : 0);
  CHECK(&other != &variableAlias ? 1 : 0);
}
