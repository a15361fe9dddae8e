/* Saving and loading. */
#include <string.h>
#include <time.h>

#include "pages/pages.h"

static const char *save_level_title(const SaveSlot *slot)
{
    const SaveInfo *info = &slot->game.info;
    if (info->level_name != NULL && info->level_name[0] != '\0') {
        return info->level_name;
    }
    return info->map_path != NULL ? path_name(info->map_path) : "";
}

static const char *describe_save(Shell *shell, const SaveSlot *slot, const char *separator)
{
    static const char *const modes[MODE_COUNT] = {"", ", co-op", ", deathmatch"};
    const SaveInfo *info = &slot->game.info;
    if (!slot->is_readable) {
        return "This file is damaged, or from a newer version.";
    }
    char played[TIME_TEXT_SIZE];
    char date[32] = "";
    time_t when = (time_t)info->saved_at;
    const struct tm *local = localtime(&when);
    if (local != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", local);
    }
    time_spell(info->tic, false, played);
    return page_text(shell, "%s%s%s%s, at %s%s%s", save_level_title(slot), separator,
                     skill_name(int_clamp(info->skill, 1, SKILL_COUNT)),
                     info->mode < MODE_COUNT ? modes[info->mode] : "", played, separator, date);
}

void menu_continue(Shell *shell, Menu *menu)
{
    const SaveList *saves = profile_saves(&shell->profile);
    for (const SaveSlot *slot = saves->slots; slot < saves->slots + saves->count; slot++) {
        if (slot->is_readable) {
            if (menu_button(menu, "Continue", "")) {
                shell_request(shell, (Request){REQUEST_SAVED_GAME, slot->path});
            }
            menu_last(menu)->hint = describe_save(shell, slot, " \xC2\xB7 ");
            return;
        }
    }
}

static void run_deletion(Shell *shell, Menu *menu, Page *page)
{
    menu_begin(menu, (MenuLook){"Delete it?", "A deleted game cannot be brought back.", 900,
                                .is_centred = true, .is_final = true});
    if (menu_button(menu, "Keep it", "")) {
        menus_close_top(shell);
    } else if (menu_button(menu, "Delete it", "")) {
        if (!file_remove(page->data)) {
            shell_toast(shell, "%s could not be deleted", path_name(page->data));
        }
        shell->profile.saves.is_current = false;
        menus_close_top(shell);
    }
}

static const char *slot_label(const SaveSlot *slot)
{
    const char *label = slot->is_readable ? slot->game.info.label : NULL;
    return label != NULL && label[0] != '\0' ? label : slot->name;
}

static bool list_slot(Shell *shell, Menu *menu, SaveSlot *slot)
{
    const char *label = slot_label(slot);
    const char *level = slot->is_readable ? save_level_title(slot) : "Damaged";
    bool used = menu_button(menu, label, strstr(label, level) == NULL ? level : "");
    MenuRow *row = menu_last(menu);
    row->clears = true;
    row->hint = shell->devices.uses_pad ? "X deletes it" : "Delete or a middle click deletes it";
    if (menu_last_is_selected(menu)) {
        menu->look.picture = save_slot_thumbnail(slot);
        menu->look.caption = describe_save(shell, slot, "\n");
    }
    if (row->input == MENU_CLEAR) {
        Page *page = menus_open(shell, (Page){run_deletion});
        page->data = arena_string(&page->arena, slot->path);
    }
    return used;
}

static void run_load(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const SaveList *list = profile_saves(&shell->profile);
    menu_begin(menu, (MenuLook){"Load game", .width = 1380, .has_picture = list->count > 0});
    if (list->count == 0) {
        menu->look.text = "There are no saved games yet.";
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list_slot(shell, menu, &list->slots[i])) {
            shell_request(shell, (Request){REQUEST_SAVED_GAME, list->slots[i].path});
            return;
        }
    }
    const char *latest = shell->journal.paths[JOURNAL_LATEST];
    if (latest != NULL && file_info(latest).kind == FILE_REGULAR) {
        menu_heading(menu, "Demo");
        if (menu_button(menu, "Watch your latest play", "")) {
            shell_request(shell, (Request){REQUEST_OPEN, latest});
        }
    }
}

void open_load(Shell *shell)
{
    shell->profile.saves.is_current = false;
    menus_open(shell, (Page){run_load});
}

/* The page's data is the slot that will be replaced, or null. */
static void run_naming(Shell *shell, Menu *menu, Page *page)
{
    const Menus *menus = shell->menus;
    menu_begin(menu, (MenuLook){"Name this game", .is_centred = true});
    menu_heading(menu, page->data != NULL ? "It replaces the one that you chose"
                                          : "Type a name, or keep this one");
    menu_last(menu)->colour = INK_DIM;
    menu_field(menu, menus->typed, menus->typed_is_offer);
    if (menu_button(menu, "Save", "") &&
        shell_save(shell, page->data, menus->typed[0] != '\0' ? menus->typed : "Unnamed")) {
        menus_close(shell);
    }
}

static void open_naming(Shell *shell, const SaveSlot *slot)
{
    Menus *menus = shell->menus;
    const World *world = shell->session.world;
    char time[TIME_TEXT_SIZE];
    time_spell(world->tic, false, time);
    const char *offer = page_text(shell, "%.28s %s", level_title(world->level), time);
    SDL_utf8strlcpy(menus->typed, offer, sizeof menus->typed);
    menus->typed_is_offer = true;
    Page *page = menus_open(shell, (Page){run_naming, .takes_text = true});
    page->data = slot != NULL ? arena_string(&page->arena, slot->name) : NULL;
}

static void close_save(Page *page)
{
    image_free(page->data);
}

static void run_save(Shell *shell, Menu *menu, Page *page)
{
    const SaveList *list = profile_saves(&shell->profile);
    menu_begin(menu,
               (MenuLook){"Save game", .width = 1380, .has_picture = true, .picture = page->data});
    if (menu_button(menu, "A new saved game", "")) {
        open_naming(shell, NULL);
    }
    for (size_t i = 0; i < list->count; i++) {
        if (save_slot_is_named(&list->slots[i]) && list_slot(shell, menu, &list->slots[i])) {
            open_naming(shell, &list->slots[i]);
        }
    }
}

void open_save(Shell *shell)
{
    Image thumbnail = session_thumbnail(&shell->session, shell->painter.renderer, 1);
    Page *page = menus_open(shell, (Page){run_save, .close = close_save});
    page->data = arena_copy(&page->arena, &thumbnail, 1, sizeof thumbnail);
}
