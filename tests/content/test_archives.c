/* Zips, pk3s and WADs, as other tools lay them out. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how POSIX is asked for. */
#define _POSIX_C_SOURCE 200809L

#include <string.h>
#include <unistd.h>

#include "cinderhold/base/random.h"
#include "planned.h"
#include "support/shipped.h"

#define TOOLS SOURCE_FOLDER "/tests/fixtures/tools/"

static const char *medkit_from(const char *pack)
{
    put_room("room/a.cmap", "", "");
    return drawing_of(plan_sprite(load_map("room/a.cmap", pack), "medkit", "A", false), 'A', 1)
        ->file->path;
}

TEST(folders_that_mean_something_else_in_a_pk3_give_no_sprites)
{
    static const char *const OTHERS[] = {"brightmaps",
                                         "brightmaps/sprites",
                                         "sprites/brightmaps",
                                         "materials/brightmaps/auto",
                                         "materials/normalmaps/sprites",
                                         "graphics",
                                         "Patches/deep",
                                         "flats"};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        put_picture(arena_format(sandbox_arena(), "pack/%s/MEDIA0.png", OTHERS[i]), 4, 4, NULL);
        assert_contains(medkit_from("pack"), "assets/sprites");
    }
    put_picture("pack/old/MEDIA0.png", 4, 4, NULL);
    assert_string_equal(medkit_from("pack"), "pack/old/MEDIA0.png");
    put_picture("pack/sprites/graphics/MEDIA0.png", 4, 4, NULL);
    assert_string_equal(medkit_from("pack"), "pack/sprites/graphics/MEDIA0.png");
}

TEST(hires_keeps_the_size_and_anchor_of_what_it_replaces)
{
    put_room("a.cmap", "", "");
    const Drawing *own =
        drawing_of(plan_sprite(load_map("a.cmap", NULL), "medkit", "A", false), 'A', 1);
    put_picture("pack/hires/sprites/MEDIA0.png", 64, 96, NULL);
    const Drawing *fine =
        drawing_of(plan_sprite(load_map("a.cmap", "pack"), "medkit", "A", false), 'A', 1);
    assert_near(96 / fine->density.down, (float)own->area.height / own->density.down, 0.001);

    put_picture("pack/sprites/MEDIA0.png", 16, 24, (const int32_t[]){7, 20});
    fine = drawing_of(plan_sprite(load_map("a.cmap", "pack"), "medkit", "A", false), 'A', 1);
    assert_contains(fine->file->path, "hires");
    assert_true(fine->density.down == 4 && fine->anchor_x == 28 && fine->anchor_y == 80);
}

static void put_medkit_wad(const char *path)
{
    static const uint8_t SOUND[] = {3, 0, 0x22, 0x56, 4, 0, 0, 0, 1, 2, 3, 4};
    put_picture("medkit.png", 4, 4, NULL);
    Buffer png = {0};
    read_whole_file("medkit.png", &png);
    const Lump lumps[] = {
        {"S_START"}, {"MEDIA0", png.bytes, png.size}, {"S_END"}, {"TOTEMSEE", SOUND, sizeof SOUND}};
    put_wad(path, lumps, COUNT_OF(lumps));
    buffer_free(&png);
}

TEST(a_wad_or_pk3_within_a_pack_is_used)
{
    put_medkit_wad("folder/Red.WAD");
    assert_string_equal(medkit_from("folder"), "folder/Red.WAD/sprites/MEDIA0.lmp");
    put_in_zip("inner.pk3", "red/red.wad", "folder/Red.WAD");
    put_in_zip("outer.zip", "inner.pk3", "inner.pk3");
    assert_string_equal(medkit_from("outer.zip"),
                        "outer.zip/inner.pk3/red/red.wad/sprites/MEDIA0.lmp");
    /* A mod's own files win, and a zip within a mod is a copy of it. */
    put_in_zip("inner.pk3", "sprites/MEDIA0.png", "medkit.png");
    assert_string_equal(medkit_from("inner.pk3"), "inner.pk3/sprites/MEDIA0.png");
    put_copy("mod/old.pk3", "inner.pk3");
    put_text("mod/pack.ini", "");
    assert_contains(medkit_from("mod"), "assets/sprites");
    put_medkit_wad("room/download.wad");
    assert_contains(medkit_from(NULL), "assets/sprites");

    put_text("mod/cut.wad", "PWAD12345678");
    assert_fault(&load_map("room/a.cmap", "mod")->faults,
                 "mod/cut.wad: warning: the WAD is cut short");
    for (int32_t i = 0; i < 32; i++) {
        put_copy(arena_format(sandbox_arena(), "mod/%d.wad", i), "folder/Red.WAD");
    }
    assert_fault(&load_map("room/a.cmap", "mod")->faults,
                 "error: with this one, the packs within packs pass the limit of 32");
}

TEST(a_sound_may_have_any_name_that_the_manifest_gives)
{
    put_medkit_wad("a.wad");
    put_room("room/a.cmap", "", "");
    put_text("room/pack.ini", "[sounds]\ntotem/see = TOTEMSEE\ntotem/die = groan\n");
    put_text("room/sounds/monsters/GROAN.wav", "");
    Loaded *loaded = load_map("room/a.cmap", "a.wad");
    assert_contains(
        content_find_sound(loaded->content, "totem/see", (Place){0}, &loaded->faults).files[0].path,
        "a.wad");
    assert_int_equal(
        content_find_sound(loaded->content, "totem/die", (Place){0}, &loaded->faults).count, 1);
    assert_no_faults(&loaded->faults);
}

TEST(what_cannot_be_unpacked_says_why)
{
    static const char *const CASES[][2] = {{TOOLS "PPMd.zip", "compressed with PPMd"},
                                           {TOOLS "Deflate64.zip", "compressed with Deflate64"},
                                           {TOOLS "password.zip", "it needs a password"},
                                           {TOOLS "a.7z", "a 7z, RAR, gzip or xz archive"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fault(&load_map(CASES[i][0], NULL)->faults, CASES[i][1]);
    }
    /* Some builds of libzip can read this one. */
    Loaded *loaded = load_map(TOOLS "LZMA.zip", NULL);
    if (loaded->level == NULL) {
        assert_fault(&loaded->faults, "compressed with LZMA");
    }
}

TEST(a_path_into_a_zip_may_leave_out_the_folders_that_wrap_the_mod)
{
    put_room("a.cmap", "", "");
    put_in_zip("m.zip", "README.txt", "a.cmap");
    put_in_zip("m.zip", "Work/My Mod/maps/first.cmap", "a.cmap");
    put_in_zip("m.zip", "Work/My Mod/maps/second.cmap", "a.cmap");
    assert_string_equal(load_map("m.zip/maps/second.cmap", NULL)->level->file,
                        "m.zip/Work/My Mod/maps/second.cmap");
    assert_fault(&load_map("m.zip/maps/third.cmap", NULL)->faults, "the mod holds no such map");
}

TEST(a_zip_reads_nothing_outside_itself)
{
    Arena *arena = sandbox_arena();
    put_picture("w.png", 4, 4, NULL);
    put_room("next.cmap", "", "");
    put_text("tune.ogg", "");
    put_text("set.tsx", "<tileset tilewidth=\"8\" tileheight=\"8\"/>");
    const char *const ways[] = {"", "../../", "..\\..\\",
                                arena_format(arena, "%s/", path_absolute(arena, "."))};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const char *way = ways[i];
        put_text("a", arena_format(arena,
                                   "[map]\nformat = 1\nwall = %sw.png\nnext = "
                                   "%snext.cmap\n[grid]\n###\n#.X\n###\n[things]\n1 1.5 1.5 0\n",
                                   way, way));
        put_text("b", arena_format(arena,
                                   "<map orientation=\"orthogonal\" width=\"1\" height=\"1\" "
                                   "tilewidth=\"8\" tileheight=\"8\">"
                                   "<tileset firstgid=\"1\" source=\"%sset.tsx\"/></map>",
                                   way));
        put_text("c", arena_format(arena, "map = %snext.cmap\n", way));
        /* Windows would not let the last one be replaced while it is open. */
        const char *zip = arena_format(arena, "m%d.zip", (int)i);
        const char *map = arena_format(arena, "%s/maps/a.cmap", zip);
        put_in_zip(zip, "maps/a.cmap", "a");
        put_in_zip(zip, "maps/b.tmx", "b");
        put_in_zip(zip, "pack.ini", "c");
        assert_fault(&load_map(zip, NULL)->faults, "the mod holds no such map");
        assert_fault(&load_map(arena_format(arena, "%s/maps/b.tmx", zip), NULL)->faults,
                     "set.tsx' is missing");
        assert_fault(&load_map(map, NULL)->faults, "is not beside this one");
        Loaded *loaded = load_map_with_art(map, NULL);
        assert_fault(&loaded->faults, "a zip reads nothing outside itself");
        Buffer tune = {0};
        assert_null(content_load_music(loaded->content, loaded->level,
                                       arena_format(arena, "%stune.ogg", way), &tune,
                                       &loaded->faults)
                        .path);
        assert_null(load_map(arena_string(arena, content_next_map(loaded->content, loaded->level,
                                                                  loaded->level->next)),
                             NULL)
                        ->level);
    }
}

static void append_without(Buffer *out, const char *path, const char *prefix)
{
    const size_t skipped = strncmp(path, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    buffer_format(out, "%s\n", arena_folded(sandbox_arena(), path + skipped));
}

/* All that the game makes of a mod, with `prefix` taken off its paths. */
static const char *digest(const char *mod, const char *prefix)
{
    Loaded *loaded = load_map(mod, NULL);
    Content *content = loaded->content;
    Buffer out = {0};
    const NameList maps = content_maps_named(content, mod);
    for (size_t i = 0; i < maps.count; i++) {
        append_without(&out, maps.items[i], prefix);
    }
    buffer_format(&out, "%d actors\n", loaded->tables->actor_count);
    append_without(&out, drawing_of(plan_sprite(loaded, "medkit", "A", false), 'A', 1)->file->path,
                   prefix);
    append_without(
        &out, content_find_sound(content, "pistol/fire", (Place){0}, &loaded->faults).files[0].path,
        prefix);
    append_without(&out,
                   locate_asset(content, art_find_named(content, &(Level){0}, "wall").items).path,
                   prefix);
    content_check_art(content, loaded->level, loaded->tables, &loaded->faults);
    for (size_t i = 0; i < loaded->faults.count; i++) {
        append_without(&out, loaded->faults.items[i].place.file, prefix);
        buffer_format(&out, "%s\n", loaded->faults.items[i].message);
    }
    const char *text = arena_string(sandbox_arena(), buffer_text(&out));
    buffer_free(&out);
    return text;
}

TEST(a_folder_and_its_zip_give_the_same_result)
{
    static const char *const FOLDERS[] = {"",
                                          "sprites/",
                                          "Sprites/medkit/",
                                          "textures/",
                                          "tables/",
                                          "sounds/",
                                          "sounds/pistol/",
                                          "maps/",
                                          ".history/tables/",
                                          "sprites/.old/",
                                          "__MACOSX/sprites/",
                                          "brightmaps/",
                                          "hires/",
                                          "art.png/",
                                          "notes/"};
    static const char *const FILES[][2] = {
        {"MEDIA0", "picture"},     {"MEDIA0.png", "picture"}, {"media0.PNG", "picture"},
        {"._MEDIA0.png", "table"}, {"a0.png", "picture"},     {"wall.png", "picture"},
        {"wall.tga", "picture"},   {"t.ini", "table"},        {"t.ini.txt", "table"},
        {"README", "table"},       {"fire.wav", "table"},     {"DSPISTOL", "table"},
        {"b.cmap", "map"},         {"red.wad", "wad"}};
    Arena *arena = sandbox_arena();
    put_picture("picture", 6, 6, NULL);
    put_text("table", "[actor totem]\nnumber = 9001\n");
    put_room("map", "", "medkit 2.5 1.5");
    put_medkit_wad("wad");
    Random random = {15};
    for (int32_t trial = 0; trial < 40; trial++) {
        const char *folder = arena_format(arena, "mod%d/", trial);
        const char *zip = arena_format(arena, "mod%d.zip", trial);
        const char *wrapper = trial % 2 == 0 ? "" : "My Mod/";
        for (int32_t i = 0; i < 14; i++) {
            const char *within = FOLDERS[random_below(&random, COUNT_OF(FOLDERS))];
            const char *const *file = FILES[random_below(&random, COUNT_OF(FILES))];
            const char *name =
                i == 7 ? "maps/a.cmap" : arena_format(arena, "%s%s", within, file[0]);
            const char *path = arena_format(arena, "%s%s", folder, name);
            if (file_info(path).kind == FILE_MISSING) {
                put_copy(path, i == 7 ? "map" : file[1]);
                put_in_zip(zip, arena_format(arena, "%s%s", wrapper, name), path);
            }
        }
        assert_string_equal(digest(folder, folder),
                            digest(zip, arena_format(arena, "%s/%s", zip, wrapper)));
    }
}

TEST(a_linked_folder_counts_under_both_its_names_and_a_circle_ends)
{
#if defined(_WIN32)
    skip(); /* only an administrator may make a link */
#else
    put_picture("pack/sprites/barrel/a0.png", 4, 4, NULL);
    assert_int_equal(symlink("barrel", "pack/sprites/medkit"), 0);
    assert_int_equal(symlink("..", "pack/sprites/barrel/up"), 0);
    assert_string_equal(medkit_from("pack"), "pack/sprites/medkit/a0.png");
#endif
}

TEST(a_lump_needs_no_extension_and_a_dot_folder_is_passed_over)
{
    put_picture("pack/sprites/MEDIA0", 4, 4, NULL);
    put_text("pack/.history/tables/old.ini", "[actor half");
    put_in_zip("pack.zip", "sprites/MEDIA0", "pack/sprites/MEDIA0");
    put_in_zip("pack.zip", ".history/tables/old.ini", "pack/.history/tables/old.ini");
    assert_string_equal(medkit_from("pack"), "pack/sprites/MEDIA0");
    assert_string_equal(medkit_from("pack.zip"), "pack.zip/sprites/MEDIA0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(folders_that_mean_something_else_in_a_pk3_give_no_sprites),
        sandbox_test(hires_keeps_the_size_and_anchor_of_what_it_replaces),
        sandbox_test(a_wad_or_pk3_within_a_pack_is_used),
        sandbox_test(a_sound_may_have_any_name_that_the_manifest_gives),
        sandbox_test(what_cannot_be_unpacked_says_why),
        sandbox_test(a_path_into_a_zip_may_leave_out_the_folders_that_wrap_the_mod),
        sandbox_test(a_zip_reads_nothing_outside_itself),
        sandbox_test(a_folder_and_its_zip_give_the_same_result),
        sandbox_test(a_linked_folder_counts_under_both_its_names_and_a_circle_ends),
        sandbox_test(a_lump_needs_no_extension_and_a_dot_folder_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
