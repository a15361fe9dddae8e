/* The title's menu, the pause menu, and notices. */
#include "pages/pages.h"

static bool button_with_hint(Menu *menu, const char *label, const char *hint)
{
    bool used = menu_button(menu, label, "");
    menu_last(menu)->hint = hint;
    return used;
}

static void start_campaign(App *app)
{
    const MapEntry *first = map_list_find(app_maps(app), MAP_CAMPAIGN, 0);
    if (first != NULL) {
        open_skills(app, first->path);
    } else {
        open_notice(app, "No levels", "The game's maps folder holds no level that loads.");
    }
}

static void run_front(App *app, Menu *menu, Page *page)
{
    (void)page;
    menu_begin(menu, (MenuLook){.is_front = true});
    const SaveList *saves = saves_list(app);
    const SaveSlot *newest = saves->slots;
    while (newest < saves->slots + saves->count && !newest->is_readable) {
        newest++;
    }
    if (newest < saves->slots + saves->count &&
        button_with_hint(menu, "Continue", describe_save(app, newest, " \xC2\xB7 "))) {
        saves_load(app, page_text(app, "%s", newest->path));
    }
    if (button_with_hint(menu, "New game", "Go down into the foundry")) {
        start_campaign(app);
    }
    if (button_with_hint(menu, "Load game", "Saved games, and the demo of your latest play")) {
        open_load(app);
    }
    if (button_with_hint(menu, "Choose a level",
                         "Any level from its start, against your best time")) {
        open_levels(app);
    }
    if (button_with_hint(menu, "Play together", "Co-op or deathmatch for up to four, with bots")) {
        open_together(app);
    }
    if (button_with_hint(menu, "Custom maps", "Or drop a map on this window at any time")) {
        open_browser(app);
    }
    if (button_with_hint(menu, "Options", "Video, sound, controls and accessibility")) {
        open_options(app);
    }
    if (button_with_hint(menu, "Help", "What every key does")) {
        toggle_help(app);
    }
    if (button_with_hint(menu, "Quit", NULL)) {
        app->quitting = true;
    }
}

/* There is nothing behind the front page, so going back points at the way out. */
static void point_at_quit(App *app, Page *page)
{
    (void)page;
    app->menus.menu.cursor.row = app->menus.menu.row_count - 1;
}

void open_front(App *app)
{
    menus_open(app, (Page){run_front, point_at_quit});
}

static void list_game_actions(App *app, Menu *menu)
{
    if (menu_button(menu, "Save game", "")) {
        open_save(app);
    }
    menu_last(menu)->disabled = !saves_allowed(app);
    if (menu_button(menu, "Load game", "")) {
        open_load(app);
    }
    if (menu_button(menu, "Restart level", "")) {
        flow_restart_level(app);
    }
}

static void run_pause(App *app, Menu *menu, Page *page)
{
    (void)page;
    const World *world = app->session.world;
    char time[TIME_TEXT_SIZE];
    time_spell(world->tic, false, time);
    menu_begin(menu, (MenuLook){"Paused", .width = 700, .is_centred = true, .is_final = true});
    menu_heading(menu, page_text(app, "%s \xC2\xB7 %s \xC2\xB7 %s", level_title(world->level),
                                 skill_name(world->setup.skill), time));
    menu_last(menu)->colour = INK_DIM;
    if (menu_button(menu, "Resume", "")) {
        menus_close(app);
    }
    if (app->screen == SCREEN_GAME) {
        list_game_actions(app, menu);
    }
    if (menu_button(menu, "Options", "")) {
        open_options(app);
    }
    if (menu_button(menu, "Help", "")) {
        toggle_help(app);
    }
    if (menu_button(menu, "Quit to title", "")) {
        flow_show_title(app);
    }
    if (menu_button(menu, "Quit to desktop", "")) {
        app->quitting = true;
    }
}

void open_pause(App *app)
{
    menus_open(app, (Page){run_pause});
}

bool is_pause_on_top(App *app)
{
    return app->menus.depth > 0 && menus_top(&app->menus)->run == run_pause;
}

static void run_notice(App *app, Menu *menu, Page *page)
{
    const MenuLook *look = page->data;
    menu_begin(menu, *look);
    if (menu_button(menu, "Go back", "")) {
        menus_close_top(app);
    }
}

void open_notice(App *app, const char *title, const char *text)
{
    if (app->menus.depth > 0 && menus_top(&app->menus)->run == run_notice) {
        menus_close_top(app);
    }
    Page *page = menus_open(app, (Page){run_notice});
    MenuLook look = {arena_string(&page->arena, title), arena_string(&page->arena, text), 1300,
                     .is_final = true};
    page->data = arena_copy(&page->arena, &look, 1, sizeof look);
}
