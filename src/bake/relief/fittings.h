/* Parts that many recipes share. Each sits on whatever is already drawn. */
#pragma once

#include "relief/pattern.h"
#include "relief/relief.h"

/* A strip right across a tile, or right down it. */
#define BAND(r, upper, height, ...) SLAB(r, -TILE, upper, 3 * TILE, height, __VA_ARGS__)
#define POST(r, left, width, ...) SLAB(r, left, -TILE, width, 3 * TILE, __VA_ARGS__)

typedef enum { KEY_BLUE, KEY_RED, KEY_YELLOW } KeyColour;

typedef struct {
    int upper, rows, height; /* where the courses start, how many, and how high each is */
    int per_row;             /* blocks across a tile */
    int uneven;              /* pixels by which joints may stray */
    float rough;
    SurfaceId usual, odd;
} Courses;

void fit_rivet(Relief *r, int x, int y, SurfaceId surface);
void fit_rivet_row(Relief *r, int x, int y, int dx, int dy, int count, SurfaceId surface);
void fit_corner_rivets(Relief *r, int left, int upper, int width, int height, SurfaceId surface);
void fit_bolt(Relief *r, int x, int y, SurfaceId surface);
void fit_vent(Relief *r, int left, int upper, int width, int slats);
/* Paints black and yellow diagonals. */
void fit_stripes(Relief *r, int left, int upper, int width, int height);
/* Centred lettering, `size` pixels high. */
void fit_text(Relief *r, int x, int y, const char *text, float size, SurfaceId surface);
void fit_gauge(Relief *r, int x, int y, int radius);
void fit_wheel(Relief *r, int x, int y, int radius, SurfaceId surface);
void fit_gear(Relief *r, int x, int y, int radius, float top, SurfaceId surface);
void fit_chain(Relief *r, int x, int upper, int links, float top);
/* A key's sign: a circle, a triangle or a square. `style` gives all but its figure. */
void fit_key_sign(Relief *r, KeyColour key, float radius, Mark style);

void fit_courses(Relief *r, Courses courses);
void fit_cracks(Relief *r, int count, int seed);
/* A skull about 20 pixels high at `size` 1, piled on at height `top`. */
void fit_skull(Relief *r, int x, int y, float size, float top, SurfaceId surface, SurfaceId eyes);
void fit_long_bone(Relief *r, int x0, int y0, int x1, int y1, float top);
/* Tongues of fire that stand on (x, y) and flicker with the relief's phase. */
void fit_fire(Relief *r, int x, int y, int half_width, int height, SurfaceId surface);
