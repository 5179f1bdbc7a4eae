/* The input is a config, which is planned if it is sound. */
#include "fuzz.h"

#include "config/config_loader.h"
#include "plan/planner.h"

enum { MOST_QUICK_MAZES = 300 };

/* A config that names files would have the planner read whatever the name happens to be. */
static bool is_quick_and_alone(const Config *config)
{
    uint64_t mazes = config->book.pages.value;
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        mazes += MAX(config->chapters[i].settings.count.value, 1);
    }
    return mazes * MAX(config->book.versions.value, 1) <= MOST_QUICK_MAZES &&
           config->inputs->pdata[1] == NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write_file("fuzz.ini", data, size);
    g_autoptr(GError) faults = NULL;
    g_autoptr(Config) config = config_load_despite_faults(
        (ConfigSource){.request = &(MazebookRequest){.config = "fuzz.ini"}}, &faults);
    if (config != NULL && is_quick_and_alone(config)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Shapes) shapes = shapes_new();
        g_autoptr(Plan) plan = plan_new(g_steal_pointer(&config), shapes,
                                        (Progress){.request = &(MazebookRequest){0}}, &error);
        fuzz_check_outcome(plan != NULL, error);
    }
    return 0;
}
