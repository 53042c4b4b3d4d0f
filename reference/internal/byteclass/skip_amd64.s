//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The functions look at 64 bytes a turn, which covers most URLs with no branch on their length.
// A load may reach beyond either end of s, but never into a page that holds no byte of s.

// rows has, for each value of a byte's high four bits, its bit in Class.columns.
DATA rows<>+0(SB)/8, $0x8040201008040201
DATA rows<>+8(SB)/8, $0
GLOBL rows<>(SB), RODATA|NOPTR, $16

DATA repeated<>+0(SB)/4, $0x0F0F0F0F
DATA repeated<>+4(SB)/4, $"////"
DATA repeated<>+8(SB)/4, $"...."
DATA repeated<>+12(SB)/4, $"%%%%"
GLOBL repeated<>(SB), RODATA|NOPTR, $16

// START takes the class in AX.
#define START \
	VBROADCASTI128 Class_columns(AX), Y0 \
	VBROADCASTI128 rows<>(SB), Y1        \
	VPBROADCASTD   repeated<>+0(SB), Y2  \
	VPXOR          X3, X3, X3

// LOAD puts in Y4 and Y5 the 64 bytes at index CX of the string at SI, or else the last 64 of that
// page. R9 counts the bytes loaded from before CX, and R8 is the index after the last one.
#define LOAD \
	LEAQ    (SI)(CX*1), DI   \
	MOVL    DI, R9           \
	ANDL    $4095, R9        \
	LEAQ    64(CX), R8       \
	SUBL    $(4096-64), R9   \
	JGT     3(PC)            \
	XORL    R9, R9           \
	JMP     3(PC)            \
	SUBQ    R9, DI           \
	SUBQ    R9, R8           \
	VMOVDQU (DI), Y4         \
	VMOVDQU 32(DI), Y5

// UNLISTED marks in out the bytes of in that have no bit in the columns.
#define UNLISTED(in, out) \
	VPSRLW   $4, in, Y8   \
	VPAND    Y2, Y8, Y8   \
	VPSHUFB  in, Y0, out  \
	VPSHUFB  Y8, Y1, Y8   \
	VPAND    Y8, out, out \
	VPCMPEQB Y3, out, out

// MASK gives mask one bit for each byte from CX on that is marked in Y6 and Y7.
#define MASK(mask) \
	VPMOVMSKB Y6, mask \
	VPMOVMSKB Y7, DI   \
	SHLQ      $32, DI  \
	ORQ       DI, mask \
	SHRXQ     R9, mask, mask

// OUTSIDERS gives BX one bit for each byte from CX on that is not in the class. Its bits from R8 on
// mean nothing.
#define OUTSIDERS \
	UNLISTED(Y4, Y6) \
	UNLISTED(Y5, Y7) \
	MASK(BX)         \
	XORQ Class_flip(AX), BX

// ADVANCE moves CX to the first bit of BX or to the length DX, or else goes on to the next turn.
#define ADVANCE(turn) \
	TZCNTQ  BX, BX \
	ADDQ    BX, CX \
	CMPQ    CX, DX \
	CMOVQHI DX, CX \
	CMPQ    CX, R8 \
	JB      4(PC)  \
	MOVQ    R8, CX \
	CMPQ    CX, DX \
	JB      turn   \
	VZEROUPPER

// With AVX-512 a load is masked to the end of s, and Z16 and above need no VZEROUPPER.

// WIDE_START takes the class in AX. Its tables repeat, so a look-up heeds only an index's low four bits.
#define WIDE_START \
	VBROADCASTI32X4 Class_columns(AX), Z16 \
	VBROADCASTI32X4 rows<>(SB), Z17        \
	MOVQ            $-1, R8

// WIDE_OUTSIDERS loads into Z20 up to 64 bytes from index CX on, and counts in R9 all that are left.
// It gives BX one bit for each that is not in the class. Its bits after the end mean nothing.
#define WIDE_OUTSIDERS \
	MOVQ       DX, R9               \
	SUBQ       CX, R9               \
	BZHIQ      R9, R8, BX           \
	CMPQ       R9, $64              \
	CMOVQHI    R8, BX               \
	KMOVQ      BX, K1               \
	VMOVDQU8.Z (SI)(CX*1), K1, Z20  \
	VPSRLW     $4, Z20, Z21         \
	VPERMB     Z16, Z20, Z22        \
	VPERMB     Z17, Z21, Z21        \
	VPTESTNMB  Z21, Z22, K2         \
	KMOVQ      K2, BX               \
	XORQ       Class_flip(AX), BX

// WIDE_ADVANCE moves CX to the first bit of BX or to the length DX, or else goes on to the next turn.
#define WIDE_ADVANCE(turn) \
	TZCNTQ  BX, BX  \
	JCC     5(PC)   \
	CMPQ    R9, $64 \
	JLS     3(PC)   \
	ADDQ    $64, CX \
	JMP     turn    \
	ADDQ    BX, CX  \
	CMPQ    CX, DX  \
	CMOVQHI DX, CX

// func skip(c *Class, s string, from int) int
TEXT ·skip(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), AX
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), DX
	MOVQ from+24(FP), CX
	CMPQ CX, DX
	JAE  done
	CMPB ·useAVX512(SB), $0
	JEQ  narrow
	WIDE_START

wideTurn:
	WIDE_OUTSIDERS
	WIDE_ADVANCE(wideTurn)
	MOVQ CX, ret+32(FP)
	RET

narrow:
	CMPB ·useAVX2(SB), $0
	JEQ  portable
	START

turn:
	LOAD
	OUTSIDERS
	ADVANCE(turn)

done:
	MOVQ CX, ret+32(FP)
	RET

portable:
	JMP ·skipPortable(SB)

// func skipSegments(c *Class, s string, from int) int
TEXT ·skipSegments(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), AX
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), DX
	MOVQ from+24(FP), CX
	CMPQ CX, DX
	JAE  done
	CMPB ·useAVX512(SB), $0
	JEQ  narrow
	WIDE_START
	VPBROADCASTD repeated<>+4(SB), Z23
	VPBROADCASTD repeated<>+8(SB), Z24
	VPBROADCASTD repeated<>+12(SB), Z25
	MOVL         $1, R10                // whether a segment starts at CX

wideTurn:
	WIDE_OUTSIDERS
	VPCMPEQB Z23, Z20, K2
	VPCMPEQB Z24, Z20, K3
	VPCMPEQB Z25, Z20, K4
	KORQ     K3, K4, K3
	KMOVQ    K2, R11
	KMOVQ    K3, DI
	LEAQ     (R10)(R11*2), R12 // the starts of segments
	SHRQ     $63, R11
	MOVQ     R11, R10
	ANDQ     DI, R12
	ORQ      R12, BX
	WIDE_ADVANCE(wideTurn)
	MOVQ CX, ret+32(FP)
	RET

narrow:
	CMPB ·useAVX2(SB), $0
	JEQ  portable
	START
	VPBROADCASTD repeated<>+4(SB), Y9
	VPBROADCASTD repeated<>+8(SB), Y10
	VPBROADCASTD repeated<>+12(SB), Y11
	MOVL         $1, R10                // whether a segment starts at CX

turn:
	LOAD
	VPCMPEQB Y9, Y4, Y6
	VPCMPEQB Y9, Y5, Y7
	MASK(R11)
	LEAQ     (R10)(R11*2), R12 // the starts of segments
	SHLXQ    R9, R11, R10
	SHRQ     $63, R10
	VPCMPEQB Y10, Y4, Y6
	VPCMPEQB Y11, Y4, Y8
	VPOR     Y8, Y6, Y6
	VPCMPEQB Y10, Y5, Y7
	VPCMPEQB Y11, Y5, Y8
	VPOR     Y8, Y7, Y7
	MASK(R11)
	ANDQ     R11, R12
	OUTSIDERS
	ORQ      R12, BX
	ADVANCE(turn)

done:
	MOVQ CX, ret+32(FP)
	RET

portable:
	JMP ·skipSegmentsPortable(SB)

// func countOutside(c *Class, s string) int
TEXT ·countOutside(SB), NOSPLIT, $0-32
	MOVQ  c+0(FP), AX
	MOVQ  s_base+8(FP), SI
	MOVQ  s_len+16(FP), DX
	CMPB  ·useAVX2(SB), $0
	JEQ   portable
	XORL  CX, CX
	XORL  R10, R10
	TESTQ DX, DX
	JEQ   done
	START

turn:
	LOAD
	OUTSIDERS
	CMPQ    R8, DX
	CMOVQHI DX, R8
	MOVQ    R8, DI
	SUBQ    CX, DI
	BZHIQ   DI, BX, BX // drops the bytes after the end
	POPCNTQ BX, BX
	ADDQ    BX, R10
	MOVQ    R8, CX
	CMPQ    CX, DX
	JB      turn
	VZEROUPPER

done:
	MOVQ R10, ret+24(FP)
	RET

portable:
	JMP ·countOutsidePortable(SB)
