/* The stances of the colossus, its lights, and the fire that is painted round it. */
#include "effects/blaze.h"
#include "monsters/colossus/colossus.h"
#include "monsters/timing.h"
#include "vistas/stage.h"

enum { WIDTH = 900, HEIGHT = 760, GROUND = 80 };

static const Camera SCALE = {.zoom = 1.7f, .size = 2.3f * UNITS_PER_WORLD_UNIT, .colours = 40};
static const Vec EYE = {0, 80, 420};

/* Where a point of the model falls in the plane z = 0. */
static Vec seen(Vec point)
{
    return mix(EYE, point, EYE.z / (EYE.z - point.z));
}

static Stage stage_for(Phase phase, const Stance *stance, const Landmarks *marks)
{
    const Vec fire = phase == ABLAZE ? V(.5, 1.5, 3.8) : V(5, 1.5, .25);
    const float life = 1 - ease(.4f, .9f, stance->death);
    const float heart = (phase == BOUND ? .3f : 1) * (.8f + .4f * stance->beat) * life;
    return (Stage){
        WIDTH / 2.f,
        GROUND,
        SCALE.zoom,
        EYE,
        .ambient = {.2, .2, .27},
        .haze_units = 1e4,
        .lights =
            {{{-40, -40, 170}, phase == ABLAZE ? V(1.3, .5, .2) : V(2.3, .85, .22), 200, true},
             {at(marks->trunk, V(0, -6, phase == BOUND ? 60 : 20)), mul(fire, heart), 30},
             {{-240, 380, 220}, {1.25, 1.4, 1.7}, 900, true},
             {{190, 210, -170}, phase == ABLAZE ? V(1.2, 2.6, 4.6) : V(3.6, 1.6, .5), 340},
             {at(marks->head, V(0, -28, 44)), mul(fire, (.4f + stance->throat) * life),
              17 + 14 * stance->throat}},
        .is_sprite = true};
}

static void paint_mane(Blaze *blaze, const Landmarks *marks, float height)
{
    for (int i = 0; i < 70; i++) {
        float across = blaze_roll(blaze, -1, 1), tall = height * blaze_roll(blaze, .45f, 1);
        Vec root = i % 3 ? seen(at(marks->trunk, V(across * 82, 62 - 22 * fabsf(across), -10)))
                         : seen(at(marks->head, V(across * 22, 22, -10)));
        blaze_tongue(blaze, root, add(root, V(across * 16 + blaze_roll(blaze, -7, 7), tall, 0)),
                     blaze_roll(blaze, 8, 14), blaze_roll(blaze, .55f, .92f));
    }
}

static void paint_splash(Blaze *blaze, Vec foot, float height)
{
    for (int i = 0; i < 18; i++) { /* ropes of slag, thrown up and out */
        float across = (i % 2 * 2 - 1) * blaze_roll(blaze, .3f, 1);
        Vec root = add(foot, V(across * 34, 0, 0));
        Vec top = add(root, V(across * 12, height * blaze_roll(blaze, .5f, 1.1f), 0));
        Vec end = V(root.x + across * 42, top.y * .8f, 0);
        for (int drop = 0; drop < 9; drop++) {
            blaze_streak(blaze, curve(root, top, end, drop / 9.f),
                         curve(root, top, end, (drop + 1.2f - drop * .1f) / 9), 3.4f - drop * .3f,
                         .72f - drop * .02f);
        }
        blaze_tongue(blaze, root, mix(root, top, .6f), 11, .72f);
    }
    blaze_sparks(blaze, add(foot, V(0, height * .5f, 0)), height * .3f, height * .7f, 30);
}

/* The heart goes in one great ball, between lesser ones. */
static void paint_death(Blaze *blaze, const Landmarks *marks, float death)
{
    Vec heart = seen(marks->trunk.o);
    if (death < .4f) {
        for (int i = 0; i < 5 + death * 26; i++) {
            blaze_bolt(blaze, heart, polar(heart, i * 137.5f, 70 + 260 * death), 1.3f, .95f);
        }
        blaze_flare(blaze, heart, mul(V(1, .8, 0), 50 + 260 * death), 1);
    } else if (death < .7f) {
        float time = (death - .4f) / .3f, reach = lerp(56, 96, time);
        for (int i = 0; i < 8; i++) {
            Vec lobe = polar(V(0, 110, 0), i * 137.5f, reach * sqrtf(i / 7.f));
            blaze_cloud(blaze, (Cloud){lobe, reach * (.8f - i * .05f),
                                       .98f - .5f * time - i * .035f, .9f * time, time * 2, i});
        }
        if (time < .5f) {
            blaze_rosette(blaze, V(0, 110, 0), reach * 2.6f, 13, .85f);
            blaze_ring(blaze, V(0, 110, 0), V(reach * 3.2f, reach * .5f, 0), 3, 1);
        }
        blaze_sparks(blaze, V(0, 110, 0), reach, reach * 1.7f, 90);
    }
}

static void paint_fire(Blaze *blaze, const Stance *stance, const Landmarks *marks)
{
    Vec mouth = seen(at(marks->head, V(0, -27, 26))), heart = seen(at(marks->trunk, V(0, -4, 20)));
    if (stance->throat > .9f) {
        blaze_star(blaze, mouth, 46, 11, .85f);
        blaze_orb(blaze, mouth, 17, 1);
        blaze_sparks(blaze, mouth, 30, 64, 30);
    } else if (stance->throat > 0) {
        blaze_orb(blaze, mouth, 20 * stance->throat, 1);
        blaze_flare(blaze, mouth, mul(V(90, 40, 0), stance->throat), .9f);
    }
    if (stance->death > 0) {
        paint_death(blaze, marks, stance->death);
    } else if (stance->beat > 1) {
        blaze_flare(blaze, heart, mul(V(44, 30, 0), stance->beat), 1);
        blaze_ring(blaze, heart, mul(V(17, 17, 0), stance->beat), 1.6f, .9f);
        for (int i = 0; i < 2; i++) {
            blaze_bolt(blaze, heart, seen(at(marks->hand[i], V(0, 20, 0))), .6f * stance->beat, 1);
        }
    }
    if (stance->shed > 0) {
        blaze_sparks(blaze, heart, 50, 150, 90);
    }
}

static Blaze canvas_for(char frame)
{
    return blaze_new(WIDTH, HEIGHT, V(WIDTH / 2.f, HEIGHT - GROUND, 0), SCALE.zoom, frame);
}

static void bake_stance(Bake *bake, Phase phase, const Stance *stance, char frame)
{
    if (!bake_wants(bake, frame)) {
        return;
    }
    const BlazePalette palette = phase == ABLAZE ? BLAZE_BLUE : BLAZE_ORANGE;
    Model *model = bake_model(bake);
    const Landmarks marks = colossus_model(model, phase, stance);
    const Stage stage = stage_for(phase, stance, &marks);
    Blaze behind = canvas_for(frame), before = canvas_for(frame), slag = canvas_for(frame);
    if (phase == ABLAZE && stance->death < .5f) {
        paint_mane(&behind, &marks, 84);
    }
    paint_fire(&before, stance, &marks);
    for (int i = 0; stance->splash > 0 && i < 2; i++) {
        Vec hand = at(marks.hand[i], V(0, 24, 0));
        paint_splash(&slag, seen(V(hand.x * (stance->death > 0 ? .5f : 1), 0, hand.z * .8f)),
                     90 * stance->splash);
    }
    Picture whole = blaze_picture(&behind, palette);
    Picture body = stage_cut_out(bake, model, &stage, WIDTH, HEIGHT);
    blaze_paint(&slag, BLAZE_ORANGE, &whole);
    picture_draw(&whole, &body, 0, 0);
    blaze_paint(&before, palette, &whole);
    bake_painted_frame(bake, &whole, SCALE, frame);
    picture_free(&body);
    picture_free(&whole);
    blaze_free(&behind);
    blaze_free(&before);
    blaze_free(&slag);
}

/* clang-format off */
/* Each attack has an outline of its own in every phase: head back to spit, both hands up to strike
 * the slag, one hand up to throw, and arms wide for the heart. */
static const Stance RESTS[][2] = {
    [BOUND] = {
        {{0, 92, 0}, {8, 0, 0}, {8, 0, 3}, {{96, 92, 66}, {96, 88, 66}},
         {{-.1, -.1, 1}, {-.1, -.1, 1}}, {.7, .75}, 14},
        {{0, 97, 0}, {3, 0, 0}, {8, 0, -2}, {{98, 100, 64}, {98, 98, 64}},
         {{0, .1, 1}, {0, .1, 1}}, {.58, .62}, 24, 1}},
    [LOOSED] = {
        {{0, 98, 0}, {6, 6, -3}, {10, -6, 4}, {{112, 156, 62}, {98, 92, 62}},
         {{.6, .38, .6}, {-.1, -.1, 1}}, {.75, .7}, 16},
        {{0, 103, 0}, {2, 4, -4}, {10, -4, 1}, {{114, 166, 58}, {100, 100, 60}},
         {{.6, .48, .6}, {0, .1, 1}}, {.62, .6}, 27, 1}},
    [ABLAZE] = {
        {{0, 104, 0}, {10, 0, 2}, {6, 0, -4}, {{114, 150, 62}, {112, 158, 62}},
         {{.6, .35, .6}, {.6, .35, .6}}, {.78, .74}, 24},
        {{0, 109, 0}, {6, 0, -1}, {6, 0, 2}, {{118, 164, 58}, {118, 168, 56}},
         {{.6, .48, .6}, {.6, .48, .6}}, {.6, .6}, 33, 1}}};

static const Stance SLEEPING = {{0, 84, 0}, {16, 0, 2}, {20, 6, 9},
    {{118, 150, 20}, {120, 142, 20}}, {{.5, -.1, .7}, {.5, -.2, .7}}, {.8, .8}, 2, -1};
static const Stance INHALING = {{0, 104, -8}, {-12, 0, 0}, {-8, 0, 0},
    {{128, 62, 30}, {128, 62, 30}}, {{.3, -.5, 1}, {.3, -.5, 1}}, {.9, .9}, 40, 1, .7};
static const Stance SPITTING = {{0, 88, 14}, {22, 0, 0}, {-14, 0, 0},
    {{132, 66, 10}, {132, 66, 10}}, {{.5, -.5, .6}, {.5, -.5, .6}}, {.3, .3}, 44, 0, 1};
static const Stance REARING = {{0, 108, -4}, {-6, 0, 0}, {16, 0, 0},
    {{122, 244, 24}, {122, 244, 24}}, {{-.1, 1, .2}, {-.1, 1, .2}}, {.9, .9}, 30, 1};
static const Stance SMITING = {{0, 76, 12}, {28, 0, 0}, {-12, 0, 0},
    {{92, 26, 84}, {92, 26, 84}}, {{-.1, -.5, 1}, {-.1, -.5, 1}}, {.9, .9}, 14, .splash = 1};
static const Stance HEFTING = {{6, 104, -4}, {-6, -16, -11}, {14, 16, 8},
    {{112, 238, -8}, {112, 64, 60}}, {{-.2, 1, 0}, {-.2, -.3, 1}}, {.6, .8}, 22, 1, .boulder = 1};
static const Stance HURLING = {{-2, 90, 10}, {18, 22, 7}, {-6, -18, -6},
    {{36, 104, 142}, {134, 76, 0}}, {{-.4, -.1, 1}, {.4, -.4, 1}}, {.25, .6}, 36};
static const Stance BARING = {{0, 112, 0}, {-12, 0, 0}, {-4, 0, 0},
    {{176, 168, 0}, {176, 168, 0}}, {{.7, .7, .1}, {.7, .7, .1}}, {.35, .35}, 40, 2.2};
static const Stance BREAKING = {{0, 110, 0}, {-10, 0, 0}, {-14, 0, 6},
    {{160, 208, 10}, {150, 130, 10}}, {{.5, 1, .1}, {.8, .6, .3}}, {.9, .9}, 46, 1, .shed = .7};

/* It arches, claws at its heart, bursts, and goes down with one hand in the air. */
static const Stance DYING[] = {
    {{0, 114, -4}, {-14, 0, 4}, {-20, 10, 10}, {{150, 216, 10}, {160, 180, 10}},
     {{.4, 1, .1}, {.8, .8, .1}}, {.2, .2}, 48, 2, .death = .05},
    {{0, 104, 0}, {8, 0, -5}, {22, -10, -12}, {{70, 112, 76}, {74, 96, 74}},
     {{-1, .1, .1}, {-1, .1, .1}}, {.7, .7}, 30, 3, .death = .2},
    {{0, 118, -6}, {-18, 0, 0}, {-26, 0, 0}, {{178, 190, 0}, {178, 190, 0}},
     {{.8, .7, 0}, {.8, .7, 0}}, {.1, .1}, 52, 4.5, .death = .35},
    {{0, 112, -8}, {-16, 0, 3}, {-22, 0, 10}, {{180, 170, 0}, {180, 150, 0}},
     {{.8, .6, 0}, {.9, .3, .2}}, {.2, .3}, 52, .death = .45},
    {{0, 92, -4}, {-4, 0, 6}, {0, 0, 14}, {{150, 190, 20}, {160, 90, 20}},
     {{.4, 1, .2}, {.7, -.4, .5}}, {.3, .4}, 44, .death = .62},
    {{0, 52, 0}, {10, 0, 8}, {6, -6, 14}, {{126, 170, 30}, {140, 30, 40}},
     {{.2, 1, .2}, {.4, -.5, .8}}, {.4, .5}, 38, .splash = .7, .death = .72},
    {{0, 8, 0}, {12, 0, 8}, {-4, -8, 12}, {{112, 136, 36}, {130, -10, 40}},
     {{.1, 1, .2}, {.4, -.5, .8}}, {.45, .5}, 34, .splash = .9, .death = .82},
    {{0, -30, 0}, {10, 0, 6}, {-12, -10, 12}, {{104, 92, 40}, {130, -50, 40}},
     {{.1, 1, .3}, {.4, -.5, .8}}, {.55, .5}, 28, .splash = .5, .death = .92},
    {{0, -52, 0}, {8, 0, 5}, {-14, -10, 14}, {{100, 58, 44}, {130, -80, 40}},
     {{0, 1, .4}, {.4, -.5, .8}}, {.7, .5}, 20, .death = 1}};
/* clang-format on */

/* A to C breathe, and the stances that follow are D and on. */
static void bake_phase(Bake *bake, Phase phase, const Stance *const *stances, int count)
{
    for (int i = 0; i < 3; i++) {
        Stance stance;
        POSE_ALONG(stance, RESTS[phase], i / 2.f);
        bake_stance(bake, phase, &stance, 'A' + i);
    }
    for (int i = 0; i < count; i++) {
        bake_stance(bake, phase, stances[i], 'D' + i);
    }
}

void colossus_bake(Bake *bake)
{
    static const Stance *const STANCES[] = {&REARING, &SMITING, &INHALING, &SPITTING, &SLEEPING};
    bake_phase(bake, BOUND, STANCES, COUNT(STANCES));
}

void colossus_loosed_bake(Bake *bake)
{
    static const Stance *const STANCES[] = {&HEFTING, &HURLING, &INHALING, &SPITTING, &BREAKING};
    bake_phase(bake, LOOSED, STANCES, COUNT(STANCES));
}

void colossus_ablaze_bake(Bake *bake)
{
    static const Stance *const STANCES[] = {&REARING, &SMITING, &BARING, &SPITTING};
    bake_phase(bake, ABLAZE, STANCES, COUNT(STANCES));
    for (int i = 0; i < COUNT(DYING); i++) {
        bake_stance(bake, ABLAZE, &DYING[i], 'H' + i);
    }
}
