#include "monsters/timing.h"

#include <string.h>

float progress(char frame, char first, char last)
{
    return (float)(frame - first) / (last - first);
}

void pose_along(void *pose, const void *keys, size_t pose_size, int key_count, float time)
{
    float place = sat(time) * (key_count - 1);
    int key = lo(place, key_count - 2);
    const char *before = (const char *)keys + key * pose_size;
    for (size_t offset = 0; offset < pose_size; offset += sizeof(float)) {
        float from, to;
        memcpy(&from, before + offset, sizeof from);
        memcpy(&to, before + pose_size + offset, sizeof to);
        float value = lerp(from, to, place - key);
        memcpy((char *)pose + offset, &value, sizeof value);
    }
}
