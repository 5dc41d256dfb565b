# shellcheck shell=bash
# What the recipes of the bare-metal rows share. Flash is scarce there, and the libraries may run
# before any MMU is on, when unaligned accesses fault.

BARE_METAL_FLAGS=(-Oz -ffunction-sections -fdata-sections -fno-unwind-tables -fomit-frame-pointer)
[[ ${ROW_backend:?} == mips ]] || BARE_METAL_FLAGS+=(-mno-unaligned-access)
