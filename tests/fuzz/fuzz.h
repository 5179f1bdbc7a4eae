#pragma once

/* What every libFuzzer target shares. scripts/fuzz runs each in a scratch folder. */

#include <glib.h>
#include <mazebook/error.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* For readers that take a path. */
static inline void fuzz_write_file(const char *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path, "wbe");
    bool is_written = file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0;
    g_assert(is_written);
}

/* Any input gives either a result, or a refusal that can be printed. */
static inline void fuzz_check_outcome(bool has_result, const GError *error)
{
    g_assert(has_result == (error == NULL));
    g_assert(has_result || g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    g_assert(has_result || g_utf8_validate(error->message, -1, NULL));
}
