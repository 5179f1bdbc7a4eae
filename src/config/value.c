#include "config/value.h"

#include "base/error.h"
#include "config/ini.h"
#include "config/spelling.h"

#include <string.h>

void *value_keep(const Reading *reading, void *memory)
{
    g_ptr_array_add(reading->arena, memory);
    return memory;
}

bool value_refuse(const Reading *reading, const char *text, GError **error)
{
    const char *name = reading->setting->choice.name;
    const char *values = setting_describe_values(reading->setting);
    if (*text == '\0') {
        return refuse(error, "%s has no value; give it %s", name, values);
    }
    g_autofree char *excerpt = excerpt_of(text);
    bool may_be_comment = strstr(text, " #") != NULL || strchr(text, ';') != NULL;
    return refuse(error, "%s cannot be \"%s\"; give it %s%s", name, excerpt, values,
                  may_be_comment ? " (a comment's # or ; needs a space on both sides)" : "");
}

static bool is_list_of_values(const Reading *reading, const char *text)
{
    g_auto(GStrv) items = ini_split_list(text);
    /* A comma among digits is a decimal mark or parts thousands. */
    bool is_list = g_strv_length(items) > 1 && !g_regex_match_simple("\\d,\\d", text, 0, 0);
    for (char **item = items; is_list && *item != NULL; item++) {
        Value value = {0};
        g_autofree char *twice =
            g_strconcat(*item, ", ", *item, NULL); /* Would pass where lists do. */
        is_list = reading->setting->read(reading, *item, &value, NULL) &&
                  !reading->setting->read(reading, twice, &value, NULL);
    }
    return is_list;
}

bool value_read(const Reading *reading, const char *text, Value *value, GError **error)
{
    const Setting *setting = reading->setting;
    memset(value, 0, sizeof *value);
    if (setting->off != NULL && spelling_matches(text, setting->off)) {
        return true;
    }
    if (*text == '\0' && setting->form == FORM_VALUE) {
        return value_refuse(reading, text, error);
    }
    g_autoptr(GError) failure = NULL;
    if (setting->read(reading, text, value, &failure)) {
        return true;
    }
    if (is_list_of_values(reading, text)) {
        return refuse(error, "%s takes one value, not a list; give it %s", setting->choice.name,
                      setting_describe_values(setting));
    }
    return faults_report(&failure, error);
}
