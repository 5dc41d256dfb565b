# shellcheck shell=bash
# Time grows no faster than Clang's if the second ratio is no smaller than the first.
# shellcheck disable=SC2034 # bench.sh reads it.
PEERS=(clang)
BENCH_TARGETS=("${BENCH_TARGETS[0]}")

for functions in 1000 10000; do
  for ((n = 1; n <= functions; ++n)); do
    echo "int f$((n - 1))(const int *, int);
      int f$n(const int *p, int size) {
        int sum = $n;
        while (size-- > 0) sum = p[size] % $((n % 9 + 2)) ? sum * 3 + p[size] : f$((n - 1))(p, sum);
        return sum;
      }"
  done >$functions.c
  race_compilers "a generated file of $functions functions, -O2" 3 -O2 -c $functions.c
done
