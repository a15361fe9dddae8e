/* SDL_mixer owns the device and streams the music; our own mixer adds the effects after it. */
#include "cinderhold/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "sound_file.h"

enum { DEVICE_RATE_HZ = 44100, DEVICE_FRAMES = 512, RETRY_MS = 2000 };

static const float paused_music_gain = 0.45F;

struct Audio {
    SDL_mutex *lock; /* guards `mixer`, and the clips that its voices play */
    Mixer mixer;
    Soundscape soundscape;
    Sound cues[CUE_COUNT];
    Mix_Music *music;
    Buffer music_file; /* which `music` streams from */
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

typedef void (*AlsaReporter)(const char *file, int line, const char *function, int error,
                             const char *format, ...);

static void report_nothing(const char *file, int line, const char *function, int error,
                           const char *format, ...)
{
    (void)file;
    (void)line;
    (void)function;
    (void)error;
    (void)format;
}

/* Null gives ALSA its own reporter back. `library` is null on a system without ALSA. */
static void set_alsa_reporter(void *library, AlsaReporter reporter)
{
    void *address = library != NULL ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    int (*set_reporter)(AlsaReporter) = NULL;
    memcpy(&set_reporter, &address, sizeof set_reporter);
    if (set_reporter != NULL) {
        set_reporter(reporter);
    }
}

static bool open_device(Diagnostics *diagnostics)
{
    /* A browser mixes between frames, so it must mix enough to outlast a slow one. */
    const int frames = DEVICE_FRAMES * (strcmp(SDL_GetPlatform(), "Emscripten") == 0 ? 4 : 1);
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started && Mix_OpenAudioDevice(DEVICE_RATE_HZ, AUDIO_S16SYS, 2, frames, NULL,
                                       SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0) {
        return true;
    }
    diagnostics_warning(diagnostics, (Place){0}, "no sound device, so the game is silent (%s)",
                        SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return false;
}

/* With no sound card, ALSA would print eight lines of its own before our one warning. */
static bool open_device_quietly(Diagnostics *diagnostics)
{
    void *alsa = strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : NULL;
    set_alsa_reporter(alsa, report_nothing);
    const bool opened = open_device(diagnostics);
    set_alsa_reporter(alsa, NULL);
    SDL_UnloadObject(alsa);
    return opened;
}

static void start_effects(Audio *audio)
{
    Mix_QuerySpec(&audio->mixer.rate_hz, &(Uint16){0}, &(int){0});
    Mix_SetPostMix(add_effects, audio);
}

static void find_cues(Content *content, SoundVariants *found, Diagnostics *diagnostics)
{
    static const char *const cue_names[CUE_COUNT] = {
        "menu/move", "menu/select", "menu/back",  "menu/change",
        "menu/deny", "menu/save",   "menu/tally",
    };
    for (size_t i = 0; i < CUE_COUNT; i++) {
        found[i] = content_find_sound(content, cue_names[i], (Place){0}, diagnostics);
    }
}

/* As Soundscape.sounds has them, with room for the cues after them. What cannot be heard on the
 * level is left empty. */
static SoundVariants *find_level_sounds(Arena *arena, Content *content, const Level *level,
                                        const Tables *tables, Interner *map_sounds,
                                        Diagnostics *diagnostics)
{
    bool *actors = arena_alloc(arena, (size_t)tables->actor_count, sizeof(bool));
    bool *sprites = arena_alloc(arena, (size_t)tables->sprite_count, sizeof(bool));
    bool *wanted = arena_alloc(arena, (size_t)tables->sound_count, sizeof(bool));
    SoundVariants *found =
        arena_alloc(arena, (size_t)tables->sound_count + (size_t)level->action_count + CUE_COUNT,
                    sizeof *found);
    tables_mark_actors(tables, level, actors);
    tables_mark_art(tables, actors, sprites, wanted);
    for (SoundId id = 0; id < tables->sound_count; id++) {
        if (wanted[id]) {
            found[id] = content_find_sound(content, tables->sounds[id], tables->sound_places[id],
                                           diagnostics);
        }
    }
    for (const TriggerAction *at = level->actions; at < level->actions + level->action_count;
         at++) {
        if (at->verb == VERB_SOUND && interner_insert(map_sounds, at->text)) {
            found[tables->sound_count + map_sounds->count - 1] =
                content_find_sound(content, at->text, at->place, diagnostics);
        }
    }
    return found;
}

static void touch_files(const SoundVariants *found, int32_t count, Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    for (const SoundVariants *sound = found; sound < found + count; sound++) {
        for (int32_t i = 0; i < sound->count; i++) {
            content_read_sound(&sound->files[i], &bytes, diagnostics);
        }
    }
    buffer_free(&bytes);
}

void audio_touch_files(Content *content, const World *world)
{
    Diagnostics ignored = {0};
    SoundVariants cues[CUE_COUNT];
    find_cues(content, cues, &ignored);
    touch_files(cues, CUE_COUNT, &ignored);
    if (world != NULL) {
        Interner names = {0};
        const SoundVariants *found = find_level_sounds(&ignored.arena, content, world->level,
                                                       world->tables, &names, &ignored);
        touch_files(found, world->tables->sound_count + names.count, &ignored);
        interner_free(&names);
    }
    diagnostics_free(&ignored);
}

Audio *audio_open(Content *content, Diagnostics *diagnostics)
{
    if (!open_device_quietly(diagnostics)) {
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

static void stop_music(Audio *audio)
{
    if (audio->music != NULL) {
        Mix_HaltMusic();
        Mix_FreeMusic(audio->music);
        audio->music = NULL;
    }
}

static bool start_music(Audio *audio)
{
    const Buffer *file = &audio->music_file;
    audio->music = Mix_LoadMUS_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1);
    return audio->music != NULL && Mix_PlayMusic(audio->music, -1) == 0;
}

void audio_lose_device(Audio *audio)
{
    if (audio != NULL && !audio->is_lost) {
        audio->is_lost = true;
        Mix_SetPostMix(NULL, NULL);
        stop_music(audio);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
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
    buffer_free(&audio->music_file);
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
    audio->is_lost = !open_device_quietly(&ignored);
    diagnostics_free(&ignored);
    if (audio->is_lost) {
        return false;
    }
    start_effects(audio);
    apply_music_volume(audio);
    if (audio->music_file.size > 0) {
        start_music(audio);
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

static void report_music(const char *path, Diagnostics *diagnostics)
{
    diagnostics_warning(diagnostics, (Place){path}, "this music cannot be played: %s",
                        Mix_GetError());
    diagnostics_hint(diagnostics, "save it again as Ogg");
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
    if (found && file.size == audio->music_file.size &&
        memcmp(file.bytes, audio->music_file.bytes, file.size) == 0) {
        buffer_free(&file);
        return;
    }
    stop_music(audio);
    buffer_free(&audio->music_file);
    audio->music_file = file;
    if (found && !audio->is_lost && !start_music(audio)) {
        report_music(path, diagnostics);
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

void audio_check(Content *content, const Level *level, const Tables *tables,
                 Diagnostics *diagnostics)
{
    /* SDL_mixer decodes only for an open device, and this one is always there. */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (!open_device(diagnostics)) {
        return;
    }
    Arena arena = {0};
    Interner names = {0};
    SoundVariants *found = find_level_sounds(&arena, content, level, tables, &names, diagnostics);
    const int32_t count = tables->sound_count + names.count;
    find_cues(content, found + count, diagnostics);
    sounds_decode(found, count + CUE_COUNT, NULL, diagnostics);
    interner_free(&names);
    interner_add(&names, level->music != NULL ? level->music : "works");
    interner_add(&names, "title");
    interner_add(&names, "intermission");
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_MUSIC) {
            interner_add(&names, level->actions[i].text);
        }
    }
    Audio trial = {0};
    for (int32_t i = 0; i < names.count; i++) {
        const SoundFile file = content_load_music(content, level, interner_key(&names, i),
                                                  &trial.music_file, diagnostics);
        if (file.path != NULL && !file.built_in && !start_music(&trial)) {
            report_music(file.path, diagnostics);
        }
        stop_music(&trial);
    }
    interner_free(&names);
    buffer_free(&trial.music_file);
    arena_free(&arena);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
