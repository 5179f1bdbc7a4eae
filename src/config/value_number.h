#pragma once

#include "config/value.h"

/* These two keep to the setting's least and most. */
ValueReader value_read_whole, value_read_length;

ValueReader value_read_paper, value_read_arrangement, value_read_key_arrangement, value_read_sizes;
ValueReader value_read_difficulty, value_read_percents;
