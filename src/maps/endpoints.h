/* A start and a goal for a map that names none. */
#ifndef MAPS_ENDPOINTS_H
#define MAPS_ENDPOINTS_H

#include "maps/problem.h"

/* Chooses whichever is missing, with a note that says so. Fails on a grid that is all wall. */
bool endpoints_choose(struct problem *problem, struct diagnostic *error);

#endif
