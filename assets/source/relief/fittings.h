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
    int shift; /* pixels by which all joints are moved along */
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
/* Its radius is 2 + 1.7 * teeth, so any two mesh. It has turned clockwise by `advance` teeth. */
void fit_gear(Relief *r, int x, int y, int teeth, float top, float advance, SurfaceId surface);
void fit_chain(Relief *r, int x, int upper, int links, float top);
/* A key's sign: a circle, a triangle or a square. `style` gives all but its figure. */
void fit_key_sign(Relief *r, KeyColour key, float radius, Mark style);

/* An upright pipe right down the tile, on a wall at height `base`, with a bolted flange at `y`. */
void fit_riser(Relief *r, int x, float radius, float base, int y, SurfaceId surface);

void fit_courses(Relief *r, Courses courses);
void fit_crack(Relief *r, float x, float y, float degrees, int steps, int seed);
/* These three spread their marks evenly over the tile, so that none is a landmark. */
void fit_cracks(Relief *r, int count, int seed);
void fit_stones(Relief *r, int count, float size, SurfaceId surface, int seed);
void fit_scratches(Relief *r, int count, int seed);
/* A soft, ragged patch of dirt or polish: the tone at its middle is multiplied by `tone`. */
void fit_smudge(Relief *r, float x, float y, float rx, float ry, float tone);
/* Three claw marks at eye level: the one sign of a secret, in every theme. */
void fit_claw_marks(Relief *r, int x);
/* Tongues of fire that stand on (x, y) and flicker with the relief's phase. */
void fit_fire(Relief *r, int x, int y, int half_width, int height, SurfaceId surface);

typedef struct {
    float x, y;
    float size; /* 1 is about 20 pixels high */
    float top;  /* the height that it is piled on at */
    SurfaceId surface;
    SurfaceId eyes; /* S_KEEP for empty sockets */
    float turn;     /* degrees clockwise */
    float glance;   /* -1 to 1: how far it looks aside */
    bool jawless;
} Skull;

#define SKULL(r, ...) fit_skull(r, (Skull){__VA_ARGS__})
void fit_skull(Relief *r, Skull skull);
void fit_long_bone(Relief *r, float x0, float y0, float x1, float y1, float top, SurfaceId surface);
/* A rib that curves from (x, y) over `length` pixels, starting toward `degrees`. */
void fit_rib(Relief *r, float x, float y, float degrees, float length, float top);
