/* The game's name and its mark, in cast iron that has not yet cooled. */
#include "interface/interface.h"
#include "monsters/colossus/anatomy.h"
#include "relief/fittings.h"
#include "relief/light.h"

typedef struct {
    float cold_y, hot_y; /* seams open wider from the one to the other */
} Casting;

static void open_seams(Texel *t, float x, float y, const void *context)
{
    const Casting *casting = context;
    if (t->surface != S_STEEL) {
        return;
    }
    float face = ease(5, 12, t->height);
    float wander = fbm(V(x / 22, y / 22, 0));
    float heat = ease(casting->cold_y, casting->hot_y, y + 150 * (fbm(V(x / 70, y / 70, 5)) - .5f));
    float edge =
        pattern_cell(x * .37f + 7 * wander, y * .37f + 7 * fbm(V(x / 22, y / 22, 9)), 7, 7, 1, 2)
            .edge /
        .37f;
    float inside = 3 * heat + 16 * powf(heat, 6) - 1.1f - edge;
    t->height += 1.6f * fbm(V(x / 7, y / 7, 3)) - 2.5f * ease(-3, 0, inside) * ease(0, .3f, heat);
    t->tone = 1.35f - .45f * ease(casting->cold_y, casting->hot_y, y);
    if (inside > 0) {
        t->surface = S_LAVA_GLOW;
        t->tone = (.42f + .6f * (1 - expf(-inside / 4))) * lerp(.5f, 1, face);
    }
}

static void cast(Relief *r, Mark letters)
{
    Mark mould = letters;
    mould.radius += 5;
    mould.surface = S_SOOT;
    mould.top = 2;
    relief_mark(r, mould);

    letters.surface = S_STEEL;
    letters.top = 12;
    letters.bevel = 8;
    relief_mark(r, letters);
}

/* Metal that runs from a letter's foot: wide where it leaves, thin as it falls, and then a drop. */
static void pour(Relief *r, float x, float top, float length)
{
    for (int row = 0; row < (length + 6) * RELIEF_FINE; row++) {
        float fallen = (float)row / RELIEF_FINE, past = (fallen - length) / 6;
        float stream = fallen < length ? 2.4f + 14 * expf(-fallen / 7) : 0;
        float half = hi(stream, 4.6f * sqrtf(sat(1 - past * past)));
        for (int column = -half * RELIEF_FINE; column <= half * RELIEF_FINE; column++) {
            Texel *t = relief_texel(r, x * RELIEF_FINE + column, top * RELIEF_FINE + row);
            float across = column / (half * RELIEF_FINE + 1), tone = .9f - .55f * across * across;
            t->tone = t->surface == S_LAVA_GLOW ? hi(t->tone, tone) : tone;
            t->surface = S_LAVA_GLOW;
        }
    }
}

/* The first and last letters are taller, and a bar runs between their feet. */
void bake_logo(Bake *bake)
{
    static const Vec DRIPS[] = {{72, 256, 30},  {108, 256, 14},  {266, 202, 34}, {412, 202, 20},
                                {800, 202, 36}, {1066, 256, 16}, {1118, 256, 32}};
    Relief r = relief_create(1200, 300, false);
    Strokes first = strokes_from_list("6,0 1.5,0 0,1.5 0,8.5 1.5,10 6,10"),
            last = strokes_from_text("D", 0);
    Strokes middle = strokes_from_text("INDERHO", 3.9f), ell = strokes_from_list("0,10 0,0 4.6,0");
    SLAB(&r, 170, 226, 860, 30, 6, S_IRON, .corner = 12, .bevel = 5, .tone = 1.1f);
    SLAB(&r, 230, 237, 740, 8, 3, S_LAVA_GLOW, .corner = 3, .bevel = 2);
    for (int i = 0; i < 2; i++) {
        fit_bolt(&r, 194 + i * 18, 241, S_BRASS);
        fit_bolt(&r, 1006 - i * 18, 241, S_BRASS);
    }
    cast(&r, (Mark){FIGURE_STROKES, 554, 114, 11.8f, 14.6f, .radius = 15.5f, .strokes = &middle});
    cast(&r, (Mark){FIGURE_STROKES, 990, 114, 11.8f, 14.6f, .radius = 15.5f, .strokes = &ell});
    cast(&r, (Mark){FIGURE_STROKES, 88, 141, 15, 19.4f, .radius = 18, .strokes = &first});
    cast(&r, (Mark){FIGURE_STROKES, 1112, 141, 15, 19.4f, .radius = 18, .strokes = &last});
    relief_shade(&r, open_seams, &(Casting){20, 235});
    for (int i = 0; i < COUNT(DRIPS); i++) {
        Vec drip = DRIPS[i];
        pour(&r, drip.x, drip.y - 8, drip.z + 8);
    }
    interface_save(bake, &r, (Backing){1, 12});
}

/* The colossus's skull before a furnace door. */
void bake_window_icon(Bake *bake)
{
    Relief r = relief_create(256, 256, false);
    POLYGON(&r, 128, 128, 127, 8, 2, S_SOOT);
    POLYGON(&r, 128, 128, 123, 8, 3, S_LAVA_GLOW, .bevel = 8, .tone = .5f);
    Picture icon = relief_light(&r, (Weather){0});
    Model *model = bake_model(bake);
    colossus_skull(model, &BLEACHED, &FIRE, 14);
    Picture skull = bake_render(bake, model, (Camera){.pitch = 6, .zoom = 1.8, .soft = true});

    picture_draw(&icon, &skull, 128 - skull.anchor_x, 138 - skull.anchor_y);
    bake_save(bake, &icon);
    picture_free(&skull);
    relief_destroy(&r);
}
