#include "config/config_loader.h"

#include "base/error.h"
#include "config/config_file.h"
#include "config/conflicts.h"
#include "config/merge.h"
#include "config/needs.h"
#include "config/value_text.h"

#include <string.h>

enum { LEAST_RANDOM_SEED = 100000000, RANDOM_SEED_LIMIT = 1000000000 };

static void announce_inputs(const MazebookRequest *request, GPtrArray *inputs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned kept = 0;
    for (unsigned i = 0; i < inputs->len; i++) {
        if (g_hash_table_add(seen, inputs->pdata[i])) {
            inputs->pdata[kept++] = inputs->pdata[i];
        }
    }
    g_ptr_array_set_size(inputs, (int)kept);
    for (unsigned i = 0; request->on_input != NULL && i < kept; i++) {
        request->on_input(inputs->pdata[i], request->closure);
    }
    g_ptr_array_add(inputs, NULL);
}

static char *seed_of_file(const char *path)
{
    g_autofree char *bytes = g_path_get_basename(path);
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    g_autofree char *name = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    char *dot = strrchr(name, '.');
    /* random.ini keeps its ending, or its reported seed would not give the book again. */
    if (dot != NULL && dot != name && g_ascii_strncasecmp(name, "random.", 7) != 0) {
        *dot = '\0';
    }
    return seed_normalize(name);
}

static void settle_seed(Config *config, const char *path, const char *drawn_seed)
{
    const char *given = config->book.seed.value;
    config->has_random_seed = given ? strcmp(given, "random") == 0 : path == NULL;
    char *seed =
        config->has_random_seed && drawn_seed ? g_strdup(drawn_seed)
        : config->has_random_seed
            ? g_strdup_printf("%d", g_random_int_range(LEAST_RANDOM_SEED, RANDOM_SEED_LIMIT))
        : given ? g_strdup(given)
                : seed_of_file(path);
    g_ptr_array_add(config->arena, seed);
    config->book.seed.value = seed;
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        config->chapters[i].settings.seed.value = seed;
    }
}

static Phrases *with_own_phrases(Phrases *phrases, const Layers *layers)
{
    for (unsigned i = 0; phrases != NULL && i < PHRASE_COUNT; i++) {
        if (IS_GIVEN(layers->phrases[i])) {
            g_free(phrases->texts[i]);
            phrases->texts[i] = g_strdup(layers->phrases[i].value);
        }
    }
    return phrases;
}

static bool load_phrases(Config *config, const Layers *layers, GError **error)
{
    const char *language = language_choice(config->book.language.value)->name;
    config->phrases = with_own_phrases(phrases_load(language, error), layers);
    config->reference_phrases = with_own_phrases(phrases_load_reference(language, error), layers);
    return config->phrases != NULL && config->reference_phrases != NULL;
}

static bool has_major_doubt(const Layers *layers)
{
    for (unsigned i = 0; setting_at(i) != NULL; i++) {
        if (!setting_at(i)->is_minor && layers_doubt(layers, setting_at(i)->choice.name)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the config is fit to be planned. */
static bool cross_check(const Config *config, Layers *layers)
{
    g_autoptr(GError) conflicts = NULL;
    conflicts_check(config, layers, &conflicts);
    if (conflicts != NULL) {
        layers_add_fault(layers, NULL, conflicts);
    }
    Config unflagged = {0};
    merge_layers(layers, &(Settings){0}, &unflagged);
    needs_check(config, &unflagged, layers, &layers->faults);
    g_free(unflagged.chapters);
    return conflicts == NULL && !has_major_doubt(layers);
}

Config *config_load_despite_faults(ConfigSource source, GError **faults)
{
    const MazebookRequest *request = source.request;
    g_autoptr(Config) config = g_new0(Config, 1);
    config->arena = g_ptr_array_new_with_free_func(g_free);
    config->inputs = g_ptr_array_new();
    g_autoptr(Layers) layers = layers_new(config, source.only);
    char *path = g_strdup(request->config);
    if (path != NULL) {
        g_ptr_array_add(config->arena, path);
        g_ptr_array_add(config->inputs, path);
    }
    if (path != NULL || source.text != NULL) {
        config_file_read(layers, path, source.text);
    }
    layers_read_flags(layers, request->settings, request->setting_count);
    announce_inputs(request, config->inputs);
    merge_layers(layers, &layers->flags, config);
    settle_seed(config, request->config, source.drawn_seed);
    if (!load_phrases(config, layers, faults)) {
        return NULL;
    }
    bool can_be_planned = cross_check(config, layers);
    faults_report(&layers->faults, faults);
    return can_be_planned ? g_steal_pointer(&config) : NULL;
}

Config *config_load(ConfigSource source, GError **error)
{
    GError *faults = NULL;
    g_autoptr(Config) config = config_load_despite_faults(source, &faults);
    return faults_report(&faults, error) ? g_steal_pointer(&config) : NULL;
}

bool config_seed_may_be_random(const Config *config)
{
    const Place *place = config->book.seed.origin.place;
    return config->has_random_seed ||
           (place != NULL && place->flag != NULL &&
            g_ascii_string_to_unsigned(config->book.seed.value, 10, LEAST_RANDOM_SEED,
                                       RANDOM_SEED_LIMIT - 1, NULL, NULL));
}
