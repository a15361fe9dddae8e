#include "support/levels.h"

#include "cinderhold/formats/level_fields.h"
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

static Tag random_tag(Random *random, Level *level)
{
    static const char *const NAMES[] = {"0", "1", "2", "65535", "start", "gate", "sump_2"};
    Diagnostics faults = {0};
    Tag tag = 0;
    assert_true(field_read_tag(NAMES[random_below(random, COUNT_OF(NAMES))], (Place){0}, level,
                               &tag, &faults));
    return tag;
}

static void add_machine(Random *random, CellStyle *style)
{
    style->health = 50 * random_below(random, 2);
    style->message = random_text(random);
    Optional *angles[] = {&style->push, &style->turn};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        if (random_below(random, 2)) {
            *angles[i] = (Optional){true, 22500000 * random_below(random, 16)};
        }
    }
    style->launch = random_below(random, 20) * FIXED_UNIT;
    style->speed = random_below(random, 9) * FIXED_UNIT / 4;
    if (random_below(random, 2)) {
        style->wait = (Optional){true, 35 * random_below(random, 3)};
    }
}

static TriggerAction random_action(Random *random, Level *level)
{
    TriggerAction action = {(Verb)random_below(random, VERB_COUNT)};
    while (action.verb <= VERB_SEND && action.tag == 0) {
        action.tag = random_tag(random, level);
    }
    while (action.verb >= VERB_SAY && action.verb <= VERB_MUSIC && action.text == NULL) {
        action.text = random_text(random);
    }
    if (action.verb == VERB_FLOOR || action.verb == VERB_CEILING) {
        action.number = random_spread(random, HEIGHT_UNITS_MAX);
        action.speed = (1 + random_below(random, 9)) * FIXED_UNIT / 2;
        action.crush = random_below(random, 3);
    } else if (action.verb == VERB_LIGHT) {
        action.number = COLOUR_SET | random_below(random, 1 << 24);
    } else if (action.verb == VERB_BECOME && level->style_count > 1) {
        action.number = 1 + random_below(random, level->style_count - 1);
    } else if (action.verb == VERB_BECOME) {
        action.verb = VERB_OPEN;
    } else if (action.verb >= VERB_SHAKE) {
        action.number = random_below(random, 2);
    }
    return action;
}

static void add_triggers(Random *random, Level *level)
{
    enum { ACTIONS = 4 };
    level->trigger_count = random_below(random, 6);
    level->action_count = ACTIONS * level->trigger_count;
    level->triggers = arena_alloc(&level->arena, (size_t)level->trigger_count, sizeof(Trigger));
    level->actions = arena_alloc(&level->arena, (size_t)level->action_count, sizeof(TriggerAction));
    for (int32_t i = 0; i < level->trigger_count; i++) {
        Trigger *trigger = &level->triggers[i];
        *trigger = (Trigger){random_below(random, 2), .first_action = ACTIONS * i, ACTIONS};
        for (int32_t count = 1 + random_below(random, 2); trigger->signal_count < count;) {
            trigger->signals[trigger->signal_count] = random_tag(random, level);
            trigger->signal_count += trigger->signals[trigger->signal_count] != 0;
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        level->actions[i] = random_action(random, level);
    }
}

static CellStyle random_style(Random *random, Level *level, int32_t index)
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
    add_machine(random, &style);
    style.tag = random_tag(random, level);
    style.target = random_below(random, LEVEL_TAG_MAX + 1);
    style.trigger = random_tag(random, level);
    const int32_t flags = random_roll(random);
    style.secret = flags & 1;
    style.mute = flags & 2;
    style.ends_level = flags & 4;
    return style;
}

static Placement random_thing(Random *random, Level *level)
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
    thing.hidden = random_below(random, 2);
    thing.patrol = random_below(random, 2);
    thing.tag = random_tag(random, level);
    thing.target = random_tag(random, level);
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
        level->styles[i] = random_style(random, level, i);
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
    add_triggers(random, level);
    return level;
}

#define assert_same(field) assert_int_equal(a->field, b->field)
#define assert_same_text(field)                                                                    \
    assert_string_equal(a->field ? a->field : "(none)", b->field ? b->field : "(none)")

/* Names are numbered in the order in which a file has them. */
#define assert_same_tag(field)                                                                     \
    assert_string_equal(level_spell_tag(levels[0], a->field).text,                                 \
                        level_spell_tag(levels[1], b->field).text)

static void assert_styles_equal(const Level *const *levels, const CellStyle *a, const CellStyle *b)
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
    assert_same_tag(tag);
    assert_same_tag(target);
    assert_same_tag(trigger);
    assert_same(health);
    assert_same_text(message);
    assert_same(push.given);
    assert_same(push.value);
    assert_same(turn.given);
    assert_same(turn.value);
    assert_same(wait.given);
    assert_same(wait.value);
    assert_same(launch);
    assert_same(speed);
    assert_same(damage);
    assert_same(secret);
    assert_same(mute);
    assert_same(ends_level);
}

static void assert_things_equal(const Level *const *levels, const Placement *a, const Placement *b)
{
    assert_same_text(type);
    assert_same(position.x);
    assert_same(position.y);
    assert_same(z_units);
    assert_same(angle);
    assert_same(skills);
    assert_same(ambush);
    assert_same(dormant);
    assert_same(hidden);
    assert_same(patrol);
    assert_same(modes);
    assert_same_tag(tag);
    assert_same_tag(target);
}

static void assert_triggers_equal(const Level *const *levels, const Trigger *a, const Trigger *b)
{
    assert_same(repeats);
    assert_same(first_action);
    assert_same(action_count);
    assert_same(signal_count);
    for (int32_t i = 0; i < a->signal_count; i++) {
        assert_same_tag(signals[i]);
    }
}

static void assert_actions_equal(const Level *const *levels, const TriggerAction *a,
                                 const TriggerAction *b)
{
    assert_same(verb);
    assert_same_tag(tag);
    assert_same(number);
    assert_same(speed);
    assert_same(crush);
    if (a->verb != VERB_BECOME) {
        assert_same_text(text);
    }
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
    const Level *const levels[] = {a, b};
    assert_same(trigger_count);
    assert_same(action_count);
    for (int32_t i = 0; i < a->trigger_count; i++) {
        assert_triggers_equal(levels, &a->triggers[i], &b->triggers[i]);
    }
    for (int32_t i = 0; i < a->action_count; i++) {
        assert_actions_equal(levels, &a->actions[i], &b->actions[i]);
    }
    for (int32_t i = 0; i < a->style_count; i++) {
        assert_styles_equal(levels, &a->styles[i], &b->styles[i]);
    }
    for (int32_t i = 0; i < a->thing_count; i++) {
        assert_things_equal(levels, &a->things[i], &b->things[i]);
    }
}
