/* A mod is its own game, and the campaign is one like it. */
#include <string.h>
#include <zip.h>

#include "cinderhold/content/art.h"
#include "cinderhold/ui/paint.h"
#include "rig.h"
#include "support/faults.h"

#define MAP(name, keys, things)                                                                    \
    "[map]\nformat = 1\nname = " name "\n" keys "[legend]\nS = exit secret\n"                      \
    "[grid]\n###\nS.X\n###\n[things]\n1 1.5 1.5 0\n" things

static const char *const FILES[][2] = {
    {"pack.ini",
     "[pack]\nname = Two Nights\nauthor = A. Modder\n"
     "[episode first]\nname = The Long Night\nmap = maps/gate.cmap\n"
     "intro = It is late.\nintro =\nintro = \"Go in; be quick.\"\nending = It is day.\n"
     "intro_picture = red\nchart = interface/green.xpm\nending_picture = blue\n"
     "stop = gate.cmap 1 1\nstop = maps/attic.cmap 8 1 High up\nstop = cellar.cmap 12 4 Deep\n"
     "[episode second]\nmap = maps/yard.cmap\nabout = A short one\n"},
    {"maps/gate.cmap",
     MAP("Gate", "par = 9\nnext = cellar.cmap\nsecret_next = attic.cmap\n", "tonic 1.5 1.5 0\n")},
    {"maps/attic.cmap", MAP("Attic", "next = cellar.cmap\n", "tonic 1.5 1.5 0\n")},
    {"maps/cellar.cmap", MAP("Cellar", "par = 9\nstory = That was all.\n", "")},
    {"maps/yard.cmap", MAP("Yard", "", "")},
    {"maps/spare.cmap", MAP("Spare", "", "")},
};

static const struct {
    const char *name;
    Pixel colour;
} PICTURES[] = {{"red", 0xFFFF0000}, {"green", 0xFF00FF00}, {"blue", 0xFF0000FF}};

static Arena arena;

static const char *flat_picture(Pixel colour)
{
    const char *text = arena_format(
        &arena, "/* XPM */\nstatic char *x[] = {\"16 9 1 1\",\"a c #%06X\"", colour & 0xFFFFFF);
    for (int32_t row = 0; row < 9; row++) {
        text = arena_format(&arena, "%s,\"aaaaaaaaaaaaaaaa\"", text);
    }
    return arena_format(&arena, "%s};\n", text);
}

static void add_file(zip_t *zip, const char *name, const char *text)
{
    if (zip == NULL) {
        rig_write(path_join(&arena, "mod", name), text);
    } else {
        zip_source_t *source = zip_source_buffer(zip, text, strlen(text), 0);
        assert_true(zip_file_add(zip, path_join(&arena, "wrapper", name), source, 0) >= 0);
    }
}

static const char *write_mod(bool is_zipped)
{
    zip_t *zip = is_zipped ? zip_open(rig_path("mod.zip"), ZIP_CREATE, NULL) : NULL;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        add_file(zip, FILES[i][0], FILES[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        add_file(zip, arena_format(&arena, "interface/%s.xpm", PICTURES[i].name),
                 flat_picture(PICTURES[i].colour));
    }
    assert_true(zip == NULL || zip_close(zip) == 0);
    return rig_path(is_zipped ? "mod.zip" : "mod");
}

/* Every row's label, and its value after a colon. */
static const char *rows_of(const App *app)
{
    const char *text = "";
    for (int32_t i = 0; i < app->menus.menu.row_count; i++) {
        const MenuRow *row = &app->menus.menu.rows[i];
        text =
            arena_format(&arena, "%s%s%s%s|", text, row->label, row->kind == ROW_TALLY ? ": " : "",
                         row->kind == ROW_TALLY ? row->cells[0] : "");
    }
    return text;
}

static const char *levels_of(App *app)
{
    rig_choose(app, "Choose a level");
    const char *rows = rows_of(app);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    return rows;
}

static Pixel pixel_at(const App *app, int32_t x, int32_t y)
{
    const Canvas canvas = app->shell.window.canvas;
    Image picture = rig_picture(app);
    const Pixel pixel =
        picture.pixels[canvas.height * y / 9 * canvas.width + canvas.width * x / 16];
    image_free(&picture);
    return pixel | 0xFF000000;
}

static void assert_page(App *app, const char *title, const char *text, Pixel backdrop)
{
    rig_frame(app, 2 * NS_PER_SECOND);
    assert_string_equal(rig_page(app), title);
    assert_string_equal(app->menus.menu.look.text, text);
    assert_int_equal(pixel_at(app, 15, 8), backdrop);
}

static void take_tonic(App *app)
{
    rig_hold(app, SDL_SCANCODE_W, 2);
    assert_int_equal(app->shell.session.world->players[0].items, 1);
}

static void begin_long_night(App *app)
{
    rig_choose(app, "New game");
    assert_string_equal(rows_of(app), "The Long Night|second|");
    rig_choose(app, "The Long Night");
    rig_choose(app, "Flame");
    assert_page(app, "The Long Night", "It is late.\n\nGo in; be quick.", 0xFFFF0000);
    rig_choose(app, "Begin");
    assert_string_equal(app->shell.session.world->level->name, "Gate");
}

TEST(a_mod_has_its_own_title_opening_chart_and_ending_with_totals_that_outlast_a_save)
{
    for (int32_t is_zipped = 0; is_zipped < 2; is_zipped++) {
        rig_reset(NULL);
        App *app = rig_launch((Launch){write_mod(is_zipped)});
        assert_string_equal(rig_page(app), "Front");
        assert_string_equal(app->menus.menu.look.title, "Two Nights");
        assert_false(app->transitions.has_failed);
        begin_long_night(app);
        take_tonic(app);
        rig_use_exit(app);
        const MenuRow *medals = &app->menus.menu.rows[rig_row(app, "Continue") - 1];
        assert_int_equal(medals->cell_count, 2);
        assert_true(medals->medals[0] == SKIN_MEDAL_ITEMS && medals->medals[1] == SKIN_MEDAL_TIME);
        rig_choose(app, "Continue");
        assert_page(app, "2.  Cellar", "Deep", 0xFF00FF00);
        assert_int_equal(pixel_at(app, 12, 4), INK_EMBER);
        assert_int_equal(pixel_at(app, 8, 1), 0xFF00FF00);
        rig_choose(app, "Continue");
        rig_close(app);

        /* The save alone brings the mod's menus. */
        app = rig_launch((Launch){0});
        rig_choose(app, "Continue");
        for (int32_t i = 0; i < 100; i++) {
            rig_frame(app, 100 * NS_PER_MS);
        }
        rig_use_exit(app);
        assert_int_equal(app->menus.menu.rows[rig_row(app, "Continue") - 1].medals[0],
                         SKIN_MEDAL_NONE);
        rig_choose(app, "Continue");
        assert_page(app, "Cellar", "That was all.", 0xFF0000FF);
        rig_choose(app, "Continue");
        assert_page(app, "The End", "It is day.", 0xFF0000FF);
        assert_contains(rows_of(app), "2 levels on Flame|Items: 1 / 1|Medals: 2 / 3|Time: 0:10|");
        rig_choose(app, "Credits");
        assert_contains(rows_of(app), "Two Nights|A. Modder|");
        rig_tap(app, SDL_SCANCODE_ESCAPE);
        rig_choose(app, "Return");
        assert_string_equal(app->menus.menu.look.title, "Two Nights");
        rig_choose(app, "Choose a level");
        assert_contains(app->menus.menu.look.caption, "Medals: Items, Time");
        rig_close(app);
    }
}

TEST(a_secret_level_is_hidden_until_its_exit_is_used)
{
    const char *mod = write_mod(false);
    App *app = rig_launch((Launch){mod});
    assert_string_equal(
        levels_of(app),
        "Skill|The Long Night|1.  Gate|2.  Cellar|second|1.  Yard|Other maps|Spare|");
    begin_long_night(app);
    app->shell.seats[0].turn = ANGLE_180;
    rig_wait(app, 3);
    rig_use_exit(app);
    rig_choose(app, "Continue");
    assert_page(app, "Attic", "High up", 0xFF00FF00);
    rig_close(app);
    rig_write("mod/maps/attic.cmap", MAP("Attic", "next = cellar.cmap\n", ""));
    app = rig_launch((Launch){mod});
    assert_contains(levels_of(app), "|2.  Cellar|3.  Attic|second|");
    rig_close(app);
}

TEST(a_mod_comes_by_a_drop_and_goes_and_keeps_to_its_own_saves)
{
    App *app = rig_play(rig_hall);
    rig_drop(app, write_mod(true));
    assert_string_equal(app->menus.menu.look.title, "Two Nights");
    assert_null(strstr(rows_of(app), "Continue"));
    rig_choose(app, "New game");
    rig_choose(app, "second");
    rig_choose(app, "Flame");
    assert_string_equal(app->shell.session.world->level->name, "Yard");
    rig_request(app, (Request){REQUEST_TITLE});
    assert_contains(app->menus.menu.rows[rig_row(app, "Continue")].hint, "mod.zip");
    rig_choose(app, "Leave this mod");
    assert_null(app->menus.menu.look.title);
    const char *levels = levels_of(app);
    assert_contains(levels, "The Foundry|1.  Intake|");
    assert_contains(levels, "12.  The Old Heart|Arenas|");
    rig_close(app);
}

TEST(a_mod_without_episodes_starts_at_once_and_is_its_own_new_game)
{
    write_mod(false);
    rig_write("mod/pack.ini", "map = maps/gate.cmap\n");
    App *app = rig_launch((Launch){rig_path("mod")});
    assert_string_equal(app->shell.session.world->level->name, "Gate");
    rig_request(app, (Request){REQUEST_TITLE});
    rig_choose(app, "New game");
    rig_choose(app, "Flame");
    assert_string_equal(app->shell.session.world->level->name, "Gate");
    rig_close(app);

    const char *pack = rig_path("mod");
    app = rig_launch((Launch){.packs = {&pack, 1}});
    assert_contains(levels_of(app), "The Foundry|1.  Intake|");
    rig_close(app);
}

TEST(levels_in_a_circle_or_in_two_episodes_are_listed_once)
{
    write_mod(false);
    rig_write("mod/maps/cellar.cmap",
              MAP("Cellar", "next = yard.cmap\nsecret_next = gate.cmap\n", ""));
    rig_write("mod/maps/yard.cmap", MAP("Yard", "next = yard.cmap\n", ""));
    App *app = rig_launch((Launch){rig_path("mod")});
    assert_contains(levels_of(app), "|1.  Gate|2.  Cellar|second|1.  Yard|Other maps|");
    rig_close(app);
}

TEST(every_level_of_the_campaign_has_a_stop_and_its_pictures_are_there)
{
    Diagnostics faults = {0};
    Content *content = content_open(NULL, NULL, 0, &faults);
    const Episode *campaign = content_game(content)->episodes;
    MapList maps;
    map_list_load(&maps, content);
    size_t stops = 0;
    for (int32_t i = 0; i < maps.count; i++) {
        assert_int_equal(episode_stop(campaign, maps.entries[i].path) != NULL,
                         maps.entries[i].episode == campaign);
        stops += maps.entries[i].episode == campaign;
    }
    assert_int_equal(stops, campaign->stop_count);
    const Mention pictures[] = {campaign->intro_picture, campaign->chart, campaign->ending_picture};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        Image image = content_load_image(content, pictures[i].name, &faults);
        assert_int_equal(image.width, 1920);
        image_free(&image);
    }
    assert_no_faults(&faults);
    map_list_free(&maps);
    content_close(content);
}

static void assert_manifest_gives(const char *manifest, const char *fault)
{
    Diagnostics faults = {0};
    rig_write("mod/pack.ini", manifest);
    Content *content = content_open(rig_path("mod"), NULL, 0, &faults);
    Tables *tables = content != NULL ? content_load_tables(content, &faults) : NULL;
    assert_int_equal(tables == NULL, fault != NULL && faults.errors > 0);
    assert_fault(&faults, fault);
    tables_free(tables);
    content_close(content);
}

#define FIRST "[episode a]\nmap = maps/gate.cmap\n"

TEST(a_mistake_in_an_episode_has_its_file_and_line)
{
    static const char *const CASES[][2] = {
        {"[episode]\n", "pack.ini:1:2: error: this episode needs a name"},
        {"\n[episode a]\nname = A\n", "pack.ini:2:2: error: this episode has no 'map'"},
        {FIRST "[episode A]\n", "pack.ini:3:10: error: there is already an episode 'A'"},
        {FIRST "map = maps/yard.cmap\n", "pack.ini:3:1: error: this episode has its first map"},
        {FIRST "intro = Ночь 夜\n", "pack.ini:3:9: warning: the font lacks the letter 夜"},
        {FIRST "into = x\n", "did you mean 'intro'?"},
        {"[episode a]\nmap = maps/gaet.cmap\n", "pack.ini:2:7: error: the mod holds no map"},
        {"[episode a]\nmap = maps/gaet.cmap\n", "did you mean 'maps/gate.cmap'?"},
        {"[episode a]\nmap = gate.cmap\n", "the path leads from pack.ini"},
        {FIRST "chart = gren\n", "pack.ini:3:9: warning: there is no picture interface/gren.png"},
        {FIRST "chart = red\nstop = gate.cmap 4\n", "pack.ini:4:1: error: a stop needs a map"},
        {FIRST "chart = red\nstop = gate.cmap 4 up\n", "pack.ini:4:20: error: y must be"},
        {FIRST "chart = red\nstop = gates.cmap 4 4\n", "pack.ini:4:8: warning: the mod holds no"},
        {FIRST "stop = gate.cmap 4 4\n", "pack.ini:3:8: warning: stops have no effect"},
        {FIRST "stop = gate.cmap 4 4\nstop = gate.cmap 4 4\n",
         "4:8: error: 'gate.cmap' has a stop"},
    };
    write_mod(false);
    assert_manifest_gives(FILES[0][1], NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_manifest_gives(CASES[i][0], CASES[i][1]);
    }
    static const char *const LIMITS[][2] = {
        {"[episode e%d]\nmap = maps/gate.cmap\n", "the limit is 32 episodes"},
        {"stop = %d.cmap 1 1\n", "the limit is 256 stops"},
        {"intro = %d\n", "passes the limit of 16 KiB"},
    };
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        Buffer text = {0};
        buffer_append_text(&text, FIRST);
        for (int32_t line = 0; line < 300; line++) {
            const char *number = strchr(LIMITS[i][0], '%');
            buffer_format(&text, "%.*s%080d%s", (int)(number - LIMITS[i][0]), LIMITS[i][0], line,
                          strchr(number, 'd') + 1);
        }
        assert_manifest_gives(buffer_text(&text), LIMITS[i][1]);
        buffer_free(&text);
    }
    App *app = rig_launch((Launch){rig_path("mod")});
    assert_contains(app->menus.menu.look.text, "pack.ini");
    assert_true(app->transitions.has_failed);
    rig_close(app);
}

int main(void)
{
    rig_prepare("episodes");
    const struct CMUnitTest tests[] = {
        rig_test(a_mod_has_its_own_title_opening_chart_and_ending_with_totals_that_outlast_a_save),
        rig_test(a_secret_level_is_hidden_until_its_exit_is_used),
        rig_test(a_mod_comes_by_a_drop_and_goes_and_keeps_to_its_own_saves),
        rig_test(a_mod_without_episodes_starts_at_once_and_is_its_own_new_game),
        rig_test(levels_in_a_circle_or_in_two_episodes_are_listed_once),
        rig_test(every_level_of_the_campaign_has_a_stop_and_its_pictures_are_there),
        rig_test(a_mistake_in_an_episode_has_its_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
