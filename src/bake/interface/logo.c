/* The game's name and its mark, in cast iron that has not yet cooled. */
#include "interface/interface.h"
#include "relief/fittings.h"

typedef struct {
    float cold_y, hot_y; /* seams open wider from the one to the other */
} Casting;

static void open_seams(Texel *t, float x, float y, const void *context)
{
    const Casting *casting = context;
    if (t->surface != S_STEEL) {
        return;
    }
    float wander = fbm(V(x / 22, y / 22, 0));
    float heat = ease(casting->cold_y, casting->hot_y, y + 150 * (fbm(V(x / 70, y / 70, 5)) - .5f));
    float edge =
        pattern_cell(x * .37f + 7 * wander, y * .37f + 7 * fbm(V(x / 22, y / 22, 9)), 7, 7, 1, 2)
            .edge /
        .37f;
    float inside = 4.2f * heat - 1.3f - edge;
    t->height += 1.6f * fbm(V(x / 7, y / 7, 3)) - 2.5f * ease(-3, 0, inside) * ease(0, .3f, heat);
    t->tone = 1.4f - .7f * ease(casting->cold_y, casting->hot_y, y);
    if (inside > 0) {
        t->surface = S_LAVA_GLOW;
        t->tone = .45f + .2f * inside;
    }
}

static void cast(Relief *r, Mark letters)
{
    Mark mould = letters;
    mould.radius += 9;
    mould.surface = S_SOOT;
    mould.top = 2;
    relief_mark(r, mould);
    mould.radius -= 5;
    mould.surface = S_LAVA_GLOW;
    mould.bevel = 2.5f;
    mould.tone = .9f;
    relief_mark(r, mould);
    letters.surface = S_STEEL;
    letters.top = 12;
    letters.bevel = 8;
    relief_mark(r, letters);
}

void bake_logo(Bake *bake)
{
    Relief r = relief_create(1200, 250, false);
    Strokes name = strokes_from_text("CINDERHOLD", 4.15f);
    SLAB(&r, 30, 212, 1140, 30, 6, S_IRON, .corner = 12, .bevel = 5, .tone = .8f);
    SLAB(&r, 90, 223, 1020, 8, 3, S_LAVA_GLOW, .corner = 3, .bevel = 2);
    for (int i = 0; i < 2; i++) {
        fit_bolt(&r, 54 + i * 18, 227, S_BRASS);
        fit_bolt(&r, 1146 - i * 18, 227, S_BRASS);
    }
    cast(&r, (Mark){FIGURE_STROKES, 600, 108, 12.1f, 14.6f, .radius = 15.5f, .strokes = &name});
    relief_shade(&r, open_seams, &(Casting){30, 200});
    interface_save(bake, &r);
}

void bake_window_icon(Bake *bake)
{
    Relief r = relief_create(256, 256, false);
    Strokes initial = strokes_from_list("8,8 8,8.2 6.2,10 2,10 0,8 0,2 2,0 6.2,0 8,1.8 8,2");
    POLYGON(&r, 128, 128, 126, 8, 2, S_SOOT);
    POLYGON(&r, 128, 128, 123, 8, 12, S_IRON, .bevel = 8, .tone = 1.1f);
    POLYGON(&r, 128, 128, 104, 8, 3, S_SOOT, .bevel = 4);
    for (int i = 0; i < 8; i++) {
        float angle = (i + .5f) * PI / 4;
        DISC(&r, 128 + 120 * cosf(angle), 128 + 120 * sinf(angle), 5.5f, 12, S_BRASS, .dome = 4);
    }
    LINES(&r, 128, 128, &initial, 12, 23, 5, S_LAVA_GLOW, .bevel = 9, .tone = 1.1f);
    interface_save(bake, &r);
}
