/* The designed rooms of one theme, and how one is turned. */
#pragma once

#include "cinderhold/tools/descent.h"

enum { BLOCK_CELLS = 4, ROOM_SIDE_MAX = 64, JOINS_MAX = 32, ROOMS_MAX = 1024, STEP = 16 };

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

typedef struct {
    Room *rooms; /* by name */
    int32_t count;
    Level *passages; /* whose legend has their look */
} Theme;

/* False after adding an error. Free it either way. */
bool room_load(Room *room, Content *content, const Tables *tables, const char *path,
               Diagnostics *diagnostics);
bool theme_load(Theme *theme, Content *content, const Tables *tables, const char *name,
                Diagnostics *diagnostics);
void theme_free(Theme *theme);

/* The entry of the passages' legend with that symbol, which theme_load() has made sure of. */
CellStyle theme_style(const Theme *theme, char symbol);

/* Mirrored from west to east, and then turned anticlockwise. */
typedef struct {
    bool mirrored;
    int32_t quarters;
} Turn;

Face turn_face(Turn turn, Face face);
Angle turn_angle(Turn turn, Angle angle);

/* Within a rectangle of `size`, in any unit. A square is named by its top left corner. */
Vec2 turn_point(Turn turn, Vec2 size, Vec2 point);
Vec2 turn_square(Turn turn, Vec2 size, Vec2 square);

/* One of the two cells of the `index`th slice across the middle of a block, going `toward`. */
Vec2 block_cell(Vec2 block, Face toward, int32_t index, int32_t side);
