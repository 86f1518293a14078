/* The real program, on a pseudo-terminal. */
#ifndef TESTS_BENCH_CHILD_H
#define TESTS_BENCH_CHILD_H

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

struct size {
    unsigned short columns;
    unsigned short rows;
};

struct child {
    pid_t id;
    int terminal;
    double started;
    struct buffer output; /* since the last key */
};

struct usage {
    double cpu_seconds;
    double peak_megabytes;
};

/* `arguments` starts with the program and ends with NULL. */
struct child child_start(const char *const *arguments, struct size size);
/* The seconds from its start to the end of its first frame. */
double child_first_frame(struct child *child);
/* The seconds from the key to the last byte of the frame that it leads to. */
double child_press(struct child *child, const char *key);
/* Reads until it has written nothing for this long. */
void child_settle(struct child *child, double seconds);

struct timeline {
    size_t step;
    size_t last; /* 0 while it is unknown */
};

/* What the timeline says now. */
struct timeline child_timeline(struct child *child);
/* Sends the keys, and waits for it to exit with status 0. */
struct usage child_finish(struct child *child, const char *keys);

#endif
