#include "survey.h"

#include "reference.h"

size_t survey_and_draw(bool every_ray, LevelVisuals *visuals, const World *world, const View *view,
                       Canvas canvas)
{
    Scene *scene = scene_alloc(every_ray);
    scene_survey(scene, visuals, world, view, view->viewport);
    reference_draw(scene, canvas);
    const size_t edges = scene->edge_count;
    scene_free(scene);
    return edges;
}
