/* A demo in the studio, tic by tic, for `shot` and `bench`. */
#pragma once

#include "cinderhold/formats/demo.h"
#include "studio.h"

typedef struct {
    const Arguments *arguments;
    Demo *demo;
    uint32_t stage_number; /* that the studio has the art of */
    Studio studio;
} Screening;

/* Opens the demo that is the first operand. False after printing why. Close it either way. */
bool screening_open(Screening *screening, const Arguments *arguments);
void screening_close(Screening *screening);

/* Runs one tic with its effects. Returns DEMO_RAN, DEMO_ENDED, or DEMO_BROKEN after printing why.
 */
DemoStep screening_step(Screening *screening);

/* Into the studio's image. */
void screening_draw(Screening *screening);
