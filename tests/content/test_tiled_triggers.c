/* Triggers and machines in Tiled, and the project file that lists their properties. */
#include <string.h>

#include "cinderhold/content/convert.h"
#include "cinderhold/content/json.h"
#include "tiled_room.h"

#define GATE                                                                                       \
    "<object id='4' type='door' x='256' y='128' width='64' height='64'>" PROPERTY(                 \
        "tag", "gate") "</object>"

static Loaded *load_with(const char *tiles, const char *objects)
{
    put_picture("t.png", 256, 64, NULL);
    put_text("a.tmx", arena_format(sandbox_arena(),
                                   ROOM_MAP PROPERTY("format", "2") ROOM_SHEET("%s")
                                       ROOM_WALLS ROOM_ENDS "<objectgroup>\n%s</objectgroup></map>",
                                   tiles, objects));
    return load_map("a.tmx", NULL);
}

TEST(a_trigger_is_its_line_its_text_or_its_name)
{
    Loaded *loaded = load_with(
        "", GATE "<object type='trigger' name='ignored'><property name='line'>on start: wait 3,\n"
                 " open gate\non start: say &quot;Hi, you&quot;</property></object>"
                 "<object class='Trigger'><text>on start: close gate</text></object>"
                 "<object type='trigger' name='on start: shake 9'/>");
    assert_no_faults(&loaded->faults);
    const Level *level = loaded->level;
    assert_int_equal(level->trigger_count, 4);
    const Verb verbs[] = {VERB_WAIT, VERB_OPEN, VERB_SAY, VERB_CLOSE, VERB_SHAKE};
    assert_int_equal(level->action_count, COUNT_OF(verbs));
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        assert_int_equal(level->actions[i].verb, verbs[i]);
    }
    assert_int_equal(level->actions[1].tag, room_cell(loaded, 4)->tag);
    assert_string_equal(level->actions[2].text, "Hi, you");
}

TEST(become_names_a_tile_by_its_symbol)
{
    Loaded *loaded = load_with(
        "<tile id='2'>" PROPERTY("symbol", "slag") PROPERTY("damage", "7") "</tile>",
        "<object type='area' x='128' y='128' width='64' height='64'>" PROPERTY(
            "tag", "pit") "</object><object type='trigger' name='on start: become pit slag'/>");
    assert_no_faults(&loaded->faults);
    const CellStyle *style = &loaded->level->styles[loaded->level->actions[0].number];
    assert_true(style->kind == CELL_FLOOR && style->damage == 7);
    assert_non_null(strstr(style->floor, "t.png"));
}

static void assert_refused(const char *object, const char *message, const char *hint)
{
    Loaded *loaded = load_with("", arena_format(sandbox_arena(), GATE "\n%s", object));
    assert_null(loaded->level);
    const Diagnostic *fault = loaded->faults.items;
    while (fault->severity != SEVERITY_ERROR) {
        fault++;
    }
    assert_string_equal(fault->place.file, "a.tmx");
    assert_int_equal(fault->place.line, 13);
    assert_non_null(strstr(fault->message, message));
    assert_non_null(strstr(fault->hint, hint));
}

TEST(a_wrong_trigger_is_reported_at_its_object)
{
    assert_refused("<object type='trigger' name='on start: opne gate'/>", "opne", "open");
    assert_refused("<object type='trigger' name='on start: open gaet'/>", "gaet", "gate");
    assert_refused("<object type='trigger' name='on start: become gate x'/>", "'x'", "symbol");
    assert_refused("<object type='trigger'/>", "says nothing", "line");
}

TEST(another_games_triggers_and_speeds_leave_a_flat_map_as_it_was)
{
    Loaded *loaded = load_room_objects(
        "<object type='trigger' name='cutscene'/>"
        "<object type='door' x='288' y='160'>" PROPERTY("speed", "fast") "</object>");
    assert_int_equal(loaded->faults.warnings, 2);
    assert_no_errors(loaded);
    assert_int_equal(loaded->level->trigger_count, 0);
    assert_int_equal(room_cell(loaded, 4)->speed, 0);
}

static const json_t *named(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (strcmp(json_string_value(json_object_get(item, "name")), name) == 0) {
            return item;
        }
    }
    return NULL;
}

TEST(convert_writes_a_project_with_lists_and_keeps_one_that_is_there)
{
    Loaded *loaded = load_with("", "");
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "b.tmx",
                              (ConvertOptions){0}, &loaded->faults));
    json_t *project = json_load_file("cinderhold.tiled-project", 0, NULL);
    const json_t *types = json_object_get(project, "propertyTypes");
    const json_t *door = json_object_get(named(types, "door"), "members");
    assert_string_equal(json_string_value(json_object_get(named(door, "key"), "propertyType")),
                        "Key");
    assert_true(named(door, "wait") != NULL && named(door, "push") == NULL);
    assert_non_null(named(json_object_get(named(types, "rifleman"), "members"), "patrol"));
    assert_true(json_array_size(json_object_get(named(types, "Texture"), "values")) > 50);
    json_decref(project);

    put_text("cinderhold.tiled-project", "{}");
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "b.tmx",
                              (ConvertOptions){.force = true}, &loaded->faults));
    assert_int_equal(file_info("cinderhold.tiled-project").size, 2);
    assert_true(folder_create("maps"));
    assert_true(convert_write(loaded->content, loaded->level, loaded->tables, "maps/b.tmx",
                              (ConvertOptions){0}, &loaded->faults));
    assert_int_equal(file_info("maps/cinderhold.tiled-project").kind, FILE_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_trigger_is_its_line_its_text_or_its_name),
        sandbox_test(become_names_a_tile_by_its_symbol),
        sandbox_test(a_wrong_trigger_is_reported_at_its_object),
        sandbox_test(another_games_triggers_and_speeds_leave_a_flat_map_as_it_was),
        sandbox_test(convert_writes_a_project_with_lists_and_keeps_one_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
