/* A sound is named OWNER/EVENT, so a modder's new monster gets its captions without any work. */
#include <stdio.h>
#include <string.h>

#include "cinderhold/ui/hud.h"

typedef struct {
    const char *name, *words;
} Wording;

/* By whole name. */
static const Wording phrases[] = {
    {"door/open", "Door opens"},           {"door/close", "Door closes"},
    {"world/switch", "Switch clanks"},     {"world/pushwall", "Wall grinds"},
    {"world/teleport", "Teleporter"},      {"barrel/burst", "Explosion"},
    {"missile/burst", "Explosion"},        {"pyre/start", "Flames rise"},
    {"pyre/burst", "Explosion"},           {"body/raise", "The dead rise"},
    {"body/gib", "Body bursts"},           {"world/lift_start", "Lift moves"},
    {"machine/start", "Machinery starts"}, {"machine/crush", "Crunch"},
    {"machine/vent", "Vent roars"},        {"machine/crack", "Wall cracks"},
    {"machine/break", "Wall collapses"},   {"world/alarm", "Alarm"},
    {"world/power_down", "Power fails"},   {"world/power_up", "Power returns"},
    {"world/rumble", "Rumbling"},          {"world/pour", "Slag pours"},
    {"world/bell", "Bell tolls"},
};

/* By event, after the owner's title. */
static const Wording verbs[] = {
    {"see", "is alerted"}, {"idle", "prowls"}, {"attack", "attacks"},  {"pain", "cries out"},
    {"death", "dies"},     {"step", "treads"}, {"launch", "launched"}, {"fire", "fires"},
};

static const char *find_words(const Wording *wordings, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(wordings[i].name, name) == 0) {
            return wordings[i].words;
        }
    }
    return NULL;
}

bool caption_for_sound(const char *name, char text[HUD_TEXT_SIZE])
{
    const char *phrase = find_words(phrases, COUNT_OF(phrases), name);
    if (phrase != NULL) {
        snprintf(text, HUD_TEXT_SIZE, "%s", phrase);
        return true;
    }
    const char *slash = strchr(name, '/');
    const char *verb = slash != NULL ? find_words(verbs, COUNT_OF(verbs), slash + 1) : NULL;
    if (verb == NULL || strcmp(name, "saw/idle") == 0) {
        return false;
    }
    snprintf(text, HUD_TEXT_SIZE, "%.*s %s", (int)(slash - name), name, verb);
    for (char *gap = strchr(text, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    if (text[0] >= 'a' && text[0] <= 'z') {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
    return true;
}
