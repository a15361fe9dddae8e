#include "cinderhold/audio/soundscape.h"

#include <math.h>

#include "cinderhold/sim/trace.h"

enum {
    FULL_VOLUME_UNITS = 200,
    SILENT_UNITS = 1200,
    CENTRED_UNITS = 48, /* nearer than this, a sound drifts to the middle */
    CONVEYOR_HEARD_CELLS = 6,
    CHORUS_MAX = 3, /* of one sound begun at once */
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
        if (voice->clip == NULL || !voice->in_world || voice->sourceless) {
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
    bool is_tuned = event->sound == SOUND_SECRET || event->sound == SOUND_EXIT ||
                    event->sound == SOUND_MESSAGE || event->sound == SOUND_OBJECTIVE;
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
                           .sourceless = event->text != NULL,
                       });
}

/* From the nearest conveyor to each listener, fading out over a few cells. */
static Hearing hear_conveyors(const World *world, uint32_t listeners)
{
    const Grid *grid = &world->grid;
    Hearing best = {0};
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        const Thing *ear = world_body(world, player);
        const Fixed reach = CONVEYOR_HEARD_CELLS * FIXED_CELL;
        const CellRange near = listeners >> player & 1U
                                   ? grid_clip(grid, cells_under(box_around(ear->position, reach)))
                                   : NO_CELLS;
        int64_t nearest = (int64_t)reach * reach;
        Vec2 source = {-1, -1};
        for (int32_t y = near.y0; y <= near.y1; y++) {
            for (int32_t x = near.x0; x <= near.x1; x++) {
                const CellStyle *style = level_cell(grid->level, x, y);
                const Vec2 gap = vec2_sub(cell_centre(x, y), ear->position);
                if (style->kind == CELL_FLOOR && style->push.given &&
                    vec2_dot(gap, gap) < nearest) {
                    nearest = vec2_dot(gap, gap);
                    source = cell_centre(x, y);
                }
            }
        }
        Hearing hearing = source.x >= 0 ? hearing_by(world, ear, source, false) : (Hearing){0};
        const float gain = 1 - sqrtf((float)nearest) / (float)reach;
        hearing = (Hearing){hearing.left * gain, hearing.right * gain, hearing.muffle};
        best = hearing_power(hearing) > hearing_power(best) ? hearing : best;
    }
    return best;
}

/* One hum serves them all. Its sound is made to be started again each second. */
static void hum_conveyors(Soundscape *soundscape, Mixer *mixer, const World *world,
                          uint32_t listeners)
{
    const Hearing hearing = hear_conveyors(world, listeners);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->clip != NULL && voice->sourceless && voice->sound == SOUND_CONVEYOR) {
            voice->hearing = hearing;
        }
    }
    const Sound *sound = &soundscape->sounds[SOUND_CONVEYOR];
    if (hearing_power(hearing) > 0 && sound->count > 0 && world->tic % TICS_PER_SECOND == 1) {
        mixer_start(mixer, (Voice){sound->clips, hearing, .pitch = 1, .importance = 1,
                                   .in_world = true, .sound = SOUND_CONVEYOR, .sourceless = true});
    }
}

/* What a map says or plays is heard from no side: from the first listener whom it is for. */
static Event as_sound(const Soundscape *soundscape, const World *world, uint32_t listeners,
                      const Event *event)
{
    Event sound = {EVENT_SOUND, .amount = 1, .sound = NONE, .text = event->text};
    if (event->kind == EVENT_MAP_SOUND) {
        const int32_t number = interner_find(&soundscape->map_sounds, event->text);
        sound.sound = number >= 0 ? world->tables->sound_count + number : NONE;
    } else if (event->kind == EVENT_OBJECTIVE || event->kind == EVENT_MESSAGE) {
        sound.sound = event->kind == EVENT_OBJECTIVE ? SOUND_OBJECTIVE : SOUND_MESSAGE;
        sound.sound = event->text[0] != '\0' ? sound.sound : NONE;
    }
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        if (listeners >> player & 1U && (event->player == NONE || event->player == player)) {
            sound.position = world_body(world, player)->position;
            return sound;
        }
    }
    return (Event){.sound = NONE};
}

void soundscape_tic(Soundscape *soundscape, Mixer *mixer, const World *world, uint32_t listeners)
{
    follow_sources(mixer, world, listeners);
    if (world->grid.has_moving_floors && soundscape->sound_count > SOUND_CONVEYOR) {
        hum_conveyors(soundscape, mixer, world, listeners);
    }
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        const Event sound = event->kind == EVENT_SOUND || event->text == NULL
                                ? *event
                                : as_sound(soundscape, world, listeners, event);
        if (sound.kind == EVENT_SOUND && sound.sound >= 0 &&
            sound.sound < soundscape->sound_count) {
            start_sound(soundscape, mixer, world, listeners, &sound);
        }
    }
}
