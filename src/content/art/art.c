#include <stdlib.h>
#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/memory.h"

struct Art {
    LevelArt view;
    Texture **textures;
    Sprite **sprites, **turned;
    size_t texture_count, sprite_count, actor_count;
    Arena arena;
};

/* What the tables say that a level needs. */
typedef struct {
    bool *actors, *sprites, *sounds;
    SpriteUses uses;
} Needs;

struct ArtPlan {
    ArtLoader loader;
    const Tables *tables;
    Art *art;
    StylePlan **styles;
    Needs needs;
};

static Needs find_needs(Arena *arena, const Level *level, const Tables *tables,
                        const FrameId *stand_ins)
{
    const size_t sprites = (size_t)tables->sprite_count;
    const Needs needs = {.actors = arena_alloc(arena, (size_t)tables->actor_count, sizeof(bool)),
                         .sprites = arena_alloc(arena, sprites, sizeof(bool)),
                         .sounds = arena_alloc(arena, (size_t)tables->sound_count, sizeof(bool)),
                         .uses = art_sprite_uses(arena, tables, stand_ins)};
    tables_mark_actors(tables, level, needs.actors);
    tables_mark_art(tables, needs.actors, needs.sprites, needs.sounds);
    return needs;
}

static void narrow_to_still(Needs needs, const World *world)
{
    memset(needs.uses.letters, 0, (size_t)world->tables->sprite_count * sizeof *needs.uses.letters);
    for (int32_t i = 0; i < world->things.count; i++) {
        const Frame *frame = thing_frame(world, world_thing_at(world, i));
        if (frame->sprite != NONE) {
            needs.uses.letters[frame->sprite] |= 1U << frame->letter;
        }
    }
}

static void narrow_to_party(Needs needs, const World *world)
{
    for (int32_t player = world->setup.player_count; player < PLAYERS_MAX; player++) {
        const ActorId actor = world->tables->players[player];
        if (actor != NONE && world->tables->actors[actor].player > world->setup.player_count) {
            needs.actors[actor] = false;
        }
    }
}

static bool is_player(const Tables *tables, ActorId actor)
{
    return actor != NONE && tables->actors[actor].player != 0;
}

/* As a mod's decoy might. */
static bool spawns_players(const Tables *tables)
{
    bool spawns = false;
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        spawns |= is_player(tables, tables->actors[actor].drop);
    }
    for (FrameId frame = 0; frame < tables->frame_count; frame++) {
        const Action *action = &tables->frames[frame].action;
        spawns |= is_player(tables, action->actor);
        for (int32_t i = 0; i < action->odds.count; i++) {
            spawns |= is_player(tables, action->odds.items[i].actor);
        }
    }
    return spawns;
}

/* Nobody sees a lone player's body, so of its sprite only what other actors show is needed. */
static void narrow_to_lone_player(Needs needs, const Tables *tables, const FrameId *stand_ins)
{
    const SpriteId body = tables->actors[tables->players[0]].sprite;
    if (body == NONE || needs.uses.in_hands[body] || spawns_players(tables)) {
        return;
    }
    needs.uses.letters[body] = 0;
    for (ActorId id = 0; id < tables->actor_count; id++) {
        const ActorDef *actor = &tables->actors[id];
        for (int32_t i = 0; i < actor->frame_count && needs.actors[id] && actor->player == 0; i++) {
            const Frame *frame = &tables->frames[stand_ins[actor->first_frame + i]];
            needs.uses.letters[body] |= frame->sprite == body ? 1U << frame->letter : 0;
        }
    }
}

/* The map's own picture, one cell high. */
static void plan_billboard(ArtLoader *loader, Sprite **result)
{
    const Level *level = loader->level;
    TextureSource source;
    if (!art_find_texture(loader->content, level, level->billboard, &source) ||
        source.colour != 0) {
        art_report_missing_texture(loader, level->billboard, (Place){0});
        return;
    }
    PictureFile *file = art_open_picture(
        loader,
        source.frames.count > 0 ? locate_asset(loader->content, source.frames.items) : source.file);
    if (file == NULL) {
        return;
    }
    const int32_t width = file->header.width;
    const int32_t height = file->header.height;
    const float density = (float)height / UNITS_PER_CELL;
    const Drawing drawing = {file, {0, 0, width, height}, width / 2, height, {density, density}};
    const Slot slot = {arena_copy(&loader->arena, &drawing, 1, sizeof drawing), false};
    SpritePlan *plan = arena_alloc(&loader->arena, 1, sizeof *plan);
    plan->black_is_clear = true;
    plan->result = result;
    for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
        plan->slots[0][view] = slot;
    }
    art_queue_sprite(loader, plan);
}

static void plan_sprites(ArtLoader *loader, const Tables *tables, Needs needs, Sprite **sprites)
{
    for (SpriteId id = 0; id < tables->sprite_count && !loader->failed; id++) {
        const char *name = tables->sprites[id];
        if (!needs.sprites[id]) {
            continue;
        }
        if (loader->level->billboard != NULL && strcmp(name, "billboard") == 0) {
            plan_billboard(loader, &sprites[id]);
        } else {
            art_plan_sprite(loader, tables, id, needs.uses.letters[id], needs.uses.in_hands[id],
                            &sprites[id]);
        }
    }
}

static void turn_hues(Art *art, const Tables *tables, Needs needs)
{
    for (ActorId id = 0; id < tables->actor_count; id++) {
        const ActorDef *actor = &tables->actors[id];
        if (needs.actors[id] && actor->hue_degrees != 0 && actor->sprite != NONE &&
            art->sprites[actor->sprite] != NULL) {
            art->turned[id] = sprite_turn_hue(art->sprites[actor->sprite], actor->hue_degrees);
        }
    }
}

static void keep_textures(Art *art, const ArtLoader *loader, StylePlan *const *plans)
{
    StyleArt *styles = arena_alloc(&art->arena, (size_t)loader->level->style_count, sizeof *styles);
    for (int32_t i = 0; i < loader->level->style_count; i++) {
        styles[i] = art_fill_style(plans[i]);
        art_fill_cracks(plans[i], art->view.cracks);
    }
    art->view.styles = styles;
    art->textures =
        arena_alloc(&art->arena, (size_t)loader->textures.names.count, sizeof(Texture *));
    for (int32_t i = 0; i < loader->textures.names.count; i++) {
        const TexturePlan *plan = loader->textures.items[i];
        if (plan != NULL && plan->result != NULL) {
            art->textures[art->texture_count++] = plan->result;
        }
    }
}

/* Only thrift needs the world. */
static ArtPlan *plan_art(ArtLoader start, const Tables *tables, const World *world,
                         ArtThrift thrift)
{
    ArtPlan *plan = memory_alloc(1, sizeof *plan);
    *plan = (ArtPlan){start, tables, memory_alloc(1, sizeof(Art))};
    ArtLoader *loader = &plan->loader;
    const Level *level = loader->level;
    Art *art = plan->art;
    art->sprite_count = (size_t)tables->sprite_count;
    art->actor_count = (size_t)tables->actor_count;
    art->sprites = arena_alloc(&art->arena, art->sprite_count, sizeof(Sprite *));
    art->turned = arena_alloc(&art->arena, art->actor_count, sizeof(Sprite *));
    art->view.sprites = (const Sprite *const *)art->sprites;
    art->view.turned = (const Sprite *const *)art->turned;
    art->view.stand_ins = art_stand_ins(&art->arena, loader->content, tables);

    plan->styles = arena_alloc(&loader->arena, (size_t)level->style_count, sizeof(StylePlan *));
    for (int32_t i = 0; i < level->style_count; i++) {
        plan->styles[i] = art_plan_style(loader, &level->styles[i]);
    }
    const Needs needs = plan->needs =
        find_needs(&loader->arena, level, tables, art->view.stand_ins);
    if (world != NULL && thrift.keeps_party) {
        narrow_to_party(needs, world);
    }
    if (world != NULL && thrift.keeps_party && world->setup.mode == MODE_SINGLE) {
        narrow_to_lone_player(needs, tables, art->view.stand_ins);
    }
    if (world != NULL && thrift.is_still) {
        narrow_to_still(needs, world);
    }
    plan_sprites(loader, tables, needs, art->sprites);
    art_report_strays(loader, tables);
    if (loader->checking) {
        art_check_interface(loader->content, loader->diagnostics);
    }
    if (loader->failed) {
        art_plan_free(plan);
        return NULL;
    }
    return plan;
}

ArtPlan *content_plan_art(Content *content, const World *world, ArtThrift thrift,
                          Diagnostics *diagnostics)
{
    return plan_art((ArtLoader){content, world->level, diagnostics}, world->tables, world, thrift);
}

bool art_plan_decode_part(ArtPlan *plan)
{
    return art_run_job(&plan->loader);
}

Art *art_plan_decode(ArtPlan *plan, ArtErrand *errand, void *context, Diagnostics *diagnostics)
{
    if (plan == NULL) {
        return NULL;
    }
    Art *art = plan->art;
    plan->loader.diagnostics = diagnostics;
    Crew crew;
    art_start_jobs(&plan->loader, &crew, true);
    art_finish_jobs(&plan->loader, &crew);
    art_join_frames(&plan->loader);
    keep_textures(art, &plan->loader, plan->styles);
    art_start_jobs(&plan->loader, &crew, false);
    if (errand != NULL) {
        errand(context, &art->view);
    }
    art_finish_jobs(&plan->loader, &crew);
    turn_hues(art, plan->tables, plan->needs);
    plan->art = NULL;
    art_plan_free(plan);
    return art;
}

void art_plan_free(ArtPlan *plan)
{
    if (plan != NULL) {
        art_free(plan->art);
        art_release_loader(&plan->loader);
        free(plan);
        memory_give_back();
    }
}

Art *content_load_art(Content *content, const Level *level, const Tables *tables,
                      Diagnostics *diagnostics)
{
    const ArtLoader loader = {content, level, diagnostics};
    return art_plan_decode(plan_art(loader, tables, NULL, (ArtThrift){0}), NULL, NULL, diagnostics);
}

bool content_check_art(Content *content, const Level *level, const Tables *tables,
                       Diagnostics *diagnostics)
{
    const ArtLoader loader = {content, level, diagnostics, .checking = true};
    Art *art =
        art_plan_decode(plan_art(loader, tables, NULL, (ArtThrift){0}), NULL, NULL, diagnostics);
    const bool loaded = art != NULL;
    art_free(art);
    return loaded;
}

const LevelArt *art_for_renderer(const Art *art)
{
    return &art->view;
}

static void free_sprites(Sprite **sprites, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (sprites[i] != NULL) {
            sprite_free(sprites[i]);
        }
    }
}

void art_free(Art *art)
{
    if (art == NULL) {
        return;
    }
    for (size_t i = 0; i < art->texture_count; i++) {
        texture_free(art->textures[i]);
    }
    free_sprites(art->sprites, art->sprite_count);
    free_sprites(art->turned, art->actor_count);
    arena_free(&art->arena);
    free(art);
    memory_give_back();
}
