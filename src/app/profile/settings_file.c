#include "profile/settings.h"

#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

static const char *const section_names[SECTION_COUNT] = {
    "video", "sound", "controls", "display", "accessibility", "remembered", "keys",
};

static void read_value(Settings *settings, Setting setting, Word value, Diagnostics *faults)
{
    const SettingSpec *spec = setting_spec(setting);
    int32_t *result = &settings->values[setting];
    bool flag = false;
    if (spec->names == NULL) {
        text_to_integer(value.text, value.place, spec->key, spec->min, spec->max, result, faults);
    } else if (spec->max == 1 && text_parse_flag(value.text, &flag)) {
        *result = flag;
    } else {
        int32_t index = text_to_choice(value.text, value.place, spec->key, spec->names,
                                       (size_t)spec->max + 1, faults);
        *result = index >= 0 ? index : *result;
    }
}

static void read_bindings(Bindings *bindings, Control control, TextLine *line, Diagnostics *faults)
{
    Binding slots[BINDING_SLOTS] = {0};
    int32_t keys = 0;
    Word word;
    for (int32_t count = 0; count < BINDING_SLOTS && text_word(line, &word); count++) {
        Binding binding;
        if (!binding_parse(word.text, &binding)) {
            diagnostics_error(faults, word.place, "unknown key or button '%s'", word.text);
            return;
        }
        if (binding_is_for_pad(binding)) {
            slots[SLOT_PAD] = binding;
        } else if (keys < SLOT_PAD) {
            slots[keys++] = binding;
        }
    }
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        bindings_set(bindings, control, slot, slots[slot]);
    }
}

/* The settings and then the controls are numbered as one list of entries. */
enum { ENTRY_COUNT = SETTING_COUNT + CONTROL_COUNT };

static Section entry_section(int32_t entry)
{
    return entry < SETTING_COUNT ? setting_spec((Setting)entry)->section : SECTION_KEYS;
}

static const char *entry_key(int32_t entry)
{
    return entry < SETTING_COUNT ? setting_spec((Setting)entry)->key
                                 : control_key((Control)(entry - SETTING_COUNT));
}

static Section find_section(const char *name)
{
    Section section = 0;
    while (section < SECTION_COUNT && !string_equal_folded(section_names[section], name)) {
        section++;
    }
    return section;
}

/* Takes a heading or a key. ENTRY_COUNT unless the line is an entry that this version knows. */
static int32_t take_entry(TextLine *line, Section *section)
{
    Word word;
    if (text_section(line, &word)) {
        *section = find_section(word.text);
    } else if (text_key(line, &word)) {
        for (int32_t entry = 0; entry < ENTRY_COUNT; entry++) {
            if (entry_section(entry) == *section &&
                string_equal_folded(entry_key(entry), word.text)) {
                return entry;
            }
        }
    }
    return ENTRY_COUNT;
}

void settings_read(Settings *settings, const char *file, const void *bytes, size_t size,
                   Diagnostics *faults)
{
    Text text;
    TextLine line;
    Section section = SECTION_VIDEO;
    text_open(&text, file, bytes, size, faults);
    while (text_next(&text, &line)) {
        const int32_t entry = take_entry(&line, &section);
        if (entry < SETTING_COUNT) {
            read_value(settings, (Setting)entry, text_rest(&line), faults);
        } else if (entry < ENTRY_COUNT) {
            read_bindings(&settings->bindings, (Control)(entry - SETTING_COUNT), &line, faults);
        }
    }
    text_close(&text);
}

static void append_lower(Buffer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        buffer_append_number(out, (uint8_t)string_lower(*text), 1);
    }
}

static void write_help(const SettingSpec *spec, Buffer *out)
{
    if (spec->names == NULL) {
        buffer_format(out, "; %s (%d to %d)\n", spec->help, spec->min, spec->max);
        return;
    }
    buffer_format(out, "; %s (", spec->help);
    for (int32_t i = 0; i <= spec->max; i++) {
        append_lower(out, spec->names[i]);
        buffer_append_text(out, i < spec->max ? ", " : ")\n");
    }
}

static void write_entry(const Settings *settings, int32_t entry, const char *comment, Buffer *out)
{
    buffer_format(out, "%s = ", entry_key(entry));
    for (size_t slot = 0; entry >= SETTING_COUNT && slot < BINDING_SLOTS; slot++) {
        char spelling[BINDING_TEXT_SIZE];
        binding_spell(settings->bindings.slots[entry - SETTING_COUNT][slot], spelling);
        buffer_append_text(out, slot > 0 ? " " : "");
        text_append_word(out, spelling);
    }
    if (entry < SETTING_COUNT && setting_spec((Setting)entry)->names != NULL) {
        append_lower(out, setting_spec((Setting)entry)->names[settings->values[entry]]);
    } else if (entry < SETTING_COUNT) {
        buffer_format(out, "%d", settings->values[entry]);
    }
    buffer_format(out, "%s%s\n", comment[0] != '\0' ? " " : "", comment);
}

void settings_write(const Settings *settings, Buffer *out)
{
    buffer_append_text(out, "; Cinderhold's settings. They are read when the game starts.\n");
    for (Section section = 0; section < SECTION_COUNT; section++) {
        buffer_format(out, "\n[%s]\n", section_names[section]);
        if (section == SECTION_KEYS) {
            buffer_append_text(out,
                               "; Two keys or mouse buttons, then a gamepad's button or stick.\n"
                               "; A key is named for its place on a US keyboard.\n");
        }
        for (int32_t entry = 0; entry < ENTRY_COUNT; entry++) {
            if (entry_section(entry) == section && entry < SETTING_COUNT) {
                write_help(setting_spec((Setting)entry), out);
            }
            if (entry_section(entry) == section) {
                write_entry(settings, entry, "", out);
            }
        }
    }
}

static bool has_changed(const Settings *before, const Settings *after, int32_t entry)
{
    if (entry < SETTING_COUNT) {
        return before->values[entry] != after->values[entry];
    }
    const int32_t control = entry - SETTING_COUNT;
    return entry < ENTRY_COUNT &&
           memcmp(before->bindings.slots[control], after->bindings.slots[control],
                  sizeof after->bindings.slots[control]) != 0;
}

void settings_patch(const Settings *before, const Settings *after, const void *bytes, size_t size,
                    Buffer *out)
{
    Diagnostics unheard = {0};
    Text text;
    TextLine line;
    Word word;
    Section section = SECTION_VIDEO;
    bool is_written[ENTRY_COUNT] = {0};
    text_open(&text, "", bytes, size, &unheard);
    while (text_next_raw(&text, &line)) {
        const char *whole = line.at;
        const int32_t entry = text_at_end(&line) ? ENTRY_COUNT : take_entry(&line, &section);
        if (has_changed(before, after, entry)) {
            while (text_word(&line, &word)) {
            }
            write_entry(after, entry, line.at, out);
            is_written[entry] = true;
        } else {
            buffer_format(out, "%s\n", whole);
        }
    }
    for (int32_t entry = 0; entry < ENTRY_COUNT; entry++) {
        if (has_changed(before, after, entry) && !is_written[entry]) {
            if (section != entry_section(entry)) {
                section = entry_section(entry);
                buffer_format(out, "\n[%s]\n", section_names[section]);
            }
            write_entry(after, entry, "", out);
        }
    }
    text_close(&text);
    diagnostics_free(&unheard);
}
