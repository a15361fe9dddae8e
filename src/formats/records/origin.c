#include <stdlib.h>
#include <string.h>

#include "chunks.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/level_fields.h"

void origin_insert(Origin *origin, size_t index, Dependency dependency)
{
    Arena *arena = &origin->arena;
    dependency.name = arena_string(arena, dependency.name);
    dependency.inner = arena_string(arena, dependency.inner != NULL ? dependency.inner : "");
    dependency.path = dependency.path != NULL ? arena_string(arena, dependency.path) : NULL;
    origin->items =
        memory_reserve(origin->items, &origin->capacity, origin->count + 1, sizeof dependency);
    size_t at = origin->count++;
    for (; at > index; at--) {
        origin->items[at] = origin->items[at - 1];
    }
    origin->items[at] = dependency;
}

void origin_remove(Origin *origin, size_t index)
{
    memmove(&origin->items[index], &origin->items[index + 1],
            (--origin->count - index) * sizeof(Dependency));
}

Origin origin_copy(const Origin *origin)
{
    Origin copy = {0};
    copy.map = arena_string(&copy.arena, origin->map);
    for (size_t i = 0; i < origin->count; i++) {
        origin_insert(&copy, i, origin->items[i]);
    }
    return copy;
}

void origin_free(Origin *origin)
{
    free(origin->items);
    arena_free(&origin->arena);
    *origin = (Origin){0};
}

const Dependency *origin_holder(const Origin *origin)
{
    for (size_t i = 0; i < origin->count; i++) {
        if (origin->items[i].kind == NEEDS_MAP || origin->items[i].kind == NEEDS_MOD) {
            return &origin->items[i];
        }
    }
    return NULL;
}

const Dependency *origin_missing(const Origin *origin)
{
    for (size_t i = 0; i < origin->count; i++) {
        if (origin->items[i].fit == FIT_NONE) {
            return &origin->items[i];
        }
    }
    return NULL;
}

void origin_write_chunk(const Origin *origin, Buffer *out)
{
    const size_t start = chunk_begin(out, TAG_FROM);
    string_write(out, origin->map);
    for (size_t i = 0; i < origin->count && i < DEPENDENCIES_MAX; i++) {
        const Dependency *item = &origin->items[i];
        buffer_append_number(out, item->kind, 1);
        buffer_append_number(out, item->is_vague, 1);
        buffer_append_number(out, item->fingerprint, 4);
        string_write(out, item->name);
        string_write(out, item->inner);
    }
    chunk_end(out, start);
}

/* Names are joined to folders, so they must not lead out of them. */
bool origin_read(Reader body, Origin *origin)
{
    Arena *arena = &origin->arena;
    origin->map = path_name(string_read(&body, arena));
    while (body.at < body.size && !body.failed && origin->count < DEPENDENCIES_MAX) {
        Dependency item = {(DependencyKind)reader_number(&body, 1)};
        item.is_vague = reader_number(&body, 1) != 0;
        item.fingerprint = (uint32_t)reader_number(&body, 4);
        item.name = path_name(string_read(&body, arena));
        item.inner = string_read(&body, arena);
        if (item.kind >= NEEDS_KIND_COUNT) {
            return false;
        }
        origin_insert(origin, origin->count, item);
    }
    return !body.failed;
}

typedef struct {
    const Origin *origin;
    Arena *arena;
} Respelling;

/* What follows `file` in a name: nothing, or the `#` of an area. Null for another file. */
static const char *after_file(const char *name, const char *file)
{
    const size_t length = strlen(file);
    const bool same = strncmp(name, file, length) == 0 && strchr("#", name[length]) != NULL;
    return same ? name + length : NULL;
}

/* In a carried map, such a file is spelt FINGERPRINT/NAME. */
static void hide_path(const char **name, void *context)
{
    const Respelling *how = context;
    for (size_t i = 0; path_is_absolute(*name) && i < how->origin->count; i++) {
        const Dependency *item = &how->origin->items[i];
        const bool is_file = item->kind == NEEDS_FILE && item->path != NULL;
        const char *rest = is_file ? after_file(*name, item->path) : NULL;
        if (rest != NULL) {
            *name = arena_format(how->arena, "%08x/%s%s", item->fingerprint, item->name, rest);
        }
    }
    *name = path_is_absolute(*name) ? path_name(*name) : *name;
}

static void restore_path(const char **name, void *context)
{
    const Respelling *how = context;
    char *slash = NULL;
    const unsigned long fingerprint = strtoul(*name, &slash, 16);
    for (size_t i = 0; slash - *name == 8 && *slash == '/' && i < how->origin->count; i++) {
        const Dependency *item = &how->origin->items[i];
        const char *rest = after_file(slash + 1, item->name);
        if (item->kind == NEEDS_FILE && item->fit != FIT_NONE && rest != NULL &&
            item->fingerprint == fingerprint) {
            *name = arena_format(how->arena, "%s%s", item->path, rest);
            return;
        }
    }
}

void origin_restore_paths(const Origin *origin, Level *level)
{
    level_visit_names(level, restore_path, &(Respelling){origin, &level->arena});
}

void level_write_without_paths(const Level *level, const Origin *origin, Buffer *out)
{
    Arena arena = {0};
    Level copy = *level;
    copy.styles = arena_copy(&arena, level->styles, (size_t)level->style_count, sizeof(CellStyle));
    copy.actions =
        arena_copy(&arena, level->actions, (size_t)level->action_count, sizeof(TriggerAction));
    level_visit_names(&copy, hide_path, &(Respelling){origin, &arena});
    cmap_write(&copy, out);
    arena_free(&arena);
}
