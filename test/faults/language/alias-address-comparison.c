// An alias has the address of what it names.
// Targets: main
// Flags: -O2
#include "check.h"

int variable, other;
extern int variableAlias __attribute__((alias("variable")));

void function(void) {}
void functionAlias(void) __attribute__((alias("function")));

int main(void) {
  CHECK(&variable == &variableAlias ? 1 : 0);
  CHECK(function == functionAlias ? 1 : 0);
  CHECK(&other != &variableAlias ? 1 : 0);
}
