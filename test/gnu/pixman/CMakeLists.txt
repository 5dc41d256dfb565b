# pixman's hand-written assembly leans hard on GNU as's macros.

function(_ferry_pixman triple)
  ferry_test(pixman.sh TARGETS ${triple} ARGS "${PIXMAN_DIR}" ${ARGN} TIMEOUT 3600 CONFORMANCE)
endfunction()

_ferry_pixman(armv7-linux-musleabihf arm-neon cortex-a8)
_ferry_pixman(aarch64-linux-musl arm-a64-neon cortex-a53)
# Without the flag, pixman looks for its CPU in /proc/cpuinfo, which under QEMU is the host's.
_ferry_pixman(mipsel-linux-musl mips-dspr2 74Kf -mdspr2)
