# shellcheck shell=bash
# The link alone is timed, of objects that each compiler has made for itself.
cp "$(source_dir ZLIB)"/{*.[ch],test/minigzip.c} .
for triple in "${BENCH_TARGETS[@]}"; do
  for peer in ferry "${PEERS[@]}"; do
    words=()
    compiler_words "$peer" "$triple" c
    mkdir "$peer-$triple"
    (cd "$peer-$triple" && for f in ../*.c; do "${words[@]}" -O2 -flto -w -DHAVE_UNISTD_H -c "$f"; done)
    words+=(-O2 -flto "$peer-$triple"/*.o -o minigzip)
    # Once untimed, for zig to build its libraries.
    "${words[@]}"
    contender "$peer" "${words[@]}"
  done
  race "zlib and minigzip, link with -O2 -flto" "${triple%%-*}" 3
done
