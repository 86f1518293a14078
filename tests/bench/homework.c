/* How long a student waits to hear that a right program is right. */
#include "bench.h"
#include "process/process.h"

#include <math.h>
#include <stdio.h>

enum {
    RUNS = 5,
    MOST_SECONDS = 60
};

static double seconds_to_test(const struct bench *bench, const char *name) {
    char path[100];
    snprintf(path, sizeof path, "tests/programs/homework/%s.py", name);
    char *command[] = {(char *)bench->program, "test", path, NULL};
    double seconds[RUNS];
    for (size_t i = 0; i < RUNS; i++) {
        struct process process;
        if (process_run(command, "", MOST_SECONDS, &process) != 0 ||
            process.end != PROCESS_EXITED || process.code != 0) {
            give_up("%s did not pass: %s", path, buffer_text(&process.errors));
        }
        seconds[i] = process.seconds;
        process_free(&process);
    }
    return median(seconds, RUNS);
}

void measure_homework(struct bench *bench) {
    static const char *const names[] = {"lab_sets", "script", "maze_nodes", "cell_table"};
    double worst = 0;
    printf("\nSeconds to test a right program\n");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        double seconds = seconds_to_test(bench, names[i]);
        printf("%-24s %8.2f\n", names[i], seconds);
        worst = fmax(worst, seconds);
    }
    report_figure(bench, (struct target){"Testing a right Python file", 2, "s"}, worst);
}
