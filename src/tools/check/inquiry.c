/* What a proof says of the map's cells and things. */
#include "checker.h"

const ActorDef *inquiry_actor(const Inquiry *inquiry, int32_t placement)
{
    const World *world = inquiry->world;
    Placement thing = world->level->things[placement];
    const bool on_skill = (thing.skills & inquiry->skills) != 0;
    thing.skills = SKILLS_ALL;
    return on_skill && placement_appears(&thing, &world->setup) &&
                   world->placed_actors[placement] != NONE
               ? &world->tables->actors[world->placed_actors[placement]]
               : NULL;
}

Place inquiry_cell_place(const Inquiry *inquiry, CellIndex cell)
{
    const Level *level = inquiry->world->level;
    return level_cell_place(level, cell % level->width, cell / level->width);
}

bool inquiry_reaches_box(const Inquiry *inquiry, CellIndex cell, Box box, HeightRange feet)
{
    const Puzzle *puzzle = inquiry->puzzle;
    FOR_EACH_PATCH (patch, puzzle, cell) {
        if (inquiry->proof->zones[puzzle->patches[patch].zone] &&
            octagon_meets(puzzle->patches[patch].shape, octagon_of_box(box)) &&
            heights_gap(feet, puzzle_feet(puzzle, patch)) <= 0) {
            return true;
        }
    }
    return false;
}

bool inquiry_reaches_cell(const Inquiry *inquiry, CellIndex cell)
{
    return inquiry_reaches_box(inquiry, cell,
                               box_around(puzzle_cell_centre(inquiry->puzzle, cell), FIXED_CELL),
                               ALL_HEIGHTS);
}

bool inquiry_gets_to(const Inquiry *sure, const Inquiry *other, PatchId patch)
{
    const Vec2 centre = puzzle_patch_centre(other->puzzle, patch);
    const PatchId own = puzzle_patch_under(sure->puzzle, centre);
    /* Ground that moves may be come to in a pose from which there is a way on. */
    return own != NONE && !other->puzzle->patches[patch].posed &&
           sure->proof->zones[sure->puzzle->patches[own].zone];
}

bool inquiry_never_opens(const Inquiry *inquiry, const Door *door)
{
    const Machinery *machinery = &inquiry->puzzle->machinery;
    for (int32_t i = 0; i < machinery->part_count; i++) {
        const Part *part = &machinery->parts[i];
        if (part->kind == PART_DOOR && &inquiry->world->grid.doors[part->subject] == door) {
            return !inquiry->proof->effects[part_pose_at(machinery, part, DOOR_AJAR)];
        }
    }
    for (EffectId id = 0; id < inquiry->puzzle->effect_count && door->tag != 0; id++) {
        if (inquiry->puzzle->effects[id].tag == door->tag &&
            !inquiry->puzzle->effects[id].awaited) {
            return !inquiry->proof->effects[id];
        }
    }
    return door->key != KEY_NONE && !inquiry->proof->effects[effect_of_key(door->key)];
}
