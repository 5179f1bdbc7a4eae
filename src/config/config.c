#include "config/config.h"

void config_free(Config *config)
{
    if (config != NULL) {
        phrases_free(config->phrases);
        phrases_free(config->reference_phrases);
        g_ptr_array_unref(config->inputs);
        g_ptr_array_unref(config->arena);
        g_free(config->chapters);
        g_free(config);
    }
}
