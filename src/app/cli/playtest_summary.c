#include "cli/playtest_summary.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cli/event_json.h"

enum { PLACE_RADIUS = 6 * FIXED_CELL, PLACES_SHOWN = 6 };

/* The mishaps near the first of them. */
typedef struct {
    Vec2 position;
    int64_t amount;
    ActorId actor; /* that did most of it */
} Spot;

const char *summary_name_of_harm(const Tables *tables, ActorId actor)
{
    return actor == NONE || actor == tables->actor_count ? "floor" : tables->actors[actor].name;
}

void summary_add(Summary *summary, const World *world, const Playtest *playtest)
{
    summary->runs++;
    summary->wins += playtest_finished(playtest);
    summary->deaths += playtest->ending == ENDING_DIED;
    summary->winning_tics += playtest_finished(playtest) ? world->tic : 0;
    summary->damage += playtest->damage_taken;
    for (AmmoId ammo = 0; ammo < world->tables->ammo_count; ammo++) {
        summary->ran_out[ammo] += playtest->ran_out[ammo];
    }
    for (int32_t i = 0; i < playtest->mishap_count; i++) {
        summary->mishaps = memory_reserve(summary->mishaps, &summary->mishap_capacity,
                                          summary->mishap_count + 1, sizeof(Mishap));
        summary->mishaps[summary->mishap_count++] = playtest->mishaps[i];
    }
}

void summary_free(Summary *summary)
{
    free(summary->mishaps);
    *summary = (Summary){0};
}

static int64_t mean(const Summary *summary, int64_t total)
{
    return (total + summary->runs / 2) / summary->runs;
}

void summary_append_totals(Buffer *out, const Summary *summary)
{
    buffer_format(out, "Finished %d of %d runs", summary->wins, summary->runs);
    if (summary->wins > 0) {
        const int32_t seconds = (int32_t)(summary->winning_tics / summary->wins / TICS_PER_SECOND);
        buffer_format(out, " in %d:%02d on average", seconds / 60, seconds % 60);
    }
    buffer_format(out, ", died in %d, and lost %lld health a run\n", summary->deaths,
                  (long long)mean(summary, summary->damage));
}

static int compare_spots(const void *left, const void *right)
{
    const Spot *a = left;
    const Spot *b = right;
    if (a->amount != b->amount) {
        return a->amount > b->amount ? -1 : 1;
    }
    return a->position.y != b->position.y ? int_sign(a->position.y - b->position.y)
                                          : int_sign(a->position.x - b->position.x);
}

/* Returns how many there are. Release `*found` with free(). */
static size_t find_spots(const Summary *summary, const Tables *tables, MishapKind kind,
                         Spot **found)
{
    const size_t causes = (size_t)tables->actor_count + 1;
    Spot *spots = memory_alloc(summary->mishap_count + 1, sizeof(Spot));
    size_t *homes = memory_alloc(summary->mishap_count + 1, sizeof(size_t));
    size_t count = 0;
    for (size_t i = 0; i < summary->mishap_count; i++) {
        const Mishap *mishap = &summary->mishaps[i];
        while (mishap->kind == kind && homes[i] < count &&
               !vec2_shorter_than(vec2_sub(spots[homes[i]].position, mishap->position),
                                  PLACE_RADIUS)) {
            homes[i]++;
        }
        if (mishap->kind == kind && homes[i] == count) {
            spots[count++] = (Spot){mishap->position, 0, NONE};
        }
    }
    int64_t *shares = memory_alloc(count * causes + 1, sizeof(int64_t));
    for (size_t i = 0; i < summary->mishap_count; i++) {
        const Mishap *mishap = &summary->mishaps[i];
        Spot *spot = &spots[homes[i]];
        int64_t *share = &shares[homes[i] * causes];
        if (mishap->kind == kind) {
            spot->amount += mishap->amount;
            share[mishap->actor + 1] += mishap->amount;
            spot->actor =
                share[mishap->actor + 1] > share[spot->actor + 1] ? mishap->actor : spot->actor;
        }
    }
    free(shares);
    free(homes);
    qsort(spots, count, sizeof(Spot), compare_spots);
    *found = spots;
    return count;
}

static void append_causes(Buffer *out, const Summary *summary, const Tables *tables)
{
    int64_t *damage = memory_alloc((size_t)tables->actor_count + 1, sizeof(int64_t));
    for (size_t i = 0; i < summary->mishap_count; i++) {
        const Mishap *mishap = &summary->mishaps[i];
        damage[mishap->actor != NONE ? mishap->actor : tables->actor_count] +=
            mishap->kind == MISHAP_HURT ? mishap->amount : 0;
    }
    bool is_first = true;
    for (ActorId actor = 0; actor <= tables->actor_count; actor++) {
        if (mean(summary, damage[actor]) > 0) {
            buffer_format(out, "%s%s %lld", is_first ? "  hurt by: " : ", ",
                          summary_name_of_harm(tables, actor),
                          (long long)mean(summary, damage[actor]));
            is_first = false;
        }
    }
    buffer_append_text(out, is_first ? "" : "\n");
    free(damage);
}

static void append_spots(Buffer *out, const Summary *summary, const Tables *tables, MishapKind kind)
{
    static const char *const HEADINGS[MISHAP_KIND_COUNT] = {
        "  hurt near: ", "  nothing to shoot with: ", "  needed the automap: "};
    Spot *spots = NULL;
    const size_t count = find_spots(summary, tables, kind, &spots);
    size_t shown = 0;
    for (; shown < count && shown < PLACES_SHOWN; shown++) {
        const Spot *spot = &spots[shown];
        const int64_t amount =
            mean(summary, spot->amount) / (kind == MISHAP_HURT ? 1 : TICS_PER_SECOND);
        if (amount == 0) {
            break;
        }
        buffer_format(out, "%s%d,%d (%lld", shown == 0 ? HEADINGS[kind] : ", ",
                      fixed_floor(spot->position.x), fixed_floor(spot->position.y),
                      (long long)amount);
        buffer_format(out, " %s)",
                      kind == MISHAP_HURT ? summary_name_of_harm(tables, spot->actor) : "s");
    }
    buffer_append_text(out, shown > 0 ? "\n" : "");
    free(spots);
}

void summary_append_mishaps(Buffer *out, const Summary *summary, const Tables *tables)
{
    append_causes(out, summary, tables);
    append_spots(out, summary, tables, MISHAP_HURT);
    bool is_first = true;
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        if (summary->ran_out[ammo] == 0) {
            continue;
        }
        buffer_format(out, "%s%s", is_first ? "  ran out of: " : ", ", tables->ammo[ammo].name);
        if (summary->runs > 1) {
            buffer_format(out, " in %d", summary->ran_out[ammo]);
        }
        is_first = false;
    }
    buffer_append_text(out, is_first ? "" : "\n");
    append_spots(out, summary, tables, MISHAP_DRY);
    append_spots(out, summary, tables, MISHAP_LOST);
}

json_t *summary_places_json(const Summary *summary, const Tables *tables, MishapKind kind)
{
    Spot *spots = NULL;
    const size_t count = find_spots(summary, tables, kind, &spots);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *place =
            json_pack("{sisisI}", "x", fixed_floor(spots[i].position.x), "y",
                      fixed_floor(spots[i].position.y), kind == MISHAP_HURT ? "damage" : "tics",
                      (json_int_t)mean(summary, spots[i].amount));
        if (kind == MISHAP_HURT) {
            json_object_set_new(place, "by",
                                json_text(summary_name_of_harm(tables, spots[i].actor)));
        }
        json_array_append_new(list, place);
    }
    free(spots);
    return list;
}
