#include "monsters/beasts/beast.h"

#include <string.h>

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

float progress(char frame, char first, char last)
{
    return (float)(frame - first) / (last - first);
}

Frame tumbled(Frame bone, float time, float spread, float rest)
{
    if (time <= 0) {
        return bone;
    }
    Vec outward = unit(V(bone.o.x + .3f, 0, bone.o.z * .6f));
    Vec landing = mad(V(bone.o.x, rest, bone.o.z), outward, spread);
    Vec lying = unit(mad(V(bone.y.x, .1f, bone.y.z), outward, .4f));
    Vec origin = thrown(bone.o, landing, spread * .3f, time);
    Frame fallen =
        aim(origin, add(origin, mix(bone.y, lying, sat(time))), mad(bone.z, V(0, 1, 0), time));
    return flipped(fallen, dot(cross(bone.x, bone.y), bone.z) < 0 ? -1 : 1);
}
