/* What the real program says and draws of whole mods. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/content/files.h"
#include "cinderhold/content/image_file.h"
#include "program.h"
#include "support/tree.h"

#define TOOLS SOURCE_FOLDER "/tests/fixtures/tools/"
#define ROOM "[grid]\n#######\n#.....X\n#######\n[things]\n1 1.5 1.5 0\n"

/* Mono silence. */
static void put_wav(const char *path, uint32_t format, uint32_t bits, uint32_t rate, uint32_t size)
{
    Buffer wav = {0};
    buffer_append_text(&wav, "RIFF");
    buffer_append_number(&wav, 36 + size, 4);
    buffer_append(&wav, "WAVEfmt \x10\0\0\0", 12);
    buffer_append_number(&wav, format | 1 << 16, 4);
    buffer_append_number(&wav, rate, 4);
    buffer_append_number(&wav, rate * bits / 8, 4);
    buffer_append_number(&wav, bits / 8 | bits << 16, 4);
    buffer_append_text(&wav, "data");
    buffer_append_number(&wav, size, 4);
    memset(buffer_extend(&wav, size), 0, size);
    put_bytes(path, wav.bytes, wav.size);
    buffer_free(&wav);
}

static int start_afresh(void **state)
{
    (void)state;
    tree_remove("mod");
    put_text("mod/maps/a.cmap", "[map]\nformat = 1\n" ROOM);
    return 0;
}

TEST(every_map_of_a_mod_is_checked_and_played)
{
    put_text("mod/maps/b.cmap", "[map]\nformat = 1\n" ROOM);
    put_text("mod/maps/tiles.json", "{\"type\": \"tileset\"}");
    put_text("mod/pack.ini", "map = maps/B.cmap\n");
    Outputs outputs = program_run("playtest mod --json");
    assert_int_equal(outputs.status, 0);
    assert_contains(strstr(outputs.out, "mod/maps/b.cmap"), "\n{\"file\":\"mod/maps/a.cmap\"");

    put_text("mod/maps/c.cmap", "[map]\nformat = 1\n" ROOM "riflman 4.5 1.5\n");
    outputs = program_run("check mod");
    assert_int_equal(outputs.status, 1);
    assert_contains(outputs.out, "mod/maps/a.cmap: can be finished");
    assert_contains(outputs.out, "mod/maps/c.cmap: does not load");
    assert_int_equal(program_run("playtest mod").status, 1);
    assert_int_equal(program_run("check mod/maps/a.cmap").status, 0);
}

TEST(check_names_each_sound_and_tune_that_cannot_be_played)
{
    put_text("mod/maps/a.cmap", "[map]\nformat = 1\nmusic = song\n" ROOM);
    put_text("mod/music/song.ogg", "junk\n");
    put_text("mod/music/title.ogg", "");
    put_wav("mod/sounds/pistol/fire1.wav", 1, 16, 22050, 4000);
    put_wav("mod/sounds/pistol/fire2.wav", 3, 64, 48000, 4000);
    put_text("mod/sounds/pistol/fire3.wav", "<html>Not found</html>");
    put_copy("mod/sounds/pistol/fire4.flac", TOOLS "piped.flac");
    put_text("mod/sounds/menu/move.wav", "");
    const Outputs outputs = program_run("check mod");
    assert_contains(outputs.errors, "mod/music/song.ogg: warning: this music cannot be played");
    assert_contains(outputs.errors,
                    "mod/sounds/pistol/fire2.wav: warning: this sound cannot be played");
    assert_contains(
        outputs.errors,
        "fire4.flac: warning: this sound cannot be played: it does not state its length");
    assert_contains(outputs.out, "0 errors, 6 warnings");
}

TEST(a_level_s_sounds_have_a_total)
{
    const char *cap = SANITIZED ? "" : "ulimit -v 1048576;";
    put_copy("mod/sounds/pistol/fire1.flac", TOOLS "long.flac");
    Outputs outputs = program_run_limited(cap, "check mod");
    assert_contains(
        outputs.errors,
        "fire1.flac: error: with this one, the level's sounds pass the limit of 20 minutes");
    assert_int_equal(outputs.status, 1);

    /* One short file, nine times over. */
    assert_true(file_remove("mod/sounds/pistol/fire1.flac"));
    put_wav("mod/sounds/a.wav", 1, 16, 384000, 15 << 20);
    put_text("mod/pack.ini", "[sounds]\npistol/fire = a a a a a a a a a\n");
    assert_contains(program_run_limited(cap, "check mod").errors, "or of 128 MiB");
    put_text("mod/pack.ini", "[sounds]\npistol/fire = a a a a a a a a\n");
    assert_contains(program_run_limited(cap, "check mod").out, "0 errors, 0 warnings");
    assert_true(file_remove("mod/sounds/a.wav"));
}

/* `count` green blocks in a row, with gaps between them. */
static void put_blocks(const char *path, int32_t width, int32_t height, int32_t count)
{
    Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        const int32_t x = i % width % (width / count);
        image.pixels[i] = x > 1 && x < width / count - 2 ? 0xFF00FF00U : 0;
    }
    Buffer png = {0};
    image_encode_png(canvas_of_image(&image), true, &png);
    put_bytes(path, png.bytes, png.size);
    buffer_free(&png);
    image_free(&image);
}

static int32_t count_green_in_shot(void)
{
    assert_int_equal(program_run("shot mod -o shot.png --size 640x360").status, 0);
    Buffer png = {0};
    Diagnostics faults = {0};
    read_whole_file("shot.png", &png);
    Image image = image_decode("shot.png", png.bytes, png.size, &faults);
    int32_t count = 0;
    for (int32_t i = 0; i < image.width * image.height; i++) {
        count += image.pixels[i] == 0xFF00FF00U;
    }
    image_free(&image);
    buffer_free(&png);
    return count;
}

TEST(new_ammunition_shows_its_own_icon)
{
    put_text("mod/tables/t.ini", "[ammo gold]\nstarting = 7\n[weapon pistol]\nammo = gold\n");
    put_blocks("mod/interface/icon_cells.png", 80, 80, 1);
    assert_int_equal(count_green_in_shot(), 0);
    put_blocks("mod/interface/icon_gold.png", 80, 80, 1);
    assert_true(count_green_in_shot() > 100);
    assert_contains(program_run("check mod").out, "0 errors, 0 warnings");
    put_blocks("mod/interface/icon_golf.png", 80, 80, 1);
    assert_contains(program_run("check mod").errors, "did you mean 'icon_gold'?");
}

TEST(digits_of_another_layout_are_not_used)
{
    static const int32_t OTHERS[][3] = {{100, 20, 10}, {240, 30, 10}, {264, 30, 11}, {96, 90, 4}};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        put_blocks("mod/interface/digits.png", OTHERS[i][0], OTHERS[i][1], OTHERS[i][2]);
        assert_contains(program_run("check mod").errors,
                        "digits.png: warning: these digits are not used");
    }
    assert_int_equal(count_green_in_shot(), 0);
    put_blocks("mod/interface/digits.png", 240, 30, 12);
    assert_true(count_green_in_shot() > 100);
    put_copy("mod/interface/digits.png", SOURCE_FOLDER "/assets/interface/digits.png");
    assert_contains(program_run("check mod").out, "0 errors, 0 warnings");
}

TEST(extract_writes_what_check_passes_and_replaces_nothing)
{
    assert_contains(program_run("extract barrel mod").out, "Wrote ");
    assert_int_equal(program_run("extract steel_fan mod").status, 0);
    assert_contains(program_run("check mod").out, "0 errors, 0 warnings");
    assert_contains(program_run("extract barrel mod").errors, "holds files already");
    put_text("mod/textures/brick_secret_upper.png", "mine");
    const Outputs outputs = program_run("extract brick_secret mod");
    assert_int_equal(outputs.status, 1);
    assert_int_equal(file_info("mod/textures/brick_secret_upper.png").size, 4);
    assert_int_equal(file_info("mod/textures/brick_secret.png").kind, FILE_MISSING);
    assert_contains(program_run("extract barel mod").errors, "did you mean 'barrel'?");
}

int main(void)
{
    program_enter("mod_commands");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_map_of_a_mod_is_checked_and_played, start_afresh),
        cmocka_unit_test_setup(check_names_each_sound_and_tune_that_cannot_be_played, start_afresh),
        cmocka_unit_test_setup(a_level_s_sounds_have_a_total, start_afresh),
        cmocka_unit_test_setup(new_ammunition_shows_its_own_icon, start_afresh),
        cmocka_unit_test_setup(digits_of_another_layout_are_not_used, start_afresh),
        cmocka_unit_test_setup(extract_writes_what_check_passes_and_replaces_nothing, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
