/* A build tool: writes the man page, the shells' completions and the settings page. */

#include "cli/reference/reference.h"
#include "cli/terminal.h"

static const struct {
    const char *name;
    void (*write)(GString *text);
} files[] = {
    {"settings.md", write_settings_page},     {"mazebook.1", write_man_page},
    {"mazebook.bash", write_bash_completion}, {"_mazebook", write_zsh_completion},
    {"mazebook.fish", write_fish_completion},
};

int main(int count, char **words)
{
    if (count != 2) {
        terminal_say("Usage: write-reference FOLDER\n");
        return 2;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        files[i].write(text);
        g_autofree char *path = g_build_filename(words[1], files[i].name, NULL);
        g_autoptr(GError) error = NULL;
        if (!g_file_set_contents(path, text->str, -1, &error)) {
            terminal_complain(error->message);
            return 1;
        }
    }
    return 0;
}
