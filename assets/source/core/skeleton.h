/* Bones. A Frame is an origin and three axes; y is up and a model faces +z. */
#pragma once

#include "core/vec.h"

typedef struct {
    Vec o, x, y, z;
} Frame;

#define WORLD ((Frame){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

/* A direction in the frame's axes, as a direction in the world. */
static inline Vec dir_of(Frame frame, Vec p)
{
    return mad(mad(mul(frame.x, p.x), frame.y, p.y), frame.z, p.z);
}

/* A point in the frame, as a point in the world. */
static inline Vec at(Frame frame, Vec p)
{
    return add(frame.o, dir_of(frame, p));
}

/* A point in the world, as a point in the frame. */
static inline Vec local(const Frame *frame, Vec p)
{
    p = sub(p, frame->o);
    return V(dot(p, frame->x), dot(p, frame->y), dot(p, frame->z));
}

/* Mirrored in x if `side` is -1, unchanged if it is 1. */
Frame flipped(Frame frame, float side);

/* A child bone. `rot` is pitch (positive nods forward), yaw and roll, in degrees. */
Frame joint(Frame parent, Vec offset, Vec rot);

/* A bone at `from` whose y axis runs to `to` and whose z axis leans to `front`. */
Frame aim(Vec from, Vec to, Vec front);

/* Two-bone IK: the knee or elbow between root and tip, bent towards `pole`. */
Vec bend(Vec root, Vec tip, float upper_length, float lower_length, Vec pole);

/* The point t (0..1) along a curve from `from` to `to` that is pulled towards `via`. */
Vec curve(Vec from, Vec via, Vec to, float t);
