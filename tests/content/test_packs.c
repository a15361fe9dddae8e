#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "planned.h"
#include "sandbox.h"

static const char TABLE[] = "[actor totem]\nnumber = 9001\n";

static void make_mod(void)
{
    put_room("mod/maps/map10.cmap", "", "");
    put_room("mod/maps/map2.cmap", "# = wall texture=MÖSS\n. = floor floor=..\\art\\My_Tile.png",
             "totem 2.5 1.5");
    put_text("mod/Tables/totem.ini", TABLE);
    put_picture("mod/SPRITES/Totem/A0.PNG", 8, 8, NULL);
    put_picture("mod/textures/deep/mÖss.png", 8, 8, NULL);
    put_picture("mod/Art/my_tile.png", 8, 8, NULL);
}

TEST(a_mod_runs_as_a_folder_or_by_one_of_its_maps)
{
    make_mod();
    const char *const ways[] = {"mod", "./mod/", "mod/maps/map2.cmap"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Loaded *loaded = load_map_with_art(ways[i], NULL);
        assert_no_faults(&loaded->faults);
        assert_string_equal(loaded->level->file, "mod/maps/map2.cmap");
    }
    put_text("mod/pack.ini", "[pack]\nmap = maps/map10.cmap\n");
    assert_string_equal(load_map("mod", NULL)->level->file, "mod/maps/map10.cmap");
}

TEST(a_zipped_mod_runs_without_touching_the_disk)
{
    make_mod();
    const char *const files[] = {"maps/map10.cmap",  "maps/map2.cmap",
                                 "Tables/totem.ini", "SPRITES/Totem/A0.PNG",
                                 "Art/my_tile.png",  "textures/deep/mÖss.png"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        put_in_zip("my mod.pk3", arena_format(sandbox_arena(), "My Mod\\%s", files[i]),
                   path_join(sandbox_arena(), "mod", files[i]));
    }
    put_in_zip("my mod.pk3", "__MACOSX/maps/._a.cmap", "mod/Art/my_tile.png");
    Loaded *loaded = load_map_with_art("my mod.pk3", NULL);
    assert_no_faults(&loaded->faults);
    assert_int_equal(content_mod_maps(loaded->content).count, 2);
    const char *next = content_next_map(loaded->content, loaded->level, "MAP10");
    assert_non_null(load_map(arena_string(sandbox_arena(), next), NULL)->level);
    assert_int_equal(folder_list(sandbox_arena(), ".").count, 2);
}

TEST(what_is_no_pack_is_refused_by_name)
{
    put_room("a.cmap", "", "");
    assert_fault(&load_map("a.cmap", "gone")->faults, "gone: error: cannot open the pack");
    assert_fault(&load_map("a.cmap", "a.cmap")->faults, "this is not a pack");
    put_text("cut.zip", "PK\3\4 and no more");
    assert_fault(&load_map("a.cmap", "cut.zip")->faults, "cut.zip: error: cannot open the zip");
    put_text("cut.wad", "PWAD12345678");
    assert_fault(&load_map("a.cmap", "cut.wad")->faults, "its directory lies past its end");
    put_text("new/pack.ini", "[pack]\nformat = 2\n");
    assert_fault(&load_map("a.cmap", "new")->faults,
                 "pack.ini:2:10: error: this pack is in format 2");
    put_text("empty/notes.txt", "");
    assert_fault(&load_map("empty", NULL)->faults, "there is no .cmap");
}

TEST(an_entry_that_unpacks_past_the_limit_is_refused)
{
    const size_t size = ((size_t)64 << 20) + 1;
    uint8_t *zeros = memory_alloc(size, 1);
    put_bytes("zeros", zeros, size);
    free(zeros);
    put_in_zip("big.zip", "a.cmap", "zeros");
    assert_fault(&load_map("big.zip", NULL)->faults, "big.zip/a.cmap: error: this entry unpacks to "
                                                     "more than the limit of 64 MiB");
}

/* One column of three pixels, offset by (-2, 5), of which the last two are drawn. */
static const uint8_t PICTURE[] = {1, 0, 3, 0, 0xFE, 0xFF, 5, 0, 12, 0, 0, 0, 1, 2, 0, 1, 2, 0, 255};
static const uint8_t PALETTE[PALETTE_BYTES] = {0, 0, 0, 0x10, 0x20, 0x30, 0x40, 0x50, 0x60};
static const uint8_t SOUND[] = {3, 0, 0x22, 0x56, 4, 0, 0, 0, 1, 2, 3, 4};

/* Returns how many there are. */
static int32_t read_last_variant(Loaded *loaded, const char *sound, Buffer *out)
{
    const SoundVariants found =
        content_find_sound(loaded->content, sound, (Place){0}, &loaded->faults);
    assert_true(found.count == 0 ||
                content_read_sound(&found.files[found.count - 1], out, &loaded->faults));
    return found.count;
}

TEST(a_wad_gives_sprites_and_sounds_under_our_names)
{
    const Lump lumps[] = {{"SS_START"},
                          {"VILE\\0", PICTURE, sizeof PICTURE},
                          {"PISGA0", PICTURE, sizeof PICTURE},
                          {"S_END"},
                          {"DSPOSIT2", SOUND, sizeof SOUND},
                          {"DSPEDTH", "stub", 4},
                          {"PLAYPAL", PALETTE, sizeof PALETTE}};
    put_room("a.cmap", "", "");
    put_wad("a.wad", lumps, COUNT_OF(lumps));
    Loaded *loaded = load_map("a.cmap", "a.wad");
    const Drawing *body = drawing_of(plan_sprite(loaded, "kindler", "\\", false), '\\', 4);
    assert_true(body->anchor_x == -2 && body->anchor_y == 5 && body->density.down == 1);
    const Drawing *gun = drawing_of(plan_sprite(loaded, "held_pistol", "A", true), 'A', 1);
    assert_true(gun->anchor_x == 158 && gun->anchor_y == 173 && gun->density.down == 200);
    assert_near(gun->density.across, 240, 0.01);

    Buffer wav = {0};
    assert_int_equal(read_last_variant(loaded, "rifleman/see", &wav), 1);
    assert_int_equal(wav.size, 48);
    assert_memory_equal(wav.bytes + 24, "\x22\x56\0\0", 4);
    assert_memory_equal(wav.bytes + 44, "\1\2\3\4", 4);
    read_last_variant(loaded, "censer/death", &wav);
    assert_memory_equal(wav.bytes + 44, "\x80\x80\x80\x80", 4);
    assert_no_faults(&loaded->faults);
    buffer_free(&wav);

    put_wad("b.wad", lumps, COUNT_OF(lumps) - 1);
    assert_fault(&load_map_with_art("a.cmap", "b.wad")->faults, "no pack has a PLAYPAL");
}

TEST(a_lump_is_drawn_from_its_columns_or_not_at_all)
{
    Image image = lump_picture_decode(PICTURE, sizeof PICTURE, PALETTE);
    assert_memory_equal(image.pixels, ((Pixel[]){0, 0xFF102030, 0xFF405060}), 3 * sizeof(Pixel));
    image_free(&image);
    for (size_t size = 0; size < sizeof PICTURE; size++) {
        assert_null(lump_picture_decode(PICTURE, size, PALETTE).pixels);
    }
}

TEST(the_last_pack_with_a_sound_gives_all_its_variants)
{
    put_room("a.cmap", "", "");
    put_text("sounds/pistol/fire.wav", "beside the map");
    put_text("pack/sounds/Pistol/Fire1.WAV", "first variant");
    put_text("pack/sounds/pistol/fire2.ogg", "second variant");
    put_text("tunes/mine.ogg", "a tune by its path");
    Loaded *loaded = load_map("a.cmap", "pack");
    Buffer tune = {0};
    assert_int_equal(read_last_variant(loaded, "pistol/fire", &tune), 2);
    assert_string_equal(buffer_text(&tune), "second variant");
    assert_int_equal(read_last_variant(loaded, "door/opne", &tune), 0);
    assert_fault(&loaded->faults, "did you mean 'door/open'?");
    content_load_music(loaded->content, loaded->level, "tunes/mine.ogg", &tune, &loaded->faults);
    assert_string_equal(buffer_text(&tune), "a tune by its path");
    buffer_free(&tune);
}

TEST(a_misplaced_file_gets_a_warning_that_says_where_it_belongs)
{
    static const char *const CASES[][2] = {
        {"tables/totem.ini.txt", "named totem.ini"},
        {"Tables/totem.INI.rtf", "named totem.INI"},
        {"tables/totem.txt", "belongs at tables/totem.ini"},
        {"totem.ini", "belongs at tables/totem.ini"},
        {"totem.ini.txt", "belongs at tables/totem.ini"},
        {"maps/totem.ini", "belongs at tables/totem.ini"},
        {"table/totem.ini", "belongs at tables/totem.ini"},
        {"sprites/totem/totem.ini", "belongs at tables/totem.ini"},
        {"pack.ini.txt", "named pack.ini"},
        {"sprites/totem/sprite.ini.txt", "named sprite.ini"},
        {"sprites/totem/see.wav", "belongs in sounds"},
        {"sounds/moss.png", "belongs in sprites, textures"},
        {"textures/moss.webp", "as PNG"},
        {"music/drums.m4a", "as WAV"},
        {"interface/lgoo.png", "did you mean 'logo'"},
    };
    Arena *arena = sandbox_arena();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *mod = arena_format(arena, "mod%zu", i);
        const char *zip = arena_format(arena, "mod%zu.zip", i);
        const char *map = path_join(arena, mod, "maps/a.cmap");
        const char *file = path_join(arena, mod, CASES[i][0]);
        put_room(map, "", "");
        put_text(file, strstr(file, "totem.") != NULL ? "; A pole\n\n[actor totem]\n" : "");
        put_in_zip(zip, map, map);
        put_in_zip(zip, file, file);
        const char *const ways[][2] = {{mod}, {map}, {zip}, {map, mod}};
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            Loaded *loaded = load_map(ways[way][0], ways[way][1]);
            assert_non_null(loaded->level);
            assert_int_equal(loaded->faults.warnings, 1);
            assert_contains(loaded->faults.items[0].place.file, CASES[i][0]);
            assert_fault(&loaded->faults, CASES[i][1]);
        }
    }
}

TEST(notes_originals_and_other_programs_files_get_no_warning)
{
    make_mod();
    put_text("mod/README.txt", "Add this:\n[actor totem]\n");
    put_text("mod/desktop.ini", "[.ShellClassInfo]\n");
    put_text("mod/Tables/notes.txt", "Ideas\n");
    put_text("mod/Tables/totem.ini.bak", TABLE);
    put_text("mod/SPRITES/Totem/sprite.ini", "[sprite]\n");
    put_text("mod/SPRITES/Totem/A0.tga", "");
    put_text("mod/SPRITES/Totem/A0.xcf", "");
    put_picture("mod/music/cover.png", 8, 8, NULL);
    put_picture("mod/interface/logo.png", 8, 8, NULL);
    assert_no_faults(&load_map("mod", NULL)->faults);
    assert_no_faults(&load_map("mod/maps/map2.cmap", NULL)->faults);
}

TEST(a_manifest_may_have_comments_with_a_hash_and_leave_its_map_empty)
{
    make_mod();
    put_text("mod/pack.ini", "# By me\n[pack]\nmap =\n");
    put_text("mod/SPRITES/Totem/sprite.ini", "[sprite]\n  # Tall\n");
    Loaded *loaded = load_map_with_art("mod", NULL);
    assert_no_faults(&loaded->faults);
    assert_string_equal(loaded->level->file, "mod/maps/map2.cmap");
}

TEST(a_name_that_a_comment_cuts_short_gets_a_warning)
{
    put_room("a.cmap", "", "");
    put_text("pack/pack.ini", "[pack]\nname = Stop; run\n");
    assert_fault(&load_map("a.cmap", "pack")->faults,
                 "pack.ini:2:12: warning: ';' starts a comment");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_mod_runs_as_a_folder_or_by_one_of_its_maps),
        sandbox_test(a_zipped_mod_runs_without_touching_the_disk),
        sandbox_test(what_is_no_pack_is_refused_by_name),
        sandbox_test(an_entry_that_unpacks_past_the_limit_is_refused),
        sandbox_test(a_wad_gives_sprites_and_sounds_under_our_names),
        sandbox_test(a_lump_is_drawn_from_its_columns_or_not_at_all),
        sandbox_test(the_last_pack_with_a_sound_gives_all_its_variants),
        sandbox_test(a_misplaced_file_gets_a_warning_that_says_where_it_belongs),
        sandbox_test(notes_originals_and_other_programs_files_get_no_warning),
        sandbox_test(a_manifest_may_have_comments_with_a_hash_and_leave_its_map_empty),
        sandbox_test(a_name_that_a_comment_cuts_short_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
