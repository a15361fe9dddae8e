#include "tiled_room.h"

#include <string.h>

Loaded *load_room(const char *tiles, const char *rest)
{
    put_text("a.tmx",
             arena_format(sandbox_arena(),
                          ROOM_MAP ROOM_SHEET("%s") ROOM_WALLS ROOM_ENDS "%s</map>", tiles, rest));
    return load_map("a.tmx", NULL);
}

Loaded *load_room_objects(const char *objects)
{
    return load_room("", arena_format(sandbox_arena(), "<objectgroup>%s</objectgroup>", objects));
}

void put_json(const char *path, const char *text)
{
    char *json = arena_string(sandbox_arena(), text);
    for (char *quote = strchr(json, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_text(path, json);
}

Loaded *load_json_room(const char *tileset, const char *objects)
{
    put_json("a.tmj",
             arena_format(
                 sandbox_arena(),
                 "{'width':9,'height':5,'tilewidth':64,'tileheight':64,'tilesets':[{%s'firstgid':1,"
                 "'image':'t.png','tilewidth':64,'tileheight':64,'columns':4}],'layers':[{'type':"
                 "'tilelayer','name':'walls','data':[" ROOM_CELLS
                 "]},{'type':'objectgroup','objects':[{"
                 "'type':'start','x':160,'y':160},{'type':'exit','x':544,'y':160}%s%s]}]}",
                 tileset, objects[0] != '\0' ? "," : "", objects));
    return load_map("a.tmj", NULL);
}

const char *room_layer(const char *attributes, const char *gids)
{
    size_t count = 0;
    for (const char *at = gids; *at != '\0'; at++) {
        count += *at == ',';
    }
    return arena_format(sandbox_arena(),
                        "<layer %s><data encoding='csv'>\n0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0,\n"
                        "0,0,%s%s\n0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,0\n</data></layer>\n",
                        attributes, gids, &"0,0,0,0,0,0,0,"[2 * count]);
}

const CellStyle *room_cell(const Loaded *loaded, int32_t x)
{
    assert_non_null(loaded->level);
    return level_cell(loaded->level, x, 2);
}
