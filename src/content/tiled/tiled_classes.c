#include "tiled_classes.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/json.h"
#include "content_state.h"
#include "tiled.h"

const char *tiled_property_type(const Field *field)
{
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_HEIGHT:
    case FIELD_TICS:
        return "int";
    case FIELD_COLOUR:
        return "color";
    default:
        return field_is_flag(field) ? "bool" : "string";
    }
}

static void add_type(json_t *types, json_t *type)
{
    json_object_set_new(type, "id", json_integer((json_int_t)json_array_size(types) + 1));
    json_array_append_new(types, type);
}

static void add_enum(json_t *types, const char *name, json_t *values, bool flags)
{
    add_type(types, json_pack("{ss ss ss so sb}", "name", name, "type", "enum", "storageType",
                              "string", "values", values, "valuesAsFlags", flags));
}

static json_t *list_names(const Interner *names)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < names->count; i++) {
        json_array_append_new(list, json_text(interner_key(names, i)));
    }
    return list;
}

static void add_enums(json_t *types, const Catalogue *catalogue, const Interner *textures)
{
    Interner tunes = {0};
    for (const Asset *at = catalogue->items; at < catalogue->items + catalogue->count; at++) {
        if (at->kind == ASSET_MUSIC) {
            interner_add(&tunes, at->name);
        }
    }
    add_enum(types, "Texture", list_names(textures), false);
    add_enum(types, "Music", list_names(&tunes), false);
    add_enum(types, "Key", json_pack("[sss]", "blue", "red", "yellow"), false);
    add_enum(types, "Skills", json_pack("[sssss]", "1", "2", "3", "4", "5"), true);
    add_enum(types, "Direction",
             json_pack("[ssssssss]", "0", "45", "90", "135", "180", "225", "270", "315"), false);
    interner_free(&tunes);
}

static const char *enum_of(const Field *field)
{
    switch (field->type) {
    case FIELD_ASSET:
        return strcmp(field->name, "music") == 0 ? "Music" : "Texture";
    case FIELD_KEY:
        return "Key";
    case FIELD_SKILLS:
        return "Skills";
    case FIELD_ANGLE:
        return "Direction";
    default:
        return NULL;
    }
}

/* Its default is blank, which sets nothing, so a map means the same without the project. */
static json_t *member(const char *name, const char *type, const char *enumeration)
{
    json_t *blank = strcmp(type, "int") == 0    ? json_integer(0)
                    : strcmp(type, "bool") == 0 ? json_false()
                                                : json_string("");
    return json_pack("{ss ss ss* so}", "name", name, "type", type, "propertyType", enumeration,
                     "value", blank);
}

/* `kinds` picks among the fields of cells; 0 takes all. */
static json_t *members_of(FieldList fields, uint32_t kinds)
{
    json_t *members = json_array();
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        if (kinds == 0 || (field->kinds & kinds) != 0) {
            json_array_append_new(members,
                                  member(field->name, tiled_property_type(field), enum_of(field)));
        }
    }
    return members;
}

static void add_class(json_t *types, const char *name, const char *colour, json_t *members)
{
    json_t *uses =
        strcmp(name, "map") == 0 ? json_pack("[s]", "map") : json_pack("[ss]", "object", "tile");
    add_type(types, json_pack("{so ss ss so so}", "name", json_text(name), "type", "class", "color",
                              colour, "useAs", uses, "members", members));
}

static json_t *list_types(const Content *content, const Tables *tables, const Interner *textures)
{
    json_t *types = json_array();
    add_enums(types, &content->catalogue, textures);
    json_t *settings = members_of(LEVEL_FIELDS, 0);
    json_array_append_new(settings, member("format", "int", NULL));
    add_class(types, "map", "#ffa0a0a4", settings);
    add_class(types, "area", "#ff4f9dff", members_of(STYLE_FIELDS, 0));
    add_class(types, "trigger", "#ffffb23e", json_pack("[o]", member("line", "string", NULL)));
    for (CellKind kind = CELL_WALL; kind < CELL_KIND_COUNT; kind++) {
        add_class(types, cell_kind_name(kind), "#ff8fe06a", members_of(STYLE_FIELDS, 1U << kind));
    }
    for (const ActorDef *at = tables->actors; at < tables->actors + tables->actor_count; at++) {
        if (at->number != 0) {
            add_class(types, at->name, at->flags & ACTOR_MONSTER ? "#ffff5238" : "#ffe9dfcc",
                      members_of(PLACEMENT_FIELDS, 0));
        }
    }
    return types;
}

/* The nearest one counts, so a new one would hide the defaults of one above. */
static bool has_project(Arena *arena, const char *folder)
{
    bool found = false;
    for (int32_t above = 0; above <= PROJECT_FOLDERS_ABOVE_MAX; above++) {
        const NameList names = folder_list(arena, folder);
        for (size_t i = 0; i < names.count; i++) {
            found |= string_ends_folded(names.items[i], ".tiled-project");
        }
        folder = path_join(arena, folder, "..");
    }
    return found;
}

void tiled_add_project(const Content *content, const Tables *tables, const Interner *textures,
                       const char *map, OutputSet *outputs, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *folder = path_folder(&arena, map);
    if (!has_project(&arena, folder)) {
        Buffer text = {0};
        json_append(&text,
                    json_pack("{s[s] so}", "folders", ".", "propertyTypes",
                              list_types(content, tables, textures)),
                    JSON_COMPACT);
        buffer_append_text(&text, "\n");
        output_add(outputs, path_join(&arena, folder, "cinderhold.tiled-project"), OUTPUT_TEXT,
                   &text, diagnostics);
        buffer_free(&text);
    }
    arena_free(&arena);
}
