/* Strings, buffers, arenas and diagnostics. */
#include <string.h>

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/base/strings.h"
#include "support/test.h"

TEST(a_number_is_the_whole_text_or_nothing)
{
    int64_t value = 0;
    assert_true(string_to_integer("-12", &value) && value == -12);
    assert_true(string_to_decimal("-1,25", &value) && value == -1250000);
    assert_true(string_to_decimal(".0000005", &value) && value == 1);
    static const char *const BAD[] = {"",   "-",   ".",     "1x",
                                      " 1", "1e3", "1.2.3", "9999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(string_to_integer(BAD[i], &value) || string_to_decimal(BAD[i], &value));
    }
}

TEST(bad_bytes_are_found_and_never_passed_on)
{
    static const char *const BAD[] = {"é\xC0\x80", "é\xE2\x82", "é\x80", "é\xED\xA0\x80", "é\xFF"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_int_equal(utf8_valid_size(BAD[i], strlen(BAD[i])), 2);
    }
    Buffer out = {0};
    for (int32_t i = 0; i < 3000; i++) {
        buffer_append_text(&out, "aé€\U0001F525");
    }
    assert_int_equal(utf8_valid_size(buffer_text(&out), out.size), 30000);
    const char *at = buffer_text(&out);
    for (size_t size = 1; size <= UTF8_BYTES_MAX; size++) {
        assert_int_equal(utf8_skip(&at), size);
    }
    out.size = 0;
    string_append_for_terminal(&out, "\x1B[2J\xC0\x80é\xC2\x9B\xE2");
    string_append_as_utf8(&out, "\n\xE9é");
    assert_string_equal(buffer_text(&out), "\\x1B[2J\\xC0\\x80é\\x9B\\xE2\n\uFFFDé");
    buffer_free(&out);
}

TEST(the_closest_name_is_suggested_if_it_is_close)
{
    Suggestion near = {"STOKRE"};
    Suggestion far = {"dragon"};
    static const char *const NAMES[] = {"smoke", "stoker", "stone"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        suggestion_offer(&near, NAMES[i]);
        suggestion_offer(&far, NAMES[i]);
    }
    assert_string_equal(near.best, "stoker");
    assert_null(far.best);
}

TEST(a_reader_stays_failed_after_the_end)
{
    Buffer out = {0};
    buffer_append_number(&out, 0x030201, 3);
    Reader reader = {out.bytes, out.size};
    assert_int_equal(reader_number(&reader, 2), 0x0201);
    assert_int_equal(reader_number(&reader, 2), 0);
    assert_null(reader_take(&reader, 1));
    buffer_free(&out);
}

TEST(an_arena_gives_zeroed_aligned_memory_of_any_size)
{
    Arena arena = {0};
    const char *first = arena_format(&arena, "%s %d", "kept", 7);
    for (size_t size = 1; size < 100000; size += 1 + size / 3) {
        uint8_t *bytes = arena_alloc(&arena, size, 1);
        assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
        assert_int_equal(bytes[0] | bytes[size - 1], 0);
        bytes[0] = bytes[size - 1] = 1;
    }
    assert_string_equal(first, "kept 7");
    arena_free(&arena);
}

TEST(a_diagnostic_quotes_its_line_and_too_many_are_only_counted)
{
    Diagnostics list = {0};
    Buffer out = {0};
    diagnostics_error(&list, (Place){"a.ini", 3, 3, "\xC3\xA9\tbad"}, "unknown '%s'", "bad");
    diagnostics_suggest(&list, "bat");
    diagnostics_format(&list, &out);
    assert_string_equal(buffer_text(&out),
                        "a.ini:3:3: error: unknown 'bad'\n    \xC3\xA9 bad\n      ^\n"
                        "    hint: did you mean 'bat'?\n");
    for (int32_t i = 0; i < DIAGNOSTICS_KEPT + 2; i++) {
        diagnostics_warning(&list, (Place){0}, "again");
    }
    diagnostics_format(&list, &out);
    assert_contains(buffer_text(&out), "and 2 more");
    diagnostics_free(&list);
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_is_the_whole_text_or_nothing),
        cmocka_unit_test(bad_bytes_are_found_and_never_passed_on),
        cmocka_unit_test(the_closest_name_is_suggested_if_it_is_close),
        cmocka_unit_test(a_reader_stays_failed_after_the_end),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_of_any_size),
        cmocka_unit_test(a_diagnostic_quotes_its_line_and_too_many_are_only_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
