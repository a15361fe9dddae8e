#include "sound_file.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

/* To mono 16-bit samples at their own rate: the mixer changes the rate as it plays. */
static bool clip_convert(Clip *clip, const SDL_AudioSpec *spec, const uint8_t *bytes, uint32_t size)
{
    SDL_AudioCVT conversion;
    if (size == 0 || size > INT32_MAX / 16 ||
        SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 1,
                          spec->freq) < 0) {
        return false;
    }
    int16_t *samples = memory_alloc(size, (size_t)conversion.len_mult);
    conversion.buf = memcpy(samples, bytes, size);
    conversion.len = (int)size;
    if (SDL_ConvertAudio(&conversion) < 0) {
        free(samples);
        return false;
    }
    *clip = (Clip){samples, conversion.len_cvt / (int)sizeof *samples, spec->freq};
    return true;
}

static bool clip_from_wav(Clip *clip, const Buffer *file)
{
    SDL_AudioSpec spec;
    uint8_t *bytes = NULL;
    uint32_t size = 0;
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    bool decoded = stream != NULL && SDL_LoadWAV_RW(stream, 1, &spec, &bytes, &size) != NULL &&
                   clip_convert(clip, &spec, bytes, size);
    SDL_FreeWAV(bytes);
    return decoded;
}

/* SDL_mixer decodes the other formats, but slowly, since it resamples them for the device. */
static bool clip_from_other(Clip *clip, const Buffer *file)
{
    SDL_AudioSpec spec = {.channels = 2};
    Mix_QuerySpec(&spec.freq, &spec.format, &(int){0});
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    Mix_Chunk *chunk = stream != NULL ? Mix_LoadWAV_RW(stream, 1) : NULL;
    bool decoded = chunk != NULL && clip_convert(clip, &spec, chunk->abuf, chunk->alen);
    Mix_FreeChunk(chunk);
    return decoded;
}

Sound sound_load(Content *content, const char *name, Diagnostics *diagnostics)
{
    Sound sound = {0};
    SoundVariants variants = content_load_sound(content, name, diagnostics);
    for (int32_t i = 0; i < variants.count; i++) {
        Clip *clip = &sound.clips[sound.count];
        if (clip_from_wav(clip, &variants.files[i]) || clip_from_other(clip, &variants.files[i])) {
            sound.count++;
        } else {
            diagnostics_warning(diagnostics, (Place){name}, "this sound cannot be decoded");
        }
    }
    sound_variants_free(&variants);
    return sound;
}

void sound_free(Sound *sound)
{
    for (int32_t i = 0; i < sound->count; i++) {
        free(sound->clips[i].samples);
    }
    *sound = (Sound){0};
}
