#include "bestiary/portrait.h"

enum { POSES_MAX = 7, MARGIN = 12, WIDTH_MAX = 1000, POSE_SEARCH_FRAMES = 64 };

#define GROUND 0xFF2A2A31U

/* The telling frame of that state on the way from `frame`, or null: the last of a wind-up, and the
 * first of any other. */
static const Frame *telling_frame(const Tables *tables, FrameId frame, State state)
{
    const Frame *found = NULL;
    for (int32_t i = 0; i < POSE_SEARCH_FRAMES && frame != NONE; i++) {
        if (tables->frames[frame].state == state && (found == NULL || state == STATE_WINDUP)) {
            found = &tables->frames[frame];
        } else if (found != NULL) {
            break;
        }
        /* A branch that takes no time is the condition of the attack that it leads to. */
        const Frame *at = &tables->frames[frame];
        const bool leads_on = at->tics == 0 && at->action.state != NONE &&
                              tables->frames[at->action.state].state == STATE_WINDUP;
        frame = leads_on ? at->action.state : at->next;
    }
    return found;
}

static const Sprite *sprite_of(const LevelArt *art, const Tables *tables, const ActorDef *def,
                               SpriteId id)
{
    const Sprite *turned = art->turned[def - tables->actors];
    return turned != NULL && id == def->sprite ? turned : art->sprites[id];
}

static Image image_of_view(SpriteView view)
{
    const Image image = picture_to_image(view.picture);
    for (int32_t y = 0; y < image.height && view.mirrored; y++) {
        Pixel *left = image.pixels + y * image.width;
        for (Pixel *right = left + image.width - 1; left < right; left++, right--) {
            const Pixel kept = *left;
            *left = *right;
            *right = kept;
        }
    }
    return image;
}

/* Three sides, the attack, and what is left. A drawing that serves twice is shown once. */
static int32_t choose_poses(const Tables *tables, const ActorDef *def, const LevelArt *art,
                            Image poses[POSES_MAX])
{
    const FrameId attack =
        def->entries[def->entries[ENTRY_RANGED] != NONE ? ENTRY_RANGED : ENTRY_MELEE];
    const Frame *idle = &tables->frames[def->entries[ENTRY_IDLE]];
    const struct {
        const Frame *frame;
        int32_t view;
    } wanted[POSES_MAX] = {
        {idle, 0},
        {idle, 2},
        {idle, 4},
        {telling_frame(tables, attack, STATE_WINDUP), 1},
        {telling_frame(tables, attack, STATE_STRIKE), 1},
        {telling_frame(tables, def->entries[ENTRY_PAIN], STATE_PAIN), 0},
        {telling_frame(tables, def->entries[ENTRY_DEATH], STATE_CORPSE), 0},
    };
    const Picture *shown[POSES_MAX] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < POSES_MAX; i++) {
        const Frame *frame = wanted[i].frame;
        const Sprite *sprite = frame != NULL && frame->sprite != NONE
                                   ? sprite_of(art, tables, def, frame->sprite)
                                   : NULL;
        const SpriteView *view =
            sprite != NULL ? &sprite->views[frame->letter][wanted[i].view] : NULL;
        const Picture *picture = view != NULL ? view->picture : NULL;
        for (int32_t before = 0; before < count; before++) {
            picture = shown[before] == picture ? NULL : picture;
        }
        if (picture != NULL) {
            shown[count] = picture;
            poses[count++] = image_of_view(*view);
        }
    }
    return count;
}

static Image line_up(const Image *poses, int32_t count)
{
    int32_t width = MARGIN;
    int32_t height = 0;
    for (int32_t i = 0; i < count; i++) {
        width += poses[i].width + MARGIN;
        height = int_max(height, poses[i].height);
    }
    Image strip = image_create(width, height + 2 * MARGIN);
    for (int32_t i = 0; i < strip.width * strip.height; i++) {
        strip.pixels[i] = GROUND;
    }
    int32_t left = MARGIN;
    for (const Image *pose = poses; pose < poses + count; left += pose->width + MARGIN, pose++) {
        const Canvas place =
            canvas_part(canvas_of_image(&strip),
                        (Rect){left, MARGIN + height - pose->height, pose->width, pose->height});
        for (int32_t i = 0; i < pose->width * pose->height; i++) {
            if (pose->pixels[i] >> 24 >= ALPHA_SOLID) {
                canvas_row(place, i / pose->width)[i % pose->width] = pose->pixels[i] | 0xFF000000U;
            }
        }
    }
    return strip;
}

/* Art is loaded for what a level holds, so this is a level that holds one monster. */
static Art *load_art(Content *content, const Tables *tables, const ActorDef *def,
                     Diagnostics *diagnostics)
{
    CellStyle style = {.kind = CELL_FLOOR};
    uint16_t cell = 0;
    Placement thing = {.type = def->name, .skills = SKILLS_ALL};
    const Level level = {.file = "bestiary",
                         .wall_height_units = WALL_HEIGHT_DEFAULT,
                         .width = 1,
                         .height = 1,
                         .cells = &cell,
                         .styles = &style,
                         .style_count = 1,
                         .things = &thing,
                         .thing_count = 1};
    return content_load_art(content, &level, tables, diagnostics);
}

Image portrait_draw(Content *content, const Tables *tables, const ActorDef *def,
                    Diagnostics *diagnostics)
{
    Art *art = load_art(content, tables, def, diagnostics);
    if (art == NULL) {
        return (Image){0};
    }
    Image poses[POSES_MAX];
    const int32_t count = choose_poses(tables, def, art_for_renderer(art), poses);
    Image strip = line_up(poses, count);
    const int32_t width = int_min(strip.width, WIDTH_MAX);
    const Image fitted =
        image_resize(&strip, width, int_max(strip.height * width / strip.width, 1));
    image_free(&strip);
    for (int32_t i = 0; i < count; i++) {
        image_free(&poses[i]);
    }
    art_free(art);
    return fitted;
}
