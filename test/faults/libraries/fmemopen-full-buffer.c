// What does not fit in a memory stream is an error. The text stays terminated, as with glibc.
// Targets: aarch64-linux-musl
// Flags: -O2

#include "check.h"

#include <errno.h>

int main(void) {
  char buffer[4];
  FILE *stream = fmemopen(buffer, sizeof buffer, "w");
  CHECK(fputs("fit", stream) >= 0 && fflush(stream) == 0 && strcmp(buffer, "fit") == 0);
  CHECK(fputc('s', stream) == 's' && fclose(stream) == 0 && memcmp(buffer, "fit", 4) == 0);

  stream = fmemopen(buffer, sizeof buffer, "w");
  fputs("too long", stream);
  CHECK(fflush(stream) == EOF && errno == ENOSPC && ferror(stream));
  CHECK(memcmp(buffer, "too", 4) == 0);

  stream = fmemopen(buffer, sizeof buffer, "w");
  setbuf(stream, NULL);
  errno = 0;
  CHECK(fwrite("unbuffered", 1, 10, stream) == 4 && errno == ENOSPC && ferror(stream));

  stream = fmemopen(buffer, sizeof buffer, "w");
  setbuf(stream, NULL);
  CHECK(fprintf(stream, "%d", 123456) < 0);
}
