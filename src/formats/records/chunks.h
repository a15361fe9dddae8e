/* What saves and demos are both made of: a header, then chunks that each carry a checksum. */
#pragma once

#include "cinderhold/base/paths.h"
#include "cinderhold/formats/save.h"

enum { MAGIC_BYTES = 8, UNPACKED_BYTES_MAX = 64 << 20 };

/* Four letters, as they lie in the file. */
#define TAG(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)

enum {
    TAG_FROM = TAG('F', 'R', 'O', 'M'),
    TAG_STAGE = TAG('S', 'T', 'A', 'G'),
    TAG_WORLD = TAG('W', 'R', 'L', 'D'),
    TAG_INFO = TAG('I', 'N', 'F', 'O'),
    TAG_LIVE = TAG('L', 'I', 'V', 'E'),
    TAG_TICS = TAG('T', 'I', 'C', 'S'),
    TAG_COMMANDS = TAG('C', 'M', 'D', 'S'),
    TAG_HASH = TAG('H', 'A', 'S', 'H'),
    TAG_END = TAG('E', 'N', 'D', ' '),
};

typedef struct {
    const char *magic;
    const char *noun; /* for messages */
    uint32_t format;
} FileType;

typedef struct {
    uint32_t tag;
    Reader body;
} Chunk;

typedef enum { CHUNK_WHOLE, CHUNK_NONE_LEFT, CHUNK_CUT, CHUNK_DAMAGED } ChunkResult;

/* chunks.c */
void header_write(Buffer *out, const FileType *type);
bool header_matches(const FileType *type, const void *bytes, size_t size);

/* Returns the format; 0, with an error, for another kind of file or a newer version. */
uint32_t header_read(Reader *file, const FileType *type, Place place, Diagnostics *diagnostics);

/* Append the body between these two. */
size_t chunk_begin(Buffer *out, uint32_t tag);
void chunk_end(Buffer *out, size_t start);

/* A chunk whose body is the unpacked size and then zlib data. */
void chunk_write_packed(Buffer *out, uint32_t tag, const Buffer *body);

/* Does not move past a chunk that is not whole. */
ChunkResult chunk_next(Reader *file, Chunk *chunk);

/* Says why a file that has no whole chunk at `offset` is refused. */
void chunk_report(ChunkResult result, size_t offset, const FileType *type, Place place,
                  Diagnostics *diagnostics);

bool chunk_unpack(Reader body, Buffer *out, Place place, Diagnostics *diagnostics);

/* Bytes and text with their length before them. */
void bytes_write(Buffer *out, Bytes bytes);
void string_write(Buffer *out, const char *text);
Bytes bytes_read(Reader *reader);
NEVER_NULL const char *string_read(Reader *reader, Arena *arena);

/* origin.c */
void origin_write_chunk(const Origin *origin, Buffer *out);
bool origin_read(Reader body, Origin *origin);
void level_write_without_paths(const Level *level, const Origin *origin, Buffer *out);

/* The files in a STAG chunk; the first is the map. */
typedef struct {
    TableSource *files;
    size_t count;
} StageFiles;

/* migrate.c: what a format 1 file tells of its origin. */
void migrate_origin(StageFiles stage, Origin *origin);

/* The bodies of the chunks that make a stage: a map with its tables and its origin. */
typedef struct {
    uint32_t format;
    Reader origin, files;
} StageChunks;

/* carried.c: the stage and the world. Each failure adds an error. A null origin stands for one of
 * the game's own maps, with no packs. */
bool stage_write_chunks(const World *world, const Origin *origin, Buffer *out,
                        Diagnostics *diagnostics);
bool stage_read_origin(StageChunks chunks, Origin *origin, Place place, Diagnostics *diagnostics);
bool stage_unpack(StageChunks chunks, Level **level, Tables **tables, Place place,
                  Diagnostics *diagnostics);
void world_write_chunk(const World *world, Buffer *out);
World *world_unpack(Reader body, const Level *level, const Tables *tables, Place place,
                    Diagnostics *diagnostics);
