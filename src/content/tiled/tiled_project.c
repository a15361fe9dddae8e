/* The classes and enums of a Tiled project. A map saves only what differs from a class's defaults,
 * and may save an enum as a bare number. */
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

enum { FLAGS_MAX = 31 };

static bool says(const Node *node, const char *attribute, const char *value)
{
    return node_get(node, attribute) != NULL && strcmp(node_get(node, attribute), value) == 0;
}

static const Node *find_type(TiledReader *reader, const char *name)
{
    const bool sought = name != NULL && reader->type_names.count > 0 &&
                        tiled_spend(reader, reader->map, (int64_t)strlen(name));
    const int32_t index = sought ? interner_find(&reader->type_names, name) : -1;
    int64_t steps = 0;
    for (const Node *at = index >= 0 ? reader->types[index]->first_child : NULL; at != NULL;
         at = at->next) {
        steps += STEPS_PER_NODE;
    }
    return index >= 0 && tiled_spend(reader, reader->map, steps) ? reader->types[index] : NULL;
}

static bool is_used_as(const Node *class, const char *use)
{
    FOR_EACH_CHILD(at, class)
    {
        if (node_is(at, "useAs") && at->text != NULL && strcmp(at->text, use) == 0) {
            return true;
        }
    }
    return false;
}

const Node *tiled_find_class(TiledReader *reader, const char *name, const char *use)
{
    const Node *class = find_type(reader, name);
    if (class != NULL &&
        !node_is(class, "propertyTypes")) { /* an object type, as before Tiled 1.9 */
        return strcmp(use, "object") == 0 || strcmp(use, "tile") == 0 ? class : NULL;
    }
    return class != NULL && is_used_as(class, use) ? class : NULL;
}

static const char *type_name(const Node *property)
{
    return node_get(property,
                    node_get(property, "propertyType") != NULL ? "propertyType" : "propertytype");
}

/* The new attribute hides any old one. */
static void override(TiledReader *reader, Node *property, const char *name, const char *value)
{
    Arena *arena = &reader->forest.arena;
    const Attribute attribute = {name, arena_string(arena, value), property->attributes};
    property->attributes = arena_copy(arena, &attribute, 1, sizeof attribute);
}

/* Marks a property whose value is plain text at last. */
static const char RESOLVED[] = "was resolved";

static void set_value(TiledReader *reader, Node *property, const char *value)
{
    override(reader, property, "value", value);
    override(reader, property, RESOLVED, "true");
    property->text = NULL;
}

/* Whether the `index`th value of an enum, which is called `word`, is among those chosen. */
static bool is_chosen(const Node *property, bool flags, int32_t index, const char *word)
{
    if (says(property, "type", "int")) {
        const int64_t number = node_integer(property, "value", -1);
        return flags ? number > 0 && index < FLAGS_MAX && number >> index & 1 : number == index;
    }
    for (const char *at = property_value(property); *at != '\0'; at += *at == ',') {
        const size_t length = flags ? strcspn(at, ",") : strlen(at);
        if (strncmp(at, word, length) == 0 && word[length] == '\0') {
            return true;
        }
        at += length;
    }
    return false;
}

/* A value means what it is called. Where the game wants a number, one that has none in its name
 * goes by its place in the list. */
static const char *meaning(const Field *field, const char *word, int32_t index, int32_t count,
                           Arena *arena)
{
    const char *digits = strpbrk(word, "0123456789");
    int64_t number = 0;
    if (field != NULL && field->type == FIELD_SKILLS) {
        return digits != NULL         ? digits
               : count == SKILL_COUNT ? arena_format(arena, "%d", index + 1)
                                      : word;
    }
    const bool counts = field != NULL && field->type == FIELD_NUMBER;
    return counts && !string_to_integer(word, &number) ? arena_format(arena, "%d", index) : word;
}

static void resolve_enum(TiledReader *reader, Node *property, const Field *field, const Node *type)
{
    const bool flags = says(type, "valuesAsFlags", "true");
    int32_t count = 0;
    FOR_EACH_CHILD(value, type)
    {
        count += node_is(value, "values") && value->text != NULL;
    }
    Arena scratch = {0};
    Buffer text = {0};
    int32_t index = 0;
    FOR_EACH_CHILD(value, type)
    {
        if (!node_is(value, "values") || value->text == NULL ||
            !tiled_spend(reader, property,
                         (int64_t)(strlen(value->text) + strlen(property_value(property))))) {
            continue;
        }
        if (is_chosen(property, flags, index, value->text)) {
            buffer_format(&text, text.size > 0 ? ",%s" : "%s",
                          meaning(field, value->text, index, count, &scratch));
        }
        index++;
    }
    /* With no skill ticked a thing is on none, but a class that ticks none says nothing. */
    if (text.size > 0) {
        set_value(reader, property, buffer_text(&text));
    } else if (flags && field != NULL && field->type == FIELD_SKILLS &&
               property_is_blank(property)) {
        set_value(reader, property, node_get(property, "propertyType") != NULL ? "" : "none");
    }
    buffer_free(&text);
    arena_free(&scratch);
}

/* With no project to say more, only skills can be known: they are flags, one for each. */
static void resolve_unknown_enum(TiledReader *reader, Node *property, const Field *field)
{
    const int64_t bits = node_integer(property, "value", 0);
    if (field->type == FIELD_SKILLS && bits >= 0 && bits <= SKILLS_ALL) {
        Buffer text = {0};
        field_get(field, &(Placement){.skills = (uint8_t)bits}, reader->level, &text);
        set_value(reader, property, text.size > 0 ? buffer_text(&text) : "1-5");
        buffer_free(&text);
    } else if (field->type != FIELD_NUMBER && field->type != FIELD_SKILLS) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, property),
                          "%s is a number from the enum '%s', which no project defines",
                          field->name, type_name(property));
        diagnostics_hint(reader->diagnostics,
                         "keep the .tiled-project file beside the map or above it");
    }
}

static void resolve_property(TiledReader *reader, Node *property)
{
    const Field *field = tiled_find_field(node_get(property, "name"));
    const Node *type = find_type(reader, type_name(property));
    if (says(type, "type", "enum")) {
        resolve_enum(reader, property, field, type);
    } else if (type_name(property) != NULL && field != NULL && says(property, "type", "int")) {
        resolve_unknown_enum(reader, property, field);
    }
    /* These are how Tiled saves no colour and no file. */
    if (says(property, "value", "#00000000") ||
        (says(property, "type", "file") && says(property, "value", "."))) {
        set_value(reader, property, "");
    }
    tiled_link_of(reader, property);
}

/* A class's member of that name. */
static const Node *find_member(const Node *class, const char *name)
{
    const Node *member = class != NULL ? class->first_child : NULL;
    while (member != NULL && !says(member, "name", name)) {
        member = member->next;
    }
    return member;
}

/* Adds a property with the types of `model`, which may be null. */
static void add_member(TiledReader *reader, Node *owner, const Node *origin, const char *name,
                       const char *value, const Node *model)
{
    if (tiled_find_field(name) == NULL ||
        !tiled_spend(reader, origin, 8 * STEPS_PER_NODE + (int64_t)strlen(value))) {
        return;
    }
    Node *member = node_add_at(&reader->forest, owner, "property", origin);
    const char *attributes[][2] = {{"name", name},
                                   {"value", value},
                                   {"type", node_get(model, "type")},
                                   {"propertytype", type_name(model)},
                                   {RESOLVED, node_get(origin, RESOLVED)}};
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        node_set(&reader->forest, member, attributes[i][0],
                 attributes[i][1] != NULL ? attributes[i][1] : "");
    }
}

/* The members of a property whose value is a class count as its owner's, after those that it has.
 */
static void spread_members(TiledReader *reader, Node *owner, const Node *property)
{
    const Node *class = find_type(reader, type_name(property));
    const Node *json = node_child(property, "value");
    for (const Attribute *at = json != NULL ? json->attributes : NULL; at != NULL; at = at->next) {
        add_member(reader, owner, json, at->name, at->value, find_member(class, at->name));
    }
    const Node *lists[] = {property, class};
    for (size_t i = 0; i < COUNT_OF(lists) && lists[i] != NULL; i++) {
        FOR_EACH_CHILD(member, lists[i])
        {
            if (node_is(member, "property")) {
                add_member(reader, owner, member, node_get(member, "name"), property_value(member),
                           member);
            }
        }
    }
}

void tiled_resolve(TiledReader *reader, Node *node)
{
    for (Node *child = node != NULL ? node->first_child : NULL;
         child != NULL && tiled_may_continue(reader); child = child->next) {
        if (!node_is(child, "property")) {
            tiled_resolve(reader, child);
        } else if (says(child, "type", "class")) {
            spread_members(reader, node, child);
            child->name = node_is(node, "propertyTypes") ? child->name : "spread";
        } else if (node_get(child, RESOLVED) == NULL) {
            resolve_property(reader, child);
        }
    }
}

/* Tiled gives every member a value, so one of 0, false or nothing is taken to say nothing. */
static void prepare_class(TiledReader *reader, Node *class)
{
    for (Node *member = class->first_child; member != NULL; member = member->next) {
        member->name = node_is(member, "members") ? "property" : member->name;
        if (node_get(member, "default") != NULL && node_get(member, RESOLVED) == NULL) {
            override(reader, member, "value", node_get(member, "default"));
        }
    }
    tiled_resolve(reader, class);
    /* A class is looked through for each tile and object that has it, so its blanks are taken out.
     * Only the value of a property needs them, for their types. */
    const bool keeps_blanks = !node_is(class, "propertyTypes") ||
                              node_child(class, "useAs") == NULL || is_used_as(class, "property");
    class->last_child = NULL;
    for (Node **link = &class->first_child; *link != NULL;) {
        Node *member = *link;
        if (node_is(member, "property") && property_is_blank(member) &&
            !says(member, "type", "class")) {
            member->name = "blank";
        }
        if (node_is(member, "blank") && !keeps_blanks) {
            *link = member->next;
        } else {
            class->last_child = member;
            link = &member->next;
        }
    }
}

/* `list` is a project, or a file of object types. */
static void add_types(TiledReader *reader, Node *list)
{
    for (Node *type = list != NULL ? list->first_child : NULL; type != NULL; type = type->next) {
        const bool is_type =
            node_is(type, "propertyTypes") || node_is(type, "objecttype") || node_is(type, "");
        if (is_type && node_get(type, "name") != NULL &&
            interner_insert(&reader->type_names, node_get(type, "name"))) {
            const size_t count = (size_t)reader->type_names.count;
            reader->types =
                memory_reserve(reader->types, &reader->type_capacity, count, sizeof(Node *));
            reader->types[count - 1] = type;
        }
    }
    /* Twice, since a member may be of a class that comes later. */
    for (int32_t round = 0; round < 2 && list != NULL; round++) {
        for (Node *type = list->first_child; type != NULL; type = type->next) {
            prepare_class(reader, type);
        }
    }
}

static const char *from_map(TiledReader *reader, const char *path)
{
    Arena *arena = &reader->forest.arena;
    return path_join(arena, path_folder(arena, reader->level->file), path);
}

/* The names in a folder, which is in the map's zip if it has one. */
static NameList list_folder(TiledReader *reader, const char *folder, const char *ending)
{
    Arena *arena = &reader->forest.arena;
    const Pack *zip = locate_archive(reader->content, reader->level->file);
    if (zip == NULL) {
        return folder_list(arena, folder);
    }
    NameList names = {arena_alloc(arena, zip->count, sizeof(const char *)), 0};
    for (size_t i = 0; i < zip->count; i++) {
        const PackEntry *entry = &zip->entries[i];
        if (string_ends_folded(entry->path, ending) &&
            strcmp(path_folder(arena, pack_entry_path(zip, entry, arena)), folder) == 0) {
            names.items[names.count++] = path_name(entry->path);
        }
    }
    return names;
}

static bool lists_the_map(TiledReader *reader, const Node *project)
{
    Arena *arena = &reader->forest.arena;
    bool listed = node_child(project, "folders") == NULL;
    FOR_EACH_CHILD(folder, project)
    {
        if (!listed && node_is(folder, "folders") && folder->text != NULL &&
            strlen(folder->text) < FIELD_BYTES_MAX &&
            tiled_spend(reader, folder, FIELD_BYTES_MAX)) {
            const char *path =
                from_map(reader, path_join(arena, project->document->folder, folder->text));
            listed = !string_starts_folded(path_relative(arena, path, reader->level->file), "../");
        }
    }
    return listed;
}

/* A damaged one above the map may be nothing to do with it, and only gets a warning. */
static Node *read_candidate(TiledReader *reader, const char *path, bool beside)
{
    Diagnostics *diagnostics = reader->diagnostics;
    Diagnostics faults = {0};
    reader->diagnostics = &faults;
    Node *project = tiled_read_file(reader, reader->map, path, "project");
    reader->diagnostics = diagnostics;
    diagnostics_move(&faults, beside || reader->stopped ? SEVERITY_ERROR : SEVERITY_WARNING,
                     diagnostics);
    return project;
}

/* The nearest that lists the map's folder; failing that, one beside the map. */
static Node *find_project(TiledReader *reader)
{
    static const char ENDING[] = ".tiled-project";
    Arena *arena = &reader->forest.arena;
    const char *way = ".";
    Node *beside = NULL;
    for (int32_t above = 0; above <= PROJECT_FOLDERS_ABOVE_MAX; above++) {
        const NameList names = list_folder(reader, from_map(reader, way), ENDING);
        for (size_t i = 0; i < names.count && tiled_may_continue(reader); i++) {
            Node *project =
                string_ends_folded(names.items[i], ENDING)
                    ? read_candidate(reader, path_join(arena, way, names.items[i]), above == 0)
                    : NULL;
            if (project != NULL && lists_the_map(reader, project)) {
                return project;
            }
            beside = above == 0 && beside == NULL ? project : beside;
        }
        way = path_join(arena, way, "..");
    }
    return beside;
}

void tiled_read_project(TiledReader *reader)
{
    Node *project = find_project(reader);
    const char *named = node_get(project, "objectTypesFile");
    const char *path = named != NULL
                           ? path_join(&reader->forest.arena, project->document->folder, named)
                           : "objecttypes.xml";
    add_types(reader, project);
    if (locate_file(reader->content, from_map(reader, path)).path != NULL) {
        add_types(reader, tiled_read_file(reader, reader->map, path, "list of object types"));
    } else if (named != NULL) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, project),
                            "the list of object types '%s' is missing", named);
    }
}
