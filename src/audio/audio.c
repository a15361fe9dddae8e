/* SDL_mixer owns the device and streams the music; our own mixer adds the effects after it. */
#include "cinderhold/audio/audio.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "device.h"
#include "sound_file.h"
#include "sound_list.h"

enum { RETRY_MS = 2000 };

static const float paused_music_gain = 0.45F;

struct Audio {
    SDL_mutex *lock; /* guards `mixer`, and the clips that its voices play */
    Mixer mixer;
    Soundscape soundscape;
    Sound cues[CUE_COUNT];
    Tune tune;
    float music_volume;
    bool is_lost;     /* the device is closed, and nothing can be decoded */
    bool lacks_level; /* one was loaded meanwhile */
    int64_t retries_ms;
};

/* On the audio thread. */
static void add_effects(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    void *samples = stream;
    SDL_LockMutex(audio->lock);
    mixer_render(&audio->mixer, samples, (size_t)size / (2 * sizeof(int16_t)));
    SDL_UnlockMutex(audio->lock);
}

static void start_effects(Audio *audio)
{
    Mix_QuerySpec(&audio->mixer.rate_hz, &(Uint16){0}, &(int){0});
    Mix_SetPostMix(add_effects, audio);
}

Audio *audio_open(Content *content, Diagnostics *diagnostics)
{
    if (!device_open(diagnostics)) {
        return NULL;
    }
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->lock = SDL_CreateMutex();
    SoundVariants found[CUE_COUNT];
    find_cues(content, found, diagnostics);
    sounds_decode(found, CUE_COUNT, audio->cues, diagnostics);
    start_effects(audio);
    return audio;
}

void audio_lose_device(Audio *audio)
{
    if (audio != NULL && !audio->is_lost) {
        audio->is_lost = true;
        Mix_SetPostMix(NULL, NULL);
        tune_stop(&audio->tune);
        device_close();
    }
}

static void unload_level(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    for (Voice *voice = audio->mixer.voices; voice < audio->mixer.voices + MIXER_VOICES; voice++) {
        voice->clip = voice->in_world ? NULL : voice->clip;
    }
    SDL_UnlockMutex(audio->lock);
    for (int32_t i = 0; i < audio->soundscape.sound_count; i++) {
        sound_free(&audio->soundscape.sounds[i]);
    }
    free(audio->soundscape.sounds);
    interner_free(&audio->soundscape.map_sounds);
    audio->soundscape = (Soundscape){.random = audio->soundscape.random};
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    audio_lose_device(audio);
    Mix_Quit();
    buffer_free(&audio->tune.file);
    unload_level(audio);
    for (size_t i = 0; i < CUE_COUNT; i++) {
        sound_free(&audio->cues[i]);
    }
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

void audio_load_level(Audio *audio, Content *content, const World *world, Diagnostics *diagnostics)
{
    if (audio == NULL) {
        return;
    }
    unload_level(audio);
    audio->lacks_level = audio->is_lost;
    if (audio->is_lost) {
        return;
    }
    Soundscape *soundscape = &audio->soundscape;
    Arena arena = {0};
    const SoundVariants *found = find_level_sounds(&arena, content, world->level, world->tables,
                                                   &soundscape->map_sounds, diagnostics);
    const int32_t count = world->tables->sound_count + soundscape->map_sounds.count;
    soundscape->sounds = memory_alloc((size_t)count, sizeof(Sound));
    soundscape->sound_count = count;
    sounds_decode(found, count, soundscape->sounds, diagnostics);
    arena_free(&arena);
}

void audio_tic(Audio *audio, const World *world, uint32_t listeners)
{
    if (audio != NULL && !audio->is_lost) {
        SDL_LockMutex(audio->lock);
        soundscape_tic(&audio->soundscape, &audio->mixer, world, listeners);
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_hush(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    SDL_LockMutex(audio->lock);
    for (Voice *voice = audio->mixer.voices; voice < audio->mixer.voices + MIXER_VOICES; voice++) {
        voice->ending = voice->ending || voice->in_world;
    }
    SDL_UnlockMutex(audio->lock);
}

static void apply_music_volume(const Audio *audio)
{
    float gain = audio->mixer.world_paused ? paused_music_gain : 1;
    Mix_VolumeMusic((int)(audio->music_volume * gain * MIX_MAX_VOLUME + 0.9F));
}

bool audio_recover(Audio *audio, int64_t now_ms)
{
    if (audio == NULL || !audio->is_lost || now_ms < audio->retries_ms) {
        return false;
    }
    audio->retries_ms = now_ms + RETRY_MS;
    Diagnostics ignored = {0};
    audio->is_lost = !device_open(&ignored);
    diagnostics_free(&ignored);
    if (audio->is_lost) {
        return false;
    }
    start_effects(audio);
    apply_music_volume(audio);
    if (audio->tune.file.size > 0) {
        tune_start(&audio->tune);
    }
    return audio->lacks_level;
}

void audio_set_paused(Audio *audio, bool paused)
{
    if (audio != NULL && audio->mixer.world_paused != paused) {
        SDL_LockMutex(audio->lock);
        audio->mixer.world_paused = paused;
        SDL_UnlockMutex(audio->lock);
        apply_music_volume(audio);
    }
}

void audio_play_cue(Audio *audio, Cue cue)
{
    if (audio != NULL && !audio->is_lost && audio->cues[cue].count > 0) {
        const Sound *sound = &audio->cues[cue];
        const Clip *clip = &sound->clips[random_below(&audio->soundscape.random, sound->count)];
        SDL_LockMutex(audio->lock);
        mixer_start(&audio->mixer, (Voice){clip, {0.7F, 0.7F}, .pitch = 1, .importance = 8});
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_play_music(Audio *audio, Content *content, const Level *level, const char *name,
                      Diagnostics *diagnostics)
{
    if (audio == NULL) {
        return;
    }
    Buffer file = {0};
    const char *path = content_load_music(content, level, name, &file, diagnostics).path;
    const bool found = path != NULL && file.size > 0;
    if (found && file.size == audio->tune.file.size &&
        memcmp(file.bytes, audio->tune.file.bytes, file.size) == 0) {
        buffer_free(&file);
        return;
    }
    tune_stop(&audio->tune);
    buffer_free(&audio->tune.file);
    audio->tune.file = file;
    if (found && !audio->is_lost && !tune_start(&audio->tune)) {
        tune_report(path, diagnostics);
    }
}

void audio_set_volumes(Audio *audio, float effects, float music)
{
    if (audio != NULL) {
        SDL_LockMutex(audio->lock);
        audio->mixer.volume = effects;
        SDL_UnlockMutex(audio->lock);
        audio->music_volume = music;
        apply_music_volume(audio);
    }
}
