/* What an asset's bake function is given, and how it writes its files. */
#pragma once

#include "core/files.h"
#include "core/render.h"
#include "core/sheet.h"

#include <stddef.h>

/* Model units to one unit of the game's world. */
#define UNITS_PER_WORLD_UNIT 2.25f

typedef struct Bake Bake;

/* A list of assets ends with an entry of zeros. */
typedef struct {
    const char *name;
    void (*bake)(Bake *bake);
    const void *data; /* for a function that bakes several assets */
} Asset;

struct Bake {
    const Asset *asset;
    const char *root;   /* the output folder */
    const char *folder; /* the asset's group's, within the root */
    bool draft;
    const char *frames, *views; /* the only ones wanted; NULL for all */
    Sheet *sheet;               /* NULL if there is none */
    Model *model;
};

/* Five views are mirrored to make eight, so what is held in one hand needs all eight. */
typedef enum { ONE_VIEW = 1, FIVE_VIEWS = 5, EIGHT_VIEWS = 8 } Views;

/* The one model that the baker keeps, emptied. */
Model *bake_model(Bake *bake);

/* Whether the command line asks for a frame: 'A' and on. The calls below check it themselves. */
bool bake_wants(const Bake *bake, char frame);

/* Renders a frame of the asset's sprite, and writes its pictures and sprite.ini. */
void bake_frame(Bake *bake, const Model *model, Camera camera, char frame, Views views);

/* Trims and writes a frame of one view that was painted or retouched. Only the scale of `camera`
 * matters: its zoom or its screen_lines. */
void bake_painted_frame(Bake *bake, const Picture *picture, Camera camera, char frame);

/* The same for one of the five views. */
void bake_painted_view(Bake *bake, const Picture *picture, Camera camera, char frame, int view);

/* Renders one view for the caller to use and free. */
Picture bake_render(const Bake *bake, const Model *model, Camera camera);

/* Writes a picture, untrimmed, as NAME.png in the group's folder. NAME may hold folders. */
void bake_picture(Bake *bake, const Picture *picture, const char *name_format, ...)
    __attribute__((format(printf, 3, 4)));

/* Writes a picture under the asset's own name, and frees it. */
void bake_save(Bake *bake, Picture *picture);

/* The path of a file in the group's folder, to give to file_create(). */
void bake_path(const Bake *bake, char path[PATH_SIZE], const char *name_format, ...)
    __attribute__((format(printf, 3, 4)));
