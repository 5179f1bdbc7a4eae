#pragma once

/* What every test file needs, in the order that cmocka needs it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <stdbool.h>

/* Runs a test in an empty folder of its own, which is removed afterwards. */
#define TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch_folder, leave_scratch_folder)

int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

void write_file(const char *path, const char *text);
GBytes *read_file(const char *path);
void assert_holds(const char *path, const char *text);

/* Counts hidden files too, so that a stray temporary file shows. */
unsigned count_files(const char *folder);

#define assert_contains(text, part) assert_contains_at((text), (part), __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

#define assert_no_error(error) assert_string_equal((error) ? (error)->message : "", "")
