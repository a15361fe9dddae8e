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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_target_survives_its_kept_inputs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
