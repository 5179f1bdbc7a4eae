#pragma once

#include "plan/shelf.h"

GString *plan_json(const Shelf *shelf);
