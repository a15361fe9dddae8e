/* During sustained fire from any weapon, a target at four cells stays recognisable.
 *
 * Each frame is drawn twice, with the target's own outline filled with a dark grey and with a light
 * one. A pixel of it is recognisable if at least half of the difference between those gets through
 * whatever is drawn over it. The art, light and effects are the game's own. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/content/art.h"
#include "cinderhold/render/renderer.h"
#include "support/scene.h"
#include "support/test.h"

enum { WIDTH = 320, HEIGHT = 180, FIRING_TICS = 105, DARK = 50, LIGHT = 150 };

#define RANGE                                                                                      \
    "[map]\nformat = 2\n[grid]\n#########\n#.......#\n#.......#\n#.......#\n#########\n"           \
    "[things]\nplayer 1.5 2.5 0\ndummy 5.5 2.5 180\n2028 4.5 1.3 0\n"
#define DUMMY                                                                                      \
    "[actor dummy]\nsprite = stoker\nflags = solid shootable monster\nhealth = 1000000\n"          \
    "mass = 1000000\nradius = 20\nheight = 56\nIDLE A forever - -\nDEATH A forever - -\n"

typedef struct {
    Art *art;
    const Sprite **sprites;
    Sprite *greys[2];
    SpriteId target;
    Renderer *renderer;
    Image pictures[2];
} Gauge;

static Sprite *outline_of(const Sprite *sprite, uint32_t grey)
{
    Image image = picture_to_image(sprite->views[0][0].picture);
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = image.pixels[i] != 0 ? 0xFF000000U | grey * 0x010101 : 0;
    }
    Sprite *outline = sprite_create();
    outline->pixels_per_unit = sprite->pixels_per_unit;
    Picture *picture = picture_create(&image, image.width / 2, image.height);
    for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
        outline->views[0][view].picture = picture;
    }
    image_free(&image);
    return outline;
}

static int32_t level_of(Pixel pixel)
{
    return (int32_t)((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 3;
}

static int32_t count_recognisable(Gauge *gauge, LevelVisuals *visuals, const World *world)
{
    const View view =
        view_of_player(world, 0, (Rect){0, 0, WIDTH, HEIGHT}, view_default_options(), 1, 0);
    for (int32_t i = 0; i < 2; i++) {
        gauge->sprites[gauge->target] = gauge->greys[i];
        renderer_draw(gauge->renderer, visuals, world, &view, canvas_of_image(&gauge->pictures[i]));
    }
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += level_of(gauge->pictures[1].pixels[i]) - level_of(gauge->pictures[0].pixels[i]) >=
                 (LIGHT - DARK) / 2;
    }
    return count;
}

/* The least share in any frame, in percent. */
static int32_t measure(Gauge *gauge, WeaponId weapon, TicCommand trigger)
{
    Scene *scene = scene_open(RANGE, .tables = DUMMY, .give_all = true, .god = true);
    LevelArt art = *art_for_renderer(gauge->art);
    art.sprites = gauge->sprites;
    LevelVisuals *visuals = level_visuals_create(scene->world, &art);
    const int32_t whole = count_recognisable(gauge, visuals, scene->world);
    assert_true(whole > 300);
    scene_run(scene, 1, (TicCommand){.weapon = (uint8_t)(WEAPON_BY_ID + weapon)});
    scene_wait(scene, 40);
    assert_int_equal(scene_player(scene)->inventory.weapon, weapon);
    int32_t seen = 0;
    int32_t least = whole;
    for (int32_t tic = 0; tic < FIRING_TICS; tic++) {
        /* Some weapons want the trigger pulled afresh. */
        scene_run(scene, 1, tic % 35 < 34 ? trigger : (TicCommand){0});
        level_visuals_tic(visuals, scene->world);
        const int32_t now = int_min(count_recognisable(gauge, visuals, scene->world), whole);
        seen += now;
        least = int_min(least, now);
    }
    const int32_t percent = 100 * seen / (FIRING_TICS * whole);
    print_message("%s, buttons %d: %d%% on average, %d%% at least\n",
                  scene->world->tables->weapons[weapon].name, trigger.buttons, percent,
                  100 * least / whole);
    level_visuals_free(visuals);
    scene_close(scene);
    return 100 * least / whole;
}

TEST(most_of_a_target_at_four_cells_stays_recognisable_under_any_weapon)
{
    Diagnostics diagnostics = {0};
    Content *content = content_open(NULL, NULL, 0, &diagnostics);
    assert_non_null(content);
    Scene *scene = scene_open(RANGE, .tables = DUMMY);
    const Tables *tables = scene->world->tables;
    Gauge gauge = {content_load_art(content, scene->level, tables, &diagnostics),
                   calloc((size_t)tables->sprite_count, sizeof(Sprite *)),
                   .target = tables->actors[scene_actor(scene, "dummy")].sprite,
                   .renderer = renderer_create(RENDERER_FAST, 1),
                   .pictures = {image_create(WIDTH, HEIGHT), image_create(WIDTH, HEIGHT)}};
    memcpy(gauge.sprites, art_for_renderer(gauge.art)->sprites,
           (size_t)tables->sprite_count * sizeof(Sprite *));
    gauge.greys[0] = outline_of(gauge.sprites[gauge.target], DARK);
    gauge.greys[1] = outline_of(gauge.sprites[gauge.target], LIGHT);
    int32_t worst = 100;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        worst = int_min(worst, measure(&gauge, weapon, (TicCommand){.buttons = BUTTON_FIRE}));
        worst = int_min(worst, measure(&gauge, weapon, (TicCommand){.buttons = BUTTON_ALT}));
    }
    for (int32_t i = 0; i < 2; i++) {
        sprite_free(gauge.greys[i]);
        image_free(&gauge.pictures[i]);
    }
    renderer_free(gauge.renderer);
    free(gauge.sprites);
    art_free(gauge.art);
    scene_close(scene);
    content_close(content);
    diagnostics_free(&diagnostics);
    assert_between(worst, 70, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_of_a_target_at_four_cells_stays_recognisable_under_any_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
