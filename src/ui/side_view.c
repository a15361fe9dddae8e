#include "side_view.h"

#include <math.h>
#include <stdio.h>

#include "cinderhold/sim/hitscan.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/relief.h"

#define SOLID_INK 0xFF5C4A36U
#define AIR_INK 0xFF1B1815U
#define SKY_INK 0xFF1C2836U

enum { MARGIN = FIXED_CELL * 3 / 4, LENGTH_MIN = 6 * FIXED_CELL, LENGTH_MAX = 16 * FIXED_CELL };

typedef struct {
    Canvas canvas;
    const World *world;
    Vec2 from, line;
    Fixed length;
    Fixed top;        /* the height of the canvas's upper edge */
    float across, up; /* pixels for each Fixed */
} Axes;

Section section_choose(const World *world, const Thing *player)
{
    Section section = {player};
    int32_t least = ANGLE_45 / 3;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const Vec2 gap = vec2_sub(thing->position, player->position);
        if (thing_alive(thing) && (thing_actor(world, thing)->flags & ACTOR_MONSTER) &&
            vec2_shorter_than(gap, LENGTH_MAX)) {
            const int32_t off = int_abs(angle_difference(angle_of(gap), player->angle) / 2) * 2;
            section.monster = off < least ? thing : section.monster;
            least = int_min(least, off);
        }
    }
    const Vec2 way = section.monster != NULL ? vec2_sub(section.monster->position, player->position)
                                             : angle_vector(player->angle, LENGTH_MAX / 2);
    section.end =
        vec2_add(player->position,
                 angle_vector(angle_of(way), int_max(vec2_length(way) + MARGIN, LENGTH_MIN)));
    return section;
}

static Vec2 place_of_column(const Axes *axes, int32_t x)
{
    const Fixed along = (Fixed)(((float)x + 0.5F) / axes->across) - MARGIN;
    return vec2_add(axes->from, vec2_scale(axes->line, along, axes->length));
}

static Point point_of(const Axes *axes, Vec2 position, Fixed z)
{
    const int64_t along = vec2_dot(vec2_sub(position, axes->from), axes->line) / axes->length;
    return (Point){(float)(along + MARGIN) * axes->across, (float)(axes->top - z) * axes->up};
}

/* Heights have the scale of lengths, unless the floors and bodies would not fit. */
static void fit(Axes *axes, Section section)
{
    HeightRange shown = thing_heights(axes->world, section.player);
    if (section.monster != NULL) {
        const HeightRange other = thing_heights(axes->world, section.monster);
        shown = (HeightRange){int_min(shown.bottom, other.bottom), int_max(shown.top, other.top)};
    }
    shown = world_has_height(axes->world) ? shown : (HeightRange){0, 2 * FIXED_CELL};
    axes->across = (float)axes->canvas.width / (float)(axes->length + MARGIN);
    for (int32_t x = 0; x < axes->canvas.width; x++) {
        const Ground ground = grid_ground_at(&axes->world->grid, place_of_column(axes, x));
        shown.bottom = ground.wall ? shown.bottom : int_min(shown.bottom, ground.opening.floor);
    }
    const float height = (float)axes->canvas.height;
    axes->up = fminf(axes->across, 0.72F * height / (float)(shown.top - shown.bottom));
    axes->top = shown.bottom + (Fixed)(0.92F * height / axes->up);
}

static void draw_ground(const Axes *axes)
{
    const Grid *grid = &axes->world->grid;
    paint_rect(axes->canvas, canvas_bounds(axes->canvas), SOLID_INK);
    for (int32_t x = 0; x < axes->canvas.width; x++) {
        const Vec2 place = place_of_column(axes, x);
        const Ground ground = grid_ground_at(grid, place);
        const Door *door = grid_door(grid, ground.source.x, ground.source.y);
        const int32_t floor = (int32_t)point_of(axes, place, ground.opening.floor).y;
        const int32_t roof =
            ground.sky ? 0 : (int32_t)point_of(axes, place, ground.opening.ceiling).y;
        if (ground.wall || floor <= roof) {
            continue;
        }
        const bool shut = door != NULL && door->opened < DOOR_SLIDE_TICS / 2;
        const bool lift = grid_lift(grid, ground.source.x, ground.source.y) != NULL;
        paint_rect(axes->canvas, (Rect){x, roof, 1, floor - roof},
                   shut         ? INK_OFF
                   : ground.sky ? SKY_INK
                                : AIR_INK);
        paint_rect(axes->canvas, (Rect){x, floor, 1, 2}, lift ? INK_LIFT : 0xFFD9B27AU);
    }
}

static HeightRange span_shown(const World *world, const Thing *thing)
{
    return (HeightRange){thing->z, thing->z + thing_actor(world, thing)->body_height};
}

static void draw_body(const Axes *axes, const Thing *thing, Pixel ink)
{
    const HeightRange span = span_shown(axes->world, thing);
    const Point head = point_of(axes, thing->position, span.top);
    const float radius = (float)thing->radius * axes->across;
    const Rect box = {(int32_t)(head.x - radius), (int32_t)head.y, (int32_t)(2 * radius) + 1,
                      (int32_t)((float)(span.top - span.bottom) * axes->up) + 1};
    paint_rect(axes->canvas, box, colour_fade(ink, 0.25F));
    paint_outline(axes->canvas, box, 1, ink);
    paint_ring(axes->canvas, point_of(axes, thing->position, thing_eye(axes->world, thing)), 0, 4,
               ink);
}

/* As far as the line gets. */
static void draw_ray(const Axes *axes, Line line, float width, Pixel ink)
{
    Trace trace = trace_line(&axes->world->grid, line.from, line.to, STOPS_SIGHT);
    trace_heights(&axes->world->grid, line, &trace);
    const Fixed z =
        line.z + (Fixed)(line.rise * trace.reached.numerator / trace.reached.denominator);
    paint_line(axes->canvas, point_of(axes, line.from, line.z), point_of(axes, trace.end, z), width,
               ink);
}

/* A wedge from its eye to all that it sees of the player, or the two lines that are cut short. */
static bool draw_sight(const Axes *axes, const Thing *monster, const Thing *player)
{
    const Fixed eye = thing_eye(axes->world, monster);
    HeightRange part = span_shown(axes->world, player);
    const bool sees = trace_sight(&axes->world->grid, monster->position, eye, player->position,
                                  part, STOPS_SIGHT, &part);
    if (sees) {
        paint_triangle(axes->canvas, point_of(axes, monster->position, eye),
                       point_of(axes, player->position, part.bottom),
                       point_of(axes, player->position, part.top), colour_fade(INK_SEES, 0.4F));
    }
    for (int32_t i = 0; i < 2; i++) {
        const Fixed z = i == 0 ? part.bottom + FIXED_UNIT / 4 : part.top - FIXED_UNIT / 4;
        draw_ray(axes, (Line){monster->position, player->position, eye, z - eye}, 1,
                 sees ? INK_SEES : INK_BLOCKED);
    }
    return sees;
}

static bool lies_along(const Axes *axes, Vec2 position)
{
    const int64_t aside = vec2_cross(vec2_sub(position, axes->from), axes->line) / axes->length;
    return aside > -FIXED_CELL && aside < FIXED_CELL;
}

static void draw_shots(const Inspector *inspector, const Axes *axes)
{
    for (int32_t i = 0; i < inspector->shot_count; i++) {
        const Event *shot = &inspector->shots[i];
        if (lies_along(axes, shot->origin) && lies_along(axes, shot->position)) {
            const Pixel ink = shot_ink(inspector, axes->world, i);
            const Point end = point_of(axes, shot->position, shot->z);
            paint_line(axes->canvas, point_of(axes, shot->origin, shot->origin_z), end, 1.5F, ink);
            paint_ring(axes->canvas, end, 0, 5, ink);
        }
    }
}

void side_view_draw(const Inspector *inspector, Skin *skin, Canvas canvas, const World *world,
                    Section section, int32_t text_size)
{
    const Thing *player = section.player;
    const Vec2 line = vec2_sub(section.end, player->position);
    const int32_t pitch = world->players[player->player].pitch;
    Axes axes = {canvas, world, player->position, line, vec2_length(line)};
    char text[CARD_TEXT_SIZE];
    fit(&axes, section);
    draw_ground(&axes);
    draw_ray(&axes,
             (Line){player->position, section.end, thing_eye(world, player),
                    slope_rise(slope_of_pitch(pitch), axes.length)},
             1, 0x90FFFFFFU);
    snprintf(text, sizeof text, "Side view: feet at %d, pitch %d", player->z / FIXED_UNIT,
             pitch * 45 / PITCH_MAX);
    if (section.monster != NULL) {
        const bool sees = draw_sight(&axes, section.monster, player);
        draw_body(&axes, section.monster, INK_EMBER);
        snprintf(text, sizeof text, "#%u at height %+d %s", (unsigned)section.monster->id,
                 (section.monster->z - player->z) / FIXED_UNIT,
                 sees ? "can see you" : "cannot see you");
    }
    draw_body(&axes, player, INK_BRIGHT);
    draw_shots(inspector, &axes);
    paint_rect(canvas, (Rect){0, 0, canvas.width, text_size}, 0xB0060403U);
    font_draw(skin, canvas, (Pen){text_size, INK_TEXT},
              (Rect){text_size / 4, 0, canvas.width, text_size}, text);
}
