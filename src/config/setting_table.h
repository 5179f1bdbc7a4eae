#pragma once

#include "config/setting.h"

/* Returns NULL past the last. */
const Setting *setting_at(unsigned index);

const Choice *setting_choice(unsigned index);

/* Under any spelling. Returns NULL if there is none. */
const Setting *setting_named(const char *name);
