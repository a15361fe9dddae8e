/* libFuzzer's entry points. The environment variable FUZZ names the target. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const FuzzTarget *chosen_target(void)
{
    const char *name = getenv("FUZZ");
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name != NULL; target++) {
        if (name != NULL && strcmp(name, target->name) == 0) {
            return target;
        }
    }
    fputs("set FUZZ to the name of a folder in tests/fuzz/inputs\n", stderr);
    _Exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const FuzzTarget *target;
    if (target == NULL) {
        target = chosen_target();
    }
    target->run(bytes, size);
    return 0;
}
