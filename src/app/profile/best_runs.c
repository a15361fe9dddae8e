#include "profile/best_runs.h"

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/level.h"
#include "profile/user_files.h"

typedef struct {
    const BestRun *added;
    BestRuns best;
} Revision;

/* Returns its place, or -1. */
static int32_t rank(BestRuns *best, BestRun run)
{
    int32_t place = best->count;
    for (; place > 0 && best->items[place - 1].score < run.score; place--) {
        if (place < BEST_RUNS_SHOWN) {
            best->items[place] = best->items[place - 1];
        }
    }
    if (place == BEST_RUNS_SHOWN) {
        return -1;
    }
    best->items[place] = run;
    best->count = int_min(best->count + 1, BEST_RUNS_SHOWN);
    return place;
}

static bool read_run(TextLine *line, BestRun *run, Diagnostics *faults)
{
    int64_t values[5] = {0};
    Word word;
    bool read = true;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        read = read && text_word(line, &word) && string_to_integer(word.text, &values[i]) &&
               values[i] >= 0 && (values[i] <= INT32_MAX || i + 1 == COUNT_OF(values));
    }
    if (!read || !text_at_end(line) || values[2] < 1 || values[2] > SKILL_COUNT) {
        diagnostics_error(faults, line->place, "a run is a score, depth, skill, players and seed");
        return false;
    }
    *run = (BestRun){(int32_t)values[0], (int32_t)values[1], (int32_t)values[2], (int32_t)values[3],
                     (uint64_t)values[4]};
    return true;
}

static void write_run(const BestRun *run, Buffer *out)
{
    buffer_format(out, "%d %d %d %d %llu\n", run->score, run->depth, run->skill, run->players,
                  (unsigned long long)run->seed);
}

static void revise(UserFile *file, void *context)
{
    Revision *revision = context;
    Text text;
    TextLine line;
    buffer_append_text(&file->revised,
                       "; Runs of the Descent: score, depth, skill, players, seed.\n");
    text_open(&text, file->path, file->text.bytes, file->text.size, &file->faults);
    while (text_next(&text, &line)) {
        BestRun run;
        if (read_run(&line, &run, &file->faults)) {
            rank(&revision->best, run);
            write_run(&run, &file->revised);
        }
    }
    text_close(&text);
    if (revision->added != NULL) {
        revision->best.place = rank(&revision->best, *revision->added);
        write_run(revision->added, &file->revised);
    } else if (file->faults.count == 0) {
        file->revised.size = 0;
    }
}

BestRuns best_runs_note(const char *folder, const BestRun *run, Diagnostics *diagnostics)
{
    Revision revision = {run, {.place = -1}};
    if (folder != NULL) {
        user_file_revise(folder, "descent.txt", revise, &revision, diagnostics);
    }
    return revision.best;
}
