#include "profile/saves.h"

#include <stdlib.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/files.h"
#include "cinderhold/content/image_file.h"

enum { SLOTS_LISTED_MAX = 200 };

static int compare_slots(const void *left, const void *right)
{
    const SaveSlot *a = left;
    const SaveSlot *b = right;
    return (a->modified_ns < b->modified_ns) - (a->modified_ns > b->modified_ns);
}

static void peek_slot(SaveSlot *slot)
{
    Diagnostics ignored = {0};
    Buffer file = {0};
    slot->is_readable = file_read(slot->path, SAVE_BYTES_MAX, &file, &ignored) &&
                        save_peek(&slot->game, slot->path, file.bytes, file.size, &ignored);
    buffer_free(&file);
    diagnostics_free(&ignored);
}

void save_list_read(SaveList *list, const char *folder)
{
    save_list_free(list);
    list->is_current = true;
    NameList names = folder != NULL ? folder_list(&list->arena, folder) : (NameList){0};
    list->slots = arena_alloc(&list->arena, names.count + 1, sizeof *list->slots);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(&list->arena, folder, names.items[i]);
        FileInfo info = file_info(path);
        if (info.kind == FILE_REGULAR && string_ends_folded(path, ".csave")) {
            list->slots[list->count++] = (SaveSlot){names.items[i], path, info.modified_ns};
        }
    }
    qsort(list->slots, list->count, sizeof *list->slots, compare_slots);
    list->count = list->count < SLOTS_LISTED_MAX ? list->count : SLOTS_LISTED_MAX;
    for (size_t i = 0; i < list->count; i++) {
        peek_slot(&list->slots[i]);
    }
}

void save_list_free(SaveList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        saved_game_free(&list->slots[i].game);
        image_free(&list->slots[i].thumbnail);
    }
    arena_free(&list->arena);
    *list = (SaveList){0};
}

const Image *save_slot_thumbnail(SaveSlot *slot)
{
    Bytes *png = &slot->game.info.thumbnail;
    if (slot->is_readable && png->size > 0) {
        Diagnostics ignored = {0};
        slot->thumbnail = image_decode(slot->path, png->bytes, png->size, &ignored);
        diagnostics_free(&ignored);
        png->size = 0;
    }
    return &slot->thumbnail;
}

bool save_slot_is_named(const SaveSlot *slot)
{
    return string_starts_folded(slot->name, NAMED_PREFIX);
}
