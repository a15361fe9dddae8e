/* Shapes, offsets and the pictures of tiles are as Tiled shows them. */
#include <string.h>

#include "cinderhold/content/convert.h"
#include "cinderhold/content/image_file.h"
#include "tiled_room.h"

#define AREA(attributes, outline)                                                                  \
    "<object type='area' " attributes ">" PROPERTY("damage", "20") outline "</object>"
#define JSON_AREA(members) "{'type':'area','properties':[{'name':'damage','value':20}]," members "}"

/* The room's inside, row by row. */
static void assert_covers(Loaded *loaded, const char *expected)
{
    assert_no_faults(&loaded->faults);
    char rows[] = "....... ....... .......";
    for (int32_t i = 0; i < 21; i++) {
        rows[i + i / 7] = level_cell(loaded->level, 1 + i % 7, 1 + i / 7)->damage == 20 ? 'x' : '.';
    }
    assert_string_equal(rows, expected);
}

TEST(a_shape_paints_the_cells_whose_centres_it_covers)
{
    put_text("ring.tx", "<template>" AREA("width='448' height='192'", "<ellipse/>") "</template>");
    static const char *const CASES[][2] = {
        {AREA("x='192' y='64'", "<polygon points='0,0 256,0 256,192 0,192'/>"),
         "..xxxx. ..xxxx. ..xxxx."},
        {AREA("x='448' y='64' rotation='90'", "<polygon points='0,0 192,0 0,4e2'/>"),
         ".xxxxx. ...xxx. .....x."},
        {AREA("x='64' y='64'",
              "<polygon points='0,0 192,0 192,192 128,192 128,64 64,64 64,192 0,192'/>"),
         "xxx.... x.x.... x.x...."},
        {AREA("x='64' y='64' width='448' height='192'", "<ellipse/>"), ".xxxxx. xxxxxxx .xxxxx."},
        {"<object template='ring.tx' x='64' y='64'/>", ".xxxxx. xxxxxxx .xxxxx."},
        {AREA("x='88' y='88' width='400' height='144'", "<capsule/>"), ".xxxxx. xxxxxxx .xxxxx."},
        {AREA("x='138' y='54' width='272' height='28' rotation='45'", ""),
         ".x..... ..x.... ...x..."},
        {AREA("x='100' y='100'", "<point/>"), "x...... ....... ......."},
        {AREA("x='96' y='96'", "<polyline points='0,0 128,0 256,128'/>"),
         "xxx.... ...x... ....x.."},
        {AREA("x='128' y='130' width='256' height='8'", ""), "....... .xxxx.. ......."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_covers(load_room_objects(CASES[i][0]), CASES[i][1]);
    }
    assert_covers(
        load_json_room("", JSON_AREA("'x':64,'y':64,'width':448,'height':192,'ellipse':true")),
        CASES[3][1]);
    assert_covers(load_json_room("", JSON_AREA("'x':448,'y':64,'rotation':90,'polygon':[{'x':0,'y':"
                                               "0},{'x':192,'y':0},{'x':0,'y':400}]")),
                  CASES[1][1]);
    assert_fault(&load_room_objects(AREA("", "<polygon points='0,0 7'/>"))->faults,
                 "'7' is not a point");
    assert_fault(&load_room_objects(AREA("x='-999'", ""))->faults, "covers no cell");
}

TEST(a_thing_stands_in_the_middle_of_any_shape_and_a_note_is_nothing)
{
    Loaded *loaded = load_room("", "<objectgroup name='walls'><object x='128' y='128' width='99' "
                                   "height='64'><text>To do</text></object>"
                                   "<object type='medkit' x='256' y='128'><polygon points='0,0 "
                                   "64,0 32,64'/></object></objectgroup>");
    assert_no_faults(&loaded->faults);
    assert_int_equal(room_cell(loaded, 2)->kind, CELL_FLOOR);
    assert_true(vec2_is_zero(vec2_sub(loaded->level->things[1].position, cell_centre(4, 2))));
}

static void assert_room_at(Loaded *loaded, int32_t x, int32_t y)
{
    assert_no_faults(&loaded->faults);
    const Level *level = loaded->level;
    assert_true(level->width == 9 + x && level->height == 5 + y);
    assert_true(vec2_is_zero(vec2_sub(level->things[0].position, cell_centre(1 + x, 2 + y))));
    assert_int_equal(level_cell(level, x, y)->kind, CELL_WALL);
    assert_int_equal(level_cell(level, 1 + x, 1 + y)->kind, CELL_FLOOR);
    assert_int_equal(level_cell(level, 8 + x, 2 + y)->kind, CELL_EXIT);
}

static Loaded *load_moved(const char *tileset, const char *all, const char *objects)
{
    put_text("a.tmx",
             arena_format(sandbox_arena(),
                          ROOM_MAP "<tileset firstgid='1' %s</tileset><group %s>" ROOM_WALLS
                                   "<group %s>" ROOM_ENDS "</group></group></map>",
                          tileset, all, objects));
    return load_map("a.tmx", NULL);
}

TEST(offsets_of_every_kind_move_the_room)
{
    static const char PLAIN[] = "tilewidth='64' tileheight='64'>";
    assert_room_at(load_moved(PLAIN, "offsetx='64'", ""), 1, 0);
    assert_room_at(load_moved(PLAIN, "offsetx='100.5' offsety='20'", ""), 2, 0);
    assert_room_at(load_moved("tilewidth='64' tileheight='64'><tileoffset x='64' y='128'/>", "",
                              "offsetx='64' offsety='128'"),
                   1, 2);
    assert_room_at(
        load_moved("tilewidth='16' tileheight='16' tilerendersize='grid'><tileoffset x='16'/>", "",
                   "offsetx='64'"),
        1, 0);
    /* This one only centres large tiles on their cells. */
    assert_room_at(
        load_moved("tilewidth='192' tileheight='192'><tileoffset x='-64' y='64'/>", "", ""), 0, 0);

    Loaded *loaded = load_moved(PLAIN, "offsetx='-128'", "");
    assert_no_faults(&loaded->faults);
    assert_true(loaded->level->things[0].position.x == cell_centre(1, 2).x &&
                room_cell(loaded, 8)->kind == CELL_EXIT);
    loaded = load_json_room("'tileoffset':{'x':64,'y':0},", "");
    assert_true(room_cell(loaded, 0)->kind == CELL_OUTSIDE &&
                room_cell(loaded, 9)->kind == CELL_WALL);
    assert_int_equal(
        room_cell(load_room("", room_layer("name='doors' offsetx='64'", "2,")), 3)->kind,
        CELL_DOOR);
    assert_fault(&load_room("", room_layer("name='doors' offsetx='1e9'", "2,"))->faults,
                 "the limit of 1024");
}

TEST(a_tile_object_takes_its_tilesets_offset_stretched_and_turned)
{
    Loaded *loaded =
        load_room("", "<tileset firstgid='9' tilewidth='32' tileheight='32'><tileoffset "
                      "x='16'/><tile id='0' type='medkit'/></tileset>"
                      "<objectgroup><object gid='9' x='256' y='96' width='64' height='64' "
                      "rotation='90'/></objectgroup>");
    assert_no_faults(&loaded->faults);
    assert_true(vec2_is_zero(vec2_sub(loaded->level->things[1].position, cell_centre(4, 2))));
}

TEST(a_flipped_thing_faces_where_its_arrow_points)
{
    Loaded *loaded = load_room(
        "<tile id='1' type='rifleman'/>",
        arena_format(sandbox_arena(),
                     "%s<objectgroup><object gid='2147483650' x='128' y='128'/></objectgroup>",
                     room_layer("name='things'", "2147483650,2684354562,1610612738,1073741826,")));
    assert_no_faults(&loaded->faults);
    const Angle angles[] = {ANGLE_180, ANGLE_180 + ANGLE_90, ANGLE_90, 0, 0, ANGLE_180};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        assert_int_equal(loaded->level->things[i].angle, angles[i]);
    }
}

static const Pixel MAGENTA = 0xFFFF00FF, RED = 0xFFFF0000, GREY = 0xFF808080;

/* Four tiles. Each is grey, with magenta at its top left and red at its top right. */
static void put_sheet(void)
{
    Image image = image_create(256, 64);
    for (int32_t i = 0; i < 256 * 64; i++) {
        image.pixels[i] = i / 256 >= 32 ? GREY : i % 64 < 32 ? MAGENTA : RED;
    }
    Buffer png = {0};
    image_encode_png(canvas_of_image(&image), false, &png);
    put_bytes("t.png", png.bytes, png.size);
    buffer_free(&png);
    image_free(&image);
}

/* The quarters of the texture of the cell at x,2, from the top left. A hole is 0. */
static void assert_shows(const char *map, int32_t x, const Pixel quarters[4])
{
    Loaded *loaded = load_map_with_art(map, NULL);
    assert_no_faults(&loaded->faults);
    const StyleArt *art = &art_for_renderer(loaded->art)->styles[loaded->level->cells[2 * 9 + x]];
    Image image = texture_to_image(art->faces[FACE_WEST].lower);
    for (int32_t i = 0; i < 4; i++) {
        const Pixel pixel = image.pixels[(1 + i / 2 * 2) * image.height / 4 * image.width +
                                         (1 + i % 2 * 2) * image.width / 4];
        assert_int_equal(pixel >> 24 >= ALPHA_SOLID, quarters[i] != 0);
        for (uint32_t shift = 0; shift < 24 && quarters[i] != 0; shift += 8) {
            assert_near(pixel >> shift & 0xFF, quarters[i] >> shift & 0xFF, 4);
        }
    }
    image_free(&image);
}

TEST(the_transparent_colour_makes_holes)
{
    put_sheet();
    const Pixel holed[] = {0, RED, GREY, GREY};
    load_room("<tile id='9'><image source='t.png' trans='#FF00FF'/></tile>",
              arena_format(sandbox_arena(),
                           "<tileset firstgid='20' tilewidth='64' tileheight='64' "
                           "columns='4'><image source='t.png' trans='ff00ff'/></tileset>%s",
                           room_layer("name='grates'", "21,2,10,")));
    assert_shows("a.tmx", 2, holed);
    assert_shows("a.tmx", 3, (const Pixel[]){MAGENTA, RED, GREY, GREY});
    assert_string_equal(room_cell(load_map("a.tmx", NULL), 4)->texture, "t.png#transparent=ff00ff");
    load_json_room("'transparentcolor':'#ff00ff',", "");
    assert_shows("a.tmj", 0, holed);
}

TEST(flips_and_tints_show)
{
    put_sheet();
    load_room("", arena_format(sandbox_arena(), "%s<group tintcolor='#ff8080'>%s</group>",
                               room_layer("name='doors'", "2147483650,2684354562,"),
                               room_layer("name='grates' tintcolor='#ff80ff00'", "0,0,0,2,")));
    assert_shows("a.tmx", 2, (const Pixel[]){RED, MAGENTA, GREY, GREY});
    assert_shows("a.tmx", 3, (const Pixel[]){GREY, MAGENTA, GREY, RED}); /* a quarter turn */
    assert_shows("a.tmx", 5, (const Pixel[]){0xFF800000, 0xFF800000, 0xFF404000, 0xFF404000});
}

TEST(an_animated_tile_keeps_its_frames_and_their_times)
{
    static const char FRAMES[] = "t.png#64,0,64,64#ms=100|t.png#0,0,64,64#ms=450";
    put_sheet();
    assert_string_equal(room_cell(load_json_room("'tiles':[{'id':0,'animation':[{'tileid':1,'"
                                                 "duration':100},{'tileid':0,'duration':450}]}],",
                                                 ""),
                                  0)
                            ->texture,
                        FRAMES);
    Loaded *loaded = load_room("<tile id='0'><animation><frame tileid='1' duration='100'/><frame "
                               "tileid='0' duration='450'/></animation></tile>",
                               "");
    assert_string_equal(room_cell(loaded, 0)->texture, FRAMES);
    assert_true(folder_create("out") &&
                convert_write(loaded->content, loaded->level, loaded->tables, "out/b.cmap",
                              (ConvertOptions){0}, &loaded->faults));
    assert_string_equal(room_cell(load_map("out/b.cmap", NULL), 0)->texture,
                        "../t.png#64,0,64,64#ms=100|../t.png#0,0,64,64#ms=450");
    assert_shows("out/b.cmap", 0, (const Pixel[]){MAGENTA, RED, GREY, GREY});

    Buffer frames = {0};
    for (int32_t i = 0; i < 200; i++) {
        buffer_append_text(&frames, "<frame tileid='1' duration='100'/>");
    }
    loaded =
        load_room(arena_format(sandbox_arena(), "<tile id='0'><animation>%s</animation></tile>",
                               buffer_text(&frames)),
                  "");
    assert_fault(&loaded->faults, "this tile stands still");
    buffer_free(&frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_shape_paints_the_cells_whose_centres_it_covers),
        sandbox_test(a_thing_stands_in_the_middle_of_any_shape_and_a_note_is_nothing),
        sandbox_test(offsets_of_every_kind_move_the_room),
        sandbox_test(a_tile_object_takes_its_tilesets_offset_stretched_and_turned),
        sandbox_test(a_flipped_thing_faces_where_its_arrow_points),
        sandbox_test(the_transparent_colour_makes_holes),
        sandbox_test(flips_and_tints_show),
        sandbox_test(an_animated_tile_keeps_its_frames_and_their_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
