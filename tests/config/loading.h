#pragma once

#include "support/test.h"

#include "config/config.h"
#include "config/config_loader.h"

#include <string.h>

#define assert_near(found, expected) assert_float_equal((found), (expected), 0.001)

/* text, unless it is NULL, becomes kids.ini. flags is NULL, or like "count=3|booklet". */
static inline Config *try_to_load(const char *text, const char *flags, GError **error)
{
    g_auto(GStrv) pairs = g_strsplit(flags ? flags : "", "|", -1);
    g_autofree MazebookSetting *settings = g_new0(MazebookSetting, g_strv_length(pairs));
    for (size_t i = 0; pairs[i] != NULL; i++) {
        char *value = pairs[i];
        settings[i].name = strsep(&value, "=");
        settings[i].value = value;
    }
    if (text != NULL) {
        write_file("kids.ini", text);
    }
    MazebookRequest request = {.config = text ? "kids.ini" : NULL,
                               .settings = settings,
                               .setting_count = g_strv_length(pairs)};
    return config_load((ConfigSource){.request = &request}, error);
}

static inline Config *load(const char *text, const char *flags)
{
    g_autoptr(GError) error = NULL;
    Config *config = try_to_load(text, flags, &error);
    assert_no_error(error);
    return config;
}

static inline void assert_loads(const char *text, const char *flags)
{
    config_free(load(text, flags));
}

/* With exactly one fault. */
static inline void assert_refused(const char *text, const char *flags, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) config = try_to_load(text, flags, &error);
    const char *message = error ? error->message : "no fault";
    if (config != NULL || strstr(message, part) == NULL || strchr(message, '\n') != NULL) {
        fail_msg("%s %s\ngives %s\nand not %s", text ? text : "", flags ? flags : "", message,
                 part);
    }
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
}
