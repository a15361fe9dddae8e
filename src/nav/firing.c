/* The places from which there is a line of fire to a mark. */
#include "builder.h"
#include "cinderhold/base/memory.h"

/* Sight is sampled, so the search for it goes on through this many cells that show nothing. */
enum { BLIND_CELLS_MAX = 3 };

/* A mark among moving floors shows from every pose of a wide ground. For a cautious puzzle, the
 * nearest places will do, and ever fewer of them when there are many such marks. */
bool firing_has_sites_enough(const Builder *builder, Outlay since)
{
    enum { OF_A_MARK = 3 * 1000 * 1000, AMPLE = BUILDING_EFFORT / 4, HALVINGS_MAX = 8 };
    enum { THOROUGHLY = 8 };
    const int64_t beyond = BUILDING_EFFORT - since.effort_left - AMPLE;
    const int32_t halvings = int_clamp((int32_t)(beyond / OF_A_MARK), 0, HALVINGS_MAX);
    return !builder->puzzle->generous && builder->puzzle->site_count > since.site_count &&
           since.effort_left - builder->effort >
               (builder->firing.is_thorough ? THOROUGHLY : 1) * OF_A_MARK >> halvings;
}

void firing_prepare(Builder *builder)
{
    const Tables *tables = builder->world->tables;
    Puzzle *puzzle = builder->puzzle;
    Firing *firing = &builder->firing;
    firing->visits = memory_alloc(grid_cell_count(builder->grid), sizeof(int32_t));
    firing->served = memory_alloc((size_t)puzzle->zone_count, sizeof(int32_t));
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        for (int32_t i = 0; i < def->frame_count; i++) {
            const Action *action = &tables->frames[def->first_frame + i].action;
            puzzle->bullet_range =
                int_max(puzzle->bullet_range, action->id != NONE ? action->range : 0);
        }
    }
}

/* Most cells are open for ever. */
static bool is_plain(const Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    return grid_blocks(grid, x, y) == 0 && grid->changes[y * grid->width + x] == 0 &&
           !puzzle_is_pushwall_cell(builder->puzzle, x, y);
}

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
                if (is_plain(builder, x, y)) {
                    continue;
                }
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
static bool add_site_at(Builder *builder, PatchId patch, Vec2 stand)
{
    const Puzzle *puzzle = builder->puzzle;
    Firing *firing = &builder->firing;
    const Mark mark = firing->mark;
    const Vec2 line = vec2_sub(stand, mark.centre);
    const Vec2 edge = angle_vector(angle_of(line) + ANGLE_90, mark.radius - FIXED_UNIT / 4);
    if (!vec2_is_zero(mark.front) && 4 * vec2_dot(line, mark.front) < vec2_longer_axis(line)) {
        return false;
    }
    for (int32_t i = 0; i < 3 && vec2_shorter_than(line, puzzle->bullet_range + mark.radius); i++) {
        const Vec2 aim = vec2_add(mark.centre, vec2_scale(edge, i == 2 ? -1 : i, 1));
        const TermsId terms =
            line_of_fire(builder, puzzle->patches[patch].terms, mark.terms, aim, stand);
        const bool shows = terms != NONE && shows_over_heights(builder, mark, patch, stand, aim);
        builder_undress(builder);
        if (shows) {
            builder_add_site(builder, patch, terms, stand, aim);
            firing->served[puzzle->patches[patch].zone] = terms == 0 ? builder->interaction + 1 : 0;
            return true;
        }
    }
    return false;
}

/* Returns whether the mark shows from anywhere in the cell. */
static bool add_sites_in_cell(Builder *builder, CellIndex cell)
{
    const Puzzle *puzzle = builder->puzzle;
    const Firing *firing = &builder->firing;
    bool shows = false;
    FOR_EACH_PATCH (patch, puzzle, cell) {
        const Box box = puzzle->patches[patch].shape.box;
        const Vec2 stands[] = {
            box_centre(box), box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}};
        const bool done = firing->served[puzzle->patches[patch].zone] == builder->interaction + 1;
        for (size_t i = 0; i < COUNT_OF(stands) && !done; i++) {
            if (add_site_at(builder, patch,
                            octagon_nearest(puzzle->patches[patch].shape, stands[i]))) {
                shows = true;
                break;
            }
        }
    }
    shows = shows || line_of_fire(builder, 0, 0, firing->mark.centre,
                                  puzzle_cell_centre(puzzle, cell)) != NONE;
    builder_undress(builder);
    return shows;
}

void firing_begin(Builder *builder, Mark mark)
{
    Firing *firing = &builder->firing;
    const CellIndex cell = puzzle_cell_at(builder->puzzle, mark.centre);
    firing->mark = mark;
    firing->since = builder_outlay(builder);
    firing->visits[cell] = ++firing->visit;
    firing->queue.count = firing->next = 0;
    int_list_add_pair(&firing->queue, cell, 0);
}

/* It spreads from the mark, nearest cells first. */
bool firing_look_further(Builder *builder)
{
    const Puzzle *puzzle = builder->puzzle;
    Firing *firing = &builder->firing;
    if (firing->next == firing->queue.count || !builder_spend(builder, FACE_COUNT) ||
        firing_has_sites_enough(builder, firing->since)) {
        firing->skimps |= firing->next < firing->queue.count;
        firing->next = firing->queue.count;
        return false;
    }
    const Fixed reach = puzzle->bullet_range + firing->mark.radius + FIXED_CELL;
    const CellIndex cell = firing->queue.items[firing->next++];
    const int32_t blind_before = firing->queue.items[firing->next++];
    const int32_t blind = add_sites_in_cell(builder, cell) ? 0 : blind_before + 1;
    for (Face face = 0; face < FACE_COUNT && blind <= BLIND_CELLS_MAX; face++) {
        const int32_t x = cell % puzzle->width + face_step(face).x;
        const int32_t y = cell / puzzle->width + face_step(face).y;
        if (!builder_is_solid(builder, x, y, STOPS_SIGHT) &&
            firing->visits[y * puzzle->width + x] != firing->visit &&
            vec2_shorter_than(vec2_sub(cell_centre(x, y), firing->mark.centre), reach)) {
            firing->visits[y * puzzle->width + x] = firing->visit;
            int_list_add_pair(&firing->queue, y * puzzle->width + x, blind);
        }
    }
    return true;
}
