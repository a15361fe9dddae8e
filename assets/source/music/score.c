#include "music/score.h"

#include "cinderhold/base/memory.h"
#include "core/fatal.h"
#include "music/parser.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static int find_track(const Score *score, const char *name, size_t length)
{
    for (int n = 0; n < score->track_count; n++) {
        if (is_named(score->tracks[n].name, name, length)) {
            return n;
        }
    }
    return -1;
}

static bool read_track(Parser *parser)
{
    Score *score = parser->score;
    Word name;
    Word instrument;
    if (!parser_take_name(parser, &name) ||
        !parser_take_word(parser, "the instrument", &instrument)) {
        return false;
    }
    if (find_track(score, name.text, strlen(name.text)) >= 0) {
        return FAIL(parser, name.place, "'%s' is already defined", name.text);
    }
    if (score->track_count == MAX_TRACKS) {
        return FAIL(parser, name.place, "a score holds at most %d tracks", MAX_TRACKS);
    }
    parser->track_places[score->track_count] = name.place;
    Track *track = &score->tracks[score->track_count++];
    snprintf(track->name, sizeof track->name, "%s", name.text);
    track->instrument = instrument_find(instrument.text);
    return (track->instrument ||
            FAIL(parser, instrument.place, "unknown instrument '%s'", instrument.text)) &&
           parser_take_number(parser, "the level", -60, 20, &track->level_db) &&
           parser_take_number(parser, "the pan", -1, 1, &track->pan) &&
           parser_take_number(parser, "the hall send", 0, 1, &track->hall) &&
           parser_take_number(parser, "the echo send", 0, 1, &track->echo);
}

static bool read_section(Parser *parser)
{
    int32_t bars = 0;
    if (!parser_open_passage(parser, SECTION) ||
        !parser_take_whole(parser, "the number of bars", 1, 64, &bars)) {
        return false;
    }
    parser->open->steps = bars * parser->bar_steps;
    return true;
}

/* Copies a phrase, written NAME or NAME+SEMITONES, to `track` at `*step`, and moves that on. */
static bool place_phrase(Parser *parser, Word word, int track, int *step)
{
    size_t length = strcspn(word.text, "+-");
    const Passage *phrase = parser_find_passage(parser, word.text, length, false);
    int32_t semitones = 0;
    if (!phrase) {
        return FAIL(parser, word.place, "unknown phrase or beat '%.*s'", (int)length, word.text);
    }
    bool is_kit = parser->score->tracks[track].instrument->layers[0].source == NO_SOURCE;
    if (is_kit != (phrase->kind == BEAT)) {
        return FAIL(parser, word.place, "only a kit plays beats, and it plays no phrases");
    }
    if (word.text[length] && is_kit) {
        return FAIL(parser, word.place, "a beat cannot be transposed");
    }
    if (word.text[length] && !text_to_integer(word.text + length, word.place, "a transposition",
                                              -48, 48, &semitones, parser->diagnostics)) {
        return false;
    }
    if (*step + phrase->steps > parser->open->steps) {
        return FAIL(parser, word.place, "'%s' runs past the end of section '%s'", word.text,
                    parser->open->name);
    }
    for (int n = 0; n < phrase->count; n++) {
        Note note = parser->written.notes[phrase->first + n];
        note.track = track;
        note.step += *step;
        note.key += semitones;
        if (!parser_add_note(parser, word.place, &parser->written, note)) {
            return false;
        }
    }
    *step += phrase->steps;
    return true;
}

/* Goes through the rest of the line as often as it takes to fill the section. */
static bool fill_section(Parser *parser, TextLine phrases, int track)
{
    for (int step = 0; step < parser->open->steps;) {
        parser->line = phrases;
        do {
            Word word;
            if (!parser_take_word(parser, "a phrase or beat", &word) ||
                !place_phrase(parser, word, track, &step)) {
                return false;
            }
        } while (!text_at_end(&parser->line));
    }
    return true;
}

static bool read_part(Parser *parser)
{
    Word tracks;
    if (!parser_take_word(parser, "the track", &tracks)) {
        return false;
    }
    if (!parser->open || parser->open->kind != SECTION) {
        return FAIL(parser, tracks.place, "a part must follow its 'section' line");
    }
    TextLine phrases = parser->line;
    const char *name = tracks.text;
    do {
        size_t length = strcspn(name, ",");
        int track = find_track(parser->score, name, length);
        if (track < 0) {
            return FAIL(parser, tracks.place, "unknown track '%.*s'", (int)length, name);
        }
        if (!fill_section(parser, phrases, track)) {
            return false;
        }
        name += length;
    } while (*name++ == ',');
    return true;
}

static bool play_section(Parser *parser, Word name)
{
    Score *score = parser->score;
    const Passage *section = parser_find_passage(parser, name.text, strlen(name.text), true);
    if (!section) {
        return FAIL(parser, name.place, "unknown section '%s'", name.text);
    }
    if (score->steps + section->steps > MAX_STEPS) {
        return FAIL(parser, name.place, "a tune has at most %d steps", MAX_STEPS);
    }
    for (int n = 0; n < section->count; n++) {
        Note note = parser->written.notes[section->first + n];
        note.step += score->steps;
        if (!parser_add_note(parser, name.place, &score->played, note)) {
            return false;
        }
    }
    score->steps += section->steps;
    return true;
}

static bool read_order(Parser *parser)
{
    parser->open = NULL;
    do {
        Word name;
        if (!parser_take_word(parser, "a section", &name) || !play_section(parser, name)) {
            return false;
        }
    } while (!text_at_end(&parser->line));
    return true;
}

static bool read_tempo(Parser *parser)
{
    return parser_take_number(parser, "the tempo", 40, 300, &parser->score->beats_per_minute);
}

static bool read_bar(Parser *parser)
{
    return parser_take_whole(parser, "a bar's steps", 2, 32, &parser->bar_steps);
}

static bool read_hall(Parser *parser)
{
    Place place = parser->line.place;
    return parser_take_number(parser, "the hall's decay", 0, 8, &parser->score->hall_s) &&
           (parser->score->hall_s >= 0.1f ||
            FAIL(parser, place, "a hall rings for at least 0.1 s"));
}

static const struct {
    const char *keyword, *form;
    bool (*read)(Parser *parser);
    bool is_setting; /* holds for the whole tune */
} STATEMENTS[] = {
    {"tempo", "tempo N", read_tempo, true},
    {"bar", "bar N", read_bar, true},
    {"hall", "hall N", read_hall, true},
    {"track", "track NAME INSTRUMENT DB PAN HALL ECHO", read_track},
    {"phrase", "phrase NAME NOTE...", parser_read_phrase},
    {"beat", "beat NAME DRUM BAR...", parser_read_beat},
    {"section", "section NAME BARS", read_section},
    {"part", "part TRACK,... PHRASE...", read_part},
    {"order", "order SECTION...", read_order},
};

enum { STATEMENT_COUNT = COUNT_OF(STATEMENTS) };

static bool read_statement(Parser *parser, bool seen[STATEMENT_COUNT])
{
    const char *keywords[STATEMENT_COUNT];
    for (int n = 0; n < STATEMENT_COUNT; n++) {
        keywords[n] = STATEMENTS[n].keyword;
    }
    Word word;
    parser->form = "tempo 120";
    if (!parser_take_word(parser, "a statement", &word)) {
        return false;
    }
    int32_t n = text_to_choice(word.text, word.place, "statement", keywords, STATEMENT_COUNT,
                               parser->diagnostics);
    if (n < 0) {
        return false;
    }
    if (STATEMENTS[n].is_setting && seen[n]) {
        return FAIL(parser, word.place, "'%s' is given twice, but holds for the whole tune",
                    keywords[n]);
    }
    seen[n] = true;
    parser->form = STATEMENTS[n].form;
    return STATEMENTS[n].read(parser) &&
           (text_at_end(&parser->line) ||
            FAIL(parser, parser->line.place, "this is more than '%s'", parser->form));
}

/* The mixer sets each track to its level, which a silent one does not have. */
static bool check_all_play(Parser *parser, const char *file)
{
    const Score *score = parser->score;
    if (score->played.count == 0) {
        return FAIL(parser, (Place){file}, "no 'order' line plays any notes");
    }
    bool plays[MAX_TRACKS] = {false};
    for (int n = 0; n < score->played.count; n++) {
        plays[score->played.notes[n].track] = true;
    }
    for (int n = 0; n < score->track_count; n++) {
        if (!plays[n]) {
            return FAIL(parser, parser->track_places[n], "track '%s' never plays",
                        score->tracks[n].name);
        }
    }
    return true;
}

Score *score_parse(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    Score *score = memory_alloc(1, sizeof *score);
    score->beats_per_minute = 120;
    score->hall_s = 2;
    Parser *parser = memory_alloc(1, sizeof *parser);
    parser->score = score;
    parser->diagnostics = diagnostics;
    parser->bar_steps = 16;
    size_t errors_before = diagnostics->errors;
    bool seen[STATEMENT_COUNT] = {false};
    Text text;
    bool valid = text_open(&text, file, bytes, size, diagnostics);
    while (valid && text_next(&text, &parser->line)) {
        valid = read_statement(parser, seen);
    }
    if (!valid || diagnostics->errors > errors_before || !check_all_play(parser, file)) {
        free(score);
        score = NULL;
    }
    text_close(&text);
    free(parser);
    return score;
}

Score *score_read(const char *path, Diagnostics *diagnostics)
{
    FILE *file = fopen(path, "rb");
    Buffer bytes = {0};
    while (file && !feof(file) && !ferror(file) && bytes.size <= FILE_BYTES_MAX) {
        char block[4096];
        buffer_append(&bytes, block, fread(block, 1, sizeof block, file));
    }
    Score *score = NULL;
    if (!file || ferror(file)) {
        diagnostics_error(diagnostics, (Place){path}, "cannot be read: %s", strerror(errno));
    } else {
        score = score_parse(path, bytes.bytes, bytes.size, diagnostics);
    }
    if (file) {
        fclose(file);
    }
    buffer_free(&bytes);
    return score;
}

Score *score_load(const char *path)
{
    Diagnostics faults = {0};
    Score *score = score_read(path, &faults);
    Buffer report = {0};
    diagnostics_format(&faults, &report);
    fputs(buffer_text(&report), stderr);
    buffer_free(&report);
    diagnostics_free(&faults);
    if (!score) {
        fatal("the tune was not baked");
    }
    return score;
}
