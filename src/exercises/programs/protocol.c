#include "exercises/programs/protocol.h"

#include "base/memory.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    TAKES_KEPT = 2000 /* lines, so that the log of an endless loop can still be replayed */
};

static const char spaces[] = " \t\r";

/* ---- Graphs ---- */

static void write_graph(const struct problem *problem, struct buffer *out) {
    const astar_map *map = problem->map;
    struct buffer edges = {0};
    size_t count = 0;
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        const char *ends[] = {astar_graph_name(map, edge.from), astar_graph_name(map, edge.to)};
        for (int back = 0; back <= edge.both_ways; back++, count++) {
            buffer_format(&edges, "%s %s %s\n", ends[back], ends[!back],
                          number_exact(edge.cost).text);
        }
    }
    buffer_format(out, "graph %zu %zu\n%s %s\n", astar_map_node_count(map), count,
                  astar_graph_name(map, problem->setup.start),
                  astar_graph_name(map, problem->setup.goals[0]));
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        buffer_format(out, "%s %s\n", astar_graph_name(map, node),
                      number_exact(astar_graph_h(map, node)).text);
    }
    buffer_add(out, buffer_text(&edges));
    ARRAY_FREE(&edges);
}

/* ---- Grids ---- */

static void write_grid(const struct problem *problem, struct buffer *out) {
    const astar_map *map = problem->map;
    astar_node width = (astar_node)astar_grid_width(map);
    astar_node start = problem->setup.start;
    astar_node goal = problem->setup.goals[0];
    buffer_format(out, "grid %d %u %d\n%u %u %u %u\n", astar_grid_height(map), width,
                  problem->setup.options.moves, start / width, start % width, goal / width,
                  goal % width);
    for (astar_node cell = 0; cell < astar_map_node_count(map); cell++) {
        int terrain = astar_grid_terrain(map)[cell];
        buffer_format(out, "%d%c", terrain > ASTAR_FLOOR ? terrain : terrain == ASTAR_WALL,
                      (cell + 1) % width == 0 ? '\n' : ' ');
    }
}

static struct node_name name_cell(const astar_map *map, astar_node cell) {
    astar_node width = (astar_node)astar_grid_width(map);
    struct node_name name;
    snprintf(name.text, sizeof name.text, "%u,%u", cell / width, cell % width);
    return name;
}

static astar_node find_cell(const astar_map *map, const char *name) {
    uint64_t width = (uint64_t)astar_grid_width(map);
    uint64_t row = 0;
    uint64_t column = 0;
    bool is_inside = number_parse_pair(name, ',', &row, &column) && column < width &&
                     row < (uint64_t)astar_grid_height(map);
    astar_node cell = (astar_node)(row * width + column);
    return is_inside && astar_map_is_passable(map, cell) ? cell : ASTAR_NO_NODE;
}

/* ---- Either kind ---- */

static const struct {
    void (*write)(const struct problem *problem, struct buffer *out);
    struct node_name (*name)(const astar_map *map, astar_node node);
    astar_node (*find)(const astar_map *map, const char *name);
} forms[] = {
    [ASTAR_GRID] = {write_grid, name_cell, find_cell},
    [ASTAR_GRAPH] = {write_graph, node_name, astar_graph_find},
};

void protocol_write_problem(const struct problem *problem, struct buffer *out) {
    forms[astar_map_kind(problem->map)].write(problem, out);
}

struct node_name protocol_name(const astar_map *map, astar_node node) {
    return forms[astar_map_kind(map)].name(map, node);
}

/* ---- Replies ---- */

static struct mention mention_of(const astar_map *map, const char *name) {
    astar_node node = forms[astar_map_kind(map)].find(map, name);
    return (struct mention){.node = node,
                            .unknown_name = node == ASTAR_NO_NODE ? memory_copy_text(name) : NULL};
}

/* Cuts the first word off `rest`. NULL if there is none. */
static char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, spaces);
    char *end = word + strcspn(word, spaces);
    *rest = end + (*end != '\0');
    *end = '\0';
    return end > word ? word : NULL;
}

static void read_take(const astar_map *map, char *rest, struct answer *answer) {
    const char *word = next_word(&rest);
    struct mention step = mention_of(map, word != NULL ? word : "");
    while (step.bare_count < MOST_BARE_NUMBERS && (word = next_word(&rest)) != NULL &&
           written_value_parse(word, &step.bare[step.bare_count])) {
        step.bare_count++;
    }
    ARRAY_PUSH(&answer->steps, step);
    answer->steps.is_given = true;
}

static void read_path(const astar_map *map, char *rest, struct answer *answer) {
    mentions_free(&answer->path);
    const char *word = next_word(&rest);
    answer->path.is_given = word != NULL;
    if (word != NULL && strcasecmp(word, "none") == 0) {
        return;
    }
    for (; word != NULL; word = next_word(&rest)) {
        ARRAY_PUSH(&answer->path, mention_of(map, word));
    }
}

static void read_cost(char *rest, struct answer *answer) {
    const char *word = next_word(&rest);
    if (word == NULL || !written_value_parse(word, &answer->cost)) {
        answer->cost = (struct written_value){.value = -ASTAR_UNIT, .is_given = true};
    }
}

/* In any letter case. */
static bool has_label(const struct buffer *line, const char *label) {
    return strncasecmp(buffer_text(line), label, strlen(label)) == 0;
}

static void keep_line(struct buffer *kept, const struct buffer *line) {
    buffer_truncate(kept, 0);
    buffer_format(kept, "%s\n", buffer_text(line));
}

/* A copy that is safe to show, with each kind of space made plain. */
static void copy_line(const char *bytes, size_t length, struct buffer *line) {
    char *copy = memory_copy_span(bytes, length);
    for (size_t i = 0; i < length; i++) {
        if (strchr(spaces, copy[i]) != NULL) {
            copy[i] = ' ';
        }
    }
    buffer_truncate(line, 0);
    unicode_add_safe(line, unicode_trim(copy));
    free(copy);
}

struct program_reply protocol_read_reply(const astar_map *map, const char *bytes, size_t length) {
    struct program_reply reply = {0};
    struct buffer line = {0};
    struct buffer cost_line = {0};
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        const char *newline = memchr(bytes + start, '\n', length - start);
        end = newline != NULL ? (size_t)(newline - bytes) : length;
        copy_line(bytes + start, end - start, &line);
        if (has_label(&line, "take:")) {
            if (reply.answer.steps.count < TAKES_KEPT) {
                buffer_format(&reply.takes, "%s\n", line.items);
            }
            read_take(map, line.items + strlen("take:"), &reply.answer);
        } else if (has_label(&line, "path:")) {
            keep_line(&reply.ending, &line);
            read_path(map, line.items + strlen("path:"), &reply.answer);
        } else if (has_label(&line, "cost:")) {
            keep_line(&cost_line, &line);
            read_cost(line.items + strlen("cost:"), &reply.answer);
        }
    }
    buffer_add(&reply.ending, buffer_text(&cost_line));
    ARRAY_FREE(&cost_line);
    ARRAY_FREE(&line);
    return reply;
}

void program_reply_free(struct program_reply *reply) {
    answer_free(&reply->answer);
    ARRAY_FREE(&reply->takes);
    ARRAY_FREE(&reply->ending);
}
