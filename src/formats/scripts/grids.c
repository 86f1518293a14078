/* Whether a program's matrix of 0 and 1 bears out the guess that 1 is the wall. */
#include "formats/scripts/parts.h"

#include "base/memory.h"
#include "formats/scripts/token.h"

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
