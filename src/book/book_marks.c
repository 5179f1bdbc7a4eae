#include "book/book_marks.h"

#include "base/random.h"
#include "config/config_loader.h"
#include "engine/id/maze_id.h"

FileMark book_mark_of_seed(const Config *config)
{
    return (FileMark){.has_random_seed = config_seed_may_be_random(config),
                      .seed_digest = hash_text(0, config->book.seed.value)};
}

static uint64_t digest_maze(uint64_t digest, const MazebookBook *book, uint32_t index)
{
    Recipe recipe = maze_store_recipe(book->store, index);
    g_autofree char *id = maze_id_format(&recipe);
    return hash_text(digest, id);
}

static uint64_t digest_key(const MazebookBook *book)
{
    const Plan *plan = book->plan;
    uint64_t digest = 0;
    for (uint32_t i = 0; i < plan->maze_count; i++) {
        const char *pupil = plan->sets[plan->mazes[i].set].pupil;
        digest = digest_maze(hash_text(digest, pupil ? pupil : ""), book, i);
    }
    return digest;
}

/* A cover shows the book's mazes and heroes, and its spine follows from the pages. */
static uint64_t digest_cover(const MazebookBook *book)
{
    const Plan *plan = book->plan;
    const Settings *settings = plan->book;
    const ThemeScene *scene = plan_scene(plan, 0);
    g_autofree char *size =
        g_strdup_printf("%u %d %d %ld %ld", plan->main.pages->len, (int)settings->printer.value,
                        (int)settings->stock.value, lround(settings->paper.value.width),
                        lround(settings->paper.value.height));
    const char *const facts[] = {size,
                                 settings->title.value,
                                 settings->subtitle.value,
                                 settings->author.value,
                                 settings->isbn.value,
                                 scene ? scene->sentences[settings->language.value] : NULL};
    uint64_t digest = digest_key(book);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        digest = hash_text(digest, facts[i] ? facts[i] : "");
    }
    return digest;
}

FileMark book_mark_of_file(const MazebookBook *book, FileKind kind)
{
    FileMark mark = book_mark_of_seed(book->plan->config);
    mark.kind = kind;
    mark.content_digest = kind == FILE_KEY     ? digest_key(book)
                          : kind == FILE_COVER ? digest_cover(book)
                                               : 0;
    return mark;
}

FileMark book_mark_of_maze(const MazebookBook *book, uint32_t index)
{
    FileMark mark = book_mark_of_seed(book->plan->config);
    mark.content_digest = digest_maze(0, book, index);
    return mark;
}
