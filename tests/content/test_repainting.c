/* Packs that paint over the game's pictures. */
#include <string.h>

#include "planned.h"
#include "support/shipped.h"

TEST(a_pack_s_scale_that_resizes_a_repainting_gets_a_warning)
{
    put_text("pack/pack.ini", "");
    const Drawing *own = drawing_of(plan_sprite(load_with_pack(), "barrel", "A", false), 'A', 1);
    const double scale = own->density.down;
    put_text("pack/pack.ini", arena_format(sandbox_arena(), "pixels_per_unit = %g", scale / 3));
    put_picture("pack/sprites/barrel/a0.png", own->area.width, own->area.height, NULL);
    Loaded *loaded = load_with_pack();
    assert_near(drawing_of(plan_sprite(loaded, "barrel", "A", false), 'A', 1)->density.down,
                scale / 3, 0.001);
    assert_fault(&loaded->faults,
                 "a0.png: warning: the scale in pack.ini draws this repainting at 300%");

    const char *const cures[][2] = {
        {"pack/pack.ini", arena_format(sandbox_arena(), "pixels_per_unit = %g", scale)},
        {"pack/sprites/barrel/sprite.ini", "[sprite]\npixels_per_unit = 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cures); i++) {
        put_text(cures[i][0], cures[i][1]);
        loaded = load_with_pack();
        plan_sprite(loaded, "barrel", "A", false);
        assert_no_faults(&loaded->faults);
    }
}

TEST(a_copy_that_is_resized_without_its_scale_gets_a_warning)
{
    put_text("pack/pack.ini", "");
    const Drawing own = *drawing_of(plan_sprite(load_with_pack(), "barrel", "A", false), 'A', 1);
    put_picture("pack/sprites/barrel/a0.png", own.area.width * 2, own.area.height * 2, NULL);
    for (int32_t times = 1; times <= 2; times++) {
        put_text("pack/sprites/barrel/sprite.ini",
                 arena_format(sandbox_arena(), "[sprite]\npixels_per_unit = %g\nanchor.a0 = %d, %d",
                              (double)own.density.down * times, own.anchor_x * times,
                              own.anchor_y * times));
        Loaded *loaded = load_with_pack();
        plan_sprite(loaded, "barrel", "A", false);
        if (times == 1) {
            assert_fault(&loaded->faults, "multiply pixels_per_unit and the anchors by 2");
        } else {
            assert_no_faults(&loaded->faults);
        }
    }
}

static void assert_same_pixels(const char *first, const char *second)
{
    Image images[] = {read_image(first), read_image(second)};
    assert_true(images[0].width > 0 && images[0].width == images[1].width &&
                images[0].height == images[1].height);
    assert_memory_equal(images[0].pixels, images[1].pixels,
                        (size_t)(images[0].width * images[0].height) * sizeof(Pixel));
    image_free(&images[0]);
    image_free(&images[1]);
}

/* Under another name it replaces nothing, so it can inherit nothing. */
TEST(an_extracted_sprite_stands_by_itself)
{
    static const char *const SPRITES[] = {"rifleman", "kindler", "barrel", "held_pistol",
                                          "flash_pistol"};
    Arena *arena = sandbox_arena();
    put_text("pack/pack.ini", "pixels_per_unit = 9\npixel_aspect = 2\n");
    for (size_t i = 0; i < COUNT_OF(SPRITES); i++) {
        const char *name = SPRITES[i];
        const char *copy = arena_format(arena, "copy%zu", i);
        const char *frames = i == 1 ? "A[\\]" : "A";
        Loaded *loaded = load_with_pack();
        assert_true(
            content_extract(loaded->content, loaded->tables, name, "pack", &loaded->faults) > 1);
        const SpritePlan *own = plan_sprite(loaded, name, frames, i > 2);
        assert_true(file_rename(path_join(arena, "pack/sprites", name),
                                path_join(arena, "pack/sprites", copy)));
        loaded = load_with_pack();
        const SpritePlan *plan = plan_sprite(loaded, copy, frames, i > 2);
        assert_no_faults(&loaded->faults);
        for (int32_t at = 0; at < SPRITE_VIEWS * (int32_t)strlen(frames); at++) {
            const Slot a = own->slots[frames[at / SPRITE_VIEWS] - 'A'][at % SPRITE_VIEWS];
            const Slot b = plan->slots[frames[at / SPRITE_VIEWS] - 'A'][at % SPRITE_VIEWS];
            assert_true(a.mirrored == b.mirrored && a.drawing->soft == b.drawing->soft);
            assert_true(a.drawing->anchor_x == b.drawing->anchor_x &&
                        a.drawing->anchor_y == b.drawing->anchor_y);
            assert_memory_equal(&a.drawing->density, &b.drawing->density, sizeof(Density));
            assert_false(b.drawing->file->header.has_anchor);
            assert_same_pixels(a.drawing->file->path, b.drawing->file->path);
        }
    }
}

TEST(a_view_that_is_only_a_mirror_image_is_extracted_as_it_is_seen)
{
    put_picture("pack/BAR1B0A0.png", 10, 20, (const int32_t[]){3, 18});
    Loaded *loaded = load_with_pack();
    assert_true(content_extract(loaded->content, loaded->tables, "barrel", "out", &loaded->faults) >
                1);
    assert_true(file_rename("out/sprites/barrel", "out/sprites/copy"));
    const SpritePlan *plan = plan_sprite(load_map("a.cmap", "out"), "copy", "AB", false);
    assert_near((float)drawing_of(plan, 'A', 1)->anchor_x / plan->density.down, 7, 0.2);
    assert_near((float)drawing_of(plan, 'B', 1)->anchor_x / plan->density.down, 3, 0.2);
}

/* The sprite and letter that are drawn for the first frame of a weapon's row. */
static const char *shown_for(const Loaded *loaded, const char *name, const char *label)
{
    const Tables *tables = loaded->tables;
    FrameId id = tables->weapons[tables_find_weapon(tables, name)].first_frame;
    while (strcmp(tables->frames[id].label, label) != 0) {
        id++;
    }
    const Frame *frame = &tables->frames[art_for_renderer(loaded->art)->stand_ins[id]];
    return arena_format(sandbox_arena(), "%s:%c", tables->sprites[frame->sprite],
                        'A' + frame->letter);
}

TEST(a_repainted_weapon_shows_its_own_frames_in_its_second_attack)
{
    put_room("a.cmap", "", "");
    put_picture("pack/sprites/PISGA0.png", 8, 8, NULL);
    put_picture("pack/sprites/held_fist/a0.png", 8, 8, NULL);
    put_picture("pack/sprites/held_saw/a0.png", 8, 8, NULL);
    put_picture("pack/sprites/held_saw_alt/a0.png", 8, 8, NULL);
    put_picture("pack/sprites/held_rod/a0.png", 8, 8, NULL);
    put_text("pack/tables/rod.ini", "[weapon rod]\ninherits = shotgun\nsprite = held_rod\n");
    const Loaded *loaded = load_map_with_art("a.cmap", "pack");
    assert_string_equal(shown_for(loaded, "pistol", "ALT"), "held_pistol:A");
    assert_string_equal(shown_for(loaded, "pistol", "ALT.shot"), "held_pistol:B");
    assert_string_equal(shown_for(loaded, "pistol", "FLASH.alt"), "flash_pistol:A");
    assert_string_equal(shown_for(loaded, "fist", "ALT.hit"), "held_fist:C");
    assert_string_equal(shown_for(loaded, "rod", "ALT.shot"), "held_rod:A");
    assert_string_equal(shown_for(loaded, "saw", "ALT"), "held_saw_alt:A");
    assert_string_equal(shown_for(loaded, "shotgun", "ALT"), "held_shotgun_alt:A");
}

TEST(an_heir_shows_only_the_pictures_that_it_has)
{
    put_room("a.cmap", "", "");
    put_picture("pack/sprites/held_rod/a0.png", 8, 8, NULL);
    put_text("pack/tables/rod.ini",
             "[weapon rod]\ninherits = shotgun\nsprite = held_rod\n"
             "FIRE.pump A 20 - RELEASE\n"
             "[weapon sparker]\ninherits = pistol\nsprite = held_shotgun\n"
             "[weapon mixed]\ninherits = rod\nALT held_saw_alt:A 4 - ALT.shot\n");
    Loaded *loaded = load_map_with_art("a.cmap", "pack");
    assert_no_faults(&loaded->faults);
    assert_string_equal(shown_for(loaded, "rod", "ALT.pump"), "held_rod:A");
    assert_string_equal(shown_for(loaded, "sparker", "ALT.shot"), "held_shotgun:B");
    assert_string_equal(shown_for(loaded, "mixed", "ALT"), "held_saw_alt:A");
    assert_string_equal(shown_for(loaded, "shotgun", "ALT.pump"), "held_shotgun:B");
}

TEST(a_repainting_from_another_release_keeps_its_scale)
{
    put_picture("pack/sprites/pyre/c0.png", 249, 317, NULL); /* as version 1.0 had it */
    put_picture("pack/sprites/pyre/d0.png", 200, 367, NULL);
    Loaded *loaded = load_with_pack();
    const SpritePlan *plan = plan_sprite(loaded, "pyre", "BC", false);
    const Drawing *repainted = drawing_of(plan, 'C', 1);
    assert_no_faults(&loaded->faults);
    assert_near(repainted->density.down, drawing_of(plan, 'B', 1)->density.down, 0);
    assert_true(repainted->soft);
    assert_near(repainted->anchor_x, 127, 1);
    assert_int_equal(repainted->anchor_y, 308);
    plan_sprite(loaded, "pyre", "D", false);
    assert_fault(&loaded->faults, "loses that one's scale");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_pack_s_scale_that_resizes_a_repainting_gets_a_warning),
        sandbox_test(a_repainted_weapon_shows_its_own_frames_in_its_second_attack),
        sandbox_test(a_copy_that_is_resized_without_its_scale_gets_a_warning),
        sandbox_test(an_extracted_sprite_stands_by_itself),
        sandbox_test(a_view_that_is_only_a_mirror_image_is_extracted_as_it_is_seen),
        sandbox_test(an_heir_shows_only_the_pictures_that_it_has),
        sandbox_test(a_repainting_from_another_release_keeps_its_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
