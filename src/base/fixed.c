#include "cinderhold/base/fixed.h"

uint32_t int_sqrt(uint64_t value)
{
    uint64_t bit = UINT64_C(1) << 62;
    while (bit > value) {
        bit >>= 2;
    }
    uint64_t root = 0;
    for (; bit != 0; bit >>= 2) {
        /* A mask in place of a branch, which would be mispredicted half the time. */
        const uint64_t trial = root + bit;
        const uint64_t fits = value >= trial ? UINT64_MAX : 0;
        value -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return (uint32_t)root;
}
