#include "config/value.h"

#include "base/error.h"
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
    return setting->read(reading, text, value, error);
}
