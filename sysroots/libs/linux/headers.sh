# shellcheck shell=bash
# The kernel's headers but for asm/, the only folder that differs between architectures.

build() {
  mkdir -p out/include/linux
  cp -RL linux/usr/*/include/!(asm) out/include/linux
}
