#include "packs/episode_reader.h"

#include <string.h>

#include "cinderhold/base/letters.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/render/image.h"

enum { QUOTED_LINE_MAX = 1024 };

bool episode_begin(EpisodeReader *reader, Word heading)
{
    Pack *pack = reader->pack;
    if (heading.value == NULL) {
        diagnostics_error(reader->diagnostics, heading.place, "this episode needs a name");
        diagnostics_hint(reader->diagnostics, "write it as [episode first]");
        return false;
    }
    for (size_t i = 0; i < pack->episode_count; i++) {
        if (string_equal_folded(reader->ids[i], heading.value)) {
            diagnostics_error(reader->diagnostics, heading.value_place,
                              "there is already an episode '%s'", heading.value);
            return false;
        }
    }
    if (pack->episode_count == EPISODES_MAX) {
        diagnostics_error(reader->diagnostics, heading.place, "the limit is %d episodes",
                          EPISODES_MAX);
        return false;
    }
    if (pack->episodes == NULL) {
        pack->episodes = arena_alloc(&pack->arena, EPISODES_MAX, sizeof(Episode));
    }
    reader->heading = heading.place;
    reader->episode = &pack->episodes[pack->episode_count];
    reader->episode->name = arena_string(&pack->arena, heading.value);
    reader->ids[pack->episode_count++] = reader->episode->name;
    return true;
}

static Mention keep(Arena *arena, Word word)
{
    Place place = word.place;
    const bool quotes = place.text != NULL && strlen(place.text) <= QUOTED_LINE_MAX;
    place.text = quotes ? arena_string(arena, place.text) : NULL;
    return (Mention){word.text[0] != '\0' ? arena_string(arena, word.text) : NULL, place};
}

/* People also write the file's path. */
static Mention keep_picture(Arena *arena, Word word)
{
    Mention picture = keep(arena, word);
    if (picture.name != NULL && file_type(picture.name) == FILE_TYPE_PICTURE) {
        picture.name = path_stem(arena, path_join(arena, ".", picture.name));
    }
    return picture;
}

static Word take_prose(EpisodeReader *reader, TextLine *line)
{
    const Word prose = text_prose(line);
    const char *at = prose.text;
    while (font_place(at) >= 0) {
        utf8_skip(&at);
    }
    if (*at != '\0') {
        const char *letter = at;
        diagnostics_warning(reader->diagnostics, prose.place, "the font lacks the letter %.*s",
                            (int)utf8_skip(&at), letter);
        diagnostics_hint(reader->diagnostics,
                         "it shows as a box; the font has Latin, Greek and Cyrillic");
    }
    return prose;
}

static void add_line(EpisodeReader *reader, Buffer *text, Word line)
{
    const bool was_within = text->size <= EPISODE_TEXT_MAX;
    if (was_within) {
        buffer_format(text, "%s%s", text->size > 0 ? "\n" : "", line.text);
    }
    if (was_within && text->size > EPISODE_TEXT_MAX) {
        diagnostics_error(reader->diagnostics, line.place,
                          "with this line, the text passes the limit of %d KiB",
                          EPISODE_TEXT_MAX >> 10);
    }
}

static void read_stop(EpisodeReader *reader, TextLine *line, Place place)
{
    Arena *arena = &reader->pack->arena;
    Episode *episode = reader->episode;
    Diagnostics *faults = reader->diagnostics;
    Word words[3];
    Stop stop = {0};
    if (!text_word(line, &words[0]) || words[0].text[0] == '\0' || !text_word(line, &words[1]) ||
        !text_word(line, &words[2])) {
        diagnostics_error(faults, place, "a stop needs a map, an x and a y");
        diagnostics_hint(faults, "as in: stop = gate.cmap 420 300 The ground floor");
    } else if (episode->stop_count == STOPS_MAX) {
        diagnostics_error(faults, place, "the limit is %d stops", STOPS_MAX);
    } else if (episode_stop(episode, words[0].text) != NULL) {
        diagnostics_error(faults, words[0].place, "'%s' has a stop already", words[0].text);
    } else if (text_to_integer(words[1].text, words[1].place, "x", 0, IMAGE_SIDE_MAX, &stop.x,
                               faults) &&
               text_to_integer(words[2].text, words[2].place, "y", 0, IMAGE_SIDE_MAX, &stop.y,
                               faults)) {
        if (episode->stops == NULL) {
            episode->stops = arena_alloc(arena, STOPS_MAX, sizeof stop);
        }
        stop.map = keep(arena, words[0]);
        stop.caption = keep(arena, take_prose(reader, line)).name;
        episode->stops[episode->stop_count++] = stop;
    }
}

void episode_read_key(EpisodeReader *reader, TextLine *line, Word key)
{
    enum { NAME, ABOUT, MAP, INTRO, ENDING, INTRO_PICTURE, CHART, ENDING_PICTURE, STOP };
    static const char *const KEYS[] = {"name",  "about",          "map",
                                       "intro", "ending",         "intro_picture",
                                       "chart", "ending_picture", "stop"};
    Arena *arena = &reader->pack->arena;
    Episode *episode = reader->episode;
    const int32_t index =
        text_to_choice(key.text, key.place, "key", KEYS, COUNT_OF(KEYS), reader->diagnostics);
    if (index == NAME) {
        const char *name = keep(arena, take_prose(reader, line)).name;
        episode->name = name != NULL ? name : episode->name;
    } else if (index == ABOUT) {
        episode->about = keep(arena, take_prose(reader, line)).name;
    } else if (index == MAP && episode->map.name != NULL) {
        diagnostics_error(reader->diagnostics, key.place, "this episode has its first map already");
        diagnostics_hint(reader->diagnostics, "each map names the one after it with 'next'");
    } else if (index == MAP) {
        episode->map = keep(arena, text_rest(line));
    } else if (index == INTRO || index == ENDING) {
        add_line(reader, index == INTRO ? &reader->intro : &reader->ending,
                 take_prose(reader, line));
    } else if (index == STOP) {
        read_stop(reader, line, key.place);
    } else if (index >= INTRO_PICTURE) {
        Mention *pictures[] = {&episode->intro_picture, &episode->chart, &episode->ending_picture};
        *pictures[index - INTRO_PICTURE] = keep_picture(arena, text_rest(line));
    }
}

static const char *take_text(Arena *arena, Buffer *text)
{
    const char *kept = text->size > 0 ? arena_string(arena, buffer_text(text)) : NULL;
    buffer_free(text);
    return kept;
}

void episode_end(EpisodeReader *reader)
{
    Episode *episode = reader->episode;
    Arena *arena = &reader->pack->arena;
    if (episode == NULL) {
        return;
    }
    episode->intro = take_text(arena, &reader->intro);
    episode->ending = take_text(arena, &reader->ending);
    if (episode->map.name == NULL) {
        diagnostics_error(reader->diagnostics, reader->heading, "this episode has no 'map'");
        diagnostics_hint(reader->diagnostics, "name its first level, as in: map = maps/gate.cmap");
    } else {
        episode->path =
            path_join(arena, path_folder(arena, reader->heading.file), episode->map.name);
    }
    if (episode->stop_count > 0 && episode->chart.name == NULL) {
        diagnostics_warning(reader->diagnostics, episode->stops[0].map.place,
                            "stops have no effect in an episode without a 'chart'");
    }
    reader->episode = NULL;
}

const Stop *episode_stop(const Episode *episode, const char *map)
{
    for (size_t i = 0; i < episode->stop_count; i++) {
        if (string_equal_folded(path_name(episode->stops[i].map.name), path_name(map))) {
            return &episode->stops[i];
        }
    }
    return NULL;
}
