#include "cinderhold/app/cli.h"

#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cli/arguments.h"
#include "platform/report.h"

#define COMMAND(name) extern const Command name##_command;
#include "cli/commands/list.h"
#undef COMMAND

static const Command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands/list.h"
#undef COMMAND
};

enum { HELP_COLUMN = 22 };

static void print_options(const Option *options)
{
    for (const Option *option = options; option != NULL && option->name != NULL; option++) {
        int width = option->letter != 0 ? printf("  -%c, ", option->letter) : printf("      ");
        width += printf("--%s", option->name);
        if (option->value != NULL) {
            width += printf(" %s", option->value);
        }
        if (width >= HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN + 1 - width, "", option->help);
    }
}

static void print_usage(const Command *command)
{
    printf("Usage: cinderhold %s%s%s", command->name,
           command == commands[0] || command->operands[0] == '\0' ? "" : " ", command->operands);
    for (const Option *option = command->options; option != NULL && option->name != NULL;
         option++) {
        if (option->required && option->letter != 0) {
            printf(" -%c %s", option->letter, option->value);
        } else if (option->required) {
            printf(" --%s %s", option->name, option->value);
        }
    }
    puts(" [OPTION]...");
}

static void print_help(const Command *command)
{
    print_usage(command);
    if (command == commands[0]) {
        puts("       cinderhold COMMAND [ARGUMENT]...");
    }
    printf("\n%s.\n", command->summary);
    if (command->details != NULL) {
        printf("\n%s\n", command->details);
    }
    puts("\nOptions:");
    print_options(command->options);
    print_options(common_options);
    if (command != commands[0]) {
        return;
    }
    print_options((Option[]){{"version", .help = "show the version"}, {0}});
    puts("\nCommands, each with its own --help:");
    for (size_t i = 1; i != COUNT_OF(commands); i++) {
        printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
    }
    puts("\nThe exit status is 0 for success, 1 for a fault in the input or a failed check,\n"
         "and 2 for wrong usage.");
}

static Status refuse(const Command *command, const char *why)
{
    report_error("%s", why);
    fprintf(stderr, "Try 'cinderhold %s%s--help'.\n", command->name,
            command == commands[0] ? "" : " ");
    return STATUS_USAGE;
}

static const Command *find_command(const char *name)
{
    for (size_t i = 1; i != COUNT_OF(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

/* A first word that is no option and no file can only have been meant as a command. */
static bool is_mistyped_command(const char *word, Buffer *error)
{
    if (word[0] == '-' || strpbrk(word, "./\\") != NULL || file_info(word).kind != FILE_MISSING) {
        return false;
    }
    Suggestion suggestion = {.wanted = word};
    for (size_t i = 1; i != COUNT_OF(commands); i++) {
        suggestion_offer(&suggestion, commands[i]->name);
    }
    buffer_format(error, "'%s' is neither a command nor a file", word);
    if (suggestion.best != NULL) {
        buffer_format(error, "; did you mean '%s'?", suggestion.best);
    }
    return true;
}

static Status run_command(const Command *command, int count, const char *const *words)
{
    Arguments arguments = {0};
    Buffer error = {0};
    Status status = STATUS_OK;
    if ((command == commands[0] && count > 0 && is_mistyped_command(words[0], &error)) ||
        !arguments_parse(&arguments, command, count, words, &error)) {
        status = refuse(command, buffer_text(&error));
    } else if (arguments.wants_help) {
        print_help(command);
    } else {
        Diagnostics diagnostics = {0};
        arguments_check_outputs(&arguments, &diagnostics);
        status = report_diagnostics(&diagnostics) ? command->run(&arguments) : STATUS_FAULT;
    }
    arguments_free(&arguments);
    buffer_free(&error);
    return status;
}

static Status dispatch(int count, const char *const *words)
{
    const char *first = count > 0 ? words[0] : "";
    if (strcmp(first, "--version") == 0) {
        puts("cinderhold " CINDERHOLD_VERSION);
        return STATUS_OK;
    }
    if (strcmp(first, "help") == 0) {
        const Command *command = count > 1 ? find_command(words[1]) : NULL;
        print_help(command != NULL ? command : commands[0]);
        return STATUS_OK;
    }
    const Command *command = find_command(first);
    return command != NULL ? run_command(command, count - 1, words + 1)
                           : run_command(commands[0], count, words);
}

int cli_run(int count, const char *const *words)
{
    Status status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_error("cannot write to standard output");
        return STATUS_FAULT;
    }
    return (int)status;
}
