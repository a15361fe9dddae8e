/* The input is a mod. It changes a small game, as reading the shipped tables would take most of
 * each run. */
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/table_reader.h"
#include "targets.h"

static const char GAME[] = "[actor player]\nplayer = 1\nflags = solid shootable\nhealth = 100\n"
                           "[ammo bullets]\nstarting = 50\n"
                           "[weapon pistol]\nammo = bullets\nstarting = yes\n"
                           "READY A forever - -\nFIRE B 4 shoot damage=d9 flash=FLASH RELEASE\n"
                           "RELEASE A 2 - READY\nFLASH A 2 - remove\n"
                           "[actor missile]\nflags = projectile\nspeed = 12\ndamage = 9\n"
                           "IDLE A 2 - IDLE\nDEATH B 4 blast remove\n"
                           "[actor barrel]\nflags = solid shootable\nhealth = 9\n"
                           "IDLE A 9 - IDLE\nDEATH B 4 blast remove\n"
                           "[actor stoker]\nnumber = 4001\nhealth = 30\npain_chance = 99\n"
                           "IDLE A 4 look IDLE\nCHASE AB 2 chase CHASE\n"
                           "WINDUP C 4 face_target STRIKE\n"
                           "STRIKE D 4 missile actor=missile RECOVER\nRECOVER A 4 - CHASE\n"
                           "PAIN E 4 - CHASE\nDEATH F 4 unblock CORPSE\nCORPSE G forever - -\n"
                           "[actor boulder]\ninherits = missile\ngravity = 0.5\n"
                           "[game]\nyielding = boulder\n";

static const char YARD[] = "[map]\nformat = 2\nheight = 256\n"
                           "[legend]\n~ = floor damage=5 floor_z=-16\nb = wall health=20\n"
                           "[grid]\n#########\n#.......#\n#.......#\n#../b...#\n#.....~~#\n"
                           "#.......#\n#########\n"
                           "[floors]\n.\n.....126\n.....126\n"
                           "[triggers]\nevery flood: shake 1\n"
                           "[things]\nplayer 1.5 3.5\n";

enum { PLACED_MAX = 14, PER_ROW = 7 };

/* The newest actors stand along two sides of the yard. */
static Level *yard_for(const Tables *tables, Diagnostics *diagnostics)
{
    Buffer map = {0};
    buffer_append_text(&map, YARD);
    for (int32_t i = 0; i < int_min(tables->actor_count - 1, PLACED_MAX); i++) {
        buffer_format(&map, "\"%s\" %d.5 %d.5 180\n",
                      tables->actors[tables->actor_count - 1 - i].name, 1 + i % PER_ROW,
                      i < PER_ROW ? 1 : 5);
    }
    Level *level = cmap_read("yard.cmap", map.bytes, map.size, diagnostics);
    buffer_free(&map);
    return level;
}

bool fuzz_try_tables(const uint8_t *bytes, size_t size)
{
    const TableSource sources[] = {{"game.ini", (const uint8_t *)GAME, sizeof GAME - 1},
                                   {"mod.ini", bytes, size}};
    Diagnostics diagnostics = {0};
    Tables *tables = tables_read(sources, COUNT_OF(sources), &diagnostics);
    Level *level = tables != NULL ? yard_for(tables, &diagnostics) : NULL;
    const bool played = level != NULL;
    if (played) {
        fuzz_play_level(level, tables, 100, size);
    }
    level_free(level);
    tables_free(tables);
    fuzz_finish(&diagnostics);
    return played;
}

void fuzz_tables(const uint8_t *bytes, size_t size)
{
    fuzz_try_tables(bytes, size);
}
