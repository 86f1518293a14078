#include "formats/native/puzzle_list.h"

#include "formats/native/header_lines.h"
#include "formats/native/tile_rows.h"
#include "text/number.h"

#include <string.h>

static bool is_comment(const char *line) {
    return strncmp(line, "//", 2) == 0;
}

/* Passes over the options and keeps them in `head`, each on its own line. Returns the next line. */
static char *take_head(struct lines *lines, struct buffer *head, bool *has_step_limit) {
    char *line = NULL;
    while ((line = lines_next(lines)) != NULL) {
        line = unicode_trim(line);
        if (*line != '\0' && strchr("0123456789_xX-.*[(", *line) != NULL) {
            break;
        }
        buffer_format(head, "%s\n", line);
        line[strcspn(line, " \t:")] = '\0';
        enum option option = 0;
        *has_step_limit |= option_find(line, &option) && option == OPTION_MAX_STEPS;
    }
    return line;
}

bool puzzle_list_recognizes(const struct source *source) {
    struct lines lines = lines_open(source);
    struct buffer head = {0};
    bool has_step_limit = false;
    char *line = take_head(&lines, &head, &has_step_limit);
    char *board = NULL;
    char *moves = NULL;
    bool is_list =
        line != NULL && header_split(line, &board, &moves) && tile_rows_tally(board).tiles >= 4;
    ARRAY_FREE(&head);
    lines_close(&lines);
    return is_list;
}

/* The options and the first board make a .puzzle, whose lines have the same numbers. */
static bool read_first(const struct source *source, struct buffer *head, const char *board,
                       const struct settings *overrides, struct problem *problem,
                       struct diagnostic *error) {
    buffer_add(head, board);
    struct source first = {source->name, head->items, source->first_line};
    return problem_read(&first, &(struct load_options){.format = "puzzle", .overrides = overrides},
                        problem, error);
}

bool puzzle_list_read(const struct source *source, const struct settings *overrides,
                      struct puzzle_list *list, struct diagnostic *error) {
    *list = (struct puzzle_list){.problem = problem_empty()};
    struct lines lines = lines_open(source);
    struct buffer head = {0};
    bool has_step_limit = overrides != NULL && settings_find(overrides, OPTION_MAX_STEPS) != NULL;
    bool is_read = true;
    for (char *line = take_head(&lines, &head, &has_step_limit); is_read && line != NULL;
         line = lines_next_filled(&lines)) {
        if (is_comment(line)) {
            continue;
        }
        struct listed_puzzle puzzle = {.line = lines.place.line};
        char *board = NULL;
        char *moves = NULL;
        is_read = (header_split(line, &board, &moves) &&
                   number_parse_cost(moves, &puzzle.optimal) == NUMBER_OK) ||
                  FAIL(error, lines.place, MSG_PUZZLE_LIST_LINE, NO_FILLS);
        is_read = is_read &&
                  (list->count > 0 ||
                   read_first(source, &head, board, overrides, &list->problem, error)) &&
                  board_parse(list->problem.map, board, lines.place, &puzzle.start, error);
        ARRAY_PUSH(list, puzzle);
    }
    if (!has_step_limit) {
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
