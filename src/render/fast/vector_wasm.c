/* The constants of vector_wasm.h. */
#include "fast/vector_portable.h"

#if defined(__wasm_simd128__)

#define PAIRS(a, b) a, b, a, b, a, b, a, b

const Halves BYTE_AS_SHARE = {PAIRS(0x7F80, 0x7F80)};
const Halves WHOLE_SHARES = {PAIRS(WHOLE_SHARE, WHOLE_SHARE)};
const Halves LAST_PLACE = {PAIRS(PLACE_MAX, PLACE_MAX)};
const Halves SAMPLE_STRIDES = {PAIRS(1, LIGHT_SIDE)};
const Halves PLUS_MINUS = {PAIRS(1, -1)};

#endif
