#include "pages/menus.h"

Page *menus_top(Menus *menus)
{
    return menus->depth > 0 ? &menus->pages[menus->depth - 1] : NULL;
}

static void free_closed(Menus *menus)
{
    for (; menus->closed_count > 0; menus->closed_count--) {
        Page *page = &menus->closed[menus->closed_count - 1];
        if (page->close != NULL) {
            page->close(page);
        }
        arena_free(&page->arena);
    }
}

static void show_top(Shell *shell)
{
    Menus *menus = shell->menus;
    const Page *top = menus_top(menus);
    menus->menu.cursor = top != NULL ? top->cursor : (MenuCursor){0};
    menus->menu.on_back = menus->menu.dragging = false;
    menus->repeating = (Press){PRESS_NONE};
    if (top == NULL) {
        illustration_free(&menus->illustration);
    }
    if (top != NULL && top->takes_text) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
    shell->stale = true;
}

Page *menus_open(Shell *shell, Page page)
{
    Menus *menus = shell->menus;
    if (menus->depth == MENUS_DEEPEST) {
        menus_close_top(shell);
    }
    if (menus->depth > 0) {
        menus_top(menus)->cursor = menus->menu.cursor;
    }
    page.opened_ns = shell->now_ns;
    menus->pages[menus->depth++] = page;
    show_top(shell);
    return menus_top(menus);
}

void menus_close_top(Shell *shell)
{
    Menus *menus = shell->menus;
    if (menus->closed_count == (int32_t)COUNT_OF(menus->closed)) {
        free_closed(menus);
    }
    menus->closed[menus->closed_count++] = menus->pages[--menus->depth];
    show_top(shell);
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        shell->seats[i].pressed = 0;
    }
}

void menus_close(Shell *shell)
{
    while (shell->menus->depth > 0) {
        menus_close_top(shell);
    }
}

void menus_free(Menus *menus)
{
    free_closed(menus);
    while (menus->depth > 0) {
        menus->closed[menus->closed_count++] = menus->pages[--menus->depth];
    }
    free_closed(menus);
    arena_free(&menus->scratch);
    illustration_free(&menus->illustration);
    menu_free(&menus->menu);
}

void menus_refresh(Shell *shell)
{
    Menus *menus = shell->menus;
    menus->menu.skin = shell->painter.skin;
    /* A run that acts may change the rows, or the page itself, and so needs another after it. */
    for (bool again = true; again && menus->depth > 0;) {
        int32_t depth = menus->depth;
        again = menus->menu.pending != MENU_NOTHING;
        arena_free(&menus->scratch);
        menus->scratch = (Arena){0};
        Page *page = menus_top(menus);
        page->wakes_ns = 0;
        page->run(shell, &menus->menu, page);
        menus->menu.pending = MENU_NOTHING;
        again = again || menus->depth != depth;
    }
    free_closed(menus);
    if (menus->depth > 0) {
        Size size = window_pixels(&shell->window);
        menu_end(&menus->menu, size.width, size.height);
    }
}

Backdrop menus_backdrop(const Menus *menus)
{
    return menus->depth > 0 ? menus->pages[menus->depth - 1].backdrop : BACKDROP_GAME;
}

bool menus_draw_picture(Shell *shell, Canvas canvas)
{
    const Page *top = menus_top(shell->menus);
    Illustration *picture = &shell->menus->illustration;
    if (top == NULL || top->picture == NULL ||
        !illustration_draw(picture, shell->content, top->picture, top->annotate != NULL, canvas)) {
        return false;
    }
    if (top->annotate != NULL) {
        top->annotate(shell, top, picture, canvas);
    }
    return true;
}
