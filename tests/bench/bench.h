/* The benchmarks. Each part prints its figures as it goes, and adds its worst to the last table. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "maps/problem.h"
#include "text/table.h"

struct bench {
    const char *program;
    const char *scratch; /* a folder for the maps that the program is given */
    const char *maps;    /* a folder of Moving AI files, or NULL */
    const char *puzzles; /* a list of Korf's 100 boards, or NULL */
    size_t sample;       /* how many published costs to check in each scenario */
    struct table verdicts;
    size_t missed;
};

void measure_screen(struct bench *bench);
void measure_tree_view(struct bench *bench);
void measure_puzzles(struct bench *bench);
void measure_scaling(struct bench *bench);
void measure_experiments(struct bench *bench);
void measure_against_boost(struct bench *bench);
void measure_homework(struct bench *bench);
void measure_published(struct bench *bench);

/* report.c */
struct target {
    const char *measure;
    double limit;
    const char *unit;
};

void report_verdict(struct bench *bench, const char *measure, const char *figure,
                    const char *target, bool holds);
void report_figure(struct bench *bench, struct target target, double figure);
/* Sorts the figures. */
double median(double *figures, size_t count);
/* For when nothing can be measured. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));
void must_succeed(bool has_succeeded, const struct diagnostic *error);

#endif
