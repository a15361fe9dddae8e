#include "cinderhold/formats/save.h"

#include "chunks.h"

static const FileType SAVE = {"CINDSAVE", "saved game", SAVE_FORMAT};

static void write_info(const World *world, const SaveInfo *info, Buffer *out)
{
    const size_t start = chunk_begin(out, TAG_INFO);
    string_write(out, info->label);
    string_write(out, world->level->name);
    buffer_append_number(out, (uint64_t)info->saved_at, 8);
    buffer_append_number(out, (uint64_t)world->tic, 4);
    buffer_append_number(out, (uint64_t)world->setup.skill, 1);
    buffer_append_number(out, world->setup.mode, 1);
    buffer_append_number(out, (uint64_t)world->setup.player_count, 1);
    bytes_write(out, info->thumbnail);
    bytes_write(out, info->notes);
    chunk_end(out, start);
}

bool save_write(const World *world, const Origin *origin, const SaveInfo *info, Buffer *out,
                Diagnostics *diagnostics)
{
    header_write(out, &SAVE);
    write_info(world, info, out);
    if (!stage_write_chunks(world, origin, out, diagnostics)) {
        return false;
    }
    world_write_chunk(world, out);
    chunk_end(out, chunk_begin(out, TAG_END));
    return true;
}

bool save_recognise(const void *bytes, size_t size)
{
    return header_matches(&SAVE, bytes, size);
}

static Bytes keep_bytes(Reader *reader, Arena *arena)
{
    const Bytes bytes = bytes_read(reader);
    return (Bytes){arena_copy(arena, bytes.bytes, bytes.size, 1), bytes.size};
}

static bool read_info(Reader body, uint32_t format, SavedGame *game)
{
    SaveInfo *info = &game->info;
    info->label = string_read(&body, &game->arena);
    if (format == 1) {
        bytes_read(&body); /* the map's path, which the stage has too */
    }
    info->level_name = string_read(&body, &game->arena);
    info->saved_at = (int64_t)reader_number(&body, 8);
    info->tic = (int32_t)reader_number(&body, 4);
    info->skill = (int32_t)reader_number(&body, 1);
    info->mode = (GameMode)reader_number(&body, 1);
    info->player_count = (int32_t)reader_number(&body, 1);
    info->thumbnail = keep_bytes(&body, &game->arena);
    info->notes = keep_bytes(&body, &game->arena);
    return !body.failed && info->tic >= 0 && info->skill >= 1 && info->skill <= SKILL_COUNT &&
           info->mode < MODE_COUNT && info->player_count >= 1 && info->player_count <= PLAYERS_MAX;
}

/* Checks the whole file, and finds its stage and world. Chunks of other kinds are passed over. */
static bool survey(SavedGame *game, Reader file, StageChunks *stage, Reader *world, Place place,
                   Diagnostics *diagnostics)
{
    *game = (SavedGame){0};
    stage->format = header_read(&file, &SAVE, place, diagnostics);
    if (stage->format == 0) {
        return false;
    }
    Reader info = {0};
    Chunk chunk = {0};
    while (chunk.tag != TAG_END) {
        const ChunkResult result = chunk_next(&file, &chunk);
        if (result != CHUNK_WHOLE) {
            chunk_report(result, file.at, &SAVE, place, diagnostics);
            return false;
        }
        info = chunk.tag == TAG_INFO ? chunk.body : info;
        stage->origin = chunk.tag == TAG_FROM ? chunk.body : stage->origin;
        stage->files = chunk.tag == TAG_STAGE ? chunk.body : stage->files;
        *world = chunk.tag == TAG_WORLD ? chunk.body : *world;
    }
    if (file.at != file.size || !read_info(info, stage->format, game)) {
        chunk_report(CHUNK_DAMAGED, file.at, &SAVE, place, diagnostics);
        return false;
    }
    return stage_read_origin(*stage, &game->origin, place, diagnostics);
}

bool save_peek(SavedGame *game, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics)
{
    StageChunks stage = {0};
    Reader world = {0};
    return survey(game, (Reader){bytes, size}, &stage, &world, (Place){file}, diagnostics);
}

bool save_read(SavedGame *game, const char *file, const void *bytes, size_t size,
               Diagnostics *diagnostics)
{
    const Place place = {file};
    StageChunks stage = {0};
    Reader world = {0};
    if (survey(game, (Reader){bytes, size}, &stage, &world, place, diagnostics) &&
        stage_unpack(stage, &game->level, &game->tables, place, diagnostics)) {
        game->world = world_unpack(world, game->level, game->tables, place, diagnostics);
    }
    return game->world != NULL;
}

void saved_game_free(SavedGame *game)
{
    world_free(game->world);
    level_free(game->level);
    tables_free(game->tables);
    origin_free(&game->origin);
    arena_free(&game->arena);
    *game = (SavedGame){0};
}
