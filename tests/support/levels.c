#include "support/levels.h"

#include "support/test.h"

static const char *random_text(Random *random)
{
    static const char *const TEXTS[] = {NULL,         NULL,         "brick", "two words", "a;b",
                                        "say \"hi\"", " edge ",     "x=y",   "é<&>'",     "#204060",
                                        "[odd]",      "art\\a.png", "\"",    "tab\there"};
    return TEXTS[random_below(random, COUNT_OF(TEXTS))];
}

static Colour random_colour(Random *random)
{
    const Colour colours[] = {0, COLOUR_SET, COLOUR_SET | (random_next(random) & 0xFFFFFF)};
    return colours[random_below(random, COUNT_OF(colours))];
}

static CellStyle random_style(Random *random, int32_t index)
{
    CellStyle style = {.damage = index};
    style.kind = (CellKind)random_below(random, CELL_KIND_COUNT);
    const char **texts[] = {&style.texture,  &style.upper,    &style.floor,    &style.ceiling,
                            &style.faces[0], &style.faces[1], &style.faces[2], &style.faces[3]};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = random_text(random);
    }
    Height *heights[] = {&style.floor_z, &style.ceiling_z};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        if (random_below(random, 2)) {
            *heights[i] = (Height){true, random_spread(random, HEIGHT_UNITS_MAX)};
        }
    }
    style.rail_units = 24 * random_below(random, 3);
    style.light = random_colour(random);
    style.key = (KeyColour)random_below(random, KEY_COUNT);
    style.tag = random_below(random, 3);
    style.target = random_below(random, LEVEL_TAG_MAX + 1);
    style.trigger = random_below(random, 3);
    const int32_t flags = random_roll(random);
    style.secret = flags & 1;
    style.mute = flags & 2;
    style.ends_level = flags & 4;
    return style;
}

static Placement random_thing(Random *random, const Level *level)
{
    static const char *const TYPES[] = {"1", "3004", "Stoker", "teleport_target", "billboard"};
    Placement thing = {.type = TYPES[random_below(random, COUNT_OF(TYPES))]};
    thing.position.x = random_below(random, level->width * FIXED_CELL);
    thing.position.y = random_below(random, level->height * FIXED_CELL);
    thing.angle = angle_from_microdegrees(random_below(random, 360000000));
    thing.z_units = 40 * random_below(random, 3);
    thing.skills = (uint8_t)random_below(random, SKILLS_ALL + 1);
    thing.ambush = random_below(random, 2);
    thing.dormant = random_below(random, 2);
    thing.modes = (PlacedIn)random_below(random, 3);
    thing.tag = random_below(random, 3);
    thing.target = random_below(random, 3);
    return thing;
}

Level *random_level(Random *random, int32_t style_count)
{
    Level *level = level_create("random");
    const char **texts[] = {&level->name,  &level->author,  &level->music,
                            &level->next,  &level->wall,    &level->secret_next,
                            &level->floor, &level->ceiling, &level->billboard};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = random_text(random);
    }
    level->story = random_below(random, 2) ? "One; \"two\".\n\n  Three.\n" : NULL;
    level->ambient = random_colour(random);
    level->fog = random_colour(random);
    level->wall_height_units = WALL_HEIGHT_MIN << random_below(random, 5);
    level->format = 2;
    level->step_units = 4 << random_below(random, 4);
    level->par_seconds = random_below(random, 500);
    level->width = 1 + random_below(random, random_below(random, 4) == 0 ? LEVEL_SIDE_MAX : 6);
    level->height = 1 + random_below(random, 7);

    level->style_count = style_count;
    level->styles = arena_alloc(&level->arena, (size_t)style_count, sizeof(CellStyle));
    for (int32_t i = 1; i < style_count; i++) {
        level->styles[i] = random_style(random, i);
    }
    const int32_t area = level->width * level->height;
    level->cells = arena_alloc(&level->arena, (size_t)area, sizeof(uint16_t));
    for (int32_t cell = 0; cell < area; cell++) {
        const int32_t style = random_below(random, style_count);
        level->cells[cell] = (uint16_t)(random_below(random, 2) ? style : 0);
    }
    uint8_t **layers[] = {&level->floor_steps, &level->ceiling_steps};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        *layers[i] = random_below(random, 2) ? arena_alloc(&level->arena, (size_t)area, 1) : NULL;
        for (int32_t cell = 0; *layers[i] != NULL && cell < area; cell++) {
            const int32_t steps = random_below(random, LAYER_STEPS_MAX + 1);
            (*layers[i])[cell] = (uint8_t)(random_below(random, 2) ? steps + 1 : 0);
        }
    }
    level->thing_count = random_below(random, 20);
    level->things = arena_alloc(&level->arena, (size_t)level->thing_count, sizeof(Placement));
    for (int32_t i = 0; i < level->thing_count; i++) {
        level->things[i] = random_thing(random, level);
    }
    return level;
}

#define assert_same(field) assert_int_equal(a->field, b->field)
#define assert_same_text(field)                                                                    \
    assert_string_equal(a->field ? a->field : "(none)", b->field ? b->field : "(none)")

static void assert_styles_equal(const CellStyle *a, const CellStyle *b)
{
    assert_same(kind);
    assert_same_text(texture);
    assert_same_text(upper);
    for (Face face = FACE_EAST; face < FACE_COUNT; face++) {
        assert_same_text(faces[face]);
    }
    assert_same_text(floor);
    assert_same_text(ceiling);
    assert_same(floor_z.given);
    assert_same(floor_z.units);
    assert_same(ceiling_z.given);
    assert_same(ceiling_z.units);
    assert_same(rail_units);
    assert_same(light);
    assert_same(key);
    assert_same(tag);
    assert_same(target);
    assert_same(trigger);
    assert_same(damage);
    assert_same(secret);
    assert_same(mute);
    assert_same(ends_level);
}

static void assert_things_equal(const Placement *a, const Placement *b)
{
    assert_same_text(type);
    assert_same(position.x);
    assert_same(position.y);
    assert_same(z_units);
    assert_same(angle);
    assert_same(skills);
    assert_same(ambush);
    assert_same(dormant);
    assert_same(modes);
    assert_same(tag);
    assert_same(target);
}

void assert_levels_equal(const Level *a, const Level *b)
{
    assert_non_null(a);
    assert_non_null(b);
    assert_same_text(name);
    assert_same_text(author);
    assert_same_text(music);
    assert_same_text(next);
    assert_same_text(secret_next);
    assert_same_text(story);
    assert_same_text(wall);
    assert_same_text(floor);
    assert_same_text(ceiling);
    assert_same_text(billboard);
    assert_same(ambient);
    assert_same(fog);
    assert_same(wall_height_units);
    assert_same(format);
    assert_same(step_units);
    assert_same(par_seconds);
    assert_same(width);
    assert_same(height);
    assert_same(style_count);
    assert_same(thing_count);
    assert_memory_equal(a->cells, b->cells, (size_t)(a->width * a->height) * sizeof(uint16_t));
    for (int32_t cell = 0; cell < a->width * a->height; cell++) {
        assert_true(openings_equal(level_opening(a, cell % a->width, cell / a->width),
                                   level_opening(b, cell % a->width, cell / a->width)));
    }
    for (int32_t i = 0; i < a->style_count; i++) {
        assert_styles_equal(&a->styles[i], &b->styles[i]);
    }
    for (int32_t i = 0; i < a->thing_count; i++) {
        assert_things_equal(&a->things[i], &b->things[i]);
    }
}
