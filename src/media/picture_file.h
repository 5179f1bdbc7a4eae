#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads all of the file, so that it may be replaced while the picture is in use. */
GBytes *picture_file_read(const char *path, GError **error);

/* Returns false. */
bool picture_file_refuse_damaged(const char *path, const char *cause, GError **error);
