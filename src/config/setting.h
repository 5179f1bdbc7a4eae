#pragma once

#include "config/settings.h"

/* Any setting's value. */
typedef union {
    bool yes;
    unsigned choice;
    uint32_t whole;
    double length;
    const char *text;
    Size paper;
    Color color;
    FrontMatter front_matter;
    Arrangement arrangement;
    Ramp ramp;
    Difficulty difficulty;
    Lesson lesson;
    ChoiceTurns choices;
    SizeTurns sizes;
    PictureTurns pictures;
    const Theme *theme;
} Value;

typedef struct Setting Setting;

/* What a value is read for, and what it may add to. */
typedef struct {
    const Setting *setting;
    const char *folder; /* Where relative paths start, or NULL for the current folder. */
    GPtrArray *arena;   /* Takes whatever the value points to. */
    GPtrArray *inputs;  /* Takes each path that is named, whether or not it exists. */
} Reading;

/* text is trimmed, and is UTF-8 unless it is a path. value starts as all zeros. */
typedef bool ValueReader(const Reading *reading, const char *text, Value *value, GError **error);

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

/* Free only the array. */
GPtrArray *setting_list_keywords(const Setting *setting);

/* What may be written, in words. */
const char *setting_describe_values(const Setting *setting);

Origin setting_origin(const Setting *setting, const Settings *settings);

/* Whether its value is no, none, auto or empty. */
bool setting_is_off(const Setting *setting, const Settings *settings);

/* value has the setting's own type, or is a Value. */
void setting_store(const Setting *setting, const void *value, Origin origin, Settings *settings);
