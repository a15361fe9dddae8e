/* What to shoot at to kill a thing or break a wall: the thing where it stands, the places that it
 * will walk to, a barrel beside it, or the wall's faces. */
#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"

static void add_mark(Builder *builder, Mark mark)
{
    Marks *marks = &builder->marks;
    marks->items = memory_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof mark);
    marks->items[marks->count++] = mark;
}

/* The thing, as it would stand there. One that floats might be at any height. */
static Mark mark_of(const Builder *builder, const Thing *thing, Vec2 position)
{
    const ActorDef *def = thing_actor(builder->world, thing);
    const bool in_place = vec2_is_zero(vec2_sub(position, thing->position));
    const Fixed z = in_place ? thing->z : grid_floor_at(&builder->bare, position);
    Mark mark = {position, thing->radius, {z, z + int_max(def->body_height, FIXED_UNIT)}};
    if (builder->puzzle->generous && (def->flags & ACTOR_FLOAT)) {
        mark.span.top = builder->grid->sky_top;
    }
    if (builder_parts(builder, level_source_at(builder->grid->level, position)).any) {
        mark.rides = true;
        mark.span = builder->puzzle->generous ? (HeightRange){0, 2 * HEIGHT_UNITS_MAX * FIXED_UNIT}
                                              : (HeightRange){0, mark.span.top - mark.span.bottom};
    }
    return mark;
}

/* Shooting a barrel beside the thing is as good as shooting the thing. */
static void add_barrel_marks(Builder *builder, const Thing *victim)
{
    const World *world = builder->world;
    const Box reach = box_grown(thing_box(victim), 3 * FIXED_CELL);
    for (ThingQuery near = thing_query_begin(world, reach); thing_query_next(&near);) {
        const Thing *other = near.thing;
        const Fixed distance =
            int_max(vec2_longer_axis(vec2_sub(other->position, victim->position)) - victim->radius,
                    heights_gap(thing_heights(world, other), thing_heights(world, victim)));
        if (builder_spend(builder, 8) && other != victim && thing_alive(other) &&
            actor_blast(world->tables, other->actor) - distance / FIXED_UNIT >= victim->health &&
            (builder->puzzle->generous
                 ? trace_clear_of_walls(builder->grid, other->position, victim->position)
                 : thing_sees(world, other, victim))) {
            add_mark(builder, mark_of(builder, other, other->position));
        }
    }
}

/* A thing that stays on a floor that moves can be shot at any of that floor's heights. */
static void add_standing_marks(Builder *builder, Mark mark)
{
    const Part *floor =
        builder_parts(builder, level_source_at(builder->grid->level, mark.centre)).of[PART_FLOOR];
    if (floor == NULL || builder->puzzle->generous) {
        add_mark(builder, mark);
        return;
    }
    for (EffectId pose = floor->first_pose; pose < floor->first_pose + floor->pose_count; pose++) {
        if (!machinery_pose(&builder->puzzle->machinery, pose)->fleeting) {
            mark.terms = builder_add_term(builder, 0, TERM_NEEDS, pose);
            add_mark(builder, mark);
        }
    }
}

static void add_wall_marks(Builder *builder, Vec2 wall)
{
    enum { BEFORE = FIXED_CELL / 2 + FIXED_UNIT / 2, MARGIN = 2 * FIXED_UNIT };
    const int32_t rail = level_cell(builder->grid->level, wall.x, wall.y)->rail_units;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        const Vec2 point = vec2_add(cell_centre(wall.x, wall.y), vec2_scale(step, BEFORE, 1));
        const Vec2 cell = vec2_add(wall, step);
        if (builder_is_solid(builder, cell.x, cell.y, STOPS_SIGHT)) {
            continue;
        }
        const Fixed floor = grid_floor_at(&builder->bare, point);
        const Fixed top = rail != 0 ? grid_floor_at(&builder->bare, cell_centre(wall.x, wall.y)) +
                                          rail * FIXED_UNIT - floor
                                    : FIXED_CELL;
        if (top > 2 * MARGIN) {
            add_mark(builder, (Mark){point,
                                     FIXED_UNIT / 2,
                                     {MARGIN, top - MARGIN},
                                     step,
                                     true,
                                     builder_pass_cell(builder, 0, cell.x, cell.y)});
        }
    }
}

/* Whoever waits on a teleporter's destination keeps a monster from coming through. */
static bool keeps_it_away(const Builder *builder, const Thing *thing, Vec2 stand)
{
    const Box room = box_around(stand, builder->puzzle->radius + thing->radius + FIXED_CELL / 2);
    bool keeps = false;
    for (ThingQuery near = thing_query_begin(builder->world, room); thing_query_next(&near);) {
        keeps |= (thing_actor(builder->world, near.thing)->flags & ACTOR_TELEPORT_TARGET) != 0;
    }
    return keeps;
}

/* Wherever it can come to the player needs no line of fire. */
static void add_roaming_sites(Builder *builder, const Thing *thing)
{
    const Puzzle *puzzle = builder->puzzle;
    const IntList *cells = &builder->roaming.cells;
    for (int32_t i = 0; i < cells->count; i++) {
        FOR_EACH_PATCH (patch, puzzle, cells->items[i]) {
            int32_t *served = &builder->firing.served[puzzle->patches[patch].zone];
            const Fixed rise = puzzle->patches[patch].surface.lowest -
                               builder->bare.openings[cells->items[i]].floor;
            if (*served == builder->interaction + 1) {
                continue;
            }
            const Vec2 stand = puzzle_patch_centre(puzzle, patch);
            const bool teleports = i >= builder->roaming.home_count;
            if (puzzle->generous ||
                (rise <= STEP_HEIGHT && !(teleports && keeps_it_away(builder, thing, stand)))) {
                *served = builder->interaction + 1;
                builder_add_site(builder, patch, 0, stand, thing->position);
            }
        }
    }
}

/* In play a puzzle is made again and again, so one view of a wide ground will do. */
static bool has_vantage_enough(const Builder *builder)
{
    enum { WIDE_CELLS = 64 };
    const Outlay since = builder->marks.since;
    if (builder->world->tic > 0 && builder->roaming.cells.count > WIDE_CELLS) {
        return !builder->puzzle->generous && builder->puzzle->site_count > since.site_count;
    }
    return builder->effort < BUILDING_EFFORT / 4 * 3 && firing_has_sites_enough(builder, since);
}

static void follow_roamer(Builder *builder)
{
    Marks *marks = &builder->marks;
    if (marks->next_roamed == builder->roaming.cells.count || !builder_spend(builder, FACE_COUNT) ||
        has_vantage_enough(builder)) {
        marks->roamer = NULL;
        return;
    }
    const CellIndex cell = builder->roaming.cells.items[marks->next_roamed++];
    if (roaming_is_by_an_opening(builder, cell) ||
        (roaming_is_by_a_ledge(builder, thing_actor(builder->world, marks->roamer), cell) &&
         marks->ledges_left-- > 0)) {
        add_mark(builder,
                 mark_of(builder, marks->roamer, puzzle_cell_centre(builder->puzzle, cell)));
    }
}

/* Each phase of a boss is shot from the same places as the last, and asks for no less. */
static void repeat_sites(Builder *builder, int32_t first)
{
    const Puzzle *puzzle = builder->puzzle;
    for (int32_t i = first; i < builder->marks.first_site; i++) {
        const Site site = puzzle->sites[i];
        builder_add_site(builder, site.patch, site.terms, site.stand, site.aim);
    }
}

static void take_up_interaction(Builder *builder)
{
    /* A ledge may be long, and the nearest parts of it will do. */
    enum { LEDGE_CELLS_MAX = 12 };
    const Puzzle *puzzle = builder->puzzle;
    Marks *marks = &builder->marks;
    builder->interaction = marks->queue.items[marks->next_queued++];
    builder->site_terms = marks->queue.items[marks->next_queued++];
    const bool walks = marks->queue.items[marks->next_queued++];
    marks->count = marks->next_item = 0;
    const Interaction *interaction = &puzzle->interactions[builder->interaction];
    const Thing *thing = &builder->world->things.slots[interaction->thing.slot];
    const bool repeats = marks->standing == thing && !walks;
    const int32_t first_site = marks->first_site;
    marks->first_site = puzzle->site_count;
    marks->standing = interaction->kind == INTERACTION_KILL && !walks ? thing : NULL;
    if (interaction->kind == INTERACTION_BREAK) {
        add_wall_marks(
            builder, (Vec2){interaction->cell % puzzle->width, interaction->cell / puzzle->width});
    } else if (repeats) {
        repeat_sites(builder, first_site);
    } else if (walks && roaming_find(builder, thing)) {
        add_roaming_sites(builder, thing);
        marks->roamer = thing;
        marks->next_roamed = 0;
        marks->ledges_left = LEDGE_CELLS_MAX;
        marks->since = builder_outlay(builder);
    } else {
        add_standing_marks(builder, mark_of(builder, thing, thing->position));
        if (!(thing_actor(builder->world, thing)->flags & ACTOR_BLAST_PROOF)) {
            add_barrel_marks(builder, thing);
        }
    }
}

void marks_queue(Builder *builder, bool walks)
{
    int_list_add_pair(&builder->marks.queue, builder->interaction, builder->site_terms);
    int_list_add(&builder->marks.queue, walks);
}

bool marks_work(Builder *builder)
{
    Marks *marks = &builder->marks;
    if (firing_look_further(builder)) {
        return true;
    }
    if (marks->next_item < marks->count) {
        firing_begin(builder, marks->items[marks->next_item++]);
    } else if (marks->roamer != NULL) {
        follow_roamer(builder);
    } else if (marks->next_queued < marks->queue.count) {
        take_up_interaction(builder);
    } else {
        return false;
    }
    return true;
}
