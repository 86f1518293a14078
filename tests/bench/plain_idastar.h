/* The baseline for puzzles: IDA* with Manhattan distance, on one 4x4 board changed in place. */
#ifndef TESTS_BENCH_PLAIN_IDASTAR_H
#define TESTS_BENCH_PLAIN_IDASTAR_H

#include <stdint.h>

struct plain_result {
    int moves;
    uint64_t nodes; /* generated */
};

/* The goal has the blank first. The board must be able to reach it. */
struct plain_result plain_idastar(const uint8_t *tiles);

#endif
