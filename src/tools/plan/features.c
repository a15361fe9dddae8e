/* How each kind of cell and thing looks on a plan. */
#include <math.h>

#include "cinderhold/nav/puzzle.h"
#include "profiles.h"
#include "sheet.h"

static const Pixel KEY_INKS[KEY_COUNT] = {INK_DOOR, 0xFF3D7BFFU, 0xFFFF3B3BU, 0xFFFFE03DU};

static Pixel floor_ink(const Sheet *sheet, const Level *level, Ground ground, bool odd)
{
    const CellStyle *style = level_cell(level, ground.source.x, ground.source.y);
    Pixel ink = sheet->floors.bottom < sheet->floors.top
                    ? sheet_floor_ink(sheet, ground.opening.floor)
                : ground.sky ? 0xFF2B3848U
                             : 0xFF262930U;
    ink = style->kind == CELL_LIFT ? colour_mix(INK_PAPER, INK_LIFT, 110) : ink;
    ink = style->damage > 0 ? colour_mix(ink, INK_HARM, 130) : ink;
    ink = style->secret && style->kind != CELL_EXIT ? colour_mix(ink, INK_PUSHWALL, 70) : ink;
    ink = style->ends_level ? colour_mix(ink, INK_GOOD, 110) : ink;
    return colour_mix(ink, INK_BRIGHT, odd ? 4 : 0);
}

static bool borders_on_ground(const Level *level, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < 9; i++) {
        const CellKind kind = level_kind(level, x + i % 3 - 1, y + i / 3 - 1);
        if (kind != CELL_WALL && kind != CELL_OUTSIDE) {
            return true;
        }
    }
    return false;
}

static Rect panel_of(Rect cell, bool runs_east, int32_t thickness)
{
    const int32_t inset = (cell.width - thickness) / 2;
    return runs_east ? (Rect){cell.x, cell.y + inset, cell.width, thickness}
                     : (Rect){cell.x + inset, cell.y, thickness, cell.height};
}

static void draw_grate(const Sheet *sheet, Rect cell, bool runs_east)
{
    const Rect panel = panel_of(cell, runs_east, int_max(cell.width / 4, 1));
    paint_rect(sheet->canvas, panel, INK_WALL);
    for (int32_t at = 1; at < cell.width; at += 4) {
        paint_rect(sheet->canvas,
                   runs_east ? (Rect){panel.x + at, panel.y, 2, panel.height}
                             : (Rect){panel.x, panel.y + at, panel.width, 2},
                   0xFFC4CAD6U);
    }
}

static void draw_ground(const Sheet *sheet, const World *world, Facet facet)
{
    const Level *level = world->grid.level;
    for (; facet.half < grid_half_count(facet.grid, facet.x, facet.y); facet.half++) {
        const Ground ground = facet_ground(&facet);
        if (!ground.wall) {
            facet_fill(&facet, floor_ink(sheet, level, ground, (facet.x + facet.y) % 2 != 0));
            facet_draw_edges(&facet, thing_actor(world, world_body(world, 0))->body_height, 0, 1);
        } else if (level_cell(level, facet.x, facet.y)->kind != CELL_OUTSIDE) {
            facet_fill(&facet, borders_on_ground(level, facet.x, facet.y) ? INK_WALL : 0xFF1B1E24U);
        }
    }
    const Lift *lift = grid_lift(facet.grid, facet.x, facet.y);
    if (lift != NULL && (sheet->cell < 14 || facet.grid->lift_cells[lift->first_cell] !=
                                                 facet.y * level->width + facet.x)) {
        facet_draw_lift(&facet, 1);
    }
    facet_draw_machine(&facet, 1);
}

/* Cells that a trigger changes are hatched, and a wall that breaks is cracked. */
static void draw_changes(const Sheet *sheet, const Grid *grid, Tile tile, Vec2 at)
{
    static const Point CRACK[] = {{0.55F, 0}, {0.35F, 0.35F}, {0.65F, 0.6F}, {0.4F, 1}};
    const float width = fmaxf((float)sheet->cell / 16, 1);
    if (grid->changes[at.y * grid->width + at.x] & (CHANGES_HEIGHT | CHANGES_STYLE)) {
        paint_line(sheet->canvas, tile_point(tile, 0, 0.5F), tile_point(tile, 0.5F, 0), 1,
                   colour_fade(INK_MACHINE, 0.5F));
        paint_line(sheet->canvas, tile_point(tile, 0, 1), tile_point(tile, 1, 0), 1,
                   colour_fade(INK_MACHINE, 0.5F));
        paint_line(sheet->canvas, tile_point(tile, 0.5F, 1), tile_point(tile, 1, 0.5F), 1,
                   colour_fade(INK_MACHINE, 0.5F));
    }
    for (size_t i = 1;
         i < COUNT_OF(CRACK) && style_is_breakable(level_cell(grid->level, at.x, at.y)); i++) {
        paint_line(sheet->canvas, tile_point(tile, CRACK[i - 1].x, CRACK[i - 1].y),
                   tile_point(tile, CRACK[i].x, CRACK[i].y), 1.5F * width, INK_PUSHWALL);
    }
}

static void draw_cell(const Sheet *sheet, const World *world, int32_t x, int32_t y)
{
    const Level *level = world->grid.level;
    const CellStyle *style = level_cell(level, x, y);
    const Door *door = grid_door(&world->grid, x, y);
    const int32_t side = sheet->cell;
    const Rect cell = {sheet->left + x * side, sheet->top + y * side, side, side};
    const Point centre = sheet_point(sheet, cell_centre(x, y));
    int32_t tag = style->trigger;
    draw_ground(sheet, world, (Facet){sheet->canvas, tile_of_rect(cell), &world->grid, x, y});
    if (door != NULL) {
        paint_rect(sheet->canvas, panel_of(cell, door->runs_east, int_max(side / 2, 1)),
                   door->tag != 0 ? 0xFFB85A1EU : KEY_INKS[door->key]);
        tag = door->tag;
    } else if (level_kind(level, x, y) == CELL_GRATE) {
        draw_grate(sheet, cell, level_panel_runs_east(level, x, y));
    } else if (style->kind == CELL_PUSHWALL) {
        paint_rect(sheet->canvas, cell, INK_PUSHWALL);
        paint_rect(sheet->canvas, rect_inset(cell, side / 6 + 1), INK_WALL);
    } else if (style->kind == CELL_SWITCH || style->kind == CELL_EXIT) {
        paint_rect(sheet->canvas, cell, style->kind == CELL_EXIT ? INK_EXIT : INK_SWITCH);
        sheet_label(sheet, centre, style->kind == CELL_EXIT ? side : 0, INK_BRIGHT,
                    style->secret ? "S" : "X");
        tag = style->target;
    } else if (style->kind == CELL_TELEPORT) {
        sheet_disc(sheet->canvas, centre, (float)side / 2, colour_fade(INK_TELEPORT, 0.7F));
        tag = style->target;
    } else if (tag != 0) {
        paint_outline(sheet->canvas, rect_inset(cell, 1), 1, colour_fade(INK_SWITCH, 0.6F));
    }
    draw_changes(sheet, &world->grid, tile_of_rect(cell), (Vec2){x, y});
    /* A name is too long for a cell, and is written on its wire. */
    if (tag != 0 && (tag <= LEVEL_TAG_MAX || style->kind == CELL_TELEPORT)) {
        sheet_tag(sheet, level, centre, side * 4 / 5, style->trigger != 0 ? INK_SWITCH : INK_BRIGHT,
                  tag);
    }
}

void sheet_draw_cells(const Sheet *sheet, const World *world)
{
    for (int32_t y = 0; y < world->grid.height; y++) {
        for (int32_t x = 0; x < world->grid.width; x++) {
            draw_cell(sheet, world, x, y);
        }
    }
}

/* As on the doors: blue is a circle, red a triangle and yellow a square. */
static void draw_key(Canvas canvas, Point at, float size, KeyColour key)
{
    const int32_t half = (int32_t)(size * 0.62F);
    sheet_disc(canvas, at, size * 1.25F, INK_BLACK);
    sheet_ring(canvas, at, size * 1.25F, 1.5F, INK_BRIGHT);
    if (key == KEY_BLUE) {
        sheet_disc(canvas, at, size * 0.75F, KEY_INKS[key]);
    } else if (key == KEY_RED) {
        paint_triangle(canvas, (Point){at.x, at.y - size},
                       (Point){at.x + size * 0.87F, at.y + size / 2},
                       (Point){at.x - size * 0.87F, at.y + size / 2}, KEY_INKS[key]);
    } else {
        paint_rect(canvas,
                   (Rect){(int32_t)at.x - half, (int32_t)at.y - half, 2 * half + 1, 2 * half + 1},
                   KEY_INKS[key]);
    }
}

static void draw_pickup(const Sheet *sheet, const World *world, Point at, const Gift *gift)
{
    const float cell = (float)sheet->cell;
    if (gift->key != KEY_NONE) {
        draw_key(sheet->canvas, at, fmaxf(cell * 0.42F, 4), gift->key);
    } else if (gift->weapon != NONE && gift->power == POWER_NONE) {
        sheet_disc(sheet->canvas, at, cell * 0.4F, 0xFF9A7F1CU);
        sheet_ring(sheet->canvas, at, cell * 0.4F, 1.5F, INK_AMMO);
        sheet_number(sheet, at, sheet->cell * 3 / 4, INK_BRIGHT,
                     world->tables->weapons[gift->weapon].slot);
    } else if (gift->power != POWER_NONE || gift->health >= 100) {
        sheet_ring(sheet->canvas, at, cell * 0.36F, 1.5F, INK_BRIGHT);
        sheet_disc(sheet->canvas, at, cell * 0.2F, INK_HEALTH);
    } else if (gift->health >= 10) {
        const float arm = cell * 0.18F;
        paint_line(sheet->canvas, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, arm,
                   INK_HEALTH);
        paint_line(sheet->canvas, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, arm,
                   INK_HEALTH);
    } else {
        const float size = gift->armour >= 100               ? 0.3F
                           : gift->health + gift->armour > 0 ? 0.09F
                                                             : 0.15F;
        sheet_disc(sheet->canvas, at, cell * size,
                   gift->health > 0   ? INK_HEALTH
                   : gift->armour > 0 ? INK_GOOD
                                      : INK_AMMO);
    }
}

static void draw_monster(const Sheet *sheet, const World *world, const Thing *thing, float radius)
{
    const Point at = sheet_point(sheet, thing->position);
    const char *name = thing_actor(world, thing)->name;
    const Vec2 nose =
        vec2_add(thing->position, angle_vector(thing->angle, thing->radius + 10 * FIXED_UNIT));
    const char initials[] = {name[0], name[1], 0};
    paint_line(sheet->canvas, at, sheet_point(sheet, nose), 2, INK_MONSTER);
    sheet_disc(sheet->canvas, at, radius + 1,
               !actor_is_hostile(thing_actor(world, thing)) ? 0xFF1C5A24U
               : thing->flags & THING_AMBUSH                ? 0xFF3A1414U
                                                            : 0xFF8E2620U);
    sheet_ring(sheet->canvas, at, radius + 1, 1.3F,
               thing->flags & THING_SIGNALS ? INK_AMMO : INK_MONSTER);
    sheet_label(sheet, at, sheet->cell * 3 / 5, INK_BRIGHT, initials);
}

static void draw_thing(const Sheet *sheet, const World *world, const Thing *thing)
{
    const ActorDef *def = thing_actor(world, thing);
    const Point at = sheet_point(sheet, thing->position);
    const float cell = (float)sheet->cell;
    const float radius = cell * (float)thing->radius / FIXED_CELL;
    if (thing->player != NONE) {
        sheet_disc(sheet->canvas, at, fmaxf(cell * 0.55F, 7), 0xFF1C5A24U);
        paint_arrow(sheet->canvas, at, fmaxf(cell * 0.45F, 6),
                    (float)radians_of(angle_difference(ANGLE_90, thing->angle)), INK_BRIGHT);
    } else if (def->flags & ACTOR_PICKUP) {
        draw_pickup(sheet, world, at, &def->gift);
    } else if (def->flags & ACTOR_MONSTER) {
        draw_monster(sheet, world, thing, radius);
    } else if (def->flags & ACTOR_TELEPORT_TARGET) {
        sheet_ring(sheet->canvas, at, cell / 2, 2, INK_TELEPORT);
        sheet_tag(sheet, world->level, at, sheet->cell * 3 / 4, INK_TELEPORT,
                  world->level->things[thing->placement].tag);
    } else if (def->flags & ACTOR_SHOOTABLE) {
        sheet_disc(sheet->canvas, at, radius + 1, INK_SWITCH);
    } else if (def->flags & ACTOR_SOLID) {
        const int32_t side = int_max((int32_t)(2 * radius), 1);
        paint_rect(sheet->canvas,
                   (Rect){(int32_t)(at.x - radius), (int32_t)(at.y - radius), side, side},
                   INK_OBSTACLE);
    } else {
        sheet_disc(sheet->canvas, at, cell * 0.08F, INK_OFF);
    }
}

/* What has yet to be spawned is drawn hollow. */
static void draw_hidden(const Sheet *sheet, const World *world, const Placement *thing,
                        const ActorDef *def)
{
    const Point at = sheet_point(sheet, thing->position);
    const float radius = (float)sheet->cell * (float)def->radius / FIXED_CELL + 1;
    const char initials[] = {def->name[0], def->name[1], 0};
    const bool is_monster = def->flags & ACTOR_MONSTER;
    if (def->flags & ACTOR_PICKUP) {
        draw_pickup(sheet, world, at, &def->gift);
    }
    sheet_ring(sheet->canvas, at, radius, 1, is_monster ? INK_MONSTER : INK_DIM);
    sheet_label(sheet, at, is_monster ? sheet->cell * 3 / 5 : 0, INK_MONSTER, initials);
}

void sheet_draw_things(const Sheet *sheet, const World *world)
{
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorId actor = world->placed_actors[i];
        const ActorDef *def = actor != NONE ? &world->tables->actors[actor] : NULL;
        if (def != NULL && world->triggers.waiting[i]) {
            draw_hidden(sheet, world, &world->level->things[i], def);
        } else if (def != NULL && (def->player > 1 || (def->flags & ACTOR_VERSUS_START))) {
            const Placement *start = &world->level->things[i];
            paint_arrow(sheet->canvas, sheet_point(sheet, start->position),
                        (float)sheet->cell * 0.35F,
                        (float)radians_of(angle_difference(ANGLE_90, start->angle)), INK_GOOD);
        }
    }
    /* The players come first by id, and belong on top. */
    for (int32_t i = world->things.count - 1; i >= 0; i--) {
        draw_thing(sheet, world, world_thing_at(world, i));
    }
}
