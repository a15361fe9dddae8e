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
    return thing->placement != NONE && !world->level->things[thing->placement].hidden &&
           !(def->flags & passing) && def->rise == 0 &&
           !(actor_first_frame(world->tables, def)->may & (FATE_VANISHES | FATE_DIES));
}

static Tag tag_of(const World *world, const Thing *thing)
{
    return thing->placement != NONE ? world->level->things[thing->placement].tag : 0;
}

Colour thing_switched_light(const World *world, const Thing *thing)
{
    return grid_light(&world->grid, tag_of(world, thing), 0);
}

static Lamp lamp_in_sector(const Grid *grid, Sector sector, Glow glow, Point at, float height)
{
    const float top = grid->flat ? sector.floor + lit_height(&sector) : sector.ceiling;
    height += cells_of_fixed(glow.height);
    if (!sector.wall) {
        height = float_clamp(height, sector.floor + 0.2F, top - 0.2F);
    }
    return (Lamp){at, height, float_clamp(cells_of_fixed(glow.reach), 0.1F, LAMP_REACH_MAX),
                  lamp_colour(rgb_of_pixel(glow.colour), LAMP_STRENGTH)};
}

Lamp lamp_of_glow(const Grid *grid, Glow glow, Point at, float height)
{
    return lamp_in_sector(grid, sector_under(grid, at, 1), glow, at, height);
}

static Lamp fixed_lamp_now(const Grid *grid, const FixedLamp *own)
{
    const Point at = own->lamp.at;
    const Sector sector = sector_at_rest(grid, (int32_t)at.x, (int32_t)at.y, half_at(grid, at));
    Glow glow = own->glow;
    glow.colour = grid_light(grid, own->tag, glow.colour);
    return lamp_in_sector(grid, sector, glow, at,
                          (own->hangs ? sector.ceiling : sector.floor) + own->offset);
}

static FixedLamp fixed_lamp_of(const World *world, const Thing *thing)
{
    const Grid *grid = &world->grid;
    const ActorDef *def = thing_actor(world, thing);
    const Point at = point_of(thing->position);
    const Sector sector = sector_under(grid, at, 1);
    const float height = cells_of_fixed(thing->z);
    const bool hangs = def->flags & ACTOR_HANG;
    const bool rides =
        !sector.wall && grid->changes[sector.source.y * grid->width + sector.source.x];
    const Tag tag = tag_of(world, thing);
    return (FixedLamp){lamp_in_sector(grid, sector, def->light, at, height),
                       def->light,
                       tag,
                       rides || grid_group(grid, tag) != NULL,
                       hangs,
                       height - (hangs ? sector.ceiling : sector.floor)};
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
static Rgb choose_ambient(const Lamps *lamps, const Level *level)
{
    static const Rgb UNLIT = {1.15F, 1.12F, 1.1F};
    static const Rgb LIT = {0.35F, 0.39F, 0.52F};
    if (level->ambient != 0) {
        return rgb_of_pixel(level->ambient);
    }
    float open = 1;
    float lit = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        open += level->styles[level->cells[i]].kind == CELL_FLOOR ? 1.0F : 0;
        lit += lit_area(&lamps->styles[level->cells[i]].middle);
    }
    for (int32_t i = 0; i < lamps->lamp_count; i++) {
        lit += lit_area(&lamps->lamps[i].lamp);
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
            const FixedLamp own = lamps->lamps[--starts[district]] = fixed_lamp_of(world, thing);
            lamps->reach_cells = int_max(lamps->reach_cells, (int32_t)own.lamp.reach + 1);
        }
    }
    lamps->district_starts = starts;
    return starts[districts];
}

void lamps_init(Lamps *lamps, const World *world, const StyleArt *styles)
{
    const Level *level = world->level;
    *lamps = (Lamps){.art = styles,
                     .styles = memory_alloc((size_t)level->style_count, sizeof *lamps->styles),
                     .districts_across = level->width / DISTRICT_CELLS + 1,
                     .districts_down = level->height / DISTRICT_CELLS + 1};
    for (int32_t i = 0; i < level->style_count; i++) {
        lamps->styles[i] = glow_of_style(&level->styles[i], &styles[i]);
        lamps->has_sky |= styles[i].ceiling->sky != NULL;
    }
    lamps->has_sky &= world->grid.flat || !level_is_unshaded(level);
    lamps->lamp_count = file_lamps(lamps, world);
    lamps->ambient = choose_ambient(lamps, level);
    for (int32_t i = 0; i < level->action_count && lamps->switched == NULL; i++) {
        if (level->actions[i].verb == VERB_LIGHT) {
            lamps->switched = memory_alloc(grid_cell_count(&world->grid), sizeof(Colour));
        }
    }
    for (int32_t i = 0; i < world->grid.group_count; i++) {
        lamps_switch(lamps, &world->grid, &world->grid.groups[i]);
    }
}

void lamps_switch(Lamps *lamps, const Grid *grid, const CellGroup *group)
{
    for (int32_t i = 0; i < group->cell_count && lamps->switched != NULL; i++) {
        lamps->switched[grid->group_cells[group->first_cell + i]] = group->light;
    }
}

static Colour switched_at(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    return lamps->switched != NULL && grid_contains(grid, x, y)
               ? lamps->switched[y * grid->width + x]
               : 0;
}

void lamps_free(Lamps *lamps)
{
    free(lamps->styles);
    free(lamps->switched);
    free(lamps->lamps);
    free(lamps->district_starts);
}

/* A lake of slag is brighter than one cell of it, but not in proportion. */
static float share_among_neighbours(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    float count = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Vec2 cell = {x + i % 3 - 1, y + i / 3 - 1};
        const Colour switched = switched_at(lamps, grid, cell.x, cell.y);
        const bool shines = switched != 0
                                ? switched != COLOUR_SET
                                : lamps_glow_at(lamps, grid, cell.x, cell.y)->middle.reach > 0;
        count += shines ? 1.0F : 0;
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

static bool expose_to_cell(const Lamps *lamps, Exposure *exposure, const StyleGlow *glow, int32_t x,
                           int32_t y)
{
    const Grid *grid = exposure->grid;
    const StyleGlow *alike = lamps_glow_at(lamps, grid, x, y);
    const Point centre = {(float)x + 0.5F, (float)y + 0.5F};
    bool any = false;
    const Sector own = sector_at_rest(grid, x, y, HALF_WEST);
    if (glow->middle.reach > 0 && !own.wall && own.floor < own.ceiling) {
        Lamp lamp = glow->middle;
        lamp.height = mounted_height(grid, &own, glow->mount);
        lamp.at = centre;
        lamp.colour = rgb_scale(lamp.colour, share_among_neighbours(lamps, grid, x, y));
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
        const int32_t beside = (lamps_glow_at(lamps, grid, x + out.y, y + out.x) == alike) +
                               (lamps_glow_at(lamps, grid, x - out.y, y - out.x) == alike);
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
            const FixedLamp *own = &lamps->lamps[i];
            if (lamp_reaches(&own->lamp, exposure->x, exposure->y)) {
                const Lamp lamp = own->changes ? fixed_lamp_now(exposure->grid, own) : own->lamp;
                any |= exposure_add_lamp(exposure, &lamp);
            }
        }
    }
    return any;
}

static bool expose_to_cells(const Lamps *lamps, Exposure *exposure)
{
    const Grid *grid = exposure->grid;
    bool any = false;
    for (int32_t y = exposure->y - GLOW_REACH_CELLS; y <= exposure->y + GLOW_REACH_CELLS; y++) {
        for (int32_t x = exposure->x - GLOW_REACH_CELLS; x <= exposure->x + GLOW_REACH_CELLS; x++) {
            const StyleGlow *glow = lamps_glow_at(lamps, grid, x, y);
            const Colour switched = switched_at(lamps, grid, x, y);
            if (switched == 0 && glow->shines) {
                any |= expose_to_cell(lamps, exposure, glow, x, y);
            } else if (switched != 0 && switched != COLOUR_SET) {
                CellStyle style = *level_cell(grid->level, x, y);
                style.light = switched;
                const StyleGlow own = glow_of_style(&style, &lamps->art[glow - lamps->styles]);
                any |= expose_to_cell(lamps, exposure, &own, x, y);
            }
        }
    }
    return any;
}

/* How far the lights are out round the north-west corner of a cell, from 0 to 1. */
static float gloom_at_corner(const Lamps *lamps, const Grid *grid, int32_t x, int32_t y)
{
    float sum = 0;
    float open = 0;
    for (int32_t i = 0; i < 4 && lamps->switched != NULL; i++) {
        if (!(grid_blocks(grid, x - i % 2, y - i / 2) & BLOCK_WALL)) {
            const Colour light = switched_at(lamps, grid, x - i % 2, y - i / 2);
            sum += light != 0 ? float_max(1 - rgb_peak(rgb_of_pixel(light)), 0) : 0;
            open++;
        }
    }
    return sum / float_max(open, 1);
}

bool lamps_expose(const Lamps *lamps, Exposure *exposure)
{
    const Grid *grid = exposure->grid;
    bool any = expose_to_things(lamps, exposure);
    any |= expose_to_cells(lamps, exposure);
    /* Where the lights are put out, the ambient light fails too, though never wholly. */
    const Rgb failed =
        rgb_with_peak(lamps->ambient, float_min(0.6F * rgb_peak(lamps->ambient), 0.27F));
    /* The sky makes up what the ambient light lacks. */
    const float room = float_clamp(1.4F - rgb_luma(lamps->ambient), 0, 1);
    Rgb corners[2][4] = {0};
    if (lamps->has_sky) {
        sky_light(lamps, exposure, corners[0], corners[1]);
    }
    for (int32_t i = 0; i < 8; i++) {
        Rgb *corner = &corners[i / 4][i % 4];
        const float gloom =
            gloom_at_corner(lamps, grid, exposure->x + i % 2, exposure->y + i / 2 % 2);
        any |= rgb_peak(*corner) > 0 || gloom > 0;
        *corner = rgb_add(rgb_mix(lamps->ambient, failed, gloom), rgb_scale(*corner, room));
    }
    exposure_add_ambient(exposure, corners[0], corners[1]);
    if (lamps_glow_at(lamps, grid, exposure->sector.source.x, exposure->sector.source.y)->molten) {
        exposure_limit_floor(exposure);
    }
    return any;
}
