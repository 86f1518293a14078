/* Where a command that makes a file puts it: standard output, or --out. */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "base/buffer.h"
#include "cli/command.h"
#include "maps/problem.h"

/* --out FILE and --force. */
extern const struct flag destination_flags[];

/* Each prints its own error. A file is replaced only with --force, and an input never is. The first
 * frees the contents. */
enum exit_status destination_write(const struct invocation *invocation, struct buffer *contents);
enum exit_status destination_write_problem(const struct invocation *invocation,
                                           const struct problem *problem);
/* Whether a file may be written under those rules, to be asked before long work. */
bool destination_check(const struct invocation *invocation, const char *path,
                       struct diagnostic *error);

/* For commands that write many files: every name is checked before any file is written. */

/* A zeroed one is the working folder, with no files yet. */
struct folder {
    const char *path;
    ARRAY_OF(char *); /* the files' paths */
};

/* Adds a file named STEM-NUMBER ENDING. The number is padded to sort with all up to `last`. */
void folder_add_numbered(struct folder *folder, const char *stem, uint64_t number, uint64_t last,
                         const char *ending);
void folder_add(struct folder *folder, const char *stem, const char *ending);
/* Checks that each file may be written, and only then makes the folder if it is missing. */
bool folder_prepare(const struct invocation *invocation, const struct folder *folder,
                    struct diagnostic *error);
void folder_free(struct folder *folder);

#endif
