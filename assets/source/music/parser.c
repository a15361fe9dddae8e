#include "music/parser.h"

#include "cinderhold/base/strings.h"

bool parser_take_word(Parser *parser, const char *what, Word *word)
{
    if (!text_word(&parser->line, word)) {
        diagnostics_error(parser->diagnostics, parser->line.place, "%s is missing", what);
    } else if (word->value != NULL) {
        diagnostics_error(parser->diagnostics, word->place, "a score has no '=' in it");
    } else {
        return true;
    }
    diagnostics_hint(parser->diagnostics, "write '%s'", parser->form);
    return false;
}

bool parser_take_number(Parser *parser, const char *what, int low, int high, float *number)
{
    Word word;
    int64_t millionths = 0;
    if (!parser_take_word(parser, what, &word) ||
        !text_to_decimal(word.text, word.place, what, low, high, &millionths,
                         parser->diagnostics)) {
        return false;
    }
    *number = (float)((double)millionths / DECIMAL_ONE);
    return true;
}

bool parser_take_whole(Parser *parser, const char *what, int low, int high, int32_t *whole)
{
    Word word;
    return parser_take_word(parser, what, &word) &&
           text_to_integer(word.text, word.place, what, low, high, whole, parser->diagnostics);
}

bool parser_take_name(Parser *parser, Word *name)
{
    if (!parser_take_word(parser, "the name", name)) {
        return false;
    }
    size_t length = strlen(name->text);
    return (length > 0 && length < SCORE_NAME_SIZE && strcspn(name->text, "+-,") == length) ||
           FAIL(parser, name->place, "a name has 1 to %d characters, and no '+', '-' or ','",
                SCORE_NAME_SIZE - 1);
}

bool parser_add_note(Parser *parser, Place place, NoteList *list, Note note)
{
    if (list->count == MAX_NOTES || note.step >= MAX_STEPS) {
        return FAIL(parser, place, "a score holds at most %d notes and %d steps", MAX_NOTES,
                    MAX_STEPS);
    }
    if (!note.drum && (note.key < LOWEST_KEY || note.key > HIGHEST_KEY)) {
        return FAIL(parser, place, "this plays a note outside a0 to c8");
    }
    list->notes[list->count++] = note;
    if (list == &parser->written) {
        parser->open->count++;
    }
    return true;
}

Passage *parser_find_passage(Parser *parser, const char *name, size_t length, bool is_section)
{
    for (int n = 0; n < parser->passage_count; n++) {
        Passage *passage = &parser->passages[n];
        if ((passage->kind == SECTION) == is_section && is_named(passage->name, name, length)) {
            return passage;
        }
    }
    return NULL;
}

bool parser_open_passage(Parser *parser, PassageKind kind)
{
    Word name;
    if (!parser_take_name(parser, &name)) {
        return false;
    }
    const Passage *known =
        parser_find_passage(parser, name.text, strlen(name.text), kind == SECTION);
    if (known) {
        return (known == parser->open && known->kind == kind && kind != SECTION) ||
               FAIL(parser, name.place, "'%s' is already defined", name.text);
    }
    if (parser->passage_count == MAX_PASSAGES) {
        return FAIL(parser, name.place, "a score holds at most %d phrases, beats and sections",
                    MAX_PASSAGES);
    }
    parser->open = &parser->passages[parser->passage_count++];
    *parser->open = (Passage){name.text, kind, parser->written.count};
    return true;
}
