//go:build !purego

#include "textflag.h"

// Loads and stores are masked to the exact length, so short input needs no
// code of its own; but an empty string may point nowhere, where a masked load
// is slow. Only Z16 and above are used, which need no VZEROUPPER.

// Byte i is i/3: a permutation that gives each of 21 bytes three places.
DATA thrice<>+0(SB)/8, $0x0202010101000000
DATA thrice<>+8(SB)/8, $0x0504040403030302
DATA thrice<>+16(SB)/8, $0x0707070606060505
DATA thrice<>+24(SB)/8, $0x0a0a090909080808
DATA thrice<>+32(SB)/8, $0x0d0c0c0c0b0b0b0a
DATA thrice<>+40(SB)/8, $0x0f0f0f0e0e0e0d0d
DATA thrice<>+48(SB)/8, $0x1212111111101010
DATA thrice<>+56(SB)/8, $0x1514141413131312
GLOBL thrice<>(SB), RODATA|NOPTR, $64

DATA digits<>+0(SB)/8, $"01234567"
DATA digits<>+8(SB)/8, $"89ABCDEF"
GLOBL digits<>(SB), RODATA|NOPTR, $16

#define LOAD_TABLE(table) \
	VMOVDQU8 (table), Z16;    \
	VMOVDQU8 64(table), Z17;  \
	VMOVDQU8 128(table), Z18; \
	VMOVDQU8 192(table), Z19

// KEPT sets in K2 the places of Z20 whose byte is in the table.
#define KEPT \
	VPMOVB2M  Z20, K2;       \
	VMOVDQA64 Z20, Z21;      \
	VMOVDQA64 Z20, Z22;      \
	VPERMI2B  Z17, Z16, Z21; \
	VPERMI2B  Z19, Z18, Z22; \
	VMOVDQU8  Z22, K2, Z21;  \
	VPTESTMB  Z21, Z21, K2

// LOAD_BLOCK loads up to limit of the CX bytes at SI into Z20. DX is their
// count and R9 their mask. R8 holds all ones.
#define LOAD_BLOCK(limit) \
	MOVQ       $limit, DX; \
	CMPQ       CX, DX;     \
	CMOVQLT    CX, DX;     \
	BZHIQ      DX, R8, R9; \
	KMOVQ      R9, K1;     \
	VMOVDQU8.Z (SI), K1, Z20

// func countKept(s string, keep *[256]bool) int
TEXT ·countKept(SB), NOSPLIT, $0-32
	CMPB ·hasVectors(SB), $0
	JEQ  portable
	CMPQ s_len+8(FP), $0
	JEQ  portable
	MOVQ s_base+0(FP), SI
	MOVQ s_len+8(FP), CX
	MOVQ keep+16(FP), AX
	LOAD_TABLE(AX)
	MOVQ $-1, R8
	XORL AX, AX

block:
	LOAD_BLOCK(64)
	KEPT
	KMOVQ   K2, BX
	ANDQ    R9, BX
	POPCNTQ BX, BX
	ADDQ    BX, AX
	ADDQ    $64, SI
	SUBQ    $64, CX
	JGT     block
	MOVQ    AX, ret+24(FP)
	RET

portable:
	JMP ·countKeptPortable(SB)

// func encodeInto(dst []byte, s string, keep *[256]bool) int
TEXT ·encodeInto(SB), NOSPLIT, $0-56
	CMPB            ·hasVectors(SB), $0
	JEQ             portable
	CMPQ            s_len+32(FP), $0
	JEQ             portable
	MOVQ            dst_base+0(FP), DI
	MOVQ            s_base+24(FP), SI
	MOVQ            s_len+32(FP), CX
	MOVQ            keep+40(FP), AX
	LOAD_TABLE(AX)
	VMOVDQU8        thrice<>(SB), Z23
	VBROADCASTI32X4 digits<>(SB), Z24
	MOVL            $'%', AX
	VPBROADCASTB    AX, Z25
	MOVQ            $-1, R8
	MOVQ            $0x1249249249249249, R10 // the first place of every three
	KMOVQ           R10, K3
	KSHIFTLQ        $1, K3, K4               // the second

block:
	LOAD_BLOCK(21)
	VPERMB Z20, Z23, Z20
	KEPT

	// Spell every byte as "%XX", then put back the first place of those kept.
	VPSRLW    $4, Z20, Z21
	VPBLENDMB Z21, Z20, K4, Z21
	VPERMB    Z24, Z21, Z21
	VMOVDQU8  Z25, K3, Z21
	VMOVDQU8  Z20, K2, Z21

	// Squeeze out the other two places of those kept, and store the rest.
	KMOVQ         K2, BX
	NOTQ          BX
	ORQ           R10, BX
	LEAQ          (DX)(DX*2), DX
	BZHIQ         DX, BX, BX
	KMOVQ         BX, K2
	VPCOMPRESSB.Z Z21, K2, Z21
	POPCNTQ       BX, BX
	BZHIQ         BX, R8, R9
	KMOVQ         R9, K1
	VMOVDQU8      Z21, K1, (DI)
	ADDQ          BX, DI
	ADDQ          $21, SI
	SUBQ          $21, CX
	JGT           block
	SUBQ          dst_base+0(FP), DI
	MOVQ          DI, ret+48(FP)
	RET

portable:
	JMP ·encodeIntoPortable(SB)
