/* The second pass: drafts into actors, weapons, ammunition and counters. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "draft.h"

enum { USUAL_SPEED = 8 * FIXED_UNIT };

/* For tables with no [kick], such as those in a save from version 1.0. */
static const char USUAL_KICK[] =
    "[kick]\n"
    "READY - forever - -\n"
    "FIRE A 1 - sound=kick/swing FIRE.out\n"
    "FIRE.out B 2 - FIRE.hit\n"
    "FIRE.hit C 0 shove damage=5 range=64 throw=128 parry=28 breaks=yes hit_sound=kick/hit "
    "FIRE.hold\n"
    "FIRE.hold CCC 1 deflect range=80 speed=15 hit_sound=kick/hit FIRE.back\n"
    "FIRE.back CD 3,5 - RELEASE\n"
    "RELEASE - 21 - READY\n";

static void lay_over(Builder *builder, Section section, const Draft *draft, bool own)
{
    static const char *const VOICE[] = {"see_sound", "pain_sound", "idle_sound", "death_sound"};
    Draft *merged = &builder->merged;
    const Fields fields = section_fields(section);
    for (size_t i = 0; i < COUNT_OF(VOICE) && draft->voice != NULL; i++) {
        const int event = (int)strcspn(VOICE[i], "_");
        Word *word = arena_copy(&builder->scratch, draft->voice, 1, sizeof *word);
        word->text = arena_format(&builder->scratch, "%.200s/%.*s", word->text, event, VOICE[i]);
        merged->values[fields_find(fields, VOICE[i])] = word;
    }
    for (size_t i = 0; i < fields.count; i++) {
        if (draft->values[i] != NULL && (own || !fields.items[i].not_inherited)) {
            merged->values[i] = draft->values[i];
        }
    }
    draft_take_flags_and_rows(builder, merged, draft);
}

/* Fills builder->merged, and returns the draft at the root of the line; null after an error here or
 * in an ancestor. */
static const Draft *merge(Builder *builder, Section section, Draft *draft)
{
    Draft *line[INHERITANCE_MAX] = {draft};
    int32_t depth = 0;
    for (; line[depth]->parent != NULL; depth++) {
        const Word *name = line[depth]->parent;
        const int32_t parent = value_draft(builder, section, name->text, name->place);
        if (parent == NONE || builder->drafts[section][parent]->faulty) {
            return NULL;
        }
        if (depth + 1 == INHERITANCE_MAX) {
            diagnostics_error(
                builder->diagnostics, draft->parent->place,
                "%s inherits from itself, or through more than the limit of %d others",
                draft->name.text, INHERITANCE_MAX);
            return NULL;
        }
        line[depth]->ancestor = line[depth + 1] = builder->drafts[section][parent];
    }
    builder->merged = (Draft){.name = draft->name};
    for (int32_t i = depth; i >= 0; i--) {
        lay_over(builder, section, line[i], i == 0);
    }
    return line[depth];
}

static void read_fields(Builder *builder, Section section, void *into)
{
    const Fields fields = section_fields(section);
    for (size_t i = 0; i < fields.count; i++) {
        const Word *word = builder->merged.values[i];
        if (word != NULL) {
            value_read(builder, &fields.items[i], word->text, word->place, into);
        }
    }
}

static const Word *given(const Builder *builder, Section section, const char *key)
{
    return builder->merged.values[fields_find(section_fields(section), key)];
}

/* Gives a definition its name, its place, and "Heavy armour" as the title of heavy_armour. */
static void christen(Builder *builder, const char **name, const char **title, Place *place)
{
    Arena *arena = &builder->tables->arena;
    const Word *heading = &builder->merged.name;
    const bool gave_way = string_starts_folded(heading->text, GAME_PREFIX);
    char *words = arena_string(arena, heading->text + (gave_way ? strlen(GAME_PREFIX) : 0));
    for (char *gap = strchr(words, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    if (words[0] >= 'a' && words[0] <= 'z') {
        words[0] = (char)(words[0] - 'a' + 'A');
    }
    *name = arena_string(arena, heading->text);
    *title = words;
    *place = (Place){heading->place.file, heading->place.line, heading->place.column};
}

static void set_actor_defaults(Builder *builder, ActorId id, ActorDef *def)
{
    static const char *const LABELS[ENTRY_COUNT] = {
        "IDLE",          "CHASE.wake",   "CHASE",        "WINDUP.melee", "WINDUP",
        "RECOVER.crash", "PAIN",         "DEATH",        "DEATH.gib",    "CHASE.raise",
        "IDLE.weak",     "IDLE.weakest", "PAIN.stagger", "USE"};
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        def->entries[entry] = rows_find(builder, LABELS[entry]);
    }
    const bool walks = def->entries[ENTRY_CHASE] != NONE;
    if (def->entries[ENTRY_WAKE] == NONE) {
        def->entries[ENTRY_WAKE] = def->entries[ENTRY_CHASE];
    }
    const Draft *merged = &builder->merged;
    const uint32_t usual = walks ? ACTOR_SOLID | ACTOR_SHOOTABLE | ACTOR_KILL : 0;
    def->flags = (usual & ~merged->flags_dropped) | merged->flags_added;
    def->health = 1000;
    def->mass = 100;
    def->radius = 20 * FIXED_UNIT;
    def->speed = walks ? USUAL_SPEED : 0;
    def->reaction_steps = 8;
    def->range_divisor = 1;
    def->hesitation_max = 200;
    def->reach = 44 * FIXED_UNIT;
    def->leap_range = 384 * FIXED_UNIT;
    def->leap_height = 160 * FIXED_UNIT;
    def->lob = NONE;
    def->aim_colour = 0xFF2010 | COLOUR_SET;
    def->kin = id;
    def->drop = NONE;
    def->gift = (Gift){.health_limit = 100,
                       .armour_limit = 200,
                       .armour_divisor = 3,
                       .ammo = NONE,
                       .counter = NONE,
                       .counter_amount = 1,
                       .weapon = NONE};
    def->see_sound = def->pain_sound = def->idle_sound = def->pickup_sound = NONE;
    def->death_sound = def->agony_sound = def->gib_sound = def->shield_sound = def->bounce_sound =
        NONE;
    def->light = (Glow){0, 192 * FIXED_UNIT, 32 * FIXED_UNIT};
}

/* Defaults that follow from the fields. */
static void finish_actor(Builder *builder, ActorDef *def)
{
    if (def->entries[ENTRY_CHASE] != NONE && def->player == 0) {
        def->flags |= ACTOR_MONSTER;
    }
    if (def->team == TEAM_PLAYER) {
        def->flags &= ~(uint32_t)ACTOR_KILL;
    }
    def->body_height = def->height;
    if (given(builder, SECTION_ACTOR, "height") == NULL) {
        const bool walks = def->entries[ENTRY_CHASE] != NONE;
        const bool target = (def->flags & (ACTOR_SHOOTABLE | ACTOR_HANG)) == ACTOR_SHOOTABLE;
        def->height = (walks ? 56 : 16) * FIXED_UNIT;
        def->body_height = target ? 56 * FIXED_UNIT : def->height;
    }
    if (given(builder, SECTION_ACTOR, "range_sure") == NULL) {
        def->range_sure = (def->entries[ENTRY_MELEE] != NONE ? 64 : 192) * FIXED_UNIT;
    }
    if (given(builder, SECTION_ACTOR, "gib_sound") == NULL && def->entries[ENTRY_GIB] != NONE) {
        def->gib_sound = value_sound(builder, "body/gib", def->place);
    }
    if (given(builder, SECTION_ACTOR, "pickup_sound") == NULL && (def->flags & ACTOR_PICKUP)) {
        def->pickup_sound = value_sound(builder, "item/pickup", def->place);
    }
    if (given(builder, SECTION_ACTOR, "blood") == NULL && (def->flags & ACTOR_SHOOTABLE) &&
        !(def->flags & ACTOR_BLOODLESS)) {
        def->blood = COMMON_BLOOD;
    }
}

/* The game adds things in this range, and must not take a number away from a mod. */
enum { YIELDING_NUMBERS_FIRST = 4000, YIELDING_NUMBERS_LAST = 8999 };

static Place number_place(const Builder *builder, ActorId id)
{
    const int32_t field = fields_find(section_fields(SECTION_ACTOR), "number");
    return builder->drafts[SECTION_ACTOR][id]->values[field]->place;
}

static void claim_number(Builder *builder, ActorId id)
{
    ActorDef *actors = builder->tables->actors;
    for (ActorId other = 0; other < id && actors[id].number != 0; other++) {
        if (actors[other].number == actors[id].number &&
            actors[id].number >= YIELDING_NUMBERS_FIRST &&
            actors[id].number <= YIELDING_NUMBERS_LAST &&
            number_place(builder, other).file != number_place(builder, id).file) {
            const bool loses = yielding_is_own(builder, number_place(builder, id)) &&
                               !yielding_is_own(builder, number_place(builder, other));
            ActorDef *loser = &actors[loses ? id : other];
            diagnostics_warning(builder->diagnostics, number_place(builder, loses ? other : id),
                                "this takes the number %d from %s", loser->number, loser->name);
            loser->number = 0;
        } else if (actors[other].number == actors[id].number &&
                   yielding_is_own(builder, number_place(builder, id)) &&
                   !yielding_is_own(builder, number_place(builder, other))) {
            diagnostics_error(builder->diagnostics, number_place(builder, other),
                              "the number %d already belongs to %s", actors[id].number,
                              actors[id].name);
            return;
        } else if (actors[other].number == actors[id].number) {
            diagnostics_error(builder->diagnostics, number_place(builder, id),
                              "the number %d already belongs to %s", actors[id].number,
                              actors[other].name);
            diagnostics_hint(builder->diagnostics,
                             "to change that actor, head this section [actor %s]",
                             actors[other].name);
            return;
        }
    }
}

static void build_actor(Builder *builder, ActorId id, const Draft *root)
{
    /* A thing with no rows just stands there, showing its frame A. */
    static const Row STILL = {{"IDLE"}, {"A"}, {"forever"}, {"-"}, {"-"}, .state = STATE_IDLE};
    ActorDef *def = &builder->tables->actors[id];
    christen(builder, &def->name, &def->title, &def->place);
    if (builder->merged.row_count == 0) {
        draft_put_row(builder, &builder->merged,
                      arena_copy(&builder->scratch, &STILL, 1, sizeof STILL));
    }
    if (!rows_lay_out(builder, &def->first_frame, &def->frame_count)) {
        return;
    }
    set_actor_defaults(builder, id, def);
    read_fields(builder, SECTION_ACTOR, def);
    if (given(builder, SECTION_ACTOR, "sprite") == NULL) {
        def->sprite = value_sprite(builder, root->name.text, root->name.place);
    }
    finish_actor(builder, def);
    claim_number(builder, id);
    if (value_row(builder, "IDLE", builder->merged.name.place) == NONE) {
        diagnostics_hint(builder->diagnostics,
                         "an actor starts there; one that stands still has: IDLE A forever - -");
    }
    rows_build(builder, SECTION_ACTOR, def->sprite);
    if (given(builder, SECTION_ACTOR, "speed") == NULL &&
        (frames_call(builder->tables, def->first_frame, def->frame_count, "wander") ||
         frames_call(builder->tables, def->first_frame, def->frame_count, "follow_player"))) {
        def->speed = USUAL_SPEED;
    }
    if (def->player != 0) {
        builder->tables->players[def->player - 1] = id;
    }
}

/* Neither attack may cost more than the magazine holds, or it would reload for ever. */
static void finish_magazine(Builder *builder, WeaponDef *def)
{
    if (def->magazine == 0) {
        return;
    }
    const Place place = given(builder, SECTION_WEAPON, "magazine")->place;
    const bool shared = def->alt != NONE && def->alt_ammo == def->ammo;
    const int32_t cost = int_max(def->ammo_per_shot, shared ? def->alt_ammo_per_shot : 0);
    def->reload = value_row(builder, "RELOAD", place);
    def->calls_reload = frames_call(builder->tables, def->first_frame, def->frame_count, "reload");
    if (cost > def->magazine) {
        diagnostics_error(builder->diagnostics, place, "a magazine of %d cannot hold a shot of %d",
                          def->magazine, cost);
    }
}

static void build_weapon(Builder *builder, WeaponId id, const Draft *root)
{
    WeaponDef *def = &builder->tables->weapons[id];
    *def = (WeaponDef){.slot = WEAPON_SLOTS,
                       .ammo = NONE,
                       .ammo_per_shot = 1,
                       .raise_sound = NONE,
                       .reload = NONE,
                       .light = {0, 256 * FIXED_UNIT, 36 * FIXED_UNIT}};
    christen(builder, &def->name, &def->title, &def->place);
    if (!rows_lay_out(builder, &def->first_frame, &def->frame_count)) {
        return;
    }
    def->alt = rows_find(builder, "ALT");
    read_fields(builder, SECTION_WEAPON, def);
    if (given(builder, SECTION_WEAPON, "sprite") == NULL) {
        def->sprite = value_sprite(
            builder, arena_format(&builder->scratch, "held_%s", root->name.text), root->name.place);
    }
    def->ready = value_row(builder, "READY", builder->merged.name.place);
    def->fire = value_row(builder, "FIRE", builder->merged.name.place);
    if (given(builder, SECTION_WEAPON, "alt_ammo") == NULL) {
        def->alt_ammo = def->ammo;
    }
    if (given(builder, SECTION_WEAPON, "alt_ammo_per_shot") == NULL) {
        def->alt_ammo_per_shot = def->alt_ammo == def->ammo ? def->ammo_per_shot : 1;
    }
    rows_build(builder, SECTION_WEAPON, def->sprite);
    finish_magazine(builder, def);
    if (def->alt != NONE && builder->tables->frames[def->alt].state == STATE_FLASH) {
        diagnostics_error(builder->diagnostics, given(builder, SECTION_WEAPON, "alt")->place,
                          "alt cannot name a FLASH row");
    }
}

static void build_kick(Builder *builder)
{
    WeaponDef *def = &builder->tables->kick;
    *def = (WeaponDef){.ammo = NONE,
                       .alt_ammo = NONE,
                       .starting = true,
                       .raise_sound = NONE,
                       .ready = NONE,
                       .alt = NONE,
                       .reload = NONE};
    christen(builder, &def->name, &def->title, &def->place);
    if (!rows_lay_out(builder, &def->first_frame, &def->frame_count)) {
        return;
    }
    read_fields(builder, SECTION_KICK, def);
    if (given(builder, SECTION_KICK, "sprite") == NULL) {
        def->sprite = value_sprite(builder, "held_kick", def->place);
    }
    def->fire = def->starting ? value_row(builder, "FIRE", builder->merged.name.place) : NONE;
    rows_build(builder, SECTION_KICK, def->sprite);
}

static void build_counter(Builder *builder, CounterId id)
{
    CounterDef *def = &builder->tables->counters[id];
    *def = (CounterDef){.limit = 999999, .shown = true, .kept = true};
    christen(builder, &def->name, &def->title, &def->place);
    def->icon = arena_format(&builder->tables->arena, "icon_%s", def->name);
    read_fields(builder, SECTION_COUNTER, def);
}

static void build_ammo(Builder *builder, AmmoId id)
{
    AmmoDef *def = &builder->tables->ammo[id];
    def->limit = 100;
    christen(builder, &def->name, &def->title, &def->place);
    def->icon = arena_format(&builder->tables->arena, "icon_%s", def->name);
    read_fields(builder, SECTION_AMMO, def);
    if (def->backpack_limit == 0) {
        def->backpack_limit = 2 * def->limit;
    }
}

static void build(Builder *builder, Section section, int32_t id)
{
    Draft *draft = builder->drafts[section][id];
    const size_t errors = builder->diagnostics->errors;
    const Draft *root = merge(builder, section, draft);
    if (root != NULL && section == SECTION_ACTOR) {
        build_actor(builder, id, root);
    } else if (root != NULL && section == SECTION_WEAPON) {
        build_weapon(builder, id, root);
    } else if (root != NULL && section == SECTION_AMMO) {
        build_ammo(builder, id);
    } else if (root != NULL && section == SECTION_COUNTER) {
        build_counter(builder, id);
    } else if (section == SECTION_KICK) {
        build_kick(builder);
    } else if (section == SECTION_PLAYER) {
        read_fields(builder, SECTION_PLAYER, &builder->tables->speeds);
    } else if (root != NULL) {
        read_fields(builder, SECTION_GAME, builder->tables);
    }
    draft->built_row_count = builder->merged.row_count;
    draft->built_rows =
        arena_alloc(&builder->scratch, (size_t)draft->built_row_count, sizeof(BuiltRow));
    for (int32_t i = 0; i < draft->built_row_count; i++) {
        draft->built_rows[i] = (BuiltRow){builder->merged.rows[i], builder->row_starts[i]};
    }
    /* Its heirs are passed over, so that one mistake is reported once. */
    draft->faulty = root == NULL || builder->diagnostics->errors != errors;
}

static void build_all(Builder *builder)
{
    Tables *tables = builder->tables;
    Arena *arena = &tables->arena;
    tables->actor_count = builder->draft_counts[SECTION_ACTOR];
    tables->weapon_count = builder->draft_counts[SECTION_WEAPON];
    tables->ammo_count = builder->draft_counts[SECTION_AMMO];
    tables->actors = arena_alloc(arena, (size_t)tables->actor_count, sizeof(ActorDef));
    tables->weapons = arena_alloc(arena, (size_t)tables->weapon_count, sizeof(WeaponDef));
    tables->ammo = arena_alloc(arena, (size_t)tables->ammo_count, sizeof(AmmoDef));
    tables->counter_count = builder->draft_counts[SECTION_COUNTER];
    tables->counters = arena_alloc(arena, (size_t)tables->counter_count, sizeof(CounterDef));
    tables->speeds = (Speeds){100, 100, 100};
    tables->sprites = arena_alloc(arena, ART_NAMES_MAX, sizeof(const char *));
    tables->sounds = arena_alloc(arena, ART_NAMES_MAX, sizeof(const char *));
    tables->sprite_places = arena_alloc(arena, ART_NAMES_MAX, sizeof(Place));
    tables->sound_places = arena_alloc(arena, ART_NAMES_MAX, sizeof(Place));
    tables->puff = tables->blood = tables->teleport_fog = NONE;
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        tables->players[i] = NONE;
    }
    for (SoundId sound = 0; sound < SOUND_BUILT_IN_COUNT; sound++) {
        value_sound(builder, built_in_sound_name(sound), (Place){0});
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int32_t id = 0; id < builder->draft_counts[section] &&
                             builder->diagnostics->errors <= DIAGNOSTICS_KEPT;
             id++) {
            build(builder, section, id);
        }
    }
    Frame *growing = tables->frames;
    tables->frames = arena_copy(arena, growing, (size_t)tables->frame_count, sizeof(Frame));
    free(growing);
}

/* The game cannot do without a player and something to hold. */
static void check_whole(Tables *tables, Diagnostics *diagnostics)
{
    const Place place = {tables->source_count > 0 ? tables->sources[0].file : NULL};
    if (tables->players[0] == NONE || tables->weapon_count == 0) {
        diagnostics_error(diagnostics, place,
                          "the tables need a weapon, and an actor with player = 1");
        return;
    }
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        tables->players[i] = tables->players[i] != NONE ? tables->players[i] : tables->players[0];
        const ActorDef *body = &tables->actors[tables->players[i]];
        if (!(body->flags & ACTOR_SHOOTABLE)) {
            diagnostics_error(diagnostics, body->place, "a player must have the flag shootable");
            return;
        }
    }
}

Tables *tables_read(const TableSource *sources, size_t count, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Tables *tables = memory_alloc(1, sizeof *tables);
    Builder builder = {.tables = tables, .diagnostics = diagnostics};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        builder.drafts[section] =
            arena_alloc(&builder.scratch, (size_t)section_limit(section), sizeof(void *));
        builder.by_name[section] =
            arena_alloc(&builder.scratch, (size_t)section_limit(section), sizeof(int32_t));
    }
    tables->sources = arena_alloc(&tables->arena, count, sizeof(TableSource));
    tables->source_count = count;
    Text *texts = arena_alloc(&builder.scratch, count + 1, sizeof(Text));
    for (size_t i = 0; i < count; i++) {
        builder.source = i;
        TableSource *kept = &tables->sources[i];
        kept->file = arena_string(&tables->arena, sources[i].file);
        if (text_open(&texts[i], kept->file, sources[i].bytes, sources[i].size, diagnostics)) {
            kept->bytes = arena_copy(&tables->arena, sources[i].bytes, sources[i].size, 1);
            kept->size = sources[i].size;
            drafts_read(&builder, &texts[i]);
        }
    }
    const size_t kick_size = builder.draft_counts[SECTION_KICK] == 0 ? sizeof USUAL_KICK - 1 : 0;
    if (text_open(&texts[count], "kick.ini", USUAL_KICK, kick_size, diagnostics)) {
        drafts_read(&builder, &texts[count]);
    }
    build_all(&builder);
    if (diagnostics->errors == errors) {
        fates_find(tables);
        slips_report(&builder);
        check_whole(tables, diagnostics);
    }
    for (size_t i = 0; i <= count; i++) {
        text_close(&texts[i]);
    }
    arena_free(&builder.scratch);
    if (diagnostics->errors != errors) {
        tables_free(tables);
        return NULL;
    }
    return tables;
}
