/* A map's machines, the sounds that its triggers play, and its ambience. */
#include "sound/recipe.h"

/* clang-format off */
const Recipe PLANT_RECIPES[] = {
    /*   source   gain   start  length attack hz */
    {"machine/start", CRY, 3, 0.6, {
        {CLANK,   1,     0,     0.3,   0,     {150}},
        {THUMP,   1,     0,     0.22,  0,     {120, 42}},
        {HISS,    0.35,  0.04,  0.4,   0,     {4600, 2000}},
        {MOTOR,   0.7,   0.1,   1.05,  0.3,   {28, 62, 66}, .tone_hz = 800, .flutter_hz = 12},
        {CRACKLE, 0.45,  0.12,  1,     0.2,   {500, 900}, .flutter_hz = 26}}, .body_hz = 400},
    {"machine/stop", CRY, 3, 0.7, {
        {THUMP,   1.2,   0,     0.3,   0,     {110, 38}},
        {CLANK,   1,     0,     0.45,  0,     {112}},
        {MOTOR,   0.4,   0,     0.45,  0,     {66, 26}, .tone_hz = 600},
        {CLANK,   0.35,  0.16,  0.12,  0,     {390}},
        {HISS,    0.25,  0.14,  0.55,  0.05,  {4200, 1500}}}, .body_hz = 400},
    {"machine/crush", HEAVY, 6, 0.6, {
        {THUMP,   1.4,   0,     0.32,  0,     {130, 36}},
        {CLANK,   0.9,   0,     0.4,   0,     {96}},
        {BLAST,   1,     0,     0.24,  0,     {3200, 260}},
        {CRACKLE, 0.6,   0.01,  0.26,  0,     {950}, .flutter_hz = 170},
        {WHISTLE, 0.15,  0.04,  0.3,   0.05,  {1500, 900}, .flutter_hz = 40}}, .body_hz = 340},
    {"machine/vent", CRY, 3, 0.45, {
        {THUMP,   1,     0,     0.16,  0,     {150, 55}},
        {CLANK,   0.3,   0,     0.08,  0,     {460}},
        {BLAST,   1,     0,     0.7,   0.03,  {500, 2400, 700}},
        {HISS,    0.7,   0,     0.8,   0.06,  {1800, 5600, 3800}},
        {WHISTLE, 0.2,   0.03,  0.55,  0.1,   {600, 1500}}}},
    {"machine/crack", CRY, 4, 0.45, {
        {HISS,    1,     0,     0.03,  0,     {2600}, .repeats = 2, .every_s = 0.034},
        {THUMP,   0.8,   0,     0.13,  0,     {190, 70}},
        {CRACKLE, 0.9,   0,     0.2,   0,     {1400, 700}, .flutter_hz = 230},
        {CRACKLE, 0.2,   0.14,  0.42,  0.05,  {2800}, .flutter_hz = 40}}, .body_hz = 720},
    {"machine/break", HEAVY, 5, 0.8, {
        {HISS,    0.9,   0,     0.04,  0,     {2300}, .repeats = 1, .every_s = 0.04},
        {THUMP,   1.3,   0,     0.4,   0,     {130, 36}},
        {BLAST,   1,     0,     0.9,   0,     {2600, 180}, .flutter_hz = 15},
        {CRACKLE, 0.8,   0.02,  1,     0.06,  {800, 450}, .flutter_hz = 70},
        {THUMP,   0.6,   0.24,  0.13,  0,     {170, 60}, .repeats = 3, .every_s = 0.15},
        {CRACKLE, 0.16,  0.4,   0.9,   0.15,  {2600}, .flutter_hz = 30}}, .body_hz = 430},
    {"machine/conveyor", TICK, 2, 0.2, {
        {MOTOR,   0.4,   0,     1.5,   0.01,  {52}, .tone_hz = 420, .held = true},
        {BLAST,   0.6,   0,     1.5,   0.01,  {520}, .flutter_hz = 8, .held = true},
        {CRACKLE, 0.5,   0,     1.5,   0.01,  {1100}, .flutter_hz = 32, .held = true},
        {CLANK,   0.6,   0.25,  0.1,   0,     {270}, .repeats = 1, .every_s = 0.5},
        {CLANK,   0.4,   0.5,   0.08,  0,     {350}, .repeats = 1, .every_s = 0.5}},
        .every_s = 1},
    {"world/message", MURMUR, 1.5, 0.3, {
        {HISS,    0.7,   0,     0.09,  0.03,  {2200, 4800}, .flutter_hz = 60},
        {CLANK,   0.7,   0.06,  0.04,  0,     {1250}, .repeats = 1, .every_s = 0.06},
        {BELL,    0.6,   0.12,  0.3,   0,     {880}}}},
    {"world/objective", ACTION, 1.5, 0.9, {
        {THUMP,   0.8,   0,     0.2,   0,     {150, 62}},
        {CLANK,   0.5,   0,     0.14,  0,     {440}},
        {BELL,    0.8,   0,     0.6,   0,     {294}},
        {BELL,    1,     0.18,  0.9,   0,     {440}},
        {STRING,  0.7,   0.18,  0.9,   0,     {147}},
        {PIPES,   0.25,  0.1,   0.9,   0.2,   {220}}}},
    {"world/alarm", LOUD, 4, 0.9, {
        {MOTOR,   1,     0,     0.52,  0.04,  {190, 311, 300}, .tone_hz = 2600, .flutter_hz = 46,
         .repeats = 2, .every_s = 0.7, .held = true},
        {MOTOR,   0.6,   0,     0.52,  0.04,  {226, 370, 357}, .tone_hz = 2200, .repeats = 2,
         .every_s = 0.7, .held = true},
        {HISS,    0.2,   0,     0.52,  0.04,  {1800}, .flutter_hz = 46, .repeats = 2,
         .every_s = 0.7, .held = true}}, .body_hz = 950},
    {"world/power_down", LOUD, 3, 1, {
        {CLANK,   1,     0,     0.3,   0,     {180}},
        {THUMP,   1.3,   0,     0.45,  0,     {140, 34}},
        {CRACKLE, 0.6,   0,     0.3,   0,     {3600}, .flutter_hz = 160},
        {MOTOR,   0.7,   0,     1.9,   0.02,  {120, 22}, .tone_hz = 1100},
        {WHISTLE, 0.35,  0,     1.8,   0.02,  {2600, 180}},
        {CLANK,   0.35,  0.5,   0.2,   0,     {140}, .repeats = 2, .every_s = 0.36}},
        .body_hz = 420},
    {"world/power_up", LOUD, 3, 0.9, {
        {CLANK,   0.9,   0,     0.25,  0,     {210}},
        {THUMP,   1,     0,     0.25,  0,     {130, 46}},
        {MOTOR,   0.6,   0.05,  1.75,  0.9,   {24, 96, 120}, .tone_hz = 1300, .held = true},
        {WHISTLE, 0.25,  0.1,   1.7,   1.1,   {200, 2600}, .held = true},
        {CLANK,   0.7,   0.9,   0.16,  0,     {300}, .repeats = 2, .every_s = 0.26},
        {CRACKLE, 0.4,   0.9,   0.14,  0,     {3600}, .flutter_hz = 170, .repeats = 2,
         .every_s = 0.26}}, .body_hz = 520},
    {"world/rumble", LOUD, 4, 0.9, {
        {BLAST,   1.2,   0,     2.5,   0.4,   {110, 240, 90}, .flutter_hz = 9},
        {THUMP,   0.6,   0,     2.3,   0.3,   {46, 36}, .flutter_hz = 6},
        {CRACKLE, 0.4,   0.2,   2.1,   0.5,   {380}, .flutter_hz = 45},
        {WHISTLE, 0.14,  0.4,   1.3,   0.4,   {330, 210}, .flutter_hz = 24},
        {CRACKLE, 0.08,  0.7,   1.8,   0.5,   {2300}, .flutter_hz = 26}}, .body_hz = 240},
    {"world/pour", CRY, 3, 0.7, {
        {CLANK,   0.7,   0,     0.4,   0,     {104}},
        {BLAST,   1,     0.1,   2.4,   0.4,   {260, 800, 320}, .flutter_hz = 11},
        {BUBBLES, 0.9,   0.2,   2.3,   0.4,   {170, 260}, .flutter_hz = 34},
        {HISS,    0.35,  0.3,   2.2,   0.6,   {3400, 5600}},
        {CRACKLE, 0.3,   0.3,   2.2,   0.5,   {2700}, .flutter_hz = 60}}},
    {"world/bell", LOUD, 1.5, 1.2, {
        {BELL,    1,     0,     2.7,   0,     {196}},
        {BELL,    0.45,  0,     2.4,   0,     {197.6}},
        {BELL,    0.3,   0,     1.3,   0,     {466}},
        {CLANK,   0.5,   0,     0.25,  0,     {392}},
        {THUMP,   0.4,   0,     0.12,  0,     {170, 80}}}},
    {"ambient/machinery", TICK, 2, 0.4, {
        {MOTOR,   0.45,  0,     1.5,   0.01,  {44}, .tone_hz = 330, .held = true},
        {BLAST,   0.4,   0,     1.5,   0.01,  {300}, .flutter_hz = 10, .held = true},
        {THUMP,   1,     0.05,  0.2,   0,     {100, 48}, .repeats = 1, .every_s = 0.5},
        {CLANK,   0.5,   0.05,  0.22,  0,     {135}},
        {HISS,    0.22,  0.3,   0.25,  0.05,  {2800, 1500}},
        {CLANK,   0.3,   0.55,  0.14,  0,     {205}},
        {CRACKLE, 0.25,  0.7,   0.3,   0.1,   {900}, .flutter_hz = 30}}, .body_hz = 380},
    {"ambient/steam", TICK, 1, 0.4, {
        {CLANK,   0.5,   0,     0.09,  0,     {560}, .repeats = 1, .every_s = 0.13},
        {HISS,    1,     0.2,   1.5,   0.12,  {3000, 5200, 3600}},
        {BLAST,   0.4,   0.2,   1,     0.08,  {1200, 500}, .flutter_hz = 19},
        {WHISTLE, 0.12,  0.25,  1.1,   0.3,   {2300, 2000}}}},
    {"ambient/drip1", TICK, 1, 0.9, {
        {THUMP,   1,     0,     0.07,  0,     {700, 1500}},
        {BUBBLES, 0.3,   0.1,   0.12,  0,     {1500}, .flutter_hz = 22}}},
    {"ambient/drip2", TICK, 1, 0.9, {
        {THUMP,   1,     0,     0.06,  0,     {1000, 2100}},
        {THUMP,   0.5,   0.21,  0.05,  0,     {1250, 2300}}}},
    {"ambient/drip3", TICK, 1, 0.9, {
        {THUMP,   1,     0,     0.09,  0,     {480, 1050}},
        {HISS,    0.2,   0,     0.03,  0,     {4200}}}},
    {"ambient/wind_rising", TICK, 1, 0.3, {
        {BLAST,   1,     0,     2.8,   0.01,  {330, 620, 480}, .held = true},
        {WHISTLE, 0.7,   0,     2.8,   0.01,  {380, 560, 500}, .held = true},
        {WHISTLE, 0.25,  0,     2.8,   0.01,  {800, 1150, 980}, .held = true}}, .every_s = 2},
    {"ambient/wind_falling", TICK, 1, 0.3, {
        {BLAST,   1,     0,     2.8,   0.01,  {480, 380, 330}, .held = true},
        {WHISTLE, 0.6,   0,     2.8,   0.01,  {500, 420, 380}, .held = true},
        {WHISTLE, 0.2,   0,     2.8,   0.01,  {980, 700, 800}, .held = true}}, .every_s = 2},
    {"ambient/fire_roar", TICK, 1.5, 0.2, {
        {BLAST,   1,     0,     1.5,   0.01,  {300, 420, 280}, .flutter_hz = 7, .held = true},
        {CRACKLE, 0.7,   0,     1.5,   0.01,  {2300}, .flutter_hz = 17, .held = true},
        {HISS,    0.1,   0,     1.5,   0.01,  {4200}, .held = true}}, .every_s = 1},
    {"ambient/fire_spit", TICK, 1.5, 0.2, {
        {BLAST,   1,     0,     1.5,   0.01,  {280, 340}, .flutter_hz = 9, .held = true},
        {CRACKLE, 0.8,   0,     1.5,   0.01,  {3000}, .flutter_hz = 26, .held = true},
        {CRACKLE, 0.6,   0,     1.5,   0.01,  {900}, .flutter_hz = 5, .held = true}},
        .every_s = 1},
    {0},
};
