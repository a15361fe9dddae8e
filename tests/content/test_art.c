#include "planned.h"
#include "sandbox.h"

static bool is_mirrored(const SpritePlan *plan, char frame, int32_t view)
{
    return plan->slots[frame - 'A'][view - 1].mirrored;
}

TEST(lump_names_are_read_in_all_their_forms)
{
    const char *const names[] = {"TROOA1D1", "x/y/trooa8a2", "TrooA3A7", "trooa4a6",
                                 "trooa5",   "trooa9",       "trooaG",   "vile^0"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put_picture(arena_format(sandbox_arena(), "pack/%s.png", names[i]), 10, 20,
                    i == 1 ? (const int32_t[]){-3, 17} : NULL);
    }
    Loaded *loaded = load_with_pack();
    const SpritePlan *plan = plan_sprite(loaded, "stoker", "A", false);
    assert_true(is_mirrored(plan, 'A', 2) && !is_mirrored(plan, 'A', 8));
    assert_true(is_mirrored(plan, 'A', 7) && !is_mirrored(plan, 'A', 3));
    assert_true(drawing_of(plan, 'A', 2)->anchor_x == -3 &&
                drawing_of(plan, 'A', 2)->anchor_y == 17);
    assert_true(drawing_of(plan, 'A', 5)->anchor_x == 5 &&
                drawing_of(plan, 'A', 5)->anchor_y == 20);
    assert_near(plan->density.down, 1, 0);
    assert_contains(drawing_of(plan_sprite(loaded, "kindler", "\\", false), '\\', 6)->file->path,
                    "vile^0");
    assert_no_faults(&loaded->faults);
    assert_true(is_mirrored(plan_sprite(loaded, "stoker", "D", false), 'D', 1));
}

TEST(a_lone_rotation_serves_all_and_a_missing_one_is_named)
{
    put_picture("pack/POSSA1.png", 4, 4, NULL);
    put_picture("pack/POSSB1.png", 4, 4, NULL);
    put_picture("pack/POSSB2B8.png", 4, 4, NULL);
    Loaded *loaded = load_with_pack();
    assert_contains(drawing_of(plan_sprite(loaded, "rifleman", "A", false), 'A', 6)->file->path,
                    "POSSA1");
    assert_fault(&loaded->faults,
                 "pack/POSSA1.png: warning: frame A of sprite 'rifleman' has only");
    assert_null(plan_sprite(loaded, "rifleman", "B", false)->slots[1][4].drawing);
    assert_fault(&loaded->faults, "frame B of sprite 'rifleman' lacks rotations 3, 4, 5, 6, 7");
    plan_sprite(loaded, "rifleman", "YZ", false);
    assert_fault(&loaded->faults, "sprite 'rifleman' lacks frames YZ");
    plan_sprite(loaded, "nobody", "A", false);
    assert_fault(&loaded->faults, "there are no pictures for sprite 'nobody'");
}

TEST(a_repainted_picture_keeps_its_anchor_scale_and_neighbours)
{
    put_text("pack/pack.ini", "");
    const Drawing *old = drawing_of(plan_sprite(load_with_pack(), "rifleman", "A", false), 'A', 1);
    put_picture("pack/sprites/rifleman/a1.png", old->area.width, old->area.height, NULL);
    Loaded *loaded = load_with_pack();
    const SpritePlan *plan = plan_sprite(loaded, "rifleman", "A", false);
    const Drawing *repainted = drawing_of(plan, 'A', 1);
    assert_string_equal(repainted->file->path, "pack/sprites/rifleman/a1.png");
    assert_true(repainted->anchor_x == old->anchor_x && repainted->anchor_y == old->anchor_y);
    assert_true(repainted->density.down == old->density.down && old->density.down > 1);
    assert_contains(drawing_of(plan, 'A', 5)->file->path, "assets/sprites");
    assert_no_faults(&loaded->faults);
}

TEST(a_repainted_picture_of_another_size_is_told_how_to_keep_its_scale)
{
    put_picture("pack/sprites/barrel/a0.png", 7, 9, NULL);
    Loaded *loaded = load_with_pack();
    plan_sprite(loaded, "barrel", "A", false);
    assert_fault(&loaded->faults, "a0.png: warning: this picture is 7 by 9 pixels and replaces");
    put_text("pack/sprites/barrel/sprite.ini", "[sprite]\npixels_per_unit = 2.25\n");
    put_picture("pack/CELLA0.png", 7, 9, NULL); /* a lump's name implies DOOM's scale */
    loaded = load_with_pack();
    plan_sprite(loaded, "barrel", "A", false);
    plan_sprite(loaded, "cell", "A", false);
    assert_no_faults(&loaded->faults);
}

TEST(misnamed_sprite_pictures_are_reported_and_no_others)
{
    put_room("a.cmap", "B = wall texture=sprites/wall/a1.png", "");
    put_picture("sprites/wall/a1.png", 4, 4, NULL);
    put_picture("sprites/wisp/a0.png", 4, 4, NULL);
    put_picture("sprites/warden/sheet.png", 4, 4, NULL);
    put_picture("sprites/stoker/TROOA1.png", 4, 4, NULL);
    put_picture("sprites/OTHRA1.png", 4, 4, NULL);
    put_picture("sprites/gun/idle.png", 4, 4, NULL);
    assert_no_faults(&load_map_with_art("a.cmap", NULL)->faults);

    put_picture("sprites/barel/a0.png", 4, 4, NULL);
    put_picture("sprites/barel/b0.png", 4, 4, NULL);
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_int_equal(loaded->faults.count, 1);
    assert_fault(&loaded->faults, "no table has a sprite 'barel'");
    put_picture("sprites/barrel/a0.png.png", 4, 4, NULL);
    assert_fault(&load_map_with_art("a.cmap", NULL)->faults, "no frame of sprite 'barrel'");
}

TEST(a_gift_that_cannot_be_picked_up_gets_a_warning)
{
    put_text("pack/tables/a.ini", "[actor cake]\ngives_health = 5\n");
    assert_fault(&load_with_pack()->faults, "gives_health has no effect on cake");
    put_text("pack/tables/a.ini", "[actor cake]\ninherits = medkit\nflags = -pickup\n");
    assert_no_faults(&load_with_pack()->faults);
}

TEST(pictures_of_different_scales_keep_their_size_in_the_world)
{
    put_text("pack/pack.ini", "[pack]\npixels_per_unit = 0,5\n");
    put_picture("pack/BAR1A0.png", 8, 16, NULL);
    put_room("a.cmap", "", "barrel 2.5 1.5");
    Loaded *loaded = load_map_with_art("a.cmap", "pack");
    const Sprite *sprite = sprite_of(loaded, "barrel");
    Image image = picture_to_image(sprite->views[0][0].picture);
    assert_near((float)image.height / sprite->pixels_per_unit, 32, 0.5);
    assert_non_null(sprite->views[1][0].picture);
    image_free(&image);
}

TEST(a_sheet_has_a_row_for_each_frame_and_a_column_for_each_view)
{
    put_picture("pack/sprites/totem.png", 50, 60, NULL);
    put_text("pack/sprites/totem.ini", "[sprite]\nframes = A-B E\nviews = 5\nanchor = 4, 18\n");
    Loaded *loaded = load_with_pack();
    const SpritePlan *plan = plan_sprite(loaded, "totem", "ABE", false);
    const Drawing *cell = drawing_of(plan, 'E', 7);
    assert_memory_equal(&cell->area, (&(Rect){20, 40, 10, 20}), sizeof(Rect));
    assert_true(is_mirrored(plan, 'E', 7) && cell->anchor_x == 4 && cell->anchor_y == 18);
    assert_false(is_mirrored(plan, 'A', 5));
    assert_no_faults(&loaded->faults);
    put_text("pack/sprites/totem.ini", "[sprite]\nframes = A\nviews = 8\n");
    plan_sprite(loaded, "totem", "A", false);
    assert_fault(&loaded->faults, "50 by 60 pixels do not divide into 8 views");
    put_text("pack/sprites/totem.ini", "");
    assert_int_equal(drawing_of(plan_sprite(loaded, "totem", "AG", false), 'G', 3)->area.width, 50);
    assert_fault(&loaded->faults, "this one picture serves every frame");
}

TEST(only_what_can_appear_is_loaded)
{
    put_room("a.cmap", "", "censer 2.5 1.5");
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const Tables *tables = loaded->tables;
    const Sprite *const *sprites = art_for_renderer(loaded->art)->sprites;
    assert_non_null(sprites[tables->actors[tables_find_actor(tables, "wisp")].sprite]);
    assert_null(sprites[tables->actors[tables_find_actor(tables, "smelter")].sprite]);
}

TEST(styles_get_their_own_textures_or_the_defaults)
{
    put_picture("mine.png", 3, 5, NULL);
    put_picture("textures/mine_upper.png", 4, 4, NULL);
    put_text("wall.png", "a loose file that must not replace the built-in wall");
    put_room("a.cmap",
             "a = wall texture=mine east=204060\nb = wall texture=204060\nc = door key=red\n"
             "d = wall texture=door_red\ne = floor floor=mine.png#1,1,2,4\nf = switch",
             "");
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const StyleArt *styles = art_for_renderer(loaded->art)->styles;
    assert_non_null(styles[1].faces[FACE_WEST].upper);
    assert_ptr_equal(styles[1].faces[FACE_EAST].lower, styles[2].faces[FACE_WEST].lower);
    assert_ptr_not_equal(styles[1].faces[FACE_EAST].lower, styles[1].faces[FACE_WEST].lower);
    assert_ptr_equal(styles[3].faces[FACE_NORTH].lower, styles[4].faces[FACE_NORTH].lower);
    assert_non_null(styles[3].track);
    assert_true(styles[5].floor != NULL && styles[5].floor != styles[1].floor);
    assert_non_null(styles[6].faces[FACE_SOUTH].on);
}

TEST(jambs_follow_the_door_and_then_the_wall_of_the_map)
{
    static const char *const WALLS[] = {"wall", "crypt", "forge"};
    static const char *const TRACKS[] = {"door_track", "crypt_track", "forge_track"};
    put_picture("textures/mine.png", 4, 4, NULL);
    put_picture("textures/mine_track.png", 4, 4, NULL);
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        put_text("a.cmap", arena_format(sandbox_arena(),
                                        "[map]\nformat = 1\nwall = %s\n[legend]\n"
                                        "a = door texture=mine\nb = wall texture=mine_track\n"
                                        "c = door texture=skulls\nd = wall texture=%s\n"
                                        "e = door\nf = wall texture=door_track\n"
                                        "[grid]\n####\n#..X\n####\n[things]\n1 1.5 1.5 0\n",
                                        WALLS[i], TRACKS[i]));
        Loaded *loaded = load_map_with_art("a.cmap", NULL);
        assert_no_faults(&loaded->faults);
        const StyleArt *styles = art_for_renderer(loaded->art)->styles;
        for (int32_t door = 1; door <= 5; door += 2) {
            assert_non_null(styles[door].track);
            assert_ptr_equal(styles[door].track, styles[door + 1].faces[FACE_NORTH].lower);
        }
    }
}

TEST(a_pack_replaces_only_the_textures_that_it_names)
{
    put_picture("textures/door_red.png", 4, 4, NULL);
    put_text("door_crypt_red.png", "a loose file replaces nothing");
    put_room("a.cmap", "a = door texture=door_crypt_red\nb = door texture=door_red", "");
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_no_faults(&loaded->faults);
    const StyleArt *styles = art_for_renderer(loaded->art)->styles;
    assert_ptr_not_equal(styles[1].faces[FACE_NORTH].lower, styles[2].faces[FACE_NORTH].lower);
}

TEST(bad_textures_are_warnings)
{
    put_text("textures/text.png", "not a picture");
    put_picture("textures/cut.png", 40, 40, NULL);
    Buffer bytes = {0};
    Diagnostics faults = {0};
    assert_true(file_read("textures/cut.png", 9999, &bytes, &faults));
    put_bytes("textures/cut.png", bytes.bytes, 50);
    buffer_free(&bytes);
    static const char *const CASES[][2] = {
        {"# = wall texture=brik", "a.cmap:4:18: warning: unknown texture 'brik'"},
        {"# = wall texture=brik", "did you mean 'brick'?"},
        {"# = wall texture=art/gone.png", "the texture 'art/gone.png' is missing"},
        {"# = wall texture=text", "textures/text.png: warning: this is not a PNG"},
        {"# = wall texture=cut", "textures/cut.png: warning: the picture is cut short"},
        {"# = wall texture=textures/cut.png#39,0,2,2", "lies outside its picture"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_room("a.cmap", CASES[i][0], "");
        Loaded *loaded = load_map("a.cmap", NULL);
        assert_true(content_check_art(loaded->content, loaded->level, loaded->tables, &faults));
        assert_fault(&faults, CASES[i][1]);
    }
}

/* Only their headers are there, so decoding them would give another fault. */
TEST(pictures_past_the_limits_are_refused_before_they_are_decoded)
{
    put_text("textures/wide.xpm", "/* XPM */ \"8193 1 1 1\"");
    put_room("a.cmap", "# = wall texture=wide", "");
    assert_fault(&load_map_with_art("a.cmap", NULL)->faults,
                 "error: the picture is 8193 by 1 pixels, and the limit is 8192 a side");
    put_text("textures/big-1.xpm", "/* XPM */ \"8192 8192 1 1\"");
    put_text("textures/big-2.xpm", "/* XPM */ \"8192 8192 1 1\"");
    put_room("a.cmap", "# = wall texture=big", "");
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_null(loaded->art);
    assert_int_equal(loaded->faults.count, 1);
    assert_fault(&loaded->faults, "limit of 512 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(lump_names_are_read_in_all_their_forms),
        sandbox_test(a_lone_rotation_serves_all_and_a_missing_one_is_named),
        sandbox_test(a_repainted_picture_keeps_its_anchor_scale_and_neighbours),
        sandbox_test(a_repainted_picture_of_another_size_is_told_how_to_keep_its_scale),
        sandbox_test(misnamed_sprite_pictures_are_reported_and_no_others),
        sandbox_test(a_gift_that_cannot_be_picked_up_gets_a_warning),
        sandbox_test(pictures_of_different_scales_keep_their_size_in_the_world),
        sandbox_test(a_sheet_has_a_row_for_each_frame_and_a_column_for_each_view),
        sandbox_test(only_what_can_appear_is_loaded),
        sandbox_test(styles_get_their_own_textures_or_the_defaults),
        sandbox_test(jambs_follow_the_door_and_then_the_wall_of_the_map),
        sandbox_test(a_pack_replaces_only_the_textures_that_it_names),
        sandbox_test(bad_textures_are_warnings),
        sandbox_test(pictures_past_the_limits_are_refused_before_they_are_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
