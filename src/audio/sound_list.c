#include "sound_list.h"

void find_cues(Content *content, SoundVariants *found, Diagnostics *diagnostics)
{
    static const char *const cue_names[CUE_COUNT] = {
        "menu/move", "menu/select", "menu/back",  "menu/change",
        "menu/deny", "menu/save",   "menu/tally",
    };
    for (size_t i = 0; i < CUE_COUNT; i++) {
        found[i] = content_find_sound(content, cue_names[i], (Place){0}, diagnostics);
    }
}

SoundVariants *find_level_sounds(Arena *arena, Content *content, const Level *level,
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
