/* The one table of readers. */
#include "formats/reader.h"

const char *const load_format_names[] = {"grid",  "graph",     "movingai", "maze", "matrix",
                                         "edges", "adjacency", "python",   "json", NULL};

#define BIT(format) (1U << (format))
#define LISTS (BIT(FORMAT_MATRIX) | BIT(FORMAT_EDGES) | BIT(FORMAT_ADJACENCY))

/* In the order they are asked. Of those that serve a format, the last takes what is left. */
static const struct {
    const struct reader *reader;
    unsigned formats;
} readers[] = {
    {&movingai_reader, BIT(FORMAT_MOVINGAI)},
    {&graph_reader, BIT(FORMAT_GRAPH)},
    {&literal_reader, BIT(FORMAT_PYTHON) | BIT(FORMAT_JSON) | BIT(FORMAT_MAZE) | LISTS},
    {&grid_reader, BIT(FORMAT_GRID)},
    {&maze_reader, BIT(FORMAT_MAZE)},
    {&table_reader, LISTS},
};

static bool parse_format(struct reading *reading) {
    const char *name = reading->options->format;
    size_t index = FORMAT_BY_CONTENT;
    bool is_known = name == NULL || choice_parse(load_format_names, "--input-format", name, NOWHERE,
                                                 &index, reading->error);
    reading->asked = (enum format)index;
    return is_known;
}

const struct reader *reader_choose(struct reading *reading) {
    if (!parse_format(reading)) {
        return NULL;
    }
    bool is_open = reading->asked == FORMAT_BY_CONTENT;
    if (is_open && !foreign_rule_out(reading->source, reading->error)) {
        return NULL;
    }
    reading->drawing = drawing_survey(reading->source, reading->options->wall != NULL);
    const struct reader *chosen = NULL;
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (is_open || (readers[i].formats & BIT(reading->asked)) != 0) {
            if (chosen != NULL && chosen->recognizes(reading)) {
                break;
            }
            chosen = readers[i].reader;
        }
    }
    return chosen;
}
