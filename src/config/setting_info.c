/* The settings table, as the public header shows it. */
#include "config/setting.h"
#include "config/setting_table.h"
#include "config/spelling.h"
#include "config/value_word.h"

#include <mazebook/mazebook.h>

bool mazebook_setting_info(unsigned index, MazebookSettingInfo *info)
{
    const Setting *setting = setting_at(index);
    if (setting == NULL) {
        return false;
    }
    const char *initial = setting->initial ? setting->initial : "none";
    *info = (MazebookSettingInfo){
        .name = setting->choice.name,
        .description = setting->choice.description,
        .values = setting_describe_values(setting),
        .fallback = setting->fallback ? setting->fallback : initial,
        .takes = setting->read == value_read_yes_or_no ? MAZEBOOK_TAKES_YES_OR_NO
                 : setting->form == FORM_PATH          ? MAZEBOOK_TAKES_PATH
                                                       : MAZEBOOK_TAKES_VALUE,
        .is_for_chapters = setting->is_for_chapters,
    };
    return true;
}

int mazebook_setting_find(const char *name)
{
    return spelling_find(name, setting_choice);
}

char **mazebook_setting_keywords(unsigned index)
{
    const Setting *setting = setting_at(index);
    g_autoptr(GPtrArray) keywords = setting ? setting_list_keywords(setting) : g_ptr_array_new();
    g_ptr_array_add(keywords, NULL);
    return g_strdupv((char **)keywords->pdata);
}

char *mazebook_suggest(const char *typed, const char *const *names)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    for (; *names != NULL; names++) {
        g_ptr_array_add(list, (char *)*names);
    }
    g_autofree char *normal = spelling_normalize(typed);
    return suggest_name(normal, list);
}
