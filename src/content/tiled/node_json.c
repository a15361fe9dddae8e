#include <jansson.h>
#include <math.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/json.h"
#include "cinderhold/formats/text.h"
#include "node.h"
#include "packs/pack.h"

/* The parser takes some forty bytes for each value. This is eight full layers of the largest map.
 */
enum { VALUES_MAX = 9 << 20, DEPTH_MAX = 4 * NESTING_MAX };

/* JSON's lists, and TMX's names for their members. */
static const struct {
    const char *list, *member;
} LISTS[] = {{"properties", "property"}, {"tilesets", "tileset"}, {"tiles", "tile"},
             {"layers", "layer"},        {"objects", "object"},   {"chunks", "chunk"}};

/* The parser keeps no places, so this goes through the text beside it, from brace to brace. */
typedef struct {
    const char *at;
    int32_t line, column;
} Scanner;

/* Steps past the next character that is not within a string, and returns it; 0 at the end. */
static inline char scan(Scanner *scanner)
{
    bool quoted = false;
    bool escaped = false;
    while (*scanner->at != '\0') {
        const char letter = *scanner->at++;
        scanner->line += letter == '\n';
        scanner->column = letter == '\n' ? 0 : scanner->column + (((uint8_t)letter & 0xC0) != 0x80);
        quoted ^= letter == '"' && !escaped;
        escaped = quoted && letter == '\\' && !escaped;
        if (!quoted) {
            return letter;
        }
    }
    return '\0';
}

/* At the brace that the scanner has just passed. */
static void place_node(Node *node, const Scanner *scanner)
{
    node->line = scanner->line;
    node->column = scanner->column;
    node->offset = (size_t)(scanner->at - node->document->text) - 1;
}

/* Sets the member whose colon is at `colon` on the outline, if it bears on the map's size. */
static void note_size(Forest *forest, Node *outline, const char *colon)
{
    enum { VALUE_BYTES_MAX = 20 };
    static const char *const KEYS[] = {"width", "height", "infinite"};
    const char *text = outline->document->text;
    const char *quote = colon - 1;
    while (quote > text && strchr(" \t\n", *quote) != NULL) {
        quote--;
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const size_t length = strlen(KEYS[i]);
        if ((size_t)(quote - text) > length && *(quote - length - 1) == '"' &&
            memcmp(quote - length, KEYS[i], length) == 0) {
            const char *value = colon + 1 + strspn(colon + 1, " \t\n\"");
            const size_t size = strcspn(value, " \t\n\",}");
            node_set(forest, outline, KEYS[i],
                     arena_substring(&forest->arena, value, size <= VALUE_BYTES_MAX ? size : 0));
        }
    }
}

/* Also gives `outline` the place and the size of the outermost object. */
static bool check_limits(Forest *forest, Node *outline, Diagnostics *diagnostics)
{
    enum { STRING_WEIGHT = 2, MEMBER_WEIGHT = 2, CONTAINER_WEIGHT = 8 };
    const Document *document = outline->document;
    Scanner scanner = {document->text, 1};
    size_t nodes = forest->count;
    int32_t depth = 0;
    int32_t values = 0;
    for (char letter = scan(&scanner); letter != '\0'; letter = scan(&scanner)) {
        if (letter == ' ' || letter == '\n' || (letter >= '0' && letter <= '9')) {
            continue;
        }
        if (letter == '{' && depth == 0) {
            place_node(outline, &scanner);
        } else if (letter == ':' && depth == 1) {
            note_size(forest, outline, scanner.at - 1);
        }
        const bool opens = letter == '{' || letter == '[';
        nodes += letter == '{';
        depth += opens - (letter == '}' || letter == ']');
        values += opens ? CONTAINER_WEIGHT : letter == ':' ? MEMBER_WEIGHT : letter == ',';
        values += letter == '"' ? STRING_WEIGHT : 0;
        if (depth <= DEPTH_MAX && nodes <= NODES_MAX && values <= VALUES_MAX) {
            continue;
        }
        const Place place = {document->file, scanner.line, scanner.column};
        if (depth > DEPTH_MAX) {
            node_report_nesting(place, diagnostics);
        } else if (nodes > NODES_MAX) {
            node_report_count(place, diagnostics);
        } else {
            diagnostics_error(diagnostics, place, "the file has more values than the limit of %d",
                              VALUES_MAX);
            diagnostics_hint(diagnostics, "save its layers as compressed Base64");
        }
        return false;
    }
    return true;
}

typedef struct {
    Forest *forest;
    const Document *document;
    Scanner scanner;
    Buffer text;
} JsonReader;

static void append_integer(Buffer *out, json_int_t value)
{
    if (value >= 0 && value <= 9) {
        buffer_append_number(out, (uint64_t)('0' + value), 1);
    } else {
        buffer_format(out, "%lld", (long long)value);
    }
}

static void append_scalar(Buffer *out, const json_t *value)
{
    if (json_is_string(value)) {
        buffer_append_text(out, json_string_value(value));
    } else if (json_is_integer(value)) {
        append_integer(out, json_integer_value(value));
    } else if (json_is_real(value)) {
        const double limit = 1e11;
        text_append_decimal(
            out, llround(fmax(-limit, fmin(json_real_value(value), limit)) * DECIMAL_ONE));
    } else if (json_is_boolean(value)) {
        buffer_append_text(out, json_is_true(value) ? "true" : "false");
    }
}

static Node *read_object(JsonReader *reader, Node *parent, const char *name, json_t *object);

static const char *name_of_member(const char *list, const json_t *member)
{
    const char *type = json_string_value(json_object_get(member, "type"));
    if (strcmp(list, "layers") == 0 && type != NULL && strcmp(type, "tilelayer") != 0) {
        return type;
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        if (strcmp(list, LISTS[i].list) == 0) {
            return LISTS[i].member;
        }
    }
    return list;
}

/* Those of a project. */
static bool is_list_of_words(const char *key)
{
    return strcmp(key, "folders") == 0 || strcmp(key, "useAs") == 0 || strcmp(key, "values") == 0;
}

static void read_list(JsonReader *reader, Node *node, const char *key, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *member = json_array_get(list, i);
        if (json_is_object(member)) {
            read_object(reader, node, name_of_member(key, member), member);
        } else if (json_is_array(member)) {
            read_list(reader, node, "", member);
        } else if (json_is_string(member) && is_list_of_words(key) &&
                   reader->forest->count < NODES_MAX) {
            Arena *arena = &reader->forest->arena;
            node_add_at(reader->forest, node, arena_string(arena, key), node)->text =
                arena_string(arena, json_string_value(member));
        }
    }
}

static void read_data(JsonReader *reader, Node *node, const json_t *data)
{
    reader->text.size = 0;
    append_scalar(&reader->text, data);
    for (size_t i = 0; i < json_array_size(data); i++) {
        append_scalar(&reader->text, json_array_get(data, i));
        buffer_append_number(&reader->text, ',', 1);
    }
    node->text = arena_string(&reader->forest->arena, buffer_text(&reader->text));
}

/* Before Tiled 1.2, properties were one object of names and values. */
static void spread_properties(Forest *forest, Node *owner, const Node *all)
{
    for (const Attribute *at = all->attributes; at != NULL; at = at->next) {
        Node *property = node_add_at(forest, owner, "property", all);
        node_set(forest, property, "name", at->name);
        node_set(forest, property, "value", at->value);
    }
}

static Node *read_object(JsonReader *reader, Node *parent, const char *name, json_t *object)
{
    Forest *forest = reader->forest;
    for (char letter = ' '; letter != '{' && letter != '\0';) {
        letter = scan(&reader->scanner);
    }
    Node *node = node_add(forest, parent, arena_string(&forest->arena, name));
    node->document = reader->document;
    place_node(node, &reader->scanner);
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (strcmp(key, "data") == 0) {
            read_data(reader, node, value);
        }
        if (json_is_object(value)) {
            const Node *child = read_object(reader, node, key, value);
            if (node_is(child, "properties")) {
                spread_properties(forest, node, child);
            }
        } else if (json_is_array(value)) {
            read_list(reader, node, key, value);
        } else if (strcmp(key, "data") != 0) {
            reader->text.size = 0;
            append_scalar(&reader->text, value);
            node_set(forest, node, key, buffer_text(&reader->text));
        }
    }
    return node;
}

Node *node_read_json(Forest *forest, const Document *document, Diagnostics *diagnostics)
{
    Node outline = {.name = "map", .document = document};
    if (!check_limits(forest, &outline, diagnostics)) {
        return NULL;
    }
    if (node_is_oversize(&outline)) {
        return arena_copy(&forest->arena, &outline, 1, sizeof outline);
    }
    json_error_t error;
    json_t *root = json_loads(document->text, 0, &error);
    Node *node = NULL;
    if (root == NULL) {
        diagnostics_error(diagnostics, (Place){document->file, error.line, error.column},
                          "this is not valid JSON: %s", error.text);
    } else {
        const char *type = json_string_value(json_object_get(root, "type"));
        const char *guess = json_object_get(root, "layers") != NULL      ? "map"
                            : json_object_get(root, "tilewidth") != NULL ? "tileset"
                                                                         : "";
        JsonReader reader = {forest, document, {document->text, 1}};
        if (json_is_array(root)) {
            node = node_add_at(forest, NULL, "", &(Node){.document = document, 1, 1});
            read_list(&reader, node, "", root);
        } else {
            node = read_object(&reader, NULL, type != NULL ? type : guess, root);
        }
        buffer_free(&reader.text);
    }
    json_decref(root);
    return node;
}

static bool is_text(const Node *node, const char *name)
{
    static const char *const TEXTS[] = {"name",        "type",        "source",  "encoding",
                                        "orientation", "renderorder", "version", "objectalignment",
                                        "class"};
    if (strcmp(name, "value") == 0) {
        const char *type = node_get(node, "type");
        return strcmp(type, "int") != 0 && strcmp(type, "bool") != 0;
    }
    bool text = false;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        text |= strcmp(name, TEXTS[i]) == 0;
    }
    return text;
}

static bool is_layer(const Node *node)
{
    return node_is(node, "layer") || node_is(node, "objectgroup");
}

static json_t *value_json(const Node *node, const char *name, const char *value)
{
    return is_text(node, name) ? json_text(value) : json_loads(value, JSON_DECODE_ANY, NULL);
}

/* What TMX leaves to defaults or puts in elements of its own. */
static json_t *implied_json(const Node *node)
{
    json_t *object = node_is(node, "map")      ? json_pack("{ss}", "type", "map")
                     : is_layer(node)          ? json_pack("{ss si sb si si}", "type",
                                                  node_is(node, "layer") ? "tilelayer" : node->name,
                                                           "opacity", 1, "visible", true, "x", 0, "y", 0)
                     : node_is(node, "object") ? json_pack("{sb}", "visible", true)
                                               : json_object();
    const Node *image = node_child(node, "image");
    if (image != NULL) {
        json_object_update_new(
            object,
            json_pack("{so so so}", "image", json_text(node_get(image, "source")), "imagewidth",
                      value_json(image, "width", node_get(image, "width")), "imageheight",
                      value_json(image, "height", node_get(image, "height"))));
    }
    const Node *data = node_child(node, "data");
    if (data != NULL) {
        Buffer list = {0};
        buffer_format(&list, "[%s]", data->text);
        json_object_set_new(object, "data", json_loads(buffer_text(&list), 0, NULL));
        buffer_free(&list);
    }
    return object;
}

static json_t *node_json(const Node *node)
{
    json_t *object = implied_json(node);
    for (const Attribute *at = node->attributes; at != NULL; at = at->next) {
        json_object_set_new(object, at->name, value_json(node, at->name, at->value));
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        json_t *list = json_array();
        FOR_EACH_CHILD(child, node)
        {
            if (strcmp(is_layer(child) ? "layer" : child->name, LISTS[i].member) == 0) {
                json_array_append_new(list, node_json(child));
            }
        }
        if (json_array_size(list) > 0) {
            json_object_set(object, LISTS[i].list, list);
        }
        json_decref(list);
    }
    return object;
}

/* On one line: indented, each cell would take a line, and a large map would pass the size limit. */
void node_write_json(const Node *root, Buffer *out)
{
    json_append(out, node_json(root), 0);
    buffer_append_text(out, "\n");
}
