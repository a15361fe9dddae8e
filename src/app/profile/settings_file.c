#include "profile/settings.h"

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

/* False when the line is not one of ours. */
static bool read_line(Settings *settings, Section section, TextLine *line, Diagnostics *faults)
{
    Word key;
    if (!text_key(line, &key)) {
        return false;
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingSpec *spec = setting_spec(setting);
        if (spec->section == section && string_equal_folded(spec->key, key.text)) {
            read_value(settings, setting, text_rest(line), faults);
            return true;
        }
    }
    for (Control control = 0; section == SECTION_KEYS && control < CONTROL_COUNT; control++) {
        if (string_equal_folded(control_key(control), key.text)) {
            read_bindings(&settings->bindings, control, line, faults);
            return true;
        }
    }
    return false;
}

static Section find_section(const char *name)
{
    Section section = 0;
    while (section < SECTION_COUNT && !string_equal_folded(section_names[section], name)) {
        section++;
    }
    return section;
}

void settings_read(Settings *settings, const char *file, const void *bytes, size_t size,
                   Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    Text text;
    TextLine line;
    Section section = SECTION_VIDEO;
    bool opened = text_open(&text, file, bytes, size, &faults);
    while (opened && text_next(&text, &line)) {
        const char *whole = line.at;
        Word heading;
        bool is_heading = text_section(&line, &heading);
        if (is_heading) {
            section = find_section(heading.text);
        }
        if (section == SECTION_COUNT ||
            (!is_heading && !read_line(settings, section, &line, &faults))) {
            buffer_format(&settings->unknown[section], "%s%s\n", is_heading ? "\n" : "", whole);
        }
    }
    text_close(&text);
    for (size_t i = 0; i < faults.count; i++) {
        diagnostics_warning(diagnostics, faults.items[i].place, "%s", faults.items[i].message);
        if (faults.items[i].hint != NULL) {
            diagnostics_hint(diagnostics, "%s", faults.items[i].hint);
        }
    }
    diagnostics_free(&faults);
}

static void append_lower(Buffer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        buffer_append_number(out, (uint8_t)string_lower(*text), 1);
    }
}

static void write_setting(const Settings *settings, Setting setting, Buffer *out)
{
    const SettingSpec *spec = setting_spec(setting);
    int32_t value = settings->values[setting];
    if (spec->names == NULL) {
        buffer_format(out, "; %s (%d to %d)\n%s = %d\n", spec->help, spec->min, spec->max,
                      spec->key, value);
        return;
    }
    buffer_format(out, "; %s (", spec->help);
    for (int32_t i = 0; i <= spec->max; i++) {
        append_lower(out, spec->names[i]);
        buffer_append_text(out, i < spec->max ? ", " : ")\n");
    }
    buffer_format(out, "%s = ", spec->key);
    append_lower(out, spec->names[value]);
    buffer_append_text(out, "\n");
}

static void write_bindings(const Bindings *bindings, Buffer *out)
{
    buffer_append_text(out, "; Two keys or mouse buttons, then a gamepad's button or stick.\n"
                            "; A key is named for its place on a US keyboard.\n");
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        buffer_format(out, "%s =", control_key(control));
        for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
            char spelling[BINDING_TEXT_SIZE];
            binding_spell(bindings->slots[control][slot], spelling);
            buffer_append_text(out, " ");
            text_append_word(out, spelling);
        }
        buffer_append_text(out, "\n");
    }
}

void settings_write(const Settings *settings, Buffer *out)
{
    buffer_append_text(out, "; Cinderhold's settings. Edit them while the game is closed.\n");
    for (Section section = 0; section <= SECTION_COUNT; section++) {
        if (section < SECTION_COUNT) {
            buffer_format(out, "\n[%s]\n", section_names[section]);
        }
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            if (setting_spec(setting)->section == section) {
                write_setting(settings, setting, out);
            }
        }
        if (section == SECTION_KEYS) {
            write_bindings(&settings->bindings, out);
        }
        buffer_append(out, settings->unknown[section].bytes, settings->unknown[section].size);
    }
}
