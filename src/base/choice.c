#include "base/choice.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

GPtrArray *choice_names(ChoiceList list)
{
    GPtrArray *names = g_ptr_array_new();
    for (unsigned i = 0; list(i) != NULL; i++) {
        g_ptr_array_add(names, (char *)list(i)->name);
    }
    return names;
}

/* Edit distance, where swapping two neighbouring letters is one slip. */
static size_t count_slips(const char *typed, const char *name)
{
    size_t rows = strnlen(typed, LONGEST_NAME);
    size_t columns = strnlen(name, LONGEST_NAME);
    size_t slips[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = MIN(MIN(slips[i - 1][j], slips[i][j - 1]) + 1,
                              slips[i - 1][j - 1] + (typed[i - 1] != name[j - 1]));
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1]) {
                slips[i][j] = MIN(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips[rows][columns];
}

const char *closest_name(const char *typed, const GPtrArray *names)
{
    const char *closest = NULL;
    size_t fewest = strnlen(typed, LONGEST_NAME) / 4 + 2;
    for (unsigned i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        bool is_stem = MIN(strlen(typed), strlen(name)) >= 3 &&
                       (g_str_has_prefix(name, typed) || g_str_has_prefix(typed, name));
        size_t slips = MIN(count_slips(typed, name), is_stem ? 2 : fewest);
        if (slips < fewest && slips < strlen(typed)) {
            fewest = slips;
            closest = name;
        }
    }
    return closest;
}

char *suggest_name(const char *typed, const GPtrArray *names)
{
    const char *closest = closest_name(typed, names);
    if (closest != NULL) {
        return g_strdup_printf("did you mean \"%s\"?", closest);
    }
    GString *text = g_string_new("choose from");
    for (unsigned i = 0; i < names->len; i++) {
        g_string_append_printf(text, "%s %s", i > 0 ? "," : "", (const char *)names->pdata[i]);
    }
    return g_string_free(text, false);
}
