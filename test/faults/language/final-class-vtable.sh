#!/usr/bin/env bash
# dynamic_cast to a final class recognizes an object from a shared library built with LTO.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

TARGET=aarch64-linux-gnu
cat >shapes.h <<'END'
struct Shape { virtual ~Shape() {} };
struct Circle final : Shape {};
Shape *makeCircle();
END
echo 'Shape *makeCircle() { return new Circle; }' >library.cpp
echo 'int main() { return dynamic_cast<Circle *>(makeCircle()) ? 0 : 1; }' >main.cpp

for lto in -flto=full -flto=thin; do
  cxx -O2 "$lto" -include shapes.h -fPIC -shared library.cpp -o libshapes.so
  cxx -O2 -include shapes.h main.cpp ./libshapes.so -o program
  ferry run ./program
done
