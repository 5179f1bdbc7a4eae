#include "support/test.h"

#include "base/pipeline.h"

#include <stdatomic.h>

enum { COUNT = 500, LEAD = 4 };

typedef struct {
    atomic_uint made, freed;
} Tally;

typedef struct {
    uint32_t index;
    Tally *tally;
} Item;

static void *make_item(uint32_t index, void *context)
{
    Item item = {index, context};
    item.tally->made++;
    if (index % 3 == 0) {
        g_thread_yield(); /* So that later items overtake this one. */
    }
    return g_memdup2(&item, sizeof item);
}

static void free_item(void *data)
{
    Item *item = data;
    item->tally->freed++;
    g_free(item);
}

static void take_some(uint32_t threads, uint32_t count, uint32_t taken)
{
    Tally tally = {0};
    Pipeline *pipeline =
        pipeline_new((PipelineJob){make_item, free_item, &tally, count, threads, LEAD});
    for (uint32_t i = 0; i < taken; i++) {
        Item *item = pipeline_take(pipeline);
        assert_int_equal(item->index, i);
        assert_in_range(tally.made, i + 1, i + 1 + LEAD);
        free_item(item);
    }
    pipeline_free(pipeline);
    assert_in_range(tally.made, taken, MIN(count, taken + LEAD));
    assert_int_equal(tally.freed, tally.made);
}

static void items_come_in_order_and_only_a_few_ahead(void **state)
{
    for (uint32_t threads = 1; threads <= 8; threads *= 2) {
        take_some(threads, COUNT, COUNT);
        take_some(threads, 1, 1);
        take_some(threads, 0, 0);
    }
}

static void stopping_early_discards_what_was_made(void **state)
{
    for (uint32_t taken = 0; taken < 20; taken++) {
        take_some(4, COUNT, taken);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(items_come_in_order_and_only_a_few_ahead),
        TEST(stopping_early_discards_what_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
