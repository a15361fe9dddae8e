/* What a modder wrote either takes effect, or gets a message that says why not. */
#include "cinderhold/content/convert.h"
#include "cinderhold/formats/cmap.h"
#include "tiled_room.h"

static const char BLOB[] = "[actor blob]\ninherits = barrel\n";

static Diagnostics *convert(const char *from, const char *pack, const char *to, bool gather)
{
    Loaded *loaded = load_map(from, pack);
    assert_no_faults(&loaded->faults);
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, to,
                              (ConvertOptions){true, gather}, &loaded->faults));
    return &loaded->faults;
}

static void assert_only_fault(Diagnostics *faults, const char *part)
{
    assert_int_equal(faults->count, 1);
    assert_fault(faults, part);
}

static Diagnostics *faults_of_table(const char *table)
{
    put_room("a.cmap", "", "");
    put_text("tables/a.ini", table);
    return &load_map("a.cmap", NULL)->faults;
}

TEST(a_room_and_a_map_further_down_find_their_mod)
{
    put_text("mod/tables/a.ini", BLOB);
    put_room("mod/descent/works/a.cmap", "", "blob 2.5 1.5");
    assert_no_faults(&load_map("mod/descent/works/a.cmap", NULL)->faults);
    put_room("mod/maps/act2/a.cmap", "", "blob 2.5 1.5");
    assert_fault(&load_map("mod/maps/act2/a.cmap", NULL)->faults, "unknown thing type 'blob'");
    put_text("mod/pack.ini", "[pack]\n");
    assert_no_faults(&load_map("mod/maps/act2/a.cmap", NULL)->faults);
    put_room("mod/descent/drafts/a.cmap", "", "blob 2.5 1.5");
    assert_fault(&load_map("mod/descent/drafts/a.cmap", NULL)->faults, "unknown thing type 'blob'");
    assert_only_fault(&load_map("mod/pack.ini", NULL)->faults, "a mod's manifest, not a map");
}

TEST(a_file_that_the_descent_passes_over_gets_a_warning)
{
    put_room("a.cmap", "", "");
    put_text("mod/descent/works/Sump.tmx", "");
    assert_only_fault(&load_map("a.cmap", "mod")->faults, "convert it to Sump.cmap");
    put_text("mod/descent/works/sump.cmap", "");
    put_text("mod/descent/upgrades/boots.ini.txt", "");
    assert_only_fault(&load_map("a.cmap", "mod")->faults, "named boots.ini");
}

TEST(converting_says_that_comments_are_dropped)
{
    put_room("a.cmap", "\" = floor east=\"a; b\"", "");
    assert_no_faults(convert("a.cmap", NULL, "b.cmap", false));
    put_room("a.cmap", "\" = floor ; one", "; two");
    assert_only_fault(convert("a.cmap", NULL, "b.cmap", false),
                      "a.cmap:4:1: warning: the new map has no comments, and this one has 2");
}

TEST(converting_says_what_the_new_map_will_not_find)
{
    put_text("mod/tables/a.ini", BLOB);
    put_room("mod/maps/a.cmap", "", "blob 2.5 1.5");
    assert_only_fault(convert("mod/maps/a.cmap", NULL, "b.cmap", false), "will not find 'blob'");
    assert_no_faults(convert("mod/maps/a.cmap", "mod", "b.cmap", false));
    assert_no_faults(convert("mod/maps/a.cmap", NULL, "mod/z.cmap", false));

    put_picture("mod/textures/moss.png", 4, 4, NULL);
    put_room("mod/maps/a.cmap", "# = wall texture=moss", "");
    assert_no_faults(convert("mod", NULL, "b.cmap", false));
    assert_no_faults(&load_map_with_art("b.cmap", NULL)->faults);
    put_in_zip("mod.zip", "maps/a.cmap", "mod/maps/a.cmap");
    put_in_zip("mod.zip", "textures/moss.png", "mod/textures/moss.png");
    assert_only_fault(convert("mod.zip", NULL, "b.cmap", false), "'moss' is in an archive");

    put_text("new/pack.ini", "[pack]\n");
    assert_no_faults(convert("mod.zip", NULL, "new/maps/act2/b.cmap", true));
    assert_int_equal(file_info("new/textures/moss.png").kind, FILE_REGULAR);
}

TEST(an_option_that_is_lost_gets_a_warning)
{
    put_room("a.cmap", ". = floor damage=5 Damage=9", "");
    assert_only_fault(&load_map("a.cmap", NULL)->faults, "4:20: warning: 'Damage' is given twice");
    put_room("a.cmap", ". = floor damage=5 damage=5", "clip 2.5 1.5 skills=1 skills=2");
    assert_only_fault(&load_map("a.cmap", NULL)->faults, "warning: 'skills' is given twice");
    put_text("a.cmap", "[map]\nformat = 2\n[legend]\np = floor tag=p\nk = floor thing=clip\n"
                       "[grid]\n####\n#.pX\n####\n[things]\nplayer 1.5 1.5\n"
                       "[triggers]\non start: become p k\n");
    assert_only_fault(&load_map("a.cmap", NULL)->faults, "no clip will appear");
    assert_only_fault(faults_of_table("[actor barrel]\nIDLE A 5 blast strength=1 strength=2 IDLE"),
                      "2:27: warning: 'strength' is given twice");
}

TEST(words_without_quotes_get_one_error_that_asks_for_them)
{
    put_text("a.cmap", "[map]\nformat = 2\n[legend]\n. = floor message=Mind the gap\n"
                       "[grid]\n###\n#.X\n###\n[things]\nplayer 1.5 1.5\n");
    assert_only_fault(&load_map("a.cmap", NULL)->faults, "straight double quotes");
    assert_only_fault(faults_of_table("[actor barrel]\nUSE A 5 say text=Mind the gap IDLE"),
                      "straight double quotes");
}

TEST(faults_of_a_table_are_given_where_the_modder_can_mend_them)
{
    assert_no_faults(faults_of_table("[actor rifleman]\nDEATH H 5 unblock remove"));
    assert_only_fault(faults_of_table("[actor rifleman]\nnumber = 3001"),
                      "a.ini:2:10: error: the number 3001 already belongs to stoker");
    assert_only_fault(faults_of_table("[actor chest]\nUSE A 5 - remove"), "IDLE A forever - -");
    assert_only_fault(faults_of_table("[weapon pistol]\nmagazine = 3\nRELOAD A 9 - READY\n"
                                      "FIRE A 4 shoot damage=3 cost=5 READY"),
                      "a.ini:4:10: warning: this costs 5, and the magazine of pistol holds 3");
}

#define AREA(x, properties)                                                                        \
    "<object type='area' x='" x "' y='128' width='128' height='64'><properties>" properties        \
    "</properties></object>"

TEST(areas_that_overlap_say_which_link_is_lost)
{
    Loaded *loaded =
        load_room_objects(AREA("128", PROPERTY("tag", "1")) AREA("192", PROPERTY("tag", "2")));
    assert_fault(&loaded->faults, "overlaps another object, cells lose tag=1");
    loaded =
        load_room_objects(AREA("128", PROPERTY("tag", "1")) AREA("192", PROPERTY("mute", "1")));
    Buffer report = {0};
    diagnostics_format(&loaded->faults, &report);
    assert_null(strstr(buffer_text(&report), "overlaps"));
    buffer_free(&report);
}

TEST(the_commonest_floor_is_written_as_a_dot)
{
    Buffer text = {0};
    cmap_write(load_room_objects(AREA("128", PROPERTY("damage", "5")))->level, &text);
    assert_contains(buffer_text(&text), "\n#.......#\n");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_room_and_a_map_further_down_find_their_mod),
        sandbox_test(a_file_that_the_descent_passes_over_gets_a_warning),
        sandbox_test(converting_says_that_comments_are_dropped),
        sandbox_test(converting_says_what_the_new_map_will_not_find),
        sandbox_test(an_option_that_is_lost_gets_a_warning),
        sandbox_test(words_without_quotes_get_one_error_that_asks_for_them),
        sandbox_test(faults_of_a_table_are_given_where_the_modder_can_mend_them),
        sandbox_test(areas_that_overlap_say_which_link_is_lost),
        sandbox_test(the_commonest_floor_is_written_as_a_dot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
