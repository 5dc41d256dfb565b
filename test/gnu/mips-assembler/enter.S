// The parts of harness.c that move registers.

#if _MIPS_SIM == _ABIO32
#define LOAD lw
#define STORE sw
#else
#define LOAD ld
#define STORE sd
#endif
#if _MIPS_SIM == _ABI64
#define ADDRESS dla
#else
#define ADDRESS la
#endif
// Where a register's value is in the Nth field of `state`.
#if _MIPS_SIM == _ABIO32 && defined __MIPSEB__
#define FIELD(n) 8 * (n) + 4($18)
#else
#define FIELD(n) 8 * (n)($18)
#endif
#define SAVED 16, 17, 18, 28, 29, 30, 31

	.set noat
	.lcomm saved, 32 * 8
	.globl enter, onSignal, systemCall
	.text

	.ent enter
enter:	ADDRESS $2, saved
	.irp n, SAVED
	STORE $\n, 8 * \n($2)
	.endr
	ADDRESS $18, state
	ADDRESS $16, back
	ADDRESS $28, _gp
	move $25, $4
#if _MIPS_SIM == _ABIO32
	addiu $29, -64
#endif
#if __mips_isa_rev < 6
	mthi $0
	mtlo $0
#endif
#ifdef __mips_hard_float
	ADDRESS $2, floats
	l.d $f0, 0($2)
	l.d $f2, 8($2)
#endif
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	LOAD $\n, FIELD(\n)
	.endr
	jr $25
back:
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	STORE $\n, FIELD(\n)
	.endr
#if __mips_isa_rev < 6
	mfhi $2
	STORE $2, FIELD(10)
	mflo $2
	STORE $2, FIELD(11)
#endif
	ADDRESS $2, _gp
	xor $2, $28
	sltu $2, $0, $2
	STORE $2, FIELD(12)
#ifdef __mips_hard_float
	s.d $f0, 8 * 14($18)
	s.d $f2, 8 * 15($18)
#endif
leave:	ADDRESS $2, saved
	.irp n, SAVED
	LOAD $\n, 8 * \n($2)
	.endr
	jr $31
	.end enter

// Abandons the case. The signal is not blocked, so the handler need not return.
	.ent onSignal
onSignal:
	ADDRESS $18, state
	STORE $4, FIELD(13)
	b leave
	.end onSignal

	.ent systemCall
systemCall:
#if _MIPS_SIM == _ABIO32
	lw $2, 16($29)
#else
	move $2, $8
#endif
	syscall
	jr $31
	.end systemCall

	.data
	.align 3
floats:	.double 1.25, -1234.5678
