/* From where a thing can be killed: where it stands, or wherever it will walk once it is awake. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"
#include "cinderhold/sim/trace.h"

/* Sight is sampled, so the search for it goes on through this many cells that show nothing. */
enum { BLIND_CELLS_MAX = 3 };

/* A mark among moving floors shows from every pose of a wide ground. For a cautious puzzle, the
 * nearest places will do, and ever fewer of them when there are many such marks. */
static bool has_sites_enough(const Builder *builder, int64_t effort_before, int32_t sites_before)
{
    enum { OF_A_MARK = 3 * 1000 * 1000, AMPLE = BUILDING_EFFORT / 4, HALVINGS_MAX = 8 };
    const int64_t beyond = BUILDING_EFFORT - effort_before - AMPLE;
    const int32_t halvings = int_clamp((int32_t)(beyond / OF_A_MARK), 0, HALVINGS_MAX);
    return !builder->puzzle->generous && builder->puzzle->site_count > sites_before &&
           effort_before - builder->effort > OF_A_MARK >> halvings;
}

Firing firing_create(const Builder *builder)
{
    const Tables *tables = builder->world->tables;
    const size_t area = (size_t)builder->grid->width * (size_t)builder->grid->height;
    Firing firing = {memory_alloc(area, sizeof(int32_t)),
                     memory_alloc((size_t)builder->puzzle->zone_count, sizeof(int32_t)),
                     memory_alloc(area, sizeof(int32_t))};
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        for (int32_t i = 0; i < def->frame_count; i++) {
            const Action *action = &tables->frames[def->first_frame + i].action;
            firing.range = action->id != NONE ? int_max(firing.range, action->range) : firing.range;
        }
    }
    return firing;
}

void firing_free(Firing *firing)
{
    free(firing->cell_marks);
    free(firing->zone_marks);
    free(firing->roam_marks);
    free(firing->queue.items);
    free(firing->roamed.items);
}

/* Monsters open plain doors only, and are sure to pass what moves only if it never shuts. */
static bool monsters_pass(const Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    const Door *door = grid_door(grid, x, y);
    if (builder_parts(builder, (Vec2){x, y}).any ||
        (builder->puzzle->generous && grid_contains(grid, x, y) &&
         grid->changes[y * grid->width + x] != 0)) {
        const Opening least = builder->bare.openings[y * grid->width + x];
        return grid_blocks(&builder->bare, x, y) == 0 && least.floor < least.ceiling &&
               (builder->puzzle->generous || grid_blocks(grid, x, y) == 0);
    }
    return door != NULL ? door->motion != DOOR_CLOSED || (door->key == KEY_NONE && door->tag == 0)
                        : (grid_blocks(grid, x, y) & STOPS_BODIES) == 0;
}

/* Whether the two cells' floors are a step apart at most, or move as one. */
static bool floors_keep_together(const Builder *builder, Vec2 one, Vec2 other)
{
    const CellParts a = builder_parts(builder, one);
    const CellParts b = builder_parts(builder, other);
    if (a.of[PART_FLOOR] == b.of[PART_FLOOR] && a.of[PART_STYLE] == b.of[PART_STYLE]) {
        return true;
    }
    const Envelope from = builder_envelope(builder, one, 0);
    const Envelope to = builder_envelope(builder, other, 0);
    return int_max(from.least.floor - to.most.floor, to.least.floor - from.most.floor) <=
           STEP_HEIGHT;
}

/* Whether it is sure to get from the one cell into the next. For a generous puzzle, heights and
 * cuts stop no monster. */
static bool monster_steps(const Builder *builder, const ActorDef *def, CellIndex from, Face face)
{
    const Grid *grid = &builder->bare;
    const Vec2 to = vec2_add((Vec2){from % grid->width, from / grid->width}, face_step(face));
    if (grid->flat || builder->puzzle->generous) {
        return true;
    }
    const Opening a = grid->openings[from];
    const Ground b = grid_half(grid, to.x, to.y, HALF_WEST);
    return !((grid->blocks[from] | grid_blocks(grid, to.x, to.y)) & BLOCK_CUT) &&
           ((int_abs(a.floor - b.opening.floor) <= STEP_HEIGHT && grid_contains(grid, to.x, to.y) &&
             floors_keep_together(builder, (Vec2){from % grid->width, from / grid->width}, to)) ||
            (def->flags & ACTOR_FLOAT)) &&
           int_min(a.ceiling, b.opening.ceiling) - int_max(a.floor, b.opening.floor) >=
               int_min(def->body_height, a.ceiling - a.floor);
}

static void roam_to(const Builder *builder, Firing *firing, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    if (monsters_pass(builder, x, y) &&
        firing->roam_marks[y * grid->width + x] != firing->roam_mark) {
        firing->roam_marks[y * grid->width + x] = firing->roam_mark;
        int_list_add(&firing->roamed, y * grid->width + x);
    }
}

bool firing_roam(Builder *builder, Firing *firing, const Thing *thing)
{
    const Grid *grid = builder->grid;
    const ActorDef *def = thing_actor(builder->world, thing);
    if (!actor_walks(def) || (thing->flags & THING_AMBUSH)) {
        return false;
    }
    firing->roam_mark++;
    firing->roamed.count = 0;
    firing->home_count = 0;
    roam_to(builder, firing, fixed_floor(thing->position.x), fixed_floor(thing->position.y));
    int32_t jumped = 0;
    for (int32_t i = 0; i < firing->roamed.count && builder_spend(builder, FACE_COUNT); i++) {
        const CellIndex cell = firing->roamed.items[i];
        for (Face face = 0; face < FACE_COUNT; face++) {
            if (monster_steps(builder, def, cell, face)) {
                roam_to(builder, firing, cell % grid->width + face_step(face).x,
                        cell / grid->width + face_step(face).y);
            }
        }
        if (i + 1 == firing->roamed.count && firing->home_count == 0) {
            firing->home_count = firing->roamed.count;
        }
        for (; i + 1 == firing->roamed.count && jumped <= i; jumped++) {
            const CellIndex pad = firing->roamed.items[jumped];
            const Arrival *arrival = builder_arrival(
                builder, level_cell(grid->level, pad % grid->width, pad / grid->width));
            if (arrival != NULL) {
                roam_to(builder, firing, fixed_floor(arrival->marker->position.x),
                        fixed_floor(arrival->marker->position.y));
            }
        }
    }
    /* With no more room than a push-wall takes, it has nowhere to go. */
    return firing->roamed.count > PUSHWALL_CELLS;
}

typedef struct {
    Vec2 centre;
    Fixed radius;
    HeightRange span;
    Vec2 front;    /* of a wall's face, as a step; otherwise zero */
    bool rides;    /* on a floor that moves, from which `span` is then measured */
    TermsId terms; /* for a bullet to get into its cell */
} Mark;

/* The terms on which a bullet gets from `stand` to `aim` when `known` hold, or NONE if it never
 * does. The cells on the way are left dressed. */
static TermsId line_of_fire(Builder *builder, TermsId known, TermsId terms, Vec2 aim, Vec2 stand)
{
    terms =
        builder_dress(builder, known, terms, (Vec2){fixed_floor(aim.x), fixed_floor(aim.y)}, true);
    GridWalk walk = walk_begin(aim, stand);
    while (walk_next(&walk)) {
        builder->effort -= 2;
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                if (builder_is_solid(builder, x, y, STOPS_SIGHT)) {
                    return NONE;
                }
                if (x != fixed_floor(aim.x) || y != fixed_floor(aim.y)) {
                    terms = builder_pass_cell(builder, terms, x, y);
                    terms = builder_dress(builder, known, terms, (Vec2){x, y}, false);
                }
            }
        }
    }
    return terms;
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

/* Whether no floor, ceiling or slanted wall hides the mark. */
static bool shows_over_heights(Builder *builder, Mark mark, PatchId patch, Vec2 stand, Vec2 aim)
{
    const Fixed eye = puzzle_feet(builder->puzzle, patch).top + EYE_HEIGHT;
    if (builder->grid->flat) {
        return true;
    }
    builder->effort -= 8 * (int64_t)fixed_floor(vec2_longer_axis(vec2_sub(aim, stand)));
    const Fixed floor = mark.rides ? grid_floor_at(&builder->bare, aim) : 0;
    return !(mark.rides && grid_ground_at(&builder->bare, aim).wall) &&
           trace_sight(&builder->bare, stand, eye, aim,
                       (HeightRange){floor + mark.span.bottom, floor + mark.span.top}, BLOCK_WALL,
                       NULL);
}

/* Tries the mark's centre and both its edges. */
static bool add_site_at(Builder *builder, Firing *firing, Mark mark, PatchId patch, Vec2 stand)
{
    const Puzzle *puzzle = builder->puzzle;
    const Vec2 line = vec2_sub(stand, mark.centre);
    const Vec2 edge = angle_vector(angle_of(line) + ANGLE_90, mark.radius - FIXED_UNIT / 4);
    if (!vec2_is_zero(mark.front) && 4 * vec2_dot(line, mark.front) < vec2_longer_axis(line)) {
        return false;
    }
    for (int32_t i = 0; i < 3 && vec2_shorter_than(line, firing->range + mark.radius); i++) {
        const Vec2 aim = vec2_add(mark.centre, vec2_scale(edge, i == 2 ? -1 : i, 1));
        const TermsId terms =
            line_of_fire(builder, puzzle->patches[patch].terms, mark.terms, aim, stand);
        const bool shows = terms != NONE && shows_over_heights(builder, mark, patch, stand, aim);
        builder_undress(builder);
        if (shows) {
            builder_add_site(builder, patch, terms, stand, aim);
            firing->zone_marks[puzzle->patches[patch].zone] =
                terms == 0 ? puzzle->interaction_count : 0;
            return true;
        }
    }
    return false;
}

/* Returns whether the mark shows from anywhere in the cell. */
static bool add_sites_in_cell(Builder *builder, Firing *firing, Mark mark, CellIndex cell)
{
    const Puzzle *puzzle = builder->puzzle;
    bool shows = false;
    FOR_EACH_PATCH (patch, puzzle, cell) {
        const Box box = puzzle->patches[patch].shape.box;
        const Vec2 stands[] = {
            box_centre(box), box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
        const bool done =
            firing->zone_marks[puzzle->patches[patch].zone] == puzzle->interaction_count;
        for (size_t i = 0; i < COUNT_OF(stands) && !done; i++) {
            if (add_site_at(builder, firing, mark, patch,
                            octagon_nearest(puzzle->patches[patch].shape, stands[i]))) {
                shows = true;
                break;
            }
        }
    }
    shows =
        shows || line_of_fire(builder, 0, 0, mark.centre, puzzle_cell_centre(puzzle, cell)) != NONE;
    builder_undress(builder);
    return shows;
}

/* Spreads from the mark, nearest cells first. The queue holds a cell and its blind run by turns. */
static void add_sites_around(Builder *builder, Firing *firing, Mark mark)
{
    const Puzzle *puzzle = builder->puzzle;
    const Fixed reach = firing->range + mark.radius + FIXED_CELL;
    const int64_t effort = builder->effort;
    const int32_t sites = puzzle->site_count;
    firing->queue.count = 0;
    firing->cell_marks[puzzle_cell_at(puzzle, mark.centre)] = ++firing->cell_mark;
    int_list_add(&firing->queue, puzzle_cell_at(puzzle, mark.centre));
    int_list_add(&firing->queue, 0);
    for (int32_t i = 0; i < firing->queue.count && builder_spend(builder, FACE_COUNT) &&
                        !has_sites_enough(builder, effort, sites);
         i += 2) {
        const CellIndex cell = firing->queue.items[i];
        const bool shows = add_sites_in_cell(builder, firing, mark, cell);
        const int32_t blind = shows ? 0 : firing->queue.items[i + 1] + 1;
        for (Face face = 0; face < FACE_COUNT && blind <= BLIND_CELLS_MAX; face++) {
            const int32_t x = cell % puzzle->width + face_step(face).x;
            const int32_t y = cell / puzzle->width + face_step(face).y;
            if (!builder_is_solid(builder, x, y, STOPS_SIGHT) &&
                firing->cell_marks[y * puzzle->width + x] != firing->cell_mark &&
                vec2_shorter_than(vec2_sub(cell_centre(x, y), mark.centre), reach)) {
                firing->cell_marks[y * puzzle->width + x] = firing->cell_mark;
                int_list_add(&firing->queue, y * puzzle->width + x);
                int_list_add(&firing->queue, blind);
            }
        }
    }
}

/* Whether a grate, a shut door or a push-wall next to the cell may let bullets in. */
static bool is_by_an_opening(const Builder *builder, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t x = cell % builder->grid->width + face_step(face).x;
        const int32_t y = cell / builder->grid->width + face_step(face).y;
        if (!monsters_pass(builder, x, y) && !builder_is_solid(builder, x, y, STOPS_SIGHT)) {
            return true;
        }
    }
    return false;
}

static bool is_by_a_ledge(const Builder *builder, const ActorDef *def, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        if (!monster_steps(builder, def, cell, face) &&
            monsters_pass(builder, cell % builder->grid->width + step.x,
                          cell / builder->grid->width + step.y)) {
            return true;
        }
    }
    return false;
}

/* In play a puzzle is made again and again, so one view of a wide ground will do. */
static bool has_vantage_enough(const Builder *builder, const Firing *firing, int64_t effort_before,
                               int32_t sites_before)
{
    enum { WIDE_CELLS = 64 };
    if (builder->world->tic > 0 && firing->roamed.count > WIDE_CELLS) {
        return !builder->puzzle->generous && builder->puzzle->site_count > sites_before;
    }
    return builder->effort < BUILDING_EFFORT / 4 * 3 &&
           has_sites_enough(builder, effort_before, sites_before);
}

static void add_roaming_sites(Builder *builder, Firing *firing, const Thing *thing)
{
    const Puzzle *puzzle = builder->puzzle;
    for (int32_t i = 0; i < firing->roamed.count; i++) {
        FOR_EACH_PATCH (patch, puzzle, firing->roamed.items[i]) {
            int32_t *mark = &firing->zone_marks[puzzle->patches[patch].zone];
            const Fixed rise = puzzle->patches[patch].surface.lowest -
                               builder->bare.openings[firing->roamed.items[i]].floor;
            if (*mark != puzzle->interaction_count && (rise <= STEP_HEIGHT || puzzle->generous)) {
                *mark = puzzle->interaction_count;
                builder_add_site(builder, patch, 0, puzzle_patch_centre(puzzle, patch),
                                 thing->position);
            }
        }
    }
    /* A ledge may be long, and the nearest parts of it will do. */
    int32_t ledges_left = 12;
    const int64_t effort = builder->effort;
    const int32_t sites = puzzle->site_count;
    for (int32_t i = 0; i < firing->roamed.count && builder_spend(builder, FACE_COUNT) &&
                        !has_vantage_enough(builder, firing, effort, sites);
         i++) {
        const CellIndex cell = firing->roamed.items[i];
        if (is_by_an_opening(builder, cell) ||
            (is_by_a_ledge(builder, thing_actor(builder->world, thing), cell) &&
             ledges_left-- > 0)) {
            add_sites_around(builder, firing,
                             mark_of(builder, thing, puzzle_cell_centre(puzzle, cell)));
        }
    }
}

/* Shooting a barrel beside the thing is as good as shooting the thing. */
static void add_blast_sites(Builder *builder, Firing *firing, const Thing *victim)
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
            add_sites_around(builder, firing, mark_of(builder, other, other->position));
        }
    }
}

/* A thing that stays on a floor that moves can be shot at any of that floor's heights. */
static void add_standing_sites(Builder *builder, Firing *firing, Mark mark)
{
    const Part *floor =
        builder_parts(builder, level_source_at(builder->grid->level, mark.centre)).of[PART_FLOOR];
    if (floor == NULL || builder->puzzle->generous) {
        add_sites_around(builder, firing, mark);
        return;
    }
    for (EffectId pose = floor->first_pose; pose < floor->first_pose + floor->pose_count; pose++) {
        if (!machinery_pose(&builder->puzzle->machinery, pose)->fleeting) {
            mark.terms = builder_add_term(builder, 0, TERM_NEEDS, pose);
            add_sites_around(builder, firing, mark);
        }
    }
}

void firing_add_sites(Builder *builder, Firing *firing, const Thing *thing, bool roams)
{
    if (roams) {
        add_roaming_sites(builder, firing, thing);
        return;
    }
    add_standing_sites(builder, firing, mark_of(builder, thing, thing->position));
    if (!(thing_actor(builder->world, thing)->flags & ACTOR_BLAST_PROOF)) {
        add_blast_sites(builder, firing, thing);
    }
}

void firing_add_wall_sites(Builder *builder, Firing *firing, Vec2 wall)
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
            add_sites_around(builder, firing,
                             (Mark){point,
                                    FIXED_UNIT / 2,
                                    {MARGIN, top - MARGIN},
                                    step,
                                    true,
                                    builder_pass_cell(builder, 0, cell.x, cell.y)});
        }
    }
}
