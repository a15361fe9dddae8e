/* Lays out, builds and proves a level, as often as it takes. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/validate.h"
#include "cinderhold/tools/check.h"
#include "descent/draft.h"

enum {
    LAYOUTS_MAX = 400,
    LAYOUTS_WITH_EVERY_LINK = 120, /* after which one with fewer will do */
    LAYOUTS_PER_DEAL = 30,
    PROOFS_MAX = 24,
    PAR_SECONDS = 240,
};

static const struct {
    const char *folder, *title;
} THEMES[] = {{"works", "The Works"}, {"ossuary", "The Ossuary"}, {"furnace", "The Furnace"}};

typedef struct {
    Content *content;
    const Tables *tables;
    uint64_t seed;
    int32_t depth;
    const char *title;
    Theme theme;
    Pacing pacing;
    Random random;
    Deck deck;
    Layout layout;
} Generator;

uint64_t descent_seed_of(const char *words)
{
    Arena arena = {0};
    words += strspn(words, " \t");
    const char *plain =
        arena_folded(&arena, arena_substring(&arena, words, string_trimmed_length(words, " \t")));
    int64_t number = 0;
    if (!string_to_integer(plain, &number) || number < 0) {
        uint32_t hash = 2166136261U; /* FNV-1a, which is the same on every machine */
        for (const char *at = plain; *at != '\0'; at++) {
            hash = (hash ^ (uint8_t)*at) * 16777619U;
        }
        number = hash;
    }
    arena_free(&arena);
    return (uint64_t)number;
}

static Random random_for(uint64_t seed, int32_t purpose)
{
    Random random = {seed};
    random.state = ((uint64_t)random_next(&random) << 32) + seed * 31 + (uint64_t)purpose;
    random.state += (uint64_t)random_next(&random) << 24;
    return random;
}

/* One shuffle serves a theme's four levels, so that a room comes again only after all the others.
 */
static void shuffle_deck(Generator *generator)
{
    Deck *deck = &generator->deck;
    Random random =
        random_for(generator->seed, -1 - (generator->depth - 1) / DESCENT_LEVELS_PER_THEME);
    for (int32_t i = 0; i < generator->theme.count; i++) {
        const Room *room = &generator->theme.rooms[i];
        const Room **pile = deck->rooms[room->part];
        const int32_t place = random_below(&random, deck->counts[room->part] + 1);
        pile[deck->counts[room->part]++] = pile[place];
        pile[place] = room;
    }
}

/* Rooms that will not go together give way to the next. */
static void deal(Generator *generator, int32_t skipped)
{
    static const int32_t USED[ROOM_PART_COUNT] = {
        [ROOM_WAY] = 6, [ROOM_START] = 1, [ROOM_EXIT] = 1, [ROOM_VAULT] = 3};
    for (RoomPart part = ROOM_WAY; part < ROOM_PART_COUNT; part++) {
        generator->deck.next[part] =
            (generator->depth - 1) % DESCENT_LEVELS_PER_THEME * USED[part] + skipped;
    }
}

static void write_contents(const Generator *generator, const Draft *draft, Buffer *out)
{
    buffer_format(out,
                  "; The Descent: seed %llu, depth %d. Tags begin with their room's number.\n;\n",
                  (unsigned long long)generator->seed, generator->depth);
    for (int32_t i = 0; i < generator->layout.room_count; i++) {
        const Placed *placed = &generator->layout.rooms[i];
        buffer_format(out, ";   r%-2d at %3d,%-3d  ", i + 1,
                      (placed->origin.x - draft->corner.x) * BLOCK_CELLS,
                      (placed->origin.y - draft->corner.y) * BLOCK_CELLS);
        string_append_for_terminal(out, placed->room->name);
        buffer_append_text(out, "\n");
    }
    buffer_append_text(out, "\n");
}

static void build(Generator *generator, Buffer *out)
{
    const Layout *layout = &generator->layout;
    Draft draft = draft_begin(generator->content, &generator->theme, layout);
    Level *level = draft.level;
    level->name = arena_format(&level->arena, "%s, depth %d", generator->title, generator->depth);
    level->par_seconds = PAR_SECONDS;
    const TriggerAction objective = {VERB_OBJECTIVE, .text = "Find the way down"};
    draft_add_trigger(&draft, (Trigger){false, {TAG_START}, 1, .action_count = 1}, &objective);
    Stocking stocking = {&generator->pacing, generator->depth, &generator->random};
    for (int32_t i = 0; i < layout->room_count; i++) {
        stock_room(&stocking, &layout->rooms[i]);
        draft_stamp_room(&draft, &layout->rooms[i], i, stocking.things, (int32_t)stocking.count);
    }
    free(stocking.things);
    for (int32_t i = 0; i < layout->passage_count; i++) {
        draft_dig_passage(&draft, &layout->passages[i], i);
    }
    write_contents(generator, &draft, out);
    cmap_write(level, out);
    draft_free(&draft);
}

/* It is the text that is proved, since that is what is played. */
static bool prove(const Generator *generator, const Buffer *text, Diagnostics *faults)
{
    Level *level = cmap_read("descent.cmap", text->bytes, text->size, faults);
    const Verdict verdict = level != NULL && level_validate(level, generator->tables, faults)
                                ? check_level(level, generator->tables, faults)
                                : (Verdict){0};
    level_free(level);
    return verdict.completable == ANSWER_YES && verdict.exhaustive && faults->count == 0;
}

static bool search(Generator *generator, Buffer *out, Diagnostics *diagnostics)
{
    const Layout *layout = &generator->layout;
    Diagnostics faults = {0};
    Buffer text = {0};
    bool proved = false;
    for (int32_t tried = 0, proofs = 0; tried < LAYOUTS_MAX && proofs < PROOFS_MAX && !proved;
         tried++) {
        deal(generator, tried / LAYOUTS_PER_DEAL + proofs / 2);
        if (!layout_grow(&generator->layout, &generator->deck, generator->depth,
                         &generator->random)) {
            continue;
        }
        layout_link(&generator->layout, &generator->random);
        if (tried >= LAYOUTS_WITH_EVERY_LINK ||
            (layout->loops > 0 && layout->shortcuts > 0 && layout->windows > 0)) {
            diagnostics_free(&faults);
            text.size = 0;
            build(generator, &text);
            proved = prove(generator, &text, &faults);
            proofs++;
        }
    }
    if (proved) {
        buffer_append(out, text.bytes, text.size);
    } else {
        diagnostics_error(diagnostics, (Place){0}, "no level could be made of these rooms: %s",
                          faults.count > 0 ? faults.items[0].message
                          : text.size > 0  ? "none could be proved"
                                           : "they do not fit together");
        diagnostics_hint(diagnostics, "try each added room with: cinderhold generate --room FILE");
    }
    diagnostics_free(&faults);
    buffer_free(&text);
    return proved;
}

bool descent_generate(Content *content, const Tables *tables, uint64_t seed, int32_t depth,
                      Buffer *out, Diagnostics *diagnostics)
{
    const size_t theme = (size_t)((depth - 1) / DESCENT_LEVELS_PER_THEME) % COUNT_OF(THEMES);
    Generator *generator = memory_alloc(1, sizeof *generator);
    generator->content = content;
    generator->tables = tables;
    generator->seed = seed;
    generator->depth = depth;
    generator->title = THEMES[theme].title;
    generator->random = random_for(seed, depth);
    bool made = theme_load(&generator->theme, content, tables, THEMES[theme].folder, diagnostics) &&
                pacing_load(&generator->pacing, content, tables, diagnostics);
    if (made) {
        shuffle_deck(generator);
        made = search(generator, out, diagnostics);
    }
    theme_free(&generator->theme);
    pacing_free(&generator->pacing);
    free(generator);
    return made;
}
