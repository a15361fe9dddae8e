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
    const char *folder;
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
static Listing *list_folder(Arena *arena, const char *folder)
{
    NameList names = folder_list(arena, folder);
    Listing *listing = arena_alloc(arena, 1, sizeof *listing);
    listing->folder = arena_string(arena, folder);
    listing->entries = arena_alloc(arena, names.count + 1, sizeof(FolderEntry));
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < names.count && listing->count < ENTRIES_MAX; i++) {
            FileKind file = file_info(path_join(arena, folder, names.items[i])).kind;
            const char *kind = pass == 0 ? "Folder" : kind_of_file(names.items[i]);
            if (kind != NULL && file == (pass == 0 ? FILE_FOLDER : FILE_REGULAR)) {
                listing->entries[listing->count++] = (FolderEntry){names.items[i], kind, pass == 0};
            }
        }
    }
    return listing;
}

static void enter_folder(Shell *shell, Page *page, const char *folder)
{
    page->data = list_folder(&page->arena, folder);
    shell->menus->menu.cursor = (MenuCursor){0};
}

static void run_browser(Shell *shell, Menu *menu, Page *page)
{
    const Listing *listing = page->data;
    Arena *scratch = &shell->menus->scratch;
    size_t length = strlen(listing->folder);
    menu_begin(menu, (MenuLook){"Custom maps", .width = 1240});
    menu_heading(menu, length > 64 ? page_text(shell, "...%s", listing->folder + length - 61)
                                   : listing->folder);
    for (size_t i = 0; i < listing->count; i++) {
        const FolderEntry *entry = &listing->entries[i];
        if (menu_button(menu, entry->name, entry->kind)) {
            const char *path = path_join(scratch, listing->folder, entry->name);
            if (entry->is_folder) {
                enter_folder(shell, page, path);
            } else {
                shell_request(shell, (Request){REQUEST_OPEN, path});
            }
            return;
        }
    }
    if (listing->count == 0) {
        menu->look.text = "There are no maps here yet. Copy some into this folder, drop one on the "
                          "window, or look in another folder.";
    }
    menu_heading(menu, "Go to");
    const char *const places[][2] = {
        {"The folder above", path_join(scratch, listing->folder, "..")},
        {"Your maps", profile_path(&shell->profile, scratch, "maps")},
        {"The folder that the game was started in", "."},
        {"Your home folder", SDL_getenv("HOME")},
    };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (places[i][1] != NULL && menu_button(menu, places[i][0], "")) {
            enter_folder(shell, page, places[i][1]);
        }
    }
    menu_skill(shell, menu);
}

void open_browser(Shell *shell)
{
    Page *page = menus_open(shell, (Page){run_browser});
    const char *own = profile_path(&shell->profile, &page->arena, "maps");
    enter_folder(shell, page, own != NULL && folder_create(own) ? own : ".");
}
