// Stands in for UBSan's crash handler. That one replaces signal() and sigaction() with versions
// that find libc's through dlsym(), and so leaves a static program with no signal handling at all.

namespace __ubsan {
void InitializeDeadlySignals() {}
} // namespace __ubsan
