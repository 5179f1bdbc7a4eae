#pragma once

/* Reads and changes single settings in a config's text, and leaves every other byte as it is. A
 * chapter of NULL is the book's own section. */

#include <glib.h>

/* Returns the value without its quotes and comment, or NULL if it is not written there. */
char *config_text_get(const char *text, const char *chapter, const char *name);

/* Returns the changed text. A value of NULL removes the setting. */
char *config_text_set(const char *text, const char *chapter, const char *name, const char *value,
                      GError **error);
