/* Warnings for tables that load, but cannot do what their writer meant. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "draft.h"

/* What a definition must be, or have, for a key to take effect. */
typedef enum {
    IS_ANYTHING,
    IS_SHOOTABLE,
    IS_PICKUP,
    IS_LAUNCHED,
    IS_MOVED,
    IS_HEARD,
    IS_MORTAL,
    HAS_CHASE,
    HAS_RANGED,
    HAS_PAIN,
    HAS_IMPACT,
    HAS_LIGHT,
    HAS_HEALTH,
    HAS_ARMOUR,
    HAS_AMMO,
    HAS_AMOUNT,
    HAS_POWER,
    HAS_COUNTER,
    HAS_SHIELD,
    HAS_BOUNCES,
    HAS_LEAP,
    HAS_AIM,
    HAS_ALT,
    NEED_COUNT,
} Need;

static const struct {
    const char *keys; /* with a space either side of each */
    const char *hint;
} NEEDS[NEED_COUNT] = {
    [IS_SHOOTABLE] = {" health mass drop blood agony_sound gib_sound gib raise shield stagger ",
                      "it needs the flag shootable"},
    [IS_PICKUP] = {" gives_health gives_armour gives_weapon gives_key gives_power gives_counter "
                   "pickup_sound ",
                   "it cannot be picked up: add 'flags = pickup'"},
    [IS_LAUNCHED] = {" fast_speed gravity bounces ", "it is only for projectiles"},
    [IS_MOVED] = {" speed ", "it is only for projectiles and monsters that walk; a player's speeds "
                             "are in [player]"},
    [IS_HEARD] = {" see_sound wake ", "it needs a row that calls look, or to be a projectile"},
    [IS_MORTAL] = {" death_sound death ", "it needs the flag shootable, or to be a projectile"},
    [HAS_CHASE] = {" idle_sound ", "it needs a row that calls chase"},
    [HAS_RANGED] = {" reaction_steps range_min range_max range_sure range_divisor hesitation_max ",
                    "it needs a ranged attack: a WINDUP row, and a row that calls chase"},
    [HAS_PAIN] = {" pain_chance pain_sound pain ",
                  "flinching needs the flag shootable, a PAIN row and a pain_chance"},
    [HAS_IMPACT] = {" damage ",
                    "it is only for projectiles, charges and leaps; for another attack, "
                    "change damage= in its row"},
    [HAS_LIGHT] = {" light_reach light_height ", "give it a light"},
    [HAS_HEALTH] = {" health_limit ", "it needs gives_health, on a pickup"},
    [HAS_ARMOUR] = {" armour_limit armour_divisor ", "it needs gives_armour, on a pickup"},
    [HAS_AMMO] = {" ammo_amount ammo_per_shot reserve ",
                  "it needs gives_ammo on a pickup, or ammo on a weapon"},
    [HAS_AMOUNT] = {" gives_ammo ", "it needs an ammo_amount, and the flag pickup"},
    [HAS_POWER] = {" power_tics ", "it needs gives_power, on a pickup"},
    [HAS_COUNTER] = {" counter_amount ", "it needs gives_counter, on a pickup"},
    [HAS_SHIELD] = {" shield_sound ", "give it a shield"},
    [HAS_BOUNCES] = {" bounce_sound ", "give it bounces"},
    [HAS_LEAP] = {" leap_range leap_height ", "it needs a row that calls leap"},
    [HAS_AIM] = {" aim_colour ", "it needs a row that calls aim"},
    [HAS_ALT] = {" alt_ammo alt_ammo_per_shot ", "it needs an ALT row"},
};

static Need need_of(const char *key)
{
    for (Need need = IS_SHOOTABLE; need < NEED_COUNT; need++) {
        const char *keys = NEEDS[need].keys;
        for (const char *at = strstr(keys, key); at != NULL; at = strstr(at + 1, key)) {
            if (at[-1] == ' ' && at[strlen(key)] == ' ') {
                return need;
            }
        }
    }
    return IS_ANYTHING;
}

static bool has_call(const Tables *tables, const ActorDef *def, const char *action)
{
    return frames_call(tables, def->first_frame, def->frame_count, action);
}

static void find_actor_needs(const Tables *tables, const ActorDef *def, bool spawned, bool *met)
{
    const Gift *gift = &def->gift;
    met[IS_SHOOTABLE] = (def->flags & ACTOR_SHOOTABLE) != 0;
    met[IS_PICKUP] = (def->flags & ACTOR_PICKUP) != 0;
    met[IS_LAUNCHED] = spawned || (def->flags & ACTOR_PROJECTILE);
    met[HAS_CHASE] = has_call(tables, def, "chase");
    met[IS_MOVED] = met[IS_LAUNCHED] || met[HAS_CHASE] || has_call(tables, def, "wander") ||
                    has_call(tables, def, "follow_player");
    met[IS_HEARD] = met[IS_MOVED] || has_call(tables, def, "look");
    met[IS_MORTAL] = met[IS_LAUNCHED] || met[IS_SHOOTABLE];
    met[HAS_RANGED] = met[HAS_CHASE] && def->entries[ENTRY_RANGED] != NONE;
    met[HAS_PAIN] = met[IS_SHOOTABLE] && def->entries[ENTRY_PAIN] != NONE && def->pain_chance > 0;
    met[HAS_LEAP] = has_call(tables, def, "leap");
    met[HAS_AIM] = has_call(tables, def, "aim");
    met[HAS_SHIELD] = def->shield_degrees > 0;
    met[HAS_BOUNCES] = def->bounces > 0;
    met[HAS_COUNTER] = met[IS_PICKUP] && gift->counter != NONE;
    met[HAS_IMPACT] = met[IS_LAUNCHED] || met[HAS_LEAP] || has_call(tables, def, "charge");
    met[HAS_LIGHT] = def->light.colour != 0;
    met[HAS_HEALTH] = met[IS_PICKUP] && gift->health > 0;
    met[HAS_ARMOUR] = met[IS_PICKUP] && gift->armour > 0;
    met[HAS_AMMO] = met[IS_PICKUP] && gift->ammo != NONE;
    met[HAS_AMOUNT] = met[IS_PICKUP] && gift->ammo_amount > 0;
    met[HAS_POWER] = met[IS_PICKUP] && gift->power != POWER_NONE;
}

static void enter(const Tables *tables, const FrameId *entries, FrameId id, bool *entered)
{
    /* A row starts at most once, so this nests no deeper than a section has rows. */
    for (; id != NONE && !entered[id]; id = tables->frames[id].next) {
        entered[id] = true;
        FrameId jumps[JUMPS_MAX];
        frame_find_jumps(&tables->frames[id], entries, jumps);
        for (int32_t i = 0; i < JUMPS_MAX; i++) {
            enter(tables, entries, jumps[i], entered);
        }
        if (tables->frames[id].tics == TICS_FOREVER) {
            return;
        }
    }
}

/* The rows that the rules enter from outside; actions lead to the others. */
static void enter_actor(const Tables *tables, const ActorDef *def, const bool *met, bool *entered)
{
    const bool is_player = def->player != 0;
    const bool ways[ENTRY_COUNT] = {
        [ENTRY_IDLE] = true,
        [ENTRY_WAKE] = (def->flags & ACTOR_MONSTER) != 0,
        [ENTRY_CHASE] = is_player,
        [ENTRY_MELEE] = is_player,
        [ENTRY_RANGED] = is_player || met[IS_LAUNCHED],
        [ENTRY_PAIN] = met[HAS_PAIN],
        [ENTRY_DEATH] = met[IS_MORTAL],
        [ENTRY_GIB] = met[IS_SHOOTABLE],
        [ENTRY_RAISE] = met[IS_SHOOTABLE],
        [ENTRY_WEAK] = true,
        [ENTRY_WEAKEST] = true,
        [ENTRY_STAGGER] = met[IS_SHOOTABLE],
        [ENTRY_USE] = true,
    };
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        enter(tables, def->entries, ways[entry] ? def->entries[entry] : NONE, entered);
    }
}

/* A key or a row is of use if the section, or any heir of it, heeds it. */
static void note_uses(Builder *builder, Section section, int32_t id, bool *entered)
{
    const Tables *tables = builder->tables;
    Draft *draft = builder->drafts[section][id];
    bool met[NEED_COUNT] = {[IS_ANYTHING] = true};
    if (section == SECTION_ACTOR) {
        find_actor_needs(tables, &tables->actors[id], draft->spawned, met);
        enter_actor(tables, &tables->actors[id], met, entered);
    } else {
        met[HAS_LIGHT] = tables->weapons[id].light.colour != 0;
        met[HAS_AMMO] = tables->weapons[id].ammo != NONE || tables->weapons[id].magazine > 0;
        met[HAS_ALT] = tables->weapons[id].alt != NONE;
        enter(tables, NULL, tables->weapons[id].alt, entered);
        enter(tables, NULL, tables->weapons[id].reload, entered);
        enter(tables, NULL, tables->weapons[id].ready, entered);
        enter(tables, NULL, tables->weapons[id].fire, entered);
    }
    for (int32_t i = 0; i < draft->built_row_count; i++) {
        draft->built_rows[i].row->entered |= entered[draft->built_rows[i].start];
    }
    for (; draft != NULL; draft = draft->ancestor) {
        for (Need need = 0; need < NEED_COUNT; need++) {
            draft->needs_met |= (uint32_t)met[need] << need;
        }
    }
}

/* A later file that changes a section, or an ancestor of it, may leave the first one's keys and
 * rows idle on purpose. Only the game's own are sure to be nobody's slip in an heir. */
static bool is_overruled(const Builder *builder, const Draft *draft, Place place)
{
    bool overruled = place.file == draft->name.place.file && place.file != draft->last_file;
    for (const Draft *at = draft->ancestor; at != NULL && yielding_is_own(builder, place);
         at = at->ancestor) {
        overruled |= !yielding_is_own(builder, (Place){at->last_file});
    }
    return overruled;
}

static void check_uses(Builder *builder, Section section, const Draft *draft)
{
    const Fields fields = section_fields(section);
    for (size_t i = 0; i < fields.count; i++) {
        const Word *value = draft->values[i];
        const Need need = value != NULL ? need_of(fields.items[i].name) : IS_ANYTHING;
        if (value != NULL && !(draft->needs_met >> need & 1) && strcmp(value->text, "0") != 0 &&
            !string_equal_folded(value->text, "none") &&
            !is_overruled(builder, draft, value->place)) {
            diagnostics_warning(builder->diagnostics, value->place, "%s has no effect on %s",
                                fields.items[i].name, draft->name.text);
            diagnostics_hint(builder->diagnostics, "%s", NEEDS[need].hint);
        }
    }
    for (int32_t i = 0; i < draft->row_count; i++) {
        const Word *label = &draft->rows[i]->label;
        if (!draft->rows[i]->entered && !is_overruled(builder, draft, label->place)) {
            diagnostics_warning(builder->diagnostics, label->place,
                                "nothing enters the row '%s' of %s", label->text, draft->name.text);
            diagnostics_hint(builder->diagnostics, "%s",
                             string_equal_folded(label->text, "PAIN") ? NEEDS[HAS_PAIN].hint
                             : string_equal_folded(label->text, "RELOAD")
                                 ? "give the weapon a magazine"
                                 : "name it as another row's next, or in an action's state=");
        }
    }
}

/* A list of flags replaces them all, which is easily overlooked. */
static void check_flags(Builder *builder, const Draft *draft, const ActorDef *def)
{
    const bool was_shootable = (def->flags & ACTOR_MONSTER) && def->entries[ENTRY_DEATH] != NONE;
    if (draft->flag_list.line != 0 && was_shootable && !(def->flags & ACTOR_SHOOTABLE)) {
        diagnostics_warning(builder->diagnostics, draft->flag_list,
                            "these flags replace a monster's own, so %s cannot be shot", def->name);
        diagnostics_hint(
            builder->diagnostics,
            "write '+' before each flag to add it, or say '-shootable' if you mean it");
    }
}

/* Such an attack plays, and does nothing. With ammunition of its own, an ALT row may cost more. */
static void check_costs(Builder *builder, const Draft *draft, const WeaponDef *def)
{
    for (int32_t i = 0; i < draft->built_row_count && def->magazine > 0; i++) {
        const Row *row = draft->built_rows[i].row;
        const Frame *frame = &builder->tables->frames[draft->built_rows[i].start];
        if (frame->action.cost > def->magazine && !frame_calls(frame, "reload") &&
            (row->state == STATE_FIRE || def->alt_ammo == def->ammo)) {
            diagnostics_warning(
                builder->diagnostics, row->action.place,
                "this costs %d, and the magazine of %s holds %d, so it does nothing",
                frame->action.cost, def->name, def->magazine);
        }
    }
}

/* By one letter added, dropped, changed or swapped; a digit makes a series, not a slip. */
static bool is_slip_for(const char *name, const char *old)
{
    for (; *name != '\0' && string_lower(*name) == string_lower(*old); name++) {
        old++;
    }
    const char *name_rest = name + (*name != '\0');
    const char *old_rest = old + (*old != '\0');
    const bool swapped = *name_rest != '\0' && *name_rest == *old && *old_rest == *name &&
                         string_equal_folded(name_rest + 1, old_rest + 1);
    return (*name < '0' || *name > '9') &&
           (swapped || string_equal_folded(name_rest, old_rest) ||
            string_equal_folded(name_rest, old) || string_equal_folded(name, old_rest));
}

/* Returns whether the section looks like a change to an old one, under a mistyped name. */
static bool check_name(Builder *builder, Section section, const Draft *draft)
{
    const bool stands_alone =
        section == SECTION_ACTOR &&
        (actor_draft_value(draft, "number") != NULL ||
         (actor_draft_value(draft, "sprite") != NULL && draft->row_count > 0));
    if (draft->parent != NULL || draft->named || stands_alone) {
        return false;
    }
    Draft *const *olds = builder->drafts[section];
    for (; (*olds)->name.place.file != draft->name.place.file; olds++) {
        if (is_slip_for(draft->name.text, (*olds)->name.text)) {
            diagnostics_warning(builder->diagnostics, draft->name.place,
                                "this makes a new %s '%s', one letter from an old one",
                                section_name(section), draft->name.text);
            diagnostics_suggest(builder->diagnostics, (*olds)->name.text);
            return true;
        }
    }
    return false;
}

void slips_report(Builder *builder)
{
    bool *entered = memory_alloc((size_t)builder->tables->frame_count, sizeof(bool));
    for (Section section = SECTION_ACTOR; section <= SECTION_COUNTER; section++) {
        const int32_t count = builder->draft_counts[section];
        for (int32_t id = 0; id < count && section < SECTION_AMMO; id++) {
            note_uses(builder, section, id, entered);
        }
        for (int32_t id = 0; id < count; id++) {
            const Draft *draft = builder->drafts[section][id];
            if (section == SECTION_ACTOR) {
                check_flags(builder, draft, &builder->tables->actors[id]);
            } else if (section == SECTION_WEAPON) {
                check_costs(builder, draft, &builder->tables->weapons[id]);
            }
            if (!check_name(builder, section, draft) && section < SECTION_AMMO) {
                check_uses(builder, section, draft);
            }
        }
    }
    free(entered);
}
