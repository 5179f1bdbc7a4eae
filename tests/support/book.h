#pragma once

/* Calls the library with words as they are typed after a command: "kids.ini --per-page 4". Every
 * flag takes a value, and the seed is 1 unless the words or a config say otherwise. */

#include "support/test.h"

#include <json-glib/json-glib.h>
#include <mazebook/mazebook.h>

MazebookRequest *request_new(const char *words);
MazebookRequest *request_as_typed(const char *words); /* Adds no seed. */
void request_free(MazebookRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazebookRequest, request_free)

/* Writes book.pdf and its companions. */
void build_book(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, and returns what the build reports. */
char *build_summary(const char *words);

/* What `plan --json` says. */
JsonObject *plan_book(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Checks that build refuses and writes nothing, that plan agrees, and returns the message. */
char *refusal_of(const char *words);

#define assert_refused(words, message) assert_refused_at((words), (message), __FILE__, __LINE__)
void assert_refused_at(const char *words, const char *message, const char *file, int line);

/* Takes the report, and checks that there is one. */
void expect_report(MazebookReport *report, GError **error);

/* Checks that a call was refused as the user's fault, and clears the error. */
void expect_refusal(MazebookReport *report, GError **error, const char *message);

uint32_t planned_count(JsonObject *plan);
uint32_t planned_pages(JsonObject *plan);

/* A member of a maze's entry; 0 or NULL for null. Mazes count from 0. */
uint32_t planned_number(JsonObject *plan, uint32_t maze, const char *member);
const char *planned_text(JsonObject *plan, uint32_t maze, const char *member);

/* The whole number that follows the first `before` in text. */
uint32_t number_after(const char *text, const char *before);

bool files_are_equal(const char *first, const char *second);

/* Plans the book and makes all its mazes. Returns NULL, and sets error, if it is refused. */
MazebookBook *open_with_mazes(const MazebookRequest *request, GError **error);
