#include "session/loader.h"

#include "game/views.h"

enum { PREVIEW_SAMPLES = 2 };

static int load(void *context)
{
    Loader *loader = context;
    Diagnostics ignored = {0};
    Stage stage;
    if (stage_open(&stage, loader->map, loader->packs, &ignored)) {
        WorldSetup setup = world_default_setup();
        setup.seed = loader->seed;
        setup.god = true;
        World *world = world_create(stage.level, stage.tables, &setup);
        const ArtThrift thrift = {.is_still = loader->purpose == LOAD_PREVIEW};
        if (!session_open(&loader->session, stage, world, loader->map, 0, thrift, &ignored)) {
            session_close(&loader->session);
        }
    } else {
        stage_close(&stage);
    }
    if (loader->purpose == LOAD_PREVIEW && loader->session.world != NULL) {
        Renderer *renderer = renderer_create(RENDERER_FAST, 1);
        loader->preview = session_thumbnail(&loader->session, renderer, PREVIEW_SAMPLES);
        renderer_free(renderer);
        session_close(&loader->session);
    }
    diagnostics_free(&ignored);
    SDL_AtomicSet(&loader->done, true);
    return 0;
}

void loader_start(Loader *loader, LoadPurpose purpose, const char *map, NameList packs,
                  uint64_t seed)
{
    if (loader->busy) {
        return;
    }
    *loader = (Loader){true, purpose, map, packs, seed};
    loader->thread = SDL_CreateThread(load, "loader", loader);
    if (loader->thread == NULL) {
        load(loader);
    }
}

bool loader_is_done(Loader *loader)
{
    return loader->busy && SDL_AtomicGet(&loader->done);
}

void loader_free(Loader *loader)
{
    SDL_WaitThread(loader->thread, NULL);
    session_close(&loader->session);
    image_free(&loader->preview);
    *loader = (Loader){0};
}
