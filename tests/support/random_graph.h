/* Seeded graphs of the kinds that people write, for tests of pictures. */
#ifndef TESTS_SUPPORT_RANDOM_GRAPH_H
#define TESTS_SUPPORT_RANDOM_GRAPH_H

#include "maps/problem.h"

/*
 * A connected graph with 2 to 26 nodes and about a third more edges. The seed also
 * chooses its names (letters, words or Chinese) and whether it is directed.
 */
struct problem random_graph(uint64_t seed, int nodes);

#endif
