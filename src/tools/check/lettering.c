/* Words that the game cannot show as they were written. */
#include <string.h>

#include "checker.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/hud.h"

static void check_letters(const char *text, Place place, const char *what, Diagnostics *diagnostics)
{
    enum { NAMED_BYTES_MAX = 80 };
    Buffer lacking = {0};
    for (const char *at = font_lacks(text != NULL ? text : "");
         at != NULL && lacking.size < NAMED_BYTES_MAX; at = font_lacks(at)) {
        char letter[1 + UTF8_BYTES_MAX + 1] = " ";
        const char *start = at;
        memcpy(letter + 1, start, utf8_skip(&at));
        buffer_append_text(&lacking, strstr(buffer_text(&lacking), letter) == NULL ? letter : "");
    }
    if (lacking.size > 0) {
        diagnostics_warning(diagnostics, place, "the font lacks these letters of the %s:%s", what,
                            buffer_text(&lacking));
        diagnostics_hint(diagnostics, "they show as boxes; it has Latin, Greek and Cyrillic");
    }
    buffer_free(&lacking);
}

static void check_title(const char *text, Place place, const char *what, Diagnostics *diagnostics)
{
    check_letters(text, place, what, diagnostics);
    if (text != NULL && strlen(text) >= HUD_TEXT_SIZE) {
        diagnostics_warning(diagnostics, place, "the %s is cut short at %d bytes", what,
                            HUD_TEXT_SIZE - 1);
    }
}

void check_lettering(const Level *level, const Tables *tables, Diagnostics *diagnostics)
{
    check_title(level->name, (Place){level->file}, "name", diagnostics);
    check_letters(level->author, (Place){level->file}, "author", diagnostics);
    check_letters(level->story, (Place){level->file}, "story", diagnostics);
    for (ActorId id = 0; id < tables->actor_count; id++) {
        check_title(tables->actors[id].title, tables->actors[id].place, "title", diagnostics);
    }
    for (WeaponId id = 0; id < tables->weapon_count; id++) {
        check_title(tables->weapons[id].title, tables->weapons[id].place, "title", diagnostics);
    }
    for (AmmoId id = 0; id < tables->ammo_count; id++) {
        check_title(tables->ammo[id].title, tables->ammo[id].place, "title", diagnostics);
    }
}
