#include "session/loader.h"

#include <assert.h>

#include "platform/host.h"

enum { PREVIEW_SAMPLES = 2 };

static void stop(Loader *loader, LoaderState state)
{
    loader->step = STEP_NONE;
    SDL_AtomicSet(&loader->state, (int)state);
}

static void decode(Loader *loader)
{
    Load *load = &loader->load;
    Session *session = &load->session;
    stage_decode_art(&session->stage, session->world, loader->plan, &load->diagnostics);
    loader->plan = NULL;
    audio_load_level(load->audio, session->stage.content, session->world, &load->diagnostics);
    if (load->wants_check) {
        session->checker = checker_start(session->world);
    }
    if (load->purpose == LOAD_PREVIEW) {
        Renderer *renderer = renderer_create(RENDERER_FAST, 1);
        load->preview = session_thumbnail(session, renderer, PREVIEW_SAMPLES);
        renderer_free(renderer);
        session_close(session);
    }
    stop(loader, LOADER_DONE);
}

static ArtPlan *plan_art(const Load *load, Diagnostics *diagnostics)
{
    const Session *session = &load->session;
    const ArtThrift thrift = {load->purpose == LOAD_PREVIEW, session->demo == NULL};
    return content_plan_art(session->stage.content, session->world, thrift, diagnostics);
}

static void plan(Loader *loader)
{
    loader->plan = plan_art(&loader->load, &loader->load.diagnostics);
    if (loader->plan != NULL && loader->load.purpose != LOAD_TO_SHOW) {
        loader->step = STEP_DECODE;
    } else {
        stop(loader, loader->plan != NULL ? LOADER_PLANNED : LOADER_FAILED);
    }
}

static void read_source(Loader *loader)
{
    Load *load = &loader->load;
    if ((load->source == NULL || load->source(load)) && load->jump == NULL) {
        loader->step = STEP_PLAN;
    } else {
        stop(loader, load->jump != NULL ? LOADER_DONE : LOADER_FAILED);
    }
}

static void take_step(Loader *loader)
{
    (loader->step == STEP_SOURCE ? read_source : loader->step == STEP_PLAN ? plan : decode)(loader);
}

static int take_steps(void *context)
{
    Loader *loader = context;
    while (loader->step != STEP_NONE) {
        take_step(loader);
    }
    return 0;
}

static void work(Loader *loader, LoaderStep step)
{
    SDL_WaitThread(loader->thread, NULL);
    SDL_AtomicSet(&loader->state, LOADER_WORKING);
    loader->step = step;
    loader->thread = SDL_CreateThread(take_steps, "loader", loader);
    if (loader->thread == NULL && !HOST_IS_BROWSER) {
        take_steps(loader);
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
    work(loader, STEP_SOURCE);
}

void loader_decode(Loader *loader)
{
    assert(loader_state(loader) == LOADER_PLANNED);
    work(loader, STEP_DECODE);
}

void loader_advance(Loader *loader)
{
    if (loader->step != STEP_DECODE || !art_plan_decode_part(loader->plan)) {
        take_step(loader);
    }
}

void loader_touch_files(const Loader *loader)
{
    Diagnostics ignored = {0};
    art_plan_free(plan_art(&loader->load, &ignored));
    diagnostics_free(&ignored);
}

void loader_give_up(Loader *loader, const char *why)
{
    diagnostics_error(&loader->load.diagnostics, (Place){0}, "%s", why);
    stop(loader, LOADER_FAILED);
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
    *loader = (Loader){0};
}
