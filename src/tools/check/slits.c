/* A puzzle samples its lines of fire. Before a thing is held to be out of every shot's reach, a fan
 * of lines is cast from it, so close together that any shot is within SLACK of one. Corners are
 * taken to be that much smaller, so that none is missed. */
#include <stdlib.h>

#include "checker.h"

enum { SLACK = 6 * FIXED_UNIT, LINES_APART = 4 * FIXED_UNIT, OPAQUE = INT32_MAX };

typedef struct {
    const Inquiry *inquiry;
    Fixed top; /* of the thing */
    Fixed length;
    bool pushwalls_block; /* wherever they may be */
    int64_t effort;       /* left */
} Fan;

/* Whoever pushes a wall can then walk into its cell. */
static bool is_pushed_away(const Inquiry *inquiry, Vec2 cell)
{
    return puzzle_is_pushwall_cell(inquiry->puzzle, cell.x, cell.y) &&
           inquiry_reaches_cell(inquiry, cell.y * inquiry->puzzle->width + cell.x);
}

/* The height below which the cell stops a bullet, whatever the player does. */
static Fixed cover_of(const Fan *fan, int32_t x, int32_t y)
{
    const Inquiry *inquiry = fan->inquiry;
    const Grid *grid = &inquiry->world->grid;
    if (!grid_contains(grid, x, y) ||
        (fan->pushwalls_block && puzzle_is_pushwall_cell(inquiry->puzzle, x, y))) {
        return OPAQUE;
    }
    const Door *door = grid_door(grid, x, y);
    if (door != NULL && inquiry_never_opens(inquiry, door)) {
        return OPAQUE;
    }
    Fixed cover = OPAQUE;
    for (Half half = HALF_WEST; half < grid_half_count(grid, x, y); half++) {
        const Ground ground = grid_half(grid, x, y, half);
        const Vec2 at = ground.source;
        if (grid_contains(grid, at.x, at.y) && grid->changes[at.y * grid->width + at.x] != 0) {
            return ALL_HEIGHTS.bottom;
        }
        if (!ground.wall || is_pushed_away(inquiry, at)) {
            cover = int_min(cover, ground.opening.floor);
        }
    }
    return cover;
}

static Fixed cover_near(const Fan *fan, Vec2 point)
{
    const CellRange cells = cells_under(box_around(point, SLACK));
    Fixed cover = OPAQUE;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            cover = int_min(cover, cover_of(fan, x, y));
        }
    }
    return cover;
}

/* From the thing's top to a height at this share of the line's length, as a rise over all of it. */
static int64_t rise_to(const Fan *fan, Fixed height, Fraction share)
{
    return ((int64_t)height - fan->top) * share.denominator /
           (share.numerator > 0 ? share.numerator : 1);
}

static bool meets_a_player(const Fan *fan, Vec2 cell, Vec2 from, Vec2 move, int64_t horizon)
{
    const Puzzle *puzzle = fan->inquiry->puzzle;
    FOR_EACH_PATCH (patch, puzzle, cell.y * puzzle->width + cell.x) {
        const Fixed eye = puzzle_feet(puzzle, patch).top + EYE_HEIGHT;
        Interval part = WHOLE_MOVE;
        if (fan->inquiry->proof->zones[puzzle->patches[patch].zone] &&
            trace_shape((Shape){box_grown(puzzle->patches[patch].shape.box, SLACK)}, from, move,
                        true, &part) &&
            rise_to(fan, eye, eye > fan->top ? part.enter : part.leave) > horizon) {
            return true;
        }
    }
    return false;
}

/* Walls that touch only at a corner let nothing between them. */
static bool is_a_joint(const Fan *fan, Vec2 last, Vec2 next)
{
    return int_abs(last.x - next.x) == 1 && int_abs(last.y - next.y) == 1 &&
           cover_of(fan, last.x, next.y) == OPAQUE && cover_of(fan, next.x, last.y) == OPAQUE;
}

static bool line_meets_a_player(Fan *fan, Vec2 from, Vec2 move)
{
    GridWalk walk = walk_begin(from, vec2_add(from, move));
    Vec2 last = {walk.lane.x1, walk.lane.y1};
    int64_t horizon = INT64_MIN;
    Fixed entered = 0;
    for (bool goes_on = true; goes_on; fan->effort -= 8) {
        const Vec2 cell = {walk.lane.x1, walk.lane.y1};
        if (cover_of(fan, cell.x, cell.y) != OPAQUE) {
            if (is_a_joint(fan, last, cell)) {
                return false;
            }
            if (meets_a_player(fan, cell, from, move, horizon)) {
                return true;
            }
            last = cell;
        }
        goes_on = walk_next(&walk);
        const Fixed left =
            fixed_scale(fan->length, walk.reached.numerator, walk.reached.denominator);
        const Fraction middle = {(entered + left) / 2, fan->length};
        const Fixed cover =
            cover_near(fan, vec2_add(from, vec2_scale(move, middle.numerator, middle.denominator)));
        if (cover == OPAQUE) {
            return false;
        }
        const int64_t rise = rise_to(fan, cover, middle);
        horizon = rise > horizon ? rise : horizon;
        entered = left;
    }
    return false;
}

/* The search has then tried a view past them, with the walls in every place that they can be. */
static bool shows_but_for_pushwalls(Fan *fan, int32_t kill)
{
    const Puzzle *puzzle = fan->inquiry->puzzle;
    fan->effort -= puzzle->site_count;
    for (int32_t i = 0; i < puzzle->site_count; i++) {
        const Site *site = &puzzle->sites[i];
        FOR_EACH_TERM (term, puzzle, site->interaction == kill ? site->terms : 0) {
            if (term->kind == TERM_CLEAR &&
                fan->inquiry->proof->zones[puzzle->patches[site->patch].zone]) {
                return true;
            }
        }
    }
    return false;
}

static bool may_be_shot(Fan *fan, int32_t kill)
{
    const int32_t placement = fan->inquiry->puzzle->interactions[kill].placement;
    const World *world = fan->inquiry->world;
    const Placement *placed = &world->level->things[placement];
    const ActorDef *def = &world->tables->actors[world->placed_actors[placement]];
    const Body body = body_standing(&world->grid, placed->position, def->radius, def->body_height);
    fan->pushwalls_block = shows_but_for_pushwalls(fan, kill);
    fan->length = fan->inquiry->puzzle->bullet_range + def->radius;
    fan->top = def->flags & (ACTOR_FLOAT | ACTOR_HANG)
                   ? world->grid.sky_top
                   : body.z + placed->z_units * FIXED_UNIT + def->body_height;
    /* Their far ends are 2 pi units apart. */
    const int32_t directions = fan->length / FIXED_UNIT;
    for (int32_t i = 0; i < directions && fan->effort > 0; i++) {
        const Angle angle = UINT32_MAX / (uint32_t)directions * (uint32_t)i;
        for (Fixed aside = -def->radius; aside < def->radius + LINES_APART / 2;
             aside += LINES_APART) {
            const Vec2 from = vec2_add(placed->position, angle_vector(angle + ANGLE_90, aside));
            if (line_meets_a_player(fan, from, angle_vector(angle, fan->length))) {
                return true;
            }
        }
    }
    return false;
}

static bool appears(const Inquiry *inquiry, int32_t placement)
{
    bool comes = !inquiry->world->triggers.waiting[placement];
    for (EffectId id = 0; id < inquiry->puzzle->effect_count && !comes; id++) {
        comes =
            inquiry->puzzle->effects[id].spawns == inquiry->world->level->things[placement].tag &&
            inquiry->proof->effects[id];
    }
    return comes;
}

bool slits_grant_kills(Puzzle *puzzle, const World *world, const Proof *proof, int64_t effort)
{
    const Inquiry inquiry = {world, puzzle, proof};
    Fan fan = {&inquiry, .effort = effort};
    Progress progress = progress_create(puzzle);
    bool granted = false;
    for (int32_t i = 0; i < puzzle->interaction_count && fan.effort > 0; i++) {
        const Interaction *kill = &puzzle->interactions[i];
        /* A key that falls has to be fetched as well. */
        const bool is_key = kill->effect > EFFECT_SECRET_EXIT && kill->effect < EFFECT_FIRST_OTHER;
        if (kill->kind == INTERACTION_KILL && !is_key && kill->placement != NONE &&
            !proof->effects[kill->effect] && !progress_has(&progress, kill->effect) &&
            appears(&inquiry, kill->placement) && (kill->may_be_roused || may_be_shot(&fan, i))) {
            progress_gain(&progress, kill->effect);
            granted = puzzle->approximate = true;
        }
    }
    free(puzzle->outset);
    puzzle->outset = progress_copy_effects(&progress);
    progress_free(&progress);
    return granted;
}
