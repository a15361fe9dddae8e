/* Hints to the compiler, and the one macro that every module wants. */
#pragma once

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define NEVER_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define PRINTF_LIKE(format_at, first_at)
#define NEVER_NULL
#define NEVER_INLINE
#define ALWAYS_INLINE inline
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
