#pragma once

#include "config/setting_table.h"

/* Free only the array. */
GPtrArray *setting_list_keywords(const Setting *setting);

/* What may be written, in words. */
const char *setting_describe_values(const Setting *setting);

Origin setting_origin(const Setting *setting, const Settings *settings);

/* Whether its value is no, none, auto or empty. */
bool setting_is_off(const Setting *setting, const Settings *settings);

void setting_store(const Setting *setting, const Value *value, Origin origin, Settings *settings);

/* Copies each setting that layer has from a stronger source. */
void settings_overlay(Settings *settings, const Settings *layer);
