#include "send.h"

#include <SDL.h>

#include "exports.h"

static void send(SDL_Event event)
{
    SDL_PushEvent(&event);
}

void send_binding(Binding binding, bool down)
{
    if (binding.kind == BIND_KEY) {
        send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                 .keysym.scancode = (SDL_Scancode)binding.code}});
    } else if (binding.kind == BIND_MOUSE) {
        send((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = (Uint8)binding.code}});
    } else if (binding.kind == BIND_WHEEL && down) {
        send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = binding.code == 0 ? 1 : -1}});
    }
}

/* Losing the focus pauses a game, and does nothing to a menu. */
void web_pause(void)
{
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
}

void web_look(int32_t right, int32_t down)
{
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

/* Without a click it drags, as along a slider. */
void web_point(int32_t x, int32_t y, bool clicks)
{
    const Uint32 held = clicks ? 0 : SDL_BUTTON_LMASK;
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = held, .x = x, .y = y}});
    if (clicks) {
        send((SDL_Event){
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        send_binding((Binding){BIND_MOUSE, SDL_BUTTON_LEFT}, false);
    }
}

void web_drop(const char *path)
{
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path);
    send(event);
}
