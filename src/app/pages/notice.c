/* A page that only tells or asks the player something. */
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

bool menu_confirm(Shell *shell, const char *question, const char *loss, const char *refusal,
                  const char *assent)
{
    Menu *menu = &shell->menus->menu;
    menu_begin(menu, (MenuLook){question, loss, 900, .is_centred = true, .is_final = true});
    if (menu_button(menu, refusal, "")) {
        menus_close_top(shell);
        return false;
    }
    return menu_button(menu, assent, "");
}
