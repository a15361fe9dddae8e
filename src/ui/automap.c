#include "cinderhold/ui/automap.h"

#include <math.h>
#include <stdlib.h>

#include "cinderhold/ui/font.h"
#include "cinderhold/ui/hud.h"

#define WAY_INK 0xFF5FE0FFU

enum { CELLS_DOWN_THE_VIEW = 34, SMALL_SIDE = 300, SMALL_CELL = 14 };

static const float zoom_min = -3;
static const float zoom_max = 1.5F;

void automap_free(Automap *automap)
{
    guide_free(&automap->guide);
    free(automap->route.points);
    *automap = (Automap){0};
}

void automap_forget_way(Automap *automap)
{
    guide_free(&automap->guide);
}

void automap_find_way(Automap *automap, const World *world, int32_t player, int64_t effort)
{
    enum { PERIOD_TICS = 6 };
    Guide *guide = &automap->guide;
    if (!automap->shows_way) {
        automap->objective = OBJECTIVE_NONE;
    } else if (guide_update(guide, world, player, effort) || guide->puzzle == NULL ||
               world->tic % PERIOD_TICS == player) {
        automap->objective = guide_next(guide, world, player, &automap->route);
    }
}

void automap_zoom(Automap *automap, float doublings)
{
    automap->zoom = fminf(fmaxf(automap->zoom + doublings, zoom_min), zoom_max);
}

void automap_pan(Automap *automap, const World *world, int32_t player, Point by, bool turns)
{
    Vec2 east = angle_vector(automap_turn(world_body(world, player)->angle, turns), FIXED_CELL);
    Point way = tile_point((Tile){.east = point_of_position(east)}, by.x, by.y);
    float cells = CELLS_DOWN_THE_VIEW / exp2f(automap->zoom);
    Point at = point_of_position(world_body(world, player)->position);
    Point *pan = &automap->pan;
    pan->x = fminf(fmaxf(pan->x + way.x * cells, -at.x), (float)world->grid.width - at.x);
    pan->y = fminf(fmaxf(pan->y + way.y * cells, -at.y), (float)world->grid.height - at.y);
}

const char *automap_objective_words(const Automap *automap)
{
    static const char *const words[] = {
        [OBJECTIVE_NONE] = "No way on is known",
        [OBJECTIVE_FETCH] = "The way to what opens the next door",
        [OBJECTIVE_SWITCH] = "The way to a switch",
        [OBJECTIVE_PUSH] = "The way to a wall that moves",
        [OBJECTIVE_KILL] = "The way to what must die",
        [OBJECTIVE_TALK] = "The way to someone or something to use",
        [OBJECTIVE_BREAK] = "The way to a wall that breaks",
        [OBJECTIVE_RUN] = "The way through, while it is open",
        [OBJECTIVE_TELEPORT] = "The way to a teleporter",
        [OBJECTIVE_EXIT] = "The way to the exit",
        [OBJECTIVE_PENDING] = "Finding the way",
    };
    return words[automap->objective];
}

static void draw_way(const Overhead *overhead, const Route *route)
{
    float width = fmaxf((float)overhead->cell_pixels / 7, 1.5F);
    Point last = {0};
    for (int32_t i = 0; i < route->count; i++) {
        Point next = overhead_point(overhead, route->points[i].position);
        if (i > 0) {
            paint_line(overhead->canvas, last, next, width,
                       colour_fade(WAY_INK, route->points[i].teleports ? 0.25F : 1));
        }
        if (i > 0 && route->points[i].link >= LINK_DROP) {
            paint_arrow(overhead->canvas, next, width * 3, atan2f(next.x - last.x, last.y - next.y),
                        WAY_INK);
        }
        last = next;
    }
    if (route->count > 0) {
        paint_ring(overhead->canvas, last, width * 4, width, WAY_INK);
    }
}

/* Health is a cross, armour a square, a weapon or power a ring, and ammunition a dot. */
static void draw_pickup(const Overhead *overhead, Point at, const Gift *gift)
{
    Canvas canvas = overhead->canvas;
    float size = fmaxf((float)overhead->cell_pixels / 5, 1.5F);
    if (gift->key != KEY_NONE) {
        overhead_draw_key(overhead, at, gift->key);
    } else if (gift->weapon != NONE || gift->power != POWER_NONE) {
        paint_ring(canvas, at, size * 1.3F, size * 0.7F, INK_BRIGHT);
    } else if (gift->health > 0) {
        paint_line(canvas, (Point){at.x - size, at.y}, (Point){at.x + size, at.y}, size * 0.7F,
                   INK_GOOD);
        paint_line(canvas, (Point){at.x, at.y - size}, (Point){at.x, at.y + size}, size * 0.7F,
                   INK_GOOD);
    } else if (gift->armour > 0) {
        int32_t side = (int32_t)(size * 1.7F);
        paint_rect(canvas, (Rect){(int32_t)at.x - side / 2, (int32_t)at.y - side / 2, side, side},
                   0xFF6EA8FFU);
    } else {
        paint_ring(canvas, at, 0, size * 1.5F, INK_EMBER);
    }
}

static void draw_pickups(const Overhead *overhead)
{
    const World *world = overhead->world;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        int32_t x = fixed_floor(thing->position.x);
        int32_t y = fixed_floor(thing->position.y);
        if ((thing->flags & (THING_PICKUP | THING_HIDDEN)) == THING_PICKUP &&
            grid_contains(&world->grid, x, y) &&
            (overhead->shows_unseen ||
             explored_has(overhead->explored, y * world->grid.width + x))) {
            draw_pickup(overhead, overhead_point(overhead, thing->position),
                        &thing_actor(world, thing)->gift);
        }
    }
}

/* On a map that turns, an N keeps to the north of the player. */
static void draw_north(const Overhead *overhead)
{
    Canvas canvas = overhead->canvas;
    Tile tile = overhead_tile(overhead, 0, 0);
    int32_t size = int_max(int_min(canvas.width, canvas.height) / 30, 14);
    float reach = 0.4F * (float)int_min(canvas.width, canvas.height) / tile_side(tile);
    tile.corner = (Point){(float)canvas.width / 2, (float)canvas.height / 2};
    Point at = tile_point(tile, 0, -reach);
    paint_ring(canvas, at, 0, (float)size * 1.3F, 0xC0060403U);
    font_draw(overhead->skin, canvas, (Pen){size, INK_EMBER, ALIGN_CENTRE},
              (Rect){(int32_t)at.x - size, (int32_t)at.y - size / 2, 2 * size, size}, "N");
}

static void draw_contents(const Automap *automap, Overhead *overhead, int32_t player, Point at,
                          Angle facing)
{
    const World *world = overhead->world;
    overhead->shows_unseen = world->players[player].powers[POWER_MAP] > 0;
    overhead->level = world_body(world, player)->z;
    overhead_draw_level(overhead);
    if (automap->objective != OBJECTIVE_NONE) {
        draw_way(overhead, &automap->route);
    }
    draw_pickups(overhead);
    for (int32_t other = 0; other < world->setup.player_count; other++) {
        const Thing *body = world_body(world, other);
        if (other != player && world->setup.mode == MODE_COOP) {
            overhead_draw_arrow(overhead, overhead_point(overhead, body->position), body->angle,
                                player_colour(world, other));
        }
    }
    Vec2 position = {(Fixed)(at.x * FIXED_CELL), (Fixed)(at.y * FIXED_CELL)};
    overhead_draw_arrow(overhead, overhead_point(overhead, position), facing, INK_BRIGHT);
    if (overhead->turn != 0) {
        draw_north(overhead);
    }
}

void automap_draw(const Automap *automap, Overhead overhead, int32_t player, Point at, Angle facing)
{
    overhead.centre = (Point){at.x + automap->pan.x, at.y + automap->pan.y};
    overhead.cell_pixels = int_max(
        (int32_t)((float)overhead.canvas.height / CELLS_DOWN_THE_VIEW * exp2f(automap->zoom)), 2);
    draw_contents(automap, &overhead, player, at, facing);
}

void automap_draw_small(const Automap *automap, Overhead overhead, int32_t player, Point at,
                        Angle facing, float scale)
{
    Rect safe = hud_safe_area(overhead.canvas, scale);
    int32_t side = scaled(scale, SMALL_SIDE);
    Rect frame = {safe.x + safe.width - side, safe.y, side, side};
    paint_rect(overhead.canvas, frame, 0xD8060403U);
    paint_outline(overhead.canvas, rect_inset(frame, -scaled(scale, 2)), scaled(scale, 2),
                  0xFFA86A22U);
    overhead.canvas = canvas_part(overhead.canvas, frame);
    overhead.centre = at;
    overhead.cell_pixels = int_max(scaled(scale, SMALL_CELL), 2);
    draw_contents(automap, &overhead, player, at, facing);
}
