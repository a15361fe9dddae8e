#include "busy.h"

float random_share(Random *random)
{
    return (float)random_below(random, 10000) / 10000;
}

View busy_view(const Film *film, Random *random, int32_t width, int32_t height)
{
    View view = film_view(film);
    view.viewport = (Rect){0, 0, width, height};
    view.weapon = true;
    do {
        view.camera.x = 16 * random_share(random);
        view.camera.y = 9 * random_share(random);
    } while (grid_blocks(&film->world->grid, (int32_t)view.camera.x, (int32_t)view.camera.y) != 0);
    view.camera.angle = random_next(random);
    view.camera.pitch = 28 * random_share(random) - 14;
    view.between = random_share(random);
    view.options.field_of_view_degrees = 70 + 50 * random_share(random);
    view.options.brightness = 0.7F + 0.8F * random_share(random);
    return view;
}

void busy_fight_on(Film *film, int32_t round)
{
    film_run(film, 7, (TicCommand){.buttons = BUTTON_FIRE});
    scene_player(film->scene)->powers[1 + round % (POWER_COUNT - 1)] = round % 2 * 7 + 8;
}
