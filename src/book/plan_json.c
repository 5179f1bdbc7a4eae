#include "book/plan_json.h"

#include "engine/id/maze_id.h"
#include "plan/cover_format.h"

#include <json-glib/json-glib.h>

static double to_thousandths(double points)
{
    return round(points * 1000) / 1000;
}

static void set_size(JsonObject *object, const char *name, Size size)
{
    JsonObject *member = json_object_new();
    json_object_set_double_member(member, "width", to_thousandths(size.width));
    json_object_set_double_member(member, "height", to_thousandths(size.height));
    json_object_set_object_member(object, name, member);
}

static void set_number_or_null(JsonObject *object, const char *name, uint32_t number)
{
    if (number > 0) {
        json_object_set_int_member(object, name, number);
    } else {
        json_object_set_null_member(object, name);
    }
}

static JsonObject *describe_book(const Plan *plan)
{
    JsonObject *book = json_object_new();
    json_object_set_string_member(book, "seed", plan->book->seed.value);
    json_object_set_int_member(book, "pages", plan->main.pages->len);
    set_size(book, "paper", plan->main.format.trim);
    if (plan->main.format.printer->is_shop) {
        json_object_set_double_member(book, "gutter", to_thousandths(plan->main.format.gutter));
        json_object_set_double_member(book, "spine",
                                      to_thousandths(cover_format_of(plan).spine.width));
    }
    if (plan->book->cover.value) {
        set_size(book, "cover", cover_format_of(plan).sheet);
    }
    return book;
}

static JsonObject *describe_maze(const MazebookBook *book, uint32_t index)
{
    const Plan *plan = book->plan;
    const PlannedMaze *planned = &plan->mazes[index];
    const MadeMaze *made = maze_store_describe(book->store, index);
    Recipe recipe = maze_store_recipe(book->store, index);
    g_autofree char *id = maze_id_format(&recipe);
    JsonObject *maze = json_object_new();
    json_object_set_int_member(maze, "number", planned->number);
    json_object_set_string_member(maze, "id", id);
    json_object_set_string_member(maze, "chapter", plan->chapters[planned->chapter].name);
    json_object_set_string_member(maze, "pupil", plan->sets[planned->set].pupil);
    set_number_or_null(maze, "version", plan->sets[planned->set].version);
    json_object_set_int_member(maze, "page", planned->page);
    set_number_or_null(maze, "answer_page", planned->answer_page);
    json_object_set_string_member(maze, "algorithm", algorithm_choice(recipe.algorithm)->name);
    json_object_set_string_member(maze, "grid", grid_choice(recipe.grid)->name);
    json_object_set_int_member(maze, "columns", recipe.size.columns);
    json_object_set_int_member(maze, "rows", recipe.size.rows);
    json_object_set_int_member(maze, "cells", made->cells);
    json_object_set_int_member(maze, "solution_length", made->solution_length);
    json_object_set_int_member(maze, "dead_ends", made->dead_ends);
    json_object_set_int_member(maze, "score", made->score);
    json_object_set_int_member(maze, "level", made->level);
    const ThemeScene *scene = plan_scene(plan, index);
    json_object_set_string_member(maze, "scene",
                                  scene ? scene->sentences[plan->book->language.value] : NULL);
    return maze;
}

/* Takes the object. */
static void append_object(GString *text, JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    g_autofree char *json = json_to_string(node, false);
    g_string_append(text, json);
}

/* A maze at a time, as a tree of 100,000 would take hundreds of megabytes. */
GString *plan_json(const MazebookBook *book)
{
    GString *text = g_string_new(NULL);
    append_object(text, describe_book(book->plan));
    g_string_truncate(text, text->len - 1);
    g_string_append(text, ",\"mazes\":[");
    for (uint32_t i = 0; i < book->plan->maze_count; i++) {
        g_string_append(text, i > 0 ? ",\n" : "\n");
        append_object(text, describe_maze(book, i));
    }
    return g_string_append(text, "\n]}\n");
}
