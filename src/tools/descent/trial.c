/* Proves one room by itself, entered at each join in turn. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/validate.h"
#include "cinderhold/tools/check.h"
#include "descent/pacing.h"

enum { KIT_BOXES = 40 };

static Vec2 inside(Join join)
{
    const Vec2 cell = block_cell(join.block, join.outward, BLOCK_CELLS - 2, 0);
    return cell_centre(cell.x, cell.y);
}

/* With each stand-in at its largest, one start, and ammunition that never runs short. */
static void set_things(Level *trial, const Room *room, const Pacing *pacing, const Join *entry)
{
    const Tables *tables = pacing->tables;
    const Level *own = room->level;
    Placement start = {0};
    trial->things = memory_alloc((size_t)own->thing_count + 2 + KIT_BOXES, sizeof(Placement));
    trial->thing_count = 0;
    for (int32_t i = 0; i < own->thing_count; i++) {
        const ActorId actor = tables_find_actor(tables, own->things[i].type);
        start = tables->actors[actor].player == 1 ? own->things[i] : start;
        if (tables->actors[actor].player == 0) {
            trial->things[trial->thing_count] = own->things[i];
            trial->things[trial->thing_count++].type =
                tables->actors[pacing_largest(pacing, actor)].name;
        }
    }
    if (entry != NULL) {
        const Vec2 spot = inside(*entry);
        start =
            (Placement){"player", spot, .skills = SKILLS_ALL,
                        .place = level_cell_place(own, fixed_floor(spot.x), fixed_floor(spot.y))};
    }
    for (int32_t i = 0; i < 2 + KIT_BOXES; i++) {
        start.type = i == 0 ? "player" : i == 1 ? "plasma_gun" : "cell_pack";
        trial->things[trial->thing_count++] = start;
    }
}

/* From `entry`, or the room's own start, to `goal`, or the room's own exit. */
static bool crosses(const Room *room, const Pacing *pacing, const Join *entry, const Join *goal,
                    Diagnostics *diagnostics)
{
    const Level *own = room->level;
    const size_t area = (size_t)own->width * (size_t)own->height;
    Level trial = *own;
    trial.cells = memory_copy(own->cells, area, sizeof(uint16_t));
    trial.styles = memory_alloc((size_t)own->style_count + 1, sizeof(CellStyle));
    for (int32_t i = 0; i < own->style_count; i++) {
        trial.styles[i] = own->styles[i];
    }
    trial.styles[trial.style_count++] = (CellStyle){.kind = CELL_EXIT};
    for (int32_t side = 0; side < 2 && goal != NULL; side++) {
        const Vec2 cell = block_cell(goal->block, goal->outward, BLOCK_CELLS - 1, side);
        trial.cells[cell.y * own->width + cell.x] = (uint16_t)own->style_count;
    }
    set_things(&trial, room, pacing, entry);
    const size_t before = diagnostics->errors + diagnostics->warnings;
    if (level_validate(&trial, pacing->tables, diagnostics) &&
        !check_level(&trial, pacing->tables, diagnostics).exhaustive) {
        diagnostics_warning(diagnostics, level_cell_place(own, 0, 0),
                            "this room has too many orders of moves to be proved");
    }
    const bool clean = diagnostics->errors + diagnostics->warnings == before;
    if (!clean && entry != NULL) {
        const Vec2 spot = inside(*entry);
        diagnostics_error(diagnostics,
                          level_cell_place(own, fixed_floor(spot.x), fixed_floor(spot.y)),
                          "that was on entering the room here%s",
                          goal != NULL ? ", with the next join for its exit" : "");
    }
    free(trial.cells);
    free(trial.styles);
    free(trial.things);
    return clean;
}

void descent_check_room(Content *content, const Tables *tables, const char *path,
                        Diagnostics *diagnostics)
{
    Room room = {0};
    Pacing pacing = {0};
    bool clean = room_load(&room, content, tables, path, diagnostics) &&
                 pacing_load(&pacing, content, tables, diagnostics);
    const bool has_exit = room.part == ROOM_EXIT || room.part == ROOM_BOSS;
    if (clean && room.part == ROOM_START) {
        clean = crosses(&room, &pacing, NULL, room.joins, diagnostics);
    }
    for (int32_t i = 0; i < room.join_count && clean; i++) {
        const Join *next = has_exit ? NULL : &room.joins[(i + 1) % room.join_count];
        clean = crosses(&room, &pacing, &room.joins[i], next, diagnostics);
    }
    level_free(room.level);
    pacing_free(&pacing);
}
