#include "art/aseprite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

enum { CELLS_MAX = 4096 };

static json_t *meta_of(const json_t *root, const char *key)
{
    return json_object_get(json_object_get(root, "meta"), key);
}

/* The path in the file is from wherever it was exported, so only its name counts. */
static const PackEntry *find_picture(Arena *arena, const Asset *asset, const json_t *root)
{
    const char *folder = path_folder(arena, asset->entry->folded);
    const char *named = json_string_value(meta_of(root, "image"));
    const char *own = arena_format(arena, "%s.png", path_stem(arena, asset->entry->folded));
    /* Its own name first, since people rename the pair of them. */
    const PackEntry *entry = pack_find(asset->pack, path_join(arena, folder, own));
    return entry != NULL || named == NULL
               ? entry
               : pack_find(asset->pack, path_join(arena, folder, path_name(named)));
}

json_t *aseprite_open(ArtLoader *loader, const Asset *asset, const PackEntry **picture)
{
    const Location location = locate_asset(loader->content, asset);
    Buffer bytes = {0};
    Diagnostics faults = {0};
    json_error_t error;
    json_t *root = NULL;
    Buffer text = {0};
    if (location_read(location, &bytes, &faults) &&
        text_decode(location.path, bytes.bytes, bytes.size, &text, &faults)) {
        root = json_loads(buffer_text(&text), 0, &error);
        if (root == NULL) {
            diagnostics_warning(&faults, (Place){location.path, error.line, error.column},
                                "this is not valid JSON: %s", error.text);
        }
    }
    const bool describes = json_object_get(root, "frames") != NULL;
    *picture = describes ? find_picture(&loader->arena, asset, root) : NULL;
    if (describes && *picture == NULL) {
        diagnostics_warning(&faults, (Place){.file = location.path},
                            "the picture of this sheet is not beside it");
    }
    if (*picture == NULL) {
        json_decref(root);
    }
    diagnostics_move(&faults, SEVERITY_WARNING, loader->diagnostics);
    buffer_free(&text);
    buffer_free(&bytes);
    return *picture != NULL ? root : NULL;
}

static int32_t number_of(const json_t *object, const char *key)
{
    const double limit = 4 * IMAGE_SIDE_MAX;
    return (int32_t)lround(
        fmax(fmin(json_number_value(json_object_get(object, key)), limit), -limit));
}

static Rect rect_of(const json_t *parent, const char *key)
{
    const json_t *rect = json_object_get(parent, key);
    return (Rect){number_of(rect, "x"), number_of(rect, "y"), number_of(rect, "w"),
                  number_of(rect, "h")};
}

/* That of the first slice that has one. Each of its keys holds from its frame on. */
static void apply_pivot(const json_t *root, int32_t frame, SheetCell *cell)
{
    const json_t *slices = meta_of(root, "slices");
    bool found = false;
    for (size_t i = 0; i < json_array_size(slices) && i < CELLS_MAX && !found; i++) {
        const json_t *keys = json_object_get(json_array_get(slices, i), "keys");
        for (size_t k = 0; k < json_array_size(keys); k++) {
            const json_t *key = json_array_get(keys, k);
            if (json_object_get(key, "pivot") != NULL &&
                (!found || number_of(key, "frame") <= frame)) {
                cell->anchor_x = rect_of(key, "bounds").x + rect_of(key, "pivot").x;
                cell->anchor_y = rect_of(key, "bounds").y + rect_of(key, "pivot").y;
                found = true;
            }
        }
    }
}

/* The anchor is found on the untrimmed canvas, and then moved with the trim. */
static SheetCell read_cell(const json_t *root, const json_t *frame, int32_t index,
                           const SpriteManifest *manifest)
{
    const Rect area = rect_of(frame, "frame");
    const Rect trim = rect_of(frame, "spriteSourceSize");
    const Rect canvas =
        json_object_get(frame, "sourceSize") != NULL ? rect_of(frame, "sourceSize") : area;
    SheetCell cell = {area, canvas.width / 2, canvas.height};
    apply_pivot(root, index, &cell);
    if (manifest->has_anchor) {
        cell = (SheetCell){area, manifest->anchor_x, manifest->anchor_y};
    }
    /* Inner padding makes the cell larger than what it holds, on every side. */
    cell.anchor_x += (trim.width > 0 ? (area.width - trim.width) / 2 : 0) - trim.x;
    cell.anchor_y += (trim.height > 0 ? (area.height - trim.height) / 2 : 0) - trim.y;
    return cell;
}

/* Tags called view1 to view5, or to view8, say where each view's frames start. Returns how many
 * frames the shortest has, or 0 without such tags. */
static int32_t read_views(const json_t *root, int32_t *starts, int32_t *views)
{
    const json_t *tags = meta_of(root, "frameTags");
    uint32_t seen = 0;
    int32_t shortest = CELLS_MAX;
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const json_t *tag = json_array_get(tags, i);
        const char *name = json_string_value(json_object_get(tag, "name"));
        const char *digit = name != NULL && string_starts_folded(name, "view")
                                ? name + 4 + strspn(name + 4, " _-")
                                : "";
        if (digit[0] >= '1' && digit[0] <= '8' && digit[1] == '\0') {
            seen |= 1U << (digit[0] - '1');
            starts[digit[0] - '1'] = number_of(tag, "from");
            shortest = int_min(shortest, number_of(tag, "to") - number_of(tag, "from") + 1);
        }
    }
    if (seen != 0x1F && seen != 0xFF) {
        return 0;
    }
    *views = bit_count(seen);
    return shortest;
}

static const char *fault_of_cell(const json_t *frame, Rect area, ImageHeader picture)
{
    if (json_is_true(json_object_get(frame, "rotated"))) {
        return "is rotated: export it without rotation";
    }
    if (!json_is_number(json_object_get(json_object_get(frame, "frame"), "w"))) {
        return "does not give its x, y, w and h as numbers";
    }
    return area.x < 0 || area.y < 0 || area.width <= 0 || area.height <= 0 ||
                   area.x + area.width > picture.width || area.y + area.height > picture.height
               ? "does not lie within the picture"
               : NULL;
}

/* The number that Aseprite ends a frame's name with, as in "buoy 12.aseprite"; -1 if none. */
static long number_in(const char *name)
{
    const char *last = NULL;
    for (const char *at = name; *(at += strcspn(at, "0123456789")) != '\0';) {
        last = at;
        at += strspn(at, "0123456789");
    }
    return last != NULL ? strtol(last, NULL, 10) : -1;
}

/* A tool that sorts keys moves frame 10 before frame 2. So those of a hash go by their numbers if
 * each has its own, from 0, and otherwise stay in the file's order. */
static json_t *list_frames(json_t *hash)
{
    json_t *listed = json_array();
    json_t *sorted = json_array();
    for (void *at = json_object_iter(hash); at != NULL; at = json_object_iter_next(hash, at)) {
        json_array_append(listed, json_object_iter_value(at));
        json_array_append(sorted, json_null());
    }
    bool is_numbered = true;
    for (void *at = json_object_iter(hash); at != NULL; at = json_object_iter_next(hash, at)) {
        const size_t number = (size_t)number_in(json_object_iter_key(at));
        is_numbered &= json_is_null(json_array_get(sorted, number));
        json_array_set(sorted, number, json_object_iter_value(at));
    }
    json_decref(is_numbered ? listed : sorted);
    return is_numbered ? sorted : listed;
}

const Sheet *aseprite_cut(ArtLoader *loader, json_t *root, const char *path, ImageHeader picture,
                          const SpriteManifest *manifest)
{
    json_t *listed = json_object_get(root, "frames");
    json_t *frames = json_is_array(listed) ? json_incref(listed) : list_frames(listed);
    Sheet *sheet = arena_alloc(&loader->arena, 1, sizeof *sheet);
    int32_t starts[SPRITE_VIEWS] = {0};
    sheet->views = int_max(manifest->views, 1);
    const int32_t tagged = read_views(root, starts, &sheet->views);
    const int32_t count = tagged > 0 ? tagged : (int32_t)json_array_size(frames) / sheet->views;
    sheet_name_frames(sheet, int_max(count, 1), manifest, (Place){.file = path},
                      loader->diagnostics);
    const char *fault = NULL;
    for (int32_t i = 0; i < sheet->frames * sheet->views && fault == NULL; i++) {
        const int32_t index = tagged > 0 ? starts[i % sheet->views] + i / sheet->views : i;
        const json_t *frame = json_array_get(frames, (size_t)index);
        const SheetCell cell = read_cell(root, frame, index, manifest);
        sheet->cells[i / sheet->views][i % sheet->views] = cell;
        fault = frame == NULL ? "is missing" : fault_of_cell(frame, cell.area, picture);
        if (fault != NULL) {
            diagnostics_warning(loader->diagnostics, (Place){.file = path}, "frame %d %s",
                                index + 1, fault);
        }
    }
    json_decref(frames);
    return fault == NULL ? sheet : NULL;
}
