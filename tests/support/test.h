/* cmocka, with the headers that it needs before it, and the assertions that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test without cmocka's unused argument:  TEST(doors_reopen_on_a_body) { ... }  */
#define TEST(name) static void name(void **unused_state __attribute__((unused)))

enum { TEST_SKIPPED = 77 };

/* Inclusive and signed, which cmocka's assert_in_range is not. */
#define assert_between(value, low, high)                                                           \
    check_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (double)(expected) - (tolerance), (double)(expected) + (tolerance))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
