/* The command line. Each command describes its options in a table; one parser checks them, so a
 * command's own code never meets a malformed value. */
#pragma once

#include "cinderhold/base/angle.h"
#include "cinderhold/base/arena.h"
#include "cinderhold/base/buffer.h"
#include "cinderhold/content/files.h"
#include "cinderhold/content/output.h"
#include "cinderhold/render/image.h"

typedef enum { STATUS_OK, STATUS_FAULT, STATUS_USAGE } Status;

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_INTEGER,   /* from `min` to `max` */
    OPTION_SIZE,      /* WxH, each side from `min` to `max` */
    OPTION_CHOICE,    /* one of the words in `value`, which '|' separates */
    OPTION_VIEWPOINT, /* X,Y,ANGLE[,PITCH] in cells and degrees */
} OptionKind;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that tables give them */
typedef struct {
    const char *name; /* without its dashes */
    OptionKind kind;
    const char *value; /* how the help shows its value: "FILE" */
    const char *help;
    int64_t min, max;
    char letter; /* of its short form, or 0 */
    bool required;
    OutputKind writes; /* for a file to write; any other OPTION_TEXT is taken for an input */
} Option;

#define WINDOW_OPTION                                                                              \
    {                                                                                              \
        "window", OPTION_SIZE, "WxH", "open a window of this size", 64, VIEW_SIDE_MAX              \
    }

typedef struct Arguments Arguments;

enum { OPERANDS_ANY = INT32_MAX };

typedef struct {
    const char *name;     /* empty for playing */
    const char *operands; /* for the help: "MAP..." */
    int32_t operands_min, operands_max;
    const char *summary;   /* one line */
    const char *details;   /* more for its own help, or null */
    const Option *options; /* ends with a null name; --pack and --help are added to them */
    Status (*run)(const Arguments *arguments);
} Command;

typedef struct {
    Vec2 position;
    Angle angle;
    float pitch; /* in degrees */
} Viewpoint;

struct Arguments {
    const Command *command;
    const char **operands, **packs;
    int32_t operand_count, pack_count;
    const char **values; /* one for each option; null when it was not given */
    bool wants_help;
    Arena arena;
};

/* `words` follow the command's name, and must outlive the result. On wrong usage, says why in
 * `error` and returns false. Free the arguments either way. */
bool arguments_parse(Arguments *arguments, const Command *command, int32_t count,
                     const char *const *words, Buffer *error);
void arguments_free(Arguments *arguments);

/* Holds each output against the files that the command line names, before any work is done. */
void arguments_check_outputs(Arguments *arguments, Diagnostics *diagnostics);

NameList arguments_packs(const Arguments *arguments);

/* `name` is one of the command's options. When it is given twice, the last wins. */
bool arguments_has(const Arguments *arguments, const char *name);
const char *arguments_text(const Arguments *arguments, const char *name); /* or null */
int64_t arguments_integer(const Arguments *arguments, const char *name, int64_t otherwise);
Size arguments_size(const Arguments *arguments, const char *name, Size otherwise);
int32_t arguments_choice(const Arguments *arguments, const char *name, int32_t otherwise);
Viewpoint arguments_viewpoint(const Arguments *arguments, const char *name, Viewpoint otherwise);

/* The options that every command takes. */
extern const Option common_options[];
