#include "session/journal.h"

#include <errno.h>
#include <string.h>

#include "cinderhold/content/files.h"
#include "platform/report.h"

static void give_up(Journal *journal, size_t index, const char *why)
{
    if (index == JOURNAL_ASKED_FOR) {
        report_error("cannot record to %s: %s", journal->paths[index], why);
        journal->failed = true;
    } else {
        report_warning("cannot record to %s: %s", journal->paths[index], why);
    }
    if (journal->files[index] != NULL) {
        fclose(journal->files[index]);
        journal->files[index] = NULL;
    }
}

static void write_out(Journal *journal)
{
    Buffer *out = &journal->recorder.out;
    journal->written += out->size;
    for (size_t i = 0; i < JOURNAL_FILES && out->size > 0; i++) {
        FILE *file = journal->files[i];
        if (file != NULL &&
            (fwrite(out->bytes, 1, out->size, file) != out->size || fflush(file) != 0)) {
            give_up(journal, i, strerror(errno));
        }
    }
    out->size = 0;
}

const char *demo_sequel_path(Arena *arena, const char *path)
{
    const char *stem = path_stem(arena, path);
    const char *ending = path_name(path) + strlen(stem);
    for (int32_t number = 2;; number++) {
        const char *sequel =
            arena_format(arena, "%s/%s-%d%s", path_folder(arena, path), stem, number, ending);
        if (file_info(sequel).kind == FILE_MISSING) {
            return sequel;
        }
    }
}

static void start(Journal *journal)
{
    Arena arena = {0};
    if (journal->paths[JOURNAL_LATEST] != NULL && journal->previous != NULL) {
        file_rename(journal->paths[JOURNAL_LATEST], journal->previous);
    }
    for (size_t i = 0; i < JOURNAL_FILES; i++) {
        const char *path = journal->paths[i];
        if (path != NULL && i == JOURNAL_ASKED_FOR && journal->started) {
            path = demo_sequel_path(&arena, path);
            report_warning("the demo is full, and goes on in %s", path);
        }
        journal->files[i] = path != NULL ? file_create(path) : NULL;
        if (path != NULL && journal->files[i] == NULL) {
            give_up(journal, i, strerror(errno));
        }
    }
    arena_free(&arena);
    journal->started = true;
    journal->written = 0;
    recorder_start(&journal->recorder, true);
}

static void finish(Journal *journal)
{
    recorder_finish(&journal->recorder);
    write_out(journal);
    recorder_free(&journal->recorder);
    for (size_t i = 0; i < JOURNAL_FILES; i++) {
        FILE *file = journal->files[i];
        journal->files[i] = NULL;
        if (file != NULL && fclose(file) != 0) {
            give_up(journal, i, strerror(errno));
        }
    }
}

static bool is_full(const Journal *journal)
{
    return journal->written + journal->recorder.out.size + DEMO_SPARE_BYTES >
           (journal->limit != 0 ? journal->limit : DEMO_BYTES_MAX);
}

void journal_begin_run(Journal *journal, const World *world, const Origin *origin)
{
    if (journal == NULL) {
        return;
    }
    if (!journal->started) {
        start(journal);
    }
    Diagnostics diagnostics = {0};
    const size_t before = journal->recorder.out.size;
    if (!recorder_begin_run(&journal->recorder, world, origin, &diagnostics)) {
        journal->failed = journal->paths[JOURNAL_ASKED_FOR] != NULL;
    } else if (is_full(journal) && journal->written > 0) {
        journal->recorder.out.size = before;
        finish(journal);
        start(journal);
        recorder_begin_run(&journal->recorder, world, origin, &diagnostics);
    }
    report_diagnostics(&diagnostics);
    journal->origin = origin;
    journal->wants_run = false;
    write_out(journal);
}

void journal_end_run(Journal *journal, const World *world)
{
    if (journal != NULL && journal->recorder.in_run) {
        recorder_end_run(&journal->recorder, world);
        journal->wants_run = true;
        write_out(journal);
    }
}

void journal_before_tic(Journal *journal, const World *world, const TicCommand *commands)
{
    if (journal != NULL && is_full(journal)) {
        journal_end_run(journal, world);
    }
    if (journal != NULL && journal->wants_run) {
        journal_begin_run(journal, world, journal->origin);
    }
    if (journal != NULL && journal->recorder.in_run) {
        recorder_before_tic(&journal->recorder, world, commands);
        write_out(journal);
    }
}

void journal_after_tic(Journal *journal, const World *world)
{
    if (journal != NULL && journal->recorder.in_run) {
        recorder_after_tic(&journal->recorder, world);
    }
}

bool journal_close(Journal *journal)
{
    if (journal->started) {
        finish(journal);
    }
    bool whole = !journal->failed;
    *journal = (Journal){0};
    return whole;
}
