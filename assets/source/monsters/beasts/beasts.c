#include "catalogue.h"
#include "monsters/beasts/beast.h"

/* The camera rises as the body falls, so that no frame of a death jumps. */
static Camera beast_camera(const Beast *beast, char frame)
{
    Camera camera = CAMERA_MONSTER;
    float fallen = 0;
    if (frame > beast->last_death) {
        fallen = progress(frame, beast->last_death + 1, beast->last_gib);
    } else if (frame > beast->first_death && !beast->stands) {
        fallen = progress(frame, beast->first_death, beast->last_death);
    }
    camera.pitch = lerp(camera.pitch, CAMERA_CORPSE.pitch, fallen);
    camera.zoom = beast->zoom;
    camera.lit_height = beast->height;
    return camera;
}

static void bake_beast(Bake *bake)
{
    const Beast *beast = bake->asset->data;
    int last = beast->last_gib ? beast->last_gib : beast->last_death;
    for (int letter = 'A'; letter <= last; letter++) {
        char frame = (char)letter;
        Model *model = bake_model(bake);
        model->flicker = letter - 'A';
        beast->build(model, frame);
        Camera camera = beast_camera(beast, frame);
        if (frame < beast->first_death) {
            bake_frame(bake, model, camera, frame, beast->one_handed ? EIGHT_VIEWS : FIVE_VIEWS);
        } else {
            bake_blasted_frame(bake, model, camera, frame, beast->blasts);
        }
    }
}

const Asset BEAST_ASSETS[] = {
    {"ravener", bake_beast, &RAVENER},     {"stoker", bake_beast, &STOKER},
    {"lurker", bake_beast, &LURKER},       {"vaulter", vaulter_bake},
    {"sexton", bake_beast, &SEXTON},       {"slaglord", bake_beast, &SLAGLORD},
    {"wisp", bake_beast, &WISP},           {"bellows", bake_beast, &BELLOWS},
    {"censer", bake_beast, &CENSER},       {"smelter", bake_beast, &SMELTER},
    {"arcwalker", bake_beast, &ARCWALKER}, {"excavator", bake_beast, &EXCAVATOR},
    {"old_heart", bake_beast, &OLD_HEART}, {0},
};
