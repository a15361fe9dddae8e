/* The crew of the deepest shaft, what came up with them, and what they throw. Each wind-up has a
 * sound that rises and is as long as it, so that an attack can be timed by ear. */
#include "sound/recipe.h"

static const Throat bulwark = {.size = 1.55f,
                               .rough = 0.08f,
                               .growl = 0.7f,
                               .breath = 0.15f,
                               .drive = 4,
                               .mask_hz = 210,
                               .interval = 0.75f,
                               .chest = 0.9f};
static const Throat vaulter = {
    .size = 0.62f, .rough = 0.35f, .breath = 0.55f, .drive = 6, .ring_hz = 87, .twang_hz = 3900};
static const Throat ladler = {.size = 1.25f,
                              .rough = 0.18f,
                              .growl = 0.5f,
                              .breath = 0.4f,
                              .drive = 3,
                              .mask_hz = 480,
                              .chest = 0.6f};
static const Throat marksman = {.size = 0.95f,
                                .rough = 0.02f,
                                .breath = 0.6f,
                                .drive = 2.5f,
                                .ring_hz = 190,
                                .mask_hz = 1500,
                                .chest = 0.2f};

/* clang-format off */
const Recipe DELVER_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"bulwark/see", CRY, 2, 0.6, {
        {VOICE,   1,     0,     0.85,  0.1,   {62, 98, 74}, "mmooaarm", &bulwark},
        {CRACKLE, 0.45,  0,     0.7,   0.2,   {420, 300}, .flutter_hz = 150},
        {BELL,    0.3,   0,     0.8,   0,     {147}}}},
    {"bulwark/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.32,  0.02,  {112, 130, 76}, "ouh", &bulwark},
        {CRACKLE, 0.35,  0.03,  0.25,  0,     {600}, .flutter_hz = 120}}},
    {"bulwark/death", CRY, 3, 0.6, {
        {VOICE,   1,     0,     0.75,  0.04,  {108, 118, 38}, "aaooumm", &bulwark},
        {CRACKLE, 0.4,   0.3,   0.5,   0.3,   {500, 280}, .flutter_hz = 160},
        {THUMP,   1.5,   0.8,   0.35,  0,     {115, 36}},
        {BLAST,   1,     0.8,   0.35,  0,     {1400, 180}},
        {BELL,    0.3,   0.8,   0.45,  0,     {110}}}},
    {"bulwark/idle", MURMUR, 2, 0.3, {
        {VOICE,   1,     0,     0.55,  0.2,   {55, 62, 52}, "mmoom", &bulwark},
        {CRACKLE, 0.7,   0.05,  0.5,   0.2,   {380}, .flutter_hz = 170}}},
    {"bulwark/attack", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.68,  0.5,   {64, 80, 132}, "hmmuoaa", &bulwark},
        {PIPES,   0.35,  0,     0.68,  0.55,  {147, 220}},
        {CLANK,   0.35,  0,     0.07,  0,     {760}, .repeats = 2, .every_s = 0.08}}},
    {"bulwark/slam", LOUD, 5, 0.6, {
        {THUMP,   1.4,   0,     0.32,  0,     {140, 38}},
        {BLAST,   1,     0,     0.3,   0,     {3200, 220}},
        {CLANK,   0.7,   0,     0.24,  0,     {230}},
        {CRACKLE, 0.3,   0.06,  0.4,   0,     {1100}, .flutter_hz = 70}}, .body_hz = 380},
    {"bulwark/block", ACTION, 3, 0.25, {
        {CLANK,   1,     0,     0.12,  0,     {1130}},
        {HISS,    0.9,   0,     0.04,  0,     {3600}},
        {WHISTLE, 0.35,  0.02,  0.2,   0,     {3800, 1700}}}},
    {"glare/burst", CRY, 3, 0.5, {
        {BLAST,   1,     0,     0.34,  0,     {4400, 420}},
        {BELL,    0.45,  0,     0.4,   0,     {294}},
        {THUMP,   0.9,   0,     0.2,   0,     {160, 50}},
        {CRACKLE, 0.35,  0.02,  0.35,  0,     {3400}, .flutter_hz = 90}}, .body_hz = 740},
    {"vaulter/see", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.6,   0.04,  {420, 690, 520}, "ki-ki-kiies", &vaulter,
         .flutter_hz = 46},
        {HISS,    0.5,   0,     0.09,  0.02,  {4300}, .flutter_hz = 120, .repeats = 3,
         .every_s = 0.14},
        {CRACKLE, 0.5,   0,     0.5,   0.05,  {900}, .flutter_hz = 60}}},
    {"vaulter/pain", CRY, 2, 0.25, {
        {VOICE,   1,     0,     0.22,  0.01,  {760, 900, 480}, "kiik", &vaulter, .flutter_hz = 55},
        {CRACKLE, 0.7,   0,     0.12,  0,     {1300}, .flutter_hz = 240}}},
    {"vaulter/death", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.65,  0.02,  {820, 640, 150}, "kiieea-k-k", &vaulter,
         .flutter_hz = 26},
        {STRING,  0.6,   0.3,   0.4,   0,     {98}, .vibrato = 0.06},
        {CRACKLE, 0.6,   0.4,   0.4,   0,     {1100}, .flutter_hz = 80},
        {THUMP,   0.7,   0.55,  0.14,  0,     {150, 60}}}},
    {"vaulter/idle", MURMUR, 2, 0.25, {
        {HISS,    1,     0,     0.1,   0.03,  {3500, 4400}, .flutter_hz = 95, .repeats = 2,
         .every_s = 0.17},
        {CRACKLE, 0.6,   0,     0.45,  0.1,   {800}, .flutter_hz = 22}}},
    {"vaulter/crouch", CRY, 2, 0.2, {
        {CLANK,   0.7,   0,     0.035, 0,     {1500}, .repeats = 8, .every_s = 0.06},
        {MOTOR,   0.8,   0,     0.56,  0.45,  {70, 190}, .flutter_hz = 52, .tone_hz = 2600},
        {HISS,    0.5,   0,     0.56,  0.45,  {1800, 4600}, .flutter_hz = 52}}},
    {"vaulter/leap", CRY, 3, 0.3, {
        {THUMP,   1,     0,     0.16,  0,     {80, 260}},
        {ZAP,     0.6,   0,     0.3,   0,     {130, 330}, .flutter_hz = 24},
        {MOTOR,   0.5,   0.03,  0.42,  0.06,  {200, 150}, .flutter_hz = 60, .tone_hz = 3000},
        {HISS,    0.6,   0,     0.25,  0,     {1200, 3400}}}},
    {"vaulter/land", ACTION, 3, 0.3, {
        {THUMP,   1,     0,     0.14,  0,     {170, 60}},
        {CLANK,   0.6,   0,     0.1,   0,     {680}, .repeats = 1, .every_s = 0.05},
        {CRACKLE, 0.4,   0,     0.2,   0,     {1600}, .flutter_hz = 110}}},
    {"vaulter/attack", CRY, 2, 0.2, {
        {VOICE,   1,     0,     0.38,  0.25,  {380, 720}, "hkieee", &vaulter, .flutter_hz = 46},
        {HISS,    0.6,   0.3,   0.14,  0.08,  {1400, 4200}}}},
    {"vaulter/hit", LOUD, 4, 0.2, {
        {HISS,    1,     0,     0.12,  0,     {3400, 900}},
        {THUMP,   1,     0,     0.12,  0,     {200, 70}},
        {CLANK,   0.4,   0,     0.08,  0,     {1240}}}},
    {"ladler/see", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.8,   0.04,  {128, 112, 82}, "ho-ho-hoorh", &ladler,
         .flutter_hz = 13},
        {BUBBLES, 0.45,  0,     0.8,   0.2,   {240, 380}, .flutter_hz = 34},
        {CLANK,   0.2,   0.05,  0.06,  0,     {2100}, .repeats = 2, .every_s = 0.22}}},
    {"ladler/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.28,  0.015, {170, 200, 110}, "uoh", &ladler},
        {CRACKLE, 0.5,   0,     0.2,   0,     {3600}, .flutter_hz = 90},
        {HISS,    0.25,  0.08,  0.25,  0.04,  {5200}}}},
    {"ladler/death", CRY, 3, 0.5, {
        {VOICE,   1,     0,     0.7,   0.03,  {180, 195, 52}, "ooaaurrh", &ladler, .flutter_hz = 16},
        {BLAST,   1.1,   0.34,  0.45,  0,     {3600, 280}},
        {CRACKLE, 0.6,   0.34,  0.55,  0,     {3800, 2400}, .flutter_hz = 110},
        {BUBBLES, 0.4,   0.5,   0.5,   0.1,   {300}, .flutter_hz = 45},
        {THUMP,   1,     0.34,  0.25,  0,     {130, 44}}}},
    {"ladler/idle", MURMUR, 2, 0.3, {
        {VOICE,   1,     0,     0.55,  0.15,  {88, 104, 78}, "hum-oom", &ladler},
        {BUBBLES, 0.8,   0,     0.55,  0.1,   {210}, .flutter_hz = 16}}},
    {"ladler/attack", CRY, 2, 0.3, {
        {BUBBLES, 0.8,   0,     0.75,  0.5,   {200, 700}, .flutter_hz = 70},
        {BLAST,   0.8,   0,     0.78,  0.62,  {260, 2000}, .flutter_hz = 27},
        {VOICE,   1,     0.3,   0.48,  0.3,   {96, 158}, "hueeo", &ladler},
        {CLANK,   0.45,  0,     0.18,  0,     {340}}}},
    {"ladler/swing", CRY, 2, 0.2, {
        {VOICE,   1,     0,     0.5,   0.3,   {104, 165}, "hruaa", &ladler},
        {BLAST,   0.7,   0.25,  0.3,   0.22,  {400, 2400}},
        {CLANK,   0.45,  0,     0.12,  0,     {410}}}},
    {"slag_gob/launch", CRY, 3, 0.3, {
        {BUBBLES, 0.9,   0,     0.2,   0,     {260, 520}, .flutter_hz = 110},
        {THUMP,   0.9,   0,     0.14,  0,     {75, 190}},
        {WHISTLE, 0.55,  0.08,  0.7,   0.25,  {900, 1700, 800}},
        {BLAST,   0.7,   0,     0.35,  0.04,  {1900, 400}}}},
    {"slag_gob/burst", LOUD, 4, 0.4, {
        {THUMP,   1.1,   0,     0.2,   0,     {150, 46}},
        {BLAST,   1,     0,     0.24,  0,     {2800, 380}},
        {BUBBLES, 0.6,   0,     0.6,   0,     {520, 240}, .flutter_hz = 70},
        {HISS,    0.25,  0.06,  0.75,  0.08,  {5600, 3600}}}, .body_hz = 520},
    {"marksman/see", CRY, 2, 0.6, {
        {CLANK,   0.4,   0,     0.03,  0,     {2600}, .repeats = 2, .every_s = 0.05},
        {VOICE,   1,     0.12,  0.6,   0.06,  {150, 172, 118}, "ai-sii-iuu", &marksman}}},
    {"marksman/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.22,  0.01,  {260, 310, 190}, "iks", &marksman},
        {BELL,    0.3,   0,     0.14,  0,     {2350}}}},
    {"marksman/death", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.6,   0.02,  {270, 230, 70}, "aiieeoh", &marksman},
        {CRACKLE, 0.7,   0,     0.35,  0,     {5200, 3400}, .flutter_hz = 130},
        {ZAP,     0.3,   0,     0.5,   0,     {1500, 120}},
        {CLANK,   0.5,   0.5,   0.1,   0,     {880}, .repeats = 2, .every_s = 0.09}}},
    {"marksman/idle", MURMUR, 2, 0.3, {
        {CLANK,   0.8,   0,     0.03,  0,     {2200}, .repeats = 4, .every_s = 0.09},
        {VOICE,   1,     0.15,  0.35,  0.08,  {132, 122}, "sik-se", &marksman}}},
    {"marksman/aim", CRY, 2, 0.2, {
        {CLANK,   0.8,   0,     0.06,  0,     {1700}, .repeats = 1, .every_s = 0.07},
        {ZAP,     0.6,   0.05,  0.85,  0.6,   {280, 1150}, .flutter_hz = 17, .held = true},
        {WHISTLE, 0.5,   0.05,  0.85,  0.7,   {900, 2900}, .held = true}}},
    {"marksman/lock", CRY, 2, 0.3, {
        {CLANK,   1,     0,     0.07,  0,     {1250}},
        {BELL,    0.8,   0,     0.36,  0,     {1568}}}},
    {"marksman/attack", LOUD, 5, 0.9, {
        {HISS,    1.3,   0,     0.03,  0,     {4200}},
        {BLAST,   1.2,   0,     0.26,  0,     {8000, 500}},
        {THUMP,   1.2,   0,     0.2,   0,     {230, 48}},
        {ZAP,     0.45,  0,     0.24,  0,     {3000, 300}},
        {BLAST,   0.2,   0.2,   0.35,  0,     {1800, 300}}}, .body_hz = 2400},
    {0},
};
