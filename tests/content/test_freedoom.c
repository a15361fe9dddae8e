/* Skipped where Debian's `freedoom` is not installed. */
#include "content_state.h"
#include "planned.h"
#include "sandbox.h"

#define WAD "/usr/share/games/doom/freedoom2.wad"

static void put_room_of_everything(void)
{
    put_room("a.cmap", "", "");
    const Tables *tables = load_map("a.cmap", NULL)->tables;
    Buffer things = {0};
    for (ActorId id = 0; id < tables->actor_count; id++) {
        if (tables->actors[id].number > 1) {
            buffer_format(&things, "%d 2.5 1.5\n", tables->actors[id].number);
        }
    }
    put_room("a.cmap", "", buffer_text(&things));
    buffer_free(&things);
}

/* What DOOM lacks has no lump name, and stays the game's own. */
TEST(all_that_has_a_lump_name_comes_from_the_wad_without_a_warning)
{
    put_room_of_everything();
    Loaded *loaded = load_map_with_art("a.cmap", WAD);
    const Tables *tables = loaded->tables;
    const Aliases *aliases = &loaded->content->aliases;
    int32_t frames = 0;
    int32_t sounds = 0;
    for (FrameId id = 0; id < tables->frame_count; id++) {
        const Frame *frame = &tables->frames[id];
        if (frame->sprite != NONE &&
            aliases_find(aliases, ASSET_SPRITE, tables->sprites[frame->sprite]).count > 0) {
            frames++;
            const char letter[] = {(char)('A' + frame->letter), '\0'};
            const SpritePlan *plan =
                plan_sprite(loaded, tables->sprites[frame->sprite], letter, false);
            assert_contains(drawing_of(plan, letter[0], 1 + id % SPRITE_VIEWS)->file->path, WAD);
        }
    }
    for (SoundId id = 0; id < tables->sound_count; id++) {
        const SoundVariants found =
            content_find_sound(loaded->content, tables->sounds[id], (Place){0}, &loaded->faults);
        assert_true(found.count > 0);
        if (aliases_find(aliases, ASSET_SOUND, tables->sounds[id]).count == 0) {
            continue;
        }
        sounds++;
        assert_contains(found.files[0].path, WAD);
        Buffer wav = {0};
        assert_true(content_read_sound(found.files, &wav, &loaded->faults));
        assert_memory_equal(wav.bytes, "RIFF", 4);
        buffer_free(&wav);
    }
    assert_true(frames > 900 && sounds > 100);
    assert_no_faults(&loaded->faults);
}

int main(void)
{
    if (file_info(WAD).kind != FILE_REGULAR) {
        return TEST_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        sandbox_test(all_that_has_a_lump_name_comes_from_the_wad_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
