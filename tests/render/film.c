#include "film.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

enum { SIDE = 128 };

static Pixel texel_of(const char *name, uint32_t x, uint32_t y, int32_t frame)
{
    char *end = NULL;
    const Pixel plain = (Pixel)strtoul(name, &end, 16);
    if (end - name == 6) {
        return 0xFF000000U | plain;
    }
    if (strcmp(name, "ramp") == 0) {
        return 0xFF000000U | x << 17 | y << 9;
    }
    if (strcmp(name, "sky") == 0) {
        return 0xFF0000FFU | x << 17;
    }
    if (strcmp(name, "bars") == 0) {
        return x < SIDE / 2 ? 0 : 0xFFFFFFFFU;
    }
    if (strncmp(name, "cracks", 6) == 0) {
        return x < (uint32_t)(name[6] - '0') * SIDE / 4 ? 0xFF00FFFFU : 0;
    }
    if (strcmp(name, "blink") == 0) {
        return frame == 0 ? 0xFFFF0000U : 0xFF00FF00U;
    }
    if (strcmp(name, "glow") == 0 && x / 32 == 1) {
        return (Pixel)ALPHA_BRIGHT << 24 | 0x20C0FF;
    }
    Random random = {(uint64_t)name[0] << 32 | y << 16 | x};
    const uint32_t level = x % 32 < 2 || y % 16 < 2 ? 30 : 80 + random_next(&random) % 50;
    return 0xFF000000U | (level + (uint32_t)name[0] % 40) << 16 | level << 8 | (level - 20);
}

static const Texture *texture_named(Film *film, const char *name, const char *otherwise)
{
    name = name != NULL ? name : otherwise;
    for (int32_t i = 0; i < film->texture_count; i++) {
        if (strcmp(film->texture_names[i], name) == 0) {
            return film->textures[i];
        }
    }
    if (strcmp(name, "missing") == 0) {
        return NULL;
    }
    const uint32_t side = strstr(name, "_fine") != NULL ? 4 * SIDE : SIDE;
    Image frames[2] = {image_create((int32_t)side, (int32_t)side),
                       image_create((int32_t)side, (int32_t)side)};
    for (uint32_t i = 0; i < 2 * side * side; i++) {
        const int32_t frame = i >= side * side;
        frames[frame].pixels[i % (side * side)] = texel_of(name, i % side, i / side % side, frame);
    }
    const Image flat = {1, 1, frames[0].pixels};
    Texture *texture = strspn(name, "0123456789abcdef") == 6 ? texture_create(&flat, 1)
                       : strcmp(name, "sky") == 0
                           ? texture_create_sky(frames)
                           : texture_create(frames, strcmp(name, "blink") == 0 ? 2 : 1);
    image_free(&frames[0]);
    image_free(&frames[1]);
    assert_true(film->texture_count < FILM_TEXTURES_MAX);
    film->texture_names[film->texture_count] = name;
    film->textures[film->texture_count++] = texture;
    return texture;
}

static StyleArt art_of_style(Film *film, const CellStyle *style)
{
    const Level *level = film->world->level;
    const char *wall = style->texture != NULL ? style->texture : level->wall;
    StyleArt art = {
        .floor = texture_named(film, style->floor != NULL ? style->floor : level->floor, "tiles"),
        .ceiling =
            texture_named(film, style->ceiling != NULL ? style->ceiling : level->ceiling, "roof"),
        .track = style->kind == CELL_DOOR ? texture_named(film, "ff00ff", NULL) : NULL};
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        art.faces[face] = (FaceArt){
            texture_named(film, style->faces[face] != NULL ? style->faces[face] : wall, "wall"),
            texture_named(film, style->upper, "missing"), texture_named(film, "00ff00", NULL)};
    }
    return art;
}

static Picture *block(int32_t width, int32_t height, Pixel left, Pixel right, int32_t anchor_y)
{
    Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = 0xFF000000U | (i % width < width / 2 ? left : right);
    }
    Picture *picture = picture_create(&image, width / 2, anchor_y);
    image_free(&image);
    return picture;
}

static void create_sprites(Film *film)
{
    film->thing = sprite_create();
    film->thing->pixels_per_unit = 2;
    film->weapon = sprite_create();
    Picture *weapon = block(40, 64, 0xFFFF00, 0xFFFF00, 60);
    for (uint32_t view = 0; view < SPRITE_VIEWS; view++) {
        const Pixel blue = (view + 1) * FILM_VIEW_BLUE;
        Picture *picture = block(64, 96, 200 << 16 | blue, 100 << 16 | blue, 96);
        for (int32_t letter = 0; letter < FRAME_LETTERS; letter++) {
            film->thing->views[letter][view] = (SpriteView){picture, view >= 5};
            film->weapon->views[letter][view] = (SpriteView){weapon, false};
        }
    }
    const Tables *tables = film->world->tables;
    const Sprite **sprites =
        arena_alloc(&film->arena, (size_t)tables->sprite_count, sizeof(Sprite *));
    for (int32_t i = 0; i < tables->sprite_count; i++) {
        const bool held = strncmp(tables->sprites[i], "held_", 5) == 0 ||
                          strncmp(tables->sprites[i], "flash_", 6) == 0;
        sprites[i] = held ? film->weapon : film->thing;
    }
    film->art.sprites = sprites;
}

Film *film_create(Scene *scene)
{
    Film *film = memory_alloc(1, sizeof *film);
    film->scene = scene;
    film->world = scene->world;
    StyleArt *styles = arena_alloc(&film->arena, (size_t)scene->level->style_count, sizeof *styles);
    for (int32_t i = 0; i < scene->level->style_count; i++) {
        styles[i] = art_of_style(film, &scene->level->styles[i]);
    }
    film->art.styles = styles;
    static const char *const CRACKS[CRACK_STAGES] = {"cracks1", "cracks2", "cracks3"};
    for (int32_t i = 0; i < CRACK_STAGES && scene->world->grid.has_breakables; i++) {
        film->art.cracks[i] = texture_named(film, CRACKS[i], NULL);
    }
    create_sprites(film);
    film->visuals = level_visuals_create(film->world, &film->art);
    film->renderer = renderer_create(RENDERER_FAST, 1);
    return film;
}

void film_close(Film *film)
{
    renderer_free(film->renderer);
    level_visuals_free(film->visuals);
    sprite_free(film->thing);
    sprite_free(film->weapon);
    for (int32_t i = 0; i < film->texture_count; i++) {
        texture_free(film->textures[i]);
    }
    image_free(&film->image);
    arena_free(&film->arena);
    scene_close(film->scene);
    free(film);
}

void film_run(Film *film, int32_t tics, TicCommand command)
{
    for (int32_t i = 0; i < tics; i++) {
        scene_run(film->scene, 1, command);
        level_visuals_tic(film->visuals, film->world);
    }
}

View film_view(const Film *film)
{
    View view = view_of_player(film->world, 0, (Rect){0, 0, FILM_WIDTH, FILM_HEIGHT},
                               view_default_options(), 1, 0);
    view.weapon = false;
    return view;
}

View film_view_from(const Film *film, double x, double y, double degrees)
{
    View view = film_view(film);
    view.camera =
        camera_at(film->world->level, (Vec2){(Fixed)(x * FIXED_CELL), (Fixed)(y * FIXED_CELL)},
                  angle_from_microdegrees((int64_t)(degrees * 1e6)), 0);
    return view;
}

void film_draw_with(Film *film, Renderer *renderer, View view)
{
    image_free(&film->image);
    film->image = image_create(view.viewport.width, view.viewport.height);
    renderer_draw(renderer, film->visuals, film->world, &view, canvas_of_image(&film->image));
}

void film_draw(Film *film, View view)
{
    film_draw_with(film, film->renderer, view);
}

Channels film_pixel(const Film *film, int32_t x, int32_t y)
{
    assert_between(x, 0, film->image.width - 1);
    assert_between(y, 0, film->image.height - 1);
    const Pixel pixel = film->image.pixels[y * film->image.width + x];
    return (Channels){(int32_t)(pixel >> 16 & 255), (int32_t)(pixel >> 8 & 255),
                      (int32_t)(pixel & 255)};
}

Channels film_pixel_at(const Film *film, View view, double x, double y, double height)
{
    const Projection point = view_project(&view, (float)x, (float)y, (float)height);
    assert_true(point.in_front);
    return film_pixel(film, (int32_t)point.x, (int32_t)point.y);
}

static bool are_apart(Pixel a, Pixel b, int32_t levels)
{
    bool apart = false;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        apart |= abs((int32_t)(a >> shift & 255) - (int32_t)(b >> shift & 255)) > levels;
    }
    return apart;
}

int32_t film_count(const Film *film, Pixel colour)
{
    int32_t count = 0;
    for (int32_t i = 0; i < film->image.width * film->image.height; i++) {
        count += !are_apart(film->image.pixels[i], colour, 8);
    }
    return count;
}

Image film_keep(const Film *film)
{
    const Image copy = image_create(film->image.width, film->image.height);
    memcpy(copy.pixels, film->image.pixels, (size_t)(copy.width * copy.height) * sizeof(Pixel));
    return copy;
}

int32_t pixels_apart(const Image *a, const Image *b, int32_t levels)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    int32_t count = 0;
    for (int32_t i = 0; i < a->width * a->height; i++) {
        count += are_apart(a->pixels[i], b->pixels[i], levels);
    }
    return count;
}
