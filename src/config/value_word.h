#pragma once

#include "config/value.h"

/* One of the setting's keywords, and a list of them. */
ValueReader value_read_choice, value_read_choices;

ValueReader value_read_yes_or_no, value_read_front_matter, value_read_lesson;

/* An ink is a color that shows on white paper. */
ValueReader value_read_color, value_read_ink;
