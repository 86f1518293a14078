#include "base/memory.h"
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>

void report_verdict(struct bench *bench, const char *measure, const char *figure,
                    const char *target, bool holds) {
    buffer_add(table_cell(&bench->verdicts, 'l', "Measure"), measure);
    buffer_add(table_cell(&bench->verdicts, 'r', "Figure"), figure);
    buffer_add(table_cell(&bench->verdicts, 'l', "Target"), target);
    buffer_add(table_cell(&bench->verdicts, 'l', "Holds"), holds ? "yes" : "NO");
    table_end_row(&bench->verdicts);
    bench->missed += !holds;
}

void report_figure(struct bench *bench, struct target target, double figure) {
    char reached[64];
    char limit[64];
    snprintf(reached, sizeof reached, "%.*f %s", figure < 1 ? 2 + (target.limit < 0.1) * 2 : 1,
             figure, target.unit);
    snprintf(limit, sizeof limit, "under %g %s", target.limit, target.unit);
    report_verdict(bench, target.measure, reached, limit, figure < target.limit);
}

static int compare_figures(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *figures, size_t count) {
    qsort(figures, count, sizeof *figures, compare_figures);
    return figures[count / 2];
}

_Noreturn void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void must_succeed(bool has_succeeded, const struct diagnostic *error) {
    if (!has_succeeded) {
        give_up("%s", diagnostic_text(error, LANGUAGE_EN).text);
    }
}

_Noreturn void memory_exhausted(void) {
    give_up("out of memory");
}
