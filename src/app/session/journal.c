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
        if (file != NULL && journal->written > DEMO_BYTES_MAX) {
            give_up(journal, i, "the demo has reached its largest size");
        } else if (file != NULL &&
                   (fwrite(out->bytes, 1, out->size, file) != out->size || fflush(file) != 0)) {
            give_up(journal, i, strerror(errno));
        }
    }
    out->size = 0;
}

static void start(Journal *journal)
{
    journal->started = true;
    if (journal->paths[JOURNAL_LATEST] != NULL && journal->previous != NULL) {
        file_rename(journal->paths[JOURNAL_LATEST], journal->previous);
    }
    for (size_t i = 0; i < JOURNAL_FILES; i++) {
        journal->files[i] = journal->paths[i] != NULL ? file_create(journal->paths[i]) : NULL;
        if (journal->paths[i] != NULL && journal->files[i] == NULL) {
            give_up(journal, i, strerror(errno));
        }
    }
    recorder_start(&journal->recorder, true);
}

void journal_begin_run(Journal *journal, const World *world)
{
    if (journal == NULL) {
        return;
    }
    if (!journal->started) {
        start(journal);
    }
    Diagnostics diagnostics = {0};
    if (!recorder_begin_run(&journal->recorder, world, &diagnostics)) {
        journal->failed = journal->paths[JOURNAL_ASKED_FOR] != NULL;
    }
    report_diagnostics(&diagnostics);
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
    if (journal != NULL && journal->wants_run) {
        journal_begin_run(journal, world);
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
        recorder_finish(&journal->recorder);
        write_out(journal);
        recorder_free(&journal->recorder);
    }
    for (size_t i = 0; i < JOURNAL_FILES; i++) {
        FILE *file = journal->files[i];
        journal->files[i] = NULL;
        if (file != NULL && fclose(file) != 0) {
            give_up(journal, i, strerror(errno));
        }
    }
    bool whole = !journal->failed;
    *journal = (Journal){0};
    return whole;
}
