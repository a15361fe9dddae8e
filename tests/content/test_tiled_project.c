/* Classes, enums, references to objects, and slips in properties. */
#include "tiled_room.h"

#define DOOR(id, inside)                                                                           \
    "<object id='" id "' type='door' x='256' y='128' width='64' height='64'>" inside "</object>"
#define SWITCH(inside)                                                                             \
    "<object id='3' type='switch' x='64' y='0' width='64' height='64'>" inside "</object>"
#define RIFLEMAN(inside) "<object type='rifleman' x='400' y='100'>" inside "</object>"
#define ENUM(name, type, enumeration, value)                                                       \
    "<property name='" name "' type='" type "' propertytype='" enumeration "' value='" value "'/>"
#define BLUE_DOORS                                                                                 \
    "{'name':'door','type':'class','useAs':['object','tile'],'members':[{'name':'key','type':'"    \
    "string','value':'blue'}]}"

static void put_project(const char *path, const char *folder, const char *types)
{
    put_json(path, arena_format(sandbox_arena(), "{'folders':['%s'],'propertyTypes':[%s]}", folder,
                                types));
}

static KeyColour key_of(Loaded *loaded, int32_t x)
{
    assert_no_faults(&loaded->faults);
    return room_cell(loaded, x)->key;
}

TEST(a_class_gives_its_defaults_to_objects_and_tiles)
{
    put_project("game.tiled-project", ".", BLUE_DOORS);
    assert_int_equal(key_of(load_room_objects(DOOR("4", "")), 4), KEY_BLUE);
    assert_int_equal(key_of(load_room_objects(DOOR("4", PROPERTY("key", "red"))), 4), KEY_RED);
    assert_int_equal(key_of(load_room_objects(DOOR("4", PROPERTY("key", ""))), 4), KEY_NONE);
    assert_int_equal(key_of(load_json_room("", "{'class':'door','x':288,'y':160}"), 4), KEY_BLUE);
    Loaded *loaded = load_room(
        "<tile id='1' type='door'/><tile id='2' type='door'>" PROPERTY("key", "yellow") "</tile>",
        room_layer("name='walls'", "2,0,3,"));
    assert_true(key_of(loaded, 2) == KEY_BLUE && key_of(loaded, 4) == KEY_YELLOW);
}

TEST(a_class_counts_only_where_the_project_allows_it)
{
    put_project(
        "game.tiled-project", ".",
        "{'name':'door','type':'class','useAs':['property'],'members':[{'name':'key','value':'red'}"
        "]},"
        "{'name':'lava','type':'class','useAs':['layer'],'members':[{'name':'damage','value':9}]},"
        "{'name':'cave','type':'class','useAs':['map'],'members':[{'name':'par','value':70},"
        "{'name':'height','type':'int','value':0}]}");
    put_text(
        "a.tmx",
        arena_format(
            sandbox_arena(),
            "<map class='cave' width='9' height='5' tilewidth='64' tileheight='64'>" ROOM_SHEET("")
                ROOM_WALLS ROOM_ENDS "%s<objectgroup>" DOOR("4", "") "</objectgroup></map>",
            room_layer("name='floor' class='lava'", "2,")));
    Loaded *loaded = load_map("a.tmx", NULL);
    assert_int_equal(key_of(loaded, 4), KEY_NONE);
    assert_int_equal(room_cell(loaded, 2)->damage, 9);
    assert_true(loaded->level->par_seconds == 70 &&
                loaded->level->wall_height_units == WALL_HEIGHT_DEFAULT);
}

TEST(the_project_is_the_nearest_that_lists_the_map)
{
    put_text("mod/maps/a.tmx", ROOM_MAP ROOM_SHEET("") ROOM_WALLS ROOM_ENDS
             "<objectgroup>" DOOR("4", "") "</objectgroup></map>");
    put_project("mod/a.tiled-project", "elsewhere", BLUE_DOORS);
    assert_int_equal(key_of(load_map("mod/maps/a.tmx", NULL), 4), KEY_NONE);
    put_project("mod/b.tiled-project", "maps", BLUE_DOORS);
    assert_int_equal(key_of(load_map("mod/maps/a.tmx", NULL), 4), KEY_BLUE);
    put_in_zip("mod.zip", "maps/a.tmx", "mod/maps/a.tmx");
    put_in_zip("mod.zip", "b.tiled-project", "mod/b.tiled-project");
    assert_int_equal(key_of(load_map("mod.zip", NULL), 4), KEY_BLUE);
    put_text("mod/maps/c.tiled-project", "{\n<<<<");
    assert_fault(&load_map("mod/maps/a.tmx", NULL)->faults,
                 "c.tiled-project:2:1: error: this is not valid JSON");
}

TEST(the_object_types_of_older_versions_count_too)
{
    put_text("objecttypes.xml", "<objecttypes><objecttype name='door'><property name='key' "
                                "default='red'/></objecttype></objecttypes>");
    assert_int_equal(key_of(load_room_objects(DOOR("4", "")), 4), KEY_RED);
    put_json("game.tiled-project", "{'objectTypesFile':'parts/types.json'}");
    assert_fault(&load_room_objects("")->faults, "'parts/types.json' is missing");
    put_json("parts/types.json",
             "[{'name':'door','properties':[{'name':'key','value':'yellow'}]}]");
    assert_int_equal(key_of(load_room_objects(DOOR("4", "")), 4), KEY_YELLOW);
}

static int32_t skills_of(const char *object)
{
    Loaded *loaded = load_room_objects(object);
    assert_no_faults(&loaded->faults);
    return loaded->level->things[1].skills;
}

TEST(an_enum_means_what_tiled_shows)
{
    assert_int_equal(skills_of(RIFLEMAN(TYPED("skills", "int", "3"))), 4);
    assert_int_equal(skills_of(RIFLEMAN(ENUM("skills", "int", "Skills", "3"))), 3);
    assert_int_equal(skills_of(RIFLEMAN(ENUM("skills", "int", "Skills", "31"))), SKILLS_ALL);
    assert_fault(&load_room_objects(DOOR("4", ENUM("key", "int", "Key", "1")))->faults,
                 "which no project defines");
    put_project(
        "game.tiled-project", ".",
        "{'name':'stoker','type':'class','useAs':['object'],'members':[{'name':'skills','type':'"
        "int','propertyType':'Bands','value':4}]},"
        "{'name':'Key','type':'enum','values':['red','yellow']},"
        "{'name':'Bands','type':'enum','valuesAsFlags':true,'values':['skill 1-2','3','4-5']},"
        "{'name':'Names','type':'enum','valuesAsFlags':true,'values':['a','b','c','d','e']}");
    assert_int_equal(key_of(load_room_objects(DOOR("4", ENUM("key", "int", "Key", "0"))), 4),
                     KEY_RED);
    assert_int_equal(
        key_of(load_json_room("", "{'type':'door','x':288,'y':160,'properties':[{'name':'key','"
                                  "type':'int','propertytype':'Key','value':1}]}"),
               4),
        KEY_YELLOW);
    assert_int_equal(skills_of(RIFLEMAN(ENUM("skills", "int", "Bands", "3"))), 7);
    assert_int_equal(skills_of(RIFLEMAN(ENUM("skills", "string", "Names", "b,e"))), 18);
    assert_int_equal(skills_of(RIFLEMAN(ENUM("skills", "int", "Names", "0"))), 0);
    assert_int_equal(skills_of("<object type='stoker' x='400' y='100'/>"), 24);
}

TEST(the_members_of_a_property_count_as_its_owners)
{
    put_project("game.tiled-project", ".",
                "{'name':'door','type':'class','useAs':['tile'],'members':[{'name':'bolt','type':'"
                "class','propertyType':'Lock','value':{}}]},"
                "{'name':'Lock','type':'class','members':[{'name':'key','type':'int','propertyType'"
                ":'Key','value':0}]},"
                "{'name':'Key','type':'enum','values':['red','yellow']}");
    assert_int_equal(
        key_of(load_room("<tile id='1' type='door'/>", room_layer("name='walls'", "2,")), 2),
        KEY_RED);
    assert_int_equal(
        key_of(load_room_objects(DOOR(
                   "4", "<property name='lock' type='class' propertytype='Lock'><properties>" ENUM(
                            "key", "int", "Key", "1") "</properties></property>")),
               4),
        KEY_YELLOW);
    assert_int_equal(
        key_of(load_json_room("", "{'type':'door','x':288,'y':160,'properties':[{'name':'lock','"
                                  "type':'class','propertytype':'Lock','value':{'key':1}}]}"),
               4),
        KEY_YELLOW);
}

static void assert_linked(Loaded *loaded, int32_t tag)
{
    assert_no_faults(&loaded->faults);
    assert_int_equal(room_cell(loaded, 4)->tag, tag);
    assert_int_equal(level_cell(loaded->level, 1, 0)->target, tag);
}

TEST(a_reference_links_two_objects)
{
    assert_linked(load_room_objects(SWITCH(TYPED("target", "object", "4")) DOOR("4", "")), 4);
    assert_linked(
        load_room_objects(DOOR("4", PROPERTY("tag", "9")) SWITCH(TYPED("target", "object", "4"))),
        9);
    assert_linked(load_room_objects(SWITCH("") DOOR("4", TYPED("tag", "object", "3"))), 3);
    assert_linked(load_room_objects(SWITCH(TYPED("target", "object", "70000"))
                                        DOOR("70000", TYPED("tag", "object", "3"))),
                  1);
    assert_linked(load_room_objects(SWITCH(TYPED("target", "object", "5"))
                                        DOOR("4", "") "<object id='5' x='288' y='160'/>"),
                  5);
    assert_linked(
        load_json_room("", "{'id':4,'type':'door','x':288,'y':160},{'type':'switch','x':96,'y':32,'"
                           "properties':[{'name':'target','type':'object','value':4}]}"),
        4);
    /* A tag that was typed is left to its own door. */
    assert_linked(
        load_room_objects(SWITCH(TYPED("target", "object", "4"))
                              DOOR("4", "") "<object type='door' x='400' y='160'>" PROPERTY(
                                  "tag", "4") "</object>" RIFLEMAN(PROPERTY("target", "4"))),
        1);

    Loaded *loaded = load_room_objects("<object type='teleport' x='160' y='160'>" TYPED(
        "target", "object", "8") "</object><object id='8' type='teleport_target' x='400' y='160'/>"
                                 "<object type='area' x='224' y='160'>" TYPED(
                                     "trigger", "object",
                                     "4") "</object>" RIFLEMAN(TYPED("target", "object", "4"))
                                           DOOR("4", TYPED("tag", "object", "0")));
    assert_no_faults(&loaded->faults);
    assert_true(room_cell(loaded, 2)->target == 8 && loaded->level->things[1].tag == 8);
    assert_true(room_cell(loaded, 3)->trigger == 4 && loaded->level->things[2].target == 4 &&
                room_cell(loaded, 4)->tag == 4);
    assert_fault(&load_room_objects(SWITCH(TYPED("target", "object", "7")))->faults,
                 "11:79: error: 'target' points to object 7, which is no door");
}

TEST(a_slip_in_a_property_is_named)
{
    static const char *const CASES[][2] = {
        {PROPERTY("nextmap", "b"), "did you mean 'next'?"},
        {PROPERTY("Next Level", "b"), "did you mean 'next'?"},
        {PROPERTY("secretNextMap", "b"), "did you mean 'secret_next'?"},
        {PROPERTY("par_time", "9"), "did you mean 'par'?"},
        {PROPERTY("title", "b"), "did you mean 'name'?"},
        {PROPERTY("fromat", "2"), "did you mean 'format'?"},
        {PROPERTY("damage", "2"), "'damage' has no effect here"},
        {"<objectgroup>" DOOR("4", PROPERTY("keyColor", "red")) "</objectgroup>",
         "did you mean 'key'?"},
        {"<objectgroup>" DOOR("4", PROPERTY("next", "b")) "</objectgroup>",
         "it is a property of the map"},
        {"<objectgroup>" DOOR("4", PROPERTY("damage", "2")) "</objectgroup>",
         "'damage' has no effect on the cells"},
        {"<objectgroup>" RIFLEMAN(PROPERTY("key", "red")) "</objectgroup>",
         "'key' has no effect on a thing"},
        {"<objectgroup>" RIFLEMAN(PROPERTY("health", "500")) "</objectgroup>",
         "'health' has no effect on a thing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fault(&load_room("", CASES[i][0])->faults, CASES[i][1]);
    }
    assert_no_faults(
        &load_room("", PROPERTY("parallax", "1") PROPERTY("comment", "x") "<objectgroup>" RIFLEMAN(
                           PROPERTY("x", "1") PROPERTY("monkey", "1")
                               TYPED("light", "color", "#00000000")) "</objectgroup>")
             ->faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_class_gives_its_defaults_to_objects_and_tiles),
        sandbox_test(a_class_counts_only_where_the_project_allows_it),
        sandbox_test(the_project_is_the_nearest_that_lists_the_map),
        sandbox_test(the_object_types_of_older_versions_count_too),
        sandbox_test(an_enum_means_what_tiled_shows),
        sandbox_test(the_members_of_a_property_count_as_its_owners),
        sandbox_test(a_reference_links_two_objects),
        sandbox_test(a_slip_in_a_property_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
