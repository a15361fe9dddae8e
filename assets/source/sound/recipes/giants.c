/* The giants of bone, basalt and slag, and the thing under them all. */
#include "sound/recipe.h"

static const Throat sexton = {.size = 1.45f,
                              .rough = 0.08f,
                              .growl = 0.5f,
                              .breath = 0.35f,
                              .drive = 4,
                              .mask_hz = 210,
                              .interval = 1.19f,
                              .chest = 0.55f,
                              .twang_hz = 820};
static const Throat slaglord = {
    .size = 1.95f, .rough = 0.18f, .growl = 1, .breath = 0.2f, .drive = 7, .chest = 0.85f};
static const Throat smelter = {.size = 1.6f,
                               .rough = 0.12f,
                               .growl = 0.6f,
                               .breath = 0.15f,
                               .drive = 5,
                               .mask_hz = 125,
                               .chest = 0.4f,
                               .twang_hz = 1650};
static const Throat old_heart = {.size = 2.2f,
                                 .rough = 0.05f,
                                 .growl = 0.8f,
                                 .breath = 0.25f,
                                 .drive = 4,
                                 .ring_hz = 23,
                                 .interval = 1.414f,
                                 .chest = 0.7f,
                                 .twang_hz = 2100};

/* clang-format off */
const Recipe GIANT_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"sexton/see", LOUD, 2, 0.9, {
        {VOICE,   1,     0,     1.05,  0.12,  {85, 128, 78}, "hooaaoum", &sexton},
        {CRACKLE, 0.5,   0,     1,     0.2,   {720}, .flutter_hz = 40},
        {BELL,    0.35,  0,     1,     0,     {196}}}},
    {"sexton/pain", CRY, 2, 0.5, {
        {VOICE,   1,     0,     0.36,  0.02,  {135, 160, 92}, "oah", &sexton},
        {CRACKLE, 0.7,   0,     0.25,  0,     {800}, .flutter_hz = 100}}},
    {"sexton/death", LOUD, 2, 0.8, {
        {VOICE,   1,     0,     1.05,  0.05,  {145, 165, 44}, "aaooouhh", &sexton},
        {CRACKLE, 0.8,   0.5,   0.9,   0.25,  {950, 520}, .flutter_hz = 70},
        {THUMP,   1,     0.85,  0.3,   0,     {105, 38}}}},
    {"sexton/idle", MURMUR, 1.5, 0.6, {
        {VOICE,   1,     0,     0.7,   0.25,  {62, 72, 56}, "huuom", &sexton},
        {CRACKLE, 0.5,   0,     0.6,   0.2,   {620}, .flutter_hz = 18}}},
    {"sexton/attack", CRY, 3, 0.4, {
        {HISS,    0.7,   0,     0.22,  0,     {2200, 400}},
        {CRACKLE, 1,     0,     0.28,  0,     {850}, .flutter_hz = 190},
        {THUMP,   1,     0,     0.2,   0,     {150, 48}},
        {BELL,    0.3,   0,     0.4,   0,     {196}}}},
    {"slaglord/see", HEAVY, 3, 1, {
        {VOICE,   1,     0,     1.3,   0.15,  {52, 98, 50}, "rroaaaorh", &slaglord,
         .flutter_hz = 22},
        {BLAST,   0.5,   0,     1.3,   0.25,  {180}, .flutter_hz = 9},
        {CRACKLE, 0.4,   0,     1.2,   0.3,   {480}, .flutter_hz = 70},
        {THUMP,   0.8,   0,     0.4,   0,     {85, 34}}}},
    {"slaglord/pain", CRY, 3, 0.5, {
        {VOICE,   1,     0,     0.42,  0.02,  {92, 115, 62}, "rorh", &slaglord, .flutter_hz = 26},
        {CRACKLE, 0.6,   0,     0.3,   0,     {600}, .flutter_hz = 120}}},
    {"slaglord/death", HEAVY, 3, 1, {
        {VOICE,   1,     0,     1.25,  0.05,  {105, 120, 30}, "aaaoourrh", &slaglord,
         .flutter_hz = 15},
        {CRACKLE, 0.6,   0.45,  1.1,   0.35,  {750, 330}, .flutter_hz = 100},
        {THUMP,   1.1,   0.85,  0.35,  0,     {90, 32}, .repeats = 1, .every_s = 0.28},
        {BLAST,   0.6,   0.85,  0.8,   0,     {900, 110}}}},
    {"slaglord/idle", MURMUR, 2, 0.5, {
        {VOICE,   1,     0,     0.75,  0.25,  {40, 48, 36}, "mrrurh", &slaglord, .flutter_hz = 14},
        {CRACKLE, 0.4,   0,     0.7,   0.25,  {420}, .flutter_hz = 45}}},
    {"slaglord/attack", LOUD, 4, 0.5, {
        {THUMP,   1,     0,     0.3,   0,     {140, 45}},
        {CRACKLE, 0.9,   0,     0.4,   0,     {560}, .flutter_hz = 150},
        {BLAST,   0.9,   0,     0.24,  0,     {3000, 300}},
        {HISS,    0.15,  0.05,  0.35,  0.08,  {4200}}}, .body_hz = 240},
    {"smelter/see", LOUD, 2, 0.7, {
        {VOICE,   1,     0,     0.95,  0.1,   {66, 96, 60}, "muuoaaum", &smelter, .flutter_hz = 11},
        {BUBBLES, 0.6,   0,     1,     0.2,   {210}, .flutter_hz = 40},
        {CLANK,   0.5,   0,     0.6,   0,     {115}}}},
    {"smelter/pain", CRY, 2, 0.4, {
        {VOICE,   1,     0,     0.36,  0.02,  {108, 128, 75}, "ouum", &smelter},
        {CLANK,   0.6,   0,     0.32,  0,     {165}},
        {HISS,    0.2,   0.05,  0.3,   0,     {5000}}}},
    {"smelter/death", LOUD, 2.5, 0.8, {
        {VOICE,   1,     0,     1,     0.05,  {118, 128, 36}, "oaaouurm", &smelter,
         .flutter_hz = 9},
        {BUBBLES, 0.7,   0.3,   1.2,   0.3,   {320, 140}, .flutter_hz = 60},
        {CLANK,   0.9,   0.8,   0.6,   0,     {92}},
        {HISS,    0.25,  0.8,   0.75,  0.12,  {5500, 2800}}}},
    {"smelter/idle", MURMUR, 1.5, 0.4, {
        {BUBBLES, 1,     0,     0.7,   0.15,  {190}, .flutter_hz = 22},
        {VOICE,   0.6,   0,     0.65,  0.2,   {50, 57, 46}, "muum", &smelter}}},
    {"smelter/attack", LOUD, 2.5, 0.5, {
        {VOICE,   1,     0,     0.6,   0.06,  {75, 122, 105}, "mo-roaaa", &smelter},
        {CLANK,   0.5,   0,     0.15,  0,     {250}},
        {HISS,    0.3,   0.15,  0.45,  0.35,  {1200, 4200}}}},
    {"old_heart/see", HEAVY, 2.5, 1.6, {
        {VOICE,   1,     0.15,  2.1,   0.4,   {46, 62, 39}, "muuo-raa-kooumm", &old_heart},
        {THUMP,   1.3,   0,     0.3,   0,     {85, 36}, .repeats = 2, .every_s = 0.8},
        {THUMP,   1,     0.22,  0.3,   0,     {72, 32}, .repeats = 2, .every_s = 0.8},
        {WHISTLE, 0.25,  0.2,   2,     1,     {620, 930, 440}},
        {BELL,    0.3,   0,     2,     0,     {110}}}},
    {"old_heart/pain", HEAVY, 3, 1.1, {
        {VOICE,   1,     0,     0.8,   0.04,  {85, 125, 56}, "oaaouh", &old_heart,
         .flutter_hz = 13},
        {THUMP,   1.1,   0,     0.25,  0,     {95, 36}, .repeats = 1, .every_s = 0.2},
        {WHISTLE, 0.3,   0,     0.7,   0.1,   {1300, 700}}}},
    {"old_heart/death", HEAVY, 4, 1.8, {
        {VOICE,   1,     0,     2.7,   0.1,   {95, 150, 24}, "oaaaeaoouuhh", &old_heart,
         .flutter_hz = 8},
        {WHISTLE, 0.35,  0,     2.4,   0.5,   {700, 1900, 200}},
        {THUMP,   1.2,   0,     0.35,  0,     {90, 32}, .repeats = 3, .every_s = 0.62},
        {BLAST,   0.7,   1.1,   1.9,   0.5,   {1400, 70}, .flutter_hz = 10},
        {CRACKLE, 0.35,  0.9,   2,     0.7,   {800, 320}, .flutter_hz = 80}}},
    {0},
};
