#include "art/art_spelling.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/formats/text.h"

static const char *const FLIPS[] = {"", "d", "y", "dy", "x", "dx", "xy", "dxy"};

/* Exactly `count` numbers of up to five digits, parted by commas. */
static bool parse_numbers(const char *text, int32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > 5 || text[digits] != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
        numbers[i] = (int32_t)strtol(text, NULL, 10);
        text += digits + 1;
    }
    return true;
}

static bool parse_option(char *name, FrameSpelling *frame)
{
    int32_t numbers[4] = {0};
    uint32_t rgb = 0;
    char *value = strchr(name, '=');
    if (value == NULL) {
        const bool good = parse_numbers(name, numbers, 4) && numbers[2] > 0 && numbers[3] > 0;
        frame->area = good ? (Rect){numbers[0], numbers[1], numbers[2], numbers[3]} : frame->area;
        return good;
    }
    *value++ = '\0';
    if (strcmp(name, "flip") == 0 && value[strspn(value, "dxy")] == '\0') {
        frame->retouch.flips = (strchr(value, 'd') != NULL ? FLIP_DIAGONAL : 0U) |
                               (strchr(value, 'y') != NULL ? FLIP_Y : 0U) |
                               (strchr(value, 'x') != NULL ? FLIP_X : 0U);
        return true;
    }
    Colour *colour = strcmp(name, "transparent") == 0 ? &frame->retouch.transparent
                     : strcmp(name, "tint") == 0      ? &frame->retouch.tint
                                                      : NULL;
    if (colour != NULL && text_parse_colour(value, &rgb)) {
        *colour = COLOUR_SET | rgb;
        return true;
    }
    return strcmp(name, "ms") == 0 && parse_numbers(value, &frame->milliseconds, 1);
}

FrameSpelling spelling_read(const char *spelling)
{
    const char *timed = strstr(spelling, "#ms=");
    const char *bar = timed != NULL ? strchr(timed, '|') : NULL;
    const size_t length = bar != NULL ? (size_t)(bar - spelling) : strlen(spelling);
    FrameSpelling frame = {length, length, .next = bar != NULL ? bar + 1 : NULL};
    for (size_t at = length; at > 0; at--) {
        char option[32] = "";
        if (spelling[at - 1] != '#') {
            continue;
        }
        if (frame.path_length - at >= sizeof option ||
            !parse_option(memcpy(option, spelling + at, frame.path_length - at), &frame)) {
            break;
        }
        frame.path_length = at - 1;
    }
    return frame;
}

void spelling_append_options(Buffer *out, FrameSpelling frame)
{
    const Rect area = frame.area;
    if (area.width > 0 && area.height > 0) {
        buffer_format(out, "#%d,%d,%d,%d", area.x, area.y, area.width, area.height);
    }
    if (frame.retouch.transparent != 0) {
        buffer_format(out, "#transparent=%06x", frame.retouch.transparent & 0xFFFFFF);
    }
    if (frame.retouch.tint != 0) {
        buffer_format(out, "#tint=%06x", frame.retouch.tint & 0xFFFFFF);
    }
    if (frame.retouch.flips != 0) {
        buffer_format(out, "#flip=%s", FLIPS[frame.retouch.flips]);
    }
    if (frame.milliseconds > 0) {
        buffer_format(out, "#ms=%d", frame.milliseconds);
    }
}

Colour colour_tinted(Colour colour, Colour tint)
{
    for (uint32_t shift = 0; shift < 24 && tint != 0; shift += 8) {
        const uint32_t level = ((colour >> shift & 0xFF) * (tint >> shift & 0xFF) + 127) / 255;
        colour = (colour & ~(0xFFU << shift)) | level << shift;
    }
    return colour;
}

Image retouch_image(const Image *image, Retouch retouch)
{
    if (retouch.transparent == 0 && retouch.tint == 0 && retouch.flips == 0) {
        return *image;
    }
    const bool swapped = retouch.flips & FLIP_DIAGONAL;
    const Image copy = swapped ? image_create(image->height, image->width)
                               : image_create(image->width, image->height);
    for (int32_t y = 0; y < copy.height; y++) {
        for (int32_t x = 0; x < copy.width; x++) {
            const int32_t u = retouch.flips & FLIP_X ? copy.width - 1 - x : x;
            const int32_t v = retouch.flips & FLIP_Y ? copy.height - 1 - y : y;
            const Pixel pixel =
                image->pixels[swapped ? u * image->width + v : v * image->width + u];
            const bool hole = ((pixel & 0xFFFFFF) | COLOUR_SET) == retouch.transparent;
            copy.pixels[y * copy.width + x] = hole ? 0 : colour_tinted(pixel, retouch.tint);
        }
    }
    return copy;
}
