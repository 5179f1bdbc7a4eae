#pragma once

#include <stdint.h>

typedef struct {
    char *name;        /* As printed: given name first, single spaces, composed Unicode. */
    uint32_t namesake; /* How many pupils of the same name stand earlier in the list. */
    uint32_t level;    /* From 1 to 10, or 0 for the class's. */
    uint32_t line;     /* In the file, from 1. */
} Pupil;
