#pragma once

#include "config/papers.h"
#include "config/setting_table.h"
#include "config/settings.h"
#include "media/phrases.h"

#include <mazebook/mazebook.h>

typedef struct {
    const char *name;   /* NULL for the one chapter of a book that names none. */
    const Place *place; /* Of its heading, or NULL. */
    Settings settings;  /* The book's, with the chapter's own and then the flags laid over them. */
} Chapter;

/* A config file and its flags, read and checked. Immutable. */
typedef struct {
    Settings book;
    Chapter *chapters;
    uint32_t chapter_count;     /* At least 1. */
    bool has_random_seed;       /* book.seed then holds the one that was drawn. */
    Phrases *phrases;           /* In the book's language, with the config's own laid over them. */
    Phrases *reference_phrases; /* The same, from phrases_load_reference. */
    GPtrArray *inputs; /* The path of every file and folder that is named, and then NULL. */
    GPtrArray *arena;  /* Owns what the settings point to. */
} Config;

void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

/* The book's language, as a tag such as "de". */
static inline const char *config_language(const Config *config)
{
    return language_choice(config->book.language.value)->name;
}
