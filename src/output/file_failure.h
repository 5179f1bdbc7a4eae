#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets "cannot ACTION PATH", with the cause and the fix for an errno, and returns false. */
bool fail_to(const char *action, const char *path, int number, GError **error);
