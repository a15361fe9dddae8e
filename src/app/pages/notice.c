/* A page that only tells the player something. */
#include "pages/pages.h"

static void run_notice(Shell *shell, Menu *menu, Page *page)
{
    const MenuLook *look = page->data;
    menu_begin(menu, *look);
    if (menu_button(menu, "Go back", "")) {
        menus_close_top(shell);
    }
}

void open_notice(Shell *shell, const char *title, const char *text)
{
    if (shell->menus->depth > 0 && menus_top(shell->menus)->run == run_notice) {
        menus_close_top(shell);
    }
    Page *page = menus_open(shell, (Page){run_notice});
    MenuLook look = {arena_string(&page->arena, title), arena_string(&page->arena, text), 1300,
                     .is_final = true};
    page->data = arena_copy(&page->arena, &look, 1, sizeof look);
}
