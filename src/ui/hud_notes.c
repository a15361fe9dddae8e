/* Turns the events of a tic into what one player should be told. */
#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/paint.h"

enum {
    MESSAGE_TICS = 4 * TICS_PER_SECOND,
    NOTICE_TICS = 5 * TICS_PER_SECOND / 2,
    CAPTION_TICS = 5 * TICS_PER_SECOND / 2,
    OBJECTIVE_TICS = 6 * TICS_PER_SECOND,
    TICS_TO_READ_A_LETTER = 2,
    MARK_TICS = 40,
    HIT_TICS = 6,
    KILL_TICS = 10,
    ARSENAL_TICS = 50,
    BOSS_TICS = 6 * TICS_PER_SECOND,
    CAPTION_RANGE = 1100 * FIXED_UNIT,
};

typedef struct {
    const char *name;
    Pixel colour;
} Livery;

static const Livery *livery_of(const World *world, int32_t player)
{
    static const Livery wheel[] = {
        {"Green", 0xFF6FDC55U},  {"Teal", 0xFF4FD8D8U}, {"Blue", 0xFF6E96FFU},
        {"Violet", 0xFFDB78F0U}, {"Red", 0xFFFF6250U},  {"Gold", 0xFFF2D448U},
    };
    int32_t turn = world->tables->actors[world->tables->players[player]].hue_degrees % 360;
    return &wheel[(turn + 360 + 30) / 60 % 6];
}

Pixel player_colour(const World *world, int32_t player)
{
    return livery_of(world, player)->colour;
}

const char *player_name(const World *world, int32_t player)
{
    return livery_of(world, player)->name;
}

/* Makes room at the end of a list that is kept oldest first. A note with the same words moves there
 * rather than showing twice. */
static HudNote *add_note(HudNote *notes, size_t count, const char *text, int32_t tics)
{
    size_t leaving = 0;
    for (size_t i = 0; i < count; i++) {
        if (text[0] != '\0' && strcmp(notes[i].text, text) == 0) {
            leaving = i;
        }
    }
    memmove(&notes[leaving], &notes[leaving + 1], (count - leaving - 1) * sizeof *notes);
    HudNote *note = &notes[count - 1];
    *note = (HudNote){.colour = INK_TEXT};
    if (snprintf(note->text, sizeof note->text, "%s", text) >= HUD_TEXT_SIZE) {
        memcpy(note->text + utf8_valid_size(note->text, HUD_TEXT_SIZE - sizeof "..."), "...",
               sizeof "...");
    }
    const int32_t letters = (int32_t)utf8_count(note->text, strlen(note->text));
    note->tics_left = int_max(tics, letters * TICS_TO_READ_A_LETTER);
    return note;
}

void hud_message(Hud *hud, const char *format, ...)
{
    char text[HUD_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_note(hud->messages, HUD_MESSAGES, text, MESSAGE_TICS);
}

void hud_banner(Hud *hud, const char *text)
{
    add_note(&hud->banner, 1, text, MESSAGE_TICS);
}

static void give_notice(Hud *hud, const char *text, Pixel colour, KeyColour key)
{
    add_note(&hud->notice, 1, text, NOTICE_TICS)->colour = colour;
    hud->wanted_key = key;
}

static void note_lock(Hud *hud, KeyColour key)
{
    char text[HUD_TEXT_SIZE] = "This door is opened from somewhere else";
    if (key != KEY_NONE) {
        snprintf(text, sizeof text, "You need the %s key", key_colour_name(key));
    }
    give_notice(hud, text, INK_TEXT, key);
}

static void note_pickup(Hud *hud, const World *world, const Event *event, int32_t player)
{
    const ActorDef *actor = &world->tables->actors[event->actor];
    const char *title = actor->title != NULL ? actor->title : actor->name;
    bool matters = actor->gift.key != KEY_NONE || actor->gift.weapon != NONE ||
                   actor->gift.power != POWER_NONE;
    if (event->player == player) {
        add_note(hud->messages, HUD_MESSAGES, title, MESSAGE_TICS)->colour =
            matters ? INK_EMBER : INK_TEXT;
    } else if (actor->gift.key != KEY_NONE) {
        hud_message(hud, "%s found: %s", player_name(world, event->player), title);
    }
}

static void note_damage(Hud *hud, const World *world, const Thing *body, const Event *event)
{
    if (event->id == body->id) {
        HudNote *mark = add_note(hud->marks, HUD_MARKS, "", MARK_TICS);
        mark->origin = event->origin;
        mark->pointed = !vec2_shorter_than(vec2_sub(event->origin, event->position), FIXED_UNIT);
    } else if (event->source == body->id) {
        hud->hit_tics = HIT_TICS;
        hud->kill_tics = event->health <= 0 ? KILL_TICS : hud->kill_tics;
        if (world->tables->actors[event->actor].flags & ACTOR_LOUD) {
            hud->boss = event->id;
            hud->boss_tics = BOSS_TICS;
        }
    }
}

static void note_death(Hud *hud, const World *world, const Event *event, int32_t player)
{
    const Thing *victim = world_find_thing(world, event->id);
    const Thing *killer = world_find_thing(world, event->source);
    if (world->setup.player_count == 1 || victim == NULL || victim->player == NONE) {
        return;
    }
    const char *name = player_name(world, victim->player);
    bool is_own = victim->player == player;
    if (killer == NULL || killer == victim || killer->player == NONE) {
        hud_message(hud, "%s died", is_own ? "You" : name);
        return;
    }
    bool scored = killer->player == player;
    hud_message(hud, "%s killed %s", scored ? "You" : player_name(world, killer->player),
                is_own ? "you" : name);
    hud->messages[HUD_MESSAGES - 1].colour = scored || is_own ? INK_EMBER : INK_TEXT;
}

static void note_sound(Hud *hud, const World *world, const Thing *body, const Event *event)
{
    char text[HUD_TEXT_SIZE];
    Vec2 offset = vec2_sub(event->position, body->position);
    const bool of_map = event->kind == EVENT_MAP_SOUND;
    const char *name = of_map ? event->text : world->tables->sounds[event->sound];
    bool heard = of_map || event->amount == 1 || vec2_shorter_than(offset, CAPTION_RANGE);
    if (heard && event->id != body->id && caption_for_sound(name, text)) {
        HudNote *caption = add_note(hud->captions, HUD_CAPTIONS, text, CAPTION_TICS);
        caption->origin = event->position;
        caption->pointed = !of_map && !vec2_shorter_than(offset, body->radius);
    }
}

static void take_event(Hud *hud, const World *world, int32_t player, const Event *event)
{
    const Thing *body = world_body(world, player);
    if (event->kind == EVENT_PICKUP) {
        note_pickup(hud, world, event, player);
    } else if (event->kind == EVENT_DAMAGE) {
        note_damage(hud, world, body, event);
    } else if (event->kind == EVENT_DEATH) {
        note_death(hud, world, event, player);
    } else if (event->kind == EVENT_SOUND || event->kind == EVENT_MAP_SOUND) {
        note_sound(hud, world, body, event);
    } else if (event->kind == EVENT_MESSAGE && event->text[0] != '\0' &&
               (event->player == NONE || event->player == player)) {
        add_note(hud->lines, HUD_LINES, event->text, MESSAGE_TICS);
    } else if (event->kind == EVENT_OBJECTIVE) {
        add_note(&hud->objective, 1, event->text, event->text[0] != '\0' ? OBJECTIVE_TICS : 0);
    } else if (event->kind == EVENT_LOCKED && event->player == player) {
        note_lock(hud, (KeyColour)event->amount);
    } else if (event->kind == EVENT_SECRET && event->player == player) {
        give_notice(hud, "You found a secret", INK_GOOD, KEY_NONE);
    }
}

static void count_down(int32_t *tics)
{
    *tics = int_max(*tics - 1, 0);
}

static void age_notes(HudNote *notes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        count_down(&notes[i].tics_left);
    }
}

void hud_tic(Hud *hud, const World *world, int32_t player)
{
    age_notes(hud->messages, HUD_MESSAGES);
    age_notes(hud->captions, HUD_CAPTIONS);
    age_notes(hud->marks, HUD_MARKS);
    age_notes(hud->lines, HUD_LINES);
    age_notes(&hud->objective, hud->banner.tics_left == 0); /* which it would lie under */
    age_notes(&hud->notice, 1);
    age_notes(&hud->banner, 1);
    count_down(&hud->hit_tics);
    count_down(&hud->kill_tics);
    count_down(&hud->arsenal_tics);
    count_down(&hud->boss_tics);
    if (world->players[player].next_weapon != NONE) {
        hud->arsenal_tics = ARSENAL_TICS;
    }
    for (size_t i = 0; i < world->event_count; i++) {
        take_event(hud, world, player, &world->events[i]);
    }
}
