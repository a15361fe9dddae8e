/* Hints to the compiler, and the one macro that every module wants. */
#pragma once

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define INLINED_ALWAYS inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(format_at, first_at)
#define NEVER_NULL
#define INLINED_ALWAYS inline
#define PREFETCH(address) ((void)(address))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
