// What compiled C++ calls on, for one thread and without exceptions. LLVM's versions would bring
// printf and a demangler into every program. Each is weak, so that a program can have its own.

#include <cstdlib>
#include <exception>

#define WEAK __attribute__((weak))

extern "C" {

// A guard's first byte says that its variable is ready. ARM's ABI looks at the lowest bit of a
// word, which on these little-endian rows comes to the same.
WEAK int __cxa_guard_acquire(const char *guard) {
  return !*guard;
}

WEAK void __cxa_guard_release(char *guard) {
  *guard = 1;
}

WEAK void __cxa_pure_virtual() {
  std::abort();
}

WEAK void __cxa_deleted_virtual() {
  std::abort();
}

WEAK void __cxa_bad_cast() {
  std::abort();
}

WEAK void __cxa_bad_typeid() {
  std::abort();
}

// For libc++abi's checks of itself.
WEAK void __abort_message(const char *, ...) {
  std::abort();
}

int __cxa_atexit(void (*destructor)(void *), void *object, void *module);

// The only thread ends with the program.
WEAK int __cxa_thread_atexit(void (*destructor)(void *), void *object, void *module) {
  return __cxa_atexit(destructor, object, module);
}

} // extern "C"

WEAK void std::terminate() noexcept {
  std::abort();
}
