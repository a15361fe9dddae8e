/* The player, and the foundry's guards, who shout through masks and radios. */
#include "sound/recipe.h"

static const Throat player = {
    .size = 1, .rough = 0.035f, .growl = 0.1f, .breath = 0.15f, .drive = 2, .chest = 0.55f};
static const Throat rifleman = {.size = 0.98f,
                                .rough = 0.08f,
                                .growl = 0.3f,
                                .breath = 0.25f,
                                .drive = 7,
                                .mask_hz = 620,
                                .chest = 0.4f};
static const Throat breacher = {.size = 1.16f,
                                .rough = 0.09f,
                                .growl = 0.5f,
                                .breath = 0.2f,
                                .drive = 5,
                                .mask_hz = 380,
                                .chest = 0.7f};
static const Throat riveter = {.size = 1.08f,
                               .rough = 0.06f,
                               .growl = 0.3f,
                               .breath = 0.12f,
                               .drive = 6,
                               .ring_hz = 58,
                               .mask_hz = 490,
                               .chest = 0.45f,
                               .twang_hz = 1500};
static const Throat warden = {
    .size = 0.9f, .rough = 0.025f, .breath = 0.08f, .drive = 8, .ring_hz = 140, .mask_hz = 880};
static const Throat gibbet = {.size = 0.95f,
                              .rough = 0.14f,
                              .growl = 0.2f,
                              .breath = 0.6f,
                              .drive = 2,
                              .chest = 0.3f,
                              .twang_hz = 2900};

/* clang-format off */
const Recipe GUARD_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"player/pain1", CRY, 1.5, 0.25, {
        {VOICE,   1,     0,     0.28,  0.02,  {150, 175, 110}, "aarh", &player},
        {THUMP,   0.6,   0,     0.09,  0,     {150, 65}}}},
    {"player/pain2", CRY, 1.5, 0.25, {
        {VOICE,   1,     0,     0.26,  0.02,  {165, 185, 115}, "uoah", &player},
        {THUMP,   0.6,   0,     0.09,  0,     {150, 65}}}},
    {"player/death", LOUD, 2, 0.6, {
        {VOICE,   1,     0,     1,     0.04,  {190, 270, 85}, "aaaaorhh", &player},
        {THUMP,   0.8,   1.1,   0.2,   0,     {120, 48}},
        {CLANK,   0.3,   1.13,  0.15,  0,     {340}}}},
    {"player/gib", LOUD, 4, 0.6, {
        {VOICE,   0.9,   0,     0.5,   0.02,  {260, 420, 200}, "eaak", &player, .flutter_hz = 33},
        {BUBBLES, 0.8,   0.15,  0.65,  0,     {520, 230}, .flutter_hz = 90},
        {CRACKLE, 0.7,   0.15,  0.3,   0,     {1100}, .flutter_hz = 140},
        {THUMP,   1,     0.15,  0.25,  0,     {140, 45}}}},
    {"player/refuse", MURMUR, 1.5, 0.2, {
        {VOICE,   1,     0,     0.18,  0.02,  {112, 118, 88}, "ummh", &player},
        {THUMP,   0.5,   0,     0.07,  0,     {130, 70}}}},
    {"player/land", MURMUR, 2.5, 0.2, {
        {THUMP,   1,     0,     0.12,  0,     {190, 60}},
        {BLAST,   0.8,   0,     0.08,  0,     {1100, 300}, .repeats = 1, .every_s = 0.04},
        {CRACKLE, 0.3,   0.01,  0.12,  0,     {2100}, .flutter_hz = 120},
        {CLANK,   0.2,   0.06,  0.07,  0,     {840}},
        {VOICE,   0.45,  0.03,  0.14,  0.015, {118, 90}, "uh", &player}}},
    {"body/gib", CRY, 4, 0.4, {
        {THUMP,   1,     0,     0.18,  0,     {150, 48}},
        {HISS,    0.9,   0,     0.25,  0,     {2200, 450}},
        {CRACKLE, 0.7,   0,     0.2,   0,     {1100}, .flutter_hz = 150},
        {BUBBLES, 0.6,   0.03,  0.6,   0,     {560, 240}, .flutter_hz = 70}}},
    {"body/raise", CRY, 3, 0.6, {
        {BUBBLES, 0.8,   0,     0.8,   0.55,  {200, 640}, .flutter_hz = 70},
        {CRACKLE, 0.6,   0.15,  0.65,  0.5,   {800, 1500}, .flutter_hz = 50},
        {WHISTLE, 0.5,   0,     0.85,  0.65,  {250, 1100}},
        {THUMP,   1,     0.7,   0.18,  0,     {130, 55}},
        {CRACKLE, 0.5,   0,     0.12,  0,     {700}, .flutter_hz = 120}}},
    {"gibbet/pain", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.35,  0.03,  {190, 240, 150}, "heeh", &gibbet},
        {CRACKLE, 0.5,   0,     0.4,   0,     {3100}, .flutter_hz = 55},
        {CLANK,   0.3,   0,     0.2,   0,     {760}}}},
    {"gibbet/death", CRY, 2, 0.6, {
        {VOICE,   1,     0,     0.8,   0.05,  {230, 260, 80}, "haaohh", &gibbet},
        {CLANK,   0.5,   0,     0.2,   0,     {880}, .repeats = 3, .every_s = 0.11},
        {THUMP,   1,     0.75,  0.2,   0,     {125, 48}},
        {CRACKLE, 0.5,   0.75,  0.3,   0,     {950}, .flutter_hz = 80}}},
    {"rifleman/see1", CRY, 2, 0.4, {
        {HISS,    0.3,   0,     0.05,  0,     {2800}},
        {VOICE,   1,     0.04,  0.42,  0.03,  {150, 205, 140}, "heeei", &rifleman},
        {HISS,    0.2,   0.46,  0.06,  0,     {3200}}}},
    {"rifleman/see2", CRY, 2, 0.4, {
        {HISS,    0.3,   0,     0.05,  0,     {2800}},
        {VOICE,   1,     0.04,  0.5,   0.03,  {160, 195, 125}, "-eer-aah", &rifleman},
        {HISS,    0.2,   0.54,  0.06,  0,     {3200}}}},
    {"rifleman/see3", CRY, 2, 0.4, {
        {HISS,    0.3,   0,     0.05,  0,     {2800}},
        {VOICE,   1,     0.04,  0.45,  0.03,  {140, 190, 170}, "soo-uk", &rifleman},
        {HISS,    0.2,   0.5,   0.06,  0,     {3200}}}},
    {"rifleman/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.25, 0.015,{195, 225, 140}, "aak", &rifleman},
        {CLANK,   0.2,   0,     0.06,  0,     {800}}}},
    {"rifleman/death1", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.65,  0.03,  {220, 280, 100}, "aaaorh", &rifleman},
        {THUMP,   0.7,   0.55,  0.15,  0,     {130, 55}},
        {CLANK,   0.25,  0.6,   0.12,  0,     {620}}}},
    {"rifleman/death2", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.55,  0.02,  {250, 210, 85}, "eeak-uh", &rifleman,
         .flutter_hz = 21},
        {THUMP,   0.7,   0.55,  0.15,  0,     {130, 55}},
        {CRACKLE, 0.3,   0.55,  0.2,   0,     {1800}, .flutter_hz = 50}}},
    {"rifleman/idle", MURMUR, 1.5, 0.3, {
        {HISS,    0.6,   0,     0.3,   0.18,  {1300, 1900}},
        {VOICE,   1,     0.32,  0.35,  0.08,  {115, 120, 95}, "hmrh", &rifleman}}},
    {"rifleman/attack", LOUD, 5, 0.6, {
        {HISS,    1.3,   0,     0.025,0,     {4200}},
        {BLAST,   1,     0,     0.18,  0,     {6500, 1100}},
        {THUMP,   0.8,   0,     0.11,  0,     {300, 90}},
        {BLAST,   0.14,  0.03,  0.45,  0,     {1800, 400}}}, .body_hz = 2300},
    {"breacher/see1", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.55,  0.04,  {95, 135, 90}, "hraaoh", &breacher},
        {CLANK,   0.35,  0.4,   0.07,  0,     {800}, .repeats = 1, .every_s = 0.12}}},
    {"breacher/see2", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.55,  0.04,  {110, 128, 82}, "moo-auu", &breacher},
        {CLANK,   0.35,  0.42,  0.07,  0,     {760}, .repeats = 1, .every_s = 0.12}}},
    {"breacher/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.28, 0.015,{130, 150, 90}, "uorh", &breacher},
        {CLANK,   0.25,  0,     0.08,  0,     {480}}}},
    {"breacher/death1", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.72,  0.03,  {150, 175, 58}, "oaaourh", &breacher,
         .flutter_hz = 26},
        {THUMP,   0.9,   0.6,   0.2,   0,     {115, 45}},
        {CLANK,   0.3,   0.63,  0.16,  0,     {330}}}},
    {"breacher/death2", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.55,  0.02,  {170, 130, 55}, "ark-ouh", &breacher},
        {BUBBLES, 0.3,   0.25,  0.4,   0.1,   {300}, .flutter_hz = 45},
        {THUMP,   0.9,   0.6,   0.2,   0,     {115, 45}}}},
    {"breacher/idle", MURMUR, 1.5, 0.3, {
        {VOICE,   1,     0,     0.6,   0.2,   {72, 84, 62}, "hhurrh", &breacher, .flutter_hz = 22},
        {CLANK,   0.2,   0,     0.04,  0,     {1200}}}},
    {"breacher/attack", LOUD, 6, 0.65, {
        {HISS,    1,     0,     0.03,  0,     {2700}},
        {BLAST,   1.2,   0,     0.36,  0,     {6000, 480}},
        {THUMP,   1.1,   0,     0.24,  0,     {170, 52}},
        {BLAST,   0.16,  0.04,  0.55,  0,     {900, 200}},
        {CLANK,   0.09,  0.42,  0.08,  0,     {700}, .repeats = 1, .every_s = 0.13}},
        .body_hz = 950},
    {"riveter/see1", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.55,  0.03,  {125, 160, 120}, "ha-ha-haa", &riveter},
        {MOTOR,   0.25,  0.1,   0.55,  0.4,   {60, 210}, .tone_hz = 2200}}},
    {"riveter/see2", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.5,   0.04,  {115, 165, 135}, "reeaa-i", &riveter},
        {HISS,    0.3,   0.35,  0.3,   0,     {5000}}}},
    {"riveter/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.26, 0.015,{160, 185, 115}, "eerk", &riveter},
        {HISS,    0.3,   0,     0.2,   0,     {5200}}}},
    {"riveter/death1", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.7,   0.03,  {180, 220, 75}, "aaeerrh", &riveter},
        {HISS,    0.25,  0.2,   0.65,  0.05,  {6000, 2000}},
        {CLANK,   0.4,   0.6,   0.16,  0,     {400}, .repeats = 1, .every_s = 0.12}}},
    {"riveter/death2", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.6,   0.03,  {200, 160, 65}, "oo-ok-uh", &riveter},
        {MOTOR,   0.25,  0,     0.8,   0.05,  {220, 35}, .tone_hz = 1800},
        {CRACKLE, 0.4,   0.5,   0.35,  0,     {2600}, .flutter_hz = 50}}},
    {"riveter/idle", MURMUR, 1.5, 0.3, {
        {VOICE,   1,     0,     0.45,  0.1,   {92, 104, 84}, "mre-rm", &riveter},
        {HISS,    0.4,   0.4,   0.22,  0,     {4600}}}},
    {"riveter/attack", LOUD, 5, 0.4, {
        {CLANK,   0.7,   0,     0.09,  0,     {540}},
        {BLAST,   1.1,   0,     0.14,  0,     {5500, 700}},
        {THUMP,   1.1,   0,     0.11,  0,     {220, 70}},
        {HISS,    0.22,  0.03,  0.2,   0,     {5600}}}, .body_hz = 1600},
    {"warden/see1", CRY, 2, 0.5, {
        {WHISTLE, 0.5,   0,     0.16,  0.02,  {2500, 2800}, .flutter_hz = 38, .held = true},
        {VOICE,   1,     0.16,  0.45,  0.02,  {175, 215, 165}, "haaor-k", &warden}}},
    {"warden/see2", CRY, 2, 0.5, {
        {HISS,    0.4,   0,     0.05,  0,     {2400}},
        {VOICE,   1,     0.04,  0.6,   0.02,  {190, 205, 140}, "si-re-meer", &warden}}},
    {"warden/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.24, 0.015,{230, 270, 170}, "iak", &warden},
        {CRACKLE, 0.4,   0,     0.15,  0,     {3200}, .flutter_hz = 160}}},
    {"warden/death1", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.6,   0.02,  {250, 320, 120}, "maaooh", &warden},
        {WHISTLE, 0.3,   0.35,  0.45,  0.1,   {2200, 3100}},
        {THUMP,   0.7,   0.55,  0.15,  0,     {130, 55}}}},
    {"warden/death2", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.55,  0.02,  {290, 240, 90}, "ai-a-ak", &warden},
        {CRACKLE, 0.4,   0.3,   0.5,   0.1,   {2800}, .flutter_hz = 220},
        {THUMP,   0.7,   0.55,  0.15,  0,     {130, 55}}}},
    {"warden/idle", MURMUR, 2, 0.3, {
        {VOICE,   1,     0.05,  0.45,  0.03,  {150, 165, 130}, "se-ko-ri", &warden,
         .tone_hz = 2500},
        {HISS,    0.4,   0,     0.06,  0,     {2600}, .repeats = 1, .every_s = 0.5}}},
    {"warden/attack", LOUD, 5, 0.5, {
        {HISS,    1.2,   0,     0.02,  0,     {3400}},
        {BLAST,   1.1,   0,     0.17,  0,     {7000, 850}},
        {THUMP,   1,     0,     0.13,  0,     {250, 75}},
        {CLANK,   0.25,  0.04,  0.06,  0,     {1250}},
        {BLAST,   0.12,  0.03,  0.4,   0,     {1300, 300}}}, .body_hz = 3300},
    {0},
};
