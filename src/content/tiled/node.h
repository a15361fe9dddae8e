/* A Tiled file as a tree. XML and JSON both become the elements of TMX, so that the rest of the
 * reader and the writer know only one form. Properties are direct children of their owner. */
#pragma once

#include <stddef.h>

#include "cinderhold/base/diagnostics.h"

/* Over a map and all the files that it names. */
enum { NODES_MAX = 1 << 20 };

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

typedef struct {
    const char *file;
    const char *folder; /* as seen from the map's */
    const char *text;
} Document;

typedef struct Node {
    const char *name;
    const char *text; /* tile data, a property of several lines, a string in a list, or null */
    Attribute *attributes;
    struct Node *first_child, *last_child, *next;
    const Document *document;
    int32_t line, column;
    size_t offset; /* in the document's text */
} Node;

/* Owns trees. A zeroed one is empty and ready. */
typedef struct {
    Arena arena;
    size_t count;
} Forest;

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (const Node *(child) = (parent)->first_child; (child) != NULL; (child) = (child)->next)

/* `parent` may be null. `name` is borrowed. */
NEVER_NULL Node *node_add(Forest *forest, Node *parent, const char *name);

/* One that has the place of `origin`, and no attributes. */
NEVER_NULL Node *node_add_at(Forest *forest, Node *parent, const char *name, const Node *origin);

/* Both strings are copied. */
void node_set(Forest *forest, Node *node, const char *name, const char *value);

bool node_is(const Node *node, const char *name);

/* These give null for what is missing, and take a null node. An empty attribute is missing. */
const char *node_get(const Node *node, const char *name);
const Node *node_child(const Node *node, const char *name);

/* A number in millionths, or a whole one; `otherwise` if it is missing or is no number. */
int64_t node_decimal(const Node *node, const char *name, int64_t otherwise);
int64_t node_integer(const Node *node, const char *name, int64_t otherwise);

/* The same for the first `length` bytes of a text. */
bool node_parse_decimal(const char *text, size_t length, int64_t *millionths);

bool node_is_infinite(const Node *map);

/* Whether it is a map whose stated size is past the limit. */
bool node_is_oversize(const Node *root);

/* A property's value, and the owner's property of that name in any case. */
NEVER_NULL const char *property_value(const Node *property);
const Node *node_property(const Node *node, const char *name);

/* The line to quote is copied to the arena, if it is short enough to be of use. */
Place node_place(const Node *node, Arena *arena);

/* These read `document->text`. Null after adding an error. Of an oversize map they give only
 * the root, which is enough to refuse it. */
Node *node_read_xml(Forest *forest, const Document *document, Diagnostics *diagnostics);
Node *node_read_json(Forest *forest, const Document *document, Diagnostics *diagnostics);

void node_write_xml(const Node *root, Buffer *out);
void node_write_json(const Node *root, Buffer *out);

void node_report_nesting(Place place, Diagnostics *diagnostics);
void node_report_count(Place place, Diagnostics *diagnostics);
