#include "plan/wall.h"

#include "base/error.h"
#include "engine/sizing/sizing.h"
#include "plan/printer.h"

static const double SLACK = 0.005; /* For a length given in other units. */

static const double SPARE_EMS_OF_SUM = 1, SPARE_EMS_OF_STEP = 0.9; /* Of lesson_cell_ems. */
static const double HEX_DOOR_SHARE = 2.0 / 3;                      /* Of a corridor. */
static const double SIGN_EMS = 2.5; /* An answer's signpost, across a slanting door. */

bool wall_check_prints(const Settings *settings, GError **faults)
{
    const Printer *printer = printer_of(settings->printer.value);
    double wall = settings->wall.value;
    return wall == 0 || wall > printer->least_line - SLACK ||
           faults_add(faults, settings->wall.origin.place,
                      "walls of %.3g pt are too thin for %s; set wall = %gpt or more", wall,
                      printer->is_shop ? printer->name : "a desk printer", printer->least_line);
}

bool wall_check_fits(const Settings *settings, const Recipe *recipe, GridSize size, Size room,
                     GError **faults)
{
    Size span = sizing_span(recipe, size);
    double share = THICKEST_WALL_SHARE * recipe_open_share(recipe);
    double most = size_fit(
        (Size){span.width / share + OUTER_WALL_WEIGHT, span.height / share + OUTER_WALL_WEIGHT},
        room);
    if (settings->wall.value <= most) {
        return true;
    }
    most = floor(most * 10) / 10;
    g_autofree char *fix = most < printer_of(settings->printer.value)->least_line
                               ? g_strdup("leave wall out")
                               : g_strdup_printf("set wall = %gpt or less", most);
    return faults_add(faults, settings->wall.origin.place,
                      "walls of %.3g pt are too thick for corridors of %.1f mm; %s, or make the "
                      "corridors wider",
                      settings->wall.value, size_fit(span, room) / MILLIMETRE, fix);
}

double wall_largest_clue(const Lesson *lesson, const Recipe *recipe, double corridor, double wall)
{
    bool asks_sums = lesson_asks_sums(lesson);
    double ems = lesson_cell_ems(lesson) - (asks_sums ? SPARE_EMS_OF_SUM : SPARE_EMS_OF_STEP);
    double size = (corridor * recipe_open_share(recipe) - wall) / ems;
    bool has_narrow_doors = asks_sums && recipe->grid == GRID_HEX && !recipe_is_outlined(recipe);
    return has_narrow_doors ? MIN(size, (corridor * HEX_DOOR_SHARE - wall) / SIGN_EMS) : size;
}

bool wall_check_spares_clues(const Settings *settings, const Recipe *recipe, Size room,
                             GError **faults)
{
    const Lesson *lesson = &settings->lesson.value;
    double corridor = size_fit(sizing_span(recipe, recipe->size), room);
    double wall = settings->wall.value;
    double most = wall;
    while (lesson->kind != LESSON_NONE && most > THICKEST_AUTOMATIC_WALL &&
           wall_largest_clue(lesson, recipe, corridor, most) < LEAST_CLUE_SIZE) {
        most = (ceil(2 * most) - 1) / 2;
    }
    return most == wall ||
           faults_add(faults, settings->wall.origin.place,
                      "walls of %.3g pt would run into the lesson's print; set wall = %gpt or less",
                      wall, most);
}
