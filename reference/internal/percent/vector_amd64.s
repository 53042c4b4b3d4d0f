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

// Byte i is i+1: a permutation that moves each byte down one place.
DATA next<>+0(SB)/8, $0x0807060504030201
DATA next<>+8(SB)/8, $0x100f0e0d0c0b0a09
DATA next<>+16(SB)/8, $0x1817161514131211
DATA next<>+24(SB)/8, $0x201f1e1d1c1b1a19
DATA next<>+32(SB)/8, $0x2827262524232221
DATA next<>+40(SB)/8, $0x302f2e2d2c2b2a29
DATA next<>+48(SB)/8, $0x3837363534333231
DATA next<>+56(SB)/8, $0x003f3e3d3c3b3a39
GLOBL next<>(SB), RODATA|NOPTR, $64

// Lane i is bytes 3i+2, 3i+1 and 3i: a three-byte sequence as one number.
DATA triples<>+0(SB)/8, $0x0303040500000102
DATA triples<>+8(SB)/8, $0x09090a0b06060708
DATA triples<>+16(SB)/8, $0x0f0f10110c0c0d0e
DATA triples<>+24(SB)/8, $0x1515161712121314
DATA triples<>+32(SB)/8, $0x1b1b1c1d1818191a
DATA triples<>+40(SB)/8, $0x212122231e1e1f20
DATA triples<>+48(SB)/8, $0x2727282924242526
DATA triples<>+56(SB)/8, $0x2d2d2e2f2a2a2b2c
GLOBL triples<>(SB), RODATA|NOPTR, $64

// Each six places have lane i's high byte four times, then its low byte twice.
DATA units<>+0(SB)/8, $0x0505000001010101
DATA units<>+8(SB)/8, $0x0909090904040505
DATA units<>+16(SB)/8, $0x0c0c0d0d0d0d0808
DATA units<>+24(SB)/8, $0x1515101011111111
DATA units<>+32(SB)/8, $0x1919191914141515
DATA units<>+40(SB)/8, $0x1c1c1d1d1d1d1818
DATA units<>+48(SB)/8, $0x2525202021212121
DATA units<>+56(SB)/8, $0x2929292924242525
GLOBL units<>(SB), RODATA|NOPTR, $64

// LOAD_TABLE loads the ASCII half of a table. The other half is all zeros.
#define LOAD_TABLE(table, low, high) \
	VMOVDQU8 (table), low; \
	VMOVDQU8 64(table), high

// LOOK_UP puts in Z21 the table's entry for each byte of from.
#define LOOK_UP(from, low, high) \
	VPMOVB2M   from, K2;  \
	KNOTQ      K2, K2;    \
	VMOVDQA64  from, Z21; \
	VPERMI2B.Z high, low, K2, Z21

// MEMBERS sets in K2 the places of from whose byte is in the class in Z16 and Z17.
#define MEMBERS(from) \
	LOOK_UP(from, Z16, Z17); \
	VPTESTMB Z21, Z21, K2

// HEX_DIGITS puts in Z21 a digit for each byte of Z20: of its high half in the
// places of K4, and elsewhere of its low half. Z24 holds the digits.
#define HEX_DIGITS \
	VPSRLW    $4, Z20, Z21;      \
	VPBLENDMB Z21, Z20, K4, Z21; \
	VPERMB    Z24, Z21, Z21

// STORE writes the first BX bytes of Z21 at DI, and advances DI. R8 holds all ones.
#define STORE \
	BZHIQ    BX, R8, R9;    \
	KMOVQ    R9, K1;        \
	VMOVDQU8 Z21, K1, (DI); \
	ADDQ     BX, DI

// STORE_SELECTED is STORE for the bytes of Z21 whose bit is set in BX.
#define STORE_SELECTED \
	KMOVQ         BX, K2;       \
	VPCOMPRESSB.Z Z21, K2, Z21; \
	POPCNTQ       BX, BX;       \
	STORE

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
	LOAD_TABLE(AX, Z16, Z17)
	MOVQ $-1, R8
	XORL AX, AX

block:
	LOAD_BLOCK(64)
	MEMBERS(Z20)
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
	LOAD_TABLE(AX, Z16, Z17)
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
	MEMBERS(Z20)

	// Spell every byte as "%XX", then put back the first place of those kept.
	HEX_DIGITS
	VMOVDQU8 Z25, K3, Z21
	VMOVDQU8 Z20, K2, Z21

	// Squeeze out the other two places of those kept.
	KMOVQ K2, BX
	NOTQ  BX
	ORQ   R10, BX
	LEAQ  (DX)(DX*2), DX
	BZHIQ DX, BX, BX
	STORE_SELECTED
	ADDQ  $21, SI
	SUBQ  $21, CX
	JGT   block
	SUBQ  dst_base+0(FP), DI
	MOVQ  DI, ret+48(FP)
	RET

portable:
	JMP ·encodeIntoPortable(SB)

#define BROADCAST(value, to) \
	MOVL         $value, AX; \
	VPBROADCASTD AX, to

// func putUnitEscapes(dst []byte, s string) int
TEXT ·putUnitEscapes(SB), NOSPLIT, $0-48
	CMPB            ·hasVectors(SB), $0
	JEQ             portable
	MOVQ            dst_base+0(FP), DI
	MOVQ            s_base+24(FP), SI
	MOVQ            s_len+32(FP), CX
	VMOVDQU8        triples<>(SB), Z22
	VMOVDQU8        units<>(SB), Z23
	VBROADCASTI32X4 digits<>(SB), Z24
	BROADCAST(0x75257525, Z25)              // "%u%u"
	BROADCAST(0xF0C0C0, Z26)                // the fixed bits of a three-byte sequence
	BROADCAST(0xE08080, Z27)                // and their values
	BROADCAST(0x0F2000, Z28)                // all clear in an overlong one
	BROADCAST(0x00014001, Z29)              // weights of the bytes: 1, 64; 1, 0
	BROADCAST(0x10000001, Z30)              // weights of the words: 1, 4096
	MOVQ            $0x00C30C30C30C30C3, AX // the first two places of every six
	KMOVQ           AX, K3
	MOVQ            $0x0514514514514514, AX // the third and fifth
	KMOVQ           AX, K4
	MOVQ            $-1, R8
	XORL            R10, R10

block:
	// Count in DX the leading lanes that hold a sequence.
	LOAD_BLOCK(30)
	VPERMB    Z20, Z22, Z20
	VPXORD    Z27, Z20, Z20
	VPTESTNMD Z26, Z20, K2
	VPTESTMD  Z28, Z20, K2, K2
	KMOVW     K2, DX
	NOTL      DX
	BSFL      DX, DX
	ADDQ      DX, R10

	VPMADDUBSW Z29, Z20, Z20
	VPMADDWD   Z30, Z20, Z20
	VPERMB     Z20, Z23, Z20
	HEX_DIGITS
	VMOVDQU8   Z25, K3, Z21
	IMUL3Q     $6, DX, BX
	STORE
	CMPQ       DX, $10
	JNE        done
	ADDQ       $30, SI
	SUBQ       $30, CX
	JGT        block

done:
	MOVQ R10, ret+40(FP)
	RET

portable:
	JMP ·putUnitEscapesPortable(SB)

// func decodeInto(dst []byte, s string, highest byte, preserved *[256]bool) (written, read int)
TEXT ·decodeInto(SB), NOSPLIT, $0-72
	CMPB         ·hasVectors(SB), $0
	JEQ          portable
	CMPQ         s_len+32(FP), $0
	JEQ          portable
	MOVQ         dst_base+0(FP), DI
	MOVQ         s_base+24(FP), SI
	MOVQ         s_len+32(FP), CX
	MOVBLZX      highest+40(FP), AX
	VPBROADCASTB AX, Z26
	MOVQ         preserved+48(FP), AX
	LOAD_TABLE(AX, Z16, Z17)
	LEAQ         ·hexComplements(SB), AX
	LOAD_TABLE(AX, Z18, Z19)
	VMOVDQU8     next<>(SB), Z23
	BROADCAST(0x0F0F0F0F, Z24)
	BROADCAST(0x25252525, Z25)           // "%%%%"
	MOVQ         $-1, R8
	XORL         R12, R12

block:
	// Blocks overlap by two places, which may hold the digits of an escape; R12
	// carries those over. With a fixed stride no block waits for the one before.
	LOAD_BLOCK(64)
	MOVL    $62, AX
	CMPQ    CX, $64
	CMOVQGT AX, DX

	// Z22 is what the two bytes after each place spell. R11 has the places
	// where they are hex digits of a byte that may be decoded.
	LOOK_UP(Z20, Z18, Z19)
	VPMOVB2M Z21, K2
	KMOVQ    K2, R11
	VPANDND  Z24, Z21, Z21
	VPERMB   Z21, Z23, Z22
	VPSLLW   $4, Z21, Z21
	VPORD    Z21, Z22, Z22
	VPERMB   Z22, Z23, Z22
	VPCMPUB  $2, Z26, Z22, K2
	KMOVQ    K2, AX
	SHRQ     $1, R11
	ANDQ     R11, AX
	SHRQ     $1, R11
	ANDQ     AX, R11

	// R10 has each "%", R11 each one to stop at, and R9 the places before the first of those.
	VPCMPEQB Z25, Z20, K2
	KMOVQ    K2, R10
	BZHIQ    DX, R10, R10
	ANDNQ    R10, R11, R11
	LEAQ     -1(R11), R9
	ANDNQ    R9, R11, R9
	BZHIQ    DX, R9, R9

	// Each escape that is not preserved takes its value and loses its digits.
	MEMBERS(Z22)
	KMOVQ     K2, AX
	ANDNQ     R10, AX, R10
	ANDQ      R9, R10
	KMOVQ     R10, K2
	VPBLENDMB Z22, Z20, K2, Z21
	LEAQ      (R10)(R10*2), R10
	ADDQ      R10, R10
	ORQ       R10, R12
	ANDNQ     R9, R12, BX
	SHRQ      $62, R12
	STORE_SELECTED
	TESTQ     R11, R11
	JNE       stop
	ADDQ      DX, SI
	SUBQ      DX, CX
	JGT       block

stop:
	// With nothing to stop at, R11 is zero and SI is at the end.
	BSFQ    R11, AX
	CMOVQEQ R11, AX
	ADDQ    AX, SI
	SUBQ    dst_base+0(FP), DI
	MOVQ    DI, written+56(FP)
	SUBQ    s_base+24(FP), SI
	MOVQ    SI, read+64(FP)
	RET

portable:
	JMP ·decodeIntoPortable(SB)
