#include "sound_file.h"

#include <SDL_mixer.h>
#include <math.h>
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
    const bool converted = SDL_ConvertAudio(&conversion) == 0;
    if (converted) {
        const size_t count = (size_t)conversion.len_cvt / sizeof *samples;
        *clip = (Clip){memory_copy(samples, count, sizeof *samples), (int32_t)count, spec->freq};
    }
    free(samples);
    return converted;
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

/* Where a FLAC file has its rate, in 20 bits; null for any other. */
static uint8_t *find_flac_rate(const Buffer *file)
{
    enum { RATE_AT = 18 };
    return file->size > RATE_AT + 3 && memcmp(file->bytes, "fLaC", 4) == 0 ? file->bytes + RATE_AT
                                                                           : NULL;
}

static int32_t read_flac_rate(const uint8_t *rate)
{
    return rate[0] << 12 | rate[1] << 4 | rate[2] >> 4;
}

/* SDL_mixer decodes the other formats, to the device's 16-bit stereo. It drops the end of a FLAC
 * that it resamples, so that is made to claim the device's rate, and then played at its own. */
static bool clip_from_other(Clip *clip, const Buffer *file)
{
    int rate_hz = 0;
    Mix_QuerySpec(&rate_hz, &(Uint16){0}, &(int){0});
    uint8_t *stated = find_flac_rate(file);
    if (stated != NULL && read_flac_rate(stated) > 0) {
        const uint8_t claim[] = {(uint8_t)(rate_hz >> 12), (uint8_t)(rate_hz >> 4),
                                 (uint8_t)(rate_hz << 4 | (stated[2] & 0xF))};
        rate_hz = read_flac_rate(stated);
        memcpy(stated, claim, sizeof claim);
    }
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    Mix_Chunk *chunk = stream != NULL ? Mix_LoadWAV_RW(stream, 1) : NULL;
    const size_t count = chunk != NULL ? chunk->alen / (2 * sizeof(int16_t)) : 0;
    if (count > 0) {
        const int16_t *pairs = (const void *)chunk->abuf;
        *clip = (Clip){memory_alloc(count, sizeof(int16_t)), (int32_t)count, rate_hz};
        for (size_t i = 0; i < count; i++) {
            clip->samples[i] = (int16_t)((pairs[2 * i] + pairs[2 * i + 1]) / 2);
        }
    }
    Mix_FreeChunk(chunk);
    return count > 0;
}

/* From its header. A few bytes of FLAC can last for hours, so one that does not say is endless. */
static double seconds_of(const Buffer *file)
{
    enum { ADPCM_BYTES_A_SECOND = 22050, USUAL_RATE_HZ = 48000 };
    Mix_Music *music =
        file->size > 0 ? Mix_LoadMUS_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1) : NULL;
    const double seconds =
        music != NULL ? Mix_MusicDuration(music) : (double)file->size / ADPCM_BYTES_A_SECOND;
    const uint8_t *rate = music != NULL ? find_flac_rate(file) : NULL;
    Mix_FreeMusic(music);
    if (rate == NULL) {
        return fmax(seconds, 0);
    }
    return seconds > 0 ? seconds * fmax((double)read_flac_rate(rate) / USUAL_RATE_HZ, 1) : INFINITY;
}

static bool are_within_limits(const SoundVariants *found, int32_t count, Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    Diagnostics unheard = {0};
    const SoundFile *file = NULL;
    uint64_t size = 0;
    double seconds = 0;
    bool within = true;
    for (int32_t i = 0; i < count * SOUND_VARIANTS_MAX && within; i++) {
        file = &found[i / SOUND_VARIANTS_MAX].files[i % SOUND_VARIANTS_MAX];
        if (file->path != NULL && !file->built_in) {
            size += file->size;
            const double length =
                size <= SOUND_BYTES_MAX && content_read_sound(file, &bytes, &unheard)
                    ? seconds_of(&bytes)
                    : 0;
            seconds += length == INFINITY ? 0 : length;
            within = size <= SOUND_BYTES_MAX && seconds <= SOUND_MINUTES_MAX * 60;
        }
    }
    if (!within) {
        diagnostics_error(
            diagnostics, (Place){.file = file->path},
            "with this one, the level's sounds pass the limit of %d minutes, or of %d MiB",
            SOUND_MINUTES_MAX, SOUND_BYTES_MAX >> 20);
        diagnostics_hint(diagnostics, "shorten them; a long piece belongs in music");
    }
    diagnostics_free(&unheard);
    buffer_free(&bytes);
    return within;
}

static void add_take(Sound *sound, const SoundFile *file, Diagnostics *diagnostics)
{
    Buffer bytes = {0};
    Clip *clip = &sound->clips[sound->count];
    if (content_read_sound(file, &bytes, diagnostics)) {
        const bool endless = find_flac_rate(&bytes) != NULL && seconds_of(&bytes) == INFINITY;
        if (!endless && (clip_from_wav(clip, &bytes) || clip_from_other(clip, &bytes))) {
            sound->count++;
        } else {
            diagnostics_warning(diagnostics, (Place){.file = file->path},
                                "this sound cannot be played: %s",
                                endless ? "it does not state its length" : Mix_GetError());
            diagnostics_hint(diagnostics, "save it again as a 16-bit WAV, or as Ogg or FLAC");
        }
    }
    buffer_free(&bytes);
}

void sounds_decode(const SoundVariants *found, int32_t count, Sound *sounds,
                   Diagnostics *diagnostics)
{
    const bool within = are_within_limits(found, count, diagnostics);
    for (int32_t i = 0; i < count; i++) {
        Sound tried = {0};
        for (const SoundFile *file = found[i].files; file < found[i].files + found[i].count;
             file++) {
            if (file->built_in ? sounds != NULL : within) {
                add_take(sounds != NULL ? &sounds[i] : &tried, file, diagnostics);
            }
        }
        sound_free(&tried);
    }
}

void sound_free(Sound *sound)
{
    for (int32_t i = 0; i < sound->count; i++) {
        free(sound->clips[i].samples);
    }
    *sound = (Sound){0};
}
