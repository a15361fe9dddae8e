#include <stdio.h>

#include "cinderhold/formats/level_fields.h"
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

/* Those of the latest pack that has the sound, by its own name or an alias. */
static int32_t find_variants(const Content *content, const char *name, const Asset **variants)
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

SoundVariants content_find_sound(Content *content, const char *name, Place place,
                                 Diagnostics *diagnostics)
{
    const Asset *assets[SOUND_VARIANTS_MAX] = {0};
    SoundVariants variants = {.count = find_variants(content, name, assets)};
    for (int32_t i = 0; i < variants.count; i++) {
        variants.files[i] =
            (SoundFile){locate_asset(content, assets[i]).path, assets[i]->entry->size,
                        assets[i]->layer == LAYER_BUILT_IN, assets[i]};
    }
    if (variants.count == 0) {
        diagnostics_warning(diagnostics, place, "there is no sound '%s'", name);
        diagnostics_hint(diagnostics, "put it in a pack as sounds/%s.wav", name);
        diagnostics_suggest(diagnostics, catalogue_suggest(&content->catalogue, ASSET_SOUND, name));
    }
    return variants;
}

bool content_read_sound(const SoundFile *file, Buffer *out, Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    Buffer wav = {0};
    const bool read = pack_read(file->asset->pack, file->asset->entry, out, &faults);
    /* Only in a lump is a stub meant as silence. */
    const bool may_be_lump =
        file_type(file->path) == FILE_TYPE_LUMP || out->size > LUMP_STUB_BYTES_MAX;
    if (read && may_be_lump && lump_sound_to_wav(out->bytes, out->size, &wav)) {
        buffer_free(out);
        *out = wav;
    }
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return read;
}

SoundFile content_load_music(Content *content, const Level *level, const char *name, Buffer *out,
                             Diagnostics *diagnostics)
{
    const AssetList found = catalogue_find(&content->catalogue, ASSET_MUSIC, name);
    const char *map = level != NULL ? level->file : NULL;
    const Location location = found.count > 0 ? locate_asset(content, &found.items[found.count - 1])
                              : map != NULL   ? locate_from_map(content, map, name)
                                              : (Location){0};
    if (location.path == NULL) {
        const Place nowhere = {0};
        diagnostics_warning(diagnostics, map != NULL ? level_naming_place(level, name) : nowhere,
                            "there is no music '%s'", name);
        diagnostics_hint(diagnostics, "put it in a pack as music/%s.ogg", name);
        diagnostics_suggest(diagnostics, catalogue_suggest(&content->catalogue, ASSET_MUSIC, name));
    }
    Diagnostics faults = {0};
    const bool read = location.path != NULL && location_read(location, out, &faults);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return (SoundFile){read ? location.path : NULL, out->size,
                       location.pack == content->packs[LAYER_BUILT_IN]};
}
