/* The lists of drafts, by name, and of each draft's rows. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "draft.h"

/* Where the name stands in `by_name`, or would. */
static int32_t rank_of(const Builder *builder, Section section, const char *name)
{
    int32_t first = 0;
    for (int32_t end = builder->draft_counts[section]; first < end;) {
        const int32_t middle = (first + end) / 2;
        const Draft *draft = builder->drafts[section][builder->by_name[section][middle]];
        if (string_compare_folded(draft->name.text, name) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

int32_t drafts_find(const Builder *builder, Section section, const char *name)
{
    const int32_t rank = rank_of(builder, section, name);
    const int32_t index =
        rank < builder->draft_counts[section] ? builder->by_name[section][rank] : NONE;
    return index != NONE && string_equal_folded(builder->drafts[section][index]->name.text, name)
               ? index
               : NONE;
}

int32_t drafts_resolve(const Builder *builder, Section section, const char *name)
{
    const int32_t found = drafts_find(builder, section, name);
    return found == NONE && section == SECTION_ACTOR && string_starts_folded(name, GAME_PREFIX)
               ? drafts_find(builder, section, name + strlen(GAME_PREFIX))
               : found;
}

static void list_name(Builder *builder, Section section, int32_t id)
{
    const int32_t rank = rank_of(builder, section, builder->drafts[section][id]->name.text);
    int32_t *slot = &builder->by_name[section][rank];
    memmove(slot + 1, slot, (size_t)(builder->draft_counts[section]++ - rank) * sizeof *slot);
    *slot = id;
}

bool drafts_add(Builder *builder, Section section, Draft *draft)
{
    const int32_t id = builder->draft_counts[section];
    if (id == section_limit(section)) {
        diagnostics_error(builder->diagnostics, draft->name.place, "the limit is %d [%s] sections",
                          section_limit(section), section_name(section));
        return false;
    }
    builder->drafts[section][id] = draft;
    list_name(builder, section, id);
    return true;
}

void drafts_rename(Builder *builder, Section section, int32_t id, const char *name)
{
    Draft *draft = builder->drafts[section][id];
    const int32_t rank = rank_of(builder, section, draft->name.text);
    int32_t *slot = &builder->by_name[section][rank];
    memmove(slot, slot + 1, (size_t)(--builder->draft_counts[section] - rank) * sizeof *slot);
    draft->name.text = name;
    list_name(builder, section, id);
}

int32_t draft_find_row(const Draft *draft, const char *label)
{
    for (int32_t i = 0; i < draft->row_count; i++) {
        if (string_equal_folded(draft->rows[i]->label.text, label)) {
            return i;
        }
    }
    return NONE;
}

void draft_put_row(Builder *builder, Draft *draft, Row *row)
{
    const int32_t index = draft_find_row(draft, row->label.text);
    if (index != NONE) {
        draft->rows[index] = row;
    } else if (draft->row_count < ROWS_MAX) {
        draft->rows[draft->row_count++] = row;
    } else {
        diagnostics_error(builder->diagnostics, row->label.place,
                          "the limit is %d rows in a section", ROWS_MAX);
    }
}

void draft_take_flags_and_rows(Builder *builder, Draft *draft, const Draft *later)
{
    draft->flags_added = (draft->flags_added & ~later->flags_dropped) | later->flags_added;
    draft->flags_dropped |= later->flags_dropped;
    for (int32_t i = 0; i < later->row_count; i++) {
        draft_put_row(builder, draft, later->rows[i]);
    }
}
