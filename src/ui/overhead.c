#include "cinderhold/ui/overhead.h"

#include <math.h>

#include "cinderhold/ui/font.h"

#define FLOOR_INK 0xD03A332CU
#define HIGH_INK 0xFFB0A088U
#define LOW_INK 0xFF081420U
#define LIFT_INK 0xD0243C58U
#define HAZARD_INK 0xD0803010U
#define WALL_INK 0xFFD9B27AU
#define GRATE_INK 0xFF7F8C96U
#define DOOR_INK 0xFFCFD8DCU
#define TELEPORT_INK 0xFFD878F0U

static const float unseen_fade = 0.35F;

Point point_of_position(Vec2 position)
{
    return (Point){(float)position.x / FIXED_CELL, (float)position.y / FIXED_CELL};
}

/* With north up it lies on whole pixels, so that walls stay sharp as the map moves. */
Tile overhead_tile(const Overhead *overhead, int32_t x, int32_t y)
{
    float side = (float)overhead->cell_pixels;
    Point middle = {floorf((float)overhead->canvas.width / 2),
                    floorf((float)overhead->canvas.height / 2)};
    if (overhead->turn == 0) {
        const float left = middle.x - truncf(overhead->centre.x * side);
        const float top = middle.y - truncf(overhead->centre.y * side);
        return (Tile){{left + (float)x * side, top + (float)y * side}, {side, 0}};
    }
    /* In sixteenths of a pixel, so that neighbours' corners come out exactly the same. */
    float radians = turn_radians((int32_t)overhead->turn);
    Tile tile = {middle,
                 {roundf(16 * side * cosf(radians)) / 16, roundf(16 * side * sinf(radians)) / 16}};
    Point origin = tile_point(tile, -overhead->centre.x, -overhead->centre.y);
    tile.corner = (Point){roundf(16 * origin.x) / 16, roundf(16 * origin.y) / 16};
    tile.corner = tile_point(tile, (float)x, (float)y);
    return tile;
}

Point overhead_point(const Overhead *overhead, Vec2 position)
{
    Point at = point_of_position(position);
    return tile_point(overhead_tile(overhead, 0, 0), at.x, at.y);
}

CellRange overhead_range(const Overhead *overhead)
{
    Tile tile = overhead_tile(overhead, 0, 0);
    Point way = {fabsf(tile.east.x), fabsf(tile.east.y)};
    Point half = {(float)overhead->canvas.width / 2, (float)overhead->canvas.height / 2};
    float area = way.x * way.x + way.y * way.y;
    float across = (half.x * way.x + half.y * way.y) / area + 2;
    float down = (half.x * way.y + half.y * way.x) / area + 2;
    Point centre = overhead->centre;
    return grid_clip(&overhead->world->grid,
                     (CellRange){(int32_t)(centre.x - across), (int32_t)(centre.y - down),
                                 (int32_t)(centre.x + across), (int32_t)(centre.y + down)});
}

/* How strongly to draw a cell: 0 when it is not known. */
static float knowledge_of(const Overhead *overhead, int32_t x, int32_t y)
{
    if (overhead->explored == NULL ||
        explored_has(overhead->explored, y * overhead->world->grid.width + x)) {
        return 1;
    }
    return overhead->shows_unseen ? unseen_fade : 0;
}

static Pixel floor_ink(const Overhead *overhead, Ground ground)
{
    const CellStyle *style =
        level_cell(overhead->world->grid.level, ground.source.x, ground.source.y);
    Pixel ink = style->damage > 0 ? HAZARD_INK : style->kind == CELL_LIFT ? LIFT_INK : FLOOR_INK;
    float cells = (float)(ground.opening.floor - overhead->level) / FIXED_CELL;
    /* Near heights differ most, and far ones never run out of shades. */
    float share = fabsf(cells) / (fabsf(cells) + 2);
    Pixel shaded = cells > 0 ? colour_mix(ink, HIGH_INK, (uint32_t)(share * 190))
                             : colour_mix(ink, LOW_INK, (uint32_t)(share * 255));
    return (shaded & ~INK_BLACK) | (ink & INK_BLACK);
}

static void draw_floor(const Overhead *overhead, int32_t x, int32_t y, float fade)
{
    const World *world = overhead->world;
    Facet facet = {overhead->canvas, overhead_tile(overhead, x, y), &world->grid, x, y};
    for (; facet.half < grid_half_count(&world->grid, x, y); facet.half++) {
        if (!facet_ground(&facet).wall) {
            facet_fill(&facet, colour_fade(floor_ink(overhead, facet_ground(&facet)), fade));
            facet_draw_edges(&facet, thing_actor(world, world_body(world, 0))->body_height,
                             WALL_INK, fade);
        }
    }
    if (grid_lift(&world->grid, x, y) != NULL) {
        facet_draw_lift(&facet, fade);
    }
    facet_draw_machine(&facet, fade);
}

static void draw_bar(Canvas canvas, Tile tile, bool runs_east, float thickness, Pixel ink)
{
    float inset = (1 - fmaxf(thickness, 1 / tile_side(tile))) / 2;
    Point from = runs_east ? (Point){0, inset} : (Point){inset, 0};
    tile_fill(canvas, tile, from, (Point){1 - from.x, 1 - from.y}, ink);
}

static void draw_door(const Overhead *overhead, const Door *door, Tile tile, float fade)
{
    static const Pixel inks[KEY_COUNT] = {DOOR_INK, 0xFF4C86FFU, 0xFFFF4A3CU, 0xFFFFD83CU};
    Pixel ink = door->tag != 0 && door->motion == DOOR_CLOSED ? INK_OFF : inks[door->key];
    draw_bar(overhead->canvas, tile, door->runs_east, 0.33F,
             colour_fade(ink, door->motion == DOOR_CLOSED ? fade : fade / 3));
}

static void draw_switch(const Overhead *overhead, Tile tile, Pixel ink)
{
    static const Point corners[] = {{0.17F, 0.17F}, {0.83F, 0.17F}, {0.83F, 0.83F}, {0.17F, 0.83F}};
    float side = tile_side(tile);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        Point next = corners[(i + 1) % COUNT_OF(corners)];
        paint_line(overhead->canvas, tile_point(tile, corners[i].x, corners[i].y),
                   tile_point(tile, next.x, next.y), fmaxf(side / 10, 1), ink);
    }
    paint_ring(overhead->canvas, tile_point(tile, 0.5F, 0.5F), 0, side * 0.36F, ink);
}

static void draw_fixture(const Overhead *overhead, int32_t x, int32_t y, float fade)
{
    const Grid *grid = &overhead->world->grid;
    const Door *door = grid_door(grid, x, y);
    const CellStyle *style = level_cell(grid->level, x, y);
    Canvas canvas = overhead->canvas;
    Tile tile = overhead_tile(overhead, x, y);
    float side = tile_side(tile);
    if (door != NULL) {
        draw_door(overhead, door, tile, fade);
    } else if (grid_blocks(grid, x, y) & BLOCK_GRATE) {
        draw_bar(canvas, tile, level_panel_runs_east(grid->level, x, y), 0.1F,
                 colour_fade(GRATE_INK, fade));
    } else if (style->kind == CELL_SWITCH) {
        bool spent =
            grid_switch_thrown(grid, x, y) && !world_signal_repeats(overhead->world, style->target);
        draw_switch(overhead, tile, colour_fade(spent ? INK_OFF : INK_EMBER, fade));
    } else if (style->kind == CELL_TELEPORT) {
        paint_ring(canvas, tile_point(tile, 0.5F, 0.5F), side * 0.34F, side / 8 + 1,
                   colour_fade(TELEPORT_INK, fade));
    } else if (style->kind == CELL_EXIT) {
        tile_fill(canvas, tile, (Point){0, 0}, (Point){1, 1}, colour_fade(INK_GOOD, fade));
    }
}

static void draw_label(const Overhead *overhead, int32_t x, int32_t y, float fade)
{
    const World *world = overhead->world;
    const Door *door = grid_door(&world->grid, x, y);
    if (door != NULL && door->key != KEY_NONE && x == (door->cells.x0 + door->cells.x1) / 2 &&
        y == (door->cells.y0 + door->cells.y1) / 2) {
        Box span = {cell_centre(door->cells.x0, door->cells.y0),
                    cell_centre(door->cells.x1, door->cells.y1)};
        overhead_draw_key(overhead, overhead_point(overhead, box_centre(span)), door->key);
    } else if (level_cell(world->level, x, y)->kind == CELL_EXIT &&
               level_cell(world->level, x - 1, y)->kind != CELL_EXIT &&
               level_cell(world->level, x, y - 1)->kind != CELL_EXIT) {
        Point at = overhead_point(overhead, cell_centre(x, y));
        int32_t side = overhead->cell_pixels;
        Rect cell = {(int32_t)at.x - side / 2, (int32_t)at.y - side / 2, side, side};
        int32_t size = int_max(overhead->canvas.height / 30, 16);
        font_draw(overhead->skin, overhead->canvas,
                  (Pen){size, colour_fade(INK_GOOD, fade), ALIGN_CENTRE},
                  (Rect){cell.x - 2 * size, cell.y - size, cell.width + 4 * size, size}, "Exit");
    }
}

void overhead_draw_level(const Overhead *overhead)
{
    CellRange range = overhead_range(overhead);
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t y = range.y0; y <= range.y1; y++) {
            for (int32_t x = range.x0; x <= range.x1; x++) {
                float fade = knowledge_of(overhead, x, y);
                if (fade > 0 && pass == 1) {
                    draw_label(overhead, x, y, fade);
                } else if (fade > 0) {
                    draw_floor(overhead, x, y, fade);
                    draw_fixture(overhead, x, y, fade);
                }
            }
        }
    }
}

void overhead_draw_arrow(const Overhead *overhead, Point at, Angle facing, Pixel colour)
{
    float size = fmaxf((float)overhead->cell_pixels * 0.5F, 6);
    float radians = turn_radians(angle_difference(ANGLE_90, facing - overhead->turn));
    paint_arrow(overhead->canvas, at, size * 1.4F, radians, 0xC0000000U);
    paint_arrow(overhead->canvas, at, size, radians, colour);
}

void overhead_draw_key(const Overhead *overhead, Point at, KeyColour key)
{
    int32_t side = int_max(overhead->cell_pixels / 4 * 5, 14);
    skin_draw(overhead->skin, overhead->canvas, (SkinPicture)(SKIN_KEY_BLUE + key - KEY_BLUE),
              (Rect){(int32_t)at.x - side / 2, (int32_t)at.y - side / 2, side, side});
}
