/* The cells of a level in play, with the doors, push-walls and lifts that move in them. */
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

enum { LIFT_SPEED = 4 * FIXED_UNIT, LIFT_WAIT_TICS = 105 };

typedef enum { DOOR_CLOSED, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorMotion;

/* A row of door cells. Its panel stands in the middle of the row's depth, parts at the centre and
 * slides to both sides. */
typedef struct {
    CellRange cells;
    bool runs_east;
    KeyColour key;
    int32_t tag;
    DoorMotion motion;
    int32_t opened;          /* from 0 to DOOR_SLIDE_TICS */
    int32_t previous_opened; /* a tic ago, for drawing */
    int32_t wait_tics;
} Door;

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
    LiftMotion motion;
    Fixed lowered, previous_lowered;
    int32_t wait_tics;
} Lift;

typedef struct {
    int32_t width, height;
    CellMask *blocks;
    Opening *openings; /* by cell, as they are now. In a cut cell, ask grid_half() instead */
    bool *skies;       /* by style */
    bool flat;         /* all openings are alike, and no cell is cut or a lift */
    Fixed sky_top;     /* the highest ceiling */
    /* For each cell, the index of its door, push-wall, lift or switch (by the level's kind of cell,
     * or a push-wall's wherever the level has floor), or NONE. Use the functions below. */
    int32_t *fixtures;
    Door *doors;
    PushWall *pushwalls;
    Lift *lifts;
    CellIndex *lift_cells;
    bool *switches; /* thrown or not; exits are among them */
    int32_t door_count, pushwall_count, lift_count, switch_count;
    uint32_t layout;        /* changes whenever a wall moves or a tagged door opens */
    int32_t *obstacle_sums; /* for grid_is_open_ground() */
    const Level *level;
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

static inline CellRange grid_clip(const Grid *grid, CellRange range)
{
    return (CellRange){int_max(range.x0, 0), int_max(range.y0, 0),
                       int_min(range.x1, grid->width - 1), int_min(range.y1, grid->height - 1)};
}

/* True when none of the cells is a teleporter, is blocked or ever could be, and all have one
 * opening that never moves. It costs the same for any number. */
static inline bool grid_is_open_ground(const Grid *grid, CellRange cells)
{
    if (!grid_contains(grid, cells.x0, cells.y0) || !grid_contains(grid, cells.x1, cells.y1)) {
        return false;
    }
    const int32_t *above = &grid->obstacle_sums[cells.y0 * (grid->width + 1)];
    const int32_t *below = &grid->obstacle_sums[(cells.y1 + 1) * (grid->width + 1)];
    return below[cells.x1 + 1] - below[cells.x0] == above[cells.x1 + 1] - above[cells.x0];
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
