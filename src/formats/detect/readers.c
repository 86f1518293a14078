/* The one table of readers, and trying a source with the one that suits it. */
#include "base/memory.h"
#include "formats/reader.h"

const char *const load_format_names[] = {"grid",   "graph",     "movingai", "maze", "matrix",
                                         "edges",  "adjacency", "python",   "json", "dot",
                                         "puzzle", "notebook",  "markdown", NULL};

#define BIT(format) (1U << (format))
#define LISTS (BIT(FORMAT_MATRIX) | BIT(FORMAT_EDGES) | BIT(FORMAT_ADJACENCY))
#define IN_PAGES (BIT(FORMAT_NOTEBOOK) - 1)

/* In the order they are asked. Of those that serve a format, the last takes what is left. */
static const struct {
    const struct reader *reader;
    unsigned formats;
} readers[] = {
    {&notebook_reader, BIT(FORMAT_NOTEBOOK) | IN_PAGES},
    {&markdown_reader, BIT(FORMAT_MARKDOWN) | IN_PAGES},
    {&movingai_reader, BIT(FORMAT_MOVINGAI)},
    {&dot_reader, BIT(FORMAT_DOT)},
    {&puzzle_reader, BIT(FORMAT_PUZZLE)},
    {&graph_reader, BIT(FORMAT_GRAPH)},
    {&literal_reader, BIT(FORMAT_PYTHON) | BIT(FORMAT_JSON) | BIT(FORMAT_MAZE) | LISTS},
    {&grid_reader, BIT(FORMAT_GRID)},
    {&maze_reader, BIT(FORMAT_MAZE)},
    {&table_reader, LISTS},
};

static const struct reader *choose_reader(struct reading *reading) {
    bool is_open = reading->asked == FORMAT_BY_CONTENT;
    if (is_open && !foreign_rule_out(reading->source, reading->error)) {
        return NULL;
    }
    reading->drawing = drawing_survey(reading->source, reading->options->wall);
    const struct reader *chosen = NULL;
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (is_open ? readers[i].reader != &puzzle_reader
                    : (readers[i].formats & BIT(reading->asked)) != 0) {
            if (chosen != NULL && chosen->recognizes(reading)) {
                break;
            }
            chosen = readers[i].reader;
        }
    }
    return chosen;
}

static bool read_afresh(struct reading *reading, const struct source *source, enum format asked,
                        bool tries_margins) {
    struct reading outer = *reading;
    problem_free(reading->problem);
    settings_free(&reading->settings);
    *reading->problem = problem_empty();
    reading->problem->source = memory_copy_text(source->name);
    *reading = (struct reading){.source = source,
                                .options = outer.options,
                                .asked = asked,
                                .problem = outer.problem,
                                .error = outer.error,
                                .is_in_page = outer.is_in_page};
    const struct reader *reader = choose_reader(reading);
    bool is_read = reader != NULL && reader->read(reading);
    if (tries_margins && reader != NULL && reader->has_margins &&
        (!is_read || reading->may_start_with_counts)) {
        is_read = margins_read(reading, is_read);
    }
    reading->source = outer.source;
    reading->asked = outer.asked;
    return is_read;
}

bool reading_try(struct reading *reading, const struct source *source, enum format asked) {
    return read_afresh(reading, source, asked, false);
}

/* A board that is also a grid, or a script that also has another map, is read as that, with a note.
 */
bool reading_read(struct reading *reading, const struct source *source, enum format asked) {
    bool is_open = asked == FORMAT_BY_CONTENT || asked == FORMAT_PYTHON || asked == FORMAT_JSON;
    enum puzzle_likeness likeness = is_open ? puzzle_likeness(source) : UNLIKE_A_PUZZLE;
    bool is_board = likeness != UNLIKE_A_PUZZLE && reading_try(reading, source, FORMAT_PUZZLE);
    bool is_read = read_afresh(reading, source, asked, true);
    if (!is_board && likeness <= MAYBE_A_PUZZLE) {
        return is_read;
    }
    bool is_kept = likeness == SURELY_A_PUZZLE
                       ? reading->used.wall || (!is_board && !reading->has_names)
                       : likeness == MEANT_AS_A_PUZZLE || !reading->has_names;
    is_kept |= !is_board && reading->has_names && reading->problem->is_own_format;
    if (!is_read || !is_kept) {
        return reading_try(reading, source, FORMAT_PUZZLE);
    }
    if (is_board && astar_map_kind(reading->problem->map) != ASTAR_PUZZLE) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_PUZZLE_ALSO, NO_FILLS);
    }
    return true;
}
