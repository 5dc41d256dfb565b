# shellcheck shell=bash
# musl's headers but for bits/, the only folder that differs between architectures.

build() {
  mkdir -p out/include/musl
  cp -R musl/include/!(*.in) out/include/musl
}
