/* From the frames of a sprite to a time, and from that to a pose. */
#pragma once

#include <stddef.h>

#include "core/vec.h"

/* 0 at the frame `first` and 1 at `last`. */
float progress(char frame, char first, char last);

/* Writes to `pose` the pose at `time` (0..1) along evenly spaced keys. Poses hold only floats. */
void pose_along(void *pose, const void *keys, size_t pose_size, int key_count, float time);
#define POSE_ALONG(pose, keys, time) pose_along(&(pose), keys, sizeof(pose), COUNT(keys), time)
