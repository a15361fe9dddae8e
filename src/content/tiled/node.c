#include "node.h"

#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/level.h"
#include "packs/pack.h"

Node *node_add(Forest *forest, Node *parent, const char *name)
{
    Node *node = arena_alloc(&forest->arena, 1, sizeof *node);
    node->name = name;
    forest->count++;
    if (parent != NULL) {
        *(parent->last_child != NULL ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

Node *node_add_at(Forest *forest, Node *parent, const char *name, const Node *origin)
{
    Node *node = node_add(forest, parent, name);
    *node =
        (Node){name, .document = origin->document, origin->line, origin->column, origin->offset};
    return node;
}

void node_set(Forest *forest, Node *node, const char *name, const char *value)
{
    enum { ATTRIBUTES_MAX = 64 }; /* No element of Tiled's has half as many. */
    Attribute **end = &node->attributes;
    for (int32_t count = 0; *end != NULL; end = &(*end)->next) {
        if (++count == ATTRIBUTES_MAX) {
            return;
        }
    }
    const Attribute attribute = {arena_string(&forest->arena, name),
                                 arena_string(&forest->arena, value)};
    *end = arena_copy(&forest->arena, &attribute, 1, sizeof attribute);
}

bool node_is(const Node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

const char *node_get(const Node *node, const char *name)
{
    for (const Attribute *at = node != NULL ? node->attributes : NULL; at != NULL; at = at->next) {
        if (strcmp(at->name, name) == 0) {
            return at->value[0] != '\0' ? at->value : NULL;
        }
    }
    return NULL;
}

const Node *node_child(const Node *node, const char *name)
{
    const Node *child = node != NULL ? node->first_child : NULL;
    while (child != NULL && !node_is(child, name)) {
        child = child->next;
    }
    return child;
}

/* Tiled writes very small and very large numbers with an exponent. */
bool node_parse_decimal(const char *text, size_t length, int64_t *millionths)
{
    const int64_t largest = (int64_t)DECIMAL_ONE * DECIMAL_ONE * 10000;
    char mantissa[48] = "";
    memcpy(mantissa, text, length < sizeof mantissa ? length : 0);
    char *mark = strpbrk(mantissa, "eE");
    if (mark != NULL) {
        *mark = '\0';
    }
    int64_t value = 0;
    int64_t exponent = 0;
    if (!string_to_decimal(mantissa, &value) ||
        (mark != NULL && !string_to_integer(mark + 1, &exponent))) {
        return false;
    }
    while (value != 0 && exponent != 0 && value < largest && value > -largest) {
        value = exponent > 0 ? value * 10 : value / 10;
        exponent += exponent > 0 ? -1 : 1;
    }
    *millionths = value > largest ? largest : value < -largest ? -largest : value;
    return true;
}

int64_t node_decimal(const Node *node, const char *name, int64_t otherwise)
{
    const char *text = node_get(node, name);
    int64_t value = 0;
    return text != NULL && node_parse_decimal(text, strlen(text), &value) ? value : otherwise;
}

int64_t node_integer(const Node *node, const char *name, int64_t otherwise)
{
    return node_decimal(node, name, otherwise * DECIMAL_ONE) / DECIMAL_ONE;
}

bool node_is_infinite(const Node *map)
{
    bool infinite = false;
    const char *value = node_get(map, "infinite");
    return value != NULL && text_parse_flag(value, &infinite) && infinite;
}

bool node_is_oversize(const Node *root)
{
    return node_is(root, "map") && !node_is_infinite(root) &&
           (node_integer(root, "width", 0) > LEVEL_SIDE_MAX ||
            node_integer(root, "height", 0) > LEVEL_SIDE_MAX);
}

const char *property_value(const Node *property)
{
    const char *value = node_get(property, "value");
    return value != NULL ? value : property->text != NULL ? property->text : "";
}

const Node *node_property(const Node *node, const char *name)
{
    for (const Node *at = node != NULL ? node->first_child : NULL; at != NULL; at = at->next) {
        const char *own = node_is(at, "property") ? node_get(at, "name") : NULL;
        if (own != NULL && string_equal_folded(own, name)) {
            return at;
        }
    }
    return NULL;
}

Place node_place(const Node *node, Arena *arena)
{
    enum { QUOTED_BYTES_MAX = 240 };
    const char *text = node->document->text;
    size_t start = node->offset;
    size_t end = start;
    while (start > 0 && text[start - 1] != '\n' && end - start < QUOTED_BYTES_MAX) {
        start--;
    }
    while (text[end] != '\0' && text[end] != '\n' && end - start < QUOTED_BYTES_MAX) {
        end++;
    }
    const bool whole = end - start < QUOTED_BYTES_MAX;
    return (Place){arena_string(arena, node->document->file), node->line, node->column,
                   whole ? arena_substring(arena, text + start, end - start) : NULL};
}

void node_report_nesting(Place place, Diagnostics *diagnostics)
{
    diagnostics_error(diagnostics, place, "the nesting is deeper than the limit of %d",
                      NESTING_MAX);
}

void node_report_count(Place place, Diagnostics *diagnostics)
{
    diagnostics_error(diagnostics, place, "the map has more elements than the limit of %d",
                      NODES_MAX);
}
