# shellcheck shell=bash
# A program is static unless the link asks for a dynamic one, or takes a shared library.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

echo 'int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer(); }' >main.c
cc -fPIC -c answer.c main.c
mkdir both archive
cc -shared answer.o -o both/libanswer.so
ferry ar rc both/libanswer.a answer.o
cp both/libanswer.a archive
cp both/libanswer.so answer.plugin
cp both/libanswer.so libanswer.so.1.2
export LD_LIBRARY_PATH=both

# links_as static|dynamic ARGUMENT...
links_as() {
  local kind=static loader
  expect_silent cc main.o "${@:2}" -o program
  expect_status 42 run ./program
  loader=$(loader_of program)
  [[ -z $loader ]] || kind=dynamic
  expect_equal "$kind: ${*:2}" "$1: ${*:2}"
}

links_as static answer.o
links_as static answer.o -no-pie -fPIC -lc -lm -ldl -lpthread -lgcc_s -shared-libgcc
links_as static answer.o -L"$TREE/$TARGET/lib" -lc --sysroot="$TREE/$TARGET"
links_as static answer.o -Wl,-rpath,/opt/lib -Wl,-soname,libprogram.so
links_as static -Larchive -Lboth -lanswer
links_as static -Lboth -l:libanswer.a
links_as static -Lboth -lanswer -static
links_as static -Lboth -lanswer -static-pie
links_as static -Lboth -Wl,-Bstatic -lanswer -Wl,-Bdynamic
links_as static -Lboth -Wl,--push-state,-Bstatic -lanswer -Wl,--pop-state
links_as static -Lboth -Wl,-Bstatic -lanswer -Wl,-Bdynamic --driver-mode=g++ -static-libstdc++
links_as static answer.o -Wl,-rpath,/opt/odd.so
links_as static answer.o -static -rdynamic -Wno-unused-command-line-argument

for flag in -pie -rdynamic -Wl,-E -Wl,--export-dynamic -Wl,--export-dynamic-symbol=answer \
  -Wl,--dynamic-linker=/lib/ld-musl-aarch64.so.1; do
  links_as dynamic answer.o "$flag"
done
links_as dynamic answer.o -Xlinker -export-dynamic

# A response file for the linker counts as its words do, and is read once.
echo 'answer.o -soname libprogram.so' >static.rsp
echo '--export-dynamic' >inner.rsp
echo 'answer.o @inner.rsp' >nested.rsp
printf '\xef\xbb\xbf-L "both"\r\n-lanswer\r\n' >library.rsp
links_as static -Wl,@static.rsp
links_as dynamic -Wl,@nested.rsp
links_as dynamic -Wl,@library.rsp
links_as dynamic -Wl,@<(echo both/libanswer.so)

links_as dynamic -lanswer -L both -Larchive
links_as dynamic -Wl,-L,both,-l,answer
links_as dynamic -Wl,--library-path=both,--library=answer
links_as dynamic -Lboth -l:libanswer.so
links_as dynamic -Lboth -Wl,-Bstatic -lm -Wl,-Bdynamic -lanswer
links_as dynamic -Lboth -Wl,--push-state,-Bstatic,--pop-state -lanswer
links_as dynamic ./libanswer.so.1.2
links_as dynamic -Wl,--as-needed,./answer.plugin

expect_error 'static link of dynamic object' cc -static main.o both/libanswer.so
