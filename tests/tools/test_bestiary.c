#include "bestiary/portrait.h"
#include "cinderhold/content/image_file.h"
#include "cinderhold/tools/bestiary.h"
#include "support/faults.h"
#include "support/put.h"
#include "support/tree.h"

#define PACK BUILD_FOLDER "/tests/bestiary-pack"
#define FOLDER BUILD_FOLDER "/tests/bestiary"

TEST(the_page_in_the_docs_is_what_the_tables_give)
{
    Diagnostics diagnostics = {0};
    tree_remove(FOLDER);
    Content *content = content_open(NULL, NULL, 0, &diagnostics);
    assert_true(bestiary_write(content, shipped_tables(), FOLDER, &diagnostics));
    assert_no_faults(&diagnostics);
    content_close(content);

    Buffer made = {0};
    Buffer kept = {0};
    read_whole_file(FOLDER "/README.md", &made);
    read_whole_file(SOURCE_FOLDER "/docs/bestiary/README.md", &kept);
    assert_contains(buffer_text(&made),
                    "- `melee` for 3 to 24, or from afar `ember` for 3 to 24\n");
    assert_string_equal(buffer_text(&made), buffer_text(&kept));

    ImageHeader header;
    made.size = 0;
    read_whole_file(FOLDER "/3004.png", &made);
    assert_true(image_read_header(made.bytes, made.size, &header));
    assert_between(header.width, 3 * header.height, 1000);
    buffer_free(&made);
    buffer_free(&kept);
}

/* Each drawing is a green pixel and a blue one. The second pose is a mirrored view. */
TEST(a_portrait_has_the_hue_and_the_mirroring_of_the_game)
{
    static const char *const VIEWS[] = {"a1", "a2a8", "a7a3", "a4a6", "a5"};
    Diagnostics diagnostics = {0};
    Buffer png = {0};
    tree_remove(PACK);
    image_encode_png((Canvas){(Pixel[]){0xFF00FF00U, 0xFF0000FFU, 0}, 3, 1, 3}, true, &png);
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        put_bytes(arena_format(&diagnostics.arena, "%s/sprites/moss/%s.png", PACK, VIEWS[i]),
                  png.bytes, png.size);
    }
    buffer_free(&png);
    Tables *tables =
        shipped_tables_with("[actor moss]\nsprite = moss\nhue = -120\nIDLE A -1 - IDLE\n", NULL);
    Content *content = content_open(NULL, (const char *[]){PACK}, 1, &diagnostics);
    Image portrait = portrait_draw(
        content, tables, &tables->actors[tables_find_actor(tables, "moss")], &diagnostics);
    assert_no_faults(&diagnostics);
    const Pixel *row = portrait.pixels + portrait.height / 2 * portrait.width;
    assert_int_equal(row[12] >> 8, 0xFFFF00);
    assert_int_equal(row[26] >> 8, 0xFF0000);
    assert_int_equal(row[27] >> 8, 0xFFFF00);
    image_free(&portrait);
    content_close(content);
    tables_free(tables);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_in_the_docs_is_what_the_tables_give),
        cmocka_unit_test(a_portrait_has_the_hue_and_the_mirroring_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
