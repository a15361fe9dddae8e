#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "records/chunks.h"
#include "support/brawl.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

static Buffer save_of(const World *world, SaveInfo info)
{
    Buffer bytes = {0};
    Diagnostics diagnostics = {0};
    assert_true(save_write(world, NULL, &info, &bytes, &diagnostics));
    return bytes;
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *reason)
{
    SavedGame game;
    Diagnostics diagnostics = {0};
    assert_false(save_read(&game, "slot.sav", bytes, size, &diagnostics));
    assert_int_equal(diagnostics.errors, 1);
    assert_string_equal(diagnostics.items[0].place.file, "slot.sav");
    assert_contains(diagnostics.items[0].message, reason);
    diagnostics_free(&diagnostics);
    saved_game_free(&game);
}

TEST(a_save_carries_its_own_map_and_tables)
{
    Scene *scene =
        scene_open(BRAWL_MAP, .tables = "[actor stoker]\nhealth = 77\n", .skill = 4, .god = true);
    Flailer flailer = {{5}};
    for (int32_t tic = 0; tic < 200; tic++) {
        scene_run(scene, 1, flailer_next(&flailer));
    }
    Buffer bytes =
        save_of(scene->world, (SaveInfo){"Before the boss", 1234, {(const uint8_t *)"png", 3}});
    Flailer replay = flailer;
    for (int32_t tic = 0; tic < 300; tic++) {
        scene_run(scene, 1, flailer_next(&flailer));
    }
    const uint64_t unbroken = world_hash(scene->world);
    scene_close(scene);

    SavedGame game;
    Diagnostics diagnostics = {0};
    assert_true(save_read(&game, "slot.sav", bytes.bytes, bytes.size, &diagnostics));
    assert_string_equal(game.info.label, "Before the boss");
    assert_string_equal(game.info.level_name, "Brawl");
    assert_string_equal(game.origin.map, "typed.cmap");
    assert_int_equal(game.info.saved_at, 1234);
    assert_int_equal(game.info.tic, 200);
    assert_int_equal(game.info.skill, 4);
    assert_memory_equal(game.info.thumbnail.bytes, "png", 3);
    assert_int_equal(game.tables->actors[tables_find_actor(game.tables, "stoker")].health, 77);
    for (int32_t tic = 0; tic < 300; tic++) {
        const TicCommand command = flailer_next(&replay);
        world_tic(game.world, &command);
    }
    assert_int_equal(world_hash(game.world), unbroken);
    saved_game_free(&game);
    buffer_free(&bytes);
}

TEST(a_cut_or_damaged_save_is_refused_by_name)
{
    Scene *scene = scene_open(BRAWL_MAP);
    Buffer bytes = save_of(scene->world, (SaveInfo){0});
    assert_refused(bytes.bytes, 3, "not a Cinderhold saved game");
    for (size_t size = MAGIC_BYTES; size < bytes.size;
         size += size < 200 || size + 40 > bytes.size ? 1 : 17) {
        assert_refused(bytes.bytes, size, "cut short");
    }
    for (size_t at = MAGIC_BYTES + 4; at < bytes.size;
         at += at < 200 || at + 40 > bytes.size ? 1 : 17) {
        bytes.bytes[at] ^= (uint8_t)(1U << at % 8);
        assert_refused(bytes.bytes, bytes.size, "damaged");
        bytes.bytes[at] ^= (uint8_t)(1U << at % 8);
    }
    buffer_free(&bytes);
    scene_close(scene);
}

TEST(a_save_from_a_newer_version_is_refused_by_name)
{
    Scene *scene = scene_open(BRAWL_MAP);
    Buffer bytes = save_of(scene->world, (SaveInfo){0});
    bytes.bytes[MAGIC_BYTES] = SAVE_FORMAT + 1;
    assert_refused(bytes.bytes, bytes.size, "format 3, from a newer version");
    buffer_free(&bytes);

    scene->world->setup.rules_version = RULES_VERSION + 1;
    bytes = save_of(scene->world, (SaveInfo){0});
    assert_refused(bytes.bytes, bytes.size, "rules version 3, from a newer version");
    buffer_free(&bytes);
    scene_close(scene);
}

TEST(a_record_that_would_unpack_past_the_limit_is_refused)
{
    const uint8_t claim[] = {1, 0, 0, 4, 0x78, 0x9C};
    Buffer out = {0};
    Diagnostics diagnostics = {0};
    assert_false(chunk_unpack((Reader){claim, sizeof claim}, &out, (Place){"a.sav"}, &diagnostics));
    assert_contains(diagnostics.items[0].message, "limit of 64 MiB");
    assert_int_equal(out.capacity, 0);
    diagnostics_free(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_carries_its_own_map_and_tables),
        cmocka_unit_test(a_cut_or_damaged_save_is_refused_by_name),
        cmocka_unit_test(a_save_from_a_newer_version_is_refused_by_name),
        cmocka_unit_test(a_record_that_would_unpack_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
