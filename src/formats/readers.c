/* The one table of readers, in the order they are asked. */
#include "formats/reader.h"

const char *const load_format_names[] = {"movingai", "graph", "grid", NULL};
static const struct reader *const readers[] = {&movingai_reader, &graph_reader, &grid_reader};

const struct reader *reader_choose(struct reading *reading) {
    const char *format = reading->options->format;
    size_t index = 0;
    if (format != NULL) {
        bool is_known = choice_parse(load_format_names, "--input-format", format, NOWHERE, &index,
                                     reading->error);
        return is_known ? readers[index] : NULL;
    }
    while (index + 1 < COUNT_OF(readers) && !readers[index]->recognizes(reading->source)) {
        index++;
    }
    return readers[index];
}
