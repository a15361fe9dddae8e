#include <stdio.h>

#include "cinderhold/base/interner.h"
#include "cinderhold/base/random.h"
#include "support/test.h"

TEST(strings_and_records_are_numbered_as_they_are_first_met)
{
    enum { KINDS = 3000 };
    int32_t numbers[KINDS] = {0}; /* one more than each one's */
    int32_t count = 0;
    Interner strings = {0};
    Interner records = {.key_size = sizeof(int32_t)};
    Random random = {7};
    for (int32_t i = 0; i < 4 * KINDS; i++) {
        const int32_t kind = random_below(&random, KINDS);
        char name[16];
        snprintf(name, sizeof name, "%.0d", kind);
        assert_int_equal(interner_find(&strings, name), numbers[kind] - 1);
        assert_int_equal(interner_insert(&strings, name), numbers[kind] == 0);
        numbers[kind] = numbers[kind] == 0 ? ++count : numbers[kind];
        assert_int_equal(interner_add(&records, &kind), numbers[kind] - 1);
        assert_string_equal(interner_key(&strings, numbers[kind] - 1), name);
        assert_memory_equal(interner_key(&records, numbers[kind] - 1), &kind, sizeof kind);
    }
    interner_free(&strings);
    interner_free(&records);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_and_records_are_numbered_as_they_are_first_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
