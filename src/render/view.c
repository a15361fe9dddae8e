#include "lens.h"

enum { EYE_BOB_TICS = 20, EYE_BOB_UNITS = 8, BOB_FULL_SPEED_UNITS = 8, PITCH_DEGREES_MAX = 45 };

ViewOptions view_default_options(void)
{
    return (ViewOptions){
        .field_of_view_degrees = 90, .brightness = 1, .bob = 1, .flash = 1, .shake = 1};
}

float player_bob(const World *world, int32_t player, float between)
{
    const Point velocity = point_between(world->players[player].previous_velocity,
                                         world_body(world, player)->velocity, between);
    const float full_speed = (float)BOB_FULL_SPEED_UNITS / UNITS_PER_CELL;
    const float squared = velocity.x * velocity.x + velocity.y * velocity.y;
    return float_min(squared / (full_speed * full_speed), 1);
}

float world_phase(const World *world, float between, int32_t period_tics)
{
    return 2 * PI * ((float)(world->tic % period_tics) + between) / (float)period_tics;
}

View view_of_player(const World *world, int32_t player, Rect viewport, ViewOptions options,
                    float between, int32_t extra_turn)
{
    const Player *state = &world->players[player];
    const Thing *body = world_body(world, player);
    const Point at = point_between(body->previous_position, body->position, between);
    const float swing = options.bob * player_bob(world, player, between) *
                        sinf(world_phase(world, between, EYE_BOB_TICS));
    const float height = fixed_between(body->previous_z, body->z, between) +
                         fixed_between(state->previous_eye_height, state->eye_height, between) +
                         swing * EYE_BOB_UNITS / UNITS_PER_CELL;
    const float pitch = float_mix((float)state->previous_pitch, (float)state->pitch, between);
    return (View){.viewport = viewport,
                  .camera = {at.x, at.y, height, body->angle + (Angle)extra_turn,
                             pitch * PITCH_DEGREES_MAX / PITCH_MAX},
                  .options = options,
                  .between = between,
                  .player = player,
                  .weapon = true};
}

Camera camera_at(const Level *level, Vec2 position, Angle angle, float pitch)
{
    const Vec2 cell = level_source_at(level, position);
    return (Camera){cells_of_fixed(position.x), cells_of_fixed(position.y),
                    cells_of_fixed(level_opening(level, cell.x, cell.y).floor + EYE_HEIGHT), angle,
                    pitch};
}

float view_focal_length(const View *view)
{
    const float degrees = float_clamp(view->options.field_of_view_degrees, 10, 170);
    const float half_width = (float)int_max(view->viewport.height, 1) * 8 / 9;
    return half_width / tanf(degrees * PI / 360);
}

Lens lens_of_view(const View *view)
{
    const Camera *camera = &view->camera;
    const Rect area = view->viewport;
    const float pitch = float_clamp(camera->pitch, -PITCH_DEGREES_MAX, PITCH_DEGREES_MAX);
    const float focal = view_focal_length(view);
    return (Lens){.x = float_clamp(camera->x, -LEVEL_SIDE_MAX, 2 * LEVEL_SIDE_MAX),
                  .y = float_clamp(camera->y, -LEVEL_SIDE_MAX, 2 * LEVEL_SIDE_MAX),
                  .eye = float_clamp(camera->height, -HEIGHT_UNITS_MAX, HEIGHT_UNITS_MAX),
                  .ahead_x = (float)angle_cos(camera->angle) / (float)TRIG_ONE,
                  .ahead_y = (float)-angle_sin(camera->angle) / (float)TRIG_ONE,
                  .focal = focal,
                  .centre = (float)area.x + (float)area.width / 2,
                  .horizon =
                      (float)area.y + (float)area.height / 2 + tanf(pitch * PI / 180) * focal,
                  .width = area.width,
                  .height = area.height};
}

Projection view_project(const View *view, float x, float y, float height)
{
    const Lens lens = lens_of_view(view);
    return lens_project(&lens, (Point){x, y}, height);
}
