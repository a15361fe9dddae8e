/* The game's own pack, with no other. */
#include "cinderhold/formats/text.h"
#include "planned.h"
#include "sandbox.h"
#include "support/tree.h"

#include <string.h>

TEST(every_frame_in_the_tables_has_a_picture_from_every_side)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    const Tables *tables = loaded->tables;
    const SpriteId given_by_map = tables->actors[tables_find_actor(tables, "billboard")].sprite;
    int32_t seen = 0;
    for (FrameId id = 0; id < tables->frame_count; id++) {
        const Frame *frame = &tables->frames[id];
        if (frame->sprite == NONE || frame->sprite == given_by_map) {
            continue;
        }
        const char letter[] = {(char)('A' + frame->letter), '\0'};
        const SpritePlan *plan = plan_sprite(loaded, tables->sprites[frame->sprite], letter, false);
        for (int32_t view = 1; view <= SPRITE_VIEWS; view++) {
            assert_contains(drawing_of(plan, letter[0], view)->file->path, "assets/sprites/");
        }
        seen++;
    }
    assert_true(seen > 500);
    assert_no_faults(&loaded->faults);
}

TEST(every_sound_in_the_tables_has_a_recording)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    const Tables *tables = loaded->tables;
    assert_true(tables->sound_count > 100);
    for (SoundId id = 0; id < tables->sound_count; id++) {
        const SoundVariants found =
            content_find_sound(loaded->content, tables->sounds[id], (Place){0}, &loaded->faults);
        assert_no_faults(&loaded->faults);
        assert_true(found.files[0].built_in);
    }
}

/* Maps and tables name these, and packs replace them by name. A texture may be an animation. */
TEST(every_texture_sound_and_interface_file_of_version_1_0_is_still_there)
{
    Buffer list = {0};
    Diagnostics faults = {0};
    Text text;
    assert_true(file_read(SOURCE_FOLDER "/tests/fixtures/released/1/assets.txt", FILE_BYTES_MAX,
                          &list, &faults));
    assert_true(text_open(&text, "assets.txt", list.bytes, list.size, &faults));
    int32_t count = 0;
    for (TextLine line; text_next(&text, &line); count++) {
        const char *path = path_join(sandbox_arena(), SOURCE_FOLDER "/assets", line.at);
        const char *first =
            arena_format(sandbox_arena(), "%.*s-1.png", (int)strlen(path) - 4, path);
        if (file_info(path).kind != FILE_REGULAR && file_info(first).kind != FILE_REGULAR) {
            fail_msg("%s is gone", path);
        }
    }
    assert_true(count > 300);
    text_close(&text);
    buffer_free(&list);
}

TEST(the_baker_s_source_is_no_part_of_the_pack)
{
    put_room("a.cmap", "", "");
    const Content *content = load_map("a.cmap", NULL)->content;
    assert_true(content->watch.paths.count > 50);
    for (int32_t i = 0; i < content->watch.paths.count; i++) {
        assert_null(strstr(interner_key(&content->watch.paths, i), "assets/source"));
    }
}

static void add_size(const char *path, void *bytes)
{
    *(uint64_t *)bytes += strstr(path, "assets/source/") == NULL ? file_info(path).size : 0;
}

TEST(the_pack_is_under_64_megabytes)
{
    uint64_t bytes = 0;
    tree_visit_files(SOURCE_FOLDER "/assets", add_size, &bytes);
    assert_in_range(bytes, 1, 64 * 1000 * 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(every_frame_in_the_tables_has_a_picture_from_every_side),
        sandbox_test(every_sound_in_the_tables_has_a_recording),
        sandbox_test(every_texture_sound_and_interface_file_of_version_1_0_is_still_there),
        sandbox_test(the_baker_s_source_is_no_part_of_the_pack),
        sandbox_test(the_pack_is_under_64_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
