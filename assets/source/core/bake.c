#include "core/bake.h"

#include "core/fatal.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

Model *bake_model(Bake *bake)
{
    model_clear(bake->model);
    return bake->model;
}

/* A backslash cannot be in a file's name everywhere. */
static char frame_letter(char frame)
{
    return frame == '\\' ? '^' : (char)tolower((unsigned char)frame);
}

bool bake_wants(const Bake *bake, char frame)
{
    for (const char *wanted = bake->frames; wanted && *wanted; wanted++) {
        if (frame_letter(*wanted) == frame_letter(frame)) {
            return true;
        }
    }
    return !bake->frames;
}

void bake_path(const Bake *bake, char path[PATH_SIZE], const char *name_format, ...)
{
    char name[PATH_SIZE];
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    if (snprintf(path, PATH_SIZE, "%s/%s/%s", bake->root, bake->folder, name) >= PATH_SIZE) {
        fatal("the path of %s is too long", name);
    }
}

void bake_picture(Bake *bake, const Picture *picture, const char *name_format, ...)
{
    char name[PATH_SIZE], path[PATH_SIZE];
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    bake_path(bake, path, "%s.png", name);
    picture_save(picture, path);
    if (bake->sheet) {
        sheet_add(bake->sheet, picture);
    }
}

void bake_save(Bake *bake, Picture *picture)
{
    bake_picture(bake, picture, "%s", bake->asset->name);
    picture_free(picture);
}

static void write_sprite_ini(const Bake *bake, Camera camera, bool soft)
{
    char path[PATH_SIZE];
    bake_path(bake, path, "%s/sprite.ini", bake->asset->name);
    FILE *file = file_create(path);
    if (camera.screen_lines > 0) {
        fprintf(file, "[sprite]\nscreen_lines = %d\n", camera.screen_lines);
    } else {
        float size = camera.size > 0 ? camera.size : 1;
        fprintf(file, "[sprite]\npixels_per_unit = %g\n",
                UNITS_PER_WORLD_UNIT * camera_zoom(camera) / size);
    }
    if (soft) {
        fputs("soft = yes\n", file);
    }
    file_close(file, path);
}

/* Of five views, 2 to 4 also serve, mirrored, as 8 to 6. View 0 is seen from every side. */
static void save_view(Bake *bake, const Picture *picture, char frame, int view, Views views)
{
    char letter = frame_letter(frame);
    if (views == FIVE_VIEWS && view >= 2 && view <= 4) {
        bake_picture(bake, picture, "%s/%c%d%c%d", bake->asset->name, letter, view, letter,
                     10 - view);
    } else {
        bake_picture(bake, picture, "%s/%c%d", bake->asset->name, letter, view);
    }
}

void bake_frame(Bake *bake, const Model *model, Camera camera, char frame, Views views)
{
    if (!bake_wants(bake, frame)) {
        return;
    }
    Field *field = field_new(model, camera_detail(camera));
    for (int view = 1; view <= (int)views; view++) {
        if (views == ONE_VIEW || !bake->views || strchr(bake->views, '0' + view)) {
            Picture picture = render_view(model, field, camera, bake->draft);
            save_view(bake, &picture, frame, views == ONE_VIEW ? 0 : view, views);
            picture_free(&picture);
        }
        camera.yaw += 45;
    }
    field_free(field);
    write_sprite_ini(bake, camera, false);
}

void bake_painted_frame(Bake *bake, const Picture *picture, Camera camera, char frame)
{
    bake_painted_view(bake, picture, camera, frame, 0);
}

void bake_painted_view(Bake *bake, const Picture *picture, Camera camera, char frame, int view)
{
    if (bake_wants(bake, frame)) {
        Picture trimmed = picture_trimmed(picture);
        trimmed.anchored = true;
        trimmed.colours = camera.colours;
        save_view(bake, &trimmed, frame, view, FIVE_VIEWS);
        picture_free(&trimmed);
        write_sprite_ini(bake, camera, picture->soft);
    }
}

Picture bake_render(const Bake *bake, const Model *model, Camera camera)
{
    Field *field = field_new(model, camera_detail(camera));
    Picture picture = render_view(model, field, camera, bake->draft);
    field_free(field);
    return picture;
}
