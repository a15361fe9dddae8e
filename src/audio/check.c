/* Tries all that a level can play, as the game would, but to no loudspeaker. */
#include <SDL.h>

#include "device.h"
#include "sound_file.h"
#include "sound_list.h"

static void check_sounds(Content *content, const Level *level, const Tables *tables,
                         Diagnostics *diagnostics)
{
    Arena arena = {0};
    Interner names = {0};
    SoundVariants *found = find_level_sounds(&arena, content, level, tables, &names, diagnostics);
    const int32_t count = tables->sound_count + names.count;
    find_cues(content, found + count, diagnostics);
    sounds_decode(found, count + CUE_COUNT, NULL, diagnostics);
    interner_free(&names);
    arena_free(&arena);
}

static void check_tunes(Content *content, const Level *level, Diagnostics *diagnostics)
{
    Interner names = {0};
    interner_add(&names, level->music != NULL ? level->music : "works");
    interner_add(&names, "title");
    interner_add(&names, "intermission");
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_MUSIC) {
            interner_add(&names, level->actions[i].text);
        }
    }
    Tune trial = {0};
    for (int32_t i = 0; i < names.count; i++) {
        const SoundFile file =
            content_load_music(content, level, interner_key(&names, i), &trial.file, diagnostics);
        if (file.path != NULL && !file.built_in && !tune_start(&trial)) {
            tune_report(file.path, diagnostics);
        }
        tune_stop(&trial);
    }
    interner_free(&names);
    buffer_free(&trial.file);
}

void audio_check(Content *content, const Level *level, const Tables *tables,
                 Diagnostics *diagnostics)
{
    /* SDL_mixer decodes only for an open device, and this one is always there. */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (device_open(diagnostics)) {
        check_sounds(content, level, tables, diagnostics);
        check_tunes(content, level, diagnostics);
        device_close();
        Mix_Quit();
    }
}
