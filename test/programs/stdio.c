#include "check.h"

#include <errno.h>
#include <sys/stat.h>

static void testFormatting(void) {
  CHECK_FORMAT("[ -42|ferry |0x00ff|z]", "[%4d|%-6s|%#06x|%c]", -42, "ferry", 255, 'z');
  int number = 0;
  char word[8];
  double real = 0;
  CHECK(sscanf("17 boats 2.5", "%d %7s %lf", &number, word, &real) == 3); // NOLINT(bugprone-*)
  CHECK(number == 17 && strcmp(word, "boats") == 0 && real == 2.5);
}

// An offset past 4 GiB is split between registers on 32-bit CPUs.
static void testLargeFile(void) {
#ifdef _ABIN32
  const off_t offset = 0x12345678; // QEMU truncates it; n32-file-offsets.sh tests the rest.
#else
  const off_t offset = 0x123456789;
#endif
  FILE *file = tmpfile();
  CHECK(file);
  CHECK(fseeko(file, offset, SEEK_SET) == 0 && fputs("end\n", file) >= 0 && fflush(file) == 0);
  struct stat status;
  CHECK(fstat(fileno(file), &status) == 0 && status.st_size == offset + 4);
  char line[8];
  CHECK(fseeko(file, -4, SEEK_END) == 0 && ftello(file) == offset);
  CHECK(fgets(line, sizeof line, file) && strcmp(line, "end\n") == 0);
  CHECK(fclose(file) == 0);
}

int main(void) {
  testFormatting();
  testLargeFile();
  CHECK(!fopen("/no/such/file", "r") && errno == ENOENT);
}
