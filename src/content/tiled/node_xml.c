#include <expat.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "node.h"
#include "packs/pack.h"

/* Groups as deep as is allowed, and then layers, objects and their properties. */
enum { DEPTH_MAX = 2 * NESTING_MAX };

typedef struct {
    XML_Parser parser;
    Forest *forest;
    const Document *document;
    Diagnostics *diagnostics;
    size_t skipped_bytes; /* blanks before the declaration, which XML forbids */
    int32_t skipped_lines;
    Node *root;
    Node *open[DEPTH_MAX + 1]; /* an element that makes no node repeats its parent */
    int32_t depth;
    Buffer text;
    bool failed;
} XmlReader;

static Place place_now(const XmlReader *reader)
{
    return (Place){reader->document->file,
                   (int32_t)XML_GetCurrentLineNumber(reader->parser) + reader->skipped_lines,
                   (int32_t)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static void stop(XmlReader *reader)
{
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool holds_tiles(const Node *node)
{
    return node != NULL && (node_is(node, "data") || node_is(node, "chunk"));
}

/* The oldest encoding has an element for each cell, which is turned into CSV. */
static void append_tile(XmlReader *reader, const char **attributes)
{
    const char *gid = "0";
    for (; attributes[0] != NULL; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    buffer_append_text(&reader->text, gid);
    buffer_append_text(&reader->text, ",");
}

static void XMLCALL start_element(void *data, const char *name, const char **attributes)
{
    XmlReader *reader = data;
    Node *parent = reader->open[reader->depth];
    if (reader->depth == DEPTH_MAX || reader->forest->count >= NODES_MAX) {
        (reader->depth == DEPTH_MAX ? node_report_nesting : node_report_count)(place_now(reader),
                                                                               reader->diagnostics);
        stop(reader);
        return;
    }
    reader->open[++reader->depth] = parent;
    if (holds_tiles(parent) && strcmp(name, "tile") == 0) {
        append_tile(reader, attributes);
        return;
    }
    if (parent != NULL && strcmp(name, "properties") == 0) {
        return;
    }
    Node *node = node_add(reader->forest, parent, arena_string(&reader->forest->arena, name));
    const Place place = place_now(reader);
    node->document = reader->document;
    node->line = place.line;
    node->column = place.column;
    node->offset = (size_t)XML_GetCurrentByteIndex(reader->parser) + reader->skipped_bytes;
    for (; attributes[0] != NULL; attributes += 2) {
        node_set(reader->forest, node, attributes[0], attributes[1]);
    }
    reader->root = parent == NULL ? node : reader->root;
    reader->open[reader->depth] = node;
    reader->text.size = 0;
    if (parent == NULL && node_is_oversize(node)) {
        XML_StopParser(reader->parser, XML_TRUE);
    }
}

static void XMLCALL end_element(void *data, const char *name)
{
    (void)name;
    XmlReader *reader = data;
    if (reader->failed) {
        return;
    }
    Node *node = reader->open[reader->depth--];
    if (node != reader->open[reader->depth] && node->first_child == NULL &&
        (holds_tiles(node) || node_is(node, "property") || node_is(node, "text"))) {
        node->text = arena_string(&reader->forest->arena, buffer_text(&reader->text));
    }
}

static void XMLCALL add_text(void *data, const char *text, int length)
{
    buffer_append(&((XmlReader *)data)->text, text, (size_t)length);
}

/* Entities can unfold a few lines into gigabytes, or pull in other files, and so can the defaults
 * of attributes. Tiled writes none of them. */
static void XMLCALL start_doctype(void *data, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    XmlReader *reader = data;
    if (has_declarations) {
        diagnostics_error(reader->diagnostics, place_now(reader),
                          "XML entities are not allowed: the limit on entity declarations is 0");
        stop(reader);
    }
}

/* The parser gathers all the attributes of an element before it can be stopped. */
static bool count_attributes(Forest *forest, const Document *document, Diagnostics *diagnostics)
{
    enum { ATTRIBUTES_PER_NODE = 4 };
    size_t count = 0;
    for (const char *at = document->text; *at != '\0'; at++) {
        count += *at == '=';
    }
    forest->count += count / ATTRIBUTES_PER_NODE;
    if (forest->count > NODES_MAX) {
        node_report_count((Place){.file = document->file}, diagnostics);
    }
    return forest->count <= NODES_MAX;
}

Node *node_read_xml(Forest *forest, const Document *document, Diagnostics *diagnostics)
{
    if (!count_attributes(forest, document, diagnostics)) {
        return NULL;
    }
    XmlReader reader = {XML_ParserCreate("UTF-8"), forest, document, diagnostics,
                        strspn(document->text, " \t\n")};
    if (reader.parser == NULL) {
        diagnostics_error(diagnostics, (Place){.file = document->file}, "out of memory");
        return NULL;
    }
    for (size_t i = 0; i < reader.skipped_bytes; i++) {
        reader.skipped_lines += document->text[i] == '\n';
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
    const char *text = document->text + reader.skipped_bytes;
    if (XML_Parse(reader.parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_ERROR &&
        !reader.failed) {
        diagnostics_error(diagnostics, place_now(&reader), "this is not valid XML: %s",
                          XML_ErrorString(XML_GetErrorCode(reader.parser)));
        reader.failed = true;
    }
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return reader.failed ? NULL : reader.root;
}

static void append_escaped(Buffer *out, const char *text)
{
    Buffer valid = {0};
    string_append_as_utf8(&valid, text);
    for (const char *at = buffer_text(&valid); *at != '\0';) {
        const char *start = at;
        const size_t size = utf8_skip(&at);
        if (strchr("\t\n\r&<>\"", *start) != NULL) {
            buffer_format(out, "&#%d;", *start);
        } else if ((uint8_t)*start < ' ' || strncmp(start, "\xEF\xBF\xBE", 3) == 0 ||
                   strncmp(start, "\xEF\xBF\xBF", 3) == 0) {
            buffer_append_text(out, UTF8_REPLACEMENT); /* XML has no way to spell these */
        } else {
            buffer_append(out, start, size);
        }
    }
    buffer_free(&valid);
}

static void write_element(const Node *node, int32_t depth, Buffer *out)
{
    buffer_format(out, "%*s<%s", depth, "", node->name);
    for (const Attribute *at = node->attributes; at != NULL; at = at->next) {
        buffer_format(out, " %s=\"", at->name);
        append_escaped(out, at->value);
        buffer_append_text(out, "\"");
    }
    if (node->text != NULL) {
        buffer_format(out, ">\n%s\n</%s>\n", node->text, node->name);
        return;
    }
    if (node->first_child == NULL) {
        buffer_append_text(out, "/>\n");
        return;
    }
    buffer_append_text(out, ">\n");
    bool in_properties = false;
    FOR_EACH_CHILD(child, node)
    {
        if (node_is(child, "property") && !in_properties) {
            buffer_format(out, "%*s<properties>\n", depth + 1, "");
            in_properties = true;
        }
        write_element(child, depth + 1 + in_properties, out);
        if (in_properties && (child->next == NULL || !node_is(child->next, "property"))) {
            buffer_format(out, "%*s</properties>\n", depth + 1, "");
            in_properties = false;
        }
    }
    buffer_format(out, "%*s</%s>\n", depth, "", node->name);
}

void node_write_xml(const Node *root, Buffer *out)
{
    buffer_append_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write_element(root, 0, out);
}
