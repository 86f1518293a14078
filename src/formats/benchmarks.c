#include "formats/benchmarks.h"

#include "base/file.h"
#include "formats/native/header_lines.h"
#include "formats/native/tile_rows.h"
#include "maps/node_name.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Cuts the last word off a trimmed line. Reading from the right lets a map's path hold spaces. */
static const char *cut_last_word(char *line, size_t *length) {
    while (*length > 0 && strchr(" \t", line[*length - 1]) == NULL) {
        (*length)--;
    }
    const char *word = line + *length;
    while (*length > 0 && strchr(" \t", line[*length - 1]) != NULL) {
        line[--*length] = '\0';
    }
    return word;
}

static bool take_query(struct scenario *scenario, char *line, size_t line_number) {
    struct query query = {.line = line_number};
    uint64_t *from_the_right[] = {&query.goal[1],  &query.goal[0], &query.start[1],
                                  &query.start[0], &query.height,  &query.width};
    size_t length = strlen(line);
    bool is_whole = number_parse_cost(cut_last_word(line, &length), &query.optimal) == NUMBER_OK;
    for (size_t i = 0; is_whole && i < COUNT_OF(from_the_right); i++) {
        is_whole = number_parse_count(cut_last_word(line, &length), from_the_right[i]);
    }
    const char *path = unicode_trim(line + strcspn(line, " \t"));
    if (!is_whole || *path == '\0') {
        return false;
    }
    size_t map_count = scenario->maps.count;
    if (map_count == 0 || strcmp(scenario->maps.items[map_count - 1], path) != 0) {
        texts_add(&scenario->maps, path);
    }
    query.map = scenario->maps.count - 1;
    ARRAY_PUSH(&scenario->queries, query);
    return true;
}

static bool is_version_line(const char *line) {
    static const char key[] = "version";
    astar_cost version = 0;
    if (line == NULL || strncasecmp(line, key, strlen(key)) != 0) {
        return false;
    }
    line += strlen(key);
    return number_parse_cost(line + strspn(line, " \t:"), &version) == NUMBER_OK &&
           version == ASTAR_UNIT;
}

bool scenario_read(const struct source *source, struct scenario *scenario,
                   struct diagnostic *error) {
    *scenario = (struct scenario){.name = source->name};
    struct lines lines = lines_open(source);
    bool is_read = is_version_line(lines_next_filled(&lines)) ||
                   FAIL(error, lines.place, MSG_SCENARIO_VERSION, NO_FILLS);
    for (char *line = NULL; is_read && (line = lines_next_filled(&lines)) != NULL;) {
        is_read = take_query(scenario, line, lines.place.line) ||
                  FAIL(error, lines.place, MSG_SCENARIO_LINE, NO_FILLS);
    }
    lines_close(&lines);
    return is_read &&
           (scenario->queries.count > 0 || FAIL(error, lines.place, MSG_SCENARIO_LINE, NO_FILLS));
}

void scenario_free(struct scenario *scenario) {
    texts_free(&scenario->maps);
    ARRAY_FREE(&scenario->queries);
}

/* The first of the places that exists, else the last. The caller frees it. */
static char *find_map(const char *scenario, const char *written, const char *base) {
    const int most_levels = 16;
    char *path = file_beside(scenario, written);
    for (int levels = 0; levels <= most_levels && !file_exists(path); levels++) {
        struct buffer name = {0};
        buffer_repeat(&name, "../", levels);
        buffer_add(&name, levels == 0 ? base : written);
        free(path);
        path = file_beside(scenario, name.items);
        ARRAY_FREE(&name);
    }
    return path;
}

bool scenario_load_map(const struct scenario *scenario, const struct query *query,
                       const struct load_options *options, struct problem *problem,
                       struct diagnostic *error) {
    const char *written = scenario->maps.items[query->map];
    const char *backslash = strrchr(written, '\\');
    const char *base = file_base_name(backslash != NULL ? backslash + 1 : written);
    char *path = find_map(scenario->name, written, base);
    *problem = problem_empty();
    bool is_loaded = file_exists(path) ? problem_load(path, options, problem, error)
                                       : FAIL(error, ((struct place){scenario->name, query->line}),
                                              MSG_SCENARIO_NO_MAP, {"map", base});
    free(path);
    return is_loaded;
}

static bool find_cell(const astar_map *map, const uint64_t *at, struct place place,
                      astar_node *cell, struct diagnostic *error) {
    struct node_name name;
    snprintf(name.text, sizeof name.text, "%s,%s", number_count(at[0]).text,
             number_count(at[1]).text);
    return node_parse(map, name.text, place, cell, error);
}

bool scenario_endpoints(const struct scenario *scenario, const struct query *query,
                        const astar_map *map, astar_node *start, astar_node *goal,
                        struct diagnostic *error) {
    struct place place = {scenario->name, query->line};
    if (astar_map_kind(map) != ASTAR_GRID || query->width != (uint64_t)astar_grid_width(map) ||
        query->height != (uint64_t)astar_grid_height(map)) {
        return FAIL(error, place, MSG_SCENARIO_SIZE, {"width", number_count(query->width).text},
                    {"height", number_count(query->height).text});
    }
    return find_cell(map, query->start, place, start, error) &&
           find_cell(map, query->goal, place, goal, error);
}

bool scenario_matches(const struct query *query, astar_cost cost) {
    return llabs(cost - query->optimal) <= ASTAR_UNIT / 100;
}

/* Passes over the options and keeps them in `head`, each on its own line. Returns the next line. */
static char *take_head(struct lines *lines, struct buffer *head) {
    char *line = NULL;
    while ((line = lines_next(lines)) != NULL) {
        line = unicode_trim(line);
        if (*line != '\0' && strchr("0123456789_xX-.*[(", *line) != NULL) {
            break;
        }
        buffer_format(head, "%s\n", line);
    }
    return line;
}

bool puzzle_list_recognizes(const struct source *source) {
    struct lines lines = lines_open(source);
    struct buffer head = {0};
    char *line = take_head(&lines, &head);
    char *board = NULL;
    char *moves = NULL;
    bool is_list =
        line != NULL && header_split(line, &board, &moves) && tile_rows_tally(board).tiles >= 4;
    ARRAY_FREE(&head);
    lines_close(&lines);
    return is_list;
}

bool puzzle_list_read(const struct source *source, const struct settings *overrides,
                      struct puzzle_list *list, struct diagnostic *error) {
    *list = (struct puzzle_list){.problem = problem_empty()};
    struct lines lines = lines_open(source);
    struct buffer head = {0};
    bool is_read = true;
    for (char *line = take_head(&lines, &head); is_read && line != NULL;
         line = lines_next_filled(&lines)) {
        if (strncmp(line, "//", 2) == 0) {
            continue;
        }
        struct listed_puzzle puzzle = {.line = lines.place.line};
        char *board = NULL;
        char *moves = NULL;
        is_read = (header_split(line, &board, &moves) &&
                   number_parse_cost(moves, &puzzle.optimal) == NUMBER_OK) ||
                  FAIL(error, lines.place, MSG_PUZZLE_LIST_LINE, NO_FILLS);
        /* The options and the first board make a .puzzle, whose lines have the same numbers. */
        if (is_read && list->count == 0) {
            buffer_add(&head, board);
            struct source first = {source->name, head.items, source->first_line};
            struct load_options options = {.format = "puzzle", .overrides = overrides};
            is_read = problem_read(&first, &options, &list->problem, error);
        }
        is_read =
            is_read && board_parse(list->problem.map, board, lines.place, &puzzle.start, error);
        ARRAY_PUSH(list, puzzle);
    }
    if (!list->problem.setup.given[OPTION_MAX_STEPS]) {
        list->problem.setup.options.max_steps = UINT64_MAX;
    }
    is_read =
        is_read && (list->count > 0 || FAIL(error, lines.place, MSG_PUZZLE_LIST_LINE, NO_FILLS));
    ARRAY_FREE(&head);
    lines_close(&lines);
    return is_read;
}

void puzzle_list_free(struct puzzle_list *list) {
    problem_free(&list->problem);
    ARRAY_FREE(list);
}
