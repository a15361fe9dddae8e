/* Things that fly, burn and blow up. */
#include "sound/recipe.h"

/* clang-format off */
const Recipe PROJECTILE_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"ember/launch", ACTION, 2, 0.4, {
        {BLAST,   1,     0,     0.5,   0.07,  {500, 2600, 350}, .flutter_hz = 31},
        {THUMP,   0.6,   0,     0.18,  0,     {140, 60}},
        {CRACKLE, 0.35,  0.03,  0.45,  0.05,  {2600}, .flutter_hz = 60}}},
    {"ember/burst", CRY, 3, 0.5, {
        {BLAST,   1,     0,     0.42,  0,     {4000, 350}},
        {THUMP,   0.8,   0,     0.2,   0,     {150, 52}},
        {CRACKLE, 0.35,  0.02,  0.55,  0,     {2400}, .flutter_hz = 70}}, .body_hz = 900},
    {"bile/launch", ACTION, 3, 0.4, {
        {BUBBLES, 1,     0,     0.3,   0,     {260, 600}, .flutter_hz = 90},
        {HISS,    0.7,   0,     0.4,   0.05,  {700, 2300, 900}, .flutter_hz = 38},
        {THUMP,   0.7,   0,     0.14,  0,     {90, 220}}}},
    {"bile/burst", CRY, 3, 0.5, {
        {HISS,    1,     0,     0.2,   0,     {2200, 500}},
        {BUBBLES, 0.8,   0,     0.55,  0,     {700, 280}, .flutter_hz = 80},
        {THUMP,   0.8,   0,     0.15,  0,     {170, 60}},
        {HISS,    0.16,  0.08,  0.5,   0.08,  {5200}}}},
    {"gravefire/launch", CRY, 3, 0.6, {
        {BLAST,   1,     0,     0.55,  0.06,  {300, 1700, 240}, .flutter_hz = 23},
        {WHISTLE, 0.6,   0,     0.6,   0.14,  {420, 880, 380}},
        {WHISTLE, 0.4,   0,     0.6,   0.14,  {600, 1240, 520}},
        {THUMP,   0.8,   0,     0.25,  0,     {120, 44}}}},
    {"gravefire/burst", CRY, 4, 0.7, {
        {BLAST,   1,     0,     0.5,   0,     {3200, 230}},
        {THUMP,   1,     0,     0.3,   0,     {130, 40}},
        {WHISTLE, 0.15,   0.03,  0.6,   0.08,  {2200, 900}},
        {CRACKLE, 0.25,  0,     0.45,  0,     {1000}, .flutter_hz = 60}}, .body_hz = 620},
    {"arc/launch", CRY, 3, 0.3, {
        {ZAP,     1,     0,     0.22,  0,     {2200, 420}, .flutter_hz = 110},
        {CRACKLE, 0.8,   0,     0.18,  0,     {3600}, .flutter_hz = 280},
        {MOTOR,   0.6,   0,     0.18,  0,     {120}, .tone_hz = 2400}}},
    {"arc/burst", ACTION, 3, 0.4, {
        {CRACKLE, 1,     0,     0.34,  0,     {4000, 1800}, .flutter_hz = 240},
        {ZAP,     0.6,   0,     0.22,  0,     {900, 160}, .flutter_hz = 90},
        {BLAST,   0.6,   0,     0.1,   0,     {6000, 800}}}},
    {"seeker/launch", CRY, 3, 0.5, {
        {CRACKLE, 0.8,   0,     0.12,  0,     {900}, .flutter_hz = 120},
        {HISS,    1,     0,     0.6,   0.05,  {800, 2800, 1600}, .flutter_hz = 40},
        {WHISTLE, 0.7,   0.03,  0.65,  0.2,   {900, 2300, 1900}},
        {THUMP,   0.7,   0,     0.15,  0,     {180, 70}}}},
    {"seeker/burst", LOUD, 5, 0.7, {
        {HISS,    1,     0,     0.04,  0,     {2800}},
        {BLAST,   1.2,   0,     0.65,  0,     {5500, 260}},
        {THUMP,   1.1,   0,     0.35,  0,     {150, 42}},
        {CRACKLE, 0.3,   0.06,  0.7,   0,     {1000}, .flutter_hz = 55}}, .body_hz = 1300},
    {"slag_ball/launch", CRY, 4, 0.5, {
        {THUMP,   1.2,   0,     0.3,   0,     {130, 42}},
        {BLAST,   1,     0,     0.55,  0.03,  {1500, 260}, .flutter_hz = 19},
        {BUBBLES, 0.6,   0,     0.45,  0,     {190}, .flutter_hz = 50}}},
    {"slag_ball/burst", LOUD, 5, 0.7, {
        {BLAST,   1.2,   0,     0.6,   0,     {3400, 180}},
        {THUMP,   1.2,   0,     0.38,  0,     {115, 36}},
        {BUBBLES, 0.35,  0.05,  0.7,   0,     {300}, .flutter_hz = 45},
        {HISS,    0.1,   0.1,   0.7,   0.15,  {4800}}}, .body_hz = 300},
    {"missile/launch", GUN, 5, 0.6, {
        {HISS,    0.9,   0,     0.03,  0,     {2600}},
        {THUMP,   1.4,   0,     0.25,  0,     {160, 46}},
        {BLAST,   1,     0,     0.22,  0,     {4000, 400}},
        {HISS,    0.55,  0.02,  0.75,  0.07,  {900, 2400, 600}, .flutter_hz = 47},
        {BLAST,   0.4,   0.02,  0.7,   0.08,  {600, 200}},
        {CLANK,   0.25,  0,     0.15,  0,     {260}}}, .body_hz = 330},
    {"missile/burst", GUN, 5, 1.1, {
        {HISS,    1,     0,     0.04,  0,     {2500}},
        {BLAST,   1.3,   0,     0.85,  0,     {6000, 200}},
        {THUMP,   1.2,   0,     0.6,   0,     {125, 30}},
        {BLAST,   0.45,  0.06,  1.3,   0,     {500, 80}, .flutter_hz = 13},
        {CRACKLE, 0.12,  0.12,  1,     0,     {1800, 900}, .flutter_hz = 45},
        {HISS,    0.5,   0,     0.35,  0,     {3000, 1200}}}, .body_hz = 250},
    {"plasma/launch", LOUD, 3, 0.3, {
        {ZAP,     1,     0,     0.2,   0,     {1500, 190}},
        {THUMP,   1,     0,     0.11,  0,     {380, 85}},
        {HISS,    0.6,   0,     0.13,  0,     {6000, 1500}},
        {MOTOR,   0.4,   0,     0.16,  0,     {700, 140}, .tone_hz = 4000}}},
    {"plasma/burst", ACTION, 3, 0.4, {
        {ZAP,     0.7,   0,     0.24,  0,     {620, 110}},
        {HISS,    1,     0,     0.28,  0,     {4800, 1300}, .flutter_hz = 65},
        {THUMP,   0.7,   0,     0.12,  0,     {210, 75}}}, .body_hz = 2600},
    {"big_ball/burst", GUN, 8, 1.3, {
        {BLAST,   1.3,   0,     1.1,   0,     {8000, 170}},
        {THUMP,   1.6,   0,     0.9,   0,     {115, 27}},
        {ZAP,     0.6,   0,     1.1,   0,     {1300, 55}, .flutter_hz = 27},
        {BLAST,   0.4,   0.1,   1.5,   0.15,  {600, 70}, .flutter_hz = 11},
        {CRACKLE, 0.15,  0.1,   1.3,   0.3,   {4200, 1400}, .flutter_hz = 130},
        {ZAP,     0.4,   0.45,  0.6,   0,     {800, 90}}}, .body_hz = 1000},
    {"barrel/burst", GUN, 7, 1, {
        {CLANK,   0.9,   0,     0.5,   0,     {145}},
        {BLAST,   1.3,   0,     0.8,   0,     {5500, 210}},
        {THUMP,   1.4,   0,     0.5,   0,     {135, 33}},
        {BLAST,   0.35,  0.08,  1.1,   0.08,  {900, 120}, .flutter_hz = 16},
        {CLANK,   0.07,  0.42,  0.2,   0,     {470}, .repeats = 2, .every_s = 0.17}},
        .body_hz = 440},
    {"pyre/start", CRY, 2, 0.5, {
        {BLAST,   1,     0,     0.7,   0.3,   {200, 3200, 900}, .flutter_hz = 17},
        {CRACKLE, 0.45,  0,     0.7,   0.25,  {2800}, .flutter_hz = 70},
        {THUMP,   0.6,   0,     0.25,  0,     {60, 110}}}},
    {"pyre/burn", ACTION, 2, 0.4, {
        {BLAST,   1,     0,     0.9,   0.2,   {600, 1300}, .flutter_hz = 12, .held = true},
        {CRACKLE, 0.7,   0,     0.9,   0.1,   {2400}, .flutter_hz = 55, .held = true},
        {WHISTLE, 0.3,   0,     0.9,   0.6,   {600, 1500}, .held = true}}},
    {"pyre/burst", HEAVY, 6, 0.9, {
        {THUMP,   1.4,   0,     0.5,   0,     {140, 34}},
        {BLAST,   1.2,   0,     0.75,  0,     {7000, 350}},
        {HISS,    0.35,  0,     0.9,   0.1,   {800, 3000, 500}, .flutter_hz = 21},
        {CRACKLE, 0.2,   0.08,  0.9,   0,     {2800}, .flutter_hz = 90}}, .body_hz = 1900},
    {"brood_coal/launch", LOUD, 4, 1, {
        {THUMP,   1.2,   0,     0.45,  0,     {95, 32}},
        {BUBBLES, 0.8,   0,     0.5,   0,     {150, 320}, .flutter_hz = 60},
        {BLAST,   0.8,   0,     0.9,   0.14,  {250, 1500, 200}, .flutter_hz = 15},
        {WHISTLE, 0.4,   0.1,   0.8,   0.25,  {260, 620, 330}}}},
    {"brood_coal/fly", MURMUR, 2, 0.3, {
        {BLAST,   1,     0,     0.42,  0.15,  {300, 750, 280}, .flutter_hz = 24},
        {WHISTLE, 0.5,   0,     0.42,  0.17,  {360, 460, 340}},
        {CRACKLE, 0.3,   0,     0.4,   0.1,   {1900}, .flutter_hz = 45}}},
    {0},
};
