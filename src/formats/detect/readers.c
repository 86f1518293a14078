/* The one table of readers, choosing among them, and trying the flags that a refusal suggests. */
#include "base/memory.h"
#include "formats/detect/margins.h"

#include <ctype.h>
#include <string.h>

const char *const load_format_names[] = {"grid",   "graph",     "movingai", "maze", "matrix",
                                         "edges",  "adjacency", "python",   "json", "dot",
                                         "puzzle", "notebook",  "markdown", NULL};

#define BIT(format) (1U << (format))
#define LISTS (BIT(FORMAT_MATRIX) | BIT(FORMAT_EDGES) | BIT(FORMAT_ADJACENCY))
#define SCRIPTS (BIT(FORMAT_PYTHON) | BIT(FORMAT_JSON))
#define IN_PAGES (BIT(FORMAT_NOTEBOOK) - 1)
#define ANY_FORMAT (~0U)

/* Of two that fit as well, the earlier reads. If none fits, the last that serves the format does.
 */
static const struct {
    const struct reader *reader;
    unsigned formats;
} readers[] = {
    {&notebook_reader, BIT(FORMAT_NOTEBOOK) | IN_PAGES},
    {&markdown_reader, BIT(FORMAT_MARKDOWN) | IN_PAGES},
    {&movingai_reader, BIT(FORMAT_MOVINGAI)},
    {&dot_reader, BIT(FORMAT_DOT)},
    {&foreign_reader, BIT(FORMAT_BY_CONTENT)},
    {&graph_reader, BIT(FORMAT_GRAPH)},
    {&edgelist_reader, BIT(FORMAT_EDGES)},
    {&puzzle_reader, BIT(FORMAT_PUZZLE) | SCRIPTS},
    {&literal_reader, SCRIPTS | BIT(FORMAT_MAZE) | LISTS},
    {&grid_reader, BIT(FORMAT_GRID)},
    {&table_reader, BIT(FORMAT_MAZE)},
    {&maze_reader, BIT(FORMAT_MAZE)},
    {&table_reader, LISTS},
};

static const struct reader *choose(struct reading *reading, unsigned formats, bool *is_board) {
    reading->drawing = drawing_survey(reading->source, reading->options->wall);
    const struct reader *chosen = NULL;
    enum text_fit best = FITS_NOT;
    for (size_t i = 0; i < COUNT_OF(readers) && best < FITS_SIGNATURE; i++) {
        if ((readers[i].formats & formats) != 0) {
            enum text_fit fit = readers[i].reader->fit(reading);
            *is_board |= fit == FITS_ALSO;
            if (fit > best || best <= FITS_ALSO) {
                chosen = readers[i].reader;
                best = fit;
            }
        }
    }
    return chosen;
}

static bool read_among(struct reading *reading, const struct source *source, unsigned formats) {
    const struct source *outer = reading->source;
    bool is_board = false;
    reading->source = source;
    const struct reader *reader = choose(reading, formats, &is_board);
    struct margins margins;
    bool has_margins = reader->has_margins && margins_find(reading, &margins);
    if (has_margins) {
        reading->source = &margins.body;
        reading->asked = margins.format;
        formats &= BIT(FORMAT_GRID) | BIT(FORMAT_MAZE) | LISTS;
        reader = choose(reading, margins.format == FORMAT_EDGES ? LISTS : formats, &is_board);
    }
    bool is_read = reader->read(reading);
    if (has_margins) {
        is_read = is_read && margins_apply(reading, &margins);
        source_free(&margins.body);
    }
    reading->source = outer;
    if (is_read && is_board && reader != &puzzle_reader) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_PUZZLE_ALSO, NO_FILLS);
    }
    return is_read;
}

bool reading_read(struct reading *reading, const struct source *source, enum format asked) {
    struct reading outer = *reading;
    problem_free(reading->problem);
    settings_free(&reading->settings);
    *reading->problem = problem_empty();
    reading->problem->source = memory_copy_text(source->name);
    *reading = (struct reading){.source = outer.source,
                                .options = outer.options,
                                .asked = asked,
                                .problem = outer.problem,
                                .error = outer.error,
                                .is_in_page = outer.is_in_page};
    bool is_read =
        read_among(reading, source, asked == FORMAT_BY_CONTENT ? ANY_FORMAT : BIT(asked));
    reading->asked = outer.asked;
    return is_read;
}

bool reading_read_drawing(struct reading *reading, const struct source *part) {
    const struct source *whole = reading->source;
    reading->source = part;
    reading->drawing = drawing_survey(part, reading->options->wall);
    enum drawing_kind kind = reading->drawing.kind;
    const struct reader *reader = kind == DRAWING_DIGITS ? &table_reader : &maze_reader;
    reader = kind == DRAWING_GRID && reading->asked != FORMAT_MAZE ? &grid_reader : reader;
    bool is_read = reader->read(reading);
    reading->problem->is_own_format = false;
    reading->source = whole;
    reading->drawing = (struct drawing){.kind = DRAWING_NONE};
    return is_read;
}

static void take_mark(const struct diagnostic *error, struct sentence *mark) {
    for (size_t i = 0; i < DIAGNOSTIC_FILLS && error->names[i] != NULL; i++) {
        if (mark->text[0] == '\0' && strcmp(error->names[i], "mark") == 0) {
            sentence_add(mark, error->values[i]);
        }
    }
}

/* A graph with no costs, or one whose file names cells as its ends, is not what was meant. */
static bool is_graph_of_use(const struct reading *reading) {
    const astar_map *map = reading->problem->map;
    size_t edge = 0;
    while (edge < astar_graph_edge_count(map) && astar_graph_edge(map, edge).cost == 0) {
        edge++;
    }
    return edge < astar_graph_edge_count(map) && !reading->has_cell_ends;
}

/* Appends the flag to the list if the file can be read with it. */
static bool try_flag(struct reading *reading, enum format format, const char *wall,
                     struct buffer *list) {
    const struct load_options *given = reading->options;
    struct load_options options = *given;
    options.wall = wall != NULL ? wall : given->wall;
    options.is_as_written =
        true; /* any such doubt gets its own refusal, once this one is settled */
    reading->options = &options;
    bool works = reading_read(reading, reading->source, wall != NULL ? reading->asked : format);
    reading->options = given;
    if (!works || (reading->has_names && !is_graph_of_use(reading))) {
        return false;
    }
    bool is_plain = wall == NULL || isalnum((unsigned char)wall[strlen(wall) - 1]);
    const char *quote = is_plain ? "" : (*wall == '\'' ? "\"" : "'");
    buffer_format(list, "%s--%s %s%s%s", list->count > 0 ? ", " : "",
                  wall != NULL ? "wall" : "input-format", quote,
                  wall != NULL ? wall : load_format_names[format], quote);
    return true;
}

void reading_suggest_flags(struct reading *reading) {
    struct diagnostic error = *reading->error;
    unsigned trials = error.class == ERROR_AMBIGUOUS ? reading->trials : 0;
    struct sentence mark = {""};
    take_mark(&error, &mark);
    /* In the order of the trials' bits. */
    const enum format formats[] = {FORMAT_EDGES, FORMAT_ADJACENCY, FORMAT_MATRIX, FORMAT_MAZE};
    const char *const walls[] = {"0", "1", mark.text};
    struct buffer list = {0};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        bool is_tried = (trials & 1U << i) != 0;
        bool works = is_tried && try_flag(reading, formats[i], NULL, &list);
        if (is_tried && formats[i] == FORMAT_MATRIX) {
            trials = works ? 0 : trials; /* it needs no wall named */
            take_mark(reading->error, &mark);
        }
    }
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        if ((trials & (unsigned)TRY_ZERO << i) != 0 && *walls[i] != '\0') {
            try_flag(reading, FORMAT_BY_CONTENT, walls[i], &list);
        }
    }
    if (list.count < sizeof error.flags) {
        memcpy(error.flags, buffer_text(&list), list.count + 1);
    }
    ARRAY_FREE(&list);
    *reading->error = error;
}
