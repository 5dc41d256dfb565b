// Types that random signatures lack or rarely reach. WHOLE(NAME, DEFINITION) is one whose every
// byte must arrive, PART(NAME, MEMBER, DEFINITION) one with padding, and NONE one that is all
// padding. An ARGUMENT is not checked as a result, for which GCC's own code is wrong on 32-bit ARM.
// clang-format off

WHOLE(fourChars, VECTOR(char, 4))
WHOLE(twoChars, VECTOR(char, 2))
WHOLE(eightChars, VECTOR(char, 8))
WHOLE(eightShorts, VECTOR(short, 16))
WHOLE(eightInts, VECTOR(int, 32))
WHOLE(manyInts, VECTOR(int, 128))
WHOLE(fourVectors, struct { VECTOR(char, 16) m[4]; })
WHOLE(threeVectors, struct { VECTOR(int, 8) m[3]; })
WHOLE(packedVectors, struct PACKED { VECTOR(int, 16) m[2]; })
WHOLE(packedDoubles, struct PACKED { double m[2]; })
WHOLE(alignedFloats, struct { float m[2] ALIGNED(8); })
WHOLE(alignedDoubles, struct { double m[4] ALIGNED(32); })
WHOLE(unionOfPacked, union { struct PACKED { double a, b; } pair; double one; })
ARGUMENT(threeHalves, struct { __fp16 m[3]; })
WHOLE(fourHalves, VECTOR(__fp16, 8))

WHOLE(floatAndNoFloats, struct { float m; float none[0]; })
WHOLE(floatAndNoInts, struct { float m; int none[0]; })
WHOLE(floatAndNested, struct { float m; struct { float none[0]; } inner; })
WHOLE(complexAndNoInts, struct { _Complex float m; int none[0]; })
WHOLE(vectorAndNoInts, struct { VECTOR(int, 8) m[1]; int none[0]; })
WHOLE(floatOrNoBits, union { float m; int : 0; })
WHOLE(floatOrEmpty, union { float m; struct Empty empty; })
PART(packedLongBits, m, struct PACKED { char m[7]; long long bits : 12; })
NONE(unnamedBits, struct { int : 7; })
NONE(manyUnnamedBits, struct { long long : 64; long long : 64; long long : 64; })
NONE(empty, struct Empty)
NONE(alignedEmpty, struct ALIGNED(8) {})
NONE(largeEmpty, struct ALIGNED(32) {})
NONE(noLongs, struct { long long none[0]; })

#ifdef __aarch64__
WHOLE(oneHugeInt, VECTOR(__int128, 16))
WHOLE(twoHugeInts, struct { VECTOR(__int128, 16) m[2]; })
WHOLE(hugeBits, struct { __int128 m : 128; })
WHOLE(limitedHugeBits, struct LimitedHugeBits)
#endif

#ifdef __cplusplus
WHOLE(emptyBase, struct : Empty { float m[2]; })
WHOLE(twoEmptyBases, struct : Empty, OtherEmpty { double m; })
WHOLE(floatBase, struct : Floats { float more; })
WHOLE(alignedBase, struct : AlignedInts {})
WHOLE(alignedEmptyBase, struct : AlignedEmpty { int m[4]; })
WHOLE(overlappingEmpty, struct { [[no_unique_address]] Empty empty; float m[2]; })
WHOLE(overlappingAligned, struct { [[no_unique_address]] AlignedEmpty empty; int m[4]; })
WHOLE(overlappingInUnion, union { [[no_unique_address]] Empty empty; float m; })
WHOLE(overlappingFloats, struct { [[no_unique_address]] Floats floats; float more; })
WHOLE(floatsAndNoBits, struct { float a; int : 0; float b; })
WHOLE(withStaticMember, struct WithStaticMember)
WHOLE(withConstructor, struct WithConstructor)
WHOLE(withDestructor, struct WithDestructor)
WHOLE(memberFunction, __typeof__(void (Floats::*)()))
PART(emptyMember, m, struct { Empty empty; float m; })
PART(repeatedEmpty, m, struct : Empty { [[no_unique_address]] Empty empty; float m; })
PART(inTailPadding, m, struct : WithTail { char m; })
NONE(twoEmpties, struct { [[no_unique_address]] Empty a, b; })
NONE(emptyMembers, struct { Empty m[5]; })
#endif
