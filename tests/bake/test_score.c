#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/random.h"
#include "music/parser.h"
#include "support/faults.h"

/* Five lines, so that what a test adds starts on line 6. */
#define BAND                                                                                       \
    "bar 4\n"                                                                                      \
    "track low bass -3 -0.5 0.25 0\n"                                                              \
    "track drums kit 0 0 0 0\n"                                                                    \
    "phrase riff a2:2 r:1 bb2'\n"                                                                  \
    "beat rock kick x.o.\n"
#define SONG "section verse 2\npart low riff riff+12\npart drums rock\norder verse\n"

static Score *parse(const char *text)
{
    Diagnostics faults = {0};
    Score *score = score_parse("a.score", text, strlen(text), &faults);
    assert_no_faults(&faults);
    assert_non_null(score);
    return score;
}

/* Each note as TRACK@STEP, its key or drum, and its length. Frees the score. */
static void assert_plays(Score *score, const char *expected)
{
    Buffer out = {0};
    for (int n = 0; n < score->played.count; n++) {
        Note note = score->played.notes[n];
        buffer_format(&out, "%s%d@%d=", n ? " " : "", note.track, note.step);
        if (note.drum) {
            buffer_append_text(&out, note.drum->name);
        } else {
            buffer_format(&out, "%d:%d", note.key, note.steps);
        }
        buffer_append_text(&out, note.soft ? "'" : "");
    }
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
    free(score);
}

static const char SONG_NOTES[] =
    "0@0=45:2 0@3=46:1' 0@4=57:2 0@7=58:1' 1@0=kick 1@2=kick' 1@4=kick 1@6=kick'";

TEST(parts_repeat_and_transpose_to_fill_their_section)
{
    assert_plays(parse(BAND SONG), SONG_NOTES);
}

TEST(settings_and_tracks_have_their_values_or_the_defaults)
{
    Score *score = parse(BAND SONG);
    assert_near(score->beats_per_minute, 120, 0);
    assert_near(score->hall_s, 2, 0);
    assert_string_equal(score->tracks[0].instrument->name, "bass");
    assert_near(score->tracks[0].level_db, -3, 0);
    assert_near(score->tracks[0].pan, -0.5, 0);
    assert_near(score->tracks[0].hall, 0.25, 0);
    free(score);
    score = parse("tempo 97.5\nhall 0.5\n" BAND SONG "order verse verse");
    assert_near(score->beats_per_minute, 97.5, 0);
    assert_near(score->hall_s, 0.5, 0);
    assert_int_equal(score->steps, 24);
    assert_int_equal(score->played.notes[score->played.count - 1].step, 22);
    free(score);
}

TEST(phrase_lines_follow_each_other_and_beat_lines_sound_together)
{
    assert_plays(parse("bar 2\ntrack a harp 0 0 0 0\ntrack b harp 0 0 0 0\ntrack c kit 0 0 0 0\n"
                       "phrase p c4+f#4:2 |\nphrase p r a0\n"
                       "beat d kick x. ..\nbeat d hat .x .x\n"
                       "section s 2\npart a,b p\npart c d\norder s"),
                 "0@0=60:2 0@0=66:2 0@3=21:1 1@0=60:2 1@0=66:2 1@3=21:1 2@0=kick 2@1=hat 2@3=hat");
}

TEST(a_score_saved_on_windows_plays_the_same)
{
    assert_plays(parse("\xEF\xBB\xBF"
                       "Bar\t4 ; short\r\ntrack low bass -3 -0,5 0,25 0 \r\n\r\n"
                       "track drums kit 0 0 0 0\r\nphrase riff A2:2 R:1 Bb2'\r\n"
                       "beat rock kick x.o.\r\n" SONG),
                 SONG_NOTES);
}

TEST(each_fault_names_its_line_column_and_cause)
{
    static const char *const CASES[][2] = {
        {"temp 90", "a.score:6:1: error: unknown statement 'temp'"},
        {"tempo", "6:6: error: the tempo is missing"},
        {"tempo = 90", "6:1: error: a score has no '='"},
        {"tempo 90 bpm", "6:10: error: this is more than 'tempo N'"},
        {"tempo 301", "6:7: error: the tempo"},
        {"tempo nan", "6:7: error: the tempo"},
        {"bar 8", "6:1: error: 'bar' is given twice"},
        {"hall 0", "error: a hall rings for at least 0.1 s"},
        {"track low harp 0 0 0 0", "6:7: error: 'low' is already defined"},
        {"track a kazoo 0 0 0 0", "6:9: error: unknown instrument 'kazoo'"},
        {"track a harp 0 2 0 0", "6:16: error: the pan"},
        {"track a harp 0 0 0", "error: the echo send is missing"},
        {"track a harp 0 0 0 0\n" SONG, "6:7: error: track 'a' never plays"},
        {"phrase riff a2:4", "6:8: error: 'riff' is already defined"},
        {"phrase rock a2:4", "6:8: error: 'rock' is already defined"},
        {"phrase a-b a2:4", "6:8: error: a name has 1 to 23 characters, and no '+', '-' or ','"},
        {"phrase p h2:4", "6:10: error: 'h2:4' is not a note"},
        {"phrase p a:4", "6:10: error: 'a:4' is not a note"},
        {"phrase p a2+:4", "6:10: error: 'a2+:4' is not a note"},
        {"phrase p a22:4", "6:10: error: 'a22:4' is not a note"},
        {"phrase p a2:0", "6:10: error: a note's length"},
        {"phrase p g0:4", "6:10: error: this plays a note outside a0 to c8"},
        {"phrase p a2:3 | a2:1", "6:15: error: the bar ends after step 3 of 4"},
        {"phrase p a2:5", "6:10: error: the bar ends after step 1 of 4"},
        {"phrase p |", "6:10: error: a note is missing"},
        {"beat b gong x...", "6:8: error: unknown drum 'gong'"},
        {"beat b hat x-x-", "6:12: error: a beat is written with 'x', 'o' and '.'"},
        {"beat b hat x..", "6:12: error: the bar has 3 steps, not 4"},
        {"beat rock hat x... x...", "6:20: error: this line has 8 steps, but the one before has 4"},
        {"part low riff", "6:6: error: a part must follow its 'section' line"},
        {SONG "part low riff", "10:6: error: a part must follow its 'section' line"},
        {"section s 1.5", "6:11: error: the number of bars"},
        {"section s 1\nsection s 1", "7:9: error: 's' is already defined"},
        {"section s 1\npart low,high riff", "7:6: error: unknown track 'high'"},
        {"section s 1\npart low", "7:9: error: a phrase or beat is missing"},
        {"section s 1\npart low raff+2", "7:10: error: unknown phrase or beat 'raff'"},
        {"section s 1\npart low rock", "7:10: error: only a kit plays beats"},
        {"section s 1\npart drums riff", "7:12: error: only a kit plays beats"},
        {"section s 1\npart drums rock+1", "7:12: error: a beat cannot be transposed"},
        {"section s 1\npart low riff-36", "7:10: error: this plays a note outside a0 to c8"},
        {"section s 3\npart low riff riff", "7:15: error: 'riff' runs past the end of section 's'"},
        {"order chorus", "6:7: error: unknown section 'chorus'"},
        {"", "a.score: error: no 'order' line plays any notes"},
    };
    for (size_t n = 0; n < sizeof CASES / sizeof *CASES; n++) {
        Buffer text = {0};
        buffer_format(&text, BAND "%s", CASES[n][0]);
        Diagnostics faults = {0};
        assert_null(score_parse("a.score", text.bytes, text.size, &faults));
        assert_int_equal(faults.errors, 1);
        assert_fault(&faults, CASES[n][1]);
        buffer_free(&text);
    }
}

TEST(a_score_that_outgrows_a_limit_is_refused)
{
    static const struct {
        const char *start, *before_count, *after_count, *fault;
    } CASES[] = {
        {"", "track t", " kit 0 0 0 0", "at most 12 tracks"},
        {"", "section s", " 1", "at most 128 phrases, beats and sections"},
        {"", "phrase p r:64 ;", "", "a phrase has at most 8192 steps"},
        {"section s 64\n", "order s ;", "", "a tune has at most 8192 steps"},
        {"section s 64\n", "part low riff ;", "", "at most 16384 notes"},
    };
    for (size_t n = 0; n < sizeof CASES / sizeof *CASES; n++) {
        Buffer text = {0};
        buffer_format(&text, BAND "%s", CASES[n].start);
        for (int count = 0; count < 200; count++) {
            buffer_format(&text, "%s%d%s\n", CASES[n].before_count, count, CASES[n].after_count);
        }
        Diagnostics faults = {0};
        assert_null(score_parse("a.score", text.bytes, text.size, &faults));
        assert_fault(&faults, CASES[n].fault);
        buffer_free(&text);
    }
}

TEST(a_mistyped_score_is_refused_or_stays_inside_its_tune)
{
    static const char TYPED[] = "abr#0129 \n:+-,|'xo.;\"=";
    Random random = {7};
    int accepted = 0;
    for (int round = 0; round < 1000; round++) {
        char text[] = BAND SONG;
        const int32_t at = random_below(&random, sizeof text - 1);
        text[at] = TYPED[random_below(&random, sizeof TYPED)];
        Diagnostics faults = {0};
        Score *score = score_parse("a.score", text, sizeof text - 1, &faults);
        assert_int_equal(score == NULL, faults.errors > 0);
        for (int n = 0; score && n < score->played.count; n++) {
            Note note = score->played.notes[n];
            assert_between(note.track, 0, score->track_count - 1);
            assert_between(note.step + note.steps, 0, score->steps);
        }
        accepted += score != NULL;
        free(score);
        diagnostics_free(&faults);
    }
    assert_between(accepted, 10, 500);
}

TEST(every_tune_reads_and_lasts_a_minute_and_a_half)
{
    static const char *const TUNES[] = {"title",   "galleries", "cavern", "siege",       "works",
                                        "ossuary", "furnace",   "boss",   "intermission"};
    for (size_t n = 0; n < sizeof TUNES / sizeof *TUNES; n++) {
        Buffer path = {0};
        buffer_format(&path, "%s/assets/source/music/scores/%s.score", SOURCE_FOLDER, TUNES[n]);
        Diagnostics faults = {0};
        Score *score = score_read(buffer_text(&path), &faults);
        assert_no_faults(&faults);
        assert_between((float)score->steps * 15 / score->beats_per_minute, 90, 120);
        free(score);
        buffer_free(&path);
    }
}

TEST(a_missing_score_is_named)
{
    Diagnostics faults = {0};
    assert_null(score_read(SOURCE_FOLDER "/none.score", &faults));
    assert_fault(&faults, "none.score: error: cannot be read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_repeat_and_transpose_to_fill_their_section),
        cmocka_unit_test(settings_and_tracks_have_their_values_or_the_defaults),
        cmocka_unit_test(phrase_lines_follow_each_other_and_beat_lines_sound_together),
        cmocka_unit_test(a_score_saved_on_windows_plays_the_same),
        cmocka_unit_test(each_fault_names_its_line_column_and_cause),
        cmocka_unit_test(a_score_that_outgrows_a_limit_is_refused),
        cmocka_unit_test(a_mistyped_score_is_refused_or_stays_inside_its_tune),
        cmocka_unit_test(every_tune_reads_and_lasts_a_minute_and_a_half),
        cmocka_unit_test(a_missing_score_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
