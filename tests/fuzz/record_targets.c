#include "cinderhold/formats/demo.h"
#include "formats/records/chunks.h"
#include "support/shipped.h"
#include "targets.h"

static void append_brawl_stage(Buffer *out)
{
    static Buffer chunk;
    if (chunk.size == 0) {
        const World world = {.level = fuzz_brawl(), .tables = shipped_tables()};
        Diagnostics diagnostics = {0};
        stage_write_chunks(&world, NULL, &chunk, &diagnostics);
    }
    buffer_append(out, chunk.bytes, chunk.size);
}

/* To get past checksums and packing, the input is a file with neither: its header, then each
 * chunk's tag, size and plain body. An empty stage stands for the brawl. */
static Buffer seal(const uint8_t *bytes, size_t size)
{
    Reader input = {bytes, size};
    Buffer file = {0};
    const uint8_t *header = reader_take(&input, MAGIC_BYTES + 4);
    buffer_append(&file, header, header != NULL ? MAGIC_BYTES + 4 : 0);
    for (int32_t chunks = 0; chunks < 64; chunks++) {
        const uint32_t tag = (uint32_t)reader_number(&input, 4);
        const Bytes plain = bytes_read(&input);
        if (input.failed) {
            break;
        }
        Buffer body = {0};
        buffer_append(&body, plain.bytes, plain.size);
        if (tag == TAG_STAGE && plain.size == 0) {
            append_brawl_stage(&file);
        } else if (tag == TAG_STAGE || tag == TAG_WORLD) {
            chunk_write_packed(&file, tag, &body);
        } else {
            const size_t start = chunk_begin(&file, tag);
            buffer_append(&file, body.bytes, body.size);
            chunk_end(&file, start);
        }
        buffer_free(&body);
    }
    return file;
}

static void load_and_play(const uint8_t *bytes, size_t size)
{
    SavedGame game;
    Diagnostics diagnostics = {0};
    if (save_read(&game, "fuzz.sav", bytes, size, &diagnostics)) {
        fuzz_play(game.world, 40);
    }
    saved_game_free(&game);
    fuzz_finish(&diagnostics);
}

void fuzz_save(const uint8_t *bytes, size_t size)
{
    Buffer sealed = seal(bytes, size);
    load_and_play(bytes, size);
    load_and_play(sealed.bytes, sealed.size);
    buffer_free(&sealed);
}

static void replay(const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    Demo *demo = demo_open("fuzz.demo", bytes, size, &diagnostics);
    if (demo != NULL) {
        for (int32_t i = 0; i < 200 && demo_step(demo, &diagnostics) != DEMO_ENDED; i++) {
        }
        demo_seek(demo, demo_position(demo) / 2, &diagnostics);
    }
    demo_close(demo);
    fuzz_finish(&diagnostics);
}

void fuzz_demo(const uint8_t *bytes, size_t size)
{
    Buffer sealed = seal(bytes, size);
    replay(bytes, size);
    replay(sealed.bytes, sealed.size);
    buffer_free(&sealed);
}
