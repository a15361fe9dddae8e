#include "light/lamps.h"

#include <stdlib.h>

#include "art/texture.h"
#include "cinderhold/base/memory.h"

enum { DISTRICT_CELLS = 8 };

#define LAMP_STRENGTH 4.0F

/* A little more saturated than was asked for, since the ambient light will wash it out. */
static Rgb lamp_colour(Rgb colour, float strength)
{
    const float peak = rgb_peak(colour);
    const Rgb deeper = rgb_with_peak(rgb_multiply(colour, colour), peak);
    return rgb_scale(rgb_mix(colour, deeper, 0.4F), strength);
}

bool thing_light_is_fixed(const World *world, const Thing *thing)
{
    const uint32_t passing =
        ACTOR_SHOOTABLE | ACTOR_MONSTER | ACTOR_PICKUP | ACTOR_PROJECTILE | ACTOR_MUZZLE_LIGHT;
    const ActorDef *def = thing_actor(world, thing);
    return thing->placement != NONE && !(def->flags & passing) && def->rise == 0 &&
           !(actor_first_frame(world->tables, def)->may & (FATE_VANISHES | FATE_DIES));
}

Lamp lamp_of_glow(const Level *level, Glow glow, Point at, float height)
{
    const float top = lit_ceiling_height(level) - 0.2F;
    return (Lamp){at, float_clamp(height + cells_of_fixed(glow.height), 0.2F, top),
                  float_clamp(cells_of_fixed(glow.reach), 0.1F, LAMP_REACH_MAX),
                  lamp_colour(rgb_of_pixel(glow.colour), LAMP_STRENGTH)};
}

static Lamp middle_lamp(const Level *level, const CellStyle *style, const StyleArt *art)
{
    const float ceiling = lit_ceiling_height(level);
    const bool from_floor = rgb_peak(art->floor->glow) > rgb_peak(art->ceiling->glow);
    const Rgb glow = from_floor ? art->floor->glow : art->ceiling->glow;
    const Rgb colour = style->light != 0 ? rgb_of_pixel(style->light) : glow;
    if (rgb_peak(colour) <= 0) {
        return (Lamp){0};
    }
    const float size = style->light != 0 ? 1 : rgb_peak(glow);
    if (from_floor) {
        return (Lamp){
            .height = 0.4F, .reach = 1.8F + 1.7F * size, .colour = lamp_colour(colour, 3.1F)};
    }
    return (Lamp){.height = 0.64F * ceiling,
                  .reach = 2.2F + 1.6F * size,
                  .colour = lamp_colour(colour, LAMP_STRENGTH)};
}

static StyleGlow glow_of_style(const Level *level, const CellStyle *style, const StyleArt *art)
{
    StyleGlow glow = {0};
    const bool walkable = style->kind == CELL_FLOOR || style->kind == CELL_TELEPORT;
    if (walkable || style->kind == CELL_DOOR || style->kind == CELL_GRATE) {
        glow.middle = middle_lamp(level, style, art);
        glow.shines = glow.middle.reach > 0;
        glow.molten = rgb_peak(art->floor->glow) > 0.9F;
    }
    for (int32_t face = 0; face < FACE_COUNT && !walkable; face++) {
        const Rgb colour =
            style->light != 0 ? rgb_of_pixel(style->light) : art->faces[face].lower->glow;
        if (rgb_peak(colour) > 0 && style->kind != CELL_PUSHWALL) {
            glow.faces[face] = (Lamp){.height = 0.6F,
                                      .reach = 1.5F + 1.5F * rgb_peak(colour),
                                      .colour = lamp_colour(colour, 2.9F)};
            glow.shines = true;
        }
    }
    if (art->ceiling->sky != NULL) {
        glow.sky = rgb_mix(rgb_with_peak(art->ceiling->sky->mean, 0.95F), rgb_grey(0.7F), 0.4F);
    }
    return glow;
}

/* Roughly how many cells a lamp lights well. */
static float lit_area(const Lamp *lamp)
{
    return lamp->reach * lamp->reach * rgb_peak(lamp->colour) / 1.5F;
}

/* The more of a map its lamps reach, the darker it may be between them. */
static Rgb choose_ambient(const Lamps *lamps, int32_t lamp_count)
{
    static const Rgb UNLIT = {1.15F, 1.12F, 1.1F};
    static const Rgb LIT = {0.35F, 0.39F, 0.52F};
    const Level *level = lamps->level;
    if (level->ambient != 0) {
        return rgb_of_pixel(level->ambient);
    }
    float open = 1;
    float lit = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        open += level->styles[level->cells[i]].kind == CELL_FLOOR ? 1.0F : 0;
        lit += lit_area(&lamps->styles[level->cells[i]].middle);
    }
    for (int32_t i = 0; i < lamp_count; i++) {
        lit += lit_area(&lamps->lamps[i]);
    }
    return rgb_mix(UNLIT, LIT, float_min(lit / open, 1));
}

/* NONE for a thing with no fixed light. */
static int32_t district_of(const Lamps *lamps, const World *world, const Thing *thing)
{
    if (thing_actor(world, thing)->light.colour == 0 || !thing_light_is_fixed(world, thing)) {
        return NONE;
    }
    const int32_t x = fixed_floor(thing->position.x) / DISTRICT_CELLS;
    const int32_t y = fixed_floor(thing->position.y) / DISTRICT_CELLS;
    return int_clamp(y, 0, lamps->districts_down - 1) * lamps->districts_across +
           int_clamp(x, 0, lamps->districts_across - 1);
}

/* A counting sort, which returns the count. */
static int32_t file_lamps(Lamps *lamps, const World *world)
{
    const int32_t districts = lamps->districts_across * lamps->districts_down;
    int32_t *starts = memory_alloc((size_t)districts + 1, sizeof *starts);
    for (int32_t i = 0; i < world->things.count; i++) {
        const int32_t district = district_of(lamps, world, world_thing_at(world, i));
        if (district != NONE) {
            starts[district]++;
        }
    }
    for (int32_t i = 0; i < districts; i++) {
        starts[i + 1] += starts[i];
    }
    lamps->lamps = memory_alloc((size_t)starts[districts] + 1, sizeof *lamps->lamps);
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const int32_t district = district_of(lamps, world, thing);
        if (district != NONE) {
            const Lamp lamp = lamp_of_glow(world->level, thing_actor(world, thing)->light,
                                           point_of(thing->position), cells_of_fixed(thing->z));
            lamps->lamps[--starts[district]] = lamp;
            lamps->reach_cells = int_max(lamps->reach_cells, (int32_t)lamp.reach + 1);
        }
    }
    lamps->district_starts = starts;
    return starts[districts];
}

void lamps_init(Lamps *lamps, const World *world, const StyleArt *styles)
{
    const Level *level = world->level;
    *lamps = (Lamps){.level = level,
                     .styles = memory_alloc((size_t)level->style_count, sizeof *lamps->styles),
                     .districts_across = level->width / DISTRICT_CELLS + 1,
                     .districts_down = level->height / DISTRICT_CELLS + 1};
    for (int32_t i = 0; i < level->style_count; i++) {
        lamps->styles[i] = glow_of_style(level, &level->styles[i], &styles[i]);
    }
    lamps->ambient = choose_ambient(lamps, file_lamps(lamps, world));
}

void lamps_free(Lamps *lamps)
{
    free(lamps->styles);
    free(lamps->lamps);
    free(lamps->district_starts);
}

static const StyleGlow *glow_at(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    static const StyleGlow DARK = {0};
    return grid_contains(grid, x, y) ? &lamps->styles[lamps->level->cells[y * grid->width + x]]
                                     : &DARK;
}

/* A lake of slag is brighter than one cell of it, but not in proportion. */
static float share_among_neighbours(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    float count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += glow_at(lamps, grid, x + i % 3 - 1, y + i / 3 - 1)->middle.reach > 0 ? 1.0F : 0;
    }
    return 1 / (0.45F + 0.55F * count);
}

static bool expose_to_cell(const Lamps *lamps, Exposure *exposure, int32_t x, int32_t y)
{
    const Grid *grid = exposure->grid;
    const StyleGlow *glow = glow_at(lamps, grid, x, y);
    const Point centre = {(float)x + 0.5F, (float)y + 0.5F};
    bool any = false;
    if (glow->middle.reach > 0) {
        Lamp lamp = glow->middle;
        lamp.at = centre;
        lamp.colour = rgb_scale(lamp.colour, share_among_neighbours(lamps, grid, x, y));
        any = exposure_add_lamp(exposure, &lamp);
    }
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        const Vec2 out = face_step((Face)face);
        if (glow->faces[face].reach <= 0 || grid_blocks(grid, x + out.x, y + out.y) != 0) {
            continue;
        }
        /* Likewise for a row of glowing walls. */
        const int32_t beside = (glow_at(lamps, grid, x + out.y, y + out.x) == glow) +
                               (glow_at(lamps, grid, x - out.y, y - out.x) == glow);
        Lamp lamp = glow->faces[face];
        lamp.at = (Point){centre.x + 0.95F * (float)out.x, centre.y + 0.95F * (float)out.y};
        lamp.colour = rgb_scale(lamp.colour, 1 / (1 + 0.4F * (float)beside));
        any |= exposure_add_lamp(exposure, &lamp);
    }
    return any;
}

static bool expose_to_things(const Lamps *lamps, Exposure *exposure)
{
    const int32_t reach = lamps->reach_cells;
    const int32_t west = int_max(exposure->x - reach, 0) / DISTRICT_CELLS;
    const int32_t north = int_max(exposure->y - reach, 0) / DISTRICT_CELLS;
    const int32_t east =
        int_min((exposure->x + reach) / DISTRICT_CELLS, lamps->districts_across - 1);
    const int32_t south =
        int_min((exposure->y + reach) / DISTRICT_CELLS, lamps->districts_down - 1);
    bool any = false;
    for (int32_t y = north; y <= south; y++) {
        const int32_t *starts = &lamps->district_starts[y * lamps->districts_across];
        for (int32_t i = starts[west]; i < starts[east + 1]; i++) {
            any |= exposure_add_lamp(exposure, &lamps->lamps[i]);
        }
    }
    return any;
}

/* The mean over the open cells that meet at the north-west corner of a cell. */
static Rgb sky_at_corner(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    Rgb sum = {0};
    float open = 0;
    for (int32_t i = 0; i < 4; i++) {
        if (!(grid_blocks(grid, x - i % 2, y - i / 2) & BLOCK_WALL)) {
            sum = rgb_add(sum, glow_at(lamps, grid, x - i % 2, y - i / 2)->sky);
            open++;
        }
    }
    return rgb_scale(sum, 1 / float_max(open, 1));
}

bool lamps_expose(const Lamps *lamps, Exposure *exposure)
{
    bool any = expose_to_things(lamps, exposure);
    for (int32_t y = exposure->y - GLOW_REACH_CELLS; y <= exposure->y + GLOW_REACH_CELLS; y++) {
        for (int32_t x = exposure->x - GLOW_REACH_CELLS; x <= exposure->x + GLOW_REACH_CELLS; x++) {
            if (glow_at(lamps, exposure->grid, x, y)->shines) {
                any |= expose_to_cell(lamps, exposure, x, y);
            }
        }
    }
    /* The sky makes up what the ambient light lacks. */
    const float room = float_clamp(1.4F - rgb_luma(lamps->ambient), 0, 1);
    Rgb corners[4];
    for (int32_t i = 0; i < 4; i++) {
        const Rgb sky =
            sky_at_corner(lamps, exposure->grid, exposure->x + i % 2, exposure->y + i / 2);
        corners[i] = rgb_add(lamps->ambient, rgb_scale(sky, room));
        any |= rgb_peak(sky) > 0;
    }
    exposure_add_ambient(exposure, corners);
    if (glow_at(lamps, exposure->grid, exposure->x, exposure->y)->molten) {
        exposure_limit_floor(exposure);
    }
    return any;
}
