/* Loops, shortcuts and windows between rooms that happen to lie near each other. */
#include "descent/layout.h"

enum {
    LOOPS_MAX = 3,
    SHORTCUTS_MAX = 2,
    WINDOWS_MAX = 4,
    WINDOW_BLOCKS_MAX = 2,
    WINDOW_RISE_MAX = 96,
    LIFT_RISE_MAX = 320,
    REACH = PASSAGE_BLOCKS_MAX - 1,
    SIDE = 2 * REACH + 1,
};

/* A shortest way through free blocks, found from its far end. False if it would be too long. */
static bool route(const Layout *layout, Passage *passage)
{
    const Vec2 first = join_beyond(passage->from);
    const Vec2 last = join_beyond(passage->to);
    const Vec2 corner = {last.x - REACH, last.y - REACH};
    int8_t lengths[SIDE][SIDE] = {0};
    Face onward[SIDE][SIDE] = {0};
    Vec2 queue[SIDE * SIDE] = {{REACH, REACH}};
    lengths[REACH][REACH] = 1;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const Vec2 at = queue[head];
        for (Face face = FACE_EAST; face < FACE_COUNT && lengths[at.y][at.x] <= REACH; face++) {
            const Vec2 next = vec2_add(at, face_step(face));
            if (lengths[next.y][next.x] == 0 && layout_is_free(layout, vec2_add(corner, next))) {
                lengths[next.y][next.x] = (int8_t)(lengths[at.y][at.x] + 1);
                onward[next.y][next.x] = face_opposite(face);
                queue[tail++] = next;
            }
        }
    }
    Vec2 at = vec2_sub(first, corner);
    passage->block_count = (uint8_t)lengths[at.y][at.x];
    for (int32_t i = 0; i < passage->block_count; i++) {
        passage->blocks[i] = vec2_add(corner, at);
        at = vec2_add(at, face_step(onward[at.y][at.x]));
    }
    return passage->block_count > 0;
}

static bool is_secret(const Placed *placed)
{
    return placed->room->part == ROOM_VAULT && placed->key == KEY_NONE;
}

/* Whether a passage of that kind suits the two rooms, of which `a` is the earlier. */
static bool suits(PassageKind kind, const Placed *a, const Placed *b, Join from, Join to)
{
    const int32_t rise = int_abs(from.z_units - to.z_units);
    const int32_t gap = blocks_apart(join_beyond(from), join_beyond(to));
    if (gap > REACH || b->room->part == ROOM_BOSS || a->room->part == ROOM_BOSS) {
        return false;
    }
    if (kind == PASSAGE_WINDOW) {
        const Vec2 across = vec2_sub(to.block, from.block);
        const Vec2 step = face_step(from.outward);
        return to.outward == face_opposite(from.outward) &&
               across.x * step.y == across.y * step.x && vec2_dot(across, step) > 0 &&
               gap < WINDOW_BLOCKS_MAX && rise <= WINDOW_RISE_MAX && a->room->part != ROOM_START;
    }
    return rise <= LIFT_RISE_MAX && !is_secret(a) && !is_secret(b) && b->room->part != ROOM_EXIT &&
           (kind == PASSAGE_SHORTCUT ? b->zone > a->zone || (b->key != KEY_NONE && b > a + 1)
                                     : b->zone == a->zone && a->room->part != ROOM_START);
}

typedef struct {
    Passage passage;
    Placed *rooms[2];
    int32_t joins[2];
    int32_t cost;
} Link;

static void consider(const Layout *layout, Link link, Link *best, Random *random)
{
    Passage *passage = &link.passage;
    passage->from = placed_join(link.rooms[0], link.joins[0]);
    passage->to = placed_join(link.rooms[1], link.joins[1]);
    if (suits(passage->kind, link.rooms[0], link.rooms[1], passage->from, passage->to) &&
        layout_join_is_free(layout, link.rooms[0], link.joins[0]) &&
        layout_join_is_free(layout, link.rooms[1], link.joins[1]) && route(layout, passage)) {
        /* Short, and between rooms that are far apart along the way. */
        link.cost = 2 * passage->block_count - (int32_t)(link.rooms[1] - link.rooms[0]) * 2 +
                    random_below(random, 3);
        *best = link.cost < best->cost ? link : *best;
    }
}

/* `linked` has, for each room, a bit for each later one that it has been linked to. */
static bool add_link(Layout *layout, PassageKind kind, uint32_t *linked, Random *random)
{
    Link best = {.cost = INT32_MAX};
    for (int32_t a = 0; a < layout->room_count; a++) {
        for (int32_t b = a + 1; b < layout->room_count; b++) {
            const int32_t across = layout->rooms[b].room->join_count;
            const int32_t pairs =
                linked[a] >> b & 1U ? 0 : layout->rooms[a].room->join_count * across;
            for (int32_t i = 0; i < pairs; i++) {
                consider(layout,
                         (Link){{.kind = kind},
                                {&layout->rooms[a], &layout->rooms[b]},
                                {i / across, i % across}},
                         &best, random);
            }
        }
    }
    if (best.rooms[0] == NULL) {
        return false;
    }
    best.rooms[0]->opened |= 1U << best.joins[0];
    best.rooms[1]->opened |= 1U << best.joins[1];
    linked[best.rooms[0] - layout->rooms] |= 1U << (best.rooms[1] - layout->rooms);
    layout_add_passage(layout, &best.passage);
    return true;
}

void layout_link(Layout *layout, Random *random)
{
    uint32_t seen[PLACED_MAX] = {0};
    uint32_t joined[PLACED_MAX] = {0};
    for (int32_t i = 1; i < layout->room_count; i++) {
        joined[layout->rooms[i].parent] |= 1U << i;
    }
    for (int32_t round = 0; round < WINDOWS_MAX; round++) {
        layout->windows += add_link(layout, PASSAGE_WINDOW, seen, random);
        layout->shortcuts +=
            round < SHORTCUTS_MAX && add_link(layout, PASSAGE_SHORTCUT, joined, random);
        layout->loops += round < LOOPS_MAX && add_link(layout, PASSAGE_DOOR, joined, random);
    }
}
