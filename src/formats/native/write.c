#include "formats/native/write.h"

#include "base/file.h"
#include "base/memory.h"
#include "formats/load.h"
#include "maps/board.h"
#include "maps/node_name.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

struct writing {
    const struct problem *problem;
    struct buffer *out;
    struct anchors anchors;       /* by kind, and then by index */
    size_t next[LINE_KIND_COUNT]; /* each kind's first anchor that is still to be written */
};

static int compare_anchors(const void *a, const void *b) {
    const struct anchor *first = a;
    const struct anchor *second = b;
    if (first->kind != second->kind) {
        return first->kind < second->kind ? -1 : 1;
    }
    if (first->index != second->index) {
        return first->index < second->index ? -1 : 1;
    }
    return first->start < second->start ? -1 : 1;
}

static struct writing start_writing(const struct problem *problem, struct buffer *out) {
    struct writing writing = {.problem = problem, .out = out};
    for (size_t i = 0; i < problem->anchors.count; i++) {
        ARRAY_PUSH(&writing.anchors, problem->anchors.items[i]);
    }
    ARRAY_SORT(&writing.anchors, compare_anchors);
    for (size_t i = writing.anchors.count; i-- > 0;) {
        writing.next[writing.anchors.items[i].kind] = i;
    }
    return writing;
}

/* Those over this line, and over any earlier line of its kind that was left out. */
static void add_comments(struct writing *writing, enum line_kind kind, size_t index) {
    for (size_t *next = &writing->next[kind]; *next < writing->anchors.count; ++*next) {
        struct anchor anchor = writing->anchors.items[*next];
        if (anchor.kind != kind || anchor.index > index) {
            break;
        }
        buffer_add_span(writing->out, writing->problem->comments.items + anchor.start,
                        anchor.end - anchor.start);
    }
}

static void add_quoted(struct buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (; *text != '\0'; text++) {
        buffer_add(out, *text == '"' || *text == '\\' ? "\\" : "");
        buffer_add_span(out, *text == '\n' || *text == '\r' ? " " : text, 1);
    }
    buffer_add_char(out, '"');
}

/* Whether the text would be misread as a value: trimmed, unquoted, or taken for `h=` or `at=`. */
static bool value_needs_quotes(const char *text) {
    char *copy = memory_copy_text(text);
    bool is_padded = strlen(unicode_trim(copy)) != strlen(text);
    free(copy);
    size_t first_word = strcspn(text, " \t=");
    return is_padded || text[0] == '"' || strpbrk(text, "\r\n") != NULL ||
           text[first_word + strspn(text + first_word, " \t")] == '=';
}

static bool name_needs_quotes(const char *name) {
    static const char *const signs[] = {":", "：", "--", "->", "//"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (strstr(name, signs[i]) != NULL) {
            return true;
        }
    }
    /* With these in front, a file of such names would pass for a maze or for comments. */
    return strchr("#+|", name[0]) != NULL || value_needs_quotes(name) ||
           strncmp(name, "\xef\xbb\xbf", 3) == 0;
}

static void add_name(struct buffer *out, const char *name) {
    if (name_needs_quotes(name)) {
        add_quoted(out, name);
    } else {
        buffer_add(out, name);
    }
}

static void add_line(struct buffer *out, const char *key, const char *value) {
    buffer_format(out, "%s: ", key);
    if (value_needs_quotes(value)) {
        add_quoted(out, value);
    } else {
        buffer_add(out, value);
    }
    buffer_add(out, "\n");
}

static void add_words(struct writing *writing, enum line_kind kind, const char *key,
                      char *const *versions) {
    struct buffer *out = writing->out;
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        add_comments(writing, kind, language);
        if (versions[language] == NULL) {
            continue;
        }
        if (language != LANGUAGE_EN) {
            buffer_format(out, "%s.", key);
        }
        add_line(out, language == LANGUAGE_EN ? key : language_tag(language), versions[language]);
    }
}

/* S and G stand for floor, and a cell has one mark, so other starts and goals need lines. */
static bool marks_suffice(const struct problem *problem) {
    const struct setup *setup = &problem->setup;
    const uint8_t *terrain = astar_grid_terrain(problem->map);
    for (size_t i = 0; i < setup->goal_count; i++) {
        if (terrain[setup->goals[i]] != ASTAR_FLOOR || setup->goals[i] == setup->start) {
            return false;
        }
    }
    return terrain[setup->start] == ASTAR_FLOOR;
}

static void add_tasks(struct writing *writing) {
    const struct tasks *tasks = &writing->problem->tasks;
    for (size_t i = 0; i < tasks->run_count; i++) {
        add_comments(writing, LINE_RUN, i);
        add_line(writing->out, "run", tasks->runs[i]);
    }
    add_comments(writing, LINE_RUN, SIZE_MAX);
    add_comments(writing, LINE_ASK, 0);
    for (enum ask ask = 0; ask < ASK_COUNT; ask++) {
        if (tasks->asks[ask]) {
            add_line(writing->out, "ask", ask_words[ask]);
        }
    }
}

static void add_header(struct writing *writing, bool names_start, bool names_goals) {
    const struct problem *problem = writing->problem;
    const struct setup *setup = &problem->setup;
    struct buffer *out = writing->out;
    size_t start = out->count;
    add_comments(writing, LINE_TOP, 0);
    buffer_add(out, out->count > start ? "\n" : "");
    start = out->count;
    add_words(writing, LINE_TITLE, "title", problem->title);
    add_words(writing, LINE_ABOUT, "about", problem->about);
    add_comments(writing, LINE_START, 0);
    if (names_start) {
        add_line(out, "start", node_name(problem->map, setup->start).text);
    }
    if (setup->goal_count == 0) {
        add_comments(writing, LINE_GOAL, 0);
        add_line(out, "goal", option_value(setup, problem->map, OPTION_GOAL).text);
    }
    for (size_t i = 0; names_goals && i < setup->goal_count; i++) {
        add_comments(writing, LINE_GOAL, i);
        add_line(out, "goal", node_name(problem->map, setup->goals[i]).text);
    }
    add_comments(writing, LINE_GOAL, SIZE_MAX);
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        add_comments(writing, LINE_OPTION, option);
        if (setup->given[option] && option != OPTION_START && option != OPTION_GOAL) {
            add_line(out, option_info(option)->name,
                     option_value(setup, problem->map, option).text);
        }
    }
    add_tasks(writing);
    buffer_add(out, out->count > start ? "\n" : "");
}

static void write_grid(struct writing *writing) {
    const struct problem *problem = writing->problem;
    const struct setup *setup = &problem->setup;
    const uint8_t *terrain = astar_grid_terrain(problem->map);
    size_t count = astar_map_node_count(problem->map);
    char *marks = memory_new(count, 1);
    for (size_t cell = 0; cell < count; cell++) {
        marks[cell] = "#.23456789"[terrain[cell]];
    }
    if (marks_suffice(problem)) {
        marks[setup->start] = 'S';
        for (size_t i = 0; i < setup->goal_count; i++) {
            marks[setup->goals[i]] = 'G';
        }
    }
    add_header(writing, !marks_suffice(problem), !marks_suffice(problem));
    size_t width = (size_t)astar_grid_width(problem->map);
    for (size_t row = 0; row * width < count; row++) {
        add_comments(writing, LINE_ROW, row);
        buffer_add_span(writing->out, marks + row * width, width);
        buffer_add_char(writing->out, '\n');
    }
    free(marks);
}

static void add_node(struct buffer *out, const astar_map *map, astar_node node, bool has_edge) {
    struct astar_point at;
    bool has_position = astar_graph_position(map, node, &at);
    if (!astar_graph_has_h(map, node) && !has_position) {
        if (!has_edge) {
            add_quoted(out, astar_graph_name(map, node));
            buffer_add(out, "\n");
        }
        return;
    }
    add_name(out, astar_graph_name(map, node));
    buffer_add(out, ":");
    if (astar_graph_has_h(map, node)) {
        buffer_format(out, " h=%s", number_exact(astar_graph_h(map, node)).text);
    }
    if (has_position) {
        buffer_format(out, " at=%s,%s", number_exact(at.x).text, number_exact(at.y).text);
    }
    buffer_add(out, "\n");
}

/* How many nodes the edges name, if they name the first ones and in order; else SIZE_MAX. */
static size_t named_in_order(const astar_map *map) {
    size_t named = 0;
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        named += edge.from == named;
        if (edge.from > named || edge.to > named) {
            return SIZE_MAX;
        }
        named += edge.to == named;
    }
    return named;
}

/* The first `named` nodes need a line only for their h and position. */
static void add_nodes(struct writing *writing, size_t named) {
    const astar_map *map = writing->problem->map;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        add_comments(writing, LINE_NODE, node);
        add_node(writing->out, map, node, node < named);
    }
    add_comments(writing, LINE_NODE, SIZE_MAX);
}

static void add_edges(struct writing *writing) {
    const astar_map *map = writing->problem->map;
    struct buffer *out = writing->out;
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        add_comments(writing, LINE_EDGE, i);
        struct astar_edge edge = astar_graph_edge(map, i);
        add_name(out, astar_graph_name(map, edge.from));
        buffer_add(out, edge.both_ways ? " -- " : " -> ");
        add_name(out, astar_graph_name(map, edge.to));
        buffer_format(out, ": %s\n", number_exact(edge.cost).text);
    }
    add_comments(writing, LINE_EDGE, SIZE_MAX);
}

/* The nodes keep their order, on which landmarks and drawings depend. */
static void write_graph(struct writing *writing) {
    struct buffer *out = writing->out;
    add_header(writing, true, true);
    size_t named = named_in_order(writing->problem->map);
    if (named == SIZE_MAX) {
        add_nodes(writing, 0);
        buffer_add(out, "\n");
        add_edges(writing);
        return;
    }
    add_edges(writing);
    size_t end_of_edges = out->count;
    buffer_add(out, "\n");
    add_nodes(writing, named);
    if (out->count == end_of_edges + 1) {
        buffer_truncate(out, end_of_edges);
    }
}

static void write_puzzle(struct writing *writing) {
    struct board board = board_of(writing->problem->map, writing->problem->setup.start);
    add_header(writing, false, true);
    for (int row = 0; row < board.height; row++) {
        add_comments(writing, LINE_ROW, (size_t)row);
        buffer_format(writing->out, "%s\n", board_row(&board, row, " ").text);
    }
}

static const struct {
    const char *extension;
    void (*write)(struct writing *writing);
} writers[] = {
    [ASTAR_GRID] = {".grid", write_grid},
    [ASTAR_GRAPH] = {".graph", write_graph},
    [ASTAR_PUZZLE] = {".puzzle", write_puzzle},
};

const char *problem_extension(const struct problem *problem) {
    return writers[astar_map_kind(problem->map)].extension;
}

bool problem_write(const struct problem *problem, struct buffer *out, struct diagnostic *error) {
    const astar_map *map = problem->map;
    if (map_kind(map)->has_cells &&
        memchr(astar_grid_terrain(map), ASTAR_WATER, astar_map_node_count(map)) != NULL) {
        return FAIL(error, ((struct place){problem->source, 0}), MSG_CANNOT_HOLD_WATER, NO_FILLS);
    }
    struct writing writing = start_writing(problem, out);
    writers[astar_map_kind(map)].write(&writing);
    buffer_add(out, buffer_text(&problem->comments) + problem_anchored_length(problem));
    ARRAY_FREE(&writing.anchors);
    return true;
}

static bool reads_back(const struct buffer *contents, const char *name) {
    struct source source;
    struct problem again = problem_empty();
    struct diagnostic unused;
    bool is_read =
        source_from_bytes(name, buffer_text(contents), contents->count, NULL, &source, &unused) &&
        problem_read(&source, &(struct load_options){0}, &again, &unused);
    problem_free(&again);
    source_free(&source);
    return is_read;
}

bool problem_write_checked(const struct problem *problem, struct buffer *out,
                           struct diagnostic *error) {
    struct place place = {problem->source, 0};
    const char *kind = problem_extension(problem);
    if (!problem_write(problem, out, error)) {
        return false;
    }
    if (out->count > (size_t)SOURCE_LIMIT_MIB << 20) {
        return FAIL(error, place, MSG_WRITTEN_TOO_LARGE, {"kind", kind},
                    {"limit", number_count(SOURCE_LIMIT_MIB).text});
    }
    return reads_back(out, kind) || FAIL(error, place, MSG_WRITTEN_UNREADABLE, {"kind", kind});
}

bool save_file(const char *path, const struct buffer *contents, struct diagnostic *error) {
    int failure = file_write_atomic(path, buffer_text(contents), contents->count);
    return failure == 0 ||
           FAIL(error, ((struct place){path, 0}), MSG_CANNOT_WRITE, {"reason", strerror(failure)});
}
