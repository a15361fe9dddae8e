/* The game's name and its mark, in cast iron that has not yet cooled. */
#include "interface/interface.h"
#include "relief/fittings.h"
#include "relief/light.h"
#include "vistas/landmarks.h"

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
    float inside = 3 * heat + 16 * powf(heat, 6) - 1.1f - edge;
    t->height += 1.6f * fbm(V(x / 7, y / 7, 3)) - 2.5f * ease(-3, 0, inside) * ease(0, .3f, heat);
    t->tone = 1.75f - .9f * ease(casting->cold_y, casting->hot_y, y);
    if (inside > 0) {
        t->surface = S_LAVA_GLOW;
        t->tone = .4f + .55f * (1 - expf(-inside / 4));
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

/* The first and last letters are taller, and a bar runs between their feet. */
void bake_logo(Bake *bake)
{
    Relief r = relief_create(1200, 300, false);
    Strokes first = strokes_from_text("C", 0), last = strokes_from_text("D", 0);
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
    interface_save(bake, &r, (Backing){1, 12});
}

/* The colossus's skull before a furnace door. */
void bake_window_icon(Bake *bake)
{
    static const Material BLACKENED = {{0x040306, 0x1c181c, 0x585054, 0xc0b8b0}, .3, 18, 0, 0, .4};
    Relief r = relief_create(256, 256, false);
    POLYGON(&r, 128, 128, 126, 8, 2, S_SOOT);
    POLYGON(&r, 128, 128, 123, 8, 12, S_IRON, .bevel = 6, .tone = 1.2f);
    POLYGON(&r, 128, 128, 109, 8, 3, S_LAVA_GLOW, .bevel = 50, .tone = 1.1f);
    Picture icon = relief_light(&r, (Weather){0});
    Model *model = bake_model(bake);
    colossus_skull(model, &BLACKENED, &FIRE, 14);
    Picture skull = bake_render(bake, model, (Camera){.pitch = 6, .zoom = 1.8, .soft = true});
    picture_draw(&icon, &skull, 128 - skull.anchor_x, 140 - skull.anchor_y);
    bake_picture(bake, &icon, "icon");
    picture_free(&skull);
    picture_free(&icon);
    relief_destroy(&r);
}
