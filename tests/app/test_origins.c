/* A save knows its mod and packs by identity, and holds no path. */
#include <string.h>
#include <zip.h>

#include "cinderhold/app/cli.h"
#include "cinderhold/sim/snapshot.h"
#include "formats/records/chunks.h"
#include "rig.h"
#include "support/shipped.h"

#define FIRST SOURCE_FOLDER "/tests/fixtures/released/1/"
#define CELL "[grid]\n###\n#.X\n###\n[things]\n1 1.5 1.5 0\n"

static const char first_map[] = "[map]\nformat = 1\nname = Cellar\nnext = 02-boilers.cmap\n" CELL;
static const char second_map[] = "[map]\nformat = 1\nname = Vault\n" CELL;
static const char sling[] = "[ammo pebbles]\nlimit = 9\nstarting = 7\n";

static Arena arena;

static const char *write_mod(const char *folder)
{
    rig_write(path_join(&arena, folder, "maps/01-intake.cmap"), first_map);
    rig_write(path_join(&arena, folder, "maps/02-boilers.cmap"), second_map);
    return rig_path(folder);
}

static const char *write_zip(const char *name)
{
    const char *const files[][2] = {{"in/maps/01-intake.cmap", first_map},
                                    {"in/maps/02-boilers.cmap", second_map}};
    assert_true(folder_create(path_folder(&arena, rig_path(name))));
    zip_t *zip = zip_open(rig_path(name), ZIP_CREATE, NULL);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        zip_source_t *source = zip_source_buffer(zip, files[i][1], strlen(files[i][1]), 0);
        assert_true(zip_file_add(zip, files[i][0], source, 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    return rig_path(name);
}

static void move(const char *from, const char *to)
{
    assert_true(folder_create(path_folder(&arena, rig_path(to))));
    assert_true(file_rename(rig_path(from), rig_path(to)));
}

static void play_and_quit(const char *map, const char *pack)
{
    App *app = rig_launch((Launch){map, .packs = {&pack, pack != NULL}});
    rig_wait(app, 2);
    rig_close(app);
}

static App *resume(const char *page)
{
    App *app = rig_launch((Launch){0});
    rig_choose(app, "Continue");
    assert_string_equal(rig_page(app), page);
    return app;
}

static void go_on_to(App *app, const char *level)
{
    rig_use_exit(app);
    rig_choose(app, "Continue");
    assert_string_equal(app->shell.session.world->level->name, level);
}

static int32_t carried(const App *app, const char *ammo)
{
    const World *world = app->shell.session.world;
    const AmmoId id = tables_find_ammo(world->tables, ammo);
    return id != NONE ? world->players[0].inventory.ammo[id] : NONE;
}

TEST(a_moved_mod_is_asked_for_and_never_runs_on_into_the_campaign)
{
    /* How it is opened, and what the player then points to. */
    static const char *const ways[][3] = {
        {"a/mod", "b/c/mod", "A mod is missing"},
        {"a/mod/maps/01-intake.cmap", "b/c/mod", "A map is missing"},
        {"a/mod.zip", "b/c/mod.zip", "A mod is missing"},
        {"a/mod.zip", "b/c/mod", "A mod is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        rig_reset(NULL);
        write_mod("a/mod");
        write_zip("a/mod.zip");
        play_and_quit(rig_path(ways[i][0]), NULL);
        move("a", "b/c");

        App *app = resume(ways[i][2]);
        assert_contains(app->menus.menu.look.text, rig_path("a"));
        rig_drop(app, rig_path("demos"));
        assert_contains(app->shell.toast.text, "demos does not hold 01-intake.cmap");
        rig_choose(app, "Play without it");
        go_on_to(app, "Cellar");
        assert_string_equal(rig_page(app), ways[i][2]);
        rig_drop(app, rig_path(ways[i][1]));
        assert_string_equal(app->shell.session.world->level->name, "Vault");
        rig_close(app);

        app = rig_launch((Launch){rig_path("saves/run-1/start@01-intake.cmap.csave")});
        assert_string_equal(rig_page(app), "");
        go_on_to(app, "Vault");
        rig_close(app);
    }
}

TEST(the_browser_leads_to_a_mod_and_another_version_has_to_be_confirmed)
{
    play_and_quit(write_mod("mod"), NULL);
    move("mod", "renamed");
    rig_write("renamed/tables/sling.ini", sling);
    App *app = resume("A mod is missing");
    rig_choose(app, "Find it");
    rig_choose(app, "renamed");
    rig_choose(app, "It is this folder");
    assert_string_equal(rig_page(app), "Is this the one?");
    rig_choose(app, "Use it");
    assert_string_equal(rig_page(app), "");
    go_on_to(app, "Vault");
    rig_close(app);
}

TEST(an_edited_mod_is_still_the_mod_and_its_twin_is_not)
{
    play_and_quit(write_mod("one/mod"), NULL);
    play_and_quit(write_mod("two/mod"), NULL);
    rig_write("one/mod/maps/02-boilers.cmap", "[map]\nformat = 1\nname = Edited\n" CELL);
    App *app = rig_launch((Launch){rig_path("saves/run-1/left@01-intake.cmap.csave")});
    assert_string_equal(app->shell.toast.text, "mod has changed since this game was saved");
    go_on_to(app, "Edited");
    rig_close(app);

    move("two", "elsewhere/two");
    app = rig_launch((Launch){rig_path("saves/run-2/left@01-intake.cmap.csave")});
    assert_string_equal(rig_page(app), "A mod is missing");
    rig_close(app);
}

TEST(a_pack_comes_with_the_save_and_its_inventory_outlasts_it)
{
    rig_write("packs/sling/tables/sling.ini", sling);
    play_and_quit(write_mod("mod"), rig_path("packs/sling"));
    const char *save = rig_path("saves/run-1/start@01-intake.cmap.csave");
    App *app = resume("");
    go_on_to(app, "Vault");
    assert_int_equal(carried(app, "pebbles"), 7);

    move("packs", "x/y");
    rig_drop(app, save);
    assert_string_equal(rig_page(app), "A pack is missing");
    rig_choose(app, "Play without it");
    go_on_to(app, "Vault");
    assert_int_equal(carried(app, "pebbles"), 7);
    rig_close(app);

    app = resume("A pack is missing");
    rig_choose(app, "Forget it");
    rig_wait(app, 1);
    rig_close(app);
    app = resume("");

    /* Edited tables number their ammunition anew. */
    rig_write("x/y/sling/tables/arrows.ini", "[ammo arrows]\nlimit = 5\n");
    rig_drop(app, save);
    rig_drop(app, rig_path("x/y/sling"));
    rig_choose(app, "Use it");
    go_on_to(app, "Vault");
    assert_int_equal(carried(app, "pebbles"), 7);
    assert_int_equal(carried(app, "arrows"), 0);
    rig_close(app);
}

TEST(a_save_of_the_first_release_is_given_its_moved_mod_and_its_pack)
{
    App *app = rig_launch((Launch){FIRST "folder/saves/left-custom.csave"});
    assert_string_equal(rig_page(app), "A map is missing");
    rig_drop(app, FIRST "cellar");
    rig_choose(app, "Use it");
    assert_string_equal(rig_page(app), "A pack is missing");
    assert_contains(app->menus.menu.look.text, "darts.ini");
    rig_drop(app, FIRST "mod");
    assert_string_equal(rig_page(app), "");
    assert_true(world_hash(app->shell.session.world) == 0x906B87521A732D5A);
    go_on_to(app, "Vault");
    assert_int_equal(carried(app, "darts"), 30);
    rig_close(app);
}

static bool holds(const uint8_t *bytes, size_t size, const char *text)
{
    for (size_t at = 0; at + strlen(text) <= size; at++) {
        if (memcmp(bytes + at, text, strlen(text)) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the text is anywhere in the file, packed or not. */
static bool record_holds(const char *path, const char *text)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    Buffer body = {0};
    read_whole_file(path, &file);
    bool found = holds(file.bytes, file.size, text);
    Reader reader = {file.bytes, file.size, MAGIC_BYTES + 4};
    for (Chunk chunk; chunk_next(&reader, &chunk) == CHUNK_WHOLE;) {
        if (chunk.tag == TAG_STAGE || chunk.tag == TAG_WORLD) {
            assert_true(chunk_unpack(chunk.body, &body, (Place){0}, &diagnostics));
            found |= holds(body.bytes, body.size, text);
        }
    }
    buffer_free(&body);
    buffer_free(&file);
    return found;
}

TEST(no_save_or_demo_holds_a_path_and_yet_their_files_are_found)
{
    const char *wall =
        rig_write("alice/art/wall.xpm",
                  "/* XPM */\nstatic char *x[] = {\"1 1 1 1\",\"a c #FF0000\",\"a\"};\n");
    const char *tune = rig_write("alice/art/tune.ogg", "");
    const char *map = rig_write("alice/maps/a.cmap",
                                arena_format(&arena,
                                             "[map]\nformat = 2\nwall = \"%s\"\n" CELL
                                             "[triggers]\non start: wait 999, music \"%s\"\n",
                                             wall, tune));
    const char *pack = rig_path("alice/sling");
    rig_write("alice/sling/tables/sling.ini", sling);
    const char *const records[] = {rig_path("out/sim.csave"), rig_path("out/sim.cdemo"),
                                   rig_path("out/bot.cdemo"), rig_path("demos/latest.cdemo"),
                                   rig_path("saves/run-1/left@a.cmap.csave")};
    assert_true(folder_create(rig_path("out")));
    assert_int_equal(cli_run(10, (const char *[]){"sim", map, "--pack", pack, "--tics", "1",
                                                  "--save", records[0], "--record", records[1]}),
                     0);
    assert_int_equal(
        cli_run(6, (const char *[]){"playtest", map, "--pack", pack, "--record", records[2]}), 0);
    play_and_quit(map, pack);
    App *app = rig_launch((Launch){0});
    for (size_t i = COUNT_OF(records); i-- > 0;) {
        assert_true(record_holds(records[i], "pebbles"));
        assert_false(record_holds(records[i], "alice"));
        assert_false(record_holds(records[i], "homes"));
    }
    for (size_t i = 1; i <= COUNT_OF(records); i++) {
        rig_drop(app, records[i % COUNT_OF(records)]);
        assert_int_equal(app->shell.session.stage.origin.count, 4);
        assert_null(origin_missing(&app->shell.session.stage.origin));
        assert_string_equal(app->shell.session.world->level->wall, wall);
        assert_string_equal(app->shell.session.world->level->actions[1].text, tune);
    }
    rig_close(app);
}

TEST(a_shared_save_finds_its_mod_beside_it_on_another_machine)
{
    play_and_quit(write_zip("sent/mod.zip"), NULL);
    move("saves/run-1/left@01-intake.cmap.csave", "sent/mine.csave");
    move("sent", "received");
    assert_true(file_remove(rig_path("locations.txt")));
    App *app = rig_launch((Launch){rig_path("received/mine.csave")});
    assert_string_equal(rig_page(app), "");
    go_on_to(app, "Vault");
    rig_close(app);
}

int main(void)
{
    rig_prepare("origins");
    const struct CMUnitTest tests[] = {
        rig_test(a_moved_mod_is_asked_for_and_never_runs_on_into_the_campaign),
        rig_test(the_browser_leads_to_a_mod_and_another_version_has_to_be_confirmed),
        rig_test(an_edited_mod_is_still_the_mod_and_its_twin_is_not),
        rig_test(a_pack_comes_with_the_save_and_its_inventory_outlasts_it),
        rig_test(a_save_of_the_first_release_is_given_its_moved_mod_and_its_pack),
        rig_test(no_save_or_demo_holds_a_path_and_yet_their_files_are_found),
        rig_test(a_shared_save_finds_its_mod_beside_it_on_another_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
