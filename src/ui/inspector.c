#include "cinderhold/ui/inspector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/sim/trace.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/wires.h"
#include "side_view.h"

#define NOISE_INK 0xFF3C8CFFU
#define BACKING 0xE0060403U

enum {
    CARDS_MAX = 12,
    SHOT_SHOWS_TICS = 3 * TICS_PER_SECOND,
    NOISE_SHOWS_TICS = 4 * TICS_PER_SECOND,
    SIGNAL_SHOWS_TICS = 3 * TICS_PER_SECOND,
    SHOTS_LISTED = 3,
    PLAN_CELLS = 20,
    SIDE_VIEW_CELLS = 9,
};

static const struct {
    Pixel ink;
    const char *meaning;
} states[STATE_CORPSE + 1] = {
    {0xFF9AB4C8U, "IDLE: it looks ahead on each frame, and wakes to a player or a noise."},
    {0xFF8FE06AU, "CHASE: it steps one of eight ways, and may shoot when its moves reach 0."},
    {0xFFFFD83CU, "WINDUP: the warning. Nothing can hurt yet, so back away or break sight."},
    {0xFFFF5238U, "STRIKE: the blow lands, or the shot leaves, on this frame alone."},
    {0xFFFFA040U, "RECOVER: it can do nothing until it chases again."},
    {0xFFE080F0U, "PAIN: a hit rolled under its pain chance, and broke off what it was doing."},
    {0xFF908880U, "DEATH: it stops blocking partway through its fall."},
    {0xFF67625BU, "CORPSE: it can be walked over, and some monsters can raise it."},
};

static void note_signal(Inspector *inspector, Tag signal, int32_t tic)
{
    int32_t at = 0;
    while (at < INSPECTED_SIGNALS - 1 && inspector->signals[at] != signal) {
        at++;
    }
    for (; at > 0; at--) {
        inspector->signals[at] = inspector->signals[at - 1];
        inspector->signal_tics[at] = inspector->signal_tics[at - 1];
    }
    inspector->signals[0] = signal;
    inspector->signal_tics[0] = tic;
}

void inspector_begin(Inspector *inspector, const World *world)
{
    const Wiring wiring = wiring_trace(world);
    *inspector = (Inspector){.wire_count = int_min(wiring.count, INSPECTED_WIRES)};
    for (int32_t i = 0; i < inspector->wire_count; i++) {
        inspector->wires[i] = wiring.wires[i];
    }
    free(wiring.wires);
}

void inspector_tic(Inspector *inspector, const World *world)
{
    for (const Event *event = world->events; event != world->events + world->event_count; event++) {
        if (event->kind == EVENT_NOISE) {
            inspector->noise_tic = world->tic;
        } else if (event->kind == EVENT_SIGNAL) {
            note_signal(inspector, event->amount, world->tic);
        } else if (event->kind == EVENT_SHOT) {
            memmove(&inspector->shots[1], inspector->shots, (INSPECTED_SHOTS - 1) * sizeof *event);
            memmove(&inspector->shot_tics[1], inspector->shot_tics,
                    (INSPECTED_SHOTS - 1) * sizeof(int32_t));
            inspector->shots[0] = *event;
            inspector->shot_tics[0] = world->tic;
            inspector->shot_count = int_min(inspector->shot_count + 1, INSPECTED_SHOTS);
        }
    }
}

static State state_of(const World *world, const Thing *thing)
{
    State state = thing_frame(world, thing)->state;
    return state <= STATE_CORPSE ? state : STATE_IDLE;
}

static bool is_inspected(const World *world, const Thing *thing)
{
    return (thing_actor(world, thing)->flags & ACTOR_MONSTER) &&
           state_of(world, thing) != STATE_CORPSE;
}

Card inspector_card(const World *world, const Thing *monster, Vec2 viewer)
{
    static const char *const directions[] = {"E", "NE", "N", "NW", "W", "SW", "S", "SE", "none"};
    const Thing *target = world_thing(world, monster->target);
    Angle seen_from = angle_of(vec2_sub(viewer, monster->position)) - monster->angle;
    Card card;
    snprintf(card.lines[0], CARD_TEXT_SIZE, "%.32s #%u, health %d",
             thing_actor(world, monster)->name, (unsigned)monster->id, monster->health);
    snprintf(card.lines[1], CARD_TEXT_SIZE,
             monster->frame_ends == TICS_FOREVER ? "%s" : "%s, tics left %d",
             state_name(state_of(world, monster)), monster->frame_ends - world->tic);
    snprintf(card.lines[2], CARD_TEXT_SIZE, target != NULL ? "target %.32s #%u" : "no target",
             target != NULL ? thing_actor(world, target)->name : "", (unsigned)monster->target.id);
    snprintf(card.lines[3], CARD_TEXT_SIZE, "direction %s, moves %d, rotation %u",
             directions[int_clamp(monster->direction, 0, DIRECTION_NONE)], monster->move_count,
             (unsigned)((Angle)(seen_from + ANGLE_45 / 2) / ANGLE_45 + 1));
    return card;
}

typedef struct {
    const Thing *thing;
    Projection head;
} Sighted;

/* The nearest monsters that no wall hides, nearest first. */
static int32_t find_sighted(const World *world, const View *view, const Renderer *renderer,
                            Sighted sighted[CARDS_MAX + 1])
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        Point at = point_of_position(thing->position);
        Projection head =
            view_project(view, at.x, at.y,
                         (float)(thing->z + thing_actor(world, thing)->body_height) / FIXED_CELL);
        head.x -= (float)view->viewport.x;
        head.y -= (float)view->viewport.y;
        if (!is_inspected(world, thing) || !head.in_front || head.x < 0 ||
            head.x >= (float)view->viewport.width ||
            head.depth > renderer_depth_at(renderer, (int32_t)head.x) ||
            !thing_sees(world, world_body(world, view->player), thing)) {
            continue;
        }
        int32_t place = count;
        for (; place > 0 && sighted[place - 1].head.depth > head.depth; place--) {
            sighted[place] = sighted[place - 1];
        }
        sighted[place] = (Sighted){thing, head};
        count = int_min(count + 1, CARDS_MAX);
    }
    return count;
}

/* A card that would cover a nearer monster's climbs above it, and is left out if it cannot. */
static void draw_cards(Skin *skin, Canvas canvas, const World *world, Vec2 viewer,
                       const Sighted *sighted, int32_t count, int32_t size)
{
    Rect placed[CARDS_MAX] = {0};
    for (int32_t i = 0; i < count; i++) {
        Card card = inspector_card(world, sighted[i].thing, viewer);
        Point head = {sighted[i].head.x, fmaxf(sighted[i].head.y, 0)};
        Rect box = {.height = CARD_LINES * size + 4};
        for (size_t line = 0; line < CARD_LINES; line++) {
            box.width = int_max(box.width, font_width(skin, size, card.lines[line]) + size / 2);
        }
        box.x = int_max(int_min((int32_t)head.x - box.width / 2, canvas.width - box.width), 0);
        box.y = int_max((int32_t)head.y - box.height - size / 2, 0);
        for (int32_t other = 0; other < i; other++) {
            if (rects_meet(box, placed[other])) {
                box.y = placed[other].y - box.height - 2;
                other = -1;
            }
        }
        if (box.y < 0) {
            continue;
        }
        placed[i] = box;
        Pixel ink = states[state_of(world, sighted[i].thing)].ink;
        paint_line(canvas, head, (Point){head.x, (float)(box.y + box.height)}, 1.5F, ink);
        paint_rect(canvas, box, BACKING);
        paint_outline(canvas, box, 1, ink);
        for (int32_t line = 0; line < CARD_LINES; line++) {
            font_draw(skin, canvas, (Pen){size, line == 1 ? ink : INK_TEXT},
                      (Rect){box.x + size / 4, box.y + 2 + line * size, box.width, size},
                      card.lines[line]);
        }
    }
}

static void draw_noise(const Inspector *inspector, const Overhead *plan)
{
    const Noise *noise = &plan->world->noise;
    float fade = 1 - (float)(plan->world->tic - inspector->noise_tic) / NOISE_SHOWS_TICS;
    CellRange range = overhead_range(plan);
    for (int32_t y = range.y0; y <= range.y1; y++) {
        for (int32_t x = range.x0; x <= range.x1; x++) {
            int32_t area = noise->cell_areas[y * plan->world->grid.width + x];
            if (area != NONE && noise->areas[area].heard != NONE) {
                bool is_new = inspector->noise_tic > 0 && noise->areas[area].flood == noise->flood;
                tile_fill(plan->canvas, overhead_tile(plan, x, y), (Point){0, 0}, (Point){1, 1},
                          colour_fade(NOISE_INK, 0.14F + (is_new ? fmaxf(fade, 0) * 0.3F : 0)));
            }
        }
    }
}

static void draw_body(const Overhead *plan, const Thing *thing, Pixel ink)
{
    Point at = overhead_point(plan, thing->position);
    float radius = (float)thing->radius / FIXED_CELL * (float)plan->cell_pixels;
    int32_t side = (int32_t)(2 * radius + 0.5F);
    paint_outline(plan->canvas,
                  (Rect){(int32_t)(at.x - radius), (int32_t)(at.y - radius), side, side}, 1,
                  colour_fade(ink, 0.6F));
    paint_ring(plan->canvas, at, radius, 1.5F, ink);
    Vec2 nose = vec2_add(thing->position, angle_vector(thing->angle, 2 * thing->radius));
    paint_line(plan->canvas, at, overhead_point(plan, nose), 2, ink);
}

/* A blocked line ends where the one to the target's eye does. */
static void draw_sight(const Overhead *plan, const Thing *thing, const Thing *target)
{
    const World *world = plan->world;
    const Fixed eye = thing_eye(world, thing);
    const bool sees = thing_sees(world, thing, target);
    Trace sight = trace_line(&world->grid, thing->position, target->position, STOPS_SIGHT);
    if (!sees) {
        const Line line = {thing->position, target->position, eye, thing_eye(world, target) - eye};
        trace_heights(&world->grid, line, &sight);
    }
    paint_line(plan->canvas, overhead_point(plan, thing->position), overhead_point(plan, sight.end),
               1, sees ? INK_SEES : INK_BLOCKED);
}

static void draw_monsters(const Overhead *plan, const Thing *player)
{
    const World *world = plan->world;
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if (!is_inspected(world, thing) ||
            !vec2_shorter_than(vec2_sub(thing->position, player->position),
                               PLAN_CELLS * FIXED_CELL)) {
            continue;
        }
        const Thing *target = world_thing(world, thing->target);
        draw_sight(plan, thing, target != NULL ? target : player);
        draw_body(plan, thing, states[state_of(world, thing)].ink);
    }
    draw_body(plan, player, INK_BRIGHT);
}

Pixel shot_ink(const Inspector *inspector, const World *world, int32_t shot)
{
    return colour_fade(inspector->shots[shot].id != 0 ? INK_EMBER : INK_TEXT,
                       1 - (float)(world->tic - inspector->shot_tics[shot]) / SHOT_SHOWS_TICS);
}

static void draw_shots(const Inspector *inspector, const Overhead *plan)
{
    for (int32_t i = 0; i < inspector->shot_count; i++) {
        const Event *shot = &inspector->shots[i];

        Point end = overhead_point(plan, shot->position);
        Pixel ink = shot_ink(inspector, plan->world, i);
        paint_line(plan->canvas, overhead_point(plan, shot->origin), end, 1.5F, ink);
        paint_ring(plan->canvas, end, 0, 5, ink);
    }
}

static void describe_shot(const World *world, const Event *shot, char text[CARD_TEXT_SIZE])
{
    if (shot->id == 0) {
        snprintf(text, CARD_TEXT_SIZE, "#%u missed", (unsigned)shot->source);
        return;
    }
    snprintf(text, CARD_TEXT_SIZE, "#%u hit #%u: along %.0f, perp %.1f, radius %d",
             (unsigned)shot->source, (unsigned)shot->id, (double)shot->along / FIXED_UNIT,
             (double)shot->perp / FIXED_UNIT,
             world->tables->actors[shot->actor].radius / FIXED_UNIT);
}

/* One that has just been sent stands out, and is named at the top. */
static void draw_signals(const Inspector *inspector, const Overhead *plan, int32_t size)
{
    const World *world = plan->world;
    const WireSheet sheet = {plan->skin,
                             plan->canvas,
                             world->level,
                             overhead_tile(plan, 0, 0).corner,
                             (float)plan->cell_pixels,
                             size * 4 / 5};

    Rect line = {size / 4, 0, plan->canvas.width, size};
    wires_draw(&sheet, inspector->wires, inspector->wire_count, 0.6F, 0);
    for (int32_t i = 0; i < INSPECTED_SIGNALS && inspector->signals[i] != 0; i++) {
        const int32_t age = world->tic - inspector->signal_tics[i];
        char text[CARD_TEXT_SIZE];
        if (age < 0 || age >= SIGNAL_SHOWS_TICS) {
            continue;
        }
        wires_draw(&sheet, inspector->wires, inspector->wire_count,
                   1 - (float)age / SIGNAL_SHOWS_TICS, inspector->signals[i]);
        snprintf(text, sizeof text, "signal %.32s, %d tics ago",
                 level_spell_tag(world->level, inspector->signals[i]).text, age);
        paint_rect(plan->canvas, (Rect){0, line.y, line.width, size}, BACKING);
        font_draw(plan->skin, plan->canvas, (Pen){size, wire_ink(inspector->signals[i])}, line,
                  text);
        line.y += size;
    }
}

static const char *const legend[] = {"Squares collide, and circles are shot",
                                     "Green lines see, red are blocked",
                                     "Blue floor has heard a noise"};

static void draw_plan(const Inspector *inspector, Overhead plan, Rect column, const Thing *player,
                      int32_t size)
{
    Canvas canvas = plan.canvas;
    paint_rect(canvas, column, BACKING);
    plan.canvas = canvas_part(canvas, (Rect){column.x, column.y, column.width, column.width});
    plan.cell_pixels = int_max(column.width / PLAN_CELLS, 1);
    overhead_draw_level(&plan);
    draw_noise(inspector, &plan);
    Section section = section_choose(plan.world, player);
    paint_line(plan.canvas, overhead_point(&plan, player->position),
               overhead_point(&plan, section.end), (float)plan.cell_pixels / 3, 0x30FFFFFFU);
    draw_monsters(&plan, player);
    draw_shots(inspector, &plan);
    draw_signals(inspector, &plan, size);
    Rect side = {column.x, column.y + column.width, column.width,
                 column.width * SIDE_VIEW_CELLS / PLAN_CELLS};
    side_view_draw(inspector, plan.skin, canvas_part(canvas, side), plan.world, section, size);
    Rect line = {column.x + size / 4, side.y + side.height, column.width - size / 4, size};
    for (size_t i = 0; i < COUNT_OF(legend); i++, line.y += size) {
        font_draw(plan.skin, canvas, (Pen){size, INK_DIM}, line, legend[i]);
    }
    for (int32_t i = 0; i < int_min(inspector->shot_count, SHOTS_LISTED); i++, line.y += size) {
        char text[CARD_TEXT_SIZE];
        describe_shot(plan.world, &inspector->shots[i], text);
        font_draw(plan.skin, canvas, (Pen){size, INK_EMBER}, line, text);
    }
    paint_outline(canvas, column, 1, 0xFFA86A22U);
}

void inspector_draw(const Inspector *inspector, Skin *skin, Canvas canvas, const World *world,
                    const View *view, const Renderer *renderer, const char *keys)
{
    canvas = canvas_part(canvas, view->viewport);
    float scale = hud_scale(canvas, hud_default_options());
    int32_t size = int_max(scaled(scale, 28), 12);
    const Thing *player = world_body(world, view->player);
    Sighted sighted[CARDS_MAX + 1];
    int32_t count = find_sighted(world, view, renderer, sighted);

    Rect safe = hud_safe_area(canvas, scale);
    int32_t side = scaled(scale, 460);
    int32_t lines = SHOTS_LISTED + (int32_t)COUNT_OF(legend);
    Rect column = {safe.x + safe.width - side, safe.y, side,
                   side + side * SIDE_VIEW_CELLS / PLAN_CELLS + lines * size + 4};
    Overhead plan = {skin, canvas, world, {view->camera.x, view->camera.y}, .level = player->z};
    draw_plan(inspector, plan, column, player, size);
    draw_cards(skin, canvas, world, player->position, sighted, count, size);

    Rect line = {0, canvas.height - scaled(scale, 150) - 2 * size, canvas.width, size};
    paint_rect(canvas, (Rect){0, line.y - 2, line.width, 2 * size + 4}, BACKING);
    if (count > 0) {
        State state = state_of(world, sighted[0].thing);
        font_draw(skin, canvas, (Pen){size, states[state].ink, ALIGN_CENTRE}, line,
                  states[state].meaning);
    }
    line.y += size;
    font_draw(skin, canvas, (Pen){size, INK_TEXT, ALIGN_CENTRE}, line, keys);
}
