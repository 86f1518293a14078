/*
 * What a reader of one kind of file is given, and what it must do. Each reader says how well a text
 * fits it. The best one reads the text, once, and its refusal is the one that the user sees.
 */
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

/* Flags that a refusal may suggest, once the file has been read with them. */
enum flag_trial {
    TRY_EDGES = 1 << 0,
    TRY_ADJACENCY = 1 << 1,
    TRY_MATRIX = 1 << 2,
    TRY_MAZE = 1 << 3,
    TRY_ZERO = 1 << 4,
    TRY_ONE = 1 << 5,
    TRY_MARK = 1 << 6, /* the {mark} that this refusal or the matrix's quotes, as the wall */
    TRY_GRID = TRY_MATRIX | TRY_ZERO | TRY_ONE | TRY_MARK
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
    bool has_xy_ends;   /* and gives its column first */
    bool is_in_page;    /* the source is the code of a notebook or a Markdown page */
    bool has_end_marks; /* two lone numbers in a matrix may stand for its start and its goal */
    astar_node end_marks[2];
    size_t diagonal_line;    /* where a script allows diagonal moves, or 0 */
    unsigned trials;         /* for an error of the class ERROR_AMBIGUOUS */
    bool has_one_way_field;  /* such as one_way, which has made an edge one way */
    bool has_rounded[2];     /* and said so: a cost to a millionth, and one to 0 */
    bool has_doubted_number; /* and said so, in this table */
    bool has_doubted_way;
    bool has_guessed_wall;  /* that it is 1, and 0 floor */
    bool has_guessed_costs; /* that every edge costs 1 */
    struct {
        bool cost_column;
        bool directed;
        bool wall;
        bool variable;
    } used; /* a flag that no reader used gets a note */
};

/* Like FAIL, for a text that one of these trials may read. */
#define DOUBT(reading, flags, ...) \
    ((reading)->trials = (flags), FAIL_AS(ERROR_AMBIGUOUS, (reading)->error, __VA_ARGS__))

/* What speaks for a reader, from the least to the most. */
enum text_fit {
    FITS_NOT,
    FITS_ALSO,     /* the text is a board, but is more often meant as another map */
    FITS_ONE_LINE, /* some line is in its syntax */
    FITS_MARKS,    /* the text is drawn with its marks */
    FITS_SYNTAX,   /* the text is in its syntax */
    FITS_WHOLE,    /* the text is a board, with each tile once */
    FITS_SIGNATURE /* the text declares its kind */
};

struct reader {
    enum text_fit (*fit)(const struct reading *reading);
    bool (*read)(struct reading *reading);
    bool has_margins; /* counts may stand above its maps, and the start and the goal below */
};

/* Drops whatever was read before, and reads `source` as the format asked, or by its content. */
bool reading_read(struct reading *reading, const struct source *source, enum format asked);
/* Reads a part of the source, such as a program's string, as a grid or a maze. */
bool reading_read_drawing(struct reading *reading, const struct source *part);
/* Adds to an ambiguous reading's error the flags with which the file can be read. */
void reading_suggest_flags(struct reading *reading);

/* Whether a flag gives the option, so that the file's own does not matter. */
static inline bool reading_is_overridden(const struct reading *reading, enum option option) {
    const struct settings *overrides = reading->options->overrides;
    return overrides != NULL && settings_find(overrides, option) != NULL;
}

/* The file as a whole. */
static inline struct place reading_place(const struct reading *reading) {
    return (struct place){reading->source->name, 0};
}

static inline struct place reading_line(const struct reading *reading, size_t line) {
    return (struct place){reading->source->name, line};
}

extern const struct reader foreign_reader; /* which refuses, and names the kind of file */
extern const struct reader grid_reader;
extern const struct reader graph_reader;
extern const struct reader movingai_reader;
extern const struct reader maze_reader;
extern const struct reader table_reader;
extern const struct reader edgelist_reader;
extern const struct reader literal_reader;
extern const struct reader dot_reader;
extern const struct reader puzzle_reader;
extern const struct reader notebook_reader;
extern const struct reader markdown_reader;

#endif
