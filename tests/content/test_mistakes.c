/* A usual slip gets one message, with its file, its line and its cause. */
#include <string.h>

#include "sandbox.h"
#include "support/edited.h"

static const char MAP[] = "[map]\nformat = 2\n"
                          "[legend]\np = floor trigger=plate\n"
                          "[grid]\n#####\n#.p.X\n#####\n"
                          "[things]\nplayer 1.5 1.5\nmine 3.5 1.5 tag=guards hidden\n"
                          "[triggers]\non plate: say \"A trap\", spawn guards\n";
static const char TABLE[] = "[actor mine]\ninherits = barrel\nIDLE A 5 - IDLE\n";

typedef struct {
    const char *right, *wrong, *place, *cause;
} Slip;

static void assert_explained(const char *map, const char *file, const char *text, Slip slip)
{
    put_text("a.cmap", MAP);
    put_text("tables/a.ini", TABLE);
    put_text(file, edited(sandbox_arena(), text, slip.right, slip.wrong));
    Loaded *loaded = load_map(map, NULL);
    if (loaded->faults.count == 0) {
        loaded = load_map_with_art(map, NULL);
    }
    Buffer report = {0};
    diagnostics_format(&loaded->faults, &report);
    assert_contains(buffer_text(&report), arena_format(sandbox_arena(), "%s:%s", file, slip.place));
    assert_contains(buffer_text(&report), slip.cause);
    assert_int_equal(loaded->faults.count, 1);
    buffer_free(&report);
}

TEST(slips_in_a_map)
{
    static const Slip SLIPS[] = {
        {"format = 2\n", "", "1:1:", "does not give its format"},
        {"[legend]\n", "", "3:1:", "put the heading [legend]"},
        {"[grid]\n", "", "5:1:", "put the heading [grid]"},
        {"[things]\n", "", "9:1:", "put the heading [things]"},
        {"[triggers]\n", "", "12:1:", "put the heading [triggers]"},
        {"[triggers]", ".....\n..1..\n[triggers]", "12:1:", "put the heading [floors]"},
        {"guards\n", "guards\n.....\n..1..\n", "14:1:", "put the heading [floors]"},
        {"#####\n#.p.X\n#####", " #####\n #.p.X\n #####", "10:1:", "the grid is indented"},
        {"#####\n#.p", "#####…\n#.p", "6:6:", "an editor may have put this"},
        {"[legend]", "wall = brick.png\n[legend]", "3:8:", "did you mean 'brick'"},
        {"[triggers]", "[trigger]", "12:2:", "did you mean 'triggers'"},
        {"[legend]", "next = b\n[legend]", "3:8:", "not beside this one"},
        {"[legend]", "wall = brik\n[legend]", "3:8:", "did you mean 'brick'"},
        {"floor trigger", "floor height=8 trigger", "4:11:", "floor_z="},
        {"player", "# start\nplayer", "10:1:", "a comment starts with ';'"},
        {"1.5 1.5", "1.5, 1.5", "10:8:", "only spaces between"},
        {"3.5 1.5", "224 96", "11:1:", "cells, not units"},
        {"plate:", "plate", "13:10:", "expected 'and' or ':'"},
        {"\", spawn", "\" spawn", "13:24:", "put a comma between actions"},
        {", spawn", "\nspawn", "14:1:", "end the line above with a comma"},
        {"guards\n", "guards; wait 3\n", "13:37:", "the actions end here"},
    };
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_explained("a.cmap", "a.cmap", MAP, SLIPS[i]);
    }
}

TEST(slips_in_a_table)
{
    static const Slip SLIPS[] = {
        {"mine", "my own", "1:11:", "a name is one word"},
        {"barrel", "pistol", "2:12:", "there is only [weapon pistol]"},
        {"IDLE A", "sprite = ours\nIDLE A", "3:10:", "no pictures for sprite 'ours'"},
        {"IDLE A", "IDLE Z", "3:6:", "lacks frame Z"},
        {"IDLE A", "IDLE = A", "3:1:", "a row has no '='"},
        {"5 -", "5 shoot", "3:10:", "actors have hitscan"},
    };
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_explained("a.cmap", "tables/a.ini", TABLE, SLIPS[i]);
    }
}

TEST(slips_in_tiled)
{
    static const char TMX[] =
        "<map width='3' height='3' tilewidth='8' tileheight='8'><objectgroup>\n"
        "<object type='wall' x='0' y='0' width='24' height='24'/>\n"
        "<object type='exit' x='20' y='12'/><object type='floor' x='12' y='12'/>\n"
        "<object type='player' x='12' y='12'/>\n"
        "<object type='stoker' x='12' y='12'/>\n"
        "</objectgroup></map>\n";
    static const Slip SLIPS[] = {
        {"type='stoker'", "type='stoker' name='mine'", "5:1:", "set its class, or type, to mine"},
        {"type='stoker'", "name='area'", "5:1:", "without a class"},
        {"/>\n</", "><properties>\n<property name='ambush' value=''/></properties></object></",
         "6:1:", "'ambush' is empty"},
        {"<objectgroup>",
         "<properties>\n<property name='next' value='b'/></properties><objectgroup>",
         "2:1:", "not beside this one"},
    };
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_explained("a.tmx", "a.tmx", TMX, SLIPS[i]);
    }
}

TEST(what_is_no_map_is_called_what_it_is)
{
    put_text("mod.tar.gz", "\x1F\x8B\x08\x08");
    assert_fault(&load_map("mod.tar.gz", NULL)->faults, "unpack it, or make a zip");
    put_text("mine.ini", TABLE);
    assert_fault(&load_map("mine.ini", NULL)->faults, "this is a table, not a map");
    put_in_zip("skin.zip", "tables/mine.ini", "mine.ini");
    Diagnostics *faults = &load_map("skin.zip", NULL)->faults;
    assert_int_equal(faults->count, 1);
    assert_fault(faults, "name it after --pack");
}

TEST(a_map_that_an_editor_gave_another_ending_is_pointed_out)
{
    put_text("a.cmap.txt", MAP);
    assert_fault(&load_map("a.cmap", NULL)->faults, "there is a.cmap.txt");
}

TEST(a_symbol_that_the_legend_lacks_leaves_room_for_other_faults)
{
    put_text("a.cmap", "[map]\nformat = 2\n[grid]\nBBBBB\nB..?X\nBBBBB\n"
                       "[things]\nplayer 1.5 1.5\n");
    Diagnostics *faults = &load_map("a.cmap", NULL)->faults;
    assert_int_equal(faults->count, 4);
    assert_fault(faults, "5:4: error: '?' is not in the legend");
}

TEST(two_pictures_of_one_name_get_one_warning)
{
    put_room("a.cmap", "", "");
    put_picture("textures/moss.png", 8, 8, NULL);
    put_copy("textures/moss.bmp", "textures/moss.png");
    Diagnostics *faults = &load_map_with_art("a.cmap", NULL)->faults;
    assert_int_equal(faults->count, 1);
    assert_fault(faults, "moss.bmp: warning: moss.png has the same name");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(slips_in_a_map),
        sandbox_test(slips_in_a_table),
        sandbox_test(slips_in_tiled),
        sandbox_test(what_is_no_map_is_called_what_it_is),
        sandbox_test(a_map_that_an_editor_gave_another_ending_is_pointed_out),
        sandbox_test(a_symbol_that_the_legend_lacks_leaves_room_for_other_faults),
        sandbox_test(two_pictures_of_one_name_get_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
