#include "music/score.h"

#include "core/fatal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PASSAGES = 128, MAX_WORDS = 128, MAX_LINE = 256, MAX_STEPS = 8192 };
enum { LOWEST_KEY = 21, HIGHEST_KEY = 108 };

/* A phrase, a beat or a section: a named run of the notes written so far. */
typedef struct {
    char name[SCORE_NAME_SIZE];
    int first, count, steps;
    bool is_section;
} Passage;

typedef struct {
    Score *score;
    NoteList written;
    Passage passages[MAX_PASSAGES];
    int passage_count, bar_steps;
    char *words[MAX_WORDS];
    int word_count;
    char error[MAX_LINE];
} Reader;

static bool fail(Reader *reader, const char *cause, const char *word)
{
    snprintf(reader->error, sizeof reader->error, "%s: '%s'", cause, word);
    return false;
}

static bool read_number(Reader *reader, const char *word, float low, float high, float *number)
{
    char *end = NULL;
    *number = strtof(word, &end);
    bool valid = end != word && !*end && *number >= low && *number <= high;
    return valid || fail(reader, "not a number in range", word);
}

static bool read_whole(Reader *reader, const char *word, int low, int high, int *whole)
{
    float number = 0;
    if (!read_number(reader, word, (float)low, (float)high, &number)) {
        return false;
    }
    *whole = (int)number;
    return (float)*whole == number || fail(reader, "not a whole number", word);
}

static bool add_note(Reader *reader, NoteList *list, Note note)
{
    if (list->count == MAX_NOTES || note.step >= MAX_STEPS) {
        return fail(reader, "too long", reader->words[1]);
    }
    if (!note.drum && (note.key < LOWEST_KEY || note.key > HIGHEST_KEY)) {
        return fail(reader, "a note is outside a0 to c8", reader->words[1]);
    }
    list->notes[list->count++] = note;
    if (list == &reader->written) {
        reader->passages[reader->passage_count - 1].count++;
    }
    return true;
}

static Passage *find_passage(Reader *reader, const char *name, size_t length, bool is_section)
{
    for (int n = 0; n < reader->passage_count; n++) {
        Passage *passage = &reader->passages[n];
        if (passage->is_section == is_section && strlen(passage->name) == length &&
            strncmp(passage->name, name, length) == 0) {
            return passage;
        }
    }
    return NULL;
}

/* Starts the passage that the line names, or goes on with it if the line before named it too. */
static Passage *open_passage(Reader *reader, bool is_section)
{
    const char *name = reader->words[1];
    Passage *passage = find_passage(reader, name, strlen(name), is_section);
    if (passage && passage == &reader->passages[reader->passage_count - 1] && !is_section) {
        return passage;
    }
    if (passage || reader->passage_count == MAX_PASSAGES || strlen(name) >= SCORE_NAME_SIZE) {
        fail(reader, passage ? "named twice" : "too many names, or too long a name", name);
        return NULL;
    }
    passage = &reader->passages[reader->passage_count++];
    *passage = (Passage){.first = reader->written.count, .is_section = is_section};
    snprintf(passage->name, sizeof passage->name, "%s", name);
    return passage;
}

/* One pitch such as "f#3", or several joined by '+'. */
static bool read_chord(Reader *reader, const char *chord, Note note)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    for (const char *at = chord;; at++) {
        if (*at < 'a' || *at > 'g') {
            return fail(reader, "not a note", chord);
        }
        note.key = semitones[*at++ - 'a'];
        if (*at == '#' || *at == 'b') {
            note.key += *at++ == '#' ? 1 : -1;
        }
        if (*at < '0' || *at > '8') {
            return fail(reader, "no octave", chord);
        }
        note.key += 12 * (*at++ - '0' + 1);
        note.soft = *at == '\'';
        at += note.soft;
        if (!add_note(reader, &reader->written, note)) {
            return false;
        }
        if (*at != '+') {
            return !*at || fail(reader, "not a note", chord);
        }
    }
}

static bool read_phrase(Reader *reader)
{
    Passage *phrase = open_passage(reader, false);
    if (!phrase) {
        return false;
    }
    int steps = 1;
    for (int n = 2; n < reader->word_count; n++) {
        char *word = reader->words[n];
        if (strcmp(word, "|") == 0) {
            if (phrase->steps % reader->bar_steps != 0) {
                return fail(reader, "the bar does not end after", reader->words[n - 1]);
            }
            continue;
        }
        char *colon = strchr(word, ':');
        if (colon) {
            *colon = '\0';
            if (!read_whole(reader, colon + 1, 1, 64, &steps)) {
                return false;
            }
        }
        Note note = {.step = phrase->steps, .steps = steps};
        if (strcmp(word, "r") != 0 && !read_chord(reader, word, note)) {
            return false;
        }
        phrase->steps += steps;
    }
    return phrase->steps % reader->bar_steps == 0 ||
           fail(reader, "the last bar is not whole", phrase->name);
}

static bool read_beat(Reader *reader)
{
    Passage *beat = open_passage(reader, false);
    if (!beat) {
        return false;
    }
    Note note = {.drum = drum_find(reader->words[2])};
    if (!note.drum) {
        return fail(reader, "no such drum", reader->words[2]);
    }
    for (int n = 3; n < reader->word_count; n++) {
        const char *bar = reader->words[n];
        if (strlen(bar) != (size_t)reader->bar_steps || bar[strspn(bar, "xo.")]) {
            return fail(reader, "not one bar of x, o and .", bar);
        }
        for (; *bar; bar++, note.step++) {
            note.soft = *bar == 'o';
            if (*bar != '.' && !add_note(reader, &reader->written, note)) {
                return false;
            }
        }
    }
    beat->steps = note.step > beat->steps ? note.step : beat->steps;
    return true;
}

static int find_track(const Score *score, const char *name)
{
    for (int n = 0; n < score->track_count; n++) {
        if (strcmp(score->tracks[n].name, name) == 0) {
            return n;
        }
    }
    return -1;
}

static bool read_track(Reader *reader)
{
    Score *score = reader->score;
    char **words = reader->words;
    if (score->track_count == MAX_TRACKS || strlen(words[1]) >= SCORE_NAME_SIZE) {
        return fail(reader, "too many tracks, or too long a name", words[1]);
    }
    Track *track = &score->tracks[score->track_count++];
    snprintf(track->name, sizeof track->name, "%s", words[1]);
    track->instrument = instrument_find(words[2]);
    return (track->instrument || fail(reader, "no such instrument", words[2])) &&
           read_number(reader, words[3], -60, 20, &track->level_db) &&
           read_number(reader, words[4], -1, 1, &track->pan) &&
           read_number(reader, words[5], 0, 1, &track->hall) &&
           read_number(reader, words[6], 0, 1, &track->echo);
}

static bool read_section(Reader *reader)
{
    Passage *section = open_passage(reader, true);
    int bars = 0;
    if (!section || !read_whole(reader, reader->words[2], 1, 64, &bars)) {
        return false;
    }
    section->steps = bars * reader->bar_steps;
    return true;
}

/* Copies a phrase, written NAME or NAME+SEMITONES, to `track` at `*step`, and moves that on. */
static bool place_phrase(Reader *reader, const char *word, int track, int *step)
{
    size_t length = strcspn(word, "+-");
    const Passage *phrase = find_passage(reader, word, length, false);
    int semitones = 0;
    if (!phrase || phrase->steps == 0) {
        return fail(reader, "no such phrase or beat", word);
    }
    if (word[length] && !read_whole(reader, word + length, -48, 48, &semitones)) {
        return false;
    }
    bool is_kit = reader->score->tracks[track].instrument->layers[0].source == NO_SOURCE;
    for (int n = 0; n < phrase->count; n++) {
        Note note = reader->written.notes[phrase->first + n];
        if (is_kit != (note.drum != NULL)) {
            return fail(reader, "beats are for a kit, phrases for the other instruments", word);
        }
        note.track = track;
        note.step += *step;
        note.key += semitones;
        if (!add_note(reader, &reader->written, note)) {
            return false;
        }
    }
    *step += phrase->steps;
    return true;
}

static bool read_part(Reader *reader)
{
    if (reader->passage_count == 0 || !reader->passages[reader->passage_count - 1].is_section) {
        return fail(reader, "a part outside a section", reader->words[1]);
    }
    int steps = reader->passages[reader->passage_count - 1].steps;
    for (char *name = strtok(reader->words[1], ","); name; name = strtok(NULL, ",")) {
        int track = find_track(reader->score, name);
        if (track < 0) {
            return fail(reader, "no such track", name);
        }
        int step = 0;
        while (step < steps) {
            for (int n = 2; n < reader->word_count; n++) {
                if (!place_phrase(reader, reader->words[n], track, &step)) {
                    return false;
                }
            }
        }
        if (step != steps) {
            return fail(reader, "the part overruns its section", name);
        }
    }
    return true;
}

static bool read_order(Reader *reader)
{
    Score *score = reader->score;
    for (int n = 1; n < reader->word_count; n++) {
        const char *name = reader->words[n];
        const Passage *section = find_passage(reader, name, strlen(name), true);
        if (!section || score->steps + section->steps > MAX_STEPS) {
            return fail(reader, section ? "too long" : "no such section", name);
        }
        for (int i = 0; i < section->count; i++) {
            Note note = reader->written.notes[section->first + i];
            note.step += score->steps;
            if (!add_note(reader, &score->played, note)) {
                return false;
            }
        }
        score->steps += section->steps;
    }
    return true;
}

static bool read_tempo(Reader *reader)
{
    return read_number(reader, reader->words[1], 40, 300, &reader->score->beats_per_minute);
}

static bool read_bar(Reader *reader)
{
    return read_whole(reader, reader->words[1], 2, 32, &reader->bar_steps);
}

static bool read_hall(Reader *reader)
{
    return read_number(reader, reader->words[1], 0.1f, 8, &reader->score->hall_s);
}

static bool read_line(Reader *reader, char *line)
{
    static const struct {
        const char *keyword;
        int fewest_words, most_words;
        bool (*read)(Reader *reader);
    } statements[] = {
        {"tempo", 2, 2, read_tempo},
        {"bar", 2, 2, read_bar},
        {"hall", 2, 2, read_hall},
        {"track", 7, 7, read_track},
        {"phrase", 3, MAX_WORDS, read_phrase},
        {"beat", 4, MAX_WORDS, read_beat},
        {"section", 3, 3, read_section},
        {"part", 3, MAX_WORDS, read_part},
        {"order", 2, MAX_WORDS, read_order},
    };
    if (strlen(line) == MAX_LINE - 1) {
        return fail(reader, "the line is too long", line + MAX_LINE - 20);
    }
    line[strcspn(line, ";")] = '\0';
    reader->word_count = 0;
    for (char *word = strtok(line, " \t\r\n"); word; word = strtok(NULL, " \t\r\n")) {
        reader->words[reader->word_count++] = word;
    }
    if (reader->word_count == 0) {
        return true;
    }
    for (size_t n = 0; n < sizeof statements / sizeof *statements; n++) {
        if (strcmp(reader->words[0], statements[n].keyword) == 0) {
            bool fits = reader->word_count >= statements[n].fewest_words &&
                        reader->word_count <= statements[n].most_words;
            return fits ? statements[n].read(reader)
                        : fail(reader, "the wrong number of words after", reader->words[0]);
        }
    }
    return fail(reader, "no such statement", reader->words[0]);
}

static FILE *open_score(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        fatal("%s: %s", path, strerror(errno));
    }
    return file;
}

Score *score_read(const char *path)
{
    FILE *file = open_score(path);
    Score *score = allocate(1, sizeof *score);
    score->beats_per_minute = 120;
    score->hall_s = 2;
    Reader *reader = allocate(1, sizeof *reader);
    reader->score = score;
    reader->bar_steps = 16;
    char line[MAX_LINE];
    int line_number = 0;
    bool valid = true;
    while (valid && fgets(line, sizeof line, file)) {
        line_number++;
        bool has_byte_order_mark = strncmp(line, "\xEF\xBB\xBF", 3) == 0;
        valid = read_line(reader, has_byte_order_mark ? line + 3 : line);
    }
    if (!valid) {
        fatal("%s:%d: %s", path, line_number, reader->error);
    }
    if (score->played.count == 0) {
        fatal("%s: no 'order' line plays any notes", path);
    }
    free(reader);
    fclose(file);
    return score;
}
