/* The input is a config. Its first line is also given as a flag, if it starts with a dash. */
#include "fuzz.h"

#include "config/config.h"
#include "config/config_loader.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write_file("fuzz.ini", data, size);
    g_autofree char *line = g_strndup((const char *)data, size);
    char *value = g_strdelimit(line, "\n", '\0');
    const char *name = strsep(&value, "=");
    MazebookRequest request = {.config = "fuzz.ini",
                               .settings = &(MazebookSetting){name, value},
                               .setting_count = *name == '-'};
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) config = config_load((ConfigSource){.request = &request}, &error);
    fuzz_check_outcome(config != NULL, error);
    return 0;
}
