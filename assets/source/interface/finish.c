/* What makes a small picture stand out from whatever is behind it. */
#include "interface/interface.h"

#include "relief/light.h"

const Material GILT = {{0x201002, 0x946010, 0xf0c040, 0xfff8c8}, .8, 20, .3, 0, .1};
const Material BLEACHED = {{0x140804, 0x907858, 0xf0e0c0, 0xffffff}, .3, 18, 0, 0, .2};

/* How much of a disc around the pixel is opaque, and the most that any of it is. */
static void cover_around(const Picture *picture, int x, int y, float radius, float *mean,
                         float *most)
{
    int reach = (int)radius + 1;
    float total = 0;
    *mean = *most = 0;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            float weight = sat(radius + .5f - len2(dx, dy));
            float cover = weight * picture_get(picture, x + dx, y + dy).a / 255;
            *mean += cover;
            *most = hi(*most, cover);
            total += weight;
        }
    }
    *mean /= total;
}

static void back(Picture *picture, Backing backing)
{
    Picture whole = picture_new(picture->width, picture->height);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            float haze = 0, line = 0, unused = 0;
            cover_around(picture, x, y, backing.outline, &unused, &line);
            cover_around(picture, x, y, backing.halo, &haze, &unused);
            int margin = lo(lo(x, picture->width - 1 - x), lo(y, picture->height - 1 - y));
            haze = sat(1.5f * haze) * ease(-1, 4, margin);
            picture_put(&whole, x, y, mix(backing.colour, V(.02, .015, .02), line),
                        lrintf(255 * hi(line, haze)));
        }
    }
    picture_draw(&whole, picture, 0, 0);
    picture_free(picture);
    *picture = whole;
}

void interface_save(Bake *bake, Relief *relief, Backing backing)
{
    Picture picture = relief_light(relief, (Weather){S_RUST, .02f, .5f});
    back(&picture, backing);
    bake_save(bake, &picture);
    relief_destroy(relief);
}

void interface_save_model(Bake *bake, Model *model, Camera camera, int size)
{
    model->bone = WORLD;
    glow_light(model, V(-14, 6, 60), V(.2, .18, .15), 140);
    camera.soft = true;
    Picture view = bake_render(bake, model, camera), square = picture_new(size, size);
    picture_draw(&square, &view, (size - view.width) / 2, (size - view.height) / 2);
    picture_free(&view);
    back(&square, (Backing){1.5f});
    bake_save(bake, &square);
}
