/* What can be done with any row of the settings table. */
#include "config/setting.h"

#include <string.h>

GPtrArray *setting_list_keywords(const Setting *setting)
{
    GPtrArray *keywords = setting->choices ? choice_names(setting->choices) : g_ptr_array_new();
    for (size_t i = 0; setting->words != NULL && setting->words[i] != NULL; i++) {
        g_ptr_array_add(keywords, (char *)setting->words[i]);
    }
    if (setting->off != NULL) {
        g_ptr_array_add(keywords, (char *)setting->off);
    }
    return keywords;
}

const char *setting_describe_values(const Setting *setting)
{
    if (setting->values != NULL && !g_str_has_suffix(setting->values, " ")) {
        return setting->values;
    }
    g_autoptr(GPtrArray) keywords = setting_list_keywords(setting);
    g_autoptr(GString) text = g_string_new(setting->values);
    for (unsigned i = 0; i < keywords->len; i++) {
        g_string_append(text, i == 0 ? "" : i + 1 < keywords->len ? ", " : " or ");
        g_string_append(text, keywords->pdata[i]);
    }
    return g_intern_string(text->str);
}

Origin setting_origin(const Setting *setting, const Settings *settings)
{
    Origin origin;
    memcpy(&origin, (const char *)settings + setting->origin_offset, sizeof origin);
    return origin;
}

bool setting_is_off(const Setting *setting, const Settings *settings)
{
    static const char zeros[sizeof(Value)];
    return memcmp((const char *)settings + setting->value_offset, zeros, setting->value_size) == 0;
}

void setting_store(const Setting *setting, const void *value, Origin origin, Settings *settings)
{
    memcpy((char *)settings + setting->origin_offset, &origin, sizeof origin);
    memcpy((char *)settings + setting->value_offset, value, setting->value_size);
}
