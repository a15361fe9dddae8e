/* Things that stand in the way, are picked up, or have to be killed. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

static void add_footprint(Builder *builder, const Thing *thing, EffectId gives)
{
    builder->footprints = memory_reserve(builder->footprints, &builder->footprint_capacity,
                                         (size_t)builder->footprint_count + 1, sizeof(Footprint));
    builder->footprints[builder->footprint_count++] =
        (Footprint){puzzle_touching(builder->puzzle, thing_box(thing)), gives, thing};
}

static int32_t target_of(const World *world, int32_t slot)
{
    return world->level->things[world->things.slots[slot].placement].target;
}

static bool is_on_grid(const Builder *builder, const Thing *thing)
{
    return grid_contains(builder->grid, fixed_floor(thing->position.x),
                         fixed_floor(thing->position.y));
}

/* What the thing's rows will do, or may, if it is left alone. */
static Fates fates_ahead(const World *world, const Thing *thing, bool surely)
{
    const Frame *frame = thing_frame(world, thing);
    const bool at_rest = frame->tics == TICS_FOREVER && !(thing->flags & THING_ENTERING);
    return at_rest ? 0 : surely ? frame->will : frame->may;
}

/* The effect that brings it in, or 0 if it is there. */
static EffectId spawning_of(const Builder *builder, const Thing *thing)
{
    return thing->id == 0
               ? builder->spawn_effects[builder->world->level->things[thing->placement].tag]
               : 0;
}

static TermsId terms_of_spawning(Builder *builder, const Thing *thing)
{
    const EffectId spawning = spawning_of(builder, thing);
    return spawning != 0 ? builder_add_term(builder, 0, TERM_NEEDS, spawning) : 0;
}

/* The last monster of a group that was found to roam a cell. */
typedef struct {
    EffectId effect, spawning;
} Roamer;

/* Monsters of one group that appear together and roam the same ground share an effect: whoever can
 * kill one can kill them all. The dying count as gone. */
static void add_group(Builder *builder, Roamer *roamers, const Lists *groups, int32_t tag)
{
    Puzzle *puzzle = builder->puzzle;
    const EffectId group = builder_tag_effect(builder, tag);
    const EffectId first = puzzle->effect_count;
    const bool stirs = puzzle->effects[group].stirs;
    bool timed = false;
    FOR_EACH_IN_LIST (at, *groups, tag) {
        const int32_t slot = groups->items[at];
        const Thing *thing = &builder->world->things.slots[slot];
        const ActorDef *def = thing_actor(builder->world, thing);
        const bool may_roam = is_on_grid(builder, thing) && roaming_is_unbidden(builder, thing);
        const EffectId spawning = spawning_of(builder, thing);
        const Roamer known =
            may_roam ? roamers[puzzle_cell_at(puzzle, thing->position)] : (Roamer){0};
        if (known.effect >= first && known.spawning == spawning &&
            builder->actor_signals.starts[thing->actor] ==
                builder->actor_signals.starts[thing->actor + 1]) {
            continue;
        }
        if ((def->flags & ACTOR_SHOOTABLE) && !thing_alive(thing)) {
            continue;
        }
        if (spawning == 0 && (fates_ahead(builder->world, thing, true) & FATE_GOES)) {
            timed = true;
            continue;
        }
        const EffectId effect = builder_add_effect(
            builder, (Effect){.group = group, .stirs = stirs, .two_edged = stirs});
        builder->member_effects[slot] = effect;
        if (may_roam && roaming_find(builder, thing)) {
            for (int32_t i = 0; i < builder->roaming.home_count; i++) {
                roamers[builder->roaming.cells.items[i]] = (Roamer){effect, spawning};
            }
        }
    }
    puzzle->effects[group].first_member = first;
    puzzle->effects[group].member_count = puzzle->effect_count - first;
    if (timed && puzzle->effect_count == first) {
        int_list_add(&builder->unbidden, group);
    }
}

static void add_groups(Builder *builder)
{
    const World *world = builder->world;
    IntList pairs = {0};
    int32_t tag_count = 0;
    for (int32_t i = 0; i < world->things.count; i++) {
        const int32_t slot = world->things.order[i];
        if (world->things.slots[slot].flags & THING_SIGNALS) {
            int_list_add_pair(&pairs, target_of(world, slot), slot);
            tag_count = int_max(tag_count, target_of(world, slot) + 1);
        }
    }
    if (pairs.count == 0) {
        return;
    }
    Lists groups = lists_from_pairs(&pairs, tag_count);
    Roamer *roamers =
        memory_alloc((size_t)world->grid.width * (size_t)world->grid.height, sizeof *roamers);
    for (int32_t tag = 1; tag < tag_count; tag++) {
        if (groups.starts[tag] != groups.starts[tag + 1]) {
            add_group(builder, roamers, &groups, tag);
        }
    }
    free(roamers);
    lists_free(&groups);
    free(pairs.items);
}

/* NONE when the actor gives no key that the player lacks. */
static EffectId key_given_by(const Builder *builder, ActorId actor)
{
    const KeyColour key = actor != NONE ? builder->world->tables->actors[actor].gift.key : KEY_NONE;
    return player_has_key(builder->player, key) ? NONE : effect_of_key(key);
}

void things_survey(Builder *builder)
{
    const World *world = builder->world;
    add_groups(builder);
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const EffectId member = builder->member_effects[world->things.order[i]];
        if ((thing->flags & THING_SOLID) && builder->is_fixture[thing->actor] &&
            (thing->id != 0 || !builder->puzzle->generous)) {
            add_footprint(builder, thing, NONE);
        }
        if (thing->id == 0) {
            continue;
        }
        if ((thing->flags & THING_PICKUP) && key_given_by(builder, thing->actor) != NONE) {
            add_footprint(builder, thing, key_given_by(builder, thing->actor));
        }
        if ((thing->flags & THING_PICKUP) && member != 0) {
            add_footprint(builder, thing, member);
        }
    }
}

static void add_interaction(Builder *builder, InteractionKind kind, EffectId effect,
                            const Thing *thing)
{
    builder_add_interaction(
        builder, (Interaction){kind, effect, puzzle_cell_at(builder->puzzle, thing->position),
                               .thing = thing_ref(builder->world, thing), thing->placement,
                               thing_alive(thing), roaming_may_be_roused(builder, thing)});
}

static void add_kill(Builder *builder, const Thing *thing, EffectId effect)
{
    const bool walks = roaming_is_unbidden(builder, thing);
    const EffectId waking = walks ? 0 : roaming_waits_for(builder, thing);
    add_interaction(builder, INTERACTION_KILL, effect, thing);
    marks_queue(builder, walks);
    if (waking != 0) {
        const TermsId own = builder->site_terms;
        builder->site_terms = builder_add_term(builder, own, TERM_NEEDS, waking);
        add_interaction(builder, INTERACTION_KILL, effect, thing);
        marks_queue(builder, true);
        builder->site_terms = own;
    }
}

/* A push-wall that comes to rest on a pickup leaves it in the cell behind. */
static void add_uncovering(Builder *builder, const Thing *thing, EffectId effect)
{
    const Puzzle *puzzle = builder->puzzle;
    const CellIndex cell = puzzle_cell_at(puzzle, thing->position);
    if (effect <= 0 || puzzle->pushwall_cells == NULL ||
        puzzle->pushwall_cells[cell].wall == NONE) {
        return;
    }
    add_interaction(builder, INTERACTION_TAKE, effect, thing);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 behind =
            vec2_add(puzzle_cell_centre(puzzle, cell), vec2_scale(face_step(face), FIXED_CELL, 1));
        const PatchId patch = puzzle_patch_at(puzzle, behind);
        if (patch != NONE && puzzle->pushwall_cells[puzzle_cell_at(puzzle, behind)].wall != NONE) {
            builder_add_site(builder, patch, builder_add_term(builder, 0, TERM_FILLED, cell),
                             behind, behind);
        }
    }
}

/* A push-wall cannot enter the cells under the thing until it is dead. */
static void add_stopper(Builder *builder, const Thing *thing)
{
    Puzzle *puzzle = builder->puzzle;
    const CellRange cells = grid_clip(builder->grid, cells_under(thing_box(thing)));
    EffectId effect = NONE;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            PushwallCell *pushwall_cell = &puzzle->pushwall_cells[y * puzzle->width + x];
            if (pushwall_cell->wall != NONE && builder_spend(builder, 1)) {
                effect = effect != NONE ? effect : builder_add_effect(builder, (Effect){0});
                pushwall_cell->terms =
                    builder_add_term(builder, pushwall_cell->terms, TERM_NEEDS, effect);
            }
        }
    }
    if (effect != NONE) {
        add_kill(builder, thing, effect);
        puzzle->effects[effect].two_edged =
            !(roaming_is_unbidden(builder, thing) && roaming_find(builder, thing));
    }
}

/* Wherever the player overlaps the box, and would take a thing of this kind from the thing's place.
 */
static void add_touching_sites(Builder *builder, const Thing *thing, Box box, const ActorDef *def,
                               Fixed raised)
{
    const Puzzle *puzzle = builder->puzzle;
    const Octagon touching = octagon_of_box(puzzle_touching(puzzle, box));
    const CellRange cells = grid_clip(builder->grid, cells_under(box_grown(touching.box, 1)));
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            FOR_EACH_PATCH (patch, puzzle, y * puzzle->width + x) {
                const Octagon shape = puzzle->patches[patch].shape;
                if (builder_spend(builder, 1) && octagon_meets(shape, touching) &&
                    builder_can_take(builder, patch, def, thing->position, raised)) {
                    builder_add_site(builder, patch, 0, octagon_nearest(shape, thing->position),
                                     thing->position);
                }
            }
        }
    }
}

/* In mid-air, from a lift on its way, or once it has been spawned. */
static void add_snatching(Builder *builder, const Thing *thing, EffectId effect)
{
    if (effect > 0 && (builder->puzzle->tops != NULL || thing->id == 0)) {
        add_interaction(builder, INTERACTION_TAKE, effect, thing);
        add_touching_sites(builder, thing, thing_box(thing), thing_actor(builder->world, thing),
                           thing->z - grid_floor_at(builder->grid, thing->position));
    }
}

/* A key falls where the thing dies, and has to be touched there. */
static void add_drop(Builder *builder, const Thing *thing, EffectId key)
{
    const Puzzle *puzzle = builder->puzzle;
    const ActorDef *def = thing_actor(builder->world, thing);
    const ActorDef *dropped = def->drop != NONE ? &builder->world->tables->actors[def->drop] : def;
    const Fixed radius = dropped->radius;
    /* One that walks gets out of whatever it stands in. */
    const Fixed reach = actor_walks(def) ? int_max(radius, thing->radius) : radius;
    add_interaction(builder, INTERACTION_KILL, key, thing);
    add_touching_sites(builder, thing, box_around(thing->position, reach), dropped, 0);
    /* It may also be lured or blown off a ledge, or come by teleporter. */
    builder->puzzle->incomplete |=
        puzzle->tops != NULL || (puzzle->has_teleports && roaming_is_walled_off(builder, thing));
}

/* Has the sites to come ask for the first pickups that make up the price; false if they do not. */
static bool ask_for(Builder *builder, Goods price)
{
    enum { PICKUPS_MAX = 16 };
    const World *world = builder->world;
    TermsId all = builder->site_terms;
    int32_t lacking = price.amount - builder->player->inventory.counters[price.counter];
    /* Two who ask for the same might each take what the other needs. */
    const bool contested = builder->asked_for >> price.counter & 1;
    builder->asked_for |= 1U << price.counter;
    builder->puzzle->counts = true;
    for (int32_t i = 0, taken = 0;
         i < world->things.count && lacking > 0 && taken < PICKUPS_MAX && !contested; i++) {
        const Thing *thing = world_thing_at(world, i);
        const ActorDef *def = thing_actor(world, thing);
        if ((thing->flags & THING_PICKUP) && def->gift.counter == price.counter &&
            def->gift.counter_amount > 0) {
            const EffectId effect = builder_add_effect(builder, (Effect){0});
            builder->site_terms = terms_of_spawning(builder, thing);
            add_interaction(builder, INTERACTION_TAKE, effect, thing);
            add_touching_sites(builder, thing, thing_box(thing), def,
                               thing->z - grid_floor_at(builder->grid, thing->position));
            all = builder_add_term(builder, all, TERM_NEEDS, effect);
            lacking -= def->gift.counter_amount;
            taken++;
        }
    }
    builder->site_terms = all;
    return lacking <= 0 && !contested &&
           price.amount <= world->tables->counters[price.counter].limit;
}

static void add_talk(Builder *builder, const Thing *thing, EffectId effect)
{
    enum { ARMS_REACH = 12 * FIXED_UNIT };
    add_interaction(builder, INTERACTION_TALK, effect, thing);
    add_touching_sites(builder, thing, box_grown(thing_box(thing), ARMS_REACH),
                       thing_actor(builder->world, thing), 0);
}

/* Returns the fates that it accounts for. For a generous puzzle, those are left to add_victim(). */
static Fates add_talks(Builder *builder, const Thing *thing)
{
    const ActorDef *def = thing_actor(builder->world, thing);
    const FrameId use = def->entries[ENTRY_USE];
    const Fates fates =
        use != NONE ? builder->world->tables->frames[use].may & (FATE_KEYS | FATE_ENDS_LEVEL) : 0;
    Puzzle *puzzle = builder->puzzle;
    puzzle->approximate |= fates != 0;
    puzzle->incomplete |= fates != 0;
    puzzle->has_exit |= (fates & FATE_ENDS_LEVEL) != 0;
    if (use == NONE || puzzle->generous ||
        ((def->flags & ACTOR_SHOOTABLE) && !thing_alive(thing))) {
        return 0;
    }
    const Talk talk = talk_of(builder, thing->actor);
    const TermsId own = builder->site_terms;
    if ((talk.signal != 0 || talk.key != KEY_NONE || talk.ends_level) &&
        (talk.price.amount == 0 || ask_for(builder, talk.price))) {
        if (talk.signal != 0) {
            add_talk(builder, thing, builder_add_sender(builder, talk.signal));
        }
        if (talk.key != KEY_NONE) {
            add_talk(builder, thing, effect_of_key(talk.key));
        }
        if (talk.ends_level) {
            add_talk(builder, thing, EFFECT_EXIT);
        }
    }
    builder->site_terms = own;
    return fates;
}

/* One that cannot be shot may still act on seeing the player, or spawn something that can be; a
 * line of fire to it stands for both. What such rows may do from afar is not known. */
static void add_victim(Builder *builder, const Thing *thing)
{
    Puzzle *puzzle = builder->puzzle;
    const ActorDef *def = thing_actor(builder->world, thing);
    const EffectId member = builder->member_effects[thing - builder->world->things.slots];
    const Fates unhurt = fates_ahead(builder->world, thing, false);
    const Fates by_talking = add_talks(builder, thing);
    const Fates fates = (Fates)((thing_alive(thing) ? def->may | FATE_GOES : unhurt) & ~by_talking);
    if (def->team == TEAM_PLAYER) {
        /* No player can hurt it, though a monster might. */
        puzzle->approximate |= member != 0 || (fates & (FATE_KEYS | FATE_ENDS_LEVEL));
        puzzle->has_exit |= (fates & FATE_ENDS_LEVEL) != 0;
        if (!puzzle->generous) {
            return;
        }
    }
    FOR_EACH_IN_LIST (at, builder->actor_signals, thing->actor) {
        if (thing_alive(thing) || !(def->flags & ACTOR_SHOOTABLE)) {
            const EffectId sent = builder_add_sender(builder, builder->actor_signals.items[at]);
            builder_limit(builder, puzzle->effects[sent].stirs && !thing_alive(thing),
                          LIMIT_UNBIDDEN, NONE);
            add_kill(builder, thing, sent);
            builder->site_terms = builder_add_term(builder, builder->site_terms, TERM_NEEDS, sent);
        }
    }
    if (member != 0 && (fates & FATE_GOES)) {
        add_kill(builder, thing, member);
        puzzle->incomplete |= (unhurt & FATE_GOES) != 0;
    }
    if (fates & FATE_ENDS_LEVEL) {
        add_kill(builder, thing, EFFECT_EXIT);
        puzzle->has_exit = true;
        puzzle->incomplete |= (unhurt & FATE_ENDS_LEVEL) != 0;
    }
    for (KeyColour key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        if ((fates & fate_of_key(key)) && !player_has_key(builder->player, key)) {
            add_drop(builder, thing, effect_of_key(key));
            puzzle->incomplete |= key_given_by(builder, def->drop) != effect_of_key(key);
        }
    }
    if (puzzle->pushwall_cells != NULL && (thing->flags & THING_SOLID) && thing_alive(thing) &&
        thing->id != 0 && !builder->is_fixture[thing->actor]) {
        add_stopper(builder, thing);
    }
}

/* Through their bodies and weapons. */
static void note_players_fates(Puzzle *puzzle, Fates fates)
{
    puzzle->has_exit |= (fates & FATE_ENDS_LEVEL) != 0;
    puzzle->incomplete |= (fates & (FATE_ENDS_LEVEL | FATE_KEYS)) != 0;
}

void interactions_add_thing(Builder *builder, int32_t index)
{
    const World *world = builder->world;
    Puzzle *puzzle = builder->puzzle;
    const Thing *thing = world_thing_at(world, index);
    const Fates unaided = fates_ahead(world, thing, true);
    builder->site_terms = terms_of_spawning(builder, thing);
    puzzle->ends_unaided |= spawning_of(builder, thing) == 0 && (unaided & FATE_ENDS_LEVEL);
    puzzle->has_exit |= puzzle->ends_unaided;
    puzzle->incomplete |= (unaided & FATE_BLASTS) != 0;
    if (thing->player != NONE) {
        note_players_fates(puzzle, thing_actor(world, thing)->may);
    } else if (is_on_grid(builder, thing)) {
        add_victim(builder, thing);
    }
    if (is_on_grid(builder, thing) && (thing->flags & THING_PICKUP)) {
        const EffectId key = key_given_by(builder, thing->actor);
        const EffectId member = builder->member_effects[world->things.order[index]];
        add_uncovering(builder, thing, key);
        add_uncovering(builder, thing, member);
        add_snatching(builder, thing, key);
        add_snatching(builder, thing, member);
    }
}

void interactions_note_weapons(Builder *builder)
{
    const Tables *tables = builder->world->tables;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        for (int32_t i = 0; i < def->frame_count; i++) {
            note_players_fates(builder->puzzle, tables->frames[def->first_frame + i].may);
        }
    }
}
