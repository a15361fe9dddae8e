/* Where a level's rooms and passages lie, in blocks. */
#pragma once

#include "cinderhold/base/random.h"
#include "descent/theme.h"
#include "descent/turn.h"

enum { FIELD_BLOCKS = 96, PLACED_MAX = 16, PASSAGES_MAX = 32, PASSAGE_BLOCKS_MAX = 7 };

typedef struct {
    const Room *room;
    Turn turn;
    Vec2 origin;
    int32_t z_units;
    int32_t parent;  /* the room from which it is first reached */
    int32_t zone;    /* how many locked doors lie before it */
    uint32_t opened; /* a bit for each of its joins */
    KeyColour key;   /* that a vault holds; a secret one has none */
} Placed;

typedef enum {
    PASSAGE_OPEN,
    PASSAGE_DOOR,
    PASSAGE_LOCKED,
    PASSAGE_SECRET,
    PASSAGE_SHORTCUT, /* its door is at its start, and opens from the far side */
    PASSAGE_WINDOW,
} PassageKind;

typedef struct {
    Join from, to; /* as they lie in the level */
    Vec2 blocks[PASSAGE_BLOCKS_MAX];
    int32_t block_count;
    PassageKind kind;
    KeyColour key;
} Passage;

typedef struct {
    bool taken[FIELD_BLOCKS][FIELD_BLOCKS];
    Placed rooms[PLACED_MAX]; /* from the start onward */
    Passage passages[PASSAGES_MAX];
    int32_t room_count, passage_count;
    int32_t loops, shortcuts, windows;
} Layout;

/* The rooms of each part in the order in which they are to be used, again and again. */
typedef struct {
    const Room *rooms[ROOM_PART_COUNT][ROOMS_MAX];
    int32_t counts[ROOM_PART_COUNT], next[ROOM_PART_COUNT];
} Deck;

/* False when a room found no place. It takes its rooms from the deck. */
bool layout_grow(Layout *layout, Deck *deck, int32_t depth, Random *random);

/* Adds loops, shortcuts and windows between the joins that are left. */
void layout_link(Layout *layout, Random *random);

Join placed_join(const Placed *placed, int32_t index);

static inline Vec2 join_beyond(Join join)
{
    return vec2_add(join.block, face_step(join.outward));
}

static inline bool layout_is_free(const Layout *layout, Vec2 block)
{
    return block.x >= 0 && block.y >= 0 && block.x < FIELD_BLOCKS && block.y < FIELD_BLOCKS &&
           !layout->taken[block.y][block.x];
}

static inline int32_t blocks_apart(Vec2 a, Vec2 b)
{
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

/* Whether the join is still a wall, with room for a passage beyond it. */
bool layout_join_is_free(const Layout *layout, const Placed *placed, int32_t index);
void layout_add_passage(Layout *layout, const Passage *passage);
