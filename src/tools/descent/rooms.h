/* A designed room, and the joins by which it meets others. */
#pragma once

#include "cinderhold/tools/descent.h"

enum { BLOCK_CELLS = 4, ROOM_SIDE_MAX = 64, JOINS_MAX = 32, STEP = 16 };

typedef enum { ROOM_WAY, ROOM_START, ROOM_EXIT, ROOM_BOSS, ROOM_VAULT, ROOM_PART_COUNT } RoomPart;

/* Two wall cells in the middle of a block's edge. */
typedef struct {
    Vec2 block;
    Face outward;
    int32_t z_units; /* of the floor inside it */
} Join;

typedef struct {
    const char *name;
    Level *level;
    RoomPart part;
    Vec2 size;    /* in blocks */
    bool *filled; /* by block */
    Join joins[JOINS_MAX];
    int32_t join_count;
    Tag join_tag;
    int32_t lowest_units;
    bool turns; /* its diagonals mean the same after a quarter turn */
} Room;

/* False after adding an error. Free it either way. */
bool room_load(Room *room, Content *content, const Tables *tables, const char *path,
               Diagnostics *diagnostics);

/* Null if it cannot be read. Errors are added, and warnings dropped. */
Level *room_load_map(Content *content, const Tables *tables, const char *path,
                     Diagnostics *diagnostics);

/* Where the kit's `nth` thing lies: in an arc before the player, who then walks into it. */
Vec2 kit_spot(const Placement *start, int32_t nth);

/* One of the two cells of the `index`th slice across the middle of a block, going `toward`. */
Vec2 block_cell(Vec2 block, Face toward, int32_t index, int32_t side);
