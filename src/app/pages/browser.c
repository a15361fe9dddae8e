/* Finding a map, a mod, a saved game or a demo among the player's files. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "pages/pages.h"

enum { ENTRIES_MAX = 2000 };

typedef struct {
    const char *name, *kind;
    bool is_folder;
} FolderEntry;

typedef struct {
    const char *title, *folder;
    FolderEntry *entries;
    size_t count;
} Listing;

static const char *kind_of_file(const char *name)
{
    static const struct {
        const char *ending, *kind;
    } kinds[] = {
        {".cmap", "Map"},      {".cub", "cub3D map"},    {".tmx", "Tiled map"},
        {".tmj", "Tiled map"}, {".json", "Tiled map"},   {".zip", "Mod"},
        {".pk3", "Mod"},       {".csave", "Saved game"}, {".cdemo", "Demo"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (string_ends_folded(name, kinds[i].ending)) {
            return kinds[i].kind;
        }
    }
    return NULL;
}

/* Folders first. */
static void list_folder(Listing *listing, Arena *arena, const char *folder, bool lists_all)
{
    NameList names = folder_list(arena, folder);
    listing->count = 0;
    listing->folder = path_absolute(arena, arena_string(arena, folder));
    listing->entries = arena_alloc(arena, names.count + 1, sizeof(FolderEntry));
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < names.count && listing->count < ENTRIES_MAX; i++) {
            FileKind file = file_info(path_join(arena, folder, names.items[i])).kind;
            const char *kind = pass == 0 ? "Folder" : kind_of_file(names.items[i]);
            kind = kind == NULL && lists_all ? "" : kind;
            if (kind != NULL && file == (pass == 0 ? FILE_FOLDER : FILE_REGULAR)) {
                listing->entries[listing->count++] = (FolderEntry){names.items[i], kind, pass == 0};
            }
        }
    }
}

static void enter_folder(Shell *shell, Page *page, const char *folder)
{
    list_folder(page->data, &page->arena, folder, page->drop != NULL);
    shell->menus->menu.cursor = (MenuCursor){0};
}

/* A page that takes dropped files is a chooser. */
static void run_browser(Shell *shell, Menu *menu, Page *page)
{
    const Listing *listing = page->data;
    Arena *scratch = &shell->menus->scratch;
    size_t length = strlen(listing->folder);
    menu_begin(menu, (MenuLook){listing->title, .width = 1240});
    menu_heading(menu, length > 64 ? page_text(shell, "...%s", listing->folder + length - 61)
                                   : listing->folder);
    if (page->drop != NULL && menu_button(menu, "It is this folder", "")) {
        page->drop(shell, listing->folder);
    }
    for (size_t i = 0; i < listing->count; i++) {
        const FolderEntry *entry = &listing->entries[i];
        if (menu_button(menu, entry->name, entry->kind)) {
            const char *path = path_join(scratch, listing->folder, entry->name);
            if (entry->is_folder) {
                enter_folder(shell, page, path);
            } else if (page->drop != NULL) {
                page->drop(shell, path);
            } else {
                shell_request(shell, (Request){REQUEST_OPEN, path});
            }
            return;
        }
    }
    if (listing->count == 0 && page->drop == NULL) {
        menu->look.text = "There are no maps here yet. Copy some into this folder, drop one on the "
                          "window, or look in another folder.";
    }
    menu_heading(menu, "Go to");
    const char *const places[][2] = {
        {"The folder above", path_join(scratch, listing->folder, "..")},
        {"Your maps", profile_path(&shell->profile, scratch, "maps")},
        {"The folder that the game was started in", "."},
        {"Your home folder", folder_of_home(scratch)},
    };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (places[i][1] != NULL && menu_button(menu, places[i][0], "")) {
            enter_folder(shell, page, places[i][1]);
        }
    }
    if (page->drop == NULL) {
        menu_skill(shell, menu);
    }
}

void open_chooser(Shell *shell, const char *title, const char *start, PathTaker *take)
{
    Page *page = menus_open(shell, (Page){run_browser, .drop = take});
    const Listing listing = {arena_string(&page->arena, title)};
    const char *own = profile_path(&shell->profile, &page->arena, "maps");
    page->data = arena_copy(&page->arena, &listing, 1, sizeof listing);
    enter_folder(shell, page,
                 start != NULL                       ? start
                 : own != NULL && folder_create(own) ? own
                                                     : ".");
}

void open_browser(Shell *shell)
{
    open_chooser(shell, "Custom maps", NULL, NULL);
}
