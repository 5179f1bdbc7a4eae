#include "cli/command.h"

static const Command *const commands[] = {
    &build_command,  &plan_command, &new_command,   &preview_command,
    &export_command, &maze_command, &steps_command, &list_command,
};

const Command *command_at(unsigned index)
{
    return index < G_N_ELEMENTS(commands) ? commands[index] : NULL;
}

const Command *command_find(const char *name)
{
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        if (g_ascii_strcasecmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

bool command_takes_option(const Command *command, OptionId id)
{
    return command->options[id] != USE_NEVER || id == OPTION_QUIET || id == OPTION_HELP ||
           id == OPTION_VERSION;
}

bool command_takes_setting(const Command *command, const char *name)
{
    return command->takes_all_settings ||
           (command->settings != NULL && g_strv_contains(command->settings, name));
}
