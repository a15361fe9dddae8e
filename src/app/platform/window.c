#include "platform/window.h"

#include <string.h>

#include "cinderhold/base/attributes.h"
#include "cinderhold/base/fixed.h"
#include "platform/host.h"

enum { GL_RENDERER_NAME = 0x1F01, WINDOW_SIDE_MIN = 200 };

bool window_is_visible(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver != NULL && strcmp(driver, "dummy") != 0 && strcmp(driver, "offscreen") != 0;
}

/* The largest of the usual sizes that leaves room round it on the desktop. */
static Size size_for_desktop(void)
{
    static const Size sizes[] = {{2560, 1440}, {1920, 1080}, {1600, 900}, {1280, 720}, {960, 540}};
    SDL_Rect desktop = {0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &desktop);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i].width <= desktop.w && sizes[i].height + 40 <= desktop.h) {
            return sizes[i];
        }
    }
    return (Size){640, 360};
}

/* OpenGL that the processor emulates is several times slower than X11's shared memory. */
static bool is_emulated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", 6) != 0) {
        return false;
    }
    void *address = SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(unsigned) = NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static void find_function(void *library, const char *name, void *pointer_to_function)
{
    void *address = library != NULL ? SDL_LoadFunction(library, name) : NULL;
    memcpy(pointer_to_function, &address, sizeof address);
}

/* An X server with none of the extensions through which a graphics card is reached. Asking OpenGL
 * would load its emulator, which takes time and 60 MB, and stays loaded. */
static bool lacks_graphics_card(void)
{
    static const char *const extensions[] = {"DRI3", "DRI2", "NV-GLX"};
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) {
        return false;
    }
    void *xlib = SDL_LoadObject("libX11.so.6");
    void *(*open_display)(const char *) = NULL;
    int (*has_extension)(void *, const char *, int *, int *, int *) = NULL;
    int (*close_display)(void *) = NULL;
    find_function(xlib, "XOpenDisplay", &open_display);
    find_function(xlib, "XQueryExtension", &has_extension);
    find_function(xlib, "XCloseDisplay", &close_display);
    const bool found = open_display != NULL && has_extension != NULL && close_display != NULL;
    void *display = found ? open_display(NULL) : NULL;
    bool lacks = display != NULL;
    for (size_t i = 0; i < COUNT_OF(extensions) && lacks; i++) {
        lacks = !has_extension(display, extensions[i], &(int){0}, &(int){0}, &(int){0});
    }
    if (display != NULL) {
        close_display(display);
    }
    SDL_UnloadObject(xlib);
    return lacks;
}

static void do_without_card(Window *window)
{
    SDL_DestroyRenderer(window->renderer);
    window->renderer = NULL;
    window->vertical_sync = false;
}

static void choose_renderer(Window *window)
{
    bool asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL;
    if (asked_for || (window_is_visible() && !lacks_graphics_card())) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED);
    }
    if (window->renderer != NULL && !asked_for && is_emulated(window->renderer)) {
        do_without_card(window);
    }
}

bool window_open(Window *window, Size size, bool full_screen)
{
    *window = (Window){.scale_percent = 100};
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SCALING, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    if (!window_is_visible() && SDL_getenv("SDL_VIDEODRIVER") == NULL) {
        SDL_SetError("there is no display");
        return false;
    }
    if (size.width <= 0 || size.height <= 0) {
        size = size_for_desktop();
    }
    window->handle = SDL_CreateWindow(
        "Cinderhold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle == NULL) {
        return false;
    }
    choose_renderer(window);
    SDL_SetWindowMinimumSize(window->handle, int_min(size.width, WINDOW_SIDE_MIN),
                             int_min(size.height, WINDOW_SIDE_MIN));
    SDL_ShowWindow(window->handle);
    window_set_mode(window, full_screen, false);
    SDL_StopTextInput();
    return window->renderer != NULL || SDL_GetWindowSurface(window->handle) != NULL;
}

void window_close(Window *window)
{
    window_hold_mouse(window, false);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_FreeSurface(window->image_surface);
    image_free(&window->image);
    *window = (Window){0};
}

static void forget_texture(Window *window)
{
    if (window->texture != NULL) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
}

bool window_take_event(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        forget_texture(window);
    }
    if (event->type != SDL_WINDOWEVENT) {
        return event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET;
    }
    const Uint8 change = event->window.event;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_FOCUS_GAINED) {
        window->unfocused = change == SDL_WINDOWEVENT_FOCUS_LOST;
    } else if (change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_RESTORED ||
               change == SDL_WINDOWEVENT_MAXIMIZED || change == SDL_WINDOWEVENT_SHOWN) {
        window->minimised = change == SDL_WINDOWEVENT_MINIMIZED;
    }
    return true;
}

static SDL_Surface *surface_of(const Image *image, Uint32 format)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * (int)sizeof(Pixel), format);
}

void window_set_icon(Window *window, const Image *icon)
{
    if (icon->pixels != NULL) {
        SDL_Surface *surface = surface_of(icon, SDL_PIXELFORMAT_ARGB8888);
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
}

void window_set_mode(Window *window, bool full_screen, bool vertical_sync)
{
    /* A page follows the flag by itself, and takes its touch controls along. */
    if (full_screen != window->full_screen && !HOST_IS_BROWSER) {
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    window->full_screen = full_screen;
    if (window->renderer != NULL && vertical_sync != window->vertical_sync &&
        SDL_RenderSetVSync(window->renderer, vertical_sync) == 0) {
        window->vertical_sync = vertical_sync;
    }
}

void window_hold_mouse(Window *window, bool hold)
{
    if (hold != window->has_mouse) {
        window->has_mouse = hold;
        SDL_SetRelativeMouseMode(hold ? SDL_TRUE : SDL_FALSE);
        /* The pointer jumps as it is taken or freed, which is no motion of the hand. */
        SDL_PumpEvents();
        SDL_FlushEvent(SDL_MOUSEMOTION);
    }
}

Size window_units(const Window *window)
{
    Size size = {0};
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return (Size){int_max(size.width, 1), int_max(size.height, 1)};
}

Size window_pixels(const Window *window)
{
    Size size = window_units(window);
    if (window->renderer != NULL) {
        SDL_GetRendererOutputSize(window->renderer, &size.width, &size.height);
        return (Size){int_max(size.width, 1), int_max(size.height, 1)};
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    return surface != NULL ? (Size){surface->w, surface->h} : size;
}

SDL_Point window_point_on_canvas(SDL_Point point, Size units, Size canvas)
{
    return (SDL_Point){
        (int)((2 * (int64_t)point.x + 1) * canvas.width / (2 * (int64_t)units.width)),
        (int)((2 * (int64_t)point.y + 1) * canvas.height / (2 * (int64_t)units.height))};
}

Canvas window_begin_frame(Window *window, int32_t scale_percent)
{
    window->scale_percent = scale_percent;
    Size size = window_pixels(window);
    SDL_Surface *surface = window->renderer == NULL ? SDL_GetWindowSurface(window->handle) : NULL;
    if (surface != NULL && scale_percent == 100 &&
        surface->format->format == SDL_PIXELFORMAT_RGB888) {
        window->canvas =
            (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)};
        return window->canvas;
    }
    size.width = int_max(size.width * scale_percent / 100, 1);
    size.height = int_max(size.height * scale_percent / 100, 1);
    if (size.width != window->image.width || size.height != window->image.height) {
        SDL_FreeSurface(window->image_surface);
        image_free(&window->image);
        window->image = image_create(size.width, size.height);
        window->image_surface = surface_of(&window->image, SDL_PIXELFORMAT_RGB888);
        forget_texture(window);
    }
    window->canvas = canvas_of_image(&window->image);
    return window->canvas;
}

/* SDL would convert every frame for a driver that does not have the format. All have ARGB8888,
 * whose alpha is ignored, as a texture is not blended. */
static Uint32 texture_format(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    for (Uint32 i = 0; i < info.num_texture_formats; i++) {
        if (info.texture_formats[i] == SDL_PIXELFORMAT_RGB888) {
            return SDL_PIXELFORMAT_RGB888;
        }
    }
    return SDL_PIXELFORMAT_ARGB8888;
}

/* False when the card has no room for the picture. */
static bool present_texture(Window *window)
{
    const Image *image = &window->image;
    if (window->texture == NULL) {
        window->texture =
            SDL_CreateTexture(window->renderer, texture_format(window->renderer),
                              SDL_TEXTUREACCESS_STREAMING, image->width, image->height);
    }
    if (window->texture == NULL) {
        return false;
    }
    SDL_UpdateTexture(window->texture, NULL, image->pixels, image->width * (int)sizeof(Pixel));
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

void window_present(Window *window)
{
    window->has_presented = true;
    if (window->renderer != NULL && present_texture(window)) {
        return;
    }
    if (window->renderer != NULL) {
        do_without_card(window);
    }
    if (window->canvas.pixels == window->image.pixels) {
        SDL_BlitScaled(window->image_surface, NULL, SDL_GetWindowSurface(window->handle), NULL);
    }
    SDL_UpdateWindowSurface(window->handle);
}

int32_t window_refresh_hz(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(int_max(SDL_GetWindowDisplayIndex(window->handle), 0), &mode);
    return mode.refresh_rate >= 24 ? mode.refresh_rate : 60;
}
