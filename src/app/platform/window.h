/* The window, and the way that pixels get there. With a graphics card they are drawn in memory and
 * sent as one texture. Without one they are drawn straight into the window's own surface. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "cinderhold/render/image.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* null without a graphics card */
    SDL_Texture *texture;
    Image image;                /* what is drawn on, unless the window's surface is */
    SDL_Surface *image_surface; /* the same pixels */
    Canvas canvas;              /* the last that was handed out */
    int32_t scale_percent;      /* likewise */
    bool full_screen, vertical_sync, has_mouse;
    bool unfocused, minimised, has_presented;
    int64_t settles_ns; /* some desktops take the focus until then, while the mode changes */
} Window;

/* A size of 0 suits the screen. False, with SDL_GetError() saying why. Close it either way. */
bool window_open(Window *window, Size size, bool full_screen);
void window_close(Window *window);

/* False under SDL's dummy drivers, where nobody can see it. */
bool window_is_visible(void);

/* Takes in any event. True when the window must be drawn again. */
bool window_take_event(Window *window, const SDL_Event *event);

void window_set_icon(Window *window, const Image *icon);
void window_set_mode(Window *window, bool full_screen, bool vertical_sync);

/* Hides the pointer and takes raw motion from the mouse, or gives it back. */
void window_hold_mouse(Window *window, bool hold);

/* In pixels, which on a high-DPI screen are not the units that events come in. */
Size window_pixels(const Window *window);
Size window_units(const Window *window);

/* Where a point given in the window's units lies on a canvas that fills it. */
SDL_Point window_point_on_canvas(SDL_Point point, Size units, Size canvas);

/* A canvas for the next frame, with `scale_percent` of the window's pixels each way. */
Canvas window_begin_frame(Window *window, int32_t scale_percent);
void window_present(Window *window);

/* The display's rate, or 60 when that is not known. */
int32_t window_refresh_hz(const Window *window);
