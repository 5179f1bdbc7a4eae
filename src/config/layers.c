#include "config/layers.h"

#include "base/error.h"
#include "base/text_file.h"
#include "config/ini.h"
#include "config/spelling.h"
#include "config/value.h"
#include "config/value_word.h"

#include <string.h>

Layers *layers_new(Config *config, const char *const *only)
{
    Layers *layers = g_new0(Layers, 1);
    layers->chapters = g_array_new(false, true, sizeof(Chapter));
    layers->only = only;
    layers->arena = config->arena;
    layers->inputs = config->inputs;
    layers->doubted = g_hash_table_new(NULL, NULL);
    return layers;
}

void layers_free(Layers *layers)
{
    if (layers != NULL) {
        g_array_unref(layers->chapters);
        g_hash_table_unref(layers->doubted);
        g_clear_error(&layers->faults);
        g_free(layers);
    }
}

void layers_add_fault(Layers *layers, const Place *place, const GError *fault)
{
    faults_add_from(&layers->faults, place, fault);
    layers->fault_count++;
}

static void refuse_unknown(Layers *layers, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = choice_names(setting_choice);
    g_autofree char *excerpt = excerpt_of(name);
    g_autofree char *normal = spelling_normalize(excerpt);
    const char *closest = closest_name(normal, names);
    if (closest != NULL) {
        g_hash_table_add(layers->doubted, (void *)setting_named(closest));
        spelling_refuse(error, "setting", name, names);
    } else {
        refuse(error, "unknown setting \"%s\"; \"mazebook list settings\" shows them all", excerpt);
    }
}

const Setting *layers_find_setting(Layers *layers, const char *name, Source source, GError **error)
{
    const Setting *setting = setting_named(name);
    if (setting == NULL) {
        refuse_unknown(layers, name, error);
        return NULL;
    }
    if (layers->only != NULL && !g_strv_contains(layers->only, setting->choice.name)) {
        g_autofree char *allowed = g_strjoinv(", ", (char **)layers->only);
        refuse(error, "%s has no effect on this command; leave it out%s%s", setting->choice.name,
               *allowed != '\0' ? ", or choose from " : "", allowed);
        return NULL;
    }
    if (source == FROM_CHAPTER && !setting->is_for_chapters) {
        g_hash_table_add(layers->doubted, (void *)setting);
        refuse(error, "%s is a setting of the whole book; move it above the first chapter",
               setting->choice.name);
        return NULL;
    }
    return setting;
}

static Settings *find_layer(Layers *layers, Source source)
{
    if (source == FROM_CHAPTER) {
        return &g_array_index(layers->chapters, Chapter, layers->chapters->len - 1).settings;
    }
    return source == FROM_FLAG ? &layers->flags : &layers->book;
}

bool layers_refuse_repeat(const char *name, Origin earlier, GError **error)
{
    g_autofree char *there = place_describe(earlier.place);
    return earlier.source == FROM_FLAG
               ? refuse(error, "%s is given twice; keep one", name)
               : refuse(error, "%s is given twice, here and at %s; keep one", name, there);
}

bool layers_give(Layers *layers, const Setting *setting, const char *text, Origin origin,
                 const char *folder, GError **error)
{
    Settings *layer = find_layer(layers, origin.source);
    Origin earlier = setting_origin(setting, layer);
    Reading reading = {setting, folder, layers->arena, layers->inputs};
    Value value;
    if (earlier.source != FROM_DEFAULT) {
        layers_refuse_repeat(setting->choice.name, earlier, error);
    } else if (value_read(&reading, text, &value, error)) {
        setting_store(setting, &value, origin, layer);
        return true;
    }
    g_hash_table_add(layers->doubted, (void *)setting);
    return false;
}

/* The shell has dealt with quotes and comments, so those characters are text. */
static bool read_flag(Layers *layers, MazebookSetting flag, Place *place, GError **error)
{
    const Setting *setting = layers_find_setting(layers, flag.name, FROM_FLAG, error);
    if (setting == NULL) {
        return false;
    }
    place->setting = setting->choice.name;
    const char *bare = setting->read == value_read_yes_or_no ? "yes" : "";
    const char *given = flag.value ? flag.value : bare;
    bool is_path = setting->form == FORM_PATH;
    if (!is_path && !g_utf8_validate(given, -1, NULL)) {
        g_hash_table_add(layers->doubted, (void *)setting);
        return refuse(error, "the value is not UTF-8 text; set the terminal to UTF-8");
    }
    g_autofree char *text =
        is_path ? g_strdup(given)
                : g_strstrip(g_strdelimit(text_clean(given, strlen(given)), "\t", ' '));
    g_autofree char *lines = setting->form == FORM_TEXT ? ini_break_lines(text) : NULL;
    return layers_give(layers, setting, lines ? lines : text, (Origin){FROM_FLAG, place}, NULL,
                       error);
}

void layers_read_flags(Layers *layers, const MazebookSetting *flags, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *name = excerpt_of(flags[i].name);
        Place *place = g_memdup2(&(Place){.flag = name}, sizeof *place);
        g_ptr_array_add(layers->arena, name);
        g_ptr_array_add(layers->arena, place);
        g_autoptr(GError) fault = NULL;
        if (!read_flag(layers, flags[i], place, &fault)) {
            layers_add_fault(layers, place, fault);
        }
    }
}

bool layers_doubt(const Layers *layers, const char *name)
{
    return layers->is_garbled || (g_hash_table_size(layers->doubted) > 0 &&
                                  g_hash_table_contains(layers->doubted, setting_named(name)));
}
