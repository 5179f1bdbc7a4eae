#include "plan/wall.h"

#include "base/error.h"
#include "engine/sizing/sizing.h"
#include "plan/printer.h"

static const double SLACK = 0.005; /* For a length given in other units. */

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
