/* The statements that write notes. */
#include "cinderhold/base/strings.h"
#include "music/parser.h"

/* Reads one pitch such as "f#3'", and steps past it. */
static bool scan_pitch(const char **text, Note *note)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    char letter = string_lower(*at++);
    if (letter < 'a' || letter > 'g') {
        return false;
    }
    note->key = semitones[letter - 'a'];
    if (*at == '#' || *at == 'b') {
        note->key += *at++ == '#' ? 1 : -1;
    }
    if (*at < '0' || *at > '9') {
        return false;
    }
    note->key += 12 * (*at++ - '0' + 1);
    note->soft = *at == '\'';
    *text = at + note->soft;
    return true;
}

/* A rest, a pitch, or several joined by '+'. `*steps` lasts from one word to the next. */
static bool read_chord(Parser *parser, Word word, int32_t *steps)
{
    const char *end = word.text + strcspn(word.text, ":");
    if (*end && !text_to_integer(end + 1, word.place, "a note's length", 1, 64, steps,
                                 parser->diagnostics)) {
        return false;
    }
    Note note = {.step = parser->open->steps, .steps = *steps};
    parser->open->steps += *steps;
    if (parser->open->steps > MAX_STEPS) {
        return FAIL(parser, word.place, "a phrase has at most %d steps", MAX_STEPS);
    }
    if (end == word.text + 1 && string_lower(word.text[0]) == 'r') {
        return true;
    }
    for (const char *at = word.text; at <= end; at++) {
        if (!scan_pitch(&at, &note) || (at != end && *at != '+')) {
            diagnostics_error(parser->diagnostics, word.place, "'%s' is not a note", word.text);
            diagnostics_hint(parser->diagnostics, "write a letter and an octave, as in f#3:2");
            return false;
        }
        if (!parser_add_note(parser, word.place, &parser->written, note)) {
            return false;
        }
    }
    return true;
}

static bool check_bar_ends(Parser *parser, Place place)
{
    int over = parser->open->steps % parser->bar_steps;
    return over == 0 ||
           FAIL(parser, place, "the bar ends after step %d of %d", over, parser->bar_steps);
}

bool parser_read_phrase(Parser *parser)
{
    if (!parser_open_passage(parser, PHRASE)) {
        return false;
    }
    int32_t steps = 1;
    Word word;
    do {
        if (!parser_take_word(parser, "a note", &word) ||
            !(strcmp(word.text, "|") == 0 ? check_bar_ends(parser, word.place)
                                          : read_chord(parser, word, &steps))) {
            return false;
        }
    } while (!text_at_end(&parser->line));
    return check_bar_ends(parser, word.place) &&
           (parser->open->steps > 0 || FAIL(parser, word.place, "a note is missing"));
}

static bool read_strokes(Parser *parser, Word bar, Note *note)
{
    if (bar.text[strspn(bar.text, "xo.")]) {
        return FAIL(parser, bar.place, "a beat is written with 'x', 'o' and '.'");
    }
    if (strlen(bar.text) != (size_t)parser->bar_steps) {
        return FAIL(parser, bar.place, "the bar has %zu steps, not %d", strlen(bar.text),
                    parser->bar_steps);
    }
    for (const char *at = bar.text; *at; at++, note->step++) {
        note->soft = *at == 'o';
        if (*at != '.' && !parser_add_note(parser, bar.place, &parser->written, *note)) {
            return false;
        }
    }
    return true;
}

bool parser_read_beat(Parser *parser)
{
    Word word;
    if (!parser_open_passage(parser, BEAT) || !parser_take_word(parser, "the drum", &word)) {
        return false;
    }
    Note note = {.drum = drum_find(word.text)};
    if (!note.drum) {
        return FAIL(parser, word.place, "unknown drum '%s'", word.text);
    }
    do {
        if (!parser_take_word(parser, "a bar", &word) || !read_strokes(parser, word, &note)) {
            return false;
        }
    } while (!text_at_end(&parser->line));
    Passage *beat = parser->open;
    if (beat->steps != 0 && beat->steps != note.step) {
        return FAIL(parser, word.place, "this line has %d steps, but the one before has %d",
                    note.step, beat->steps);
    }
    beat->steps = note.step;
    return true;
}
