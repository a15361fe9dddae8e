#include "planned.h"

static Drawing *keep_drawing(const Drawing *drawing)
{
    Drawing *copy = arena_copy(sandbox_arena(), drawing, 1, sizeof *drawing);
    copy->file = arena_copy(sandbox_arena(), drawing->file, 1, sizeof *drawing->file);
    copy->file->path = arena_string(sandbox_arena(), drawing->file->path);
    return copy;
}

const SpritePlan *plan_sprite(Loaded *loaded, const char *name, const char *frames, bool in_hands)
{
    assert_non_null(loaded->level);
    ArtLoader loader = {loaded->content, loaded->level, &loaded->faults};
    uint32_t letters = 0;
    for (; *frames != '\0'; frames++) {
        letters |= 1U << (*frames - 'A');
    }
    Place place = {.file = loaded->level->file};
    const Tables tables = {.sprites = &name, .sprite_places = &place, .sprite_count = 1};
    art_plan_sprite(&loader, &tables, 0, letters, in_hands, NULL);
    SpritePlan *plan = arena_alloc(sandbox_arena(), 1, sizeof *plan);
    if (loader.last_job != NULL) {
        *plan = *loader.last_job->sprite;
    }
    for (int32_t i = 0; i < FRAME_LETTERS * SPRITE_VIEWS; i++) {
        Slot *slot = &plan->slots[i / SPRITE_VIEWS][i % SPRITE_VIEWS];
        slot->drawing = slot->drawing != NULL ? keep_drawing(slot->drawing) : NULL;
    }
    art_release_loader(&loader);
    return plan;
}

const Drawing *drawing_of(const SpritePlan *plan, char frame, int32_t view)
{
    const Drawing *drawing = plan->slots[frame - 'A'][view - 1].drawing;
    assert_non_null(drawing);
    return drawing;
}
