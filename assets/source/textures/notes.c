/* Walls with something to read. Each is pale and has a lamp of its own, to draw the eye. */
#include "textures/recipe.h"

/* Lines of words too small to read, on a sheet that is turned by `slope`. */
static void scrawl(Relief *r, Vec corner, float width, int lines, float slope, SurfaceId ink)
{
    for (int line = 0; line < lines; line++) {
        float end = line == lines - 1 ? width * .6f : width - 5 * hash(line, lines, 1);
        for (int x = 0; x < end - 2;) {
            int next = lo(x + 3 + 8 * hash(x, line, 2), end);
            float y = corner.y + line * 5, left = corner.x - slope * line * 5;
            BAR(r, left + x, y + slope * x, left + next, y + slope * next, .75f, -.1f, ink,
                .over = true, .bevel = .5f, .tone = 1);
            x = next + 4;
        }
    }
}

static void notice_board(Relief *r)
{
    SLAB(r, 20, 26, 88, 76, 7, S_WOOD, .bevel = 2, .tone = 1.1f, .leak = .3f);
    SLAB(r, 25, 31, 78, 66, 5, S_EARTH, .tone = .85f);
    MARK(r, FIGURE_BOX, 88, 54, 12, 16, 5.6f, S_KHAKI, .turn = 9, .bevel = .5f, .tone = 1.1f);
    scrawl(r, V(82, 45, 0), 16, 4, .16f, S_IRON);
    MARK(r, FIGURE_BOX, 89, 83, 10, 9, 5.6f, S_HAZARD, .turn = -7, .bevel = .5f, .tone = 1.1f);
    scrawl(r, V(83, 81, 0), 13, 2, -.12f, S_DARK);
    MARK(r, FIGURE_BOX, 54, 66, 23, 29, 6.6f, S_WHITE, .turn = -4, .bevel = .5f, .tone = 1.4f);
    BAR(r, 38, 49.5f, 58, 48, 1.5f, -.1f, S_RED, .over = true);
    scrawl(r, V(37, 57, 0), 34, 7, -.07f, S_IRON);
    DISC(r, 66, 85, 7, 0, S_KEEP, .over = true, .ring = 1.6f, .tone = .8f);
    DISC(r, 52, 40.5f, 2.4f, 8, S_RED, .dome = 2, .tone = 1.3f);
    DISC(r, 90, 41, 1.8f, 7, S_BRASS, .dome = 2);
    SLAB(r, 42, 15, 44, 13, 11, S_SOOT, .corner = 2);
    BAR(r, 48, 24, 80, 24, 2.4f, 11, S_AMBER_GLOW, .tone = 1.15f);
    SLAB(r, 39, 13, 50, 9, 14, S_IRON, .corner = 3, .bevel = 3);
}

static void note_on(Relief *r, Recipe *wall)
{
    wall(r);
    notice_board(r);
}

VARIANT(steel_note, note_on, recipe_steel_blank)
VARIANT(brick_note, note_on, recipe_brick)
VARIANT(concrete_note, note_on, recipe_dado)

static void tablet(Relief *r)
{
    recipe_crypt(r);
    SLAB(r, 26, 14, 76, 88, 8, S_SLATE, .arch = 30, .bevel = 3, .rough = .2f, .leak = .3f);
    SLAB(r, 32, 20, 64, 78, 10, S_BONE, .arch = 26, .bevel = 2, .rough = .12f, .tone = 1.05f);
    SKULL(r, 64, 36, .85f, 10, S_OLD_BONE, S_GREEN_GLOW, .jawless = true);
    for (int i = 0; i < 18; i++) {
        Strokes rune = recipe_rune((int)(hash(i, 3, 3) * 5.99f));
        LINES(r, 41.5f + i % 6 * 9, 56 + row_of(i, 6) * 15, &rune, 1.15f, .95f, -1.2f, S_SOOT,
              .over = true, .bevel = .8f);
    }
    fit_crack(r, 95, 44, 130, 8, 3);
    SLAB(r, 12, 97, 104, 8, 13, S_STONE_WARM, .rough = .25f, .leak = .5f);
    for (int x = 19; x < TILE; x += 90) {
        recipe_candle(r, x, 95, x < 64 ? 20 : 13);
    }
}

static void plaque(Relief *r)
{
    recipe_forge(r);
    SLAB(r, 13, 25, 102, 74, 7, S_OBSIDIAN, .corner = 9, .bevel = 3, .leak = .3f);
    SLAB(r, 28, 30, 72, 64, 10, S_BRASS, .corner = 5, .bevel = 2, .tone = 1.25f);
    SLAB(r, 32, 34, 64, 56, -.6f, S_KEEP, .over = true, .corner = 5, .ring = 1.4f, .tone = .6f);
    POLYGON(r, 64, 45, 4.5f, 4, 9, S_SOOT, .turn = 45, .ring = 1.8f);
    for (int side = -1; side <= 1; side += 2) {
        BAR(r, 64 + side * 11, 45, 64 + side * 24, 45, 1, 9, S_SOOT);
        BAR(r, 64 + side * 43, 42, 64 + side * 43, 82, 4, 5, S_SOOT);
        BAR(r, 64 + side * 43, 43, 64 + side * 43, 81, 2.2f, 5, S_AMBER_GLOW, .tone = .9f);
    }
    scrawl(r, V(40, 57, 0), 49, 6, 0, S_SOOT);
    fit_corner_rivets(r, 33, 35, 62, 54, S_BRONZE);
}

const Asset NOTE_TEXTURES[] = {
    TEXTURE("note", steel_note, TENDED, recipe_steel_upper),
    TEXTURE("note_brick", brick_note, SOOTY, recipe_brick),
    TEXTURE("note_concrete", concrete_note, STREAKED, recipe_concrete),
    TEXTURE("note_crypt", tablet, DAMP, recipe_ashlar),
    TEXTURE("note_forge", plaque, SOOTY, recipe_wedges),
    {0},
};
