/* cinderhold-bake: makes the game's pictures, sounds and music from their sources. */
#include "catalogue.h"
#include "cinderhold/base/memory.h"
#include "core/fatal.h"

#include <getopt.h>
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
    char **names;
    int name_count;
    bool list;
    const char *sheet_path;
    int sheet_scale;
} Options;

static const struct option OPTIONS[] = {
    {"help", no_argument, NULL, 'h'},          {"list", no_argument, NULL, 'l'},
    {"draft", no_argument, NULL, 'd'},         {"frames", required_argument, NULL, 'f'},
    {"views", required_argument, NULL, 'v'},   {"sheet", required_argument, NULL, 's'},
    {"enlarge", required_argument, NULL, 'e'}, {0},
};

static void set_option(Options *options, int option, const char *value)
{
    switch (option) {
    case 'h':
        fputs(USAGE, stdout);
        exit(EXIT_SUCCESS);
    case 'l':
        options->list = true;
        break;
    case 'd':
        options->bake.draft = true;
        break;
    case 'f':
        options->bake.frames = value;
        break;
    case 'v':
        if (strspn(value, "12345678") != strlen(value)) {
            fatal("--views takes digits from 1 to 8, not '%s'", value);
        }
        options->bake.views = value;
        break;
    case 's':
        options->sheet_path = value;
        break;
    case 'e':
        options->sheet_scale = value[0] - '0';
        if (options->sheet_scale < 1 || options->sheet_scale > MAX_SHEET_SCALE || value[1]) {
            fatal("--enlarge takes a number from 1 to %d, not '%s'", MAX_SHEET_SCALE, value);
        }
        break;
    default:
        fatal("try --help");
    }
}

static Options parse_options(int argc, char **argv)
{
    Options options = {.sheet_scale = 1};
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        set_option(&options, option, optarg);
    }
    if (optind < argc && argv[optind][0]) {
        options.bake.root = argv[optind];
        options.names = argv + optind + 1;
        options.name_count = argc - optind - 1;
    } else if (!options.list) {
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
    options.bake.model = memory_alloc(1, sizeof(Model));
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
    return EXIT_SUCCESS;
}
