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

static uint64_t digest_cover(const Plan *plan)
{
    const Settings *book = plan->book;
    g_autofree char *facts = g_strdup_printf(
        "%u %d %d %ld %ld %s", plan->main.pages->len, (int)book->printer.value,
        (int)book->stock.value, lround(book->paper.value.width), lround(book->paper.value.height),
        book->title.value ? book->title.value : "");
    return hash_text(0, facts);
}

FileMark book_mark_of_file(const MazebookBook *book, FileKind kind)
{
    FileMark mark = book_mark_of_seed(book->plan->config);
    mark.kind = kind;
    mark.content_digest = kind == FILE_KEY     ? digest_key(book)
                          : kind == FILE_COVER ? digest_cover(book->plan)
                                               : 0;
    return mark;
}

FileMark book_mark_of_maze(const MazebookBook *book, uint32_t index)
{
    FileMark mark = book_mark_of_seed(book->plan->config);
    mark.content_digest = digest_maze(0, book, index);
    return mark;
}
