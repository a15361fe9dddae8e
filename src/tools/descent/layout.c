/* Grows a level from its start. Of many places for each room it takes the one whose other joins
 * come nearest to those of earlier rooms, which is what lets loops and windows be found afterwards.
 */
#include "descent/layout.h"

enum { TRIES = 160, WAYS = 6, WAYS_BEFORE_A_BOSS = 4, FIRST_DEPTH_WITH_TWO_KEYS = 3 };

Join placed_join(const Placed *placed, int32_t index)
{
    const Join *join = &placed->room->joins[index];
    return (Join){
        vec2_add(placed->origin, turn_square(placed->turn, placed->room->size, join->block)),
        turn_face(placed->turn, join->outward), placed->z_units + join->z_units};
}

bool layout_join_is_free(const Layout *layout, const Placed *placed, int32_t index)
{
    return !(placed->opened >> index & 1U) &&
           layout_is_free(layout, join_beyond(placed_join(placed, index)));
}

void layout_add_passage(Layout *layout, const Passage *passage)
{
    layout->passages[layout->passage_count++] = *passage;
    for (int32_t i = 0; i < passage->block_count; i++) {
        layout->taken[passage->blocks[i].y][passage->blocks[i].x] = true;
    }
}

static Vec2 block_of(const Placed *placed, int32_t index)
{
    const Vec2 size = placed->room->size;
    return vec2_add(placed->origin,
                    turn_square(placed->turn, size, (Vec2){index % size.x, index / size.x}));
}

static void add_room(Layout *layout, const Placed *placed)
{
    layout->rooms[layout->room_count++] = *placed;
    for (int32_t i = 0; i < placed->room->size.x * placed->room->size.y; i++) {
        if (placed->room->filled[i]) {
            layout->taken[block_of(placed, i).y][block_of(placed, i).x] = true;
        }
    }
}

static Turn random_turn(const Room *room, Random *random)
{
    const int32_t roll = random_below(random, 8);
    return (Turn){roll >= 4, roll & (room->turns ? 3 : 2)};
}

typedef struct {
    Placed placed;
    Passage passage;
    int32_t parent_join;
} Candidate;

static bool is_on_passage(const Passage *passage, Vec2 block)
{
    bool found = false;
    for (int32_t i = 0; i < passage->block_count; i++) {
        found |= blocks_apart(passage->blocks[i], block) == 0;
    }
    return found;
}

static bool fits(const Layout *layout, const Candidate *candidate)
{
    const Placed *placed = &candidate->placed;
    for (int32_t i = 0; i < candidate->passage.block_count; i++) {
        if (!layout_is_free(layout, candidate->passage.blocks[i])) {
            return false;
        }
    }
    for (int32_t i = 0; i < placed->room->size.x * placed->room->size.y; i++) {
        if (placed->room->filled[i] && (!layout_is_free(layout, block_of(placed, i)) ||
                                        is_on_passage(&candidate->passage, block_of(placed, i)))) {
            return false;
        }
    }
    return true;
}

/* A passage of one or two blocks, which turns if the room's join needs it. */
static bool propose(const Layout *layout, const Placed *parent, Candidate *candidate,
                    Random *random)
{
    Placed *placed = &candidate->placed;
    Passage *passage = &candidate->passage;
    candidate->parent_join = random_below(random, parent->room->join_count);
    const int32_t own = random_below(random, placed->room->join_count);
    placed->turn = random_turn(placed->room, random);
    placed->origin = (Vec2){0, 0};
    placed->z_units = 0;
    placed->opened = 1U << own;
    passage->from = placed_join(parent, candidate->parent_join);
    passage->block_count = 1 + (random_below(random, 4) == 0);
    passage->blocks[0] = join_beyond(passage->from);
    passage->blocks[1] = vec2_add(passage->blocks[0], face_step(passage->from.outward));
    const Join loose = placed_join(placed, own);
    placed->origin = vec2_sub(passage->blocks[passage->block_count - 1], join_beyond(loose));
    placed->z_units = passage->from.z_units - loose.z_units;
    passage->to = placed_join(placed, own);
    return loose.outward != passage->from.outward &&
           layout_join_is_free(layout, parent, candidate->parent_join) && fits(layout, candidate);
}

/* Negative for a room on the way that could not be left. */
static int32_t rate(const Layout *layout, const Candidate *candidate)
{
    const Placed *placed = &candidate->placed;
    int32_t free_joins = 0;
    int32_t score = 0;
    for (int32_t own = 0; own < placed->room->join_count; own++) {
        const Vec2 beyond = join_beyond(placed_join(placed, own));
        if (!layout_join_is_free(layout, placed, own) ||
            is_on_passage(&candidate->passage, beyond)) {
            continue;
        }
        free_joins++;
        int32_t best = 0;
        for (const Placed *other = layout->rooms; other < layout->rooms + layout->room_count;
             other++) {
            for (int32_t i = 0; i < other->room->join_count; i++) {
                const int32_t gap = blocks_apart(beyond, join_beyond(placed_join(other, i)));
                if (gap < 4 && layout_join_is_free(layout, other, i)) {
                    best = int_max(best, gap == 0 ? 6 : 4 - gap);
                }
            }
        }
        score += best;
    }
    const bool straight =
        candidate->passage.to.outward == face_opposite(candidate->passage.from.outward);
    return placed->room->part == ROOM_WAY && free_joins == 0
               ? -1
               : int_min(score, 9) + 2 * int_min(free_joins, 3) + 2 * straight;
}

/* The way goes down, mostly by stairs. A secret lies level, so that its wall leaves a floor. */
static int32_t choose_drop(PassageKind kind, Random *random)
{
    static const int32_t DROPS[] = {0, 32, 32, 48, 48, 48, 64, 128};
    return kind == PASSAGE_SECRET ? 0 : DROPS[random_below(random, COUNT_OF(DROPS))];
}

static bool attach(Layout *layout, int32_t parent_index, Candidate wanted, Random *random)
{
    Placed *parent = &layout->rooms[parent_index];
    Candidate best = wanted;
    int32_t best_score = -1;
    for (int32_t i = 0; i < TRIES; i++) {
        Candidate candidate = wanted;
        const int32_t rating =
            propose(layout, parent, &candidate, random) ? rate(layout, &candidate) : -1;
        const int32_t score = rating < 0 ? -1 : rating + random_below(random, 4);
        if (score > best_score) {
            best = candidate;
            best_score = score;
        }
    }
    if (best_score < 0) {
        return false;
    }
    const int32_t drop = choose_drop(wanted.passage.kind, random);
    best.placed.z_units -= drop;
    best.passage.to.z_units -= drop;
    best.placed.parent = parent_index;
    best.placed.zone = parent->zone + (wanted.passage.kind == PASSAGE_LOCKED);
    parent->opened |= 1U << best.parent_join;
    add_room(layout, &best.placed);
    layout_add_passage(layout, &best.passage);
    return true;
}

static const Room *draw(Deck *deck, RoomPart part)
{
    return deck->rooms[part][deck->next[part]++ % deck->counts[part]];
}

/* Off any room on the way, from `first` on. */
static bool attach_vault(Layout *layout, Deck *deck, int32_t first, KeyColour key, Random *random)
{
    const Candidate wanted = {{draw(deck, ROOM_VAULT), .key = key},
                              {.kind = key != KEY_NONE ? PASSAGE_DOOR : PASSAGE_SECRET}};
    const int32_t count = layout->room_count - first;
    const int32_t offset = random_below(random, count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t parent = first + (offset + i) % count;
        if (layout->rooms[parent].room->part == ROOM_WAY &&
            attach(layout, parent, wanted, random)) {
            return true;
        }
    }
    return false;
}

bool layout_grow(Layout *layout, Deck *deck, int32_t depth, Random *random)
{
    const bool has_boss = depth % DESCENT_LEVELS_PER_THEME == 0;
    const int32_t ways = has_boss ? WAYS_BEFORE_A_BOSS : WAYS;
    const bool two_keys = depth >= FIRST_DEPTH_WITH_TWO_KEYS && !has_boss;
    Placed start = {draw(deck, ROOM_START), .origin = {FIELD_BLOCKS / 2, FIELD_BLOCKS / 2}};
    start.turn = random_turn(start.room, random);
    *layout = (Layout){0};
    add_room(layout, &start);
    int32_t last = 0;
    int32_t zone_begins = 1;
    for (int32_t i = 1; i <= ways + 1; i++) {
        const KeyColour key = i == (two_keys ? ways / 2 : ways - 1) + 1 ? KEY_BLUE
                              : two_keys && i > ways                    ? KEY_RED
                                                                        : KEY_NONE;
        const RoomPart part = i <= ways ? ROOM_WAY : has_boss ? ROOM_BOSS : ROOM_EXIT;
        const bool has_door = random_below(random, 3) != 0 || i == 1 || i > ways;
        const PassageKind plain = has_door ? PASSAGE_DOOR : PASSAGE_OPEN;
        const Candidate wanted = {{draw(deck, part)},
                                  {.kind = key != KEY_NONE ? PASSAGE_LOCKED : plain, .key = key}};
        if ((key != KEY_NONE && !attach_vault(layout, deck, zone_begins, key, random)) ||
            !attach(layout, last, wanted, random)) {
            return false;
        }
        last = layout->room_count - 1;
        zone_begins = key != KEY_NONE ? last : zone_begins;
    }
    return attach_vault(layout, deck, 1, KEY_NONE, random);
}
