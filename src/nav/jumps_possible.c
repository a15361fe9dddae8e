/* Every running fall that might be made. A body flies at top speed along both axes at once, turns
 * at will, and minds neither doors nor ceilings. It may land on a barrel and set off again. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

/* Running forward and sideways gives a little less than the first. Only a blow gives more. */
enum { OWN_SPEED_MAX = 22 * FIXED_UNIT };

/* What may be spent on following each zone's own falls from barrel to barrel. After that, one that
 * anyone can land on is taken to be open to all who stand beside it, which is followed only once.
 */
enum { PERCHING_EFFORT = 2 * 1000 * 1000, ANY_ZONE = INT32_MAX - 1 };

typedef struct {
    uint32_t flight; /* the last that came over it */
    bool reached, listed;
    HeightRange perch; /* the tops of the bodies that stand here; empty if there are none */
    ZoneId perched_from, linked_from; /* one more than the zone that last did so */
    Fixed perched_z;
} Column;

typedef struct {
    Builder *builder;
    Puzzle *puzzle;
    Fixed speed;
    int32_t rising_tics; /* of the flight under way, before it begins to fall */
    Column *columns;     /* by patch */
    IntList reached, flown, ledges;
    IntList perches; /* a patch and a height by turns, from which it has yet to set off */
    uint32_t flight;
    int64_t perching_spent;
} Airspace;

static void reach(Airspace *air, PatchId patch)
{
    if (patch != NONE && !air->columns[patch].reached) {
        air->columns[patch].reached = true;
        int_list_add(&air->reached, patch);
    }
}

/* A blow or a boot can move it wherever a player could walk or fall from there. */
static void add_perch(Airspace *air, const Thing *thing)
{
    const Puzzle *puzzle = air->puzzle;
    const CellRange cells = grid_clip(air->builder->grid, cells_under(thing_box(thing)));
    const Fixed height = thing_actor(air->builder->world, thing)->body_height;
    IntList *patches = &air->flown;
    patches->count = 0;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            FOR_EACH_PATCH (patch, puzzle, y * puzzle->width + x) {
                HeightRange *perch = &air->columns[patch].perch;
                perch->top = int_max(perch->top, thing->z + height);
                int_list_add(patches, patch);
            }
        }
    }
    for (int32_t i = 0; i < patches->count && builder_spend(air->builder, 2); i++) {
        const PatchId patch = patches->items[i];
        const Surface *own = &puzzle->patches[patch].surface;
        HeightRange *perch = &air->columns[patch].perch;
        if (perch->bottom > own->lowest + height || perch->top < own->floor + height) {
            *perch = (HeightRange){int_min(perch->bottom, own->lowest + height),
                                   int_max(perch->top, own->floor + height)};
            FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
                int_list_add(patches, puzzle->patch_links.items[at]);
            }
        }
    }
}

/* Whether the tables give a player who has picked up nothing more than the usual speed. */
static bool starts_swift(const Tables *tables)
{
    bool swift =
        tables->speeds.run > 100 || tables->speeds.strafe > 100 || tables->speeds.walk > 200;
    for (WeaponId weapon = NONE; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = weapon == NONE ? &tables->kick : &tables->weapons[weapon];
        for (int32_t i = 0; i < def->frame_count && (weapon == NONE || def->starting); i++) {
            swift |= action_is(&tables->frames[def->first_frame + i].action, "lunge");
        }
    }
    return swift;
}

static void survey_things(Airspace *air)
{
    const World *world = air->builder->world;
    air->speed = starts_swift(world->tables) ? SPEED_MAX : air->speed;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorDef *def = &world->tables->actors[int_max(world->placed_actors[i], 0)];
        if (def->player == 0 && ((def->flags & ACTOR_SHOOTABLE) || def->gift.weapon != NONE)) {
            air->speed = SPEED_MAX;
        }
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const ActorDef *def = thing_actor(world, thing);
        const bool is_body = thing->player == NONE && (thing->flags & THING_SHOOTABLE);

        if (is_body && (thing->flags & THING_SOLID) && !actor_walks(def)) {
            add_perch(air, thing);
            /* It has been cut out of the ground, though it can be passed over. */
            air->puzzle->incomplete |= air->builder->is_fixture[thing->actor];
        }
    }
}

/* A conveyor adds its own speed to the last step on it. */
static void survey_belts(Airspace *air)
{
    const Level *level = air->builder->grid->level;
    Fixed fastest = 0;
    for (int32_t i = 0; i < level->style_count; i++) {
        fastest = int_max(fastest, belt_speed(&level->styles[i]));
    }
    air->speed += fastest;
}

/* The highest that the feet can be on coming over a patch. */
static Fixed height_over(const Airspace *air, Box from, Fixed z, PatchId patch)
{
    const Box common = box_common(from, air->puzzle->patches[patch].shape.box);
    const Fixed distance = int_max(common.min.x - common.max.x, common.min.y - common.max.y);
    const int32_t tics =
        int_clamp(int_max(distance - 1, 0) / air->speed - air->rising_tics, 0, 256);
    return z - tics * (tics + 1) / 2 * GRAVITY;
}

static void link_to(Airspace *air, PatchId ledge, PatchId patch)
{
    const ZoneId from = air->puzzle->patches[ledge].zone;
    Column *sample = &air->columns[puzzle_zone_of(air->puzzle, patch)->sample];
    reach(air, patch);
    if (air->puzzle->patches[patch].zone != from && sample->linked_from != from + 1) {
        sample->linked_from = from + 1;
        builder_add_drop(air->builder, (Drop){ledge, patch, true});
        air->builder->effort -= 32;
    }
}

static void pass_over(Airspace *air, PatchId ledge, PatchId patch, Fixed z)
{
    const ZoneId from =
        air->perching_spent > PERCHING_EFFORT ? ANY_ZONE : air->puzzle->patches[ledge].zone;
    const Fixed top = air->columns[patch].perch.top;
    const Fixed perch = from == ANY_ZONE ? top : int_min(z, top);
    Column *column = &air->columns[patch];
    column->flight = air->flight;
    int_list_add(&air->flown, patch);
    air->puzzle->tops[patch] = int_max(air->puzzle->tops[patch], z);
    if (z >= column->perch.bottom &&
        (column->perched_from != from + 1 || perch > column->perched_z)) {
        column->perched_from = from + 1;
        column->perched_z = perch;
        int_list_add(&air->perches, patch);
        int_list_add(&air->perches, perch);
    }
}

/* From `start` at height `z`, having left the ground at `ledge`. What a body could also walk into
 * from the patch before it needs no link. */
static void fly(Airspace *air, PatchId ledge, PatchId start, Fixed z)
{
    const Puzzle *puzzle = air->puzzle;
    const Box from = puzzle->patches[start].shape.box;
    air->flown.count = 0;
    air->columns[start].flight = ++air->flight;
    int_list_add(&air->flown, start);
    for (int32_t i = 0; i < air->flown.count && builder_spend(air->builder, 4); i++) {
        const PatchId own = air->flown.items[i];
        for (int32_t climbs = 0; climbs < 2; climbs++) {
            const Lists *lists = climbs ? &air->builder->climbs : &puzzle->patch_links;
            FOR_EACH_IN_LIST (at, *lists, own) {
                const PatchId next = lists->items[at];
                const Fixed floor = puzzle->patches[next].surface.lowest;
                const Fixed feet = height_over(air, from, z, next);
                /* A gap that is crossed within one tic is not fallen into at all. */
                const bool steps = start == ledge && air->rising_tics == 0 && feet == z &&
                                   floor <= z + STEP_HEIGHT;
                if ((floor <= feet || steps) &&
                    (climbs || puzzle_zone_of(puzzle, own)->pad != NONE)) {
                    link_to(air, ledge, next);
                }
                if (floor < feet && air->columns[next].flight != air->flight) {
                    pass_over(air, ledge, next, feet);
                }
            }
        }
    }
}

static Fixed highest_floor(const Puzzle *puzzle, const Surface *surface)
{
    return int_clamp(surface->ceiling - puzzle->tallness, surface->lowest, surface->floor);
}

/* It is taken to be at the top of its rise all the while that it rises. */
static void fly_from_vent(Airspace *air, PatchId vent)
{
    const Patch *own = &air->puzzle->patches[vent];
    air->rising_tics = own->launch / GRAVITY + 2;
    const Fixed peak = own->surface.floor + (own->launch + GRAVITY) * air->rising_tics / 2;
    air->puzzle->tops[vent] = int_max(air->puzzle->tops[vent], peak);
    fly(air, vent, vent, peak);
    air->rising_tics = 0;
}

/* Whether a body on a perch at `z` could as well be on one in each patch round this. The flights
 * from those then do all that one from here would. */
static bool is_among_perches(const Airspace *air, PatchId patch, Fixed z)
{
    const Puzzle *puzzle = air->puzzle;
    const Lists *climbs = &air->builder->climbs;
    bool among = climbs->starts[patch] == climbs->starts[patch + 1] &&
                 puzzle_zone_of(puzzle, patch)->pad == NONE;
    FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
        const HeightRange perch = air->columns[puzzle->patch_links.items[at]].perch;
        among &= perch.bottom <= z && z <= perch.top;
    }
    return among;
}

static void fly_from_perches(Airspace *air, PatchId ledge)
{
    const Lists *links = &air->puzzle->patch_links;
    while (air->perches.count > 0) {
        air->perches.count -= 2;
        const PatchId patch = air->perches.items[air->perches.count];
        const Fixed z = air->perches.items[air->perches.count + 1];
        air->flown.count = 0;
        if (z < air->columns[patch].perched_z || !builder_spend(air->builder, 2)) {
            continue;
        }
        const int64_t effort = air->builder->effort;
        if (is_among_perches(air, patch, z)) {
            FOR_EACH_IN_LIST (at, *links, patch) {
                pass_over(air, ledge, links->items[at], z);
            }
        } else if (air->perching_spent > PERCHING_EFFORT) {
            reach(air, patch);
            fly(air, patch, patch, z);
        } else {
            fly(air, ledge, patch, z);
        }
        air->perching_spent += 2 + effort - air->builder->effort;
    }
}

static void list_ledge(Airspace *air, PatchId patch)
{
    if (!air->columns[patch].listed) {
        air->columns[patch].listed = true;
        int_list_add(&air->ledges, patch);
    }
}

/* A zone at a time, since a column remembers only the last that perched on it. */
static void fly_from_zone(Airspace *air, PatchId first)
{
    const Puzzle *puzzle = air->puzzle;
    air->ledges.count = 0;
    list_ledge(air, first);
    for (int32_t i = 0; i < air->ledges.count; i++) {
        const PatchId ledge = air->ledges.items[i];
        FOR_EACH_IN_LIST (at, puzzle->patch_links, ledge) {
            const PatchId next = puzzle->patch_links.items[at];
            reach(air, next);
            if (puzzle->patches[next].zone == puzzle->patches[ledge].zone) {
                list_ledge(air, next);
            }
        }
        reach(air, puzzle_zone_of(puzzle, ledge)->leads);
        fly(air, ledge, ledge, highest_floor(puzzle, &puzzle->patches[ledge].surface));
        if (puzzle->patches[ledge].launch > 0) {
            fly_from_vent(air, ledge);
        }
        fly_from_perches(air, ledge);
    }
}

void jumps_find_possible(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    Airspace air = {builder, puzzle, OWN_SPEED_MAX, 0,
                    memory_alloc((size_t)puzzle->patch_count, sizeof(Column))};
    puzzle->tops = memory_alloc((size_t)puzzle->patch_count, sizeof(Fixed));
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        puzzle->tops[patch] = highest_floor(puzzle, &puzzle->patches[patch].surface);
        air.columns[patch].perch = (HeightRange){INT32_MAX, INT32_MIN};
    }
    survey_things(&air);
    survey_belts(&air);
    reach(&air, puzzle->start);
    for (int32_t i = 0; i < air.reached.count; i++) {
        fly_from_zone(&air, air.reached.items[i]);
    }
    free(air.columns);
    free(air.reached.items);
    free(air.flown.items);
    free(air.ledges.items);
    free(air.perches.items);
}
