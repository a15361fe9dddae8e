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

/* Once so many links have been flown along, places of one zone and height in a cell set off
 * together, from anywhere in it. With each step more, the square in which they do is twice as wide.
 * That only adds falls. */
enum { EXACT_LINKS = 50 * 1000 * 1000, COARSENING_LINKS = 2 * 1000 * 1000, GRAIN_MAX = 8 };

typedef struct {
    ZoneId zone;
    Fixed z, launch; /* the second for a vent */
    uint32_t place;  /* its cell's x and y, bit by bit in turn, so that any square is one run */
    PatchId patch;
} Takeoff;

typedef struct {
    uint32_t flight; /* the last that came over it */
    bool reached, listed;
    HeightRange perch; /* the tops of the bodies that stand here; empty if there are none */
    ZoneId perched_from, linked_from; /* one more than the zone that last did so */
    Fixed perched_z;
} Column;

typedef struct Airspace {
    Builder *builder;
    Puzzle *puzzle;
    Fixed speed;
    int32_t rising_tics; /* of the flight under way, before it begins to fall */
    Column *columns;     /* by patch */
    IntList reached, flown, ledges;
    int32_t next_reached, next_ledge;
    PatchId ledge;   /* from which the perches were come to */
    IntList perches; /* a patch and a height by turns, from which it has yet to set off */
    uint32_t flight;
    int64_t perching_spent;
    int64_t links_flown;
    Takeoff *put_off; /* to be flown together */
    size_t put_off_count, put_off_capacity;
    Takeoff *sorted; /* those whose turn has come */
    size_t sorted_count, next_sorted;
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
        fastest = int_max(fastest, conveyor_speed(&level->styles[i]));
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
        int_list_add_pair(&air->perches, patch, perch);
    }
}

/* Carries the flight under way on from `start`, which lies in `from`. What a body could also walk
 * into from the patch before it needs no link. */
static void fly_on(Airspace *air, PatchId ledge, PatchId start, Box from, Fixed z)
{
    const Puzzle *puzzle = air->puzzle;
    air->flown.count = 0;
    air->columns[start].flight = air->flight;
    int_list_add(&air->flown, start);
    for (int32_t i = 0; i < air->flown.count && builder_spend(air->builder, 4); i++) {
        const PatchId own = air->flown.items[i];
        for (int32_t climbs = 0; climbs < 2; climbs++) {
            const Lists *lists = climbs ? &air->builder->climbs : &puzzle->patch_links;
            air->links_flown += lists->starts[own + 1] - lists->starts[own];
            const bool links = climbs || puzzle_zone_of(puzzle, own)->pad != NONE;
            FOR_EACH_IN_LIST (at, *lists, own) {
                const PatchId next = lists->items[at];
                if (!links && air->columns[next].flight == air->flight) {
                    continue;
                }
                const Fixed floor = puzzle->patches[next].surface.lowest;
                const Fixed feet = height_over(air, from, z, next);
                /* A gap that is crossed within one tic is not fallen into at all. */
                const bool steps = start == ledge && air->rising_tics == 0 && feet == z &&
                                   floor <= z + STEP_HEIGHT;
                if ((floor <= feet || steps) && links) {
                    link_to(air, ledge, next);
                }
                if (floor < feet && air->columns[next].flight != air->flight) {
                    pass_over(air, ledge, next, feet);
                }
            }
        }
    }
}

/* From `start` at height `z`, having left the ground at `ledge`. */
static void fly(Airspace *air, PatchId ledge, PatchId start, Fixed z)
{
    air->flight++;
    fly_on(air, ledge, start, air->puzzle->patches[start].shape.box, z);
}

static Fixed highest_floor(const Puzzle *puzzle, const Surface *surface)
{
    return int_clamp(surface->ceiling - puzzle->tallness, surface->lowest, surface->floor);
}

/* It is taken to be at the top of its rise all the while that it rises. */
static void fly_from_vent(Airspace *air, PatchId vent, Box from)
{
    const Patch *own = &air->puzzle->patches[vent];
    air->rising_tics = own->launch / GRAVITY + 2;
    const Fixed peak = own->surface.floor + (own->launch + GRAVITY) * air->rising_tics / 2;
    air->puzzle->tops[vent] = int_max(air->puzzle->tops[vent], peak);
    fly_on(air, vent, vent, from, peak);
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

static void put_off(Airspace *air, PatchId id, Fixed z, Fixed launch)
{
    const Patch *patch = &air->puzzle->patches[id];
    const Vec2 corner = patch->shape.box.min;
    Takeoff takeoff = {patch->zone, z, launch, 0, id};
    for (uint32_t bit = 0; bit < 15; bit++) {
        takeoff.place |= ((uint32_t)fixed_floor(corner.x) >> bit & 1) << 2 * bit |
                         ((uint32_t)fixed_floor(corner.y) >> bit & 1) << (2 * bit + 1);
    }
    air->put_off = memory_reserve(air->put_off, &air->put_off_capacity, air->put_off_count + 1,
                                  sizeof takeoff);
    air->put_off[air->put_off_count++] = takeoff;
}

static void fly_from_perch(Airspace *air)
{
    const Lists *links = &air->puzzle->patch_links;
    air->perches.count -= 2;
    const PatchId patch = air->perches.items[air->perches.count];
    const Fixed z = air->perches.items[air->perches.count + 1];
    air->flown.count = 0;
    if (z < air->columns[patch].perched_z || !builder_spend(air->builder, 2)) {
        return;
    }
    const int64_t effort = air->builder->effort;
    if (is_among_perches(air, patch, z)) {
        FOR_EACH_IN_LIST (at, *links, patch) {
            pass_over(air, air->ledge, links->items[at], z);
        }
    } else if (air->perching_spent > PERCHING_EFFORT) {
        reach(air, patch);
        if (air->links_flown > EXACT_LINKS) {
            put_off(air, patch, z, 0);
        } else {
            fly(air, patch, patch, z);
        }
    } else {
        fly(air, air->ledge, patch, z);
    }
    air->perching_spent += 2 + effort - air->builder->effort;
}

static void list_ledge(Airspace *air, PatchId patch)
{
    if (!air->columns[patch].listed) {
        air->columns[patch].listed = true;
        int_list_add(&air->ledges, patch);
    }
}

static int compare_takeoffs(const void *left, const void *right)
{
    const Takeoff *a = left;
    const Takeoff *b = right;
    const int64_t gaps[] = {a->zone - b->zone, (int64_t)a->z - b->z, a->launch - b->launch,
                            (int64_t)a->place - b->place, a->patch - b->patch};
    size_t i = 0;
    while (i < COUNT_OF(gaps) - 1 && gaps[i] == 0) {
        i++;
    }
    return (gaps[i] > 0) - (gaps[i] < 0);
}

static bool go_together(const Takeoff *a, const Takeoff *b, int32_t grain)
{
    return a->zone == b->zone && a->z == b->z && a->launch == b->launch &&
           a->place >> 2 * grain == b->place >> 2 * grain;
}

/* Returns how many set off with the first. */
static size_t fly_together(Airspace *air, const Takeoff *takeoffs, size_t count)
{
    const Patch *patches = air->puzzle->patches;
    const int32_t grain =
        int_min((int32_t)((air->links_flown - EXACT_LINKS) / COARSENING_LINKS), GRAIN_MAX);
    Box from = patches[takeoffs->patch].shape.box;
    size_t together = 1;
    for (; together < count && go_together(takeoffs, &takeoffs[together], grain); together++) {
        from = box_including(from, patches[takeoffs[together].patch].shape.box);
    }
    air->flight++;
    for (size_t i = 0; i < together; i++) {
        if (takeoffs->launch > 0) {
            fly_from_vent(air, takeoffs[i].patch, from);
        } else {
            fly_on(air, takeoffs[i].patch, takeoffs[i].patch, from, takeoffs->z);
        }
    }
    air->ledge = takeoffs->patch;
    return together;
}

/* These flights may put off more. */
static void sort_what_was_put_off(Airspace *air)
{
    free(air->sorted);
    air->sorted = air->put_off;
    air->sorted_count = air->put_off_count;
    air->put_off = NULL;
    air->put_off_count = air->put_off_capacity = air->next_sorted = 0;
    qsort(air->sorted, air->sorted_count, sizeof(Takeoff), compare_takeoffs);
}

static void fly_from_ledge(Airspace *air, PatchId ledge)
{
    const Puzzle *puzzle = air->puzzle;
    const Patch *own = &puzzle->patches[ledge];
    FOR_EACH_IN_LIST (at, puzzle->patch_links, ledge) {
        const PatchId next = puzzle->patch_links.items[at];
        reach(air, next);
        if (puzzle->patches[next].zone == own->zone) {
            list_ledge(air, next);
        }
    }
    reach(air, puzzle_zone_of(puzzle, ledge)->leads);
    if (air->links_flown > EXACT_LINKS) {
        put_off(air, ledge, highest_floor(puzzle, &own->surface), 0);
        if (own->launch > 0) {
            put_off(air, ledge, own->surface.floor, own->launch);
        }
        return;
    }
    air->ledge = ledge;
    fly(air, ledge, ledge, highest_floor(puzzle, &own->surface));
    if (own->launch > 0) {
        air->flight++;
        fly_from_vent(air, ledge, own->shape.box);
    }
}

void airspace_create(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    Airspace *air = builder->airspace = memory_alloc(1, sizeof *air);
    *air = (Airspace){builder, puzzle, OWN_SPEED_MAX, 0,
                      memory_alloc((size_t)puzzle->patch_count, sizeof(Column))};
    puzzle->tops = memory_alloc((size_t)puzzle->patch_count, sizeof(Fixed));
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        puzzle->tops[patch] = highest_floor(puzzle, &puzzle->patches[patch].surface);
        air->columns[patch].perch = (HeightRange){INT32_MAX, INT32_MIN};
    }
    survey_things(air);
    survey_belts(air);
    reach(air, puzzle->start);
}

void airspace_free(Builder *builder)
{
    Airspace *air = builder->airspace;
    if (air != NULL) {
        free(air->columns);
        free(air->reached.items);
        free(air->flown.items);
        free(air->ledges.items);
        free(air->perches.items);
        free(air->put_off);
        free(air->sorted);
        free(air);
        builder->airspace = NULL;
    }
}

/* The ledges go a zone at a time, since a column remembers only the last that perched on it. */
bool airspace_fly(Builder *builder)
{
    Airspace *air = builder->airspace;
    if (air == NULL) {
        return false;
    }
    if (air->perches.count > 0) {
        fly_from_perch(air);
    } else if (air->next_ledge < air->ledges.count) {
        fly_from_ledge(air, air->ledges.items[air->next_ledge++]);
    } else if (air->next_sorted < air->sorted_count) {
        air->next_sorted +=
            fly_together(air, &air->sorted[air->next_sorted], air->sorted_count - air->next_sorted);
    } else if (air->next_reached < air->reached.count) {
        list_ledge(air, air->reached.items[air->next_reached++]);
    } else if (air->put_off_count > 0) {
        sort_what_was_put_off(air);
    } else {
        airspace_free(builder);
    }
    return true;
}
