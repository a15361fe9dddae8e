#include "light/lamps.h"

#include <stdlib.h>

#include "art/texture.h"
#include "cinderhold/base/memory.h"
#include "light/sky_light.h"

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

Lamp lamp_of_glow(const Grid *grid, Glow glow, Point at, float height)
{
    const Sector sector = sector_under(grid, at, 1);
    const float top = grid->flat ? sector.floor + lit_height(&sector) : sector.ceiling;
    height += cells_of_fixed(glow.height);
    if (!sector.wall) {
        height = float_clamp(height, sector.floor + 0.2F, top - 0.2F);
    }
    return (Lamp){at, height, float_clamp(cells_of_fixed(glow.reach), 0.1F, LAMP_REACH_MAX),
                  lamp_colour(rgb_of_pixel(glow.colour), LAMP_STRENGTH)};
}

static void light_middle(StyleGlow *own, const CellStyle *style, const StyleArt *art)
{
    const bool from_floor = rgb_peak(art->floor->glow) > rgb_peak(art->ceiling->glow);
    const Rgb glow = from_floor ? art->floor->glow : art->ceiling->glow;
    const Rgb colour = style->light != 0 ? rgb_of_pixel(style->light) : glow;
    const float size = style->light != 0 ? 1 : rgb_peak(glow);
    if (rgb_peak(colour) > 0) {
        own->shines = true;
        own->mount = from_floor ? MOUNT_FLOOR : rgb_peak(glow) > 0 ? MOUNT_CEILING : MOUNT_ROOM;
        own->middle.reach = from_floor ? 1.8F + 1.7F * size : 2.2F + 1.6F * size;
        own->middle.colour = lamp_colour(colour, from_floor ? 3.1F : LAMP_STRENGTH);
    }
}

static StyleGlow glow_of_style(const CellStyle *style, const StyleArt *art)
{
    StyleGlow glow = {0};
    const CellKind kind = style->kind;
    const bool walkable = kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT;
    if (walkable || kind == CELL_DOOR || kind == CELL_GRATE) {
        light_middle(&glow, style, art);
        glow.molten = rgb_peak(art->floor->glow) > 0.9F;
    }
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        const Rgb colour = style->light != 0 && !walkable ? rgb_of_pixel(style->light)
                                                          : art->faces[face].lower->glow;
        if (rgb_peak(colour) > 0 && kind != CELL_PUSHWALL && !cell_kind_is_cut(kind)) {
            glow.faces[face] = (Lamp){.reach = 1.5F + 1.5F * rgb_peak(colour),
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
            const Lamp lamp = lamp_of_glow(&world->grid, thing_actor(world, thing)->light,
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
        lamps->styles[i] = glow_of_style(&level->styles[i], &styles[i]);
        lamps->has_sky |= styles[i].ceiling->sky != NULL;
    }
    lamps->has_sky &= world->grid.flat || !level_is_unshaded(level);
    lamps->ambient = choose_ambient(lamps, file_lamps(lamps, world));
}

void lamps_free(Lamps *lamps)
{
    free(lamps->styles);
    free(lamps->lamps);
    free(lamps->district_starts);
}

/* A lake of slag is brighter than one cell of it, but not in proportion. */
static float share_among_neighbours(const Lamps *lamps, int32_t x, int32_t y)
{
    float count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += lamps_glow_at(lamps, x + i % 3 - 1, y + i / 3 - 1)->middle.reach > 0 ? 1.0F : 0;
    }
    return 1 / (0.45F + 0.55F * count);
}

static float mounted_height(const Grid *grid, const Sector *sector, Mount mount)
{
    const float in_room = sector->floor + 0.64F * lit_height(sector);
    if (mount == MOUNT_FLOOR) {
        return float_min(sector->floor + 0.4F, in_room);
    }
    return mount == MOUNT_CEILING && !grid->flat ? float_max(sector->ceiling - 0.72F, in_room)
                                                 : in_room;
}

static bool expose_to_cell(const Lamps *lamps, Exposure *exposure, int32_t x, int32_t y)
{
    const Grid *grid = exposure->grid;
    const StyleGlow *glow = lamps_glow_at(lamps, x, y);
    const Point centre = {(float)x + 0.5F, (float)y + 0.5F};
    bool any = false;
    const Sector own = sector_at_rest(grid, x, y, HALF_WEST);
    if (glow->middle.reach > 0 && !own.wall) {
        Lamp lamp = glow->middle;
        lamp.height = mounted_height(grid, &own, glow->mount);
        lamp.at = centre;
        lamp.colour = rgb_scale(lamp.colour, share_among_neighbours(lamps, x, y));
        any = exposure_add_lamp(exposure, &lamp);
    }
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        const Vec2 out = face_step((Face)face);
        if (glow->faces[face].reach <= 0 || grid_blocks(grid, x + out.x, y + out.y) != 0) {
            continue;
        }
        /* Open ground shines only where its side shows. */
        const float before = sector_at_rest(grid, x + out.x, y + out.y, HALF_WEST).floor;
        const bool upright =
            level_kind(grid->level, x, y) != CELL_FLOOR && grid_blocks(grid, x, y) != 0;
        if (!upright && own.floor <= before) {
            continue;
        }
        /* Likewise for a row of glowing walls. */
        const int32_t beside = (lamps_glow_at(lamps, x + out.y, y + out.x) == glow) +
                               (lamps_glow_at(lamps, x - out.y, y - out.x) == glow);
        Lamp lamp = glow->faces[face];
        lamp.height = before + (upright ? 0.6F : float_min(0.6F * (own.floor - before), 1));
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

bool lamps_expose(const Lamps *lamps, Exposure *exposure)
{
    bool any = expose_to_things(lamps, exposure);
    for (int32_t y = exposure->y - GLOW_REACH_CELLS; y <= exposure->y + GLOW_REACH_CELLS; y++) {
        for (int32_t x = exposure->x - GLOW_REACH_CELLS; x <= exposure->x + GLOW_REACH_CELLS; x++) {
            if (lamps_glow_at(lamps, x, y)->shines) {
                any |= expose_to_cell(lamps, exposure, x, y);
            }
        }
    }
    /* The sky makes up what the ambient light lacks. */
    const float room = float_clamp(1.4F - rgb_luma(lamps->ambient), 0, 1);
    Rgb corners[2][4] = {0};
    if (lamps->has_sky) {
        sky_light(lamps, exposure, corners[0], corners[1]);
    }
    for (int32_t i = 0; i < 8; i++) {
        Rgb *corner = &corners[i / 4][i % 4];
        any |= rgb_peak(*corner) > 0;
        *corner = rgb_add(lamps->ambient, rgb_scale(*corner, room));
    }
    exposure_add_ambient(exposure, corners[0], corners[1]);
    if (lamps_glow_at(lamps, exposure->sector.source.x, exposure->sector.source.y)->molten) {
        exposure_limit_floor(exposure);
    }
    return any;
}
