// Arguments, streams and files, through semihosting.

#undef NDEBUG
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void put(const char *path, const char *mode, long position, const char *text) {
  FILE *file = fopen(path, mode);
  assert(file && fseek(file, position, SEEK_SET) == 0 && fputs(text, file) >= 0);
  assert(fclose(file) == 0);
}

static void changeFiles(void) {
  put("text", "w", 0, "one two");
  put("text", "r+", 4, "TWO");
  put("text", "a", 0, " three");
#ifdef __mips__
  assert(rename("text", "draft") < 0 && errno == ENOSYS);
#else
  assert(rename("text", "draft") == 0 && rename("draft", "text") == 0);
#endif

  int fd = open("text", O_RDONLY);
  char word[4] = "";
  assert(lseek(fd, -9, SEEK_END) == 4 && read(fd, word, 3) == 3 && strcmp(word, "TWO") == 0);
  assert(lseek(fd, 0, SEEK_CUR) == 7 && close(fd) == 0);
  struct stat status;
  assert(stat("text", &status) == 0 && status.st_size == 13);

  assert(!fopen("draft", "r") && errno == ENOENT);
  assert(open("text", O_WRONLY | O_CREAT | O_EXCL, 0666) < 0 && errno == EEXIST);
  assert(remove("unwanted") == 0);
  FILE *full = fopen("/dev/full", "w");
  assert(fputs("lost", full) >= 0 && fclose(full) != 0);
}

int main(int count, char **arguments) {
  for (int i = 0; i < count; ++i)
    printf("[%s]", arguments[i]);
  putchar('\n');
  for (int character; (character = getchar()) != EOF;)
    putchar(character);
  fputs("to stderr\n", stderr);
  changeFiles();

  fputs("flushed", fopen("flushed", "w"));
  struct stat status;
  assert(fflush(NULL) == 0 && stat("flushed", &status) == 0 && status.st_size == 7);
  fprintf(fopen("never-closed", "w"), "%lld\n", (long long)time(NULL));
}
