/* The player's weapons. A gun is a crack, a blast, a thump and a rolling tail. */
#include "sound/recipe.h"

/* clang-format off */
const Recipe WEAPON_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"fist/swing", MURMUR, 1, 0.2, {
        {HISS,    1,     0,     0.22,  0.08,  {400, 1500, 500}},
        {BLAST,   0.5,   0,     0.2,   0.07,  {300}}}},
    {"fist/hit", LOUD, 4, 0.3, {
        {HISS,    0.8,   0,     0.04,  0,     {2200}},
        {THUMP,   1.2,   0,     0.2,   0,     {170, 55}},
        {BLAST,   0.9,   0,     0.16,  0,     {1800, 250}},
        {CRACKLE, 0.3,   0.01,  0.1,   0,     {1100}, .flutter_hz = 150}}, .body_hz = 600},
    {"saw/raise", CRY, 3, 0.3, {
        {CLANK,   0.6,   0,     0.08,  0,     {520}},
        {HISS,    0.4,   0.04,  0.2,   0.12,  {900, 2600}, .flutter_hz = 45},
        {MOTOR,   1,     0.2,   0.75,  0.06,  {44, 125, 88}, .tone_hz = 2600, .flutter_hz = 24,
         .held = true},
        {HISS,    0.3,   0.25,  0.65,  0.15,  {2400, 3800, 2000}, .flutter_hz = 55}},
        .body_hz = 700},
    {"saw/idle", MURMUR, 3, 0.15, {
        {MOTOR,   0.8,   0,     0.28,  0.01,  {88}, .tone_hz = 1600, .flutter_hz = 17.5,
         .held = true},
        {CRACKLE, 0.6,   0,     0.28,  0.01,  {1500}, .flutter_hz = 44, .held = true},
        {BLAST,   0.4,   0,     0.28,  0.01,  {600}, .flutter_hz = 35, .held = true},
        {WHISTLE, 0.15,  0,     0.28,  0.01,  {2100}, .held = true}}},
    {"saw/miss", CRY, 4, 0.2, {
        {MOTOR,   1,     0,     0.34, 0.015,{108, 122, 114}, .tone_hz = 3600, .held = true},
        {MOTOR,   0.4,   0,     0.34, 0.015,{54, 61, 57}, .tone_hz = 700, .held = true},
        {HISS,    0.45, 0,     0.34, 0.015,{3600}, .flutter_hz = 70, .held = true},
        {WHISTLE, 0.4,   0,     0.34,  0.015, {2500, 2800, 2650}, .held = true}}},
    {"saw/hit", LOUD, 5, 0.2, {
        {MOTOR,   1,     0,     0.34,  0.01,  {104, 82, 98}, .tone_hz = 2800, .flutter_hz = 35,
         .held = true},
        {CRACKLE, 0.8,   0,     0.34,  0.01,  {1700}, .flutter_hz = 200, .held = true},
        {BUBBLES, 0.5,   0,     0.34,  0.01,  {420}, .flutter_hz = 70, .held = true},
        {WHISTLE, 0.4,   0,     0.34,  0.02,  {2900, 2300, 2700}, .held = true}}},
    {"pistol/fire", HEAVY, 5, 0.6, {
        {HISS,    1.2,   0,     0.025,0,     {3800}},
        {BLAST,   1.1,   0,     0.2,   0,     {7000, 800}},
        {THUMP,   1.1,   0,     0.14,  0,     {260, 70}},
        {HISS,    0.5,   0,     0.1,   0,     {1100, 600}},
        {BLAST,   0.13,  0.03,  0.5,   0,     {1400, 300}},
        {CLANK,   0.1,   0.08,  0.06,  0,     {1500}}}, .body_hz = 1250},
    {"shotgun/fire", GUN, 6, 0.7, {
        {HISS,    1.1,   0,     0.03,  0,     {3200}},
        {BLAST,   1.3,   0,     0.42,  0,     {7500, 450}},
        {THUMP,   1.3,   0,     0.3,   0,     {180, 44}},
        {BLAST,   0.2,   0.04,  0.75,  0,     {900, 160}, .flutter_hz = 21},
        {HISS,    0.08,  0.42,  0.1,   0.07,  {1400, 2800}},
        {CLANK,   0.26,  0.5,   0.1,   0,     {820}},
        {HISS,    0.08,  0.59,  0.09,  0.06,  {2600, 1300}},
        {CLANK,   0.34,   0.67,  0.13,  0,     {560}}}, .body_hz = 560},
    {"double_shotgun/fire", GUN, 8, 0.9, {
        {HISS,    1,     0,     0.035,0,     {2800}, .repeats = 1, .every_s = 0.022},
        {BLAST,   1.3,   0,     0.6,   0,     {7000, 330}},
        {THUMP,   1.2,   0,     0.45,  0,     {150, 36}},
        {BLAST,   0.8,   0.025,0.3,   0,     {3000, 300}},
        {BLAST,   0.28,  0.05,  1,     0,     {700, 110}, .flutter_hz = 17},
        {CRACKLE, 0.05,  0.15,  0.5,   0,     {2200}, .flutter_hz = 50},
        {HISS,    0.6,   0,     0.3,   0,     {2400, 1100}}}, .body_hz = 330},
    {"double_shotgun/open", ACTION, 2, 0.3, {
        {CLANK,   0.7,   0,     0.05,  0,     {1350}},
        {HISS,    0.25,  0.02,  0.1,   0.06,  {1500, 3000}},
        {CLANK,   1,     0.1,   0.14,  0,     {480}},
        {WHISTLE, 0.3,   0.16,  0.1,   0,     {700, 1100}},
        {THUMP,   0.6,   0.1,   0.08,  0,     {220, 110}}}},
    {"double_shotgun/load", ACTION, 2, 0.3, {
        {HISS,    0.35,  0,     0.06,  0.04,  {2400, 1200}, .repeats = 1, .every_s = 0.13},
        {CLANK,   0.7,   0.05,  0.06,  0,     {730}, .repeats = 1, .every_s = 0.13},
        {THUMP,   0.8,   0.05,  0.07,  0,     {330, 170}, .repeats = 1, .every_s = 0.13}}},
    {"double_shotgun/close", CRY, 3, 0.35, {
        {CLANK,   0.5,   0,     0.04,  0,     {1100}},
        {CLANK,   1,     0.035,0.18, 0,     {410}},
        {THUMP,   0.9,   0.035,0.1,   0,     {200, 85}}}},
    {"machine_gun/fire", HEAVY, 6, 0.45, {
        {HISS,    1.1,   0,     0.02,  0,     {3000}},
        {BLAST,   1.2,   0,     0.16,  0,     {6500, 600}},
        {THUMP,   1.4,   0,     0.13,  0,     {210, 58}},
        {CLANK,   0.25, 0.005,0.07, 0,     {640}},
        {BLAST,   0.12,  0.02,  0.34,  0,     {1000, 220}},
        {CLANK,   0.1,   0.06,  0.04,  0,     {1700}}}, .body_hz = 800},
    {"big_gun/charge", HEAVY, 3, 0.7, {
        {CLANK,   0.6,   0,     0.15,  0,     {240}},
        {MOTOR,   0.5,   0,     0.88,  0.75,  {40, 240}, .tone_hz = 2500, .flutter_hz = 22,
         .held = true},
        {ZAP,     0.35,  0.1,   0.78,  0.7,   {120, 1100}, .held = true},
        {CRACKLE, 0.3,   0.2,   0.68,  0.6,   {1500, 4000}, .flutter_hz = 110, .held = true},
        {THUMP,   1.6,   0.86,  0.55,  0,     {190, 34}},
        {BLAST,   1.3,   0.86,  0.6,   0,     {7000, 250}},
        {ZAP,     0.7,   0.86,  0.5,   0,     {900, 70}}}},
    {"bullet/ricochet", MURMUR, 2, 0.35, {
        {HISS,    1.2,   0,     0.025,0,     {3500}},
        {WHISTLE, 0.6,   0.01,  0.3,   0.02,  {4200, 1500}, .flutter_hz = 75},
        {CRACKLE, 0.4,   0,     0.14,  0,     {2400}, .flutter_hz = 90}}},

    /* The kick, and the second attacks. */
    {"kick/swing", MURMUR, 1.5, 0.15, {
        {HISS,    1,     0,     0.2,   0.06,  {260, 950, 330}},
        {BLAST,   0.8,   0,     0.2,   0.05,  {220}},
        {CRACKLE, 0.25,  0,     0.1,   0,     {2100}, .flutter_hz = 70}}},
    {"kick/hit", HEAVY, 5, 0.3, {
        {HISS,    0.7,   0,     0.03,  0,     {1700}},
        {THUMP,   1.5,   0,     0.24,  0,     {140, 42}},
        {BLAST,   1,     0,     0.18,  0,     {1400, 180}},
        {CLANK,   0.4,   0,     0.12,  0,     {290}}}, .body_hz = 380},
    {"fist/wind", ACTION, 2, 0.15, {
        {CRACKLE, 0.8,   0,     0.45,  0.05,  {900, 2200}, .flutter_hz = 28, .held = true},
        {MOTOR,   0.4,   0,     0.5,   0.4,   {50, 130}, .tone_hz = 900, .held = true},
        {CLANK,   0.8,   0.5,   0.1,   0,     {840}}}},
    {"fist/haymaker", GUN, 6, 0.45, {
        {HISS,    1,     0,     0.035, 0,     {2400}},
        {THUMP,   1.4,   0,     0.3,   0,     {160, 38}},
        {BLAST,   1.1,   0,     0.26,  0,     {3200, 220}},
        {CLANK,   0.6,   0,     0.25,  0,     {190}},
        {CRACKLE, 0.5,   0.01,  0.16,  0,     {900}, .flutter_hz = 160}}, .body_hz = 460},
    {"saw/lunge", LOUD, 5, 0.2, {
        {MOTOR,   1,     0,     0.6,   0.05,  {90, 190, 130}, .tone_hz = 4200, .held = true},
        {WHISTLE, 0.5,   0,     0.6,   0.1,   {2100, 4200, 3000}, .held = true},
        {HISS,    0.6,   0.05,  0.4,   0.14,  {500, 2200, 700}}}},
    {"pistol/charge", ACTION, 2, 0.15, {
        {CLANK,   0.7,   0,     0.05,  0,     {1150}},
        {ZAP,     0.5,   0,     0.46,  0.36,  {200, 1300}, .held = true},
        {CRACKLE, 0.4,   0.05,  0.4,   0.3,   {2000, 4500}, .flutter_hz = 90, .held = true}}},
    {"pistol/bolt", HEAVY, 5, 0.55, {
        {HISS,    1.2,   0,     0.025, 0,     {4600}},
        {THUMP,   1.2,   0,     0.2,   0,     {300, 55}},
        {ZAP,     0.8,   0,     0.32,  0,     {2400, 240}},
        {BLAST,   0.9,   0,     0.2,   0,     {7500, 900}},
        {WHISTLE, 0.3,   0.02,  0.4,   0,     {5200, 1800}}}, .body_hz = 1600},
    {"shotgun/slug", GUN, 7, 0.7, {
        {HISS,    1.4,   0,     0.02,  0,     {4400}},
        {BLAST,   1.1,   0,     0.2,   0,     {8000, 700}},
        {THUMP,   1.5,   0,     0.26,  0,     {230, 40}},
        {CLANK,   0.4,   0,     0.3,   0,     {330}},
        {BLAST,   0.22,  0.13,  0.55,  0,     {1500, 220}},
        {CLANK,   0.26,  0.62,  0.1,   0,     {820}},
        {CLANK,   0.34,  0.79,  0.13,  0,     {560}}}, .body_hz = 900},
    {"double_shotgun/flame", GUN, 5, 0.5, {
        {THUMP,   1.2,   0,     0.3,   0,     {120, 36}},
        {HISS,    0.6,   0,     0.04,  0,     {2200}},
        {BLAST,   1.3,   0,     0.85,  0.05,  {700, 2400, 300}, .flutter_hz = 23},
        {HISS,    0.4,   0.02,  0.7,   0.1,   {2600, 5000}},
        {CRACKLE, 0.35,  0.1,   0.8,   0.1,   {2400}, .flutter_hz = 70}}, .body_hz = 300},
    {"machine_gun/brace", ACTION, 2, 0.15, {
        {CLANK,   0.7,   0,     0.06,  0,     {900}},
        {CLANK,   1,     0.09,  0.1,   0,     {430}},
        {THUMP,   0.7,   0.09,  0.08,  0,     {200, 90}}}},
    {"machine_gun/burst", HEAVY, 6, 0.4, {
        {HISS,    1.3,   0,     0.015, 0,     {4200}},
        {BLAST,   1.1,   0,     0.09,  0,     {8000, 1000}},
        {THUMP,   1.2,   0,     0.09,  0,     {280, 80}},
        {CLANK,   0.4,   0,     0.08,  0,     {980}}}, .body_hz = 1300},
    {"missile/lob", LOUD, 3, 0.35, {
        {THUMP,   1.4,   0,     0.18,  0,     {330, 95}},
        {WHISTLE, 0.7,   0,     0.16,  0,     {420, 260}},
        {BLAST,   0.6,   0,     0.14,  0,     {2200, 400}},
        {HISS,    0.15,  0.05,  0.35,  0.05,  {5200}, .flutter_hz = 50}}, .body_hz = 360},
    {"missile/bounce", ACTION, 2, 0.25, {
        {CLANK,   1,     0,     0.16,  0,     {520}},
        {THUMP,   0.7,   0,     0.07,  0,     {260, 120}}}},
    {"plasma/chain", HEAVY, 6, 0.4, {
        {HISS,    1.1,   0,     0.025, 0,     {5000}, .repeats = 2, .every_s = 0.05},
        {CRACKLE, 1,     0,     0.4,   0,     {3400, 1800}, .flutter_hz = 320},
        {MOTOR,   0.7,   0,     0.36,  0,     {120, 100}, .tone_hz = 5000, .flutter_hz = 60},
        {ZAP,     0.6,   0,     0.26,  0,     {1700, 300}},
        {THUMP,   0.9,   0,     0.14,  0,     {190, 60}}}},
    {"big_gun/unwind", HEAVY, 3, 0.5, {
        {CLANK,   0.6,   0,     0.15,  0,     {200}},
        {HISS,    0.6,   0,     0.58,  0.5,   {5000, 400}, .flutter_hz = 17, .held = true},
        {ZAP,     0.4,   0,     0.58,  0.45,  {900, 110}, .held = true},
        {THUMP,   1.5,   0.57,  0.4,   0,     {70, 150}},
        {BLAST,   0.9,   0.57,  0.35,  0,     {500, 2600}}}},
    {"big_ball/whirl", LOUD, 3, 0.2, {
        {BLAST,   1,     0,     0.78,  0.01,  {380, 700, 380}, .flutter_hz = 13, .held = true},
        {MOTOR,   0.5,   0,     0.78,  0.01,  {49, 58, 49}, .tone_hz = 600, .held = true},
        {WHISTLE, 0.45,  0,     0.78,  0.01,  {700, 1300, 700}, .held = true}}},
    {0},
};
