#include "descent/turn.h"

Face turn_face(Turn turn, Face face)
{
    const bool swaps = turn.mirrored && (face == FACE_EAST || face == FACE_WEST);
    return (Face)(((int32_t)(swaps ? face_opposite(face) : face) + turn.quarters) % FACE_COUNT);
}

Angle turn_angle(Turn turn, Angle angle)
{
    return (turn.mirrored ? ANGLE_180 - angle : angle) + (Angle)turn.quarters * ANGLE_90;
}

Vec2 turn_point(Turn turn, Vec2 size, Vec2 point)
{
    point.x = turn.mirrored ? size.x - point.x : point.x;
    for (int32_t i = 0; i < turn.quarters; i++) {
        point = (Vec2){point.y, size.x - point.x};
        size = (Vec2){size.y, size.x};
    }
    return point;
}

Vec2 turn_square(Turn turn, Vec2 size, Vec2 square)
{
    return turn_point(turn, (Vec2){size.x - 1, size.y - 1}, square);
}
