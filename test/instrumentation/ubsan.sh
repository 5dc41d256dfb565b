# shellcheck shell=bash
# UBSan says what went wrong and where, in static programs and across shared libraries.
source "$(dirname "$0")/../lib.sh"

cat >faults.c <<'END'
int add(int a, int b) { return a + b; }
long long shift(long long a, int b) { return a << b; }
int truncated(double a) { return a; }
END
cat >main.c <<'END'
#include <signal.h>
#include <stdio.h>
int add(int, int), truncated(double);
long long shift(long long, int);
static void handle(int number) { puts("handled"); }
static void overflow(void) { add(2147483647, 2); }
int main(void) {
  overflow();
  shift(1LL << 40, 30);
  truncated(1e20);
  signal(SIGUSR1, handle);
  raise(SIGUSR1);
}
END
expect_reports() {
  expect_equal "$(run "$1" 2>reports)" handled
  expect_match "^faults.c:1:34: runtime error: signed integer overflow: 2147483647 \+ 2 cannot" reports
  expect_match "^faults.c:2:.*left shift of 1099511627776 by 30 places" reports
  expect_match "^faults.c:3:.*1e\+20 is outside the range" reports
  expect_equal "$(grep -cv '^SUMMARY' reports)" 3
}

sanitize=-fsanitize=undefined
cc $sanitize -fPIC -funwind-tables -c faults.c main.c
cc $sanitize -static faults.o main.o -o static
expect_reports ./static
cc $sanitize -shared faults.o -o libfaults.so
cc $sanitize main.o ./libfaults.so -o dynamic
expect_reports ./dynamic

UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 expect_error '#1 0x' run ./static
cc $sanitize -fno-sanitize-recover=all faults.c main.o -o halting
expect_error 'signed integer overflow' run ./halting
cc $sanitize -fsanitize-minimal-runtime faults.c main.c -o minimal
run ./minimal 2>&1 | expect_match '^ubsan: add-overflow'

cat >cast.cpp <<'END'
struct Base { virtual ~Base() {} };
struct Derived : Base { int field = 0; };
int main() { Base base; (void)static_cast<Derived *>(&base); }
END
cxx $sanitize -fsanitize=vptr -static cast.cpp -o cast
run ./cast 2>&1 | expect_match "does not point to an object of type 'Derived'"
