/* The game's newer actors and weapon sprites give way to a mod that has one of the same name. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "draft.h"

void yielding_read(Builder *builder, TextLine *line)
{
    builder->own_source_count = builder->source + 1;
    for (Word name; text_word(line, &name);) {
        const int32_t id = value_draft(builder, SECTION_ACTOR, name.text, name.place);
        if (id != NONE) {
            builder->drafts[SECTION_ACTOR][id]->yields = true;
        }
    }
}

bool yielding_is_own(const Builder *builder, Place place)
{
    bool own = false;
    for (size_t i = 0; i < builder->own_source_count; i++) {
        own |= builder->tables->sources[i].file == place.file;
    }
    return own;
}

static const char *as_own(Builder *builder, const char *name, size_t length)
{
    return arena_format(&builder->scratch, GAME_PREFIX "%.*s", (int)length, name);
}

bool tables_sprite_yields(const char *name)
{
    return string_equal_folded(name, "held_kick") ||
           ((string_starts_folded(name, "held_") || string_starts_folded(name, "flash_")) &&
            string_ends_folded(name, "_alt"));
}

/* Whether a mod gives a weapon the sprite held_NAME, by its key or by the weapon's name. */
static bool is_held_by_a_mod(Builder *builder, const char *name)
{
    const int32_t field = fields_find(section_fields(SECTION_WEAPON), "sprite");
    const char *held = arena_format(&builder->scratch, "held_%s", name);
    bool found = false;
    for (int32_t id = 0; id < builder->draft_counts[SECTION_WEAPON]; id++) {
        const Draft *draft = builder->drafts[SECTION_WEAPON][id];
        const Word *sprite = draft->values[field];
        found |= sprite != NULL
                     ? string_equal_folded(sprite->text, held)
                     : draft->parent == NULL && string_equal_folded(draft->name.text, name);
    }
    return found;
}

static bool has_given_way(Builder *builder, const char *name)
{
    if (tables_sprite_yields(name)) {
        return is_held_by_a_mod(builder, strchr(name, '_') + 1);
    }
    if (string_starts_folded(name, "kick/")) {
        return is_held_by_a_mod(builder, "kick");
    }
    return builder->has_yielded &&
           drafts_find(builder, SECTION_ACTOR, as_own(builder, name, strcspn(name, "/"))) != NONE;
}

const char *yielding_respell(Builder *builder, const char *name, Place place)
{
    return yielding_is_own(builder, place) && has_given_way(builder, name)
               ? as_own(builder, name, strlen(name))
               : name;
}

/* A copy of the game's section, number and all, is meant to change it. */
static bool is_whole(const Draft *rival, const Draft *old)
{
    const Word *number = actor_draft_value(rival, "number");
    const Word *old_number = actor_draft_value(old, "number");
    if (number != NULL) {
        return old_number == NULL || strcmp(number->text, old_number->text) != 0;
    }
    return rival->parent != NULL || rival->flags_dropped == UINT32_MAX ||
           (old_number == NULL && actor_draft_value(rival, "sprite") != NULL) ||
           draft_find_row(rival, "IDLE") != NONE;
}

static void change(Builder *builder, Draft *old, const Draft *rival)
{
    for (size_t i = 0; i < FIELDS_MAX; i++) {
        old->values[i] = rival->values[i] != NULL ? rival->values[i] : old->values[i];
    }
    old->parent = rival->parent != NULL ? rival->parent : old->parent;
    old->voice = rival->voice != NULL ? rival->voice : old->voice;
    old->flag_list = rival->flags_dropped & ACTOR_SHOOTABLE ? rival->flag_list : old->flag_list;
    old->last_file = rival->last_file;
    draft_take_flags_and_rows(builder, old, rival);
}

void yielding_settle(Builder *builder, const Draft *rival)
{
    const char *name = rival->name.text;
    const int32_t id = drafts_find(builder, SECTION_ACTOR, name);
    Draft *old = builder->drafts[SECTION_ACTOR][id];
    if (!is_whole(rival, old)) {
        change(builder, old, rival);
        return;
    }
    if (rival->parent == NULL && actor_draft_value(rival, "number") == NULL) {
        diagnostics_warning(builder->diagnostics, rival->name.place,
                            "this makes a new actor, and leaves the game's %s as it is", name);
        diagnostics_hint(builder->diagnostics,
                         "to change that one, write [actor " GAME_PREFIX "%s]; or else give this "
                         "one a number",
                         name);
    }
    old->yields = false;
    builder->has_yielded = true;
    drafts_rename(builder, SECTION_ACTOR, id,
                  as_own(builder, old->name.text, strlen(old->name.text)));
    drafts_add(builder, SECTION_ACTOR, arena_copy(&builder->scratch, rival, 1, sizeof *rival));
}
