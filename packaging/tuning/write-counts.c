// ferry leaves through _exit, which would skip the handler that saves an instrumented run's counts.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LLVM's and --wrap's.
int __llvm_profile_dump(void);
_Noreturn void __real__exit(int status);

_Noreturn void __wrap__exit(int status) {
  __llvm_profile_dump();
  __real__exit(status);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
