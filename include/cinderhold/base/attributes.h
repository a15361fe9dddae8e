/* Hints to GCC and Clang, and the one macro that every module wants. */
#pragma once

#if defined(__MINGW32__) && !defined(__clang__) /* where plain `printf` means Microsoft's */
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#define NEVER_NULL __attribute__((returns_nonnull))
#define NEVER_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
