/* A grid and queries on it: a Moving AI scenario if a folder was given, else generated ones. */
#ifndef TESTS_BENCH_WORKLOAD_H
#define TESTS_BENCH_WORKLOAD_H

#include "bench.h"
#include "formats/benchmarks.h"

struct trip {
    astar_node start;
    astar_node goal;
    struct query published; /* zeroed for a generated one */
};

struct workload {
    char *name;
    struct problem problem;
    struct {
        ARRAY_OF(struct trip);
    } trips;
};

size_t workload_count(const struct bench *bench);
/* With at most `limit` queries, evenly spaced. */
struct workload workload_open(const struct bench *bench, size_t index, size_t limit);
void workload_close(struct workload *workload);

#endif
