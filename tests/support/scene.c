#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/validate.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

Level *typed_level(const char *map, const Tables *tables)
{
    Buffer text = {0};
    buffer_append_text(&text, strstr(map, "[map]") != NULL ? "" : "[map]\nformat = 2\n");
    buffer_append_text(&text, map);
    Diagnostics diagnostics = {0};
    Level *level = cmap_read("typed.cmap", text.bytes, text.size, &diagnostics);
    if (level != NULL) {
        level_validate(level, tables, &diagnostics);
    }
    buffer_free(&text);
    require_no_errors(&diagnostics);
    return level;
}

void scene_log_events(Scene *scene)
{
    const World *world = scene->world;
    scene->log = memory_reserve(scene->log, &scene->log_capacity,
                                scene->log_count + world->event_count, sizeof(Logged));
    for (size_t i = 0; i < world->event_count; i++) {
        scene->log[scene->log_count++] = (Logged){world->tic, world->events[i]};
    }
}

Scene *scene_create(SceneOptions options)
{
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->own_tables = options.tables != NULL ? shipped_tables_with(options.tables, NULL) : NULL;
    const Tables *tables = scene->own_tables != NULL ? scene->own_tables : shipped_tables();
    scene->level = typed_level(options.map, tables);

    WorldSetup setup = world_default_setup();
    setup.skill = options.skill != 0 ? options.skill : setup.skill;
    setup.player_count = int_max(options.players, 1);
    setup.frag_limit = options.frag_limit;
    setup.seed = options.seed;
    setup.mode = options.mode;
    setup.god = options.god;
    setup.give_all = options.give_all;
    setup.aim_assist = !options.no_aim_assist;
    scene->world = world_create(scene->level, tables, &setup);
    scene_log_events(scene);
    return scene;
}

void scene_close(Scene *scene)
{
    world_free(scene->world);
    level_free(scene->level);
    tables_free(scene->own_tables);
    free(scene->log);
    free(scene);
}

void scene_tic(Scene *scene, const TicCommand *commands)
{
    world_tic(scene->world, commands);
    scene_log_events(scene);
}

void scene_run(Scene *scene, int32_t tics, TicCommand command)
{
    const TicCommand commands[PLAYERS_MAX] = {command};
    for (int32_t i = 0; i < tics; i++) {
        scene_tic(scene, commands);
    }
}

void scene_wait(Scene *scene, int32_t tics)
{
    scene_run(scene, tics, (TicCommand){0});
}

ActorId scene_actor(const Scene *scene, const char *type)
{
    const ActorId actor = tables_find_actor(scene->world->tables, type);
    if (actor == NONE) {
        fail_msg("unknown type '%s'", type);
    }
    return actor;
}

int32_t scene_count(const Scene *scene, const char *type)
{
    const ActorId actor = scene_actor(scene, type);
    int32_t count = 0;
    for (int32_t i = 0; i < scene->world->things.count; i++) {
        count += world_thing_at(scene->world, i)->actor == actor;
    }
    return count;
}

Thing *scene_nth_thing(const Scene *scene, const char *type, int32_t nth)
{
    const ActorId actor = scene_actor(scene, type);
    const Things *things = &scene->world->things;
    for (int32_t i = 0; i < things->count; i++) {
        Thing *thing = &things->slots[things->order[i]];
        if (thing->actor == actor && nth-- == 0) {
            return thing;
        }
    }
    return NULL;
}

Thing *scene_thing(const Scene *scene, const char *type)
{
    Thing *thing = scene_nth_thing(scene, type, 0);
    if (thing == NULL) {
        fail_msg("there is no %s at tic %d", type, scene->world->tic);
        abort();
    }
    return thing;
}

Thing *scene_body(const Scene *scene)
{
    return &scene->world->things.slots[scene_player(scene)->body.slot];
}

Player *scene_player(const Scene *scene)
{
    return &scene->world->players[0];
}

static bool concerns(const Event *event, EventKind kind, ThingId id)
{
    return event->kind == kind && (id == 0 || event->id == id);
}

const Logged *scene_event(const Scene *scene, EventKind kind, ThingId id, int32_t nth)
{
    for (size_t i = 0; i < scene->log_count; i++) {
        if (concerns(&scene->log[i].event, kind, id) && nth-- == 0) {
            return &scene->log[i];
        }
    }
    return NULL;
}

int32_t scene_event_count(const Scene *scene, EventKind kind, ThingId id)
{
    int32_t count = 0;
    for (size_t i = 0; i < scene->log_count; i++) {
        count += concerns(&scene->log[i].event, kind, id);
    }
    return count;
}

int32_t scene_state_tic(const Scene *scene, ThingId id, State state, int32_t nth)
{
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        if (concerns(event, EVENT_STATE, id) && event->state == state && nth-- == 0) {
            return scene->log[i].tic;
        }
    }
    return NONE;
}

int32_t scene_sound_tic(const Scene *scene, const char *sound, int32_t nth)
{
    for (size_t i = 0; i < scene->log_count; i++) {
        const Event *event = &scene->log[i].event;
        if (event->kind == EVENT_SOUND &&
            strcmp(scene->world->tables->sounds[event->sound], sound) == 0 && nth-- == 0) {
            return scene->log[i].tic;
        }
    }
    return NONE;
}
