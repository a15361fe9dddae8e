/* What the game's own weapons, flashes and effects may hide. */
#include "planned.h"

#include <string.h>

#include "cinderhold/render/hands.h"

typedef struct {
    const Drawing *drawing;
    Image image;
} Decoded;

static Loaded *load_own(void)
{
    put_room("a.cmap", "", "");
    return load_map("a.cmap", NULL);
}

static Decoded open_frame(Loaded *loaded, const char *sprite, char letter, bool in_hands)
{
    const char letters[] = {letter, '\0'};
    const Drawing *drawing = drawing_of(plan_sprite(loaded, sprite, letters, in_hands), letter, 1);
    return (Decoded){drawing, read_image(drawing->file->path)};
}

/* From the anchor, rightward and upward, in the sprite's measure: units, or heights of the screen.
 */
typedef struct {
    float left, right, bottom, top;
} Window;

static uint32_t most_alpha(Decoded art, Window window)
{
    uint32_t most = 0;
    for (int32_t i = 0; i < art.image.width * art.image.height; i++) {
        const int32_t row = i / art.image.width;
        const float x =
            (float)(i % art.image.width - art.drawing->anchor_x) / art.drawing->density.across;
        const float y = (float)(art.drawing->anchor_y - row) / art.drawing->density.down;
        if (x >= window.left && x <= window.right && y >= window.bottom && y <= window.top) {
            const uint32_t alpha = art.image.pixels[i] >> 24;
            most = alpha > most ? alpha : most;
        }
    }
    return most;
}

static void each_frame_in_hands(void (*check)(Decoded art, bool is_flash))
{
    Loaded *loaded = load_own();
    const Tables *tables = loaded->tables;
    int32_t flashes = 0;
    int32_t others = 0;
    for (FrameId id = 0; id < tables->frame_count; id++) {
        const Frame *frame = &tables->frames[id];
        const char *name = frame->sprite != NONE ? tables->sprites[frame->sprite] : "";
        if (strncmp(name, "held_", 5) == 0 || strncmp(name, "flash_", 6) == 0) {
            Decoded art = open_frame(loaded, name, (char)('A' + frame->letter), true);
            check(art, frame->state == STATE_FLASH);
            flashes += frame->state == STATE_FLASH;
            others += frame->state != STATE_FLASH;
            image_free(&art.image);
        }
    }
    assert_true(flashes >= 15 && others >= 29);
}

/* The crosshair, and a man ten cells away. */
static void check_aim(Decoded art, bool is_flash)
{
    (void)is_flash;
    if (most_alpha(art, (Window){-0.025F, 0.025F, 0.5F - 0.057F, 0.5F + 0.03F}) > 24) {
        fail_msg("%s hides the target", art.drawing->file->path);
    }
}

TEST(no_weapon_or_flash_hides_the_crosshair_or_a_distant_target)
{
    each_frame_in_hands(check_aim);
}

static void check_reach(Decoded art, bool is_flash)
{
    if (!is_flash && (most_alpha(art, (Window){-9, -HANDS_LEFT, -1, 1}) > 0 ||
                      most_alpha(art, (Window){HANDS_RIGHT, 9, -1, 1}) > 0)) {
        fail_msg("%s reaches under the HUD", art.drawing->file->path);
    }
}

TEST(every_weapon_keeps_to_the_room_that_the_hud_leaves)
{
    each_frame_in_hands(check_reach);
}

/* It stands 24 units before the eye, which is 41 up. */
TEST(a_pyre_leaves_its_victim_a_gap_to_see_through)
{
    Loaded *loaded = load_own();
    for (int32_t frame = 0; frame < 8; frame++) {
        Decoded art = open_frame(loaded, "pyre", (char)('A' + frame), false);
        assert_between(most_alpha(art, (Window){-6, 6, 39, 45}), 0, 24);
        assert_between(most_alpha(art, (Window){-24, 24, 28, 54}), 200, 255);
        image_free(&art.image);
    }
}

TEST(what_comes_to_arms_length_is_fine_and_soft)
{
    static const char *const NAMES[] = {"blood", "puff", "pyre", "ember", "plasma"};
    Loaded *loaded = load_own();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Drawing *drawing = drawing_of(plan_sprite(loaded, NAMES[i], "B", false), 'B', 1);
        assert_true(drawing->soft);
        assert_between(drawing->density.down, 4.5, 100);
    }
}

TEST(a_repainted_soft_picture_stays_soft_unless_it_states_a_scale)
{
    const Rect area = drawing_of(plan_sprite(load_own(), "puff", "B", false), 'B', 1)->area;
    put_picture("pack/sprites/puff/b0.png", area.width, area.height, NULL);
    assert_true(
        drawing_of(plan_sprite(load_map("a.cmap", "pack"), "puff", "B", false), 'B', 1)->soft);
    put_text("pack/sprites/puff/sprite.ini", "[sprite]\npixels_per_unit = 2\nsoft = rather\n");
    Loaded *loaded = load_map("a.cmap", "pack");
    assert_false(drawing_of(plan_sprite(loaded, "puff", "B", false), 'B', 1)->soft);
    assert_fault(&loaded->faults, "sprite.ini:3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(no_weapon_or_flash_hides_the_crosshair_or_a_distant_target),
        sandbox_test(every_weapon_keeps_to_the_room_that_the_hud_leaves),
        sandbox_test(a_pyre_leaves_its_victim_a_gap_to_see_through),
        sandbox_test(what_comes_to_arms_length_is_fine_and_soft),
        sandbox_test(a_repainted_soft_picture_stays_soft_unless_it_states_a_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
