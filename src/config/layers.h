#pragma once

#include "config/config.h"
#include "config/setting.h"

/* What the user wrote, before it is put together. Each Settings holds only what was given there. */
typedef struct {
    Settings book, flags;
    GArray *chapters; /* Of Chapter. */
    SETTING_OF(const char *) phrases[PHRASE_COUNT];
    const char *const *only; /* As in ConfigSource. */
    GPtrArray *arena, *inputs;

    GError *faults;
    unsigned fault_count;
    GHashTable *doubted; /* Each Setting that was given, but could not be read. */
    bool is_garbled;     /* Something was given, and there is no telling what. */
} Layers;

/* The arena and the inputs stay the config's. */
Layers *layers_new(Config *config, const char *const *only);

void layers_free(Layers *layers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layers, layers_free)

void layers_add_fault(Layers *layers, const Place *place, const GError *fault);

/* Returns the setting that a name stands for, if it may be given there. */
const Setting *layers_find_setting(Layers *layers, const char *name, Source source, GError **error);

bool layers_refuse_repeat(const char *name, Origin earlier, GError **error);

/* Reads a value into the layer of origin.source, which for a chapter is the last one. */
bool layers_give(Layers *layers, const Setting *setting, const char *text, Origin origin,
                 const char *folder, GError **error);

void layers_read_flags(Layers *layers, const MazebookSetting *flags, size_t count);

/* Whether a setting may have been meant to be other than it is. */
bool layers_doubt(const Layers *layers, const char *name);
