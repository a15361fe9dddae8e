/* Carries the reference's pictures to another machine, and holds its portable renderer to them.
 *
 * usage: pictures write FILE    draws seeded views with the reference
 *        pictures compare FILE  draws them with the portable renderer */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/busy.h"
#include "render/hills.h"

typedef struct {
    FILE *file;
    Renderer *renderer;
    bool writes;
    int32_t views, wrong_views;
} Album;

static void take(Album *album, Film *film, View view)
{
    film_draw_with(film, album->renderer, view);
    const size_t count = (size_t)film->image.width * (size_t)film->image.height;
    album->views++;
    if (album->writes) {
        assert_int_equal(fwrite(film->image.pixels, sizeof(Pixel), count, album->file), count);
        return;
    }
    Image reference = image_create(film->image.width, film->image.height);
    assert_int_equal(fread(reference.pixels, sizeof(Pixel), count, album->file), count);
    const int32_t apart = pixels_apart(&film->image, &reference, 8);
    printf("view %d: %d of %zu pixels differ\n", album->views, apart, count);
    album->wrong_views += (size_t)apart > count / 100;
    image_free(&reference);
}

static void take_a_fight(Album *album, Random *random)
{
    Film *film = film_open(BUSY_MAP("128"), .god = true);
    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    for (int32_t i = 0; i < 10; i++) {
        busy_fight_on(film, i);
        take(album, film, busy_view(film, random, 476 + i, 267 + i));
    }
    film_close(film);
}

static void take_hills(Album *album, Random *random)
{
    Film *film = hills_open(random, HILLS_LIT);
    for (int32_t i = 0; i < 5; i++) {
        film_run(film, 5, (TicCommand){.buttons = BUTTON_FIRE | BUTTON_USE});
        take(album, film, hills_view(film, random, 420 + i, 237 + i));
    }
    film_close(film);
}

int main(int count, char **words)
{
    assert_int_equal(count, 3);
    const bool writes = strcmp(words[1], "write") == 0;
    Album album = {fopen(words[2], writes ? "wb" : "rb"),
                   renderer_create(writes ? RENDERER_REFERENCE : RENDERER_PORTABLE, 1), writes};
    assert_true(album.file != NULL);
    Random random = {1};
    take_a_fight(&album, &random);
    for (int32_t map = 0; map < 4; map++) {
        take_hills(&album, &random);
    }
    renderer_free(album.renderer);
    return fclose(album.file) == 0 && album.wrong_views == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
