/* What a reader of one kind of file is given, and what it must do. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/load.h"

/* A reader makes problem->map, and leaves the start, the goals and other options in `settings`. */
struct reading {
    const struct source *source;
    const struct load_options *options;
    struct problem *problem;
    struct settings settings;
    struct diagnostic *error;
};

struct reader {
    bool (*recognizes)(const struct source *source);
    bool (*read)(struct reading *reading);
};

/* The reader that --input-format names, else the one that the content calls for. NULL on failure.
 */
const struct reader *reader_choose(struct reading *reading);

/* The file as a whole. */
static inline struct place reading_place(const struct reading *reading) {
    return (struct place){reading->source->name, 0};
}

extern const struct reader grid_reader;
extern const struct reader graph_reader;
extern const struct reader movingai_reader;

#endif
