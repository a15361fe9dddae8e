/* The JSON that Aseprite exports beside a sheet, as a hash or as an array. */
#pragma once

#include <jansson.h>

#include "art/sheet.h"

/* Null if the file describes no sheet, with a warning if it seems meant to. Otherwise `*picture` is
 * the sheet's file, and the caller releases the result. */
json_t *aseprite_open(ArtLoader *loader, const Asset *asset, const PackEntry **picture);

/* Null after a warning about `path`, which is the JSON's. */
const Sheet *aseprite_cut(ArtLoader *loader, json_t *root, const char *path, ImageHeader picture,
                          const SpriteManifest *manifest);
