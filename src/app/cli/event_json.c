#include "cli/event_json.h"

#include <inttypes.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/sim/snapshot.h"
#include "cli/json_members.h"

/* In integers, so that the digits are the same in every locale and on every machine. */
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

static void add_position(Buffer *out, Vec2 position)
{
    add_cells(out, "x", position.x);
    add_cells(out, "y", position.y);
}

static void add_pose(Buffer *out, Vec2 position, Angle angle)
{
    add_position(out, position);
    add_decimal(out, "angle", angle_to_microdegrees(angle));
}

static void add_id(Buffer *out, const char *key, ThingId id)
{
    member_number_or_null(out, key, id, id != 0);
}

static void add_type(Buffer *out, const ActorDef *actor)
{
    member_number_or_null(out, "type", actor->number, actor->number != 0);
    member_text(out, "name", actor->name);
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
};

static void add_own_fields(Buffer *out, const Tables *tables, const Event *event)
{
    switch (event->kind) {
    case EVENT_STATE:
        member_text(out, "state", state_name(event->state));
        break;
    case EVENT_DAMAGE:
        member_number(out, "amount", event->amount);
        member_number(out, "health", event->health);
        break;
    case EVENT_DEATH:
        member_flag(out, "gibbed", event->amount != 0);
        break;
    case EVENT_EXIT:
        member_flag(out, "secret", event->amount != 0);
        break;
    case EVENT_SOUND:
        member_text(out, "sound", tables->sounds[event->sound]);
        break;
    case EVENT_FIRE:
        member_text(out, "weapon", tables->weapons[event->amount].name);
        break;
    case EVENT_BLAST:
        member_number(out, "strength", event->amount);
        break;
    case EVENT_DOOR:
        member_flag(out, "opening", event->amount != 0);
        break;
    case EVENT_LOCKED:
        member_text(out, "key",
                    event->amount == KEY_NONE ? NULL : key_colour_name((KeyColour)event->amount));
        break;
    case EVENT_SWITCH:
        member_number(out, "target", event->amount);
        break;
    default:
        break;
    }
}

static void append_event(Buffer *out, const World *world, const Event *event)
{
    const uint32_t fields = FORMS[event->kind].fields;
    buffer_format(out, "{\"tic\":%d,\"event\":\"%s\"", world->tic, FORMS[event->kind].name);
    if (fields & WITH_ID) {
        add_id(out, "id", event->id);
    }
    if (fields & WITH_TYPE) {
        add_type(out, &world->tables->actors[event->actor]);
    }
    if (fields & WITH_SOURCE) {
        add_id(out, "source", event->source);
    }
    if (fields & WITH_PLAYER) {
        member_number(out, "player", event->player + 1);
    }
    add_own_fields(out, world->tables, event);
    if (fields & WITH_POSE) {
        add_pose(out, event->position, event->angle);
    } else if (fields & WITH_POSITION) {
        add_position(out, event->position);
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
    buffer_format(out, "{\"id\":%" PRIu32, thing->id);
    add_type(out, actor);
    add_pose(out, thing->position, thing->angle);
    member_number_or_null(out, "health", thing->health, actor->flags & ACTOR_SHOOTABLE);
    member_text(out, "state",
                actor->flags & ACTOR_MONSTER ? state_name(thing_frame(world, thing)->state) : NULL);
    add_id(out, "target", target != NULL ? target->id : 0);
    buffer_append_text(out, "}");
}

static void append_player(Buffer *out, const World *world, int32_t index)
{
    const Tables *tables = world->tables;
    const Player *player = &world->players[index];
    buffer_format(out, "{\"player\":%d", index + 1);
    add_id(out, "id", player->body.id);
    member_number(out, "health", world_body(world, index)->health);
    member_number(out, "armour", player->inventory.armour);
    member_text(out, "weapon", tables->weapons[player->inventory.weapon].name);
    buffer_append_text(out, ",\"ammo\":{");
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        member_number(out, tables->ammo[ammo].name, player->inventory.ammo[ammo]);
    }
    buffer_append_text(out, "}");
    member_number(out, "kills", player->kills);
    member_number(out, "items", player->items);
    member_number(out, "secrets", player->secrets);
    member_number(out, "frags", player->frags);
    buffer_append_text(out, "}");
}

void event_json_append_end(Buffer *out, const World *world)
{
    buffer_format(out, "{\"tic\":%d,\"event\":\"end\",\"hash\":\"%016" PRIx64 "\",\"players\":[",
                  world->tic, world_hash(world));
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        buffer_append_text(out, i > 0 ? "," : "");
        append_player(out, world, i);
    }
    buffer_append_text(out, "],\"things\":[");
    for (int32_t i = 0; i < world->things.count; i++) {
        buffer_append_text(out, i > 0 ? "," : "");
        append_thing(out, world, world_thing_at(world, i));
    }
    buffer_append_text(out, "]}\n");
}
