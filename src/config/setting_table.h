#pragma once

#include "config/value.h"

/* How a value is written. Only a FORM_VALUE may not be empty. */
typedef enum {
    FORM_VALUE,
    FORM_NAME,
    FORM_PATH,
    FORM_TEXT, /* Prose, as ini_read_text takes it. */
} SettingForm;

/* A row of the one table that drives the config, the flags, the help and completion. */
struct Setting {
    Choice choice;
    size_t origin_offset, value_offset, value_size; /* In Settings. */
    ValueReader *read;
    double least, most;
    ChoiceList choices;       /* Its keywords are these choices, */
    const char *const *words; /* then these words, */
    const char *off;          /* and then this one, which stands for a value of all zeros. */
    const char *values;       /* In words. If NULL or ending in a space, the keywords follow. */
    const char *initial;      /* The default, as a config would write it. */
    const char *fallback;     /* The default in words, if initial does not say it all. */
    SettingForm form;
    bool is_for_chapters;
    bool is_minor; /* A book can be planned without it, so a fault in it hides no other. */
};

/* Returns NULL past the last. */
const Setting *setting_at(unsigned index);

const Choice *setting_choice(unsigned index);

/* Under any spelling. Returns NULL if there is none. */
const Setting *setting_named(const char *name);
