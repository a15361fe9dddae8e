#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "support/test.h"

TEST(a_large_block_is_zeroed_even_where_another_was)
{
    for (size_t size = 3 << 20; size > 1 << 19; size -= 300007) {
        uint8_t *bytes = memory_alloc(size, 1);
        assert_true(bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
        memset(bytes, 255, size);
        assert_int_equal(bytes[size - 1], 255);
        free(bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_block_is_zeroed_even_where_another_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
