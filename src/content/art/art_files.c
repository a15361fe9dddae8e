/* Reading the files of a level's art, within the limits. */
#include <stdlib.h>

#include "art/art_loader.h"
#include "art/image_limits.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/formats/text.h"

Job *art_add_job(ArtLoader *loader)
{
    Job *job = arena_alloc(&loader->arena, 1, sizeof *job);
    *(loader->last_job != NULL ? &loader->last_job->next : &loader->first_job) = job;
    loader->last_job = job;
    return job;
}

void **memo_slot(Memo *memo, const char *name, bool *is_new)
{
    const int32_t count = memo->names.count;
    const int32_t index = interner_add(&memo->names, name);
    memo->items = memory_reserve(memo->items, &memo->capacity, (size_t)index + 1, sizeof(void *));
    *is_new = index == count;
    if (*is_new) {
        memo->items[index] = NULL;
    }
    return &memo->items[index];
}

static bool check_total(ArtLoader *loader, const char *file, uint64_t total)
{
    if (total > ART_BYTES_MAX && !loader->failed) {
        diagnostics_error(loader->diagnostics, (Place){.file = file},
                          "with this one, the level's pictures pass the limit of %d MiB",
                          ART_BYTES_MAX >> 20);
        loader->failed = true;
    }
    return !loader->failed;
}

bool art_spend_bytes(ArtLoader *loader, const char *file, uint64_t bytes)
{
    loader->decoded_bytes += bytes;
    return check_total(loader, file, loader->decoded_bytes);
}

bool art_spend(ArtLoader *loader, const char *file, int32_t width, int32_t height)
{
    if (loader->failed ||
        !image_check_size(file, (ImageHeader){width, height}, loader->diagnostics)) {
        loader->failed = true;
        return false;
    }
    return art_spend_bytes(loader, file, (uint64_t)width * (uint64_t)height * sizeof(Pixel));
}

/* That of the last pack that has one. */
static const uint8_t *find_palette(ArtLoader *loader)
{
    const AssetList found = catalogue_find(&loader->content->catalogue, ASSET_PALETTE, "");
    if (loader->palette == NULL && found.count > 0) {
        const Asset *asset = &found.items[found.count - 1];
        Buffer bytes = {0};
        Diagnostics unheard = {0};
        if (pack_read(asset->pack, asset->entry, &bytes, &unheard) && bytes.size >= PALETTE_BYTES) {
            loader->palette = arena_copy(&loader->arena, bytes.bytes, PALETTE_BYTES, 1);
        }
        diagnostics_free(&unheard);
        buffer_free(&bytes);
    }
    return loader->palette;
}

static bool read_header(ArtLoader *loader, PictureFile *file)
{
    if (image_read_header(file->bytes.bytes, file->bytes.size, &file->header)) {
        return true;
    }
    if (file_type(file->path) == FILE_TYPE_PICTURE ||
        !lump_picture_header(file->bytes.bytes, file->bytes.size, &file->header)) {
        image_report_format(file->path, loader->diagnostics);
        return false;
    }
    file->palette = find_palette(loader);
    if (file->palette == NULL) {
        diagnostics_warning(loader->diagnostics, (Place){.file = file->path},
                            "this picture needs a palette, and no pack has a PLAYPAL");
        diagnostics_hint(loader->diagnostics,
                         "first name the WAD that it was made for, as in --pack freedoom2.wad");
    }
    return file->palette != NULL;
}

PictureFile *art_open_picture(ArtLoader *loader, Location location)
{
    if (loader->failed) {
        return NULL;
    }
    PictureFile *file = arena_alloc(&loader->arena, 1, sizeof *file);
    file->path = location.path;
    file->frames = 1;
    file->built_in = location.pack == loader->content->packs[LAYER_BUILT_IN];
    file->older = loader->files;
    loader->files = file;

    Diagnostics faults = {0};
    const bool read = location_read(location, &file->bytes, &faults);
    if (!read) {
        const uint64_t stated = location.entry != NULL ? location.entry->size : 0;
        loader->failed = stated > FILE_BYTES_MAX || file_info(location.path).size > FILE_BYTES_MAX;
    }
    diagnostics_move(&faults, loader->failed ? SEVERITY_ERROR : SEVERITY_WARNING,
                     loader->diagnostics);
    loader->file_bytes += file->bytes.size;
    if (!read || !check_total(loader, file->path, loader->file_bytes) ||
        !read_header(loader, file)) {
        return NULL;
    }
    return art_spend(loader, file->path, file->header.width, file->header.height) ? file : NULL;
}

bool art_open_frames(ArtLoader *loader, PictureFile *file, int32_t frames)
{
    const uint64_t bytes =
        (uint64_t)file->header.width * (uint64_t)file->header.height * sizeof(Pixel);
    const int32_t more = int_max(frames - file->frames, 0);
    file->frames += more;
    return art_spend_bytes(loader, file->path, bytes * (uint64_t)more);
}

void art_release_loader(ArtLoader *loader)
{
    for (PictureFile *file = loader->files; file != NULL; file = file->older) {
        buffer_free(&file->bytes);
    }
    interner_free(&loader->textures.names);
    interner_free(&loader->jobs_by_file.names);
    free(loader->textures.items);
    free(loader->jobs_by_file.items);
    arena_free(&loader->arena);
}
