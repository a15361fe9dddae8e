/* A Tiled map to try things in: a room of 9 by 5 cells of 64 pixels, with a start and an exit. */
#pragma once

#include "sandbox.h"

#define ROOM_MAP "<map width='9' height='5' tilewidth='64' tileheight='64'>\n"
#define ROOM_SHEET(inside)                                                                         \
    "<tileset firstgid='1' tilewidth='64' tileheight='64' columns='4'><image "                     \
    "source='t.png'/>" inside "</tileset>\n"
#define ROOM_CELLS                                                                                 \
    "1,1,1,1,1,1,1,1,1,\n1,0,0,0,0,0,0,0,1,\n1,0,0,0,0,0,0,0,1,\n1,0,0,0,0,0,0,0,1,\n"             \
    "1,1,1,1,1,1,1,1,1"
#define ROOM_WALLS "<layer name='walls'><data encoding='csv'>\n" ROOM_CELLS "\n</data></layer>\n"
#define ROOM_ENDS                                                                                  \
    "<objectgroup><object type='start' x='96' y='160'/><object type='exit' x='544' y='160'/>"      \
    "</objectgroup>\n"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define TYPED(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

/* As a.tmx. `tiles` go in its tileset, and `rest` after its layers, from line 11. */
Loaded *load_room(const char *tiles, const char *rest);
Loaded *load_room_objects(const char *objects);

/* As a.tmj. `tileset` is members with a comma after each, and `objects` a list without brackets.
 * Single quotes stand for double ones. */
Loaded *load_json_room(const char *tileset, const char *objects);
void put_json(const char *path, const char *text);

/* A layer whose only tiles are the given ones, from cell 2,2. Each is followed by a comma. */
const char *room_layer(const char *attributes, const char *gids);

/* The cell at x,2. */
const CellStyle *room_cell(const Loaded *loaded, int32_t x);
