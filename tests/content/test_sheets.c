/* Pictures that hold several frames, and those that have a backdrop in place of holes. */
#include "cinderhold/base/random.h"
#include "planned.h"

#define TOOLS SOURCE_FOLDER "/tests/fixtures/tools/"

static const Pixel INKS[] = {0xFFC02010, 0xFF20C010, 0xFF2010C0,
                             0xFFC0C010, 0xFF10C0C0, 0xFFC010C0};

static void fill(Image *image, Rect area, Pixel colour)
{
    for (int32_t i = 0; i < area.width * area.height; i++) {
        image->pixels[(area.y + i / area.width) * image->width + area.x + i % area.width] = colour;
    }
}

/* A room with one `totem`, which shows those frames. */
static Loaded *load_totem(const char *frames)
{
    put_text("tables/t.ini",
             arena_format(sandbox_arena(), "[actor totem]\nIDLE %s 4 - IDLE\n", frames));
    put_room("a.cmap", "", "totem 2.5 1.5");
    return load_map_with_art("a.cmap", NULL);
}

/* Without its clear margin. */
static void assert_shows(const Loaded *loaded, char frame, int32_t width, int32_t height)
{
    Image image = picture_to_image(sprite_of(loaded, "totem")->views[frame - 'A'][0].picture);
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    image_free(&image);
}

static void assert_cell(const SpritePlan *plan, char frame, int32_t view, Rect area, int32_t x,
                        int32_t y)
{
    const Drawing *drawing = drawing_of(plan, frame, view);
    assert_memory_equal(&drawing->area, &area, sizeof area);
    assert_int_equal(drawing->anchor_x, x);
    assert_int_equal(drawing->anchor_y, y);
}

TEST(rows_columns_and_grids_of_any_shape_are_cut_between_their_figures)
{
    Random random = {14};
    for (int32_t trial = 0; trial < 60; trial++) {
        const int32_t count = 2 + random_below(&random, 5);
        const int32_t across = trial % 3 == 0 ? 1 : trial % 3 == 1 ? count : (count + 1) / 2;
        const int32_t width = 12 * (1 + random_below(&random, 4));
        const int32_t height = 12 * (1 + random_below(&random, 4));
        const int32_t margin = trial % 4;
        const Pixel backdrop = margin == 3 ? 0xFFFF00FF : 0;
        Image image = image_create(across * width, (count + across - 1) / across * height);
        fill(&image, (Rect){0, 0, image.width, image.height}, backdrop);
        for (int32_t i = 0; i < count; i++) {
            fill(&image,
                 (Rect){i % across * width + margin, i / across * height + margin,
                        width - 2 * margin, height - 2 * margin},
                 INKS[margin > 0 ? 0 : i]);
        }
        put_image("sprites/totem.png", &image);
        put_text("sprites/totem.ini",
                 arena_format(sandbox_arena(), "frames = A-%c\n", 'A' + count - 1));
        put_room("a.cmap", "", "");
        const char last[] = {(char)('A' + count - 1), '\0'};
        assert_cell(
            plan_sprite(load_map("a.cmap", NULL), "totem", last, false), last[0], 1,
            (Rect){(count - 1) % across * width, (count - 1) / across * height, width, height},
            width / 2, height);
    }
}

TEST(columns_says_how_to_cut_and_an_empty_frame_gets_a_warning)
{
    Image image = image_create(32, 8);
    fill(&image, (Rect){0, 0, 24, 8}, INKS[0]);
    put_image("sprites/totem.png", &image);
    put_text("sprites/totem.ini", "frames = A-D\ncolumns = 4\n");
    Loaded *loaded = load_totem("ABCD");
    assert_shows(loaded, 'C', 8, 8);
    assert_int_equal(loaded->faults.count, 1);
    assert_fault(&loaded->faults, "sprites/totem.png: warning: frame D is empty");
    content_check_art(loaded->content, loaded->level, loaded->tables, &loaded->faults);
    assert_fault(&loaded->faults, "frame D is empty");
}

/* Frames of 10 by 12 on a canvas of 32 by 32, which lie side by side and are named from 0 up. */
static void put_aseprite(const char *path, bool as_hash, int32_t count, const char *meta)
{
    Buffer json = {0};
    buffer_format(&json, "{ \"frames\": %c\n", as_hash ? '{' : '[');
    for (int32_t n = 0; n < count; n++) {
        const int32_t i = as_hash ? count - 1 - n : n; /* as if a tool had moved the keys */
        buffer_format(&json,
                      as_hash ? "%s\"totem %d.aseprite\": {"
                              : "%s{ \"filename\": \"totem %d.aseprite\",",
                      n > 0 ? "," : "", i);
        buffer_format(&json,
                      "\"frame\": {\"x\": %d, \"y\": 0, \"w\": 10, \"h\": 12}, \"rotated\": false, "
                      "\"trimmed\": true,\n"
                      "\"spriteSourceSize\": {\"x\": %d, \"y\": 18, \"w\": 10, \"h\": 12},\n"
                      "\"sourceSize\": {\"w\": 32, \"h\": 32}, \"duration\": 100 }\n",
                      10 * i, i);
    }
    buffer_format(&json, "%c, \"meta\": { \"image\": \"C:\\\\art\\\\totem-Sheet.png\"%s } }",
                  as_hash ? '}' : ']', meta);
    put_text(path, buffer_text(&json));
    buffer_free(&json);
    put_room("a.cmap", "", "");
}

TEST(aseprite_s_json_gives_frames_in_order_with_their_trim_and_pivots)
{
    put_picture("sprites/totem-Sheet.png", 120, 12, NULL);
    for (int32_t as_hash = 0; as_hash < 2; as_hash++) {
        put_aseprite("sprites/totem.json", as_hash, 12,
                     ", \"frameTags\": [{\"name\": \"hit\", \"from\": 2, \"to\": 4}]");
        Loaded *loaded = load_map("a.cmap", NULL);
        const SpritePlan *plan = plan_sprite(loaded, "totem", "ACL", false);
        assert_no_faults(&loaded->faults);
        assert_cell(plan, 'C', 4, (Rect){20, 0, 10, 12}, 14, 14);
        assert_cell(plan, 'L', 1, (Rect){110, 0, 10, 12}, 5, 14);
    }
    put_picture("sprites/totem.png", 120, 12, NULL);
    put_aseprite(
        "sprites/totem.json", true, 3,
        ", \"slices\": [{\"keys\": [{\"frame\": 0, \"bounds\": {\"x\": 1, \"y\": 1}}]},"
        "{\"keys\": [{\"frame\": 0, \"bounds\": {\"x\": 4, \"y\": 20}, \"pivot\": {\"x\": 3, "
        "\"y\": 8}},"
        "{\"frame\": 2, \"bounds\": {\"x\": 4, \"y\": 20}, \"pivot\": {\"x\": 0, \"y\": 0}}]}]");
    Loaded *loaded = load_map("a.cmap", NULL);
    const SpritePlan *plan = plan_sprite(loaded, "totem", "ABCD", false);
    assert_cell(plan, 'B', 1, (Rect){10, 0, 10, 12}, 6, 10);
    assert_cell(plan, 'C', 1, (Rect){20, 0, 10, 12}, 2, 2);
    assert_fault(&loaded->faults, "sprite 'totem' lacks frame D");
}

TEST(aseprite_s_tags_may_be_views)
{
    const char *tags = "";
    for (int32_t view = 0; view < 5; view++) {
        tags =
            arena_format(sandbox_arena(), "%s%s{\"name\": \"View %d\", \"from\": %d, \"to\": %d}",
                         tags, view > 0 ? "," : "", view + 1, 2 * view, 2 * view + 1);
    }
    put_picture("sprites/totem-Sheet.png", 100, 12, NULL);
    put_aseprite("sprites/totem-Sheet.json", false, 10,
                 arena_format(sandbox_arena(), ", \"frameTags\": [%s]", tags));
    put_text("sprites/totem.ini", "frames = A E\nanchor = 16, 30\n");
    Loaded *loaded = load_map("a.cmap", NULL);
    const SpritePlan *plan = plan_sprite(loaded, "totem", "AE", false);
    assert_no_faults(&loaded->faults);
    assert_cell(plan, 'E', 7, (Rect){50, 0, 10, 12}, 11, 12);
    assert_true(plan->slots['E' - 'A'][6].mirrored);
}

TEST(a_faulty_json_is_named)
{
    static const char *const CASES[][2] = {
        {"{\n\"frames\": [,", "totem.json:2:12: warning: this is not valid JSON"},
        {"{\"frames\": []}", "totem.json: warning: frame 1 is missing"},
        {"{\"frames\": [{\"frame\": {\"x\": 1e30, \"w\": 4, \"h\": 4}}]}",
         "frame 1 does not lie within"},
        {"{\"frames\": [{\"frame\": {\"w\": 4, \"h\": 4}, \"rotated\": true}]}",
         "frame 1 is rotated"},
    };
    put_picture("sprites/totem.png", 8, 8, NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_text("sprites/totem.json", CASES[i][0]);
        assert_fault(&load_totem("A")->faults, CASES[i][1]);
    }
    assert_true(file_remove("sprites/totem.png"));
    assert_fault(&load_totem("A")->faults, "the picture of this sheet is not beside it");
}

TEST(an_animated_gif_is_a_sprite_s_frames_or_a_texture_s)
{
    put_copy("sprites/totem.gif", TOOLS "optimised.gif");
    Loaded *loaded = load_totem("ABCD");
    assert_no_faults(&loaded->faults);
    assert_shows(loaded, 'A', 5, 5);
    assert_shows(loaded, 'B', 7, 7);
    assert_fault(&load_totem("ABCDE")->faults, "lacks frame E");
    put_text("sprites/totem.ini", "frames = E-G\n");
    loaded = load_totem("EF");
    assert_shows(loaded, 'F', 7, 7);
    assert_fault(&loaded->faults, "this holds 4 frames, but its .ini names 3");

    put_copy("textures/glint.gif", TOOLS "optimised.gif");
    put_room("a.cmap", "", "");
    loaded = load_map("a.cmap", NULL);
    ArtLoader loader = {loaded->content, loaded->level, &loaded->faults};
    art_plan_style(&loader, &(CellStyle){.kind = CELL_FLOOR, .floor = "glint", .ceiling = "glint"});
    assert_int_equal(loader.first_job->frames[0]->frames, 4);
    art_release_loader(&loader);
}

/* A figure of 4 by 6 that touches one corner of its 10 by 10. */
static Loaded *load_boxed(Pixel backdrop, const char *ini)
{
    Image image = image_create(10, 10);
    fill(&image, (Rect){0, 0, 10, 10}, backdrop);
    fill(&image, (Rect){0, 4, 4, 6}, INKS[0]);
    put_image("sprites/totem/a0.png", &image);
    put_text("sprites/totem/sprite.ini", ini);
    return load_totem("A");
}

TEST(a_key_colour_becomes_holes_and_any_other_backdrop_gets_a_warning)
{
    static const struct {
        const char *ini;
        Pixel backdrop;
        int32_t width;
    } QUIET[] = {{"", 0xFF00FFFF, 4},
                 {"", 0xFFFF00FF, 4},
                 {"", 0xFF00FF00, 4},
                 {"", 0xFF980088, 4},
                 {"transparent = #123456", 0xFF123456, 4},
                 {"transparent = none", 0xFF00FFFF, 10}};
    for (size_t i = 0; i < COUNT_OF(QUIET); i++) {
        Loaded *loaded = load_boxed(QUIET[i].backdrop, QUIET[i].ini);
        assert_no_faults(&loaded->faults);
        assert_shows(loaded, 'A', QUIET[i].width, QUIET[i].width == 4 ? 6 : 10);
    }
    assert_fault(&load_boxed(0xFF123456, "")->faults,
                 "put 'transparent = 123456' in its sprite.ini");
    assert_fault(&load_boxed(0, "transparent = pink")->faults,
                 "sprite.ini:1:15: warning: transparent must be");
    put_text("pack.ini", "transparent = 123456\n");
    assert_shows(load_boxed(0xFF123456, ""), 'A', 4, 6);

    assert_true(file_remove("pack.ini") && file_remove("sprites/totem/a0.png"));
    put_copy("sprites/totem/a0.jpg", TOOLS "keyed.jpg");
    Image blurred = picture_to_image(sprite_of(load_totem("A"), "totem")->views[0][0].picture);
    assert_between(blurred.width, 8, 10);
    image_free(&blurred);
}

TEST(soft_takes_any_spelling_of_yes)
{
    put_room("a.cmap", "", "");
    put_picture("pack/sprites/smoke/a0.png", 4, 4, NULL);
    put_text("pack/sprites/smoke/sprite.ini", "[sprite]\nsoft = True\n");
    Loaded *loaded = load_map("a.cmap", "pack");
    assert_true(drawing_of(plan_sprite(loaded, "smoke", "A", false), 'A', 1)->soft);
    assert_no_faults(&loaded->faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(rows_columns_and_grids_of_any_shape_are_cut_between_their_figures),
        sandbox_test(columns_says_how_to_cut_and_an_empty_frame_gets_a_warning),
        sandbox_test(aseprite_s_json_gives_frames_in_order_with_their_trim_and_pivots),
        sandbox_test(aseprite_s_tags_may_be_views),
        sandbox_test(a_faulty_json_is_named),
        sandbox_test(an_animated_gif_is_a_sprite_s_frames_or_a_texture_s),
        sandbox_test(a_key_colour_becomes_holes_and_any_other_backdrop_gets_a_warning),
        sandbox_test(soft_takes_any_spelling_of_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
