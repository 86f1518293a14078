/* How a program walks its grid: whether 1 is the wall, and with which moves. */
#include "formats/scripts/parts.h"

#include "base/memory.h"
#include "formats/scripts/token.h"

#include <string.h>

/* ---- Walls ---- */

enum {
    MOST_VOTERS = 200 /* uses of a cell that are looked at */
};

/* 1 if the statement goes on to a cell that passes its test, -1 if it turns away, and else 0. */
static int weigh_outcome(const struct piece *statement) {
    struct code head = code_head(statement);
    struct code block = code_block(statement);
    struct code then = block.at < block.end ? code_head(block.at) : block;
    if (code_starts(then, " continue ") ||
        (code_starts(then, " return ") &&
         (++then.at == then.end ||
          (then.at->kind == PIECE_LITERAL && strchr("FfNn0-[", *then.at->text.text) != NULL)))) {
        return -1;
    }
    bool goes_on = false;
    for (const struct piece *at = head.at; at < block.end; at++) {
        if (at < head.end && token_is_among(at->text, " or | ")) {
            return 0;
        }
        goes_on |= token_is_among(at->text,
                                  at < head.end ? " and & " : " append push put offer heappush ");
    }
    return goes_on;
}

/* 1 if this use of a cell treats 1 as floor, -1 if as a wall, and else 0. */
static int weigh_test(struct script *script, const struct event *use) {
    const struct piece *cell = use->subscripts[0].at - 2;
    const struct piece *statement = cell;
    while (statement->kind != PIECE_STATEMENT) {
        statement--;
    }
    while (cell > statement + 2 && token_is(cell[-1].text, ".")) {
        cell -= 2;
    }
    struct code rest = {use->subscripts[1].end, code_head(statement).end};
    int sign = weigh_outcome(statement);
    for (const struct piece *at = statement + 2; at <= cell; at++) {
        if ((at == cell || at + at->size > cell) && token_is_among(at[-1].text, " not ! ")) {
            sign = -sign;
        }
    }
    if (!code_starts(rest, " == != ")) {
        bool is_test = code_starts(code_head(statement), " if elif else return ") &&
                       token_is_among(cell[-1].text, " if elif not ! and & ( ");
        return is_test && (rest.at == rest.end || code_starts(rest, " and & ")) ? sign : 0;
    }
    sign = *rest.at++->text.text == '!' ? -sign : sign;
    rest.at += code_starts(rest, " = "); /* the last sign of === */
    if (rest.at == rest.end || rest.at->kind != PIECE_LITERAL) {
        return 0;
    }
    size_t number = literal_index(&script->document, &script->document.items[rest.at->value], 2);
    return sign * ((number == 1) - (number == 0));
}

/* Above 0 if the program's tests mostly treat 1 as floor, as the pathfinding package does. */
static int weigh_code(struct script *script) {
    const struct event *search = search_of(script);
    size_t end = search != script->events.items ? search->end : script->events.count;
    size_t voters = 0;
    int votes = strstr(script->document.source->text, "pathfinding.core") != NULL;
    for (const struct event *at = search; at < script->events.items + end && voters < MOST_VOTERS;
         at++) {
        const struct variable *used = &script->items[at->variable];
        if (at->subscripts[1].at < at->subscripts[1].end &&
            (used == script->map ||
             (used->is_copy && &script->items[used->origin] == script->map))) {
            votes += weigh_test(script, at);
            voters++;
        }
    }
    return votes;
}

/* Whether walls run round the grid, but for a few doors that all lead to the same floor. */
static bool is_walled_in(const astar_map *map) {
    size_t width = (size_t)astar_grid_width(map);
    size_t count = astar_map_node_count(map);
    size_t *stack = memory_new(4 * count + 1, sizeof *stack);
    bool *is_seen = memory_new(count, sizeof *is_seen);
    size_t border = 0;
    size_t doors = 0;
    size_t rooms = 0;
    for (size_t cell = 0; cell < count; cell++) {
        bool is_border = cell < width || cell + width >= count || (cell + 1) % width < 2;
        bool is_door = is_border && astar_grid_terrain(map)[cell] != ASTAR_WALL;
        border += is_border;
        doors += is_door;
        rooms += is_door && !is_seen[cell];
        stack[0] = cell;
        for (size_t height = is_door; height > 0;) {
            size_t at = stack[--height];
            if (at < count && !is_seen[at] && astar_grid_terrain(map)[at] != ASTAR_WALL) {
                is_seen[at] = true;
                stack[height++] = at - width;
                stack[height++] = at + width;
                stack[height++] = at % width > 0 ? at - 1 : at;
                stack[height++] = (at + 1) % width > 0 ? at + 1 : at;
            }
        }
    }
    free(stack);
    free(is_seen);
    return rooms <= 1 && 6 * doors <= border;
}

bool walls_check(struct reading *reading, struct script *script) {
    const astar_map *map = reading->problem->map;
    int votes = weigh_code(script);
    bool has_end = false;
    for (size_t i = 0; i < 2; i++) {
        enum option which = i == 0 ? OPTION_START : OPTION_GOAL;
        has_end |= reading_is_overridden(reading, which) ||
                   settings_find(&reading->settings, which) != NULL;
    }
    bool has_walled_corner = astar_grid_terrain(map)[0] == ASTAR_WALL ||
                             astar_grid_terrain(map)[astar_map_node_count(map) - 1] == ASTAR_WALL;
    bool is_doubtful = votes == 0 && !has_end && has_walled_corner && !is_walled_in(map);
    return (votes <= 0 && !is_doubtful) ||
           FAIL(reading->error, script_place(script, script->map->line),
                votes > 0 ? MSG_SCRIPT_ONE_IS_FLOOR : MSG_SCRIPT_WHICH_WALL, NO_FILLS);
}

/* ---- Moves ---- */

enum {
    LONGEST_HEAD = 100,    /* of a loop over offsets */
    STRAIGHT_MOVES = 0252, /* a bit for each cell of a square of nine */
    ALL_MOVES = 0757
};

static unsigned move_bit(struct literals *document, const struct literal *row,
                         const struct literal *column) {
    long down = row->kind == LITERAL_NUMBER ? strtol(literal_text(document, row), NULL, 10) : 2;
    long over =
        column->kind == LITERAL_NUMBER ? strtol(literal_text(document, column), NULL, 10) : 2;
    return down >= -1 && down <= 1 && over >= -1 && over <= 1 ? 1U << (3 * down + over + 4) : 0;
}

/* The moves that a statement lists as pairs, which may go on with a cost or a name. */
static unsigned moves_in(struct script *script, struct code head) {
    struct literals *document = &script->document;
    unsigned moves = 0;
    for (const struct piece *at = head.at; at < head.end; at++) {
        const struct literal *value = &document->items[at->kind == PIECE_LITERAL ? at->value : 0];
        if (at->kind == PIECE_GROUP && at->value == 3 && at->size > 3 &&
            at[1].kind == PIECE_LITERAL && at[3].kind == PIECE_LITERAL) {
            moves |=
                move_bit(document, &document->items[at[1].value], &document->items[at[3].value]);
        }
        for (size_t i = 0; value != script_value(script, script->map) && i + 2 < value->size; i++) {
            bool is_move =
                value[i].kind == LITERAL_LIST && value[i].size >= 3 && value[i].size <= 5;
            moves |= is_move ? move_bit(document, &value[i + 1], &value[i + 2]) : 0;
        }
    }
    return moves;
}

/* The value of the first keyword such as allow_diagonal=True that a search is given, or NULL. */
static const struct literal *find_diagonal_switch(struct script *script, size_t *line) {
    for (size_t i = 1; i < script->events.count; i++) {
        const struct event *call = &script->events.items[i];
        SCRIPT_EACH_ARGUMENT(at, script, call) {
            if (call->kind == EVENT_CALL && at->is_keyword && search_is_named(call->name) &&
                token_has_word(at->name, " diagonal diagonals ")) {
                *line = call->line;
                return script_literal(script, at->value);
            }
        }
    }
    return NULL;
}

/* Whether it is a `for` over -1, 0 and 1: as a list of them, as range(-1, 2), or from `= -1`. */
static bool loops_over_offsets(const struct piece *statement) {
    struct code head = code_head(statement);
    struct buffer text = {0};
    buffer_add(&text, "");
    for (const char *at = code_starts(head, " for ") ? head.at->text.text : "";
         *at != '\0' && *at != '\n' && text.count < LONGEST_HEAD; at++) {
        buffer_add_span(&text, at, *at != ' ');
    }
    static const char *const spellings[] = {"(-1,2)", "=-1;",   "-1,0,1",
                                            "1,0,-1", "0,1,-1", "0,-1,1"};
    bool is_such = false;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        is_such |= strstr(text.items, spellings[i]) != NULL;
    }
    ARRAY_FREE(&text);
    return is_such;
}

/* Moves that code makes: in two such loops, one inside the other, or in an array such as move[8].
 */
static bool may_make_eight_moves(struct script *script, const struct piece *at) {
    if (at->kind == PIECE_STATEMENT) {
        struct code block = code_block(at);
        return block.at < block.end && loops_over_offsets(at) && loops_over_offsets(block.at);
    }
    return at->kind == PIECE_GROUP && at->size == 2 && token_is(at->text, "[") &&
           at[1].kind == PIECE_LITERAL &&
           literal_index(&script->document, &script->document.items[at[1].value], 9) == 8 &&
           token_has_word(at[-1].text, " move moves dir dirs direction directions offset offsets ");
}

/* A script that lists four moves too may choose either, and keeps the four unless it says. */
bool script_moves_read(struct reading *reading, struct script *script) {
    size_t line = 0;
    size_t made = 0; /* the line that may make eight moves, and lists none */
    bool has_four = false;
    const struct literal *rows = NULL; /* of eight steps, whose columns are the next such list */
    for (size_t i = 0; i < script->outline.count; i++) {
        const struct piece *at = &script->outline.items[i];
        const struct literal *list =
            &script->document.items[at->kind == PIECE_LITERAL ? at->value : 0];
        unsigned moves = at->kind == PIECE_STATEMENT ? moves_in(script, code_head(at)) : 0;
        for (size_t n = 1; rows != NULL && list->size == 9 && n < list->size; n++) {
            moves |= move_bit(&script->document, rows + n, list + n);
        }
        rows = list->size == 9 ? list : rows;
        has_four |= moves == STRAIGHT_MOVES;
        line = line == 0 && (moves & ALL_MOVES) == ALL_MOVES ? at->line : line;
        made = made == 0 && may_make_eight_moves(script, at) ? at->line : made;
    }
    size_t listed = line;
    const struct literal *choice = find_diagonal_switch(script, &line);
    if (reading_is_overridden(reading, OPTION_MOVES)) {
        return true;
    }
    if (choice != NULL && choice->kind == LITERAL_BOOLEAN) {
        has_four = false;
        line = literal_is_true(&script->document, choice) ? line : 0;
    } else if (listed == 0 && (choice != NULL || (made != 0 && !has_four))) {
        return FAIL(reading->error, script_place(script, choice != NULL ? line : made),
                    MSG_SCRIPT_MOVES_UNCLEAR, NO_FILLS);
    } else {
        line = listed;
    }
    if (line != 0) {
        NOTE(&reading->problem->notes, script_place(script, line),
             has_four ? MSG_SCRIPT_FOUR_OR_EIGHT : MSG_SCRIPT_EIGHT_MOVES, NO_FILLS);
        if (!has_four) {
            settings_add(&reading->settings, OPTION_MOVES, "8", script_place(script, line));
            reading->diagonal_line = line;
        }
    }
    return true;
}

static bool has_path(const struct problem *problem, enum astar_corners corners) {
    struct setup trial = problem->setup;
    trial.options = astar_default_options();
    trial.options.moves = 8;
    trial.options.cut_corners = corners;
    struct diagnostic ignored;
    astar_search *search = setup_start_search(&trial, problem->map, &ignored);
    bool is_found = search != NULL && astar_run(search) == ASTAR_FOUND;
    astar_search_free(search);
    return is_found;
}

bool corners_check(struct reading *reading) {
    const struct problem *problem = reading->problem;
    return problem->setup.given[OPTION_CUT_CORNERS] || reading->options->is_as_written ||
           has_path(problem, ASTAR_CUT_NEVER) || !has_path(problem, ASTAR_CUT_ALWAYS) ||
           FAIL(reading->error, reading_line(reading, reading->diagonal_line),
                MSG_SCRIPT_CORNERS_UNCLEAR, NO_FILLS);
}
