#include <stdlib.h>
#include <string.h>

#include "checker.h"
#include "cinderhold/base/memory.h"

static bool are_alike(const Diagnostic *a, const Diagnostic *b)
{
    return a->place.line == b->place.line && a->place.column == b->place.column &&
           strcmp(a->message, b->message) == 0;
}

void findings_add(Findings *findings, uint32_t skills, Diagnostic diagnostic)
{
    if (findings->count >= DIAGNOSTICS_KEPT && diagnostic.severity != SEVERITY_ERROR) {
        return;
    }
    for (size_t i = 0; i < findings->count; i++) {
        if (are_alike(&findings->items[i].diagnostic, &diagnostic)) {
            findings->items[i].skills |= skills;
            return;
        }
    }
    findings->items =
        memory_reserve(findings->items, &findings->capacity, findings->count + 1, sizeof(Finding));
    findings->items[findings->count++] = (Finding){diagnostic, skills};
}

/* " (on skills 3, 4 and 5)", or nothing for all of them. */
static void append_skills(Buffer *out, uint32_t skills)
{
    if (skills == SKILLS_ALL) {
        return;
    }
    buffer_append_text(out, (skills & (skills - 1)) != 0 ? " (on skills " : " (on skill ");
    for (int32_t skill = 1; skills != 0; skill++, skills >>= 1) {
        const uint32_t rest = skills >> 1;
        if (skills & 1) {
            buffer_format(out, "%d%s", skill, rest == 0 ? ")" : rest & (rest - 1) ? ", " : " and ");
        }
    }
}

void findings_report(Findings *findings, Diagnostics *diagnostics)
{
    Buffer skills = {0};
    for (size_t i = 0; i < findings->count; i++) {
        const Diagnostic *found = &findings->items[i].diagnostic;
        skills.size = 0;
        append_skills(&skills, findings->items[i].skills);
        diagnostics_add(diagnostics, found->severity, found->place, "%s%s", found->message,
                        buffer_text(&skills));
        if (found->hint != NULL) {
            diagnostics_hint(diagnostics, "%s", found->hint);
        }
    }
    buffer_free(&skills);
    free(findings->items);
    arena_free(&findings->arena);
    *findings = (Findings){0};
}
