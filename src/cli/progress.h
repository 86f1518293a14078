/*
 * One line on standard error that says how long work is going, if that is a terminal. Nothing
 * catches Ctrl-C here, so it ends the work at once.
 */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "search/astar.h"
#include "text/message.h"

struct progress {
    enum language language;
    bool is_on_terminal;
    bool is_shown;
    double next_report;
    enum message counter; /* says how far a series has got */
    size_t query;         /* from 1, in a series of them; else 0 */
    size_t queries;
};

/* Work that ends soon shows nothing. */
struct progress progress_start(enum language language);
/* Has searches with these options report to it. */
void progress_watch(struct progress *progress, struct astar_options *options);
void progress_count(struct progress *progress, size_t query, size_t queries);
/* Wipes the line. */
void progress_end(struct progress *progress);

#endif
