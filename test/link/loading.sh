# shellcheck shell=bash
# Shared libraries, linked and opened at run time, with thread-local variables in each.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

cat >library.c <<'END'
int fromProgram(void);
_Thread_local int NAME = 10;
static _Thread_local int calls;
static int ready;
__attribute__((constructor)) static void prepare(void) { ready = 1000; }
int FUNCTION(void) { return ready + fromProgram() + ++NAME + ++calls; }
END
cat >main.c <<'END'
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
extern _Thread_local int linkedCount;
int linked(void);
int fromProgram(void) { return 100; }
static int (*opened)(void);
static void *report(void *unused) {
  int first = linked(), second = opened();
  printf("%d %d %d,", first, second, linkedCount);
  return unused;
}
int main(void) {
  void *plugin = dlopen("./plugin.so", RTLD_NOW);
  if (!plugin)
    return puts(dlerror());
  opened = (int (*)(void))dlsym(plugin, "opened");
  pthread_t thread;
  report(0);
  pthread_create(&thread, 0, report, 0);
  pthread_join(thread, 0);
  report(0);
}
END
mkdir bin
cc -O2 -shared -fPIC -DNAME=linkedCount -DFUNCTION=linked library.c -o bin/liblinked.so
cc -O2 -shared -fPIC -DNAME=openedCount -DFUNCTION=opened library.c -o plugin.so
expected='1112 1112 11,1112 1112 11,1114 1114 12,'
for flags in -pie '-fno-pic -no-pie -Wno-option-ignored'; do
  # shellcheck disable=SC2086
  expect_silent cc -O2 $flags -rdynamic main.c -Lbin -llinked -pthread -ldl -o bin/main
  expect_equal "$(run bin/main)" "$expected"
done
expect_equal "$(ferry run bin/main)" "$expected"
expect_equal "$(loader_of bin/main)" \
  "$(jq -r ".[] | select(.triple == \"$TARGET\").loader" "$HERE/../../backends/target/targets.json")"

mv bin/liblinked.so .
expect_status 127 run bin/main 2>/dev/null
expect_equal "$(LD_LIBRARY_PATH=. run bin/main)" "$expected"
