#pragma once

#include "cli/invocation.h"

/* Builds the book, and again after each change to an input, until a signal stops it. Returns
 * false: being stopped is an error like any other to the caller. */
bool live_build(Invocation *invocation, GError **error);
