#pragma once

/* libmazebook turns a config into print-ready mazes. It never prints and never exits.
 *
 * The files of one call are all written, each whole, or none is. Cancelling the thread's current
 * GCancellable stops a call that takes none of its own. To have a closed pipe or a file
 * size limit reported as an error, ignore SIGPIPE and SIGXFSZ. */

#include <gio/gio.h>
#include <mazebook/error.h>
#include <stdbool.h>
#include <stddef.h>

G_BEGIN_DECLS

/* A setting as a config or a flag gives it: {"per-page", "4"}. */
typedef struct {
    const char *name, *value;
} MazebookSetting;

/* What to work on, and how. Any field may be zero. Callbacks come on the caller's thread. */
typedef struct {
    const char *config;              /* The path of a config file. */
    const MazebookSetting *settings; /* They beat the config's, in its chapters too. */
    size_t setting_count;
    unsigned threads;                                  /* 0 is one for each processor. */
    bool (*on_progress)(double share, void *closure);  /* From 0 to 1. Return false to cancel. */
    void (*on_input)(const char *path, void *closure); /* Each file or folder that is named. */
    void *closure;
} MazebookRequest;

/* What a call did. Every call that returns one returns NULL, and sets error, when it fails. */
typedef struct {
    char *text;        /* A few lines for people, or the plan. Ends with a line feed. */
    char *path;        /* Of the main file written, or NULL. */
    char *random_seed; /* The seed that was drawn, or NULL if none was. */
} MazebookReport;

MAZEBOOK_API void mazebook_report_free(MazebookReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazebookReport, mazebook_report_free)

/* Writes the book, with its key and cover if they are files of their own. An output of NULL is
 * named after the config or the roster, and "-" is standard output. */
MAZEBOOK_API MazebookReport *mazebook_build(const MazebookRequest *request, const char *output,
                                            GError **error);

typedef enum { MAZEBOOK_PLAN_TEXT, MAZEBOOK_PLAN_JSON } MazebookPlanFormat;

/* Checks the settings and lists the pages and mazes. Writes nothing. */
MAZEBOOK_API MazebookReport *mazebook_plan(const MazebookRequest *request,
                                           MazebookPlanFormat format, GError **error);

/* Writes pages as thumbnails on one PNG. only is a page, a range such as "1..12", or NULL. */
MAZEBOOK_API MazebookReport *mazebook_preview(const MazebookRequest *request, const char *only,
                                              const char *output, GError **error);

/* Writes each maze and its solution into a folder. format is "png", "svg" or "pdf"; dpi is for
 * PNG alone, where 0 means 300. */
MAZEBOOK_API MazebookReport *mazebook_export(const MazebookRequest *request, const char *format,
                                             unsigned dpi, const char *folder, GError **error);

/* Writes the maze that a printed ID stands for, as the PDF, SVG or PNG that output names. */
MAZEBOOK_API MazebookReport *mazebook_maze(const MazebookRequest *request, const char *id,
                                           bool with_solution, const char *output, GError **error);

/* Writes a storyboard of an algorithm at work. With 0 frames it has 12. */
MAZEBOOK_API MazebookReport *mazebook_steps(const MazebookRequest *request, unsigned frames,
                                            const char *output, GError **error);

/* The names of the settings that those two take. Each list ends with NULL. */
MAZEBOOK_API extern const char *const mazebook_maze_settings[];
MAZEBOOK_API extern const char *const mazebook_steps_settings[];

/* Writes a starter config with a fresh seed, and any file that it names. It never overwrites. A
 * path of NULL is named after the template. */
MAZEBOOK_API MazebookReport *mazebook_new(const char *template_name, const char *path,
                                          GError **error);

/* An open book: a config that can be changed, and asked for its faults, its plan or one page. Mazes
 * are made when a page needs them, and kept, so that a change remakes only those that it touches.
 * For one thread at a time; any thread may cancel. Every cancellable may be NULL. */
typedef struct MazebookBook MazebookBook;

/* Copies the request, and reads its config if it names one. Fails only if that cannot be read. */
MAZEBOOK_API MazebookBook *mazebook_book_open(const MazebookRequest *request, GError **error);

/* The same for a config's text. The request may be NULL. A path in it is not read, and says only
 * what the config is called and where its own paths start. */
MAZEBOOK_API MazebookBook *mazebook_book_open_text(const MazebookRequest *request,
                                                   const char *text);

MAZEBOOK_API void mazebook_book_free(MazebookBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazebookBook, mazebook_book_free)

/* The text belongs to the book, and lasts until the next change. */
MAZEBOOK_API const char *mazebook_book_get_text(const MazebookBook *book);

/* The files that it names are read again too, even if the text is the same. */
MAZEBOOK_API void mazebook_book_set_text(MazebookBook *book, const char *text);

/* Returns a value as it is written in a chapter or, for NULL, above them all, without its quotes
 * and comment; or NULL if it is not. Free with g_free. */
MAZEBOOK_API char *mazebook_book_get(const MazebookBook *book, const char *chapter,
                                     const char *setting);

/* Changes, adds or, for a value of NULL, removes that one line. A wrong value is kept, as a fault
 * of the book; a setting or a chapter that does not exist is refused. */
MAZEBOOK_API bool mazebook_book_set(MazebookBook *book, const char *chapter, const char *setting,
                                    const char *value, GError **error);

/* Writes the text, whole or not at all. A path of NULL is the config's own. */
MAZEBOOK_API bool mazebook_book_save(const MazebookBook *book, const char *path, GError **error);

/* Plans the book and reads its fonts and pictures, but makes no maze. If it has faults, this and
 * each call below fails, and mazebook_error_get_faults lists them. */
MAZEBOOK_API bool mazebook_book_check(MazebookBook *book, GCancellable *cancellable,
                                      GError **error);

typedef enum {
    MAZEBOOK_DOCUMENT_MAIN,
    MAZEBOOK_DOCUMENT_KEY,
    MAZEBOOK_DOCUMENT_COVER
} MazebookDocument;

/* Its texts last until the next change. */
typedef struct {
    MazebookDocument document; /* A key that is no file of its own is part of the main one. */
    unsigned number;           /* From 1 in each document, in the order of reading. */
    const char *kind;          /* As the plan lists it, such as "mazes", "answers" or "cover". */
    const char *chapter;       /* Or NULL. */
    double width, height;      /* In points, with any bleed. */
    unsigned first_maze, maze_count; /* Of its puzzles or answers, from 0 in the plan's list. */
} MazebookPage;

/* Returns a GArray of MazebookPage. It makes no maze. */
MAZEBOOK_API GArray *mazebook_book_list_pages(MazebookBook *book, GCancellable *cancellable,
                                              GError **error);

typedef enum { MAZEBOOK_FORMAT_PNG, MAZEBOOK_FORMAT_SVG, MAZEBOOK_FORMAT_PDF } MazebookFormat;

/* Returns one page as the bytes of a file. dpi is for PNG alone. */
MAZEBOOK_API GBytes *mazebook_book_render_page(MazebookBook *book, MazebookDocument document,
                                               unsigned number, MazebookFormat format, double dpi,
                                               GCancellable *cancellable, GError **error);

/* As mazebook_plan and mazebook_build. */
MAZEBOOK_API MazebookReport *mazebook_book_plan(MazebookBook *book, MazebookPlanFormat format,
                                                GCancellable *cancellable, GError **error);
MAZEBOOK_API MazebookReport *mazebook_book_build(MazebookBook *book, const char *output,
                                                 GCancellable *cancellable, GError **error);

typedef struct {
    const char *name, *description;
} MazebookEntry;

/* Returns a GArray of MazebookEntry for a topic such as "grids", or the topics for NULL. */
MAZEBOOK_API GArray *mazebook_list(const char *topic, GError **error);

typedef enum {
    MAZEBOOK_TAKES_VALUE,
    MAZEBOOK_TAKES_PATH,
    MAZEBOOK_TAKES_YES_OR_NO,
} MazebookSettingTakes;

/* A row of the settings table. */
typedef struct {
    const char *name, *description;
    const char *values;   /* What may be written, in words. */
    const char *fallback; /* The default, in words. */
    MazebookSettingTakes takes;
    bool is_for_chapters; /* Rather than for the whole book alone. */
} MazebookSettingInfo;

/* Returns false past the last. */
MAZEBOOK_API bool mazebook_setting_info(unsigned index, MazebookSettingInfo *info);

/* Returns the index of a setting, under any spelling that a config accepts, or -1. */
MAZEBOOK_API int mazebook_setting_find(const char *name);

/* Returns the keywords that a setting accepts, for completion. Free with g_strfreev. */
MAZEBOOK_API char **mazebook_setting_keywords(unsigned index);

/* Ends a message about an unknown name: `did you mean "kruskal"?` or `choose from a, b, c`. names
 * ends with NULL. Free with g_free. */
MAZEBOOK_API char *mazebook_suggest(const char *typed, const char *const *names);

MAZEBOOK_API const char *mazebook_version(void);

G_END_DECLS
