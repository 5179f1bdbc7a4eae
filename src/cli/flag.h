#pragma once

#include "cli/command.h"

typedef enum { FLAG_OPTION, FLAG_BOOK_SETTING, FLAG_CHAPTER_SETTING } FlagKind;

typedef enum {
    FLAG_TAKES_NOTHING,
    FLAG_TAKES_YES_OR_NO, /* Or nothing, which means yes. */
    FLAG_TAKES_VALUE,
    FLAG_TAKES_PATH,
} FlagTakes;

/* An option or a setting, as it is typed after a command. */
typedef struct {
    const char *name, *description;
    const char *value_name; /* NULL if it needs no value. */
    FlagKind kind;
    FlagTakes takes;
    unsigned index; /* An OptionId, or a row of the library's settings table. */
    char letter;
} Flag;

/* Returns a GArray of Flag: all that a command takes, or for NULL all that there are. */
GArray *flags_of(const Command *command);

/* Returns the flag that has a letter, or a name in any spelling that a config accepts; or NULL. */
const Flag *flags_find(const GArray *flags, const char *name);

/* Returns the heading over the flags of a kind. */
const char *flag_kind_title(FlagKind kind);

/* Returns the flag as help shows it: "-o, --output PATH". */
char *flag_synopsis(const Flag *flag);

/* Returns the values to complete, with spaces between them. */
char *flag_keywords(const Flag *flag);
