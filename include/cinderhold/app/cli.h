/* The whole program, as main() calls it. */
#pragma once

/* `words` are the arguments after the program's name. Returns the exit status: 0 for success, 1 for
 * a fault in the input or a failed check, and 2 for wrong usage. */
int cli_run(int count, const char *const *words);
