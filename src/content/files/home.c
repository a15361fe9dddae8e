/* Where the game's own files are, and the user's. */
#include <SDL.h>

#include "content_state.h"
#include "files/system.h"

const char *home_find(Arena *arena, Diagnostics *diagnostics)
{
    static const char *const FROM_PROGRAM[] = {".", "../share/games/cinderhold", "..",
                                               CHECKOUT_FOLDER};
    char *base = SDL_GetBasePath();
    const char *program = path_join(arena, base != NULL ? base : ".", ".");
    SDL_free(base);
    for (size_t i = 0; i < COUNT_OF(FROM_PROGRAM); i++) {
        const char *home = path_join(arena, program, FROM_PROGRAM[i]);
        if (file_info(path_join(arena, home, "assets/pack.ini")).kind == FILE_REGULAR) {
            return home;
        }
    }
    diagnostics_error(diagnostics, (Place){0}, "cannot find the game's assets");
    diagnostics_hint(diagnostics, "the folder 'assets' belongs in %s, or in %s", program,
                     path_join(arena, program, FROM_PROGRAM[1]));
    return NULL;
}

const char *folder_of_user(Arena *arena)
{
    const char *chosen = system_variable(arena, "CINDERHOLD_HOME");
    if (chosen == NULL) {
        /* SDL would take an empty one for the root. */
        system_drop_empty_variable("XDG_DATA_HOME");
        system_drop_empty_variable("HOME");
        char *usual = SDL_GetPrefPath("", "cinderhold");
        chosen = usual != NULL ? arena_string(arena, usual) : NULL;
        SDL_free(usual);
    }
    return chosen != NULL ? path_join(arena, ".", chosen) : NULL;
}
