/* What the tests' helpers use of cmocka, for a machine that has only a C library. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("\n%s:%d: failed\n", file, line), exit(EXIT_FAILURE))
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__))
#define assert_true(claim) ((claim) ? (void)0 : fail_msg("%s", #claim))
#define assert_int_equal(a, b) assert_true((a) == (b))
