#include "cinderhold/ui/overhead.h"

#include <math.h>

#include "cinderhold/ui/font.h"
#include "cinderhold/ui/relief.h"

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

/* On whole pixels, so that walls stay sharp as the map moves. */
Rect overhead_cell(const Overhead *overhead, int32_t x, int32_t y)
{
    int32_t side = overhead->cell_pixels;
    return (Rect){
        overhead->canvas.width / 2 - (int32_t)(overhead->centre.x * (float)side) + x * side,
        overhead->canvas.height / 2 - (int32_t)(overhead->centre.y * (float)side) + y * side, side,
        side};
}

Point overhead_point(const Overhead *overhead, Vec2 position)
{
    Rect origin = overhead_cell(overhead, 0, 0);
    Point at = point_of_position(position);
    return (Point){(float)origin.x + at.x * (float)origin.width,
                   (float)origin.y + at.y * (float)origin.height};
}

CellRange overhead_range(const Overhead *overhead)
{
    Rect origin = overhead_cell(overhead, 0, 0);
    return grid_clip(&overhead->world->grid,
                     (CellRange){-origin.x / origin.width - 1, -origin.y / origin.width - 1,
                                 (overhead->canvas.width - origin.x) / origin.width + 1,
                                 (overhead->canvas.height - origin.y) / origin.width + 1});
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
    const CellStyle *style = level_cell(overhead->world->level, ground.source.x, ground.source.y);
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
    Facet facet = {overhead->canvas, overhead_cell(overhead, x, y), &world->grid, x, y};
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
}

static Rect bar_across(Rect cell, bool runs_east, int32_t thickness)
{
    int32_t inset = (cell.width - thickness) / 2;
    return runs_east ? (Rect){cell.x, cell.y + inset, cell.width, thickness}
                     : (Rect){cell.x + inset, cell.y, thickness, cell.height};
}

static void draw_door(const Overhead *overhead, const Door *door, Rect cell, float fade)
{
    static const Pixel inks[KEY_COUNT] = {DOOR_INK, 0xFF4C86FFU, 0xFFFF4A3CU, 0xFFFFD83CU};
    Pixel ink = door->tag != 0 && door->motion == DOOR_CLOSED ? INK_OFF : inks[door->key];
    paint_rect(overhead->canvas, bar_across(cell, door->runs_east, int_max(cell.width / 3, 1)),
               colour_fade(ink, door->motion == DOOR_CLOSED ? fade : fade / 3));
}

static void draw_fixture(const Overhead *overhead, int32_t x, int32_t y, float fade)
{
    const World *world = overhead->world;
    const Door *door = grid_door(&world->grid, x, y);
    CellKind kind = level_cell(world->level, x, y)->kind;
    Canvas canvas = overhead->canvas;
    Rect cell = overhead_cell(overhead, x, y);
    Point middle = overhead_point(overhead, cell_centre(x, y));
    float side = (float)cell.width;
    if (door != NULL) {
        draw_door(overhead, door, cell, fade);
    } else if (kind == CELL_GRATE) {
        bool runs_east = level_panel_runs_east(world->level, x, y);
        paint_rect(canvas, bar_across(cell, runs_east, int_max(cell.width / 10, 1)),
                   colour_fade(GRATE_INK, fade));
    } else if (kind == CELL_SWITCH) {
        Pixel ink = colour_fade(grid_switch_thrown(&world->grid, x, y) ? INK_OFF : INK_EMBER, fade);
        paint_outline(canvas, rect_inset(cell, cell.width / 8), int_max(cell.width / 10, 1), ink);
        paint_ring(canvas, middle, 0, side * 0.36F, ink);
    } else if (kind == CELL_TELEPORT) {
        paint_ring(canvas, middle, side * 0.34F, side / 8 + 1, colour_fade(TELEPORT_INK, fade));
    } else if (kind == CELL_EXIT) {
        paint_rect(canvas, cell, colour_fade(INK_GOOD, fade));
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
        Rect cell = overhead_cell(overhead, x, y);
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
    float radians = (float)angle_difference(ANGLE_90, facing) * (3.14159265F / (float)ANGLE_180);
    paint_arrow(overhead->canvas, at, size * 1.4F, radians, 0xC0000000U);
    paint_arrow(overhead->canvas, at, size, radians, colour);
}

void overhead_draw_key(const Overhead *overhead, Point at, KeyColour key)
{
    int32_t side = int_max(overhead->cell_pixels / 4 * 5, 14);
    skin_draw(overhead->skin, overhead->canvas, (SkinPicture)(SKIN_KEY_BLUE + key - KEY_BLUE),
              (Rect){(int32_t)at.x - side / 2, (int32_t)at.y - side / 2, side, side});
}
