/* Each asset is one of the scores in scores/. */
#include "catalogue.h"
#include "music/ogg.h"

#include <stdlib.h>

static void bake_piece(Bake *bake)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.score", SCORES_FOLDER, bake->asset->name);
    Score *score = score_load(path);
    Stereo music = mix_score(score);
    bake_path(bake, path, "%s.ogg", bake->asset->name);
    ogg_write(music, path);
    signal_free(music.sides[0]);
    signal_free(music.sides[1]);
    free(score);
}

const Asset MUSIC_ASSETS[] = {
    {"title", bake_piece},        {"works", bake_piece},
    {"ossuary", bake_piece},      {"furnace", bake_piece},
    {"galleries", bake_piece},    {"cavern", bake_piece},
    {"siege", bake_piece},        {"boss", bake_piece},
    {"intermission", bake_piece}, {0},
};

const Asset EXAMPLE_MUSIC_ASSETS[] = {{"tide", bake_piece}, {0}};
