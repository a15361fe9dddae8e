#include "session/checker.h"

#include <SDL.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/tools/check.h"

struct Checker {
    const Level *level;
    const Tables *tables;
    int32_t skill;
    Diagnostics faults;
    SDL_Thread *thread;
    atomic_bool is_done, must_stop;
};

static int prove(void *context)
{
    Checker *checker = context;
    check_before_play(checker->level, checker->tables, checker->skill, &checker->must_stop,
                      &checker->faults);
    checker->is_done = true;
    return 0;
}

Checker *checker_start(const World *world)
{
    Checker *checker = memory_alloc(1, sizeof *checker);
    *checker = (Checker){world->level, world->tables, world->setup.skill};
    checker->thread = SDL_CreateThread(prove, "checker", checker);
    if (checker->thread == NULL) {
        prove(checker);
    }
    return checker;
}

Diagnostics *checker_faults(Checker *checker)
{
    return checker != NULL && checker->is_done ? &checker->faults : NULL;
}

void checker_wait(Checker *checker)
{
    if (checker != NULL) {
        SDL_WaitThread(checker->thread, NULL);
        checker->thread = NULL;
    }
}

void checker_free(Checker *checker)
{
    if (checker != NULL) {
        checker->must_stop = true;
        checker_wait(checker);
        diagnostics_free(&checker->faults);
        free(checker);
    }
}
