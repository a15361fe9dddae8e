/* Where a menu puts its rows and its cursor. */
#include "cinderhold/base/random.h"
#include "cinderhold/ui/paint.h"
#include "samples.h"
#include "support/test.h"

TEST(any_input_leaves_the_cursor_on_a_row_that_is_in_sight)
{
    Random random = {11};
    Menu menu = {skin_create(load_white, &(int32_t){224})};
    int32_t value = 50;
    int32_t count = 2;
    for (int32_t step = 0; step < 20000; step++) {
        count = step % 200 == 0 ? 2 + random_below(&random, 60) : count;
        menu.fingertip = step / 100 % 3 == 0 ? 40 : 0;
        list_rows(&menu, count, &value, 640, 360);
        const MenuRow *row = &menu.rows[menu.cursor.row];
        assert_true(row->kind >= ROW_BUTTON && row->rect.height > 0);
        assert_between(value, 10, 90);
        MenuInput input = {(MenuKey)random_below(&random, MENU_SCROLL_DOWN + 1)};
        input.x = random_below(&random, 700) - 30;
        input.y = random_below(&random, 400) - 20;
        menu_handle(&menu, input);
    }
    skin_free(menu.skin);
    menu_free(&menu);
}

TEST(the_titles_nine_rows_need_no_scrolling_at_any_height)
{
    Menu menu = {skin_create(load_white, &(int32_t){224})};
    for (int32_t height = 120; height <= 2160; height++) {
        menu_begin(&menu, (MenuLook){.is_front = true});
        for (int32_t row = 0; row < 9; row++) {
            menu_button(&menu, "Row", "");
        }
        menu_end(&menu, height * 16 / 9, height);
        assert_int_equal(menu.shown_count, 9);
    }
    skin_free(menu.skin);
    menu_free(&menu);
}

static void assert_can_be_tapped(Menu *menu, int32_t row, Rect screen)
{
    const Rect rect = menu->rows[row].rect;
    assert_true(rect.height >= menu->fingertip);
    assert_true(rect_contains(screen, rect.x, rect.y) &&
                rect_contains(screen, rect.x + rect.width - 1, rect.y + rect.height - 1));
    menu_handle(menu, (MenuInput){MENU_POINT, rect.x + rect.width / 2, rect.y + rect.height / 2});
    assert_int_equal(menu->cursor.row, row);
}

TEST(on_a_phone_a_row_is_as_tall_as_a_fingertip)
{
    static const Rect phones[] = {{0, 0, 640, 320}, {0, 0, 915, 412}, {0, 0, 360, 780}};
    for (const Rect *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Menu menu = {skin_create(load_white, &(int32_t){224}), .fingertip = 40};
        menu_begin(&menu, (MenuLook){.is_front = true});
        for (int32_t row = 0; row < 10; row++) {
            menu_button(&menu, "Row", "");
        }
        menu_end(&menu, phone->width, phone->height);
        for (int32_t row = 0; row < 10; row++) {
            assert_can_be_tapped(&menu, row, *phone);
        }
        menu.cursor = (MenuCursor){0};
        list_rows(&menu, 30, &(int32_t){50}, phone->width, phone->height);
        for (int32_t row = 1; row < 5; row++) {
            assert_can_be_tapped(&menu, row, *phone);
        }
        skin_free(menu.skin);
        menu_free(&menu);
    }
}

TEST(in_an_upright_window_a_page_takes_the_whole_width)
{
    Menu menu = {skin_create(load_white, &(int32_t){224})};
    for (int32_t lines = 600; lines <= 1420; lines += 205) {
        menu_begin(&menu, (MenuLook){"Title", .width = lines, .is_aside = lines % 2});
        menu_button(&menu, "Row", "");
        menu_end(&menu, 450, 1000);
        assert_between(menu.panel.width, 430, 450);
        assert_between(menu.panel.x, 0, 450 - menu.panel.width);
    }
    skin_free(menu.skin);
    menu_free(&menu);
}

TEST(tall_rows_do_not_push_figures_out_of_sight)
{
    Menu menu = {skin_create(load_white, &(int32_t){224}), .fingertip = 40};
    menu_begin(&menu, (MenuLook){"Title"});
    for (int32_t row = 0; row < 7; row++) {
        menu_tally(&menu, "Figure", "1", 1);
    }
    for (int32_t row = 0; row < 3; row++) {
        menu_button(&menu, "Row", "");
    }
    menu_end(&menu, 780, 360);
    assert_int_equal(menu.shown_count, 10);
    skin_free(menu.skin);
    menu_free(&menu);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_leaves_the_cursor_on_a_row_that_is_in_sight),
        cmocka_unit_test(the_titles_nine_rows_need_no_scrolling_at_any_height),
        cmocka_unit_test(on_a_phone_a_row_is_as_tall_as_a_fingertip),
        cmocka_unit_test(in_an_upright_window_a_page_takes_the_whole_width),
        cmocka_unit_test(tall_rows_do_not_push_figures_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
