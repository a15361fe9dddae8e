#include "sandbox.h"
#include "support/levels.h"

#define WALLS "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\n"
#define KEYS WALLS "F 1,2,3\nC 255,0,16\n"
#define ROOM "1111\n10W1\n1111\n"

static Loaded *load_cub(const char *text)
{
    put_text("a.cub", text);
    return load_map("a.cub", NULL);
}

TEST(each_texture_is_on_the_wall_seen_when_looking_its_way)
{
    const Level *level = load_cub(KEYS ROOM)->level;
    const CellStyle *wall = level_cell(level, 0, 0);
    assert_string_equal(wall->faces[FACE_SOUTH], "n.xpm");
    assert_string_equal(wall->faces[FACE_NORTH], "s.xpm");
    assert_string_equal(wall->faces[FACE_EAST], "w.xpm");
    assert_string_equal(wall->faces[FACE_WEST], "e.xpm");
    assert_string_equal(level->floor, "#010203");
    assert_string_equal(level->ceiling, "#ff0010");
    assert_int_equal(level->wall_height_units, 64);
    assert_int_equal(level->things[0].position.x, cell_centre(2, 1).x);
    assert_int_equal(level->things[0].angle, ANGLE_180);
}

TEST(quirks_change_nothing)
{
    static const char *const QUIRKS[] = {
        ROOM "\nC 255,0,16\nF 1,2,3\n" WALLS,
        "R 640 480\r\n  no\tn.xpm  \r\nSO s.xpm\r\nWE w.xpm\r\nEA e.xpm\r\nF +1 , 02 ,3\r\n"
        "C255,0,16\r\n\r\n1111\r\n10W1\r\n1111",
        KEYS "1 1 1 1\n1 0 W 1\n1 1 1 1\n\n\n",
        KEYS "NO n.xpm\nMUSIC a.ogg\n1111\n1?W1\n1111\n",
    };
    Loaded *loaded = load_cub(KEYS ROOM);
    Level *clean = loaded->level;
    loaded->level = NULL;
    for (size_t i = 0; i < COUNT_OF(QUIRKS); i++) {
        assert_levels_equal(clean, load_cub(QUIRKS[i])->level);
    }
    level_free(clean);
}

TEST(tabs_stop_every_four_cells_and_enclosed_spaces_are_walls)
{
    Loaded *loaded = load_cub(KEYS "  \t111\n11110001\n1N0 0001\n11111111\n");
    assert_fault(&loaded->faults, "9:4: warning: this space touches the floor");
    assert_int_equal(level_cell(loaded->level, 3, 0)->kind, CELL_OUTSIDE);
    assert_int_equal(level_cell(loaded->level, 4, 0)->kind, CELL_WALL);
    assert_int_equal(level_cell(loaded->level, 3, 2)->kind, CELL_WALL);
}

TEST(doors_and_sprites_show_pictures_from_a_folder_above)
{
    put_text("art/Post.xpm", "/* XPM */\n\"2 2 2 1\",\"a c black\",\"b c red\",\"ab\",\"ab\"");
    put_text("maps/more/a.cub", "NO ./art/post.xpm\nSO art/post.xpm\nWE art/post.xpm\n"
                                "EA art/post.xpm\nF art/post.xpm\nC 0,0,0\nS art/post.xpm\n"
                                "DO art/post.xpm\n111111\n1ED221\n111111\n");
    Loaded *loaded = load_map_with_art("maps/more/a.cub", NULL);
    assert_int_equal(loaded->faults.count, 1);
    assert_fault(&loaded->faults, "the map has no exit");
    assert_int_equal(level_cell(loaded->level, 2, 1)->kind, CELL_DOOR);
    assert_string_equal(level_cell(loaded->level, 2, 1)->texture, "art/post.xpm");
    assert_int_equal(loaded->level->thing_count, 3);
    const ActorId actor = tables_find_actor(loaded->tables, loaded->level->things[2].type);
    const Sprite *sprite =
        art_for_renderer(loaded->art)->sprites[loaded->tables->actors[actor].sprite];
    assert_near(2 / sprite->pixels_per_unit, 64, 0.01);
    Image image = picture_to_image(sprite->views[0][0].picture);
    assert_int_equal(image.width, 1); /* The black column is clear. */
    image_free(&image);
}

TEST(faults_name_their_cause)
{
    static const char *const CASES[][2] = {
        {"", "error: the file is empty"},
        {KEYS, "error: there is no map"},
        {KEYS "111\n101\n111\n", "error: the map has no player start"},
        {KEYS "1111\n1NS1\n1111\n", "8:3: error: there is more than one player"},
        {KEYS "1111\n1N01\n1101\n", "9:3: error: the map is not closed"},
        {KEYS "\t1111\n\t1N00\n\t1111\n", "8:5: error: the map is not closed"},
        {WALLS "F 1,2\nC 1,2,3\n" ROOM, "5:3: warning: the colour of F must be three numbers"},
        {WALLS "F 1,2,256\nC 1,2,3\n" ROOM, "the colour of F is out of range"},
        {WALLS "F 1,2,3\n" ROOM, "the key C is missing"},
        {KEYS "NO other.xpm\n" ROOM, "NO is given twice, and the first is used"},
        {"EA\n" KEYS ROOM, "EA is empty"},
        {"EA a.xpm b.xpm\n" KEYS ROOM, "EA has more than one path"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fault(&load_cub(CASES[i][0])->faults, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(each_texture_is_on_the_wall_seen_when_looking_its_way),
        sandbox_test(quirks_change_nothing),
        sandbox_test(tabs_stop_every_four_cells_and_enclosed_spaces_are_walls),
        sandbox_test(doors_and_sprites_show_pictures_from_a_folder_above),
        sandbox_test(faults_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
