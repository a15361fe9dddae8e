/* Objects of class `trigger`, each of which holds lines of [triggers]. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

/* Its property `line`, or what a text object shows, or else its name. */
static const char *text_of(const Traits *traits)
{
    const Node *property = traits_property(traits, "line");
    if (property != NULL && property_value(property)[0] != '\0') {
        return property_value(property);
    }
    for (int32_t i = traits->object_count; i > 0; i--) {
        const Node *shown = node_child(traits->objects[i - 1], "text");
        if (shown != NULL && (shown->text != NULL || node_get(shown, "text") != NULL)) {
            return shown->text != NULL ? shown->text : node_get(shown, "text");
        }
    }
    return node_get(traits_with(traits, "name"), "name");
}

/* The reader counts lines from the start of the text, and the column suits the text that is quoted.
 */
static void move_places(TiledReader *reader, Place place, size_t triggers, size_t actions,
                        Diagnostics *faults)
{
    for (; triggers < reader->triggers.trigger_count; triggers++) {
        reader->triggers.triggers[triggers].place.line = place.line;
    }
    for (; actions < reader->triggers.action_count; actions++) {
        reader->triggers.actions[actions].place.line = place.line;
    }
    for (size_t i = 0; i < faults->count; i++) {
        faults->items[i].place.line = place.line;
    }
}

static void read_lines(TiledReader *reader, const char *lines, Place place)
{
    TriggerReader *triggers = &reader->triggers;
    const size_t trigger_count = triggers->trigger_count;
    const size_t action_count = triggers->action_count;
    Diagnostics faults = {0};
    triggers->level = reader->level;
    triggers->diagnostics = &faults;
    triggers->continues = false;
    Text text;
    TextLine line;
    if (text_open(&text, reader->level->file, lines, strlen(lines), &faults)) {
        while (!reader->stopped && text_next(&text, &line)) {
            reader->stopped = !trigger_read_line(triggers, &line);
        }
    }
    text_close(&text);
    triggers->diagnostics = NULL;
    move_places(reader, place, trigger_count, action_count, &faults);
    diagnostics_move(&faults, SEVERITY_ERROR, reader->diagnostics);
    diagnostics_free(&faults);
}

bool tiled_take_trigger(TiledReader *reader, const Traits *traits)
{
    const char *class = traits_class(traits);
    if (class == NULL || !string_equal_folded(class, "trigger")) {
        return false;
    }
    const Node *object = traits->objects[traits->object_count - 1];
    const Place place = tiled_place(reader, object);
    const char *lines = text_of(traits);
    if (reader->level->format < 2) { /* other games use the class too */
        if (tiled_is_news(reader, "trigger")) {
            diagnostics_warning(reader->diagnostics, place,
                                "objects of class 'trigger' are ignored: they need format = 2");
        }
    } else if (lines == NULL) {
        diagnostics_error(reader->diagnostics, place, "this trigger says nothing");
        diagnostics_hint(reader->diagnostics,
                         "give it a property 'line', such as: on east and west: open gate");
    } else if (tiled_spend(reader, object, (int64_t)strlen(lines))) {
        read_lines(reader, lines, place);
    }
    return true;
}

/* The tiles that have a `symbol`, numbered by it. The first to have one keeps it. */
static Tile *list_symbols(const TiledReader *reader, Interner *symbols)
{
    Tile *tiles = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < reader->tilesets.count; i++) {
        const Tileset *set = &reader->tilesets.items[i];
        for (const TileEntry *at = set->tiles; at < set->tiles + set->tile_count; at++) {
            const Node *symbol = node_property(at->node, "symbol");
            if (symbol != NULL && interner_insert(symbols, property_value(symbol))) {
                tiles = memory_reserve(tiles, &capacity, (size_t)symbols->count, sizeof *tiles);
                tiles[symbols->count - 1] = (Tile){set, at->id, at->node};
            }
        }
    }
    return tiles;
}

void tiled_finish_triggers(TiledReader *reader)
{
    Level *level = reader->level;
    reader->triggers.level = level;
    triggers_keep(&reader->triggers);
    Interner symbols = {0};
    Tile *tiles = level->action_count > 0 ? list_symbols(reader, &symbols) : NULL;
    for (int32_t i = 0; i < level->action_count && tiled_may_continue(reader); i++) {
        TriggerAction *action = &level->actions[i];
        if (action->verb != VERB_BECOME) {
            continue;
        }
        const int32_t found = tiles != NULL ? interner_find(&symbols, action->text) : -1;
        if (found < 0) {
            diagnostics_error(reader->diagnostics, action->place, "no tile has the symbol '%s'",
                              action->text);
            diagnostics_hint(reader->diagnostics,
                             "in its tileset, give a tile a property 'symbol' of that value");
            continue;
        }
        Traits traits = {.tile = tiles[found]};
        if (traits_gather(reader, &traits)) {
            const int32_t kind = tiled_kind_of(reader, &traits);
            action->number = tiled_paint(reader, -1, kind >= 0 ? kind : CELL_FLOOR, &traits);
        }
    }
    free(tiles);
    interner_free(&symbols);
}
