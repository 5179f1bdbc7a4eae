#pragma once

/* libmazebook turns a config into print-ready mazes. It never prints and never exits.
 *
 * The files of one call are all written, each whole, or none is. To have a closed pipe or a file
 * size limit reported as an error, ignore SIGPIPE and SIGXFSZ. */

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
