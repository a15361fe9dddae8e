/* cinderhold-bake: makes the game's pictures, sounds and music from their sources. */
#include "catalogue.h"
#include "core/fatal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SHEET_WIDTH = 1800, MAX_SHEET_SCALE = 8 };

static const char USAGE[] =
    "usage: cinderhold-bake OUT_FOLDER [NAME...] [OPTION...]\n"
    "Bakes everything, or what is named: an asset, a group, or GROUP/ASSET.\n"
    "  --list            print the assets' names instead\n"
    "  --draft           skip supersampling\n"
    "  --frames LETTERS  only these frames of sprites, such as ABC\n"
    "  --views DIGITS    only these views, such as 13\n"
    "  --sheet FILE.png  also write a contact sheet of what was baked\n"
    "  --enlarge N       draw the sheet N times as large (1 to 8)\n";

typedef struct {
    Bake bake;
    const char **names;
    int name_count;
    bool list;
    const char *sheet_path;
    int sheet_scale;
} Options;

/* Returns whether the option is one that takes a value. */
static bool set_option(Options *options, const char *option, const char *value)
{
    if (strcmp(option, "--frames") == 0) {
        options->bake.frames = value;
    } else if (strcmp(option, "--views") == 0) {
        if (strspn(value, "12345678") != strlen(value)) {
            fatal("--views takes digits from 1 to 8, not '%s'", value);
        }
        options->bake.views = value;
    } else if (strcmp(option, "--sheet") == 0) {
        options->sheet_path = value;
    } else if (strcmp(option, "--enlarge") == 0) {
        options->sheet_scale = value[0] - '0';
        if (options->sheet_scale < 1 || options->sheet_scale > MAX_SHEET_SCALE || value[1]) {
            fatal("--enlarge takes a number from 1 to %d, not '%s'", MAX_SHEET_SCALE, value);
        }
    } else {
        return false;
    }
    return true;
}

static Options parse_options(int argc, char **argv)
{
    Options options = {.names = allocate((size_t)argc, sizeof(const char *)), .sheet_scale = 1};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            exit(EXIT_SUCCESS);
        } else if (strcmp(argv[i], "--list") == 0) {
            options.list = true;
        } else if (strcmp(argv[i], "--draft") == 0) {
            options.bake.draft = true;
        } else if (i + 1 < argc && set_option(&options, argv[i], argv[i + 1])) {
            i++;
        } else if (argv[i][0] == '-' || !argv[i][0]) {
            fatal("'%s' is unknown or lacks its value; try --help", argv[i]);
        } else if (!options.bake.root) {
            options.bake.root = argv[i];
        } else {
            options.names[options.name_count++] = argv[i];
        }
    }
    if (!options.bake.root && !options.list) {
        fatal("no output folder; try --help");
    }
    return options;
}

static bool is_called(const Group *group, const Asset *asset, const char *name)
{
    char full_name[PATH_SIZE];
    snprintf(full_name, sizeof full_name, "%s/%s", group->name, asset->name);
    return strcmp(name, group->name) == 0 || strcmp(name, asset->name) == 0 ||
           strcmp(name, full_name) == 0;
}

static void check_name(const char *name)
{
    for (const Group *group = CATALOGUE; group->name; group++) {
        for (const Asset *asset = group->assets; asset->name; asset++) {
            if (is_called(group, asset, name)) {
                return;
            }
        }
    }
    fatal("nothing is called '%s'; try --list", name);
}

static void visit(const Options *options, const Group *group, const Asset *asset)
{
    bool wanted = options->name_count == 0;
    for (int i = 0; i < options->name_count; i++) {
        wanted |= is_called(group, asset, options->names[i]);
    }
    if (wanted && options->list) {
        printf("%s/%s\n", group->name, asset->name);
    } else if (wanted) {
        Bake bake = options->bake;
        bake.asset = asset;
        bake.folder = group->folder;
        clock_t start = clock();
        asset->bake(&bake);
        printf("%s/%s: %.1f s\n", group->name, asset->name,
               (double)(clock() - start) / CLOCKS_PER_SEC);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    Options options = parse_options(argc, argv);
    for (int i = 0; i < options.name_count; i++) {
        check_name(options.names[i]);
    }
    Sheet sheet = {0};
    options.bake.sheet = options.sheet_path ? &sheet : NULL;
    options.bake.model = allocate(1, sizeof(Model));
    for (const Group *group = CATALOGUE; group->name; group++) {
        for (const Asset *asset = group->assets; asset->name; asset++) {
            visit(&options, group, asset);
        }
    }
    if (options.sheet_path) {
        sheet_save(&sheet, options.sheet_path, SHEET_WIDTH / options.sheet_scale,
                   options.sheet_scale);
    }
    sheet_free(&sheet);
    free(options.bake.model);
    free(options.names);
    return EXIT_SUCCESS;
}
