/* Draws one player's whole view. The game, `shot` and `bench` all come through here, so they show
 * and time the same picture. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/render/renderer.h"
#include "cinderhold/ui/hud.h"
#include "platform/controls.h"

typedef struct {
    Renderer *renderer;
    Skin *skin;
    HudOptions hud_options;
    int32_t world_percent; /* of a view's pixels each way. The HUD has them all */
} Painter;

/* The interface's pictures come from `content`, which must outlive the skin or the painter. */
Skin *skin_of_content(Content *content);
Painter painter_create(Content *content, RendererKind kind, int32_t threads);
void painter_free(Painter *painter);

/* The world and the weapon, and then the HUD of the view's player unless `hud` is null. */
void painter_draw_view(const Painter *painter, LevelVisuals *visuals, const World *world,
                       const View *view, const Hud *hud, Canvas canvas);

/* Names the player's own keys in what the map says. */
void hud_name_controls(Hud *hud, const Bindings *bindings, bool for_pad);

/* The `index`th of `count` views on a split screen. */
Rect split_viewport(Size screen, int32_t index, int32_t count);

/* As a PNG file. False after adding an error. */
bool canvas_save(Canvas canvas, const char *path, Diagnostics *diagnostics);
