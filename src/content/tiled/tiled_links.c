/* Properties that point to objects, as tags. A `target` or `trigger` gives its object a tag, and a
 * `tag` gives its object a target. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

static bool is_called(const Node *property, const char *name)
{
    return node_get(property, "name") != NULL &&
           string_equal_folded(node_get(property, "name"), name);
}

/* A link's key is its object's id, negated for a `tag`. */
int32_t tiled_link_of(TiledReader *reader, const Node *property)
{
    const char *type = node_get(property, "type");
    if (type == NULL || strcmp(type, "object") != 0) {
        return 0;
    }
    const int32_t sign =
        is_called(property, "target") + is_called(property, "trigger") - is_called(property, "tag");
    const int64_t key = sign * llabs(node_integer(property, "value", 0));
    if (key != 0 && interner_insert(&reader->link_keys, &key)) {
        const size_t count = (size_t)reader->link_keys.count;
        reader->links = memory_reserve(reader->links, &reader->link_capacity, count, sizeof(Link));
        reader->links[count - 1] = (Link){.met = key < 0, .property = property};
    }
    return key != 0 ? -1 - interner_find(&reader->link_keys, &key) : 0;
}

/* What stands for the link that points to the object, or 0. */
static int32_t find_link(const TiledReader *reader, const Traits *traits, int32_t sign)
{
    const Node *object =
        traits->object_count > 0 ? traits->objects[traits->object_count - 1] : NULL;
    const int64_t key = sign * llabs(node_integer(object, "id", 0));
    return -1 - interner_find(&reader->link_keys, &key);
}

bool tiled_is_linked(const TiledReader *reader, const Traits *traits)
{
    return find_link(reader, traits, 1) != 0 || find_link(reader, traits, -1) != 0;
}

/* The tag that a link has turned out to be, or the last link that it is known to equal. */
static int32_t settle(const TiledReader *reader, int32_t tag)
{
    int32_t last = tag;
    while (last < 0 && reader->links[-1 - last].tag != 0) {
        last = reader->links[-1 - last].tag;
    }
    while (tag != last) { /* so that no chain is walked twice */
        Link *link = &reader->links[-1 - tag];
        tag = link->tag;
        link->tag = last;
    }
    return last;
}

static void join(TiledReader *reader, int32_t link, int32_t *own)
{
    if (link == 0 || own == NULL) {
        return;
    }
    reader->links[-1 - link].met = true;
    *own = *own != 0 ? *own : link;
    const int32_t low = int_min(settle(reader, link), settle(reader, *own));
    const int32_t high = int_max(settle(reader, link), settle(reader, *own));
    if (low < 0 && low != high) {
        reader->links[-1 - low].tag = high;
    }
}

void tiled_join_links(TiledReader *reader, const Traits *traits, int32_t *tag, int32_t *target)
{
    join(reader, find_link(reader, traits, 1), tag);
    join(reader, find_link(reader, traits, -1), target);
}

typedef struct {
    TiledReader *reader;
    bool *taken;
    int32_t next;
} Numbering;

static void note_tag(Numbering *numbering, int32_t *tag)
{
    numbering->taken[int_max(settle(numbering->reader, *tag), 0)] = true;
}

/* A link gets its object's id where that is free, so that later messages name what Tiled shows. */
static void number_tag(Numbering *numbering, int32_t *tag)
{
    TiledReader *reader = numbering->reader;
    if (*tag >= 0) {
        return;
    }
    Link *own = &reader->links[-1 - *tag];
    if (!own->met) {
        own->met = true;
        diagnostics_error(
            reader->diagnostics, tiled_place(reader, own->property),
            "'%s' points to object %s, which is no door or teleport destination of this map",
            node_get(own->property, "name"), property_value(own->property));
    }
    *tag = settle(reader, *tag);
    if (*tag >= 0) {
        return;
    }
    Link *link = &reader->links[-1 - *tag];
    while (numbering->next <= LEVEL_TAG_MAX && numbering->taken[numbering->next]) {
        numbering->next++;
    }
    const int64_t id = llabs(node_integer(link->property, "value", 0));
    *tag = link->tag = id <= LEVEL_TAG_MAX && !numbering->taken[id] ? (int32_t)id : numbering->next;
    if (*tag > LEVEL_TAG_MAX && tiled_is_news(reader, "too many tags")) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, link->property),
                          "the map has more tags than the limit of %d", LEVEL_TAG_MAX);
    }
    numbering->taken[*tag] = true;
}

static void visit_tags(Numbering *numbering, void (*visit)(Numbering *, int32_t *))
{
    const Level *level = numbering->reader->level;
    for (CellStyle *style = level->styles; style < level->styles + level->style_count; style++) {
        visit(numbering, &style->tag);
        visit(numbering, &style->target);
        visit(numbering, &style->trigger);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        visit(numbering, &level->things[i].tag);
        visit(numbering, &level->things[i].target);
    }
}

bool tiled_number_links(TiledReader *reader)
{
    const size_t errors = reader->diagnostics->errors;
    Numbering numbering = {reader, memory_alloc(TAG_LIMIT, sizeof(bool)), 1};
    visit_tags(&numbering, note_tag);
    const Level *level = reader->level;
    for (int32_t i = 0; i < level->action_count; i++) {
        numbering.taken[level->actions[i].tag] = true;
    }
    for (int32_t i = 0; i < level->trigger_count; i++) {
        for (int32_t n = 0; n < level->triggers[i].signal_count; n++) {
            numbering.taken[level->triggers[i].signals[n]] = true;
        }
    }
    visit_tags(&numbering, number_tag);
    free(numbering.taken);
    return reader->diagnostics->errors == errors;
}
