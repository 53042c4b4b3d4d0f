//go:build !purego

#include "textflag.h"

// The range of the byte after each of 0xC0 to 0xFF, from table 3-7 of the Unicode Standard. It is
// empty after a byte that starts no sequence.
DATA lowest<>+0(SB)/8, $0x808080808080FFFF
DATA lowest<>+8(SB)/8, $0x8080808080808080
DATA lowest<>+16(SB)/8, $0x8080808080808080
DATA lowest<>+24(SB)/8, $0x8080808080808080
DATA lowest<>+32(SB)/8, $0x80808080808080A0
DATA lowest<>+40(SB)/8, $0x8080808080808080
DATA lowest<>+48(SB)/8, $0xFFFFFF8080808090
DATA lowest<>+56(SB)/8, $0xFFFFFFFFFFFFFFFF
GLOBL lowest<>(SB), RODATA|NOPTR, $64

DATA highest<>+0(SB)/8, $0xBFBFBFBFBFBFBFBF
DATA highest<>+8(SB)/8, $0xBFBFBFBFBFBFBFBF
DATA highest<>+16(SB)/8, $0xBFBFBFBFBFBFBFBF
DATA highest<>+24(SB)/8, $0xBFBFBFBFBFBFBFBF
DATA highest<>+32(SB)/8, $0xBFBFBFBFBFBFBFBF
DATA highest<>+40(SB)/8, $0xBFBF9FBFBFBFBFBF
DATA highest<>+48(SB)/8, $0xBFBFBF8FBFBFBFBF
DATA highest<>+56(SB)/8, $0xBFBFBFBFBFBFBFBF
GLOBL highest<>(SB), RODATA|NOPTR, $64

// LOAD puts in to the bytes at offset(SI), of which there are count, and zeros after them. R8 holds all ones.
#define LOAD(offset, count, to) \
	BZHIQ      count, R8, AX; \
	CMPQ       count, $64;    \
	CMOVQHI    R8, AX;        \
	KMOVQ      AX, K1;        \
	VMOVDQU8.Z offset(SI), K1, to

// NEXT_BIT narrows the places in K2 to those whose next lower bit is set too, and copies them to mask.
#define NEXT_BIT(mask) \
	VPADDB   Z18, Z18, Z18; \
	VPMOVB2M Z18, K3;       \
	KANDQ    K3, K2, K2;    \
	KMOVQ    K2, mask

// EXPECT adds to DX the places that lie distance after those in mask, and to R9 those in the next block.
#define EXPECT(distance, mask) \
	MOVQ mask, AX;             \
	SHLQ $distance, AX;        \
	ORQ  AX, DX;               \
	SHRQ $(64-distance), mask; \
	ORQ  mask, R9

// func isUTF8(s string) bool
TEXT ·isUTF8(SB), NOSPLIT, $0-17
	CMPB  ·hasVectors(SB), $0
	JEQ   portable
	MOVQ  s_base+0(FP), SI
	MOVQ  s_len+8(FP), CX
	MOVQ  $-1, R8
	XORL  R9, R9
	TESTQ CX, CX
	JEQ   end

ascii:
	// Pass over ASCII two blocks at a time.
	CMPQ     CX, $128
	JLS      block
	VMOVDQU8 (SI), Z16
	VPORQ    64(SI), Z16, Z16
	VPMOVB2M Z16, K2
	KORTESTQ K2, K2
	JNE      block
	ADDQ     $128, SI
	SUBQ     $128, CX
	JMP      ascii

block:
	// BX has the places that are not ASCII, and R9 those that must continue a sequence of the block before.
	LOAD(0, CX, Z16)
	VPMOVB2M Z16, K2
	KMOVQ    K2, BX
	MOVQ     R9, DX
	ORQ      BX, R9
	JEQ      next

	// R10, R11 and R12 have the first bytes of sequences of at least two, three and four.
	VMOVDQA64 Z16, Z18
	NEXT_BIT(R10)
	KMOVQ     K2, K4
	NEXT_BIT(R11)
	NEXT_BIT(R12)

	// The other bytes that are not ASCII must be just where those expect them.
	XORQ R10, BX
	XORL R9, R9
	EXPECT(1, R10)
	EXPECT(2, R11)
	EXPECT(3, R12)
	CMPQ BX, DX
	JNE  invalid

	// Each second byte must be in its range.
	LEAQ     -1(CX), DX
	LOAD(1, DX, Z17)
	VPERMB   lowest<>(SB), Z16, Z18
	VPERMB   highest<>(SB), Z16, Z19
	VPCMPUB  $1, Z18, Z17, K4, K2    // below
	VPCMPUB  $6, Z19, Z17, K4, K3    // above
	KORTESTQ K2, K3
	JNE      invalid

next:
	ADDQ  $64, SI
	SUBQ  $64, CX
	JLE   end
	TESTQ BX, BX
	JNE   block
	TESTQ R9, R9
	JNE   block
	JMP   ascii

end:
	TESTQ R9, R9
	SETEQ ret+16(FP)
	RET

invalid:
	MOVB $0, ret+16(FP)
	RET

portable:
	JMP ·isUTF8Portable(SB)
