/* Packs that paint over the game's pictures. */
#include "planned.h"

static Loaded *load_with_pack(void)
{
    put_room("a.cmap", "", "");
    return load_map("a.cmap", "pack");
}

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_pack_s_scale_that_resizes_a_repainting_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
