/* What bright light does on its way to the eye. */
#include "vistas/vista.h"

#include <stdlib.h>

static Vista highlights(const Vista *vista, float threshold)
{
    Vista bright = vista_new(vista->width, vista->height);
    for (int i = 0; i < vista->width * vista->height; i++) {
        Vec c = vista->colours[i];
        bright.colours[i] = mul(c, ease(threshold, threshold + .5f, hi(c.x, hi(c.y, c.z))));
    }
    return bright;
}

static Vec clamped_at(const Vista *vista, int x, int y)
{
    return *vista_at(vista, x, (int)hi(0, lo(vista->height - 1, y)));
}

/* A running mean along the rows (dx is 1) or the columns (dy is 1). */
static void smear(Vista *vista, int radius, int dx, int dy)
{
    Vista out = vista_new(vista->width, vista->height);
    int lines = dx ? vista->height : vista->width, length = dx ? vista->width : vista->height;
    for (int line = 0; line < lines; line++) {
        int x = line * dy, y = line * dx;
        Vec sum = V(0, 0, 0);
        for (int i = -2 * radius; i < length; i++) {
            sum = add(sum, clamped_at(vista, x + (i + radius) * dx, y + (i + radius) * dy));
            if (i >= 0) {
                *vista_at(&out, x + i * dx, y + i * dy) = mul(sum, 1.f / (2 * radius + 1));
                sum = sub(sum, clamped_at(vista, x + (i - radius) * dx, y + (i - radius) * dy));
            }
        }
    }
    free(vista->colours);
    *vista = out;
}

void vista_bloom(Vista *vista, float strength)
{
    Vista bright = highlights(vista, .7f);
    for (int radius = 3; radius < 60; radius *= 4) {
        for (int pass = 0; pass < 4; pass++) {
            smear(&bright, radius, pass % 2, 1 - pass % 2);
        }
        for (int i = 0; i < vista->width * vista->height; i++) {
            vista->colours[i] = mad(vista->colours[i], bright.colours[i], strength / 3);
        }
    }
    free(bright.colours);
}

void vista_shafts(Vista *vista, Vec source, float reach, Vec colour)
{
    enum { SAMPLES = 64 };
    Vista bright = highlights(vista, .65f);
    smear(&bright, 2, 1, 0);
    smear(&bright, 2, 0, 1);
    for (int y = 0; y < vista->height; y++) {
        for (int x = source.x - reach; x < source.x + reach; x++) {
            float nearness = sat(1 - len2(x - source.x, y - source.y) / reach), sum = 0;
            for (int i = 0; nearness > 0 && i < SAMPLES; i++) {
                Vec p = mix(source, V(x, y, 0), (i + hash(x, y, 0)) / SAMPLES);
                sum += clamped_at(&bright, p.x, p.y).y;
            }
            Vec *pixel = vista_at(vista, x, y);
            *pixel = mad(*pixel, colour, nearness * sum / SAMPLES);
        }
    }
    free(bright.colours);
}
