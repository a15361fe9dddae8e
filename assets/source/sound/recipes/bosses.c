/* The colossus, and what the campaign's other bosses add to their kinds. Each wind-up has a sound
 * of its own, which lasts until the blow. */
#include "sound/recipe.h"

static const Throat colossus = {.size = 2.5f,
                                .rough = 0.12f,
                                .growl = 1,
                                .breath = 0.3f,
                                .drive = 8,
                                .interval = 1.498f,
                                .chest = 0.9f,
                                .twang_hz = 1250};

/* clang-format off */
const Recipe BOSS_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"colossus/see", HEAVY, 3, 1.2, {
        {VOICE,   1,     0.1,   1.7,   0.3,   {38, 66, 42}, "mrroaaaorh", &colossus,
         .flutter_hz = 17},
        {CLANK,   0.5,   0,     0.3,   0,     {310}, .repeats = 4, .every_s = 0.13},
        {BLAST,   0.5,   0,     1.8,   0.5,   {150, 420, 120}, .flutter_hz = 8},
        {THUMP,   1,     0,     0.4,   0,     {80, 30}}}},
    {"colossus/break", HEAVY, 4, 1.1, {
        {CLANK,   1,     0,     0.7,   0,     {138}},
        {BLAST,   1,     0,     0.5,   0,     {5200, 200}},
        {CLANK,   0.45,  0.2,   0.2,   0,     {470, 380}, .repeats = 5, .every_s = 0.11},
        {VOICE,   1,     0.15,  1.35,  0.1,   {70, 104, 52}, "eaaaaorh", &colossus,
         .flutter_hz = 12},
        {THUMP,   1.1,   0,     0.4,   0,     {100, 32}}}},
    {"colossus/inhale", LOUD, 2, 0.3, {
        {HISS,    0.7,   0,     0.9,   0.8,   {320, 2400}},
        {VOICE,   0.8,   0,     0.9,   0.7,   {36, 70}, "hhuuoa", &colossus},
        {CRACKLE, 0.4,   0.2,   0.7,   0.6,   {700, 1500}, .flutter_hz = 90}}},
    {"colossus/spit", HEAVY, 4, 0.5, {
        {BLAST,   1,     0,     0.5,   0,     {3200, 260}, .flutter_hz = 31},
        {VOICE,   0.8,   0,     0.35,  0.02,  {84, 50}, "kaah", &colossus},
        {THUMP,   1,     0,     0.3,   0,     {120, 38}}}},
    {"colossus/heave", LOUD, 2.5, 0.4, {
        {CLANK,   0.6,   0,     0.18,  0,     {340, 420}, .repeats = 6, .every_s = 0.1},
        {VOICE,   1,     0,     0.85,  0.5,   {40, 58}, "mmurrr", &colossus, .flutter_hz = 21},
        {CRACKLE, 0.4,   0,     0.8,   0.4,   {520}, .flutter_hz = 60}}},
    {"colossus/smite", GUN, 5, 0.8, {
        {THUMP,   1.4,   0,     0.55,  0,     {105, 28}},
        {BLAST,   1.1,   0,     0.6,   0,     {3000, 130}},
        {CLANK,   0.4,   0.03,  0.3,   0,     {290}},
        {BUBBLES, 0.4,   0.1,   0.6,   0.1,   {240}, .flutter_hz = 70}}, .body_hz = 210},
    {"colossus/swell", HEAVY, 2.5, 0.4, {
        {THUMP,   1.2,   0,     0.2,   0,     {110, 44}, .repeats = 6, .every_s = 0.24},
        {ZAP,     0.5,   0,     1.7,   1.5,   {90, 620}, .flutter_hz = 19},
        {WHISTLE, 0.35,  0,     1.7,   1.5,   {500, 2600}}}},
    {"colossus/death", HEAVY, 4, 1.4, {
        {VOICE,   1,     0,     2.6,   0.1,   {88, 122, 22}, "eaaaaaoouurrh", &colossus,
         .flutter_hz = 7},
        {THUMP,   1.2,   0,     0.3,   0,     {95, 32}, .repeats = 3, .every_s = 0.55},
        {WHISTLE, 0.3,   0,     2.1,   1.8,   {600, 3000}},
        {CRACKLE, 0.35,  0.8,   1.9,   0.9,   {900, 320}, .flutter_hz = 90},
        {BELL,    0.4,   0,     2.4,   0,     {73}}}},
    {"fissure/open", CRY, 2, 0.2, {
        {CRACKLE, 1,     0,     0.7,   0.1,   {500, 1300}, .flutter_hz = 110},
        {HISS,    0.5,   0,     0.75,  0.65,  {900, 4200}}}},
    {"fissure/burst", LOUD, 4, 0.4, {
        {BLAST,   1,     0,     0.5,   0,     {3800, 300}},
        {THUMP,   1,     0,     0.25,  0,     {130, 42}},
        {BUBBLES, 0.4,   0.05,  0.45,  0.05,  {300}, .flutter_hz = 80}}},
    {0},
};
