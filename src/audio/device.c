#include "device.h"

#include <SDL.h>
#include <string.h>

enum { DEVICE_RATE_HZ = 44100, DEVICE_FRAMES = 512 };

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
bool device_open(Diagnostics *diagnostics)
{
    void *alsa = strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : NULL;
    set_alsa_reporter(alsa, report_nothing);
    const bool opened = open_device(diagnostics);
    set_alsa_reporter(alsa, NULL);
    SDL_UnloadObject(alsa);
    return opened;
}

void device_close(void)
{
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool tune_start(Tune *tune)
{
    tune->music = Mix_LoadMUS_RW(SDL_RWFromConstMem(tune->file.bytes, (int)tune->file.size), 1);
    return tune->music != NULL && Mix_PlayMusic(tune->music, -1) == 0;
}

void tune_report(const char *path, Diagnostics *diagnostics)
{
    diagnostics_warning(diagnostics, (Place){path}, "this music cannot be played: %s",
                        Mix_GetError());
    diagnostics_hint(diagnostics, "save it again as Ogg");
}

void tune_stop(Tune *tune)
{
    if (tune->music != NULL) {
        Mix_HaltMusic();
        Mix_FreeMusic(tune->music);
        tune->music = NULL;
    }
}
