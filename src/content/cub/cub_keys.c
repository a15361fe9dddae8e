#include <string.h>

#include "cinderhold/base/strings.h"
#include "cub_reader.h"

/* The first of each key's names stands at the key's own index. */
static const struct {
    const char *name;
    CubKey key;
} NAMES[] = {
    {"NO", CUB_NORTH},     {"SO", CUB_SOUTH},   {"WE", CUB_WEST},  {"EA", CUB_EAST},
    {"F", CUB_FLOOR},      {"C", CUB_CEILING},  {"S", CUB_SPRITE}, {"D", CUB_DOOR},
    {"R", CUB_RESOLUTION}, {"DO", CUB_DOOR},    {"DR", CUB_DOOR},  {"DOOR", CUB_DOOR},
    {"FT", CUB_FLOOR},     {"CT", CUB_CEILING},
};

static const char *read_colour(CubReader *reader, const char *name, const char *value, Place place)
{
    uint32_t rgb = 0;
    const char *at = value;
    for (int32_t channel = 0; channel < 3; channel++) {
        at += strspn(at, " \t");
        const bool negative = *at == '-';
        at += *at == '+' || negative;
        const size_t digits = strspn(at, "0123456789");
        int32_t level = 0;
        for (size_t i = 0; i < digits; i++) {
            level = int_min(level * 10 + (at[i] - '0'), UINT8_MAX + 1);
        }
        at += digits + strspn(at + digits, " \t");
        if (digits == 0 || *at++ != (channel < 2 ? ',' : '\0')) {
            diagnostics_warning(reader->diagnostics, place,
                                "the colour of %s must be three numbers, as in 220,100,0, not '%s'",
                                name, value);
            return NULL;
        }
        if (level > UINT8_MAX || (negative && level > 0)) {
            diagnostics_warning(reader->diagnostics, place,
                                "the colour of %s is out of range: each number goes from 0 to 255",
                                name);
            return NULL;
        }
        rgb = rgb << 8 | (uint32_t)level;
    }
    return arena_format(&reader->level->arena, "#%06x", rgb);
}

/* A path may hold spaces, but not after what is plainly its end. */
static const char *read_path(CubReader *reader, const char *name, const char *value, Place place)
{
    char *path = arena_string(&reader->level->arena, value);
    for (char *dot = strchr(path, '.'); dot != NULL; dot = strchr(dot + 1, '.')) {
        const bool picture = string_starts_folded(dot, ".xpm") || string_starts_folded(dot, ".png");
        if (picture && (dot[4] == ' ' || dot[4] == '\t')) {
            diagnostics_warning(reader->diagnostics, place,
                                "%s has more than one path; the first is used", name);
            dot[4] = '\0';
        }
    }
    return path;
}

static const char *read_texture(CubReader *reader, CubKey key, const char *value, Place place)
{
    const char *name = NAMES[key].name;
    const bool may_be_colour = key == CUB_FLOOR || key == CUB_CEILING;
    if (value[0] == '\0') {
        diagnostics_warning(reader->diagnostics, place, "%s is empty: it needs %s", name,
                            may_be_colour ? "a colour" : "the path of a texture");
        return NULL;
    }
    const bool like_path = strpbrk(value, "./\\") != NULL && strchr(value, ',') == NULL;
    const bool like_colour = strchr(value, ',') != NULL && strpbrk(value, "./\\") == NULL;
    return (may_be_colour && !like_path) || like_colour ? read_colour(reader, name, value, place)
                                                        : read_path(reader, name, value, place);
}

static void read_value(CubReader *reader, CubKey key, const char *value, Place line, Place place)
{
    if (key == CUB_RESOLUTION) {
        if (value[0] == '\0' || value[strspn(value, "0123456789 \t")] != '\0') {
            diagnostics_warning(reader->diagnostics, place, "R should be a width and a height");
        }
        return;
    }
    const char *texture = read_texture(reader, key, value, place);
    if (reader->textures[key] == NULL) {
        reader->textures[key] = texture;
    } else {
        const bool same = texture != NULL && strcmp(texture, reader->textures[key]) == 0;
        diagnostics_warning(reader->diagnostics, line, "duplicate key: %s is given twice%s",
                            NAMES[key].name, same ? "" : ", and the first is used");
    }
    reader->given[key] = true;
}

void cub_read_key(CubReader *reader, const char *text, Place line)
{
    enum { NAME_BYTES = 16 };
    char name[NAME_BYTES] = "";
    size_t length = 0;
    for (; length + 1 < sizeof name; length++) {
        const char letter = string_lower(text[length]);
        if (letter < 'a' || letter > 'z') {
            break;
        }
        name[length] = text[length];
    }
    const char *value = text + length + strspn(text + length, " \t");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (string_equal_folded(name, NAMES[i].name)) {
            Place place = line;
            place.column += (int32_t)(value - text);
            read_value(reader, NAMES[i].key, value, line, place);
            return;
        }
    }
    if (length > 0 && value > text + length) {
        diagnostics_warning(reader->diagnostics, line, "unknown key '%s'; the line is ignored",
                            name);
    } else {
        diagnostics_warning(reader->diagnostics, line,
                            "this line is neither a key nor a row of the map; it is ignored");
    }
}

void cub_report_missing_keys(const CubReader *reader)
{
    for (CubKey key = CUB_NORTH; key < CUB_SPRITE; key++) {
        if (!reader->given[key]) {
            diagnostics_warning(reader->diagnostics, (Place){reader->level->file, 1, 1},
                                "the key %s is missing; a built-in texture stands in",
                                NAMES[key].name);
        }
    }
}
