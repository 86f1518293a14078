/*
 * A user's own Python file, run by the helper in process/helper/. Its serving.py lists the
 * requests. A reply opens with facts, which are lines such as "line: 5".
 */
#ifndef PROCESS_PYTHON_H
#define PROCESS_PYTHON_H

#include "process/process.h"
#include "text/diagnostic.h"

enum {
    PYTHON_SECONDS = 5 /* for the file's own run, unless the user says otherwise */
};

struct python {
    const char *path; /* borrowed */
    double seconds;
    struct conversation helper;
    struct buffer reply; /* to the last request that was no run */
    bool needs_glue;     /* the file ran, but its search could not be hooked up */
};

/* Whether it ends in .py. */
bool python_is_file_name(const char *name);
/* Runs the file, and makes the first request. Close it whether or not this succeeds. */
bool python_open(struct python *python, const char *path, double seconds, const char *request,
                 struct diagnostic *error);
bool python_ask(struct python *python, const char *request, struct diagnostic *error);
void python_close(struct python *python);
/* A fact of the reply, which is empty if it was not given; and what follows the facts. */
struct sentence python_fact(const struct python *python, const char *name);
bool python_says(const struct python *python, const char *name, const char *value);
const char *python_body(const struct python *python);
/* One more run of the search, as if it had been a program of its own. */
struct process python_run(struct python *python, const char *request, double seconds);

#endif
