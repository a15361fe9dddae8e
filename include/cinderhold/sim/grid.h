/* The cells of a level in play, with the doors, push-walls, lifts and machines that change them. */
#pragma once

#include "cinderhold/sim/level.h"

/* y * width + x */
typedef int32_t CellIndex;

/* An inclusive range of cells. */
typedef struct {
    int32_t x0, y0, x1, y1;
} CellRange;

#define NO_CELLS ((CellRange){0, 0, -1, -1})

/* What stands in a cell. Open floor has none of these. */
typedef uint8_t CellMask;
enum {
    BLOCK_WALL = 1 << 0, /* the whole cell: also a switch, an exit, a push-wall at rest, outside */
    BLOCK_GRATE = 1 << 1,
    BLOCK_DOOR = 1 << 2,   /* open or not */
    BLOCK_MOVING = 1 << 3, /* a push-wall is leaving or entering */
    BLOCK_CUT = 1 << 4,    /* look at each half; one that is a wall stops what BLOCK_WALL does */
    STOPS_SIGHT = BLOCK_WALL | BLOCK_DOOR | BLOCK_MOVING,
    STOPS_BODIES = STOPS_SIGHT | BLOCK_GRATE,
};

enum { DOOR_SLIDE_TICS = 32, DOOR_WAIT_TICS = 150, PUSHWALL_CELLS = 2, PUSHWALL_CELL_TICS = 32 };

enum { LIFT_SPEED = 4 * FIXED_UNIT, LIFT_WAIT_TICS = 105, CONVEYOR_SPEED = 2 * FIXED_UNIT };

typedef enum { DOOR_CLOSED, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorMotion;

/* A row of door cells. Its panel stands in the middle of the row's depth, parts at the centre and
 * slides to both sides. */
typedef struct {
    CellRange cells;
    bool runs_east;
    KeyColour key;
    Tag tag;
    DoorMotion motion;
    int32_t opened;          /* from 0 to DOOR_SLIDE_TICS */
    int32_t previous_opened; /* a tic ago, for drawing */
    int32_t wait_tics;
    Fixed speed;   /* of its leaves, were it one cell wide */
    Optional wait; /* as its style gives it */
    bool shutting; /* a trigger has told it to close, and it will when it can */
} Door;

static inline Fixed door_speed(const Door *door)
{
    return door->speed != 0 ? door->speed : FIXED_UNIT;
}

/* 0 for a floor that is none. */
static inline Fixed conveyor_speed(const CellStyle *style)
{
    return !style->push.given ? 0 : style->speed != 0 ? style->speed : CONVEYOR_SPEED;
}

/* How far it carries a body in a tic. */
static inline Vec2 conveyor_step(const CellStyle *style)
{
    return angle_vector(angle_from_microdegrees(style->push.value), conveyor_speed(style));
}

typedef struct {
    CellIndex home; /* where it began, which gives its style */
    int32_t x, y;   /* the cell that it rests in, or is leaving */
    Face toward;
    int32_t slid_tics; /* from 1 to PUSHWALL_CELL_TICS - 1 on its way to the next cell */
    bool moving;
    int32_t cells_left;
} PushWall;

typedef enum { LIFT_RESTING, LIFT_LOWERING, LIFT_WAITING, LIFT_RISING } LiftMotion;

/* Lift cells that touch. Each sinks from its own height by `lowered`, but no lower than `bottom`.
 */
typedef struct {
    CellRange bounds;
    int32_t first_cell, cell_count; /* in Grid.lift_cells */
    Fixed bottom;                   /* the lowest floor beside it */
    Fixed travel;                   /* of its highest cell */
    Fixed speed;
    int32_t wait;
    LiftMotion motion;
    Fixed lowered, previous_lowered;
    int32_t wait_tics;
} Lift;

/* What can happen to a cell in play, besides a door's sliding or a push-wall's. */
typedef uint8_t CellChanges;
enum {
    CHANGES_HEIGHT = 1 << 0, /* by a trigger; a lift's cells have CHANGES_LIFT instead */
    CHANGES_STYLE = 1 << 1,
    CHANGES_BY_BREAKING = 1 << 2,
    CHANGES_LIFT = 1 << 3,
};

typedef enum { PLANE_FLOOR, PLANE_CEILING, PLANE_COUNT } Plane;

/* The cells that have one tag, as the map was written, for each tag that an action names. */
typedef struct {
    Tag tag;
    CellRange bounds;
    int32_t first_cell, cell_count; /* in Grid.group_cells */
    CellChanges changes;
    int32_t movers[PLANE_COUNT]; /* the actions that its floors and its ceilings are carrying out,
                                    or NONE */
    Colour light; /* of its cells and of things with the tag; 0 until a trigger sets it */
} CellGroup;

typedef struct {
    int32_t width, height;
    CellMask *blocks;
    Opening *openings; /* by cell, as they are now. In a cut cell, ask grid_half() instead */
    Opening *previous_openings; /* a tic ago, for drawing */
    CellChanges *changes;       /* by cell */
    CellIndex *changing;        /* the cells that have any, in order */
    int32_t changing_count;
    int32_t *wounds; /* by cell: the damage that a wall or grate has taken */
    bool *skies;     /* by style */
    bool flat;       /* all openings are alike, and no cell is cut or changes */
    Fixed sky_top;   /* the highest ceiling */
    /* For each cell, the index of its door, push-wall, lift or switch (by the level's kind of cell,
     * or a push-wall's wherever the level has floor), or NONE. Use the functions below. */
    int32_t *fixtures;
    Door *doors;
    PushWall *pushwalls;
    Lift *lifts;
    CellIndex *lift_cells;
    CellGroup *groups;
    CellIndex *group_cells;
    int32_t *tag_groups; /* by tag: one more than its group's index, or 0 */
    bool *switches;      /* thrown or not; exits are among them */
    int32_t door_count, pushwall_count, lift_count, switch_count, group_count;
    uint32_t layout; /* changes whenever a way opens or shuts, plain doors and lifts aside */
    uint32_t edits;  /* changes whenever a cell breaks, or takes another style or light */
    bool has_breakables, has_moving_floors; /* the second: conveyors or vents */
    int32_t *obstacle_sums;                 /* for grid_is_unobstructed() */
    int32_t *uneven_sums;                   /* for grid_is_open_ground() */
    struct HeightPyramid *pyramid;          /* see sim/map/height_bounds.h */
    const Level *level;                     /* as it is now, after any `become` */
    const Level *written;                   /* the same level until then */
    Level *own_level;                       /* the copy that `become` changes, if there is any */
} Grid;

static inline bool grid_contains(const Grid *grid, int32_t x, int32_t y)
{
    return (uint32_t)x < (uint32_t)grid->width && (uint32_t)y < (uint32_t)grid->height;
}

static inline size_t grid_cell_count(const Grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

/* Beyond the edge is wall. */
static inline CellMask grid_blocks(const Grid *grid, int32_t x, int32_t y)
{
    return grid_contains(grid, x, y) ? grid->blocks[y * grid->width + x] : BLOCK_WALL;
}

/* The cells that a box overlaps. Those that it only touches are left out. */
static inline CellRange cells_under(Box box)
{
    return (CellRange){fixed_floor(box.min.x), fixed_floor(box.min.y), fixed_floor(box.max.x - 1),
                       fixed_floor(box.max.y - 1)};
}

static inline CellRange cells_including(CellRange range, int32_t x, int32_t y)
{
    return (CellRange){int_min(range.x0, x), int_min(range.y0, y), int_max(range.x1, x),
                       int_max(range.y1, y)};
}

static inline Box box_of_cells(CellRange cells)
{
    return (Box){box_of_cell(cells.x0, cells.y0).min, box_of_cell(cells.x1, cells.y1).max};
}

static inline CellRange grid_clip(const Grid *grid, CellRange range)
{
    return (CellRange){int_max(range.x0, 0), int_max(range.y0, 0),
                       int_min(range.x1, grid->width - 1), int_min(range.y1, grid->height - 1)};
}

/* Whether a summed-area table counts none of the cells. Those outside the grid count. */
static inline bool grid_sums_none(const Grid *grid, const int32_t *sums, CellRange cells)
{
    if (!grid_contains(grid, cells.x0, cells.y0) || !grid_contains(grid, cells.x1, cells.y1)) {
        return false;
    }
    const int32_t *above = &sums[cells.y0 * (grid->width + 1)];
    const int32_t *below = &sums[(cells.y1 + 1) * (grid->width + 1)];
    return below[cells.x1 + 1] - below[cells.x0] == above[cells.x1 + 1] - above[cells.x0];
}

/* True when none of the cells is a teleporter, changes, is blocked or ever could be. It costs the
 * same for any number. */
static inline bool grid_is_unobstructed(const Grid *grid, CellRange cells)
{
    return grid_sums_none(grid, grid->obstacle_sums, cells);
}

/* The same, and all have one opening. */
static inline bool grid_is_open_ground(const Grid *grid, CellRange cells)
{
    return grid_sums_none(grid, grid->uneven_sums, cells);
}

/* Null when the cell has none. */
const Door *grid_door(const Grid *grid, int32_t x, int32_t y);
const PushWall *grid_pushwall(const Grid *grid, int32_t x, int32_t y);
const Lift *grid_lift(const Grid *grid, int32_t x, int32_t y);
bool grid_switch_thrown(const Grid *grid, int32_t x, int32_t y);

/* What a whole cell, or one half of a cut one, is like now. */
typedef struct {
    Vec2 source; /* the cell whose style it has, as x and y */
    Opening opening;
    bool wall; /* solid at every height, so `opening` means nothing */
    bool sky;  /* its ceiling stops bodies, but hides nothing and stops no line */
} Ground;

/* The kinds that `become` changes from and to, and those that `floor` and `ceiling` move. */
bool cell_kind_can_become(CellKind kind);
bool cell_kind_can_move(CellKind kind);

/* Null when no action names the tag. */
static inline const CellGroup *grid_group(const Grid *grid, Tag tag)
{
    return grid->tag_groups[tag] != 0 ? &grid->groups[grid->tag_groups[tag] - 1] : NULL;
}

/* The light that a cell or thing with this tag gives, if `own` is the one that it came with. */
static inline Colour grid_light(const Grid *grid, Tag tag, Colour own)
{
    const CellGroup *group = grid_group(grid, tag);
    return group != NULL && group->light != 0 ? group->light : own;
}

/* A broken wall keeps its style, as a pushed one's cell does, but blocks nothing. */
bool grid_is_broken(const Grid *grid, int32_t x, int32_t y);

/* Whether it can break, and has not yet. */
bool grid_can_break(const Grid *grid, Vec2 cell);

/* The style of the ground under a point, as it is now. */
static inline const CellStyle *grid_style_at(const Grid *grid, Vec2 point)
{
    const Vec2 source = level_source_at(grid->level, point);
    return level_cell(grid->level, source.x, source.y);
}

/* Whether a conveyor is under the point. */
static inline bool grid_conveys(const Grid *grid, Vec2 point)
{
    return grid->has_moving_floors && grid_style_at(grid, point)->push.given;
}

/* The heights that a cell will have once its floor and ceiling have stopped, and a lift has risen.
 */
Opening grid_resting_opening(const Grid *grid, int32_t x, int32_t y);

/* Either half of an uncut cell is the whole of it. */
Ground grid_half(const Grid *grid, int32_t x, int32_t y, Half half);
Ground grid_ground_at(const Grid *grid, Vec2 point);

/* Whether the point is over a sky ceiling, where nothing can be struck. */
static inline bool grid_is_in_sky(const Grid *grid, Vec2 point, Fixed z)
{
    const Ground ground = grid_ground_at(grid, point);
    return ground.sky && z >= ground.opening.ceiling;
}

static inline Fixed grid_floor_at(const Grid *grid, Vec2 point)
{
    return grid->flat ? grid->openings[0].floor : grid_ground_at(grid, point).opening.floor;
}

/* The floor of a lift's cell that rests at `rest`, when the lift has sunk by `lowered`. */
static inline Fixed lift_floor(const Lift *lift, Fixed rest, Fixed lowered)
{
    return int_max(rest - lowered, int_min(rest, lift->bottom));
}

/* Whether the push-wall that began at `home` could slide into the cell, things aside: only plain
 * floor with its own heights takes it. */
bool grid_takes_pushwall(const Grid *grid, CellIndex home, int32_t x, int32_t y);

/* A box, or the triangle of it where dot(point, normal) is at most `limit`. */
typedef struct {
    Box box;
    Vec2 normal; /* out of the slanted side, as x and y of -1 or 1; zero for a whole box */
    Fixed limit;
} Shape;

/* 2 for a cut cell, and otherwise 1. */
static inline Half grid_half_count(const Grid *grid, int32_t x, int32_t y)
{
    return grid_blocks(grid, x, y) & BLOCK_CUT ? HALF_COUNT : 1;
}

Shape grid_half_shape(const Grid *grid, int32_t x, int32_t y, Half half);

/* Where the centre of a square may not go, if the square is to stay out of the shape. */
static inline Shape shape_grown(Shape shape, Fixed radius)
{
    return (Shape){box_grown(shape.box, radius), shape.normal, shape.limit + 2 * radius};
}

/* Exact touching is not overlap. */
static inline bool shape_overlaps(Shape shape, Box box)
{
    const Vec2 deepest = {shape.normal.x > 0 ? box.min.x : box.max.x,
                          shape.normal.y > 0 ? box.min.y : box.max.y};
    return box_overlaps(shape.box, box) &&
           (shape.normal.x == 0 || vec2_dot(deepest, shape.normal) < shape.limit);
}

/* The square that the wall fills now. */
Box pushwall_box(const PushWall *wall);

/* The solid parts of an uncut cell, as far as `stops` names them; returns how many. To `walkers`, a
 * door is a whole cell deep and a moving wall already fills the cell ahead of it. */
int32_t grid_solids(const Grid *grid, int32_t x, int32_t y, CellMask stops, bool walkers,
                    Box solids[2]);

/* The level must outlive the grid. */
void grid_init(Grid *grid, const Level *level);
void grid_free(Grid *grid);
