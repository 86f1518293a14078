/* The flags that say which maps to generate, for `generate` and for `compare --generate`. */
#ifndef CLI_GENERATING_H
#define CLI_GENERATING_H

#include "cli/command.h"
#include "cli/progress.h"
#include "maps/generator.h"

enum {
    DEEPEST_PUZZLE = 1000
};

/* --size and --seed. Each command has its own --depth. */
extern const struct flag generating_flags[];

/* Its long work reports to `progress`. Free it either way. */
bool generator_from_flags(const struct invocation *invocation, const char *kind,
                          struct progress *progress, struct generator *generator,
                          struct diagnostic *error);
/* astar compare --generate, which is in many_maps.c. */
enum exit_status compare_on_many_maps(const struct invocation *invocation);

#endif
