#include "cinderhold/tools/plan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/ui/wires.h"
#include "sheet.h"

enum {
    GRID_PIXELS = 1600,
    CELL_PIXELS_MAX = 32,
    WIDTH_MIN = 1080,
    MARGIN = 48,
    HEADER = 112,
    LINE = 26,
    LEGEND_COLUMNS = 6,
    FAULTS_LISTED = 12,
};

static const struct {
    Pixel ink;
    const char *name;
} LEGEND[] = {
    {INK_DOOR, "door"},
    {INK_SWITCH, "switch, barrel"},
    {INK_PUSHWALL, "push-wall, crack, secret"},
    {INK_TELEPORT, "teleporter"},
    {INK_HARM, "harmful floor"},
    {INK_EXIT, "exit"},
    {INK_MONSTER, "monster"},
    {INK_AMMO, "ammunition"},
    {INK_HEALTH, "health, power"},
    {INK_GOOD, "armour"},
    {INK_OBSTACLE, "obstacle"},
    {INK_ROUTE, "route"},
    {INK_LEDGE, "ledge"},
    {INK_LOW_OPENING, "too low to pass"},
    {INK_LIFT, "lift: top, bottom"},
    {INK_FALL, "drop on the route"},
    {INK_MACHINE, "machine"},
};

enum { LEGEND_OF_FLAT_MAPS = 12 };

static void write_line(const Sheet *sheet, int32_t x, int32_t y, Pen pen, const char *text)
{
    font_draw(sheet->skin, sheet->canvas, pen,
              (Rect){x, y, sheet->canvas.width - x - MARGIN / 2, pen.size}, text);
}

static void draw_rulers(const Sheet *sheet, const Level *level)
{
    enum { SIZE = 16, SPACING = 80 };
    const int32_t step = (SPACING / sheet->cell + 4) / 5 * 5;
    for (int32_t at = 0; at < int_max(level->width, level->height); at += step) {
        const Point centre = sheet_point(sheet, cell_centre(at, at));
        if (at < level->width) {
            sheet_number(sheet, (Point){centre.x, (float)(sheet->top - SIZE)}, SIZE, INK_OFF, at);
        }
        if (at < level->height) {
            sheet_number(sheet, (Point){(float)(sheet->left - 20), centre.y}, SIZE, INK_OFF, at);
        }
    }
}

/* It turns from blue to white as it goes, with an arrowhead now and then. */
static void draw_route(const Sheet *sheet, const Route *route)
{
    const float width = fmaxf((float)sheet->cell / 12, 1.2F);
    const float spacing = fmaxf(5.0F * (float)sheet->cell, 80);
    float walked = 0;
    for (int32_t i = 1; i < route->count; i++) {
        const Point from = sheet_point(sheet, route->points[i - 1].position);
        const Point to = sheet_point(sheet, route->points[i].position);
        const Pixel ink = colour_mix(0xFF2FB4F0U, INK_BRIGHT, (uint32_t)(220LL * i / route->count));
        const float length = hypotf(to.x - from.x, to.y - from.y);
        if (route->points[i].teleports) {
            for (int32_t along = 0; along < (int32_t)length; along += 9) {
                const float share = (float)along / length;
                sheet_disc(
                    sheet->canvas,
                    (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                    1.1F, INK_TELEPORT);
            }
            continue;
        }
        paint_line(sheet->canvas, from, to, width, ink);
        walked += length;
        if (route->points[i].link == LINK_DROP || route->points[i].link >= LINK_JUMP) {
            paint_arrow(sheet->canvas, to, 4 * width + 1, atan2f(to.x - from.x, from.y - to.y),
                        INK_FALL);
        }
        if (walked > spacing && length > 2) {
            walked = 0;
            paint_arrow(sheet->canvas, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2},
                        3 * width + 1, atan2f(to.x - from.x, from.y - to.y), ink);
        }
    }
}

static void draw_wires(const Sheet *sheet, const World *world)
{
    const WireSheet wires = {sheet->skin,        sheet->canvas,
                             world->level,       sheet_point(sheet, (Vec2){0}),
                             (float)sheet->cell, int_clamp(sheet->cell * 2 / 3, 14, 18)};
    const Wiring wiring = wiring_trace(world);
    wires_draw(&wires, wiring.wires, wiring.count, 1, 0);
    free(wiring.wires);
}

static void draw_wound(const Sheet *sheet, Wound wound)
{
    const Point at = sheet_point(sheet, wound.position);
    const float radius =
        fmaxf((float)sheet->cell, 8) * sqrtf((float)int_min(wound.damage, 200)) / 7;
    const float arm = fmaxf((float)sheet->cell * 0.6F, 6);
    sheet_disc(sheet->canvas, at, radius, 0x60FF2A6AU);
    sheet_ring(sheet->canvas, at, radius, 1, 0xC0FF5A8CU);
    for (int32_t side = -1; side <= 1 && wound.fatal; side += 2) {
        const float rise = arm * (float)side;
        paint_line(sheet->canvas, (Point){at.x - arm, at.y - rise},
                   (Point){at.x + arm, at.y + rise}, arm / 3, INK_BRIGHT);
    }
}

static bool is_in_map(const Level *level, Place place)
{
    return place.line > 0 && place.file != NULL && strcmp(place.file, level->file) == 0;
}

/* The thing or cell that was written at a place. */
static bool locate(const Level *level, Place place, Vec2 *position)
{
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].place.line == place.line &&
            level->things[i].place.column == place.column) {
            *position = level->things[i].position;
            return true;
        }
    }
    for (int32_t y = 0; y < level->height && level->rows != NULL; y++) {
        for (int32_t x = 0; x < level->width && level->rows[y].line == place.line; x++) {
            if (level_cell_place(level, x, y).column == place.column) {
                *position = cell_centre(x, y);
                return true;
            }
        }
    }
    return false;
}

static void draw_faults(const Sheet *sheet, const Plan *plan, int32_t top)
{
    const float radius = fmaxf((float)sheet->cell * 0.9F, 9);
    Buffer text = {0};
    for (int32_t i = 0; i < (int32_t)plan->faults->count; i++) {
        const Diagnostic *fault = &plan->faults->items[i];
        const Pixel ink = fault->severity == SEVERITY_ERROR ? INK_DANGER : INK_EMBER;
        Vec2 position;
        const bool in_map = is_in_map(plan->world->level, fault->place);
        if (in_map && locate(plan->world->level, fault->place, &position)) {
            const Point at = sheet_point(sheet, position);
            const Point badge = {at.x + radius, at.y - radius};
            sheet_ring(sheet->canvas, at, radius, 3, ink);
            sheet_disc(sheet->canvas, badge, 11, colour_mix(ink, INK_BLACK, 110));
            sheet_number(sheet, badge, 18, INK_BRIGHT, i + 1);
        }
        if (i < FAULTS_LISTED) {
            text.size = 0;
            buffer_format(&text, in_map ? "%d. line %d: " : "%d. ", i + 1, fault->place.line);
            buffer_append_text(&text, fault->message);
            font_draw_wrapped(sheet->skin, sheet->canvas, (Pen){18, ink},
                              (Rect){MARGIN, top + 40 * i, sheet->canvas.width - 2 * MARGIN, 40},
                              buffer_text(&text));
        }
    }
    buffer_free(&text);
}

static void draw_legend(const Sheet *sheet, int32_t top, bool flat)
{
    enum { COLUMN = (WIDTH_MIN - MARGIN) / LEGEND_COLUMNS, RAMP = 140 };
    const int32_t count = flat ? LEGEND_OF_FLAT_MAPS : (int32_t)COUNT_OF(LEGEND);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = MARGIN + i % LEGEND_COLUMNS * COLUMN;
        const int32_t y = top + i / LEGEND_COLUMNS * LINE;
        paint_rect(sheet->canvas, (Rect){x, y + 3, 12, 12}, LEGEND[i].ink);
        write_line(sheet, x + 18, y, (Pen){17, INK_DIM}, LEGEND[i].name);
    }
    const HeightRange all = sheet->floors;
    const int32_t x = MARGIN + count % LEGEND_COLUMNS * COLUMN;
    const int32_t y = top + count / LEGEND_COLUMNS * LINE;
    for (int32_t i = 0; i < RAMP && all.bottom < all.top; i++) {
        paint_rect(sheet->canvas, (Rect){x + i, y + 3, 1, 12},
                   sheet_floor_ink(sheet, all.bottom + fixed_scale(all.top - all.bottom, i, RAMP)));
    }
    if (all.bottom < all.top) {
        char text[40];
        snprintf(text, sizeof text, "floors from %d to %d", all.bottom / FIXED_UNIT,
                 all.top / FIXED_UNIT);
        write_line(sheet, x + RAMP + 6, y, (Pen){17, INK_DIM}, text);
    }
}

Image plan_draw(const Plan *plan, Skin *skin)
{
    const Level *level = plan->world->level;
    const int32_t cell =
        int_clamp(GRID_PIXELS / int_max(level->width, level->height), 2, CELL_PIXELS_MAX);
    const int32_t width = int_max(level->width * cell + 2 * MARGIN, WIDTH_MIN);
    const int32_t legend_top = HEADER + level->height * cell + LINE;
    const int32_t faults_top = legend_top + (plan->world->grid.flat ? 3 : 4) * LINE;
    const int32_t listed =
        plan->faults != NULL ? int_min((int32_t)plan->faults->count, FAULTS_LISTED) : 0;
    const Image image = image_create(width, faults_top + 40 * listed);
    const Sheet sheet = {
        canvas_of_image(&image),      skin, (width - level->width * cell) / 2, HEADER, cell,
        floors_of(&plan->world->grid)};
    paint_rect(sheet.canvas, canvas_bounds(sheet.canvas), INK_PAPER);
    write_line(&sheet, MARGIN, 14, (Pen){40, INK_EMBER},
               level->name != NULL ? level->name : level->file);
    write_line(&sheet, MARGIN, 56, (Pen){22, INK_TEXT}, plan->caption);
    draw_rulers(&sheet, level);
    sheet_draw_cells(&sheet, plan->world);
    if (plan->route != NULL) {
        draw_route(&sheet, plan->route);
    }
    if (!plan->world->grid.flat) {
        sheet_label_heights(&sheet, plan->world);
    }
    sheet_draw_things(&sheet, plan->world);
    draw_wires(&sheet, plan->world);
    for (int32_t i = 0; i < plan->wound_count; i++) {
        draw_wound(&sheet, plan->wounds[i]);
    }
    draw_legend(&sheet, legend_top, plan->world->grid.flat);
    if (plan->faults != NULL) {
        draw_faults(&sheet, plan, faults_top);
    }
    return image;
}
