/* The text files in the player's folder. What is written must read back as the same. */
#include <stdlib.h>
#include <string.h>

#include "profile/best_runs.h"
#include "profile/best_times.h"
#include "profile/locations.h"
#include "profile/medals.h"
#include "profile/settings.h"
#include "targets.h"

static void require_same(Buffer texts[2])
{
    if (strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) != 0) {
        abort();
    }
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

/* The game patches the file that it has read. */
void fuzz_settings(const uint8_t *bytes, size_t size)
{
    Settings before = settings_default();
    Settings again = before;
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    settings_read(&before, "settings.ini", bytes, size, &diagnostics);
    Settings after = before;
    const SettingSpec *spec = setting_spec((Setting)(size % SETTING_COUNT));
    int32_t *value = &after.values[size % SETTING_COUNT];
    *value = *value == spec->min ? spec->max : spec->min;
    settings_patch(&before, &after, bytes, size, &text);
    settings_read(&again, "settings.ini", text.bytes, text.size, &diagnostics);
    if (memcmp(after.values, again.values, sizeof after.values) != 0) {
        abort();
    }
    buffer_free(&text);
    fuzz_finish(&diagnostics);
}

void fuzz_times(const uint8_t *bytes, size_t size)
{
    Buffer texts[2] = {0};
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        BestTimes times = {0};
        best_times_read(&times, "times.txt", i == 0 ? bytes : texts[0].bytes,
                        i == 0 ? size : texts[0].size, &diagnostics);
        best_times_write(&times, &texts[i]);
        best_times_free(&times);
    }
    require_same(texts);
    fuzz_finish(&diagnostics);
}

void fuzz_medals(const uint8_t *bytes, size_t size)
{
    Buffer texts[2] = {0};
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        MedalBook book = {0};
        medal_book_read(&book, "medals.txt", i == 0 ? bytes : texts[0].bytes,
                        i == 0 ? size : texts[0].size, &diagnostics);
        medal_book_write(&book, &texts[i]);
        medal_book_free(&book);
    }
    require_same(texts);
    fuzz_finish(&diagnostics);
}

void fuzz_runs(const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    fuzz_put_file("descent.txt", bytes, size);
    const BestRuns noted = best_runs_note(FUZZ_FOLDER, &(BestRun){900, 2, 3, 1, 7}, &diagnostics);
    const BestRuns again = best_runs_note(FUZZ_FOLDER, NULL, &diagnostics);
    if (noted.count != again.count ||
        memcmp(noted.items, again.items, (size_t)noted.count * sizeof(BestRun)) != 0) {
        abort();
    }
    fuzz_finish(&diagnostics);
}

/* The paths in it are not followed, since they may lead anywhere. */
void fuzz_locations(const uint8_t *bytes, size_t size)
{
    Diagnostics diagnostics = {0};
    Dependency mod = {NEEDS_MOD, "a.zip", "", 0x1234, .path = "/mods/a.zip", .fit = FIT_SAME};
    fuzz_put_file("locations.txt", bytes, size);
    if (!locations_remember(FUZZ_FOLDER, 1, &(Origin){"a.cmap", &mod, 1}, &diagnostics)) {
        abort();
    }
    fuzz_finish(&diagnostics);
}
