/* The map's part of a plan, and the shapes that are drawn on it. Sizes are in pixels. */
#pragma once

#include "cinderhold/sim/world.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/relief.h"

#define INK_PAPER 0xFF14161BU
#define INK_WALL 0xFF565C68U
#define INK_DOOR 0xFFC9A46BU
#define INK_SWITCH 0xFFFF8A3DU
#define INK_PUSHWALL 0xFFB07BE8U
#define INK_TELEPORT 0xFF38D6C4U
#define INK_EXIT 0xFF3FAE4AU
#define INK_OBSTACLE 0xFF7D8492U
#define INK_HARM 0xFFB8401CU
#define INK_MONSTER 0xFFF0524AU
#define INK_HEALTH 0xFF6FB7FFU
#define INK_AMMO 0xFFE8D16AU
#define INK_ROUTE 0xFF7FE8FFU
#define INK_FALL 0xFFFFE9A0U

typedef struct {
    Canvas canvas;
    Skin *skin;
    int32_t left, top; /* of the grid */
    int32_t cell;
    HeightRange floors; /* the lowest and the highest */
} Sheet;

Point sheet_point(const Sheet *sheet, Vec2 position);
void sheet_disc(Canvas canvas, Point centre, float radius, Pixel colour);
void sheet_ring(Canvas canvas, Point centre, float radius, float width, Pixel colour);

/* Centred; left out when it would be too small to read. */
void sheet_label(const Sheet *sheet, Point centre, int32_t size, Pixel colour, const char *text);
void sheet_number(const Sheet *sheet, Point centre, int32_t size, Pixel colour, int32_t number);
void sheet_tag(const Sheet *sheet, const Level *level, Point centre, int32_t size, Pixel colour,
               Tag tag);

/* heights.c */
HeightRange floors_of(const Grid *grid);
Pixel sheet_floor_ink(const Sheet *sheet, Fixed floor);

/* Writes its height on each stretch of level floor that has room, and on each lift its two. */
void sheet_label_heights(const Sheet *sheet, const World *world);

void sheet_draw_cells(const Sheet *sheet, const World *world);
void sheet_draw_things(const Sheet *sheet, const World *world);
