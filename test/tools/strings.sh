# shellcheck shell=bash
# strings and c++filt print what GNU's print.
source "$(dirname "$0")/../lib.sh"

write_hello
ferry --target=aarch64-linux-musl hello.c -o hello
text=$'two\twords\nand a line'
for encoding in UTF-16LE UTF-16BE UTF-32LE UTF-32BE LATIN1; do
  printf '\1'
  iconv -f UTF-8 -t $encoding <<<"$text"$'\xc3\xa9 end'
done >'wide text'
for flags in '' -a '-n 8' -12 '-af -tx' -o '--radix=d --bytes=2' -w '-s ,' -e{S,b,l,B,L}' -td'; do
  # shellcheck disable=SC2086
  cmp <(ferry strings $flags hello 'wide text') <(aarch64-linux-gnu-strings $flags hello 'wide text')
done
cmp <(ferry strings -f <hello) <(aarch64-linux-gnu-strings -f <hello)
expect_error 'absent.*No such file' ferry strings absent hello >found
expect_match '^hello$' found
expect_error "unknown argument '-d'" ferry strings -d hello
expect_error "'0' is not a valid value" ferry strings -n 0 hello

expect_equal "$(ferry c++filt _ZN1a1fEPKci main | xargs)" 'a::f(char const*, int) main'
expect_equal "$(echo 'in _Z1fv, at' | ferry c++filt)" 'in f(), at'
