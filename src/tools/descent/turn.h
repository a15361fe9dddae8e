/* The eight ways in which a room can lie. */
#pragma once

#include "cinderhold/sim/level.h"

/* Mirrored from west to east, and then turned anticlockwise. */
typedef struct {
    bool mirrored;
    int32_t quarters;
} Turn;

Face turn_face(Turn turn, Face face);
Angle turn_angle(Turn turn, Angle angle);

/* Within a rectangle of `size`, in any unit. A square is named by its top left corner. */
Vec2 turn_point(Turn turn, Vec2 size, Vec2 point);
Vec2 turn_square(Turn turn, Vec2 size, Vec2 square);
