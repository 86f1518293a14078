/* From a file, or a built-in name, to a problem that is ready to search. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "formats/detect/source.h"
#include "maps/problem.h"
#include "maps/settings.h"

/* How to read a file. All is borrowed, and a zeroed one asks for nothing special. */
struct load_options {
    const char *format;   /* --input-format */
    const char *encoding; /* --encoding */
    const struct settings *overrides;
    bool is_directed;        /* --directed */
    const char *wall;        /* --wall */
    const char *h_table;     /* --h-table */
    const char *positions;   /* --positions */
    const char *variable;    /* --variable: a name, or several split by commas */
    const char *cost_column; /* --cost-column */
    bool is_as_written;      /* --as-written */
    /* With --exec, the file that the user named. No file that it leads to is ever run. */
    const char *executed;
    /* If set, this hears how many states have been listed, and then 0 when that is over. */
    void (*tell_states)(const void *context, uint64_t states);
    const void *context;
};

/* `name` is a file, "-" for standard input, or a built-in map. On failure the problem is empty. */
bool problem_load(const char *name, const struct load_options *options, struct problem *problem,
                  struct diagnostic *error);
/* The built-in map, even if a file has its name. */
bool problem_load_builtin(const char *name, const struct load_options *options,
                          struct problem *problem, struct diagnostic *error);
bool problem_read(const struct source *source, const struct load_options *options,
                  struct problem *problem, struct diagnostic *error);

/* The values of --input-format, ending with NULL. */
extern const char *const load_format_names[];

#endif
