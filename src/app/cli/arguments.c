#include "cli/arguments.h"

#include <inttypes.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/sim/level.h"

enum { COMMON_PACK, COMMON_HELP, FIELD_SIZE = 40 };

const Option common_options[] = {
    [COMMON_PACK] = {"pack", OPTION_TEXT, "PATH", "add a folder, zip, pk3 or WAD; later packs win"},
    [COMMON_HELP] = {"help", OPTION_FLAG, NULL, "show this help", .letter = 'h'},
    {0},
};

/* Copies the text up to the next separator, and steps past the separator. */
static bool next_field(const char **text, const char *separators, char field[FIELD_SIZE])
{
    size_t length = strcspn(*text, separators);
    if (length == 0 || length >= FIELD_SIZE) {
        return false;
    }
    memcpy(field, *text, length);
    field[length] = '\0';
    *text += length + ((*text)[length] != '\0');
    return true;
}

static bool integer_parse(const char *text, const Option *option, int64_t *value)
{
    return string_to_integer(text, value) && *value >= option->min && *value <= option->max;
}

static bool size_parse(const char *text, const Option *option, Size *size)
{
    char field[FIELD_SIZE];
    int64_t width = 0;
    int64_t height = 0;
    if (!next_field(&text, "xX", field) || !integer_parse(field, option, &width) ||
        !integer_parse(text, option, &height)) {
        return false;
    }
    *size = (Size){(int32_t)width, (int32_t)height};
    return true;
}

static int32_t choice_parse(const char *text, const Option *option)
{
    const char *choices = option->value;
    char field[FIELD_SIZE];
    for (int32_t index = 0; next_field(&choices, "|", field); index++) {
        if (string_equal_folded(field, text)) {
            return index;
        }
    }
    return -1;
}

static bool viewpoint_parse(const char *text, Viewpoint *viewpoint)
{
    const int64_t farthest = (int64_t)LEVEL_SIDE_MAX * DECIMAL_ONE;
    int64_t values[4] = {0};
    for (size_t i = 0; i < COUNT_OF(values) && (i < 3 || *text != '\0'); i++) {
        char field[FIELD_SIZE];
        text += strspn(text, " \t");
        if (!next_field(&text, ",", field) || !string_to_decimal(field, &values[i]) ||
            (i < 2 && (values[i] < -farthest || values[i] > farthest))) {
            return false;
        }
    }
    viewpoint->position.x = (Fixed)(values[0] * FIXED_CELL / DECIMAL_ONE);
    viewpoint->position.y = (Fixed)(values[1] * FIXED_CELL / DECIMAL_ONE);
    viewpoint->angle = angle_from_microdegrees(values[2]);
    viewpoint->pitch = (float)values[3] / DECIMAL_ONE;
    return viewpoint->pitch >= -45 && viewpoint->pitch <= 45 && text[strspn(text, " \t\r")] == '\0';
}

static bool value_fits(const Option *option, const char *text)
{
    switch (option->kind) {
    case OPTION_INTEGER:
        return integer_parse(text, option, &(int64_t){0});
    case OPTION_SIZE:
        return size_parse(text, option, &(Size){0});
    case OPTION_CHOICE:
        return choice_parse(text, option) >= 0;
    case OPTION_VIEWPOINT:
        return viewpoint_parse(text, &(Viewpoint){0});
    default:
        return text[0] != '\0';
    }
}

static void describe_value(const Option *option, Buffer *error)
{
    buffer_format(error, "--%s takes ", option->name);
    if (option->kind == OPTION_INTEGER) {
        buffer_format(error, "a whole number from %" PRId64 " to %" PRId64, option->min,
                      option->max);
    } else if (option->kind == OPTION_SIZE) {
        buffer_format(error, "a size such as 1280x720, with sides from %" PRId64 " to %" PRId64,
                      option->min, option->max);
    } else if (option->kind == OPTION_VIEWPOINT) {
        buffer_append_text(error, "a place in the map and an angle, such as 1.5,2.5,90, and "
                                  "perhaps a pitch from -45 to 45");
    } else {
        buffer_append_text(error, option->kind == OPTION_FLAG ? "no value" : option->value);
    }
}

static const Option *find_option(const Option *options, const char *spelling)
{
    for (const Option *option = options; option != NULL && option->name != NULL; option++) {
        if (spelling[1] == '-' ? strcmp(spelling + 2, option->name) == 0
                               : spelling[1] == option->letter && strlen(spelling) == 2) {
            return option;
        }
    }
    return NULL;
}

static void refuse_option(const Command *command, const char *spelling, Buffer *error)
{
    Suggestion suggestion = {.wanted = spelling + strspn(spelling, "-")};
    const Option *lists[] = {command->options, common_options};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Option *option = lists[i]; option != NULL && option->name != NULL; option++) {
            suggestion_offer(&suggestion, option->name);
        }
    }
    buffer_format(error, "unknown option '%s'", spelling);
    if (suggestion.best != NULL) {
        buffer_format(error, "; did you mean '--%s'?", suggestion.best);
    }
}

/* Returns how many words the option took, or 0 when it is wrong. `next` may be null. */
static int32_t take_option(Arguments *arguments, const char *word, const char *next, Buffer *error)
{
    const char *equals = strchr(word, '=');
    const char *spelling = arena_substring(&arguments->arena, word, strcspn(word, "="));
    const Option *own = find_option(arguments->command->options, spelling);
    const Option *option = own != NULL ? own : find_option(common_options, spelling);
    if (option == NULL) {
        refuse_option(arguments->command, spelling, error);
        return 0;
    }
    bool is_flag = option->kind == OPTION_FLAG;
    bool takes_next = !is_flag && equals == NULL && next != NULL && strncmp(next, "--", 2) != 0;
    const char *value = equals != NULL ? equals + 1 : takes_next ? next : "";
    if (is_flag ? equals != NULL : !value_fits(option, value)) {
        describe_value(option, error);
        if (!is_flag && value[0] != '\0') {
            buffer_format(error, ", not '%s'", value);
        }
        return 0;
    }
    if (own != NULL) {
        arguments->values[own - arguments->command->options] = value;
    } else if (option == &common_options[COMMON_PACK]) {
        arguments->packs[arguments->pack_count++] = value;
    } else {
        arguments->wants_help = true;
    }
    return takes_next ? 2 : 1;
}

static size_t option_count(const Command *command)
{
    size_t count = 0;
    while (command->options != NULL && command->options[count].name != NULL) {
        count++;
    }
    return count;
}

static bool is_complete(const Arguments *arguments, Buffer *error)
{
    const Command *command = arguments->command;
    if (arguments->operand_count < command->operands_min) {
        buffer_format(error, "%s needs %s", command->name, command->operands);
        return false;
    }
    if (arguments->operand_count > command->operands_max) {
        buffer_format(error, "unexpected argument '%s'",
                      arguments->operands[command->operands_max]);
        return false;
    }
    for (size_t i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        if (option->required && arguments->values[i] == NULL) {
            buffer_format(error, "%s needs --%s %s", command->name, option->name, option->value);
            return false;
        }
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Command *command, int32_t count,
                     const char *const *words, Buffer *error)
{
    *arguments = (Arguments){.command = command};
    arguments->operands = arena_alloc(&arguments->arena, (size_t)count + 1, sizeof(char *));
    arguments->packs = arena_alloc(&arguments->arena, (size_t)count + 1, sizeof(char *));
    arguments->values = arena_alloc(&arguments->arena, option_count(command) + 1, sizeof(char *));

    bool options_ended = false;
    for (int32_t at = 0; at < count && !arguments->wants_help;) {
        const char *word = words[at];
        int32_t taken = 1;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            arguments->operands[arguments->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            taken = take_option(arguments, word, at + 1 < count ? words[at + 1] : NULL, error);
        }
        if (taken == 0) {
            return false;
        }
        at += taken;
    }
    return arguments->wants_help || is_complete(arguments, error);
}

void arguments_free(Arguments *arguments)
{
    arena_free(&arguments->arena);
}

void arguments_check_outputs(Arguments *arguments, Diagnostics *diagnostics)
{
    const Option *options = arguments->command->options;
    const size_t count = option_count(arguments->command);
    const char **paths = arena_alloc(
        &arguments->arena, count + (size_t)(arguments->operand_count + arguments->pack_count) + 1,
        sizeof *paths);
    Inputs inputs = {.paths = paths};
    for (int32_t i = 0; i < arguments->operand_count; i++) {
        paths[inputs.path_count++] = arguments->operands[i];
    }
    for (int32_t i = 0; i < arguments->pack_count; i++) {
        paths[inputs.path_count++] = arguments->packs[i];
    }
    for (size_t i = 0; i < count; i++) {
        if (arguments->values[i] != NULL && options[i].kind == OPTION_TEXT &&
            options[i].writes == OUTPUT_NONE) {
            paths[inputs.path_count++] = arguments->values[i];
        }
    }
    const char *before = "";
    for (size_t i = 0; i < count; i++) {
        const char *path = arguments->values[i];
        if (path == NULL || options[i].writes == OUTPUT_NONE) {
            continue;
        }
        if (before[0] != '\0' && file_info(path).kind != FILE_SPECIAL &&
            file_is_same(before, path)) {
            diagnostics_error(diagnostics, (Place){.file = path}, "two outputs have this name");
        }
        output_check(inputs, path, options[i].writes, diagnostics);
        before = path;
    }
}

/* The option's value and description; null when it was not given. */
static const char *find_value(const Arguments *arguments, const char *name, const Option **option)
{
    for (size_t i = 0; i < option_count(arguments->command); i++) {
        *option = &arguments->command->options[i];
        if (strcmp((*option)->name, name) == 0) {
            return arguments->values[i];
        }
    }
    return NULL;
}

const char *arguments_text(const Arguments *arguments, const char *name)
{
    return find_value(arguments, name, &(const Option *){NULL});
}

NameList arguments_packs(const Arguments *arguments)
{
    return (NameList){arguments->packs, (size_t)arguments->pack_count};
}

bool arguments_has(const Arguments *arguments, const char *name)
{
    return arguments_text(arguments, name) != NULL;
}

int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t otherwise)
{
    const char *text = arguments_text(arguments, name);
    int64_t value = 0;
    return text != NULL && string_to_integer(text, &value) ? value : otherwise;
}

Size arguments_size(const Arguments *arguments, const char *name, Size otherwise)
{
    const Option *option = NULL;
    const char *text = find_value(arguments, name, &option);
    Size size = {0};
    return text != NULL && size_parse(text, option, &size) ? size : otherwise;
}

int32_t arguments_choice(const Arguments *arguments, const char *name, int32_t otherwise)
{
    const Option *option = NULL;
    const char *text = find_value(arguments, name, &option);
    return text != NULL ? choice_parse(text, option) : otherwise;
}

Viewpoint arguments_viewpoint(const Arguments *arguments, const char *name, Viewpoint otherwise)
{
    const char *text = arguments_text(arguments, name);
    Viewpoint viewpoint = {0};
    return text != NULL && viewpoint_parse(text, &viewpoint) ? viewpoint : otherwise;
}
