/* A demo drawn off screen, tic by tic, for `shot` and `bench`. */
#pragma once

#include "cinderhold/formats/demo.h"
#include "cli/offscreen.h"

typedef struct {
    const Arguments *arguments;
    Demo *demo;
    uint32_t stage_number; /* whose art is loaded */
    Offscreen offscreen;
} OffscreenDemo;

/* Opens the demo that is the first operand. False after printing why. Close it either way. */
bool offscreen_demo_open(OffscreenDemo *playback, const Arguments *arguments);
void offscreen_demo_close(OffscreenDemo *playback);

/* Runs one tic with its effects. Returns DEMO_RAN, DEMO_ENDED, or DEMO_BROKEN after printing why.
 */
DemoStep offscreen_demo_step(OffscreenDemo *playback);

/* Into `offscreen.image`. */
void offscreen_demo_draw(OffscreenDemo *playback);
