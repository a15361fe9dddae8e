/* Draws a room's monsters within the depth's budget, and then ammunition to match them. */
#include "cinderhold/base/memory.h"
#include "descent/pacing.h"

enum { TOP_UPS_MAX = 12 };

static bool is_offered(const PoolEntry *entry, ActorId stand_in, int32_t depth)
{
    return entry->stand_in == stand_in && entry->first_depth <= depth && depth <= entry->last_depth;
}

/* NONE if it has no pool at this depth. */
static ActorId draw(const Stocking *stocking, ActorId stand_in)
{
    const Pacing *pacing = stocking->pacing;
    ActorId drawn = NONE;
    int32_t total = 0;
    for (const PoolEntry *at = pacing->entries; at < pacing->entries + pacing->count; at++) {
        if (stand_in != NONE && is_offered(at, stand_in, stocking->depth)) {
            total += at->weight;
            drawn = random_below(stocking->random, total) < at->weight ? at->actor : drawn;
        }
    }
    return drawn;
}

static int64_t damage_in(const Pacing *pacing, const ActorDef *actor)
{
    return actor->gift.ammo != NONE
               ? (int64_t)actor->gift.ammo_amount * pacing->worth[actor->gift.ammo]
               : 0;
}

static void add(Stocking *stocking, Placement thing, ActorId id)
{
    const Pacing *pacing = stocking->pacing;
    const ActorDef *actor = &pacing->tables->actors[id];
    thing.type = actor->name;
    stocking->things =
        memory_reserve(stocking->things, &stocking->capacity, stocking->count + 1, sizeof thing);
    stocking->things[stocking->count++] = thing;
    stocking->spare_damage += actor->flags & ACTOR_MONSTER
                                  ? -(int64_t)actor->health * pacing->ammo_percent / 100
                                  : damage_in(pacing, actor);
}

static void lay_kit(Stocking *stocking, const Placement *start)
{
    const Pacing *pacing = stocking->pacing;
    int32_t laid = 0;
    for (const PoolEntry *at = pacing->entries; at < pacing->entries + pacing->count; at++) {
        for (int32_t n = 0; n < at->weight && is_offered(at, NONE, stocking->depth); n++, laid++) {
            add(stocking, (Placement){.position = kit_spot(start, laid), .skills = SKILLS_ALL},
                at->actor);
        }
    }
}

static ActorId key_of(const Stocking *stocking, const Placed *placed)
{
    const Tables *tables = stocking->pacing->tables;
    const char *name = placed->key == KEY_BLUE  ? "blue_card"
                       : placed->key == KEY_RED ? "red_card"
                                                : GAME_PREFIX "hourglass";
    return tables_find_actor(tables, name);
}

/* Boxes beside the room's own ammunition, until there is enough for all that has been met. */
static void top_up(Stocking *stocking)
{
    const Tables *tables = stocking->pacing->tables;
    const size_t count = stocking->count;
    int32_t added = 0;
    for (size_t i = 0; i < count * TOP_UPS_MAX && added < TOP_UPS_MAX && stocking->spare_damage < 0;
         i++) {
        Placement spot = stocking->things[i % count];
        const ActorDef *actor = &tables->actors[tables_find_actor(tables, spot.type)];
        const ActorId box = actor->gift.ammo != NONE && !spot.hidden && spot.skills == SKILLS_ALL
                                ? draw(stocking, tables_find_actor(tables, "bullet_box"))
                                : NONE;
        if (box != NONE) {
            const Vec2 step = face_step((Face)(i / count % FACE_COUNT));
            const Vec2 offset = {step.x * (FIXED_CELL / 4), step.y * (FIXED_CELL / 4)};
            add(stocking,
                (Placement){.position = vec2_add(spot.position, offset), .skills = SKILLS_ALL},
                box);
            added++;
        }
    }
}

void stock_room(Stocking *stocking, const Placed *placed)
{
    const Pacing *pacing = stocking->pacing;
    const Tables *tables = pacing->tables;
    const Level *room = placed->room->level;
    int64_t budget = pacing->room_health + (int64_t)pacing->room_health_per_depth * stocking->depth;
    stocking->count = 0;
    /* A prime stride visits them all, in an order that changes with the seed. */
    const int64_t first = random_below(stocking->random, int_max(room->thing_count, 1));
    for (int64_t i = 0; i < room->thing_count; i++) {
        const Placement *thing = &room->things[(first + i * 65537) % room->thing_count];
        const ActorId own = tables_find_actor(tables, thing->type);
        const ActorId drawn = draw(stocking, own);
        const ActorDef *actor = &tables->actors[drawn != NONE ? drawn : own];
        const bool is_paced = drawn != NONE && (actor->flags & ACTOR_MONSTER);
        if (actor->player > 0) {
            if (placed->room->part == ROOM_START) {
                add(stocking, *thing, own);
            }
            if (placed->room->part == ROOM_START && actor->player == 1) {
                lay_kit(stocking, thing);
            }
        } else if (actor->gift.key != KEY_NONE && key_of(stocking, placed) != NONE) {
            add(stocking, *thing, key_of(stocking, placed));
        } else if (!is_paced || budget > actor->health / 2 || thing->tag != 0 ||
                   thing->target != 0) {
            budget -= is_paced ? actor->health : 0;
            add(stocking, *thing, drawn != NONE ? drawn : own);
        }
    }
    top_up(stocking);
}
