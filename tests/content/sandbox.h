/* Each test gets an empty folder to make files in, and works from there. */
#pragma once

#include "cinderhold/content/art.h"
#include "support/faults.h"
#include "support/put.h"

#define sandbox_test(name) cmocka_unit_test_setup_teardown(name, sandbox_enter, sandbox_leave)
int sandbox_enter(void **state);
int sandbox_leave(void **state);

/* For paths and other text; emptied after each test. */
Arena *sandbox_arena(void);

/* A PNG of one colour. With `anchor`, it has a grAb chunk. */
void put_picture(const char *path, int32_t width, int32_t height, const int32_t *anchor);

/* A PNG. It frees the image. */
void put_image(const char *path, Image *image);

/* All of its frames. Any fault fails the test. */
Image read_image(const char *path);
void append_big_endian(Buffer *out, uint64_t value, int32_t size);

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} Lump;

void put_wad(const char *path, const Lump *lumps, size_t count);

/* Adds a file to a zip under that name. */
void put_in_zip(const char *zip, const char *name, const char *file);

/* A closed room with a start and an exit. `legend` and `things` add lines to those sections. */
void put_room(const char *path, const char *legend, const char *things);

/* A map as the game loads it. All is released by the next call, and after the test. */
typedef struct {
    Content *content;
    Tables *tables;
    Level *level;
    Art *art;
    MapFacts facts;
    Diagnostics faults;
} Loaded;

/* `pack` may be null. What fails is left null. */
NEVER_NULL Loaded *load_map(const char *map, const char *pack);
NEVER_NULL Loaded *load_map_with_art(const char *map, const char *pack);

/* An empty room, under the folder "pack". */
NEVER_NULL Loaded *load_with_pack(void);
NEVER_NULL const Sprite *sprite_of(const Loaded *loaded, const char *actor);

/* Warnings are allowed, and forgotten. */
void assert_no_errors(Loaded *loaded);
