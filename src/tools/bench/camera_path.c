#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/tools/bench.h"

enum { DEGREES_MAX = 1000000 };

static const char LAYOUT[] = "each line is `x y angle [pitch]`: plain decimals, parted by spaces";

static bool read_number(TextLine *line, const char *what, int32_t low, int32_t high,
                        int64_t *millionths)
{
    Diagnostics *diagnostics = line->text->diagnostics;
    Word word;
    if (!text_word(line, &word) || word.value != NULL) {
        diagnostics_error(diagnostics, line->place, "expected a number for %s", what);
    } else if (text_to_decimal(word.text, word.place, what, low, high, millionths, diagnostics)) {
        return true;
    }
    diagnostics_hint(diagnostics, "%s", LAYOUT);
    return false;
}

static void read_camera(CameraPath *path, const Level *level, TextLine *line)
{
    int64_t x = 0;
    int64_t y = 0;
    int64_t angle = 0;
    int64_t pitch = 0;
    if (!read_number(line, "x", 0, level->width, &x) ||
        !read_number(line, "y", 0, level->height, &y) ||
        !read_number(line, "the angle", -DEGREES_MAX, DEGREES_MAX, &angle)) {
        return;
    }
    if (!text_at_end(line) && !read_number(line, "the pitch", -45, 45, &pitch)) {
        return;
    }
    if (!text_at_end(line)) {
        diagnostics_error(line->text->diagnostics, line->place, "expected nothing after the pitch");
        return;
    }
    const Vec2 position = {(Fixed)(x * FIXED_CELL / DECIMAL_ONE),
                           (Fixed)(y * FIXED_CELL / DECIMAL_ONE)};
    path->cameras = memory_reserve(path->cameras, &path->capacity, path->count + 1, sizeof(Camera));
    path->cameras[path->count++] =
        camera_at(level, position, angle_from_microdegrees(angle), (float)pitch / DECIMAL_ONE);
}

bool camera_path_read(CameraPath *path, const Level *level, const char *file, const void *bytes,
                      size_t size, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Text text;
    TextLine line;
    if (text_open(&text, file, bytes, size, diagnostics)) {
        while (text_next_ini(&text, &line)) {
            read_camera(path, level, &line);
        }
    }
    text_close(&text);
    if (diagnostics->errors == errors && path->count == 0) {
        diagnostics_error(diagnostics, (Place){.file = file}, "there is no camera position in it");
        diagnostics_hint(diagnostics, "%s", LAYOUT);
    }
    return diagnostics->errors == errors;
}
