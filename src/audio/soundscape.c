#include "cinderhold/audio/soundscape.h"

#include <math.h>

#include "cinderhold/sim/trace.h"

enum {
    FULL_VOLUME_UNITS = 200,
    SILENT_UNITS = 1200,
    CENTRED_UNITS = 48, /* nearer than this, a sound drifts to the middle */
    CHORUS_MAX = 3,     /* of one sound begun at once */
};

static const float widest_pan = 0.8F;
static const float gain_behind_wall = 0.6F;
static const float pitch_spread = 0.05F;

/* Doors and switches sound from inside their own solid cell, which must not muffle them. */
static bool is_behind_wall(const Grid *grid, Vec2 ear, Vec2 position)
{
    Trace trace = trace_line(grid, ear, position, STOPS_SIGHT);
    return trace.blocked &&
           (trace.x != fixed_floor(position.x) || trace.y != fixed_floor(position.y));
}

static Hearing hearing_by(const World *world, const Thing *ear, Vec2 position, bool everywhere)
{
    Vec2 offset = vec2_sub(position, ear->position);
    float units = (float)vec2_length(offset) / FIXED_UNIT;
    float gain = fminf((SILENT_UNITS - units) / (SILENT_UNITS - FULL_VOLUME_UNITS), 1);
    if (gain <= 0 && !everywhere) {
        return (Hearing){0};
    }
    Angle bearing = ear->angle - angle_of(offset);
    float nearness = fminf(units / CENTRED_UNITS, 1);
    float pan = (float)angle_sin(bearing) / (float)TRIG_ONE * widest_pan * nearness;
    float behind = fmaxf(-(float)angle_cos(bearing) / (float)TRIG_ONE, 0) * nearness;
    float muffle = 0.3F * behind;
    if (everywhere) {
        gain = 1;
    } else if (is_behind_wall(&world->grid, ear->position, position)) {
        gain *= gain_behind_wall;
        muffle = 0.92F;
    }
    /* Equal power, so that a sound keeps its loudness as the player turns. */
    float turn = (pan + 1) * 0.7854F;
    return (Hearing){gain * cosf(turn), gain * sinf(turn), muffle};
}

static float hearing_power(Hearing hearing)
{
    return hearing.left * hearing.left + hearing.right * hearing.right;
}

Hearing hearing_of(const World *world, uint32_t listeners, Vec2 position, bool everywhere)
{
    Hearing best = {0};
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        if (listeners >> player & 1U) {
            Hearing hearing = hearing_by(world, world_body(world, player), position, everywhere);
            best = hearing_power(hearing) > hearing_power(best) ? hearing : best;
        }
    }
    return best;
}

static void follow_sources(Mixer *mixer, const World *world, uint32_t listeners)
{
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->clip == NULL || !voice->in_world) {
            continue;
        }
        const Thing *source = voice->source != 0 ? world_find_thing(world, voice->source) : NULL;
        if (source != NULL) {
            voice->x = source->position.x;
            voice->y = source->position.y;
        }
        voice->hearing =
            hearing_of(world, listeners, (Vec2){voice->x, voice->y}, voice->everywhere);
    }
}

/* A creature has one throat: pain and death cut short whatever it was saying. */
static bool interrupts(const World *world, const Event *event)
{
    if (event->id == 0) {
        return false;
    }
    const ActorDef *actor = &world->tables->actors[event->actor];
    return (actor->flags & ACTOR_MONSTER) &&
           (event->sound == actor->death_sound || event->sound == actor->pain_sound ||
            event->sound == actor->gib_sound);
}

/* Ends the voices that the new sound replaces. False when it would only add to a chorus. */
static bool make_room(Mixer *mixer, const World *world, const Event *event, Hearing hearing)
{
    bool interrupting = interrupts(world, event);
    int32_t chorus = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->clip == NULL || voice->ending || !voice->in_world) {
            continue;
        }
        bool same_sound = voice->sound == event->sound;
        if (event->id != 0 && voice->source == event->id && (same_sound || interrupting)) {
            voice->ending = true;
        } else if (same_sound && voice->at == 0 &&
                   hearing_power(voice->hearing) >= hearing_power(hearing)) {
            chorus++;
        }
    }
    return chorus < CHORUS_MAX;
}

static float importance_of(const World *world, const Event *event)
{
    const ActorDef *actor = event->id != 0 ? &world->tables->actors[event->actor] : NULL;
    if (event->amount == 1 || (actor != NULL && actor->player != 0)) {
        return 4;
    }
    if (actor != NULL && event->sound == actor->idle_sound) {
        return 0.4F;
    }
    return actor == NULL || event->sound == actor->see_sound ? 2 : 1;
}

static void start_sound(Soundscape *soundscape, Mixer *mixer, const World *world,
                        uint32_t listeners, const Event *event)
{
    const Sound *sound = &soundscape->sounds[event->sound];
    Hearing hearing = hearing_of(world, listeners, event->position, event->amount == 1);
    if (sound->count == 0 || hearing_power(hearing) == 0 ||
        !make_room(mixer, world, event, hearing)) {
        return;
    }
    int32_t take = random_below(&soundscape->random, sound->count);
    float detune = (float)random_spread(&soundscape->random, 1000) / 1000 * pitch_spread;
    bool is_tuned = event->sound == SOUND_SECRET || event->sound == SOUND_EXIT;
    mixer_start(mixer, (Voice){
                           .clip = &sound->clips[take],
                           .hearing = hearing,
                           .pitch = is_tuned ? 1 : 1 + detune,
                           .importance = importance_of(world, event),
                           .in_world = true,
                           .source = event->id,
                           .sound = event->sound,
                           .x = event->position.x,
                           .y = event->position.y,
                           .everywhere = event->amount == 1,
                       });
}

void soundscape_tic(Soundscape *soundscape, Mixer *mixer, const World *world, uint32_t listeners)
{
    follow_sources(mixer, world, listeners);
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->kind == EVENT_SOUND && event->sound >= 0 &&
            event->sound < soundscape->sound_count) {
            start_sound(soundscape, mixer, world, listeners, event);
        }
    }
}
