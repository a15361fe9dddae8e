#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "sandbox.h"

#define MAP "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>\n"
#define TILES                                                                                      \
    "<tileset firstgid='1' tilewidth='8' tileheight='8' columns='2' margin='1' spacing='2'>"       \
    "<image source='t.png'/><tile id='2' type='exit'/><tile id='3' class='3004'/></tileset>\n"
#define CELLS "1,1,1,1,\n2147483650,0,0,3,\n1,1,1,268435457"
#define WALLS "<layer name='Walls'><data encoding='csv'>\n" CELLS "\n</data></layer>\n"
#define START "<object type='player' x='24' y='24'/>"
#define OBJECTS(objects) "<objectgroup>" START objects "</objectgroup>\n"
#define JSON_MAP "{\"width\":4,\"height\":3,\"tilewidth\":16,\"tileheight\":16,\n"

static const uint32_t GIDS[] = {1, 1, 1, 1, 0x80000002, 0, 0, 3, 1, 1, 1, 0x10000001};

static Loaded *load_tmx(const char *text)
{
    put_text("a.tmx", text);
    return load_map("a.tmx", NULL);
}

static void assert_is_the_room(Loaded *loaded)
{
    assert_no_faults(&loaded->faults);
    assert_int_equal(loaded->facts.tile_layers[0].cells, 10);
    assert_int_equal(loaded->facts.player.x, FIXED_CELL * 3 / 2);
    assert_string_equal(level_cell(loaded->level, 0, 1)->texture, "t.png#11,1,8,8#flip=x");
    assert_string_equal(level_cell(loaded->level, 3, 2)->texture, "t.png#1,1,8,8");
    assert_int_equal(level_cell(loaded->level, 2, 1)->kind, CELL_FLOOR);
    assert_int_equal(level_cell(loaded->level, 3, 1)->kind, CELL_EXIT);
}

/* `compression` is "", "zlib", "gzip" or "zstd". */
static Loaded *load_packed(const char *compression, const void *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t packed[4096] = {0};
    size_t length = size;
    if (strcmp(compression, "zstd") == 0) {
        length = ZSTD_compress(packed, sizeof packed, bytes, size, 1);
    } else if (compression[0] != '\0') {
        z_stream stream = {arena_copy(sandbox_arena(), bytes, size, 1), (uInt)size,
                           .next_out = packed, .avail_out = sizeof packed};
        deflateInit2(&stream, 9, Z_DEFLATED, compression[0] == 'g' ? 31 : 15, 8, 0);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        length = stream.total_out;
        deflateEnd(&stream);
    } else {
        memcpy(packed, bytes, size);
    }
    char *text = arena_alloc(sandbox_arena(), length * 2 + 1, 1);
    for (size_t bit = 0; bit < length * 8; bit += 6) {
        text[bit / 6] = DIGITS[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    }
    return load_tmx(arena_format(sandbox_arena(),
                                 MAP TILES
                                 "<layer name='walls'><data encoding='base64' "
                                 "compression='%s'>\n %s\n</data></layer>" OBJECTS("") "</map>",
                                 compression, text));
}

TEST(every_encoding_gives_the_same_room)
{
    assert_is_the_room(load_tmx(MAP TILES WALLS OBJECTS("") "</map>"));
    Buffer bytes = {0};
    Buffer elements = {0};
    buffer_append_text(&elements, MAP TILES OBJECTS("") "<layer name='Tile Layer 1'><data>");
    for (size_t i = 0; i < COUNT_OF(GIDS); i++) {
        buffer_append_number(&bytes, GIDS[i], 4);
        buffer_format(&elements, GIDS[i] != 0 ? "<tile gid='%u'/>" : "<tile/>", GIDS[i]);
    }
    buffer_append_text(&elements, "</data></layer></map>");
    assert_is_the_room(load_tmx(buffer_text(&elements)));
    const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        assert_is_the_room(load_packed(compressions[i], bytes.bytes, bytes.size));
    }
    buffer_free(&bytes);
    buffer_free(&elements);
}

TEST(json_with_groups_and_chunks_gives_the_same_room)
{
    put_text("a.tmj", JSON_MAP
             "\"infinite\":true,\"tilesets\":[{\"firstgid\":1,\"source\":\"sets/t.tsj\"}],\n"
             "\"layers\":[{\"type\":\"group\",\"offsetx\":-160,\"layers\":[{\"type\":\"tilelayer\","
             "\"name\":\"walls\",\"chunks\":[{\"x\":0,\"y\":0,\"width\":4,\"height\":3,\"data\":"
             "[" CELLS "]}]},\n{\"type\":\"objectgroup\",\"objects\":[{\"class\":\"1\",\"x\":2.4e1,"
             "\"y\":24}]}]}]}");
    put_text("sets/t.tsj", "{\"type\":\"tileset\",\"image\":\"../t.png\",\"imagewidth\":20,"
                           "\"tilewidth\":8,\"tileheight\":8,\"margin\":1,\"spacing\":2,"
                           "\"tiles\":[{\"id\":2,\"type\":\"exit\"}]}");
    assert_is_the_room(load_map("a.tmj", NULL));
}

TEST(objects_stand_at_their_centres_and_face_as_they_are_turned)
{
    put_text("parts/guard.tx", "<template><tileset firstgid='7' source='t.tsx'/><object gid='7' "
                               "width='16' height='16'><properties><property name='ambush' "
                               "value='true'/><property name='skills' value='1'/></properties>"
                               "</object></template>");
    put_text("parts/t.tsx", "<tileset><tile id='0' type='stoker'/></tileset>");
    Loaded *loaded = load_tmx(
        MAP TILES WALLS OBJECTS("<object gid='3221225476' x='32' y='32' width='16' height='16'/>"
                                "<object name='medkit' x='48' y='16' width='16' height='16' "
                                "rotation='90'/><object template='parts/guard.tx' x='32' y='32'>"
                                "<properties><property name='Skills' value='2'/><property "
                                "name='angle' value='45'/></properties></object>") "</map>");
    assert_no_faults(&loaded->faults);
    const char *const types[] = {"3004", "medkit", "stoker"};
    const Placement *things = loaded->level->things + 1;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        assert_string_equal(things[i].type, types[i]);
        assert_int_equal(things[i].position.x, cell_centre(2, 1).x);
        assert_int_equal(things[i].position.y, cell_centre(2, 1).y);
    }
    assert_int_equal(things[1].angle, ANGLE_180 + ANGLE_90);
    assert_true(things[2].ambush && things[2].skills == 2 && things[2].angle == ANGLE_45);
}

TEST(layers_and_areas_add_up_to_a_cell)
{
    Loaded *loaded = load_tmx(
        MAP TILES WALLS
        "<layer name='ceil'><data encoding='csv'>0,0,0,0,0,2,2,0,0,0,0,0</data></layer>"
        "<layer name='floor'><properties><property name='damage' value='5'/></properties>"
        "<data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,1</data></layer>"
        "<layer name='things'><data encoding='csv'>0,0,0,0,0,0,4,0,0,0,0,0</data></layer>" OBJECTS(
            "<object class='area' x='30' y='14' width='20' height='20'><properties><property "
            "name='light' type='color' value='#ff102030'/></properties></object>"
            "<object type='grate' x='32' y='16' width='16' height='16'/>") "</map>");
    assert_no_faults(&loaded->faults);
    const CellStyle *floor = level_cell(loaded->level, 1, 1);
    assert_string_equal(floor->floor, "t.png#1,1,8,8");
    assert_string_equal(floor->ceiling, "t.png#11,1,8,8");
    assert_true(floor->damage == 5 && floor->light == 0);
    assert_int_equal(level_cell(loaded->level, 2, 1)->kind, CELL_GRATE);
    assert_string_equal(level_cell(loaded->level, 2, 1)->floor, floor->floor);
    assert_int_equal(level_cell(loaded->level, 0, 0)->damage, 0);
    assert_string_equal(loaded->level->things[0].type, "3004");
    loaded = load_tmx(MAP TILES WALLS OBJECTS(
        "<object class='area' x='30' y='14' width='20' height='20'><properties><property "
        "name='light' type='color' value='#ff102030'/></properties></object>") "</map>");
    assert_int_equal(level_cell(loaded->level, 2, 1)->light, COLOUR_SET | 0x102030);
    assert_int_equal(level_cell(loaded->level, 3, 1)->light, 0);
}

TEST(unnamed_layers_are_floor_and_walls)
{
    Loaded *loaded = load_tmx(MAP TILES OBJECTS(
        "") "<layer name='Tile Layer 1'><data encoding='csv'>2,2,2,2,2,2,2,2,2,2,2,2</data></layer>"
            "<layer name='Tile Layer 2'><data encoding='csv'>" CELLS "</data></layer></map>");
    assert_no_faults(&loaded->faults);
    assert_int_equal(level_cell(loaded->level, 0, 0)->kind, CELL_WALL);
    assert_string_equal(level_cell(loaded->level, 1, 1)->floor, "t.png#11,1,8,8");
}

TEST(faults_name_their_cause)
{
    put_text("self.tsx", "<tileset source='self.tsx'/>");
    put_text("self.tx", "<template><object template='self.tx'/></template>");
    static const char *const CASES[][2] = {
        {"<map orientation='hexagonal' width='1' height='1'/>", "this map is hexagonal"},
        {"<map width='1025' height='1'/>", "the limit of 1024"},
        {"\n", "the file is empty"},
        {"<tileset/>", "this is not a Tiled map, but a tileset"},
        {MAP "<layer></map>", "2:10: error: this is not valid XML"},
        {JSON_MAP "\"layers\":[,]}", "2:11: error: this is not valid JSON"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP "</map>", "XML entities are not allowed"},
        {MAP "<tileset source='gone.tsx'/></map>", "2:1: error: the tileset 'gone.tsx' is missing"},
        {MAP "<tileset source='self.tsx'/></map>", "this tileset includes itself"},
        {MAP "<tileset source='a.tmx'/></map>", "cannot include a map, or itself"},
        {MAP OBJECTS("<object template='self.tx'/>") "</map>", "this template includes itself"},
        {MAP "<layer><data encoding='csv'>1,2</data></layer></map>", "fewer than its 4 by 3"},
        {MAP "<layer><data encoding='csv'>1,x</data></layer></map>", "is damaged"},
        {MAP "<layer><data encoding='base64' compression='lzma'>AA</data></layer></map>",
         "unknown encoding or compression"},
        {MAP TILES OBJECTS("") "</map>", "the map is not closed"},
        {MAP TILES WALLS OBJECTS("<object type='riflemen'/>") "</map>", "did you mean 'rifleman'?"},
        {MAP TILES WALLS OBJECTS("<object name='stokker'/>") "</map>", "did you mean 'stoker'?"},
        {MAP TILES WALLS OBJECTS("<object type='Signpost'/>") "</map>",
         "warning: 'Signpost' is no"},
        {MAP "<properties><property name='hieght' value='64'/></properties></map>",
         "did you mean 'height'?"},
        {JSON_MAP
         "\"layers\":[],\"x\":\"{\\\"{\",\"properties\":[\n {\"name\":\"height\",\"value\":9}]}",
         "3:2: error: height must be a whole number from 64"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fault(&load_tmx(CASES[i][0])->faults, CASES[i][1]);
    }
}

TEST(data_is_never_unpacked_past_its_layer)
{
    const size_t size = 1 << 20;
    const uint8_t *zeros = arena_alloc(sandbox_arena(), size, 1);
    assert_fault(&load_packed("zlib", zeros, size)->faults, "unpacks to more than its 4 by 3");
    assert_fault(&load_packed("zstd", zeros, size)->faults, "unpacks to more than its 4 by 3");
}

static Loaded *load_nested(int32_t depth)
{
    Buffer text = {0};
    buffer_append_text(&text, MAP TILES OBJECTS(""));
    for (int32_t i = 0; i <= 2 * depth; i++) {
        buffer_append_text(&text, i < depth ? "<group>" : i == depth ? WALLS : "</group>");
    }
    buffer_append_text(&text, "</map>");
    Loaded *loaded = load_tmx(buffer_text(&text));
    buffer_free(&text);
    return loaded;
}

TEST(groups_nest_up_to_the_limit)
{
    assert_is_the_room(load_nested(32));
    assert_fault(&load_nested(33)->faults, "deeper than the limit of 32");
    assert_fault(&load_nested(100000)->faults, "deeper than the limit of 32");
}

TEST(a_json_map_that_starts_with_something_else_is_not_blamed_as_xml)
{
    put_text("a.tmj", "// mine\n{}");
    assert_fault(&load_map("a.tmj", NULL)->faults, "a.tmj:1:1: error: this is not valid JSON");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(every_encoding_gives_the_same_room),
        sandbox_test(json_with_groups_and_chunks_gives_the_same_room),
        sandbox_test(objects_stand_at_their_centres_and_face_as_they_are_turned),
        sandbox_test(layers_and_areas_add_up_to_a_cell),
        sandbox_test(unnamed_layers_are_floor_and_walls),
        sandbox_test(faults_name_their_cause),
        sandbox_test(data_is_never_unpacked_past_its_layer),
        sandbox_test(groups_nest_up_to_the_limit),
        sandbox_test(a_json_map_that_starts_with_something_else_is_not_blamed_as_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
