#include <string.h>
#include <zlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/content/art.h"
#include "content/content_state.h"
#include "content/cub/xpm.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "targets.h"

void fuzz_xpm(const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    ImageHeader header;
    if (image_read_header(bytes, size, &header) && xpm_is(bytes, size)) {
        Image image = image_decode("fuzz.xpm", bytes, size, &diagnostics);
        image_free(&image);
    }
    fuzz_finish(&diagnostics);
}

void fuzz_picture(const uint8_t *bytes, size_t size)
{
    enum { PIXELS_MAX = 1 << 16 }; /* More would only be slower. */
    Diagnostics diagnostics = {0};
    ImageHeader header;
    if (image_read_header(bytes, size, &header) &&
        (int64_t)header.width * header.height <= PIXELS_MAX / int_max(header.frames, 1)) {
        Image image = image_decode_frames("fuzz.png", bytes, size, header.frames, &diagnostics);
        image_free(&image);
    }
    fuzz_finish(&diagnostics);
}

static void use_content(Content *content, Diagnostics *diagnostics)
{
    static const char MAP[] = "[legend]\nB = wall texture=brick\n[grid]\n####\n#..B\n####\n"
                              "[things]\n1 1.5 1.5 0\nrifleman 2.5 1.5 0\nbarrel 2.5 1.5 0\n";
    static Level *level;
    if (level == NULL) {
        level = typed_level(MAP, shipped_tables());
    }
    content_mod_maps(content);
    content_game(content);
    episodes_check(content, diagnostics);
    content_check_art(content, level, shipped_tables(), diagnostics);
    const SoundVariants sound = content_find_sound(content, "pistol/fire", (Place){0}, diagnostics);
    Buffer bytes = {0};
    for (int32_t i = 0; i < sound.count; i++) {
        content_read_sound(&sound.files[i], &bytes, diagnostics);
    }
    buffer_free(&bytes);
}

/* The part that a zip's local and central headers share: a stored file with no date. */
static void append_entry_head(Buffer *out, Reader name, Reader body)
{
    buffer_append_number(out, 10, 2);
    buffer_append_number(out, 0, 8);
    buffer_append_number(out, crc32_z(0, body.bytes, body.size), 4);
    buffer_append_number(out, body.size, 4);
    buffer_append_number(out, body.size, 4);
    buffer_append_number(out, name.size, 2);
    buffer_append_number(out, 0, 2);
}

static Reader take_until(Reader *input, const char *mark)
{
    const size_t start = input->at;
    const size_t length = strlen(mark);
    size_t end = start;
    while (end < input->size &&
           (input->size - end < length || memcmp(input->bytes + end, mark, length) != 0)) {
        end++;
    }
    input->at = end < input->size ? end + length : end;
    return (Reader){input->bytes + start, end - start};
}

/* To get past the checksums, a zip is built from "name, newline, contents, @@ and a newline". */
static void build_zip(Reader input, Buffer *zip)
{
    Buffer directory = {0};
    uint64_t count = 0;
    for (; input.at < input.size; count++) {
        const Reader name = take_until(&input, "\n");
        const Reader body = take_until(&input, "@@\n");
        buffer_append(&directory, "PK\1\2\0\0", 6);
        append_entry_head(&directory, name, body);
        buffer_append_number(&directory, 0, 6);
        buffer_append_number(&directory, 0, 4);
        buffer_append_number(&directory, zip->size, 4);
        buffer_append(&directory, name.bytes, name.size);
        buffer_append_text(zip, "PK\3\4");
        append_entry_head(zip, name, body);
        buffer_append(zip, name.bytes, name.size);
        buffer_append(zip, body.bytes, body.size);
    }
    const size_t directory_at = zip->size;
    buffer_append(zip, directory.bytes, directory.size);
    buffer_append(zip, "PK\5\6\0\0\0\0", 8);
    buffer_append_number(zip, count, 2);
    buffer_append_number(zip, count, 2);
    buffer_append_number(zip, directory.size, 4);
    buffer_append_number(zip, directory_at, 4);
    buffer_append_number(zip, 0, 2);
    buffer_free(&directory);
}

/* Under the pack lies only our manifest, for its aliases: listing all of assets/ would take most of
 * the time. */
static Content *open_bare_content(Diagnostics *diagnostics)
{
    static Buffer zip;
    if (zip.size == 0) {
        Buffer files = {0};
        buffer_append_text(&files, "pack.ini\n");
        read_whole_file(SOURCE_FOLDER "/assets/pack.ini", &files);
        build_zip((Reader){files.bytes, files.size}, &zip);
        buffer_free(&files);
    }
    Content *content = memory_alloc(1, sizeof *content);
    content->home = SOURCE_FOLDER;
    content_adopt_pack(content, pack_open_bytes("assets.zip", zip.bytes, zip.size, diagnostics),
                       diagnostics);
    return content;
}

Content *fuzz_open_mod(Reader files, Diagnostics *diagnostics)
{
    Content *content = memory_alloc(1, sizeof *content);
    content->home = SOURCE_FOLDER;
    bool opened = true;
    for (int32_t layer = 0; layer < 2 && opened; layer++) {
        Buffer zip = {0};
        build_zip(layer == LAYER_BUILT_IN ? (Reader){0} : files, &zip);
        Pack *pack = pack_open_bytes(layer == LAYER_BUILT_IN ? "assets.zip" : "fuzz.zip", zip.bytes,
                                     zip.size, diagnostics);
        if (pack != NULL) {
            pack->bytes = zip;
        } else {
            buffer_free(&zip);
        }
        opened = content_adopt_pack(content, pack, diagnostics);
    }
    if (!opened) {
        content_close(content);
        return NULL;
    }
    content_index_layers(content);
    return content;
}

static void fuzz_pack(const char *path, const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open_bytes(path, bytes, size, &diagnostics);
    if (pack != NULL) {
        Content *content = open_bare_content(&diagnostics);
        if (content_adopt_pack(content, pack, &diagnostics)) {
            content_index_layers(content);
            use_content(content, &diagnostics);
        }
        content_close(content);
    }
    fuzz_finish(&diagnostics);
}

void fuzz_wad(const uint8_t *bytes, size_t size)
{
    fuzz_pack("fuzz.wad", bytes, size);
}

void fuzz_zip(const uint8_t *bytes, size_t size)
{
    Buffer zip = {0};
    if (size >= 2 && memcmp(bytes, "PK", 2) == 0) {
        buffer_append(&zip, bytes, size);
    } else {
        build_zip((Reader){bytes, size}, &zip);
    }
    fuzz_pack("fuzz.zip", zip.bytes, zip.size);
    buffer_free(&zip);
}
