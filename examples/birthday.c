/* Writes birthday.pdf: six easy mazes under a title, with their answers. */
#include <mazebook/mazebook.h>

int main(void)
{
    const MazebookSetting settings[] = {
        {"title", "Happy Birthday, Ana"},
        {"count", "6"},
        {"difficulty", "1..3"},
        {"seed", "7"},
    };
    const MazebookRequest request = {.settings = settings, .setting_count = G_N_ELEMENTS(settings)};

    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_build(&request, "birthday.pdf", &error);
    if (report == NULL) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    g_print("%s", report->text);
    return 0;
}
