/* The fixtures were written by the first release, from tables saved in each way that it read. */
#include <string.h>

#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/sim/snapshot.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

#define FIRST SOURCE_FOLDER "/tests/fixtures/released/1/"
#define ENCODINGS_HASH 0xca78e942151c9bf6ULL

static void assert_boxes_whole(const World *world)
{
    int32_t found = 0;
    for (size_t i = 0; i < world->tables->source_count; i++) {
        Buffer text = {0};
        buffer_append(&text, world->tables->sources[i].bytes, world->tables->sources[i].size);
        found += strstr(buffer_text(&text), "; Café, 5 € “a box”") != NULL;
        buffer_free(&text);
    }
    assert_int_equal(found, 7);
    assert_string_equal(world->level->name, "Café");
    assert_int_equal(world_hash(world), ENCODINGS_HASH);
}

TEST(a_save_with_tables_in_old_encodings_opens_and_is_saved_again)
{
    Buffer bytes = {0};
    Diagnostics diagnostics = {0};
    read_whole_file(FIRST "encodings.csave", &bytes);
    for (int32_t round = 0; round < 2; round++) {
        SavedGame game;
        assert_true(save_read(&game, "old.csave", bytes.bytes, bytes.size, &diagnostics));
        assert_boxes_whole(game.world);
        bytes.size = 0;
        assert_true(save_write(game.world, &game.origin, &game.info, &bytes, &diagnostics));
        saved_game_free(&game);
    }
    assert_no_faults(&diagnostics);
    buffer_free(&bytes);
}

TEST(a_demo_with_tables_in_old_encodings_verifies)
{
    Buffer bytes = {0};
    Diagnostics diagnostics = {0};
    read_whole_file(FIRST "encodings.cdemo", &bytes);
    Demo *demo = demo_open("old.cdemo", bytes.bytes, bytes.size, &diagnostics);
    assert_non_null(demo);
    while (demo_step(demo, &diagnostics) == DEMO_RAN) {
    }
    assert_no_faults(&diagnostics);
    assert_boxes_whole(demo_world(demo));
    demo_close(demo);
    buffer_free(&bytes);
}

static void assert_migrates(const char *bytes, size_t size, const char *expected)
{
    Buffer out = {0};
    migrate_text((const uint8_t *)bytes, size, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(broken_and_mixed_text_is_read_as_the_release_read_it)
{
    assert_migrates("", 0, "");
    assert_migrates("\xC3\xA9\xE9\x80\xC3", 5, "éé€Ã");
    assert_migrates("a\0b\0c\0\x3D\xD8z\0\n", 11, "abc\xEF\xBF\xBDz\n");
    Buffer text = {0};
    for (int32_t i = 0; i < 300; i++) {
        buffer_append_text(&text, "€😀");
    }
    const char *whole = buffer_text(&text);
    assert_migrates(whole, text.size, whole);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_with_tables_in_old_encodings_opens_and_is_saved_again),
        cmocka_unit_test(a_demo_with_tables_in_old_encodings_verifies),
        cmocka_unit_test(broken_and_mixed_text_is_read_as_the_release_read_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
