#include "yard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "combat/combat.h"
#include "things/state_table.h"
#include "things/things.h"

Scene *yard_create(SceneOptions options)
{
    enum { WIDTH = 66, HEIGHT = 41 };
    Buffer map = {0};
    buffer_append_text(&map, "[things]\n1 20.5 20.5 0\n[grid]\n");
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const bool edge = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
            buffer_append_text(&map, edge ? "#" : ".");
        }
        buffer_append_text(&map, "\n");
    }
    Buffer tables = {0};
    buffer_format(
        &tables, "[actor post]\nflags = solid shootable\nhealth = 100000000\nmass = 1000000000\n%s",
        options.tables != NULL ? options.tables : "");
    options.map = buffer_text(&map);
    options.tables = buffer_text(&tables);
    Scene *scene = scene_create(options);
    buffer_free(&map);
    buffer_free(&tables);
    return scene;
}

Angle degrees(double angle)
{
    return angle_from_microdegrees(llround(angle * 1e6));
}

Thing *put(Scene *scene, const char *type, double east, double north, double facing)
{
    const Vec2 offset = {(Fixed)lround(east * FIXED_UNIT), (Fixed)lround(-north * FIXED_UNIT)};
    Thing *thing = thing_spawn(scene->world, scene_actor(scene, type),
                               vec2_add(scene_body(scene)->position, offset), degrees(facing));
    if (thing == NULL) {
        abort();
    }
    return thing;
}

Thing *put_awake(Scene *scene, const char *type, double east, double north)
{
    Thing *thing = put(scene, type, east, north, 180);
    thing->target = scene_player(scene)->body;
    thing_enter(scene->world, thing, ENTRY_WAKE);
    return thing;
}

void move_to(Scene *scene, Thing *thing, double x, double y)
{
    thing_jump(scene->world, thing,
               (Vec2){(Fixed)lround(x * FIXED_CELL), (Fixed)lround(y * FIXED_CELL)});
}

void hurt(Scene *scene, Thing *victim, int32_t amount, Thing *source)
{
    scene->world->event_count = 0;
    damage_deal(scene->world, victim, (Harm){amount, source, victim->position});
    scene_log_events(scene);
}

bool offer(Scene *scene, const char *type)
{
    const ThingRef item = thing_ref(scene->world, put(scene, type, 0, 0, 0));
    scene_wait(scene, 1);
    Thing *left = thing_get(scene->world, item);
    if (left != NULL) {
        thing_remove(scene->world, left);
    }
    return left == NULL;
}

void wield(Scene *scene, const char *weapon)
{
    const WeaponId id = tables_find_weapon(scene->world->tables, weapon);
    scene_run(scene, 1, (TicCommand){.weapon = (uint8_t)(WEAPON_BY_ID + id)});
    scene_wait(scene, 2 * WEAPON_LOWER_TICS);
    assert_string_equal(wielded(scene), weapon);
    scene->log_count = 0;
}

const char *wielded(const Scene *scene)
{
    return scene->world->tables->weapons[scene_player(scene)->inventory.weapon].name;
}

int32_t *ammo(const Scene *scene, const char *name)
{
    return &scene_player(scene)->inventory.ammo[tables_find_ammo(scene->world->tables, name)];
}

void begin(Scene *scene, Thing *monster, Entry entry)
{
    scene->world->event_count = 0;
    assert_true(thing_enter(scene->world, monster, entry));
    thing_run_frames(scene->world, monster);
    scene_log_events(scene);
}

State state_of(const Scene *scene, const Thing *thing)
{
    return thing_frame(scene->world, thing)->state;
}

int32_t await_state(Scene *scene, const Thing *thing, State state, int32_t limit)
{
    for (int32_t i = 0; state_of(scene, thing) != state; i++) {
        if (i == limit) {
            fail_msg("%s is not in %s after %d tics", thing_actor(scene->world, thing)->name,
                     state_name(state), limit);
        }
        scene_wait(scene, 1);
    }
    return scene->world->tic;
}

const Logged *spawn_of(const Scene *scene, const char *type, int32_t nth)
{
    const ActorId actor = scene_actor(scene, type);
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        if (event->kind == EVENT_SPAWN && event->actor == actor && nth-- == 0) {
            return &scene->log[i];
        }
    }
    return NULL;
}

const Logged *must_find(const Scene *scene, EventKind kind, ThingId id, int32_t nth)
{
    const Logged *found = scene_event(scene, kind, id, nth);
    if (found == NULL) {
        fail_msg("no event %d of kind %d for thing %u", nth, kind, id);
        abort();
    }
    return found;
}

int32_t damage_taken(const Scene *scene, const Thing *thing)
{
    int32_t sum = 0;
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        sum += event->kind == EVENT_DAMAGE && event->id == thing->id ? event->amount : 0;
    }
    return sum;
}

void assert_wounds_are_dice(const Scene *scene, const Thing *thing, int32_t factor, int32_t sides)
{
    uint32_t faces = 0;
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        if (event->kind == EVENT_DAMAGE && event->id == thing->id) {
            assert_between(event->amount, factor, factor * sides);
            assert_int_equal(event->amount % factor, 0);
            faces |= 1U << (event->amount / factor - 1);
        }
    }
    assert_int_equal(faces, (1U << sides) - 1);
}

double gap_between(Vec2 a, Vec2 b)
{
    return hypot(in_units(a.x - b.x), in_units(a.y - b.y));
}

double speed_of(const Thing *thing)
{
    return gap_between(thing->velocity, (Vec2){0});
}

Scene *armed_with(const char *weapon)
{
    Scene *scene = yard_open(.give_all = true, .god = true);
    wield(scene, weapon);
    return scene;
}

Thing *launch(Scene *scene, Thing *shooter, const char *type, double direction)
{
    const Action action = {.actor = scene_actor(scene, type), .height = 32 * FIXED_UNIT};
    return projectile_launch(scene->world, shooter, &action, degrees(direction));
}

char letter_of(const Scene *scene, const Thing *thing)
{
    return (char)('A' + thing_frame(scene->world, thing)->letter);
}

int32_t said_at(const Scene *scene, const char *text, int32_t nth)
{
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        if (event->kind == EVENT_MESSAGE && strcmp(event->text, text) == 0 && nth-- == 0) {
            return scene->log[i].tic;
        }
    }
    return NONE;
}

World *reloaded(const World *world)
{
    Buffer bytes = {0};
    world_snapshot(world, &bytes);
    World *copy = world_restore(world->level, world->tables, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    assert_non_null(copy);
    return copy;
}
