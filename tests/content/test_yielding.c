/* A mod for version 1.0 keeps the names that the game has since come to use. */
#include <string.h>

#include "cinderhold/content/files.h"
#include "cinderhold/formats/save.h"
#include "sandbox.h"
#include "support/shipped.h"

static const ActorDef *actor(const Tables *tables, const char *name)
{
    const ActorId id = tables_find_actor(tables, name);
    assert_int_not_equal(id, NONE);
    return &tables->actors[id];
}

TEST(every_actor_that_version_1_lacked_yields)
{
    Buffer bytes = {0};
    Buffer mod = {0};
    Diagnostics faults = {0};
    SavedGame old;
    read_whole_file(SOURCE_FOLDER "/tests/fixtures/released/1/brawl.csave", &bytes);
    assert_true(save_read(&old, "brawl.csave", bytes.bytes, bytes.size, &faults));
    const Tables *game = shipped_tables();
    for (const ActorDef *def = game->actors; def < game->actors + game->actor_count; def++) {
        if (tables_find_actor(old.tables, def->name) == NONE) {
            buffer_format(&mod, "[actor %s]\ninherits = barrel\n", def->name);
        }
    }
    Tables *tables = shipped_tables_with(buffer_text(&mod), &faults);
    assert_no_faults(&faults);
    assert_true(tables->actor_count > game->actor_count + 30);
    for (ActorId id = 0; id < game->actor_count; id++) {
        const ActorDef *def = &game->actors[id];
        if (tables_find_actor(old.tables, def->name) == NONE) {
            if (tables_find_actor(tables, def->name) < game->actor_count) {
                fail_msg("add %s to assets/tables/yielding.ini", def->name);
            }
            assert_int_equal(actor(tables, def->name)->frame_count,
                             actor(game, "barrel")->frame_count);
        }
        assert_int_equal(tables->actors[id].health, def->health);
        assert_string_equal(tables->actors[id].title, def->title);
    }
    for (FrameId id = 0; id < game->actors[game->actor_count - 1].first_frame; id++) {
        assert_int_equal(tables->frames[id].action.actor, game->frames[id].action.actor);
    }
    tables_free(tables);
    saved_game_free(&old);
    buffer_free(&mod);
    buffer_free(&bytes);
}

TEST(a_whole_actor_takes_the_name_and_anything_less_changes_the_games)
{
    static const struct {
        const char *text;
        bool is_new, warns;
    } CASES[] = {
        {"[actor marksman]\ninherits = rifleman\n", true},
        {"[actor marksman]\nnumber = 9001\n", true},
        {"[actor marksman]\nflags = solid\n", true, true},
        {"[actor marksman]\nIDLE A 1 - IDLE\n", true, true},
        {"[actor marksman]\nflags = +pathfind\nPAIN H 2 - CHASE\n"},
        {"[actor marksman]\nsprite = stoker\n"},
        {"[actor marksman]\nnumber = 4004\nIDLE A 1 look IDLE\n"},
        {"[actor game.marksman]\nIDLE A 1 look IDLE\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics faults = {0};
        Tables *tables = shipped_tables_with(
            arena_format(sandbox_arena(), "%sradius = 7\n", CASES[i].text), &faults);
        assert_fault(&faults, CASES[i].warns ? "mod.ini:1:2: warning: this makes a new" : NULL);
        assert_int_equal(actor(tables, "marksman")->radius, 7 * FIXED_UNIT);
        assert_int_equal(actor(tables, "marksman")->range_divisor, CASES[i].is_new ? 1 : 8);
        assert_int_equal(actor(tables, "4004")->radius, (CASES[i].is_new ? 20 : 7) * FIXED_UNIT);
        assert_ptr_equal(actor(tables, "4004"), actor(tables, "game.marksman"));
        tables_free(tables);
    }
}

TEST(an_old_actor_keeps_the_number_that_a_mod_gave_it)
{
    Diagnostics faults = {0};
    Tables *tables = shipped_tables_with("[actor barrel]\nnumber = 7010\n"
                                         "[actor stoker]\nnumber = 7701\n",
                                         &faults);
    assert_fault(&faults, "mod.ini:4:10: warning: this takes the number 7701 from colossus");
    assert_string_equal(actor(tables, "7701")->name, "stoker");
    assert_string_equal(actor(tables, "7010")->name, "barrel");
    tables_free(tables);
}

TEST(each_namesake_has_its_own_pictures_and_sounds)
{
    put_text("mod/tables/a.ini", "[actor marksman]\nnumber = 9001\n");
    put_picture("mod/sprites/marksman/a0.png", 4, 6, NULL);
    put_text("mod/sounds/marksman/lock.wav", "");
    put_room("mod/maps/a.cmap", "", "marksman 2.5 1.5\n4004 3.5 1.5");
    Loaded *loaded = load_map_with_art("mod", NULL);
    assert_no_faults(&loaded->faults);
    assert_ptr_not_equal(sprite_of(loaded, "marksman"), sprite_of(loaded, "4004"));
    const SoundId see = actor(loaded->tables, "4004")->see_sound;
    assert_string_equal(loaded->tables->sounds[see], "game.marksman/see");
    assert_true(
        content_find_sound(loaded->content, "game.marksman/lock", (Place){0}, &loaded->faults)
            .files[0]
            .built_in);
}

TEST(the_games_maps_keep_the_games_actors)
{
    put_text("pack/tables/a.ini", "[actor marksman]\nnumber = 9001\n");
    const Loaded *loaded = load_map(SOURCE_FOLDER "/maps/gallery.cmap", "pack");
    int32_t found = 0;
    for (int32_t i = 0; i < loaded->level->thing_count; i++) {
        const int32_t number = actor(loaded->tables, loaded->level->things[i].type)->number;
        assert_int_not_equal(number, 9001);
        found += number == 4004;
    }
    assert_true(found > 0);
}

static FaceArt wall_of(const char *map)
{
    const Loaded *loaded = load_map_with_art(map, NULL);
    return art_for_renderer(loaded->art)->styles[loaded->level->cells[0]].faces[FACE_EAST];
}

TEST(a_texture_with_a_newer_name_is_the_mods_alone)
{
    put_room("old.cmap", "# = wall texture=steel_console", "");
    put_picture("textures/steel_console.png", 4, 4, NULL);
    assert_non_null(wall_of("old.cmap").upper);
    put_room("a.cmap", "# = wall texture=note", "");
    assert_non_null(wall_of("a.cmap").upper);
    put_picture("note.png", 4, 4, NULL);
    assert_null(wall_of("a.cmap").upper);
    put_text("b.cmap", "[map]\nformat = 2\nwall = note\n[grid]\n###\n#.X\n###\n"
                       "[things]\n1 1.5 1.5\n");
    assert_non_null(wall_of("b.cmap").upper);
    put_picture("textures/note.png", 4, 4, NULL);
    assert_null(wall_of("b.cmap").upper);
}

TEST(a_weapon_does_not_lend_its_pictures_to_the_kick_or_a_second_attack)
{
    static const struct {
        const char *heading, *sprite;
    } CASES[] = {{"[weapon kick]", "held_kick"},
                 {"[weapon boot]\nsprite = held_kick", "held_kick"},
                 {"[weapon saw_alt]", "held_saw_alt"}};
    put_room("a.cmap", "", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Arena *arena = sandbox_arena();
        const char *pack = arena_format(arena, "pack%zu", i);
        put_picture(arena_format(arena, "%s/sprites/%s/a0.png", pack, CASES[i].sprite), 4, 6, NULL);
        put_text(
            path_join(arena, pack, "tables/a.ini"),
            arena_format(arena, "%s\nREADY A forever - -\nFIRE A 9 - READY\n", CASES[i].heading));
        Loaded *loaded = load_map_with_art("a.cmap", pack);
        assert_no_faults(&loaded->faults);
        const Tables *tables = loaded->tables;
        const LevelArt *art = art_for_renderer(loaded->art);
        const Frame *kick = &tables->frames[tables->kick.fire];
        const FrameId lunge = tables->weapons[tables_find_weapon(tables, "saw")].alt;
        assert_int_equal(
            art->sprites[tables->weapons[tables->weapon_count - 1].sprite]->screen_lines, 200);
        assert_true(art->sprites[kick->sprite]->screen_lines > 200);
        assert_true(art->sprites[tables->frames[lunge].sprite]->screen_lines > 200);
        assert_string_equal(tables->sounds[kick->action.sound],
                            i < 2 ? "game.kick/swing" : "kick/swing");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(every_actor_that_version_1_lacked_yields),
        sandbox_test(a_whole_actor_takes_the_name_and_anything_less_changes_the_games),
        sandbox_test(an_old_actor_keeps_the_number_that_a_mod_gave_it),
        sandbox_test(each_namesake_has_its_own_pictures_and_sounds),
        sandbox_test(the_games_maps_keep_the_games_actors),
        sandbox_test(a_texture_with_a_newer_name_is_the_mods_alone),
        sandbox_test(a_weapon_does_not_lend_its_pictures_to_the_kick_or_a_second_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
