#include "session/loader.h"

#include <assert.h>

enum { PREVIEW_SAMPLES = 2 };

static int decode(void *context)
{
    Loader *loader = context;
    Load *load = &loader->load;
    Session *session = &load->session;
    stage_decode_art(&session->stage, session->world, loader->plan, &load->diagnostics);
    loader->plan = NULL;
    audio_load_level(load->audio, session->stage.content, session->world, &load->diagnostics);
    if (load->purpose == LOAD_PREVIEW) {
        Renderer *renderer = renderer_create(RENDERER_FAST, 1);
        load->preview = session_thumbnail(session, renderer, PREVIEW_SAMPLES);
        renderer_free(renderer);
        session_close(session);
    }
    SDL_AtomicSet(&loader->state, LOADER_DONE);
    return 0;
}

static int plan(void *context)
{
    Loader *loader = context;
    Load *load = &loader->load;
    const Session *session = &load->session;
    if ((load->source == NULL || load->source(load)) && load->jump == NULL) {
        const ArtThrift thrift = {load->purpose == LOAD_PREVIEW, session->demo == NULL};
        loader->plan =
            content_plan_art(session->stage.content, session->world, thrift, &load->diagnostics);
    }
    if (loader->plan != NULL && load->purpose != LOAD_TO_SHOW) {
        return decode(loader);
    }
    SDL_AtomicSet(&loader->state, loader->plan != NULL ? LOADER_PLANNED
                                  : load->jump != NULL ? LOADER_DONE
                                                       : LOADER_FAILED);
    return 0;
}

static void work(Loader *loader, SDL_ThreadFunction step)
{
    SDL_WaitThread(loader->thread, NULL);
    SDL_AtomicSet(&loader->state, LOADER_WORKING);
    loader->thread = SDL_CreateThread(step, "loader", loader);
    if (loader->thread == NULL) {
        step(loader);
    }
}

LoaderState loader_state(Loader *loader)
{
    return (LoaderState)SDL_AtomicGet(&loader->state);
}

void loader_start(Loader *loader, Load load)
{
    assert(loader_state(loader) == LOADER_IDLE);
    loader->load = load;
    work(loader, plan);
}

void loader_decode(Loader *loader)
{
    assert(loader_state(loader) == LOADER_PLANNED);
    work(loader, decode);
}

void loader_free(Loader *loader)
{
    SDL_WaitThread(loader->thread, NULL);
    Load *load = &loader->load;
    art_plan_free(loader->plan);
    session_close(&load->session);
    if (load->jump != NULL) {
        world_free(load->jump);
    }
    origin_free(&load->earlier);
    buffer_free(&load->notes);
    image_free(&load->preview);
    diagnostics_free(&load->diagnostics);
    diagnostics_free(&load->faults);
    *loader = (Loader){0};
}
