#include "support/book.h"
#include "book/book.h"

#include <string.h>

MazebookRequest *request_as_typed(const char *words)
{
    g_auto(GStrv) list = NULL;
    int count = 0;
    assert_true(*words == '\0' || g_shell_parse_argv(words, &count, &list, NULL));
    MazebookRequest *request = g_new0(MazebookRequest, 1);
    MazebookSetting *settings = g_new0(MazebookSetting, (size_t)count + 1);
    request->settings = settings;
    for (int i = 0; i < count; i++) {
        if (g_str_has_prefix(list[i], "--")) {
            assert_true(i + 1 < count);
            settings[request->setting_count++] =
                (MazebookSetting){g_strdup(list[i] + 2), g_strdup(list[i + 1])};
            i++;
        } else {
            request->config = g_strdup(list[i]);
        }
    }
    return request;
}

MazebookRequest *request_new(const char *words)
{
    bool has_seed = strstr(words, ".ini") != NULL || strstr(words, "--seed") != NULL;
    g_autofree char *seeded = g_strconcat(words, has_seed ? "" : " --seed 1", NULL);
    return request_as_typed(seeded);
}

void request_free(MazebookRequest *request)
{
    for (size_t i = 0; i < request->setting_count; i++) {
        g_free((char *)request->settings[i].name);
        g_free((char *)request->settings[i].value);
    }
    g_free((MazebookSetting *)request->settings);
    g_free((char *)request->config);
    g_free(request);
}

void expect_report(MazebookReport *report, GError **error)
{
    assert_no_error(*error);
    assert_non_null(report);
    mazebook_report_free(report);
}

void expect_refusal(MazebookReport *report, GError **error, const char *message)
{
    assert_null(report);
    assert_contains((*error)->message, message);
    assert_true(g_error_matches(*error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    g_clear_error(error);
}

char *build_summary(const char *words)
{
    g_autoptr(MazebookRequest) request = request_new(words);
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_build(request, "book.pdf", &error);
    assert_no_error(error);
    return g_strdup(report->text);
}

void build_book(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(build_summary(words));
}

JsonObject *plan_book(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(MazebookRequest) request = request_new(words);
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_plan(request, MAZEBOOK_PLAN_JSON, &error);
    assert_no_error(error);
    g_autoptr(JsonNode) root = json_from_string(report->text, &error);
    assert_no_error(error);
    return json_node_dup_object(root);
}

char *refusal_of(const char *words)
{
    g_autoptr(MazebookRequest) request = request_new(words);
    g_autoptr(GError) error = NULL;
    unsigned files = count_files(".");
    g_autoptr(MazebookReport) report = mazebook_build(request, "refused.pdf", &error);
    if (!g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT)) {
        fail_msg("%s should be refused, but: %s", words, report ? report->text : error->message);
    }
    assert_int_equal(count_files("."), files);
    g_autoptr(GError) plan_error = NULL;
    expect_refusal(mazebook_plan(request, MAZEBOOK_PLAN_TEXT, &plan_error), &plan_error,
                   error->message);
    return g_strdup(error->message);
}

void assert_refused_at(const char *words, const char *message, const char *file, int line)
{
    g_autofree char *refusal = refusal_of(words);
    assert_contains_at(refusal, message, file, line);
}

uint32_t planned_count(JsonObject *plan)
{
    return json_array_get_length(json_object_get_array_member(plan, "mazes"));
}

uint32_t planned_pages(JsonObject *plan)
{
    return (uint32_t)json_object_get_int_member(plan, "pages");
}

static JsonNode *planned_member(JsonObject *plan, uint32_t maze, const char *member)
{
    assert_true(maze < planned_count(plan));
    JsonNode *node = json_object_get_member(
        json_array_get_object_element(json_object_get_array_member(plan, "mazes"), maze), member);
    assert_non_null(node);
    return node;
}

uint32_t planned_number(JsonObject *plan, uint32_t maze, const char *member)
{
    return (uint32_t)json_node_get_int(planned_member(plan, maze, member));
}

const char *planned_text(JsonObject *plan, uint32_t maze, const char *member)
{
    return json_node_get_string(planned_member(plan, maze, member));
}

uint32_t number_after(const char *text, const char *before)
{
    assert_contains(text, before);
    const char *digits = strstr(text, before) + strlen(before);
    assert_true(g_ascii_isdigit(*digits));
    return (uint32_t)g_ascii_strtoull(digits, NULL, 10);
}

bool files_are_equal(const char *first, const char *second)
{
    g_autoptr(GBytes) one = read_file(first);
    g_autoptr(GBytes) other = read_file(second);
    return g_bytes_equal(one, other);
}

MazebookBook *open_with_mazes(const MazebookRequest *request, GError **error)
{
    g_autoptr(MazebookBook) book = book_new(request);
    Progress progress = book_progress(book, NULL);
    return book_plan(book, progress, error) &&
                   book_prepare(book, book_all_mazes(book), progress, error)
               ? g_steal_pointer(&book)
               : NULL;
}
