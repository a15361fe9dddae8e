/* Textures sheared along the spans of a view, so that a span's texels are next in memory.
 *
 * All spans run the same way. Line k of a shear lists the texels that one would cross if it came
 * into the cell halfway along texel k of the minor axis. Any real span runs between two such
 * lines, so each of its entries is in one or the other. */
#pragma once

#include "fast/span.h"

/* Where a line is on the major axis at one of its entries, out of TEXEL_ONE. */
INLINE int64_t shear_major(const Course *course, int32_t entry)
{
    return (int64_t)entry * course->share + course->share / 2;
}

/* A group takes a few texels from each line of the texture, which the processor cannot foresee. */
INLINE void prefetch_group(const Course *course, const Texel *texels, int32_t bits, int32_t first)
{
    const int32_t slope = (int32_t)(course->slope * 65536) * (course->minor_flip | 1);
    const int32_t mask = (1 << bits) - 1;
    for (int32_t major = 0; major <= mask; major++) {
        const Texel *from =
            texels + major * mipmap_stride(bits) + ((first + (major * slope >> 16)) & mask);
        prefetch_all(from, (SHEAR_GROUP_LINES + 1) * sizeof(Texel));
    }
}

/* A texture that is 2^`enlarged` times too small repeats its texels, so they come in no stacks. */
INLINE void fetch_enlarged(const Texel *const sources[LANES], int32_t own_bits, int32_t enlarged,
                           Ints major, Ints minor, Pixels stack[STACK_TEXELS])
{
    const int32_t mask = (1 << own_bits) - 1;
    for (int32_t i = 0; i < STACK_TEXELS; i++) {
        Pixels four[STACK_TEXELS];
        pixels_fetch_stack(sources,
                           (major >> enlarged & mask) * mipmap_stride(own_bits) +
                               ((minor + i) >> enlarged & mask),
                           four);
        stack[i] = four[0];
    }
}

static void fill_shear_group(const Row *row, Shear *shear, int32_t group)
{
    const Scene *scene = row->drawing->scene;
    const Course *course = &row->course;
    const int32_t bits = shear->bits;
    const Mipmap *mipmap = texture_at_tic(shear->texture, scene->world->tic);
    const int32_t own_bits = int_min(bits, mipmap->bits);
    const int32_t enlarged = own_bits > 0 ? bits - own_bits : 0; /* a flat colour needs no care */
    const int32_t mask = (1 << own_bits) - 1;
    const Vec2 drift =
        shear->texture->drifts ? scene_drift(scene, shear->texture, bits) : (Vec2){0};
    const int32_t major_drift = course->major_is_x ? drift.x : drift.y;
    const int32_t first_line = group * SHEAR_GROUP_LINES - (course->major_is_x ? drift.y : drift.x);
    const Texel *sources[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        sources[i] = course->major_is_x ? mipmap->columns[own_bits] : mipmap->rows[own_bits];
    }
    prefetch_group(course, sources[0], own_bits, first_line >> enlarged);
    const ptrdiff_t stride = row->shear_stride;
    const int32_t end = (int32_t)(course->per_major * (1 << bits)) + 3;
    const int32_t lines = int_min(1 << bits, SHEAR_GROUP_LINES);
    Texel *out = shear->lines + group * SHEAR_GROUP_LINES * stride;
    for (int32_t entry = -SHEAR_LEAD; entry < end; entry += LANES, out += LANES) {
        const int64_t start = shear_major(course, entry);
        const Ints major =
            (int32_t)(start >> TEXEL_BITS) +
            (((int32_t)(start & (TEXEL_ONE - 1)) + lane_numbers() * course->share) >> TEXEL_BITS);
        const Ints minor = (entry + lane_numbers() - major) * (course->minor_flip | 1);
        const Ints first = ((major - major_drift) & mask) * mipmap_stride(own_bits) +
                           ((minor + first_line) & mask);
        for (int32_t line = 0; line < lines; line += STACK_TEXELS) {
            Pixels stack[STACK_TEXELS];
            if (enlarged > 0) {
                fetch_enlarged(sources, own_bits, enlarged, major - major_drift,
                               minor + first_line + line, stack);
            } else {
                pixels_fetch_stack(sources, first + line, stack);
            }
            for (int32_t i = 0; i < STACK_TEXELS; i++) {
                pixels_store(out + (line + i) * stride, stack[i]);
            }
        }
    }
    shear->glows = mipmap->glows;
    shear->filled |= 1U << group;
}

/* With both lines filled. `shear` is the last that the span used, and mostly the one wanted. */
INLINE Shear *shear_with_lines(const Row *row, Shear *shear, const Texture *texture, int32_t line,
                               int32_t next)
{
    if (shear == NULL || shear->texture != texture) {
        shear = shear_cache_slot(row->shears, texture, row->flat.bits);
        if (shear->texture == NULL) {
            shear = shear_cache_add(row->shears, texture, row->flat.bits, row->shear_stride);
        }
    }
    const uint32_t wanted =
        1U << (uint32_t)line / SHEAR_GROUP_LINES | 1U << (uint32_t)next / SHEAR_GROUP_LINES;
    while ((wanted & ~shear->filled) != 0) {
        fill_shear_group(row, shear, __builtin_ctz(wanted & ~shear->filled));
    }
    return shear;
}
