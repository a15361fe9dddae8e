#include "cli/event_json.h"

#include <inttypes.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/json.h"
#include "cinderhold/sim/snapshot.h"

/* Jansson cannot write a fixed six decimals, so these are spliced between its members. */
static void add_decimal(Buffer *out, const char *key, int64_t millionths)
{
    const int64_t size = millionths < 0 ? -millionths : millionths;
    buffer_format(out, ",\"%s\":%s%" PRId64 ".%06" PRId64, key, millionths < 0 ? "-" : "",
                  size / DECIMAL_ONE, size % DECIMAL_ONE);
}

static void add_cells(Buffer *out, const char *key, Fixed length)
{
    add_decimal(out, key, (int64_t)length * DECIMAL_ONE / FIXED_CELL);
}

static void add_position(Buffer *out, Vec2 position, Fixed z)
{
    add_cells(out, "x", position.x);
    add_cells(out, "y", position.y);
    add_decimal(out, "z", (int64_t)z * DECIMAL_ONE / FIXED_UNIT);
}

static void add_viewpoint(Buffer *out, Vec2 position, Fixed z, Angle angle)
{
    add_position(out, position, z);
    add_decimal(out, "angle", angle_to_microdegrees(angle));
}

static json_t *id_json(ThingId id)
{
    return json_number_or_null(id, id != 0);
}

static void set_type(json_t *object, const ActorDef *actor)
{
    json_object_set_new(object, "type", json_number_or_null(actor->number, actor->number != 0));
    json_object_set_new(object, "name", json_text(actor->name));
}

/* Appends `start` and the object's members, and leaves it open. */
static void append_members(Buffer *out, const char *start, json_t *object)
{
    buffer_append_text(out, start);
    json_append(out, object, JSON_EMBED);
}

enum {
    WITH_ID = 1 << 0,
    WITH_TYPE = 1 << 1,
    WITH_SOURCE = 1 << 2,
    WITH_PLAYER = 1 << 3,
    WITH_POSITION = 1 << 4,
    WITH_POSE = 1 << 5,
    DETAIL = 1 << 6,
};

static const struct {
    const char *name;
    uint32_t fields;
} FORMS[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = {"spawn", WITH_ID | WITH_TYPE | WITH_POSE},
    [EVENT_STATE] = {"state", WITH_ID | WITH_POSE},
    [EVENT_DAMAGE] = {"damage", WITH_ID | WITH_SOURCE},
    [EVENT_DEATH] = {"death", WITH_ID | WITH_SOURCE},
    [EVENT_PICKUP] = {"pickup", WITH_ID | WITH_TYPE | WITH_PLAYER},
    [EVENT_EXIT] = {"exit", 0},
    [EVENT_SOUND] = {"sound", WITH_ID | WITH_POSITION | DETAIL},
    [EVENT_FIRE] = {"fire", WITH_PLAYER},
    [EVENT_SHOT] = {"shot", WITH_ID | WITH_SOURCE | WITH_POSE | DETAIL},
    [EVENT_IMPACT] = {"impact", WITH_ID | WITH_POSE | DETAIL},
    [EVENT_BLAST] = {"blast", WITH_SOURCE | WITH_POSITION},
    [EVENT_NOISE] = {"noise", WITH_PLAYER | WITH_POSITION | DETAIL},
    [EVENT_DOOR] = {"door", WITH_POSITION},
    [EVENT_LOCKED] = {"locked", WITH_PLAYER | WITH_POSITION},
    [EVENT_SWITCH] = {"switch", WITH_PLAYER | WITH_POSITION},
    [EVENT_PUSHWALL] = {"pushwall", WITH_PLAYER | WITH_POSITION},
    [EVENT_SECRET] = {"secret", WITH_PLAYER | WITH_POSITION},
    [EVENT_TELEPORT] = {"teleport", WITH_ID | WITH_POSE},
    [EVENT_LIFT] = {"lift", WITH_POSITION},
    [EVENT_LAND] = {"land", WITH_PLAYER | WITH_POSITION | DETAIL},
    [EVENT_SIGNAL] = {"signal", 0},
    [EVENT_MESSAGE] = {"message", 0},
    [EVENT_OBJECTIVE] = {"objective", 0},
    [EVENT_MAP_SOUND] = {"map_sound", 0},
    [EVENT_MUSIC] = {"music", 0},
    [EVENT_SHAKE] = {"shake", 0},
    [EVENT_MOVER] = {"mover", WITH_POSITION},
    [EVENT_BREAK] = {"break", WITH_POSITION},
    [EVENT_LAUNCH] = {"launch", WITH_ID | WITH_POSITION},
    [EVENT_KICK] = {"kick", WITH_PLAYER},
    [EVENT_RELOAD] = {"reload", WITH_PLAYER},
    [EVENT_THROW] = {"throw", WITH_ID | WITH_SOURCE | WITH_POSE},
    [EVENT_STAGGER] = {"stagger", WITH_ID | WITH_SOURCE},
    [EVENT_DEFLECT] = {"deflect", WITH_ID | WITH_SOURCE | WITH_POSE},
    [EVENT_BLOCK] = {"block", WITH_ID | WITH_SOURCE},
    [EVENT_BOUNCE] = {"bounce", WITH_ID | WITH_POSE | DETAIL},
    [EVENT_BECOME] = {"become", WITH_ID | WITH_TYPE},
    [EVENT_COUNTER] = {"counter", WITH_PLAYER},
    [EVENT_USE] = {"use", WITH_ID | WITH_SOURCE},
};

static json_t *own_fields(const World *world, const Event *event)
{
    const Tables *tables = world->tables;
    const int32_t amount = event->amount;
    switch (event->kind) {
    case EVENT_STATE:
        return json_pack("{ss}", "state", state_name(event->state));
    case EVENT_DAMAGE:
        return json_pack("{si si}", "amount", amount, "health", event->health);
    case EVENT_DEATH:
        return json_pack("{sb}", "gibbed", amount);
    case EVENT_EXIT:
        return json_pack("{sb}", "secret", amount);
    case EVENT_SOUND:
        return json_pack("{so}", "sound", json_text(tables->sounds[event->sound]));
    case EVENT_FIRE:
    case EVENT_RELOAD:
        return json_pack("{so so*}", "weapon", json_text(tables->weapons[amount].name), "alt",
                         event->state == STATE_ALT ? json_true() : NULL);
    case EVENT_BLOCK:
        return json_pack("{si}", "amount", amount);
    case EVENT_BECOME:
        return json_pack("{si}", "health", event->health);
    case EVENT_COUNTER:
        return json_pack("{so si}", "name", json_text(tables->counters[amount].name), "value",
                         event->health);
    case EVENT_BLAST:
        return json_pack("{si}", "strength", amount);
    case EVENT_DOOR:
        return json_pack("{sb}", "opening", amount);
    case EVENT_LIFT:
        return json_pack("{sb}", "lowering", amount);
    case EVENT_LAND:
        return json_pack("{si}", "speed", amount);
    case EVENT_LOCKED:
        return json_pack("{ss?}", "key",
                         amount == KEY_NONE ? NULL : key_colour_name((KeyColour)amount));
    case EVENT_SWITCH:
        return json_pack("{so}", "target",
                         amount < TAG_START
                             ? json_integer(amount)
                             : json_text(level_spell_tag(world->level, amount).text));
    case EVENT_SIGNAL:
        return json_pack("{so}", "name", json_text(level_spell_tag(world->level, amount).text));
    case EVENT_MESSAGE:
    case EVENT_OBJECTIVE:
        return json_pack("{so}", "text", json_text(event->text));
    case EVENT_MAP_SOUND:
    case EVENT_MUSIC:
        return json_pack("{so}", "name", json_text(event->text));
    case EVENT_SHAKE:
        return json_pack("{si}", "tics", amount);
    case EVENT_MOVER:
        return json_pack("{sb}", "moving", amount);
    case EVENT_BREAK:
        return json_pack("{sb}", "broken", amount);
    default:
        return json_object();
    }
}

static void append_event(Buffer *out, const World *world, const Event *event)
{
    const uint32_t fields = FORMS[event->kind].fields;
    json_t *object = json_pack("{si ss}", "tic", world->tic, "event", FORMS[event->kind].name);
    if (fields & WITH_ID) {
        json_object_set_new(object, "id", id_json(event->id));
    }
    if (fields & WITH_TYPE) {
        set_type(object, &world->tables->actors[event->actor]);
    }
    if (fields & WITH_SOURCE) {
        json_object_set_new(object, "source", id_json(event->source));
    }
    if (fields & WITH_PLAYER) {
        json_object_set_new(object, "player", json_integer(event->player + 1));
    }
    json_object_update_new(object, own_fields(world, event));
    append_members(out, "{", object);
    if (fields & WITH_POSE) {
        add_viewpoint(out, event->position, event->z, event->angle);
    } else if (fields & WITH_POSITION) {
        add_position(out, event->position, event->z);
    }
    buffer_append_text(out, "}\n");
}

void event_json_append_tic(Buffer *out, const World *world, bool detailed)
{
    for (size_t i = 0; i < world->event_count; i++) {
        if (detailed || !(FORMS[world->events[i].kind].fields & DETAIL)) {
            append_event(out, world, &world->events[i]);
        }
    }
}

static void append_thing(Buffer *out, const World *world, const Thing *thing)
{
    const ActorDef *actor = thing_actor(world, thing);
    const Thing *target = world_thing(world, thing->target);
    const bool is_monster = (actor->flags & ACTOR_MONSTER) != 0;
    json_t *object = json_pack("{so}", "id", id_json(thing->id));
    set_type(object, actor);
    append_members(out, "{", object);
    add_viewpoint(out, thing->position, thing->z, thing->angle);
    append_members(out, ",",
                   json_pack("{so ss? so}", "health",
                             json_number_or_null(thing->health, actor->flags & ACTOR_SHOOTABLE),
                             "state",
                             is_monster ? state_name(thing_frame(world, thing)->state) : NULL,
                             "target", id_json(target != NULL ? target->id : 0)));
    buffer_append_text(out, "}");
}

json_t *ammo_json(const Tables *tables, const Inventory *inventory)
{
    json_t *object = json_object();
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        json_object_set_new(object, tables->ammo[ammo].name, json_integer(inventory->ammo[ammo]));
    }
    return object;
}

json_t *hash_json(const World *world)
{
    return json_sprintf("%016" PRIx64, world_hash(world));
}

/* Null when the tables have none. */
static json_t *counters_json(const Tables *tables, const Inventory *inventory)
{
    json_t *object = tables->counter_count > 0 ? json_object() : NULL;
    for (CounterId counter = 0; counter < tables->counter_count; counter++) {
        json_object_set_new(object, tables->counters[counter].name,
                            json_integer(inventory->counters[counter]));
    }
    return object;
}

static json_t *player_json(const World *world, int32_t index)
{
    const Player *player = &world->players[index];
    const Inventory *inventory = &player->inventory;
    return json_pack("{si so si si so so si si si si so*}", "player", index + 1, "id",
                     id_json(player->body.id), "health", world_body(world, index)->health, "armour",
                     inventory->armour, "weapon",
                     json_text(world->tables->weapons[inventory->weapon].name), "ammo",
                     ammo_json(world->tables, inventory), "kills", player->kills, "items",
                     player->items, "secrets", player->secrets, "frags", player->frags, "counters",
                     counters_json(world->tables, inventory));
}

void event_json_append_end(Buffer *out, const World *world)
{
    json_t *players = json_array();
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        json_array_append_new(players, player_json(world, i));
    }
    append_members(out, "{",
                   json_pack("{si ss so so}", "tic", world->tic, "event", "end", "hash",
                             hash_json(world), "players", players));
    buffer_append_text(out, ",\"things\":[");
    for (int32_t i = 0; i < world->things.count; i++) {
        buffer_append_text(out, i > 0 ? "," : "");
        append_thing(out, world, world_thing_at(world, i));
    }
    buffer_append_text(out, "]}\n");
}
