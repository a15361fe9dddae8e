/* The creatures of fire, flesh and bone that are about a man's size. */
#include "sound/recipe.h"

static const Throat stoker = {
    .size = 0.85f, .rough = 0.2f, .growl = 0.6f, .breath = 0.35f, .drive = 6, .chest = 0.35f};
static const Throat ravener = {
    .size = 1.4f, .rough = 0.22f, .growl = 0.9f, .breath = 0.25f, .drive = 6, .chest = 0.85f};
static const Throat lurker = {.size = 1.15f,
                              .rough = 0.3f,
                              .growl = 0.5f,
                              .breath = 0.7f,
                              .drive = 4,
                              .ring_hz = 31,
                              .chest = 0.3f};
static const Throat wisp = {
    .size = 0.58f, .rough = 0.11f, .growl = 0.35f, .breath = 0.3f, .drive = 4, .interval = 1.41f};
static const Throat bellows = {.size = 1.5f,
                               .rough = 0.1f,
                               .growl = 0.3f,
                               .breath = 0.55f,
                               .drive = 3,
                               .mask_hz = 170,
                               .interval = 1.06f,
                               .chest = 0.7f};
static const Throat censer = {.size = 1.12f,
                              .rough = 0.012f,
                              .growl = 0.3f,
                              .breath = 0.08f,
                              .drive = 1.5f,
                              .mask_hz = 260,
                              .interval = 1.5f,
                              .chest = 0.6f};
static const Throat harrier = {.size = 0.72f,
                               .rough = 0.25f,
                               .growl = 0.2f,
                               .breath = 0.45f,
                               .drive = 7,
                               .mask_hz = 1100,
                               .twang_hz = 2300};
static const Throat kindler = {.size = 0.9f,
                               .rough = 0.04f,
                               .breath = 0.85f,
                               .drive = 1.5f,
                               .interval = 1.19f,
                               .chest = 0.25f,
                               .twang_hz = 3400};

/* clang-format off */
const Recipe FIEND_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"stoker/see1", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.7,   0.06,  {170, 310, 150}, "kraaeehs", &stoker,
         .flutter_hz = 37},
        {BLAST,   0.4,   0,     0.7,   0.2,   {500, 2200, 500}},
        {CRACKLE, 0.3,   0,     0.7,   0.1,   {2700}, .flutter_hz = 55}}},
    {"stoker/see2", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.65,  0.05,  {260, 220, 130}, "sie-kaarh", &stoker,
         .flutter_hz = 31},
        {BLAST,   0.4,   0,     0.6,   0.2,   {1800, 400}},
        {CRACKLE, 0.3,   0,     0.65,  0.1,   {2700}, .flutter_hz = 55}}},
    {"stoker/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.28, 0.015,{300, 360, 200}, "keeh", &stoker, .flutter_hz = 40},
        {CRACKLE, 0.4,   0,     0.25,  0,     {2700}, .flutter_hz = 90}}},
    {"stoker/death1", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.75,  0.03,  {330, 380, 70}, "eeaaorh", &stoker, .flutter_hz = 28},
        {HISS,    0.25,  0.35,  0.6,   0.15,  {5500, 2800}},
        {CRACKLE, 0.3,   0.4,   0.5,   0.1,   {1500}, .flutter_hz = 50}}},
    {"stoker/death2", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.7,   0.03,  {280, 190, 60}, "ak-ar-ohh", &stoker,
         .flutter_hz = 19},
        {HISS,    0.25,  0.35,  0.55,  0.15,  {5000, 2400}},
        {THUMP,   0.7,   0.6,   0.18,  0,     {120, 50}}}},
    {"stoker/idle", MURMUR, 2, 0.4, {
        {VOICE,   1,     0,     0.6,   0.15,  {110, 140, 95}, "hkrrkh", &stoker, .flutter_hz = 24},
        {CRACKLE, 0.5,   0,     0.6,   0.15,  {2300}, .flutter_hz = 35}}},
    {"stoker/attack", CRY, 3, 0.3, {
        {HISS,    0.8,   0,     0.2,   0,     {4200, 1100}},
        {CRACKLE, 0.9,   0,     0.2,   0,     {2100}, .flutter_hz = 260},
        {THUMP,   0.7,   0,     0.12,  0,     {170, 70}},
        {VOICE,   0.5,   0.02,  0.25,  0.03,  {240, 180}, "kah", &stoker}}},
    {"ravener/see", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.9,   0.12,  {70, 135, 68}, "rroaaarh", &ravener,
         .flutter_hz = 27},
        {BLAST,   0.35,  0,     0.85,  0.2,   {260}},
        {BUBBLES, 0.2,   0.2,   0.6,   0.2,   {340}, .flutter_hz = 30}}},
    {"ravener/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.32, 0.015,{150, 205, 95}, "rauh", &ravener, .flutter_hz = 33},
        {THUMP,   0.4,   0,     0.1,   0,     {130, 60}}}},
    {"ravener/death", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.95,  0.04,  {160, 190, 40}, "aaoourrh", &ravener,
         .flutter_hz = 18},
        {BUBBLES, 0.35,  0.35,  0.6,   0.2,   {270}, .flutter_hz = 45},
        {THUMP,   1,     0.72,  0.25,  0,     {100, 40}}}},
    {"ravener/idle", MURMUR, 2, 0.3, {
        {VOICE,   1,     0,     0.65,  0.2,   {52, 66, 48}, "hrrurh", &ravener, .flutter_hz = 19},
        {HISS,    0.3,   0,     0.1,   0.05,  {1700}, .repeats = 1, .every_s = 0.14}}},
    {"ravener/attack", CRY, 3, 0.3, {
        {VOICE,   0.8,   0,     0.44,  0.2,   {85, 165}, "hrraa", &ravener, .flutter_hz = 30},
        {CRACKLE, 1,     0.43,  0.14,  0,     {1000}, .flutter_hz = 210},
        {CLANK,   0.6,   0.43,  0.05,  0,     {620}},
        {THUMP,   1.1,   0.43,  0.14,  0,     {190, 58}},
        {HISS,    0.45,  0,     0.1,   0,     {1500, 700}}}},
    {"lurker/see", CRY, 2, 0.8, {
        {VOICE,   1,     0,     0.9,   0.5,   {80, 170, 110}, "shhuuaas", &lurker,
         .flutter_hz = 14},
        {WHISTLE, 0.3,   0,     0.9,   0.5,   {500, 1500}},
        {CRACKLE, 0.35,  0,     0.6,   0.3,   {700}, .flutter_hz = 28},
        {HISS,    0.5,   0,     0.2,   0,     {2600, 900}}}},
    {"lurker/pain", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.3,   0.02,  {220, 270, 130}, "kies", &lurker},
        {BUBBLES, 0.3,   0,     0.2,   0,     {600}, .flutter_hz = 50}}},
    {"lurker/death", CRY, 2, 0.8, {
        {VOICE,   1,     0,     0.95,  0.05,  {230, 200, 45}, "siaaouhh", &lurker,
         .flutter_hz = 11},
        {WHISTLE, 0.35,  0.1,   0.9,   0.1,   {1800, 260}},
        {BUBBLES, 0.3,   0.5,   0.45,  0.1,   {360}, .flutter_hz = 40}}},
    {"lurker/idle", MURMUR, 1.5, 0.5, {
        {VOICE,   0.7,   0,     0.6,   0.3,   {70, 82, 60}, "hhuhs", &lurker},
        {CRACKLE, 1,     0.05,  0.5,   0.2,   {620}, .flutter_hz = 24}}},
    {"lurker/attack", CRY, 3, 0.4, {
        {VOICE,   0.8,   0,     0.44,  0.3,   {110, 210}, "shhea", &lurker},
        {CRACKLE, 1,     0.43,  0.12,  0,     {1500}, .flutter_hz = 220},
        {BUBBLES, 0.6,   0.44,  0.2,   0,     {480}, .flutter_hz = 80},
        {THUMP,   0.9,   0.43,  0.12,  0,     {210, 70}},
        {CRACKLE, 0.5,   0,     0.2,   0,     {620}, .flutter_hz = 60}}},
    {"wisp/attack", CRY, 2, 0.6, {
        {VOICE,   1,     0,     0.75,  0.07,  {520, 980, 700}, "hieeeah", &wisp, .vibrato = 0.03},
        {BLAST,   0.6,   0,     0.75,  0.12,  {600, 3500, 900}, .flutter_hz = 33},
        {CRACKLE, 0.25,  0,     0.7,   0.1,   {3400}, .flutter_hz = 70}}},
    {"wisp/pain", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.24,  0.01,  {800, 980, 620}, "eah", &wisp},
        {BLAST,   0.6,   0,     0.22,  0,     {2200, 500}, .flutter_hz = 33}}},
    {"wisp/death", CRY, 3, 0.6, {
        {VOICE,   0.8,   0,     0.45,  0.01,  {1150, 900, 260}, "ieaoh", &wisp},
        {BLAST,   1,     0.16,  0.5,   0,     {5000, 300}},
        {THUMP,   0.9,   0.16,  0.22,  0,     {170, 50}},
        {CRACKLE, 0.3,   0.2,   0.55,  0,     {3000}, .flutter_hz = 70}}},
    {"wisp/idle", MURMUR, 1.5, 0.6, {
        {VOICE,   0.45,   0,     0.6,   0.25,  {420, 640, 380}, "huuih", &wisp, .vibrato = 0.04},
        {BLAST,   0.8,   0,     0.6,   0.2,   {700, 1300, 500}, .flutter_hz = 14},
        {CRACKLE, 0.4,   0,     0.6,   0.1,   {3000}, .flutter_hz = 35}}},
    {"bellows/see", CRY, 2, 0.6, {
        {HISS,    0.5,   0,     0.42,  0.32,  {600, 1700}},
        {WHISTLE, 0.35,  0,     0.42,  0.32,  {1100, 1700}},
        {VOICE,   1,     0.38,  0.7,   0.07,  {78, 112, 60}, "hoooauh", &bellows, .flutter_hz = 16},
        {BUBBLES, 0.5,   0,     0.15,  0,     {300}, .flutter_hz = 70}}},
    {"bellows/pain", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.34,  0.02,  {135, 165, 85}, "huuoh", &bellows, .flutter_hz = 24},
        {WHISTLE, 0.45,  0,     0.34,  0.03,  {1900, 1200}}}},
    {"bellows/death", CRY, 3, 0.6, {
        {THUMP,   1,     0,     0.18,  0,     {220, 60}},
        {HISS,    0.8,   0,     0.12,  0,     {1600}},
        {VOICE,   0.9,   0.04,  1.05,  0.04,  {190, 120, 32}, "ouuurrh", &bellows,
         .flutter_hz = 21},
        {WHISTLE, 0.35,  0.05,  1,     0.05,  {2300, 500}},
        {BUBBLES, 0.6,   0.88,   0.5,   0.08,  {300}, .flutter_hz = 55},
        {THUMP,   0.8,   0.9,   0.22,  0,     {130, 50}}}},
    {"bellows/idle", MURMUR, 1.5, 0.4, {
        {WHISTLE, 0.6,   0,     0.35,  0.25,  {1000, 1450}},
        {HISS,    0.5,   0,     0.35,  0.25,  {900, 1400}},
        {VOICE,   1,     0.36,  0.42,  0.08,  {62, 70, 50}, "hhouh", &bellows, .flutter_hz = 13}}},
    {"bellows/attack", CRY, 3, 0.35, {
        {BUBBLES, 0.8,   0,     0.28,  0,     {340}, .flutter_hz = 90},
        {THUMP,   1,     0,     0.16,  0,     {160, 52}},
        {CRACKLE, 0.7,   0,     0.1,   0,     {900}, .flutter_hz = 160},
        {VOICE,   0.6,   0.06,  0.28,  0.05,  {140, 85}, "aoum", &bellows}}},
    {"censer/see", CRY, 1.5, 1, {
        {VOICE,   1,     0,     0.5,   0.08,  {110}, "moooa", &censer},
        {VOICE,   1,     0.45,  0.65,  0.06,  {117, 117, 104}, "maaaum", &censer},
        {BELL,    0.45,  0,     0.9,   0,     {659}},
        {CRACKLE, 0.25,  0,     0.7,   0.1,   {3400}, .flutter_hz = 26}}},
    {"censer/pain", CRY, 2, 0.6, {
        {VOICE,   1,     0,     0.34,  0.02,  {165, 175, 139}, "aaom", &censer},
        {CLANK,   0.5,   0,     0.28,  0,     {590}}}},
    {"censer/death", CRY, 2.5, 1, {
        {VOICE,   1,     0,     0.95,  0.04,  {165, 156, 62}, "aaeooum", &censer, .vibrato = 0.03},
        {BELL,    0.5,   0,     0.7,   0,     {622}},
        {BLAST,   1,     0.91,   0.45,  0,     {4000, 300}},
        {CRACKLE, 0.8,   0.91,   0.55,  0,     {1100}, .flutter_hz = 90},
        {THUMP,   1,     0.91,   0.25,  0,     {140, 45}}}},
    {"censer/idle", MURMUR, 1.2, 0.7, {
        {VOICE,   1,     0,     0.7,   0.15,  {98}, "mo-mi-mum", &censer},
        {CRACKLE, 0.3,   0,     0.55,  0.2,   {3400}, .flutter_hz = 20}}},
    {"harrier/see", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.7,   0.04,  {330, 540, 380}, "ki-ki-kiaaeh", &harrier,
         .flutter_hz = 46},
        {CRACKLE, 0.8,   0,     0.8,   0.1,   {1250}, .flutter_hz = 65}}},
    {"harrier/pain", CRY, 2, 0.3, {
        {VOICE,   1,     0,     0.22,  0.01,  {480, 580, 330}, "kek", &harrier},
        {CRACKLE, 0.7,   0,     0.25,  0,     {1250}, .flutter_hz = 110}}},
    {"harrier/death", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.55,  0.02,  {560, 620, 140}, "ieaakh", &harrier,
         .flutter_hz = 34},
        {CRACKLE, 0.9,   0.25,  0.8,   0.12,  {1400, 750}, .flutter_hz = 70},
        {CLANK,   0.3,   0.55,  0.08,  0,     {520}, .repeats = 2, .every_s = 0.14}}},
    {"harrier/idle", MURMUR, 1.5, 0.3, {
        {CRACKLE, 1,     0,     0.55,  0.15,  {1250}, .flutter_hz = 42},
        {VOICE,   0.5,   0.1,   0.35,  0.1,   {260, 300, 230}, "k-k-kh", &harrier}}},
    {"harrier/attack", ACTION, 2, 0.25, {
        {HISS,    1,     0,     0.28,  0.14,  {500, 3000, 800}},
        {CRACKLE, 0.5,   0,     0.25,  0.08,  {1300}, .flutter_hz = 80},
        {WHISTLE, 0.4,   0,     0.28,  0.14,  {900, 2100, 1000}}}},
    {"harrier/hit", LOUD, 4, 0.35, {
        {CRACKLE, 1,     0,     0.13,  0,     {1150}, .flutter_hz = 260},
        {THUMP,   1.2,   0,     0.2,   0,     {200, 55}},
        {BLAST,   0.9,   0,     0.14,  0,     {3500, 400}}}, .body_hz = 1500},
    {"kindler/see", CRY, 1.5, 1.1, {
        {VOICE,   1,     0,     1.05,  0.2,   {150, 190, 130}, "saa-kiresh-ah", &kindler},
        {WHISTLE, 0.3,   0,     1.1,   0.5,   {440, 660}},
        {BLAST,   0.3,   0,     1.1,   0.5,   {300, 1100, 300}, .flutter_hz = 13},
        {CRACKLE, 0.2,   0,     1,     0.3,   {2900}, .flutter_hz = 40}}},
    {"kindler/pain", CRY, 2, 0.6, {
        {VOICE,   1,     0,     0.34,  0.02,  {260, 310, 190}, "haiss", &kindler},
        {ZAP,     0.2,   0,     0.25,  0,     {700, 350}}}},
    {"kindler/death", CRY, 2, 1.1, {
        {VOICE,   1,     0,     1.2,   0.05,  {310, 400, 90}, "haaaiiouhss", &kindler},
        {WHISTLE, 0.5,   0,     1.1,   0.15,  {1300, 1700, 240}},
        {BLAST,   0.4,   0.3,   0.9,   0.2,   {2200, 200}, .flutter_hz = 14},
        {CRACKLE, 0.3,   0.5,   0.8,   0.2,   {2300}, .flutter_hz = 55}}},
    {"kindler/idle", MURMUR, 1.2, 0.7, {
        {VOICE,   1,     0,     0.8,   0.1,   {130, 145, 120}, "se-ku-sa-kis", &kindler},
        {CRACKLE, 0.2,   0,     0.7,   0.2,   {2900}, .flutter_hz = 24}}},
    {"kindler/attack", CRY, 2, 0.8, {
        {VOICE,   1,     0,     1.5,   0.6,   {130, 300}, "sa-ko-sa-ki-raaaa", &kindler,
         .held = true},
        {MOTOR,   0.3,   0,     1.5,   1.2,   {55, 165}, .tone_hz = 900, .held = true},
        {BLAST,   0.45,  0.2,   1.3,   1.1,   {300, 3200}, .flutter_hz = 18, .held = true},
        {HISS,    0.6,   0,     0.3,   0,     {3400, 900}},
        {ZAP,     0.35,  0,     0.35,  0,     {240, 620}}}},
    {0},
};
