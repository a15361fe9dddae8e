/* Every command, in the order of the help. COMMAND(name) stands for the `name_command` that
 * commands/name.c defines. The first is the one that needs no name. */

COMMAND(play)

/* Trying maps. */
COMMAND(check)
COMMAND(playtest)

/* Running the rules. */
COMMAND(sim)
COMMAND(replay)

/* Drawing. */
COMMAND(shot)
COMMAND(generate)
COMMAND(bestiary)
COMMAND(bench)

/* Other formats. */
COMMAND(convert)
COMMAND(extract)
