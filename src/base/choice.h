#pragma once

#include <glib.h>
#include <stdbool.h>

/* One of a fixed set of things that users name: an algorithm, a grid, a paper. */
typedef struct {
    const char *name, *description;
} Choice;

/* Gives the choice whose enum value is index, and NULL past the last. */
typedef const Choice *(*ChoiceList)(unsigned index);

/* Returns the names of a list, for suggest_name. Free only the array. */
GPtrArray *choice_names(ChoiceList list);

/* Returns the end of a message about a name that is not among names:
 * `did you mean "kruskal"?` if one is close, and otherwise `choose from a, b, c`. */
char *suggest_name(const char *typed, const GPtrArray *names);

/* Returns the name that typed is a slip for, or NULL. */
const char *closest_name(const char *typed, const GPtrArray *names);
