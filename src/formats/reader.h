/* What a reader of one kind of file is given, and what it must do. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/drawing.h"
#include "formats/load.h"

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
    bool has_names;   /* the map's nodes have names, so tables can give their h and places */
    bool has_h_table; /* whose gaps have had their own warnings */
    struct {
        bool directed;
        bool wall;
        bool variable;
    } used; /* a flag that no reader used gets a note */
};

struct reader {
    bool (*recognizes)(const struct reading *reading);
    bool (*read)(struct reading *reading);
};

/* The reader that --input-format names, else the one that the content calls for. NULL on failure.
 */
const struct reader *reader_choose(struct reading *reading);

/* False for a kind of file that no reader reads, with an error that names the kind. */
bool foreign_rule_out(const struct source *source, struct diagnostic *error);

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

#endif
