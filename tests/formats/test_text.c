#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/random.h"
#include "cinderhold/formats/text.h"
#include "support/faults.h"
#include "support/test.h"

#define assert_decodes(bytes, expected) check_decodes(bytes, sizeof(bytes) - 1, expected)

static void check_decodes(const char *bytes, size_t size, const char *expected)
{
    Buffer out = {0};
    Diagnostics faults = {0};
    assert_true(text_decode("a.txt", bytes, size, &out, &faults));
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static TextLine first_line(Text *text, const char *source, Diagnostics *faults)
{
    TextLine line;
    assert_true(text_open(text, "a.txt", source, strlen(source), faults));
    assert_true(text_next(text, &line));
    return line;
}

TEST(utf8_may_have_a_mark)
{
    assert_decodes("a\xC3\xA9\xE2\x82\xAC\n", "aé€\n");
    assert_decodes("\xEF\xBB\xBFz\xC3\xA9\xE2\x82\xAC\n", "zé€\n");
}

TEST(every_line_end_and_space_becomes_plain)
{
    assert_decodes("a\r\nb\rc\nd\r\r\ne\r\rf", "a\nb\nc\nd\ne\n\nf");
    assert_decodes("x\xC2\xA0=\u3000y\x1A", "x = y");
}

TEST(what_is_not_text_is_refused_by_its_cause)
{
    Buffer out = {0};
    Diagnostics faults = {0};
    assert_false(text_decode("a.txt", "first line\nsecond\0line", 22, &out, &faults));
    assert_fault(&faults, "a.txt:2:7: error: this is not UTF-8 text");
    assert_false(text_decode("a.txt", "\xEF\xBB\xBF\r\né = \xCF\xEE\xE4", 13, &out, &faults));
    assert_fault(&faults, "a.txt:2:5: error: this is not UTF-8 text: it holds the byte 0xCF");
    assert_false(text_decode("a.txt", "a\rb\r\xE9", 5, &out, &faults));
    assert_fault(&faults, "a.txt:3:1: error");
    assert_false(text_decode("a.txt", "\xFF\xFEz\0", 4, &out, &faults));
    assert_fault(&faults, "set the encoding to UTF-8");
    assert_false(text_decode("a.txt", "z\0\n\0", 4, &out, &faults));
    assert_fault(&faults, "a.txt:1:2: error: this is not UTF-8 text");
    assert_false(text_decode("a.txt", "{\\rtf1", 6, &out, &faults));
    assert_fault(&faults, "rich text");
    char *huge = memory_alloc((size_t)FILE_BYTES_MAX + 1, 1);
    assert_false(text_decode("a.txt", huge, (size_t)FILE_BYTES_MAX + 1, &out, &faults));
    assert_fault(&faults, "limit of 64 MiB");
    free(huge);
    buffer_free(&out);
}

TEST(words_know_their_line_and_column_in_characters)
{
    Text text;
    Diagnostics faults = {0};
    TextLine line =
        first_line(&text, "\n ; note\néé\tsize = 3 empty= say=\"a;\"\"b\" ; rest", &faults);
    const struct {
        const char *text, *value;
        int32_t column;
    } expected[] = {{"éé", NULL, 1}, {"size", "3", 4}, {"empty", "", 13}, {"say", "a;\"b", 20}};
    Word word;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(text_word(&line, &word));
        assert_string_equal(word.text, expected[i].text);
        assert_string_equal(word.value ? word.value : "-",
                            expected[i].value ? expected[i].value : "-");
        assert_int_equal(word.place.line, 3);
        assert_int_equal(word.place.column, expected[i].column);
    }
    assert_false(text_word(&line, &word));
    assert_no_faults(&faults);
    text_close(&text);
}

TEST(headings_and_settings_are_taken_apart)
{
    Text text;
    Diagnostics faults = {0};
    Word word;
    TextLine line =
        first_line(&text, "[ actor wisp ] ; x\nname = The \"Pit\"  ; y\n[open\n", &faults);
    assert_false(text_key(&line, &word));
    assert_true(text_section(&line, &word));
    assert_string_equal(word.text, "actor");
    assert_string_equal(word.value, "wisp");
    assert_true(text_next(&text, &line) && text_key(&line, &word));
    assert_string_equal(text_rest(&line).text, "The \"Pit\"");
    assert_no_faults(&faults);
    assert_true(text_next(&text, &line) && text_section(&line, &word));
    assert_fault(&faults, "a.txt:3:6: error: expected ']'");
    text_close(&text);
}

TEST(any_value_that_is_written_reads_back)
{
    static const char LETTERS[] = "ab \t\";=[]\\#";
    Random random = {1};
    for (int32_t round = 0; round < 3000; round++) {
        char value[8] = "";
        for (int32_t i = random_below(&random, sizeof value); i > 0; i--) {
            value[i - 1] = LETTERS[random_below(&random, sizeof LETTERS - 1)];
        }
        Buffer out = {0};
        text_append_word(&out, value);
        buffer_append_text(&out, " key=");
        text_append_word(&out, value);
        buffer_append_text(&out, " key = ");
        text_append_rest(&out, value);
        Text text;
        Diagnostics faults = {0};
        Word word;
        TextLine line = first_line(&text, buffer_text(&out), &faults);
        assert_true(text_word(&line, &word));
        assert_string_equal(word.text, value);
        assert_true(text_word(&line, &word));
        assert_string_equal(word.value, value);
        assert_true(text_key(&line, &word));
        assert_string_equal(text_rest(&line).text, value);
        assert_no_faults(&faults);
        text_close(&text);
        buffer_free(&out);
    }
}

TEST(characters_and_line_ends_are_whole_wherever_they_fall_in_a_long_file)
{
    static const char *const PIECES[][2] = {
        {"a", "a"},         {"\r\n", "\n"},      {"\r\r\n", "\n"},
        {"\r\rb", "\n\nb"}, {"€", "€"},          {"\xF0\x9F\x94\xA5", "\xF0\x9F\x94\xA5"},
        {"\u00A0z", " z"},  {"\uFEFFé\t", "é\t"}};
    Random random = {1};
    Buffer bytes = {0};
    Buffer expected = {0};
    for (int32_t i = 0; i < 200000; i++) {
        const char *const *piece = PIECES[random_below(&random, COUNT_OF(PIECES))];
        buffer_append_text(&bytes, piece[0]);
        buffer_append_text(&expected, piece[1]);
    }
    check_decodes(buffer_text(&bytes), bytes.size, buffer_text(&expected));
    buffer_free(&bytes);
    buffer_free(&expected);
}

TEST(empty_lines_are_skipped_at_once_and_still_counted)
{
    Text text;
    Diagnostics faults = {0};
    TextLine line = first_line(&text, "a\n\n \t\n\n  b\n\n ", &faults);
    assert_int_equal(text_skip_empty_lines(&text), 3);
    assert_true(text_next_raw(&text, &line));
    assert_string_equal(line.at, "  b");
    assert_int_equal(line.place.line, 5);
    assert_false(text_next(&text, &line));
    text_close(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_may_have_a_mark),
        cmocka_unit_test(every_line_end_and_space_becomes_plain),
        cmocka_unit_test(what_is_not_text_is_refused_by_its_cause),
        cmocka_unit_test(words_know_their_line_and_column_in_characters),
        cmocka_unit_test(headings_and_settings_are_taken_apart),
        cmocka_unit_test(any_value_that_is_written_reads_back),
        cmocka_unit_test(characters_and_line_ends_are_whole_wherever_they_fall_in_a_long_file),
        cmocka_unit_test(empty_lines_are_skipped_at_once_and_still_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
