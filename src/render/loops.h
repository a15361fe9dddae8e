/* Hints to the compiler about the loop that follows. */
#pragma once

#define PRAGMA(text) _Pragma(#text)

/* With a sanitizer's checks in them, the unrolled loops would take a minute to compile. For
 * WebAssembly, Clang would obey before it knew a loop's count, and leave the short ones rolled. */
#if defined(__SANITIZE_ADDRESS__) || defined(__wasm__)
#define UNROLL(times)
#else
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif

/* GCC does not see that a short loop is a vector's instruction if it has unrolled it first. */
#if defined(__clang__)
#define KEEP_AS_LOOP
#else
#define KEEP_AS_LOOP PRAGMA(GCC unroll 1)
#endif
