#include "cli/flag.h"

static Flag flag_from_option(OptionId id)
{
    const Option *option = option_get(id);
    FlagTakes takes = option->value_name == NULL ? FLAG_TAKES_NOTHING : FLAG_TAKES_VALUE;
    return (Flag){.name = option->name,
                  .description = option->description,
                  .value_name = option->value_name,
                  .kind = FLAG_OPTION,
                  .takes = id == OPTION_OUTPUT ? FLAG_TAKES_PATH : takes,
                  .index = id,
                  .letter = option->letter};
}

static Flag flag_from_setting(unsigned index, const MazebookSettingInfo *setting)
{
    static const FlagTakes takes[] = {
        [MAZEBOOK_TAKES_VALUE] = FLAG_TAKES_VALUE,
        [MAZEBOOK_TAKES_PATH] = FLAG_TAKES_PATH,
        [MAZEBOOK_TAKES_YES_OR_NO] = FLAG_TAKES_YES_OR_NO,
    };
    return (Flag){.name = setting->name,
                  .description = setting->description,
                  .value_name = setting->takes == MAZEBOOK_TAKES_YES_OR_NO ? NULL : "VALUE",
                  .kind = setting->is_for_chapters ? FLAG_CHAPTER_SETTING : FLAG_BOOK_SETTING,
                  .takes = takes[setting->takes],
                  .index = index};
}

GArray *flags_of(const Command *command)
{
    GArray *flags = g_array_new(false, false, sizeof(Flag));
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (command == NULL || command_takes_option(command, id)) {
            Flag flag = flag_from_option(id);
            g_array_append_val(flags, flag);
        }
    }
    MazebookSettingInfo setting;
    for (unsigned i = 0; mazebook_setting_info(i, &setting); i++) {
        if (command == NULL || command_takes_setting(command, setting.name)) {
            Flag flag = flag_from_setting(i, &setting);
            g_array_append_val(flags, flag);
        }
    }
    return flags;
}

const Flag *flags_find(const GArray *flags, const char *name)
{
    int setting = mazebook_setting_find(name);
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        bool is_letter = name[0] != '\0' && name[0] == flag->letter && name[1] == '\0';
        if (flag->kind == FLAG_OPTION ? is_letter || g_ascii_strcasecmp(flag->name, name) == 0
                                      : (int)flag->index == setting) {
            return flag;
        }
    }
    return NULL;
}

const char *flag_kind_title(FlagKind kind)
{
    static const char *const titles[] = {
        [FLAG_OPTION] = "Options",
        [FLAG_BOOK_SETTING] = "Book settings",
        [FLAG_CHAPTER_SETTING] = "Chapter settings",
    };
    return titles[kind];
}

char *flag_synopsis(const Flag *flag)
{
    GString *text = g_string_new(NULL);
    if (flag->letter != '\0') {
        g_string_append_printf(text, "-%c, ", flag->letter);
    }
    g_string_append_printf(text, "--%s", flag->name);
    if (flag->value_name != NULL) {
        g_string_append_printf(text, " %s", flag->value_name);
    } else if (flag->takes == FLAG_TAKES_YES_OR_NO) {
        g_string_append(text, " [yes|no]");
    }
    return g_string_free(text, false);
}

char *flag_keywords(const Flag *flag)
{
    if (flag->kind == FLAG_OPTION) {
        const char *keywords = option_get(flag->index)->keywords;
        return g_strdup(keywords == NULL ? "" : keywords);
    }
    g_auto(GStrv) keywords = mazebook_setting_keywords(flag->index);
    return keywords == NULL ? g_strdup("") : g_strjoinv(" ", keywords);
}
