/* The walking machines. */
#include "sound/recipe.h"

static const Throat arcwalker = {
    .size = 0.8f, .rough = 0.02f, .breath = 0.05f, .drive = 6, .ring_hz = 310, .mask_hz = 700};
static const Throat excavator = {.size = 1.5f,
                                 .rough = 0.05f,
                                 .growl = 0.6f,
                                 .breath = 0.15f,
                                 .drive = 8,
                                 .ring_hz = 47,
                                 .mask_hz = 150,
                                 .interval = 1.335f,
                                 .chest = 0.4f,
                                 .twang_hz = 2700};
static const Throat forgemaster = {.size = 2,
                                   .rough = 0.06f,
                                   .growl = 0.9f,
                                   .breath = 0.15f,
                                   .drive = 9,
                                   .ring_hz = 33,
                                   .mask_hz = 98,
                                   .interval = 1.5f,
                                   .chest = 0.6f,
                                   .twang_hz = 1300};

/* clang-format off */
const Recipe MACHINE_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"arcwalker/see", CRY, 2.5, 0.6, {
        {MOTOR,   0.7,   0,     0.8,   0.25,  {60, 240, 200}, .tone_hz = 3200, .flutter_hz = 50},
        {VOICE,   1,     0.15,  0.6,   0.05,  {180, 260, 200}, "i-oi-eei", &arcwalker},
        {CRACKLE, 0.6,   0,     0.8,   0.2,   {3900}, .flutter_hz = 150},
        {ZAP,     0.6,   0,     0.12,  0,     {1800, 600}}}},
    {"arcwalker/pain", CRY, 3, 0.35, {
        {ZAP,     0.8,   0,     0.28,  0,     {1300, 380}, .flutter_hz = 60},
        {CRACKLE, 0.9,   0,     0.3,   0,     {3700}, .flutter_hz = 220},
        {CLANK,   0.6,   0,     0.15,  0,     {520}}}},
    {"arcwalker/death", LOUD, 3, 0.7, {
        {VOICE,   0.8,   0,     0.9,   0.02,  {340, 260, 45}, "ie-e-a-o-u", &arcwalker},
        {CRACKLE, 0.7,   0,     1.1,   0.1,   {4200, 1800}, .flutter_hz = 130},
        {ZAP,     0.4,   0,     1,     0.05,  {1100, 50}, .flutter_hz = 17},
        {CLANK,   1,     0.8,   0.4,   0,     {170}},
        {BLAST,   0.8,   0.8,   0.4,   0,     {4000, 250}},
        {CLANK,   0.6,   1.35,  0.35,  0,     {240}},
        {THUMP,   0.6,   1.35,  0.2,   0,     {130, 50}}}},
    {"arcwalker/idle", MURMUR, 2, 0.3, {
        {MOTOR,   1,     0,     0.6,   0.2,   {100}, .tone_hz = 1700, .flutter_hz = 25},
        {CRACKLE, 0.7,   0,     0.55,  0.15,  {4000}, .flutter_hz = 55},
        {ZAP,     0.3,   0.25,  0.2,   0.05,  {700, 1000}}}, .body_hz = 1100},
    {"arcwalker/step", MURMUR, 2, 0.25, {
        {CLANK,   1,     0,     0.13,  0,     {430}},
        {THUMP,   0.7,   0,     0.09,  0,     {170, 75}},
        {MOTOR,   0.3,   0.06,  0.14,  0.06,  {260, 460}, .tone_hz = 2600}}},
    {"excavator/see", HEAVY, 3, 1.1, {
        {MOTOR,   0.7,   0,     1.45,  0.3,   {24, 72, 58}, .tone_hz = 1500, .flutter_hz = 17,
         .held = true},
        {VOICE,   1,     0.25,  1.15,  0.12,  {82, 110, 104}, "roaaaaor", &excavator},
        {WHISTLE, 0.35,  0.2,   1.2,   0.6,   {700, 2700, 2300}, .flutter_hz = 45},
        {CLANK,   0.8,   0,     0.5,   0,     {98}}}},
    {"excavator/pain", CRY, 3, 0.5, {
        {CLANK,   1,     0,     0.4,   0,     {185}},
        {VOICE,   0.8,   0,     0.4,   0.02,  {135, 155, 90}, "ear", &excavator, .flutter_hz = 31},
        {HISS,    0.3,   0.05,  0.35,  0,     {4500}}}},
    {"excavator/death", HEAVY, 5, 1.3, {
        {VOICE,   0.7,   0,     1.7,   0.04,  {145, 160, 26}, "eaaaoouu", &excavator,
         .flutter_hz = 12},
        {WHISTLE, 0.3,   0,     1.9,   0.1,   {2900, 220}},
        {BLAST,   1,     0,     0.7,   0,     {5000, 180}, .repeats = 2, .every_s = 0.62},
        {THUMP,   1.1,   0,     0.45,  0,     {120, 32}, .repeats = 2, .every_s = 0.62},
        {CLANK,   0.6,   1.5,   0.6,   0,     {84}, .repeats = 1, .every_s = 0.3},
        {CRACKLE, 0.2,   0.6,   1.7,   0.6,   {1600}, .flutter_hz = 45}}},
    {"excavator/idle", MURMUR, 2.5, 0.4, {
        {MOTOR,   1,     0,     0.75,  0.15,  {58, 70, 56}, .tone_hz = 1200, .flutter_hz = 11,
         .held = true},
        {CRACKLE, 0.5,   0,     0.7,   0.2,   {1300}, .flutter_hz = 22},
        {HISS,    0.25,  0.45,  0.3,   0,     {4200}}}, .body_hz = 400},
    {"excavator/attack", HEAVY, 7, 0.55, {
        {HISS,    1,     0,     0.025,0,     {2400}},
        {BLAST,   1.2,   0,     0.24,  0,     {5500, 420}},
        {THUMP,   1.5,   0,     0.2,   0,     {160, 45}},
        {CLANK,   0.45,  0,     0.14,  0,     {290}},
        {BLAST,   0.16,  0.03,  0.45,  0,     {800, 160}}}, .body_hz = 380},
    {"excavator/step", ACTION, 3, 0.45, {
        {CLANK,   1,     0,     0.3,   0,     {230}},
        {THUMP,   0.8,   0,     0.22,  0,     {130, 50}},
        {CRACKLE, 0.4,   0.02,  0.25,  0,     {1100}, .flutter_hz = 70},
        {MOTOR,   0.25,  0.1,   0.16,  0.08,  {120, 220}, .tone_hz = 1500}}},
    {"forgemaster/see", HEAVY, 4, 1.3, {
        {CLANK,   0.9,   0,     0.7,   0,     {220}, .repeats = 1, .every_s = 0.3},
        {VOICE,   1.1,   0.3,   1.4,   0.15,  {48, 74, 55}, "mooaaaaor", &forgemaster},
        {MOTOR,   0.45,  0.3,   1.4,   0.2,   {55}, .tone_hz = 1100, .held = true},
        {HISS,    0.22,  0.9,   0.9,   0.25,  {5200, 2500}}}},
    {"forgemaster/pain", CRY, 3, 0.6, {
        {VOICE,   1,     0,     0.48,  0.02,  {80, 98, 55}, "oarh", &forgemaster},
        {CLANK,   0.9,   0,     0.45,  0,     {128}}}},
    {"forgemaster/death", HEAVY, 5, 1.4, {
        {VOICE,   0.9,   0,     1.7,   0.05,  {92, 112, 22}, "aaaaoouurr", &forgemaster},
        {HISS,    0.25,  0.1,   1.9,   0.2,   {6000, 1200}, .flutter_hz = 9},
        {BLAST,   1,     0.35,  0.75,  0,     {5500, 150}, .repeats = 2, .every_s = 0.55},
        {THUMP,   1.3,   0.35,  0.55,  0,     {110, 28}, .repeats = 2, .every_s = 0.55},
        {BELL,    0.6,   1.6,   1.1,   0,     {82}},
        {CLANK,   0.6,   1.6,   0.5,   0,     {140}}}},
    {"forgemaster/idle", MURMUR, 2, 0.6, {
        {VOICE,   1,     0,     0.8,   0.3,   {37, 43, 34}, "huuorh", &forgemaster},
        {HISS,    0.35,  0,     0.3,   0.2,   {2400}},
        {CLANK,   0.3,   0.55,  0.2,   0,     {310}}}},
    {"forgemaster/step", CRY, 3, 0.5, {
        {CLANK,   1,     0,     0.35,  0,     {190}},
        {THUMP,   0.8,   0,     0.22,  0,     {130, 50}},
        {CRACKLE, 0.35,  0.03,  0.25,  0,     {2300}, .flutter_hz = 55},
        {HISS,    0.2,   0.12,  0.2,   0.04,  {4200}}}},
    {"forgemaster/stomp", LOUD, 5, 0.7, {
        {THUMP,   1.1,   0,     0.45,  0,     {120, 42}},
        {BLAST,   1,     0,     0.35,  0,     {2400, 200}},
        {CLANK,   0.7,   0,     0.4,   0,     {112}},
        {CRACKLE, 0.3,   0.05,  0.45,  0,     {750}, .flutter_hz = 65}}, .body_hz = 330},
    {0},
};
