@ A few bytes in each kind of section that the scripts here place.
	.section .text, "ax"
	.globl _start
_start:	.word counter, flag, tuning
	.section .init_array, "aw", %init_array
	.word _start
	.section .data, "aw"
counter: .word 1, 2
	.section .bss, "aw", %nobits
flag:	.space 64
	.section .tuning, "aw"
tuning:	.word 3
	.section .checksum, "a"
	.word 4
