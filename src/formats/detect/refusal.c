/* A refusal suggests a flag only after the file has been read with it. */
#include "formats/reader.h"

#include "text/number.h"

#include <ctype.h>
#include <string.h>

enum {
    TRY_EDGES = 1 << 0,
    TRY_ADJACENCY = 1 << 1,
    TRY_MATRIX = 1 << 2,
    TRY_MAZE = 1 << 3,
    TRY_ZERO = 1 << 4,
    TRY_ONE = 1 << 5,
    TRY_MARK = 1 << 6, /* the mark that this refusal or the matrix's quotes, as the wall */
    TRY_GRID = TRY_MATRIX | TRY_ZERO | TRY_ONE | TRY_MARK
};

/* In the order of the bits. */
static const struct {
    enum format format;
    const char *wall;
} flags[] = {{FORMAT_EDGES, NULL},     {FORMAT_ADJACENCY, NULL}, {FORMAT_MATRIX, NULL},
             {FORMAT_MAZE, NULL},      {FORMAT_BY_CONTENT, "0"}, {FORMAT_BY_CONTENT, "1"},
             {FORMAT_BY_CONTENT, NULL}};

static const struct {
    enum message plain;
    enum message with_flags;
    unsigned tries;
} refusals[] = {
    {MSG_MATRIX_OR_EDGES, MSG_MATRIX_OR_EDGES_TRY, TRY_EDGES | TRY_ADJACENCY | TRY_GRID},
    {MSG_MATRIX_OR_ADJACENCY, MSG_MATRIX_OR_ADJACENCY_TRY, TRY_ADJACENCY | TRY_GRID},
    {MSG_MATRIX_MIXED, MSG_MATRIX_MIXED_TRY, TRY_ADJACENCY | TRY_ZERO | TRY_ONE | TRY_MARK},
    {MSG_MATRIX_COST, MSG_MATRIX_COST_TRY, TRY_ADJACENCY | TRY_MARK},
    {MSG_MATRIX_EMPTY_CELL, MSG_MATRIX_EMPTY_CELL_TRY, TRY_ADJACENCY},
    {MSG_MATRIX_MARK, MSG_MARK_TRY, TRY_ADJACENCY | TRY_MARK},
    {MSG_ADJACENCY_HUGE, MSG_ADJACENCY_HUGE_TRY, TRY_MARK},
    {MSG_GRID_MARK, MSG_MARK_TRY, TRY_MAZE | TRY_MARK},
    {MSG_MAZE_MARK, MSG_MARK_TRY, TRY_MARK},
    {MSG_FOREIGN_LETTERS, MSG_FOREIGN_LETTERS_TRY, TRY_MARK},
    {MSG_SCRIPT_CELL_WALL, MSG_SCRIPT_CELL_WALL_TRY, TRY_ZERO | TRY_ONE},
};

/* A graph with no edges, or one whose file names cells as its ends, is not what was meant. */
static bool is_of_use(const struct reading *reading) {
    return !reading->has_names ||
           (astar_graph_edge_count(reading->problem->map) > 0 && !reading->has_cell_ends);
}

static void take_mark(const struct diagnostic *error, struct sentence *mark) {
    for (size_t i = 0; i < DIAGNOSTIC_FILLS && error->names[i] != NULL; i++) {
        if (mark->text[0] == '\0' && strcmp(error->names[i], "mark") == 0) {
            sentence_add(mark, error->values[i]);
        }
    }
}

/* Appends the flag to the list if the file can be read with it. */
static bool try_flag(struct reading *reading, enum format format, const char *wall,
                     struct sentence *list) {
    const struct load_options *given = reading->options;
    struct load_options options = *given;
    options.wall = wall != NULL ? wall : given->wall;
    reading->options = &options;
    bool works = reading_read(reading, reading->source, wall != NULL ? reading->asked : format) &&
                 is_of_use(reading);
    reading->options = given;
    if (works) {
        bool is_plain = wall == NULL || isalnum((unsigned char)wall[strlen(wall) - 1]);
        const char *quote = is_plain ? "" : (*wall == '\'' ? "\"" : "'");
        sentence_add(list, list->text[0] != '\0' ? ", " : "");
        sentence_add(list, wall != NULL ? "--wall " : "--input-format ");
        sentence_add(list, quote);
        sentence_add(list, wall != NULL ? wall : load_format_names[format]);
        sentence_add(list, quote);
    }
    return works;
}

void refusal_advise(struct reading *reading) {
    foreign_reword(reading->source, reading->error);
    struct diagnostic error = *reading->error;
    size_t kind = 0;
    while (kind < COUNT_OF(refusals) && refusals[kind].plain != error.message) {
        kind++;
    }
    struct fill fills[DIAGNOSTIC_FILLS + 3] = {{0}};
    size_t count = 0;
    struct sentence mark = {""};
    take_mark(&error, &mark);
    for (; count < DIAGNOSTIC_FILLS && error.names[count] != NULL; count++) {
        fills[count] = (struct fill){error.names[count], error.values[count]};
    }
    struct sentence list = {""};
    size_t working = 0;
    unsigned tries = kind < COUNT_OF(refusals) ? refusals[kind].tries : 0;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const char *wall = 1U << i == TRY_MARK ? mark.text : flags[i].wall;
        bool works = (tries & 1U << i) != 0 && (wall == NULL || *wall != '\0') &&
                     try_flag(reading, flags[i].format, wall, &list);
        working += works;
        if (works && flags[i].format == FORMAT_MATRIX) {
            break; /* it needs no wall named */
        }
        if (flags[i].format == FORMAT_MATRIX) {
            take_mark(reading->error, &mark);
        }
    }
    *reading->error = error;
    if (working > 0) {
        struct number number = number_count(working);
        fills[count] = (struct fill){"flags", list.text};
        fills[count + 1] = (struct fill){"count", number.text};
        diagnostic_set(reading->error, (struct place){error.file, error.line},
                       refusals[kind].with_flags, fills);
    }
}
