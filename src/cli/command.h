/* A command declares its operands and flags. Parsing, help and completion derive from that. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "maps/problem.h"
#include "maps/settings.h"

enum exit_status {
    EXIT_YES = 0,
    EXIT_NO = 1, /* no path, the step limit, a failed check, a wrong trace */
    EXIT_TROUBLE = 2
};

struct flag {
    const char *name;        /* with no dashes */
    const char *placeholder; /* stands for the value in help; NULL if the flag takes none */
    enum message help;
    const char *const *choices; /* if set, the value must be one of these; ends with NULL */
};

struct given_flag {
    const char *name;
    const char *value; /* one of the flag's own choices if it has any; "" if it takes none */
};

struct invocation {
    const struct command *command;
    enum language language;
    struct {
        ARRAY_OF(const char *);
    } operands;
    bool has_dashes; /* a -- ended the flags */
    struct {
        ARRAY_OF(struct given_flag);
    } flags;
    struct settings settings; /* the search options among the flags */
};

enum {
    FLAG_LISTS = 4
};

struct command {
    const char *name;
    const char *operands; /* as help shows them: a word each, in brackets if it may be left out */
    bool takes_more_operands;
    enum message summary;
    const char *examples;                 /* a line each */
    const struct flag *flags[FLAG_LISTS]; /* each list ends with a NULL name */
    bool takes_search_options;
    /* It has one of these. The second is given the map that its operand names. */
    enum exit_status (*run)(const struct invocation *invocation);
    enum exit_status (*run_on_map)(const struct invocation *invocation,
                                   const struct problem *problem);
};

/* The one table of commands, ending with NULL. The first is the screen, whose name is empty. */
extern const struct command *const commands[];

/* A command's flags one by one: its own, the common ones, and then any search options. Past the end
 * the name is NULL. */
struct flag command_flag(const struct command *command, size_t index);
/* Free the invocation whether or not this succeeds. Its language is set either way. */
bool invocation_parse(int count, char **words, struct invocation *invocation,
                      struct diagnostic *error);
void invocation_free(struct invocation *invocation);

/* The last value given for a flag, or NULL. */
const char *flag_value(const struct invocation *invocation, const char *name);
bool flag_is(const struct invocation *invocation, const char *name, const char *value);
bool flag_given(const struct invocation *invocation, const char *name);
/* The place of a flag's value among `choices`, or else `usual`. */
unsigned flag_choice(const struct invocation *invocation, const char *name,
                     const char *const *choices, unsigned usual);
/* Reads a flag as a whole number from `low` to `high`. Leaves `count` alone if it was not given. */
bool flag_count(const struct invocation *invocation, const char *name, uint64_t low, uint64_t high,
                uint64_t *count, struct diagnostic *error);

struct range {
    uint64_t first;
    uint64_t last;
};

/* Reads --steps A:B. An end that is not given is 0 or UINT64_MAX. */
bool flag_steps(const struct invocation *invocation, struct range *range, struct diagnostic *error);

bool wants_help(const struct invocation *invocation);
void help_print(const struct invocation *invocation);

#endif
