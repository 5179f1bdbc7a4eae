#include "cli/reference/words.h"

static void add_word(GString *words, const char *word)
{
    g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", word);
}

char *command_words(void)
{
    GString *words = g_string_new(NULL);
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        add_word(words, command_at(i)->name);
    }
    return g_string_free(words, false);
}

char *setting_words(void)
{
    GString *words = g_string_new(NULL);
    MazebookSettingInfo setting;
    for (unsigned i = 0; mazebook_setting_info(i, &setting); i++) {
        add_word(words, setting.name);
    }
    return g_string_free(words, false);
}

char *subject_words(const Command *command)
{
    GString *words = g_string_new(NULL);
    g_autoptr(GArray) subjects = command->list_subjects ? command->list_subjects() : NULL;
    for (guint i = 0; subjects != NULL && i < subjects->len; i++) {
        add_word(words, g_array_index(subjects, MazebookEntry, i).name);
    }
    return g_string_free(words, false);
}
