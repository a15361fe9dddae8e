/* A short cut for rays: they pass steps that would alter no pixel, and leap over whole tracts of
 * them. The reference renderer does without it, and sees the same. */
#include "scene/dda.h"

_Static_assert((int)TRACT_BITS_MIN == BLOCK_BITS, "the smallest tract is reached as one block");

/* A ray's way over ground that needs no edge. */
typedef struct {
    float eye, lowest, highest; /* how steeply the last open rows look up */
    const Sky *sky;
    float sky_top;
    bool floor_changed, ceiling_changed;
} Passage;

/* How steeply the rows look up that a floor must stay under, and a roof over, to need no edge. */
typedef struct {
    float under, over, roof;
} Bounds;

/* A floor or ceiling needs no edge where it alters no pixel, or where it is even and leaves some
 * row open. The most that can rise into a sky counts as an even ceiling. */
static ALWAYS_INLINE Bounds bounds_of(const Passage *passage, Tract ground)
{
    const bool sky = passage->sky != NULL;
    return (Bounds){ground.even_floor ? passage->highest : passage->lowest,
                    ground.even_ceiling || sky ? passage->lowest : passage->highest,
                    sky ? passage->sky_top : ground.ceiling};
}

static ALWAYS_INLINE bool can_pass(const Passage *passage, Tract ground, float depth)
{
    const Bounds bounds = bounds_of(passage, ground);
    return ground.floor <= passage->eye + bounds.under * depth &&
           bounds.roof >= passage->eye + bounds.over * depth;
}

/* The depth at which ground that it can pass now stops being so. */
static ALWAYS_INLINE float passable_until(const Passage *passage, Tract ground)
{
    const Bounds bounds = bounds_of(passage, ground);
    return float_min(bounds.under < 0 ? (ground.floor - passage->eye) / bounds.under : INFINITY,
                     bounds.over > 0 ? (bounds.roof - passage->eye) / bounds.over : INFINITY);
}

static ALWAYS_INLINE void note_changes(Passage *passage, Tract ground)
{
    passage->floor_changed |= !ground.even_floor;
    passage->ceiling_changed |= !ground.even_ceiling;
}

/* Moves on as far as it can pass within the tract round it. Returns false if that is no way at all.
 */
static ALWAYS_INLINE bool leap_tract(const Scene *scene, Dda *dda, Passage *passage, int32_t bits,
                                     bool far)
{
    const Tract *own = tract_at(&scene->visuals->tracts, bits, dda->x, dda->y);
    /* Near ground that shows has each cell noted, for its light. */
    const Tract tract = {own->floor, own->ceiling, own->open, own->even_floor && far,
                         own->even_ceiling && far};
    if (!tract.open || !can_pass(passage, tract, dda->entered)) {
        return false;
    }
    const int32_t mask = (1 << bits) - 1;
    const Point exits = dda_exits(dda, dda->step_x < 0 ? dda->x & ~mask : dda->x | mask,
                                  dda->step_y < 0 ? dda->y & ~mask : dda->y | mask);
    const float leaves = float_min(float_min(exits.x, exits.y), passable_until(passage, tract));
    /* A little short, lest rounding carry it off its path. */
    const int32_t x = (int32_t)(scene->lens.x + dda->ray.x * leaves - 0.01F * (float)dda->step_x);
    const int32_t y = (int32_t)(scene->lens.y + dda->ray.y * leaves - 0.01F * (float)dda->step_y);
    dda_place(dda, (x - dda->x) * dda->step_x > 0 ? x : dda->x,
              (y - dda->y) * dda->step_y > 0 ? y : dda->y);
    note_changes(passage, *own);
    return true;
}

/* Near the camera it leaps a block at a time. Far off, it tries a larger tract after each leap. */
static ALWAYS_INLINE void leap(Ray *ray, Dda *dda, Passage *passage)
{
    if (dda->entered <= ray->far) {
        leap_tract(ray->scene, dda, passage, BLOCK_BITS, false);
        reach_cell(ray->scene, dda->x, dda->y);
        return;
    }
    int32_t bits = ray->tract_bits;
    while (bits > TRACT_BITS_MIN &&
           !tract_at(&ray->scene->visuals->tracts, bits, dda->x, dda->y)->open) {
        bits--;
    }
    bits += leap_tract(ray->scene, dda, passage, bits, true) ? 2 : -1;
    ray->tract_bits = int_clamp(bits, TRACT_BITS_MIN, TRACT_BITS_MAX);
}

/* With no step behind it to answer for them, it may pass no changes. */
static Passage begin_passage(const Ray *ray, const Edge *step, const Sky *sky)
{
    const Lens *lens = &ray->scene->lens;
    const float bottom = (float)first_pixel(ray->bottom.row, lens->height) - 0.45F;
    const float top = (float)first_pixel(ray->top.row, lens->height) + 0.45F;
    return (Passage){lens->eye, step != NULL ? (lens->horizon - bottom) / lens->focal : -1e30F,
                     step != NULL ? (lens->horizon - top) / lens->focal : 1e30F, sky,
                     cells_of_fixed(ray->scene->world->grid.sky_top)};
}

void ray_pass_open_ground(Ray *ray, CellIndex cell)
{
    Scene *scene = ray->scene;
    const Grid *grid = &scene->world->grid;
    const Sky *const *skies = scene->visuals->skies;
    Edge *last = ray->hits.count > 0 ? &scene->edges[scene->edge_count - 1] : NULL;
    Edge *step = last != NULL && last->kind == EDGE_STEP ? last : NULL;
    Passage passage = begin_passage(ray, step, skies[grid->level->cells[cell]]);
    const CellIndex first = cell;
    Dda dda = ray->dda;
    for (; grid_contains(grid, dda.x, dda.y); dda_step(&dda)) {
        const CellIndex next = dda.y * grid->width + dda.x;
        const Opening near = grid->openings[cell];
        const Opening far = grid->openings[next];
        const Tract both = {cells_of_fixed(int_max(near.floor, far.floor)),
                            cells_of_fixed(int_min(near.ceiling, far.ceiling)), true,
                            near.floor == far.floor, near.ceiling == far.ceiling};
        if (!can_pass(&passage, both, dda.entered) || !is_bare(grid, next) ||
            skies[grid->level->cells[next]] != passage.sky) {
            break;
        }
        note_changes(&passage, both);
        leap(ray, &dda, &passage);
        cell = dda.y * grid->width + dda.x;
    }
    if (cell != first) {
        ray->sector = sector_now(grid, cell % grid->width, cell / grid->width, HALF_WEST, 1);
        ray->dda = dda;
    }
    const bool changed = passage.floor_changed || passage.ceiling_changed;
    if (changed) {
        ray_sign(ray, (uint64_t)ray->hits.first); /* so that no other shares it */
    }
    if (changed && step != NULL) {
        /* What showed up to that step must not be drawn at the height that follows. */
        step->ends_floor |= passage.floor_changed;
        step->ends_ceiling |= passage.ceiling_changed;
        step->hides_steps = true;
    }
}
