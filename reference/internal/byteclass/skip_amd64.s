//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// rows has, for each value of a byte's high four bits, its bit in Class.columns.
DATA rows<>+0(SB)/8, $0x8040201008040201
DATA rows<>+8(SB)/8, $0
GLOBL rows<>(SB), RODATA|NOPTR, $16

DATA lowNibbles<>+0(SB)/4, $0x0F0F0F0F
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $4

// OUTSIDERS sets one bit of mask for each of the 32 bytes at address that is not in the class.
// Y0 holds the columns, Y1 the rows and Y2 lowNibbles; Y15 is zero.
#define OUTSIDERS(address, mask) \
	VMOVDQU   address, Y3 \
	VPSRLW    $4, Y3, Y4  \
	VPAND     Y2, Y4, Y4  \
	VPSHUFB   Y3, Y0, Y3  \
	VPSHUFB   Y4, Y1, Y4  \
	VPAND     Y3, Y4, Y3  \
	VPCMPEQB  Y15, Y3, Y3 \
	VPMOVMSKB Y3, mask

// func skip(c *Class, s string, from int) int
//
// A load may reach beyond either end of s, but never into a page that holds no byte of s.
TEXT ·skip(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), AX
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), DX
	MOVQ from+24(FP), CX
	CMPQ CX, DX
	JAE  end
	CMPB ·useAVX2(SB), $0
	JEQ  bytes

	VBROADCASTI128 Class_columns(AX), Y0
	VBROADCASTI128 rows<>(SB), Y1
	VPBROADCASTD   lowNibbles<>(SB), Y2
	VPXOR          X15, X15, X15

blocks:
	// Two blocks a turn cover most URLs with no branch on their length.
	LEAQ (SI)(CX*1), DI
	MOVL DI, R9
	ANDL $4095, R9
	SUBL $(4096-64), R9
	JGT  pageEnd
	OUTSIDERS((DI), BX)
	OUTSIDERS(32(DI), R8)
	SHLQ $32, R8
	ORQ  R8, BX
	LEAQ 64(CX), R8

judge:
	// BX has the outsiders from CX on, and R8 is where the next turn would start.
	TZCNTQ  BX, BX
	ADDQ    BX, CX
	CMPQ    CX, DX
	CMOVQHI DX, CX
	CMPQ    CX, R8
	JAE     next
	VZEROUPPER
	MOVQ    CX, ret+32(FP)
	RET

next:
	MOVQ R8, CX
	CMPQ CX, DX
	JB   blocks
	VZEROUPPER

end:
	MOVQ DX, ret+32(FP)
	RET

pageEnd:
	// Load the last 64 bytes of the page, and drop the R9 that come before CX.
	SUBQ  R9, DI
	OUTSIDERS((DI), BX)
	OUTSIDERS(32(DI), R8)
	SHLQ  $32, R8
	ORQ   R8, BX
	SHRXQ R9, BX, BX
	LEAQ  64(CX), R8
	SUBQ  R9, R8
	JMP   judge

bytes:
	MOVBLZX (SI)(CX*1), BX
	CMPB    Class_member(AX)(BX*1), $0
	JEQ     found
	INCQ    CX
	CMPQ    CX, DX
	JB      bytes

found:
	MOVQ CX, ret+32(FP)
	RET
