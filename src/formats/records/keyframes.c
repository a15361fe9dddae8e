#include "keyframes.h"

#include <stdlib.h>
#include <string.h>

/* The one that leaves the smallest gap for its distance from `position`. */
static size_t least_useful(const Keyframes *keyframes, int64_t position)
{
    const Keyframe *items = keyframes->items;
    size_t best = 0;
    double best_loss = -1;
    for (size_t i = 0; i < keyframes->count; i++) {
        const int64_t before = i > 0 ? items[i - 1].head.position : 0;
        const int64_t after = items[i + 1 < keyframes->count ? i + 1 : i].head.position;
        const int64_t distance = llabs(items[i].head.position - position);
        const double loss = (double)(after - before) / (double)(distance + 1);
        if (best_loss < 0 || loss < best_loss) {
            best = i;
            best_loss = loss;
        }
    }
    return best;
}

void keyframes_add(Keyframes *keyframes, Keyframe keyframe)
{
    Keyframe *items = keyframes->items;
    size_t at = keyframes->count++;
    for (; at > 0 && items[at - 1].head.position > keyframe.head.position; at--) {
        items[at] = items[at - 1];
    }
    items[at] = keyframe;
    keyframes->bytes += keyframe.snapshot.capacity;
    while (keyframes->count > KEYFRAMES_MAX || keyframes->bytes > KEYFRAME_BYTES_MAX) {
        at = least_useful(keyframes, keyframe.head.position);
        keyframes->bytes -= items[at].snapshot.capacity;
        buffer_free(&items[at].snapshot);
        memmove(&items[at], &items[at + 1], (--keyframes->count - at) * sizeof *items);
    }
}

const Keyframe *keyframes_find(const Keyframes *keyframes, int64_t position)
{
    size_t count = keyframes->count;
    while (count > 0 && keyframes->items[count - 1].head.position > position) {
        count--;
    }
    return count > 0 ? &keyframes->items[count - 1] : NULL;
}

void keyframes_free(Keyframes *keyframes)
{
    while (keyframes->count > 0) {
        buffer_free(&keyframes->items[--keyframes->count].snapshot);
    }
    keyframes->bytes = 0;
}
