/* The first input of samples.txt. It holds only data, so that every machine's assembler takes it. */
    .section .vectors, "a"
    .balign 4
    .globl _start
_start:
    .dc.a alpha, beta, gamma, alpha_data, alpha_zero, __start_table, __stop_table, provided
    .weak __start_table, __stop_table, provided

    .section table, "a"
    .ascii "row"
    .section .unused, "a"
    .globl unused
unused:
    .ascii "unused"

    .section .list.c, "a"
    .balign 2
    .ascii "c"
    .section .list.a, "a"
    .ascii "a"
    .section .list.b, "a"
    .balign 8
    .ascii "b"

    .section .init_array.200, "aw"
    .long 200
    .section .init_array.30, "aw"
    .long 30
    .section .ctors.65500, "aw"
    .long 35

    .comm shared, 12, 4
    .globl from_object
    from_object = 0x123
