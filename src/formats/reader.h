/* What a reader of one kind of file is given, and what it must do. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/load.h"
#include "formats/pictures/drawing.h"

/* In the order of load_format_names. */
enum format {
    FORMAT_GRID,
    FORMAT_GRAPH,
    FORMAT_MOVINGAI,
    FORMAT_MAZE,
    FORMAT_MATRIX,
    FORMAT_EDGES,
    FORMAT_ADJACENCY,
    FORMAT_PYTHON,
    FORMAT_JSON,
    FORMAT_DOT,
    FORMAT_PUZZLE,
    FORMAT_NOTEBOOK, /* this and the next are pages, which hold one of the others */
    FORMAT_MARKDOWN,
    FORMAT_BY_CONTENT
};

/*
 * A reader makes problem->map, and leaves the start, the goals and other options in `settings`.
 * It makes each kind of note a few times at most, however long the file is.
 */
struct reading {
    const struct source *source;
    const struct load_options *options;
    enum format asked;
    struct drawing drawing; /* how the source looks as a picture, which several readers ask */
    struct problem *problem;
    struct settings settings;
    struct diagnostic *error;
    bool has_names;     /* the map's nodes have names, so tables can give their h and places */
    bool has_h_table;   /* whose gaps have had their own warnings */
    bool has_cell_ends; /* a script gives a cell as its start or its goal */
    bool is_in_page;    /* the source is the code of a notebook or a Markdown page */
    bool may_start_with_counts; /* though its first row could be read as an edge */
    bool has_rounded;           /* a cost to 0, and said so */
    struct {
        bool is_followed;
        bool is_doubted;
    } direction; /* what has been said of a field such as one_way */
    struct {
        bool cost_column;
        bool directed;
        bool wall;
        bool variable;
    } used; /* a flag that no reader used gets a note */
};

struct reader {
    bool (*recognizes)(const struct reading *reading); /* NULL if it takes what is left */
    bool (*read)(struct reading *reading);
    bool has_margins; /* counts may stand above its maps, and the start and the goal below */
};

/*
 * Reads `source` as the format asked, else as its content calls for, and drops whatever an earlier
 * try left. The second takes every line to be a part of the map.
 */
bool reading_read(struct reading *reading, const struct source *source, enum format asked);
bool reading_try(struct reading *reading, const struct source *source, enum format asked);
/* Tries again without the lines around the map. If that fails, the first try's result stands. */
bool margins_read(struct reading *reading, bool is_read);
/* Adds to the reading's error the flags with which the file can be read. */
void refusal_advise(struct reading *reading);

/* False for a kind of file that no reader reads, with an error that names the kind. */
bool foreign_rule_out(const struct source *source, struct diagnostic *error);

/* Rewords an error about edges if the source is plainly something else. */
void foreign_reword(const struct source *source, struct diagnostic *error);

/* A board is also a table of numbers or a script, so its reader is not chosen as the others are. */
enum puzzle_likeness {
    UNLIKE_A_PUZZLE,
    MAYBE_A_PUZZLE,    /* it is one only if it reads as one */
    MEANT_AS_A_PUZZLE, /* if no other reader takes it, its faults are a puzzle's */
    SURELY_A_PUZZLE    /* as a table of tiles whose blank is _ is, unless --wall makes it a grid */
};

enum puzzle_likeness puzzle_likeness(const struct source *source);

/* Whether a flag gives the option, so that the file's own does not matter. */
static inline bool reading_is_overridden(const struct reading *reading, enum option option) {
    const struct settings *overrides = reading->options->overrides;
    return overrides != NULL && settings_find(overrides, option) != NULL;
}

/* The file as a whole. */
static inline struct place reading_place(const struct reading *reading) {
    return (struct place){reading->source->name, 0};
}

extern const struct reader grid_reader;
extern const struct reader graph_reader;
extern const struct reader movingai_reader;
extern const struct reader maze_reader;
extern const struct reader table_reader;
extern const struct reader literal_reader;
extern const struct reader dot_reader;
extern const struct reader puzzle_reader;
extern const struct reader notebook_reader;
extern const struct reader markdown_reader;

#endif
