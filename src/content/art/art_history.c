#include "art/art_history.h"

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

const char *art_history_key(Arena *arena, const Asset *asset, ImageHeader header)
{
    const Pose pose = asset->poses[0];
    return arena_format(arena, "%s/%c%d/%dx%d", asset->name, 'a' + pose.letter, pose.view,
                        header.width, header.height);
}

static bool read_number(TextLine *line, int32_t low, int64_t *millionths)
{
    enum { NUMBER_MAX = 1 << 16 };
    Word word;
    if (!text_word(line, &word)) {
        diagnostics_error(line->text->diagnostics, line->place,
                          "a picture needs its anchor's x and y, and its scale");
        return false;
    }
    return text_to_decimal(word.text, word.place, "an anchor or scale", low, NUMBER_MAX, millionths,
                           line->text->diagnostics);
}

static void read_line(ArtLoader *loader, TextLine *line)
{
    Word key;
    int64_t x = 0;
    int64_t y = 0;
    int64_t scale = 0;
    if (text_word(line, &key) && read_number(line, INT16_MIN, &x) &&
        read_number(line, INT16_MIN, &y) && read_number(line, 1, &scale)) {
        const PastPicture past = {(int32_t)(x / DECIMAL_ONE), (int32_t)(y / DECIMAL_ONE),
                                  (float)scale / DECIMAL_ONE};
        bool is_new = false;
        *memo_slot(&loader->history, key.text, &is_new) =
            arena_copy(&loader->arena, &past, 1, sizeof past);
    }
}

static void read_history(ArtLoader *loader)
{
    const Pack *pack = loader->content->packs[LAYER_BUILT_IN];
    const char *path = path_join(&loader->arena, pack->path, ART_HISTORY_FILE);
    Buffer bytes = {0};
    Diagnostics faults = {0};
    if (file_read(path, FILE_BYTES_MAX, &bytes, &faults)) {
        Text text;
        TextLine line;
        if (text_open(&text, path, bytes.bytes, bytes.size, &faults)) {
            while (text_next(&text, &line)) {
                read_line(loader, &line);
            }
        }
        text_close(&text);
    }
    faults_move(&faults, SEVERITY_WARNING, loader->diagnostics);
    buffer_free(&bytes);
}

const PastPicture *art_history_find(ArtLoader *loader, const Asset *asset, ImageHeader header)
{
    if (!loader->has_read_history) {
        loader->has_read_history = true;
        read_history(loader);
    }
    bool is_new = false;
    return *memo_slot(&loader->history, art_history_key(&loader->arena, asset, header), &is_new);
}
