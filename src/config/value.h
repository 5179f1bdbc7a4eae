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

/* Returns memory, which the arena now owns. */
void *value_keep(const Reading *reading, void *memory);

/* Refuses with the text and with what the setting takes. */
bool value_refuse(const Reading *reading, const char *text, GError **error);

/* The whole way from text to value, for any setting. */
ValueReader value_read;
