/* The pause menu. */
#include "pages/pages.h"
#include "platform/host.h"

/* Less play than this is not worth a question. */
enum { RESTART_ASKS_TICS = 20 * TICS_PER_SECOND };

static void run_restart(Shell *shell, Menu *menu, Page *page)
{
    (void)menu, (void)page;
    if (menu_confirm(shell, "Start this level again?", "What you have not saved will be lost.",
                     "Go back", "Restart level")) {
        shell_request(shell, (Request){REQUEST_RESTART});
    }
}

static void list_game_actions(Shell *shell, Menu *menu)
{
    if (menu_button(menu, "Save game", "")) {
        open_save(shell);
    }
    menu_last(menu)->disabled = !saving_allowed(&shell->session);
    if (menu_button(menu, "Load game", "")) {
        open_load(shell);
    }
    const bool restarts = menu_button(menu, "Restart level", "");
    if (restarts && shell->session.world->tic >= RESTART_ASKS_TICS) {
        menus_open(shell, (Page){run_restart});
    } else if (restarts) {
        shell_request(shell, (Request){REQUEST_RESTART});
    }
}

static void run_pause(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const World *world = shell->session.world;
    char time[TIME_TEXT_SIZE];
    time_spell(world->tic, false, time);
    char words[HUD_TEXT_SIZE];
    const char *objective = shell_objective(shell, 0, words) ? page_text(shell, "%s", words) : NULL;
    menu_begin(menu,
               (MenuLook){"Paused", objective, .width = 700, .is_centred = true, .is_final = true});
    menu_heading(menu, page_text(shell, "%s \xC2\xB7 %s \xC2\xB7 %s", level_title(world->level),
                                 skill_name(world->setup.skill), time));
    menu_last(menu)->colour = INK_DIM;
    if (menu_button(menu, "Resume", "")) {
        menus_close(shell);
    }
    if (descent_is_on(&shell->session.descent)) {
        menu_heading(menu, page_text(shell, "Seed %llu  \xC2\xB7  Leaving saves the run",
                                     (unsigned long long)shell->session.descent.seed));
        menu_last(menu)->colour = INK_DIM;
    } else if (session_is_played(&shell->session)) {
        list_game_actions(shell, menu);
    }
    if (menu_button(menu, "Options", "")) {
        open_options(shell);
    }
    if (menu_button(menu, "Help", "")) {
        toggle_help(shell);
    }
    if (menu_button(menu, "Quit to title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
    if (menu_button(menu, HOST_IS_BROWSER ? "Quit" : "Quit to desktop", "")) {
        shell_request(shell, (Request){REQUEST_QUIT});
    }
}

void open_pause(Shell *shell)
{
    menus_open(shell, (Page){run_pause});
}

bool asks_for_pause(const Shell *shell, const SDL_Event *event, Press press)
{
    if (press.kind == PRESS_DOWN) {
        return binding_opens_menu(press.binding) ||
               bindings_find(&shell->profile.settings.bindings, press.binding) == CONTROL_PAUSE;
    }
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED;
}

bool is_pause_on_top(Shell *shell)
{
    return shell->menus->depth > 0 && menus_top(shell->menus)->run == run_pause;
}
