#include "cinderhold/tools/bestiary.h"

#include <string.h>

#include "bestiary/portrait.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/image_file.h"
#include "cinderhold/content/output.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/actions.h"

#define HEADING "# Bestiary\n\nMade by `cinderhold bestiary` "

typedef struct {
    Content *content;
    const Tables *tables;
    const char *folder;
    Diagnostics *diagnostics;
    Buffer page;
    Buffer old_page; /* empty unless it is one of ours */
    OutputSet outputs;
    Arena arena;
} Book;

/* A pack's words, which Markdown must show as they are. */
static const char *escaped(Book *book, const char *text)
{
    Buffer plain = {0};
    string_append_for_terminal(&plain, text);
    char *start = arena_alloc(&book->arena, plain.size + 1, 2);
    char *to = start;
    for (const char *at = buffer_text(&plain); *at != '\0'; at++) {
        if (strchr("\\`*_{}[]()<>#!|~&$:@", *at) != NULL) {
            *to++ = '\\';
        }
        *to++ = *at;
    }
    buffer_free(&plain);
    return start;
}

/* As code, where Markdown knows no escapes; so an odd name is shown as plain text. */
static const char *name_of(Book *book, const ActorDef *def)
{
    const size_t plain = strspn(def->name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return def->name[plain] == '\0' ? arena_format(&book->arena, "`%s`", def->name)
                                    : escaped(book, def->name);
}

/* A file is ours to replace if the old page has `mention` in it. */
static void add_file(Book *book, const char *name, const char *mention, OutputKind kind,
                     const Buffer *bytes)
{
    book->outputs.keep_hint = strstr(buffer_text(&book->old_page), mention) != NULL
                                  ? NULL
                                  : "the bestiary did not write it; give it a folder of its own";
    output_add(&book->outputs, path_join(&book->arena, book->folder, name), kind, bytes,
               book->diagnostics);
}

static void illustrate(Book *book, const ActorDef *def)
{
    Image portrait = portrait_draw(book->content, book->tables, def, book->diagnostics);
    if (portrait.pixels == NULL) {
        return;
    }
    Buffer png = {0};
    image_encode_png(canvas_of_image(&portrait), false, &png);
    const char *name = arena_format(&book->arena, "%d.png", def->number);
    add_file(book, name, arena_format(&book->arena, "](%s)", name), OUTPUT_PNG, &png);
    buffer_format(&book->page, "![%s](%s)\n\n", escaped(book, def->title), name);
    buffer_free(&png);
    image_free(&portrait);
}

static void append_range(Buffer *page, Dice dice)
{
    const int32_t least = dice.factor * int_max(dice.count, 1);
    const int32_t most = dice_double_mean(dice) - least;
    buffer_format(page, least == most ? "%d" : "%d to %d", least, most);
}

static bool is_said_before(const Tables *tables, const ActorDef *def, FrameId id)
{
    const Action *action = &tables->frames[id].action;
    for (const Frame *at = &tables->frames[def->first_frame]; at < &tables->frames[id]; at++) {
        if (at->state == STATE_STRIKE && at->action.id == action->id &&
            at->action.actor == action->actor) {
            return true;
        }
    }
    return false;
}

/* The first of an actor's actions that has this name, or null. */
static const Action *action_named(const Tables *tables, const ActorDef *def, const char *name)
{
    for (FrameId id = def->first_frame; id < def->first_frame + def->frame_count; id++) {
        const Action *action = &tables->frames[id].action;
        if (action->id != NONE && strcmp(action_spec(action->id)->name, name) == 0) {
            return action;
        }
    }
    return NULL;
}

static void describe_sent(Book *book, const ActorDef *sent)
{
    const Action *blast = action_named(book->tables, sent, "blast");
    buffer_format(&book->page, " %s", name_of(book, sent));
    if (sent->damage.factor > 0) {
        buffer_append_text(&book->page, " for ");
        append_range(&book->page, sent->damage);
    }
    if (blast != NULL) {
        buffer_format(&book->page, ", with a blast of %d", blast->strength);
    }
}

/* One line for each different action that hurts or spawns. */
static void describe_attacks(Book *book, const ActorDef *def)
{
    const Tables *tables = book->tables;
    for (FrameId id = def->first_frame; id < def->first_frame + def->frame_count; id++) {
        const Action *action = &tables->frames[id].action;
        const bool harms = action->damage.factor > 0 || action->actor != NONE || action->speed > 0;
        if (tables->frames[id].state != STATE_STRIKE || !harms || is_said_before(tables, def, id)) {
            continue;
        }
        buffer_format(&book->page, "- `%s`", action_spec(action->id)->name);
        const Dice own = action->speed > 0 ? def->damage : action->damage;
        if (own.factor > 0) {
            buffer_format(&book->page, action->count > 1 ? ", %d at a time, for " : " for ",
                          action->count);
            append_range(&book->page, own);
        }
        if (action->actor != NONE) {
            buffer_append_text(&book->page, own.factor > 0 ? ", or from afar" : ":");
            describe_sent(book, &tables->actors[action->actor]);
        }
        if (action->strength > 0) {
            buffer_format(&book->page, ", and a blast of %d", action->strength);
        }
        buffer_append_text(&book->page, "\n");
    }
}

static void describe_traits(Book *book, const ActorDef *def)
{
    static const struct {
        uint32_t flag;
        const char *words;
    } TRAITS[] = {
        {ACTOR_FLOAT, "Floats"},
        {ACTOR_HANG, "Hangs from the ceiling"},
        {ACTOR_SHADOW, "Is seen only as a shimmer"},
        {ACTOR_PATHFIND, "Finds its way to its target"},
        {ACTOR_BLAST_PROOF, "Ignores blasts"},
        {ACTOR_ALOOF, "Is never turned on by other monsters"},
    };
    const ActorId id = (ActorId)(def - book->tables->actors);
    for (size_t i = 0; i < COUNT_OF(TRAITS); i++) {
        if (def->flags & TRAITS[i].flag) {
            buffer_format(&book->page, "- %s\n", TRAITS[i].words);
        }
    }
    if (def->shield_degrees > 0) {
        buffer_format(&book->page, "- A shield covers %d° of its front\n", def->shield_degrees);
    }
    if (actor_calls(book->tables, id, "leap")) {
        buffer_format(&book->page, "- Leaps up to %d along and %d up\n",
                      def->leap_range / FIXED_UNIT, def->leap_height / FIXED_UNIT);
    }
    if (def->lob != NONE) {
        buffer_append_text(&book->page, "- Lobs over cover\n");
    }
    if (actor_calls(book->tables, id, "aim")) {
        buffer_append_text(&book->page, "- Shows its line of aim\n");
    }
    if (actor_calls(book->tables, id, "chase_or_raise")) {
        buffer_append_text(&book->page, "- Raises the dead\n");
    }
    if (actor_calls(book->tables, id, "end_level")) {
        buffer_append_text(&book->page, "- Ends the level when it dies\n");
    }
    const Action *change = action_named(book->tables, def, "become");
    if (change != NULL) {
        buffer_format(&book->page, "- Becomes %s\n",
                      name_of(book, &book->tables->actors[change->actor]));
    }
    if (def->drop != NONE) {
        buffer_format(&book->page, "- Drops %s\n", name_of(book, &book->tables->actors[def->drop]));
    }
}

static void add_monster(Book *book, const ActorDef *def)
{
    buffer_format(&book->page, "\n## %s\n\n", escaped(book, def->title));
    illustrate(book, def);
    buffer_format(&book->page, "%s, number %d. Health %d, radius %d, flinches at %d%% of hits.\n\n",
                  name_of(book, def), def->number, def->health, def->radius / FIXED_UNIT,
                  (def->pain_chance * 100 + 128) / 256);
    describe_attacks(book, def);
    describe_traits(book, def);
}

/* The monster after `last`, by health and then by number; null after the strongest. */
static const ActorDef *next_monster(const Tables *tables, const ActorDef *last)
{
    const ActorDef *next = NULL;
    int64_t next_rank = INT64_MAX;
    const int64_t last_rank = last == NULL ? 0 : (int64_t)last->health << 32 | last->number;
    for (const ActorDef *def = tables->actors; def < tables->actors + tables->actor_count; def++) {
        const int64_t rank = (int64_t)def->health << 32 | def->number;
        if ((def->flags & ACTOR_MONSTER) && (def->flags & ACTOR_SHOOTABLE) && def->number != 0 &&
            rank > last_rank && rank < next_rank) {
            next = def;
            next_rank = rank;
        }
    }
    return next;
}

bool bestiary_write(Content *content, const Tables *tables, const char *folder,
                    Diagnostics *diagnostics)
{
    Book book = {content, tables, folder, diagnostics, .outputs = {{content}}};
    const char *page = path_join(&book.arena, folder, "README.md");
    if (file_info(page).kind != FILE_REGULAR ||
        !file_read(page, FILE_BYTES_MAX, &book.old_page, diagnostics) ||
        !string_starts_folded(buffer_text(&book.old_page), HEADING)) {
        book.old_page.size = 0;
    }
    buffer_append_text(&book.page,
                       HEADING "from the tables and the art, from the weakest to the strongest.\n");
    for (const ActorDef *def = next_monster(tables, NULL); def != NULL && diagnostics->errors == 0;
         def = next_monster(tables, def)) {
        add_monster(&book, def);
    }
    add_file(&book, "README.md", HEADING, OUTPUT_TEXT, &book.page);
    folder_create(folder);
    buffer_free(&book.page);
    buffer_free(&book.old_page);
    arena_free(&book.arena);
    return output_finish(&book.outputs, diagnostics);
}
