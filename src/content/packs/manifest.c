#include "packs/manifest.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/content.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/render/image.h"
#include "packs/episode_reader.h"

enum { PACK_FORMAT = 1, RATIO_MAX = 64, LINES_MIN = 50, ALIASES_MAX = 4096 };

/* The keys of a SpriteStyle come first in both files. */
enum { KEY_PIXELS_PER_UNIT, KEY_PIXEL_ASPECT, KEY_SCREEN_LINES, KEY_TRANSPARENT, STYLE_KEYS };

static void read_ratio(Word key, float *ratio, Diagnostics *diagnostics)
{
    int64_t millionths = 0;
    if (!string_to_decimal(key.value, &millionths) || millionths < DECIMAL_ONE / RATIO_MAX ||
        millionths > (int64_t)DECIMAL_ONE * RATIO_MAX) {
        diagnostics_error(diagnostics, key.value_place,
                          "%s must be a number from 1/%d to %d, not '%s'", key.text, RATIO_MAX,
                          RATIO_MAX, key.value);
        return;
    }
    *ratio = (float)millionths / (float)DECIMAL_ONE;
}

static void read_style(int32_t index, Word key, SpriteStyle *style, Diagnostics *diagnostics)
{
    if (index == KEY_PIXELS_PER_UNIT) {
        read_ratio(key, &style->pixels_per_unit, diagnostics);
    } else if (index == KEY_PIXEL_ASPECT) {
        read_ratio(key, &style->pixel_aspect, diagnostics);
    } else if (index == KEY_SCREEN_LINES) {
        text_to_integer(key.value, key.value_place, key.text, LINES_MIN, IMAGE_SIDE_MAX,
                        &style->screen_lines, diagnostics);
    } else if (index == KEY_TRANSPARENT && string_equal_folded(key.value, "none")) {
        style->transparent = TRANSPARENT_NONE;
    } else if (index == KEY_TRANSPARENT && text_parse_colour(key.value, &style->transparent)) {
        style->transparent |= 0xFF000000U;
    } else if (index == KEY_TRANSPARENT) {
        diagnostics_error(diagnostics, key.value_place,
                          "transparent must be a colour such as ff00ff, or none, not '%s'",
                          key.value);
    }
}

static bool take_key(TextLine *line, Word *key, Diagnostics *diagnostics)
{
    if (!text_key(line, key)) {
        diagnostics_error(diagnostics, line->place, "expected 'key = value'");
        return false;
    }
    return true;
}

static void read_pack_setting(TextLine *line, Word key, Pack *pack, Diagnostics *diagnostics)
{
    enum { KEY_FORMAT = STYLE_KEYS, KEY_MAP, KEY_NAME, KEY_AUTHOR };
    static const char *const KEYS[] = {
        "pixels_per_unit", "pixel_aspect", "screen_lines", "transparent",
        "format",          "map",          "name",         "author"};
    const int32_t index =
        text_to_choice(key.text, key.place, "key", KEYS, COUNT_OF(KEYS), diagnostics);
    key.value = (index >= KEY_NAME ? text_prose : text_rest)(line).text;
    read_style(index, key, &pack->style, diagnostics);
    int32_t format = PACK_FORMAT;
    if (index == KEY_MAP && key.value[0] != '\0') {
        pack->first_map =
            path_join(&pack->arena, path_folder(&pack->arena, key.place.file), key.value);
    } else if (index >= KEY_NAME && key.value[0] != '\0') {
        *(index == KEY_AUTHOR ? &pack->author : &pack->name) =
            arena_string(&pack->arena, key.value);
    } else if (index == KEY_FORMAT) {
        text_to_integer(key.value, key.value_place, "format", 1, INT32_MAX, &format, diagnostics);
    }
    if (format > PACK_FORMAT) {
        diagnostics_error(diagnostics, key.value_place,
                          "this pack is in format %d, from a newer version of Cinderhold; this "
                          "version reads format %d",
                          format, PACK_FORMAT);
    }
}

static void read_alias(TextLine *line, Word key, AssetKind kind, Aliases *aliases,
                       Diagnostics *diagnostics)
{
    const char *lumps[SOUND_VARIANTS_MAX];
    size_t count = 0;
    for (Word word; count < COUNT_OF(lumps) && text_word(line, &word);) {
        lumps[count++] = arena_string(&aliases->arena, word.text);
    }
    if (!text_at_end(line) || aliases->count == ALIASES_MAX) {
        diagnostics_error(diagnostics, line->place,
                          "the limit is %d aliases, each of up to %d names", ALIASES_MAX,
                          SOUND_VARIANTS_MAX);
        return;
    }
    aliases->items =
        memory_reserve(aliases->items, &aliases->capacity, aliases->count + 1, sizeof(Alias));
    aliases->items[aliases->count++] =
        (Alias){kind,
                arena_string(&aliases->arena, key.text),
                {arena_copy(&aliases->arena, lumps, count, sizeof lumps[0]), count}};
}

bool manifest_read_pack(const char *file, const void *bytes, size_t size, Pack *pack,
                        Aliases *aliases, Diagnostics *diagnostics)
{
    enum { IN_PACK, IN_SPRITES, IN_SOUNDS, IN_EPISODE };
    static const char *const SECTIONS[] = {"pack", "sprites", "sounds", "episode"};
    const size_t errors = diagnostics->errors;
    int32_t section = IN_PACK;
    EpisodeReader episodes = {pack, diagnostics};
    Text text;
    text_open(&text, file, bytes, size, diagnostics);
    for (TextLine line;
         diagnostics->errors - errors < DIAGNOSTICS_KEPT && text_next_ini(&text, &line);) {
        Word word;
        if (text_section(&line, &word)) {
            episode_end(&episodes);
            section = text_to_choice(word.text, word.place, "section", SECTIONS, COUNT_OF(SECTIONS),
                                     diagnostics);
            section = section != IN_EPISODE || episode_begin(&episodes, word) ? section : -1;
        } else if (section < 0 || !take_key(&line, &word, diagnostics)) {
            continue;
        } else if (section == IN_PACK && string_equal_folded(word.text, "reserved")) {
            while (text_word(&line, &word)) {
                interner_add(&pack->reserved, word.text);
            }
        } else if (section == IN_PACK) {
            read_pack_setting(&line, word, pack, diagnostics);
        } else if (section == IN_EPISODE) {
            episode_read_key(&episodes, &line, word);
        } else {
            read_alias(&line, word, section == IN_SPRITES ? ASSET_SPRITE : ASSET_SOUND, aliases,
                       diagnostics);
        }
    }
    episode_end(&episodes);
    if (pack->first_map == NULL && pack->episode_count > 0) {
        pack->first_map = pack->episodes[0].path;
    }
    text_close(&text);
    return diagnostics->errors == errors;
}

/* Letters and ranges in rising order, such as ABCD or A-D G. 0 if they are not that. */
static uint32_t parse_letters(const char *text)
{
    uint32_t letters = 0;
    while (*text != '\0') {
        const int32_t first = catalogue_frame_letter(*text++);
        const bool range = *text == '-';
        const int32_t last = range ? catalogue_frame_letter(text[1]) : first;
        if (first < 0 || last < first || letters >> first != 0) {
            return 0;
        }
        letters |= (2U << last) - (1U << first);
        text += range ? 2 : 0;
        text += strspn(text, " ,");
    }
    return letters;
}

static bool read_anchor(Word key, int32_t *x, int32_t *y, Diagnostics *diagnostics)
{
    enum { ANCHOR_MAX = 4 * IMAGE_SIDE_MAX };
    Arena arena = {0};
    const size_t length = strcspn(key.value, " \t,");
    const char *second = key.value + length + strspn(key.value + length, " \t,");
    const bool read = text_to_integer(arena_substring(&arena, key.value, length), key.value_place,
                                      "the anchor's x", -ANCHOR_MAX, ANCHOR_MAX, x, diagnostics) &&
                      text_to_integer(second, key.value_place, "the anchor's y", -ANCHOR_MAX,
                                      ANCHOR_MAX, y, diagnostics);
    arena_free(&arena);
    return read;
}

static void read_sprite_setting(Word key, SpriteManifest *manifest, Diagnostics *diagnostics)
{
    enum { KEY_FRAMES = STYLE_KEYS, KEY_VIEWS, KEY_ANCHOR, KEY_SOFT, KEY_COLUMNS };
    static const char *const KEYS[] = {"pixels_per_unit", "pixel_aspect", "screen_lines",
                                       "transparent",     "frames",       "views",
                                       "anchor",          "soft",         "columns"};
    static const char *const VIEWS[] = {"1", "5", "8"};
    const int32_t index =
        text_to_choice(key.text, key.place, "key", KEYS, COUNT_OF(KEYS), diagnostics);
    read_style(index, key, &manifest->style, diagnostics);
    if (index == KEY_FRAMES) {
        manifest->letters = parse_letters(key.value);
        if (manifest->letters == 0) {
            diagnostics_error(diagnostics, key.value_place,
                              "frames must be letters in order, as in ABCD or A-H, not '%s'",
                              key.value);
        }
    } else if (index == KEY_VIEWS) {
        const int32_t choice = text_to_choice(key.value, key.value_place, "number of views", VIEWS,
                                              COUNT_OF(VIEWS), diagnostics);
        manifest->views = choice >= 0 ? VIEWS[choice][0] - '0' : 0;
    } else if (index == KEY_SOFT && !text_parse_flag(key.value, &manifest->soft)) {
        diagnostics_error(diagnostics, key.value_place, "soft may be yes or no, not '%s'",
                          key.value);
    } else if (index == KEY_ANCHOR) {
        manifest->has_anchor =
            read_anchor(key, &manifest->anchor_x, &manifest->anchor_y, diagnostics);
    } else if (index == KEY_COLUMNS) {
        text_to_integer(key.value, key.value_place, key.text, 1, IMAGE_SIDE_MAX, &manifest->columns,
                        diagnostics);
    }
}

SpriteManifest manifest_read_sprite(Arena *arena, const char *file, const void *bytes, size_t size,
                                    Diagnostics *diagnostics)
{
    static const char *const SECTIONS[] = {"sprite"};
    SpriteManifest manifest = {0};
    Diagnostics faults = {0};
    Text text;
    text_open(&text, file, bytes, size, &faults);
    for (TextLine line; faults.errors < DIAGNOSTICS_KEPT && text_next_ini(&text, &line);) {
        Word word;
        if (text_section(&line, &word)) {
            text_to_choice(word.text, word.place, "section", SECTIONS, COUNT_OF(SECTIONS), &faults);
        } else if (take_key(&line, &word, &faults)) {
            word.value = text_rest(&line).text;
            if (string_starts_folded(word.text, "anchor.")) {
                NamedAnchor anchor = {arena_folded(arena, strchr(word.text, '.') + 1),
                                      .earlier = manifest.anchors};
                const bool read = read_anchor(word, &anchor.x, &anchor.y, &faults);
                manifest.anchors =
                    read ? arena_copy(arena, &anchor, 1, sizeof anchor) : manifest.anchors;
            } else {
                read_sprite_setting(word, &manifest, &faults);
            }
        }
    }
    text_close(&text);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    return manifest;
}

NameList aliases_find(const Aliases *aliases, AssetKind kind, const char *name)
{
    for (size_t i = aliases->count; i > 0; i--) {
        const Alias *alias = &aliases->items[i - 1];
        if (alias->kind == kind && string_equal_folded(alias->name, name)) {
            return alias->lumps;
        }
    }
    return (NameList){0};
}

bool aliases_have_lump(const Aliases *aliases, const char *lump)
{
    bool found = false;
    for (size_t i = 0; i < aliases->count; i++) {
        for (size_t n = 0; n < aliases->items[i].lumps.count; n++) {
            found |= string_equal_folded(aliases->items[i].lumps.items[n], lump);
        }
    }
    return found;
}

void aliases_free(Aliases *aliases)
{
    free(aliases->items);
    arena_free(&aliases->arena);
    *aliases = (Aliases){0};
}
