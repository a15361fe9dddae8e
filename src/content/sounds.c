#include <stdio.h>
#include <string.h>

#include "content_state.h"
#include "packs/lumps.h"

enum { SOUND_NAME_MAX = 256 };

static int32_t offer_variant(const Content *content, AssetKind kind, const char *name,
                             const Asset **variants, int32_t count)
{
    const AssetList found = catalogue_find(&content->catalogue, kind, name);
    if (found.count == 0) {
        return count;
    }
    const Asset *newest = &found.items[found.count - 1];
    count = count > 0 && variants[0]->layer < newest->layer ? 0 : count;
    if (count < SOUND_VARIANTS_MAX && (count == 0 || variants[0]->layer == newest->layer)) {
        variants[count++] = newest;
    }
    return count;
}

int32_t sounds_find(const Content *content, const char *name, const Asset **variants)
{
    int32_t count = offer_variant(content, ASSET_SOUND, name, variants, 0);
    for (int32_t number = 1; number <= SOUND_VARIANTS_MAX; number++) {
        char numbered[SOUND_NAME_MAX];
        snprintf(numbered, sizeof numbered, "%s%d", name, number);
        count = offer_variant(content, ASSET_SOUND, numbered, variants, count);
    }
    const NameList lumps = aliases_find(&content->aliases, ASSET_SOUND, name);
    for (size_t i = 0; i < lumps.count; i++) {
        count = offer_variant(content, ASSET_SOUND, lumps.items[i], variants, count);
        count = offer_variant(content, ASSET_SOUND_STEM, lumps.items[i], variants, count);
    }
    return count;
}

static void report_missing(const Content *content, const char *name, Place place,
                           Diagnostics *diagnostics)
{
    diagnostics_warning(diagnostics, place, "there is no sound '%s'", name);
    diagnostics_hint(diagnostics, "put it in a pack as sounds/%s.wav", name);
    diagnostics_suggest(diagnostics, catalogue_suggest(&content->catalogue, ASSET_SOUND, name));
}

SoundVariants content_load_sound(Content *content, const char *name, Diagnostics *diagnostics)
{
    const Asset *assets[SOUND_VARIANTS_MAX] = {0};
    const int32_t count = sounds_find(content, name, assets);
    if (count == 0) {
        report_missing(content, name, (Place){0}, diagnostics);
    }
    SoundVariants variants = {0};
    Diagnostics faults = {0};
    for (int32_t i = 0; i < count; i++) {
        Buffer bytes = {0};
        if (!pack_read(assets[i]->pack, assets[i]->entry, &bytes, &faults)) {
            buffer_free(&bytes);
            continue;
        }
        Buffer *file = &variants.files[variants.count++];
        if (lump_sound_to_wav(bytes.bytes, bytes.size, file)) {
            buffer_free(&bytes);
        } else {
            *file = bytes;
        }
    }
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return variants;
}

static bool starts_like_a_sound(const Buffer *file)
{
    /* The last two begin an MP3: with a tag, and without. */
    static const char *const MARKS[] = {"RIFF", "OggS", "fLaC", "FORM", "ID3", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        const size_t length = strlen(MARKS[i]);
        if (file->size >= length && memcmp(file->bytes, MARKS[i], length) == 0) {
            return true;
        }
    }
    return false;
}

void sounds_check(Content *content, const char *name, Place place, Diagnostics *diagnostics)
{
    const Asset *assets[SOUND_VARIANTS_MAX] = {0};
    const int32_t count = sounds_find(content, name, assets);
    if (count == 0) {
        report_missing(content, name, place, diagnostics);
    }
    Diagnostics faults = {0};
    Buffer bytes = {0};
    for (int32_t i = 0; i < count; i++) {
        const Asset *asset = assets[i];
        if (asset->layer != LAYER_BUILT_IN && file_type(asset->entry->folded) == FILE_TYPE_SOUND &&
            pack_read(asset->pack, asset->entry, &bytes, &faults) && !starts_like_a_sound(&bytes)) {
            diagnostics_warning(&faults, (Place){.file = locate_asset(content, asset).path},
                                "this is not a WAV, Ogg, FLAC or MP3 sound");
        }
    }
    buffer_free(&bytes);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
}

void sound_variants_free(SoundVariants *variants)
{
    for (int32_t i = 0; i < variants->count; i++) {
        buffer_free(&variants->files[i]);
    }
    variants->count = 0;
}

Location sounds_find_music(Content *content, const Level *level, const char *name,
                           Diagnostics *diagnostics)
{
    const AssetList found = catalogue_find(&content->catalogue, ASSET_MUSIC, name);
    if (found.count > 0) {
        return locate_asset(content, &found.items[found.count - 1]);
    }
    const char *map = level != NULL ? level->file : NULL;
    const Location location = map != NULL ? locate_from_map(content, map, name) : (Location){0};
    if (location.path == NULL) {
        diagnostics_warning(diagnostics, (Place){.file = map}, "there is no music '%s'", name);
        diagnostics_suggest(diagnostics, catalogue_suggest(&content->catalogue, ASSET_MUSIC, name));
    }
    return location;
}

bool content_load_music(Content *content, const Level *level, const char *name, Buffer *out,
                        Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    const Location location = sounds_find_music(content, level, name, &faults);
    const bool read = location.path != NULL && location_read(location, out, &faults);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return read;
}
