/* Runs the starting inputs, and those that once broke something, in any build. A fault here is a
 * crash or a sanitizer's report. */
#include "cinderhold/content/files.h"
#include "support/shipped.h"
#include "support/test.h"
#include "targets.h"

TEST(every_target_survives_its_kept_inputs)
{
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name != NULL; target++) {
        Arena arena = {0};
        const char *folder = path_join(&arena, SOURCE_FOLDER "/tests/fuzz/inputs", target->name);
        const NameList names = folder_list(&arena, folder);
        assert_true(names.count > 0);
        for (size_t i = 0; i < names.count; i++) {
            Buffer bytes = {0};
            print_message("%s/%s\n", target->name, names.items[i]);
            read_whole_file(path_join(&arena, folder, names.items[i]), &bytes);
            target->run(bytes.bytes, bytes.size);
            buffer_free(&bytes);
        }
        arena_free(&arena);
    }
}

/* One that is refused would leave the fuzzer in the reader. */
TEST(the_starting_tables_get_as_far_as_play)
{
    static const char *const FILES[] = {SOURCE_FOLDER "/tests/fuzz/inputs/tables/mod.ini",
                                        SOURCE_FOLDER "/tests/fuzz/inputs/tables/player.ini",
                                        SOURCE_FOLDER "/tests/fuzz/inputs/tables/recipes.ini"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Buffer bytes = {0};
        read_whole_file(FILES[i], &bytes);
        assert_true(fuzz_try_tables(bytes.bytes, bytes.size));
        buffer_free(&bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_survives_its_kept_inputs),
        cmocka_unit_test(the_starting_tables_get_as_far_as_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
