/* Text of any length, and in any of the font's alphabets, can be read whole. */
#include <string.h>

#include "cinderhold/base/letters.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/menu.h"
#include "support/scene.h"
#include "support/test.h"

enum { WIDTH = 640, HEIGHT = 360, CELL = 4 };

/* Only the second sheet has ink, so that Cyrillic letters can be counted among Latin ones. */
static Image load_second_sheet(void *context, const char *name)
{
    (void)context;
    if (strcmp(name, "font_more") != 0) {
        return (Image){0};
    }
    Image image = image_create(FONT_COLUMNS * CELL / 2, FONT_MORE_GLYPHS / FONT_COLUMNS * CELL);
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = i / image.width % CELL == 1 ? 0xFFFFFFFFU : 0;
    }
    return image;
}

/* Each letter is a dash; this counts their top left corners, and wipes the picture. */
static int32_t count_letters(Image *image)
{
    int32_t count = 0;
    for (int32_t i = WIDTH + 1; i < WIDTH * HEIGHT; i++) {
        const Pixel *at = &image->pixels[i];
        count += (at[0] & 0xFF) > 0x90 && (at[-1] & 0xFF) <= 0x90 && (at[-WIDTH] & 0xFF) <= 0x90;
    }
    memset(image->pixels, 0, sizeof(Pixel) * WIDTH * HEIGHT);
    return count;
}

static bool run_story(Menu *menu, const char *story)
{
    menu_begin(menu, (MenuLook){"", story, .is_final = true});
    const bool left = menu_button(menu, "", "");
    menu_end(menu, WIDTH, HEIGHT);
    return left;
}

TEST(a_story_shows_each_letter_once_before_it_can_be_left)
{
    Random random = {3};
    Image image = image_create(WIDTH, HEIGHT);
    for (int32_t letters = 1; letters < 5000; letters = letters * 2 + 1) {
        Buffer story = {0};
        for (int32_t i = 0; i < letters; i++) {
            const int32_t roll = random_below(&random, 40);
            buffer_append_text(&story, roll == 0 ? "ж\n" : roll < 6 ? "ж " : "ж");
        }
        Menu menu = {skin_create(load_second_sheet, NULL)};
        int32_t shown = 0;
        while (!run_story(&menu, buffer_text(&story))) {
            menu_draw(&menu, canvas_of_image(&image));
            shown += count_letters(&image);
            menu_handle(&menu, (MenuInput){MENU_ACCEPT});
        }
        assert_int_equal(shown, letters);
        menu_handle(&menu, (MenuInput){MENU_LEFT});
        assert_int_equal(menu.cursor.text_page, int_max(menu.text_pages - 2, 0));
        skin_free(menu.skin);
        menu_free(&menu);
        buffer_free(&story);
    }
    image_free(&image);
}

TEST(a_long_title_or_name_wraps_and_stays_long_enough_to_read)
{
    enum { WORDS = 60 };
    Buffer title = {0};
    for (int32_t i = 0; i < WORDS; i++) {
        buffer_append_text(&title, "жжжж ");
    }
    Scene *scene = scene_open("[grid]\n###\n#.#\n###\n[things]\n1 1.5 1.5 0\n");
    Skin *skin = skin_create(load_second_sheet, NULL);
    Image image = image_create(WIDTH, HEIGHT);
    Hud huds[2] = {0};
    hud_message(&huds[0], "%s", buffer_text(&title));
    hud_banner(&huds[1], buffer_text(&title));
    for (size_t i = 0; i < COUNT_OF(huds); i++) {
        for (int32_t tic = 0; tic < 10 * TICS_PER_SECOND; tic++) {
            hud_tic(&huds[i], scene->world, 0);
        }
        hud_draw(&huds[i], skin, canvas_of_image(&image), scene->world, 0, 0,
                 (HudOptions){1, .messages = true});
        assert_int_equal(count_letters(&image), 4 * WORDS);
    }
    image_free(&image);
    skin_free(skin);
    scene_close(scene);
    buffer_free(&title);
}

TEST(the_font_has_latin_greek_and_cyrillic)
{
    assert_null(font_lacks("Grüße aus Łódź.\nĀſ „Привет“, Ѐџ Ґ — Άώ ς…"));
    assert_string_equal(font_lacks("Łя你好"), "你好");
    assert_string_equal(font_lacks("a\xC3"), "\xC3");
    assert_int_equal(font_place("ÿ"), FONT_LATIN_GLYPHS - 1);
    assert_int_equal(font_place("ſ"), FONT_LATIN_GLYPHS + 127);
    assert_int_equal(font_place("џ") - font_place("Ѐ"), 95);
    assert_int_equal(utf8_count(FONT_MORE_LETTERS, strlen(FONT_MORE_LETTERS)), FONT_MORE_GLYPHS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_shows_each_letter_once_before_it_can_be_left),
        cmocka_unit_test(a_long_title_or_name_wraps_and_stays_long_enough_to_read),
        cmocka_unit_test(the_font_has_latin_greek_and_cyrillic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
