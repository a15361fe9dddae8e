/* A typed map with art that tests can recognise, and pictures of it.
 *
 * A texture's name says what it looks like: six hex digits for a plain colour, `ramp` (red grows
 * rightward and green downward), `bars` (white, with holes in its left half), `glow`, `blink` (red,
 * then green), `sky` (blue, with the ramp's red) or anything else for mottled bricks, which are 512
 * texels a side if it ends in `_fine`. A switch turns green. Every thing is a block 32 units wide
 * and 48 high: see FILM_VIEW_BLUE. The weapon is yellow. Cracks are cyan, and cover one, two or
 * three quarters of a wall. With `ambient = ffffff`, colours reach the picture unchanged. */
#pragma once

#include "cinderhold/render/renderer.h"
#include "support/scene.h"
#include "support/test.h"

/* A thing's left half is red 200 and its right half red 100, and its blue is this times its view,
 * from 1 to 8. Views 6 to 8 are mirrored. */
enum { FILM_VIEW_BLUE = 30, FILM_WIDTH = 320, FILM_HEIGHT = 180, FILM_TEXTURES_MAX = 48 };

/* Every form but the reference. Where the processor lacks one, the next stands in for it. */
static const RendererKind FAST_KINDS[] = {RENDERER_FAST, RENDERER_AVX2, RENDERER_PORTABLE};

#define FILM_UNSHADED "[map]\nformat = 1\nambient = ffffff\n"

typedef struct {
    Scene *scene;
    World *world;
    LevelVisuals *visuals;
    Renderer *renderer; /* the fast one, on one thread */
    Image image;        /* the last picture */

    LevelArt art;
    Sprite *thing, *weapon;
    Texture *textures[FILM_TEXTURES_MAX];
    const char *texture_names[FILM_TEXTURES_MAX];
    int32_t texture_count;
    Arena arena;
} Film;

#define film_open(...) film_create(scene_open(__VA_ARGS__))

/* Takes over the scene. */
NEVER_NULL Film *film_create(Scene *scene);
void film_close(Film *film);

/* Player 1 repeats the command, and the visuals follows. */
void film_run(Film *film, int32_t tics, TicCommand command);

/* Player 1's, FILM_WIDTH by FILM_HEIGHT, with no weapon; or from elsewhere. */
View film_view(const Film *film);
View film_view_from(const Film *film, double x, double y, double degrees);

/* Into `image`, which is made to fit the viewport. */
void film_draw(Film *film, View view);
void film_draw_with(Film *film, Renderer *renderer, View view);

typedef struct {
    int32_t r, g, b;
} Channels;

Channels film_pixel(const Film *film, int32_t x, int32_t y);

/* The pixel at which a point in the world appears. */
Channels film_pixel_at(const Film *film, View view, double x, double y, double height);

/* How many pixels of the last picture are within 8 levels of a colour. */
int32_t film_count(const Film *film, Pixel colour);

/* A copy of the last picture. */
Image film_keep(const Film *film);

/* How many pixels differ by more than `levels` in some channel. */
int32_t pixels_apart(const Image *a, const Image *b, int32_t levels);

#define assert_colour(channels, red, green, blue)                                                  \
    do {                                                                                           \
        const Channels seen = (channels);                                                          \
        assert_near(seen.r, red, 6);                                                               \
        assert_near(seen.g, green, 6);                                                             \
        assert_near(seen.b, blue, 6);                                                              \
    } while (0)
