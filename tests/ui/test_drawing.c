#include <string.h>

#include "cinderhold/render/hands.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/menu.h"
#include "cinderhold/ui/paint.h"
#include "cinderhold/ui/scores.h"
#include "samples.h"
#include "support/scene.h"
#include "support/test.h"

enum { GUARD = 8 };

static const char room[] = "[grid]\n#####\n#...#\n#...#\n#####\n[things]\n1 1.5 1.5 0\n"
                           "13 1.5 1.5 0\n3004 3.5 1.5 180\n";

static int32_t count_drawn(const Image *image, Rect area)
{
    int32_t count = 0;
    Canvas part = canvas_part(canvas_of_image(image), area);
    for (int32_t y = 0; y < part.height; y++) {
        for (int32_t x = 0; x < part.width; x++) {
            count += canvas_row(part, y)[x] != 0;
        }
    }
    return count;
}

static Hud busy_hud(Scene *scene)
{
    Hud hud = {0};
    for (int32_t tic = 0; tic < 60; tic++) {
        scene_run(scene, 1, (TicCommand){.forward = (int8_t)(tic == 0), .weapon = tic == 50});
        hud_tic(&hud, scene->world, 0);
    }
    hud_banner(&hud, "A name \xE2\x98\x83 \xFF");
    return hud;
}

TEST(nothing_is_drawn_outside_a_canvas_of_any_size_with_any_pictures)
{
    static const int32_t sides[] = {0, 1, 13, 224};
    Scene *scene = scene_open(room, .god = true);
    Hud hud = busy_hud(scene);
    Random random = {5};
    for (size_t round = 0; round < 80; round++) {
        int32_t side = sides[round % COUNT_OF(sides)];
        Rect area = {GUARD, GUARD, 1 + random_below(&random, round < 40 ? 6 : 300)};
        area.height = 1 + random_below(&random, round % 3 == 0 ? 6 : 200);
        Image image = image_create(area.width + 2 * GUARD, area.height + 2 * GUARD);
        Canvas canvas = canvas_part(canvas_of_image(&image), area);
        Menu menu = {skin_create(load_white, &side)};
        hud_draw(&hud, menu.skin, canvas, scene->world, 0, 0,
                 (HudOptions){1.75F, CROSSHAIR_DOT, true, true, true});
        scores_draw(menu.skin, canvas, scene->world, 0, 1);
        list_rows(&menu, 30, &(int32_t){50}, area.width, area.height);
        menu_draw(&menu, canvas);
        assert_int_equal(count_drawn(&image, area),
                         count_drawn(&image, (Rect){0, 0, image.width, image.height}));
        assert_true(count_drawn(&image, area) > 0);
        skin_free(menu.skin);
        menu_free(&menu);
        image_free(&image);
    }
    scene_close(scene);
}

/* White, and for a plate the shape of the real one. */
static Image load_shaped(void *context, const char *name)
{
    (void)context;
    Image image = image_create(strcmp(name, "plate") == 0 ? 90 : 31, 31);
    memset(image.pixels, 0xFF, (size_t)image.width * 31 * sizeof(Pixel));
    return image;
}

/* With health, armour, ammunition and a key. */
static Image draw_counters(int32_t width, int32_t height, float size)
{
    Scene *scene = scene_open(room, .god = true);
    busy_hud(scene);
    assert_true(player_has_key(&scene->world->players[0], KEY_RED));
    scene->world->players[0].inventory.armour = 100;
    Skin *skin = skin_create(load_shaped, NULL);
    Image image = image_create(width, height);
    hud_draw(&(Hud){0}, skin, canvas_of_image(&image), scene->world, 0, 0, (HudOptions){size});
    skin_free(skin);
    scene_close(scene);
    return image;
}

TEST(the_counters_leave_room_for_the_weapon_on_every_shape_of_screen)
{
    enum { HEIGHT = 360 };
    static const int32_t widths[] = {450, 480, 540, 576, 640, 840, 1280}; /* 5:4 to 32:9 */
    for (size_t i = 0; i < 2 * COUNT_OF(widths); i++) {
        int32_t width = widths[i / 2];
        Image image = draw_counters(width, HEIGHT, i % 2 == 0 ? 1 : 1.15F);
        Rect hands = {width / 2 - (int32_t)(HEIGHT * (HANDS_LEFT + HANDS_SWAY)), 0,
                      (int32_t)(HEIGHT * (HANDS_LEFT + HANDS_RIGHT + 2 * HANDS_SWAY)), HEIGHT};
        assert_int_equal(count_drawn(&image, hands), 0);
        assert_true(count_drawn(&image, (Rect){0, 0, width, HEIGHT}) > 9000);
        image_free(&image);
    }
}

TEST(ammunition_is_on_the_right_from_16_by_10_up)
{
    for (int32_t width = 1280; width <= 1440; width += 160) {
        Image image = draw_counters(width, 800, 1);
        assert_true(count_drawn(&image, (Rect){width / 2, 0, width / 2, 800}) > 15000);
        image_free(&image);
    }
}

TEST(a_steady_hud_scales_nothing_after_its_first_frame)
{
    Scene *scene = scene_open(room, .god = true);
    Hud hud = busy_hud(scene);
    Skin *skin = skin_create(load_white, &(int32_t){224});
    Image image = image_create(1280, 720);
    uint64_t first = 0;
    for (int32_t frame = 0; frame < 3; frame++) {
        hud_draw(&hud, skin, canvas_of_image(&image), scene->world, 0, 0, hud_default_options());
        first = frame == 0 ? skin_scalings(skin) : first;
    }
    assert_true(first > 0);
    assert_int_equal(skin_scalings(skin), first);
    image_free(&image);
    skin_free(skin);
    scene_close(scene);
}

TEST(events_become_messages_and_captions_that_point_and_then_fade)
{
    Scene *scene = scene_open(room, .god = true);
    Hud hud = busy_hud(scene);
    assert_contains(hud.messages[HUD_MESSAGES - 1].text, "Red");
    const HudNote *caption = &hud.captions[HUD_CAPTIONS - 1];
    assert_contains(caption->text, "Rifleman ");
    assert_true(caption->pointed && caption->origin.x > scene_body(scene)->position.x);
    for (int32_t tic = 0; tic < 5 * TICS_PER_SECOND; tic++) {
        scene_wait(scene, 1);
        hud_tic(&hud, scene->world, 0);
    }
    assert_int_equal(hud.messages[HUD_MESSAGES - 1].tics_left, 0);
    scene_close(scene);
}

TEST(text_stays_within_its_width_whether_cut_or_wrapped)
{
    const char *text = "Several words and averyveryveryverylongone \xE6\x97\xA5";
    Skin *skin = skin_create(load_white, &(int32_t){224});
    Image image = image_create(300, 300);
    Pen pen = {14, INK_TEXT};
    font_draw(skin, canvas_of_image(&image), pen, (Rect){0, 0, 150, 14}, text);
    int32_t height =
        font_draw_wrapped(skin, canvas_of_image(&image), pen, (Rect){0, 20, 150, 280}, text);
    assert_int_equal(height, 5 * 14);
    assert_true(count_drawn(&image, (Rect){100, 0, 50, 14}) > 0);
    assert_int_equal(count_drawn(&image, (Rect){151, 0, 149, 300}), 0);
    image_free(&image);
    skin_free(skin);
}

TEST(scaling_keeps_a_flat_colour_and_lets_no_clear_colour_bleed)
{
    Image image = image_create(7, 5);
    for (int32_t i = 0; i < 7 * 5; i++) {
        image.pixels[i] = i % 7 < 4 ? 0xFF804000U : 0x000000FFU;
    }
    for (int32_t side = 2; side < 40; side++) {
        Image result = image_scale_smoothly(&image, (Rect){0, 0, 7, 5}, side, side);
        assert_int_equal(result.pixels[0], 0xFF804000U);
        for (int32_t i = 0; i < side * side; i++) {
            assert_int_equal(result.pixels[i] & 0xFF, 0);
        }
        image_free(&result);
    }
    image_free(&image);
}

TEST(words_over_the_view_have_a_dark_strip_behind_them)
{
    enum { WIDTH = 1920, HEIGHT = 1080 };
    static const Rect behind_words[] = {{26, 40}, {WIDTH / 2, 220}, {26, 930}, {1890, 860}};
    Scene *scene = scene_open(room);
    scene_player(scene)->powers[POWER_SUIT] = 1000;
    Hud hud = {.arsenal_tics = 50};
    hud_message(&hud, "A message");
    hud_banner(&hud, "A banner");
    Skin *skin = skin_create(load_white, &(int32_t){0});
    Image image = image_create(WIDTH, HEIGHT);
    memset(image.pixels, 0xFF, sizeof(Pixel) * WIDTH * HEIGHT);
    hud_draw(&hud, skin, canvas_of_image(&image), scene->world, 0, 0, hud_default_options());
    for (size_t i = 0; i < COUNT_OF(behind_words); i++) {
        assert_between(image.pixels[behind_words[i].y * WIDTH + behind_words[i].x] & 255, 0, 110);
    }
    image_free(&image);
    skin_free(skin);
    scene_close(scene);
}

TEST(a_death_is_told_to_each_player_from_their_own_side)
{
    static const char *const told[] = {"You killed Blue", "Green killed you", "Green killed Blue"};
    Scene *scene = scene_open("[grid]\n######\n#....#\n#....#\n######\n[things]\n"
                              "1 1.5 1.5 0\n2 3.5 1.5 0\n3 1.5 2.5 0\n",
                              .players = 3, .mode = MODE_COOP);
    for (int32_t player = 0; player < 3; player++) {
        Hud hud = {0};
        Event death = {EVENT_DEATH, .id = world_body(scene->world, 1)->id,
                       .source = scene_body(scene)->id};
        World world = *scene->world;
        world.events = &death;
        world.event_count = 1;
        hud_tic(&hud, &world, player);
        assert_string_equal(hud.messages[HUD_MESSAGES - 1].text, told[player]);
    }
    scene_close(scene);
}

/* How much red a HUD has near its top, some tics after one shot at a monster. */
static int32_t meter_after_a_shot(const char *tables, int32_t tics)
{
    Scene *scene = scene_open(room, .tables = tables, .god = true);
    Hud hud = {0};
    for (int32_t tic = 0; tic < tics; tic++) {
        scene_run(scene, 1, (TicCommand){.buttons = tic == 0 ? BUTTON_FIRE : 0});
        hud_tic(&hud, scene->world, 0);
    }
    Skin *skin = skin_create(load_white, &(int32_t){0});
    Image image = image_create(1920, 1080);
    hud_draw(&hud, skin, canvas_of_image(&image), scene->world, 0, 0, hud_default_options());
    int32_t red = 0;
    for (int32_t x = 600; x < 1320; x++) {
        red += (image.pixels[10 * 1920 + x] >> 16 & 255) > 128;
    }
    image_free(&image);
    skin_free(skin);
    scene_close(scene);
    return red;
}

TEST(hurting_a_boss_shows_what_is_left_of_its_health_for_a_while)
{
    const char *boss = "[actor rifleman]\nflags = solid shootable kill loud\n"
                       "[weapon pistol]\nFIRE A 9 shoot damage=5*d1 READY\n";
    assert_near(meter_after_a_shot(boss, 20), 520 * 15 / 20.0, 2);
    assert_int_equal(meter_after_a_shot(boss, 7 * TICS_PER_SECOND), 0);
    assert_int_equal(meter_after_a_shot("[actor rifleman]\nhealth = 100\n", 20), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_drawn_outside_a_canvas_of_any_size_with_any_pictures),
        cmocka_unit_test(the_counters_leave_room_for_the_weapon_on_every_shape_of_screen),
        cmocka_unit_test(ammunition_is_on_the_right_from_16_by_10_up),
        cmocka_unit_test(a_steady_hud_scales_nothing_after_its_first_frame),
        cmocka_unit_test(events_become_messages_and_captions_that_point_and_then_fade),
        cmocka_unit_test(text_stays_within_its_width_whether_cut_or_wrapped),
        cmocka_unit_test(scaling_keeps_a_flat_colour_and_lets_no_clear_colour_bleed),
        cmocka_unit_test(words_over_the_view_have_a_dark_strip_behind_them),
        cmocka_unit_test(a_death_is_told_to_each_player_from_their_own_side),
        cmocka_unit_test(hurting_a_boss_shows_what_is_left_of_its_health_for_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
